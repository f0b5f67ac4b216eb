"""Saving everything on the site to a file, and restoring it."""

import sqlite3
from contextlib import closing
from io import BytesIO
from zipfile import ZipFile

import pytest

from companion.browser import backup
from companion.tables.data_folder import DATABASE, open_store
from components.errors import InputError
from tests.client import running_on
from tests.playing import play


@pytest.fixture
def devices(tmp_path):
    with running_on(open_store(tmp_path / "one")) as one, running_on(open_store(tmp_path / "other")) as other:
        one.database, other.database = tmp_path / "one" / DATABASE, tmp_path / "other" / DATABASE
        yield one, other


def restore(device, data):
    return backup.restore(device.host, device.database, BytesIO(data))


def test_restoring_adds_games_with_their_seats_and_undo_and_replaces_none(devices):
    one, other = devices
    table, own = play(one.table(), 5), other.table()
    data = backup.saved(one.database, '{"coach": "no"}')
    assert restore(other, data) == (1, {"coach": "no"})
    assert other.get(table.path, table.tokens[0]).json == table.see(0)
    assert other.post(f"{table.path}/undo", {"id": 1, "revision": 5}, table.tokens[0]).status_code == 200
    assert restore(other, data).games == 0
    assert other.get(table.path).json["revision"] == 6
    assert own.see(0)["revision"] == 0


def test_a_game_that_went_further_in_the_file_comes_as_a_copy(devices):
    one, other = devices
    table = one.table()
    restore(other, backup.saved(one.database, "{}"))
    play(table, 3)
    assert restore(other, backup.saved(one.database, "{}")).games == 1
    views = [other.get(f"/tables/{each.id}").json["view"] for each, _ in other.host.tables()]
    assert one.get(table.path).json["view"] in views
    assert other.get(table.path).json["revision"] == 0


def test_a_game_that_was_deleted_since_comes_back(devices):
    one, _ = devices
    table = play(one.table(), 2)
    data = backup.saved(one.database, "{}")
    one.host.delete(table.id)
    assert restore(one, data).games == 1
    assert table.see(0)["revision"] == 2


def zipped(database):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(DATABASE, database)
        archive.writestr(backup.SETTINGS, "{}")
    return file.getvalue()


def test_a_file_that_cannot_be_restored_is_refused_with_its_cause(devices, monkeypatch):
    one, other = devices
    one.table()
    sound = backup.saved(one.database, "{}")
    with closing(sqlite3.connect(one.database)) as db:
        db.execute("PRAGMA user_version = 99")
    causes = {b"": "damaged", sound[:-50]: "damaged", zipped(b"text" * 300): "damaged"}
    for data, cause in (causes | {backup.saved(one.database, "{}"): "newer Starfold"}).items():
        with pytest.raises(InputError, match=cause):
            restore(other, data)
    monkeypatch.setattr(backup, "LARGEST", 1000)
    with pytest.raises(InputError, match="too large"):
        restore(other, sound)
    assert other.host.table_count() == 0
