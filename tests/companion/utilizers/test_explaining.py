"""From the map after the Civilizations' turn to the turn itself."""

from random import Random

import pytest

from companion.engine.protocol import RuleError, Setup
from companion.games.utilizers.explaining.turn import explain
from companion.games.utilizers.tracked.actions import Rally, Research, Work
from companion.games.utilizers.tracked.played import Answer, Played
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES
from tests.companion.utilizers.positions import KIT, Position


def seen(**pieces):
    return {piece.replace("_", "-"): cells.split() for piece, cells in pieces.items()}


def explained(position, **pieces):
    return explain(position.kit, position.state, seen(**pieces), [each.seat for each in position.board.nations])


def objections(position, **pieces):
    return [(each.piece, each.start, each.cell, each.rule) for each in explained(position, **pieces).objections]


def any_action(referee, state, rng):
    """Attacks whenever it can, and otherwise does one of everything equally often."""
    decision = referee.decisions(state)[0]
    if decision.chance:
        return decision, referee.sample(state, decision, rng)
    actions = referee.actions(state, decision)
    kinds = sorted({type(action).__name__ for action in actions})
    kind = next((kind for kind in ("Attack", "Select") if kind in kinds and rng.random() < 0.85), rng.choice(kinds))
    return decision, rng.choice([action for action in actions if type(action).__name__ == kind])


def random_turns(kit, sides, seed):
    """Yields the position before each of the Civilizations' turns of a random game, and the one after it."""
    referee = Tracked(kit)
    rng = Random(seed)
    state = referee.opening(Setup(("utilizers", *sides)), rng)
    before = None
    while not state.result:
        decision, action = any_action(referee, state, rng)
        referee.apply(state, decision, action)
        if state.phase in CIVILIZATIONS_PHASES and not before:
            before = state.copy()
        elif state.phase not in CIVILIZATIONS_PHASES and before:
            yield before, state.copy()
            before = None


@pytest.mark.parametrize(
    ("kit", "sides"),
    [(KIT, ["federation"]), (KIT, ["union", "chaos"]), (KIT, ["monarchy", "anarchy", "union"])],
    ids=["one", "two", "three"],
)
@pytest.mark.slow
def test_every_turn_of_a_random_game_is_explained_and_entering_it_gives_the_same_map(kit, sides):
    referee = Tracked(kit)
    turns = list(random_turns(kit, sides, 1))
    for before, after in turns:
        pieces = referee.view(after, None).pieces
        explanation = explain(kit, before, pieces, range(1, len(sides) + 1))
        assert explanation.objections == []
        referee.apply(before, referee.decisions(before)[0], explanation.played())
        assert (referee.view(before, None).pieces, before.round) == (pieces, after.round)
    assert len(turns) > 5


def test_u34a_a_headquarters_that_has_come_back_is_a_colony_order():
    position = Position(phase="work", credits=3, ship="A17", ship_1="J10")
    explanation = explained(position, ship="A17", ship_1="J10", headquarters_1="K9")
    assert (explanation.objections, explanation.answers[0][1]) == ([], Work("colony", "K9"))
    ((*_, rule),) = objections(position, ship="A17", ship_1="J10", headquarters_1="N9")
    assert "next to your ship" in rule


def test_a_new_ship_that_has_flown_on_is_paid_for_where_it_could_be_built():
    position = Position(phase="work", credits=5, ship="A17", headquarters_1="J1")
    explanation = explained(position, ship="A17", headquarters_1="J1", ship_1="J4")
    order = explanation.answers[0][1]
    assert (type(order), order.cell in ("H1", "K1", "H2", "J2")) == (Work, True)
    assert (explanation.objections, explanation.unseen_orders) == ([], {})


def test_a_fourth_move_is_a_rally():
    position = Position(phase="work", credits=1, ship="A17", ship_1="E2 G2 K2 N2")
    assert explained(position, ship="A17", ship_1="E4 G4 K4 N4").answers[0] == (1, Rally())


