"""What happens in both modes."""

from typing import Literal

from companion.engine.events import Event
from companion.games.black_angel.why import Why
from components.black_angel.effects import Amounts
from components.black_angel.model import Colour

DieFace = tuple[Colour, int]
ChangedRule = Literal["prices", "pushing-off", "damage", "voyage"]


class Rolled(Event, frozen=True, tag="rolled"):
    seat: int
    dice: list[DieFace]


class DiceShort(Event, frozen=True, tag="dice-short"):
    seat: int
    count: int


class DieChosen(Event, frozen=True, kw_only=True):
    """A die leaves a compartment, to be used."""

    seat: int
    die: DieFace
    guarded: bool = False
    # A bot's reason, with the piece that it is after and what it expects to gain.
    why: Why | None = None
    aim: str | None = None
    amounts: Amounts = ()


class Took(DieChosen, frozen=True, tag="take"):
    pass


class TurnedOver(DieChosen, frozen=True, tag="turn-over"):
    pips: int
    price: int


class Bought(DieChosen, frozen=True, tag="buy"):
    owner: int
    price: int
    # The rival keeps no resources, so its dice are paid for to the stock.
    from_rival: bool = False


class Guarded(Event, frozen=True, tag="guard"):
    seat: int
    die: DieFace
    price: int


class ChoseSequenceB(Event, frozen=True, tag="reset"):
    seat: int
    why: Why | None = None
    # The dice that it gives up.
    left: list[DieFace] = []


class DiceSet(Event, frozen=True, tag="set-dice"):
    """All that a compartment holds."""

    seat: int
    dice: list[DieFace]
    guarded: list[DieFace] = []


class StationSet(Event, frozen=True, tag="station"):
    seat: int
    colour: Colour
    count: int


class VoyageSet(Event, frozen=True, tag="voyage"):
    """The advances to go, and how far ahead of the frigate Spes lies."""

    left: int
    hexes: int


class FrigateStays(Event, frozen=True, tag="stays"):
    pass


class FrigateArrives(Event, frozen=True, tag="arrive"):
    """After the Ravagers have set off the end."""


class SpesSetsOffEnd(Event, frozen=True, tag="end-spes"):
    round: int


class RavagersSetOffEnd(Event, frozen=True, tag="end-ravagers"):
    round: int


class EndWithdrawn(Event, frozen=True, tag="end-withdrawn"):
    pass


class LastRoundBegins(Event, frozen=True, tag="last-round"):
    round: int


class ClockSet(Event, frozen=True, tag="set-clock"):
    seat: int
    round: int
    # The advances to go.
    left: int
    deck: int


class RavagerDeckSet(Event, frozen=True, tag="ravager-deck"):
    count: int


class TurnEnds(Event, frozen=True, tag="turn-ends"):
    seat: int


class Totalled(Event, frozen=True, tag="total"):
    seat: int
    points: int


class GameEnds(Event, frozen=True, tag="end"):
    winners: tuple[int, ...]


class RivalShuffles(Event, frozen=True, tag="rival-shuffles"):
    seat: int


class RivalTurnsUp(Event, frozen=True, tag="rival-card"):
    seat: int
    card: str


class RivalTakes(Event, frozen=True, tag="rival-takes"):
    """Its own die, or one for which the owner gains `price` from the stock."""

    seat: int
    owner: int
    die: DieFace
    price: int


class RivalFindsNoDie(Event, frozen=True, tag="rival-no-die"):
    seat: int
    colour: Colour


class RivalScores(Event, frozen=True, tag="rival-scores"):
    seat: int
    points: int


class RivalReturnsDice(Event, frozen=True, tag="rival-returns"):
    seat: int
    count: int


class RuleChanged(Event, frozen=True, tag="rule-changed"):
    """For a table that an earlier release began."""

    rule: ChangedRule


SHARED_EVENTS = (
    Rolled,
    DiceShort,
    Took,
    TurnedOver,
    Bought,
    Guarded,
    ChoseSequenceB,
    DiceSet,
    StationSet,
    VoyageSet,
    FrigateStays,
    FrigateArrives,
    SpesSetsOffEnd,
    RavagersSetOffEnd,
    EndWithdrawn,
    LastRoundBegins,
    ClockSet,
    RavagerDeckSet,
    TurnEnds,
    Totalled,
    GameEnds,
    RivalShuffles,
    RivalTurnsUp,
    RivalTakes,
    RivalFindsNoDie,
    RivalScores,
    RivalReturnsDice,
    RuleChanged,
)
