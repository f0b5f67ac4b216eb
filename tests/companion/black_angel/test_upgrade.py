"""The values that an old table gets."""

import pytest
from msgspec import convert, json

from companion.engine.events import StoredEvent
from companion.games.black_angel.assist.referee import Assist
from companion.games.black_angel.tracked.referee import Tracked
from companion.tables.events import event_reader
from companion.tables.migrations.games.black_angel import upgrade
from companion.tables.migrations.saved_table import SavedStep, SavedTable
from components.black_angel.model import Kit
from tests.companion.black_angel.positions import KIT, narrator
from tests.old_saves import exported


def old_table(release, events=(), **rules):
    """It has made 4 of 8 advances, and Bo keeps D01."""
    game = json.decode(exported(release, "black-angel-tracked-running"))["game"]
    game["table"]["kit"]["rules"] |= rules
    state = game["state"]
    state["clock"] |= {"voyage": 8, "advances": 4}
    state["landings"] = {}
    for player in state["players"]:
        player |= {"slots": {}, "kept": []}
    state["players"][1]["kept"] = ["D01"]
    return SavedTable(
        game["table"], [SavedStep({"revision": 0, "kind": "action", "events": list(events)}, state, False)]
    )


def said(events, referee=Tracked):
    read = event_reader(referee(KIT))
    return " ".join(narrator().line(read(convert(event, StoredEvent), None)).text for event in events)


@pytest.mark.parametrize(("release", "first_card"), [("f7a3eb1", "Amber Bazaar"), ("e872606", "Veiled Oracle")])
def test_an_unchanged_kit_gets_todays_rules_and_keeps_the_cards_that_are_on_its_table(release, first_card):
    table = old_table(release)
    upgrade(table)
    kit = convert(table.record["kit"], Kit)
    assert (kit.rules, kit.delegations["D01"].name) == (KIT.rules, first_card)


def test_players_are_told_each_change_and_where_spes_now_lies():
    note = said(upgrade(old_table("f7a3eb1")))
    changes = ("now takes 1 pip", "no longer scores", "now costs 2 points", "marker on 4, and Spes 2 hexes ahead")
    assert all(change in note for change in changes)
    assert upgrade(old_table("e872606")) == []


def test_an_owners_values_stay():
    table = old_table("e872606", new_price=2, damage_points=3, retire_points=2)
    assert said(upgrade(table)) == "An ordinary technology that is pushed off the grid no longer scores."
    rules = table.record["kit"]["rules"]
    assert (rules["technology_price"], rules["damage_points"]) == (2, 3)


@pytest.mark.parametrize(
    ("kind", "facts", "sentence"),
    [
        ("cast-off", {}, "Put the voyage marker on 8 on its track."),
        ("spes-lies", {"advances": 7, "spes": "planet", "row": 5}, "marker on 1, and Spes 1 hex ahead"),
        ("lay-planet", {"row": 7}, "marker on 4, and Spes 2 hexes ahead"),
        ("set-clock", {"round": 2, "advances": 3, "deck": 9}, "Advances to go: 5."),
        ("work-hampered", {"bay": "research", "pips": 2}, "Ada spends 2 pips on Research."),
        ("retire", {"piece": "S01", "points": 1}, "Ada discards it. Ada gains 1 point from Hangar."),
        ("gain", {"piece": "S01", "paid": [], "gained": [["ship", 1]]}, "Ada gains 1 ship from Hangar."),
        ("take", {"die": ["grey", 2], "why": "points"}, "Ada takes their grey 2."),
        ("move-piece", {"piece": "D01", "zone": "kept"}, "is kept beside Bo's board."),
        ("move-piece", {"piece": "D02", "zone": "deck"}, "does not lie face up"),
    ],
)
def test_an_old_event_is_told_in_todays_words(kind, facts, sentence):
    table = old_table("f7a3eb1", [{"kind": kind, "seat": 0, "facts": facts}])
    upgrade(table)
    assert sentence in said(table.steps[0].record["events"])


def test_an_assist_table_in_the_middle_of_sequence_b_is_given_the_steps_that_its_checklist_had():
    table = old_table("e872606", [{"kind": "advances", "seat": 0, "facts": {"advances": 4, "voyage": 8}}])
    upgrade(table)
    words = said(table.steps[0].record["events"], Assist)
    assert words.startswith("Ada discards the cards in their slots. Move the frigate one hex.")
