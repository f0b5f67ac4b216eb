"""Lessons, as components/<game>/lessons.toml gives them. docs/teaching.md describes the file."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct


class _Record(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class LessonSeat(_Record, frozen=True):
    """The one with no bot is the learner's."""

    bot: str | None = None
    side: str | None = None


class SetUpMove(_Record, frozen=True):
    """One of: an action, a correction, an answer to a roll or a draw, or a number of decisions for bots to make."""

    seat: int | None = None
    action: Any = None
    correction: Any = None
    chance: Any = None
    bots_decide: int = 0


class Pattern(_Record, frozen=True):
    """A part of some event since the lesson began, or of the learner's view."""

    event: dict[str, Any] | None = None
    view: dict[str, Any] | None = None
    # Whether the pattern asks that there be no such thing.
    absent: bool = False


class Mistake(_Record, frozen=True):
    # With no patterns, it is the mistake of having used up the lesson's moves.
    when: tuple[Pattern, ...] = ()
    why: str = ""
    # Moves that make it.
    example: tuple[Any, ...] = ()


class FixedDice(_Record, frozen=True):
    """The faces that each roll shows, repeated for as many dice as it has."""

    learner: tuple[int, ...] = (6,)
    others: tuple[int, ...] = (1,)


class Lesson(_Record, frozen=True, kw_only=True):
    id: str
    title: str
    goal: str
    praise: str
    # The ids of the register's rules that it teaches.
    rules: tuple[str, ...]
    seats: tuple[LessonSeat, ...]
    options: dict[str, Any] = {}
    seed: int = 1
    set_up: tuple[SetUpMove, ...] = ()
    dice: FixedDice = FixedDice()
    check: tuple[Pattern, ...]
    most_moves: int
    solution: tuple[Any, ...]
    mistakes: tuple[Mistake, ...]

    @property
    def learner(self) -> int:
        return next(number for number, seat in enumerate(self.seats) if not seat.bot)


class Course(_Record, frozen=True):
    # The ids of the rules that a first game needs. The lessons together teach them all.
    first_game_rules: tuple[str, ...] = ()
    lessons: tuple[Lesson, ...] = ()


@cache
def read_course(game_id: str) -> Course:
    path = Path(__file__).parent / game_id.replace("-", "_") / "lessons.toml"
    return msgspec.toml.decode(path.read_bytes(), type=Course)
