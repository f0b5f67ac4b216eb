"""Long polls: a phone's request waits until its table has news."""

import threading
import time
from collections.abc import Callable

from flask import current_app, request

from companion.tables.live_table import LiveTable
from companion.web import access
from components.errors import InputError

MOST_WAITING = 48
LONGEST_WAIT = 18.0

closing = threading.Event()
_places = threading.BoundedSemaphore(MOST_WAITING)


def revision_in(argument: str) -> int | None:
    text = request.args.get(argument)
    if text is not None and not (text.removeprefix("-").isdecimal() and len(text) < 16):
        raise InputError(f"`{argument}` must be a revision number, not {text[:20]!r}.")
    return None if text is None else int(text)


def wait_for_news(live: LiveTable, seats: list[int], other_news: Callable[[], bool] = bool) -> None:
    """With every place taken the answer comes at once, so that polls never keep a tap from a thread."""
    since = revision_in("since")
    live.seen(seats)
    if access.on_one_device():
        # Its one thread must not block, so it has a way of its own to wait.
        if since == live.now.step.revision and not other_news():
            current_app.extensions["wait_for_change"]()
        return
    if since is None or not _places.acquire(blocking=False):
        return
    try:
        hung_up = request.environ.get("waitress.client_disconnected", bool)
        deadline = time.monotonic() + LONGEST_WAIT
        while not live.wait(since, 0.5):
            if hung_up() or closing.is_set() or other_news() or time.monotonic() > deadline:
                break
    finally:
        _places.release()
