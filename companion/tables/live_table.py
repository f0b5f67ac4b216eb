"""A table in play: every change goes through here, one at a time, and wakes the phones that are waiting."""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from random import Random
from typing import Any, NamedTuple

from msgspec import json
from msgspec.structs import replace

from companion.engine.events import Event, StoredEvent, stored
from companion.engine.parsing import parse_action
from companion.engine.protocol import Action, Decision, Level
from companion.games.registry import find_game
from companion.tables import backlog, seating
from companion.tables.backlog import Backlog
from companion.tables.errors import DeletedError, StaleError
from companion.tables.events import (
    AppDice,
    CardboardLaidOut,
    CardboardPutAway,
    Corrects,
    GoesOn,
    RealDice,
    Rematch,
    RulesChanged,
    Undo,
    event_reader,
)
from companion.tables.kits import Kits
from companion.tables.net_changes import net_changes
from companion.tables.opening import NEEDS_CARDBOARD
from companion.tables.presence import Presence
from companion.tables.records import Entry, EventT, Past, Place, Progress, Source, Step, StepKind, Table
from companion.tables.snapshot import Snapshot, Stuck
from companion.tables.store import Store, decoded
from companion.tables.working_copy import Origin, Roll, WorkingCopy, decisions_by_seat
from components.errors import InputError
from components.language import Message

# The steps kept in memory, since pages are made from them.
RECENT = 400
# More steps than a round of the largest table has. A player who is further behind gets only the net changes.
LONGEST_BACKLOG = 150
MOST_CORRECTIONS = 200


class Preview(NamedTuple):
    """The position as a seat's draft would leave it, or if the draft no longer fits, as it is and why."""

    state: Any
    events: list[Event]
    problem: str | None = None


def _as_list(answer: object) -> list[Any]:
    return answer if isinstance(answer, list) and answer else [answer]


