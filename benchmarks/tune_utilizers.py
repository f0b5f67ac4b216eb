"""Fits both sides' weights against each other, by an evolution strategy on games between normal bots.

Each game shakes every weight at random, and each generation moves a side's weights towards the shakes that did
well for it. Its seeds begin with "tuning", so no published figure uses them.

    python benchmarks/tune_utilizers.py GENERATIONS GAMES_IN_EACH
"""

import math
import sys
from dataclasses import replace
from functools import partial
from random import Random
from statistics import mean

from companion.engine.protocol import Action, Event, Level
from companion.engine.simulation import Match, play
from companion.engine.workers import SPAWN
from companion.games.utilizers.bots.judgement import JUDGEMENTS, Judgement, Tactics, Weights
from companion.games.utilizers.bots.play import judge
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.view import View
from components.utilizers.model import MOST_OPPONENTS, Kit

SHAKE, STRIDE = 0.35, 2.0
NORMAL, SPLIT = JUDGEMENTS["normal"], len(Weights._fields)


def bot(
    ours: Judgement, theirs: Judgement, kit: Kit, view: View, legal: list[Action], level: Level, rng: Random
) -> list[Action]:
    return judge(kit, view, legal, ours if view.seat == view.utilizers else theirs, rng)


def trial(values: list[float], number: int) -> tuple[int, list[float], float]:
    """A win counts 1, and so that a loss says something too, the nearest that a goal came counts a half."""
    rng, opponents, shares = Random(number), 1 + number % MOST_OPPONENTS, [0.0]
    shakes = [rng.choice((-1.0, 1.0)) for _ in values]
    shaken = [value * math.exp(SHAKE * shake) for value, shake in zip(values, shakes, strict=True)]
    ours = NORMAL._replace(weights=Weights(*shaken[:SPLIT]))
    theirs = NORMAL._replace(weights=Weights(*values[:SPLIT]), tactics=Tactics(*shaken[SPLIT:]))

    def watch(state: object, events: list[Event]) -> None:
        shares.extend(share for event in events if event.kind == "goals" for share in event.facts["shares"])

    game = replace(GAME, bot=partial(bot, ours, theirs))
    sides = ("utilizers", *["federation"] * opponents)
    result = play(Match(game, GAME.load_kit(), ["normal"] * len(sides), {}, sides), f"tuning/{number}", watch).result
    return opponents, shakes, bool(result and result.winners == (0,)) + max(shares) / 2


def main(generations: int, games: int) -> None:
    values = [*NORMAL.weights, *NORMAL.tactics]
    with SPAWN.Pool() as pool:
        for generation in range(generations):
            trials = pool.map(partial(trial, values), range(generation * games, (generation + 1) * games), 5)
            usual = {count: mean(one[2] for one in trials if one[0] == count) for count, _, _ in trials}
            for index in range(len(values)):
                slope = mean(shakes[index] * (reward - usual[count]) for count, shakes, reward in trials)
                values[index] *= math.exp(STRIDE * slope * (1 if index < SPLIT else -1))
            rounded = [float(f"{value:.2g}") for value in values]
            print(generation, usual, Weights(*rounded[:SPLIT]), Tactics(*rounded[SPLIT:]), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
