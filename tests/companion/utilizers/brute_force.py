"""The best chance of a win in this turn, by trying every action that the referee offers. For small positions."""

from copy import copy
from itertools import combinations
from random import Random

from companion.engine.dice import Sum
from companion.games.utilizers.bots.levels import SKILLS
from companion.games.utilizers.bots.utilizers.win_solver import find_win
from companion.games.utilizers.tracked.actions import Done
from companion.games.utilizers.tracked.goals import goal_met
from companion.games.utilizers.tracked.state import Jump
from companion.games.utilizers.tracked.travel import reinforcement_cells
from components.utilizers.hexes import NEXT_TO, cells, each, within
from tests.companion.utilizers.positions import KIT, REFEREE, Position, fleet


def _after(state, action):
    other = copy(state)
    other.board, other.tasks = state.board.copy(), [copy(task) for task in state.tasks]
    REFEREE.apply(other, REFEREE.decisions(other)[0], action)
    return other


def _wins_with_reinforcements(state):
    board, arrivals = state.board.copy(), KIT.rules.reinforcement[state.opponents - 1]
    for count in range(min(arrivals, KIT.rules.fleet - board.ships.bit_count()) + 1):
        for some in combinations(each(reinforcement_cells(KIT.rules, state.terrain, state.board)), count):
            board.ships = state.board.ships | cells(some)
            if goal_met(KIT.rules, board):
                return True
    return False


def best_chance(state, seen=None):
    seen, board = {} if seen is None else seen, state.board
    if state.tasks and isinstance(state.tasks[0], Jump):
        return (1 - state.tasks[0].risk / 6) * best_chance(_after(state, Sum(6)), seen)
    key = repr(
        (
            board.ships,
            board.blocks,
            board.motherships,
            board.reserve,
            board.entered,
            state.left and board.moved,
            state.left,
            state.scrapped,
            state.tasks,
        )
    )
    if key not in seen:
        seen[key] = float(not state.tasks and _wins_with_reinforcements(state))
        for action in REFEREE.actions(state, REFEREE.decisions(state)[0]):
            if not isinstance(action, Done) and seen[key] < 1:
                seen[key] = max(seen[key], best_chance(_after(state, action), seen))
    return seen[key]


def near_win(seed, left=1, opponents=1):
    """A won position, disturbed: pieces pushed aside, put in reserve, or a mothership turned back into blocks."""
    rng, sides = Random(seed), " ".join(["federation"] * opponents)
    if seed % 3 == 0:
        position = Position(sides, ship=fleet(*rng.sample([2, 2, 8, 8], 4)), left=left)
    else:
        posts = dict(
            zip(
                rng.sample(["supply", "attack", "transport", "universal"], 2 + seed % 3),
                ("C4", "N4", "N12", "C12"),
                strict=False,
            )
        )
        escorts = "B4 D4 M4 P4 M12 P12" if len(posts) == 3 else "B4 M4 M12 B12 D12"
        position = Position(sides, ship=escorts, role="supply", left=left, **posts)
    board, terrain, disturbed = position.board, position.state.terrain, 0

    def free_near(cell, steps):
        return rng.choice(each(within(1 << cell, steps) & board.empty(terrain)))

    while _wins_with_reinforcements(position.state) or disturbed.bit_count() < left + seed % 2 * 2 * (left == 1):
        cell = rng.choice(each(board.utilizers))
        kind, luck = board.mothership_at(cell), rng.random()
        there = free_near(cell, 4 if len(board.motherships) else 9)
        board.clear(1 << cell)
        if kind and luck < 0.5:
            chain = 1 << cell
            for _ in range(3):
                board.blocks |= chain
                room = sum({1 << near for part in each(chain) for near in each(NEXT_TO[part])}) & board.empty(terrain)
                chain |= 1 << (last := rng.choice(each(room)))
            board.blocks |= 1 << (last if luck < 0.15 else free_near(last, 3))
        elif kind:
            board.motherships[kind] = there
        elif luck < 0.2:
            board.reserve += 1
        else:
            board.ships |= 1 << there
        disturbed |= 1 << there
    # To keep the search small, most of a whole fleet has moved, and with several moves only as many ships have not.
    if left > 1:
        board.moved = board.utilizers & ~cells(each(disturbed & board.utilizers)[:left])
    elif board.ships.bit_count() > 10:
        board.moved = board.ships & ~disturbed & ~cells(rng.sample(each(board.ships), 2))
    # An entry is free, so for the same reason it takes the place of a move, or else none is left.
    entries = min(1, board.reserve)
    board.entered = KIT.rules.most_entries - entries
    position.state.left -= entries
    return position


def both_chances(state):
    """The solvers' at the hard level, and the true one."""
    line = find_win(KIT.rules, state.terrain, state.board, state.left, False, SKILLS["hard"].win_budget)
    return line.chance if line else 0.0, best_chance(state)
