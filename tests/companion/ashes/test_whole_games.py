from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from companion.engine.events import stored
from companion.engine.simulation import Match, play, wilson
from companion.games.ashes.game import GAME
from companion.games.ashes.tracked.actions import Conquer, Exchange, Found, Pass, Reorganise, Station
from companion.games.ashes.tracked.state import Orders, State
from components.ashes.worked_round import worked_round
from scripts.make_ashes_example import replay
from tests.companion.ashes.positions import KIT, REFEREE, Position, told

ALL = ["long-range", "simultaneous", "pirates", "morale"]


def check_invariants(state, events):
    hands = [card for player in state.players for card in player.homes]
    assert sorted([*state.unseen, *state.under, *state.worlds, *hands]) == list(
        range(1, 41 if len(state.players) < 9 else 81)
    )
    assert all(0 <= world.ships <= 6 * KIT.planet(card).population for card, world in state.worlds.items())
    assert all(len(player.homes) <= 3 for player in state.players)
    at_home = [home for player in state.players for home in player.home_row if home.card]
    assert all(0 <= home.ships <= 6 * KIT.planet(home.card).population for home in at_home)
    assert state.round <= 50
    for event in events:
        assert told(event).endswith(".")
        assert stored(event).facts.get("card") not in hands
    if state.agenda and isinstance(state.agenda[0], Orders):
        assert all(planet.ships for planet in [*state.worlds.values(), *at_home])
        check_secrecy(state)


def check_secrecy(state):
    """Dealing all the cards that a seat cannot see differently must change nothing in its view."""
    seat = state.agenda[0].seats[0]
    other = json.decode(json.encode(state), type=State)
    homes = [home for at, player in enumerate(other.players) if at != seat for home in player.home_row]
    hidden = [*other.unseen, *other.under, *(home.card for home in homes)]
    Random(state.moment).shuffle(hidden)
    for pile in (other.unseen, other.under):
        pile[:] = [hidden.pop() for _ in pile]
    for home in homes:
        home.card = hidden.pop()
    assert REFEREE.view(other, seat) == REFEREE.view(state, seat)


@pytest.mark.parametrize("seats", [1, 2, 3, 8, 9, 16])
@pytest.mark.parametrize("advanced", [[], ["pirates"], ["simultaneous"], ALL], ids=str)
@pytest.mark.slow
def test_random_games_keep_the_invariants(seats, advanced):
    match = Match(GAME, KIT, ["random"] * seats, {"advanced": advanced})
    assert play(match, "test/0", check_invariants).result


@pytest.mark.parametrize("levels", [["hard"], ["easy", "normal", "hard"], ["normal", "hard", "easy", "random"] * 2])
@pytest.mark.parametrize("advanced", [[], ALL], ids=str)
@pytest.mark.slow
def test_thinking_bots_play_legally_to_the_end(levels, advanced):
    assert play(Match(GAME, KIT, levels, {"advanced": advanced}), "test", check_invariants).result


def test_a_view_is_a_copy():
    game = Position({1: (0, 5), 3: (1, 4)}, advanced=("simultaneous",))
    game.do(Reorganise(), Station(1, 5), seat=0)
    ordering = game.view(0)
    game.do(Station(5, 2), Station(6, 2), Station(8, 2), seat=0).do(Conquer(3, 1, 3))
    before = json.encode(game.state)
    view = game.view(0)
    view.worlds[1].ships = view.home_row[0].ships = view.task.attack = 9
    view.homes.clear()
    view.players[0].home_ships.clear()
    assert json.encode(game.state) == before
    assert ordering.order.stations == {1: 5}


def test_the_tallies_count_moves_and_battles_between_players():
    game = Position({1: (0, 9), 3: (1, 1), 11: (None, 2)}, homes=([5], [9]), deck=[20])
    game.do(Conquer(1, 3, 6)).roll(30, 1).do(Found(9, 3), Conquer(1, 11, 1)).roll(1, 12).do(Pass())
    assert GAME.tallies(KIT, game.events) == {
        "found": 1,
        "conquer": 2,
        "exchange": 0,
        "reorganise": 0,
        "pass": 1,
        "revolts": 0,
        "battles": 2,
        "player_battles": 1,
        "player_battles_won": 1,
        "games_with_player_battle": 1,
    }


def test_the_rulebooks_round_is_one_that_the_engine_plays():
    worked = worked_round(KIT)
    assert replay(worked.actions) == worked
    assert worked_round(replace(KIT, rules=replace(KIT.rules, production=2))) is None


def test_a_seed_gives_the_same_game():
    match = Match(GAME, KIT, ["normal", "hard"], {})
    assert play(match, "a")[:2] == play(match, "a")[:2] != play(match, "b")[:2]


def move_of(level, game):
    return GAME.bot(KIT, REFEREE.view(game.state, 0), game.legal, level, Random(0))[0]


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_takes_a_win_and_says_so(level):
    move = move_of(level, Position({1: (0, 1), 11: (0, 1), 21: (0, 1)}, homes=([5, 31, 8], [9])))
    assert (type(move), move.card, move.why) == (Found, 31, "wins")


def test_the_hard_bot_attacks_a_rival_who_is_about_to_win():
    move = move_of("hard", Position({3: (0, 7), 1: (1, 1), 11: (1, 9), 21: (1, 1)}, homes=([5, 16, 27], [9])))
    assert (type(move), move.target) == (Conquer, 1)


def test_a_bot_gathers_a_fleet_next_to_the_planet_that_would_win():
    game = Position({1: (0, 1), 11: (0, 1), 21: (0, 1), 17: (0, 14), 31: (None, 4)}, homes=([], [9]), deck=[])
    plan = GAME.bot(KIT, game.view(0), game.legal, "normal", Random(0))
    game.do(*plan)
    assert max(game.world(card)[1] for card in (1, 11, 21) if KIT.distance(card, 31) == 1) >= 6


def test_a_bot_with_nothing_in_reach_exchanges_its_useless_last_home_planet():
    move = move_of("normal", Position({1: (0, 6), 11: (0, 6), 21: (0, 6)}, homes=([5], [9])))
    assert (type(move), move.card) == (Exchange, 5)


def test_the_confidence_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
