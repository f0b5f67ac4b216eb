"""From the map after the Civilizations' turn to the turn itself."""

from random import Random

import pytest

from companion.engine.protocol import RuleError, Setup
from companion.games.utilizers.explaining import findings, maps, set_up
from companion.games.utilizers.explaining.turn import Told, explain
from companion.games.utilizers.tracked import events
from companion.games.utilizers.tracked.actions import Research, Work
from companion.games.utilizers.tracked.played import Answer, Played
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES
from components.utilizers.hexes import names
from components.utilizers.load import load
from tests.companion.utilizers.positions import KIT, Position
from tests.photos import slips


def explained(position, told=None, people=None, **pieces):
    seen = slips.as_map({(cell, piece.replace("_", "-")) for piece, cells in pieces.items() for cell in cells.split()})
    people = people or [each.seat for each in position.board.nations]
    return explain(position.kit, position.state, seen, people, told or Told())


def brief(found):
    return [(type(each).__name__, each.start, each.cell) for each in found]


def any_action(referee, state, rng):
    """Attacks whenever it can, and otherwise does one of everything equally often."""
    decision = referee.decisions(state)[0]
    if decision.chance:
        return decision, referee.sample(state, decision, rng)
    actions = referee.actions(state, decision)
    kinds = sorted({type(action).__name__ for action in actions})
    kind = next((kind for kind in ("Attack", "Select") if kind in kinds and rng.random() < 0.85), rng.choice(kinds))
    return decision, rng.choice([action for action in actions if type(action).__name__ == kind])


def random_turns(sides, seed):
    """Yields the position before each of the Civilizations' turns of a random game, and the one after it."""
    referee = Tracked(KIT)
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


SIDES = [["federation"], ["union", "chaos"], ["monarchy", "anarchy", "union"]]


def entered(state, explanation):
    referee, state = Tracked(KIT), state.copy()
    referee.apply(state, referee.decisions(state)[0], explanation.played)
    return state


@pytest.mark.parametrize("sides", SIDES, ids=len)
@pytest.mark.slow
def test_every_turn_of_a_random_game_is_explained_with_its_assumptions_and_gives_the_same_map(sides):
    turns = list(random_turns(sides, 1))
    for before, after in turns:
        explanation = explain(KIT, before, after.board.layers(), range(1, len(sides) + 1), Told(all_have_played=True))
        assert (explanation.slips, slips.unshown(KIT, before, explanation)) == ([], [])
        reached = entered(before, explanation)
        assert (reached.board.layers(), reached.round) == (after.board.layers(), after.round)
    assert len(turns) > 5


def shuffled(state, rng):
    """With a few pieces moved, removed or added anywhere that they can lie."""
    pieces = slips.pieces_of(state.board)
    for _ in range(rng.choice((1, 2, 3, 8))):
        cell, piece = rng.choice(sorted(pieces))
        if rng.random() < 0.7 or piece in state.board.motherships:
            pieces = {each for each in pieces if each[0] != cell}
        ground = state.terrain.planets if cell in names(state.terrain.planets) else state.terrain.space
        if rng.random() < 0.7 and not piece.startswith("base"):
            pieces.add((rng.choice(sorted(set(names(ground)) - {taken for taken, _ in pieces})), piece))
    return pieces


@pytest.mark.parametrize("sides", SIDES, ids=len)
@pytest.mark.slow
def test_whatever_the_map_overruling_leads_to_it_and_nothing_is_assumed_unseen(sides):
    rng = Random(2)
    for before, after in random_turns(sides, 2):
        pieces = shuffled(after, rng)
        explanation = explain(KIT, before, slips.as_map(pieces), range(1, len(sides) + 1), Told(all_have_played=True))
        assert slips.pieces_of(entered(before, explanation).board) == pieces
        assert slips.unshown(KIT, before, explanation) == []


