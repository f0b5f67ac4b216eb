"""Making the app agree with the table, up to entering a whole game that was begun without it."""

from msgspec import UNSET, UnsetType

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.events import ReserveIs
from companion.games.utilizers.refusals import check_fleet, check_round
from companion.games.utilizers.tracked import layout, rounds, treasury
from companion.games.utilizers.tracked.board import Board, Nation
from companion.games.utilizers.tracked.events import CivilizationIs, MapCorrected, TurnSet
from companion.games.utilizers.tracked.state import Drop, Log, Luck, State
from components.utilizers.hexes import BIT, Cell, cell_named, has
from components.utilizers.model import Kit, Technology


class PutPiece(Action, frozen=True, tag="put-piece"):
    """`piece` is named as in the view. It replaces what is there, except that a base joins its planet."""

    cell: str
    piece: str


class RemovePiece(Action, frozen=True, tag="remove-piece"):
    cell: str


class MovePiece(Action, frozen=True, tag="move-piece"):
    start: str
    cell: str


class SetPosition(Action, frozen=True, tag="set-position"):
    """All that is on the map, as in the view. A kind of piece that is left out has none there."""

    pieces: dict[str, tuple[str, ...]]


class SetReserve(Action, frozen=True, tag="set-reserve"):
    ships: int


class SetNation(Action, frozen=True, tag="set-civilization"):
    """What is left out stays as it is."""

    seat: int
    technologies: tuple[Technology, ...] | UnsetType = UNSET
    lost_colonies: int | UnsetType = UNSET
    credits: int | UnsetType = UNSET


class SetTurn(Action, frozen=True, tag="set-turn"):
    """This seat's turn begins, in this round."""

    round: int
    seat: int


CORRECTIONS = (PutPiece, RemovePiece, MovePiece, SetPosition, SetReserve, SetNation, SetTurn)


def amend(kit: Kit, state: State, correction: Action) -> list[Event]:
    """What was pending may no longer fit. resuming.py sees to that."""
    if state.result:
        raise RuleError("The game is over. Undo its last step first.")
    log = Log(state)
    match correction:
        case SetTurn():
            _set_turn(kit, state, correction, log)
        case SetNation():
            nation = layout.nation_in(state.board, correction.seat)
            _set_nation(kit, nation, correction)
            log.events.append(nation_as_it_is(kit, nation))
        case SetReserve(ships):
            check_fleet(kit, 0, ships)
            state.board.reserve = ships
            log.tell(ReserveIs(ships))
        case _:
            _change_pieces(kit, state, correction, log)
    return log.events


def nation_as_it_is(kit: Kit, nation: Nation) -> CivilizationIs:
    return CivilizationIs(
        nation.seat,
        technologies=tuple(sorted(nation.technologies)),
        lost_colonies=nation.lost_colonies,
        credits=nation.credits,
        income=treasury.income(kit, nation),
    )


def _change_pieces(kit: Kit, state: State, correction: Action, log: Log) -> None:
    board = state.board
    before = board.copy()
    match correction:
        case PutPiece(cell, piece):
            layout.put(state.terrain, board, cell_named(cell), piece)
        case RemovePiece(cell):
            layout.lift(board, cell_named(cell))
        case MovePiece(start, cell):
            _move(state, cell_named(start), cell_named(cell))
        case SetPosition(pieces):
            layout.set_all(state.terrain, board, pieces)
            check_fleet(kit, board.ships.bit_count(), 0)
            # Ships that the box cannot have supplied came from the reserve.
            board.reserve = min(board.reserve, kit.rules.fleet - board.ships.bit_count())
    log.tell(MapCorrected(board.reserve))
    if board.reserve != before.reserve:
        log.tell(ReserveIs(board.reserve))
    if state.phase != "set-up":
        _count_markers_in_hand(kit, before, board, isinstance(correction, SetPosition), log)


def _move(state: State, start: Cell, cell: Cell) -> None:
    board = state.board
    has_moved = has(board.moved, start)
    has_fired = has(board.fired, start)
    for piece in layout.lift(board, start):
        layout.put(state.terrain, board, cell, piece)
    if has_moved:
        board.moved |= BIT[cell]
    if has_fired:
        board.fired |= BIT[cell]
    for task in state.tasks:
        if isinstance(task, Luck) and task.of == "supply" and task.cell == start:
            task.cell = cell


def _count_markers_in_hand(kit: Kit, before: Board, board: Board, is_whole_map: bool, log: Log) -> None:
    """A colony marker that is not on the map is in its owner's hand, and costs income."""
    for old, nation in zip(before.nations, board.nations, strict=True):
        held = nation.colonies.bit_count()
        gained = held - old.colonies.bit_count()
        if is_whole_map and gained and not kit.rules.goals:
            nation.lost_colonies = max(0, kit.starting_colonies(nation.card) - held)
        else:
            nation.lost_colonies = max(0, nation.lost_colonies - gained)
        if nation_as_it_is(kit, nation) != nation_as_it_is(kit, old):
            log.events.append(nation_as_it_is(kit, nation))


def _set_nation(kit: Kit, nation: Nation, correction: SetNation) -> None:
    if correction.technologies is not UNSET:
        nation.technologies = tuple(dict.fromkeys(correction.technologies))
    if correction.lost_colonies is not UNSET:
        nation.lost_colonies = max(0, min(correction.lost_colonies, kit.rules.colonies + 1))
    if correction.credits is not UNSET:
        if not 0 <= correction.credits <= kit.rules.most_credits:
            raise RuleError(
                "A Civilization has 0 to {most, plural, one {# credit} other {# credits}}.", most=kit.rules.most_credits
            )
        nation.credits = correction.credits


def _set_turn(kit: Kit, state: State, correction: SetTurn, log: Log) -> None:
    check_round(kit, correction.round)
    nation = None if correction.seat == state.utilizers else layout.nation_in(state.board, correction.seat)
    if any(isinstance(task, Drop) and task.piece != "block" for task in state.tasks):
        raise RuleError("Put the ships down first.")
    log.tell(TurnSet(correction.seat, correction.round))
    state.tasks.clear()
    rounds.open_round(state, correction.round, log)
    if nation:
        rounds.begin_work(kit, state, state.board.nations.index(nation), log)
    else:
        rounds.begin_utilizers_turn(kit, state, log)
