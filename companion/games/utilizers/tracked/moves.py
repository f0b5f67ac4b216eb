"""Carrying out a move for either side, one action at a time, and putting pieces down."""

from msgspec.structs import replace

from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.tracked import travel
from companion.games.utilizers.tracked.actions import Go, Load, Select, Why
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.events import Arrival, Flies, Hops, Jumped, Jumps, Lost, Puts
from companion.games.utilizers.tracked.layout import piece_on
from companion.games.utilizers.tracked.state import Drop, Jump, Log, Moving, State
from components.language import Message
from components.utilizers.hexes import (
    BIT,
    NAME,
    NEXT_TO,
    Cell,
    Cells,
    cell_named,
    cells,
    each,
    first,
    has,
    names,
    nearest,
)
from components.utilizers.model import Kit


def reach(kit: Kit, state: State, start: Cell, cargo: Cells = 0) -> travel.Reach:
    return travel.reach(kit.rules, state.terrain, state.board, start, state.mover, cargo)


def _own_ships(state: State) -> Cells:
    return state.mover.fleet if state.mover else state.board.utilizers


def movable(kit: Kit, state: State) -> Cells:
    if not state.left:
        return 0
    unmoved = _own_ships(state) & ~state.board.moved
    return cells(cell for cell in each(unmoved) if _has_way_out(kit, state, cell))


def _has_way_out(kit: Kit, state: State, cell: Cell) -> bool:
    """With no room beside it a ship may still jump, and a Transport may lift the ships that hem it in."""
    if NEXT_TO[cell] & (state.board.empty(state.terrain) | state.board.blocks):
        return True
    return bool(reach(kit, state, cell).anywhere or loads(kit, state, Moving(cell)))


def loads(kit: Kit, state: State, moving: Moving) -> Cells:
    """What can still be taken along, and leave the ship somewhere to go."""
    if state.mover:
        return 0
    beside = each(travel.loadable(kit.rules, state.board, moving.start, moving.cargo))
    return cells(cell for cell in beside if reach(kit, state, moving.start, moving.cargo | BIT[cell]).anywhere)


def select(kit: Kit, state: State, action: Select) -> None:
    """One point of logistics moves one ship, once a turn (U17a)."""
    cell = cell_named(action.cell)
    if not has(_own_ships(state), cell):
        raise RuleError("You have no ship on {cell}.", cell=NAME[cell])
    if has(state.board.moved, cell):
        raise RuleError("The ship on {cell} has had its move this turn.", cell=NAME[cell])
    if not state.left:
        raise RuleError("All your logistics is spent for this turn.")
    if not _has_way_out(kit, state, cell):
        raise RuleError("The ship on {cell} is hemmed in.", cell=NAME[cell])
    state.tasks.insert(0, Moving(cell))


def steer(kit: Kit, state: State, moving: Moving, action: Action, log: Log) -> None:
    if isinstance(action, Load):
        _load(kit, state, moving, cell_named(action.cell))
    elif isinstance(action, Go):
        _go(kit, state, moving, action, log)
    else:
        raise RuleError("Say where the ship on {cell} goes first.", cell=NAME[moving.start])


def _load(kit: Kit, state: State, moving: Moving, cell: Cell) -> None:
    if not has(loads(kit, state, moving), cell):
        raise RuleError(
            "A Utilizer tows up to {tow, plural, one {# block} other {# blocks}} next to it, and a Transport carries "
            "up to {carry, plural, one {# unmoved ship} other {# unmoved ships}} next to it.",
            tow=kit.rules.tow,
            carry=kit.rules.carry,
        )
    moving.cargo |= BIT[cell]


