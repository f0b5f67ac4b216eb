"""The look that all the pieces share: white panels with cut corners, dark glass, and thin cyan lines."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from components.black_angel.model import Colour
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, polar, polygon, rect
from generator.art.planets import stars
from generator.art.scene import Anchor, Group, Outline, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SANS_ITALIC, SMALLEST, centred, measure
from generator.model import Theme

VOID = "#0d1626"
GLASS = "#1b2a41"
STEEL = "#5b6f8a"
MIST = "#c5d2e0"
PANEL = "#eef3f8"
INK = "#14202f"
CYAN = "#4fd6e8"
TEAL = "#0b6f86"
ALARM = "#c81e3c"
BLOOD = "#3a0d1c"
GOLD = "#f0c04a"

THEME = Theme(INK, TEAL, PANEL, MIST, SANS, SANS_BOLD, SANS_ITALIC)
# A tile's side, and a card's width. So a card lines up with its row or column of tiles.
SQUARE = 41.0
# Sleeves are sold for cards of this size, as Mini American.
CARD_HEIGHT = 63.0
PLACE = SQUARE + 1
TOKEN = 16.0


class Tones(NamedTuple):
    deep: str
    main: str
    pale: str


TONES: dict[Colour, Tones] = {
    "orange": Tones("#6b2c08", "#f58f2b", "#ffe9d1"),
    "grey": Tones("#343b47", "#b4bcc8", "#eceef2"),
    "green": Tones("#0c4026", "#3cab68", "#dcf3e3"),
}


def hexagon(x: float, y: float, radius: float) -> Outline:
    return polygon(*(polar(radius, angle, x, y) for angle in range(0, 360, 60)))


def label(x: float, y: float, text: str, fill: str = STEEL, size: float = 7, anchor: Anchor = "start") -> Text:
    return Text(x, y, text.upper(), SANS_BOLD, size, fill, anchor, size * 0.035)


def label_in(
    box: Sequence[float], text: str, fill: str = STEEL, size: float = 7, anchor: Anchor = "start"
) -> list[Text]:
    """A label that shrinks, or takes a second line, to stay in its box."""
    return centred(text.upper(), box, SANS_BOLD, size, fill, anchor)


def piece_id(x: float, y: float, text: str, fill: str = STEEL) -> Text:
    return Text(x, y, text, SANS, SMALLEST, fill, "end")


def place_box(
    x: float, y: float, width: float = PLACE, height: float = PLACE, fill: str = WHITE, edge: str = MIST
) -> Path:
    """Where a piece lies."""
    return Path(chamfered(x, y, width, height, 1.2), fill, edge, 0.4)


def sky(width: float, height: float, seed: str, ground: str = VOID, per_cm2: float = 3) -> Group:
    shapes = [Path(rect(0, 0, width, height), ground), *stars(Random(seed), width, height, MIST, per_cm2)]
    return Group(shapes, clip=rect(0, 0, width, height))


def placed(picture: Picture, x: float, y: float, scale: float = 1.0) -> Group:
    return Group(picture.shapes, x, y, scale, clip=rect(0, 0, picture.width, picture.height, 1))


def unlettered(shapes: Sequence[Shape], scale: float) -> list[Shape]:
    """For shapes that will be drawn at that scale: a faint bar stands for each line that would be too small to read."""
    kept: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group) and shape.role is None:
            kept.append(replace(shape, shapes=unlettered(shape.shapes, scale * shape.scale)))
        elif not isinstance(shape, Text) or shape.size * scale >= SMALLEST:
            kept.append(shape)
        elif len(shape.text) > 4:
            kept.append(_bar(shape))
    return kept


def shrunk(shapes: Sequence[Shape], x: float, y: float, scale: float, clip: Outline | None = None) -> Group:
    return Group(unlettered(shapes, scale), x, y, scale, clip=clip)


def _bar(shape: Text) -> Shape:
    width, height = measure(shape.text, shape.font, shape.size), shape.size * 0.13
    left = shape.x - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
    return Path(rect(left, shape.y - height, width, height, height / 2), mix(shape.fill, MIST, 0.65))
