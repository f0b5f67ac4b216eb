"""The keeper of all the tables. It is handed its store and its way of running bots, and starts nothing itself."""

import secrets
import threading
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from typing import Any

from companion.engine.protocol import Result
from companion.games.registry import find_game
from companion.tables import transfer
from companion.tables.bots import Bots
from companion.tables.errors import DamagedError, FullError, StorageError
from companion.tables.events import GoesOn, Rematch
from companion.tables.keys import LobbyKey
from companion.tables.kits import Kits
from companion.tables.lesson_tables import LessonTables
from companion.tables.live_table import LiveTable
from companion.tables.opening import (
    NewTable,
    Opened,
    beaten_bots,
    has_own_name,
    made_harder,
    new_table,
    opened,
    played_again,
    played_on,
)
from companion.tables.records import Step, Table, digest
from companion.tables.store import Deleted, Store, decoded
from components.errors import InputError
from components.language import Message

MOST_TABLES = 200


class Host:
    def __init__(self, store: Store, bots: Bots, kits: Kits, key: LobbyKey) -> None:
        self.bots = bots
        self.run = bots.run
        self.kits = kits
        self.lessons = LessonTables(kits)
        self._key = key
        self._store = store
        self._live_tables: dict[str, LiveTable] = {}
        # Those that look sound in a list, but whose position turned out not to be.
        self._unopenable: set[str] = set()
        self._lock = threading.Lock()
        store.erase_expired()

    def close(self) -> None:
        self.bots.close()
        self.lessons.close()
        self._store.close()

    @property
    def key(self) -> str:
        return self._key.text

    @property
    def has_own_key(self) -> bool:
        return self._key.make_new is not None

    def is_key(self, offered: str | None) -> bool:
        return offered is not None and secrets.compare_digest(digest(offered), digest(self.key))

    def renew_key(self) -> None:
        """Seats have tokens of their own, so games go on."""
        if not self._key.make_new:
            cause = Message("This key was given with --key. Start Starfold again with another one, or with none.")
            raise InputError(cause)
        with self._lock:
            self._key = self._key._replace(text=self._key.make_new())

    def open_table(self, wanted: NewTable, tokens: list[str | None], unnamed: Collection[int] = ()) -> LiveTable:
        """The bots on the `unnamed` seats take the names that the game has for them."""
        game = find_game(wanted.game)
        kit = self.kits.get(wanted.game)
        return self.live_table(self._add(opened(game, kit, new_table(game, kit, wanted, tokens), unnamed)))

    def rematch(self, live: LiveTable, seat: int, harder: bool = False) -> str:
        def again(finished: Table) -> Table:
            table = played_again(live.game, finished, live.now.state)
            if harder and live.now.result:
                return made_harder(live.game, table, beaten_bots(finished, live.now.result))
            return table

        return self._follow(live, Rematch(seat), again)

    def sequel(self, live: LiveTable, seat: int, choice: str | None) -> str:
        """The next game of a campaign."""
        return self._follow(live, GoesOn(seat), lambda old: played_on(live.game, live.kit, old, live.now.state, choice))

    def _follow(self, live: LiveTable, asking: Rematch | GoesOn, following: Callable[[Table], Table]) -> str:
        """The id of the next table, with the same seats on the same phones. However many ask, there is one."""

        def open_next(finished: Table) -> str:
            if finished.rematch and self.has_table(finished.rematch):
                return finished.rematch
            unnamed = [
                number
                for number, each in enumerate(finished.seats)
                if each.bot and has_own_name(live.game, live.kit, live.now.state, number, each.name)
            ]
            return self._add(opened(live.game, live.kit, following(finished), unnamed))

        return live.rematch(asking, open_next)

    def outcome(self, table: Table) -> tuple[Any, Any, Result | None]:
        """Its kit, public view and result, without the cost of loading its history."""
        kit = self.kits.of(table)
        referee = find_game(table.game).referees[table.mode](kit)
        _, saved = self._store.step(table.id)
        state = decoded(table.id, saved, referee.state_type)
        return kit, referee.view(state, None), referee.result(state)

    def export_table(self, table_id: str) -> bytes:
        return transfer.exported(self._store, table_id)

    def import_table(self, name: str, data: bytes, try_out: Callable[[LiveTable], None] | None = None) -> str:
        """The new table's id. `try_out` gets a copy of it first, and raises if that cannot be played."""
        new = transfer.imported(name, data)
        if try_out:
            with closing(Store.in_memory()) as store:
                store.add(*new)
                try:
                    copy = LiveTable(store, new.table.id, self.kits, on_change=lambda _: None)
                    copy.tell_of_changed_rules()
                    try_out(copy)
                except Exception as error:
                    raise InputError(Message("{file} is damaged: its game cannot be shown.", file=name)) from error
        return self._add(new)

    def _add(self, new: Opened) -> str:
        with self._lock:
            self._check_room()
            self._store.add(*new)
        return new.table.id

    def _check_room(self) -> None:
        # Counting the sound ones means reading them all, so it waits until it could matter.
        if self.table_count() >= MOST_TABLES and len(self.tables()) >= MOST_TABLES:
            raise FullError(
                Message(
                    "Starfold is keeping {most, plural, one {# table} other {# tables}}, which is the limit. "
                    "Delete some first.",
                    most=MOST_TABLES,
                )
            )

    def has_table(self, table_id: str) -> bool:
        return table_id in self._store.ids()

    def delete(self, table_id: str) -> None:
        """It can be restored for a week, unless the disk is too full for that."""
        try:
            self._loaded(table_id).delete()
        except DamagedError:
            self._store.delete(table_id)
        with self._lock:
            self._live_tables.pop(table_id, None)

    def restore(self, table_id: str) -> None:
        with self._lock:
            if not self.has_table(table_id):
                self._check_room()
                self._store.restore(table_id)

    def erase(self, table_id: str) -> None:
        """Give a deleted table's room back now."""
        self._store.erase(table_id)

    def deleted_tables(self) -> list[Deleted]:
        self._store.erase_expired()
        return self._store.deleted()

    def _loaded(self, table_id: str) -> LiveTable:
        with self._lock:
            live = self._live_tables.get(table_id)
            if live is None or live.deleted:
                try:
                    live = self._live_tables[table_id] = LiveTable(self._store, table_id, self.kits, self.bots.wake)
                except DamagedError:
                    self._unopenable.add(table_id)
                    raise
            return live

    def live_table(self, table_id: str) -> LiveTable:
        if lesson := self.lessons.find(table_id):
            return lesson.live
        live = self._loaded(table_id)
        if live.now.table.untold_changes:
            # On a full disk the table can still be looked at, and its players are told once there is room.
            with suppress(StorageError):
                live.tell_of_changed_rules()
        self.bots.wake(live)
        return live

    def live_table_if_loaded(self, table_id: str) -> LiveTable | None:
        """The table, if somebody has opened it since the server started."""
        return self._live_tables.get(table_id)

    def tables(self) -> list[tuple[Table, Step]]:
        """Without those that are known to be damaged."""
        return self.listing()[0]

    def listing(self) -> tuple[list[tuple[Table, Step]], list[str]]:
        """The sound tables, and the ids of the damaged ones."""
        sound, damaged = self._store.listing()
        unopenable = [table.id for table, _ in sound if table.id in self._unopenable]
        return [(table, step) for table, step in sound if table.id not in unopenable], sorted(damaged + unopenable)

    def table_count(self) -> int:
        """With those that are damaged."""
        return len(self._store.ids())
