"""Going on after corrections: what was pending is kept if it still fits, and otherwise taken back."""

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.utilizers.refusals import check_fleet
from companion.games.utilizers.tracked import attacks, motherships, moves, rounds, setup
from companion.games.utilizers.tracked.events import AttackIsOff, JumpIsOff
from companion.games.utilizers.tracked.state import Choice, Drop, Jump, Launch, Log, Luck, Moving, Shot, State, Task
from components.utilizers.hexes import BIT, NAME, has
from components.utilizers.model import Kit

# Only a player ends these, so a map that is half entered does not end the game.
OPEN_ENDED = ("operations", "work", "moves")
ROLE_MATTERS = ("operations", "reinforcement", "attacks")


def resume(kit: Kit, state: State) -> list[Event]:
    board = state.board
    in_hand = sum(task.count for task in state.tasks if isinstance(task, Drop) and task.piece == "ship")
    check_fleet(kit, board.ships.bit_count() + in_hand, board.reserve)
    log = Log(state)
    if "universal" not in board.motherships:
        board.role = None
    state.tasks = [task for task in state.tasks if _mend(kit, state, task, log)]
    needs_role = "universal" in board.motherships and not board.role and state.phase in ROLE_MATTERS
    if needs_role and Choice("role") not in state.tasks:
        state.tasks.append(Choice("role"))
    if state.tasks or state.phase not in OPEN_ENDED:
        rounds.advance(kit, state, log)
    if state.phase == "set-up" and not setup.open_cells(kit, state, board.nations[state.nation]):
        raise RuleError("That would leave no cell for the next piece of the set-up.")
    return log.events


def _mend(kit: Kit, state: State, task: Task, log: Log) -> bool:
    """Gives whether the task stays."""
    board = state.board
    match task:
        case Moving():
            return _can_move(kit, state, task)
        case Jump():
            return _mend_jump(kit, state, task, log)
        case Shot():
            return _mend_shot(kit, state, task, log)
        case Launch():
            chains = list(motherships.chains(kit.rules, board, task.through))
            is_unbuilt = (
                task.kind in motherships.unbuilt(kit.rules, board)
                if task.kind
                else bool(motherships.unbuilt(kit.rules, board))
            )
            return is_unbuilt and (task.chain in chains if task.chain else bool(chains))
        case Choice("role"):
            return "universal" in board.motherships
        case Luck("supply"):
            return task.cell in board.acting_as("supply")
    return True


def _can_move(kit: Kit, state: State, moving: Moving) -> bool:
    board = state.board
    own = state.mover.fleet if state.mover else board.utilizers
    if not has(own, moving.start) or moving.cargo & ~(board.ships | board.blocks):
        return False
    return bool(moves.reach(kit, state, moving.start, moving.cargo).anywhere or moves.loads(kit, state, moving))


def _mend_jump(kit: Kit, state: State, jump: Jump, log: Log) -> bool:
    is_ready = _can_move(kit, state, Moving(jump.start, jump.cargo))
    if is_ready and moves.reach(kit, state, jump.start, jump.cargo).anywhere & BIT[jump.to]:
        return True
    state.left += 1
    log.tell(JumpIsOff(state.seat, NAME[jump.to]))
    return False


def _mend_shot(kit: Kit, state: State, shot: Shot, log: Log) -> bool:
    board = state.board
    board.fired &= ~shot.attackers
    for attack in attacks.possible(kit, state, shot.seat):
        if (attack.target, attack.attackers) == (shot.target, shot.attackers):
            board.fired |= shot.attackers
            shot.need = attack.need.need
            return True
    log.tell(AttackIsOff(shot.seat, NAME[shot.target]))
    return False
