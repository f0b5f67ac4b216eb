"""The order of play (U3, U13, U14, U27): the position runs on by itself until it needs a decision."""

from collections.abc import Iterator

from companion.games.utilizers import sides
from companion.games.utilizers.tracked import combat, moves, setup, travel
from companion.games.utilizers.tracked.goals import goal_met, meters
from companion.games.utilizers.tracked.state import Choice, Drop, Log, Luck, Phase, State
from components.utilizers.hexes import NAME
from components.utilizers.model import Kit


def advance(kit: Kit, state: State, log: Log) -> None:
    while not state.result:
        if state.tasks:
            if not (isinstance(drop := state.tasks[0], Drop) and _drop_by_itself(state, drop, log)):
                return
        elif not state.board.ships and _wiped_out(kit, state):
            _finish(state, "wiped-out", log)
        elif _is_over(kit, state):
            end_phase(kit, state, log)
        else:
            return


def _wiped_out(kit: Kit, state: State) -> bool:
    return state.round > 0 and sides.wiped_out(kit, state.opponents, bool(state.board.utilizers), state.board.reserve)


def _drop_by_itself(state: State, drop: Drop, log: Log) -> bool:
    """Place what leaves no choice. Gives whether anything was done."""
    room = moves.drop_cells(state, drop)
    if not (drop.count and room):
        del state.tasks[0]
        if drop.count:
            log.tell("no-room", state.utilizers, count=drop.count)
    elif room.bit_count() <= drop.count:
        moves.put_down(state, drop, room, log)
    else:
        return False
    return True


def attacking_seats(kit: Kit, state: State) -> Iterator[int]:
    for nation in state.board.nations:
        if nation.seat not in state.resting and any(combat.counterattacks(kit.rules, state.chart, state.board, nation)):
            yield nation.seat


def _is_over(kit: Kit, state: State) -> bool:
    """Whether the phase has nothing left to decide."""
    match state.phase:
        case "operations" | "work" | "moves":
            return False
        case "set-up":
            state.nation = (index := setup.placer(kit, state)) or 0
            return index is None
        case "reinforcement":
            return not (state.left and travel.reinforcement_cells(kit.rules, state.chart, state.board))
        case "attacks":
            return not any(combat.utilizer_attacks(kit.rules, state.board))
        case "counterattacks":
            return next(attacking_seats(kit, state), None) is None
    return True


def _enter(state: State, phase: Phase, left: int = 0) -> None:
    state.phase, state.left = phase, left
    state.moment += 1


def end_phase(kit: Kit, state: State, log: Log) -> None:
    rules, board = kit.rules, state.board
    match state.phase:
        case "set-up":
            _enter(state, "landing")
            state.tasks.append(Choice("first-mothership"))
        case "operations":
            _enter(state, "reinforcement", rules.reinforcement[state.opponents - 1])
        case "reinforcement":
            _enter(state, "attacks")
        case "attacks":
            _enter(state, "supply")
            state.tasks += [Luck("supply", cell) for cell in board.acting_as("supply")]
        case "supply":
            _check_victory(kit, state, log)
        case "work":
            _enter(state, "moves", civilization_logistics(kit, state))
        case "moves" if state.nation + 1 < state.opponents:
            begin_work(state, state.nation + 1, log)
        case "moves":
            state.resting = []
            _enter(state, "counterattacks")
        case _ if state.round >= rules.rounds:
            _finish(state, "round-limit", log)
        case _:
            begin_round(kit, state, state.round + 1, log)


def civilization_logistics(kit: Kit, state: State) -> int:
    return kit.rules.civilization_logistics + ("logistics" in state.board.nations[state.nation].technologies)


def begin_round(kit: Kit, state: State, round_: int, log: Log) -> None:
    state.round, state.scrapped = round_, False
    state.board.moved = state.board.fired = 0
    state.board.role = None
    _enter(state, "operations", kit.rules.logistics[state.opponents - 1])
    state.tasks = [Luck("income"), *([Choice("role")] if "universal" in state.board.motherships else [])]
    log.tell("round", None, round=round_)


def begin_work(state: State, index: int, log: Log) -> None:
    state.nation, nation = index, state.board.nations[index]
    _enter(state, "work")
    if nation.researching:
        log.tell("technology", nation.seat, technology=nation.researching)
        nation.technologies, nation.researching = (*nation.technologies, nation.researching), None


def _check_victory(kit: Kit, state: State, log: Log) -> None:
    log.tell(
        "goals", None, round=state.round, shares=[round(meter.share, 2) for meter in meters(kit.rules, state.board)]
    )
    if goal := goal_met(kit.rules, state.board):
        _finish(state, goal, log)
    elif state.round >= kit.rules.rounds:
        # The Civilizations' last turn could change nothing.
        _finish(state, "round-limit", log)
    else:
        state.board.moved = state.board.fired = 0
        begin_work(state, 0, log)


def _finish(state: State, ending: str, log: Log) -> None:
    state.result = sides.result(state.utilizers, state.opponents + 1, ending, state.round)
    log.tell("end", None, ending=ending)


def take_luck(kit: Kit, state: State, luck: Luck, face: int, log: Log) -> None:
    rules, portal = kit.rules, state.chart.numbered[face - 1]
    if luck.of == "supply":
        state.tasks.insert(0, Drop("block", rules.supply[face - 1], luck.cell, beside=True))
        log.tell("supply", state.utilizers, face=face, count=rules.supply[face - 1], cell=NAME[luck.cell])
        return
    log.tell(luck.of, state.utilizers, face=face, cell=NAME[portal], reserve=state.board.reserve)
    if luck.mothership:
        state.tasks[:0] = [Drop(luck.mothership, 1, portal), Drop("ship", rules.start_ships, portal)]
    else:
        state.tasks.insert(0, Drop("block", 1, portal))
