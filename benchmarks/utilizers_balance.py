"""The Utilizers' figures of docs/measurements.md, by simulation. Run it as `python -m benchmarks.utilizers_balance`.

Personas, and the first seat's Civilization, take turns. The other Civilizations are drawn.
"""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, median, quantiles

import click

from benchmarks.utilizers_games import KIT, Pairing, Played, play_all
from companion.engine.simulation import wilson
from components.utilizers.automa import DIFFICULTIES
from components.utilizers.model import MOST_OPPONENTS, PERSONAS

SIDES = [civilization.id for civilization in KIT.civilizations]
RUNS = {
    "normal": {},
    "easy": {"utilizers": "easy"},
    "hard": {"utilizers": "hard"},
    **{f"deck-{difficulty}": {"utilizers": "deck", "difficulty": difficulty} for difficulty in DIFFICULTIES},
}
SEED = "2033"
EARLY_ROUND = 5


def pairings(run: str, opponents: int, games: int, seed: str = SEED) -> list[Pairing]:
    return [
        Pairing(
            f"{seed}/{opponents}/{number}",
            opponents,
            persona=PERSONAS[number % len(PERSONAS)],
            side=SIDES[number // len(PERSONAS) % len(SIDES)],
            **RUNS[run],
        )
        for number in range(games)
    ]


def win_rate(games: Sequence[Played]) -> str:
    wins = sum(game.won for game in games)
    low, high = wilson(wins, len(games))
    return f"{wins / len(games):.1%} ({low * 100:.0f}–{high * 100:.0f})"


def figures(games: Sequence[Played]) -> dict[str, str]:
    turns = [seconds for game in games for seconds in game.thinking]
    found = {
        "games": str(len(games)),
        "wins": win_rate(games),
        "planets plundered": f"{fmean(game.tallies['planets_plundered'] for game in games):.2f}",
        f"over by round {EARLY_ROUND}": f"{fmean(game.rounds <= EARLY_ROUND for game in games):.1%}",
        "median round of a win": str(median([game.rounds for game in games if game.won] or [0])),
        "endings": str(dict(Counter(game.ending for game in games))),
        "most blocks": str(max(game.most_blocks for game in games)),
    }
    if len(turns) > 1:
        found["thinking"] = f"95% within {quantiles(turns, n=20)[-1]:.2f} s, slowest {max(turns):.2f} s"
    if pieces := [count for game in games for count in game.pieces]:
        found["pieces placed in a turn"] = f"{fmean(pieces):.2f}"
    for persona in PERSONAS:
        if some := [game for game in games if game.persona == persona]:
            found[persona] = win_rate(some)
    return found


@click.command(help=__doc__)
@click.argument("runs", nargs=-1, type=click.Choice(list(RUNS)))
@click.option("--games", default=200)
@click.option("--seed", default=SEED)
@click.option("--opponents", multiple=True, type=int, default=range(1, MOST_OPPONENTS + 1))
def main(runs: list[str], games: int, seed: str, opponents: list[int]) -> None:
    for run in runs or RUNS:
        for count in opponents:
            print(f"{run}, against {count}")
            for name, figure in figures(list(play_all(pairings(run, count, games, seed)))).items():
                print(f"  {name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
