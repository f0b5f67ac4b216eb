"""A sheet to draw a scene on, in flat colour with a shaded side and a fine line."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any

from generator.art.colour import mix
from generator.art.outlines import circle, joined, line, polar, star
from generator.art.scene import Group, Outline, Path, Shape
from generator.art.shorthand import points

LINE = "#1a1024"
SHADOW = "#241446"

BONE = "#fff3dc"
SAND = "#e9c391"
AMBER = "#ffb347"
FLAME = "#ff7a2e"
LIGHT = "#fff0a8"
ROSE = "#d0486e"
PLUM = "#6a2f78"
NIGHT = "#241640"
AQUA = "#6fe6ee"
SILVER = "#d3dce6"
IRON = "#6b7c94"
SLATE = "#39465c"
BRASS = "#e6b040"
COPPER = "#cf7440"
RED = "#d84a3a"
BLUE = "#3b82c4"
JADE = "#2fa594"
LEAF = "#7cc45a"
WOOD = "#94603a"


@cache
def shaded(colour: str) -> str:
    return mix(colour, SHADOW, 0.38)


class Sketch:
    """Whatever is drawn later lies on top. The light comes from the left."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.shapes: list[Shape] = []

    def solid(self, outline: Outline, colour: str, shade: float = 1.2) -> None:
        """With a band of shade, that wide, down its right side."""
        lit = Group([Group([Path(outline, colour)], -shade, -shade / 3)], clip=outline)
        self.shapes += [Path(outline, shaded(colour), LINE, 0.36), lit]

    def edged(self, outline: Outline, colour: str) -> None:
        self.shapes.append(Path(outline, colour, LINE, 0.18))

    def flat(self, outline: Outline, colour: str, opacity: float = 1.0) -> None:
        self.shapes.append(Path(outline, colour, opacity=opacity))

    def stroke(self, outline: Outline, colour: str = LINE, width: float = 0.2) -> None:
        self.shapes.append(Path(outline, None, colour, width))

    def rod(self, outline: Outline, colour: str, width: float) -> None:
        """A thick line with an edge of its own."""
        self.stroke(outline, LINE, width + 0.36)
        self.stroke(outline, colour, width)

    def dots(self, text: str, radius: float, colour: str) -> None:
        self.stroke(
            joined([line((x, y), (x + 0.01, y)) for x, y in points(text.replace(";", ","))]), colour, 2 * radius
        )

    def glow(self, x: float, y: float, radius: float, colour: str = LIGHT) -> None:
        for share in (1, 0.72, 0.48):
            self.flat(circle(x, y, radius * share), colour, 0.2)

    def sparkles(self, x: float, y: float, reach: float, count: int, colour: str = LIGHT) -> None:
        places = [polar(reach * self.rng.uniform(0.55, 1), number * 137.5, x, y) for number in range(count)]
        self.flat(joined([star(*place, self.rng.uniform(0.5, 1.1), 0.2) for place in places]), colour)

    def put(
        self, draw: Callable[..., None], x: float, y: float, scale: float = 1.0, turn: float = 0.0, **how: Any
    ) -> None:
        """Draw something that has its own origin there."""
        part = Sketch(self.rng)
        draw(part, **how)
        self.shapes.append(Group(part.shapes, x, y, scale, turn))


Scene = Callable[[Sketch], None]
