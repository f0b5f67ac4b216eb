"""Waiting, for code that was written for threads. A browser's worker has one thread, which must never block.

So work that needs something slow is broken off, and is run again from its start once that is there. It must
change nothing before it waits.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import Any, TypeVar

T = TypeVar("T")
Answers = list[tuple[object, asyncio.Future[Any]]]

_answers: ContextVar[Answers] = ContextVar("answers")


class _NotYet(BaseException):
    """No `Exception`, so that it passes the handlers of Flask and of the bots."""


def awaited(question: object, start: Callable[[], Awaitable[T]]) -> T:
    """What `start` gives or raises. If the work asks an unequal question when it is run again, it waits again."""
    for asked, answer in _answers.get():
        if asked == question:
            result: T = answer.result()
            return result
    raise _NotYet(question, start)


async def until_done(work: Callable[[], T]) -> T:
    answers: Answers = []
    while True:
        token = _answers.set(answers)
        try:
            return work()
        except _NotYet as pause:
            question, start = pause.args
        finally:
            _answers.reset(token)
        answer = asyncio.ensure_future(start())
        await asyncio.wait([answer])
        answers.append((question, answer))
