"""U4, U5 and the Utilizers' turn, U14 to U33."""

import pytest

from companion.games.utilizers.tracked import rounds
from companion.games.utilizers.tracked.actions import (
    Attack,
    Build,
    Done,
    Enter,
    Go,
    Load,
    Pick,
    Place,
    Scrap,
    Select,
    TakeRole,
)
from tests.companion.utilizers.positions import KIT, Position, fleet

AROUND_PORTAL_1 = {"D4", "E4", "D5", "F5", "D6", "E6"}
AROUND_PORTAL_4 = {"P12", "Q12", "P13", "R13", "P14", "Q14"}
THREE = {"supply": "C4", "attack": "N4", "transport": "N12"}


@pytest.mark.parametrize(
    ("pieces", "ending"),
    [
        ({"ship": fleet(14, 2, 2, 2)}, "fleet"),
        ({"ship": fleet(14, 3, 2, 1)}, None),
        ({"ship": fleet(5, 5, 5, 4), "supply": "C4", "reserve": 1}, None),
        ({"ship": fleet(13, 2, 2, 1) + " K10 K8"}, None),
        (THREE | {"ship": "B4 D4 M4 P4 M12 P12"}, "three-motherships"),
        (THREE | {"ship": "B4 D4 M4 P4 M12 Q12"}, None),
        (THREE | {"transport": "R2", "ship": "B4 D4 M4 P4 R1 S2"}, None),
        (THREE | {"transport": "K10", "ship": "B4 D4 M4 P4 J10 L10"}, None),
        (THREE | {"supply": "H4", "attack": "K4", "ship": "G4 J4 L4 M12 P12"}, None),
        (THREE | {"supply": "H4", "attack": "K4", "ship": "G4 H5 J4 L4 M12 P12"}, "three-motherships"),
        (THREE | {"universal": "C12", "ship": "B4 M4 M12 B12"}, "four-motherships"),
        (THREE | {"universal": "C12", "ship": "B4 M4 M12"}, None),
    ],
    ids=[
        "twenty ships",
        "a sector with one",
        "one in reserve",
        "the centre is no sector for ships",
        "three escorted",
        "an escort short",
        "two in one sector",
        "one in the centre",
        "a shared escort counts once",
        "an escort across a border",
        "four escorted",
        "the fourth alone",
    ],
)
def test_u4_u4a_goals(pieces, ending):
    assert Position(**pieces).end_turn().ending == ending


def test_u4a_a_goal_counts_only_at_the_end_of_the_turn():
    position = Position(ship=fleet(5, 5, 5, 4), reserve=1).do(Enter("D13"))
    assert position.ending is None
    assert position.end_turn().state.result.winners == (0,)


@pytest.mark.parametrize(("round", "ending"), [(15, None), (16, "round-limit")])
def test_u1_u5_the_civilizations_win_together_after_round_16(round, ending):
    position = Position("federation chaos", ship=fleet(2, 2, 2, 2), round=round).end_turn()
    assert position.ending == ending
    assert not ending or position.state.result.winners == (1, 2)


@pytest.mark.parametrize(
    ("sides", "reserve", "ending"),
    [("federation", 0, "wiped-out"), ("federation", 1, None), ("federation chaos", 0, None)],
)
def test_u5a_they_win_sooner_if_no_ship_can_ever_come(sides, reserve, ending):
    position = Position(sides, "counterattacks", reserve, ship="F4", ship_1="G4")
    assert position.do(Attack("F4", ("G4",)), 6).ending == ending


@pytest.mark.parametrize(("round_", "more", "ending"), [(8, {}, "routed"), (7, {}, None), (8, {"attack": "N4"}, None)])
def test_u5b_from_round_8_a_turn_that_ends_with_under_8_on_the_map_is_a_rout(round_, more, ending):
    position = Position("chaos union", "attacks", 10, round_, ship=fleet(7, 0, 0, 0), **more).end_turn()
    assert position.ending == ending
    assert not ending or position.state.result.winners == (1, 2)


