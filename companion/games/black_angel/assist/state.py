"""What an assist table knows, and what people tell it. Resources, cards and points stay on the table."""

from typing import Literal

from msgspec import Struct

from companion.engine.protocol import Action, Result
from companion.games.black_angel.clock import Clock
from companion.games.black_angel.dice import DiceHolder, Die, Rolling
from companion.games.black_angel.rival import Rival
from companion.games.black_angel.tally import Tally
from components.black_angel.model import Colour
from components.black_angel.scoring import Score

Phase = Literal["set-up", "turn", "act", "guard", "advance", "score", "rival-card", "rival-lay", "rival-roll"]


class Position(Struct):
    clock: Clock
    crews: list[DiceHolder]
    scores: list[Score | None]
    phase: Phase = "set-up"
    # Rolled before the phase goes on.
    rolls: list[Rolling] = []
    # The die being used, as it shows after any turning over.
    die: Die | None = None
    moment: int = 0
    result: Result | None = None
    # What each seat last counted, to start from when it counts again.
    tallies: dict[int, Tally] = {}
    # The table went from the set-up straight to the score, so the app knows nothing of dice and stations.
    score_only: bool = False
    rival: Rival | None = None


class Next(Action, frozen=True, tag="next"):
    """The checklist is done."""


class Lay(Action, frozen=True, tag="lay"):
    """The die laid a delegation beside this many uncovered Ravager symbols, which ends the turn."""

    symbols: int


class EndPlay(Action, frozen=True, tag="end-play"):
    """A correction: go straight to the final score, as after a game played without the app."""

    arrived: bool


class CountAgain(Action, frozen=True, tag="count-again"):
    """A correction: take back this seat's final score, even after the last was counted."""

    seat: int


class Station(Action, frozen=True, tag="station"):
    """This seat now has this many robots on that station."""

    seat: int
    colour: Colour
    robots: int
