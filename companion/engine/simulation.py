"""Whole games between bots."""

import math
import os
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing, contextmanager
from random import Random
from statistics import median
from typing import Any, NamedTuple

from msgspec import Struct

from companion.engine.events import Event
from companion.engine.protocol import Game, Level, Result, Setup
from components.workers import Pool

# No game comes near this. One that does is reported as unfinished, and does not hang the run.
MOST_ACTIONS = 200_000
# A game takes seconds at most. A worker that needs this long for each of its games has hung.
SECONDS_A_GAME = 120.0
LARGEST_BATCH = 5


class Match(NamedTuple):
    game: Game[Any]
    kit: Any
    levels: Sequence[Level]
    options: Mapping[str, Any]
    sides: tuple[str | None, ...] = ()

    @property
    def setup(self) -> Setup:
        return Setup(self.sides or (None,) * len(self.levels), dict(self.options), tuple(self.levels))


class Record(NamedTuple):
    result: Result | None
    actions: int
    slowest_turn: float
    tallies: Mapping[str, int] = {}


class Report(Struct):
    games: int
    finished: int
    wins: list[int]
    median_rounds: float
    actions: int
    seconds: float
    slowest_turn_seconds: float
    endings: dict[str, int]
    # By seat, and 0 for one that never won.
    median_rounds_of_wins: list[float]
    # Totals over all games. Each game's page says what it counts.
    tallies: dict[str, int] = {}


class _TurnTimer:
    """Times the bots. A turn is all that one seat decides before another does."""

    def __init__(self) -> None:
        self.slowest = 0.0
        self._seat: int | None = None
        self._this_turn = 0.0

    @contextmanager
    def thinking(self, seat: int) -> Iterator[None]:
        if seat != self._seat:
            self._seat = seat
            self._this_turn = 0.0
        began = time.perf_counter()
        yield
        self._this_turn += time.perf_counter() - began
        self.slowest = max(self.slowest, self._this_turn)


def play(match: Match, seed: str, watch: Callable[[Any, list[Event]], None] | None = None) -> Record:
    """One game. `watch` sees the state and the events after each action."""
    kit = match.kit
    referee = match.game.referees["tracked"](kit)
    # Apart, so that no bot can learn or shift the coming dice.
    luck = Random(f"{seed}/luck")
    bot_rng = Random(f"{seed}/bots")
    state = referee.opening(match.setup, luck)
    history: list[Event] = []
    timer = _TurnTimer()
    taken = 0
    while taken < MOST_ACTIONS and (decisions := referee.decisions(state)):
        decision = decisions[0]
        if decision.chance or decision.seat is None:
            plan = [referee.sample(state, decision, luck)]
        else:
            with timer.thinking(decision.seat):
                view = referee.view(state, decision.seat)
                actions = referee.actions(state, decision)
                plan = match.game.bot(kit, view, actions, match.levels[decision.seat], bot_rng)
        for action in plan:
            events = referee.apply(state, referee.decisions(state)[0], action)
            history += events
            taken += 1
            if watch:
                watch(state, events)
    tallies = match.game.tallies(kit, history) if match.game.tallies else {}
    return Record(referee.result(state), taken, timer.slowest, tallies)


def _play_batch(match: Match, seeds: Sequence[str]) -> list[Record]:
    return [play(match, seed) for seed in seeds]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_many(match: Match, games: int, seed: int, always_in_workers: bool = False) -> Iterator[Record]:
    """Games on all cores. Each has a seed of its own, so the number of cores changes no result.

    Raises WorkerError if a worker dies or hangs. One worker's games are played in this process, with no deadline,
    unless `always_in_workers` is set.
    """
    seeds = [f"{seed}/{number}" for number in range(games)]
    workers = min(games, _cores())
    if workers == 1 and not always_in_workers:
        yield from (play(match, each) for each in seeds)
        return
    size = max(1, min(LARGEST_BATCH, games // (8 * workers)))
    # The pool closes first, which frees the threads that wait on it.
    with ThreadPoolExecutor(workers) as threads, closing(Pool(workers, size * SECONDS_A_GAME)) as pool:
        batches = [threads.submit(pool.run, _play_batch, match, seeds[at : at + size]) for at in range(0, games, size)]
        for batch in as_completed(batches):
            yield from batch.result()


def summarise(records: Iterable[Record], seats: int) -> Report:
    began = time.perf_counter()
    played = list(records)
    results = [record.result for record in played if record.result]
    tallies: Counter[str] = Counter()
    for record in played:
        tallies.update(record.tallies)
    return Report(
        games=len(played),
        finished=len(results),
        wins=[sum(seat in result.winners for result in results) for seat in range(seats)],
        median_rounds=median(result.rounds for result in results) if results else 0,
        actions=sum(record.actions for record in played),
        seconds=round(time.perf_counter() - began, 3),
        slowest_turn_seconds=round(max(record.slowest_turn for record in played), 4),
        endings=dict(sorted(Counter(result.ending for result in results).items())),
        median_rounds_of_wins=[
            median([result.rounds for result in results if seat in result.winners] or [0]) for seat in range(seats)
        ],
        tallies=dict(tallies),
    )


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% confidence interval for a rate."""
    z = 1.96
    middle = (successes + z * z / 2) / (trials + z * z)
    half = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(0.0, middle - half), min(1.0, middle + half)