@pytest.mark.parametrize(("sides", "logistics"), [("chaos", 3), ("chaos union", 5), ("chaos union anarchy", 7)])
def test_u3_u14_u15a_u17_a_round_begins_with_the_utilizers_income(sides, logistics):
    position = Position(sides, ship="N2").end_turn()
    for seat in range(1, len(sides.split()) + 1):
        assert position.decision.seat == seat
        position.do(Done(), Done())
    assert (position.state.round, position.decision.kind, position.state.left) == (3, "income", logistics)
    assert position.do(4).offered(Place) == AROUND_PORTAL_4
    assert position.do(Place("P13")).cells("block") == {"P13"}


def test_u15_a_block_goes_further_out_when_the_nearest_cells_are_full():
    position = Position(ship=" ".join(AROUND_PORTAL_1)).end_turn().do(Done(), Done(), 1)
    assert position.offered(Place) == {"D3", "E3", "F3", "C4", "F4", "C5", "G5", "C6", "F6", "E7", "F7"}


def test_u8_u16_u17_a_ship_flies_three_cells_but_through_nothing():
    assert {"N1", "P1", "Q1"} < Position(ship="R1").reach("R1")
    corner = Position(ship="A1 A2", block="B1")
    assert corner.reach("A1") == {"B1"}
    Position(ship="A1 A2", ship_1="B1").refuses(Select("A1"), "hemmed in")
    position = Position(ship="U17", colony_1="Q16").do(Select("U17"))
    assert position.offered(Go) == {"T17", "T16", "S16", "T15", "U15", "R16", "S15", "S14"}
    position.refuses(Go("S17"), "is taken").refuses(Go("R17"), "No flight or jump")


def test_u17a_one_point_moves_one_ship_once():
    position = Position(ship="A1 B1 A3", supply="F2").move("F2", "H2")
    position.refuses(Select("H2"), "has had its move").refuses(Select("K1"), "no ship")
    position.move("B1", "B2").move("A3", "A4").refuses(Select("A1"), "logistics is spent")


@pytest.mark.parametrize(
    ("start", "to", "face", "arrives"),
    [
        ("A5", "P13", 1, False),
        ("A5", "P13", 2, True),
        ("A5", "G10", 2, False),
        ("A5", "G10", 3, True),
        ("K10", "C1", None, None),
        ("E11", "L7", 2, False),
    ],
)
def test_u18_u18a_portal_jumps(start, to, face, arrives):
    position = Position(ship=start, reserve=1)
    if face is None:
        assert to not in position.reach(start)
    else:
        assert position.move(start, to).do(face).cells("ship") == ({to} if arrives else set())
        assert position.state.left == 2


def test_u19_u19a_neutral_purple_planets_are_safe_jump_points():
    assert Position(ship="S1").move("S1", "A13").cells("ship") == {"A13"}
    assert "A13" not in Position(ship="S1", colony_1="B13").reach("S1")
    assert "A13" not in Position(ship="S1", ship_1="C13").reach("S1")
    assert "A13" not in Position(ship="U1", colony_1="T1").reach("U1")


def test_u20_ships_enter_at_blue_portals_and_neutral_purple_planets():
    position = Position(reserve=4, colony_1="D7 G3 M3 T10 Q16 F12")
    assert AROUND_PORTAL_1 | {"S1", "A13"} < position.offered(Enter)
    position.refuses(Enter("K10"), "blue portal").refuses(Enter("U9"), "neutral purple")
    position.do(Enter("D5")).refuses(Select("D5"), "has had its move").do(Enter("F5"), Enter("S1"))
    assert (position.board.reserve, position.cells("ship")) == (1, {"D5", "F5", "S1"})
    Position(ship="F4").refuses(Enter("D4"), "reserve is empty")


def test_u20a_an_entering_ship_flies_three_cells_out_of_the_portal():
    assert Position(reserve=1, colony_1="D7 G3").offered(Enter) & {"C5", "B5", "A5"} == {"C5", "B5"}


