"""How often the Utilizers' win is warned of, and how fast. Run as `python -m benchmarks.utilizers_warning`."""

import time
from copy import deepcopy
from statistics import median, quantiles

import click

from benchmarks.utilizers_games import KIT
from companion.engine.protocol import Event
from companion.engine.simulation import Match, play
from companion.games.utilizers.bots.threat import BUDGET, threat
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.state import State
from companion.web.games.utilizers.advice import CIVILIZATIONS_PHASES


def turn_ends(seed: int, level: str) -> tuple[list[State], bool]:
    """The last state of each of the Civilizations' turns, and whether the Utilizers won the game."""
    by_round = {}

    def watch(state: State, _events: list[Event]) -> None:
        if state.phase in CIVILIZATIONS_PHASES:
            by_round[state.round] = deepcopy(state)

    opponents = 1 + seed % 3
    match = Match(GAME, KIT, [level] + ["normal"] * opponents, {}, (None,) * (1 + opponents))
    record = play(match, f"warning {seed}", watch)
    return list(by_round.values()), 0 in record.result.winners


@click.command(help=__doc__)
@click.option("--games", default=90, help="Against 1, 2 and 3 opponents in turn.")
@click.option("--level", default="normal", help="The Utilizers'.")
@click.option("--budget", "budgets", default=[BUDGET], multiple=True)
def main(games: int, level: str, budgets: tuple[int, ...]) -> None:
    played = [turn_ends(seed, level) for seed in range(games)]
    wins = sum(won for _, won in played)
    for budget in budgets:
        warned_wins = 0
        seconds = []
        for states, won in played:
            warning = None
            for state in states:
                began = time.process_time()
                warning = threat(KIT, state, budget)
                seconds.append(time.process_time() - began)
            warned_wins += won and warning is not None
        print(
            f"Budget {budget}: {warned_wins} of {wins} wins were warned of. Over {len(seconds)} turns it took",
            f"{median(seconds):.3f} s at the median, {quantiles(seconds, n=20)[-1]:.3f} s at 95%",
            f"and {max(seconds):.2f} s at most.",
            flush=True,
        )


if __name__ == "__main__":
    main()
