"""The star chart, and what teaches on it: touches, beats, hints, tips, remarks and turning points."""

import re
from html import unescape

import pytest

from companion.web.games.ashes import tips
from companion.web.games.ashes.regrouping import Regrouping
from components.ashes.model import LETTERS
from tests.companion.ashes.positions import KIT
from tests.pages import offered, words

# Seed 13 deals Ada F3, A2 and K2, and lays out A1, B1, E1, F1, D3, B4, C4 and D4.
SEED = 13
BOT = {"name": "Brass", "bot": "easy"}


def table_with(client, planets, seats=("Ada", "Bo"), **fields):
    table = client.table(seats, seed=SEED, **fields)
    claims = [{"type": "set-planet", "card": card, "owner": owner, "ships": count} for card, owner, count in planets]
    assert table.send(0, "corrections", correction=claims).status_code == 200
    return table


def planet(page, card):
    return re.search(rf'<button[^>]* id="planet-{card}".*?</button>', page, re.S)[0]


def decision(page):
    return page.partition('data-region="decision"')[2].partition("</section>")[0]


def test_each_planet_lies_in_the_row_of_its_letter_and_the_column_of_its_digit(client):
    page = client.table(mode="assist").page(0)
    for each in KIT.planets:
        assert f"grid-area:{LETTERS.index(each.code[0]) + 1}/{each.code[1]};" in planet(page, each.number)


def test_every_legal_move_is_two_or_three_touches_away(client):
    table = table_with(client, [(38, 0, 4), (3, 0, 2)])
    legal = [action for action in table.see(0)["actions"] if action["type"] != "reorganise"]
    found = offered(table.page(0), "act")
    for touch in (pick for pick in offered(table.page(0), "pick") if "card" in pick):
        page = table.page(0, **{name: value for name, value in touch.items() if value})
        found += offered(page, "act")
        for other in (pick for pick in offered(page, "pick") if list(pick) == ["start"]):
            found += offered(table.page(0, **touch | other), "act")
    assert sorted(map(sorted, map(dict.items, found))) == sorted(map(sorted, map(dict.items, legal)))


def test_a_target_shows_its_chance_and_any_other_planet_says_why_not(client):
    table = table_with(client, [(38, 0, 2), (2, None, 1)])
    # One die beats one die in 15 of 36 rolls.
    assert "42%" in planet(table.page(0), 2)
    assert "%" not in planet(table.page(0), 5)
    assert "your nearest colony is 2 steps away" in words(table.page(0, card=5))
    assert "Only a colony can attack" in words(client.table(seed=SEED).page(0, card=5))


def test_gathering_leaves_a_ship_on_every_planet_and_keeps_to_the_limit():
    plan = Regrouping({1: 2, 2: 5, 3: 1, 4: 3}, {1: 6, 2: 18, 3: 6, 4: 6}, in_hand=1, at=None)
    assert plan.gathered(1) == {"placed": "1-6,2-2,3-1,4-3"}
    assert plan.gathered(2) == {"placed": "1-1,2-9,3-1,4-1"}
    assert plan._replace(placed={1: 1, 2: 9, 3: 1, 4: 1}, in_hand=0).gathered(2) is None


@pytest.mark.parametrize("placed", ["", "x", "38-9,26-1,11-1,20-1", "26-2,11-2,20-2", "38--1,26-2,11-2,20-2"])
def test_a_reorganisation_that_does_not_fit_is_drawn_as_the_start_of_the_move(client, placed):
    page = table_with(client, [(38, 0, 2)]).page(0, move="reorganise", placed=placed)
    assert "Your move, Ada" in page


def test_a_hint_gives_its_reason_and_is_a_move_with_none(client):
    table = table_with(client, [(1, 0, 1), (21, 0, 1), (31, 0, 1)])
    (asks,) = (pick for pick in offered(table.page(0), "pick") if "show-hint" in pick)
    table.client.http.get(f"{table.path}/searches/hint?seat=0", headers={"Authorization": f"Bearer {table.tokens[0]}"})
    page = decision(table.page(0, **asks))
    assert "Found a colony on Ashkorin (A2), with 2 ships. This planet would win the game." in words(page)
    assert table.act(0, offered(page, "act")[0])["result"]["winners"] == [0]
    assert "would win" not in table.page(0, "/history")


