"""Turns that bots play on the cardboard, one ordinary slip in each, and a player who answers the phone truthfully."""

from collections import Counter
from random import Random
from typing import NamedTuple

from companion.engine.protocol import Setup
from companion.games.utilizers.explaining import findings
from companion.games.utilizers.explaining.turn import Told, explain
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.actions import Work
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES, State
from components.utilizers.hexes import BY_NAME, NEXT_TO, cells, has, names

FLEET = ("ship", "cruiser")


class Turn(NamedTuple):
    """Of all the Civilizations. `pieces` is the map after it, as a set of (cell, piece)."""

    before: State
    events: list
    pieces: set
    # What the Utilizers' bot put down in the turn before.
    placed: list


class Slip(NamedTuple):
    kind: str
    piece: str
    # Where the piece was, and where it is.
    start: str | None
    cell: str | None
    pieces: set


def pieces_of(board):
    return {(cell, piece) for piece, layer in board.layers().items() for cell in names(layer)}


def as_map(pieces):
    return {kind: cells(BY_NAME[cell] for cell, piece in pieces if piece == kind) for _, kind in pieces}


def turns(kit, sides, seed):
    """Of a game between easy bots."""
    referee, rng = Tracked(kit), Random(seed)
    state = referee.opening(Setup(("utilizers", *sides)), rng)
    before, events, placed = None, [], []
    while not state.result:
        decision = referee.decisions(state)[0]
        if decision.chance:
            actions = [referee.sample(state, decision, rng)]
        else:
            actions = GAME.bot(kit, referee.view(state, decision.seat), referee.actions(state, decision), "easy", rng)
        for action in actions:
            own = next(each for each in referee.decisions(state) if each.seat == decision.seat)
            events += referee.apply(state, own, action)
            if state.phase in CIVILIZATIONS_PHASES and not before:
                before, placed, events = state.copy(), [each for event in events for each in event.placed], []
            elif state.phase not in CIVILIZATIONS_PHASES and before:
                yield Turn(before, events, pieces_of(state.board), placed)
                before, events = None, []


def _neighbours(cell):
    return names(NEXT_TO[BY_NAME[cell]])


def _lengths(turn, start):
    """Of the flight to each free cell, round the other pieces both as they stood and as they stand."""
    space = set(names(turn.before.terrain.space))
    free = space - {cell for cell, _ in turn.pieces | pieces_of(turn.before.board)}
    lengths, edge = {start: 0}, [start]
    for cell in edge:
        for further in _neighbours(cell):
            if further in free and further not in lengths:
                lengths[further] = lengths[cell] + 1
                edge.append(further)
    return lengths


def _of(turn, kind, seat):
    return [event for event in turn.events if isinstance(event, kind) and event.seat == seat]


def _limits(kit, turn, nation):
    """How many ships may move, and how far."""
    technologies = {*nation.technologies, *(event.technology for event in _of(turn, told.Researches, nation.seat))}
    more = 0 if nation.card.is_union else "logistics" in technologies
    reach = kit.rules.drives_move if "drives" in technologies else kit.rules.move
    return kit.rules.civilization_logistics + more, reach


def _ships(turn, nation):
    """Those that were there before the turn and did nothing but move: each with where it began, and where it is."""
    busy = {cell for event in turn.events if isinstance(event, told.Hits) for cell in event.cells}
    moves = {event.start: event for event in _of(turn, told.Arrival | told.Lost, nation.seat)}
    for start, piece in sorted(pieces_of(turn.before.board)):
        if has(nation.fleet, BY_NAME[start]):
            move = moves.get(start)
            cell = move.cell if move else start
            if not (isinstance(move, told.Lost) or (move and move.wrecked) or cell in busy):
                yield piece, start, cell