def test_u3_the_civilizations_begin_a_round_and_the_utilizers_may_attack_in_the_first():
    position = Position(phase="landing", round=0, ship="Q4 S4 R3 S3", colony_1="R4")
    rounds.advance(KIT, position.state, rounds.Log(position.state))
    assert (position.state.round, position.decision.kind) == (1, "work")
    position.do(Done(), Done(), 1, Place("D4"), Done())
    assert (position.state.round, position.decision.kind) == (1, "attacks")


def test_u20a_four_ships_enter_in_a_turn_for_no_logistics():
    position = Position("chaos union anarchy", reserve=6).do(*map(Enter, ("D4", "E4", "D5", "D6")))
    assert (position.offered(Enter), position.state.left) == (set(), 7)
    position.refuses(Enter("F5"), "At most 4")
    assert position.end_turn().do(*[Done()] * 6, 5, Place("J15")).offered(Enter)


def test_u20a_it_flies_through_nothing_and_may_unpack_a_block():
    walled = Position(reserve=1, ship="D4 E4 F5 D6 E6", block="D5", colony_1="D7 G3").refuses(Enter("C5"), "flies")
    walled.do(Enter("D5"))
    assert (walled.cells("block"), walled.board.reserve, walled.state.left) == (set(), 2, 3)


def test_u20b_a_destroyed_ship_can_be_built_again():
    position = Position(phase="counterattacks", ship=fleet(5, 5, 5, 3) + " F4 L4", block="M4", ship_1="G4")
    position.do(Attack("F4", ("G4",)), 6, 5, Place("J15")).move("L4", "M4")
    assert position.board.reserve == 1


def test_u3a_the_utilizers_turn_runs_in_its_order():
    position = Position("chaos union", "counterattacks", supply="F4", ship="G4 G5 J4 H5", ship_1="H4")
    position.do(Done())
    asked = []
    while position.state.phase != "work":
        asked.append(position.decision.kind)
        position.do(1 if position.decision.chance else position.legal[-1])
    assert asked == ["income", "drop", "operations", "reinforcement", "attacks", "supply"]
    assert [event.kind for event in position.events[:2]] == ["supply", "goals"]


@pytest.mark.parametrize(
    ("others", "reserve", "after"),
    [("", 0, 2), ("", 9, 10), ("", 10, 10), (fleet(5, 5, 5, 0), 3, 4), (fleet(5, 5, 5, 0), 4, 4)],
)
def test_u21_u21a_unpacking_gives_two_ships_within_the_limits(others, reserve, after):
    position = Position(ship=f"F4 {others}", block="G4 H4", reserve=reserve).move("F4", "G4")
    assert (position.board.reserve, position.cells("block")) == (after, {"H4"})


def test_u21a_no_jump_ends_on_a_block():
    assert "P13" not in Position(ship="D5", block="P13").reach("D5")


def test_u22_u22b_four_connected_blocks_and_a_ship_make_a_mothership():
    chain = Build(("F4", "G4", "H4", "J4"))
    Position(ship="D4", block="F4 G4 H4 J4").refuses(chain, "ship next to it")
    Position(ship="E4", block="F4 G4 H4 K4").refuses(Build(("F4", "G4", "H4", "K4")), "connected chain")
    position = Position(supply="E4", block="F4 G4 H4 J4 K4", left=0).do(chain)
    position.refuses(Pick("supply"), "one mothership of each kind").do(Pick("attack"))
    position.refuses(Place("K4"), "chain's cells").do(Place("H4"))
    assert (position.cells("attack"), position.cells("block")) == ({"H4"}, {"K4"})
    position.state.left = 1
    assert Select("H4") in position.legal


