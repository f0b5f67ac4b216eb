"""Worker processes for a server's slow jobs, so that no phone waits on them."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from companion.engine.workers import SPAWN, follow_parent

P = ParamSpec("P")
T = TypeVar("T")


class Pool:
    """Started when it is first needed, and again after a worker has died."""

    def __init__(self, workers: int) -> None:
        self.closed = False
        self._workers = workers
        self._lock = threading.Lock()
        self._executor: ProcessPoolExecutor | None = None

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        """Raises BrokenExecutor if a worker died meanwhile, or the pool is closed."""
        with self._lock:
            if self.closed:
                raise BrokenExecutor
            executor = self._executor = self._executor or ProcessPoolExecutor(self._workers, SPAWN, follow_parent)
        try:
            return executor.submit(task, *args, **options).result()
        except BrokenExecutor:
            with self._lock:
                # Another thread may have started the next one already.
                if self._executor is executor:
                    self._executor = None
            raise

    def close(self) -> None:
        with self._lock:
            self.closed, executor = True, self._executor
        if executor:
            executor.shutdown(cancel_futures=True)
