"""A win in this turn, if there is one. The search for each goal tries only steps that serve it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from companion.games.utilizers.bots.utilizers.goal_steps import fleet_steps, mission_steps, mothership_steps
from companion.games.utilizers.bots.utilizers.options import Option, Planner
from companion.games.utilizers.tracked import travel
from companion.games.utilizers.tracked.actions import Enter, Go
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.goals import goal_met, meters
from components.utilizers.goals import EPISODE_GOALS, Goal
from components.utilizers.hexes import ALL, BY_NAME, SECTORS, Cell, Cells, around, cells, each, first
from components.utilizers.model import Rules
from components.utilizers.star_map import Terrain
from components.utilizers.turn import allowance

GoalSteps = Callable[[Planner], Iterator[Option]]


class Win(NamedTuple):
    """Operations that win, after which reinforcements go on `arrivals`. Only jumps put the chance below 1."""

    options: tuple[Option, ...]
    arrivals: tuple[Cell, ...]
    chance: float
    goal: Goal
    # With the reinforcements in place.
    board: Board

    @property
    def cells_used(self) -> Cells:
        """The cells that it puts ships on."""
        steps = [step for option in self.options for step in option.steps if isinstance(step, Go | Enter)]
        return cells(BY_NAME[step.cell] for step in steps) | cells(self.arrivals)


class _Attempt(NamedTuple):
    planner: Planner
    options: tuple[Option, ...]
    chance: float


def closing_arrivals(rules: Rules, terrain: Terrain, board: Board, count: int) -> tuple[Cell, ...] | None:
    """Where at most this many reinforcements would complete a goal."""
    if goal_met(rules, board):
        return ()
    if rules.goals:
        lacking = rules.goals.swarm - board.ships.bit_count()
        room = each(travel.reinforcement_cells(rules, terrain, board))[:count]
        return tuple(room[:lacking]) if 0 < lacking <= len(room) else None
    hopeful = [board.ships.bit_count() + count >= rules.fleet]
    hopeful += [len(board.motherships) >= motherships for motherships, _ in rules.escorted]
    for goal in (goal for goal, is_near in zip(EPISODE_GOALS, hopeful, strict=True) if is_near):
        after = board.copy()
        arrivals: list[Cell] = []
        # Taking any cell that helps is enough: it never spoils a better choice for the next ship.
        while len(arrivals) < count and (cell := _helpful_arrival(rules, terrain, after, goal)) is not None:
            travel.reinforce(rules, after, cell)
            arrivals.append(cell)
            if goal_met(rules, after):
                return tuple(arrivals)
    return None


def _helpful_arrival(rules: Rules, terrain: Terrain, board: Board, goal: Goal) -> Cell | None:
    open_cells = travel.reinforcement_cells(rules, terrain, board)
    if goal == "fleet":
        thin = [sector for sector in SECTORS if (board.ships & sector).bit_count() < rules.fleet_per_sector]
        helpful = open_cells & (thin[0] if thin else ALL)
        return first(helpful) if helpful else None
    beside = open_cells & around(board.mothership_cells)
    if not beside:
        return None
    escorts = meters(rules, board)[EPISODE_GOALS.index(goal)].placed
    for cell in each(beside):
        after = board.copy()
        travel.reinforce(rules, after, cell)
        if meters(rules, after)[EPISODE_GOALS.index(goal)].placed > escorts:
            return cell
    return None


def find_win(rules: Rules, terrain: Terrain, board: Board, left: int, scrapped: bool, budget: int) -> Win | None:
    """The likeliest win that is found, looking at `budget` positions at most for each goal."""
    start = Planner(rules, terrain, board, left, scrapped)
    searches: list[GoalSteps] = [fleet_steps]
    searches += [partial(mothership_steps, count=count, wanted=wanted) for count, wanted in rules.escorted]
    wins = [win for steps in ([mission_steps] if rules.goals else searches) if (win := _search(start, steps, budget))]
    return max(wins, key=lambda win: win.chance, default=None)


def _search(start: Planner, goal_steps: GoalSteps, budget: int) -> Win | None:
    """Depth first, and the safest step first."""
    best = None
    stack = [_Attempt(start, (), 1.0)]
    seen: set[tuple[float, ...]] = set()
    while stack and len(seen) < budget:
        attempt = stack.pop()
        planner, board = attempt.planner, attempt.planner.board
        position = (board.ships, board.blocks, board.mothership_cells, board.moved, planner.left, attempt.chance)
        if position in seen or (best and attempt.chance <= best.chance):
            continue
        seen.add(position)
        if win := _as_win(attempt):
            best = win
            continue
        safest_first = sorted(goal_steps(planner), key=lambda option: option.risk)
        for option in reversed(safest_first):
            chance = attempt.chance * (1 - option.risk)
            stack.append(_Attempt(planner.after(option), (*attempt.options, option), chance))
    return best


def _as_win(attempt: _Attempt) -> Win | None:
    rules, board = attempt.planner.rules, attempt.planner.board
    reinforcements = allowance(rules, "reinforcement", len(board.nations))
    arrivals = closing_arrivals(rules, attempt.planner.terrain, board, reinforcements)
    if arrivals is None:
        return None
    closed = board.copy()
    closed.ships |= cells(arrivals)
    goal = goal_met(rules, closed)
    assert goal
    return Win(attempt.options, arrivals, attempt.chance, goal, closed)
