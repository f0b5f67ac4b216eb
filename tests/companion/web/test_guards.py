"""Who gets in, and the limits. The routes are read from the app, so a new one is covered as it is added."""

import gzip
import mimetypes
import re
import threading
from contextlib import closing

import pytest

from companion.tables.data_folder import open_host
from companion.web import polling
from companion.web.worker_queue import Places
from tests.client import GUEST, running
from tests.playing import TABLE_IDS, TABLES
from tests.routes import routes
from tests.server import KEY

OPEN_TO_ALL = ("/static/", "/rules/", "/calculator/", "/art/", "/api/v1/calc/", "/language")


def test_without_the_key_or_a_token_only_rules_and_calculators_open(client, host):
    table, other = client.table(), client.table()
    for method, path in routes(client.app, table):
        for token in (None, "wrong", other.tokens[0]):
            if path != "/" and not path.startswith(OPEN_TO_ALL):
                headers = {"Authorization": f"Bearer {token}"} if token else {}
                assert client.http.open(path, method=method, headers=headers).status_code == 401, (method, path)
    assert (table.see(0)["revision"], host.table_count()) == (0, 2)


def test_a_seats_token_does_not_give_away_the_key(client):
    table = client.table()
    for method, path in routes(client.app, table):
        if method == "GET":
            with client.http.get(path, headers={"Authorization": f"Bearer {table.tokens[0]}"}) as response:
                assert KEY not in response.text, path


def test_no_seat_acts_for_another(client):
    table = client.table()
    for route in ("actions", "undo", "corrections", "draft", "place", "retry", "dice", "rematch"):
        assert client.post(f"{table.path}/{route}", {}).status_code == 403
        assert client.post(f"{table.path}/{route}?seat=0", {}, table.tokens[1]).status_code == 403


def test_the_key_cannot_hold_a_seat(client):
    path = client.phone().post("/new/ashes", data={"name": ["Ada", "Bo"], "bot": ["", ""]}).location
    response = client.http.post(f"{path}/seats", data={"seat": 0}, headers={"Authorization": f"Bearer {KEY}"})
    assert (response.status_code, client.get(path).json["view"]["homes"]) == (403, [])


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://localhost:8000", "null"])
def test_another_website_cannot_write(client, origin):
    phone, table = client.phone(), client.table()
    for method, path in routes(client.app, table):
        if method != "GET":
            response = phone.open(path, method=method, headers={"Origin": origin})
            assert (response.status_code, "Another website" in response.text) == (403, True), path
    assert phone.post(f"{table.path}/delete", headers={"Origin": "http://localhost"}).status_code == 303


def test_cookies_are_hidden_from_scripts_and_other_sites(app):
    cookies = app.test_client().get(f"/?key={KEY}").headers.getlist("Set-Cookie")
    assert ["HttpOnly" in cookie and "SameSite=Lax" in cookie for cookie in cookies] == [True, True]


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_no_page_has_or_allows_inline_script(client, game, mode):
    phone, table = client.phone(), client.table(game=game, mode=mode)
    phone.set_cookie("starfold-token", table.tokens[table.next_up()[0]])
    for method, path in routes(client.app, table, game):
        if method == "GET" and not path.startswith((f"/print/{game}/", "/print/calibration")):
            with phone.get(path) as response:
                policy = dict(rule.split(" ", 1) for rule in response.headers["Content-Security-Policy"].split("; "))
                assert policy.get("script-src", policy["default-src"]) == "'self'"
                assert not re.search(r"<script(?![^>]* src=)|<[^>]* on[a-z]+=|javascript:", response.text), path


def test_the_lobby_key_is_made_once(tmp_path):
    keys = []
    for folder in ("one", "one", "two"):
        with closing(open_host(tmp_path / folder)) as host:
            keys.append(host.key)
    assert keys[0] == keys[1] != keys[2]


def test_the_laptop_renews_the_key_and_seated_phones_play_on(tmp_path):
    with running(tmp_path, key=None) as client:
        old, laptop, guest = client.host.key, client.app.test_client(), client.app.test_client()
        for browser in (laptop, guest):
            browser.get(f"/?key={old}")
        path = guest.post("/new/ashes", data={"name": ["Ada"], "bot": [""]}).location
        assert "Make a new key" not in guest.get("/", environ_base=GUEST).text
        assert (guest.post("/key", environ_base=GUEST).status_code, client.host.key) == (403, old)
        lobby, new = laptop.post("/key", follow_redirects=True).text, client.host.key
        assert (new != old, new in lobby, new in guest.get("/").text) == (True, True, False)
        assert (client.get(path, old).status_code, "Your move, Ada" in guest.get(path).text) == (401, True)
    with closing(open_host(tmp_path)) as later:
        assert later.key == new


def test_a_key_from_the_command_line_is_not_renewed(client):
    assert "--key" in client.phone().post("/key").text
    assert client.host.key == KEY


def test_the_number_of_tables_is_limited(client, host, monkeypatch):
    monkeypatch.setattr("companion.tables.host.MOST_TABLES", 2)
    table, _ = client.table(), client.table()
    for response in (
        client.post("/tables", {"game": "ashes", "seats": [{"name": "Ada"}]}),
        client.upload(host.export_table(table.id)),
    ):
        assert (response.status_code, "2 tables, which is the limit" in response.json["error"]) == (409, True)


def test_every_body_is_limited(client):
    phone, table = client.phone(), client.table()
    phone.set_cookie("starfold-token", table.tokens[0])
    for path in (f"/api/v1{table.path}/actions", "/api/v1/calc/ashes/odds", "/new/ashes", f"{table.path}/seats"):
        assert phone.post(path, data={"name": "x" * 70_000}).status_code == 413
    assert client.upload(b" " * 17_000_000).status_code == 413


def test_with_the_print_queue_full_an_order_is_refused_at_once(client, app):
    app.extensions["print_queue"].places = Places(0)
    assert client.phone().get("/print/ashes/kit.pdf").status_code == 429


def test_with_every_place_for_polls_taken_a_poll_holds_no_thread(client, host, monkeypatch):
    table = client.table()
    monkeypatch.setattr(polling, "_places", threading.Semaphore(0))
    monkeypatch.setattr(host.live_table(table.id), "wait", lambda *_: pytest.fail("The poll waited."))
    assert table.see(0, "?since=0")["revision"] == 0


@pytest.mark.parametrize("path", ["/rules/ashes", "/art/ashes/banner.svg", "/static/css/base.css"])
def test_answers_are_compressed_for_browsers_that_ask(client, path):
    with client.http.get(path) as plain, client.http.get(path, headers={"Accept-Encoding": "gzip"}) as packed:
        assert (gzip.decompress(packed.data), packed.content_length < plain.content_length) == (plain.data, True)
    if tag := packed.headers.get("ETag"):
        with client.http.get(path, headers={"Accept-Encoding": "gzip", "If-None-Match": tag}) as again:
            assert again.status_code == 304


def test_the_types_of_scripts_and_styles_do_not_depend_on_the_machine(tmp_path):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)
    wanted = {"/static/js/table.js": "text/javascript", "/static/games/ashes/style.css": "text/css"}
    with running(tmp_path) as client:
        for path, file_type in wanted.items():
            with client.http.get(path) as response:
                assert response.mimetype == file_type
