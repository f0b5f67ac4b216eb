"""What happens only at an assist table, which tells people the rule where it does not know the ships."""

from companion.engine.events import Event
from companion.games.ashes.events import SHARED_EVENTS


class Marked(Event, frozen=True, tag="mark"):
    """The planet is this seat's colony, or with None nobody's."""

    seat: int | None
    card: int


class TurnEnds(Event, frozen=True, tag="turn-ends"):
    seat: int


class StillIn(Event, frozen=True, tag="still-in"):
    seat: int


class MustReinforce(Event, frozen=True, tag="must-reinforce"):
    seat: int
    ships: int


class MustRefill(Event, frozen=True, tag="must-refill"):
    neutrals: int


class MustShareFleets(Event, frozen=True, tag="must-share-fleets"):
    """For a table that was begun with one home fleet for each player."""


ASSIST_EVENTS = (*SHARED_EVENTS, MustShareFleets, Marked, TurnEnds, StillIn, MustReinforce, MustRefill)
