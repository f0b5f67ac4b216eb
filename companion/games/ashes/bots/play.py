"""A bot's answer to each kind of decision. The work is bounded: one move ahead, over the planets in view."""

from random import Random

from msgspec.structs import replace

from companion.engine.protocol import Action, Level
from companion.games.ashes.bots.levels import WEIGHTS, Weights
from companion.games.ashes.bots.plans import plans
from companion.games.ashes.bots.posture import Posture
from companion.games.ashes.bots.stakes import Stakes
from companion.games.ashes.tracked.actions import Choose, Move, Station
from companion.games.ashes.tracked.state import Flight, Reinforce
from companion.games.ashes.tracked.view import View
from components.ashes.model import Kit

# Breaks ties, which would otherwise always favour low numbers.
JITTER = 1e-6


def choose(kit: Kit, view: View, legal: list[Action], level: Level, rng: Random) -> list[Action]:
    if level != "random":
        return choose_by_weights(kit, view, legal, WEIGHTS[level], rng)
    action = rng.choice(legal)
    return [replace(action, why="whim") if isinstance(action, Move) else action]


def choose_by_weights(kit: Kit, view: View, legal: list[Action], weights: Weights, rng: Random) -> list[Action]:
    if view.order:
        # The bot has taken over a seat halfway through reorganising.
        return [legal[len(legal) // 2]]
    posture = Posture(Stakes(kit, view, weights))
    flight = view.task
    if isinstance(flight, Flight):
        refuges = [action for action in legal if isinstance(action, Choose) and action.ships is None]
        return [max(refuges, key=lambda refuge: _refuge_value(posture, flight, refuge.card))]
    best = max(plans(posture, legal), key=lambda plan: plan.value + rng.random() * JITTER)
    return [replace(best.move, why=best.why), *(Station(card, ships) for card, ships in best.stations)]


def _refuge_value(posture: Posture, flight: Flight, card: int) -> float:
    stakes = posture.stakes
    if isinstance(flight, Reinforce):
        # Neutral ships should be in a rival's way, and not in the bot's.
        return stakes.setback[card] - stakes.progress[card]
    # They go to the home planet that is likeliest to become a colony.
    return stakes.progress[card] + stakes.foothold(card) if card in stakes.homes else 0.0
