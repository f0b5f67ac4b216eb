"""U42: planets pay for the work orders. The test kit has an income of 4, and its prices in positions.py."""

import pytest

from companion.games.utilizers.tracked.actions import Attack, Done, Give, Relocate, Research, Work
from companion.games.utilizers.tracked.treasury import income_at_stake
from components.utilizers.load import load
from tests.companion.utilizers.positions import KIT, Position

RAIDERS = "Q4 S4 R3 S3"


def collected(position, index=0):
    nation = position.board.nations[index]
    nation.credits = 0
    position.next_work(index)
    return nation.credits


def plundered(**pieces):
    position = Position(phase="attacks", ship=RAIDERS, **pieces).do(Attack("R4", tuple(RAIDERS.split())), 6)
    while position.decision.kind == "drop":
        position.do(position.legal[0])
    return position


def test_u42_income_is_collected_up_to_the_end_of_the_track():
    position = Position(ship="A17", headquarters_1="K12", credits=1)
    assert [position.next_work().nation.credits for _ in range(4)] == [5, 9, 12, 12]


@pytest.mark.parametrize(
    ("order", "left"),
    [
        (Work("ship", "J12"), 8),
        (Work("cruiser", "J12"), 4),
        (Work("base", "K12"), 10),
        (Research("drives"), 5),
        (Done(), 12),
    ],
)
def test_u42_an_order_costs_its_price(order, left):
    assert Position(phase="work", ship="A17", headquarters_1="K12", credits=12).do(order).nation.credits == left


def test_u42_an_order_that_cannot_be_paid_for_is_neither_offered_nor_taken():
    position = Position(phase="work", ship="A17", headquarters_1="K12", credits=3)
    assert position.legal == [Work("base", "K12"), Done()]
    position.refuses(Work("ship", "J12"), "costs 4 credits, and you have 3")


def test_u42_a_plundered_colony_costs_a_credit_a_turn_until_it_is_resettled():
    position = plundered(headquarters_1="K12", colony_1="R4", ship_1="H1")
    assert collected(position) == 3
    position.nation.credits = 3
    assert collected(position.do(Work("colony", "J1"))) == 4


@pytest.mark.parametrize(("lost", "at_stake"), [(0, 1), (2, 1), (3, 0)])
def test_u42_the_income_at_stake_shrinks_as_it_nears_one(lost, at_stake):
    position = Position(ship="A17", headquarters_1="K12")
    position.nation.lost_colonies = lost
    assert income_at_stake(KIT, position.nation) == at_stake


def test_u42_plunder_leaves_the_owners_credits():
    # The next round has begun, with an income of 3.
    assert plundered(colony_1="R4", headquarters_1="K12", credits=7).nation.credits == 7 + 3


def test_u42_a_headquarters_counts_as_a_planet_and_income_stops_at_one():
    position = plundered(headquarters_1="R4")
    assert collected(position) == 3
    position.nation.lost_colonies = 5
    assert collected(position) == 1


def test_u34_a_headquarters_is_resettled_like_a_colony_and_last():
    position = Position(phase="work", ship="A17", ship_1="H1 L9", credits=6)
    position.nation.lost_colonies = 1
    assert position.do(Work("colony", "K9")).at("K9") == {"colony-1"}
    assert position.next_work().do(Work("colony", "J1")).at("J1") == {"headquarters-1"}
    assert collected(position) == 4


def test_u42_a_gift_moves_income_to_an_ally_who_has_lost_a_planet():
    position = Position(
        "chaos federation", "moves", ship="A17", headquarters_1="K12", headquarters_2="K9", colony_1="J1", ship_2="H1"
    )
    position.board.nations[1].lost_colonies = 2
    position.do(Give("J1", 2))
    assert (collected(position, 0), collected(position, 1)) == (3, 3)


def test_u36a_the_union_pays_to_move_a_dock_and_resettles_only_water():
    position = Position("union", "work", ship="A17", headquarters_1="J6 G9", colony_1="B6", ship_1="N1 H1", credits=3)
    position.nation.lost_colonies = 1
    assert position.offered(Work) == {"M1"}
    assert position.do(Relocate("B6", "M1")).nation.credits == 0


def test_our_fleets_start_within_their_limits_and_all_can_build_a_cruiser():
    kit = load()
    for fleet in kit.fleets:
        assert fleet.ships <= fleet.most_ships
        assert fleet.cruisers <= fleet.most_cruisers
        assert fleet.most_cruisers > 0
        assert kit.prices_of(fleet.civilization).cruiser
