"""The searches that advise people. Each takes a seat's view and its legal actions, as a bot does."""

from random import Random

from companion.engine.protocol import Action
from companion.games.utilizers.bots.play import choose
from companion.games.utilizers.bots.utilizers.threat import Threat, threat
from companion.games.utilizers.sides import kit_in_play
from companion.games.utilizers.tracked.actions import Load, Select, Step
from companion.games.utilizers.tracked.view import View
from components.utilizers.model import Kit


def suggestion(kit: Kit, view: View, legal: list[Action]) -> list[Step]:
    """The normal bot's next step. A move is several: the ship, its cargo, and where it goes.

    The same position always gives the same one.
    """
    plan = choose(kit, view, legal, "normal", Random(view.position.moment)) if legal else []
    steps = [action for action in plan if isinstance(action, Step)]
    length = next((at for at, each in enumerate(steps, 1) if not isinstance(each, Select | Load)), 0)
    return steps[:length]


def next_win(kit: Kit, view: View, legal: list[Action]) -> Threat | None:
    return threat(kit_in_play(kit, view.position), view.position)
