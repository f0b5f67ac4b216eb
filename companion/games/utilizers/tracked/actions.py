"""What a seat can do at a tracked table. Cells go by their printed names."""

from collections.abc import Callable
from typing import Literal

from companion.engine.protocol import Action
from components.utilizers.hexes import NAME, Cells, lister
from components.utilizers.model import Mothership, Role, Technology

# A bot's reason for a step: the part of its score that the step raised most.
Why = Literal[
    "wins",
    "harvests",
    "chain",
    "tends",
    "mothership",
    "fleet",
    "spreads",
    "posts",
    "clears",
    "shelters",
    "stalks",
    "strikes",
    "prepares",
    "nears",
    "hunts",
    "pairs",
    "wrecks",
    "guards",
    "blocks",
    "whim",
]
Order = Literal["ship", "cruiser", "colony", "base"]


class Step(Action, frozen=True, kw_only=True):
    why: Why | None = None


class Place(Step, frozen=True, tag="place"):
    """Where the piece in hand goes: in set-up, a block, cargo, or a reinforcement."""

    cell: str


class Pick(Step, frozen=True, tag="pick"):
    """The first mothership, or the kind of a new one."""

    mothership: Mothership


class TakeRole(Step, frozen=True, tag="role"):
    role: Role


class Select(Step, frozen=True, tag="select"):
    """The ship to move. Any Loads follow, and then a Go."""

    cell: str


class Load(Step, frozen=True, tag="load"):
    """A block to tow, or a ship to carry."""

    cell: str


class Go(Step, frozen=True, tag="go"):
    """By the safest way: flying if that reaches, or else a jump."""

    cell: str


class Enter(Step, frozen=True, tag="enter"):
    cell: str


class Scrap(Step, frozen=True, tag="scrap"):
    """The block appears on `cell`."""

    cell: str
    other: str


class Build(Step, frozen=True, tag="build"):
    """Followed by a Pick and a Place."""

    blocks: tuple[str, ...]


class Attack(Step, frozen=True, tag="attack"):
    target: str
    ships: tuple[str, ...]


class Work(Step, frozen=True, tag="work"):
    order: Order
    cell: str


class Research(Step, frozen=True, tag="research"):
    technology: Technology


class Relocate(Step, frozen=True, tag="relocate"):
    start: str
    cell: str


class Give(Step, frozen=True, tag="give"):
    cell: str
    seat: int


class Done(Step, frozen=True, tag="done"):
    """End this phase."""


STEPS = (Place, Pick, TakeRole, Select, Load, Go, Enter, Scrap, Build, Attack, Work, Research, Relocate, Give, Done)

# These make up most of the lists of legal actions. Each gives the steps for a set of cells.
Steps = Callable[[Cells], list[Action]]
placings: Steps = lister(lambda cell: Place(NAME[cell]))
selections: Steps = lister(lambda cell: Select(NAME[cell]))
goings: Steps = lister(lambda cell: Go(NAME[cell]))
entries: Steps = lister(lambda cell: Enter(NAME[cell]))
