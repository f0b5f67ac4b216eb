"""Working out the next step on a copy of the position, so that a refusal halfway changes nothing."""

import time
from dataclasses import dataclass, field
from random import Random
from typing import Any

from companion.engine.protocol import Action, Decision, Event, Referee, RuleError
from companion.tables.records import Step, StepKind, Table


class Roll(Action, frozen=True, tag="roll"):
    """At a table with real dice: let the app roll this once."""


def decisions_by_seat(table: Table, decisions: list[Decision]) -> list[Decision | None]:
    """What each seat may answer. Any person may answer for anyone, or roll real dice for a bot."""
    shared = next((one for one in decisions if one.seat is None or (one.chance and table.seats[one.seat].bot)), None)
    own = {one.seat: one for one in decisions if one is not shared}
    return [own.get(number, None if seat.bot else shared) for number, seat in enumerate(table.seats)]


@dataclass
class Draft:
    table: Table
    referee: Referee[Any]
    state: Any
    samples: int
    events: list[Event] = field(default_factory=list)
    reveals: bool = False

    def pending(self) -> list[Decision | None]:
        return decisions_by_seat(self.table, self.referee.decisions(self.state))

    def act(self, seat: int, action: Action) -> None:
        if not (decision := self.pending()[seat]):
            raise RuleError("The list of actions goes on after this seat has nothing left to decide.")
        if isinstance(action, Roll):
            if decision.chance != "dice":
                raise RuleError("There are no dice to roll now.")
            action = self._sample(decision)
        elif self._is_the_apps(decision):
            raise RuleError("At this table the app does the rolling and dealing.")
        self.events += self.referee.apply(self.state, decision, action)

    def settle(self) -> None:
        """Roll and deal for as long as that is the app's job."""
        while decision := next(filter(self._is_the_apps, self.referee.decisions(self.state)), None):
            self.events += self.referee.apply(self.state, decision, self._sample(decision))

    def _is_the_apps(self, decision: Decision) -> bool:
        return decision.chance is not None and self.table.source(decision.chance) == "app"

    def _sample(self, decision: Decision) -> Action:
        self.samples += 1
        self.reveals = True
        return self.referee.sample(self.state, decision, Random(f"{self.table.seed}/{self.samples}"))

    def step(
        self,
        revision: int,
        kind: StepKind,
        seat: int | None,
        undo_to: int | None,
        kept: dict[int, tuple[Decision | None, str | None]],
    ) -> Step:
        """`kept` gives the seats whose earlier prompt stays valid if their decision is still the same."""

        def prompt(number: int, decision: Decision) -> str | None:
            earlier, its_prompt = kept.get(number, (None, None))
            return its_prompt if earlier == decision else f"{number}-{revision}"

        self.settle()
        prompts = [prompt(number, decision) if decision else None for number, decision in enumerate(self.pending())]
        return Step(
            revision=revision,
            kind=kind,
            seat=seat,
            events=self.events,
            prompts=prompts,
            samples=self.samples,
            reveals=self.reveals,
            undo_to=undo_to,
            over=self.referee.result(self.state) is not None,
            time=round(time.time(), 3),
        )
