"""Opening the SQLite file, and telling what is wrong with it. A file that is not sound is never written to."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path, PurePath

from companion.tables import side_files
from companion.tables.errors import DiskFullError, StorageError
from companion.tables.migrations.rows import MIGRATIONS
from components.language import Message

FORMAT = len(MIGRATIONS)
SQL_TABLES: dict[int, set[str]] = {
    0: set(),
    1: {"tables", "steps"},
    2: {"tables", "steps", "progress"},
    3: {"tables", "steps", "progress", "deletions"},
}
PRAGMAS = (
    # With no write-ahead log, a step that has been saved is in the one file.
    "journal_mode = DELETE",
    # Or a power cut could bring the journal back, and undo a step that the phones have been told of.
    "synchronous = EXTRA",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    # Wiping deleted pages would take room, just when a table is deleted to make some.
    "secure_delete = FAST",
)
# What a full disk gives, by the call that meets it first.
NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC, sqlite3.SQLITE_CANTOPEN)


def _open(target: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(target, check_same_thread=False, isolation_level=None, uri=isinstance(target, str))


@contextmanager
def writing(db: sqlite3.Connection) -> Iterator[None]:
    """One transaction."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        # This puts the first page at the head of the journal, where side_files.py looks for it.
        db.execute(f"PRAGMA user_version = {FORMAT}")
        yield


def _upgrade(db: sqlite3.Connection, found: int) -> None:
    if found < FORMAT:
        with writing(db):
            for migrate in MIGRATIONS[found:]:
                migrate(db)


def connect(path: Path) -> sqlite3.Connection:
    """The database in today's format. An older one is copied aside, and then brought up to it whole or not at all."""
    with _explaining(path), ExitStack() as on_failure:
        for stray in side_files.strays(path):
            stray.unlink(missing_ok=True)
        found = 0
        if path.exists():
            with closing(_open_as_it_is(path)) as old:
                found = _checked_format(old, path)
                if 0 < found < FORMAT:
                    on_failure.callback(_copy_aside(old, path, found).unlink)
        db = on_failure.enter_context(closing(_open(path)))
        for pragma in PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
        _upgrade(db, found)
        on_failure.pop_all()
    return db


def connect_in_memory() -> sqlite3.Connection:
    db = _open(":memory:")
    _upgrade(db, 0)
    return db


def connect_to_look(path: Path) -> sqlite3.Connection:
    """A copy in memory, in today's format. It needs no room on the disk, and no right to write there."""
    with _explaining(path), closing(_open_as_it_is(path)) as saved, ExitStack() as on_failure:
        found = _checked_format(saved, path)
        db = on_failure.enter_context(closing(_open(":memory:")))
        saved.backup(db)
        _upgrade(db, found)
        on_failure.pop_all()
    return db


def uri_of(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so the name of a Windows share's server becomes part of the path."""
    uri = path.as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def _open_as_it_is(path: Path) -> sqlite3.Connection:
    """Read-only, unless a write that a kill cut short must first be undone."""
    if side_files.strays(path) or (side_files.keeps_a_log(path) and not side_files.log_of(path).exists()):
        # This reads the one file alone, and makes none beside it.
        access = "immutable=1"
    else:
        access = "mode=rw" if side_files.journal_of(path).exists() else "mode=ro"
    return _open(f"{uri_of(path.resolve())}?{access}")


def _checked_format(db: sqlite3.Connection, path: Path) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > FORMAT:
        raise StorageError(f"{path} was saved by a newer Starfold (format {found}). Upgrade to open it.")
    names = {name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if names != SQL_TABLES.get(found):
        raise _damaged(path, "it is not Starfold's")
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise _damaged(path, "parts of it cannot be read")
    return found


def _copy_aside(old: sqlite3.Connection, path: Path, found: int) -> Path:
    """The earlier release can still open the copy. One that is there already is kept."""
    numbered = (f"{path.stem}-format-{found}{f'-{number}' if number > 1 else ''}" for number in count(1))
    aside = next(free for stem in numbered if not (free := path.with_stem(stem)).exists())
    unfinished = aside.with_suffix(".unfinished")
    try:
        unfinished.unlink(missing_ok=True)
        with closing(_open(unfinished)) as copy:
            old.backup(copy)
        unfinished.replace(aside)
    except (sqlite3.Error, OSError) as error:
        unfinished.unlink(missing_ok=True)
        megabytes = 1 + 2 * path.stat().st_size // 10**6
        raise StorageError(
            f"The saved games in {path} must be upgraded, and there is no room or no right to copy them first "
            f"({error}). Nothing was changed. Free {megabytes} MB and start again. `starfold table export` still works."
        ) from error
    return aside


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise explained(path, error) from error
    except OSError as error:
        raise StorageError(f"Cannot use the saved games in {path}: {error.strerror}.") from error


def _damaged(path: Path, cause: object) -> StorageError:
    return StorageError(
        Message(
            "{path} is damaged: {cause}. It has been left as it is. "
            "Restore it from a backup, or move it away to start with no saved games.",
            path=str(path),
            cause=str(cause),
        )
    )


def explained(path: Path, error: sqlite3.Error) -> StorageError:
    code = getattr(error, "sqlite_errorcode", 0)
    if code in NO_ROOM:
        return DiskFullError(
            Message(
                "The laptop's disk is full or cannot be written to, so nothing was changed. "
                "Free some space and try again."
            )
        )
    # The low byte is the kind of error, without its details.
    match code & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return _damaged(path, error)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_CONSTRAINT:
            cause = Message(
                "Another program is using the saved games in {path}, so nothing was changed. "
                "Stop it, and start Starfold again."
            )
        case _:
            cause = Message(
                "Cannot use the saved games in {path}: {error}. Nothing was changed. Is the disk read-only?"
            )
    return StorageError(cause(path=str(path), error=str(error)))
