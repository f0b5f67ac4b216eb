"""U12: the campaign's missions, in both modes, and as a house kit's data."""

import re
from random import Random

import pytest
from msgspec import json

from companion.engine.dice import Sum
from companion.engine.protocol import Setup
from companion.engine.simulation import Match, play
from companion.games.utilizers.assist import state as assist
from companion.games.utilizers.assist.referee import Assist
from companion.games.utilizers.game import GAME
from companion.games.utilizers.pile import Draw, Pile
from companion.games.utilizers.sides import kit_in_play
from companion.games.utilizers.tracked import attacks
from companion.games.utilizers.tracked.actions import Done, Go, Select
from companion.games.utilizers.tracked.corrections import PutPiece, RemovePiece, SetTurn
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import Log, Shot, State
from components.errors import InputError
from components.housekit.problems import KitError
from components.register import read_register
from components.utilizers.automa_words import step_text
from components.utilizers.hexes import BY_NAME, names, region_of
from components.utilizers.load import load
from tests.companion.utilizers.positions import SAY, Position
from tests.kits import edited, our_rows, put, run

KIT = load()


def opened(mission, *carried, sides=("federation",), kit=KIT):
    position = Position(kit=kit)
    setup = Setup(("utilizers", *sides), {"mission": mission, "carried": carried})
    position.state = position.referee.opening(setup, Random(1))
    return position


def corrected(position, *corrections):
    for correction in corrections:
        position.referee.correct(position.state, 0, correction)
    return position


def to_the_end_of(position, seat):
    """Passes through that side's turn, with every die a 1."""
    round_ = position.state.round
    while not position.ending and position.state.round == round_ and (position.decision.seat == 0) == (seat == 0):
        position.do(1 if position.decision.chance else Done() if Done() in position.legal else position.legal[0])
    return position


def test_the_house_rules_stay_within_380_words():
    assert sum(len(rule.text.split()) for rule in read_register("utilizers") if rule.standing == "house") <= 380


def test_u12_the_first_is_short_and_small_each_adds_to_the_box_and_the_last_is_the_episode():
    first, *_, last = KIT.missions
    assert (first.rounds, first.sheets, first.box, len(first.cards)) == (6, ("west",), (), 6)
    for before, mission in zip(KIT.missions, KIT.missions[1:], strict=False):
        assert set(before.box) < set(mission.box)
        assert (len(before.rewards), bool(before.mark)) == (2, True)
    assert kit_in_play(KIT, opened(last.number).state).rules == KIT.rules


def test_the_west_sheets_hold_the_cells_that_no_seam_cuts():
    odd = {f"{column}{row}" for column in "ABCDEF" for row in range(1, 18, 2)}
    even = {f"{column}{row}" for column in "ABCDE" for row in range(2, 18, 2)}
    assert set(names(region_of(("west",)))) == odd | even


def test_what_is_not_in_the_box_takes_its_rule_along():
    position = opened(1, sides=("chaos",))
    assert (position.decision.kind, position.nation.card.attack) == ("moves", 0)
    # From B9 a ship can get next to a colony of its own, and so could jump to B13 or B6.
    assert not {"A13", "A14", "B14", "B5"} & position.reach("B9")
    position.do(Select("B9")).refuses(Go("F8"), "not on this mission's map").do(Go("D10"))
    assert to_the_end_of(position, 1).decision.kind == "operations"


def test_a_die_takes_the_portal_with_the_nearest_number():
    assert opened(1).state.terrain.numbered == tuple(BY_NAME[cell] for cell in ["E5"] * 3 + ["E13"] * 3)
    assert opened(2).state.terrain.numbered == tuple(map(BY_NAME.get, ("E5", "K3", "K3", "K15", "K15", "E13")))


@pytest.mark.parametrize(
    ("mission", "corrections", "seat", "ending", "winner"),
    [
        (1, [RemovePiece("B6"), RemovePiece("D7")], 0, "plunder", 0),
        (1, [PutPiece(f"A{row}", "ship") for row in range(1, 12) if row not in (8, 9)], 0, "swarm", 0),
        (1, [SetTurn(6, 0)], 0, "round-limit", 1),
        (2, [PutPiece("A17", "cruiser-1")], 1, "convoy", 1),
        (2, [RemovePiece("F3"), RemovePiece("H3")], 0, "convoy-lost", 0),
        (2, [SetTurn(7, 1)], 1, "too-late", 0),
        (3, [PutPiece("A17", "supply")], 0, "mothership", 0),
        (4, [RemovePiece("L2")], 1, "hunt", 1),
    ],
)
def test_each_goal_counts_at_the_end_of_its_sides_turn(mission, corrections, seat, ending, winner):
    position = corrected(opened(mission), SetTurn(1, seat), *corrections)
    assert position.ending is None
    assert (to_the_end_of(position, seat).ending, position.state.result.winners) == (ending, (winner,))


