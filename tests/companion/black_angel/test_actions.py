"""What a die does, aboard and in space. The map is in positions.py."""

import pytest

from companion.games.black_angel.dice import Done
from companion.games.black_angel.tracked.actions import Activate, Command, Destroy, Install, Repair, Use, Work
from tests.companion.black_angel.positions import Position

CREW = {"ship": 1, "robot": 1}


@pytest.mark.parametrize(
    ("colour", "step"), [("orange", "researching"), ("grey", "repairing"), ("green", "destroying")]
)
def test_b4_b4a_each_colour_has_its_action_aboard(colour, step):
    game = Position(f"{colour} 1", aboard=["command-grey1"], damage={"repair": 1})
    assert game.take().do(Work()).waiting == (0, step)


@pytest.mark.parametrize(("pips", "tiles"), [(1, 6), (2, 6), (3, 10)])
def test_b13_b13a_any_ordinary_technology_takes_one_pip_and_an_advanced_one_three(pips, tiles):
    game = Position(f"orange {pips}").take().do(Work())
    assert {action.tile for action in game.legal(Install)} == set([*game.state.display, *game.state.advanced][:tiles])


def test_b9_b13_three_pips_take_three_technologies_and_only_then_is_the_display_filled_in_turn():
    game = Position("orange 3").take().do(Work(), Install("green-tile6", "row-1"))
    game.refuses(Install("A06", "row-1"), "costs 3 pips, and the die has 2 left")
    game.refuses(Install("green-tile6", "row-1"), "not on display")
    game.do(Install("grey-tile5", "column-2"), Install("orange-tile6", "row-2"))
    game.draw("green-tile1", "orange-tile1", "grey-tile1")
    assert game.state.display[:3] == ["orange-tile5", "green-tile5", "grey-tile6"]
    assert game.state.display[3:] == ["green-tile1", "orange-tile1", "grey-tile1"]
    assert game.me.grid == ["green-tile6", None, None, "orange-tile6", None, None, None, "grey-tile5", None]


def test_b9_an_advanced_technology_is_replaced():
    game = Position("orange 3").take().do(Work(), Install("A07", "row-2")).draw("A01")
    assert game.state.advanced == ["A06", "A08", "A09", "A01"]


def test_b5a_b13b_a_push_stops_at_a_gap():
    game = Position("orange 1", grid=["S01", None, "S02"]).take().do(Work(), Install("grey-tile5", "row-1"))
    assert (game.me.grid[:3], game.has()) == (["grey-tile5", "S01", "S02"], {"point": 10})


@pytest.mark.parametrize(
    ("top", "points", "discards", "kept"), [("grey-tile1", 10, ["grey-tile1"], []), ("A01", 10, [], ["A01"])]
)
def test_b13b_a_tile_pushed_off_is_discarded_or_kept_if_advanced(top, points, discards, kept):
    game = Position("orange 1", grid=[top, None, None, "S01", None, None, "S02"])
    game.take().do(Work(), Install("grey-tile5", "column-1"))
    assert game.me.grid[::3] == ["S01", "S02", "grey-tile5"]
    assert (game.has()["point"], game.state.discards, game.me.pushed_off) == (points, discards, kept)


def test_b12_b14_b14a_each_pip_takes_any_cube_as_debris_for_a_point():
    game = Position("grey 2", damage={"research": 1, "command-green": 3}).take().do(Work(), Repair("research"))
    game.refuses(Repair("research"), "Research has no damage")
    game.do(Repair("command-green"))
    assert (game.has(), sum(game.state.damage.values())) == ({"point": 12, "debris": 2}, 2)
    assert game.waiting == (0, "draw")


def test_b12a_b15_b15a_each_pip_takes_a_ravager_into_the_hand_for_a_point_and_fewer_may_be_taken():
    game = Position("green 3", aboard=["repair1", "research1", "repair2"], damage={"repair": 1}).take().do(Work())
    game.refuses(Destroy("repair3"), "not a Ravager aboard")
    game.do(Destroy("repair2"), Destroy("research1"), Done())
    assert (game.has(), game.state.hands[0]) == ({"point": 12}, ["repair2", "research1"])
    assert (game.state.aboard, game.state.damage["repair"]) == (["repair1"], 1)


@pytest.mark.parametrize(
    ("die", "cause"), [("grey 3", "no damage"), ("green 3", "No Ravager"), ("orange 0", "shows 0 does nothing")]
)
def test_b12a_an_action_that_can_do_nothing_cannot_be_chosen(die, cause):
    Position(die).take().refuses(Work(), cause)


@pytest.mark.parametrize(
    ("die", "hexes"),
    [
        ("orange 1", {"4A4", "5A2"}),
        ("orange 2", {"4A4", "5A2", "4A1", "5A5"}),
        ("green 1", set()),
        ("green 2", {"3A2", "4A5", "5A1", "6A4", "6A5"}),
    ],
)
def test_b16_a_ship_flies_as_many_hexes_as_the_die_shows_to_a_hex_and_with_a_card_of_its_colour(die, hexes):
    game = Position(die, hand=["orange1", "green1", "grey1"], **CREW).take()
    assert {(one.card, one.hex) for one in game.legal(Command)} == {(f"{die[:-2]}1", hex_) for hex_ in hexes}


def test_b6a_no_card_goes_in_the_lane_among_asteroids_or_on_another():
    game = Position("orange 3", hand=["orange1"], space={"4A4": ("orange2", 1)}, **CREW).take()
    for hex_ in ("5A3", "3A1", "4A4", "4A2", "nowhere"):
        game.refuses(Command("orange1", hex_), "not a free hex of the die's colour within 3")


