"""A tracked position by its printed names. This game has no secrets, so every seat sees the same."""

from functools import cached_property

from msgspec import Struct

from companion.engine.protocol import Result
from companion.games.utilizers.pile import Pile
from companion.games.utilizers.tracked.state import Phase, State
from components.utilizers.hexes import names
from components.utilizers.model import CivilizationId, PersonaId, Role, Technology


class NationView(Struct, frozen=True):
    seat: int
    side: CivilizationId
    technologies: tuple[Technology, ...]
    lost_colonies: int
    credits: int


class View(Struct, dict=True):
    seat: int | None
    map_seed: int | None
    round: int
    phase: Phase
    left: int
    utilizers: int
    reserve: int
    role: Role | None
    civilizations: list[NationView]
    # The cells of each kind of piece, and of the ships that have moved or attacked in this turn.
    pieces: dict[str, tuple[str, ...]]
    moved: tuple[str, ...]
    fired: tuple[str, ...]
    result: Result | None
    persona: PersonaId | None = None
    deck: Pile | None = None
    mission: int | None = None
    carried: tuple[str, ...] = ()

    @property
    def opponents(self) -> int:
        return len(self.civilizations)

    @cached_property
    def position(self) -> State:
        """The same in the engine's own form, for pages and bots to read. It is not part of the JSON."""
        raise AttributeError("Only a view that the referee made has a position.")


def view(state: State, seat: int | None) -> View:
    board = state.board
    seen = View(
        seat=seat,
        map_seed=state.map_seed,
        round=state.round,
        phase=state.phase,
        left=state.left,
        utilizers=state.utilizers,
        reserve=board.reserve,
        role=board.role,
        civilizations=[
            NationView(
                each.seat,
                each.card.id,
                each.technologies,
                each.lost_colonies,
                each.credits,
            )
            for each in board.nations
        ],
        pieces={piece: names(layer) for piece, layer in board.layers().items()},
        moved=names(board.moved),
        fired=names(board.fired),
        result=state.result,
        persona=state.persona,
        deck=state.deck,
        mission=state.mission,
        carried=state.carried,
    )
    seen.position = state
    return seen
