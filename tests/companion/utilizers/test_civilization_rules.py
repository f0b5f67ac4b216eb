"""U2 and the Civilizations' turn, U34 to U41."""

import pytest

from companion.games.utilizers.tracked.actions import Attack, Done, Give, Go, Relocate, Research, Select, Work
from tests.companion.utilizers.positions import Position


def working(side="federation", **pieces):
    return Position(side, "work", **{"ship": "A17", "credits": 12} | pieces)


def test_u2_u2a_a_colony_is_given_to_an_ally_in_its_orbit():
    position = Position("chaos federation union", "moves", ship="A17", colony_1="J1 C1", ship_2="H1", ship_3="B1")
    position.refuses(Give("C1", 2), "ship next to it").refuses(Give("C1", 3), "only on water")
    assert position.do(Give("J1", 2)).at("J1") == {"colony-2"}
    assert not any(
        isinstance(action, Give) for action in Position("chaos union", "moves", headquarters_1="K9", ship_2="L9").legal
    )


def test_u34_a_ship_is_built_next_to_any_own_planet():
    position = working(headquarters_1="K12", colony_1="J1 R6 B3")
    position.refuses(Work("ship", "F2"), "next to one of your planets")
    assert {Work("ship", cell) for cell in ("J12", "S6", "H1")} < set(position.legal)
    position.do(Work("ship", "S6")).refuses(Research("drives"), "Move your ships")
    assert position.legal == [Select("S6"), Done()]


def test_u34_a_fleet_has_a_limit():
    working(headquarters_1="K12", ship_1="A1 B1 A2").refuses(Work("ship", "J12"), "all the ships")
    assert Work("ship", "J12") in working("union", headquarters_1="K12", ship_1="A1 B1 A2").legal
    position = working(headquarters_1="K12", cruiser_1="A1").do(Done()).next_work()
    position.refuses(Work("cruiser", "J12"), "another cruiser")


def test_u34_so_is_a_cruiser():
    assert working(colony_1="J1").do(Work("cruiser", "H1")).at("H1") == {"cruiser-1"}


def test_u34_a_colony_needs_a_plundered_marker_and_a_ship_in_orbit():
    position = Position(
        phase="attacks", ship="Q4 S4 R3 S3", headquarters_1="K12", colony_1="R4", ship_1="H1", credits=6
    )
    position.copy().next_work().refuses(Work("colony", "J1"), "plundered earlier")
    position.do(Attack("R4", ("Q4", "S4", "R3", "S3")), 6)
    position.do(position.legal[0]).nation.credits = 6
    position.refuses(Work("colony", "C1"), "next to one of your ships")
    assert position.do(Work("colony", "J1")).cells("colony-1") == {"J1"}
    position.next_work().refuses(Work("colony", "J1"), "plundered earlier")


def test_u35_u35a_three_ships_move_three_cells():
    position = Position(phase="moves", ship="A17", ship_1="U17 A1 F2", cruiser_1="N2")
    assert position.reach("U17") == {"T17", "T16", "S16", "T15", "U15", "R16", "S15", "S14"}
    position.move("A1", "B1").move("F2", "G2").move("N2", "P2").refuses(Select("U17"), "logistics is spent")


def test_u35a_jumps_between_own_planets_are_safe_unless_a_utilizer_waits():
    pieces = {"phase": "moves", "ship_1": "U17", "colony_1": "S17 C1"}
    assert Position(ship="A17", **pieces).move("U17", "B1").cells("ship-1") == {"B1"}
    Position(ship="D1", **pieces).do(Select("U17")).refuses(Go("B1"), "enemy ship next to that planet")
    assert "B1" not in Position("chaos union", "moves", ship="A17", ship_1="U17", colony_1="S17", colony_2="C1").reach(
        "U17"
    )
    assert "A13" not in Position(phase="moves", ship="A17", ship_1="S1").reach("S1")
    assert Position(phase="moves", ship="A17", ship_1="D5").move("D5", "P13").do(1).cells("ship-1") == set()


def test_u36_u36a_the_union_moves_a_piece_to_a_water_planet():
    position = working("union", colony_1="B6", ship_1="N1 H1").refuses(Relocate("B6", "J1"), "water planet")
    assert position.do(Relocate("B6", "M1")).cells("colony-1") == {"M1"}
    working(colony_1="B6", ship_1="N1").refuses(Relocate("B6", "M1"), "Only the Union")


