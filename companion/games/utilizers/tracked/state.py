"""A tracked position: the board, the phase, and any half-finished business in it."""

from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.engine.events import Event
from companion.engine.protocol import Result
from companion.games.utilizers.events import Happening, Placed
from companion.games.utilizers.pile import Pile
from companion.games.utilizers.tracked.actions import Step
from companion.games.utilizers.tracked.board import Board, Nation
from companion.games.utilizers.tracked.events import Reasoned
from components.utilizers.hexes import ALL, Cell, Cells, names
from components.utilizers.model import Mothership, PersonaId, Site
from components.utilizers.star_map import Terrain, terrain_of

Phase = Literal[
    "set-up", "landing", "operations", "reinforcement", "attacks", "supply", "work", "moves", "counterattacks", "card"
]
# Those in which one Civilization is in turn.
NATIONS_PHASES = {"set-up", "work", "moves"}
# From the end of one turn of the Utilizers to the start of their next.
CIVILIZATIONS_PHASES = ("work", "moves", "counterattacks")


class Moving(Struct, tag="moving"):
    """A ship that has been selected."""

    start: Cell
    cargo: Cells = 0


class Jump(Struct, tag="jump"):
    start: Cell
    to: Cell
    cargo: Cells
    risk: int


class Drop(Struct, tag="drop"):
    """Pieces to put on the empty cells nearest a source, or if `beside` is set, next to it or not at all."""

    piece: Literal["block", "ship"] | Mothership
    count: int
    source: Cell
    beside: bool = False


class Launch(Struct, tag="launch"):
    """A mothership being built. After a scrap, its chain is still to be chosen, through the new block."""

    chain: Cells = 0
    through: Cell | None = None
    kind: Mothership | None = None


class Shot(Struct, tag="shot"):
    seat: int
    target: Cell
    need: int
    attackers: Cells


class Choice(Struct, tag="choice"):
    of: Literal["first-mothership", "role"]


class Luck(Struct, tag="luck"):
    """A roll for the landing portal (with the mothership chosen), for income, or for the Supply on `cell`."""

    of: Literal["landing", "income", "supply"]
    cell: Cell = 0
    mothership: Mothership | None = None


class DrawCard(Struct, tag="draw-card"):
    """The solo deck's card for this turn."""


class PlayStep(Struct, tag="play-step"):
    """A step of that card, counted from 0."""

    index: int


Task = Moving | Jump | Drop | Launch | Shot | Choice | Luck | DrawCard | PlayStep


class State(Struct, dict=True):
    sites: tuple[Site, ...]
    map_seed: int | None
    utilizers: int
    board: Board
    round: int = 0
    phase: Phase = "set-up"
    # Which of the board's nations is in turn.
    nation: int = 0
    # The logistics, or the reinforcements, left in this phase.
    left: int = 0
    scrapped: bool = False
    # The seats that have finished attacking.
    resting: list[int] = []
    tasks: list[Task] = []
    moment: int = 0
    result: Result | None = None
    # The character that a bot plays the Utilizers with.
    persona: PersonaId | None = None
    # If the solo deck plays them.
    deck: Pile | None = None
    mission: int | None = None
    carried: tuple[str, ...] = ()
    # The part of the map that is played on, and whether ships jump there.
    region: Cells = ALL
    jumps: bool = True

    @cached_property
    def terrain(self) -> Terrain:
        return terrain_of(self.sites, self.region, self.jumps)

    def copy(self) -> "State":
        """A copy that can be changed without changing this position."""
        return replace(self, board=self.board.copy(), resting=list(self.resting), tasks=[*map(replace, self.tasks)])

    def become(self, other: "State") -> None:
        """Take on a copy that has been worked on, once nothing more can be refused."""
        for name in self.__struct_fields__:
            setattr(self, name, getattr(other, name))

    @property
    def opponents(self) -> int:
        return len(self.board.nations)

    @property
    def mover(self) -> Nation | None:
        """The Civilization in turn, if one is."""
        return self.board.nations[self.nation] if self.phase in NATIONS_PHASES else None

    @property
    def seat(self) -> int:
        return self.mover.seat if self.mover else self.utilizers


class Log:
    """Collects events, and adds to each the pieces that have come and gone since the last."""

    def __init__(self, state: State) -> None:
        self.events: list[Event] = []
        self._state = state
        self._before = state.board.layers()

    def tell(self, event: Happening) -> None:
        now = self._state.board.layers()
        if now != self._before:
            event = replace(event, lifted=_only_in(self._before, now), placed=_only_in(now, self._before))
            self._before = now
        self.events.append(event)

    def tell_why(self, event: Reasoned, step: Step) -> None:
        """With the reason that was given for the step."""
        self.tell(replace(event, why=step.why, about=step.about))


def _only_in(layers: dict[str, Cells], others: dict[str, Cells]) -> tuple[Placed, ...]:
    """The cell and the name of each piece that the first position has, and the other has not."""
    return tuple((cell, piece) for piece, layer in layers.items() for cell in names(layer & ~others.get(piece, 0)))