class LiveTable:
    def __init__(
        self,
        store: Store,
        table_id: str,
        kits: Kits,
        on_change: Callable[["LiveTable"], None],
        load_dice: Callable[[Decision], Random] | None = None,
    ) -> None:
        table = store.table(table_id)
        self.game = find_game(table.game)
        self.kit = kits.of(table)
        self.deleted = False
        self._referee = self.game.referees[table.mode](self.kit)
        self._read = event_reader(self._referee)
        self._store = store
        self._on_change = on_change
        self._load_dice = load_dice
        self._changed = threading.Condition()
        self._presence = Presence()
        # The past never changes, and a page asks again at every step until its player has caught up.
        self._net_changes = lru_cache(maxsize=64)(partial(net_changes, store, table, self.kit))
        step, saved = store.step(table_id)
        recent = store.history(table_id, step.revision - RECENT)
        progress = {seat: Progress(backlog.first_place(recent, seat)) for seat in range(len(table.seats))}
        self.now = self._snapshot(table, recent, saved, progress | store.progress(table_id))

    def _snapshot(self, table: Table, recent: list[Past], saved: bytes, progress: Mapping[int, Progress]) -> Snapshot:
        state = decoded(table.id, saved, self._referee.state_type)
        pending = decisions_by_seat(table, self._referee.decisions(state))
        return Snapshot(table, recent[-1].step, self._referee, self._read, saved, state, pending, recent, progress, {})

    def _copy_at(self, step: Step, saved: bytes) -> WorkingCopy:
        table = self.now.table
        state = decoded(table.id, saved, self._referee.state_type)
        origin = Origin(step, decisions_by_seat(table, self._referee.decisions(state)))
        return WorkingCopy(
            self.game, table, self._referee, state, step.samples, origin=origin, load_dice=self._load_dice
        )

    def _copy(self) -> WorkingCopy:
        return self._copy_at(self.now.step, self.now.saved)

    def _check_not_deleted(self) -> None:
        if self.deleted:
            raise DeletedError(Message("This table has been deleted."))

    def _is_repeated(self, seat: int, request: str) -> bool:
        return self._store.has_request(self.now.table.id, f"{seat}/{request}")

    def _commit(
        self,
        copy: WorkingCopy,
        kind: StepKind,
        seat: int | None,
        undo_to: int | None,
        request: str | None = None,
        back_to: int | None = None,
        progress: Mapping[int, Progress] = {},
    ) -> None:
        self._check_not_deleted()
        now = self.now
        undisturbed = kind not in ("undo", "correction")
        kept = {
            other: (decision, now.step.prompts[other])
            for other, decision in enumerate(now.pending)
            if undisturbed and (other != seat or kind == "note")
        }
        step = copy.step(now.step.revision + 1, kind, seat, undo_to, kept)
        saved = json.encode(copy.state)
        self._store.save(
            now.table.id,
            step,
            saved,
            table=None if copy.table is now.table else copy.table,
            request=request and f"{seat}/{request}",
            back_to=back_to,
            progress=progress,
        )
        # Through JSON, so that a step reads the same before a restart as after.
        recent = [*now.recent[1 - RECENT :], Past(json.decode(json.encode(step), type=Step), False)]
        if back_to is not None:
            recent = [Past(old, gone or (old.revision > back_to and old.can_be_undone)) for old, gone in recent]
        self.now = self._snapshot(copy.table, recent, saved, {**now.progress, **progress})
        self._changed.notify_all()
        self._on_change(self)

    # Moves.

    def act(self, seat: int, request: str, prompt: str | None, answer: object, place: Place | None = None) -> None:
        """Answer a prompt with one action as JSON, or with a list of them that stands or falls as one.

        Whoever acts has carried out what their phone showed: the steps up to `place`, or else all so far.
        """
        with self._changed:
            if self._is_repeated(seat, request):
                return
            self._check_prompt(seat, prompt)
            copy = self._copy()
            for raw in _as_list(answer):
                copy.act(seat, parse_action(raw, [*self._referee.action_types, Roll]))
            progress = self._moved_on(seat, place or self.now.end)
            self._commit(copy, "action", seat, self.now.step.revision, request, progress=progress)

    def _check_prompt(self, seat: int, prompt: str | None) -> None:
        now = self.now
        if now.step.over:
            raise StaleError(Message("The game is over."))
        if not now.pending[seat]:
            names = [now.table.seats[other].name for other in now.waiting_for]
            refusal = Message("It is not {player}'s turn: the table is waiting for {others}.")
            raise StaleError(refusal(player=now.table.seats[seat].name, others=names))
        if prompt != now.step.prompts[seat]:
            raise StaleError(Message("That prompt is out of date: the table has moved on since it was shown."))

    def _is_bots_prompt(self, seat: int, prompt: str | None) -> bool:
        """Not if the position has been undone or corrected meanwhile, or a person has taken the seat."""
        return prompt == self.now.step.prompts[seat] and self.now.table.seats[seat].bot is not None

    def bot_acts(self, seat: int, prompt: str | None, actions: Sequence[Action]) -> None:
        with self._changed:
            if self._is_bots_prompt(seat, prompt):
                copy = self._copy()
                for action in actions:
                    copy.act(seat, action)
                self._commit(copy, "bot", seat, self.now.step.undo_to)

    def bot_fails(self, seat: int, prompt: str | None, cause: Message) -> None:
        """The bots rest until the next step, or until `wake_bots`."""
        with self._changed:
            if self._is_bots_prompt(seat, prompt):
                self.now = self.now._replace(stuck=Stuck(seat, cause))

    def wake_bots(self) -> None:
        with self._changed:
            self.now = self.now._replace(stuck=None)
            self._on_change(self)

    # Each seat's place in the steps.

    def _moved_on(self, seat: int, place: Place) -> dict[int, Progress]:
        """A place only moves forward, so that a late or repeated tap changes nothing."""
        now = self.now
        if place > now.end or min(place) < 0:
            raise InputError(Message("That place is not in this table's history."))
        behind = [other for other in now.table.at_phone_of(seat) if now.progress[other].place < place]
        return {other: replace(now.progress[other], place=place) for other in behind}

    def _save_progress(self, progress: Mapping[int, Progress]) -> None:
        self._check_not_deleted()
        self._store.save_progress(self.now.table.id, progress)
        self.now = self.now._replace(progress={**self.now.progress, **progress})

    def carried_out(self, seat: int, place: Place) -> None:
        with self._changed:
            self._save_progress(self._moved_on(seat, place))

    def backlog(self, now: Snapshot, place: Place, viewer: int | None, sum_up: bool = False) -> Backlog:
        """What is still to be done on cardboard that has got to this place."""
        last = now.step.revision
        reached = max(place.revision - 1, 0)
        is_far = last - reached > LONGEST_BACKLOG
        steps = self._steps_after(now, max(reached, last - LONGEST_BACKLOG) - 1)
        if (sum_up or is_far) and now.table.mode in self.game.net_changes:
            sources = range(reached, reached + 1 if is_far else last)
            return backlog.summed_up(steps, place, self._net_changes(viewer, sources, last), self._read)
        tell = now.drawn.setdefault("teller", backlog.Teller(self._read))
        return backlog.step_by_step(steps, place, partial(tell, viewer=viewer), partial(self._net_changes, viewer))

    # Corrections.

    def edit_draft(self, seat: int, keep: int, added: Sequence[object]) -> None:
        """The draft becomes its first `keep` corrections and then these, so a repeated request changes nothing."""
        with self._changed:
            own = self.now.progress[seat]
            draft = [*own.draft[:keep], *added]
            if added:
                _check_length(draft)
                self._copy().amend(seat, draft)
            self._save_progress({seat: replace(own, draft=draft)})

    def preview(self, now: Snapshot, seat: int, viewer: int | None) -> Preview:
        copy = self._copy_at(now.step, now.saved)
        try:
            copy.amend(seat, now.progress[seat].draft)
        except InputError as error:
            return Preview(now.state, [], str(error))
        return Preview(copy.state, [self._read(stored(event), viewer) for event in copy.events])

    def correct(self, seat: int, request: str, correction: object) -> None:
        """Land one correction as JSON, or a list of them that stands or falls as one."""
        with self._changed:
            if not self._is_repeated(seat, request):
                self._land(seat, request, _as_list(correction), {})

    def land_draft(self, seat: int, request: str) -> None:
        with self._changed:
            if self._is_repeated(seat, request):
                return
            own = self.now.progress[seat]
            if not own.draft:
                raise InputError(Message("There is no correction to make: none was sent, and the draft is empty."))
            self._land(seat, request, own.draft, {seat: replace(own, draft=[])})

    def _land(self, seat: int, request: str, corrections: list[Any], progress: Mapping[int, Progress]) -> None:
        _check_length(corrections)
        copy = self._copy()
        copy.correct(seat, corrections)
        self._commit(copy, "correction", seat, self.now.step.revision, request, progress=progress)

    # Undo.

    def next_undo(self, now: Snapshot, seat: int) -> Undo:
        """What an undo would take back: the last thing that a person did, and all that bots and dice did after it."""
        if now.step.undo_to is None:
            raise InputError(Message("There is nothing to undo."))
        standing = [step for step, taken_back in self._steps_after(now, now.step.undo_to) if not taken_back]
        undone = [step for step in standing if step.can_be_undone]
        whose = undone[0].seat
        assert whose is not None
        told = [event.told_to(None) for event in undone[0].events if event != stored(Corrects(whose))]
        bots = sorted({step.seat for step in undone if step.kind == "bot" and step.seat is not None})
        return Undo(seat, whose, told[:1], bots, revealed=any(step.reveals for step in standing))

    def undo(self, seat: int, request: str, revision: int) -> None:
        with self._changed:
            if self._is_repeated(seat, request):
                return
            now = self.now
            undo = self.next_undo(now, seat)
            assert now.step.undo_to is not None
            since = self._steps_after(now, now.step.undo_to)
            if any(step.revision > revision and step.kind not in ("bot", "note") for step, _ in since):
                raise StaleError(Message("Somebody has just played or undone. Look again before you undo."))
            earlier, saved = self._store.step(now.table.id, now.step.undo_to)
            copy = self._copy_at(earlier, saved)
            copy.events.append(undo)
            copy.leave_retired_decision()
            self._commit(copy, "undo", seat, earlier.undo_to, request, earlier.revision)

    # The table and its seats.

    def _note(self, seat: int | None, table: Table, events: Sequence[Event]) -> None:
        if events:
            copy = self._copy()
            copy.table = table
            copy.events += events
            self._commit(copy, "note", seat, self.now.step.undo_to)

    def tell_of_changed_rules(self) -> None:
        """Once, as a step. A finished game is told only if an undo starts it again."""
        with self._changed:
            table = self.now.table
            if table.untold_changes and not self.now.step.over:
                copy = self._copy()
                copy.table = replace(table, untold_changes=[])
                copy.events.append(RulesChanged(table.untold_changes))
                copy.leave_retired_decision()
                self._commit(copy, "note", None, self.now.step.undo_to)

    def take_seats(self, names: dict[int, str], token: str) -> None:
        with self._changed:
            stuck_bots = [self.now.stuck.seat] if self.now.stuck else []
            change = seating.taken(self.now.table, names, token, stuck_bots)
            self.seen(list(names))
            self._note(None, *change)

    def free_seat(self, seat: int, by: int | None) -> None:
        """Let another phone take the seat. `by` is None for the laptop."""
        with self._changed:
            self._note(by, *seating.freed(self.now.table, seat, by, self.away()))

    def give_to_bot(self, seat: int, level: Level) -> None:
        with self._changed:
            self._note(None, *seating.given_to_bot(self.now.table, seat, level))

    def use_dice(self, seat: int, dice: Source) -> None:
        with self._changed:
            if dice == "real" and not self.now.table.cardboard:
                raise InputError(NEEDS_CARDBOARD)
            if dice != self.now.table.dice:
                switch = RealDice(seat) if dice == "real" else AppDice(seat)
                self._note(seat, replace(self.now.table, dice=dice), [switch])

    def use_cardboard(self, seat: int, cardboard: bool) -> None:
        """Whoever takes up the cardboard has laid out the position as it is, so nothing is left to carry out."""
        with self._changed:
            now = self.now
            if not cardboard and not now.table.can_do_without_cardboard:
                raise InputError(NEEDS_CARDBOARD)
            if cardboard != now.table.cardboard:
                copy = self._copy()
                copy.table = replace(now.table, cardboard=cardboard)
                copy.events.append(CardboardLaidOut(seat) if cardboard else CardboardPutAway(seat))
                caught_up = {number: Progress(now.end) for number in now.progress}
                self._commit(copy, "note", seat, now.step.undo_to, progress=caught_up)

    def rematch(self, asking: Rematch | GoesOn, open_next: Callable[[Table], str]) -> str:
        with self._changed:
            if not self.now.step.over:
                raise StaleError(Message("This game is not over yet."))
            table_id = open_next(self.now.table)
            if table_id != self.now.table.rematch:
                self._note(asking.seat, replace(self.now.table, rematch=table_id), [asking])
            return table_id

    def delete(self) -> None:
        with self._changed:
            self._store.delete(self.now.table.id)
            self.deleted = True
            self._changed.notify_all()

    # Looking on.

    def _steps_after(self, now: Snapshot, revision: int) -> list[Past]:
        first = now.recent[0].step.revision
        if max(revision + 1, 0) >= first:
            return now.recent[max(revision + 1 - first, 0) :]
        stored = self._store.history(now.table.id, revision)
        return [past for past in stored if past.step.revision <= now.step.revision]

    def _entries(self, after: int, tell: Callable[[StoredEvent], EventT]) -> list[Entry[EventT]]:
        return [
            Entry(step.revision, step.kind, step.seat, [tell(event) for event in step.events], taken_back)
            for step, taken_back in self._steps_after(self.now, after)
        ]

    def history(self, seat: int | None, after: int = -1) -> list[Entry[Event]]:
        return self._entries(after, lambda event: self._read(event, seat))

    def stored_history(self, seat: int | None, after: int = -1) -> list[Entry[StoredEvent]]:
        return self._entries(after, lambda event: event.told_to(seat))

    def wait(self, since: int, seconds: float) -> bool:
        """Whether the table moved past that revision in time."""
        with self._changed:
            return self._changed.wait_for(lambda: self.deleted or self.now.step.revision != since, seconds)

    def seen(self, seats: Sequence[int]) -> None:
        self._presence.seen(seats)

    def away(self) -> list[int]:
        """The taken seats whose phones have gone quiet."""
        return self._presence.away(self.now.table.taken)


def _check_length(corrections: Sequence[object]) -> None:
    if len(corrections) > MOST_CORRECTIONS:
        refusal = Message("At most {count, plural, other {# corrections}} can land together. Make these first.")
        raise InputError(refusal(count=MOST_CORRECTIONS))
