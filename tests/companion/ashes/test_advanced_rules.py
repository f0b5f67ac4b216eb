from random import Random

import pytest

from companion.engine.protocol import Result, Setup
from companion.games.ashes.tracked.actions import Choose, Conquer, Exchange, Found, Pass
from companion.games.ashes.tracked.corrections import SetPlanet
from companion.games.ashes.tracked.events import ExchangeLapses
from tests.companion.ashes.positions import KIT, NEUTRAL, REFEREE, Position


def test_a19_a19a_a_fleet_loses_a_ship_for_each_further_step():
    game = Position({1: (0, 9), 17: (1, 1)}, advanced=("long-range",))
    assert [action.ships for action in game.legal if isinstance(action, Conquer)] == [4, 5, 6]
    game.do(Conquer(1, 17, 5)).roll(12, 1)
    assert (game.world(1), game.world(17)) == ((0, 4), (0, 2))


def test_a20_orders_stay_secret_until_all_are_given():
    game = Position(advanced=("simultaneous",))
    before = REFEREE.view(game.state, 0)
    assert game.waiting == [(0, "move"), (1, "move")]
    game.do(Found(9, 2), seat=1)
    assert (game.waiting, REFEREE.view(game.state, 0)) == ([(0, "move")], before)
    assert game.do(Pass()).world(9) == (1, 2 + 1)  # The next round has produced.


@pytest.mark.parametrize(("round_", "first"), [(1, 0), (2, 1), (3, 0)])
def test_a20a_the_second_fleet_fights_whoever_holds_the_planet_by_then(round_, first):
    game = Position({1: (0, 7), 11: (1, 7), 3: (NEUTRAL, 3)}, advanced=("simultaneous",), deck=[], round=round_)
    game.do(Conquer(1, 3, 6), seat=0).do(Conquer(11, 3, 6), seat=1).roll(20, 12)
    fight = game.state.agenda[0]
    assert (fight.attacker, fight.defender, fight.defenders) == (1 - first, first, 4)


def test_a20a_all_fleets_leave_before_any_battle():
    game = Position({1: (0, 7), 3: (1, 8)}, advanced=("simultaneous",))
    game.do(Conquer(1, 3, 6), seat=0).do(Conquer(3, 1, 6), seat=1)
    assert game.state.agenda[0].defenders == 2


def test_a20a_an_exchange_lapses_if_an_earlier_seat_took_the_last_card():
    game = Position(homes=([5], [9]), advanced=("simultaneous",), deck=[20])
    game.do(Exchange(5), seat=0).do(Exchange(9), seat=1)
    # The first card goes under the deck, so the deck runs out only if a correction lays it out.
    game.corrected(SetPlanet(5, NEUTRAL, 1)).draw(20)
    assert (game.hand(1), game.state.round, ExchangeLapses(1) in game.events) == ([9], 2, True)


def test_a20a_nobody_moves_later_so_all_fleets_start_alike():
    state = REFEREE.opening(Setup((None,) * 3, {"advanced": ["simultaneous"]}), Random(0))
    assert [player.home_ships for player in state.players] == [[1, 1, 1]] * 3


def raided(worlds, round_=3):
    return Position(worlds, advanced=("pirates",), round=round_).everyone_passes()


def test_a21a_no_pirates_before_round_three_or_on_a_low_roll():
    assert raided({1: (0, 2)}, 2).waiting == [(0, "move")]
    assert raided({1: (0, 2)}).roll(3).waiting == [(0, "move")]


@pytest.mark.parametrize(("round_", "ships"), [(3, 3), (5, 3), (6, 4), (11, 5), (12, 6), (30, 6)])
def test_a21a_pirates_grow_with_the_rounds(round_, ships):
    assert raided({1: (0, 2)}, round_).roll(4).state.agenda[0].attackers == ships


@pytest.mark.parametrize(
    ("worlds", "target"),
    [
        ({1: (0, 1), 2: (1, 5), 22: (1, 3)}, 22),
        ({1: (0, 1), 13: (1, 3), 2: (1, 3)}, 2),
        ({2: (0, 5), 1: (1, 1)}, 2),
    ],
)
def test_a21_a21a_they_attack_the_leaders_weakest_colony(worlds, target):
    assert raided(worlds).roll(6).state.agenda[0].card == target


def test_a21a_a_sacked_colony_turns_neutral_and_its_survivors_go_home():
    game = raided({11: (0, 4)}).roll(4, 12, 4).do(Choose(5))
    assert (game.world(11), game.at_home(0)) == ((NEUTRAL, 2), [2 + 2 + 1, 3, 3])


def test_a21a_beaten_pirates_leave():
    game = raided({11: (0, 4)}).roll(4, 6, 6)
    assert (game.world(11), game.waiting) == ((0, 3 + 1), [(0, "move")])


@pytest.mark.parametrize(("attack", "owner", "ships"), [(11, 1, 3 + 1), (12, 0, 4)])
def test_a22_morale_decides_the_winner_but_destroys_nothing(attack, owner, ships):
    game = Position({1: (0, 5), 3: (1, 4)}, homes=([5], [9]), advanced=("morale",)).do(Conquer(1, 3, 4)).roll(attack, 5)
    assert game.world(3) == (owner, ships)


def test_a23_a23a_alone_the_pirates_are_always_in_the_game():
    assert REFEREE.opening(Setup((None,)), Random(0)).advanced == ("pirates",)
    game = Position({1: (0, 2)}, homes=([5],), advanced=("pirates",), round=3).do(Pass())
    assert game.waiting == [(None, "pirate-roll")]


def test_a23a_alone_the_round_limit_loses():
    last = KIT.rules.solo_rounds
    game = Position(homes=([5],), advanced=("pirates",), round=last).do(Pass())
    assert game.state.result == Result((), "round-limit", last)


def test_a24_rules_drawn_at_random_come_on_top_of_the_chosen_ones():
    setup = Setup((None, None), {"advanced": ["morale"], "draw": 1})
    drawn = {REFEREE.opening(setup, Random(seed)).advanced for seed in range(30)}
    assert drawn == {("long-range", "morale"), ("simultaneous", "morale"), ("pirates", "morale")}
