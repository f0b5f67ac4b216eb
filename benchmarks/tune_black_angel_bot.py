"""Tune the hard Black Angel bot's weights against normal bots, by simultaneous perturbation.

Each step plays the same deals with the weights nudged one way and the other, and moves towards the side that
led by more points. Seeds begin with "tune", so no published figure is measured on them.
"""

import dataclasses
import math
from random import Random
from statistics import mean

import click
from msgspec.structs import replace

from companion.engine.events import Event
from companion.engine.protocol import Action, Level
from companion.engine.simulation import Match, play
from companion.games.black_angel.bots.levels import LEVEL_WEIGHTS, Weights
from companion.games.black_angel.bots.play import best_action
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.state import State
from companion.games.black_angel.tracked.view import View
from components.black_angel.model import Kit

WEIGHTS = ("advanced_goals", "rivalry", "turn_worth", "unused_dice", "stores", "grid", "later_uses", "postings")
NUDGE = 0.35
KIT = GAME.load_kit()


def lead(trial: Weights, seed: str, seats: int, seat: int) -> float:
    """The trial bot's score, less the mean of the others."""
    totals: list[int] = []

    def bot(kit: Kit, view: View, legal: list[Action], level: Level, rng: Random) -> list[Action]:
        return [best_action(kit, view, legal, trial if view.seat == seat else LEVEL_WEIGHTS[level], rng)]

    def watch(state: State, events: list[Event]) -> None:
        totals[:] = [score.total for score in state.scores]

    play(Match(dataclasses.replace(GAME, bot=bot), KIT, ["normal"] * seats, {}), seed, watch)
    return totals.pop(seat) - mean(totals)


def scaled(weights: Weights, signs: list[int], by: float) -> Weights:
    pairs = zip(WEIGHTS, signs, strict=True)
    return replace(weights, **{name: round(getattr(weights, name) * math.exp(sign * by), 3) for name, sign in pairs})


@click.command(help=__doc__)
@click.option("--steps", default=300)
def main(steps: int) -> None:
    rng, best = Random("tune"), LEVEL_WEIGHTS["hard"]
    leads: list[float] = []
    deals = [(seats, seat) for seats in (2, 3) for seat in range(seats)]
    for step in range(1, steps + 1):
        signs = [rng.choice((-1, 1)) for _ in WEIGHTS]
        up, down = (
            mean(lead(scaled(best, signs, by), f"tune/{step}/{deal}", *deal) for deal in deals)
            for by in (NUDGE, -NUDGE)
        )
        best, leads = scaled(best, signs, 0.004 * (up - down)), [*leads, up, down]
        if step % 25 == 0:
            print(f"step {step}: led by {mean(leads[-50:]):.1f}, {best}", flush=True)


if __name__ == "__main__":
    main()
