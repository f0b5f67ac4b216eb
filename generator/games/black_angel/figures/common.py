"""Captions, and pieces drawn small."""

from generator.art.colour import WHITE
from generator.art.outlines import circle, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD
from generator.games.black_angel.theme import INK, TEAL, shrunk


def note(x: float, y: float, text: str, fill: str = INK, size: float = 9) -> Text:
    return Text(x, y, text, SANS, size, fill, "middle")


def heading(x: float, y: float, text: str) -> Text:
    return Text(x, y, text, SANS_BOLD, 10, TEAL)


def step_heading(x: float, y: float, number: int, text: str) -> Text:
    return heading(x, y, f"{number}  {text}")


def small(picture: Picture, x: float, y: float, scale: float) -> Group:
    return shrunk(picture.shapes, x, y, scale, rect(0, 0, picture.width, picture.height, 1.5))


def numbered(number: int, x: float, y: float) -> Shape:
    disc: list[Shape] = [
        Path(circle(0, 0, 2.8), TEAL, WHITE, 0.4),
        Text(0, 1.2, str(number), SANS_BOLD, 10, WHITE, "middle"),
    ]
    return Group(disc, x, y)
