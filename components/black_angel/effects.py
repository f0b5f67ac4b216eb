"""The one vocabulary of technologies, delegations and penalties (B28): pay these, gain those."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct

from components.errors import InputError

Good = Literal["resource", "debris", "ship", "robot", "posting", "card", "repair", "point"]
Amounts = tuple[tuple[Good, int], ...]

GOODS: tuple[Good, ...] = get_args(Good)
# Postings and repairs are things done, not things held.
PAYABLE: tuple[Good, ...] = ("resource", "debris", "ship", "robot", "card", "point")
# A penalty leaves no choice, and a card would need one.
FORFEITABLE: tuple[Good, ...] = ("resource", "debris", "ship", "robot", "point")
LARGEST_AMOUNT = 20


class Effect(Struct, frozen=True):
    pay: Amounts
    gain: Amounts

    def affordable(self, holdings: Mapping[Good, int], most: int = 1) -> int:
        """How many times, up to `most`, these holdings can pay for it."""
        return min([most, *(holdings[good] // count for good, count in self.pay)])


def read_amounts(text: str, allowed: tuple[Good, ...]) -> Amounts:
    """From a cell such as "2 resource + 1 point". Plurals are read too."""
    by_word = {word: good for good in allowed for word in (good, f"{good}s")}
    found: dict[Good, int] = {}
    for term in text.split("+") if text.strip() else ():
        count, _, word = " ".join(term.lower().split()).partition(" ")
        if count not in map(str, range(1, LARGEST_AMOUNT + 1)) or word not in by_word:
            raise InputError(
                f"{term.strip()!r} must be a number from 1 to {LARGEST_AMOUNT} and one of: {', '.join(allowed)}."
            )
        found[by_word[word]] = found.get(by_word[word], 0) + int(count)
    return tuple(found.items())
