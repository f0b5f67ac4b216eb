"""Making several games in one go. Each process takes the next part that nobody has begun, so all end together."""

import gc
import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from typing import Any, NamedTuple

from components.errors import InputError
from components.workers import Pool, WorkerError
from generator.build.game_files import Attempt, GameFiles, attempt, game_files, parts_to_render, with_guide
from generator.build.garbage import RARELY
from generator.games.registry import find_edition
from generator.model import PLAIN_PAPER, Job, Part

# A part takes seconds, even with a photo on every card.
SECONDS_A_PART = 600

# Told the share of all the parts that has been begun.
Progress = Callable[[float], object]
# By game and part.
Attempts = dict[tuple[str, str], Attempt]


class Order(NamedTuple):
    # Each game's data by its id.
    kits: dict[str, Any]
    job: Job
    only: Sequence[str]

    def parts(self) -> list[tuple[str, Part]]:
        return [
            (game, part)
            for game, kit in self.kits.items()
            for part in parts_to_render(find_edition(game), self.job, self.only, kit)
        ]


def make_games(kits: dict[str, Any], job: Job, only: Sequence[str], progress: Progress) -> list[GameFiles]:
    order = Order(kits, job, only)
    parts = order.parts()
    # A worker has to load everything again, so it pays only on a core of its own, and for a game's worth of parts.
    workers = min(os.cpu_count() or 1, len(kits)) - 1
    attempts = _attempts(order, parts, workers, progress)
    made = []
    for game, kit in kits.items():
        edition = find_edition(game)
        in_order = [attempts[game, part.name] for owner, part in parts if owner == game]
        made.append(game_files(edition, job, only, kit, with_guide(edition, job, only, kit, in_order)))
    return made


def _attempts(order: Order, parts: Sequence[tuple[str, Part]], workers: int, progress: Progress) -> Attempts:
    # Rulebooks take longest, and one that was begun last would keep the others waiting.
    waiting = deque(sorted(parts, key=lambda each: each[1].paper != PLAIN_PAPER))
    made: dict[tuple[str, str], Future[Attempt]] = {(game, part.name): Future() for game, part in parts}

    def untaken() -> Iterator[tuple[str, Part]]:
        with suppress(IndexError):
            while True:
                yield waiting.popleft()

    def lend_worker(pool: Pool) -> None:
        # A worker takes nothing until it has started, so that nobody waits for it to.
        pool.run(_prepare, order)
        for game, part in untaken():
            try:
                made[game, part.name].set_result(pool.run(_attempt_named, order, game, part.name))
            except Exception as error:
                made[game, part.name].set_exception(error)

    # The pool closes first, which frees the threads that wait on it.
    with ThreadPoolExecutor(max(workers, 1)) as threads, closing(Pool(workers, SECONDS_A_PART)) as pool:
        for _ in range(workers):
            threads.submit(lend_worker, pool)
        for game, part in untaken():
            progress(1 - (len(waiting) + 1) / len(parts))
            made[game, part.name].set_result(attempt(find_edition(game), part, order.job))
        try:
            return {name: each.result() for name, each in made.items()}
        except WorkerError as error:
            raise InputError("Drawing was cut short, so nothing was written. Is the computer out of memory?") from error


def _prepare(order: Order) -> None:
    gc.set_threshold(RARELY)
    order.parts()


def _attempt_named(order: Order, game: str, name: str) -> Attempt:
    """A part holds a function that draws it, which cannot be sent to another process."""
    edition = find_edition(game)
    part = next(part for part in parts_to_render(edition, order.job, order.only, order.kits[game]) if part.name == name)
    return attempt(edition, part, order.job)
