"""The Civilizations' set-up (U9-U12), ready-made or piece by piece."""

from typing import Literal

from companion.engine.protocol import RuleError
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.state import Log, State
from components.utilizers.hexes import CENTRE, NAME, SECTORS, Cell, Cells, around, cells, each
from components.utilizers.model import Kit
from components.utilizers.quickstart import quick_pieces

Piece = Literal["headquarters", "colony", "extra", "cruiser", "ship"]


def _colonies(kit: Kit, nation: Nation) -> int:
    return kit.rules.union_docks if nation.card.is_union else kit.rules.colonies


def next_piece(kit: Kit, nation: Nation) -> Piece | None:
    card, rules = nation.card, kit.rules
    wanted: tuple[tuple[Piece, Cells, int], ...] = (
        ("headquarters", nation.headquarters, rules.union_headquarters if card.is_union else 1),
        ("colony", nation.colonies, _colonies(kit, nation)),
        ("extra", nation.colonies, _colonies(kit, nation) + card.extra_planet),
        ("cruiser", nation.cruisers, nation.allowance.cruisers),
        ("ship", nation.ships, nation.allowance.ships),
    )
    return next((piece for piece, placed, count in wanted if placed.bit_count() < count), None)


def placer(kit: Kit, state: State) -> int | None:
    """The index of the nation that places next: the Union first, and then in seat order."""
    nations = state.board.nations
    order = sorted(range(len(nations)), key=lambda index: not nations[index].card.is_union)
    return next((index for index in order if next_piece(kit, nations[index])), None)


def _conditions(kit: Kit, state: State, nation: Nation) -> list[tuple[Cells, str]]:
    """The sets that the next piece's cell must be in, each with the rule that says so."""
    chart, board, piece = state.chart, state.board, next_piece(kit, nation)
    if piece in ("ship", "cruiser"):
        return [
            (board.empty(chart), "That cell is not empty."),
            (around(nation.planets), "A ship starts next to one of its own planets."),
        ]
    found = [(chart.planets, "There is no planet there."), (~board.settled, "That planet is taken.")]
    if nation.card.is_union:
        found.append((chart.water, "The Union settles only water planets."))
    if piece == "headquarters":
        return [*found, (CENTRE, "A headquarters goes on a planet in the centre.")]
    if piece == "extra":
        return [*found, (chart.top_level, "The further planet must be of level 4.")]
    if nation.card.is_union:
        found.append((~CENTRE, "The Union's docks go in the sectors."))
    if nation.colonies & CENTRE:
        found.append((~CENTRE, "At most one colony may be in the centre."))
    if nation.colonies & chart.top_level:
        found.append((~chart.top_level, "At most one colony may be on a level-4 planet."))
    missing = [sector for sector in SECTORS if not sector & nation.colonies]
    if len(missing) >= _colonies(kit, nation) - nation.colonies.bit_count():
        found.append((sum(missing), "Every sector needs a colony, and only enough are left for those that have none."))
    return found


def _leaves_room(kit: Kit, state: State, nation: Nation, cell: Cell) -> bool:
    """Whether everyone who still needs a colony in each sector can have one below level 4."""
    chart, free = state.chart, state.chart.planets & ~state.board.settled & ~(1 << cell)
    for sector in SECTORS:
        if sector >> cell & 1 and not chart.top_level >> cell & 1:
            waiting = sum(not other.colonies & sector for other in state.board.nations if other is not nation)
            return (free & sector & ~chart.top_level).bit_count() >= waiting
    return True


def open_cells(kit: Kit, state: State, nation: Nation) -> Cells:
    found = -1
    for allowed, _ in _conditions(kit, state, nation):
        found &= allowed
    return cells(
        cell for cell in each(found) if not state.chart.planets >> cell & 1 or _leaves_room(kit, state, nation, cell)
    )


def _put(nation: Nation, piece: str | None, cell: Cell) -> None:
    if piece == "headquarters":
        nation.headquarters |= 1 << cell
    elif piece == "cruiser":
        nation.cruisers |= 1 << cell
    elif piece == "ship":
        nation.ships |= 1 << cell
    else:
        nation.colonies |= 1 << cell


def place(kit: Kit, state: State, nation: Nation, cell: Cell, log: Log) -> None:
    for allowed, rule in _conditions(kit, state, nation):
        if not allowed >> cell & 1:
            raise RuleError(rule)
    if not open_cells(kit, state, nation) >> cell & 1:
        raise RuleError("That would leave another Civilization no planet in this sector.")
    piece = next_piece(kit, nation)
    _put(nation, piece, cell)
    log.tell("set-up", nation.seat, piece="colony" if piece == "extra" else piece, cell=NAME[cell])


def quick_start(kit: Kit, state: State) -> None:
    nations = state.board.nations
    for nation, pieces in zip(nations, quick_pieces(kit, [nation.card.id for nation in nations]), strict=True):
        for piece, cell in pieces:
            _put(nation, piece, cell)
