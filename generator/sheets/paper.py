"""The paper and the way it goes through the printer."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.language import Message

Layout = Literal["single", "duplex", "manual", "fold"]
Flip = Literal["long", "short"]

# Home printers cannot reach the outermost few millimetres.
UNPRINTABLE = 5.0
# Room beside the pieces for crop marks, and at the sides for the ruler and the caption as well.
MARK_ROOM = 2.6
SIDE_ROOM = 5.5
LARGEST_OFFSET = 10
LARGEST_SKEW = 3
LARGEST_BLEED = 5


class Paper(NamedTuple):
    name: str
    width: float
    height: float
    # What pieces must leave free at each side, and at each end.
    margins: tuple[float, float] = (UNPRINTABLE + SIDE_ROOM, UNPRINTABLE + MARK_ROOM)

    @property
    def title(self) -> Message:
        return Message(
            "{name, select, Letter {Letter} Legal {Legal} Tabloid {Tabloid} Poster {Poster} other {{name}}}",
            name=self.name,
        )


PAPERS = {
    "a4": Paper("A4", 210, 297),
    "letter": Paper("Letter", 215.9, 279.4),
    "legal": Paper("Legal", 215.9, 355.6),
    "a3": Paper("A3", 297, 420),
    "tabloid": Paper("Tabloid", 279.4, 431.8),
}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, points: Sequence[tuple[float, float]]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def corners(self) -> list[tuple[float, float]]:
        return [(x, y) for x in (self.x, self.x + self.width) for y in (self.y, self.y + self.height)]

    def holds(self, x: float, y: float, slack: float = 0.0) -> bool:
        return -slack <= x - self.x <= self.width + slack and -slack <= y - self.y <= self.height + slack

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Skew(NamedTuple):
    """A slight turn of all that is on a page, clockwise."""

    degrees: float = 0.0
    centre: tuple[float, float] = (0.0, 0.0)

    def moved(self, x: float, y: float) -> tuple[float, float]:
        centre = complex(*self.centre)
        point = centre + (complex(x, y) - centre) * cmath.rect(1, math.radians(self.degrees))
        return point.real, point.imag

    def around(self, box: Box) -> Box:
        """The upright box that holds this one, once it is turned."""
        return Box.around([self.moved(*corner) for corner in box.corners]) if self.degrees else box


@dataclass(frozen=True)
class Printer:
    paper: Paper = PAPERS["a4"]
    layout: Layout = "single"
    flip: Flip = "long"
    # Added to the backs' place: to the right, and down.
    offset: tuple[float, float] = (0.0, 0.0)
    # How far each face runs past its cut. Pieces then lie twice that far apart.
    bleed: float = 0.0
    # For a printer that stacks its sheets so that the last is fed first the second time.
    reverse_backs: bool = False
    # For a printer that feeds the backs askew: the degrees by which they are turned clockwise about their middle.
    skew: float = 0.0