@pytest.mark.parametrize("held", [{"ship": 1}, {"robot": 1}])
def test_b16a_a_flight_needs_a_ship_and_a_robot(held):
    Position("orange 1", hand=["orange1"], **held).take().refuses(Command("orange1", "4A4"), "needs a ship and a robot")


@pytest.mark.parametrize(("hex_", "points"), [("4A4", 12), ("4A1", 13)])
def test_b16a_b16b_the_crew_stays_on_the_card_and_the_flight_scores_one_and_one_a_hex(hex_, points):
    game = Position("orange 3", hand=["orange1"], **CREW).take().do(Command("orange1", hex_))
    assert (game.has(), game.state.hands[0], game.state.landings[hex_].owner) == ({"point": points}, [], 0)


def test_b6_b17_b17a_b17b_a_landing_adds_a_tile_and_each_symbol_beside_it_a_ravager_and_a_cube():
    game = Position("grey 1", hand=["grey1"], **CREW).take().do(Command("grey1", "4A2"))
    game.draw("grey-tile1", "repair1", "command-green1", "grey2")
    assert (game.state.display[-1], game.state.discards) == ("grey-tile1", ["orange-tile5"])
    assert {bay: cubes for bay, cubes in game.state.damage.items() if cubes} == {"repair": 1, "command-green": 1}
    assert (game.state.aboard, game.clock.ravager_deck) == (["repair1", "command-green1"], 8)


def test_b17a_a_covered_symbol_and_the_one_landed_on_bring_nothing():
    game = Position("grey 1", hand=["grey1"], space={"5A2": ("orange1", 1)}, **CREW).take().do(Command("grey1", "4A2"))
    assert game.draw("grey-tile1", "repair1", "grey2").waiting == (1, "turn")
    game = Position("orange 1", hand=["orange1"], **CREW).take().do(Command("orange1", "5A2"))
    assert game.draw("orange-tile1", "orange2").waiting == (1, "turn")


@pytest.mark.parametrize(("cubes", "points"), [(1, 10), (2, 8), (5, 8)])
def test_b12_b18a_two_cubes_or_more_cost_two_points_except_for_repair_and_never_a_pip(cubes, points):
    damage = {"destroy": cubes, "repair": cubes}
    game = Position("green 3", aboard=["repair1"], damage=damage).take().do(Work())
    assert (game.has(), game.state.agenda[0].count) == ({"point": points}, 3)
    assert Position("grey 3", damage=damage).take().do(Work()).has() == {"point": 10}


@pytest.mark.parametrize(("bay", "points"), [("command-orange", 10), ("command-grey", 12), ("research", 12)])
def test_b18a_each_command_has_its_own_damage(bay, points):
    game = Position("orange 2", hand=["orange1"], damage={bay: 2}, **CREW).take()
    assert game.do(Command("orange1", "4A4")).has() == {"point": points}


def test_b18_the_penalties_on_an_action_are_paid_as_far_as_they_can_be():
    effects = {"research1": "2 debris", "research2": "1 debris + 1 point", "research3": "1 ship"}
    game = Position("orange 1", aboard=[*effects, "repair1"], effects=effects, debris=2, resource=1)
    assert game.take().do(Work()).has() == {"point": 9, "resource": 1}


def test_b18_the_penalty_on_a_command_comes_before_its_crew():
    def game(ships):
        effects = {"command-orange1": "1 ship"}
        return Position("orange 1", hand=["orange1"], aboard=effects, effects=effects, ship=ships, robot=1).take()

    game(1).refuses(Command("orange1", "4A4"), "after any Ravager penalty")
    assert game(2).do(Command("orange1", "4A4")).has() == {"point": 12}


def test_b19_b19a_a_permanent_delegation_acts_once_a_pip_and_stays():
    game = Position("grey 3", space={"1A1": ("grey1", 0)}, damage={"command-grey": 2}).take()
    assert game.legal(Use) == [Use("1A1", 1), Use("1A1", 2), Use("1A1", 3)]
    assert (game.do(Use("1A1", 3)).has(), list(game.state.landings)) == ({"point": 16}, ["1A1"])


def test_b19_b19a_b19b_a_temporary_one_acts_once_for_its_owner_and_its_crew_comes_home():
    game = Position("grey 3", space={"1A1": ("grey8", 0), "1A2": ("grey9", 1)}).take()
    game.refuses(Use("1A1", 2), "from 1 to 1, not 2")
    game.refuses(Use("1A2", 1), "Only its owner")
    assert (game.do(Use("1A1", 1)).has(), game.state.discards) == ({"point": 12, **CREW}, ["grey8"])


def test_b19_using_anothers_card_gives_its_owner_the_action_once():
    game = Position("grey 2", space={"1A1": ("grey1", 1)}).take().do(Use("1A1", 2))
    assert (game.has(0), game.has(1)) == ({"point": 14}, {"point": 12})


def test_b19_the_owner_chooses_whether_to_pay():
    game = Position("grey 3", space={"1A1": ("grey1", 1)}, effects={"grey1": "1 ship > 3 point"}, ship=2)
    game.rival.goods["ship"] = 2
    game.take().refuses(Use("1A1", 3), "costs 3 ships, and you have 2")
    assert (game.do(Use("1A1", 2)).waiting, game.legal()) == ((1, "activating"), [Activate("grey1"), Done()])
    assert (game.do(Activate("grey1")).has(1), game.waiting) == ({"point": 13, "ship": 1}, (0, "draw"))


@pytest.mark.parametrize("die", ["grey 0", "green 3"])
def test_b19_the_die_must_be_of_its_colour_and_show_a_pip(die):
    Position(die, space={"1A1": ("grey1", 0)}).take().refuses(Use("1A1", 1), "its own colour that shows at least 1")
