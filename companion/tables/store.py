"""The saved tables. A step is on disk before anybody is told of it."""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec import DecodeError, json

from companion.tables.database import connect_in_memory, explained, writing
from companion.tables.errors import DamagedError, DeletedError, DiskFullError, StorageError, UnknownError
from companion.tables.records import Past, Progress, Step, Table
from components.language import Message

T = TypeVar("T")
ADD_STEP = "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)"
PUT_TABLE = "INSERT OR REPLACE INTO tables VALUES (?, ?)"
PUT_PROGRESS = "INSERT OR REPLACE INTO progress VALUES (?, ?, ?)"
PUT_DELETION = "INSERT OR IGNORE INTO deletions VALUES (?, ?)"
NOT_DELETED = "id NOT IN (SELECT table_id FROM deletions)"
# How long a deleted table can be restored.
KEPT_DAYS = 7
# The journal needs as much room as the steps that go in one transaction, and a full disk has only the spare room.
ERASED_AT_ONCE = 40


class Deleted(NamedTuple):
    """A table that can still be restored."""

    id: str
    time: float
    # None for a damaged one.
    table: Table | None


def decoded(table_id: str, saved: bytes, record: type[T]) -> T:
    try:
        return json.decode(saved, type=record)
    except (DecodeError, UnicodeError, TypeError) as error:
        raise DamagedError(
            Message(
                "The saved table {table} is damaged. It has been left as it is, and the others still open. "
                "To delete it, open the lobby on the laptop.",
                table=table_id,
            )
        ) from error


def _progress_rows(table_id: str, progress: Mapping[int, Progress]) -> list[tuple[str, int, bytes]]:
    return [(table_id, seat, json.encode(record)) for seat, record in progress.items()]


