"""A bot's answer, for whichever side its seat has."""

from random import Random

from msgspec.structs import replace

from companion.engine.protocol import Action, Level
from companion.games.utilizers.bots.civilizations import bot as civilizations
from companion.games.utilizers.bots.levels import SKILLS
from companion.games.utilizers.bots.utilizers.bot import UtilizerBot
from companion.games.utilizers.sides import kit_in_play
from companion.games.utilizers.tracked.actions import Step
from companion.games.utilizers.tracked.view import View
from components.utilizers.model import Kit


def choose(kit: Kit, view: View, legal: list[Action], level: Level, rng: Random) -> list[Action]:
    if level == "random":
        action = rng.choice(legal)
        return [replace(action, why="whim") if isinstance(action, Step) else action]
    if len(legal) == 1:
        return legal
    kit, skill = kit_in_play(kit, view.position), SKILLS[level]
    if view.seat is None or view.seat == view.utilizers:
        return UtilizerBot(kit, view.position, skill, rng).decide(legal)
    return civilizations.decide(kit, view.position, view.seat, legal, skill, rng)
