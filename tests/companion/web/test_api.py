from random import Random

import pytest

from tests.server import KEY

PASS = {"type": "pass"}
BOT = {"name": "Brass", "bot": "normal"}


def test_a_new_table_gives_each_person_a_token(client):
    table = client.table(["Ada", BOT])
    assert table.tokens[1] is None
    position = table.see(0)
    assert {"revision", "prompt", "actions", "view", "over"} <= set(position)
    assert PASS in position["actions"]


def test_a_repeated_id_changes_nothing(client):
    table = client.table(["Ada"])
    first = table.attempt(0, PASS, id="once").json
    assert table.attempt(0, PASS, id="once").json == first


def test_a_stale_prompt_and_a_move_out_of_turn_are_conflicts(client):
    table = client.table()
    prompt = table.see(0)["prompt"]
    refusal = table.attempt(1, PASS)
    assert (refusal.status_code, refusal.json["error"]) == (409, "It is not Bo's turn: the table is waiting for Ada.")
    table.act(0, PASS)
    table.act(1, PASS)
    assert table.attempt(0, PASS, prompt=prompt).status_code == 409


def test_independent_orders_both_land(client):
    table = client.table(options={"advanced": ["simultaneous"]})
    prompts = [table.see(seat)["prompt"] for seat in (0, 1)]
    assert [table.attempt(seat, PASS, prompt=prompts[seat]).status_code for seat in (1, 0)] == [200, 200]
    assert table.see(0)["view"]["round"] == 2


def test_a_list_of_actions_stands_or_falls_as_one(client):
    table = client.table(["Ada"])
    before = table.see(0)
    assert table.attempt(0, [PASS, {"type": "found", "card": 99, "ships": 1}]).status_code == 400
    assert table.see(0) == before


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'"),
        ({"mode": "fast"}, "mode"),
        ({"seats": []}, "1 to 16 seats, not 0"),
        ({"seats": [{"name": "A"}] * 17}, "1 to 16 seats, not 17"),
        ({"seats": [BOT]}, "at least one person"),
        ({"seats": [{"name": "x" * 25}]}, "1 to 24 characters"),
        ({"seats": [{"name": "A", "bot": "genius"}]}, "genius"),
        ({"seats": [{"name": "A", "side": "chaos"}]}, "no sides"),
        ({"seats": [{"name": "A"}, BOT], "cards": "real"}, "app must deal"),
        ({"seats": [{"name": "A"}, BOT], "mode": "assist"}, "tracked"),
        ({"options": {"advanced": ["lasers"]}}, "lasers"),
    ],
)
@pytest.mark.slow
def test_a_bad_table_is_refused_with_its_cause(client, host, fields, cause):
    response = client.post("/tables", {"game": "ashes", "seats": [{"name": "Ada"}]} | fields)
    assert (response.status_code, host.tables()) == (400, [])
    assert cause in response.json["error"]


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b"{broken", 400, "not valid JSON"),
        (b"\xff", 400, "not valid JSON"),
        (b"[" * 5000, 400, "not valid JSON"),
        (b"[]", 400, "object"),
        (b" " * 70_000, 413, "64 KB"),
    ],
    ids=range(5),
)
def test_a_broken_body_is_named(client, data, status, cause):
    response = client.http.post("/api/v1/tables", data=data, headers={"Authorization": f"Bearer {KEY}"})
    assert response.status_code == status
    assert cause in response.json["error"]


def test_nothing_is_read_or_changed_without_the_key_or_a_token(client):
    table, other = client.table(), client.table()
    assert client.post("/tables", {}, "wrong").status_code == 401
    assert client.http.get(f"/api/v1{table.path}").status_code == 401
    assert client.get(table.path, other.tokens[0]).status_code == 401
    assert client.post(f"{table.path}/actions", {}).status_code == 403
    assert client.post(f"{table.path}/actions?seat=0", {}, table.tokens[1]).status_code == 403
    assert client.get("/tables/none").status_code == 404


