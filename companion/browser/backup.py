"""Everything that this device keeps, as one file: a ZIP of the database and the browser's settings."""

import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from msgspec import json

from companion.tables import database, transfer
from companion.tables.data_folder import DATABASE
from companion.tables.errors import StorageError, TooLargeError
from companion.tables.host import Host
from companion.tables.store import Store
from components.errors import InputError
from components.language import Message

SETTINGS = "settings.json"
# Unpacked, since it must fit in a phone's memory.
LARGEST = 500_000_000
TOO_LARGE = Message("That file is too large: Starfold restores at most {most} MB.", most=LARGEST // 10**6)
UNREADABLE = Message("That file is damaged, or was not made by “Save everything”. Nothing was changed.")
NEWER = Message("That file is from a newer Starfold. Connect to the internet, close Starfold and open it again.")

_LIVE = "SELECT id FROM {0}.tables EXCEPT SELECT table_id FROM {0}.deletions"
# The tables that are in both, and have a step in the file that this device lacks.
_PLAYED_ELSEWHERE = f"""
    SELECT DISTINCT table_id FROM (
        SELECT table_id, revision, record FROM saved.steps EXCEPT SELECT table_id, revision, record FROM main.steps
    ) WHERE table_id IN ({_LIVE.format("main")}) AND table_id IN ({_LIVE.format("saved")})
"""


class Restored(NamedTuple):
    games: int
    settings: dict[str, str]


def saved(path: Path, settings: str) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(path, DATABASE)
        archive.writestr(SETTINGS, settings)
    return file.getvalue()


def restore(host: Host, path: Path, file: IO[bytes]) -> Restored:
    """Adds the file's games and replaces none. One that has gone further in the file than here is added as a copy."""
    before = host.table_count()
    with TemporaryDirectory() as folder:
        unpacked = Path(folder) / DATABASE
        settings = _unpack(file, unpacked)
        with closing(Store(_upgraded(unpacked), unpacked)) as store, closing(database.connect(path)) as db:
            try:
                db.execute("ATTACH ? AS saved", (str(unpacked),))
                copies = [
                    transfer.exported(store, table_id) for (table_id,) in db.execute(_PLAYED_ELSEWHERE).fetchall()
                ]
                _add_missing(db)
            except sqlite3.Error as error:
                raise database.explained(path, error) from error
    for copy in copies:
        host.import_table(DATABASE, copy)
    return Restored(host.table_count() - before, settings)


def _unpack(file: IO[bytes], target: Path) -> dict[str, str]:
    try:
        with ZipFile(file) as archive:
            if sum(entry.file_size for entry in archive.infolist()) <= LARGEST:
                archive.extract(DATABASE, target.parent)
                return json.decode(archive.read(SETTINGS), type=dict[str, str])
    except Exception as error:
        # Each way in which a ZIP can be spoilt has an error of its own.
        raise InputError(UNREADABLE) from error
    raise TooLargeError(TOO_LARGE)


def _upgraded(path: Path) -> sqlite3.Connection:
    try:
        with closing(sqlite3.connect(path)) as db:
            if db.execute("PRAGMA user_version").fetchone()[0] > database.FORMAT:
                raise InputError(NEWER)
        return database.connect(path)
    except (sqlite3.Error, StorageError) as error:
        raise InputError(UNREADABLE) from error


def _add_missing(db: sqlite3.Connection) -> None:
    """A game that has been deleted here since it was saved comes back too."""
    with database.writing(db):
        missing = db.execute(f"{_LIVE.format('saved')} EXCEPT SELECT id FROM ({_LIVE.format('main')})").fetchall()
        for name in database.SQL_TABLES[database.FORMAT]:
            column = "id" if name == "tables" else "table_id"
            db.executemany(f"DELETE FROM main.{name} WHERE {column} = ?", missing)
            db.executemany(f"INSERT INTO main.{name} SELECT * FROM saved.{name} WHERE {column} = ?", missing)