def _long_flight(kit, turn, nation, rng):
    allowed, reach = _limits(kit, turn, nation)
    has_a_move = len(_of(turn, told.Arrival | told.Lost, nation.seat)) < allowed
    ships = [(piece, start, cell) for piece, start, cell in _ships(turn, nation) if has_a_move or start != cell]
    for piece, start, cell in rng.sample(ships, min(1, len(ships))):
        length = reach + rng.choice((1, 1, 2))
        # Straight ones, which a player would count wrong, and which no order of the moves makes shorter.
        ends = [end for end, steps in _lengths(turn, start).items() if steps == length == _apart(start, end)]
        if ends:
            end = rng.choice(ends)
            return piece, start, end, turn.pieces - {(cell, piece)} | {(end, piece)}
    return None


def _apart(start, end):
    edge, steps = {start}, 0
    while end not in edge:
        edge, steps = edge | {further for cell in edge for further in _neighbours(cell)}, steps + 1
    return steps


def _extra_move(kit, turn, nation, rng):
    allowed, reach = _limits(kit, turn, nation)
    lacking = allowed + 1 - len(_of(turn, told.Arrival | told.Lost, nation.seat))
    idle = [(piece, start) for piece, start, cell in _ships(turn, nation) if start == cell]
    if len(idle) < lacking:
        return None
    for piece, start in rng.sample(idle, lacking):
        ends = [end for end, steps in _lengths(turn, start).items() if 0 < steps <= reach]
        if not ends:
            return None
        end = rng.choice(ends)
        turn = turn._replace(pieces=turn.pieces - {(start, piece)} | {(end, piece)})
    return piece, start, end, turn.pieces


def _second_order(kit, turn, nation, rng):
    """One that could have been the first."""
    if not _of(turn, told.Works | told.Relocates, nation.seat) or nation.seat != turn.before.seat:
        return None
    referee, taken = Tracked(kit), {cell for cell, _ in turn.pieces}
    legal = referee.actions(turn.before, referee.decisions(turn.before)[0])
    orders = [each for each in legal if isinstance(each, Work) and (each.order == "base" or each.cell not in taken)]
    orders = [each for each in orders if (each.cell, f"{each.order}-{nation.seat}") not in turn.pieces]
    if not orders:
        return None
    kind = rng.choice(sorted({each.order for each in orders}))
    cell, piece = rng.choice([each.cell for each in orders if each.order == kind]), f"{kind}-{nation.seat}"
    return piece, None, cell, turn.pieces | {(cell, piece)}


def _loose(turn):
    """The pieces that were there before the turn, or have only moved, and that are not part of a pile."""
    piled = {cell for cell, count in Counter(cell for cell, _ in turn.pieces).items() if count > 1}
    fixed = {each for each in turn.pieces & pieces_of(turn.before.board) if each[1].split("-")[0] not in FLEET}
    own = {(cell, piece) for nation in turn.before.board.nations for piece, _, cell in _ships(turn, nation)}
    utilizers = {each for each in turn.pieces if each[1] == "ship"}
    return sorted(each for each in fixed | own | utilizers if each[0] not in piled)


def _knocked_off(kit, turn, nation, rng):
    cell, piece = rng.choice(_loose(turn))
    return piece, cell, None, turn.pieces - {(cell, piece)}


def _nudged(kit, turn, nation, rng):
    start, piece = rng.choice(_loose(turn))
    ends = sorted(set(_neighbours(start)) - {cell for cell, _ in turn.pieces})
    if not ends:
        return None
    end = rng.choice(ends)
    return piece, start, end, turn.pieces - {(start, piece)} | {(end, piece)}


def _never_placed(kit, turn, nation, rng):
    there = sorted(turn.pieces.intersection(turn.placed))
    if not there:
        return None
    cell, piece = rng.choice(there)
    return piece, cell, None, turn.pieces - {(cell, piece)}


SLIPS = {
    "a flight too long": _long_flight,
    "one move too many": _extra_move,
    "a second order": _second_order,
    "a piece knocked off": _knocked_off,
    "a piece nudged": _nudged,
    "a bot's piece never placed": _never_placed,
}


