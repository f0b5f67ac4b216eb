"""The order of play (U3, U13, U14, U27): the position runs on by itself until it needs a decision."""

from collections.abc import Iterator

from companion.games.utilizers import sides
from companion.games.utilizers.events import Ends
from companion.games.utilizers.tracked import combat, moves, setup, travel, treasury, work_orders
from companion.games.utilizers.tracked.deck import turn as deck_turn
from companion.games.utilizers.tracked.events import (
    Collects,
    GoalsChecked,
    Income,
    Landing,
    NoRoom,
    RoundStarts,
    SupplyRoll,
)
from companion.games.utilizers.tracked.goals import met_by, meters
from companion.games.utilizers.tracked.state import Choice, DrawCard, Drop, Log, Luck, Phase, PlayStep, State, Task
from components.utilizers import turn
from components.utilizers.automa import FIRST_MOTHERSHIP
from components.utilizers.goals import ending_at_the_limit
from components.utilizers.hexes import NAME, cells, each
from components.utilizers.model import Kit


def advance(kit: Kit, state: State, log: Log) -> None:
    while not state.result:
        if state.tasks:
            if not _runs_by_itself(kit, state, state.tasks[0], log):
                return
        elif _wiped_out(kit, state):
            _finish(state, "wiped-out", log)
        elif _is_over(kit, state):
            end_phase(kit, state, log)
        else:
            return


def _wiped_out(kit: Kit, state: State) -> bool:
    """The solo deck never is, since its ships come from the box."""
    if not state.round or state.deck:
        return False
    return sides.wiped_out(kit, state.opponents, bool(state.board.utilizers), state.board.reserve)


def _runs_by_itself(kit: Kit, state: State, task: Task, log: Log) -> bool:
    """Do what leaves no choice. Gives whether anything was done."""
    if isinstance(task, PlayStep):
        deck_turn.play_step(kit, state, task, log)
        return True
    return isinstance(task, Drop) and _drop_by_itself(state, task, log)


def _drop_by_itself(state: State, drop: Drop, log: Log) -> bool:
    room = moves.drop_cells(state, drop)
    if not (drop.count and room):
        del state.tasks[0]
        if drop.count:
            log.tell(NoRoom(state.utilizers, drop.count))
    elif state.deck:
        moves.put_down(state, drop, cells(each(room)[: drop.count]), log)
    elif room.bit_count() <= drop.count:
        moves.put_down(state, drop, room, log)
    else:
        return False
    return True


def attacking_seats(kit: Kit, state: State) -> Iterator[int]:
    for nation in state.board.nations:
        if nation.seat not in state.resting and any(
            combat.counterattacks(kit.rules, state.terrain, state.board, nation)
        ):
            yield nation.seat


def _is_over(kit: Kit, state: State) -> bool:
    """Whether the phase has nothing left to decide."""
    match state.phase:
        case "operations" | "work" | "moves":
            return False
        case "set-up":
            index = setup.placer(kit, state)
            state.nation = index or 0
            return index is None
        case "reinforcement":
            return not (state.left and travel.reinforcement_cells(kit.rules, state.terrain, state.board))
        case "attacks":
            return not any(combat.utilizer_attacks(kit.rules, state.board))
        case "counterattacks":
            return next(attacking_seats(kit, state), None) is None
    return True


def _enter(state: State, phase: Phase, left: int = 0) -> None:
    state.phase = phase
    state.left = left
    state.moment += 1


def end_phase(kit: Kit, state: State, log: Log) -> None:
    match state.phase:
        case "set-up":
            _enter(state, "landing")
            state.tasks.append(
                Luck("landing", mothership=FIRST_MOTHERSHIP) if state.deck else Choice("first-mothership")
            )
        case "card":
            _check_victory(kit, state, log)
        case "operations" | "reinforcement" | "attacks" | "supply" as step:
            _begin_step(kit, state, turn.step_after(step), log)
        case "work":
            _enter(state, "moves", work_orders.moves_allowed(kit, state.board.nations[state.nation]))
        case "moves":
            _end_moves(kit, state, log)
        case "counterattacks":
            _end_civilizations_turn(kit, state, log)
        case "landing":
            next_round(kit, state, log)


