"""Working out the next step on a copy of the position, so that a refusal halfway changes nothing."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from companion.engine.events import Event, stored
from companion.engine.parsing import parse_action
from companion.engine.protocol import LEVELS, Action, Amending, Decision, Game, Referee, RuleError
from companion.tables.events import Corrects
from companion.tables.records import Step, StepKind, Table


class Roll(Action, frozen=True, tag="roll"):
    """At a table with real dice: let the app roll this once."""


def _is_for_anyone(table: Table, decision: Decision) -> bool:
    """People roll real dice for a bot, and answer all that is asked of one that the referee plays itself."""
    if decision.seat is None:
        return True
    level = table.seats[decision.seat].bot
    return level is not None and (decision.chance is not None or level not in LEVELS)


def decisions_by_seat(table: Table, decisions: list[Decision]) -> list[Decision | None]:
    """What each seat may answer: its own decision, or else one that any person may."""
    shared = next((one for one in decisions if _is_for_anyone(table, one)), None)
    own = {one.seat: one for one in decisions if one is not shared}
    return [own.get(number, None if seat.bot else shared) for number, seat in enumerate(table.seats)]


def _asks_the_same(earlier: Decision | None, decision: Decision, kind: StepKind) -> bool:
    """A correction begins a new moment, but what a seat was asked to do may well stand."""
    if earlier and kind == "correction":
        return (earlier.seat, earlier.kind) == (decision.seat, decision.kind)
    return earlier == decision


class Origin(NamedTuple):
    """The step that a copy was made of, and what each seat had to decide then."""

    step: Step
    decisions: list[Decision | None]


@dataclass
class WorkingCopy:
    game: Game[Any]
    table: Table
    referee: Referee[Any]
    state: Any
    samples: int
    events: list[Event] = field(default_factory=list)
    reveals: bool = False
    origin: Origin | None = None
    # For a lesson, what stands in for the luck of each roll.
    load_dice: Callable[[Decision], Random] | None = None

    @classmethod
    def at_opening(cls, game: Game[Any], kit: Any, table: Table) -> "WorkingCopy":
        referee = game.referees[table.mode](kit)
        return cls(game, table, referee, referee.opening(table.setup, Random(f"{table.seed}/opening")), 0)

    def pending(self) -> list[Decision | None]:
        return decisions_by_seat(self.table, self.referee.decisions(self.state))

    def act(self, seat: int, action: Action) -> None:
        decision = self.pending()[seat]
        if not decision:
            raise RuleError("The list of actions goes on after this seat has nothing left to decide.")
        if isinstance(action, Roll):
            if decision.chance != "dice":
                raise RuleError("There are no dice to roll now.")
            action = self._sample(decision)
        elif self._is_the_apps(decision):
            raise RuleError("At this table the app does the rolling and dealing.")
        self.events += self.referee.apply(self.state, decision, action)

    def amend(self, seat: int, corrections: Sequence[object]) -> None:
        """Make corrections, given as JSON, without moving the game on, if the referee can keep the two apart."""
        self._amend(seat, self._parsed(corrections))

    def correct(self, seat: int, corrections: Sequence[object]) -> None:
        parsed = self._parsed(corrections)
        if any(correction.is_announced for correction in parsed):
            self.events.append(Corrects(seat))
        self._amend(seat, parsed)
        if isinstance(self.referee, Amending):
            self.events += self.referee.resume(self.state)

    def _parsed(self, corrections: Sequence[object]) -> list[Action]:
        return [parse_action(raw, self.referee.correction_types, "correction") for raw in corrections]

    def _amend(self, seat: int, corrections: Sequence[Action]) -> None:
        change = self.referee.amend if isinstance(self.referee, Amending) else self.referee.correct
        for correction in corrections:
            self.events += change(self.state, seat, correction)

    def leave_retired_decision(self) -> None:
        """A position from an earlier release may wait on a decision that today's rules do not have."""
        waiting = self.referee.decisions(self.state)
        if isinstance(self.referee, Amending) and not all(self.referee.actions(self.state, each) for each in waiting):
            self.events += self.referee.resume(self.state)

    def settle(self) -> None:
        """Roll and deal for as long as that is the app's job."""
        while waiting := [decision for decision in self.referee.decisions(self.state) if self._is_the_apps(decision)]:
            self.events += self.referee.apply(self.state, waiting[0], self._sample(waiting[0]))

    def _is_the_apps(self, decision: Decision) -> bool:
        return decision.chance is not None and self.table.source(decision.chance) == "app"

    def _sample(self, decision: Decision) -> Action:
        self.samples += 1
        self.reveals = True
        if self.load_dice and decision.chance == "dice":
            return self.referee.sample(self.state, decision, self.load_dice(decision))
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

        def question(number: int, decision: Decision) -> int | None:
            if self.origin and _asks_the_same(self.origin.decisions[number], decision, kind):
                return self.origin.step.question(number)
            return revision

        self.settle()
        pending = list(enumerate(self.pending()))
        return Step(
            revision=revision,
            kind=kind,
            seat=seat,
            events=[stored(event) for event in self.events],
            prompts=[prompt(number, decision) if decision else None for number, decision in pending],
            questions=[question(number, decision) if decision else None for number, decision in pending],
            samples=self.samples,
            reveals=self.reveals or any(event.reveals for event in self.events),
            undo_to=undo_to,
            over=self.referee.result(self.state) is not None,
            time=round(time.time(), 3),
        )