def test_research_leaves_no_sign_so_it_is_asked_about():
    position = Position(phase="work", credits=8, ship="A17", headquarters_1="J1")
    explanation = explained(position, ship="A17", headquarters_1="J1")
    assert Research("drives") in explanation.unseen_orders[1]
    named = explain(KIT, position.state, seen(ship="A17", headquarters_1="J1"), [1], {1: Research("drives")})
    nation = position.do(named.played()).board.nations[0]
    assert (nation.researching, nation.credits) == ("drives", 1)


def test_a_hit_is_told_without_a_die_that_nobody_named():
    position = Position(phase="work", ship="F4 A17", ship_1="J4")
    position.do(explained(position, ship="A17", ship_1="G4").played())
    assert [event.face for event in position.events if event.kind == "hit"] == [None]
    assert (position.cells("ship"), position.state.round) == ({"A17"}, 3)


@pytest.mark.parametrize(
    ("photo", "piece", "rule"),
    [
        ({"ship_1": "A9"}, ("ship-1", "J4", "A9"), "No flight or jump takes the ship from J4 to A9"),
        ({"cruiser_1": "J2"}, ("cruiser-1", None, "J2"), "It costs 8 credits, and you have 2."),
        ({"ship": "F4"}, ("ship", "A17", None), "No ship that can still attack is within range"),
        ({"block": ""}, ("block", "N4", None), "only by a ship that stops on it"),
        ({"headquarters_1": ""}, ("headquarters-1", "J1", None), "takes this piece off the map"),
    ],
)
def test_where_no_turn_fits_the_piece_and_the_rule_are_named(photo, piece, rule):
    pieces = {"ship": "F4 A17", "block": "N4", "ship_1": "J4", "headquarters_1": "J1"}
    (found,) = objections(Position(phase="work", credits=2, **pieces), **pieces | photo)
    assert (found[:3], rule in found[3]) == (piece, True), found


def test_a_utilizer_on_the_wrong_cell_is_noticed_and_not_taken_for_a_kill():
    position = Position(phase="work", ship="F4 A17", ship_1="G4")
    explanation = explained(position, ship="E4 A17", ship_1="G4")
    assert [(each.start, each.cell, each.is_misplaced) for each in explanation.objections] == [("F4", "E4", True)]
    assert position.copy().do(explanation.played()).cells("ship") == {"F4", "A17"}
    assert position.do(explanation.played(overruling=True)).cells("ship") == {"E4", "A17"}


def test_overruling_keeps_the_legal_part_of_the_turn_and_its_cost():
    position = Position(phase="work", credits=5, ship="A17", cruiser_1="J4", headquarters_1="J1")
    explanation = explained(position, ship="A17", ship_1="J2", cruiser_1="A9", headquarters_1="J1")
    position.do(explanation.played(overruling=True))
    assert (position.cells("ship-1"), position.cells("cruiser-1")) == ({"J2"}, {"A9"})
    assert (position.board.nations[0].credits, position.state.round) == (1, 3)


def test_a_bots_civilization_plays_its_own_part():
    position = Position("federation chaos", phase="work", ship="A17", ship_1="J4", ship_2="N4")
    explanation = explain(KIT, position.state, seen(ship="A17", ship_1="G4", ship_2="N4"), [1])
    position.do(explanation.played())
    assert (position.decision.seat, position.decision.kind) == (2, "work")


@pytest.mark.parametrize("seats", [[], [2], [1, 1, 0]], ids=["empty", "no such seat", "into the Utilizers' turn"])
def test_a_played_turn_that_is_refused_changes_nothing(seats):
    position = Position(phase="work", ship="A17", ship_1="J4")
    before = position.copy().state
    with pytest.raises(RuleError):
        position.do(Played(tuple(Answer(seat, {"type": "done"}) for seat in seats)))
    assert position.state == before
