"""What the rival does with a card, for any position. It never has a choice (B31, B32)."""

from collections.abc import Collection, Mapping, Sequence

from components.black_angel import space
from components.black_angel.model import BAYS, Bay, Colour, Difficulty, Kit, RivalCard

# What it acts with when it finds no die.
PIPS_WITH_NO_DIE = 1


def deck_for(kit: Kit, difficulty: Difficulty) -> list[str]:
    return [card.id for card in kit.rival.values() if difficulty in card.decks]


def points(card: RivalCard, pips: int) -> int:
    return card.points + card.per_pip * pips


def most_damaged(damage: Mapping[Bay, int]) -> Bay | None:
    """Of equal actions, the first in the order of the Ravagers' ids."""
    bay = max(BAYS, key=damage.__getitem__)
    return bay if damage[bay] else None


def landing_site(kit: Kit, strips: Sequence[str], taken: Collection[str], colour: Colour, pips: int) -> str | None:
    """The leftmost free hex of that colour, a strip ahead for each pip, or else on the next strip back that has one."""
    for face in reversed(strips[: space.FRIGATE[0] + pips + 1]):
        for column, hex_ in enumerate(kit.faces[face].hexes):
            if hex_.terrain == colour and space.hex_id(face, column) not in taken:
                return space.hex_id(face, column)
    return None
