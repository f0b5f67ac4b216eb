"""The Utilizers' bot. It never commits past a roll, so it plans again after each one, and after a correction."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from msgspec.structs import replace

from companion.engine.protocol import Action
from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.utilizers.intents import Intents
from companion.games.utilizers.bots.utilizers.options import Option
from companion.games.utilizers.bots.utilizers.threat import next_turn_win
from companion.games.utilizers.bots.utilizers.turn_search import Turn, TurnSearch
from companion.games.utilizers.bots.utilizers.win_solver import Win, closing_arrivals, find_win
from companion.games.utilizers.bots.weighing.personas import PLAIN, TASTES
from companion.games.utilizers.bots.weighing.score import TIE_BREAK, Scorer
from companion.games.utilizers.tracked import combat, moves, travel
from companion.games.utilizers.tracked.actions import Attack, Done, Go, Load, Pick, Place, Step, TakeRole
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import Choice, Drop, State
from components.utilizers.hexes import BIT, BY_NAME, NAME, Cell, Cells, cells, each, first, has, names
from components.utilizers.model import Kit, Role
from components.utilizers.turn import is_last_round

# A win that needs luckier jumps than this is left for a better turn, unless there is none.
GOOD_CHANCE = 0.4
# What it is worth, in ordinary ships, to threaten a win that the Civilizations must answer.
THREAT = 2.0
THREAT_BUDGET = 20


class UtilizerBot:
    def __init__(self, kit: Kit, state: State, skill: Skill, rng: Random) -> None:
        self._rules = kit.rules
        self._state = state
        self._skill = skill
        self._rng = rng
        self._taste = TASTES[state.persona] if state.persona else PLAIN
        self._scorer = Scorer(kit, state, skill, self._taste)

    def decide(self, legal: list[Action]) -> list[Action]:
        state = self._state
        task = state.tasks[0] if state.tasks else None
        match task:
            case Choice("role"):
                return [TakeRole(self._role())]
            case Choice():
                return [Pick(self._rng.choice(self._taste.openings))]
            case Drop():
                return [Place(NAME[self._drop_cell(task, legal)])]
            case None if state.phase == "operations":
                return self._operate()
            case None if state.phase == "reinforcement":
                return [self._reinforce(legal)]
            case None:
                return [self._attack()]
        # Half of a move or a build, which a person began before the bot took the seat.
        return legal[:1]

    def _with_role(self, role: Role) -> Board:
        board = self._state.board.copy()
        board.role = role
        return board

    def _win(self, board: Board) -> Win | None:
        state = self._state
        return find_win(self._rules, state.terrain, board, state.left, state.scrapped, self._skill.win_budget)

    def _role(self) -> Role:
        """The Supply's blocks are always wanted, unless carrying wins now or the Attack tips a fight."""
        carrying = self._win(self._with_role("transport"))
        if carrying and carrying.chance >= GOOD_CHANCE:
            without = self._win(self._with_role("supply"))
            if not without or without.chance < carrying.chance:
                return "transport"
        usual_yield = sum(self._rules.supply) / len(self._rules.supply) * self._scorer.values.holdings.blocks
        as_supply = self._scorer.total(self._with_role("supply")) + usual_yield
        return "attack" if self._scorer.total(self._with_role("attack")) > as_supply else "supply"

    def _best_place(self, legal: list[Action], put: Callable[[Board, Cell], object]) -> tuple[Cell, Board]:
        boards = {}
        for cell in (BY_NAME[action.cell] for action in legal if isinstance(action, Place)):
            boards[cell] = self._state.board.copy()
            put(boards[cell], cell)
        best = max(boards, key=lambda cell: self._scorer.total(boards[cell]) + TIE_BREAK * self._rng.random())
        return best, boards[best]

    def _drop_cell(self, drop: Drop, legal: list[Action]) -> Cell:
        best, _ = self._best_place(legal, lambda board, cell: moves.place(board, drop, BIT[cell]))
        is_cargo = drop.beside and self._state.phase == "operations"
        winning = self._winning_cells(drop) if is_cargo else 0
        return first(winning) if winning and not has(winning, best) else best

    def _winning_cells(self, cargo: Drop) -> Cells:
        """Where a piece of this cargo can go so that a win stays open. The score alone may put it elsewhere."""
        found = 0
        for chosen in map(cells, combinations(each(moves.drop_cells(self._state, cargo)), cargo.count)):
            board = self._state.board.copy()
            moves.place(board, cargo, chosen)
            if self._is_worth_trying(self._win(board)):
                found |= chosen
        return found

    def _is_worth_trying(self, win: Win | None) -> bool:
        return win is not None and (win.chance >= GOOD_CHANCE or is_last_round(self._rules, self._state.round))

    def _intents(self, after: Board) -> Intents:
        return Intents(self._rules, self._scorer.prospects, self._state.board, after)

    def _reinforce(self, legal: list[Action]) -> Step:
        state = self._state
        if closing := closing_arrivals(self._rules, state.terrain, state.board, state.left):
            return Place(NAME[closing[0]], why="wins")
        cell, after = self._best_place(legal, lambda board, cell: travel.reinforce(self._rules, board, cell))
        return self._intents(after).of_arrival(cell).given_to(Place(NAME[cell]))

    def _attack(self) -> Step:
        """With the fewest ships that make it certain, or else all of them."""
        prospects = self._scorer.prospects
        possible = combat.utilizer_attacks(self._rules, self._state.board)
        best = max(
            (attack for attack in possible if has(prospects.targets, attack.target)),
            key=lambda attack: (attack.need.chance * prospects.prize(attack.target), -attack.attackers.bit_count()),
            default=None,
        )
        return Attack(NAME[best.target], names(best.attackers)) if best else Done()

    def _operate(self) -> list[Action]:
        win = self._win(self._state.board)
        if win and self._is_worth_trying(win):
            options = _up_to_interruption(win.options)
            steps: list[Action] = [replace(step, why="wins") for option in options for step in option.steps]
        else:
            turn = self._best_turn()
            options = _up_to_interruption(turn.options)
            steps = list(self._intents(turn.board).explained(options))
        if options and options[-1].interrupts:
            return _up_to_first_load(steps)
        return [*steps, Done()]

    def _best_turn(self) -> Turn:
        search = TurnSearch(self._state, self._scorer, self._skill, self._rng)
        if self._skill.lines == 1:
            return search.step_by_step()
        return max(search.best_turns(), key=self._value_with_threat)

    def _value_with_threat(self, turn: Turn) -> float:
        win = next_turn_win(self._rules, self._state.terrain, turn.board, THREAT_BUDGET)
        return turn.value + (THREAT * win.chance if win else 0)


def _up_to_interruption(options: Sequence[Option]) -> Sequence[Option]:
    for index, option in enumerate(options):
        if option.interrupts:
            return options[: index + 1]
    return options


def _up_to_first_load(steps: list[Action]) -> list[Action]:
    """A raid that opens with a Transport stops after its flight, for the ships to be put down."""
    loaded = False
    for index, step in enumerate(steps):
        loaded |= isinstance(step, Load)
        if loaded and isinstance(step, Go):
            return steps[: index + 1]
    return steps
