"""Whether a lesson has been solved, or which of its mistakes has been made."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import json

from companion.tables.snapshot import Snapshot
from components.lessons import Lesson, Mistake, Pattern


class Verdict(NamedTuple):
    """A lesson with no mistake is solved."""

    mistake: Mistake | None = None


def verdict(lesson: Lesson, now: Snapshot) -> Verdict | None:
    """None while the learner is still at it."""
    steps = [step for step, _ in now.recent if step.kind in ("action", "bot")]
    if not steps:
        return None
    told = [event.told_to(lesson.learner) for step in steps for event in step.events]
    events = [{"kind": event.kind, "seat": event.seat, **event.facts} for event in told]
    events, view = json.decode(json.encode([events, now.referee.view(now.state, lesson.learner)]))

    def hold(patterns: Sequence[Pattern]) -> bool:
        return all(_is_found(pattern, events, view) != pattern.absent for pattern in patterns)

    if hold(lesson.check):
        return Verdict()
    is_used_up = sum(step.kind == "action" for step in steps) >= lesson.most_moves and now.pending[lesson.learner]
    for mistake in lesson.mistakes:
        if hold(mistake.when) if mistake.when else is_used_up or now.step.over:
            return Verdict(mistake)
    return None


def _is_found(pattern: Pattern, events: list[Any], view: Any) -> bool:
    if pattern.event is not None:
        return any(_is_part(pattern.event, event) for event in events)
    return _is_part(pattern.view, view)


def _is_part(part: Any, whole: Any) -> bool:
    """A list holds a part if one of its items does. A table's keys may be a list's indexes."""
    match part, whole:
        case dict(), dict():
            return all(name in whole and _is_part(value, whole[name]) for name, value in part.items())
        case dict(), list() if all(name.isdecimal() for name in part):
            return _is_part(part, {str(index): item for index, item in enumerate(whole)})
        case list(), list():
            return all(any(_is_part(wanted, item) for item in whole) for wanted in part)
        case _, list():
            return any(_is_part(part, item) for item in whole)
    return bool(part == whole)
