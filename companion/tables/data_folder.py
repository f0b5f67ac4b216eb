"""The tables of a data folder, as the laptop serves them: in one SQLite file, with bots in worker processes."""

from functools import partial
from pathlib import Path

from companion.tables import database, spare_room
from companion.tables.errors import DiskFullError
from companion.tables.host import Host
from companion.tables.keys import LobbyKey, new_key, stored_key
from companion.tables.kits import Kits
from companion.tables.store import Store
from companion.tables.worker_bots import WorkerBots
from components.errors import InputError

DATABASE = "tables.sqlite3"


def open_host(folder: Path, key: str | None = None, house_kit: Path | None = None) -> Host:
    """`key` stands in for the stored one, for this run."""
    kits = Kits(house_kit)
    store = open_store(folder)
    lobby_key = LobbyKey(key) if key else LobbyKey(stored_key(folder), partial(new_key, folder))
    return Host(store, WorkerBots(), kits, lobby_key)


def open_store(folder: Path) -> Store:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            f"Cannot keep saved games in {folder}: {error.strerror}. Choose another --data-dir."
        ) from error
    path = folder / DATABASE
    try:
        db = database.connect(path)
    except DiskFullError:
        spare_room.give_up(folder)
        db = database.connect(path)
    spare_room.keep(folder)
    return Store(db, path, make_room=partial(spare_room.give_up, folder))


def store_to_look_at(folder: Path) -> Store:
    """Looking writes nothing: no folder, no key and no upgrade."""
    path = folder / DATABASE
    if not path.exists():
        raise InputError(f"There are no saved games in {folder}.")
    return Store(database.connect_to_look(path), path)
