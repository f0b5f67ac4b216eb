"""The files that SQLite may leave beside a database, and whether they are that database's own.

While it writes a step, SQLite keeps the pages as they were in a journal. After a kill it puts them back, into whatever
file has the database's name by then, so a journal that outlived its database would spoil a restored backup. The
offsets are those of https://www.sqlite.org/fileformat.html.
"""

from pathlib import Path

WRITE_VERSION = slice(18, 19)
CHANGE_COUNTER = slice(24, 28)
JOURNAL_SECTOR_SIZE = slice(20, 24)
LOGGED = b"\2"
FIRST_PAGE = (1).to_bytes(4)


def journal_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-journal")


def log_of(database: Path) -> Path:
    """The earlier releases kept their latest steps there."""
    return database.with_name(f"{database.name}-wal")


def _head(path: Path, start: int = 0) -> bytes:
    try:
        with path.open("rb") as file:
            file.seek(start)
            return file.read(32)
    except FileNotFoundError:
        return b""


def keeps_a_log(database: Path) -> bool:
    return _head(database)[WRITE_VERSION] == LOGGED


def _has_stray_journal(database: Path) -> bool:
    """Each write begins with the first page, which counts the writes. Its own file is at that count, or the next."""
    header = _head(database)
    journal = journal_of(database)
    first = _head(journal, int.from_bytes(_head(journal)[JOURNAL_SECTOR_SIZE]))
    # If the file has changed meanwhile, a running server is writing to it.
    if not first.startswith(FIRST_PAGE) or _head(database) != header:
        return False
    before = int.from_bytes(first.removeprefix(FIRST_PAGE)[CHANGE_COUNTER])
    return int.from_bytes(header[CHANGE_COUNTER]) - before not in (0, 1)


def strays(database: Path) -> list[Path]:
    """Those that were left by a file that this one has replaced."""
    found = [journal_of(database)] if _has_stray_journal(database) else []
    if log_of(database).exists() and not keeps_a_log(database):
        found += [log_of(database), database.with_name(f"{database.name}-shm")]
    return found
