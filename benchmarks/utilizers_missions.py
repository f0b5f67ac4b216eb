"""How often the Civilizations win each mission, by simulation. Run it as `python -m benchmarks.utilizers_missions`.

`normal` and `easy` name the Civilizations' level. In `still` they give no order and make no move, but do attack.
`rewards` plays each of the two rewards that count in a mission, on the same seeds.
"""

from dataclasses import replace
from statistics import fmean

import click

from benchmarks.utilizers_balance import SEED
from companion.engine.simulation import Match, play
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked.actions import Done
from components.utilizers.model import MOST_OPPONENTS

KIT = GAME.load_kit()
RUNS = ("normal", "easy", "still", "rewards")
ENEMIES = ("normal", "deck")


def sitting_still(kit, view, legal, level, rng):
    return [Done()] if view.phase in ("work", "moves") else GAME.bot(kit, view, legal, level, rng)


def win_rate(run: str, enemy: str, opponents: int, options: dict, games: int, seed: str) -> float:
    game = replace(GAME, bot=sitting_still) if run == "still" else GAME
    match = Match(game, KIT, [enemy] + ["easy" if run == "easy" else "normal"] * opponents, options)
    return fmean(0 not in play(match, f"{seed}/{opponents}/{number}").result.winners for number in range(games))


@click.command(help=__doc__)
@click.argument("runs", nargs=-1, type=click.Choice(RUNS))
@click.option("--mission", "missions", multiple=True, type=int, default=range(1, len(KIT.missions) + 1))
@click.option("--enemy", "enemies", multiple=True, type=click.Choice(ENEMIES), default=ENEMIES)
@click.option("--games", default=200)
@click.option("--seed", default=SEED)
def main(runs: list[str], missions: list[int], enemies: list[str], games: int, seed: str) -> None:
    for run in runs or RUNS:
        for number in missions:
            rewards = [[each.id] for mission in KIT.missions for each in mission.rewards if each.counts_in == number]
            for carried in rewards if run == "rewards" else [[]]:
                for enemy in enemies:
                    options = {"mission": number, "carried": carried}
                    rates = [
                        win_rate(run, enemy, count, options, games, seed) for count in range(1, MOST_OPPONENTS + 1)
                    ]
                    shown = ", ".join(f"{rate:.1%}" for rate in rates)
                    print(f"{run}, mission {number}", *carried, f"against {enemy}: {shown}", flush=True)


if __name__ == "__main__":
    main()
