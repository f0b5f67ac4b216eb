"""What a player has still to carry out on the cardboard, from their place in the history."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.engine.events import Event, EventReader, stored
from companion.tables.events import NOTES, Imported
from companion.tables.records import Past, Place, Step, StepKind

# From the positions after some revisions, and a later revision, to the net changes that lead from any of them to it.
NetChanges = Callable[[range, int], list[Event]]


class Instruction(NamedTuple):
    """An event, where it stands in the history, and the step that it is part of."""

    event: Event
    place: Place
    step_kind: StepKind
    step_seat: int | None
    # A net change says how something lies, so it is harmless if that is so already.
    is_net_change: bool = False

    @property
    def place_after(self) -> Place:
        """An undo's net changes are carried out as one."""
        if self.step_kind == "undo":
            return Place(self.place.revision + 1)
        return Place(self.place.revision, self.place.event + 1)


class Backlog(NamedTuple):
    instructions: Sequence[Instruction] = ()
    # Whether net changes stand in for the steps.
    summed_up: bool = False
    # The events that were carried out of a step that was taken back before the player had finished it.
    abandoned: Sequence[Event] = ()


def first_place(recent: Sequence[Past], seat: int) -> Place:
    """For a seat with no saved place: its own last action, or the import that brought the table here."""
    for step, _ in reversed(recent):
        if (step.kind == "action" and step.seat == seat) or stored(Imported()) in step.events:
            return Place(step.revision)
    return Place(0)


def _undo_targets(steps: Sequence[Past]) -> dict[int, int]:
    """For each undo but one that is the first of these steps, the revision that it returned to."""
    return {
        step.revision: before.undo_to
        for (before, _), (step, _) in pairwise(steps)
        if step.kind == "undo" and before.undo_to is not None
    }


def _net_instructions(events: Sequence[Event], revision: int) -> list[Instruction]:
    return [Instruction(event, Place(revision, at), "undo", None, True) for at, event in enumerate(events, 1)]


def _told(step: Step, viewer: int | None, read: EventReader) -> list[Instruction]:
    return [
        Instruction(read(event, viewer), Place(step.revision, at), step.kind, step.seat)
        for at, event in enumerate(step.events)
        if event.kind not in NOTES
    ]


class Teller:
    """Gives a step's instructions. They are made once for all the phones that the step tells no secret."""

    def __init__(self, read: EventReader) -> None:
        self._read = read
        self._public: dict[int, list[Instruction]] = {}

    def __call__(self, step: Step, viewer: int | None) -> list[Instruction]:
        if any(event.secret and event.seat == viewer for event in step.events):
            return _told(step, viewer, self._read)
        if step.revision not in self._public:
            self._public[step.revision] = _told(step, None, self._read)
        return self._public[step.revision]


def step_by_step(
    steps: Sequence[Past], place: Place, tell: Callable[[Step], list[Instruction]], net_changes: NetChanges
) -> Backlog:
    """`steps` begin no later than with the one before the place.

    Steps that were taken back are left out. The player may have carried out any of them without saying so, so an
    undo brings the net changes from every position that the cardboard can have reached.
    """
    undos = _undo_targets(steps)
    instructions: list[Instruction] = []
    abandoned: list[Event] = []
    for step, _ in steps:
        if step.revision < place.revision:
            continue
        told = tell(step)
        is_undone = any(target < step.revision < undo for undo, target in undos.items())
        if step.kind == "undo":
            instructions += told
        elif is_undone:
            abandoned += [each.event for each in told if each.place < place]
        else:
            instructions += [each for each in told if each.place >= place]
        if step.revision in undos and not is_undone:
            first = max(undos[step.revision] + 1, place.revision - 1)
            instructions += _net_instructions(net_changes(range(first, step.revision), step.revision), step.revision)
    return Backlog(instructions, abandoned=abandoned)


def summed_up(steps: Sequence[Past], place: Place, changes: Sequence[Event], read: EventReader) -> Backlog:
    """The net changes to the last of these steps. Only the undos are still told, since they may have shown secrets."""
    undos = [
        Instruction(read(step.events[0], None), Place(step.revision), "undo", step.seat)
        for step, _ in steps
        if step.kind == "undo" and step.revision >= place.revision
    ]
    return Backlog([*undos, *_net_instructions(changes, steps[-1].step.revision)], summed_up=True)
