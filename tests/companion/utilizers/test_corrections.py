"""Corrections at any moment, each changing only what it names."""

import pytest

from companion.engine.dice import Sum
from companion.games.utilizers import position_checks
from companion.games.utilizers.tracked.actions import Attack, Done, Go, Research, Select
from companion.games.utilizers.tracked.corrections import MovePiece, PutPiece, RemovePiece, SetNation, SetPosition
from components.errors import InputError
from tests.companion.utilizers.positions import KIT, Position, fleet


def correct(position, *corrections):
    events = [event for each in corrections for event in position.referee.amend(position.state, 1, each)]
    return [event.kind for event in events + position.referee.resume(position.state)]


def pieces(position):
    view = position.referee.view(position.state, None)
    return {piece: set(cells) for piece, cells in view.pieces.items() if cells}


def test_the_turn_does_not_end_until_the_whole_draft_has_landed():
    position = Position(phase="counterattacks", ship="F4", ship_1="G4 N2")
    correct(position, MovePiece("G4", "K4"), MovePiece("N2", "E4"))
    assert (position.state.round, position.decision.kind) == (2, "counterattacks")
    correct(position, MovePiece("E4", "N2"))
    assert position.decision.kind == "income"


def test_correcting_plundered_markers_keeps_the_research_and_the_credits():
    position = Position(phase="work", credits=9, ship="F4", headquarters_1="J1").do(Research("drives"))
    correct(position, SetNation(1, lost_colonies=2))
    nation = position.board.nations[0]
    assert (nation.technologies, nation.credits, nation.lost_colonies) == (("drives",), 2, 2)


def test_a_waiting_attack_gets_the_need_of_the_corrected_position():
    position = Position(phase="counterattacks", ship="F4", ship_1="G4").do(Attack("F4", ("G4",)))
    assert position.state.tasks[0].need == 3
    correct(position, PutPiece("E4", "ship"))
    assert (position.decision.kind, position.state.tasks[0].need) == ("shot", 4)


def test_a_waiting_attack_that_is_no_longer_possible_is_called_off_and_its_ship_may_fire_again():
    position = Position(phase="counterattacks", ship="F4 H4", ship_1="G4").do(Attack("F4", ("G4",)))
    assert "attack-is-off" in correct(position, RemovePiece("F4"))
    assert Attack("H4", ("G4",)) in position.legal


def test_a_waiting_jump_stays_unless_its_cell_is_taken():
    position = Position(ship="F4 N2").do(Select("F4"), Go("Q14"))
    correct(position, RemovePiece("N2"))
    assert (position.decision.kind, position.state.left) == ("jump", 2)
    correct(position, PutPiece("Q14", "block"))
    assert (position.decision.kind, position.state.left) == ("operations", 3)


def test_a_selected_ship_stays_selected_unless_it_is_gone():
    position = Position(ship="F4 N2 P2").do(Select("F4"))
    correct(position, RemovePiece("N2"))
    assert position.decision.kind == "moving"
    correct(position, RemovePiece("F4"))
    assert position.decision.kind == "operations"


def test_a_supply_that_is_moved_while_its_roll_waits_yields_where_it_now_is():
    position = Position(supply="F4").do(Done())
    correct(position, MovePiece("F4", "N4"))
    assert [event.cell for event in position.do(Sum(1)).events if event.kind == "supply"] == ["N4"]


def test_a_universal_that_a_correction_adds_is_asked_for_its_role():
    position = Position(ship="F4")
    correct(position, PutPiece("N2", "universal"))
    assert position.decision.kind == "role"


def test_set_position_replaces_the_map_and_counts_the_markers_in_hand():
    position = Position(reserve=6, ship="F4 G4", block="H4", colony_1="J1").do(Select("F4"), Go("E4"))
    wanted = {"ship": ("E4", "N2"), "base-1": ("C1",), "colony-1": ("C1", "J1"), "supply": ("K4",)}
    correct(position, SetPosition(wanted))
    assert pieces(position) == {piece: set(cells) for piece, cells in wanted.items()}
    assert Select("E4") not in position.legal, "It has still had its move."
    nation = position.board.nations[0]
    assert (nation.lost_colonies, position.board.reserve) == (KIT.starting_colonies(nation.card) - 2, 6)
    correct(position, SetPosition({"ship": tuple(fleet(5, 5, 4, 4).split())}))
    assert position.board.reserve == 2


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        ({"ship": ("F4",), "block": ("F4",)}, "F4 has two"),
        ({"supply": ("F4", "G4")}, "only one Supply"),
        ({"ship": ("J1",)}, "planet or a portal"),
        ({"base-1": ("J1",)}, "builder's planets"),
        ({"cruiser-3": ("F4",)}, "no piece"),
        ({"ship": ("Z9",)}, "no cell"),
    ],
)
def test_a_position_that_cannot_be_changes_nothing(wanted, cause):
    position = Position(ship="N2")
    with pytest.raises(InputError, match=cause):
        position.referee.correct(position.state, 1, SetPosition(wanted))
    assert pieces(position) == {"ship": {"N2"}}


def test_a_position_from_a_file_is_refused_if_two_pieces_share_a_cell():
    position = Position(ship="F4")
    position_checks.tracked(KIT, position.state)
    position.board.blocks = position.board.ships
    with pytest.raises(InputError, match="has two"):
        position_checks.tracked(KIT, position.state)
