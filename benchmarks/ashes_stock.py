"""How often the printed counters and markers suffice for a whole game between normal bots."""

from collections import Counter

import click

from companion.engine.simulation import Match, play
from companion.games.ashes.game import GAME
from generator.games.ashes.tokens import MARKERS_PER_PLAYER, counter_stock

KIT = GAME.load_kit()


def suffices(seats: int, seed: str) -> bool:
    """With every pile of ships made of the fewest counters."""
    stock, short = counter_stock(seats), []

    def watch(state, events):
        used = Counter()
        for ships in [*(world.ships for world in state.worlds.values()), *(player.fleet for player in state.players)]:
            for value in sorted(stock, reverse=True):
                count, ships = divmod(ships, value)
                used[value] += count
        colonies = max(len(state.colonies(seat)) for seat in range(seats))
        short.append(colonies > MARKERS_PER_PLAYER or any(used[value] > stock[value] for value in stock))

    play(Match(GAME, KIT, ["normal"] * seats, {}), seed, watch)
    return not any(short)


@click.command(help=__doc__)
@click.option("--games", default=50)
def main(games: int) -> None:
    for seats in (2, 4, 8):
        print(f"{seats} seats: enough in {sum(suffices(seats, f'stock/{n}') for n in range(games))} of {games} games")


if __name__ == "__main__":
    main()