def test_rewards_count_in_the_next_mission_and_marks_in_the_last():
    def rules(*mission):
        return kit_in_play(KIT, opened(*mission).state).rules

    assert len(opened(2, "outriders", "stolen-fittings").cells("ship")) == len(opened(2).cells("ship")) - 1
    assert len(opened(3, "volunteers").cells("ship-1")) == len(opened(3).cells("ship-1")) + 1
    assert rules(5, "outriders", "stolen-fittings", "counted").start_ships == 4 + 2
    assert (rules(2, "head-start").rounds, rules(3, "volunteers").rounds) == (7 + 1, 7 - 2)
    assert opened(3, "tuned-drives").nation.technologies == ("drives",)
    assert opened(5, "prize-money").nation.credits == 6


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"mission": 6}, "1 to 5, not 6"),
        ({"mission": 0}, "1 to 5, not 0"),
        ({"mission": 2, "carried": ["cake"]}, "no reward or mark “cake”"),
        ({"mission": 2, "carried": ["outriders", "head-start"]}, "Only one reward"),
        ({"mission": 1, "map_seed": 3}, "its own set-up"),
    ],
)
@pytest.mark.parametrize("referee", [Tracked, Assist])
def test_options_that_will_not_do_are_refused(referee, options, words):
    with pytest.raises(InputError, match=words):
        referee(KIT).opening(Setup((None, None), options), Random(1))


@pytest.mark.parametrize("enemy", ["easy", "deck", "random"])
@pytest.mark.parametrize("mission", range(1, 5))
def test_whole_missions_keep_to_their_sheets_and_their_box(mission, enemy):
    box = KIT.missions[mission - 1].box

    def watch(state, events):
        assert all(SAY(event).text for event in events)
        assert not any(layer & ~state.region for layer in state.board.layers().values())
        assert set(state.board.motherships) <= set(box)
        assert "blocks" in box or not state.board.blocks
        assert json.decode(json.encode(state), type=State) == state

    levels = [enemy] + ["random" if enemy == "random" else "normal"] * (1 + mission % 3)
    assert play(Match(GAME, KIT, levels, {"mission": mission}), "whole", watch).result


@pytest.mark.parametrize("bots", [(None, None), ("deck", None)])
@pytest.mark.parametrize(
    ("mission", "ending"), [(1, "round-limit"), (2, "too-late"), (3, "round-limit"), (4, "too-late")]
)
def test_an_assist_table_runs_a_mission_to_its_limit(mission, ending, bots):
    referee, rng = Assist(KIT), Random(1)
    state = referee.opening(Setup((None, None), {"mission": mission}, bots), rng)
    phases = set()
    while decisions := referee.decisions(state):
        phases.add(state.phase)
        referee.apply(
            state, decisions[0], referee.sample(state, decisions[0], rng) if decisions[0].chance else assist.Next()
        )
    assert (state.result.ending, state.result.rounds) == (ending, KIT.missions[mission - 1].rounds)
    assert ("landing" in phases, "income" in phases) == (False, mission > 1 and not bots[0])


def test_an_assist_table_takes_the_civilizations_claim():
    referee = Assist(KIT)
    state = referee.opening(Setup((None, None), {"mission": 2}), Random(1))
    for action in (assist.Next(), assist.Claim("convoy")):
        referee.apply(state, referee.decisions(state)[0], action)
    assert state.result.winners == (1,)


def test_an_assist_table_gives_a_missions_deck_no_loot():
    referee = Assist(KIT)
    state = referee.opening(Setup((None, None), {"mission": 2}, ("deck", None)), Random(1))
    for action in (assist.Next(), assist.Next(), Draw("M2-1"), assist.Attack("ship", 2), Sum(6)):
        told = referee.apply(state, referee.decisions(state)[0], action)
    assert " ".join(SAY(event).text for event in told).endswith("Remove the ship.")


def test_simulate_takes_a_mission():
    report = json.decode(
        run("simulate", "utilizers", "--seats", "deck,easy", "--games", 1, "--mission", 2, "--json").stdout
    )
    assert set(report["endings"]) <= {"convoy", "convoy-lost", "too-late"}


def test_an_owner_can_add_a_mission(tmp_path):
    missions, set_ups = our_rows("missions.csv", "utilizers"), our_rows("set_ups.csv", "utilizers")
    put(tmp_path, "missions.csv", [*missions, ["6", *missions[2][1:]]], "utilizers")
    copied = [["6", *row[1:]] for row in set_ups if row[0] == "2"]
    kit = load(put(tmp_path, "set_ups.csv", [*set_ups, *copied], "utilizers"))
    assert opened(6, kit=kit).cells("cruiser-1") == {"F3", "H3"}


