"""A hint, made from one seat's view as a bot's move is."""

from random import Random

from companion.engine.protocol import Action
from companion.games.ashes.bots.play import choose
from companion.games.ashes.tracked.view import View
from components.ashes.model import Kit


def suggestion(kit: Kit, view: View, legal: list[Action]) -> list[Action] | None:
    """What the hard bot would do in this seat."""
    return choose(kit, view, legal, "hard", Random(0)) if legal else None
