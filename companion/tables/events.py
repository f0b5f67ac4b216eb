"""The events that every table has, whatever its game."""

from typing import Any

from companion.engine.events import Event, EventReader, RoundBegins, StoredEvent, kind_of
from companion.engine.protocol import Level, Referee


class Note(Event, frozen=True):
    """About the table and its seats, and not about the game."""


class Sits(Note, frozen=True, tag="sits"):
    seat: int


class Shares(Note, frozen=True, tag="shares"):
    seat: int
    whose: int


class Frees(Note, frozen=True, tag="frees"):
    seat: int
    whose: int


class HostFrees(Note, frozen=True, tag="host-frees"):
    whose: int


class BotStandsIn(Note, frozen=True, tag="bot-stands-in"):
    seat: int
    level: Level


class TakesOver(Note, frozen=True, tag="takes-over"):
    seat: int


class RealDice(Note, frozen=True, tag="real-dice"):
    seat: int


class AppDice(Note, frozen=True, tag="app-dice"):
    seat: int


class CardboardLaidOut(Note, frozen=True, tag="cardboard-laid-out"):
    seat: int


class CardboardPutAway(Note, frozen=True, tag="cardboard-put-away"):
    seat: int


class Imported(Note, frozen=True, tag="imported"):
    pass


class Rematch(Note, frozen=True, tag="rematch"):
    seat: int


class GoesOn(Note, frozen=True, tag="sequel"):
    seat: int


class Returns(Note, frozen=True, tag="returns"):
    seat: int


class RulesChanged(Note, frozen=True, tag="rules-changed"):
    # The game's own events, each of which says what has changed or what to adjust.
    changes: list[StoredEvent]


class Corrects(Event, frozen=True, tag="correction"):
    seat: int


class NetChangesFollow(Event, frozen=True, tag="net-changes"):
    pass


class Undo(Event, frozen=True, tag="undo"):
    seat: int
    whose: int
    # The first event of the step that is taken back, if it had any.
    what: list[StoredEvent]
    # The bots whose later moves go with it.
    bots: list[int] = []
    revealed: bool = False


SEAT_NOTES = (Sits, Shares, Frees, HostFrees, BotStandsIn, TakesOver, Returns)
NOTE_TYPES = (
    *SEAT_NOTES,
    RealDice,
    AppDice,
    CardboardLaidOut,
    CardboardPutAway,
    Imported,
    Rematch,
    GoesOn,
    RulesChanged,
)
TABLE_EVENTS = (*NOTE_TYPES, Corrects, NetChangesFollow, Undo, RoundBegins)
NOTES = frozenset(kind_of(each) for each in NOTE_TYPES)
# After one of these, people may have played at the table who no longer sit there.
CHANGES_OF_HANDS = frozenset(kind_of(each) for each in (Frees, HostFrees, Imported))


def event_reader(referee: Referee[Any]) -> EventReader:
    return EventReader([*TABLE_EVENTS, *referee.event_types])