def test_u37_u37a_a_technology_takes_one_order_and_works_at_once():
    working("union", headquarters_1="J6").refuses(Research("logistics"), "cannot research")
    position = working(colony_1="J1", ship_1="U17").do(Research("drives"))
    assert ("R17" in position.reach("U17"), position.state.left) == (True, 3)
    position.nation.credits = 12
    position.next_work().refuses(Research("drives"), "cannot research").do(Research("logistics"))
    assert position.state.left == 4


def test_u37_u37a_the_hyperlaser_fires_across_an_empty_cell_but_not_at_a_mothership():
    position = Position(phase="counterattacks", ship="H4 K2", supply="D4", block="J2", ship_1="F4 H2 D5 L2")
    position.refuses(Attack("H4", ("F4",)), "hyperlaser")
    position.board.nations[0].technologies = ("hyperlaser",)
    assert position.need("H4", "F4") == 4
    position.refuses(Attack("K2", ("H2",)), "empty cell between").refuses(
        Attack("D4", ("F4", "D5")), "nothing to a mothership"
    )


def test_u38_u38a_destroying_a_block_ends_that_ships_turn():
    position = Position(phase="moves", ship="H4", block="G4", ship_1="F4 J4").move("F4", "G4").do(Done())
    assert (position.cells("block"), position.board.reserve) == (set(), 0)
    assert position.legal == [Attack("H4", ("J4",)), Done()]


@pytest.mark.parametrize(
    ("side", "attacked", "attacking", "bases"),
    [
        ("federation", 4, 3, True),
        ("republic", 4, 3, True),
        ("monarchy", 5, 3, False),
        ("chaos", 4, 2, False),
        ("anarchy", 4, 3, False),
        ("union", 5, 3, False),
    ],
)
def test_u39_each_civilization(side, attacked, attacking, bases):
    assert Position(side, "attacks", ship="F1 G1 E2", ship_1="F2").need("F2", "F1 G1 E2") == attacked
    assert Position(side, "counterattacks", ship="F1", ship_1="F2").need("F1", "F2") == attacking
    assert (Work("base", "J1") in working(side, colony_1="J1").legal) == bases


def test_u39a_a_base_covers_its_planet_and_no_ship():
    def need(target, ships, **pieces):
        return Position("federation republic", "attacks", ship=ships, colony_1="R4 R6", base_1="R4 R6", **pieces).need(
            target, ships
        )

    assert need("R4", "Q4 S4 R3 S3") == 6
    assert need("S5", "S4 T5", ship_1="S5") == 5
    working(colony_1="R4 R6 J1 C1", base_1="R4 R6 C1").refuses(Work("base", "J1"), "All your bases")


def test_u40_u40a_a_cruisers_bonus_is_its_own():
    position = Position(phase="counterattacks", ship="F4", cruiser_1="G4", ship_1="G5")
    assert (position.need("F4", "G4"), position.need("F4", "G5")) == (2, 3)
    position = Position(phase="attacks", ship="F4 H4 H3 F5 F6", cruiser_1="G4", ship_1="G5")
    assert (position.need("G4", "F4 H4 H3"), position.need("G5", "F4 F5")) == (6, 5)


@pytest.mark.parametrize(
    ("others", "need"), [({}, 3), ({"block": "E4"}, 3), ({"ship": "F4 E4"}, 4), ({"supply": "E4"}, 4)]
)
def test_u41_ships_that_touch_are_harder_to_hit(others, need):
    position = Position(phase="counterattacks", reserve=1, **{"ship": "F4", "ship_1": "G4"} | others)
    assert position.copy().do(Attack("F4", ("G4",)), need - 1).at("F4") == {"ship"}
    assert position.do(Attack("F4", ("G4",)), need).at("F4") == set()


@pytest.mark.parametrize(
    ("kind", "pair", "need"), [("supply", "E4 G4", 5), ("universal", "E4 G4", 4), ("supply", "G4 F5", 4)]
)
def test_u28_u41_u41a_a_mothership_takes_two_ships_and_the_better_bonus(kind, pair, need):
    position = Position("anarchy chaos", "counterattacks", ship_1="E4 G4", ship_2="F5", **{kind: "F4"})
    position.refuses(Attack("F4", ("G4",)), "takes 2 ships")
    assert position.need("F4", pair) == need
    assert position.do(Attack("F4", tuple(pair.split())), need).at("F4") == set()
