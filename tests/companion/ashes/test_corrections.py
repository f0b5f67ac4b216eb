import pytest
from msgspec import json

from companion.engine.events import stored
from companion.engine.protocol import RuleError
from companion.games.ashes.tracked.actions import Choose, Conquer, Exchange, Found, Pass, Reorganise, Station
from companion.games.ashes.tracked.corrections import (
    RedrawHome,
    RemovePlanet,
    SetFleet,
    SetHome,
    SetHomeShips,
    SetPlanet,
    SetTurn,
    WithdrawOrder,
)
from tests.companion.ashes.positions import NEUTRAL, Position

SIMULTANEOUS = ("simultaneous",)


def test_anything_can_be_set_and_no_card_is_lost():
    game = Position({1: (0, 2)}).corrected(
        SetPlanet(3, 1, 9), RemovePlanet(1), SetFleet(1, 11), SetHomeShips(0, 1, 7), SetHome(5, 1), SetTurn(7, 1)
    )
    assert (game.world(3), game.at_home(1), game.at_home(0), game.hand(0)) == ((1, 9), [4, 4, 3], [2, 7, 2], [1, 6, 8])
    assert (game.state.round, game.waiting, game.state.deck) == (7, [(1, "move")], 40 - 6 - 1)


def test_what_is_left_out_stays_as_it_is():
    game = (
        Position({1: (1, 2), 3: (1, 5)}).do(Pass()).corrected(SetPlanet(1, ships=9), SetPlanet(3, owner=0), SetTurn(5))
    )
    assert (game.world(1), game.world(3)) == ((1, 9), (0, 6))
    assert (game.state.round, game.waiting) == (5, [(1, "move")])


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        (SetPlanet(7, 0, 7), "1 to 6"),
        (SetPlanet(7, 2, 1), "no seat 2"),
        (RemovePlanet(7), "not face up"),
        (SetFleet(0, 55), "0 to 54"),
        (SetHomeShips(0, 3, 1), "in that place"),
        (SetHomeShips(0, 0, 0), "1 to 18"),
        (SetHome(9, 20), "not one of your"),
        (SetHome(5, 6), "already hold"),
        (RedrawHome(5), "also lies face up"),
        (WithdrawOrder(), "no sealed order"),
        (SetTurn(51, 0), "1 to 50"),
    ],
)
def test_an_impossible_correction_changes_nothing(correction, cause):
    game = Position()
    before = json.encode(game.state)
    with pytest.raises(RuleError, match=cause):
        game.corrected(correction)
    assert json.encode(game.state) == before


def attacking():
    return Position({1: (0, 5), 3: (1, 4)}).do(Conquer(1, 3, 4)).roll(15)


def test_in_a_battle_the_corrected_defenders_roll_and_the_attack_stands():
    fight = attacking().corrected(SetPlanet(3, ships=2)).view(0).task
    assert (fight.attack, fight.defenders, fight.dice) == (15, 2, 2)


@pytest.mark.parametrize("correction", [RemovePlanet(3), SetPlanet(3, owner=0)])
def test_a_battle_with_nothing_to_fight_for_is_called_off(correction):
    assert attacking().corrected(correction).waiting == [(1, "move")]


def test_a_draft_moves_the_game_on_only_when_it_is_whole():
    game = Position({1: (0, 7), 3: (NEUTRAL, 3), 7: (NEUTRAL, 1), 2: (NEUTRAL, 2)}).do(Conquer(1, 3, 6)).roll(7, 3)
    game.corrected(RemovePlanet(7), SetPlanet(21, NEUTRAL, 1))
    assert game.legal == [Choose(2), Choose(21)]


def test_only_a_sealed_order_that_no_longer_fits_is_returned():
    game = Position(advanced=SIMULTANEOUS).do(Found(9, 2), seat=1)
    assert game.corrected(SetHomeShips(1, 1, 5)).waiting == [(0, "move")]
    assert game.corrected(SetHomeShips(1, 0, 5)).waiting == [(0, "move"), (1, "move")]


def test_a_sealed_order_can_be_taken_back_by_its_own_seat():
    game = Position(advanced=SIMULTANEOUS).do(Found(9, 2), seat=1).corrected(WithdrawOrder(), seat=1)
    game.do(Pass(), seat=0).do(Found(10, 2))
    assert list(game.state.worlds) == [10]


def test_the_cards_that_may_be_named_give_away_no_hand():
    game = Position({1: (1, 1)}).do(Exchange(5))
    assert game.legal == [Choose(card) for card in range(1, 41) if card not in (1, 6, 8)]


SLIPS = {
    "drawn": lambda game: game.do(Exchange(5)).draw(9),
    "laid out": lambda game: game.do(Conquer(1, 3, 6)).roll(30, 3).draw(9),
    "set face up": lambda game: game.corrected(SetPlanet(9, NEUTRAL, 2)),
    "set in the hand": lambda game: game.corrected(SetHome(5, 9)),
    "over its limit": lambda game: game.corrected(SetHomeShips(1, 0, 15)),
}


@pytest.mark.parametrize("slip", SLIPS.values(), ids=SLIPS)
def test_a_slip_tells_nobody_who_holds_the_card(slip):
    def known_to_others(rivals_hand):
        game = slip(
            Position({1: (0, 7), 3: (NEUTRAL, 3)}, homes=([5, 6, 8], rivals_hand, [20])).corrected(SetTurn(2, 0))
        )
        public = [stored(event).told_to(None) for event in game.events]
        return public, game.waiting, game.view(0), game.view(2), game.view(None)

    assert known_to_others([9, 10, 12]) == known_to_others([14, 10, 12])


def test_the_holder_of_a_card_that_is_also_face_up_names_it_again():
    game = Position().do(Pass()).corrected(SetPlanet(9, NEUTRAL, 2))
    game.refuses(Found(9, 3), "already face up")
    game.corrected(RedrawHome(9), seat=1).draw(20)
    assert (game.hand(1), game.at_home(1), game.state.deck) == ([20, 10, 12], [3, 3, 3], 40 - 6 - 1)


def test_a_sealed_founding_lapses_if_the_same_card_has_just_been_turned_up():
    game = Position(advanced=SIMULTANEOUS).corrected(SetHome(5, 9)).do(Found(9, 2), seat=0).do(Found(9, 2), seat=1)
    assert (game.world(9)[0], len(game.hand(1)), game.state.round) == (0, 3, 2)


def test_ships_that_a_correction_put_over_a_secret_limit_do_not_block_reorganising():
    game = Position(homes=([8, 10], [9])).corrected(SetHomeShips(0, 0, 18))
    assert game.do(Reorganise(), Station(8, 6), Station(10, 6)).at_home(0) == [6, 6]
