"""Worker processes for slow jobs, such as a bot's thinking or drawing a part. Each job has a deadline."""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from components.language import Message

if TYPE_CHECKING:
    from pebble import ProcessPool

P = ParamSpec("P")
T = TypeVar("T")

OVERDUE = Message("It was stopped after {seconds, plural, one {# second} other {# seconds}}.")
ENDED = Message("Its process ended before it had finished.")
STOPPING = Message("Starfold is stopping.")


class WorkerError(Exception):
    """A job got no answer, because its worker ended."""


class OverdueError(WorkerError):
    """A job ran past its deadline, so its worker was ended."""


def _follow_parent() -> None:
    """Run first in a worker: end at once when told to, and with the parent even if that is killed."""
    import multiprocessing

    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _new_worker() -> "ProcessPool":
    """A pool of one, since Pebble starts all of a pool's processes at once, and most are never needed."""
    import multiprocessing

    from pebble import ProcessPool

    # Forking a process that has threads can deadlock, and Windows cannot fork at all.
    return ProcessPool(1, initializer=_follow_parent, context=multiprocessing.get_context("spawn"))


class Pool:
    """A job goes to the worker that was used last, which has most likely loaded what it needs."""

    def __init__(self, workers: int, seconds: float = 300) -> None:
        self.closed = False
        self._seconds = seconds
        self._places = threading.Semaphore(workers)
        self._lock = threading.Lock()
        self._idle: list[ProcessPool] = []
        self._busy: dict[ProcessPool, Future[Any]] = {}

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        """Raises what the task raises, or WorkerError if it is overdue, its worker dies or the pool is closed."""
        from pebble import ProcessExpired

        with self._places:
            with self._lock:
                if self.closed:
                    raise WorkerError(STOPPING)
                worker = self._take()
                job = self._busy[worker] = worker.schedule(task, args, options, self._seconds)
            try:
                result: T = job.result()
            except TimeoutError as error:
                raise OverdueError(OVERDUE(seconds=self._seconds)) from error
            except (ProcessExpired, BrokenExecutor) as error:
                raise WorkerError(ENDED) from error
            except CancelledError as error:
                raise WorkerError(STOPPING) from error
            finally:
                with self._lock:
                    if not self.closed:
                        del self._busy[worker]
                        self._idle.append(worker)
        return result

    def _take(self) -> "ProcessPool":
        # Pebble gives up on a pool whose process has died between two jobs.
        while self._idle and not self._idle[-1].active:
            _end([self._idle.pop()])
        return self._idle.pop() if self._idle else _new_worker()

    def close(self) -> None:
        """Jobs that are under way get WorkerError."""
        with self._lock:
            self.closed = True
            workers = [*self._idle, *self._busy]
            for job in self._busy.values():
                job.cancel()
            self._idle.clear()
            self._busy.clear()
        _end(workers)


def _end(workers: list["ProcessPool"]) -> None:
    for worker in workers:
        worker.stop()  # type: ignore[no-untyped-call]
    for worker in workers:
        worker.join()
