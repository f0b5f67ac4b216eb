"""The values that an old table gets. Planets 5 and 6 hold 12 ships, and 8 and 10 hold 6."""

import pytest
from msgspec import convert, json

from companion.engine.events import StoredEvent
from companion.games.ashes.tracked.position_check import check_position
from companion.games.ashes.tracked.state import State
from companion.tables.events import event_reader
from companion.tables.migrations.games.ashes import upgrade
from companion.tables.migrations.saved_table import SavedStep, SavedTable
from components.ashes.model import Kit
from tests.companion.ashes.positions import KIT, REFEREE, told
from tests.old_saves import exported

TURN = [{"type": "orders", "seats": [0]}, {"type": "routine", "step": "depart", "seats": [0]}]


def old_table(release, players=(), agenda=TURN, events=(), **rules):
    """Ada has the colony A1, and `players` gives her own fields, and then Bo's."""
    record = json.decode(exported(release, "ashes-tracked-running"))["game"]["table"]
    record["kit"]["rules"] |= rules
    seats = [{"fleet": 0, "homes": [], "order": None, "out": False} | player for player in players]
    held = {1, *(card for player in seats for card in player["homes"])}
    state = {
        "advanced": [],
        "players": seats,
        "worlds": {"1": {"owner": 0, "ships": 2}},
        "unseen": [card for card in range(1, 41) if card not in held],
        "under": [],
        "agenda": list(agenda),
        "round": 4,
    }
    return SavedTable(record, [SavedStep({"revision": 0, "kind": "action", "events": list(events)}, state, False)])


def upgraded(table):
    """Its position, and what its players are told."""
    note = upgrade(table)
    state = convert(table.state, State, str_keys=True)
    check_position(convert(table.record["kit"], Kit), state)
    return state, said(note)


def said(events):
    return [told(event_reader(REFEREE)(convert(event, StoredEvent), None), ["Ada", "Bo"]) for event in events]


@pytest.mark.parametrize(
    ("homes", "fleet", "row"),
    [
        ([5, 6, 8], 8, [3, 3, 2]),
        ([5, 6, 8], 0, [1, 1, 1]),
        ([8, 5], 17, [6, 11]),
        ([8, 10], 18, [6, 6]),
        ([], 0, []),
    ],
    ids=["evenly", "none is left empty", "what has no room goes next door", "or is lost", "no home planet"],
)
def test_a_home_fleet_is_shared_among_the_home_planets(homes, fleet, row):
    state, note = upgraded(old_table("f7a3eb1", [{"homes": homes, "fleet": fleet}, {"homes": [9], "fleet": 4}]))
    assert (state.players[0].homes, state.players[0].home_ships) == (homes, row)
    assert "Bo's home planets have 4, from left to right." in note


def test_a_card_that_is_about_to_be_drawn_gets_its_share():
    agenda = [{"type": "draw", "seat": 0}, {"type": "routine", "step": "resettle", "seats": [0]}, *TURN]
    state, _ = upgraded(old_table("f7a3eb1", [{"homes": [5, 6], "fleet": 7}, {}], agenda))
    assert [(home.card, home.ships) for home in state.players[0].home_row] == [(5, 3), (6, 2), (None, 2)]


def test_a_sealed_founding_takes_its_planets_ships_and_a_reorganisation_is_given_again():
    found = {"homes": [5, 6], "fleet": 9, "order": {"move": {"type": "found", "card": 6, "ships": 1}}}
    reorganise = {"homes": [9], "fleet": 2, "order": {"move": {"type": "reorganise"}, "stations": {}}}
    state, note = upgraded(old_table("f7a3eb1", [found, reorganise]))
    assert (state.players[0].order.move.ships, state.players[1].order) == (4, None)
    assert note[-1] == "Bo's sealed order no longer fits the table, and must be given again."


def test_ships_that_were_choosing_a_colony_are_lost_and_the_game_goes_on():
    agenda = [{"type": "shelter", "seat": 0, "ships": 2}, *TURN]
    state, _ = upgraded(old_table("f7a3eb1", [{}, {"homes": [9], "fleet": 1}], agenda))
    (event,) = REFEREE.resume(state)
    assert told(event, ["Ada"]) == "Ada has no home planet to retreat to, and loses 2 ships."
    assert REFEREE.decisions(state)[0].kind == "move"


@pytest.mark.parametrize("release", ["f7a3eb1", "e872606"])
def test_an_unchanged_kit_becomes_todays(release):
    table = old_table(release, [{}, {}])
    upgrade(table)
    assert convert(table.record["kit"], Kit) == KIT


def test_an_owners_values_stay_and_only_what_changes_is_told():
    table = old_table("f7a3eb1", [{}, {}], last_round=30, neutral_planets=4)
    note = " ".join(upgraded(table)[1])
    assert table.record["kit"]["rules"]["last_round"] == 30
    assert "no longer draws a new card" in note
    assert "last round" not in note
    assert "new neutral planet" not in note
    assert upgraded(old_table("e872606", [{"home_row": []}] * 2, retreat_to_colonies=True))[1] == [
        "With no home planet, your beaten ships are now lost."
    ]


@pytest.mark.parametrize(
    ("kind", "facts", "sentence"),
    [
        ("start-fleet", {"ships": 8}, "Ada starts with 3, 3 and 2 ships on their home planets: a die for each."),
        ("set-fleet", {"ships": 8}, "Ada's home planets have 3, 3 and 2, from left to right."),
        ("production", {"cards": [], "home": 3, "fleet": 8}, "Ada produces. The home planets now have 3, 3 and 2."),
        ("reorganise", {"stations": [], "fleet": 8}, "Ada reorganises. The home planets have 3, 3 and 2, from"),
        ("retreat", {"ships": 2, "lost": 0, "fleet": 8}, "Ada retreats 2 ships to their home planets."),
        ("shelter", {"card": 1, "ships": 1, "lost": 0, "now": 2}, "is Ada's colony, with 2 ships."),
        ("no-refuge", {"ships": 1}, "Ada has no home planet to retreat to, and loses 1 ship."),
        ("misread", {}, "Ada had a wrong card as a home planet"),
    ],
)
def test_what_was_said_of_a_home_fleet_is_said_of_the_home_planets(kind, facts, sentence):
    events = [{"kind": kind, "seat": 0, "facts": facts}]
    table = old_table("f7a3eb1", [{"homes": [5, 6, 8], "fleet": 8}, {}], events=events)
    upgrade(table)
    (words,) = said(table.steps[0].record["events"])
    assert sentence in words
