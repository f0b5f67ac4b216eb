"""The SQLite database. A step is on disk before anybody is told of it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import json

from companion.tables.errors import StorageError, UnknownError
from companion.tables.records import FORMAT, Step, Table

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


class Store:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            self._db = sqlite3.connect(path, check_same_thread=False)
        except sqlite3.Error as error:
            raise StorageError(f"Cannot open the saved games in {path}: {error}.") from error
        try:
            self._prepare()
        except StorageError:
            self._db.close()
            raise

    def _prepare(self) -> None:
        with self._transaction() as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise StorageError(
                    f"{self._path} was saved by a newer Starfold (format {version}). Upgrade to open it."
                )
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            if not version:
                db.executescript(SCHEMA)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise StorageError(f"Cannot use the saved games in {self._path}: {error}. Nothing was changed.") from error

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def save(
        self,
        table_id: str,
        step: Step,
        state: bytes,
        *,
        table: Table | None = None,
        request: str | None = None,
        back_to: int | None = None,
    ) -> None:
        """Add a step, together with any change to the table, and for an undo, the steps that it takes back."""
        with self._transaction() as db:
            if table:
                db.execute("INSERT OR REPLACE INTO tables VALUES (?, ?)", (table_id, json.encode(table)))
            if back_to is not None:
                db.execute("UPDATE steps SET taken_back = 1 WHERE table_id = ? AND revision > ?", (table_id, back_to))
            db.execute(
                "INSERT INTO steps VALUES (?, ?, ?, 0, ?, ?)",
                (table_id, step.revision, request, json.encode(step), state),
            )

    def table(self, table_id: str) -> Table:
        with self._transaction() as db:
            row = db.execute("SELECT record FROM tables WHERE id = ?", (table_id,)).fetchone()
        if not row:
            raise UnknownError(f"There is no table {table_id[:40]!r}.")
        return json.decode(row[0], type=Table)

    def tables(self) -> list[tuple[Table, Step]]:
        """Every table with its latest step, the most recently played first."""
        latest = "SELECT record FROM steps WHERE table_id = id ORDER BY revision DESC LIMIT 1"
        query = f"SELECT record, ({latest}) FROM tables"
        with self._transaction() as db:
            rows = db.execute(query).fetchall()
        found = [(json.decode(table, type=Table), json.decode(step, type=Step)) for table, step in rows]
        return sorted(found, key=lambda pair: -pair[1].time)

    def step(self, table_id: str, revision: int | None = None) -> tuple[Step, bytes]:
        """A step and the position after it: the latest, unless a revision is given."""
        query = "SELECT record, state FROM steps WHERE table_id = ? AND revision <= ? ORDER BY revision DESC LIMIT 1"
        with self._transaction() as db:
            record, state = db.execute(query, (table_id, 2**62 if revision is None else revision)).fetchone()
        return json.decode(record, type=Step), state

    def history(self, table_id: str, after: int) -> list[tuple[Step, bool]]:
        """The steps after a revision, each with whether it has been taken back."""
        query = "SELECT record, taken_back FROM steps WHERE table_id = ? AND revision > ? ORDER BY revision"
        with self._transaction() as db:
            rows = db.execute(query, (table_id, after)).fetchall()
        steps = [(json.decode(record, type=Step), taken_back) for record, taken_back in rows]
        # Undo winds the game back, but seats stay taken and earlier undos stay true.
        return [(step, bool(taken_back) and step.kind not in ("note", "undo")) for step, taken_back in steps]

    def has_request(self, table_id: str, request: str) -> bool:
        with self._transaction() as db:
            return bool(
                db.execute("SELECT 1 FROM steps WHERE table_id = ? AND request = ?", (table_id, request)).fetchone()
            )
