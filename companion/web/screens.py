"""What a game gives to appear on phones. Its templates are in games/<game>/templates/."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from markupsafe import Markup
from werkzeug.datastructures import MultiDict

from companion.engine.events import Event
from companion.engine.protocol import Action, Decision, Level, Mode
from companion.tables.backlog import Backlog
from companion.tables.records import Entry, Place
from companion.tables.searches import Found
from companion.web.narrator import Names, Phrasebook
from companion.web.playback import BeatOf
from companion.web.teaching import AGAINST_AN_EASY_BOT, FirstGame, Tip, TurningPoint
from components.language import Message
from generator.art.scene import Picture


class Picks(dict[str, str]):
    """The taps that a phone has made towards an action. It sends them with each request for its page."""

    @property
    def narrowing(self) -> bool:
        """Whether a move is half chosen."""
        return any(name not in ("as", "peek", "seen") and not name.startswith("show-") for name in self)

    def number(self, name: str) -> int | None:
        text = self.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 10 else None


class Moment(NamedTuple):
    """All that a table's page may be made from."""

    kit: Any
    view: Any
    decision: Decision | None
    actions: list[Action]
    picks: Picks
    # The steps after a revision, as this phone may know them.
    history: Callable[[int], list[Entry[Event]]]
    revision: int
    # Whether this phone holds a seat.
    seated: bool
    # Works out a public value under a name once a step, for all phones.
    for_everyone: Callable[[str, Callable[[], Any]], Any]
    # How far this phone's player has carried the steps out, and what is left.
    place: Place = Place(0)
    backlog: Backlog = Backlog()
    # The same from an earlier place, to look back.
    backlog_from: Callable[[Place], Backlog] = lambda place: Backlog()
    # Whether the view is that of a draft of corrections, and not yet the table's.
    drafting: bool = False
    # Each seat's level, or None for a person, and the seats of this phone.
    bots: Sequence[Level | None] = ()
    held: Sequence[int] = ()
    # Without it the backlog is always empty, and what has happened is played out instead.
    cardboard: bool = True
    # What one of the game's searches has found for a seat, or for everybody, if it has run.
    found: Callable[[str, int | None], Found | None] = lambda name, seat: None


@dataclass(frozen=True)
class Screens:
    id: str
    blurb: Message
    # Whether seats hold secret cards, so that a shared phone must be passed before it shows them.
    has_secrets: bool
    # From the kit, and whether the app deals, so that hands are on the phones alone.
    phrasebook: Callable[[Any, bool], Phrasebook]
    # The variables of <mode>.html.
    pages: Mapping[Mode, Callable[[Moment], Mapping[str, Any]]]
    # The variables of calculator.html.
    calculator: Callable[[Any, Picks], Mapping[str, Any]]
    # The table's options, from the fields of options.html.
    options: Callable[["MultiDict[str, str]"], dict[str, Any]]
    badge: Callable[[Any, int], Markup]
    art: Callable[[Any, str], Picture | None]
    first_game: FirstGame = AGAINST_AN_EASY_BOT
    # What plays out on the board of a table with no cardboard, from the kit, the public view and each seat's level.
    # A beat is drawn once, so it may read of the view only what never changes at a table.
    beats: Callable[[Any, Any, Sequence[Level | None]], BeatOf] = lambda kit, view, bots: lambda event, names: None
    # The rules that matter to the phone's player just now, the most pressing first.
    tips: Callable[[Moment], Sequence[Tip]] = lambda moment: ()
    # Of a finished game, with the seats' names: the two or three that decided it, in order.
    turning_points: Callable[[Moment, Names], Sequence[TurningPoint]] = lambda moment, names: ()
    # Kinds of event that give people nothing to do on the table. Only the history shows them.
    unlisted: tuple[type[Event], ...] = ()
    # The bot that a new table offers for each of its first seats, or None for a person.
    usual_bots: tuple[Level | None, ...] = ()
    # The badges at a table, from its public view, where they depend on more than the seat's number.
    badges: Callable[[Any], Callable[[int], Markup]] | None = None
    # From a table's options, what the lobby calls it, if not by the game's title.
    table_title: Callable[[Mapping[str, Any]], Message | None] = lambda options: None
    # From the kit and the lobby's `SavedGame`s, the latest first, what the game's lobby.html shows.
    in_lobby: Callable[[Any, Sequence[Any]], Any] = lambda kit, games: None
    # From the kit, the public view and each seat's level, whom the people play against. The lobby keeps that score.
    opponent: Callable[[Any, Any, Sequence[Level | None]], str | None] | None = None
