"""A table at one moment."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from companion.engine.events import EventReader
from companion.engine.protocol import Action, Decision, Referee, Result
from companion.tables.records import Past, Place, Progress, Step, Table
from companion.tables.working_copy import Roll
from components.language import Message


class Stuck(NamedTuple):
    """A bot that could not move, and a sentence that says why."""

    seat: int
    cause: Message


class Snapshot(NamedTuple):
    """Nothing in it changes afterwards, so it can be read without the table's lock."""

    table: Table
    step: Step
    referee: Referee[Any]
    read_event: EventReader
    saved: bytes
    state: Any
    pending: list[Decision | None]
    recent: list[Past]
    # By seat.
    progress: Mapping[int, Progress]
    # The one part that fills up later: what pages have drawn of this revision, for the other phones to use.
    drawn: dict[str, Any]
    stuck: Stuck | None = None

    def actions(self, seat: int | None) -> list[Action]:
        decision = None if seat is None else self.pending[seat]
        if not decision:
            return []
        actions = self.referee.actions(self.state, decision)
        return [*actions, Roll()] if decision.chance == "dice" else actions

    @property
    def result(self) -> Result | None:
        return self.referee.result(self.state)

    @property
    def waiting_for(self) -> list[int]:
        return [seat for seat, decision in enumerate(self.pending) if decision]

    @property
    def end(self) -> Place:
        """The place of a player who has carried everything out."""
        return Place(self.step.revision + 1)

    def place_of(self, seats: Sequence[int]) -> Place:
        """One phone's seats share their cardboard, so the furthest counts."""
        return max(self.progress[seat].place for seat in seats)
