"""How often the dice, the printed counters and the quick build's coins suffice for a game between normal bots."""

from collections import Counter
from collections.abc import Mapping

import click

from companion.engine.events import Event
from companion.engine.simulation import Match, play
from companion.games.ashes.game import GAME
from companion.games.ashes.tracked.state import State
from components.ashes.fleet_dice import DICE_PER_PLAYER, as_dice
from generator.games.ashes.tokens import coin_stock, counter_stock

KIT = GAME.load_kit()


def fleets(state: State, seat: int | None) -> list[int]:
    """Those that lie on cards. A neutral planet needs nothing on it until it is reinforced."""
    if seat is None:
        neutrals = {card: state.worlds[card].ships for card in state.colonies(None)}
        return [ships for card, ships in neutrals.items() if ships > KIT.planet(card).population]
    return [state.worlds[card].ships for card in state.colonies(seat)] + state.players[seat].home_ships


def dice_for(all_fleets: list[int]) -> int:
    return sum(len(as_dice(ships)) for ships in all_fleets)


def can_lay_out(all_fleets: list[int], stock: Mapping[int, int]) -> bool:
    """Each fleet takes the largest pieces that are left, and smaller ones when those run out."""
    left = dict(stock)
    for ships in all_fleets:
        for value in sorted(left, reverse=True):
            taken = min(left[value], ships // value)
            left[value] -= taken
            ships -= taken * value
        if ships:
            return False
    return True


def shortages(seats: int, seed: str) -> set[str]:
    """What ran short at some moment of one game."""
    short = set()

    def watch(state: State, events: list[Event]) -> None:
        by_seat = [fleets(state, seat) for seat in range(seats)]
        everything = fleets(state, None) + [ships for own in by_seat for ships in own]
        if dice_for(everything) > seats * DICE_PER_PLAYER:
            short.add("dice")
        if max(map(dice_for, by_seat)) > DICE_PER_PLAYER:
            short.add("dice without sharing")
        for name, stock in (("counters", counter_stock(seats)), ("coins", coin_stock(seats))):
            if not can_lay_out(everything, stock):
                short.add(name)

    play(Match(GAME, KIT, ["normal"] * seats, {}), seed, watch)
    return short


@click.command(help=__doc__)
@click.option("--games", default=50)
@click.option("--seats", "tables", multiple=True, default=(2, 4, 8))
@click.option("--seed", default="stock")
def main(games: int, tables: tuple[int, ...], seed: str) -> None:
    for seats in tables:
        short = Counter(name for number in range(games) for name in shortages(seats, f"{seed}/{number}"))
        enough = ", ".join(
            f"{name} {games - short[name]}" for name in ("dice", "dice without sharing", "counters", "coins")
        )
        print(f"{seats} seats, of {games} games: {enough}", flush=True)


if __name__ == "__main__":
    main()