@pytest.mark.slow
def test_nearly_every_slip_in_a_bots_game_is_named():
    kit, rng = load(), Random(0)
    named = []
    for turn in slips.turns(kit, ["federation"], 0):
        for slip in filter(None, (slips.with_slip(kit, turn, kind, rng) for kind in slips.SLIPS)):
            astray = maps.on_wrong_ground(turn.before, slips.as_map(slip.pieces))
            objections = astray or list(slips.explanations(kit, turn, slip.pieces))[-1].slips
            named.append(slips.names_it(objections, slip))
    assert sum(named) >= 0.9 * len(named) > 20


def test_u34_a_headquarters_that_has_come_back_is_a_colony_order():
    position = Position(phase="work", credits=3, ship="A17", ship_1="J10")
    explanation = explained(position, ship="A17", ship_1="J10", headquarters_1="K9")
    assert (explanation.slips, explanation.answers[0][1]) == ([], Work("colony", "K9"))
    (slip,) = explained(position, ship="A17", ship_1="J10", headquarters_1="N9").slips
    assert "next to one of your ships" in str(slip.rule)


def test_a_new_ship_that_has_flown_on_is_asked_about_and_paid_for_where_it_could_be_built():
    position = Position(phase="work", credits=5, ship="A17", headquarters_1="J1")
    explanation = explained(position, ship="A17", headquarters_1="J1", ship_1="J4")
    assert explanation.answers[0][1] in [Work("ship", cell) for cell in ("H1", "K1", "H2", "J2")]
    assert (explanation.slips, brief(explanation.assumptions)) == ([], [("Order", None, "J4")])


def test_a_fourth_move_is_asked_about_as_research_and_without_it_is_too_many():
    position = Position(phase="work", credits=7, ship="A17", ship_1="E2 G2 K2 N2")
    photo = {"ship": "A17", "ship_1": "E4 G4 K4 N4"}
    explanation = explained(position, **photo)
    (research,) = explanation.assumptions
    assert (explanation.answers[0], research.price) == ((1, Research("logistics")), 7)
    (slip,) = explained(position, Told(denied=[research.assumption]), **photo).slips
    assert (type(slip), slip.moves, slip.allowed) == (findings.TooManyMoves, 4, 3)


def test_two_ships_that_look_like_one_long_flight_are_asked_about():
    position = Position(phase="work", ship="A17", ship_1="A1 A4")
    photo = {"ship": "A17", "ship_1": "A4 A7"}
    (relay,) = explained(position, **photo).assumptions
    assert brief([relay]) == [("Flight", "A4", "A7")]
    assert brief(explained(position, Told(denied=[relay.assumption]), **photo).slips) == [("LongFlight", "A1", "A7")]


def test_research_leaves_no_sign_so_it_is_asked_about():
    position = Position(phase="work", credits=8, ship="A17", headquarters_1="J1")
    assert Research("drives") in explained(position, ship="A17", headquarters_1="J1").unseen_orders[1]
    named = explained(position, Told({1: Research("drives")}), ship="A17", headquarters_1="J1")
    nation = position.do(named.played).board.nations[0]
    assert (nation.technologies, nation.credits) == (("drives",), 1)


def test_a_hit_is_told_without_a_die_that_nobody_named():
    position = Position(phase="work", ship="F4 A17", ship_1="J4")
    position.do(explained(position, ship="A17", ship_1="G4").played)
    assert [event.face for event in position.events if isinstance(event, events.Hits)] == [None]
    assert (position.cells("ship"), position.decision.kind) == ({"A17"}, "income")


def test_attacks_that_could_still_be_made_are_not_ended_unsaid():
    position = Position(phase="work", ship="F4 A17", ship_1="J4")
    assert explained(position, ship="F4 A17", ship_1="G4").forgoes_attacks
    position.do(explained(position, Told(attacks_are_to_come=True), ship="F4 A17", ship_1="G4").played)
    assert position.decision.kind == "counterattacks"


