"""What happens only at a tracked table. A `piece` is the id of a card or tile."""

from typing import Literal

from companion.engine.events import Event
from companion.games.black_angel.events import SHARED_EVENTS
from companion.games.black_angel.why import Why
from components.black_angel.effects import Good
from components.black_angel.grid import Line
from components.black_angel.model import Bay, Colour, Deck, Difficulty

Goods = list[tuple[Good, int]]
# Where everyone can see that a piece lies, apart from the display.
Lying = Literal["hidden", "discards", "aboard", "space", "kept", "slot", "grid"]


class StripsSet(Event, frozen=True, tag="strips"):
    faces: list[str]


class SpesAhead(Event, frozen=True, tag="spes-ahead"):
    left: int


class DisplaySet(Event, frozen=True, tag="display"):
    tiles: list[str]
    advanced: list[str]


class StartDamage(Event, frozen=True, tag="worn"):
    count: int


class Lurks(Event, frozen=True, tag="lurks"):
    """A Ravager of the set-up, which brings no cube."""

    piece: str
    bay: Bay


class Equipped(Event, frozen=True, tag="equip"):
    held: Goods
    robots: int
    # The seat that takes none of it.
    rival: int | None = None


class Dealt(Event, frozen=True, tag="deal"):
    seat: int
    points: int
    pieces: list[str] = []

    secret_fields = ("pieces",)


class Offered(Event, frozen=True, tag="offer"):
    piece: str


class OfferedAdvanced(Event, frozen=True, tag="offer-advanced"):
    piece: str


class Obsolete(Event, frozen=True, tag="obsolete"):
    piece: str


class Boarded(Event, frozen=True, tag="boards"):
    piece: str
    bay: Bay


class Drew(Event, frozen=True, tag="draw"):
    seat: int
    deck: Deck
    piece: str | None = None

    secret_fields = ("piece",)


class Reshuffled(Event, frozen=True, tag="reshuffle"):
    deck: Deck


class Played(Event, frozen=True, tag="play"):
    seat: int
    piece: str
    line: Line
    why: Why | None = None
    # Those that it activates.
    tiles: tuple[str, ...] = ()


class Paid(Event, frozen=True, tag="pay"):
    """The rest of a price that also takes cards. The gain follows their discards."""

    seat: int
    piece: str
    paid: Goods


class Gained(Event, frozen=True, tag="gain"):
    seat: int
    piece: str
    gained: Goods


class Traded(Event, frozen=True, tag="trade"):
    seat: int
    piece: str
    paid: Goods
    gained: Goods


class Discarded(Event, frozen=True, tag="discard"):
    seat: int
    piece: str
    # The piece whose effect it pays for.
    price_of: str | None = None


class Stranded(Event, frozen=True, tag="stranded"):
    seat: int


class Worked(Event, frozen=True, tag="work"):
    seat: int
    bay: Bay
    pips: int


class PenaltyPaid(Event, frozen=True, tag="penalty"):
    seat: int
    bay: Bay
    paid: Goods


class Installed(Event, frozen=True, tag="install"):
    seat: int
    piece: str
    line: Line


class PushedOff(Event, frozen=True, tag="push-off"):
    """An advanced technology, which is kept."""

    seat: int
    piece: str


class Retired(Event, frozen=True, tag="retire"):
    seat: int
    piece: str


class Repaired(Event, frozen=True, tag="repair"):
    seat: int
    bay: Bay
    points: int


class Destroyed(Event, frozen=True, tag="destroy"):
    seat: int
    piece: str
    bay: Bay
    points: int


class Posted(Event, frozen=True, tag="post"):
    seat: int
    colour: Colour


class Landed(Event, frozen=True, tag="land"):
    seat: int
    piece: str
    hex: str
    points: int


class Used(Event, frozen=True, tag="use"):
    seat: int
    piece: str
    hex: str
    times: int


class LeftSpace(Event, frozen=True, tag="leave"):
    seat: int
    piece: str


class Kept(Event, frozen=True, tag="keep"):
    seat: int
    piece: str


class Salvaged(Event, frozen=True, tag="salvage"):
    seat: int
    gained: Goods


class DiceReturned(Event, frozen=True, tag="unused"):
    seat: int
    points: int
    count: int


class SlotsCleared(Event, frozen=True, tag="clear"):
    seat: int
    count: int


class StripMoved(Event, frozen=True, tag="advance"):
    seat: int
    rear: str
    front: str


class RivalSeated(Event, frozen=True, tag="rival-seated"):
    seat: int
    difficulty: Difficulty
    points: int


class RivalResearches(Event, frozen=True, tag="rival-researches"):
    seat: int
    piece: str


class RivalRepairs(Event, frozen=True, tag="rival-repairs"):
    seat: int
    bay: Bay


class RivalDestroys(Event, frozen=True, tag="rival-destroys"):
    seat: int
    piece: str
    bay: Bay


class RivalLands(Event, frozen=True, tag="rival-lands"):
    seat: int
    piece: str
    hex: str


class RivalLeaves(Event, frozen=True, tag="rival-leaves"):
    seat: int
    piece: str


class RivalIdles(Event, frozen=True, tag="rival-idles"):
    """Its card's deed finds nothing to act on."""

    seat: int


class TollPaid(Event, frozen=True, tag="rival-toll"):
    """A player has used the rival's delegation."""

    seat: int
    points: int


class GoodsSet(Event, frozen=True, tag="set-goods"):
    seat: int
    held: Goods


class DamageSet(Event, frozen=True, tag="set-damage"):
    bay: Bay
    count: int


class HandSet(Event, frozen=True, tag="hand"):
    seat: int
    backs: list[Deck]
    pieces: list[str] = []

    secret_fields = ("pieces",)


class PieceLies(Event, frozen=True, tag="move-piece"):
    """`at` is a line for a slot, a hex for space, or "1" to "9" for the grid."""

    seat: int | None
    piece: str
    zone: Lying
    at: str | None


TRACKED_EVENTS = (
    *SHARED_EVENTS,
    StripsSet,
    SpesAhead,
    DisplaySet,
    StartDamage,
    Lurks,
    Equipped,
    Dealt,
    Offered,
    OfferedAdvanced,
    Obsolete,
    Boarded,
    Drew,
    Reshuffled,
    Played,
    Paid,
    Gained,
    Traded,
    Discarded,
    Stranded,
    Worked,
    PenaltyPaid,
    Installed,
    PushedOff,
    Retired,
    Repaired,
    Destroyed,
    Posted,
    Landed,
    Used,
    LeftSpace,
    Kept,
    Salvaged,
    DiceReturned,
    SlotsCleared,
    StripMoved,
    RivalSeated,
    RivalResearches,
    RivalRepairs,
    RivalDestroys,
    RivalLands,
    RivalLeaves,
    RivalIdles,
    TollPaid,
    GoodsSet,
    DamageSet,
    HandSet,
    PieceLies,
)
