"""A hint: what the hard bot would do in a seat, from that seat's view alone."""

from random import Random

from msgspec.structs import replace

from companion.engine.protocol import Action
from companion.games.black_angel.bots.levels import LEVEL_WEIGHTS
from companion.games.black_angel.bots.play import best_action
from companion.games.black_angel.dice import Take
from companion.games.black_angel.tracked.foresight import after_taking
from companion.games.black_angel.tracked.view import View
from components.black_angel.model import Kit


def suggestion(kit: Kit, view: View, legal: list[Action]) -> list[Action]:
    """One action, or a die and its use."""
    if not legal:
        return []
    weights = LEVEL_WEIGHTS["hard"]
    action = best_action(kit, view, legal, weights, Random(0))
    if not isinstance(action, Take):
        return [action]
    after, die = after_taking(kit, view, action)
    return [action, best_action(kit, replace(after, task=die), [], weights, Random(0))]