def test_a_missions_cards_speak_only_of_its_own_portals_and_pieces():
    words = {
        mission.number: " ".join(step_text(KIT, card, at) for card in mission.cards for at in range(len(card.steps)))
        for mission in KIT.missions
    }
    portals = {number: set(re.findall(r"portal (\d)", text)) for number, text in words.items()}
    assert portals == {1: set("16"), 2: set("1256"), 3: set("1256"), 4: set("1256"), 5: set()}
    assert not re.search("headquarters|loot", " ".join(words.values()), re.IGNORECASE)
    assert [number for number, text in words.items() if "cruiser" in text] == [2, 3, 4]
    assert [number for number, text in words.items() if "Union" in text] == [3, 4]


def test_a_mission_with_no_cards_gets_its_personas_with_only_what_it_has(tmp_path):
    rows = [row for row in our_rows("mission_cards.csv", "utilizers") if row[0] != "1"]
    cards = load(put(tmp_path, "mission_cards.csv", rows, "utilizers")).missions[0].cards
    by_name = {card.name: (card.portal, [step.verb for step in card.steps]) for card in cards}
    assert by_name["Crowbars Out"] == (1, ["raid", "attack"])
    assert by_name["The Tender"] == (6, ["arrive"])
    # It only lands a mothership and escorts it.
    assert "All Hands" not in by_name


@pytest.mark.parametrize(("mission", "loot"), [(2, 0), (5, 1)])
def test_the_deck_takes_loot_only_where_a_goal_counts_it(mission, loot):
    position = opened(mission)
    position.state.deck, position.board.reserve = Pile("raider", "normal"), 0
    target = BY_NAME[min(position.cells("ship-1"))]
    attacks.resolve(kit_in_play(KIT, position.state), position.state, Shot(0, target, 5, 0), 6, Log(position.state))
    assert position.board.reserve == loot


def test_a_hunted_mothership_has_no_cell_where_two_ships_cannot_get_at_it():
    # M2 lies between two planets at the sheets' edge, and A17 beside one in the corner.
    assert set(names(opened(3).state.region & ~opened(4).state.region)) == {"M2", "A17"}
    position = corrected(opened(4), PutPiece("L4", "ship-1"), RemovePiece("L2"), RemovePiece("L3"))
    position.do(Done()).do(Select("L4")).refuses(Go("M2"), "not on this mission's map").do(Go("L2"))


def test_our_missions_keep_our_map_if_an_owners_has_no_room_for_them(tmp_path):
    rows = [["B5" if cell == "B6" else cell for cell in row] for row in our_rows("map.csv", "utilizers")]
    kit = load(put(tmp_path, "map.csv", rows, "utilizers"))
    assert "B6" in opened(1, kit=kit).cells("colony-1")
    assert "B5" in names(opened(5, kit=kit).state.terrain.planets)


@pytest.mark.parametrize(
    ("name", "row", "column", "text", "words"),
    [
        ("missions.csv", 2, "sheets", "middle", "write one of: west, east"),
        ("missions.csv", 2, "box", "lasers", "there is no 'lasers'"),
        ("missions.csv", 2, "plunder", "9", "allow at most 4"),
        ("missions.csv", 2, "logistics", "3/4", "one number, or three"),
        ("mission_cards.csv", 2, "step1", "pounce 3", "a step begins with one of"),
        ("set_ups.csv", 30, "ships", "M2", "out of play in a hunt"),
        ("missions.csv", 2, "hunt", "yes", "nothing to hunt"),
        ("missions.csv", 3, "fleet", "3", "more than 3 ships"),
        ("missions.csv", 6, "swarm", "9", "needs a set-up"),
        ("missions.csv", 6, "number", "4", "repeated"),
        ("set_ups.csv", 2, "colonies", "B6 E8 E10 C12", "C12 is not a planet"),
        ("set_ups.csv", 2, "ships", "K4", "not wholly on the mission's sheets"),
        ("set_ups.csv", 2, "ships", "Z9", "no cell 'Z9'"),
        ("set_ups.csv", 2, "ships", "C6 C6", "another piece"),
        ("set_ups.csv", 2, "cruisers", "A1", "no cruisers in its box"),
        ("set_ups.csv", 3, "colonies", "B8", "this side has no colonies"),
        ("rewards.csv", 2, "counts_in", "1", "after number 1"),
    ],
)
def test_a_faulty_mission_is_named(tmp_path, name, row, column, text, words):
    folder = put(tmp_path, name, edited(name, {(row, column): text}, "utilizers"), "utilizers")
    with pytest.raises(KitError, match=f"{name}, row {row}, column {column}: .*{words}"):
        load(folder)
