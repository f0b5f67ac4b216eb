"""Whether the Utilizers could win in their next turn if the Civilizations changed nothing, and what would stop it."""

from typing import NamedTuple

from companion.games.utilizers.bots.levels import SKILLS
from companion.games.utilizers.bots.utilizers.win_solver import Win, find_win
from companion.games.utilizers.sides import Goal
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import BIT, Cell, Cells, around, cells, each, first, nearest
from components.utilizers.model import Kit, Rules
from components.utilizers.star_map import Terrain
from components.utilizers.turn import allowance

# As long a search as the strongest bot makes. It ends early in most positions, which are far from a win.
BUDGET = SKILLS["hard"].win_budget
# Small, since it is spent once for each face of the income die, at every step of the Civilizations' turn.
INCOME_BUDGET = 10
# More ships than this are not destroyed in one turn.
MOST_SHIPS_TRIED = 6


class Threat(NamedTuple):
    goal: Goal
    chance: float
    # The income rolls that it depends on, if it does.
    faces: tuple[int, ...]
    # The winning board, and the cells that ships would come to.
    board: Board
    cells_used: Cells
    # The motherships and blocks, any one of which the win depends on.
    weak_points: Cells
    # Ordinary ships whose loss, all together, would make it fail. None, if a few are not enough.
    ships_that_matter: Cells


def next_turn_win(rules: Rules, terrain: Terrain, board: Board, budget: int) -> Win | None:
    fresh = board.copy()
    fresh.ready_all()
    # Of the Universal's roles, only carrying can help to win at once.
    fresh.role = "transport"
    return find_win(rules, terrain, fresh, allowance(rules, "operations", len(board.nations)), False, budget)


def threat(kit: Kit, state: State) -> Threat | None:
    rules, terrain = kit.rules, state.terrain
    if win := next_turn_win(rules, terrain, state.board, BUDGET):
        return _described(rules, state, state.board, win, ())
    lucky = {}
    for face, portal in enumerate(terrain.numbered, 1):
        board = _with_income(terrain, state.board, portal)
        if win := next_turn_win(rules, terrain, board, INCOME_BUDGET):
            lucky[face] = (board, win)
    if not lucky:
        return None
    board, win = max(lucky.values(), key=lambda found: found[1].chance)
    return _described(rules, state, board, win, tuple(lucky))


def _with_income(terrain: Terrain, board: Board, portal: Cell) -> Board:
    after = board.copy()
    if room := nearest(BIT[portal], board.empty(terrain)):
        after.blocks |= BIT[first(room)]
    return after


def _described(rules: Rules, state: State, board: Board, win: Win, faces: tuple[int, ...]) -> Threat:
    def stopped_without(gone: Cells) -> bool:
        after = board.copy()
        after.clear(gone)
        return next_turn_win(rules, state.terrain, after, BUDGET) is None

    blocks_used = state.board.blocks & ~win.board.blocks
    suspects = blocks_used if win.goal == "fleet" else blocks_used | board.mothership_cells
    weak_points = cells(cell for cell in each(suspects) if stopped_without(BIT[cell]))
    ships = each(board.ships if win.goal == "fleet" else board.ships & around(board.mothership_cells))
    groups = (cells(ships[:count]) for count in range(1, min(len(ships), MOST_SHIPS_TRIED) + 1))
    enough = next(filter(stopped_without, groups), 0)
    return Threat(win.goal, win.chance, faces, win.board, win.cells_used, weak_points, enough)
