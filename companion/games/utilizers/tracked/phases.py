"""What can be done in each phase, when nothing is half finished."""

from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.tracked import moves, rounds, setup, shots, travel, works, yards
from companion.games.utilizers.tracked.actions import (
    Attack,
    Build,
    Done,
    Enter,
    Give,
    Place,
    Relocate,
    Research,
    Scrap,
    Select,
    Work,
    entries,
    placings,
    selections,
)
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.state import Launch, Log, State
from components.utilizers.hexes import NAME, cell_named, names
from components.utilizers.model import Kit

WHAT_FITS = {
    "set-up": "Place the next piece.",
    "operations": "In operations the Utilizers move, enter, scrap and build. Reinforcement and attacks come after.",
    "reinforcement": "Movement is over. Place a reinforcement, or end the phase.",
    "attacks": "Movement is over. Attack, or end the phase.",
    "work": "Give a work order, or skip it, before you move.",
    "moves": "Move your ships, or end your turn. Attacks come after every Civilization has moved.",
    "counterattacks": "Movement is over. Attack, or end the phase.",
}


def actions(kit: Kit, state: State, seat: int) -> list[Action]:
    rules, chart, board, nation = kit.rules, state.chart, state.board, state.board.nations[state.nation]
    match state.phase:
        case "operations":
            found = selections(moves.movable(kit, state))
            if state.left and board.reserve:
                found += entries(travel.entry_cells(chart, board))
            found += [Build(names(chain)) for chain in yards.chains(rules, board)]
            if not state.scrapped:
                found += [Scrap(NAME[cell], NAME[other]) for cell, other in yards.scraps(rules, board)]
        case "moves":
            found = selections(moves.movable(kit, state))
            found += works.gifts(state, nation)
        case "work":
            found = works.work_orders(kit, state, nation)
        case "reinforcement":
            found = placings(travel.reinforcement_cells(rules, chart, board))
        case "set-up":
            return placings(setup.open_cells(kit, state, nation))
        case _:
            found = [Attack(NAME[target], names(group)) for target, group, _ in shots.possible(kit, state, seat)]
    found.append(Done())
    return found


def apply(kit: Kit, state: State, seat: int, action: Action, log: Log) -> None:
    match state.phase, action:
        case "operations" | "moves", Select():
            moves.select(kit, state, action)
        case "set-up", Place(cell):
            setup.place(kit, state, state.board.nations[state.nation], cell_named(cell), log)
        case "operations", Enter() | Scrap() | Build():
            _operate(kit, state, action, log)
        case "reinforcement", Place():
            moves.reinforce(kit, state, action, log)
        case "attacks" | "counterattacks", Attack():
            shots.declare(kit, state, seat, action, log)
        case "work", Work() | Research() | Relocate() | Done():
            _work(kit, state, state.board.nations[state.nation], action, log)
        case "moves", Give():
            works.give(state, state.board.nations[state.nation], action, log)
        case "counterattacks", Done():
            state.resting.append(seat)
            log.tell("done", seat, phase="attacks")
        case phase, Done() if phase != "set-up":
            log.tell("done", seat, phase=phase)
            rounds.end_phase(kit, state, log)
        case _:
            raise RuleError(WHAT_FITS[state.phase])


def _operate(kit: Kit, state: State, action: Action, log: Log) -> None:
    if isinstance(action, Enter):
        moves.enter(state, action, log)
    elif isinstance(action, Scrap):
        moves.scrap(kit, state, action, log)
    else:
        state.tasks.insert(0, Launch(moves.chosen_chain(kit, state, action)))


def _work(kit: Kit, state: State, nation: Nation, action: Action, log: Log) -> None:
    match action:
        case Work():
            works.work(kit, state, nation, action, log)
        case Research():
            works.research(nation, action, log)
        case Relocate():
            works.relocate(state, nation, action, log)
        case _:
            log.tell("saves-up", nation.seat)
    nation.saved_up = isinstance(action, Done)
    rounds.end_phase(kit, state, log)
