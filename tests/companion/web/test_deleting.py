"""Who may delete a table, and how that is taken back."""

import sqlite3
import time

import pytest

from companion.tables.database import explained
from companion.tables.store import KEPT_DAYS
from tests.client import GUEST, running
from tests.pages import words
from tests.playing import play

TWO_PEOPLE = {"name": ["Ada", "Bo"], "bot": ["", ""]}
WEEK = 7 * 24 * 3600


def as_guest(phone, path, **form):
    return phone.post(path, data=form, environ_base=GUEST)


def started(client):
    first, second = client.phone(), client.phone()
    path = first.post("/new/ashes", data=TWO_PEOPLE).location
    first.post(f"{path}/seats", data={"seat": 0})
    second.post(f"{path}/seats", data={"seat": 1})
    return path, first, second


def test_freeing_a_sleeping_phones_seat_gives_no_right_to_delete(client, monkeypatch):
    path, rival, _ = started(client)
    monkeypatch.setattr("companion.tables.presence.AWAY_AFTER", 0)
    assert as_guest(rival, f"{path}/seats/1/free").status_code == 303
    assert as_guest(rival, f"{path}/delete").status_code == 403
    as_guest(rival, f"{path}/seats", seat=1)
    assert as_guest(rival, f"{path}/delete").status_code == 403
    assert "/delete" not in rival.get(f"{path}/history", environ_base=GUEST).text


def test_taking_a_free_seat_of_a_running_game_gives_no_right_to_delete(client):
    path, first, second = started(client)
    first.post(f"{path}/seats/0/free")
    second.post(f"{path}/seats/1/free")
    guest = client.phone()
    as_guest(guest, f"{path}/seats", seat=0)
    assert as_guest(guest, f"{path}/delete").status_code == 403


def test_no_guest_deletes_an_imported_game_that_is_not_over(client, host):
    path = f"/tables/{client.upload(host.export_table(play(client.table(), 8).id)).json['id']}"
    guest = client.phone()
    assert as_guest(guest, f"{path}/delete").status_code == 403
    as_guest(guest, f"{path}/seats", seat=[0, 1])
    assert as_guest(guest, f"{path}/delete").status_code == 403


def test_a_deleted_game_comes_back_whole_after_a_restart(tmp_path):
    with running(tmp_path) as client:
        table = play(client.table(), 6)
        before = table.see(0), table.history(1)
        lobby = client.phone().post(f"{table.path}/delete", follow_redirects=True).text
        assert lobby.index("Bring it back") < lobby.index("Start a table")
    with running(tmp_path) as client:
        table.client = client
        assert (table.see(0), client.host.table_count()) == ({"error": "This table has been deleted."}, 0)
        guest = client.phone()
        assert f"{table.path}/restore" in guest.get("/", environ_base=GUEST).text
        assert client.app.test_client().post(f"{table.path}/restore").status_code == 401
        assert [as_guest(guest, f"{table.path}/restore").location for _ in range(2)] == [table.path] * 2
        assert (table.see(0), table.history(1)) == before
        assert table.undo(0).status_code == 200


@pytest.mark.parametrize("page", ["", "/screen", "/history"])
def test_a_deleted_tables_page_says_so_and_leads_on(client, page):
    path, phone, _ = started(client)
    client.phone().post(f"{path}/delete")
    phone.delete_cookie("starfold-key")
    response = phone.get(path + page, environ_base=GUEST)
    assert response.status_code == 404
    assert all(text in words(response.text) for text in ("has been deleted", "Bring it back", "To the lobby"))
    assert as_guest(phone, f"{path}/restore").status_code == 303


@pytest.mark.parametrize(("later", "status"), [(WEEK - 60, 200), (WEEK + 60, 404)])
def test_a_deleted_game_is_kept_for_a_week(client, host, monkeypatch, later, status):
    table = play(client.table(), 2)
    host.delete(table.id)
    then = time.time() + later
    monkeypatch.setattr(time, "time", lambda: then)
    assert ("Bring it back" in client.phone().get(table.path).text) == (status == 200)
    assert (client.post(f"{table.path}/restore", {}).status_code, KEPT_DAYS) == (status, 7)
    assert bool(host._store.history(table.id, -1)) == (status == 200)


def test_only_the_laptop_erases_and_only_what_has_been_deleted(client, host):
    table = client.table()
    phone = client.phone()
    phone.post(f"{table.path}/erase")
    assert host.has_table(table.id)
    host.delete(table.id)
    assert (as_guest(phone, f"{table.path}/erase").status_code, len(host.deleted_tables())) == (403, 1)
    assert (phone.post(f"{table.path}/erase").status_code, host.deleted_tables()) == (303, [])
    assert "has been deleted" in phone.get(table.path).text


def test_a_game_is_not_brought_back_past_the_limit(client, host, monkeypatch):
    monkeypatch.setattr("companion.tables.host.MOST_TABLES", 1)
    table = client.table()
    host.delete(table.id)
    client.table()
    assert "which is the limit" in client.post(f"{table.path}/restore", {}).json["error"]


def test_on_a_full_disk_a_table_is_erased_in_the_room_that_was_kept_for_it(client, host, tmp_path, monkeypatch):
    table = play(client.table(), 5)
    spare = tmp_path / "data" / "spare-room"
    assert spare.stat().st_size >= 2**20
    full = sqlite3.OperationalError()
    full.sqlite_errorcode = sqlite3.SQLITE_FULL
    # Nothing can be written for as long as that file takes up the disk.
    writes = (sqlite3.SQLITE_INSERT, sqlite3.SQLITE_DELETE)
    host._store._db.set_authorizer(lambda action, *_: action in writes and spare.exists())
    monkeypatch.setattr("companion.tables.store.explained", lambda path, _: explained(path, full))
    monkeypatch.setattr("companion.tables.store.ERASED_AT_ONCE", 2)
    assert "erased for good" in client.phone().post(f"{table.path}/delete", follow_redirects=True).text
    assert (host.table_count(), host.deleted_tables(), host._store.history(table.id, -1)) == (0, [], [])
