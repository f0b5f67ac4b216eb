"""The list of steps that a table's page shows under "On the table"."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.events import Event, kind_of
from companion.tables.backlog import Instruction
from companion.tables.events import NOTES
from companion.tables.records import Place
from companion.tables.snapshot import Snapshot
from companion.web.screens import Picks

# At an assist table one phone may tap for all, so the others fold away all but this many steps.
UNFOLDED_IN_ASSIST = 3
FEWEST_ON_SHARED_SCREEN = 6
MOST_NOTES = 3
EventTypes = tuple[type[Event], ...]
# The seats show who has sat down, and changed rules have a panel of their own.
UNNOTED = {"sits", "rules-changed"}


class StepList(NamedTuple):
    # Each event with an id for its line, so that a redraw tells a new line from a changed one.
    lines: list[tuple[str, Event]]
    # How many earlier lines are folded away.
    folded: int = 0


def _lines(instructions: Sequence[Instruction]) -> list[tuple[str, Event]]:
    return [(f"step-{each.place.revision}-{each.place.event}", each.event) for each in instructions]


def for_phone(now: Snapshot, instructions: Sequence[Instruction], picks: Picks, unlisted: EventTypes) -> StepList:
    listed = [each for each in instructions if not isinstance(each.event, unlisted)]
    if picks.narrowing:
        # A half-chosen move has the screen, but what has happened since it was begun must still be seen.
        seen = picks.number("seen")
        return StepList(_lines([each for each in listed if seen is not None and each.place.revision > seen]))
    revisions = sorted({each.place.revision for each in listed})
    if now.table.mode == "assist" and len(revisions) > UNFOLDED_IN_ASSIST and "show-earlier" not in picks:
        latest = [each for each in listed if each.place.revision >= revisions[-UNFOLDED_IN_ASSIST]]
        return StepList(_lines(latest), len(listed) - len(latest))
    return StepList(_lines(listed))


def shared_screens_place(now: Snapshot, unlisted: EventTypes) -> Place:
    """It has no seat, so it shows whole steps: back to a person's last, and further if those tell little."""
    silent = NOTES.union(map(kind_of, unlisted))
    count = 0
    for step, taken_back in reversed(now.recent):
        if not taken_back:
            count += sum(event.kind not in silent for event in step.events)
            if step.kind == "undo" or (step.kind not in ("bot", "note") and count >= FEWEST_ON_SHARED_SCREEN):
                return Place(step.revision)
    return Place(now.recent[0].step.revision)


def for_shared_screen(instructions: Sequence[Instruction], unlisted: EventTypes) -> StepList:
    return StepList(_lines([each for each in instructions if not isinstance(each.event, unlisted)]))


def notes(now: Snapshot, held: list[int]) -> list[Event]:
    """The latest changes of seats and dice since this phone's last action, or with no seat, since anyone's."""
    found: list[Event] = []
    for step, _ in reversed(now.recent):
        if step.kind == "action" and (not held or step.seat in held):
            break
        if step.kind == "note":
            found[:0] = [now.read_event(event, None) for event in step.events if event.kind in NOTES - UNNOTED]
    return found[-MOST_NOTES:]
