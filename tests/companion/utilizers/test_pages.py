"""Whole games played only through what the pages offer, so that every kind of page is drawn."""

import gzip
import re
from random import Random

import pytest

from companion.games.utilizers.tracked import events as told
from companion.web.games.utilizers import steps
from components.utilizers.hexes import BY_NAME
from tests.companion.utilizers.positions import fleet
from tests.companion.utilizers.test_searches import searched
from tests.pages import offered


def table_for(client, sides, **fields):
    return client.table([{"name": side.title(), "side": side} for side in sides], game="utilizers", **fields)


@pytest.mark.parametrize(
    ("sides", "mode", "dice", "options"),
    [
        (["utilizers", "union"], "tracked", "real", {"setup": "by-hand", "map_seed": 3}),
        (["federation", "utilizers", "chaos"], "tracked", "app", {}),
        (["utilizers", "monarchy", "anarchy"], "assist", "real", {}),
    ],
)
@pytest.mark.slow
def test_every_button_that_a_page_offers_is_taken(client, sides, mode, dice, options):
    table, rng = table_for(client, sides, mode=mode, dice=dice, options=options), Random(1)
    for _ in range(80):
        seat, position = table.next_up()
        if position["over"]:
            break
        table.send(seat, "place", place=[position["revision"] + 1, 0])
        picks = {"prompt": position["prompt"]}
        for _ in range(3):
            page = table.page(seat, **picks).partition('class="tools"')[0]
            if not (choices := offered(page, "pick")) or (offered(page, "act") and rng.random() < 0.15):
                break
            picks = {name: value for name, value in (picks | rng.choice(choices)).items() if value is not None}
        taps = offered(re.sub(r'<g [^>]*class="spot (unlit|barred)"[^>]*>', "", page), "act")
        # At an assist table a claim of victory is believed, and would end the walk early.
        taps = [tap for tap in taps if isinstance(tap, list) or tap["type"] != "claim"]
        table.act(seat, rng.choice(taps or position["actions"]))
    assert table.see(0)["view"]["round"] >= 2


def test_a_warning_a_chart_and_a_replay(client):
    table = table_for(client, ["utilizers", "anarchy"])
    while not table.see(0)["view"]["round"]:
        table.act(0, table.see(0)["actions"][0])
    assert table.send(0, "corrections", correction={"type": "set-reserve", "ships": 1}).status_code == 200
    table.send(1, "place", place=[table.see(1)["revision"] + 1, 0])
    assert 'class="threat"' not in searched(table, 1)
    for cell in fleet(4, 4, 4, 3).split():
        table.send(0, "corrections", correction={"type": "put-piece", "cell": cell, "piece": "ship"})
    assert 'class="threat"' not in table.page(1)
    assert 'class="threat"' in searched(table, 1)

    table.send(0, "corrections", correction={"type": "set-turn", "round": 16, "seat": 0})
    while not (position := table.see(0))["over"]:
        table.act(0, position["actions"][-1])
    assert re.search(r'<polyline points="40.0,\S+ 293.1,\S+ 310.0,', table.page(1))
    first = table.page(1, **{"show-replay": 0})
    assert (first.count('data-piece="ship"'), table.page(1).count('data-piece="ship"')) == (4, 19)


def test_a_tow_and_its_blocks_are_one_step():
    def put(cell):
        return told.Puts(0, "block", (cell,), placed=((cell, "block"),))

    flight = told.Flies(0, "ship", "F7", "H9", lifted=(("F7", "ship"),), placed=(("H9", "ship"),))
    tow, entry = steps.steps_of([flight, put("H8"), put("J9"), told.Enters(0, "D5", 5)])
    assert (tow.arrows, tow.events[1].cells, entry.arrows) == ([("F7", "H9", "fly")], ("H8", "J9"), [])
    assert steps.pieces_before({("H9", "ship"), ("H8", "block"), ("J9", "block")}, [tow, entry]) == {("F7", "ship")}


@pytest.mark.parametrize(("side", "attacked", "attacking"), [("chaos", 5, 2), ("monarchy", 6, 3), ("union", 5, 3)])
def test_assist_assumes_the_bonuses_of_a_lone_civilization(client, side, attacked, attacking):
    table = table_for(client, ["utilizers", side], mode="assist")
    table.act(0, {"type": "build", "mothership": "attack"})
    assert f"Need {attacking}" in table.page(0)
    # Through the Civilizations' turn, and the operations.
    for _ in range(2):
        table.act(0, {"type": "next"})
    assert f"Need {attacked}" in table.page(0)


def test_a_step_knows_its_round_and_the_attack_that_it_leads_to():
    entry, attack = told.Enters(0, "S2", 5), told.Attacks(0, "ship-1", "T3", ("S2", "T2"), 5, 1 / 3, 5)
    miss = told.Misses(1, "ship", "F4", ("G4",), 3, 1)
    turn = steps.steps_of([miss, told.RoundStarts(3), told.Income(0, 1, "E5", 6), entry, attack])
    assert [steps.round_of(turn, at, 3) for at in range(4)] == [2, 3, 3, 3]
    assert [steps.aim_of(turn, at) for at in range(4)] == [None, None, attack, None]


def at_the_attacks(client, sides):
    """An assist table with real dice, played on until the Utilizers may attack."""
    table = table_for(client, ["utilizers", *sides], mode="assist", dice="real")
    for _ in range(20):
        seat, position = table.next_up()
        if any(action["type"] == "attack" for action in position["actions"]):
            return table
        onward = [action for action in position["actions"] if action["type"] == "next"]
        table.act(seat, (onward or position["actions"])[0])
    pytest.fail("The attacks never began.")


def test_assist_offers_only_the_defences_that_the_target_can_have(client):
    table = at_the_attacks(client, ["union", "monarchy"])
    assert "Monarchy" in defences_offered(table.page(0, target="ship"))
    assert "Monarchy" not in defences_offered(table.page(0, target="union-ship"))


def defences_offered(page):
    return "".join(re.findall(r'aria-label="Defence">(.*?)</div>', page, re.DOTALL))


def test_a_roll_in_assist_says_what_it_is_for(client):
    table = at_the_attacks(client, ["chaos"])
    table.act(0, {"type": "attack", "target": "colony", "attackers": 4})
    assert "Roll for the attack on the colony" in table.page(0)


def test_the_map_is_light_enough_for_a_first_page_of_150_kb_and_keeps_every_name(client):
    sent = client.http.get("/art/utilizers/map.svg", headers={"Accept-Encoding": "gzip"}).data
    assert len(sent) < 65_000
    assert set(re.findall(r">([A-U]\d+)</text>", gzip.decompress(sent).decode())) == set(BY_NAME)
