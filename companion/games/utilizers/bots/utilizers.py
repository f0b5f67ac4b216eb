"""The Utilizers' bot. It takes one option at a time, so it plans again after every roll and correction."""

from collections.abc import Callable
from random import Random
from typing import cast

from msgspec.structs import replace

from companion.engine.protocol import Action
from companion.games.utilizers.bots.judgement import Judgement
from companion.games.utilizers.bots.operations import Option, Planner
from companion.games.utilizers.bots.score import KINDS, Score, Scorer
from companion.games.utilizers.tracked import combat, travel
from companion.games.utilizers.tracked.actions import Attack, Done, Pick, Place, Scrap, Step, TakeRole, Why
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import Choice, Drop, State
from components.utilizers.hexes import BY_NAME, NAME, Cell, names
from components.utilizers.model import Kit

# A step must gain at least this, or the ship stays where it is and nobody has to move it.
WORTHWHILE = 0.03


class Utilizers:
    def __init__(self, kit: Kit, state: State, judgement: Judgement, rng: Random) -> None:
        self.kit, self.state, self.judgement, self.rng = kit, state, judgement, rng
        self.scorer = Scorer(kit, state, judgement.caution)

    def decide(self, legal: list[Action]) -> list[Action]:
        state, board = self.state, self.state.board
        match task := state.tasks[0] if state.tasks else None:
            case Choice("role"):
                # Only the Supply's blocks are sure to be wanted, unless the Attack would tip a fight now.
                return [TakeRole("attack" if self._gain_as_attack() > 1 else "supply")]
            case Choice():
                return [Pick(max(KINDS, key=KINDS.__getitem__))]
            case Drop():
                return self._place(legal, lambda after, cell: _drop(after, task, cell))
            case None if state.phase == "operations":
                return self._operate()
            case None if state.phase == "reinforcement":
                return self._place(legal, lambda after, cell: travel.reinforce(self.kit.rules, after, cell))
            case None:
                attacks = combat.utilizer_attacks(self.kit.rules, board)
                # The fewest ships that make it certain, or else all of them.
                target, group, _ = max(
                    attacks, key=lambda one: (one[2].chance * self.scorer.prize(board, one[0]), -one[1].bit_count())
                )
                return [Attack(NAME[target], tuple(names(group)), why="strikes")]
        return legal[:1]

    def _gain_as_attack(self) -> float:
        (after := self.state.board.copy()).role = "attack"
        return self.scorer.total(after) - self.scorer.total(self.state.board)

    def _place(self, legal: list[Action], put: Callable[[Board, Cell], object]) -> list[Action]:
        def value(place: Place) -> float:
            put(after := self.state.board.copy(), BY_NAME[place.cell])
            return self.scorer.total(after) + self.rng.random() * 1e-6

        return [max((action for action in legal if isinstance(action, Place)), key=value)]

    def _value(self, option: Option) -> float:
        value = self.scorer.total(option.board)
        return value + option.risk * (self.scorer.total(option.if_lost) - value) if option.if_lost else value

    def _ranked(self, board: Board, left: int, scrapped: bool) -> list[tuple[float, Option]]:
        """The options that gain anything, each with its gain, best for its logistics first."""
        now = self.scorer.total(board)
        options = Planner(self.kit.rules, self.state.chart, self.judgement, board, left, scrapped).options()
        gains = [(gain, option) for option in options if (gain := self._value(option) - now) > WORTHWHILE]
        return sorted(gains, key=lambda pair: -pair[0] / max(pair[1].cost, 0.5) - self.rng.random() * 1e-6)

    def _whole_turn(self, gain: float, option: Option) -> float:
        """The gain of this option and of the best that follow it, to the end of the logistics."""
        left, scrapped, total, chance = self.state.left, self.state.scrapped, 0.0, 1.0
        while True:
            total, chance = total + chance * gain, chance * (1 - option.risk)
            left, scrapped = left - option.cost, scrapped or isinstance(option.steps[0], Scrap)
            if not (ranked := self._ranked(option.board, left, scrapped)):
                return total
            gain, option = ranked[0]

    def _operate(self) -> list[Action]:
        state = self.state
        ranked = self._ranked(state.board, state.left, state.scrapped)
        if not ranked:
            return [Done()]
        # One option for each reason, so that the lines played out really differ.
        lines: dict[Why, tuple[float, Option]] = {}
        for gain, option in ranked[:40]:
            if len(lines) < self.judgement.lines:
                lines.setdefault(self._reason(option), (gain, option))
        why = max(lines, key=lambda why: self._whole_turn(*lines[why])) if len(lines) > 1 else next(iter(lines))
        steps: tuple[Step, ...] = lines[why][1].steps
        return [replace(step, why=why) for step in steps]

    def _reason(self, option: Option) -> Why:
        rises = zip(self.scorer.parts(option.board), self.scorer.parts(self.state.board), Score._fields, strict=True)
        return cast(Why, max(rises, key=lambda rise: rise[0] - rise[1])[2])


def _drop(board: Board, drop: Drop, cell: Cell) -> None:
    if drop.piece == "block":
        board.blocks |= 1 << cell
    elif drop.piece == "ship":
        board.ships |= 1 << cell
    else:
        board.motherships[drop.piece] = cell
