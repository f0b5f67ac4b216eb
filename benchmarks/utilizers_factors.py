"""Which of the bots' constants should be higher, and which lower? Run it as `python -m benchmarks.utilizers_factors`.

Games are played in pairs with the same dice. In the first, each constant below is a step up or down, by lot, and in
the second it is the other way. A game stops after a few rounds, and scores the Utilizers' estimated chance less the
dice's luck. A regression then gives each step's effect, from far fewer games than trying them one at a time.

The constants in the code were moved by hand along these effects, over several runs. A short game undervalues what
pays late, such as a technology.
"""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random

import click
import numpy as np

from benchmarks.utilizers_games import KIT
from benchmarks.utilizers_luck import LuckMeter
from companion.engine.simulation import Match, play
from companion.games.utilizers.bots.civilizations import orders, stations, target_values
from companion.games.utilizers.bots.weighing import expected_losses, prospects, score
from companion.games.utilizers.estimating import Estimating
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.events import RoundStarts
from components.utilizers.model import MOST_OPPONENTS

STEPS = [
    (orders, "SHIP_EACH_TURN", 0.2),
    (orders, "CRUISER_EACH_TURN", 0.3),
    (orders, "WITHOUT_A_MOVE", 0.2),
    (orders, "INCOME_EACH_TURN", 0.12),
    (orders, "QUIET_BASE", 0.15),
    (orders, "CREDIT", 0.06),
    (stations, "BESIDE_RISK", 0.3),
    (stations, "COMER_RISK", 0.08),
    (stations, "GUARD_NEEDED", 0.4),
    (stations, "NEAR_UTILIZERS", 0.15),
    (stations, "BESIDE_OWN_PLANET", 0.07),
    (stations, "BESIDE_PLANET_TO_RESETTLE", 0.2),
    (stations, "BESIDE_UTILIZER", 0.15),
    (stations, "BESIDE_MOTHERSHIP", 0.2),
    (stations, "BESIDE_PURPLE_PLANET", 0.12),
    (target_values, "BLOCK_EXTRA", 0.5),
    (target_values, "MOTHERSHIP_SHARE", 0.3),
    (target_values, "BARS_A_JUMP", 0.2),
    (target_values, "TENDS_A_BLOCK", 0.25),
    (target_values, "TOUCHES_A_BLOCK", 0.4),
    (target_values, "YIELDS_BLOCKS", 1.5),
    (target_values, "REPRIEVE", 4.0),
    (expected_losses, "SHIP_RISK", 0.35),
    (expected_losses, "BLOCK_RISK", 0.5),
    (expected_losses, "CHAIN_RISK", 0.6),
    (expected_losses, "MOTHERSHIP_RISK", 0.2),
    (expected_losses, "LONELINESS", 0.12),
    (expected_losses, "FREE_SHOT", 0.2),
    (prospects, "FOLLOW_THROUGH", 0.18),
    (score, "SAFE_IN_RESERVE", 0.1),
    (score, "SPARE_MOTHERSHIP", 2.0),
    (score, "SUPPLY_ROOM", 0.3),
    (score, "STRAY_BLOCK", 0.25),
]
USUAL = [getattr(module, name) for module, name, _ in STEPS]
ROUNDS = 6


class EnoughError(Exception):
    """Ends a game early, with the Utilizers' chance."""


def with_steady_dice(seed: str):
    """A roll depends on its round and its purpose, so one roll more in one game does not shift all the later ones."""
    rolled = Counter()

    class SteadyDice(Estimating):
        def sample(self, state, decision, rng):
            purpose = (state.round, decision.kind, decision.seat)
            rolled[purpose] += 1
            return super().sample(state, decision, Random(f"{seed}/{purpose}/{rolled[purpose]}"))

    return replace(GAME, referees={"tracked": SteadyDice})


def short_game(levels: list[str], seed: str, directions: np.ndarray) -> float:
    for (module, name, step), usual, direction in zip(STEPS, USUAL, directions, strict=True):
        setattr(module, name, usual + step * int(direction))
    meter = LuckMeter(KIT)

    def watch(state, events):
        meter.watch(state, events)
        for event in events:
            if isinstance(event, RoundStarts) and state.round > ROUNDS:
                raise EnoughError(event.chance)

    try:
        chance = float(0 in play(Match(with_steady_dice(seed), KIT, levels, {}), seed, watch).result.winners)
    except EnoughError as enough:
        chance = enough.args[0]
    return chance - meter.luck


def effect_in_pair(utilizers: str, civilizations: str, seed: str, directions: np.ndarray) -> float:
    levels = [utilizers] + [civilizations] * Random(seed).randint(1, MOST_OPPONENTS)
    return (short_game(levels, seed, directions) - short_game(levels, seed, -directions)) / 2


@click.command(help=__doc__)
@click.option("--pairs", default=1000, type=click.IntRange(min=2 * len(STEPS)))
@click.option("--utilizers", default="normal")
@click.option("--civilizations", default="hard")
@click.option("--seed", default="factors")
def main(pairs: int, utilizers: str, civilizations: str, seed: str) -> None:
    rng = Random(seed)
    directions = np.array([[rng.choice((-1, 1)) for _ in STEPS] for _ in range(pairs)])
    seeds = [f"{seed}/{number}" for number in range(pairs)]
    with ProcessPoolExecutor() as pool:
        found = np.array(list(pool.map(partial(effect_in_pair, utilizers, civilizations), seeds, directions)))
    effects, *_ = np.linalg.lstsq(directions, found, rcond=None)
    error = np.std(found - directions @ effects) / (pairs - len(STEPS)) ** 0.5
    print(f"What a step up adds to the Utilizers' chance, ±{2 * error:.1%}:")
    for (_, name, step), usual, effect in zip(STEPS, USUAL, effects, strict=True):
        print(f"  {name} {usual} + {step}: {effect:+.1%}")


if __name__ == "__main__":
    main()
