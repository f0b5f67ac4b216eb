"""The solvers for a win in this turn, against brute force. Run as `python -m benchmarks.utilizers_solvers`."""

from math import isclose

import click

from tests.companion.utilizers.brute_force import both_chances, near_win

# The logistics left, and the opponents, which give the reinforcements.
SIZES = [(1, 1), (1, 2), (1, 3), (2, 1)]


@click.command(help=__doc__)
@click.option("--positions", default=60, help="Of each size.")
@click.option("--first-seed", default=1000)
def main(positions: int, first_seed: int) -> None:
    for left, opponents in SIZES:
        seeds = range(first_seed, first_seed + positions)
        chances = {seed: both_chances(near_win(seed, left, opponents).state) for seed in seeds}
        wrong = {seed: pair for seed, pair in chances.items() if not isclose(*pair)}
        print(
            f"{left} logistics, {opponents} opponents: {sum(true > 0 for _, true in chances.values())} of {positions}",
            f"can be won. The solvers give another chance in {len(wrong)}: {wrong}",
            flush=True,
        )


if __name__ == "__main__":
    main()
