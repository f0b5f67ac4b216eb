"""The saved games are one file, which can be copied, restored, looked at and upgraded."""

import resource
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from companion.tables import database
from companion.tables.data_folder import DATABASE, open_store, store_to_look_at
from companion.tables.errors import StorageError
from companion.tables.migrations import rows
from companion.tables.side_files import journal_of, log_of
from tests.client import running
from tests.killing import kill_repeatedly
from tests.kits import run
from tests.old_saves import put_database, shown
from tests.playing import play
from tests.server import serving

# In a process that starts with this, no file can grow.
NO_ROOM = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (0, 0))
# A cache of one page makes SQLite change the file before the transaction ends.
DIES_WHILE_WRITING = """
import os, pathlib, sys
from companion.tables.database import connect, writing
db = connect(pathlib.Path(sys.argv[1]))
db.execute("PRAGMA cache_size = 1")
with writing(db):
    db.execute("UPDATE steps SET state = zeroblob(20000)")
    os._exit(0)
"""
LEAVES_A_LOG = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA journal_mode = WAL")
with db:
    db.execute("DELETE FROM tables WHERE id = ?", (sys.argv[2],))
os._exit(0)
"""


def python(script, *arguments):
    subprocess.run([sys.executable, "-c", script, *map(str, arguments)], check=True)


def revisions(store):
    with closing(store):
        return {table.id: step.revision for table, step in store.listing()[0]}


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def all_rows(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


@pytest.mark.slow
def test_after_each_of_twenty_kills_the_one_file_holds_every_step_and_an_older_copy_restores(tmp_path):
    tables, mid_write, torn = kill_repeatedly(tmp_path, 20, while_tapping=False)
    assert ({table.acknowledged for table in tables}, mid_write, torn) == ({20}, 0, 0)


@pytest.mark.slow
def test_a_tap_that_a_kill_cuts_off_happens_once(tmp_path):
    assert all(table.acknowledged >= 3 for table in kill_repeatedly(tmp_path, 3, while_tapping=True).tables)


@pytest.mark.parametrize("opener", [open_store, store_to_look_at])
@pytest.mark.parametrize("restoring", [False, True])
def test_the_journal_of_a_killed_write_mends_its_own_file_and_no_other(tmp_path, opener, restoring):
    path = tmp_path / DATABASE
    with running(tmp_path) as client:
        table = play(client.table(), 3)
        backup = path.read_bytes()
        play(table, 5)
        latest = path.read_bytes()
    python(DIES_WHILE_WRITING, path)
    assert journal_of(path).exists()
    assert path.read_bytes() != latest
    if restoring:
        path.write_bytes(backup)
    assert revisions(opener(tmp_path)) == {table.id: 3 if restoring else 8}
    assert path.read_bytes() == (backup if restoring else latest)


def test_an_earlier_releases_log_is_part_of_its_own_file_and_of_no_other(tmp_path):
    gone, *others = (table["id"] for table in shown("format-2").values())
    old = put_database("format-2", tmp_path / "old")
    python(LEAVES_A_LOG, old, gone)
    with running(tmp_path / "new") as client:
        table = client.table()
    shutil.copyfile(log_of(old), log_of(tmp_path / "new" / DATABASE))
    assert revisions(open_store(tmp_path / "new")) == {table.id: 0}
    assert revisions(open_store(tmp_path / "old")).keys() == set(others)
    assert set(files(tmp_path / "old")) == {DATABASE, "tables-format-2.sqlite3", "spare-room"}


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_an_old_database_is_copied_aside_and_no_earlier_copy_is_written_over(tmp_path, name):
    before = all_rows(put_database(name, tmp_path))
    for _ in range(2):
        put_database(name, tmp_path)
        open_store(tmp_path).close()
    open_store(tmp_path).close()
    copies = sorted(tmp_path.glob("tables-*.sqlite3"))
    assert [path.stem for path in copies] == [f"tables-{name}-2", f"tables-{name}"]
    assert [all_rows(path) for path in copies] == [before, before]
    assert all_rows(tmp_path / DATABASE)[0] == (database.FORMAT,)


def test_an_upgrade_that_fails_half_way_changes_nothing(tmp_path, monkeypatch):
    written = []

    def write_three(db, table_id, table, write=rows._write):
        if len(written) == 3:
            raise sqlite3.OperationalError("disk I/O error")
        written.append(write(db, table_id, table))

    path = put_database("format-2", tmp_path)
    before = all_rows(path)
    monkeypatch.setattr(rows, "_write", write_three)
    with pytest.raises(StorageError, match="Nothing was changed"):
        open_store(tmp_path)
    assert (all_rows(path), list(files(tmp_path))) == (before, [DATABASE])


def test_one_damaged_table_does_not_keep_the_others_from_being_upgraded(tmp_path):
    spoilt, *others = (table["id"] for table in shown("format-2").values())
    with closing(sqlite3.connect(put_database("format-2", tmp_path))) as db, db:
        db.execute("UPDATE steps SET state = '{' WHERE table_id = ? AND revision = 2", (spoilt,))
    with closing(open_store(tmp_path)) as store:
        sound, damaged = store.listing()
    assert ({table.id for table, _ in sound}, damaged) == (set(others), [spoilt])


@pytest.mark.parametrize("saved_by", ["today", "format-2"])
def test_looking_writes_nothing(tmp_path, saved_by):
    data = tmp_path / "data"
    if saved_by == "today":
        with running(data) as client:
            table_id = client.table().id
        (data / "spare-room").unlink()
    else:
        put_database(saved_by, data)
        table_id = shown(saved_by)["ashes-tracked"]["id"]
    before = files(data), data.stat().st_mtime_ns
    assert table_id in run("table", "list", "--data-dir", data).output
    assert run("table", "export", table_id, tmp_path / "game.json", "--data-dir", data).exit_code == 0
    assert (files(data), data.stat().st_mtime_ns) == before


@pytest.mark.slow
def test_with_no_room_at_all_the_server_starts_and_shows_and_exports_its_tables(tmp_path, finished):
    with running(tmp_path) as client:
        path = f"/tables/{client.upload(finished('ashes', 'assist')).json['id']}"
    with serving(tmp_path, preexec_fn=NO_ROOM) as server:
        assert "Ada" in server.page(path)
        assert server.call(f"{path}/export")[1]["format"] == "starfold-table"
        assert "disk is full" in server.table("ashes")["error"]


def test_the_spare_room_is_not_taken_from_a_disk_that_is_nearly_full(tmp_path, monkeypatch):
    usage = shutil.disk_usage(tmp_path)._replace(free=2**21)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    open_store(tmp_path).close()
    assert list(files(tmp_path)) == [DATABASE]