@pytest.mark.parametrize(
    ("photo", "slip"),
    [
        ({"ship_1": "A9"}, ("LongFlight", "J4", "A9")),
        ({"cruiser_1": "J2"}, ("Forbidden", None, "J2")),
        ({"ship": "F4"}, ("Misplaced", "A17", None)),
        ({"block": ""}, ("Misplaced", "N4", None)),
        ({"headquarters_1": ""}, ("Misplaced", "J1", None)),
    ],
)
def test_where_no_turn_fits_the_piece_is_named(photo, slip):
    pieces = {"ship": "F4 A17", "block": "N4", "ship_1": "J4", "headquarters_1": "J1"}
    assert brief(explained(Position(phase="work", credits=2, **pieces), **pieces | photo).slips) == [slip]


def test_a_ship_that_stands_where_a_utilizer_was_never_put_is_not_blamed():
    position = Position(phase="work", ship="F4 A17", ship_1="H4")
    assert brief(explained(position, ship="A17", ship_1="F4").slips) == [("Misplaced", "F4", None)]


def test_a_utilizer_on_the_wrong_cell_is_not_taken_for_a_kill():
    position = Position(phase="work", ship="F4 A17", ship_1="G4")
    explanation = explained(position, ship="E4 A17", ship_1="G4")
    assert (brief(explanation.slips), explanation.steps) == ([("Misplaced", "F4", "E4")], [])
    assert position.do(explanation.played).cells("ship") == {"E4", "A17"}


def test_overruling_keeps_the_hit_of_a_ship_that_flew_too_far():
    position = Position(phase="work", ship="A17 A8", cruiser_1="A1")
    position.do(explained(position, ship="A17", cruiser_1="A7").played)
    assert [event.cell for event in position.events if isinstance(event, events.Hits)] == ["A8"]


def test_a_second_order_that_is_let_stand_is_paid_for():
    position = Position(phase="work", credits=9, ship="A17", headquarters_1="J1")
    explanation = explained(position, ship="A17", headquarters_1="J1", base_1="J1", ship_1="J2")
    assert [type(slip) for slip in explanation.slips] == [findings.SecondOrder]
    assert position.do(explanation.played).nation.credits == 9 - 4 - 2


def test_a_bots_civilization_plays_its_own_part_and_an_early_hit_waits():
    position = Position("federation chaos", phase="work", ship="F4 A17", ship_1="J4", ship_2="N4")
    explanation = explained(position, people=[1], ship="A17", ship_1="G4", ship_2="N4")
    assert (explanation.slips, brief(explanation.early_hits)) == ([], [("Hit", "F4", None)])
    position.do(explanation.played)
    assert (position.decision.seat, position.decision.kind, position.cells("ship")) == (2, "work", {"F4", "A17"})


@pytest.mark.parametrize("seats", [[], [2], [1, 1, 0]], ids=["empty", "no such seat", "into the Utilizers' turn"])
def test_a_played_turn_that_is_refused_changes_nothing(seats):
    position = Position(phase="work", ship="A17", ship_1="J4")
    before = position.copy().state
    with pytest.raises(RuleError):
        position.do(Played(tuple(Answer(seat, {"type": "done"}) for seat in seats)))
    assert position.state == before


@pytest.mark.parametrize("sides", [["republic"], ["union", "anarchy"], ["monarchy", "federation", "chaos"]], ids=len)
def test_no_set_up_that_the_rules_allow_is_objected_to(sides):
    referee = Tracked(KIT)
    for seed in range(8):
        rng = Random(seed)
        state = referee.opening(Setup(("utilizers", *sides), options={"setup": "by-hand"}), rng)
        empty = state.copy()
        while state.phase == "set-up":
            assert set_up.slips(KIT, empty, state.board.layers()) == []
            referee.apply(state, *any_action(referee, state, rng))
        assert set_up.slips(KIT, empty, state.board.layers()) == []


def test_a_hit_from_two_cells_away_is_asked_about_as_the_hyperlaser():
    position = Position(phase="work", credits=7, ship="A17 H2", ship_1="F2")
    research, hit = explained(position, ship="A17", ship_1="F2").assumptions
    assert (research.technology, hit.start) == ("hyperlaser", "H2")
    assert explained(position, Told(denied=[research.assumption]), ship="A17", ship_1="F2").slips
