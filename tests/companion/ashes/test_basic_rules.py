from random import Random

import pytest

from companion.engine.dice import Dice, Sum
from companion.engine.protocol import Result, Setup
from companion.games.ashes.tracked.actions import Choose, Conquer, Exchange, Found, Pass, Reorganise, Station
from companion.games.ashes.victory import standing
from tests.companion.ashes.positions import KIT, NEUTRAL, REFEREE, Position


def dealt(seats):
    rng = Random(1)
    state = REFEREE.opening(Setup((None,) * seats), rng)
    while (decision := REFEREE.decisions(state)[0]).chance:
        REFEREE.apply(state, decision, REFEREE.sample(state, decision, rng))
    return state


@pytest.mark.parametrize(("seats", "deck"), [(1, 29), (2, 26), (8, 8), (9, 45), (16, 24)])
def test_a1_a6_three_home_planets_each_and_eight_neutral_with_a_second_deck_from_nine(seats, deck):
    state = dealt(seats)
    assert [len(player.homes) for player in state.players] == [3] * seats
    assert (len(state.colonies(NEUTRAL)), state.deck) == (8, deck)


def test_a1_copies_are_one_step_apart_and_count_once():
    assert (KIT.distance(1, 41), KIT.distance(41, 3), KIT.distance(41, 57)) == (1, 1, 4)
    assert standing(KIT, [1, 41, 11, 51]).lacks == 2
    assert standing(KIT, [41, 11, 61, 31]).lacks == 0


def test_a5_dice_are_no_limit_on_ships():
    game = Position({1: (0, 17), 3: (0, 17)}, fleets=[15, 3]).everyone_passes()
    assert game.state.ships(0) == 54


def test_a7_later_seats_start_with_more_and_neutrals_with_their_population():
    state = dealt(4)
    assert [player.fleet for player in state.players] == [3 + 3, 8, 9, 9]  # Seat 0 has produced.
    assert all(world.ships == KIT.planet(card).population for card, world in state.worlds.items())


def test_a8_each_planet_builds_one_ship_for_the_player_in_turn():
    game = Position({1: (1, 2), 3: (0, 2), 11: (NEUTRAL, 2)}, homes=([5], [9, 10])).do(Pass())
    assert [game.world(card)[1] for card in (1, 3, 11)] == [3, 2, 2]
    assert (game.fleet(0), game.fleet(1)) == (3, 5)


def test_a9_production_stops_at_the_limits():
    game = Position({7: (1, 6), 11: (1, 12)}, fleets=[3, 17]).do(Pass())
    assert (game.world(7), game.world(11), game.fleet(1)) == ((1, 6), (1, 12), 18)


def test_a9_a_retreat_over_the_limit_is_lost():
    game = Position({1: (0, 7), 3: (NEUTRAL, 3)}, fleets=[17, 3]).do(Conquer(1, 3, 6)).roll(6, 6)
    assert game.fleet(0) == 18


def test_a10_an_exchanged_card_goes_under_the_deck():
    game = Position(deck=[20]).do(Exchange(5)).draw(20)
    assert (sorted(game.state.players[0].homes), game.state.under) == ([6, 8, 20], [5])
    game.do(Exchange(9))
    assert REFEREE.sample(game.state, REFEREE.decisions(game.state)[0], Random(0)) == Choose(5)


def test_a10_no_exchange_with_an_empty_deck():
    Position(deck=[]).refuses(Exchange(5), "deck is empty")


def test_a10_founding_takes_ships_from_home_and_draws():
    game = Position().do(Found(5, 2)).draw(20)
    assert (game.world(5), game.fleet(0), game.state.players[0].homes) == ((0, 2), 1, [6, 8, 20])


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (Found(5, 0), "1 to 9 ships, not 0"),
        (Found(5, 10), "1 to 9 ships, not 10"),
        (Found(8, 7), "1 to 6 ships, not 7"),
        (Found(9, 1), "not one of your home planets"),
        (Found(41, 1), "no planet 41"),
        (Conquer(1, 3, 7), "1 to 6 ships"),
        (Conquer(1, 3, 0), "1 to 6 ships"),
        (Conquer(1, 2, 3), "2 steps"),
        (Conquer(1, 11, 3), "already yours"),
        (Conquer(1, 29, 3), "not face up"),
        (Conquer(5, 3, 3), "starts from one of your colonies"),
        (Conquer(11, 3, 2), "1 to 1 ships"),
        (Sum(4), "Choose a move"),
    ],
)
def test_a10_illegal_moves_are_refused_with_the_reason(action, cause):
    Position({1: (0, 9), 11: (0, 1), 2: (NEUTRAL, 2), 3: (1, 2)}, fleets=[9, 3]).refuses(action, cause)


