"""The Utilizers' figures of docs/measurements.md, by simulation. Run it as `python -m benchmarks.utilizers_balance`.

Personas, and the first seat's Civilization, take turns. The other Civilizations are drawn.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean, median, pstdev, quantiles

import click

from benchmarks.utilizers_games import KIT, Pairing, Played, play_all
from companion.engine.simulation import wilson
from components.utilizers.automa import DIFFICULTIES
from components.utilizers.goals import EPISODE_GOALS
from components.utilizers.model import MOST_OPPONENTS, MOTHERSHIPS, PERSONAS, TECHNOLOGIES

SIDES = [civilization.id for civilization in KIT.civilizations]
RUNS = {
    "normal": {},
    "no-raids": {"raids": False},
    "easy": {"utilizers": "easy"},
    "hard": {"utilizers": "hard"},
    "easy-civilizations": {"civilizations": "easy"},
    "hard-civilizations": {"civilizations": "hard"},
    **{f"deck-{difficulty}": {"utilizers": "deck", "difficulty": difficulty} for difficulty in DIFFICULTIES},
}


def win_rate(games: Sequence[Played]) -> str:
    wins = sum(game.won for game in games)
    low, high = wilson(wins, len(games))
    return f"{wins / len(games):.1%} ({low * 100:.0f}–{high * 100:.0f})"


def rate_without_luck(games: Sequence[Played]) -> str:
    """The same rate, estimated more closely. See utilizers_luck.py."""
    results = [game.won - game.luck for game in games]
    return f"{fmean(results):.1%} ±{196 * pstdev(results) / len(games) ** 0.5:.1f}"


def mean_of(tally: str) -> Callable[[Sequence[Played]], float]:
    return lambda games: fmean(game.tallies[tally] for game in games)


def figures(games: Sequence[Played]) -> dict[str, str]:
    won = [game for game in games if game.won]
    routs = [game.rounds for game in games if game.ending == "routed"]
    endings = Counter(game.ending for game in won)
    turns = [seconds for game in games for seconds in game.thinking]
    late = sum(game.tallies["late_turns"] for game in games)
    with_choice = sum(game.tallies["late_turns_with_a_choice"] for game in games)
    found = {
        "games": str(len(games)),
        "wins": win_rate(games),
        "wins, less the dice's luck": rate_without_luck(games),
        "routs": f"{len(routs) / len(games):.0%}, at median round {median(routs or [0])}",
        "median round of a win": str(median([game.rounds for game in won] or [0])),
        "goals": ", ".join(f"{endings[goal] / max(1, len(won)):.0%}" for goal in EPISODE_GOALS),
        "planets plundered": f"{mean_of('planets_plundered')(games):.2f}",
        "games with plunder": f"{mean_of('games_with_plunder')(games):.1%}",
        "a headquarters falls": f"{fmean(game.tallies['headquarters_plundered'] > 0 for game in games):.0%}",
        "games without growth": f"{mean_of('games_without_growth')(games):.1%}",
        "first mothership": ", ".join(f"{kind} {mean_of(f'first_{kind}')(games):.0%}" for kind in MOTHERSHIPS),
        "technologies": ", ".join(f"{name} {mean_of(f'games_with_{name}')(games):.0%}" for name in TECHNOLOGIES),
        "late turns with a choice": f"{with_choice / max(1, late):.0%}",
        "most blocks": str(max(game.most_blocks for game in games)),
    }
    if len(turns) > 1:
        found["thinking"] = f"95% within {quantiles(turns, n=20)[-1]:.2f} s, slowest {max(turns):.2f} s"
    for persona in PERSONAS:
        if some := [game for game in games if game.persona == persona]:
            found[persona] = f"{win_rate(some)}, plunders {mean_of('planets_plundered')(some):.2f}"
    for side in SIDES:
        if some := [game for game in games if side in game.sides]:
            found[side] = f"{win_rate(some)} of {len(some)}"
    return found


@click.command(help=__doc__)
@click.argument("runs", nargs=-1, type=click.Choice(list(RUNS)))
@click.option("--games", default=200)
@click.option("--seed", default="2031")
@click.option("--opponents", multiple=True, type=int, default=range(1, MOST_OPPONENTS + 1))
def main(runs: list[str], games: int, seed: str, opponents: list[int]) -> None:
    for run in runs or RUNS:
        for count in opponents:
            pairings = [
                Pairing(
                    f"{seed}/{count}/{number}",
                    count,
                    persona=PERSONAS[number % len(PERSONAS)],
                    side=SIDES[number // len(PERSONAS) % len(SIDES)],
                    **RUNS[run],
                )
                for number in range(games)
            ]
            print(f"{run}, against {count}")
            for name, figure in figures(list(play_all(pairings))).items():
                print(f"  {name}: {figure}", flush=True)


if __name__ == "__main__":
    main()
