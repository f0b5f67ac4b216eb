"""The sizes of card for which sleeves are sold."""

from typing import NamedTuple

from components.language import Message
from generator.sheets.imposition import Size

# How much smaller than its size on the packet a card may be, in millimetres.
SLACK = 1.0


class Sleeve(NamedTuple):
    """The size is that of the cards that it is sold for."""

    name: Message
    width: float
    height: float


SLEEVES = (
    Sleeve(Message("Mini American"), 41, 63),
    Sleeve(Message("Mini European"), 45, 68),
    Sleeve(Message("Standard American"), 56, 87),
    Sleeve(Message("Standard European"), 59, 92),
    Sleeve(Message("Standard card game"), 63.5, 88),
    Sleeve(Message("Square"), 70, 70),
    Sleeve(Message("Large square"), 80, 80),
    Sleeve(Message("Tarot"), 70, 120),
    Sleeve(Message("Extra large"), 80, 120),
)


def sleeve_for(size: Size) -> Sleeve | None:
    width, height = sorted(size)
    for sleeve in SLEEVES:
        if 0 <= sleeve.width - width <= SLACK and 0 <= sleeve.height - height <= SLACK:
            return sleeve
    return None