def test_a10_with_no_home_planet_left_the_fleet_goes_to_a_chosen_colony():
    game = Position({1: (0, 1)}, homes=([5], [9]), fleets=[9, 3], deck=[]).do(Found(5, 1))
    assert (game.waiting, game.legal) == ([(0, "shelter")], [Choose(1), Choose(5)])
    game.do(Choose(1))
    assert (game.world(1), game.fleet(0)) == ((0, 9), 0)


def test_a10_with_no_home_planet_a_retreat_goes_to_a_colony():
    game = Position({1: (0, 7), 3: (1, 4), 7: (1, 1), 2: (1, 1)}, homes=([5], []), deck=[])
    game.do(Conquer(1, 3, 6)).roll(12, 5).do(Choose(2))
    assert game.world(2) == (1, 1 + 2 + 1)  # Two survivors, and then its own production.


def test_a10_a_player_with_no_planet_is_out_and_gets_no_turn():
    game = Position({1: (0, 7), 3: (1, 4)}, homes=([5], [], [9]), deck=[]).do(Conquer(1, 3, 6)).roll(12, 5)
    assert game.state.players[1].out
    assert game.waiting == [(2, "move")]


def test_the_last_player_left_wins():
    game = Position({1: (0, 7), 3: (1, 1)}, homes=([5], []), deck=[]).do(Conquer(1, 3, 6)).roll(12, 5)
    assert game.state.result == Result((0,), "last-standing", 1)


def test_a10_reorganising_moves_ships_any_distance_and_keeps_them_all():
    game = Position({1: (0, 9), 17: (0, 1)}, fleets=[4, 3]).do(Reorganise(), Station(1, 2), Station(17, 11))
    assert (game.world(1), game.world(17), game.fleet(0)) == ((0, 2), (0, 11), 1)


def test_a10_reorganising_cannot_overfill_a_planet_or_the_home_fleet():
    game = Position({1: (0, 18), 7: (0, 6)}, fleets=[10, 3]).do(Reorganise())
    game.refuses(Station(1, 9), "takes 10 to 18")
    game.do(Station(1, 18)).refuses(Station(7, 7), "takes 0 to 6")


def test_a11_an_emptied_colony_revolts_but_an_empty_home_does_not():
    game = Position({1: (0, 2), 3: (0, 1)}).do(Reorganise(), Station(1, 0), Station(3, 6))
    assert (game.world(1), game.fleet(0), len(game.state.players[0].homes)) == ((NEUTRAL, 3), 0, 3)


def test_a11_a_colony_that_sends_all_its_ships_revolts():
    assert Position({1: (0, 2), 3: (1, 1)}).do(Conquer(1, 3, 2)).world(1) == (NEUTRAL, 3)


def test_a11_a_colony_that_holds_with_no_survivor_revolts():
    game = Position({1: (0, 3), 11: (1, 1)}).do(Conquer(1, 11, 2)).roll(6, 6)
    assert game.world(11) == (NEUTRAL, 2)


def test_a12_a14_a_tie_holds_and_the_attackers_go_home():
    game = Position({1: (0, 5), 3: (1, 4)}).do(Conquer(1, 3, 4)).roll(13, 13)
    assert (game.world(1), game.world(3), game.fleet(0)) == ((0, 1), (1, 2 + 1), 3 + 2)


