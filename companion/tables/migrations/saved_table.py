"""One table as plain JSON, whether it came from the database or from an exported file."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]
# From an event, and the state after its step if that was kept, to the events that take its place.
EventChange = Callable[[Json, Json | None], list[Json]]


@dataclass
class SavedStep:
    record: Json
    # An export keeps only its last state.
    state: Json | None
    taken_back: bool


@dataclass
class SavedTable:
    """A migration changes it in place."""

    # With `game`, `mode`, `seats`, `kit` and `options`.
    record: Json
    steps: list[SavedStep]
    # By seat: its `place`, and its `draft` of corrections.
    progress: dict[int, Json] = field(default_factory=dict)

    @property
    def state(self) -> Json:
        """The position now."""
        latest = self.steps[-1].state
        assert latest is not None
        return latest

    def states(self) -> Iterator[Json]:
        return (step.state for step in self.steps if step.state is not None)

    def change_events(self, change: EventChange) -> None:
        """Every event, with those that an undo quotes. Each seat's place stays before the same event."""
        for step in self.steps:
            changed = [_changed(event, step.state, change) for event in step.record["events"]]
            step.record["events"] = [event for events in changed for event in events]
            for progress in self.progress.values():
                revision, done = progress["place"]
                if revision == step.record["revision"] and step.record["kind"] != "undo":
                    progress["place"] = [revision, sum(map(len, changed[:done]))]

    def change_drafts(self, change: Callable[[Json], list[Json]]) -> None:
        """From each correction that has not landed yet to those that take its place."""
        for progress in self.progress.values():
            progress["draft"] = [new for old in progress.get("draft", []) for new in change(old)]


def _changed(event: Json, state: Json | None, change: EventChange) -> list[Json]:
    whole: Json = {"seat": None, "facts": {}, "secret": {}, **event}
    if whole["kind"] != "undo":
        return change(whole, state)
    quoted = [new for old in whole["facts"]["what"] for new in _changed(old, state, change)]
    whole["facts"]["what"] = quoted[:1]
    return [whole]
