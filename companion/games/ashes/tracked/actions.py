"""What a seat can do at a tracked table."""

from typing import Literal

from companion.engine.protocol import Action
from components.language import Message

# A bot's reason for a move. None of them gives away a home planet.
Why = Literal[
    "wins", "goal", "blocks", "foothold", "weakens", "grows", "searches", "masses", "defends", "waits", "whim"
]


class Exchange(Action, frozen=True, tag="exchange"):
    card: int
    why: Why | None = None


class Found(Action, frozen=True, tag="found"):
    """`ships` are those that lie on the home planet."""

    card: int
    ships: int
    why: Why | None = None


class Conquer(Action, frozen=True, tag="conquer"):
    start: int
    target: int
    ships: int
    why: Why | None = None


class Pass(Action, frozen=True, tag="pass"):
    why: Why | None = None


class Reorganise(Action, frozen=True, tag="reorganise"):
    """Followed by a Station for each colony, lowest card first, and then for each home planet, left to right."""

    why: Why | None = None


class Station(Action, frozen=True, tag="station"):
    card: int
    ships: int

    labels = {"ships": Message("Ships")}


class Choose(Action, frozen=True, tag="choose"):
    """The card that was drawn, or the planet that some ships go to. `ships` sends only part of a retreat there."""

    card: int
    ships: int | None = None


Move = Exchange | Found | Conquer | Pass | Reorganise
