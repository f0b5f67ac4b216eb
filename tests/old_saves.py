"""What the releases saved, and what they showed for it. scripts/make_saved_games.py made these files."""

import json
import lzma
from functools import cache
from pathlib import Path

from companion.tables.data_folder import DATABASE

SAVED = Path(__file__).parent / "companion" / "tables" / "saved"
RELEASES = ("f7a3eb1", "e872606")
# By name: each database, and the record of what its release showed.
DATABASES = {
    **{f"format-{n}": (SAVED / f"format-{n}.sqlite3", SAVED / f"format-{n}.shown.json.xz") for n in (1, 2)},
    **{release: (SAVED / release / f"{DATABASE}.xz", SAVED / release / "shown.json.xz") for release in RELEASES},
}


def unpacked(path):
    return lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()


@cache
def shown(database):
    """By each table's name."""
    return json.loads(unpacked(DATABASES[database][1]))


def put_database(database, folder):
    folder.mkdir(exist_ok=True)
    (folder / DATABASE).write_bytes(unpacked(DATABASES[database][0]))
    return folder / DATABASE


def exported(database, name):
    """The file of that table. Those of format-1 were exported one by one, and format-2 has none."""
    if database in RELEASES:
        return unpacked(SAVED / database / "exports" / f"{name}.json.xz")
    return (SAVED / f"{name}-1.json").read_bytes()


OLD_TABLES = [(database, name) for database in DATABASES for name in shown(database)]
OLD_EXPORTS = [(database, name) for database, name in OLD_TABLES if database != "format-2"]