def _go(kit: Kit, state: State, moving: Moving, action: Go, log: Log) -> None:
    cell = cell_named(action.cell)
    ways = reach(kit, state, moving.start, moving.cargo)
    if not has(ways.anywhere, cell):
        raise RuleError(_why_not(kit, state, moving, cell), start=NAME[moving.start], cell=NAME[cell])
    del state.tasks[0]
    state.left -= 1
    if risk := ways.risk(kit.rules, cell):
        state.tasks.insert(0, Jump(moving.start, cell, moving.cargo, risk))
        piece = piece_on(state.board, moving.start)
        log.tell_why(Jumps(state.seat, piece, NAME[moving.start], NAME[cell], names(moving.cargo), risk), action)
    else:
        kind = Flies if has(ways.flown, cell) else Hops
        log.tell_why(_arrive(kit, state, kind, moving.start, cell, moving.cargo), action)


def _why_not(kit: Kit, state: State, moving: Moving, cell: Cell) -> Message:
    board = state.board
    if not has(state.region, cell):
        return Message("{cell} is not on this mission's map.")
    if not has(board.empty(state.terrain) | board.blocks | moving.cargo, cell):
        return Message("A cell holds one thing, and {cell} is taken.")
    planets = travel.jump_planets(state.terrain, board, state.mover)
    if NEXT_TO[cell] & planets.departures & ~planets.arrivals:
        return Message("{cell} is out of flying range, and an enemy ship next to that planet prevents a jump there.")
    if moving.cargo and has(reach(kit, state, moving.start).anywhere, cell):
        return Message(
            "With that load the ship cannot stop on {cell}: blocks never go through a jump, and cargo needs room "
            "beside it."
        )
    return Message(
        "No flight or jump takes the ship from {start} to {cell}. Nothing moves through planets, portals, ships or "
        "blocks."
    )


def finish_jump(kit: Kit, state: State, jump: Jump, face: int, log: Log) -> None:
    """One roll decides for a Transport and all that it carries (U26a)."""
    if face > jump.risk:
        log.tell(replace(_arrive(kit, state, Jumped, jump.start, jump.to, jump.cargo), face=face))
    else:
        piece = piece_on(state.board, jump.start)
        state.board.clear(BIT[jump.start] | jump.cargo)
        log.tell(Lost(state.seat, piece, NAME[jump.start], NAME[jump.to], names(jump.cargo), face))


def _arrive(kit: Kit, state: State, kind: type[Arrival], start: Cell, to: Cell, cargo: Cells) -> Arrival:
    board = state.board
    move = (state.seat, piece_on(board, start), NAME[start], NAME[to])
    if state.mover:
        return kind(*move, wrecked=travel.move_ally(board, state.nation, start, to))
    towed = cargo & board.blocks
    carried = cargo & board.ships
    built = travel.move_utilizer(kit.rules, board, start, to, cargo)
    if towed:
        state.tasks.insert(0, Drop("block", towed.bit_count(), to, beside=True))
    if carried:
        state.tasks.insert(0, Drop("ship", carried.bit_count(), to, beside=True))
    return kind(*move, names(carried), names(towed), built=built, reserve=board.reserve)


def drop_cells(state: State, drop: Drop) -> Cells:
    """U15."""
    empty = state.board.empty(state.terrain)
    return empty & NEXT_TO[drop.source] if drop.beside else nearest(BIT[drop.source], empty)


def put_down(state: State, drop: Drop, chosen: Cells, log: Log, why: Why | None = None) -> None:
    board = state.board
    if chosen & ~drop_cells(state, drop):
        raise RuleError(
            "It goes on one of the empty cells nearest {source}: {cells, list, or}.",
            source=NAME[drop.source],
            cells=names(drop_cells(state, drop)),
        )
    place(board, drop, chosen)
    drop.count -= chosen.bit_count()
    log.tell(Puts(state.utilizers, drop.piece, names(chosen), why=why))


def place(board: Board, drop: Drop, chosen: Cells) -> None:
    match drop.piece:
        case "block":
            board.blocks |= chosen
        case "ship":
            board.ships |= chosen
            board.moved |= chosen
        case kind:
            board.motherships[kind] = first(chosen)
