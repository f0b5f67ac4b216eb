"""Whether the Utilizers could win in their next turn if the Civilizations changed nothing, and what would stop it."""

from collections.abc import Callable
from typing import NamedTuple

from companion.games.utilizers.bots.levels import SKILLS
from companion.games.utilizers.bots.utilizers.deck_threat import winning_cards
from companion.games.utilizers.bots.utilizers.win_solver import Win, find_win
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
    goal: str
    chance: float
    # The income rolls that it depends on, if it does.
    faces: tuple[int, ...]
    # The winning board, and the cells that ships would come to.
    board: Board
    cells_used: Cells
    # The motherships and blocks, any one of which the win depends on.
    weak_points: Cells = 0
    # Ordinary ships whose loss, all together, would make it fail. None, if a few are not enough.
    ships_that_matter: Cells = 0
    # For the solo deck, those of its undrawn cards that could win.
    cards: tuple[str, ...] = ()

    @property
    def is_by_ships(self) -> bool:
        """Whether it is their number that wins, and not motherships."""
        return self.goal in ("fleet", "empty-box", "swarm")


def next_turn_win(rules: Rules, terrain: Terrain, board: Board, budget: int) -> Win | None:
    fresh = board.copy()
    fresh.ready_all()
    # Of the Universal's roles, only carrying can help to win at once.
    fresh.role = "transport"
    return find_win(rules, terrain, fresh, allowance(rules, "operations", len(board.nations)), False, budget)


def threat(kit: Kit, state: State) -> Threat | None:
    if state.deck:
        return _of_the_deck(kit, state)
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


def _of_the_deck(kit: Kit, state: State) -> Threat | None:
    wins = winning_cards(kit, state, state.board)
    if not wins:
        return None
    likeliest = max(wins, key=lambda win: win.chance)
    cards = tuple(dict.fromkeys(win.card for win in wins))
    cells_used = likeliest.board.utilizers & ~state.board.utilizers
    found = Threat(likeliest.goal, sum(win.chance for win in wins), (), likeliest.board, cells_used, cards=cards)
    return _with_remedies(found, state.board, lambda board: bool(winning_cards(kit, state, board)))


def _described(rules: Rules, state: State, board: Board, win: Win, faces: tuple[int, ...]) -> Threat:
    found = Threat(win.goal, win.chance, faces, win.board, win.cells_used)
    found = _with_remedies(found, board, lambda after: next_turn_win(rules, state.terrain, after, BUDGET) is not None)
    # The income's block is not on the map yet.
    return found._replace(weak_points=found.weak_points & (state.board.blocks | board.mothership_cells))


def _with_remedies(found: Threat, board: Board, still_wins: Callable[[Board], bool]) -> Threat:
    def stopped_without(gone: Cells) -> bool:
        after = board.copy()
        after.clear(gone)
        return not still_wins(after)

    blocks_used = board.blocks & ~found.board.blocks
    suspects = blocks_used if found.is_by_ships else blocks_used | board.mothership_cells
    weak_points = cells(cell for cell in each(suspects) if stopped_without(BIT[cell]))
    ships = each(board.ships if found.is_by_ships else board.ships & around(board.mothership_cells))
    groups = (cells(ships[:count]) for count in range(1, min(len(ships), MOST_SHIPS_TRIED) + 1))
    return found._replace(weak_points=weak_points, ships_that_matter=next(filter(stopped_without, groups), 0))
