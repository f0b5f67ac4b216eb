import pytest
from msgspec import json

from companion.engine.protocol import RuleError
from companion.games.black_angel.clock import SetClock
from companion.games.black_angel.dice import Die, Done, Reset, SetDie, SetStation, Shows
from companion.games.black_angel.tracked.actions import Drawn, Play, Salvage
from companion.games.black_angel.tracked.corrections import SetDamage, SetGoods, SetStrip
from companion.games.black_angel.tracked.move_piece import MovePiece, SwapPieces
from companion.games.black_angel.tracked.state import Landing, Turn
from tests.companion.black_angel.positions import Position, dice


def test_numbers_and_dice_are_set():
    game = Position("grey 1")
    for change in (SetGoods(1, "ship", 4), SetStation(0, "green", 3), SetDamage("repair", 2)):
        game.correct(change)
    game.correct(SetDie(0, Die("grey", 1), Die("green", 3, True))).correct(SetDie(1, None, Die("grey", 0)))
    assert (game.has(1)["ship"], game.me.stations["green"], game.state.damage["repair"]) == (4, 3, 2)
    assert (game.me.dice, game.rival.dice) == (dice("green 3 guarded"), dice("grey 0"))


def test_a_piece_is_moved_and_never_copied():
    game = Position(hand=["grey1"], aboard=["repair1"])
    game.correct(MovePiece("grey1", "space", 1, "4A2")).correct(MovePiece("repair1", "slot", at="row-2"))
    game.correct(MovePiece("A06", "kept")).correct(MovePiece("grey-tile5", "grid", at="9"))
    assert (game.state.landings, game.me.slots) == ({"4A2": Landing("grey1", 1)}, {"row-2": "repair1"})
    assert (game.me.pushed_off, game.me.grid[8]) == (["A06"], "grey-tile5")
    assert (game.state.hands[0], game.state.aboard, len(game.state.advanced), len(game.state.display)) == ([], [], 3, 5)


def test_a_strip_changes_places_with_the_one_that_was_there():
    assert Position().correct(SetStrip(1, "3B")).state.strips == ["3B", "2A", "1A", "4A", "5A", "6A", "7A"]


def test_the_clock_sets_off_the_end_and_takes_it_back():
    game = Position().correct(SetClock(round=9, seat=1, advances=8, ravager_deck=3))
    assert (game.waiting, game.clock.ending, game.clock.last_round) == ((1, "turn"), "spes", 10)
    assert game.correct(SetClock(9, 1, 7, 3)).clock.last_round is None


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (SetGoods(0, "robot", 14), "only 16 robots"),
        (SetGoods(0, "ship", -1), "not -1"),
        (SetGoods(2, "ship", 1), "no seat 2"),
        (SetStation(0, "grey", 4), "1 to 3, not 4"),
        (SetDie(0, Die("grey", 2), None), "no grey 2"),
        (SetDie(0, None, Die("grey", 5)), "0 to 3, not 5"),
        (SetDie(0, None, Die("grey", 1, True)), "holds one die"),
        (SetStrip(1, "1B"), "delegations on 1A"),
        (SetStrip(1, "9A"), "no strip face"),
        (SetClock(1, 0, 9, 5), "0 to 8, not 9"),
        (SwapPieces("grey1", "green1"), "of one colour"),
        (SwapPieces("repair1", "A01"), "of one kind"),
        (MovePiece("X99", "deck"), "no card or tile"),
        (MovePiece("repair1", "grid"), "can only be in its deck"),
        (MovePiece("grey2", "hand", 1), "their own hand"),
        (MovePiece("grey2", "space", at="4A4"), "Say where it lies: Hex 1A2"),
    ],
)
def test_an_impossible_correction_changes_nothing(change, cause):
    game = Position("grey 1 guarded", space={"1A1": ("grey1", 1)})
    before = json.encode(game.state)
    with pytest.raises(RuleError, match=cause):
        game.correct(change)
    assert json.encode(game.state) == before


def test_a_correction_in_the_middle_of_a_turn_or_a_roll_restarts_nothing():
    game = Position("grey 1").take().correct(SetClock(1, 0, 0, 3)).correct(SetDamage("repair", 1))
    assert game.waiting == (0, "spending")
    game = Position().do(Reset(), Shows(3)).correct(SetClock(ravager_deck=3)).roll(1, 2)
    assert (game.me.dice, game.clock.advances) == (dice("orange 3, grey 1, green 2"), 1)