class Store:
    def __init__(self, db: sqlite3.Connection, path: Path, make_room: Callable[[], None] = lambda: None) -> None:
        """`path` is for messages. `make_room` is called when the disk is too full even to delete a table."""
        self._db = db
        self._path = path
        self._make_room = make_room
        self._lock = threading.Lock()

    @classmethod
    def in_memory(cls) -> "Store":
        return cls(connect_in_memory(), Path())

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                yield self._db
        except sqlite3.Error as error:
            raise explained(self._path, error) from error

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._reading() as db, writing(db):
            yield db

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def add(self, table: Table, steps: Sequence[Past], state: bytes) -> None:
        """A new table, with the position after its last step."""
        rows = [
            (table.id, step.revision, None, taken_back, json.encode(step), state if step is steps[-1].step else b"")
            for step, taken_back in steps
        ]
        with self._transaction() as db:
            db.execute(PUT_TABLE, (table.id, json.encode(table)))
            db.executemany(ADD_STEP, rows)

    def save(
        self,
        table_id: str,
        step: Step,
        state: bytes,
        *,
        table: Table | None = None,
        request: str | None = None,
        back_to: int | None = None,
        progress: Mapping[int, Progress] = {},
    ) -> None:
        """Add a step, with any change to the table and to its seats' progress, and what an undo takes back."""
        with self._transaction() as db:
            if table:
                db.execute(PUT_TABLE, (table_id, json.encode(table)))
            if back_to is not None:
                db.execute("UPDATE steps SET taken_back = 1 WHERE table_id = ? AND revision > ?", (table_id, back_to))
            db.execute(ADD_STEP, (table_id, step.revision, request, False, json.encode(step), state))
            db.executemany(PUT_PROGRESS, _progress_rows(table_id, progress))

    def save_progress(self, table_id: str, progress: Mapping[int, Progress]) -> None:
        with self._transaction() as db:
            db.executemany(PUT_PROGRESS, _progress_rows(table_id, progress))

    def progress(self, table_id: str) -> dict[int, Progress]:
        """By seat, for those that have any saved."""
        with self._reading() as db:
            rows = db.execute("SELECT seat, record FROM progress WHERE table_id = ?", (table_id,)).fetchall()
        return {seat: decoded(table_id, record, Progress) for seat, record in rows}

    def delete(self, table_id: str) -> None:
        """It is only marked, so that it can be restored. On a full disk it is erased, since room is what is wanted."""
        try:
            with self._transaction() as db:
                db.execute(PUT_DELETION, (table_id, time.time()))
        except DiskFullError:
            self._make_room()
            self._erase(table_id)

    def restore(self, table_id: str) -> None:
        if table_id not in [deleted.id for deleted in self.deleted()]:
            raise UnknownError(Message("That game cannot be brought back any more."))
        with self._transaction() as db:
            db.execute("DELETE FROM deletions WHERE table_id = ?", (table_id,))

    def deleted(self) -> list[Deleted]:
        """The latest first."""
        query = "SELECT id, time, record FROM tables JOIN deletions ON id = table_id ORDER BY time DESC"
        with self._reading() as db:
            rows = db.execute(query).fetchall()
        found = []
        for table_id, when, record in rows:
            try:
                found.append(Deleted(table_id, when, decoded(table_id, record, Table)))
            except DamagedError:
                found.append(Deleted(table_id, when, None))
        return found

    def erase(self, table_id: str) -> None:
        """A table that has been deleted, for good."""
        if table_id in [deleted.id for deleted in self.deleted()]:
            try:
                self._erase(table_id)
            except DiskFullError:
                self._make_room()
                self._erase(table_id)

    def erase_expired(self) -> None:
        """With any whose erasing was cut short."""
        query = """
            SELECT table_id FROM deletions AS gone
            WHERE EXISTS (SELECT 1 FROM steps WHERE table_id = gone.table_id)
            AND (time < ? OR table_id NOT IN (SELECT id FROM tables))
        """
        with suppress(StorageError):
            with self._reading() as db:
                expired = db.execute(query, (time.time() - KEPT_DAYS * 24 * 3600,)).fetchall()
            for (table_id,) in expired:
                self._erase(table_id)

    def _erase(self, table_id: str) -> None:
        """Its row in `deletions` stays, so that a phone that comes back to it can be told what became of it."""
        with self._transaction() as db:
            db.execute("DELETE FROM progress WHERE table_id = ?", (table_id,))
            db.execute("DELETE FROM tables WHERE id = ?", (table_id,))
            db.execute(PUT_DELETION, (table_id, time.time()))
        some_steps = "DELETE FROM steps WHERE rowid IN (SELECT rowid FROM steps WHERE table_id = ? LIMIT ?)"
        erased = ERASED_AT_ONCE
        while erased == ERASED_AT_ONCE:
            with self._transaction() as db:
                erased = db.execute(some_steps, (table_id, ERASED_AT_ONCE)).rowcount

    def ids(self) -> list[str]:
        with self._reading() as db:
            return [table_id for (table_id,) in db.execute(f"SELECT id FROM tables WHERE {NOT_DELETED}")]

    def table(self, table_id: str) -> Table:
        # A command line can hold bytes that are no text, which SQLite cannot be asked for.
        wanted = table_id.encode(errors="replace").decode()
        with self._reading() as db:
            row = db.execute("SELECT record FROM tables WHERE id = ?", (wanted,)).fetchone()
            is_deleted = db.execute("SELECT 1 FROM deletions WHERE table_id = ?", (wanted,)).fetchone()
        if is_deleted:
            raise DeletedError(Message("This table has been deleted."))
        if not row:
            raise UnknownError(Message("There is no table “{table}”.", table=wanted[:40]))
        return decoded(table_id, row[0], Table)

    def listing(self) -> tuple[list[tuple[Table, Step]], list[str]]:
        """Each table that can be read with its latest step, the most recently played first; and the others' ids."""
        latest = "SELECT record FROM steps WHERE table_id = id ORDER BY revision DESC LIMIT 1"
        with self._reading() as db:
            rows = db.execute(f"SELECT id, record, ({latest}) FROM tables WHERE {NOT_DELETED}").fetchall()
        sound = []
        damaged = []
        for table_id, table, step in rows:
            try:
                sound.append((decoded(table_id, table, Table), decoded(table_id, step, Step)))
            except DamagedError:
                damaged.append(table_id)
        return sorted(sound, key=lambda pair: -pair[1].time), damaged

    def step(self, table_id: str, revision: int | None = None) -> tuple[Step, bytes]:
        """A step and the position after it: the latest, unless a revision is given."""
        query = "SELECT record, state FROM steps WHERE table_id = ? AND revision <= ? ORDER BY revision DESC LIMIT 1"
        with self._reading() as db:
            row = db.execute(query, (table_id, 2**62 if revision is None else revision)).fetchone()
        record, state = row or (b"", b"")
        return decoded(table_id, record, Step), state

    def states(self, table_id: str, first: int, most: int) -> list[bytes]:
        """The positions after that revision and those that follow it. An import has none from before it."""
        query = (
            "SELECT state FROM steps WHERE table_id = ? AND revision >= ? AND length(state) ORDER BY revision LIMIT ?"
        )
        with self._reading() as db:
            return [state for (state,) in db.execute(query, (table_id, first, most))]

    def history(self, table_id: str, after: int) -> list[Past]:
        query = "SELECT record, taken_back FROM steps WHERE table_id = ? AND revision > ? ORDER BY revision"
        with self._reading() as db:
            rows = db.execute(query, (table_id, after)).fetchall()
        steps = [(decoded(table_id, record, Step), taken_back) for record, taken_back in rows]
        return [Past(step, bool(taken_back) and step.can_be_undone) for step, taken_back in steps]

    def has_request(self, table_id: str, request: str) -> bool:
        with self._reading() as db:
            return bool(
                db.execute("SELECT 1 FROM steps WHERE table_id = ? AND request = ?", (table_id, request)).fetchone()
            )