def _end_civilizations_turn(kit: Kit, state: State, log: Log) -> None:
    """In a race against time, the Utilizers' last turn could change nothing."""
    goals = kit.rules.goals
    if goals and (goal := met_by(False, meters(kit.rules, state.board))):
        _finish(state, goal, log)
    elif goals and goals.are_a_race and turn.is_last_round(kit.rules, state.round):
        _finish(state, "too-late", log)
    else:
        begin_utilizers_turn(kit, state, log)


def _end_moves(kit: Kit, state: State, log: Log) -> None:
    if state.nation + 1 < state.opponents:
        begin_work(kit, state, state.nation + 1, log)
    else:
        state.resting = []
        _enter(state, "counterattacks")


def _begin_step(kit: Kit, state: State, step: turn.TurnStep, log: Log) -> None:
    """Income and the victory check have no phase of their own: the roll is the first task of the next step."""
    if step == "income":
        state.tasks = [Luck("income")] if "blocks" in kit.rules.box else []
        if "universal" in state.board.motherships:
            state.tasks.append(Choice("role"))
        _begin_step(kit, state, turn.step_after(step), log)
    elif step == "victory":
        _check_victory(kit, state, log)
    else:
        _enter(state, step, turn.allowance(kit.rules, step, state.opponents))
        if step == "supply":
            state.tasks += [Luck("supply", cell) for cell in state.board.acting_as("supply")]


def open_round(state: State, round_: int, log: Log) -> None:
    state.round = round_
    state.board.ready_all()
    log.tell(RoundStarts(round_, *_strength(state)))


def next_round(kit: Kit, state: State, log: Log) -> None:
    open_round(state, state.round + 1, log)
    begin_work(kit, state, 0, log)


def begin_utilizers_turn(kit: Kit, state: State, log: Log) -> None:
    state.scrapped = False
    state.board.role = None
    state.board.ready_all()
    if state.deck:
        _enter(state, "card")
        state.tasks = [DrawCard()]
    else:
        _begin_step(kit, state, turn.TURN[0], log)


def _strength(state: State) -> tuple[int, int]:
    """The ships, with those in reserve, and the motherships."""
    board = state.board
    return board.ships.bit_count() + board.reserve, len(board.motherships)


def begin_work(kit: Kit, state: State, index: int, log: Log) -> None:
    nation = state.board.nations[index]
    state.nation = index
    _enter(state, "work")
    if "cards" not in kit.rules.box:
        end_phase(kit, state, log)
        return
    treasury.collect(kit, nation)
    log.tell(Collects(nation.seat, treasury.income(kit, nation), nation.credits, state.round))


def _check_victory(kit: Kit, state: State, log: Log) -> None:
    progress = meters(kit.rules, state.board, against_deck=bool(state.deck))
    log.tell(GoalsChecked(state.round, tuple(round(meter.share, 2) for meter in progress)))
    if goal := met_by(True, progress):
        _finish(state, goal, log)
    elif turn.is_last_round(kit.rules, state.round):
        _finish(state, ending_at_the_limit(kit.rules), log)
    elif not state.deck and kit.rules.short_of_a_rout(state.round, state.board.utilizers.bit_count()):
        _finish(state, "routed", log)
    else:
        next_round(kit, state, log)


def _finish(state: State, ending: str, log: Log) -> None:
    state.result = sides.result(state.utilizers, state.opponents + 1, ending, state.round)
    log.tell(Ends(ending, *_strength(state)))


def take_luck(kit: Kit, state: State, luck: Luck, face: int, log: Log) -> None:
    rules, portal = kit.rules, state.terrain.numbered[face - 1]
    if luck.of == "supply":
        state.tasks.insert(0, Drop("block", rules.supply[face - 1], luck.cell, beside=True))
        log.tell(SupplyRoll(state.utilizers, face, rules.supply[face - 1], NAME[luck.cell]))
        return
    kind = Landing if luck.of == "landing" else Income
    log.tell(kind(state.utilizers, face, NAME[portal], state.board.reserve))
    if luck.mothership:
        state.tasks[:0] = [Drop(luck.mothership, 1, portal), Drop("ship", rules.start_ships, portal)]
    else:
        state.tasks.insert(0, Drop("block", 1, portal))
