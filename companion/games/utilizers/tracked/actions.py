"""What a seat can do at a tracked table. Cells go by their printed names."""

from typing import Literal

from companion.engine.protocol import Action
from components.utilizers.hexes import BY_NAME
from components.utilizers.model import Mothership, Role, Technology

# A bot's reason for a step.
Why = Literal[
    "wins",
    "harvests",
    "chain",
    "tends",
    "mothership",
    "fleet",
    "spreads",
    "posts",
    "escorts",
    "shelters",
    "hides",
    "gathers",
    "raids",
    "strikes",
    "nears",
    "hunts",
    "pairs",
    "wrecks",
    "guards",
    "blocks",
    "rebuilds",
    "resettles",
    "fortifies",
    "evacuates",
    "invests",
    "saves",
    "convoys",
    "whim",
]
Order = Literal["ship", "cruiser", "colony", "base"]


class Step(Action, frozen=True, kw_only=True):
    why: Why | None = None
    # The cell that the reason is about, such as the colony that a raid gathers for.
    about: str | None = None

    def __post_init__(self) -> None:
        if self.about is not None and self.about not in BY_NAME:
            raise ValueError("`about` must be the name of a cell")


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
    """A ship from the reserve ends its entry on `cell`."""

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


STEPS = (
    Place,
    Pick,
    TakeRole,
    Select,
    Load,
    Go,
    Enter,
    Scrap,
    Build,
    Attack,
    Work,
    Research,
    Relocate,
    Give,
    Done,
)