def test_u23_u23a_scrapping_only_completes_a_chain_once_a_turn():
    Position(ship="E4 J4 K4", block="G4 H4").refuses(Scrap("J4", "K4"), "completes a chain")
    Position(ship="J4 K4", block="F4 G4 H4").refuses(Scrap("J4", "K4"), "completes a chain")
    position = Position(ship="E4 J4 K4 E2 J2 K2", block="F4 G4 H4 F2 G2 H2").do(Scrap("J4", "K4"))
    position.refuses(Done(), "connected chain").do(Build(("F4", "G4", "H4", "J4")), Pick("supply"), Place("F4"))
    assert (position.cells("ship"), position.state.left) == ({"E4", "E2", "J2", "K2"}, 3)
    position.refuses(Scrap("J2", "K2"), "only once a turn")


def test_u24_u24a_a_ship_tows_two_blocks_and_never_through_a_jump():
    position = Position(ship="F4", block="E4 G4 F5 J4")
    assert "P13" in position.reach("F4") - position.reach("F4", "E4")
    position.do(Select("F4")).refuses(Load("J4"), "next to it").do(Load("E4"), Load("G4")).refuses(
        Load("F5"), "up to 2"
    )
    position.do(Go("E2")).refuses(Place("G2"), "nearest E2").do(Place("F2"), Place("E1"))
    assert (position.cells("block"), position.state.left) == ({"F2", "E1", "F5", "J4"}, 2)


@pytest.mark.parametrize(("mothership", "need"), [("E4", 4), ("D4", 4), ("C4", 5), ("G5", 3)])
def test_u25_u25a_the_attack_mothership_gives_one_within_two_cells(mothership, need):
    position = Position(phase="attacks", ship="F4 H4", attack=mothership, ship_1="G4")
    assert position.need("G4", "F4 H4" + " G5" * (mothership == "G5")) == need


def test_u26_u26a_the_transport_carries_three_unmoved_ships_for_one_point():
    position = Position(transport="F4", ship="E4 G4 F5 G5 E2").move("E2", "F3").do(Select("F4"))
    position.refuses(Load("F3"), "unmoved").do(Load("E4"), Load("G4"), Load("F5")).refuses(Load("G5"), "up to 3")
    position.do(Go("J4"), Place("K4"), Place("H4"), Place("J5"))
    assert (position.cells("ship"), position.state.left) == ({"K4", "H4", "J5", "G5", "F3"}, 1)
    Position(supply="F4", ship="G4").do(Select("F4")).refuses(Load("G4"), "Transport")


def test_u26_a_transport_hemmed_in_by_its_own_ships_can_carry_them():
    assert Position(transport="A1", ship="B1 A2").move("A1", "B2", "B1", "A2").cells("transport") == {"B2"}


def test_u26a_one_roll_decides_for_all_that_is_carried():
    position = Position(transport="F4", ship="E4 G4 A1").move("F4", "P13", "E4", "G4").do(1)
    assert (position.cells("ship"), position.cells("transport")) == ({"A1"}, set())


@pytest.mark.parametrize(("face", "blocks"), [(1, 0), (2, 0), (3, 1), (4, 1), (5, 2), (6, 2)])
def test_u27_supply(face, blocks):
    position = Position(supply="N2").do(Done(), face)
    for _ in range(blocks):
        assert position.offered(Place) <= {"M2", "P2", "N1", "P1", "N3", "P3"}
        position.do(position.legal[0])
    assert (len(position.cells("block")), position.state.phase) == (blocks, "work")


def test_u27a_blocks_with_no_room_are_lost():
    assert Position(supply="A1", ship="B1").do(Done(), 6).cells("block") == {"A2"}


def test_u28_u28a_the_universal_takes_a_role_each_turn():
    position = Position(universal="N2", supply="F2").end_turn().do(Done(), Done(), 5, Place("J15"))
    position.refuses(Done(), "role").do(TakeRole("supply"), Done(), 1)
    assert position.decision.kind == "supply"
    armed = Position(phase="attacks", ship="F4 H4", universal="E4", ship_1="G4", role="attack")
    assert armed.need("G4", "F4 H4") == 4
    assert Position(universal="F4", ship="G4", role="transport").do(Select("F4")).offered(Load) == {"G4"}


