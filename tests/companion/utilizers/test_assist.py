from random import Random

import pytest

from companion.engine.dice import Sum
from companion.engine.protocol import RuleError, Setup
from companion.games.utilizers.assist.referee import Assist
from companion.games.utilizers.assist.state import (
    Attack,
    Build,
    Claim,
    Counterattack,
    Jump,
    Next,
    Reinforce,
    SetCounts,
    Spend,
    TakeRole,
)
from tests.companion.utilizers.positions import KIT, SAY

REFEREE = Assist(KIT)


class Table:
    """In the operations of round 2, unless another is asked for."""

    def __init__(self, opponents=1, mothership="supply", referee=REFEREE, round=2):
        self.referee = referee
        self.state = referee.opening(Setup((None,) * (opponents + 1)), Random(1))
        self.do(Build(mothership), 1, Next(), 4)
        self.state.round = round

    def do(self, *actions):
        for action in actions:
            (decision,) = self.referee.decisions(self.state)
            events = self.referee.apply(self.state, decision, Sum(action) if isinstance(action, int) else action)
            self.told = " ".join(SAY(event).text for event in events)
        return self

    def set(self, ships, reserve, *motherships, round=2):
        self.referee.correct(self.state, 0, SetCounts(round, ships, reserve, motherships))
        return self

    @property
    def counts(self):
        return self.state.ships, self.state.reserve


@pytest.mark.parametrize(("opponents", "logistics", "arrivals"), [(1, 3, 0), (2, 5, 1), (3, 7, 2)])
def test_a_round_of_upkeep(opponents, logistics, arrivals):
    table = Table(opponents)
    assert "shows 4. That portal is on Q13" in table.told
    table.do(Spend("unpack"), Spend("enter"), *[Spend("move")] * (logistics - 1))
    with pytest.raises(RuleError, match="logistics is spent"):
        table.do(Spend("move"))
    table.do(Next(), *[Reinforce()] * arrivals, Next(), 5)
    assert (table.counts, table.state.phase) == ((5 + arrivals, 7), "civilizations")
    assert "2 blocks" in table.told
    assert table.state.round == 3


@pytest.mark.parametrize(("before", "after"), [((4, 9), (4, 10)), ((15, 4), (15, 5)), ((18, 2), (18, 2))])
def test_unpacking_keeps_the_limits(before, after):
    assert Table().set(*before).do(Spend("unpack")).counts == after


def test_a_reinforcement_comes_from_the_reserve_when_the_box_is_empty():
    assert Table(2).set(15, 5).do(Next(), Reinforce()).counts == (16, 4)


def test_the_universal_has_a_role_and_as_a_second_supply_its_own_roll():
    table = Table().do(Build("universal", scrap=True), TakeRole("supply"), Next(), Next(), 1)
    assert (table.counts, table.state.phase) == ((2, 6), "supply")
    assert table.do(1, Next(), 2).state.phase == "role"


def test_attacks_say_what_to_remove_and_place():
    table = Table(3, "attack").do(Next(), Next())
    assert "miss" in table.do(Attack("cruiser", 3, defence=1), 5).told
    assert "Remove the headquarters, and put 5 blocks" in table.do(Attack("headquarters", 5, True), 2).told
    with pytest.raises(RuleError, match="A colony takes 4 attackers; 3 are next to it"):
        table.do(Attack("colony", 3))
    table.do(Next(), Counterattack("grouped"), 3, Counterattack("lone"), 3, Counterattack("attack", 1), 4)
    assert (table.counts, table.state.motherships) == ((3, 6), [])


def test_a_guard_adds_one_to_the_need_and_a_plundered_planet_costs_income():
    table = Table(1, "transport").do(Next())
    assert "need was 6" in table.do(Attack("colony", 4, guarded=True), 5).told
    assert "income falls by 1" in table.do(Attack("colony", 4), 5).told


def test_u20a_four_ships_enter_for_no_logistics():
    table = Table().do(*[Spend("move")] * 3, *[Spend("enter")] * 4)
    assert (table.counts, table.state.left) == ((8, 2), 0)
    with pytest.raises(RuleError, match="does not fit"):
        table.do(Spend("enter"))


def test_a_ship_can_enter_onto_a_block():
    assert Table().do(Spend("enter-unpack")).counts == (5, 7)


def test_a_correction_changes_only_what_it_names_even_during_a_roll():
    table = Table().do(Jump())
    REFEREE.correct(table.state, 0, SetCounts(reserve=2))
    assert (table.counts, table.state.motherships, table.state.rolling) == ((4, 2), ["supply"], Jump())
    REFEREE.correct(table.state, 0, SetCounts(ships=0))
    assert (table.counts, table.state.rolling) == ((0, 2), None)


@pytest.mark.parametrize(("taps", "phase"), [((), "operations"), ((Next(),), "attacks")])
def test_a_universal_that_a_correction_adds_is_asked_for_its_role(taps, phase):
    table = Table().do(*taps).set(4, 6, "supply", "universal")
    assert table.state.phase == "role"
    assert table.do(TakeRole("attack")).state.phase == phase


def test_each_supply_roll_says_whose_it_is():
    table = Table().do(Build("universal"), TakeRole("supply"), Next(), Next())
    assert table.do(3).told.startswith("The Supply rolls 3")
    assert table.do(1).told.startswith("The Universal rolls 1")


def test_a_lost_transport_takes_its_cargo_along():
    table = Table(1, "transport").do(Jump(), 2, Jump(True, "transport", 3), 2)
    assert (table.counts, table.state.motherships, table.state.left) == ((1, 6), [], 1)


def test_a_goal_can_be_claimed_only_with_enough_pieces():
    short = Table().set(5, 0, "attack", "transport", "supply").do(Next(), Next(), 1)
    with pytest.raises(RuleError):
        short.do(Claim("three-motherships"))
    enough = Table().set(6, 0, "attack", "transport", "supply").do(Next(), Next(), 1)
    assert enough.do(Claim("three-motherships")).state.result.winners == (0,)


def test_the_game_ends_at_round_16():
    assert Table(2).set(4, 0, round=16).do(Next(), Next(), Next(), Next()).state.result.winners == (1, 2)


@pytest.mark.parametrize("seed", range(9))
def test_random_taps_keep_the_limits_and_have_sentences(seed):
    table, rng = Table(1 + seed % 3), Random(seed)
    while decisions := REFEREE.decisions(table.state):
        actions = REFEREE.actions(table.state, decisions[0])
        table.do(Next() if Next() in actions and rng.random() < 0.3 else rng.choice(actions))
        ships, reserve = table.counts
        assert ships >= 0 <= reserve <= 10
        assert ships + reserve <= 20
    assert table.state.round <= 16


@pytest.mark.parametrize(("round_", "ships", "ending"), [(8, 6, "routed"), (8, 7, None), (7, 1, None)])
def test_u5b_the_counts_show_a_rout(round_, ships, ending):
    table = Table(mothership="attack").set(ships, 10, "attack", round=round_).do(Next(), Next())
    state = table.do(Next()).state if table.state.phase == "victory" else table.state
    assert (state.result and state.result.ending) == ending
