"""The Utilizers' whole operations: step by step, or as a beam search over the logistics that is left."""

from itertools import chain
from random import Random
from typing import NamedTuple

from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.utilizers.candidates import approaches, candidates
from companion.games.utilizers.bots.utilizers.options import Option, Planner
from companion.games.utilizers.bots.weighing.score import TIE_BREAK, Scorer
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import Cells

# A step must gain at least this, or the ship stays where it is and nobody has to move it.
WORTHWHILE = 0.03
# Building is free, and counts as this much logistics when gains are compared.
LEAST_COST = 0.5


class Turn(NamedTuple):
    """Operations so far. Their value is the board's score, less what their jumps can be expected to lose."""

    value: float
    options: tuple[Option, ...]
    board: Board
    left: int
    scrapped: bool
    at_stake: float = 0.0

    @property
    def moves_left(self) -> tuple[int, int]:
        """Less for a turn that has spent more logistics, or as much and more entries."""
        return self.left, -self.board.entered

    @property
    def effort_left(self) -> int:
        """An entry costs no logistics, but a turn has only so many."""
        return sum(self.moves_left)


class TurnSearch:
    def __init__(self, state: State, scorer: Scorer, skill: Skill, rng: Random) -> None:
        self._terrain = state.terrain
        self._scorer = scorer
        self._skill = skill
        self._rng = rng
        self._boards_left = skill.turn_budget
        self._start = Turn(scorer.total(state.board), (), state.board, state.left, state.scrapped)

    def step_by_step(self) -> Turn:
        """Takes the option that gains most for its logistics, again and again, until one interrupts the turn."""
        turn = self._start
        while not (turn.options and turn.options[-1].interrupts):
            gainful = [after for after in self._continuations(turn) if after.value > turn.value]
            if not gainful:
                break
            costs = [max(turn.effort_left - after.effort_left, LEAST_COST) for after in gainful]
            gains = [(after.value - turn.value) / cost for after, cost in zip(gainful, costs, strict=True)]
            turn = gainful[gains.index(max(gains))]
        return turn

    def best_turns(self) -> list[Turn]:
        """Whole turns, the best first. For each amount of logistics left, it goes on from the best few."""
        waiting = {self._start.moves_left: [self._start]}
        seen: set[tuple[int, ...]] = set()
        turns: list[Turn] = []
        while waiting:
            left = max(waiting)
            enough = len(turns) + self._skill.lines
            while waiting[left] and len(turns) < enough:
                waiting[left].sort(key=lambda turn: turn.value)
                turn = waiting[left].pop()
                position = (turn.board.ships, turn.board.blocks, turn.board.mothership_cells, turn.board.reserve)
                if position not in seen:
                    seen.add(position)
                    turns.append(turn)
                    for after in self._continuations(turn):
                        waiting.setdefault(after.moves_left, []).append(after)
            del waiting[left]
        return sorted(turns, key=lambda turn: turn.value, reverse=True)[: self._skill.lines]

    def _continuations(self, turn: Turn) -> list[Turn]:
        if self._boards_left <= 0:
            return []
        planner = Planner(self._scorer.rules, self._terrain, turn.board, turn.left, turn.scrapped)
        options = candidates(planner, self._skill, self._scorer.prospects, self._exposed(turn.board))
        if self._scorer.mission:
            options = chain(options, approaches(planner, self._scorer.mission.aim))
        found = [self._after(turn, option) for option in options]
        self._boards_left -= len(found)
        return found

    def _after(self, turn: Turn, option: Option) -> Turn:
        score = self._scorer.total(option.board)
        at_stake = turn.at_stake
        if option.if_lost:
            at_stake += option.risk * (score - self._scorer.total(option.if_lost))
        options = (*turn.options, option)
        value = score - at_stake - WORTHWHILE * len(options) + TIE_BREAK * self._rng.random()
        return Turn(value, options, option.board, turn.left - option.cost, turn.scrapped or option.scraps, at_stake)

    def _exposed(self, board: Board) -> Cells | None:
        if not (self._skill.looks_ahead and self._scorer.losses):
            return None
        return self._scorer.losses.reach.exposure(board.utilizers, board.blocks, board.empty(self._terrain)).anywhere
