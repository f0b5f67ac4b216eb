import re
from html import unescape

import pytest

from companion.games.ashes.tracked.actions import Conquer
from companion.web.games.ashes.phrasebook import RULES
from companion.web.games.ashes.standings import progress, wanted_codes
from tests.companion.ashes.positions import KIT, Position, told
from tests.pages import words

SIMULTANEOUS = {"advanced": ["simultaneous"]}
PASS = {"type": "pass"}


def correct(table, seat, type, /, **fields):
    response = table.send(seat, "corrections", correction={"type": type, **fields})
    assert response.status_code == 200, response.json


def test_every_planet_that_would_win_is_marked():
    held = [KIT.by_code[code].number for code in ("A1", "A2", "A3", "D1", "E1", "F1", "G1")]
    assert wanted_codes(KIT, progress(KIT, 0, held), held) == ["A4", "B1", "C1", "H1", "I1", "K1"]


def test_a5_a_fleet_is_drawn_as_dice(client):
    table = client.table()
    correct(table, 0, "set-planet", card=1, owner=1, ships=14)
    assert '<i class="d6"></i><i class="d6"></i><i class="d2"></i><b>14' in table.page(0)


def test_only_its_holder_hears_of_a_correction_that_names_a_card_in_a_hand(client):
    table = client.table(["Ada", "Bo", "Cy"])
    card = table.see(1)["view"]["homes"][0]
    correct(table, 0, "set-planet", card=card, owner=None, ships=1)
    assert ["Look again <small>" in table.page(seat) for seat in range(3)] == [False, True, False]
    assert [event["kind"] for event in table.history(0)[-1]["events"]] == ["correction", "set-planet"]
    correct(table, 1, "redraw-home", card=card)
    homes = table.see(1)["view"]["homes"]
    assert (len(homes), card in homes) == (3, False)


@pytest.mark.parametrize(("sealed", "told"), [((0,), False), ((0, 1), True)])
def test_an_undo_says_whether_the_orders_had_been_shown(client, sealed, told):
    table = client.table(options=SIMULTANEOUS)
    for seat in sealed:
        table.act(seat, PASS)
    table.undo(sealed[-1])
    assert ("already been seen" in unescape(table.page(0, "/history"))) is told


def test_each_link_to_a_rule_has_its_heading(client):
    assert set(RULES.values()) <= set(
        re.findall(r'<h\d id="([^"]+)"', client.app.test_client().get("/rules/ashes").text)
    )


def test_a14a_a_beaten_player_is_asked_where_to_retreat_and_may_split_the_ships(client):
    table = client.table(dice="real")
    correct(table, 0, "set-planet", card=1, owner=0, ships=7)
    correct(table, 0, "set-planet", card=3, owner=1, ships=6)
    attack = {"type": "conquer", "start": 1, "target": 3, "ships": 6}
    table.act(0, [attack, {"type": "sum", "total": 6}, {"type": "sum", "total": 6}])
    page = table.page(0)
    assert "Where do 5 ships retreat?" in page
    assert "Split them up" in page
    assert "Waiting for Ada" in table.page(1)


def hold(table, seat, **ships_by_code):
    for code, ships in ships_by_code.items():
        correct(table, 0, "set-planet", card=KIT.by_code[code].number, owner=seat, ships=ships)


def attack_page(table, code):
    return table.page(0, card=KIT.by_code[code].number)


def one_planet_short(client, ships_on_a1):
    """Of Ada's planets, only A1 is next to A2."""
    table = client.table()
    assert [KIT.distance(card, 11) == 1 for card in (1, 21, 31)] == [True, False, False]
    hold(table, 0, A1=ships_on_a1, A3=1, A4=1)
    hold(table, None, A2=1)
    return table


def test_a17a_a_conquest_that_empties_a_planet_of_the_set_is_not_called_a_win(client):
    fleets = attack_page(one_planet_short(client, 1), "A2")
    assert "Wins the game" not in fleets
    assert "Makes 3 of 4 in letter A" in fleets
    assert "you do not win" in fleets


def test_a17a_with_a_ship_to_leave_behind_it_is(client):
    fleets = attack_page(one_planet_short(client, 3), "A2")
    assert "Wins the game" in fleets
    assert "Send all 3, and Avarenne revolts" in fleets
    assert "you do not win" in fleets


@pytest.mark.parametrize("mode", ["assist", "tracked"])
def test_a_player_alone_who_loses_every_planet_is_told_so(client, mode):
    table = client.table(["Ada"], mode=mode)
    if mode == "assist":
        correct(table, 0, "set-out", seat=0, out=True)
    else:
        for card in table.see(0)["view"]["homes"]:
            correct(table, 0, "set-home", old=card, new=None)
        table.act(0, PASS)
    assert "You have no planet left." in table.page(0)


def test_a1a_looking_a_planet_up_tells_its_copies_apart(client):
    table = client.table([f"Player {seat}" for seat in range(9)])
    for card, owner in ((1, 0), (41, 1), (3, None), (43, None)):
        correct(table, 0, "set-planet", card=card, owner=owner, ships=2)
    sheet = words(table.page(0, **{"show-planet": 1}).partition('role="dialog"')[2])
    first, third = KIT.planet(1).name, KIT.planet(3).name
    assert "A1 Player 0's colony" in sheet
    assert "A1 II Player 1's colony" in sheet
    assert all(name in sheet for name in (f"{third} (3, C1)", f"{third} II (3, C1)", f"{first} II (1, A1)"))


def test_an_exchange_names_the_new_card_to_its_holder_alone(client):
    table = client.table()
    before = table.see(0)["view"]["homes"]
    after = table.act(0, {"type": "exchange", "card": before[0]})["view"]["homes"]
    (new,) = set(after) - set(before)
    assert f"Only you see this: it is {KIT.planet(new).name} ({new}," in words(table.page(0))
    assert "Ada draws a home planet." in words(table.page(1))
    assert KIT.planet(new).name not in table.page(1, "/history")


@pytest.mark.parametrize(
    ("worlds", "sums", "sentence"),
    [
        ({3: (1, 3)}, (6, 6), "Ada's home planets are full, so Ada loses 5 ships in the retreat."),
        ({3: (None, 3)}, (12, 3), "No other planet is neutral, so remove 1 surviving neutral ship."),
    ],
)
def test_survivors_with_nowhere_to_go_are_named(worlds, sums, sentence):
    game = Position({1: (0, 7)} | worlds, at_home={0: [12, 12, 6]}).do(Conquer(1, 3, 6)).roll(*sums)
    assert sentence in [told(event, ["Ada", "Bo"]) for event in game.events]