def test_the_lobby_key_shows_no_secrets(client):
    table = client.table()
    position = client.get(table.path).json
    assert (position["view"]["homes"], position["actions"]) == ([], [])


def test_the_history_tells_each_seat_only_its_own_cards(client):
    table = client.table()
    draws = [event for step in table.history(0) for event in step["events"] if event["kind"] == "deal"]
    assert sorted(event["facts"]["card"] for event in draws if event["seat"] == 0) == table.see(0)["view"]["homes"]
    assert [event for event in draws if event["seat"] == 1] == [{"kind": "deal", "seat": 1}] * 3


@pytest.mark.parametrize(
    ("name", "body", "expected"),
    [
        (
            "odds",
            {"attackers": 1, "defenders": 1},
            {"win": 15 / 36, "attacker_losses": 1 / 6, "defender_losses": 1 / 6},
        ),
        (
            "battle",
            {"attacker_dice": [6, 6, 2], "defender_dice": [5, 4]},
            {"winner": "attacker", "attacker_losses": 1, "defender_losses": 2},
        ),
        (
            "battle",
            {"attacker_dice": [3], "defender_dice": [3]},
            {"winner": "defender", "attacker_losses": 0, "defender_losses": 0},
        ),
        ("victory", {"codes": ["k1", "K2", "K3", "K4"]}, {"won": True, "lacks": 0, "goal": "K"}),
        ("victory", {"codes": ["A1", "A1", "A2", "A3"]}, {"won": False, "lacks": 1, "goal": "A"}),
        ("distance", {"start": 1, "target": 17}, {"steps": 4}),
    ],
)
def test_calculators_need_no_key(client, name, body, expected):
    assert client.http.post(f"/api/v1/calc/ashes/{name}", json=body).json == expected


@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("battle", {"attacker_dice": [7], "defender_dice": [1]}, "A die shows 1 to 6, not 7."),
        ("odds", {"attackers": 7, "defenders": 1}, "1 to 6 ships, not 7"),
        ("odds", {"attackers": 1, "defenders": 19}, "1 to 18 defenders"),
        ("odds", {"attackers": True, "defenders": 1}, "attackers"),
        ("victory", {"codes": ["J1"]}, "“J1”"),
        ("distance", {"start": 0, "target": 1}, "no planet 0"),
    ],
)
def test_calculators_name_bad_input(client, name, body, cause):
    response = client.post(f"/calc/ashes/{name}", body)
    assert response.status_code == 400
    assert cause in response.json["error"]


@pytest.mark.parametrize(
    "fields",
    [
        {"seats": ["Ada", BOT], "dice": "real", "options": {"advanced": ["pirates"]}},
        {"seats": ["Ada", "Bo", "Cy"], "dice": "real", "cards": "real", "options": {"draw": 4}},
        {"seats": ["Ada", "Bo"], "mode": "assist", "dice": "real", "options": {"draw": 4}},
    ],
    ids=["bot", "real-deck", "assist"],
)
@pytest.mark.slow
def test_any_listed_action_is_accepted_and_every_step_has_a_page(client, fields):
    table, rng = client.table(**fields), Random(3)
    for _ in range(3000):
        seat, position = table.next_up()
        page = table.page(seat, move=rng.choice(["", "found", "conquer", "exchange", "reorganise"]))
        assert "<h2" in page.partition('data-region="decision"')[2].partition("</section>")[0]
        if position["over"]:
            break
        kind = rng.choice(sorted({action["type"] for action in position["actions"]}))
        action = rng.choice([action for action in position["actions"] if action["type"] == kind])
        assert table.send(seat, "actions", prompt=position["prompt"], action=action).status_code == 200
    assert position["over"]
    assert "over" in table.attempt(seat, PASS).json["error"]
    assert "History" in table.page(seat, "/history")
