from random import Random

import pytest

from companion.engine.protocol import Setup
from companion.games.black_angel.game import GAME
from companion.games.black_angel.tracked.referee import Tracked
from components.black_angel import space
from components.black_angel.words import text_of
from components.errors import InputError
from tests.companion.black_angel.positions import KIT

REFEREE = Tracked(KIT)


def dealt(seats, seed=0):
    rng = Random(seed)
    state = REFEREE.opening(Setup((None,) * seats), rng)
    while (decision := REFEREE.decisions(state)[0]).chance:
        REFEREE.apply(state, decision, REFEREE.sample(state, decision, rng))
    return state


@pytest.mark.parametrize("seats", [1, 5])
def test_b1_two_to_four_play(seats):
    with pytest.raises(InputError, match="2 to 4 seats"):
        GAME.check_seats(KIT, seats)


def test_an_unknown_option_is_refused():
    with pytest.raises(InputError, match="no field “voyage”"):
        REFEREE.opening(Setup((None, None), {"voyage": 3}), Random(0))


def test_b7_b7a_the_seven_strips_lie_in_random_order_with_the_frigate_in_the_middle_and_spes_in_front():
    fields = [dealt(2, seed).strips for seed in range(5)]
    assert all(sorted(face[0] for face in field) == list("1234567") for field in fields)
    assert len({tuple(field) for field in fields}) == 5
    assert (space.FRIGATE, space.spes_row(KIT.rules, 8)) == ((3, 2), 6)


@pytest.mark.parametrize(("scores", "deck"), [([5, 11], 30 - 12 - 4), ([5, 9, 13], 30 - 7 - 6), ([5, 8, 11, 14], 21)])
def test_b8_b8a_what_each_player_starts_with(scores, deck):
    state = dealt(len(scores))
    for player, hand, points in zip(state.players, state.hands, scores, strict=True):
        assert player.goods == {"point": points, "resource": 1, "debris": 1, "ship": 2, "robot": 2}
        assert player.stations == {"orange": 1, "grey": 1, "green": 1}
        assert [(die.colour, die.guarded) for die in player.dice] == [(colour, False) for colour in player.stations]
        assert [KIT.delegations[card].colour for card in hand[:3]] == ["orange", "grey", "green"]
        assert [card[0] for card in hand[3:]] == ["R"]
        assert {place: str(text_of(KIT.starting[tile])) for place, tile in enumerate(player.grid) if tile} == {
            0: "Gain 1 ship.",
            4: "Gain 1 robot.",
            8: "Gain 1 resource.",
        }
    assert list(state.damage.values()) == [1] * 6
    assert (len(state.aboard), state.clock.ravager_deck) == (len(scores), deck)


def test_b9_the_display_has_six_technologies_in_turn_and_four_advanced():
    state = dealt(3)
    assert [KIT.technologies[tile].colour for tile in state.display] == ["orange", "grey", "green"] * 2
    assert [tile[0] for tile in state.advanced] == ["A"] * 4
