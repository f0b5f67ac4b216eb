"""What is saved of a table. docs/architecture.md describes the format."""

import hashlib
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Raw, Struct

from companion.engine.events import StoredEvent
from companion.engine.protocol import Chance, Level, Mode, Setup

EventT = TypeVar("EventT")
Source = Literal["app", "real"]
StepKind = Literal["opening", "action", "bot", "correction", "undo", "note"]


class Seat(Struct, frozen=True):
    name: str
    bot: Level | None = None
    side: str | None = None
    # The digest of the token that holds the seat, or None while it is free.
    holder: str | None = None
    # Whether the bot only keeps a person's seat, until somebody takes it again.
    stand_in: bool = False
    # The digests of the phones that lost the seat and may return to it, the earliest first.
    claims: tuple[str, ...] = ()
    # The digest of the phone that freed the seat itself. It has a claim only if a bot then keeps the seat.
    left_by: str | None = None


class Table(Struct, frozen=True, kw_only=True):
    # Of these records, in the database and in exported files alike. The database's own format is in database.py.
    format: Literal[2] = 2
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
    # Whether the game is also laid out on a real table, where each step must be carried out.
    cardboard: bool = True
    # What an upgrade has changed for this game, until a step tells its players.
    untold_changes: list[StoredEvent] = []

    @property
    def setup(self) -> Setup:
        return Setup(tuple(seat.side for seat in self.seats), self.options, tuple(seat.bot for seat in self.seats))

    @property
    def can_do_without_cardboard(self) -> bool:
        return self.mode == "tracked" and self.dice == self.cards == "app"

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if not seat.bot]

    @property
    def taken(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.holder]

    @property
    def open_seats(self) -> list[int]:
        """Those that a phone may take: a person's that is free, or kept by a bot."""
        return [number for number, seat in enumerate(self.seats) if seat.stand_in or not (seat.bot or seat.holder)]

    def has_nobody_but(self, seats: list[int]) -> bool:
        """Whether these are all the people's seats, with those that a bot only keeps for somebody."""
        return all(number in seats for number, seat in enumerate(self.seats) if seat.stand_in or not seat.bot)

    def at_phone_of(self, seat: int) -> list[int]:
        """That seat, and the others that its phone holds."""
        holder = self.seats[seat].holder
        return [number for number, other in enumerate(self.seats) if other.holder == holder] if holder else [seat]

    def held_by(self, token: str | None) -> list[int]:
        holder = token and digest(token)
        return [number for number, seat in enumerate(self.seats) if holder and seat.holder == holder]

    def claimed_by(self, token: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if token and digest(token) in seat.claims]

    def source(self, chance: Chance) -> Source:
        return self.dice if chance == "dice" else self.cards


class Step(Struct, frozen=True, kw_only=True):
    """One change to a table, and where it left things. The position after it is stored beside it."""

    revision: int
    kind: StepKind
    seat: int | None
    events: list[StoredEvent]
    prompts: list[str | None]
    # For each seat with a prompt, the revision since which it has had the same thing to decide. This outlasts a
    # correction, and an undo of another seat's move, so that a half-entered move does.
    questions: list[int | None] = []
    # How many times the app has rolled or drawn. Undo winds it back, so the same move meets the same dice.
    samples: int
    # Whether the step showed somebody a roll or a card.
    reveals: bool
    # The revision that an undo would return to.
    undo_to: int | None
    over: bool
    time: float

    def question(self, seat: int) -> int | None:
        """A step that lists none has asked each seat afresh."""
        if self.questions:
            return self.questions[seat]
        return self.revision if self.prompts[seat] else None

    @property
    def can_be_undone(self) -> bool:
        """Undo winds the game back, but seats stay taken and earlier undos stay true."""
        return self.kind not in ("note", "undo")


class Past(NamedTuple):
    step: Step
    taken_back: bool


class Place(NamedTuple):
    """A point in the history: all before this event of this step has been carried out on the cardboard."""

    revision: int
    event: int = 0


class Progress(Struct, frozen=True):
    """What a seat's player is in the middle of. It is no part of the game, so undo leaves it alone."""

    place: Place
    # The corrections that have been gathered and have not landed yet, as JSON.
    draft: list[Any] = []


class Entry(Struct, Generic[EventT], frozen=True):
    """A step as one seat may know it."""

    revision: int
    kind: StepKind
    seat: int | None
    events: list[EventT]
    taken_back: bool


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
