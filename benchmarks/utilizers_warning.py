"""How often the Utilizers' win is warned of, and how fast. Run as `python -m benchmarks.utilizers_warning`."""

import time
from copy import deepcopy
from statistics import median, quantiles

import click

from benchmarks.utilizers_games import KIT
from companion.engine.events import Event
from companion.engine.simulation import Match, play
from companion.games.utilizers.bots.utilizers.threat import threat
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES, State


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
def main(games: int, level: str) -> None:
    wins = warned_wins = 0
    seconds = []
    for seed in range(games):
        states, won = turn_ends(seed, level)
        last_warning = None
        for state in states:
            began = time.process_time()
            last_warning = threat(KIT, state)
            seconds.append(time.process_time() - began)
        if won:
            wins += 1
            warned_wins += last_warning is not None
    print(
        f"{warned_wins} of {wins} wins were warned of. Over {len(seconds)} turns the search took",
        f"{median(seconds):.3f} s at the median, {quantiles(seconds, n=20)[-1]:.3f} s at 95%",
        f"and {max(seconds):.2f} s at most.",
    )


if __name__ == "__main__":
    main()