def test_each_tip_links_to_a_heading(client):
    anchors = re.findall(r'<h\d id="([^"]+)"', client.app.test_client().get("/rules/ashes").text)
    table = table_with(client, [(38, 0, 18), (4, 1, 1), (14, 1, 1), (24, 1, 1)], options={"advanced": ["morale"]})
    pages = [table.page(0, **picks) for picks in ({}, {"card": 1}, {"card": 11}, {"move": "reorganise"})]
    linked = re.findall(r'data-tip="ashes/([^"]+)".*?#([\w-]+)"', "".join(pages), re.S)
    assert {"goal", "threat", "attack", "limit", "morale", "battle", "revolt", "found"} <= {tip for tip, _ in linked}
    assert {rule for _, rule in linked} | {tip.rule for tip in tips.SURVIVORS.values()} <= set(anchors)


def test_a_bot_has_its_dynastys_name_greets_and_has_the_last_word(client):
    phone = client.phone()
    page = phone.post("/play/ashes", follow_redirects=True).text
    assert f"Lady Selene “{KIT.dynasties[1].greeting}”" in words(page)
    table = table_with(client, [(1, 0, 1), (21, 0, 1), (31, 0, 1)], ("Ada", BOT))
    table.act(0, {"type": "found", "card": 11, "ships": 2})
    assert f"Brass “{KIT.dynasties[1].loses}”" in words(table.page(0))


def test_a_bots_move_is_shown_with_its_portrait_card_and_dice(client):
    table = client.table([BOT, "Ada"], seed=SEED)
    table.next_up()
    (founded,) = table.see(1)["view"]["players"][0]["colonies"]
    line = re.search(r'class="event-found">.*?</li>', table.page(1), re.S)[0]
    assert re.findall(r'/([\w-]+)\.svg|class="(d\d)"', line) == [
        ("portrait-0", ""),
        (f"card-{founded}", ""),
        ("", "d2"),
    ]


def test_without_cardboard_nothing_is_to_be_laid_or_moved_and_every_picture_is_there(client):
    table = table_with(client, [(38, 0, 7)], cardboard=False)
    table.act(0, {"type": "conquer", "start": 38, "target": 2, "ships": 6})
    table.act(1, {"type": "exchange", "card": table.see(1)["view"]["homes"][0]})
    page = table.page(0)
    told = words(table.page(0, "/history"))
    assert "Ada takes Belisar (B1)" in told
    assert not re.search(r"\b(lay|card to|face up|add|under the deck)\b", told, re.I)
    flown = [art for beat in offered(page, "beat") for art, *_ in beat["flights"]]
    for address in {*flown, *map(unescape, re.findall(r'<img[^>]* src="([^"]+)"', page))}:
        assert client.http.get(address).status_code == 200, address


def test_the_turning_points_are_a_missed_win_and_how_the_set_was_gathered(client):
    table = table_with(client, [(1, 0, 1), (21, 0, 1), (4, 1, 1), (14, 1, 2), (24, 1, 1)], dice="real")
    table.act(0, {"type": "found", "card": 11, "ships": 2})
    rolls = [{"type": "sum", "total": total} for total in (1, 6)]
    table.act(1, [{"type": "conquer", "start": 14, "target": 34, "ships": 1}, *rolls])
    table.send(0, "corrections", correction={"type": "set-planet", "card": 31, "owner": None, "ships": 1})
    table.act(0, [{"type": "conquer", "start": 1, "target": 31, "ships": 1}, rolls[1], rolls[0]])
    assert words(table.page(1).partition('turning-points">')[2].partition("</ol>")[0]) == (
        "Round 1 Ada founded Ashkorin (A2), which made 3 of 4 in letter A. "
        "Round 1 Bo attacked Dravenna (D4) with a chance of 42%, and failed. It would have made 4 of 4 in letter D. "
        "Round 2 Ada took Amberlys (A4) with a chance of 42%, which made 4 of 4 in letter A."
    )
