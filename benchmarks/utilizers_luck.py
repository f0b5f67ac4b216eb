"""How much of a game's result the dice gave. Taking it off leaves a steadier measure of a bot or a rule.

At each roll, the luck is the Utilizers' estimated chance after it, less the mean of that over the die's faces. Its
expected value is zero however poor the estimate, so `won - luck` has the same mean as `won`.
"""

from statistics import fmean

from companion.games.utilizers.bots.weighing import fitted_weights
from companion.games.utilizers.bots.weighing.win_chance import as_chance, log_odds
from companion.games.utilizers.tracked import combat
from companion.games.utilizers.tracked.events import PortalRoll, Roll, RoundStarts, SupplyRoll
from companion.games.utilizers.tracked.state import Jump, Luck, Shot, State
from components.dice import SIDES
from components.utilizers.hexes import BIT
from components.utilizers.model import Kit

FACES = range(1, SIDES + 1)


def _swings(kit: Kit, state: State) -> list[float] | None:
    """What each face of the coming roll would add to the log-odds."""
    block = fitted_weights.HOLDINGS.blocks
    task = state.tasks[0] if state.tasks else None
    if isinstance(task, Luck) and task.of == "supply":
        return [block * count for count in kit.rules.supply]
    if not isinstance(task, Shot | Jump):
        return None
    after = state.board.copy()
    blocks = 0
    if isinstance(task, Jump):
        after.clear(BIT[task.start] | task.cargo)
    elif after.owner(task.target):
        blocks = combat.plunder(kit.rules, after, task.target)
    else:
        after.clear(BIT[task.target])
    swing = log_odds(kit, after, state.round) + block * blocks - log_odds(kit, state.board, state.round)
    if isinstance(task, Jump):
        return [swing * (face <= task.risk) for face in FACES]
    return [swing * (face >= task.need) for face in FACES]


class LuckMeter:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.luck = 0.0
        # Those of the round's start, with the luck since. The estimate is fitted only for the start of a round.
        self._log_odds = 0.0
        self._swings: list[float] | None = None

    def watch(self, state, events) -> None:
        if self._swings:
            face = next(event.face for event in events if isinstance(event, Roll | PortalRoll | SupplyRoll))
            usual = fmean(self._swings)
            outcomes = [self._log_odds + swing - usual for swing in self._swings]
            self._log_odds = outcomes[face - 1]
            self.luck += as_chance(self._log_odds) - fmean(map(as_chance, outcomes))
        if any(isinstance(event, RoundStarts) for event in events):
            self._log_odds = log_odds(self._kit, state.board, state.round)
        self._swings = None if state.result else _swings(self._kit, state)
