"""Builds run in a process of their own, so that no table waits on a PDF."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

from flask import abort

from companion.engine.workers import SPAWN, follow_parent

P = ParamSpec("P")
T = TypeVar("T")
# Each waiting request holds one of the threads that the tables need too.
MOST_WAITING = 12


class PrintShop:
    """One worker, started when it is first needed: it holds the builds, and PDFium cannot share a process."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._queue = threading.BoundedSemaphore(MOST_WAITING)
        self._pool: ProcessPoolExecutor | None = None

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        if not self._queue.acquire(blocking=False):
            abort(429, "The laptop is busy drawing pages for others. Try again in a moment.")
        try:
            with self._lock:
                pool = self._pool = self._pool or ProcessPoolExecutor(1, SPAWN, follow_parent)
            return pool.submit(task, *args, **options).result()
        except BrokenExecutor:
            with self._lock:
                if self._pool is pool:
                    self._pool = None
            abort(503, "Drawing the pages was interrupted. Try again.")
        finally:
            self._queue.release()

    def close(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.shutdown(cancel_futures=True)
                self._pool = None
