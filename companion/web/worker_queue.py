"""A slow job for a request, done in a process of its own so that no table waits on it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ParamSpec, Protocol, TypeVar

from flask import abort

from components.language import tr
from components.workers import Pool, WorkerError

P = ParamSpec("P")
T = TypeVar("T")


class Places:
    """Room for a few requests of one kind. Each holds one of the server's threads, and its body in memory."""

    def __init__(self, most: int) -> None:
        self._free = threading.BoundedSemaphore(most)

    @contextmanager
    def taken(self) -> Iterator[None]:
        if not self._free.acquire(blocking=False):
            abort(429, tr("The laptop is busy with others' requests. Try again in a moment."))
        try:
            yield
        finally:
            self._free.release()


class Runner(Protocol):
    """Where jobs are done. The site has no processes, and puts a browser's worker in the pool's place."""

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T: ...

    def close(self) -> None: ...


class WorkerQueue:
    """One worker, since it keeps what it has drawn for the next job."""

    def __init__(self, most_waiting: int, seconds: float) -> None:
        self.places = Places(most_waiting)
        self.pool: Runner = Pool(1, seconds)

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        with self.places.taken():
            return self.run_in_place(task, *args, **options)

    def run_in_place(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        """For a request that took its place before it read a large body."""
        try:
            return self.pool.run(task, *args, **options)
        except WorkerError as error:
            abort(503, tr("Starfold did not finish the work. {cause} Try again.", cause=str(error)))

    def close(self) -> None:
        self.pool.close()
