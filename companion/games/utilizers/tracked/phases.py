"""What can be done in each phase, when nothing is half finished."""

from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.tracked import (
    attacks,
    motherships,
    moves,
    operations,
    rounds,
    setup,
    travel,
    work_orders,
)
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
    Step,
    Work,
)
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.events import NoOrder, PhaseEnds
from companion.games.utilizers.tracked.state import Launch, Log, State
from components.language import Message
from components.utilizers.hexes import NAME, cell_named, names
from components.utilizers.model import Kit

WHAT_FITS = {
    "set-up": Message("Place the next piece."),
    "operations": Message(
        "In operations the Utilizers move, enter, scrap and build. Reinforcement and attacks come after."
    ),
    "reinforcement": Message("Movement is over. Place a reinforcement, or end the phase."),
    "attacks": Message("Movement is over. Attack, or end the phase."),
    "work": Message("Give a work order, or skip it, before you move."),
    "moves": Message("Move your ships, or end your turn. Attacks come after every Civilization has moved."),
    "counterattacks": Message("Movement is over. Attack, or end the phase."),
}


def actions(kit: Kit, state: State, seat: int) -> list[Action]:
    board = state.board
    nation = board.nations[state.nation]
    match state.phase:
        case "set-up":
            return [Place(cell) for cell in names(setup.open_cells(kit, state, nation))]
        case "operations":
            return [*_selections(kit, state), *_operations(kit, state), Done()]
        case "reinforcement":
            return [*map(Place, names(travel.reinforcement_cells(kit.rules, state.terrain, board))), Done()]
        case "work":
            return [*work_orders.work_orders(kit, state, nation), Done()]
        case "moves":
            return [*_selections(kit, state), *work_orders.gifts(state, nation), Done()]
    possible = attacks.possible(kit, state, seat)
    return [*(Attack(NAME[attack.target], names(attack.attackers)) for attack in possible), Done()]


def _selections(kit: Kit, state: State) -> list[Action]:
    return [Select(cell) for cell in names(moves.movable(kit, state))]


def _operations(kit: Kit, state: State) -> list[Action]:
    board = state.board
    found: list[Action] = []
    if travel.can_enter(kit.rules, board):
        found += map(Enter, names(travel.entry_cells(kit.rules, state.terrain, board)))
    found += [Build(names(chain)) for chain in motherships.chains(kit.rules, board)]
    if not state.scrapped:
        found += [Scrap(NAME[cell], NAME[other]) for cell, other in motherships.scraps(kit.rules, board)]
    return found


def apply(kit: Kit, state: State, seat: int, action: Action, log: Log) -> None:
    nation = state.board.nations[state.nation]
    match state.phase, action:
        case "set-up", Place():
            setup.place(kit, state, nation, cell_named(action.cell), log)
        case "operations" | "moves", Select():
            moves.select(kit, state, action)
        case "operations", Enter() | Scrap() | Build():
            _operate(kit, state, action, log)
        case "reinforcement", Place():
            operations.reinforce(kit, state, action, log)
        case "attacks" | "counterattacks", Attack():
            attacks.declare(kit, state, seat, action, log)
        case "work", Work() | Research() | Relocate() | Done():
            _work(kit, state, nation, action, log)
        case "moves", Give():
            work_orders.give(kit, state, nation, action, log)
        case "counterattacks", Done():
            state.resting.append(seat)
            log.tell(PhaseEnds(seat, "attacks"))
        case "operations" | "reinforcement" | "attacks" | "moves", Done():
            log.tell(PhaseEnds(seat, state.phase))
            rounds.end_phase(kit, state, log)
        case _:
            raise RuleError(WHAT_FITS[state.phase])


def _operate(kit: Kit, state: State, action: Action, log: Log) -> None:
    if isinstance(action, Enter):
        operations.enter(kit, state, action, log)
    elif isinstance(action, Scrap):
        operations.scrap(kit, state, action, log)
    else:
        state.tasks.insert(0, Launch(operations.chosen_chain(kit, state, action)))


def _work(kit: Kit, state: State, nation: Nation, action: Step, log: Log) -> None:
    match action:
        case Work():
            work_orders.work(kit, state, nation, action, log)
        case Research():
            work_orders.research(kit, nation, action, log)
        case Relocate():
            work_orders.relocate(kit, state, nation, action, log)
        case _:
            log.tell_why(NoOrder(nation.seat), action)
    rounds.end_phase(kit, state, log)