@pytest.mark.parametrize(("sides", "count"), [("chaos", 0), ("chaos union", 1), ("chaos union anarchy", 2)])
def test_u29_u29a_reinforcements_come_free_from_the_box(sides, count):
    position = Position(sides, ship="A1", reserve=3).do(Done())
    for cell in ("D5", "F5")[:count]:
        position.refuses(Place("G10"), "blue portal").refuses(Place("S1"), "blue portal").do(Place(cell))
    assert (len(position.cells("ship")), position.board.reserve, position.state.phase) == (1 + count, 3, "work")


def test_u29_u29a_with_the_box_empty_they_come_from_the_reserve_and_may_attack():
    position = Position("chaos union", ship=fleet(5, 5, 5, 2) + " G4", ship_1="F4", reserve=2).do(Done(), Place("E4"))
    assert position.board.reserve == 1
    assert Attack("F4", ("E4", "G4")) in position.legal


RING = ["F1", "G1", "E2", "G2", "F3"]


@pytest.mark.parametrize(
    ("side", "piece", "least", "need", "blocks"),
    [("chaos", "ship_1", 2, 5, 1), ("chaos", "cruiser_1", 3, 6, 2), ("union", "ship_1", 3, 5, 2)],
)
def test_u30_u31_u33_attacks_on_ships(side, piece, least, need, blocks):
    position = Position(side, "attacks", ship=" ".join(RING), **{piece: "F2"})
    position.refuses(Attack("F2", tuple(RING[: least - 1])), f"takes {least} attackers")
    assert [position.need("F2", " ".join(RING[:count])) for count in (least, least + 1, least + 2)] == [
        need,
        need - 1,
        need - 2,
    ]
    position.do(Attack("F2", tuple(RING[:least])), need)
    while position.decision.kind == "drop":
        position.do(position.legal[0])
    assert (position.at("F2"), len(position.cells("block"))) == ({"block"}, blocks)


@pytest.mark.parametrize(("piece", "blocks"), [("colony_1", 3), ("headquarters_1", 5)])
def test_u30_u30a_u33_u33a_a_plundered_planet_is_neutral(piece, blocks):
    position = Position(phase="attacks", ship="Q4 S4 R3 S3", **{piece: "R4"})
    position.refuses(Attack("R4", ("Q4", "S4", "R3")), "takes 4 attackers; 3 are next to it")
    position.do(Attack("R4", ("Q4", "S4", "R3", "S3")), 5)
    while position.decision.kind == "drop":
        position.do(position.legal[0])
    assert (position.at("R4"), len(position.cells("block"))) == (set(), blocks)
    assert {"R5", "S5"} < position.cells("block")


def test_u30a_u33a_a_ship_attacks_once_and_a_failure_costs_nothing():
    position = Position(phase="attacks", ship="F1 G1 E2 A1", supply="G2", ship_1="F2")
    position.refuses(Attack("F2", ("F1", "A1")), "next to the target").do(Attack("F2", ("F1", "G1")), 4)
    assert (len(position.cells("ship")), position.at("F2")) == (4, {"ship-1"})
    position.refuses(Attack("F2", ("F1", "E2")), "cannot attack again")
    assert position.legal == [Attack("F2", ("E2", "G2")), Done()]


def test_u32_u32a_any_civilizations_ship_guards_a_planet_once():
    def need(**guards):
        return Position("chaos union", "attacks", ship="Q4 S4 R3 S3", colony_1="R4", **guards).need("R4", "Q4 S4 R3 S3")

    assert (need(), need(ship_2="S5"), need(ship_1="R5", ship_2="S5")) == (5, 6, 6)


def test_u43_a_need_of_one_is_not_rolled_and_one_above_six_is_not_tried():
    sure = Position("chaos union anarchy", "attacks", ship=" ".join(RING), ship_1="F2")
    assert sure.do(Attack("F2", tuple(RING))).at("F2") == {"block"}
    hopeless = Position("monarchy", "attacks", ship="F1 G1 E2", cruiser_1="F2")
    hopeless.refuses(Attack("F2", ("F1", "G1", "E2")), "would need 7")
