"""U1 and U6 to U13, and corrections."""

from itertools import combinations
from random import Random

import pytest

from companion.engine.protocol import RuleError, Setup
from companion.games.utilizers.tracked.actions import Done, Pick, Place
from companion.games.utilizers.tracked.corrections import (
    MovePiece,
    PutPiece,
    RemovePiece,
    SetNation,
    SetReserve,
    SetTurn,
)
from components.errors import InputError
from components.utilizers.hexes import BY_NAME, PLACE
from components.utilizers.maps import fair_map, with_map
from tests.companion.utilizers.positions import KIT, REFEREE, Position, fleet

SIDES = ("federation", "republic", "monarchy", "chaos", "anarchy", "union")


def opened(*sides, **options):
    position = Position()
    position.state = REFEREE.opening(Setup(("utilizers", *sides), options), Random(1))
    return position


def apart(a, b):
    """In cube coordinates, apart from the engine's own arithmetic."""
    (ax, ay), (bx, by) = PLACE[BY_NAME[a]], PLACE[BY_NAME[b]]
    q, r = ((ax - ay) - (bx - by)) // 2, ay - by
    return max(abs(q), abs(r), abs(q + r))


def region(cell):
    x, y = PLACE[BY_NAME[cell]]
    return "centre" if apart(cell, "K9") <= 3 else (x > 0 or (x == 0 and y < 0), y > 0 or (y == 0 and x > 0))


@pytest.mark.parametrize("seed", [None, 0, 1, 2, 77, 999_999])
def test_u6_u6a_u7_every_map_is_legal(seed):
    sites = with_map(KIT, seed).sites
    assert sorted(site.number for site in sites if site.kind == "blue-portal") == [1, 2, 3, 4, 5, 6]
    assert all(apart(a.cell, b.cell) > 1 for a, b in combinations(sites, 2))
    assert all(sum(apart(site.cell, cell) == 1 for cell in BY_NAME) >= 4 for site in sites)
    regions = {region(cell) for cell in BY_NAME}
    assert len(regions) == 5
    for name in regions:
        kinds = [site.kind for site in sites if region(site.cell) == name]
        levels = [site.number for site in sites if region(site.cell) == name and "portal" not in site.kind]
        counts = len(levels), kinds.count("water"), levels.count(4), kinds.count("purple"), kinds.count("red-portal")
        assert counts == ((8, 3, 0, 0, 3) if name == "centre" else (10, 3, 3, 2, 0))
        assert name == "centre" or ("blue-portal" in kinds and sum(levels) == 26)


def test_a_maps_number_always_gives_the_same_map():
    assert set(fair_map(188)) == set(KIT.sites) != set(fair_map(189))
    with pytest.raises(InputError, match="0 to 999999"):
        with_map(KIT, -1)


@pytest.mark.parametrize(
    ("sides", "words"),
    [
        (("chaos", "union"), "must take the Utilizers"),
        ((None, "chaos", "chaos"), "the same side"),
        ((None, "borg"), "no side"),
    ],
)
def test_u1_u39b_sides_that_cannot_be(sides, words):
    with pytest.raises(RuleError, match=words):
        REFEREE.opening(Setup(sides), Random(1))


def check_set_up(position, sides):
    site = {site.cell: site for site in position.state.sites}
    for seat, side in enumerate(sides, 1):
        homes, colonies = position.cells(f"headquarters-{seat}"), position.cells(f"colony-{seat}")
        ships, cruisers = position.cells(f"ship-{seat}"), position.cells(f"cruiser-{seat}")
        extra, union = side in ("chaos", "monarchy", "republic"), side == "union"
        assert (len(homes), len(colonies), len(ships), len(cruisers)) == (
            (2, 7, 3, 0) if union else (1, 8 + extra, 2, 1)
        )
        assert {region(cell) for cell in homes} == {"centre"}
        assert len({region(cell) for cell in colonies} - {"centre"}) == 4
        assert sum(region(cell) == "centre" for cell in colonies) <= 1 - union
        assert extra <= sum(site[cell].number == 4 for cell in colonies) <= 1 + extra
        assert not union or {site[cell].kind for cell in homes | colonies} == {"water"}
        assert all(any(apart(ship, cell) == 1 for cell in homes | colonies) for ship in ships | cruisers)
    placed = [cell for cells in REFEREE.view(position.state, None).pieces.values() for cell in cells]
    assert len(placed) == len(set(placed))


