"""Opening the SQLite file, and telling what is wrong with it. A file that is not sound is never written to."""

import sqlite3
from contextlib import closing
from pathlib import Path

from companion.tables.errors import StorageError
from companion.tables.records import FORMAT

SCHEMA = f"""
BEGIN;
CREATE TABLE tables (id TEXT PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE steps (
    table_id TEXT NOT NULL REFERENCES tables (id),
    revision INTEGER NOT NULL,
    request TEXT,
    taken_back INTEGER NOT NULL DEFAULT 0,
    record BLOB NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (table_id, revision),
    UNIQUE (table_id, request)
);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def connect(path: Path) -> sqlite3.Connection:
    try:
        is_new = not path.exists() or _check(path)
        db = sqlite3.connect(path, check_same_thread=False)
        try:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            if is_new:
                db.executescript(SCHEMA)
        except sqlite3.Error:
            db.close()
            raise
    except sqlite3.Error as error:
        raise explained(path, error) from error
    return db


def _check(path: Path) -> bool:
    """Whether the file is still empty. Read-only, since closing a writer would copy the log into it."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise StorageError(f"{path} was saved by a newer Starfold (format {version}). Upgrade to open it.")
        names = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        if (version, names) not in ((0, set()), (FORMAT, {"tables", "steps"})):
            raise _damaged(path, "it is not Starfold's")
        if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _damaged(path, "parts of it cannot be read")
    return not names


def _damaged(path: Path, cause: object) -> StorageError:
    return StorageError(
        f"{path} is damaged: {cause}. It has been left as it is. "
        "Restore it from a backup, or move it away to start with no saved games."
    )


def explained(path: Path, error: sqlite3.Error) -> StorageError:
    # The low byte is the kind of error, without its details.
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return _damaged(path, error)
        case sqlite3.SQLITE_FULL:
            return StorageError("The laptop's disk is full, so nothing was changed. Free some space and try again.")
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_CONSTRAINT:
            return StorageError(
                f"Another program is using the saved games in {path}, so nothing was changed. "
                "Stop it, and start Starfold again."
            )
        case _:
            return StorageError(
                f"Cannot use the saved games in {path}: {error}. Nothing was changed. Is the disk full or read-only?"
            )
