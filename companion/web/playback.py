"""At a table with no cardboard, what has happened plays out on the board, a beat at a time.

A game names the spots of its board, and marks each on the page with `data-spot`. playback.js does the rest.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from markupsafe import Markup

from companion.engine.events import Event
from companion.tables.backlog import Instruction
from companion.tables.events import TABLE_EVENTS
from companion.web.narrator import Line, Names
from components.language import Message

# A player who is further behind than this sees the end of it. The history has the rest.
MOST_BEATS = 40


class Flight(NamedTuple):
    """A piece that moves. With no start it appears, and with no end it is taken away."""

    # The name of its picture in the game's art.
    art: str
    start: str | None
    end: str | None


class Beat(NamedTuple):
    # What happened, told to somebody who has nothing to carry out.
    caption: Message | str
    flights: Sequence[Flight] = ()
    # The spots where something is hit, and those that are only pointed out.
    hits: Sequence[str] = ()
    marks: Sequence[str] = ()
    # Dice, cards or a portrait, shown before the caption.
    pictures: Markup = Markup()
    # From which spot to which a bolt is fired, whether it hits or not.
    shots: Sequence[tuple[str, str]] = ()
    # The least time that it stays, where there is much to take in.
    seconds: float = 0


# From an event and the seats' names. An event with nothing to show or tell has no beat.
BeatOf = Callable[[Event, Names], Beat | None]


def beat(event: Event, beat_of: BeatOf, names: Names, say: Callable[[Event], Line]) -> Beat | None:
    return Beat(say(event).text) if isinstance(event, TABLE_EVENTS) else beat_of(event, names)


def caption(event: Event, beat_of: BeatOf, names: Names) -> str:
    told = beat_of(event, names)
    return str(told.caption) if told else ""


def played_out(instructions: Sequence[Instruction]) -> list[tuple[str, Event]]:
    """Each event with an id for its beat. Net changes are for cardboard alone."""
    told = [each for each in instructions if not each.is_net_change]
    return [(f"beat-{each.place.revision}-{each.place.event}", each.event) for each in told[-MOST_BEATS:]]
