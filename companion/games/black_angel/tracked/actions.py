"""The answers that only a tracked table takes. Those about dice are in dice.py."""

from typing import Literal

from companion.engine.protocol import Action
from companion.games.black_angel.why import Why
from components.black_angel.grid import Line
from components.black_angel.model import Bay, Colour


class Play(Action, frozen=True, tag="play"):
    card: str
    line: Line
    why: Why | None = None


class Activate(Action, frozen=True, tag="activate"):
    piece: str


class Work(Action, frozen=True, tag="work"):
    """The action aboard of the die's colour."""


class Command(Action, frozen=True, tag="command"):
    card: str
    hex: str


class Use(Action, frozen=True, tag="use"):
    hex: str
    times: int


class Salvage(Action, frozen=True, tag="salvage"):
    good: Literal["resource", "ship"]


class Install(Action, frozen=True, tag="install"):
    tile: str
    line: Line


class Repair(Action, frozen=True, tag="repair"):
    bay: Bay


class Destroy(Action, frozen=True, tag="destroy"):
    card: str


class Post(Action, frozen=True, tag="post"):
    colour: Colour


class Discard(Action, frozen=True, tag="discard"):
    card: str


class Drawn(Action, frozen=True, tag="drawn"):
    """The card, tile or strip face that came up."""

    piece: str
