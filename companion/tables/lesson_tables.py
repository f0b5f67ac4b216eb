"""Lessons in play. Each is a real table in a store of its own, in memory, so none is ever listed or saved."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from companion.engine.dice import LoadedDice
from companion.engine.parsing import parse_action
from companion.engine.protocol import Decision, Game
from companion.tables.bots import InlineBots
from companion.tables.kits import Kits
from companion.tables.lesson_checks import verdict
from companion.tables.live_table import LiveTable
from companion.tables.opening import NewSeat, NewTable, Opened, new_table, opened
from companion.tables.records import Past, digest
from companion.tables.store import Store
from companion.tables.working_copy import WorkingCopy
from components.lessons import Lesson, SetUpMove

# A phone has one at a time. Past this many the oldest is dropped, and begins again if its phone comes back.
MOST_OPEN = 40


class OpenLesson(NamedTuple):
    lesson: Lesson
    live: LiveTable


def lesson_table_id(game_id: str, lesson_id: str, token: str) -> str:
    return f"lesson-{digest(f'{game_id}/{lesson_id}/{token}')[:16]}"


class LessonTables:
    def __init__(self, kits: Kits) -> None:
        self._kits = kits
        self._open: OrderedDict[str, tuple[OpenLesson, Store]] = OrderedDict()
        self._lock = threading.Lock()

    def find(self, table_id: str) -> OpenLesson | None:
        found = self._open.get(table_id)
        return found[0] if found else None

    def begin(self, game: Game[Any], lesson: Lesson, token: str, names: Sequence[str]) -> OpenLesson:
        """From its start, in place of any that this token had begun."""
        table_id = lesson_table_id(game.id, lesson.id, token)
        store = Store.in_memory()
        store.add(*_prepared(game, lesson, table_id, token, names))
        bots = InlineBots()

        def answer(live: LiveTable) -> None:
            # Once it is decided, the board stays as the learner's move left it.
            if verdict(lesson, live.now) is None:
                bots.wake(live)

        def load_dice(decision: Decision) -> Random:
            return LoadedDice(lesson.dice.learner if decision.seat == lesson.learner else lesson.dice.others)

        begun = OpenLesson(lesson, LiveTable(store, table_id, self._kits, answer, load_dice))
        answer(begun.live)
        with self._lock:
            self._drop(table_id)
            self._open[table_id] = begun, store
            while len(self._open) > MOST_OPEN:
                self._drop(next(iter(self._open)))
        return begun

    def _drop(self, table_id: str) -> None:
        if dropped := self._open.pop(table_id, None):
            dropped[1].close()

    def close(self) -> None:
        with self._lock:
            for table_id in list(self._open):
                self._drop(table_id)


def _prepared(game: Game[Any], lesson: Lesson, table_id: str, token: str, names: Sequence[str]) -> Opened:
    # Our own kit, since an owner's numbers could make the lesson unsolvable.
    kit = game.load_kit()
    seats = [
        NewSeat(name, game.check_level(seat.bot) if seat.bot else None, seat.side)
        for name, seat in zip(names, lesson.seats, strict=False)
    ]
    wanted = NewTable(game.id, seats, seed=lesson.seed, options=lesson.options, cardboard=False)
    table = replace(new_table(game, kit, wanted, [None if seat.bot else token for seat in seats]), id=table_id)
    table, _, _ = opened(game, kit, table, unnamed=range(len(seats)))
    copy = WorkingCopy.at_opening(game, kit, table)
    for move in lesson.set_up:
        _make(move, copy, kit, lesson.learner if move.seat is None else move.seat)
    copy.settle()
    copy.events.clear()
    return Opened(table, [Past(copy.step(0, "opening", None, None, {}), False)], json.encode(copy.state))


def _make(move: SetUpMove, copy: WorkingCopy, kit: Any, seat: int) -> None:
    referee, state = copy.referee, copy.state
    if move.chance is not None:
        decision = next(decision for decision in referee.decisions(state) if decision.chance)
        referee.apply(state, decision, parse_action(move.chance, referee.action_types))
        return
    copy.settle()
    if move.correction is not None:
        copy.correct(seat, move.correction if isinstance(move.correction, list) else [move.correction])
    elif move.action is not None:
        copy.act(seat, parse_action(move.action, referee.action_types))
    for number in range(move.bots_decide):
        decision = referee.decisions(state)[0]
        assert decision.seat is not None
        view = referee.view(state, decision.seat)
        for action in copy.game.bot(kit, view, referee.actions(state, decision), "normal", Random(number)):
            copy.act(decision.seat, action)
        copy.settle()