def with_slip(kit, turn, kind, rng):
    """None if this turn leaves no room for that kind."""
    made = SLIPS[kind](kit, turn, rng.choice(turn.before.board.nations), rng)
    return made and Slip(kind, *made)


def is_so(step, turn):
    """Whether an assumption is true of the turn that was played."""
    arrivals = [event for event in turn.events if isinstance(event, told.Arrival)]
    match step:
        case findings.Researched():
            return step.technology in [event.technology for event in _of(turn, told.Researches, step.seat)]
        case findings.Order():
            built = {event.cell for event in _of(turn, told.Works, step.seat) if event.piece == step.purchase}
            return any(event.start in built and event.seat == step.seat for event in arrivals)
        case findings.Jump():
            return any(event.cell == step.cell and not isinstance(event, told.Flies) for event in arrivals)
        case findings.Loss():
            return any(isinstance(event, told.Lost) and event.piece == step.piece for event in turn.events)
        case findings.Hit():
            return any(isinstance(event, told.Hits) and event.cell == step.start for event in turn.events)
    return any(event.start == step.start for event in arrivals)


def explanations(kit, turn, pieces):
    """Yields each account that the phone gives, while the player says No to the first thing in it that is not so."""
    people = [nation.seat for nation in turn.before.board.nations]
    denied = []
    while True:
        explanation = explain(kit, turn.before, as_map(pieces), people, Told(denied=denied, all_have_played=True))
        yield explanation
        untrue = [step.assumption for step in explanation.assumptions if not is_so(step, turn)]
        if not untrue:
            return
        assert untrue[0] not in denied
        denied.append(untrue[0])


def names_it(objections, slip):
    """Whether the one thing that is objected to is this slip."""
    if len(objections) != 1:
        return False
    (found,) = objections
    is_own_ship = slip.piece.split("-")[0] in FLEET and slip.piece != "ship"
    match slip.kind:
        case "a flight too long":
            return isinstance(found, findings.LongFlight) and found.cell == slip.cell
        case "one move too many":
            return isinstance(found, findings.TooManyMoves) and slip.cell in found.cells
        case "a second order":
            return isinstance(found, findings.SecondOrder) and any(_is_it(each, slip) for each in (found, found.first))
        case "a piece nudged" if is_own_ship:
            return slip.cell in getattr(found, "cells", [found.cell])
    # A ship that has moved and is then knocked off is missed where its turn began.
    is_there = (found.start == slip.start or is_own_ship) and found.cell == slip.cell
    return isinstance(found, findings.Misplaced | findings.CannotLie) and found.piece == slip.piece and is_there


def _is_it(order, slip):
    """Ships of a kind are alike and may have moved since, so no map shows which of them is the new one."""
    return order.piece == slip.piece and (order.cell == slip.cell or slip.piece.split("-")[0] in FLEET)


def unshown(kit, state, explanation):
    """The rolls, jumps and orders that entering this account would record, and that it does not show."""
    referee, state = Tracked(kit), state.copy()
    shown = {(type(step), step.start or step.cell) for step in explanation.assumptions}
    shown |= {(type(step), step.cell) for step in explanation.assumptions}
    ordered = {step.seat for step in explanation.steps if isinstance(step, findings.Order)}
    researched = {step.seat for step in explanation.assumptions if isinstance(step, findings.Researched)}
    missed = []
    for event in referee.apply(state, referee.decisions(state)[0], explanation.played):
        match event:
            case told.Jumped() | told.Hops():
                is_shown = (findings.Jump, event.cell) in shown
            case told.Lost():
                is_shown = (findings.Loss, event.start) in shown
            case told.Hits():
                is_shown = (findings.Hit, event.cell) in shown
            case told.PaidOrder():
                is_shown = event.seat in (researched if isinstance(event, told.Researches) else ordered)
            case _:
                is_shown = True
        if not is_shown:
            missed.append(event)
    return missed
