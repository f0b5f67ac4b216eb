"""Worker processes for bots and simulations."""

import multiprocessing
import os
import signal
import threading

# Forking a process that has threads can deadlock, and Windows cannot fork at all.
SPAWN = multiprocessing.get_context("spawn")


def follow_parent() -> None:
    """Run first in a worker: leave Ctrl-C to the parent, and end with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        parent.join()
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
