"""Even deleting a table writes to the disk, so some room is kept beside the database to give up when it is full."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

FILE = "spare-room"
SPARE_BYTES = 2**20


def keep(folder: Path) -> None:
    spare = folder / FILE
    try:
        # On a disk that is nearly full, the games need the room more.
        if not spare.exists() and shutil.disk_usage(folder).free > 4 * SPARE_BYTES:
            # Random, since a file system that compresses would keep zeros in no room at all.
            spare.write_bytes(os.urandom(SPARE_BYTES))
    except OSError:
        # Half of it would take the last room that there is.
        give_up(folder)


def give_up(folder: Path) -> None:
    with suppress(OSError):
        (folder / FILE).unlink()
