"""What the lobby says of the saved games: who won, how long ago, and the score against each opponent."""

import time
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from companion.engine.protocol import Result
from companion.games.registry import GAMES
from companion.tables.errors import DamagedError, UnknownError
from companion.tables.host import Host
from companion.tables.records import Step, Table
from companion.web.games.registry import SCREENS
from components.language import Message, kit_text, tr

SECONDS_AGO = {
    24 * 3600: Message("{count, plural, one {# day ago} other {# days ago}}"),
    3600: Message("{count, plural, one {# hour ago} other {# hours ago}}"),
    60: Message("{count, plural, one {# minute ago} other {# minutes ago}}"),
}


class SavedGame(NamedTuple):
    table: Table
    is_over: bool
    title: str
    ago: str
    # Whether the asking phone has a seat at it.
    is_own: bool
    result: Result | None = None
    # Whom the people played against, where the game names one.
    opponent: str | None = None


class DeletedGame(NamedTuple):
    id: str
    ago: str
    # Both are empty for a damaged table.
    title: str
    names: list[str]


class Score(NamedTuple):
    game_id: str
    opponent: str
    won: int
    lost: int


def _ago(when: float) -> str:
    passed = int(time.time() - when)
    for length, sentence in SECONDS_AGO.items():
        if passed >= length:
            return str(sentence(count=passed // length))
    return tr("just now")


def _title(table: Table) -> str:
    return str(SCREENS[table.game].table_title(table.options) or kit_text(str(GAMES[table.game].title)))


def described(host: Host, tables: Iterable[tuple[Table, Step]], token: str | None) -> list[SavedGame]:
    games = [
        SavedGame(table, step.over, _title(table), _ago(step.time), bool(table.held_by(token)))
        for table, step in tables
    ]
    return [_with_outcome(host, game) if game.is_over else game for game in games]


def _with_outcome(host: Host, game: SavedGame) -> SavedGame:
    opponent_in = SCREENS[game.table.game].opponent
    with suppress(DamagedError, UnknownError):
        kit, view, result = host.outcome(game.table)
        opponent = opponent_in(kit, view, [seat.bot for seat in game.table.seats]) if opponent_in else None
        return game._replace(result=result, opponent=None if opponent is None else str(opponent))
    return game


def deleted(host: Host) -> list[DeletedGame]:
    return [
        DeletedGame(table_id, _ago(when), _title(table), [seat.name for seat in table.seats])
        if table
        else DeletedGame(table_id, _ago(when), "", [])
        for table_id, when, table in host.deleted_tables()
    ]


def scores(games: Iterable[SavedGame]) -> list[Score]:
    played: Counter[tuple[str, str]] = Counter()
    won: Counter[tuple[str, str]] = Counter()
    for game in games:
        if game.opponent and game.result:
            played[game.table.game, game.opponent] += 1
            won[game.table.game, game.opponent] += any(seat in game.table.people for seat in game.result.winners)
    return [Score(*against, won[against], count - won[against]) for against, count in sorted(played.items())]
