"""A bot's turn at a table, wherever its thinking is done."""

import logging
from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, ParamSpec, Protocol, TypeVar

from msgspec import json

from companion.engine.protocol import Action, Decision, Level
from companion.games.registry import find_game
from companion.tables.errors import StorageError
from companion.tables.live_table import LiveTable
from companion.tables.records import digest
from companion.tables.snapshot import Snapshot
from components.language import Message
from components.workers import WorkerError

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)


class Bots(Protocol):
    """A way of running bots."""

    def wake(self, live: LiveTable) -> None:
        """Have the table's bots play until a person is needed, or one of them is stuck."""

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        """Do other thinking, such as for a hint, where the bots do theirs."""

    def close(self) -> None: ...


class InlineBots:
    """Bots that play before the step that woke them returns, with no thread and no process."""

    def __init__(self) -> None:
        self._busy: set[LiveTable] = set()

    def wake(self, live: LiveTable) -> None:
        # A bot's own step wakes them again.
        if live in self._busy:
            return
        self._busy.add(live)
        try:
            while next_bot(live) is not None:
                take_turn(live, self)
        finally:
            self._busy.discard(live)

    def run(self, task: Callable[P, T], *args: P.args, **options: P.kwargs) -> T:
        return task(*args, **options)

    def close(self) -> None:
        """Nothing runs between two calls."""


class Question(NamedTuple):
    """All that a bot needs, in a form that can be sent to another process."""

    game_id: str
    kit: bytes
    state: bytes
    decision: Decision
    level: Level
    seed: str


@lru_cache(maxsize=8)
def decoded_kit(game_id: str, saved: bytes) -> Any:
    return json.decode(saved, type=find_game(game_id).kit_type)


def think(question: Question) -> list[Action]:
    game = find_game(question.game_id)
    kit = decoded_kit(question.game_id, question.kit)
    referee = game.referees["tracked"](kit)
    state = json.decode(question.state, type=referee.state_type)
    view = referee.view(state, question.decision.seat)
    return game.bot(kit, view, referee.actions(state, question.decision), question.level, Random(question.seed))


def _waiting_bot(now: Snapshot) -> int | None:
    if now.stuck:
        return None
    return next((seat for seat in now.waiting_for if now.table.seats[seat].bot), None)


def next_bot(live: LiveTable) -> int | None:
    return None if live.deleted else _waiting_bot(live.now)


def take_turn(live: LiveTable, bots: Bots) -> Exception | None:
    """Gives what went wrong, which the table has then been told."""
    now = live.now
    seat = _waiting_bot(now)
    if seat is None:
        return None
    prompt = now.step.prompts[seat]
    try:
        live.bot_acts(seat, prompt, bots.run(think, _question(now, seat)))
    except Exception as error:
        if not live.deleted:
            live.bot_fails(seat, prompt, _explained(error, now))
        return error
    return None


def _question(now: Snapshot, seat: int) -> Question:
    table = now.table
    decision = now.pending[seat]
    level = table.seats[seat].bot
    assert decision
    assert level
    # A digest, so that the bot's seed says nothing of the dice.
    seed = digest(f"{table.seed}/{decision}")
    return Question(table.game, bytes(table.kit), now.saved, decision, level, seed)


def _explained(error: Exception, now: Snapshot) -> Message:
    if isinstance(error, WorkerError | StorageError):
        cause: Message = error.args[0]
        return cause
    log.error("A bot at table %s could not move.", now.table.id, exc_info=error)
    return Message("It met a fault in Starfold. The terminal, or on the site the browser's console, has the details.")
