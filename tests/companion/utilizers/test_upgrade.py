"""The values that an old table gets. tests/companion/tables/test_saved.py opens every one, and plays on."""

import json

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from companion.engine.events import StoredEvent
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import Shot, State
from companion.tables.events import event_reader
from companion.tables.migrations.games.utilizers import upgrade
from companion.tables.migrations.saved_table import SavedStep, SavedTable
from components.utilizers.hexes import BY_NAME, cells, names
from components.utilizers.load import load
from components.utilizers.model import Kit
from tests.companion.utilizers.positions import REFEREE, SAY
from tests.old_saves import OLD_EXPORTS, exported

READ = event_reader(REFEREE)


def old_table(release="f7a3eb1", name="utilizers-tracked-running"):
    """By default, Chaos in seat 1 and the Republic in seat 2, with no planet lost."""
    game = json.loads(exported(release, name))["game"]
    steps = [SavedStep(step, None, taken_back) for step, taken_back in game["steps"]]
    steps[-1].state = game["state"]
    return SavedTable(game["table"], steps)


def said(events):
    return [SAY(READ(convert(event, StoredEvent), None)).text for event in events]


def events_of(table):
    return [event for step in table.steps for event in step.record["events"]]


def test_the_kits_of_both_releases_become_todays():
    first, second = old_table(), old_table("e872606")
    upgrade(first)
    upgrade(second)
    assert convert(first.record["kit"], Kit) == convert(second.record["kit"], Kit) == replace(load(), missions=())


@pytest.mark.parametrize(("phase", "round_"), [("operations", 5), ("work", 6), ("counterattacks", 6)])
def test_a_civilizations_turn_that_ended_a_round_begins_the_next_and_research_is_done(phase, round_):
    table = old_table("e872606")
    table.state.update(phase=phase, round=5, tasks=[])
    table.state["board"]["nations"][0].update(technologies=["logistics"], researching="drives")
    notes = said(upgrade(table))
    state = convert(table.state, State)
    assert (state.round, state.board.nations[0].technologies) == (round_, ("logistics", "drives"))
    assert ("The round marker is on 6." in notes) == (round_ == 6)


def test_an_old_deck_step_that_moved_a_ship_says_so():
    table = old_table("e872606", "utilizers-tracked-deck-running")
    facts = {"about": "R4", "cells": ["R3", "S3"], "taken": ["A17"]}
    table.steps[-1].record["events"] = [{"kind": "deck-raid", "seat": 0, "facts": facts}]
    assert any("solo deck is new" in note for note in said(upgrade(table)))
    told = said(table.steps[-1].record["events"])
    assert told == ["Move the ship on A17 to R3.", "Raid the planet on R4: put a ship on S3."]


def test_an_owners_numbers_stay():
    table = old_table()
    kit = table.record["kit"]
    kit["rules"] |= {"bases": 5, "rounds": 12}
    next(fleet for fleet in kit["fleets"] if fleet["civilization"] == "chaos" and fleet["opponents"] == 2)[
        "most_ships"
    ] = 6
    notes = said(upgrade(table))
    assert (kit["rules"]["bases"], kit["rules"]["rounds"]) == (5, 12)
    assert [nation["allowance"]["most_ships"] for nation in table.state["board"]["nations"]] == [6, 4]
    assert not any("may have" in note for note in notes)


def test_a_rule_that_a_house_kit_switched_off_comes_on_and_is_told():
    table = old_table("e872606")
    table.record["kit"]["rules"] |= {"guard_defence": 0, "entry_move": 2}
    assert said(upgrade(table))[0] == "A guarded planet can be attacked. The guard adds 1 to the need."
    assert (table.record["kit"]["rules"]["guard_defence"], table.record["kit"]["rules"]["entry_move"]) == (1, 2)


