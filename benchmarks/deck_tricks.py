"""Cheap tricks against the solo deck at normal difficulty. Run it as `python -m benchmarks.deck_tricks`.

A trick replaces a Civilization's moves. Its work orders and its attacks stay those of the normal bot.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import click

from benchmarks.utilizers_balance import SEED
from companion.engine.protocol import Action
from companion.engine.simulation import Match, play
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked import moves
from companion.games.utilizers.tracked.actions import Done, Go, Select
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import BIT, CENTRE, NAME, Cells, around, cells, each, first, nearest
from components.utilizers.model import MOST_OPPONENTS

KIT = GAME.load_kit()


def _head_for(state: State, ships: Cells, wanted: Cells) -> list[Action]:
    """The next of these ships that is not there yet goes as near as it safely can."""
    for start in each(ships & moves.movable(KIT, state) & ~wanted):
        stops = moves.reach(KIT, state, start).sure
        if stops and wanted:
            return [Select(NAME[start]), Go(NAME[first(nearest(wanted & ~state.board.allies or wanted, stops))])]
    return []


def sit_still(state: State, usual: Callable[[], list[Action]]) -> list[Action]:
    return [Done()]


def camp_on_portals(state: State, usual: Callable[[], list[Action]]) -> list[Action]:
    return _head_for(state, state.mover.fleet, around(state.terrain.blue)) or [Done()]


def guard_the_raided(state: State, usual: Callable[[], list[Action]]) -> list[Action]:
    """Every ship piles onto the planets that are nearest the portals, where the raids go."""
    raided = cells(
        first(nearest(BIT[portal], state.board.settled)) for portal in state.terrain.numbered if state.board.settled
    )
    return _head_for(state, state.mover.fleet, around(raided)) or usual()


def bait_with_one_cruiser(state: State, usual: Callable[[], list[Action]]) -> list[Action]:
    """The hardest ship to beat waits by a portal, to draw the ambushes, and the others play as usual."""
    fleet = state.mover.fleet
    if not fleet:
        return [Done()]
    posts = around(state.terrain.blue)
    bait = first(state.mover.cruisers or fleet)
    if going := _head_for(state, BIT[bait], posts):
        return going
    # As if it had moved, so that the usual plan leaves it there.
    state.board.moved |= BIT[bait]
    return usual()


def spare_the_ships(state: State, usual: Callable[[], list[Action]]) -> list[Action]:
    """Every ship keeps away from the Utilizers and the portals, so that the deck's rings fill up and jam."""
    return _head_for(state, state.mover.fleet, CENTRE) or [Done()]


TRICKS = (sit_still, camp_on_portals, guard_the_raided, bait_with_one_cruiser, spare_the_ships)


def tricky_bot(trick, kit, view, legal, level, rng) -> list[Action]:
    usual = partial(GAME.bot, kit, view, legal, level, rng)
    return trick(view.position, usual) if view.phase == "moves" else usual()


@click.command(help=__doc__)
@click.option("--games", default=200)
@click.option("--seed", default=SEED)
def main(games: int, seed: str) -> None:
    for trick in TRICKS:
        rates = []
        for opponents in range(1, MOST_OPPONENTS + 1):
            match = Match(replace(GAME, bot=partial(tricky_bot, trick)), KIT, ["deck"] + ["normal"] * opponents, {})
            results = [play(match, f"{seed}/{opponents}/{number}").result for number in range(games)]
            rates.append(f"{sum(0 not in result.winners for result in results) / games:.0%}")
        print(f"{trick.__name__}: the Civilizations win {', '.join(rates)}", flush=True)


if __name__ == "__main__":
    main()
