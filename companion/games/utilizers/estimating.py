"""The tracked referee as tables use it: each round's beginning is told with the Utilizers' chance of winning."""

from msgspec.structs import replace

from companion.engine.events import Event
from companion.engine.protocol import Action, Decision
from companion.games.utilizers.bots.weighing.win_chance import win_chance
from companion.games.utilizers.sides import kit_in_play
from companion.games.utilizers.tracked.events import RoundStarts
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import State


class Estimating(Tracked):
    """The estimate is the bots', so it is added here and the rules need not know it."""

    def apply(self, state: State, decision: Decision, action: Action) -> list[Event]:
        return self._with_chance(state, super().apply(state, decision, action))

    def amend(self, state: State, seat: int, correction: Action) -> list[Event]:
        return self._with_chance(state, super().amend(state, seat, correction))

    def resume(self, state: State) -> list[Event]:
        return self._with_chance(state, super().resume(state))

    def _with_chance(self, state: State, events: list[Event]) -> list[Event]:
        """A round opens with a work order to decide, so the board is still as the round found it."""
        kit = kit_in_play(self.kit, state)
        # The estimate is fitted to the episode's own goals.
        for at, event in enumerate(() if kit.rules.goals else events):
            if isinstance(event, RoundStarts):
                events[at] = replace(event, chance=round(win_chance(kit, state.board, state.round), 2))
        return events
