"""Pictures are millions of small tuples that form no cycles, and looking for cycles takes a sixth of the time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# A process that draws looks for cycles only after this many new objects.
RARELY = 100_000


@contextmanager
def without_garbage_collection() -> Iterator[None]:
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def as_the_last_work() -> Iterator[None]:
    """For a command that ends next, so that nothing it made need be searched for cycles."""
    with without_garbage_collection():
        yield
        # Together these count every object as old, and old ones are seldom searched.
        gc.freeze()
        gc.unfreeze()