def test_limits_are_checked_over_a_whole_draft():
    game = Position(robot=13)
    for change in (SetStation(0, "grey", 2), SetGoods(0, "robot", 12)):
        game.referee.amend(game.state, 0, change)
    game.referee.resume(game.state)
    assert (game.me.stations["grey"], game.has()["robot"]) == (2, 12)


def test_a_tile_that_is_moved_away_no_longer_waits_to_act():
    effects = {"grey_tile1": "1 ship > 3 point"}
    game = Position("grey 1", hand=["grey1"], grid=["grey-tile1"], effects=effects, ship=1).do(Play("grey1", "row-1"))
    assert Done() in game.legal()
    assert game.correct(MovePiece("grey-tile1", "discards")).waiting == (0, "turn")


def ways_to_rename(wrong, right, zone):
    away = MovePiece(wrong, "deck")
    back = MovePiece(right, zone)
    return pytest.mark.parametrize("changes", [[SwapPieces(wrong, right)], [away, back], [back, away]])


@ways_to_rename("repair1", "destroy1", "aboard")
def test_renaming_a_ravager_in_the_last_round_adds_no_round(changes):
    game = Position(aboard=["repair1"]).correct(SetClock(ravager_deck=0)).reset(2)
    for change in changes:
        game.correct(change)
    assert (game.state.aboard, game.clock.ravager_deck) == (["destroy1"], 0)
    assert game.reset(2).state.result.rounds == 2


@ways_to_rename("grey-tile5", "green-tile1", "display")
def test_a_renamed_tile_keeps_its_place_on_the_display(changes):
    game = Position()
    for change in changes:
        game.correct(change)
    assert (game.state.display[:3], len(game.state.display)) == (["orange-tile5", "green-tile1", "green-tile5"], 6)
    assert "grey-tile5" in game.state.decks["grey-tiles"]


def told_to_all_but(game, holder):
    others = [seat for seat in (None, *range(3)) if seat != holder]
    return game.events[-3:], game.waiting, [game.referee.view(game.state, seat) for seat in others]


def holding(card):
    """Seat 2 holds that card, as far as the app knows."""
    game = Position("grey 1", seats=3).correct(MovePiece(card, "hand"), by=2)
    game.events.clear()
    return game


def test_naming_a_card_that_a_rival_holds_tells_nobody_else():
    slip, plain = (holding(card).take().do(Salvage("ship")).draw("grey4") for card in ("grey4", "grey5"))
    assert told_to_all_but(slip, 2) == told_to_all_but(plain, 2)


@pytest.mark.parametrize(("card", "other"), [("grey4", "grey5"), ("repair1", "repair2")])
@pytest.mark.parametrize("to", ["deck", "discards", "hand"])
def test_correcting_a_card_that_a_rival_holds_tells_nobody_else(card, other, to):
    slip, plain = (holding(held).correct(MovePiece(card, to)) for held in (card, other))
    assert told_to_all_but(slip, 2) == told_to_all_but(plain, 2)


def test_the_holder_names_the_real_card_at_their_own_turn_and_draws_nothing():
    game = holding("repair1").correct(MovePiece("repair1", "discards")).reset(2)
    view = game.referee.view(game.state, 2)
    assert (game.waiting, list(view.stand_ins.values())) == ((2, "draw"), ["repair1"])
    assert game.referee.view(game.state, 0).task == Turn(2)
    game.events.clear()
    assert (game.draw("repair2").state.hands[2], game.events, game.waiting) == (["repair2"], [], (2, "turn"))
    assert game.clock.ravager_deck == 10 - 2


def test_whoever_slipped_is_asked_in_turn_if_the_holder_was_right():
    game = Position("grey 1").correct(MovePiece("grey4", "hand"), by=1).take().do(Salvage("ship")).draw("grey4")
    assert game.draw("grey4").reset().waiting == (0, "draw")
    assert Drawn("grey7") in game.legal()
    assert game.draw("grey7").state.hands == [["grey7"], ["grey4"]]


def test_b25_the_end_is_taken_back_with_the_last_ravager_card():
    game = Position().correct(SetClock(1, 0, 0, 1)).correct(MovePiece("repair1", "aboard"))
    assert game.clock.last_round == 2
    assert game.correct(MovePiece("repair1", "deck")).clock.last_round is None
