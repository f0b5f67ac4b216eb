"""Seats that change hands, and the ways back to a table."""

import pytest

from companion.games.registry import GAMES
from tests.client import GUEST, running
from tests.pages import words
from tests.playing import play

TWO_PEOPLE = {"name": ["Ada", "Bo"], "bot": ["", ""]}


def post(table, seat, path, **form):
    headers = {"Authorization": f"Bearer {table.tokens[seat]}", "Accept": "application/json"}
    return table.client.http.post(f"{table.path}/{path}", data=form, headers=headers, environ_base=GUEST)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_bot_keeps_a_freed_seat_and_gives_it_back(client, host, game):
    table = play(client.table(game=game), 5)
    live = host.live_table(table.id)
    assert post(table, 1, "seats/0/bot").status_code == 409
    post(table, 0, "seats/0/free")
    assert "Let a bot play it" in table.page(1)
    assert post(table, 1, "seats/0/bot", level="easy").status_code == 303
    assert "A bot plays for Ada" in table.page(1)
    table.tokens[0] = None
    while not any(entry.kind == "bot" for entry in live.history(None)):
        play(table, 1).next_up()

    imported = host.live_table(client.upload(host.export_table(table.id)).json["id"])
    assert imported.now.table.people == [0, 1]

    phone = client.phone()
    assert "Play it on this phone" in phone.get(table.path).text
    phone.post(f"{table.path}/seats", data={"seat": 0})
    table.tokens[0] = phone.get_cookie("starfold-token").value
    returned = live.now.step.revision
    play(table, 20)
    assert {entry.kind for entry in live.history(None, returned)} == {"action"}


@pytest.mark.parametrize(
    ("fields", "form", "cause"),
    [
        ({"mode": "assist"}, {}, "tracked table"),
        ({"cards": "real"}, {}, "real cards"),
        ({}, {"level": "genius"}, "no bot level"),
    ],
)
def test_where_no_bot_can_keep_a_seat_the_table_is_told_why(client, fields, form, cause):
    table = client.table(**fields)
    post(table, 0, "seats/0/free")
    assert cause in post(table, 1, "seats/0/bot", **form).json["error"]


def test_a_guest_with_no_seat_cannot_seat_a_bot(client):
    table = client.table()
    post(table, 0, "seats/0/free")
    assert client.phone().post(f"{table.path}/seats/0/bot", environ_base=GUEST).status_code == 403


def test_no_guest_deletes_a_game_whose_only_player_is_changing_phones(client, host):
    table = play(client.table(["Ada"]), 1)
    post(table, 0, "seats/0/free")
    guest = client.phone()
    assert guest.post(f"{table.path}/delete", environ_base=GUEST).status_code == 403
    unplayed = guest.post("/new/ashes", data=TWO_PEOPLE).location
    assert (guest.post(f"{unplayed}/delete", environ_base=GUEST).status_code, host.table_count()) == (303, 1)


def test_a_double_tap_on_start_makes_one_table(client, host):
    phone = client.phone()
    forms = [TWO_PEOPLE | {"form_id": form_id} for form_id in ("first", "first", "second")]
    first, again, second = (phone.post("/new/ashes", data=form).location for form in forms)
    assert (first == again != second, host.table_count()) == (True, 2)


def test_a_phone_with_several_seats_asks_for_one_by_number(client):
    phone = client.phone()
    path = phone.post("/new/ashes", data=TWO_PEOPLE).location
    phone.post(f"{path}/seats", data={"seat": [0, 1], "name-1": "Bea"})
    assert [phone.get(f"/api/v1{path}?seat={seat}").json["view"]["seat"] for seat in (0, 1)] == [0, 1]
    assert phone.get(f"/api/v1{path}?seat=2").status_code == 403
    assert "Bea" in phone.get(path).text


@pytest.mark.slow
def test_an_imported_finished_game_can_be_sat_at_and_played_again(client, finished):
    phone = client.phone()
    path = f"/tables/{client.upload(finished('ashes', 'assist')).json['id']}"
    assert "Take a seat for a rematch" in phone.get(f"{path}/history").text
    assert "Sit here" in phone.get(path).text
    assert "Rematch" in phone.post(f"{path}/seats", data={"seat": 0}, follow_redirects=True).text
    assert phone.post(f"{path}/rematch").location != path


@pytest.mark.parametrize("page", ["rules", "calculator"])
def test_the_rules_lead_back_to_the_table_that_the_phone_came_from(client, page):
    phone = client.phone()
    assert "Back to the table" not in phone.get(f"/{page}/ashes").text
    path = phone.post("/new/ashes", data=TWO_PEOPLE).location
    phone.get(path)
    assert f'href="{path}">‹ Back to the table' in phone.get(f"/{page}/ashes").text


