"""Who is how near to winning (A17, A18)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from components.ashes.model import CODES, DIGITS, LETTERS, Kit

FOR_LETTER = len(DIGITS)
BY_LETTER, BY_DIGIT = (
    [sum(1 << at for at, code in enumerate(CODES) if goal in code) for goal in goals] for goals in (LETTERS, DIGITS)
)


class Standing(NamedTuple):
    """The nearest goal, a letter or a digit, and how many of its planets are missing."""

    lacks: int
    goal: str


def needed(kit: Kit, goal: str) -> int:
    return kit.rules.digit_planets if goal in DIGITS else FOR_LETTER


def standing(kit: Kit, cards: Iterable[int]) -> Standing:
    held = 0
    for card in cards:
        held |= kit.code_bits[card]
    return nearest(held, kit.rules.digit_planets)


# Asked of every seat after every turn and for every page, while most seats' colonies stay the same.
@lru_cache(maxsize=4096)
def nearest(held: int, for_digit: int) -> Standing:
    """`held` is a set of codes as `Kit.code_bits`, so the two copies of a code count once (A1)."""
    letters = [(held & codes).bit_count() for codes in BY_LETTER]
    digits = [(held & codes).bit_count() for codes in BY_DIGIT]
    of_letter, of_digit = max(letters), max(digits)
    by_letter, by_digit = FOR_LETTER - of_letter, max(0, for_digit - of_digit)
    if by_digit <= by_letter:
        return Standing(by_digit, DIGITS[digits.index(of_digit)])
    return Standing(by_letter, LETTERS[letters.index(of_letter)])


def leaders(kit: Kit, colonies: Mapping[int, Sequence[int]], ships: Mapping[int, int] | None = None) -> list[int]:
    """The seats that lack fewest, then hold most colonies, then most ships if given. Ties keep their order."""
    rank = {
        seat: (standing(kit, cards).lacks, -len(cards), -ships[seat] if ships else 0)
        for seat, cards in colonies.items()
    }
    best = min(rank.values())
    return [seat for seat in rank if rank[seat] == best]
