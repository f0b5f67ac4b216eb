"""Bots that think in worker processes, so that no phone waits on them."""

import threading
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from companion.tables.bots import next_bot, take_turn
from companion.tables.errors import StorageError
from companion.tables.live_table import LiveTable
from components.workers import Pool

P = ParamSpec("P")
T = TypeVar("T")
# More than a laptop may have cores, so that a few slow bots do not keep the other tables waiting.
WORKERS = 4
# Many times what the slowest level needs for a turn.
DEADLINE_SECONDS = 30.0
DISK_RETRY_SECONDS = 5.0


class WorkerBots:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._busy: set[LiveTable] = set()
        self._pool = Pool(WORKERS, DEADLINE_SECONDS)

    def wake(self, live: LiveTable) -> None:
        with self._lock:
            if self._pool.closed or live in self._busy or next_bot(live) is None:
                return
            self._busy.add(live)
        threading.Thread(target=self._play, args=(live,), daemon=True).start()

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        return self._pool.run(task, *args, **options)

    def close(self) -> None:
        self._pool.close()

    def _play(self, live: LiveTable) -> None:
        failure = take_turn(live, self)
        with self._lock:
            self._busy.discard(live)
        self.wake(live)
        if isinstance(failure, StorageError):
            # Somebody may make room without telling the table.
            time.sleep(DISK_RETRY_SECONDS)
            live.wake_bots()
