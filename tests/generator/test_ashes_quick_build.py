from collections import Counter

import pytest

from benchmarks.ashes_stock import can_lay_out, dice_for, fleets
from companion.engine.simulation import Match, play
from companion.games.ashes.game import GAME
from components.ashes.fleet_dice import DICE_PER_PLAYER
from generator.games.ashes.edition import EDITION
from generator.model import Booklet, Job
from generator.sheets.paper import Printer
from tests.pdfs import URL

KIT = EDITION.load_kit()


def quick(players):
    job = Job(Printer(), URL, players, build="quick")
    made = [part.make() for part in EDITION.parts(KIT, job)]
    pieces = [piece for each in made if not isinstance(each, Booklet) for piece in each]
    return pieces, EDITION.household(KIT, job)


def test_it_has_one_aid_for_each_player_and_backs_only_on_the_planets():
    pieces, _ = quick(2)
    kinds = Counter(piece.kind for piece in pieces)
    assert kinds == {"planet": 40, "player-aid": 2, "odds-table": 1, "round-track": 1, "advanced-rule": 4}
    assert {piece.kind for piece in pieces if piece.back} == {"planet"}


def test_a_fleet_that_the_coins_cannot_make_is_noticed():
    assert can_lay_out([8, 7], {1: 9, 6: 1})
    assert not can_lay_out([8, 7], {1: 8, 6: 1})


@pytest.mark.slow
@pytest.mark.parametrize(("players", "games"), [(1, 3), (2, 8), (4, 3), (9, 1)])
def test_with_its_household_parts_it_holds_all_that_simulated_games_need(players, games):
    pieces, household = quick(players)
    printed_cards = sum(piece.kind == "planet" for piece in pieces)
    coins = {int(part.kind.removeprefix("ship-")): part.number for part in household if part.kind}

    def watch(state, events):
        assert max(state.cards_in_play) <= printed_cards
        everything = [ships for seat in (None, *range(players)) for ships in fleets(state, seat)]
        assert can_lay_out(everything, coins)
        assert dice_for(everything) <= players * DICE_PER_PLAYER

    for game in range(games):
        assert play(Match(GAME, KIT, ["normal"] * players, {}), f"quick/{game}", watch).result
