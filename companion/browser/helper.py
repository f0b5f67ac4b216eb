"""Slow jobs go to a second Python, in a worker of its own, so that pages are drawn while a bot thinks."""

import asyncio
import pickle
import traceback
from collections.abc import Awaitable, Callable
from contextvars import Context
from functools import partial
from typing import ParamSpec, TypeVar

from companion.browser.packs import Packs
from companion.browser.waiting import awaited, until_done
from companion.tables.bots import next_bot, take_turn
from companion.tables.errors import DiskFullError
from companion.tables.live_table import LiveTable
from components.language import Message
from components.workers import WorkerError

P = ParamSpec("P")
T = TypeVar("T")
# Takes a pickled job to the other worker's `do_job`, and brings back what that gives.
Send = Callable[[bytes], Awaitable[bytes]]

STOPPED = Message("The browser stopped the work. Close other tabs and apps, to give it more memory.")
STORAGE_FULL = Message(
    "This device has no room left for Starfold, so nothing was changed. "
    "Free some space, or delete a game, and try again."
)


async def do_job(sent: bytes, packs: Packs) -> bytes:
    """In the helper. Gives the job's result and its error, one of which is None."""

    def work() -> object:
        languages, job = pickle.loads(sent)
        for language in languages:
            packs.need_language(language)
        return job()

    try:
        return pickle.dumps((await until_done(work), None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


class Helper:
    """It serves as the host's `Bots`, and as the pool of each `WorkerQueue`."""

    def __init__(self, send: Send, packs: Packs, on_step: Callable[[], None]) -> None:
        self._send = send
        self._packs = packs
        self._on_step = on_step
        self._playing: dict[LiveTable, asyncio.Task[None]] = {}

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        job = partial(task, *args, **options)
        result: T
        result, error = pickle.loads(awaited((task, args, options), partial(self._sent, job)))
        if error:
            raise error
        return result

    async def _sent(self, job: Callable[[], object]) -> bytes:
        pickled = pickle.dumps((self._packs.languages, job))
        try:
            return await self._send(pickled)
        except Exception as error:
            raise WorkerError(STOPPED) from error

    def wake(self, live: LiveTable) -> None:
        if live not in self._playing and next_bot(live) is not None:
            # A context of its own, or it would keep that of the request that woke it.
            self._playing[live] = Context().run(asyncio.ensure_future, self._play(live))

    async def _play(self, live: LiveTable) -> None:
        try:
            while next_bot(live) is not None:
                failure = await until_done(partial(take_turn, live, self))
                if isinstance(failure, DiskFullError) and (stuck := live.now.stuck):
                    live.bot_fails(stuck.seat, live.now.step.prompts[stuck.seat], STORAGE_FULL)
                self._on_step()
        finally:
            del self._playing[live]

    def close(self) -> None:
        """The page ends the worker."""
