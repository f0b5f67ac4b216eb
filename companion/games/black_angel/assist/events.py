"""What happens only at an assist table, which tells people the rule where it does not know the pieces."""

from companion.engine.events import Event
from companion.games.black_angel.events import SHARED_EVENTS


class MustLose(Event, frozen=True, tag="must-lose"):
    seat: int
    points: int
    count: int


class MustClear(Event, frozen=True, tag="must-clear"):
    seat: int


class MustAdvance(Event, frozen=True, tag="advances"):
    seat: int


class MustBoard(Event, frozen=True, tag="must-board"):
    seat: int
    count: int
    deck: int


class Unnoticed(Event, frozen=True, tag="unnoticed"):
    """A delegation has been laid, and no Ravager boards."""

    seat: int


class RivalMust(Event, frozen=True, tag="rival-must"):
    """The deed of its card, with the pips that it has for it."""

    seat: int
    card: str
    pips: int


class EndedAtSpes(Event, frozen=True, tag="end-at-spes"):
    pass


class EndedInSpace(Event, frozen=True, tag="end-in-space"):
    pass


class ScoreWithdrawn(Event, frozen=True, tag="count-again"):
    seat: int


ASSIST_EVENTS = (
    *SHARED_EVENTS,
    MustLose,
    MustClear,
    MustAdvance,
    MustBoard,
    Unnoticed,
    RivalMust,
    EndedAtSpes,
    EndedInSpace,
    ScoreWithdrawn,
)
