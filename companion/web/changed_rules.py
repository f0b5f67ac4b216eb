"""The note that tells a table's players, once, what an upgrade of Starfold has changed for their game."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.engine.events import Event
from companion.tables.events import RulesChanged
from companion.tables.records import Place
from companion.tables.snapshot import Snapshot


class ChangedRules(NamedTuple):
    changes: list[Event]
    # The place of a player who has read it.
    read: Place


def unread_changes(now: Snapshot, held: Sequence[int]) -> ChangedRules | None:
    """It stays until the seat's place has passed it: by a tap on its button or on Done, or by the seat's own move."""
    if not held:
        return None
    place = now.place_of(held)
    for step, _ in reversed(now.recent):
        if step.revision < place.revision:
            break
        if step.kind == "note" and isinstance(note := now.read_event(step.events[0], None), RulesChanged):
            return ChangedRules([now.read_event(change, None) for change in note.changes], Place(step.revision + 1))
    return None
