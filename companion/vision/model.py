"""What a game tells the reader about its printed board, and what the reader answers. Lengths are in millimetres."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.errors import InputError
from generator.art.scene import Picture, Point

Reason = Literal["not-a-picture", "no-board", "part-missing", "marks-hidden", "blurred", "other-map", "hidden"]


class UnreadableError(InputError):
    """It carries no words, since it is raised in a worker that does not know its reader's language."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Mark(NamedTuple):
    """A black square on the board, six units across, with four rows of pattern inside. # is black and . is white."""

    centre: Point
    size: float
    pattern: str


@dataclass(frozen=True, eq=False)
class Design:
    """A board and its tokens, as they are drawn for printing."""

    board: Picture
    marks: Sequence[Mark]
    # Where the board's sheets meet: how far from its left, and how far from its top.
    seams: tuple[Sequence[float], Sequence[float]]
    # Every cell has something printed at its centre, which a token on it covers.
    cells: Mapping[str, Point]
    # The cells whose pictures differ from one map to another.
    landmarks: frozenset[str]
    # Square faces, by name.
    tokens: Mapping[str, Picture]
    # For a token that may stand on a larger one, the name of that one.
    may_stand_on: Mapping[str, str]


class Reading(NamedTuple):
    # The names of the tokens on each cell that has any, the top one first. For an unsure cell, this is a guess.
    tokens: dict[str, tuple[str, ...]]
    unsure: list[str]
