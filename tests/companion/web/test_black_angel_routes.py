import re
from random import Random

import pytest

from companion.web.games.black_angel.phrasebook import EXPLAINED
from tests.pages import words

SCORE = "/calc/black-angel/score"
COUNTS = {"points": 40, "advanced_points": 9, "robots": 3, "ships": 2, "resources": 4, "arrived": True}


def table_of(client, **fields):
    return client.table(game="black-angel", **fields)


@pytest.mark.parametrize(
    ("changes", "total"),
    [
        ({}, 40 + 9 + 4),
        ({"arrived": False}, 40 + 9),
        ({"resources": 5}, 40 + 9 + 5),
        ({"advanced_points": 0, "on_grid": ["A08", "A16"], "pushed_off": ["A09"], "debris": 5}, 40 + 4 + 6 + 10 + 4),
    ],
)
def test_the_score_calculator_needs_no_key(client, changes, total):
    assert client.post(SCORE, COUNTS | changes, token="").json["total"] == total


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (COUNTS | {"ships": -1}, "“ships”, give a whole number from 0"),
        (COUNTS | {"points": "many"}, "points"),
        (COUNTS | {"robots": 1.5}, "robots"),
        (COUNTS | {"arrived": "yes"}, "arrived"),
        (COUNTS | {"on_grid": ["A99"]}, "no advanced technology “A99”"),
        (COUNTS | {"on_grid": ["A01"], "pushed_off": ["A01"]}, "twice"),
        (COUNTS | {"stores": 8}, "at least the 9"),
        ({"points": 3, "arrived": True}, "“robots” is missing"),
    ],
)
def test_the_score_calculator_names_a_mistake(client, body, cause):
    response = client.post(SCORE, body)
    assert response.status_code == 400
    assert cause in response.json["error"]


def test_the_calculator_page_asks_only_what_is_counted(client):
    def page(query):
        return client.http.get(f"/calculator/black-angel?{query}").text

    def asked(query):
        return re.findall(r'<input type="number" name="(\w+)"', page(query))

    assert asked("") == asked("A16=off") == ["points", "stores"]
    assert asked("A09=grid&A07=off") == ["points", "stores", "debris", "ships"]
    assert asked("A09=grid&published=yes") == ["points", "stores", "advanced_points"]
    assert "Total</th><td>59</td>" in page("A09=grid&points=50&stores=7&debris=5")
    assert "Total</th><td>50</td>" in page("points=50&stores=8&arrived=no")
    assert "Total" not in page("points=&stores=8")
    assert "whole number from 0" in page("points=-4&stores=x")


def test_a_hand_reaches_no_other_seat(client):
    table = table_of(client)
    hand = table.see(0)["view"]["hand"]
    # The form for corrections lists the whole box.
    own, rivals = (re.sub("<option .*</option>", "", table.page(seat)) for seat in (0, 1))
    others = [rivals, table.page(1, "/history"), table.see(1), table.history(1), client.get(table.path).json]
    assert len(hand) == 4
    assert all(card in own and card not in str(others) for card in hand)


def test_the_set_up_is_told_in_full(client):
    page = table_of(client).page(0)
    assert all(
        words in page
        for words in ("voyage marker on 8", "1 debris and 2 ships", "Bo starts on 11 points", "has 14 cards")
    )


@pytest.mark.slow
def test_every_picture_of_the_rules_page_is_served(client):
    sources = re.findall(r'src="(/art/[^"]+)"', client.http.get("/rules/black-angel").text)
    assert len(sources) == 18
    assert all(client.http.get(source).mimetype == "image/svg+xml" for source in sources)


def test_every_link_to_a_rule_finds_its_heading(client):
    assert set(EXPLAINED) <= set(re.findall(r'<h\d id="([^"]+)"', client.http.get("/rules/black-angel").text))


def test_undo_takes_back_a_die_and_a_correction(client):
    table = table_of(client)
    before = table.see(0)
    table.act(0, before["actions"][0])
    assert table.undo(0).json["view"] == before["view"]
    correction = {"type": "set-goods", "seat": 0, "good": "ship", "count": 7}
    assert table.send(1, "corrections", correction=correction).json["view"]["players"][0]["goods"]["ship"] == 7
    assert table.undo(0).json["view"] == before["view"]


@pytest.mark.parametrize("mode", ["assist", "tracked"])
@pytest.mark.slow
def test_a_game_with_real_dice_and_cards_ends_and_each_kind_of_decision_has_its_page(client, mode):
    table, rng, drawn = table_of(client, mode=mode, dice="real", cards="real"), Random(1), set()
    for _ in range(1500):
        seat, position = table.next_up()
        if position["over"]:
            break
        if (kinds := frozenset(action["type"] for action in position["actions"])) not in drawn:
            drawn.add(kinds)
            assert re.search(r"data-(act|send)=", table.page(seat))
        kind = rng.choice(sorted(kinds))
        table.act(seat, rng.choice([action for action in position["actions"] if action["type"] == kind]))
    assert "Arrival bonus" in table.page(0)
    assert "Victory goes to" in table.page(1, "/history")


def test_a_table_that_only_scores_fills_in_no_answer(client):
    table = table_of(client, mode="assist")
    table.send(0, "corrections", correction={"type": "end-play", "arrived": True})
    page = table.page(0, **{"tally-0/A05": "grid", "tally-0/A15": "grid"})
    assert re.findall(r'name="(posted|dice)" value="(\d*)"', page) == [("posted", ""), ("dice", "")]


def test_counting_again_starts_from_the_first_count(client):
    table = table_of(client, mode="assist")
    table.send(0, "corrections", correction={"type": "end-play", "arrived": True})
    table.act(0, {"type": "tally", "seat": 0, "points": 61, "stores": 6, "pushed_off": ["A09"], "debris": 4})
    table.act(1, {"type": "tally", "seat": 1, "points": 50, "stores": 0})
    assert "score again" in table.page(0)
    assert table.send(0, "corrections", correction={"type": "count-again", "seat": 0}).json["over"] is False
    fields = re.findall(r'name="(points|stores|debris)" value="(\d*)"', table.page(0))
    assert fields == [("points", "61"), ("stores", "6"), ("debris", "4")]


def test_the_set_up_names_each_players_board_and_its_tiles(client):
    page = words(table_of(client).page(1))
    assert "Ada takes the board of Vigil, and lays S01, S02 and S03 on the diagonal" in page
    assert "Bo takes the board of Oracle, and lays S04, S05 and S06 on the diagonal" in page


def test_sequence_b_at_an_assist_table_gives_each_step_once_and_in_order(client):
    table = table_of(client, mode="assist")
    for kind in ("next", "reset", "done"):
        table.act(0, {"type": kind})
    page = words(table.page(0))
    steps = re.findall("cards in their slots|Move the frigate|voyage marker", page)
    assert steps == ["cards in their slots", "Move the frigate", "voyage marker"]


def test_the_form_for_the_voyage_asks_what_the_track_shows(client):
    page = table_of(client).page(0)
    assert re.search(r'Advances to go, as the voyage track shows <input [^>]*name="to_go"[^>]*placeholder="8"', page)


def test_a_score_that_is_too_large_is_refused_in_a_players_words(client):
    table = table_of(client, mode="assist")
    table.send(0, "corrections", correction={"type": "end-play", "arrived": True})
    error = table.attempt(0, {"type": "tally", "seat": 0, "points": 99999, "stores": 0}).json["error"]
    assert error == "For “Points on the score track”, give a whole number from 0 to 9999."
