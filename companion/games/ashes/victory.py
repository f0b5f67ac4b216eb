"""Who is how near to winning (A17, A18)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from components.ashes.model import DIGITS, LETTERS, Kit


class Standing(NamedTuple):
    """The nearest goal, a letter or a digit, and how many of its planets are missing."""

    lacks: int
    goal: str


def needed(kit: Kit, goal: str) -> int:
    return kit.rules.digit_planets if goal in DIGITS else len(DIGITS)


def fewest_to_win(kit: Kit) -> int:
    return min(needed(kit, LETTERS[0]), needed(kit, DIGITS[0]))


def standing(kit: Kit, cards: Iterable[int]) -> Standing:
    # A set, because the two copies of a code count once (A1).
    return _nearest(
        frozenset([kit.planet(card).code for card in cards]), needed(kit, LETTERS[0]), needed(kit, DIGITS[0])
    )


# Every phone's page shows every seat's standing.
@lru_cache(maxsize=4096)
def _nearest(codes: frozenset[str], for_letter: int, for_digit: int) -> Standing:
    held = "".join(codes)
    letter, digit = max(LETTERS, key=held.count), max(DIGITS, key=held.count)
    by_letter, by_digit = max(0, for_letter - held.count(letter)), max(0, for_digit - held.count(digit))
    return Standing(by_digit, digit) if by_digit <= by_letter else Standing(by_letter, letter)


def leaders(kit: Kit, colonies: Mapping[int, Sequence[int]], ships: Mapping[int, int] | None = None) -> list[int]:
    """The seats that lack fewest, then hold most colonies, then most ships if given. Ties keep their order."""
    rank = {
        seat: (standing(kit, cards).lacks, -len(cards), -ships[seat] if ships else 0)
        for seat, cards in colonies.items()
    }
    best = min(rank.values())
    return [seat for seat in rank if rank[seat] == best]