@pytest.mark.parametrize("seed", [None, 5, 6])
def test_u9_u10_u11_u11a_u12_the_quick_start_is_legal_for_any_sides(seed):
    for sides in [*combinations(SIDES, 3), *combinations(SIDES[::-1], 3), ("federation",) * 3, ("union",)]:
        check_set_up(opened(*sides, map_seed=seed), sides)


@pytest.mark.parametrize("seed", range(12))
def test_u9_u9a_u10_u11_any_offered_placing_ends_in_a_legal_set_up(seed):
    rng = Random(seed)
    position = opened(*(sides := rng.sample(SIDES, 3)), setup="by-hand")
    assert position.decision.seat == (sides.index("union") + 1 if "union" in sides else 1)
    while position.decision.kind == "set-up":
        position.do(rng.choice(position.legal))
    check_set_up(position, sides)


def test_u9_refusals_name_the_rule():
    position = (
        opened("federation", setup="by-hand").refuses(Place("J1"), "in the centre").refuses(Place("A1"), "no planet")
    )
    position.do(Place("K12")).refuses(Place("K12"), "taken").do(Place("K9")).refuses(Place("N9"), "in the centre")
    position.do(Place("B3")).refuses(Place("G3"), "level-4").do(Place("C1"), Place("J1"), Place("D2"))
    position.refuses(Place("B6"), "Every sector")


def test_u13_u13a_the_utilizers_land_around_a_random_blue_portal():
    position = opened("anarchy").do(Pick("transport"), 4)
    while position.decision.kind == "drop":
        position.do(position.legal[0])
    assert [apart(cell, "Q13") for cell in position.cells("ship") | position.cells("transport")] == [1] * 5
    assert (len(position.cells("ship")), position.board.reserve, position.state.round) == (4, 6, 1)


def test_corrections_enter_a_game_midway():
    position = Position("federation chaos", ship="F4", block="G4", colony_1="J1", base_1="J1")
    for correction in (
        PutPiece("G4", "cruiser-2"),
        MovePiece("J1", "C1"),
        RemovePiece("F4"),
        PutPiece("N2", "universal"),
        SetReserve(7),
        SetNation(2, ("drives",), 1),
        SetTurn(9, 2),
    ):
        REFEREE.correct(position.state, 1, correction)
    view = REFEREE.view(position.state, None)
    pieces = {piece: list(cells) for piece, cells in view.pieces.items() if cells}
    assert pieces == {"universal": ["N2"], "base-1": ["C1"], "colony-1": ["C1"], "cruiser-2": ["G4"]}
    assert (view.round, view.reserve, view.civilizations[1].technologies, position.decision.seat) == (
        9,
        7,
        ("drives",),
        2,
    )


@pytest.mark.parametrize(
    ("correction", "words"),
    [
        (PutPiece("J1", "ship"), "planet or a portal"),
        (PutPiece("F4", "colony-1"), "goes on a planet"),
        (PutPiece("J1", "base-1"), "builder's planets"),
        (PutPiece("F4", "ship-2"), "no piece"),
        (PutPiece("F4", "ship"), "at most 20"),
        (PutPiece("Z9", "block"), "no cell"),
        (RemovePiece("F4"), "no piece on F4"),
        (SetReserve(11), "0 to 10"),
        (SetTurn(17, 0), "1 to 16"),
        (SetTurn(2, 3), "not a Civilization"),
    ],
)
def test_a_correction_that_cannot_be_changes_nothing(correction, words):
    position = Position(ship=fleet(5, 5, 5, 4), reserve=1)
    before = position.copy().state
    with pytest.raises(InputError, match=words):
        REFEREE.correct(position.state, 0, correction)
    assert position.state == before


def test_pieces_are_corrected_while_the_table_waits_for_the_income_roll():
    position = Position(ship="F4 G4").end_turn().do(Done(), Done())
    REFEREE.correct(position.state, 0, RemovePiece("F4"))
    assert (position.cells("ship"), position.decision.kind) == ({"G4"}, "income")
