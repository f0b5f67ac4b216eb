"""A tracked position. What is still to be decided or done lies on an agenda of tasks."""

from typing import Literal

from msgspec import Struct, field

from companion.engine.protocol import Result
from companion.games.black_angel.clock import Clock
from companion.games.black_angel.dice import DiceHolder, Rolling
from companion.games.black_angel.rival import Rival
from components.black_angel.effects import Good
from components.black_angel.grid import Grid, Line
from components.black_angel.model import Bay, Colour, Deck
from components.black_angel.scoring import Score


class Player(DiceHolder, kw_only=True):
    # Points, resources, debris, ships not in space, and robots in the rest area.
    goods: dict[Good, int]
    grid: Grid
    slots: dict[Line, str] = field(default_factory=dict)
    # Permanent delegations that have left space, and advanced technologies pushed off the grid.
    kept: list[str] = field(default_factory=list)
    pushed_off: list[str] = field(default_factory=list)


class Landing(Struct, frozen=True):
    """A delegation in space, with its owner's robot and ship."""

    card: str
    owner: int


class Draw(Struct, tag="draw"):
    """Into a seat's hand, or with no seat, face up to where that deck's pieces go."""

    deck: Deck
    seat: int | None = None
    # Nothing is drawn: the seat names the card that it really holds, in place of this stand-in.
    instead_of: str | None = None
    # For a delegation that the rival lays: the pips of its die.
    strips_ahead: int = 0


class RivalTurn(Struct, tag="rival-turn"):
    seat: int


class Turn(Struct, tag="turn"):
    seat: int
    played: bool = False


class Activating(Struct, tag="activating"):
    """Effects with a price, which the seat may take in any order: tiles, or its delegation that another used."""

    seat: int
    pieces: list[str]


class Spending(Struct, tag="spending"):
    seat: int
    colour: Colour
    pips: int


class Researching(Struct, tag="researching"):
    seat: int
    pips: int


class Repairing(Struct, tag="repairing"):
    seat: int
    count: int


class Destroying(Struct, tag="destroying"):
    seat: int
    count: int


class Posting(Struct, tag="posting"):
    seat: int
    count: int


class Discarding(Struct, tag="discarding"):
    seat: int
    count: int
    # The piece whose effect the cards pay for, and how many times. Its gain comes once they are discarded.
    price_of: str | None = None
    times: int = 1


class Guarding(Struct, tag="guarding"):
    seat: int


class Routine(Struct, tag="routine"):
    """Something that needs no decision."""

    step: Literal["set-table", "open", "refill", "advance", "hand-limit", "end-turn"]


Choice = Turn | Activating | Spending | Researching | Repairing | Destroying | Posting | Discarding | Guarding
Task = Choice | Draw | Rolling | RivalTurn | Routine


class Position(Struct, kw_only=True):
    """All that lies open on the table."""

    clock: Clock
    players: list[Player]
    damage: dict[Bay, int]
    aboard: list[str] = []
    # Faces from the rear to the front, and delegations by hex.
    strips: list[str] = []
    landings: dict[str, Landing] = {}
    # Oldest first.
    display: list[str] = []
    advanced: list[str] = []
    discards: list[str] = []
    # Whether the set-up is over.
    opened: bool = False
    scores: list[Score] = []
    result: Result | None = None
    rival: Rival | None = None


class Corrected(Struct):
    """What corrections since the last action have left half done, so that two in a row can mend one mistake."""

    # The places on the display from which a tile was taken.
    display_gaps: list[int] = []
    # Ravager cards taken from the deck after it was empty.
    overdrawn: int = 0


class State(Position, kw_only=True):
    hands: list[list[str]]
    # In no order: chance picks each piece as it is drawn. The Ravagers left in the box are still listed here.
    decks: dict[Deck, list[str]]
    agenda: list[Task]
    moment: int = 0
    # Cards in hands that only stand in for a misnamed one, each with the card that was wrongly named.
    stand_ins: dict[str, str] = {}
    corrected: Corrected = field(default_factory=Corrected)
