"""Who is how near to winning (A17, A18)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from components.ashes.model import CODES, DIGITS, LETTERS, Kit

FOR_LETTER = len(DIGITS)
CODES_OF = {goal: sum(1 << at for at, code in enumerate(CODES) if goal in code) for goal in LETTERS + DIGITS}


class Standing(NamedTuple):
    """The nearest goal, a letter or a digit, and how many of its planets are missing."""

    lacks: int
    goal: str


def needed(kit: Kit, goal: str) -> int:
    return kit.rules.digit_planets if goal in DIGITS else FOR_LETTER


def standing(kit: Kit, cards: Iterable[int]) -> Standing:
    # As bits, so the two copies of a code count once (A1).
    held, bits = 0, kit.code_bits
    for card in cards:
        held |= bits[card]
    return _nearest(held, kit.rules.digit_planets)


# Asked of every seat after every turn and for every page, while most seats' colonies stay the same.
@lru_cache(maxsize=4096)
def _nearest(held: int, for_digit: int) -> Standing:
    by_letter, by_digit = _fullest(held, LETTERS, FOR_LETTER), _fullest(held, DIGITS, for_digit)
    return by_digit if by_digit.lacks <= by_letter.lacks else by_letter


def _fullest(held: int, goals: str, needs: int) -> Standing:
    counts = [(held & CODES_OF[goal]).bit_count() for goal in goals]
    most = max(counts)
    return Standing(needs - most if most < needs else 0, goals[counts.index(most)])


def leaders(kit: Kit, colonies: Mapping[int, Sequence[int]], ships: Mapping[int, int] | None = None) -> list[int]:
    """The seats that lack fewest, then hold most colonies, then most ships if given. Ties keep their order."""
    rank = {
        seat: (standing(kit, cards).lacks, -len(cards), -ships[seat] if ships else 0)
        for seat, cards in colonies.items()
    }
    best = min(rank.values())
    return [seat for seat in rank if rank[seat] == best]
