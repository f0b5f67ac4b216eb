"""The example that runs through the rulebook, so that its words and its pictures agree with the cards."""

from itertools import permutations
from typing import NamedTuple

from components.ashes.model import Kit

ATTACK_DICE = (6, 2, 1, 5)
DEFENCE_DICE = (4, 2, 3)


class Example(NamedTuple):
    start: int
    target: int


def example(kit: Kit) -> Example:
    """A colony, and next to it a neutral planet with about as many ships as the example's defence has dice."""
    pairs = (Example(*pair) for pair in permutations(kit.cards(1), 2))
    return min(
        pairs, key=lambda pair: (kit.distance(*pair), abs(kit.planet(pair.target).population - len(DEFENCE_DICE)))
    )
