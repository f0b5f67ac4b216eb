"""The Utilizers' win rates, as Markdown rows. Each cell is one run of `starfold simulate utilizers`."""

import click

from companion.engine.simulation import Match, Report, play_many, summarise, wilson
from companion.games.utilizers.game import GAME
from components.utilizers.model import MOST_OPPONENTS

KIT = GAME.load_kit()
LEVELS = [
    ("normal", "normal"),
    ("hard", "normal"),
    ("easy", "normal"),
    ("normal", "hard"),
    ("normal", "easy"),
    ("normal", "random"),
    ("random", "normal"),
]


def cell(report: Report) -> str:
    low, high = wilson(report.wins[0], report.games)
    return f"{report.wins[0] / report.games:.1%} ({low * 100:.0f}–{high * 100:.0f})"


@click.command(help=__doc__)
@click.argument("table", type=click.Choice(["levels", "civilizations"]))
@click.option("--games", default=200)
@click.option("--seed", default=2027)
@click.option("--opponents", multiple=True, type=int, default=range(1, MOST_OPPONENTS + 1))
def main(table: str, games: int, seed: int, opponents: list[int]) -> None:
    rows = (
        [(*pair, None) for pair in LEVELS]
        if table == "levels"
        else [("normal", "normal", each.id) for each in KIT.civilizations]
    )
    for ours, theirs, side in rows:
        matches = [
            Match(GAME, KIT, [ours] + [theirs] * count, {}, (None, side, *[None] * (count - 1))) for count in opponents
        ]
        reports = [summarise(play_many(match, games, seed), len(match.levels)) for match in matches]
        print(f"| {side or f'{ours} against {theirs}'} | " + " | ".join(map(cell, reports)) + " |")
        print("   ", [(report.median_rounds_of_wins[0], report.endings) for report in reports], flush=True)


if __name__ == "__main__":
    main()
