"""Nothing is lost to a full disk or a damaged file."""

import sqlite3
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from companion.tables.data_folder import DATABASE, open_host
from companion.tables.database import uri_of
from companion.tables.errors import StorageError
from components.errors import InputError
from tests.client import GUEST, running
from tests.playing import moves, play


def change(path, statement, *values):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement, values)


def test_on_a_full_disk_a_step_does_not_happen_and_play_goes_on_once_there_is_room(client, host):
    table, db = client.table(), host._store._db
    db.execute("PRAGMA max_page_count = 1")
    for seat, position, action in moves(table):
        if (response := table.attempt(seat, action)).status_code != 200:
            assert table.see(seat) == position
            break
    assert (response.status_code, "disk is full" in response.json["error"]) == (507, True)
    db.execute("PRAGMA max_page_count = 1000000")
    assert table.act(seat, action)["revision"] == position["revision"] + 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: change(path, "PRAGMA user_version = 99"), "newer Starfold"),
        (lambda path: change(path, "PRAGMA user_version = 0"), "not Starfold's"),
        (lambda path: path.write_bytes(b"not a database at all" * 99), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
        (lambda path: path.write_bytes((data := path.read_bytes())[:-8192] + bytes(4096) + data[-4096:]), "is damaged"),
    ],
    ids=["newer", "foreign", "garbage", "cut short", "a page lost"],
)
@pytest.mark.slow
def test_a_damaged_or_newer_database_is_refused_by_name_and_left_alone(tmp_path, spoil, cause):
    with running(tmp_path) as client:
        play(client.table(), 30)
    spoil(path := tmp_path / DATABASE)
    before = path.read_bytes()
    with pytest.raises(StorageError, match=f"{DATABASE}.*{cause}"):
        open_host(tmp_path)
    assert path.read_bytes() == before


every_damage = pytest.mark.parametrize(
    "statement",
    ["UPDATE tables SET record = '{' WHERE id = ?", "UPDATE steps SET state = '[]' WHERE table_id = ?"],
    ids=["table", "position"],
)


@every_damage
def test_one_damaged_table_is_named_and_the_others_play_on(tmp_path, statement):
    with running(tmp_path) as client:
        spoilt, sound = client.table(), client.table()
    change(tmp_path / DATABASE, statement, spoilt.id)
    with running(tmp_path) as client:
        spoilt.client = sound.client = client
        assert f"{spoilt.id} is damaged" in spoilt.see(0)["error"]
        assert sound.id in client.phone().get("/").text
        assert (play(sound, 1).see(0)["revision"], client.host.table_count()) == (1, 2)


@every_damage
def test_a_damaged_table_takes_no_place_and_is_deleted_at_the_laptop(tmp_path, monkeypatch, statement):
    monkeypatch.setattr("companion.tables.host.MOST_TABLES", 1)
    with running(tmp_path) as client:
        spoilt = client.table()
    change(tmp_path / DATABASE, statement, spoilt.id)
    with running(tmp_path) as client:
        browser, delete = client.phone(), f"{spoilt.path}/delete"
        assert "open the lobby on the laptop" in browser.get(spoilt.path).text
        sound = client.table()
        assert delete not in browser.get("/", environ_base=GUEST).text
        assert browser.post(delete, environ_base=GUEST).status_code == 507
        assert delete in browser.get("/").text
        assert browser.post(delete).status_code == 303
        assert "damaged and cannot" not in browser.get("/").text
        assert (client.host.table_count(), sound.see(0)["revision"]) == (1, 0)
        assert browser.post(delete).status_code == 404


def test_a_step_that_another_program_has_saved_first_is_not_blamed_on_the_disk(tmp_path):
    with running(tmp_path) as first, running(tmp_path) as second:
        table = first.table()
        second.get(table.path)
        table.act(0, {"type": "pass"})
        table.client = second
        assert "Another program is using" in table.attempt(0, {"type": "pass"}).json["error"]


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=r"Cannot keep saved games in .*file"):
        open_host(tmp_path / "file" / "data")


def test_the_history_in_memory_is_the_one_on_disk(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.tables.live_table.RECENT", 6)
    with running(tmp_path) as client:
        table = play(client.table(), 8)
        table.send(0, "dice", dice="real")
        table.undo(0)
        table.undo(1)
        told = [client.get(f"{table.path}/history?after={after}", table.tokens[0]).json for after in range(-1, 12)]
    whole = told[0]["steps"]
    assert [step["taken_back"] for step in whole[6:]] == [False, True, True, False, False, False]
    assert [each["steps"] for each in told] == [whole[start:] for start in range(13)]


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\t.sqlite3"), "file:////nas/games/t.sqlite3"),
        (PureWindowsPath(r"C:\my games\t.sqlite3"), "file:///C:/my%20games/t.sqlite3"),
        (PurePosixPath("/why?/t.sqlite3"), "file:///why%3F/t.sqlite3"),
    ],
)
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_database_on_a_windows_share_has_a_uri_with_no_host(path, uri):
    assert uri_of(path) == uri


def test_writes_reach_the_drive_on_macos_too(host):
    assert host._store._db.execute("PRAGMA fullfsync").fetchone() == (1,)