def test_after_a_new_key_the_logo_leads_a_seated_phone_to_its_table(tmp_path):
    with running(tmp_path, key=None) as client:
        phone = client.app.test_client()
        phone.get(f"/?key={client.host.key}")
        path = phone.post("/new/ashes", data={"name": ["Ada"], "bot": [""]}).location
        other = phone.post("/new/ashes", data=TWO_PEOPLE).location
        client.host.renew_key()
        page = phone.get("/").text
        assert (f'href="{path}"' in page, other in page, client.host.key in page) == (True, False, False)


@pytest.mark.slow
def test_a_lost_solo_game_names_its_player(client):
    table = client.table(["Ada"], mode="assist")
    while not (position := table.see(0))["over"]:
        table.act(0, position["actions"][0])
    assert position["result"]["winners"] == []
    assert "Ada loses this one" in words(table.page(0))


def seated_phones(client, names=("Ada", "Bo")):
    """A table's path, and a browser for each seat."""
    phones = [client.phone() for _ in names]
    path = phones[0].post("/new/ashes", data={"name": list(names), "bot": [""] * len(names)}).location
    for seat, phone in enumerate(phones):
        phone.post(f"{path}/seats", data={"seat": seat})
    return path, phones


def seats_of(phone, path):
    return [seat for seat in (0, 1) if phone.get(f"/api/v1{path}?seat={seat}").status_code == 200]


@pytest.mark.parametrize("through_a_bot", [True, False])
@pytest.mark.parametrize("name", ["Bo", "Not Bo"])
def test_a_phone_whose_seat_was_taken_while_it_slept_can_always_return(client, monkeypatch, through_a_bot, name):
    path, (rival, owner) = seated_phones(client)
    with monkeypatch.context() as asleep:
        asleep.setattr("companion.tables.presence.AWAY_AFTER", 0)
        rival.post(f"{path}/seats/1/free")
    if through_a_bot:
        rival.post(f"{path}/seats/1/bot")
    assert "You will see its secrets" in rival.get(path).text
    rival.post(f"{path}/seats", data={"seat": 1, "name": name})
    assert seats_of(rival, path) == [0, 1]

    owner.delete_cookie("starfold-key")
    assert f'href="{path}"' in owner.get("/").text
    assert "Return to my seat" in owner.get(path).text
    assert owner.post(f"{path}/seats", data={"seat": 1}).status_code == 303
    assert (seats_of(owner, path), seats_of(rival, path)) == ([1], [0])
    assert "is back in their seat" in words(rival.get(path).text)
    assert rival.post(f"{path}/seats", data={"seat": 1}).status_code == 409


@pytest.mark.parametrize(("to_a_bot", "status"), [(True, 303), (False, 409)])
def test_a_phone_that_left_its_seat_can_return_only_if_a_bot_kept_it(client, to_a_bot, status):
    path, (other, leaver) = seated_phones(client)
    leaver.post(f"{path}/seats/1/free")
    if to_a_bot:
        other.post(f"{path}/seats/1/bot")
    client.phone().post(f"{path}/seats", data={"seat": 1})
    assert leaver.post(f"{path}/seats", data={"seat": 1}).status_code == status


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Sam", "Two seats are named Sam"),
        (" SAM ", "Two seats are named SAM"),
        ("S\u200bam", "Two seats are named"),
        ("\uff33am", "Two seats are named"),
        ("\u200b", "nothing in it that can be seen"),
        ("\u2060 \ufeff", "nothing in it that can be seen"),
        ("\u3164", "nothing in it that can be seen"),
        ("\ufe0f", "nothing in it that can be seen"),
    ],
)
def test_a_name_that_cannot_be_told_from_another_or_seen_is_refused(client, name, cause):
    seats = [{"name": "Sam"}, {"name": name}]
    assert cause in client.post("/tables", {"game": "ashes", "seats": seats}).json["error"]
    path, (_, phone) = seated_phones(client, ("Sam", "Bo"))
    assert cause in words(phone.post(f"{path}/seats", data={"seat": 1, "name": name}).text)


def test_names_that_differ_are_taken_and_one_phone_can_swap_them(client, host):
    names = ["Sam", "Sám", "Sam B", "\U0001f469\u200d\U0001f680"]
    phone = client.phone()
    path = phone.post("/new/ashes", data={"name": names, "bot": [""] * 4}).location
    assert phone.post(f"{path}/seats", data={"seat": [0, 1], "name-0": "Sám", "name-1": "Sam"}).status_code == 303
    assert [seat.name for seat in host.tables()[0][0].seats] == ["Sám", "Sam", *names[2:]]
