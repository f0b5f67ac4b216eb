"""What a table's page shows of the lesson that it is."""

from typing import NamedTuple

from companion.tables.lesson_checks import Verdict, verdict
from companion.tables.snapshot import Snapshot
from companion.web import access
from components.lessons import Lesson, read_course


class LessonShown(NamedTuple):
    lesson: Lesson
    # Counted from 1, of `total`.
    number: int
    total: int
    verdict: Verdict | None
    following: Lesson | None


def lesson_shown(now: Snapshot) -> LessonShown | None:
    opened = access.host().lessons.find(now.table.id)
    if not opened:
        return None
    lessons = read_course(now.table.game).lessons
    number = lessons.index(opened.lesson) + 1
    following = lessons[number] if number < len(lessons) else None
    return LessonShown(opened.lesson, number, len(lessons), verdict(opened.lesson, now), following)
