"""Everything that one laptop hosts: the house key and the tables."""

import secrets
import threading
from pathlib import Path

from companion.games.registry import find_game
from companion.tables.bots import Bots
from companion.tables.kits import Kits
from companion.tables.opening import NewTable, open_table
from companion.tables.records import Step, Table, digest
from companion.tables.room import Room
from companion.tables.store import Store
from components.errors import InputError

# No letters that look like digits, since the key may have to be typed from a screen.
KEY_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def _stored_key(folder: Path) -> str:
    path = folder / "house-key"
    if not (path.exists() and (key := path.read_text(encoding="utf-8", errors="replace").strip())):
        key = "-".join("".join(secrets.choice(KEY_LETTERS) for _ in range(4)) for _ in range(3))
        path.touch(0o600)
        path.write_text(f"{key}\n", encoding="utf-8")
    return key


class House:
    def __init__(self, folder: Path, key: str | None = None, house_kit: Path | None = None) -> None:
        self.kits = Kits(house_kit)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.key = key or _stored_key(folder)
        except OSError as error:
            raise InputError(
                f"Cannot keep saved games in {folder}: {error.strerror}. Choose another --data-dir."
            ) from error
        self._store = Store(folder / "tables.sqlite3")
        self._bots = Bots()
        self._rooms: dict[str, Room] = {}
        self._lock = threading.Lock()

    def close(self) -> None:
        self._bots.close()
        self._store.close()

    def is_key(self, offered: str | None) -> bool:
        return offered is not None and secrets.compare_digest(digest(offered), digest(self.key))

    def open_table(self, wanted: NewTable, tokens: list[str | None]) -> Room:
        table, step, state = open_table(find_game(wanted.game), self.kits.get(wanted.game), wanted, tokens)
        self._store.save(table.id, step, state, table=table)
        return self.room(table.id)

    def room(self, table_id: str) -> Room:
        with self._lock:
            if table_id not in self._rooms:
                self._rooms[table_id] = Room(self._store, table_id, self._bots.wake)
                self.kits.keep(self._rooms[table_id].game.id, self._rooms[table_id].kit)
                self._bots.wake(self._rooms[table_id])
            return self._rooms[table_id]

    def open_room(self, table_id: str) -> Room | None:
        """The room if somebody has been in it since the start."""
        return self._rooms.get(table_id)

    def tables(self) -> list[tuple[Table, Step]]:
        return self._store.tables()
