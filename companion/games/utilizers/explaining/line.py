"""A turn that is being played through on the real rules."""

from typing import NamedTuple

from companion.engine.dice import Sum
from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import Jump, Shot, State
from components.dice import SIDES
from components.language import Message

SUCCESS = Sum(SIDES)
FAILURE = Sum(1)


class Line(NamedTuple):
    """A position, and the answers by seat that have led to it. A correction among them stands for a slip."""

    referee: Tracked
    state: State
    answers: tuple[tuple[int, Action], ...] = ()

    def after(self, seat: int, *actions: Action) -> "Line":
        state = self.state.copy()
        for action in actions:
            if isinstance(action, self.referee.correction_types):
                self.referee.amend(state, seat, action)
            else:
                decision = next(one for one in self.referee.decisions(state) if one.seat == seat)
                self.referee.apply(state, decision, action)
        return Line(self.referee, state, (*self.answers, *((seat, action) for action in actions)))

    def rolled(self, seat: int, roll: Sum) -> "Line":
        """With this roll, if one is waited for."""
        return self.after(seat, roll) if any(isinstance(task, Jump | Shot) for task in self.state.tasks) else self

    def legal(self, seat: int) -> list[Action]:
        own = [one for one in self.referee.decisions(self.state) if one.seat == seat]
        return self.referee.actions(self.state, own[0]) if own else []

    def refusal(self, seat: int, action: Action) -> Message | None:
        try:
            self.after(seat, action)
        except RuleError as error:
            return error.message
        return None
