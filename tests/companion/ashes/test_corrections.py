import pytest
from msgspec import json

from companion.engine.protocol import RuleError
from companion.games.ashes.tracked.actions import Choose, Conquer, Found
from companion.games.ashes.tracked.corrections import RemovePlanet, SetFleet, SetHome, SetPlanet, SetTurn
from tests.companion.ashes.positions import REFEREE, Position


def corrected(game, *corrections):
    for correction in corrections:
        REFEREE.correct(game.state, 0, correction)
    return game


def test_anything_can_be_set_and_no_card_is_lost():
    game = corrected(
        Position({1: (0, 2)}), SetPlanet(3, 1, 9), RemovePlanet(1), SetFleet(1, 12), SetHome(5, 1), SetTurn(7, 1)
    )
    assert (game.world(3), game.fleet(1), game.state.players[0].homes) == ((1, 9), 12, [6, 8, 1])
    assert (game.state.round, game.waiting, game.state.deck) == (7, [(1, "move")], 40 - 6 - 1)


@pytest.mark.parametrize(
    ("correction", "cause"),
    [
        (SetPlanet(7, 0, 7), "1 to 6"),
        (SetPlanet(7, 2, 1), "no seat 2"),
        (RemovePlanet(7), "not face up"),
        (SetFleet(0, 19), "0 to 18"),
        (SetHome(9, 20), "not one of your"),
        (SetHome(5, 6), "already hold"),
        (SetTurn(41, 0), "1 to 40"),
    ],
)
def test_an_impossible_correction_changes_nothing(correction, cause):
    game = Position()
    before = json.encode(game.state)
    with pytest.raises(RuleError, match=cause):
        corrected(game, correction)
    assert json.encode(game.state) == before


def test_no_correction_in_the_middle_of_a_battle():
    with pytest.raises(RuleError, match="Finish this step"):
        corrected(Position({1: (0, 5), 3: (1, 4)}).do(Conquer(1, 3, 4)), SetFleet(0, 1))


def test_a_correction_returns_sealed_orders():
    game = Position(advanced=("simultaneous",)).do(Found(9, 3), seat=1)
    assert corrected(game, SetFleet(1, 0)).waiting == [(0, "move"), (1, "move")]


def test_the_cards_that_may_be_named_give_away_no_hand():
    game = Position({1: (1, 1)}).do(Found(5, 1))
    assert game.legal == [Choose(card) for card in range(1, 41) if card not in (1, 5, 6, 8)]


def test_naming_a_card_from_another_hand_makes_its_holder_look_again():
    game = Position().do(Found(5, 1)).draw(9)
    assert game.waiting == [(1, "draw")]
    game.draw(20)
    assert [player.homes for player in game.state.players] == [[6, 8, 9], [10, 12, 20]]


def test_a_sealed_order_lapses_if_its_card_turns_out_to_be_misread():
    game = Position(advanced=("simultaneous",)).do(Found(5, 1), seat=0).do(Found(9, 1), seat=1).draw(9, 20)
    assert (9 in game.state.worlds, game.state.round) == (False, 2)
