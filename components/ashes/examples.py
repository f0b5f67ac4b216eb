"""The example that runs through the rulebook, so that its words and its pictures agree with the cards."""

from typing import NamedTuple

from components.ashes.model import Kit

ATTACK_DICE = (6, 2, 1, 5)
DEFENCE_DICE = (4, 2, 3)


class Example(NamedTuple):
    start: int
    target: int


def example(kit: Kit) -> Example:
    """A colony, and next to it a neutral planet with about as many ships as the example's defence has dice."""
    pairs = (Example(planet.number, target) for planet in kit.planets for target in kit.neighbours(planet.number))
    return min(pairs, key=lambda pair: abs(kit.planet(pair.target).population - len(DEFENCE_DICE)))
