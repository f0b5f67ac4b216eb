"""A database of each format to the next. The caller holds the transaction."""

import logging
import sqlite3

from msgspec import json

from companion.tables.migrations.saved_table import SavedStep, SavedTable
from companion.tables.migrations.tables import upgrade_table

log = logging.getLogger(__name__)


def _add_tables_and_steps(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE tables (id TEXT PRIMARY KEY, record BLOB NOT NULL)")
    db.execute("""
        CREATE TABLE steps (
            table_id TEXT NOT NULL REFERENCES tables (id),
            revision INTEGER NOT NULL,
            request TEXT,
            taken_back INTEGER NOT NULL DEFAULT 0,
            record BLOB NOT NULL,
            state BLOB NOT NULL,
            PRIMARY KEY (table_id, revision),
            UNIQUE (table_id, request)
        )
    """)


def _add_progress(db: sqlite3.Connection) -> None:
    db.execute("""
        CREATE TABLE progress (
            table_id TEXT NOT NULL REFERENCES tables (id),
            seat INTEGER NOT NULL,
            record BLOB NOT NULL,
            PRIMARY KEY (table_id, seat)
        ) WITHOUT ROWID
    """)


def _add_deletions_and_upgrade_tables(db: sqlite3.Connection) -> None:
    db.execute("CREATE TABLE deletions (table_id TEXT PRIMARY KEY, time REAL NOT NULL) WITHOUT ROWID")
    for (table_id,) in db.execute("SELECT id FROM tables").fetchall():
        try:
            table = _read(db, table_id)
            upgrade_table(table)
        except sqlite3.Error:
            raise
        except Exception as error:
            # A damaged table can hold anything. It keeps its old format, and so is listed as damaged.
            log.warning("The saved table %s is damaged, and has been left as it is (%r).", table_id, error)
        else:
            _write(db, table_id, table)


# The first makes format 1 of an empty file.
MIGRATIONS = (_add_tables_and_steps, _add_progress, _add_deletions_and_upgrade_tables)


def _read(db: sqlite3.Connection, table_id: str) -> SavedTable:
    (record,) = db.execute("SELECT record FROM tables WHERE id = ?", (table_id,)).fetchone()
    steps = db.execute("SELECT record, state, taken_back FROM steps WHERE table_id = ? ORDER BY revision", (table_id,))
    progress = db.execute("SELECT seat, record FROM progress WHERE table_id = ?", (table_id,))
    return SavedTable(
        json.decode(record),
        [
            SavedStep(json.decode(step), json.decode(state) if state else None, bool(gone))
            for step, state, gone in steps
        ],
        {seat: json.decode(saved) for seat, saved in progress},
    )


def _write(db: sqlite3.Connection, table_id: str, table: SavedTable) -> None:
    db.execute("UPDATE tables SET record = ? WHERE id = ?", (json.encode(table.record), table_id))
    for step in table.steps:
        state = b"" if step.state is None else json.encode(step.state)
        db.execute(
            "UPDATE steps SET record = ?, state = ? WHERE table_id = ? AND revision = ?",
            (json.encode(step.record), state, table_id, step.record["revision"]),
        )
    for seat, progress in table.progress.items():
        db.execute(
            "UPDATE progress SET record = ? WHERE table_id = ? AND seat = ?", (json.encode(progress), table_id, seat)
        )
