import pytest

from companion.engine.protocol import RuleError, Setup
from companion.games.black_angel.assist.referee import Assist
from companion.games.black_angel.assist.state import CountAgain, EndPlay, Lay, Next, Station
from companion.games.black_angel.clock import SetClock
from companion.games.black_angel.dice import Die, Done, Guard, Reset, SetDie, Shows, Take
from companion.games.black_angel.tally import Tally
from tests.companion.black_angel.positions import KIT, dice, narrator

REFEREE = Assist(KIT)
NARRATOR = narrator()


class Table:
    """Ada has rolled orange 3, grey 1 and green 0, and Bo three twos."""

    def __init__(self):
        self.state = REFEREE.opening(Setup((None, None)), None)
        self.do(Next(), *map(Shows, (3, 1, 0, 2, 2, 2)))

    def do(self, *actions):
        """What the phone says of them."""
        events = [
            event for action in actions for event in REFEREE.apply(self.state, REFEREE.decisions(self.state)[0], action)
        ]
        return " ".join(NARRATOR.line(event).text for event in events)

    def correct(self, change):
        assert all(NARRATOR.line(event).text for event in REFEREE.correct(self.state, 0, change))
        return self


def test_buying_and_turning_over_say_what_to_pay():
    table = Table()
    assert "Ada pays Bo 1 resource, and takes Bo's grey 2." in table.do(Take(1, "grey", 2), Next())
    assert "Bo pays 1 debris to turn their green 2 over to a 0." in table.do(Take(1, "green", 2, turn_over=True))
    assert table.state.crews[1].dice == dice("orange 2")
    with pytest.raises(RuleError, match="0 flies no ship"):
        table.do(Lay(1))


def test_sequence_b_names_the_loss_rolls_by_the_stations_and_guards():
    table = Table()
    assert "3 unused dice, and loses 4 points" in table.do(Station(0, "green", 2), Reset())
    assert "voyage marker on 7" in table.do(*map(Shows, (0, 1, 2, 3)), Guard("green", 3), Next())
    assert table.state.crews[0].dice == dice("orange 0, grey 1, green 2, green 3 guarded")
    with pytest.raises(RuleError, match="guarded die cannot be bought"):
        table.do(Take(0, "green", 3))


def test_landings_run_the_ravager_deck_down_to_the_last_round_and_the_score():
    table = Table()
    assert "turns up 2 Ravager cards" in table.do(Take(0, "orange", 3), Lay(2))
    assert table.state.clock.ravager_deck == 30 - 12 - 4 - 2
    told = table.correct(SetClock(1, 1, 0, 1)).do(Take(1, "grey", 2), Lay(3))
    assert "turns up 1 Ravager card." in told
    assert "Round 2, the last, begins." in told
    table.do(Take(0, "grey", 1), Next(), Take(1, "green", 2), Next())
    assert table.state.phase == "score"


def test_spes_is_neared_and_reached():
    table = Table().correct(SetClock(12, 0, 6, 5))
    roll = [Reset(), *[Shows(1)] * 3, Done(), Next()]
    assert "voyage marker on 1, and Spes 1 hex ahead" in table.do(*roll)
    assert "reaches Spes! Finish this round; round 13 is the last." in table.do(*roll)
    assert "stays at Spes" in table.do(*roll[:-1])


def test_correcting_whose_turn_it_is_makes_a_new_decision():
    table = Table()
    before = REFEREE.decisions(table.state)
    assert REFEREE.decisions(table.correct(SetClock(1, 1, 0, 5)).state) != before


def test_tallies_land_in_any_order_can_be_mended_and_break_a_tie():
    table = Table().correct(EndPlay(arrived=True))
    decision = REFEREE.decisions(table.state)
    table.do(Tally(seat=1, points=1, stores=0), Tally(seat=1, points=60, stores=5, advanced_points=10))
    assert REFEREE.decisions(table.state) == decision
    assert "Victory goes to Ada" in table.do(Tally(seat=0, points=61, stores=6, pushed_off=("A09",), debris=4))
    assert [score.total for score in table.state.scores] == [61 + 3 + 8, 60 + 2 + 10]


def test_two_players_cannot_score_the_same_tile():
    table = Table().correct(EndPlay(arrived=False))
    table.do(Tally(seat=0, points=1, stores=9, on_grid=("A01",)))
    with pytest.raises(RuleError, match="already scored Melurian Accord"):
        table.do(Tally(seat=1, points=1, pushed_off=("A01",)))
    assert table.state.scores[0].total == 1


@pytest.mark.parametrize(
    ("action", "cause"),
    [(Next(), "Take a die"), (Tally(seat=0, points=9), "Take a die"), (Station(0, "grey", 4), "1 to 3, not 4")],
)
def test_a_step_out_of_place_is_refused(action, cause):
    with pytest.raises(RuleError, match=cause):
        Table().do(action)


@pytest.mark.parametrize("change", [SetClock(1, 0, 0, 5), SetClock(ravager_deck=5)], ids=["whole", "one field"])
def test_correcting_the_ravager_deck_gives_no_extra_action_and_loses_no_advance(change):
    table = Table()
    table.do(Take(0, "orange", 3))
    assert (table.correct(change).state.phase, table.state.die) == ("act", Die("orange", 3))
    table = Table()
    table.do(Reset(), Shows(1))
    table.correct(change).do(Shows(1), Shows(1))
    assert "voyage marker on 7" in table.correct(change).do(Done())
    assert (table.state.clock.ravager_deck, len(table.state.crews[0].dice)) == (5, 3)


def test_b22a_a_die_guarded_by_correction_fills_the_guarded_zone():
    table = Table()
    table.do(Reset(), *map(Shows, (1, 2, 3)))
    table.correct(SetDie(0, Die("grey", 2), Die("grey", 2, guarded=True)))
    with pytest.raises(RuleError, match="holds one die"):
        table.do(Guard("green", 3))


def test_spes_reached_after_the_ravagers_ran_out_earns_the_bonus_and_keeps_the_tallies():
    table = Table().correct(EndPlay(arrived=False))
    table.do(Tally(seat=0, points=50, stores=9), Tally(seat=1, points=52, stores=0))
    assert table.state.result.winners == (1,)
    table.correct(EndPlay(arrived=True))
    assert [score.total for score in table.state.scores] == [50 + 4, 52]
    assert (table.state.result.winners, table.state.result.ending) == ((0,), "ravagers")


def test_a_score_can_be_counted_again_after_the_last_tally():
    table = Table().correct(EndPlay(arrived=True))
    table.do(Tally(seat=0, points=5, stores=0), Tally(seat=1, points=40, stores=0))
    assert table.correct(CountAgain(0)).state.result is None
    assert "Victory goes to Ada" in table.do(Tally(seat=0, points=50, stores=0))


def test_b24_the_voyage_is_corrected_as_its_track_counts_it():
    table = Table()
    told = " ".join(NARRATOR.line(event).text for event in REFEREE.correct(table.state, 0, SetClock(to_go=2)))
    assert table.state.clock.advances == 8 - 2
    assert "Advances to go: 2." in told
    assert "Put the voyage marker on 2," in told
    for change, cause in ((SetClock(to_go=9), "0 to 8, not 9"), (SetClock(advances=1, to_go=7), "not both")):
        with pytest.raises(RuleError, match=cause):
            table.correct(change)