def test_a13_a14_the_winner_holds_the_planet_and_the_loser_goes_home():
    game = Position({1: (0, 5), 3: (1, 4)}).do(Conquer(1, 3, 4), Dice((6, 6, 1, 1)), Dice((1, 1, 1, 3)))
    assert (game.world(3), game.fleet(1)) == ((0, 3), 3 + 2 + 3)


@pytest.mark.parametrize(
    ("roll", "cause"),
    [
        (Dice((7, 1)), "1 to 6, not 7"),
        (Dice((0, 1)), "not 0"),
        (Dice((1,)), "is 2, not 1"),
        (Sum(13), "between 2 and 12"),
        (Sum(1), "between 2 and 12"),
        (Pass(), "rolled first"),
    ],
)
def test_an_impossible_roll_is_refused(roll, cause):
    Position({1: (0, 5), 3: (1, 4)}).do(Conquer(1, 3, 2)).refuses(roll, cause)


def test_a15_a16_survivors_reinforce_a_chosen_neutral_and_then_a_new_one_is_laid_out():
    game = Position({1: (0, 7), 3: (NEUTRAL, 6), 7: (NEUTRAL, 4), 2: (NEUTRAL, 2)}).do(Conquer(1, 3, 6)).roll(12, 11)
    assert game.legal == [Choose(2), Choose(7)]
    game.refuses(Choose(1), "not a neutral planet")
    game.do(Choose(7))
    assert (game.world(7), game.waiting) == ((NEUTRAL, 6), [(None, "lay-out")])
    assert game.draw(29).world(29) == (NEUTRAL, 3)


@pytest.mark.parametrize(("ships", "left"), [(3, 3), (8, 6)])
def test_a15_a_neutral_that_holds_is_refilled_to_its_population(ships, left):
    game = Position({1: (0, 5), 3: (NEUTRAL, ships)}).do(Conquer(1, 3, 4)).roll(12, 14)
    assert game.world(3) == (NEUTRAL, left)


@pytest.mark.parametrize(("others", "waiting"), [(7, (None, "lay-out")), (8, (1, "move"))])
def test_a16_only_when_fewer_than_eight_remain(others, waiting):
    worlds = {1: (0, 7), 3: (NEUTRAL, 3)} | dict.fromkeys(range(21, 21 + others), (NEUTRAL, 3))
    assert Position(worlds).do(Conquer(1, 3, 6)).roll(30, 3).waiting == [waiting]


def test_a16_not_for_a_colony():
    assert Position({1: (0, 7), 3: (1, 3)}).do(Conquer(1, 3, 6)).roll(30, 3).waiting == [(1, "move")]


@pytest.mark.parametrize(
    ("held", "won"), [((1, 11, 21), True), ((1, 11), False), ((32, 33, 34, 35, 36), True), ((32, 33, 34, 35), False)]
)
def test_a17_a_whole_letter_or_six_of_a_digit(held, won):
    game = Position(dict.fromkeys(held, (0, 1)), homes=([31, 37, 38], [9]), deck=[]).do(Found(31, 1))
    assert game.state.result == (Result((0,), "conquest", 1) if won else None)


def test_a17_a_set_whose_start_planet_revolts_does_not_win():
    game = Position({1: (0, 6), 11: (0, 1), 21: (0, 1), 31: (1, 1)}).do(Conquer(1, 31, 6)).roll(30, 1)
    assert (game.world(31)[0], game.state.result) == (0, None)


@pytest.mark.parametrize(
    ("worlds", "winners"),
    [
        ({1: (0, 1), 11: (0, 1), 2: (1, 6), 13: (1, 6), 24: (1, 6)}, (0,)),
        ({1: (0, 9), 2: (1, 1), 13: (1, 1)}, (1,)),
        ({1: (0, 3), 2: (1, 1)}, (0,)),
        ({1: (0, 2), 2: (1, 1)}, (0, 1)),
    ],
)
def test_a18_after_round_forty_fewest_lacking_then_colonies_then_ships(worlds, winners):
    game = Position(worlds, fleets=[18, 18], round=40).everyone_passes()
    assert game.state.result == Result(winners, "round-limit", 40)


def test_a18_round_thirty_nine_is_not_the_last():
    assert Position(round=39).everyone_passes().state.round == 40
