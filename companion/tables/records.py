"""What is saved of a table. docs/architecture.md describes the format."""

import hashlib
from typing import Any, Literal, NamedTuple

from msgspec import Raw, Struct

from companion.engine.protocol import Chance, Event, Level, Mode

FORMAT = 1

Source = Literal["app", "real"]
StepKind = Literal["opening", "action", "bot", "correction", "undo", "note"]


class Seat(Struct, frozen=True):
    name: str
    bot: Level | None = None
    side: str | None = None
    # The digest of the token that holds the seat, or None while it is free.
    holder: str | None = None


class Table(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    id: str
    game: str
    mode: Mode
    dice: Source
    cards: Source
    seed: str
    seats: tuple[Seat, ...]
    # The game's data as it was at the start, so that changing it later spoils no saved game.
    kit: Raw
    # The game's own options, to play again with.
    options: dict[str, Any] = {}
    # The id of the table at which the same people did.
    rematch: str | None = None

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    @property
    def taken(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder]

    def held_by(self, token: str | None) -> list[int]:
        holder = token and digest(token)
        return [number for number, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def source(self, chance: Chance) -> Source:
        return self.dice if chance == "dice" else self.cards


class Step(Struct, frozen=True, kw_only=True):
    """One change to a table, and where it left things. The position after it is stored beside it."""

    revision: int
    kind: StepKind
    seat: int | None
    events: list[Event]
    prompts: list[str | None]
    # How many times the app has rolled or drawn. Undo winds it back, so the same move meets the same dice.
    samples: int
    # Whether the step showed somebody a roll or a card.
    reveals: bool
    # The revision that an undo would return to.
    undo_to: int | None
    over: bool
    time: float

    @property
    def can_be_undone(self) -> bool:
        """Undo winds the game back, but seats stay taken and earlier undos stay true."""
        return self.kind not in ("note", "undo")


class Past(NamedTuple):
    step: Step
    taken_back: bool


class Entry(Struct, frozen=True):
    """A step as one seat may know it."""

    revision: int
    kind: StepKind
    seat: int | None
    events: list[Event]
    taken_back: bool


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def entry(step: Step, taken_back: bool, seat: int | None) -> Entry:
    """The one filter between the history and a phone."""

    def told(event: Event) -> Event:
        own = seat is not None and event.seat == seat
        return Event(event.kind, event.seat, event.facts | event.secret if own else event.facts)

    events = [told(event) if event.secret else event for event in step.events]
    return Entry(step.revision, step.kind, step.seat, events, taken_back)
