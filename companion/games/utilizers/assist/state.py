"""What an assist table remembers: the phase and the Utilizers' counts, but no cells. And what anyone can do."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from companion.engine.protocol import Action, Result
from companion.games.utilizers.calculators import Attackers, Modifier
from companion.games.utilizers.pile import Pile
from components.utilizers.goals import Goal
from components.utilizers.model import CivilizationId, Mothership, PersonaId, Role, Target, acts_as

Phase = Literal[
    "set-up",
    "landing",
    "income",
    "role",
    "operations",
    "reinforcement",
    "attacks",
    "supply",
    "victory",
    "civilizations",
    # Against the solo deck, these two stand for the whole of the Utilizers' turn.
    "draw",
    "card",
]
Hull = Literal["ship"] | Mothership


class Next(Action, frozen=True, tag="next"):
    pass


class Spend(Action, frozen=True, tag="spend"):
    """A ship moves, for a point of logistics, or enters from the reserve. Either may end by unpacking a block."""

    on: Literal["move", "unpack", "enter", "enter-unpack"]


class Reinforce(Action, frozen=True, tag="reinforce"):
    pass


class Build(Action, frozen=True, tag="build"):
    """The first mothership, or a new one, for which two ships may have been scrapped."""

    mothership: Mothership
    scrap: bool = False


class TakeRole(Action, frozen=True, tag="role"):
    role: Role


class Attack(Action, frozen=True, tag="attack"):
    target: Target
    attackers: Attackers
    attack_mothership: bool = False
    defence: Modifier = 0
    guarded: bool = False


class Counterattack(Action, frozen=True, tag="counterattack"):
    """A mothership is attacked by the two ships that it takes."""

    target: Literal["lone", "grouped"] | Mothership
    bonus: Modifier = 0
    hyperlaser: bool = False


class Jump(Action, frozen=True, tag="jump"):
    """In the Utilizers' operations it costs their logistics, and `hull` and `carried` say what is at risk."""

    red: bool = False
    hull: Hull = "ship"
    carried: int = 0


class Claim(Action, frozen=True, tag="claim"):
    goal: Goal


class SetCounts(Action, frozen=True, tag="set-counts"):
    """What is left out stays as it is."""

    round: int | UnsetType = UNSET
    ships: int | UnsetType = UNSET
    reserve: int | UnsetType = UNSET
    motherships: tuple[Mothership, ...] | UnsetType = UNSET


class Position(Struct):
    utilizers: int
    civilizations: dict[int, CivilizationId]
    map_seed: int | None
    # The ordinary ships on the map.
    ships: int
    reserve: int
    motherships: list[Mothership] = []
    role: Role | None = None
    round: int = 0
    phase: Phase = "set-up"
    # The logistics, reinforcements or supply rolls left in this phase.
    left: int = 0
    scrapped: bool = False
    rolling: Attack | Counterattack | Jump | None = None
    moment: int = 0
    result: Result | None = None
    persona: PersonaId | None = None
    # The ships that have come in from the reserve in this turn.
    entered: int = 0
    # If the solo deck plays the Utilizers. Their ships are then not counted.
    deck: Pile | None = None
    # The phase that goes on once the Universal has its role.
    role_interrupts: Phase = "operations"
    mission: int | None = None
    carried: tuple[str, ...] = ()

    @property
    def opponents(self) -> int:
        return len(self.civilizations)

    @property
    def on_map(self) -> int:
        return self.ships + len(self.motherships)

    def acting_as(self, role: Role) -> list[Mothership]:
        return [kind for kind in self.motherships if acts_as(kind, self.role, role)]

    def enter(self, phase: Phase, left: int = 0) -> None:
        self.phase = phase
        self.left = left
        self.moment += 1

    def leave_role(self) -> None:
        self.enter(self.role_interrupts, self.left)
        self.role_interrupts = "operations"
