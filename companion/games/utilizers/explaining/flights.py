"""Playing a plan's moves through, in an order in which the ships keep out of each other's way."""

from collections.abc import Collection, Sequence
from functools import cache
from math import inf

from companion.games.utilizers.explaining import costs
from companion.games.utilizers.explaining.findings import Finding, Flight, Jump, LongFlight, Loss, Misplaced
from companion.games.utilizers.explaining.line import FAILURE, SUCCESS, Line
from companion.games.utilizers.explaining.plans import Move, loss_name
from companion.games.utilizers.explaining.ways import flight_length, jump_name, ways
from companion.games.utilizers.tracked import moves, travel
from companion.games.utilizers.tracked.actions import Go, Select
from companion.games.utilizers.tracked.corrections import MovePiece, RemovePiece
from components.utilizers.hexes import BIT, NAME, distance, first, has

# The orders of more moves than this are not compared, since no turn has so many.
MOST_ORDERED = 7


def ordered(line: Line, planned: Sequence[Move], denied: Collection[str]) -> tuple[float, tuple[Move, ...]]:
    """What the best order costs beyond the plan, and its moves with their true costs. Infinite if there is none."""
    state = line.state
    rules = line.referee.kit.rules

    @cache
    def best(left: frozenset[Move]) -> tuple[float, tuple[Move, ...]]:
        if not left:
            return 0, ()
        board = state.board.copy()
        nation = board.nations[state.nation]
        done = [move for move in planned if move not in left]
        board.clear(sum(BIT[move.ship.cell] for move in done))
        nation.ships |= sum(BIT[move.cell] for move in done if move.cell is not None)
        board.blocks &= ~nation.ships
        found: tuple[float, tuple[Move, ...]] = (inf, ())
        for move in (move for move in planned if move in left):
            open_ways = ways(rules, state.terrain, board, nation, move.ship.cell)
            if move.cell is None:
                cost = move.cost if open_ways.risky else inf
            elif has(nation.fleet, move.cell):
                cost = inf
            else:
                cost = max(move.cost, open_ways.cost(move.cell, denied))
            if cost - move.cost < found[0]:
                more, later = best(left - {move})
                found = min(
                    found, (cost - move.cost + more, (move._replace(cost=cost), *later)), key=lambda one: one[0]
                )
                if not found[0] or len(left) > MOST_ORDERED:
                    break
        return found

    return best(frozenset(planned))


def played(line: Line, move: Move) -> tuple[Line, Finding]:
    """A move that the rules do not allow is made as a correction."""
    state = line.state
    kit = line.referee.kit
    piece, start = move.ship.piece, NAME[move.ship.cell]
    reach = moves.reach(kit, state, move.ship.cell)
    if move.cell is None:
        loss = Loss(piece, start, None, assumption=loss_name(piece))
        if not state.left:
            return line.after(state.seat, RemovePiece(start)), loss
        jumped = line.after(state.seat, Select(start), Go(NAME[first(reach.anywhere & ~reach.sure)]))
        return jumped.rolled(state.seat, FAILURE), loss
    cell = NAME[move.cell]
    length = flight_length(state.terrain, state.board, move.ship.cell, move.cell)
    allowed = travel.flying_range(kit.rules, state.mover)
    found: Finding
    if has(state.board.moved, move.ship.cell):
        found = Misplaced(piece, start, cell)
    elif move.cost >= costs.SLIP:
        detour = distance(move.ship.cell, move.cell) <= allowed
        found = LongFlight(piece, start, cell, length=length, allowed=allowed, detour=detour)
    elif has(reach.flown, move.cell):
        found = Flight(piece, start, cell, wrecks=has(state.board.blocks, move.cell))
    else:
        risk = reach.risk(kit.rules, move.cell)
        found = Jump(piece, start, cell, risk=risk, length=length, allowed=allowed, assumption=jump_name(move.cell))
    if move.cost < costs.SLIP and state.left:
        return line.after(state.seat, Select(start), Go(cell)).rolled(state.seat, SUCCESS), found
    # If another piece has still to leave that cell, the ship is put down when all have moved.
    is_free = has(state.board.empty(state.terrain) | state.board.blocks, move.cell)
    return line.after(state.seat, MovePiece(start, cell) if is_free else RemovePiece(start)), found
