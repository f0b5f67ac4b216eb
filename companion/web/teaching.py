"""What a game gives to teach itself at a table: a first game, the coach's tips, and why a game ended as it did."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from companion.engine.protocol import Level
from components.language import Message


class FirstGame(NamedTuple):
    """The table that "Play now" starts, on the screen alone."""

    # Each seat's level, or None for the player, and its side.
    seats: Sequence[tuple[Level | None, str | None]]
    options: Mapping[str, Any] = {}


AGAINST_AN_EASY_BOT = FirstGame([(None, None), ("easy", None)])


class Tip(NamedTuple):
    """A rule that matters just now, in a sentence or two. A player is shown each id once."""

    id: str
    text: Message
    # The anchor of the rulebook's heading that has the whole rule.
    rule: str | None = None


class TurningPoint(NamedTuple):
    round: int
    text: Message
    pictures: Markup = Markup()
