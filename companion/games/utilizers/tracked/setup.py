"""The Civilizations' set-up (U9-U12), ready-made or piece by piece."""

from itertools import product
from typing import Literal

from msgspec.structs import astuple

from companion.engine.protocol import RuleError
from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.events import SetsUp
from companion.games.utilizers.tracked.state import Log, State
from companion.games.utilizers.tracked.work_orders import researchable
from components.language import Message
from components.utilizers.campaign import counting, starting_pieces
from components.utilizers.hexes import (
    ALL,
    BIT,
    BY_NAME,
    CENTRE,
    NAME,
    SECTOR_OF,
    SECTORS,
    Cell,
    Cells,
    around,
    cells,
    each,
    has,
)
from components.utilizers.model import Kit

Piece = Literal["headquarters", "colony", "extra", "cruiser", "ship"]


def _colonies(kit: Kit, nation: Nation) -> int:
    """Without the further planet of U10."""
    return kit.starting_colonies(nation.card) - nation.card.extra_planet


def next_piece(kit: Kit, nation: Nation) -> Piece | None:
    wanted: tuple[tuple[Piece, Cells, int], ...] = (
        ("headquarters", nation.headquarters, kit.starting_headquarters(nation.card)),
        ("colony", nation.colonies, _colonies(kit, nation)),
        ("extra", nation.colonies, kit.starting_colonies(nation.card)),
        ("cruiser", nation.cruisers, nation.allowance.cruisers),
        ("ship", nation.ships, nation.allowance.ships),
    )
    return next((piece for piece, placed, count in wanted if placed.bit_count() < count), None)


def placer(kit: Kit, state: State) -> int | None:
    """The index of the nation that places next: the Union first, and then in seat order."""
    nations = state.board.nations
    order = sorted(range(len(nations)), key=lambda index: not nations[index].card.is_union)
    return next((index for index in order if next_piece(kit, nations[index])), None)


def conditions(kit: Kit, state: State, nation: Nation, piece: Piece | None) -> list[tuple[Cells, Message]]:
    """The sets that this piece's cell must be in, each with the rule that says so."""
    terrain, board = state.terrain, state.board
    if piece in ("ship", "cruiser"):
        return [
            (board.empty(terrain), Message("That cell is not empty.")),
            (around(nation.planets), Message("A ship starts next to one of its own planets.")),
        ]
    found = [
        (terrain.planets, Message("There is no planet there.")),
        (~board.settled, Message("That planet is taken.")),
    ]
    if nation.card.is_union:
        found.append((terrain.water, Message("The Union settles only water planets.")))
    if piece == "headquarters":
        return [*found, (CENTRE, Message("A headquarters goes on a planet in the centre."))]
    if piece == "extra":
        return [*found, (terrain.top_level, Message("The further planet must be of level 4."))]
    if nation.card.is_union:
        found.append((~CENTRE, Message("The Union's docks go in the sectors.")))
    if nation.colonies & CENTRE:
        found.append((~CENTRE, Message("At most one colony may be in the centre.")))
    if nation.colonies & terrain.top_level:
        found.append((~terrain.top_level, Message("At most one colony may be on a level-4 planet.")))
    missing = [sector for sector in SECTORS if not sector & nation.colonies]
    if len(missing) >= _colonies(kit, nation) - nation.colonies.bit_count():
        found.append(
            (sum(missing), Message("Every sector needs a colony, and only enough are left for those that have none."))
        )
    return found


def _leaves_room(kit: Kit, state: State, nation: Nation, cell: Cell) -> bool:
    """Whether everyone who still needs a colony in each sector can have one below level 4."""
    ordinary = state.terrain.planets & ~state.terrain.top_level
    if not has(ordinary & ~CENTRE, cell):
        return True
    sector = SECTORS[SECTOR_OF[cell]]
    left = ordinary & sector & ~state.board.settled & ~BIT[cell]
    waiting = [other for other in state.board.nations if other is not nation and not other.colonies & sector]
    return left.bit_count() >= len(waiting)


def open_cells(kit: Kit, state: State, nation: Nation) -> Cells:
    found = ALL
    for allowed, _ in conditions(kit, state, nation, next_piece(kit, nation)):
        found &= allowed
    return cells(cell for cell in each(found) if _leaves_room(kit, state, nation, cell))


def _put(nation: Nation, piece: str | None, cell: Cell) -> None:
    if piece == "headquarters":
        nation.headquarters |= BIT[cell]
    elif piece == "cruiser":
        nation.cruisers |= BIT[cell]
    elif piece == "ship":
        nation.ships |= BIT[cell]
    else:
        nation.colonies |= BIT[cell]


def place(kit: Kit, state: State, nation: Nation, cell: Cell, log: Log) -> None:
    for allowed, rule in conditions(kit, state, nation, next_piece(kit, nation)):
        if not has(allowed, cell):
            raise RuleError(rule)
    if not has(open_cells(kit, state, nation), cell):
        raise RuleError("That would leave another Civilization no planet in this sector.")
    piece = next_piece(kit, nation)
    _put(nation, piece, cell)
    assert piece
    log.tell(SetsUp(nation.seat, "colony" if piece == "extra" else piece, NAME[cell]))


def set_out(kit: Kit, state: State) -> None:
    """The quick start, or a mission's pieces."""
    nations = state.board.nations
    for side, piece, cell in map(astuple, starting_pieces(kit, [nation.card.id for nation in nations], state.carried)):
        name = f"{piece}-{nations[side - 1].seat}" if side else piece
        layout.put(state.terrain, state.board, BY_NAME[cell], name)


def hand_out(kit: Kit, state: State) -> None:
    """The rewards that are not pieces on the map."""
    for gain, nation in product(counting(kit, state.mission, state.carried), state.board.nations):
        nation.credits = min(kit.rules.most_credits, nation.credits + gain.credits)
        if gain.technology and gain.technology in researchable(nation):
            nation.technologies = (*nation.technologies, gain.technology)