@pytest.mark.parametrize(
    ("changes", "phase", "income", "credits"),
    [
        ({}, "operations", 4, 0),
        ({"lost_colonies": 1, "headquarters": 0}, "operations", 2, 0),
        ({"saved_up": True}, "operations", 4, 4),
        ({"lost_colonies": 1}, "work", 3, 3),
        ({"saved_up": True}, "work", 4, 8),
    ],
)
def test_a_treasury_is_set_up_from_the_planets_lost_and_the_turns_without_an_order(changes, phase, income, credits):
    table = old_table()
    table.state["board"]["nations"][0] |= changes
    table.state.update(phase=phase, nation=0)
    assert f"Ada: your income is {income}. Put your credits marker on {credits}." in said(upgrade(table))
    assert table.state["board"]["nations"][0]["credits"] == credits


@pytest.mark.parametrize(("need", "pending"), [(5, 6), (6, None)])
def test_an_attack_on_a_cruiser_that_waits_for_its_roll_gets_its_attackers_and_todays_need(need, pending):
    table = old_table()
    attackers, board = ("F1", "G1", "E2"), table.state["board"]
    board["ships"] = board["fired"] = cells(map(BY_NAME.get, attackers))
    board["nations"][0]["cruisers"] = cells([BY_NAME["F2"]])
    table.state.update(phase="attacks", tasks=[{"type": "shot", "seat": 0, "target": BY_NAME["F2"], "need": need}])
    facts = {"cell": "F2", "cells": attackers, "piece": "cruiser-1", "need": need, "chance": 0.3, "why": None}
    table.steps[-1].record["events"].append({"kind": "attack", "seat": 0, "facts": facts})
    upgrade(table)
    state = convert(table.state, State)
    assert state.tasks == ([Shot(0, BY_NAME["F2"], pending, state.board.ships)] if pending else [])
    assert names(state.board.fired) == (attackers if pending else ())
    assert Tracked(load()).decisions(state)


def test_old_events_get_todays_facts():
    table = old_table()
    old = [
        ("attack", 0, {"cell": "R4", "cells": ["Q4"], "piece": "colony-1", "need": 4, "chance": 0.5, "why": "strikes"}),
        ("hit", 0, {"face": 5, "cell": "R4", "lifted": [["R4", "colony-1"]]}),
        ("jump", 0, {"start": "D4", "cell": "P12", "piece": "ship", "carried": [], "risk": 1, "why": "stalks"}),
        ("lost-in-portal", 0, {"face": None, "cells": ["D4"], "lifted": [["D4", "ship"]]}),
        ("saves-up", 1, {}),
        ("give", 1, {"cell": "J1", "to": 2}),
    ]
    table.steps[-1].record["events"] = [{"kind": kind, "seat": seat, "facts": facts} for kind, seat, facts in old]
    table.progress[1] = {"place": [0, 0], "draft": [{"type": "set-civilization", "seat": 1, "saved_up": True}]}
    upgrade(table)
    new = table.steps[-1].record["events"]
    assert new[1]["facts"] == old[1][2] | {"piece": "colony-1", "cells": ["Q4"], "need": 4}
    assert (new[2]["facts"]["why"], new[3]["facts"]["start"], new[3]["facts"]["cell"]) == (None, "D4", "P12")
    assert said(new[3:]) == [
        "It is lost in the portal. Remove the ship on D4.",
        "Ada gives no work order.",
        "Ada gives the colony on J1 to Bo. Ada's income is now 4, and Bo's is 4.",
    ]
    assert table.progress[1]["draft"] == [{"type": "set-civilization", "seat": 1}]


@pytest.mark.parametrize(("release", "name"), [pair for pair in OLD_EXPORTS if "utilizers-tracked" in pair[1]])
def test_every_event_keeps_its_seat_cells_and_pieces_and_no_state_keeps_prose(release, name):
    def outline(event):
        facts = event.get("facts", {})
        return event.get("seat"), [
            facts.get(fact) for fact in ("lifted", "placed", "face", "credits") if facts.get(fact)
        ]

    table = old_table(release, name)
    before = [each for each in map(outline, events_of(table)) if each[1]]
    upgrade(table)
    assert [each for each in map(outline, events_of(table)) if each[1]] == before
    assert " " not in json.dumps(to_builtins(table.state), separators=(",", ":"))
    assert " " not in json.dumps(events_of(table), separators=(",", ":"))
