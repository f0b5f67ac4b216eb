"""On one core: the CPU time of the Utilizer bot's whole turns, its memory, and the most blocks ever on the map."""

import resource
import time
from collections import Counter
from dataclasses import replace
from statistics import quantiles

import click

from companion.engine.simulation import Match, play
from companion.games.utilizers.game import GAME
from components.utilizers.model import MOST_OPPONENTS

KIT = GAME.load_kit()


def one_game(levels: list[str], seed: str) -> tuple[list[float], int]:
    turns, blocks = Counter(), [0]

    def timed(kit, view, legal, level, rng):
        began = time.process_time()
        actions = GAME.bot(kit, view, legal, level, rng)
        # A random bot is given no view, and has no thinking to time.
        if view and view.seat == view.utilizers and view.round:
            turns[view.round] += time.process_time() - began
        return actions

    play(
        Match(replace(GAME, bot=timed), KIT, levels, {}),
        seed,
        lambda state, _: blocks.append(state.board.blocks.bit_count()),
    )
    return list(turns.values()), max(blocks)


@click.command(help=__doc__)
@click.option("--games", default=20, help="For each pairing and number of opponents.")
def main(games: int) -> None:
    for ours, theirs in (("normal", "normal"), ("hard", "normal"), ("normal", "random"), ("random", "random")):
        for count in range(1, MOST_OPPONENTS + 1):
            played = [one_game([ours] + [theirs] * count, f"turns/{number}") for number in range(games)]
            turns = [turn for some, _ in played for turn in some]
            line = f"{ours} against {count} {theirs}: at most {max(blocks for _, blocks in played)} blocks"
            if turns:
                usual = quantiles(turns, n=20)[-1]
                line += f"; {len(turns)} turns, 95% within {usual:.3f} s, slowest {max(turns):.3f} s"
            print(line, flush=True)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
