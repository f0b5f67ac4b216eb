"""The rival, card by card. positions.py shows the field."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.engine.protocol import RuleError, Setup
from companion.engine.simulation import Match, play
from companion.games.black_angel import position_checks
from companion.games.black_angel.assist.referee import Assist
from companion.games.black_angel.assist.state import Lay, Next
from companion.games.black_angel.dice import Die, SetDie, SetStation, Shows, Take
from companion.games.black_angel.game import GAME
from companion.games.black_angel.rival import TurnUp
from companion.games.black_angel.tally import Tally
from companion.games.black_angel.tracked import rounds
from companion.games.black_angel.tracked.actions import Drawn, Use
from companion.games.black_angel.tracked.corrections import SetGoods
from companion.games.black_angel.tracked.move_piece import MovePiece
from companion.games.black_angel.tracked.referee import Tracked
from companion.games.black_angel.tracked.state import Landing
from components.black_angel.model import RivalCard
from components.errors import InputError
from tests.companion.black_angel.positions import KIT, Position, dice, narrator


def rivals_turn(deed, colour, own="", other="", third=None, **position):
    """After a card that scores 1, and 2 for each pip. `own` are the player's dice, and `other` the rival's."""
    game = Position(own, other, deck=True, seats=2 if third is None else 3, **position)
    card = RivalCard("V", "Card", deed, colour, 1, 2 if colour else 0, ("normal",))
    game.kit = replace(game.kit, rival={"V": card})
    game.referee = Tracked(game.kit)
    if third:
        game.state.players[2].dice = dice(third)
    game.clock.turn = 1
    rounds.start_turn(game.state)
    return game.do(TurnUp("V"))


@pytest.mark.parametrize(
    ("own", "other", "left", "resources", "pips"),
    [
        ("grey 3, green 3", "grey 2", ("green 3", "grey 2"), 1, 3),
        ("grey 2", "grey 2, grey 1", ("grey 2", "grey 1"), 0, 2),
        ("grey 3 guarded, grey 2", "grey 1", ("grey 3 guarded", "grey 1"), 1, 2),
        ("grey 3 guarded, grey 0", "green 3", ("grey 3 guarded, grey 0", "green 3"), 0, 1),
    ],
)
def test_b31_b33_it_takes_the_highest_open_die_and_scores_by_its_pips(own, other, left, resources, pips):
    game = rivals_turn("repair", "grey", own, other)
    assert (game.me.dice, game.rival.dice) == tuple(map(dice, left))
    assert (game.me.goods["resource"], game.has(1)) == (resources, {"point": 10 + 1 + 2 * pips})
    assert game.waiting == (0, "turn")


def test_b31_of_two_players_equal_dice_it_takes_that_of_the_next_in_turn():
    game = rivals_turn("repair", "grey", "grey 3", third="grey 3")
    assert (game.me.dice, game.state.players[2].dice) == (dice("grey 3"), [])


def test_b31_it_repairs_whichever_action_has_the_most_damage_at_each_pip():
    game = rivals_turn("repair", "grey", other="grey 3", damage={"destroy": 3, "repair": 2, "command-grey": 2})
    assert [event.bay for event in game.events if event.kind == "rival-repairs"] == ["destroy", "repair", "destroy"]


def test_b31_it_destroys_the_ravagers_with_the_lowest_ids_and_pays_no_penalty():
    game = rivals_turn("destroy", "green", other="green 2", aboard=["repair3", "destroy2", "destroy1"])
    assert (game.state.aboard, game.state.hands[1], game.has(1)) == (["repair3"], [], {"point": 15})


def test_b31_it_takes_technologies_from_the_left_and_the_display_is_filled():
    game = rivals_turn("research", "orange", other="orange 2")
    assert game.state.discards == ["orange-tile5", "grey-tile5"]
    assert game.draw("orange-tile1", "grey-tile1").state.display[-3:] == ["green-tile6", "orange-tile1", "grey-tile1"]
    assert rivals_turn("advanced", "orange").draw("A01").state.advanced == ["A07", "A08", "A09", "A01"]


@pytest.mark.parametrize(
    ("die", "taken", "hex_", "ravagers"),
    [
        ("orange 1", (), "5A2", 0),
        ("orange 3", (), "5A2", 0),
        ("orange 1", ("5A2",), "5A5", 1),
        ("grey 3", (), "7A1", 0),
    ],
)
def test_b31_it_lays_a_delegation_a_strip_ahead_for_each_pip(die, taken, hex_, ravagers):
    colour = die.split()[0]
    game = rivals_turn("delegation", colour, other=die, space=dict.fromkeys(taken, ("orange2", 0)))
    game.draw(f"{colour}1", f"{colour}-tile1")
    while game.legal(Drawn):
        game.draw_any()
    assert (game.state.landings[hex_], len(game.state.aboard)) == (Landing(f"{colour}1", 1), ravagers)


def test_b31_with_no_free_hex_it_draws_no_delegation():
    full = {hex_: (f"orange{number}", 0) for number, hex_ in enumerate(("5A2", "5A5", "4A1", "4A4"), 1)}
    game = rivals_turn("delegation", "orange", space=full)
    assert ("rival-idles" in [event.kind for event in game.events], game.waiting) == (True, (0, "turn"))


def test_b32_a_voyage_rolls_its_dice_anew_and_advances():
    game = rivals_turn("voyage", None, other="grey 3", space={"1A1": ("grey1", 1)}).roll(0, 1, 2, 3, 1, 1)
    assert game.rival.dice == dice("orange 0, orange 1, grey 2, grey 3, green 1, green 1")
    assert (game.clock.advances, game.has(1), game.rival.kept, game.state.discards) == (1, {"point": 11}, [], ["grey1"])


def test_b33_its_die_is_paid_to_the_stock_and_its_delegation_scores_for_it():
    game = Position(other="grey 3", deck=True, space={"7A1": ("grey1", 1)}, resource=1)
    game.do(Take(1, "grey", 3), Use("7A1", 3))
    assert (game.has(0), game.has(1), game.waiting) == ({"point": 16}, {"point": 12}, (0, "draw"))


@pytest.mark.parametrize(
    "correction",
    [
        SetGoods(1, "ship", 1),
        SetStation(1, "grey", 2),
        SetDie(1, None, Die("grey", 1, True)),
        MovePiece("grey1", "kept", 1),
    ],
)
def test_b30_no_correction_gives_it_more_than_a_score_dice_and_delegations(correction):
    with pytest.raises(RuleError, match="The rival has only"):
        Position(deck=True).correct(correction)


@pytest.mark.parametrize(
    ("bots", "options", "cause"),
    [(("deck", "deck", None), {}, "only one seat"), ((None, "deck"), {"difficulty": "cruel"}, "difficulty")],
)
def test_b30_a_table_has_one_rival_of_a_known_difficulty(bots, options, cause):
    with pytest.raises(InputError, match=cause):
        Tracked(KIT).opening(Setup((None,) * len(bots), options, bots), Random(0))


@pytest.mark.parametrize(
    ("levels", "difficulty", "left_out"),
    [(["deck", "random"], "easy", (13, 14, 15, 16)), (["random", "easy", "deck"], "hard", (9, 10, 11, 12))],
)
def test_b30_it_goes_through_its_difficultys_cards_before_it_shuffles(levels, difficulty, left_out):
    seat, cards = levels.index("deck"), []

    def watch(state, events):
        position_checks.tracked(KIT, state)
        assert (state.hands[seat], sum(state.players[seat].goods.values())) == ([], state.players[seat].goods["point"])
        assert all(narrator().line(event).text.endswith(".") for event in events)
        cards.extend(event.card for event in events if event.kind == "rival-card")

    assert play(Match(GAME, KIT, levels, {"difficulty": difficulty}), "test", watch).result
    assert sorted(cards[:12]) == [f"V{number:02}" for number in range(1, 17) if number not in left_out]


def test_an_assist_table_settles_its_dice_and_asks_only_for_symbols_and_its_points():
    referee = Assist(KIT)
    state = referee.opening(Setup((None, None), {}, ("deck", None)), Random(0))

    def do(*actions):
        events = [event for action in actions for event in referee.apply(state, referee.decisions(state)[0], action)]
        position_checks.assist(KIT, state)
        return " ".join(narrator(names=["Vigil", "Ada"]).line(event).text for event in events)

    do(Next(), *map(Shows, [1] * 6 + [3, 0, 0]))
    told = do(TurnUp("V03"))
    assert "Ada gains 1 resource" in told
    assert "Vigil scores 8 points. Vigil has 3 pips. Go a strip" in told
    do(Lay(2), Take(1, "grey", 0), Next(), TurnUp("V01"), *map(Shows, [2] * 6))
    assert (state.clock.ravager_deck, state.clock.to_go, state.clock.turn, state.phase) == (
        30 - 12 - 3 - 2,
        7,
        1,
        "turn",
    )
    state.phase, state.clock.ending, state.clock.last_round = "score", "spes", 2
    with pytest.raises(RuleError, match="The rival has only"):
        do(Tally(seat=0, points=50, stores=4))
    assert do(Tally(seat=0, points=50)) == "Vigil has 50 points in all."
