"""From a request for a new table to its first step."""

import secrets
import unicodedata
from random import Random
from typing import Any

from msgspec import Raw, Struct, json

from companion.engine.protocol import Game, Level, Mode, Setup
from companion.tables.draft import Draft
from companion.tables.records import Seat, Source, Step, Table, digest
from components.errors import InputError

LONGEST_NAME = 24


class NewSeat(Struct, forbid_unknown_fields=True):
    name: str
    bot: Level | None = None
    side: str | None = None


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    seats: list[NewSeat]
    mode: Mode = "tracked"
    dice: Source = "app"
    cards: Source = "app"
    seed: int | None = None
    options: dict[str, Any] = {}


def clean_name(name: str) -> str:
    name = " ".join(name.split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise InputError(f"A name has 1 to {LONGEST_NAME} characters, not {len(name)}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError("A name cannot hold control characters.")
    return name


def open_table(game: Game[Any], kit: Any, wanted: NewTable, tokens: list[str | None]) -> tuple[Table, Step, bytes]:
    """A seat with no token is left free."""
    game.check_seats(kit, len(wanted.seats))
    bots = [seat for seat in wanted.seats if seat.bot]
    if len(bots) == len(wanted.seats):
        raise InputError("A table needs at least one person. To watch bots alone, use `starfold simulate`.")
    if bots and wanted.mode == "assist":
        raise InputError("Bots can only sit at a tracked table, because they need to know the whole position.")
    if bots and wanted.cards == "real":
        raise InputError("With a bot at the table the app must deal, because the bot holds secret cards.")
    table = Table(
        id=secrets.token_hex(5),
        game=game.id,
        mode=wanted.mode,
        dice=wanted.dice,
        cards=wanted.cards,
        seed=secrets.token_hex(16) if wanted.seed is None else str(wanted.seed),
        seats=tuple(
            Seat(clean_name(seat.name), seat.bot, seat.side, token and digest(token))
            for seat, token in zip(wanted.seats, tokens, strict=True)
        ),
        kit=Raw(json.encode(kit)),
    )
    referee = game.referees[table.mode](kit)
    state = referee.opening(
        Setup(tuple(seat.side for seat in table.seats), wanted.options), Random(f"{table.seed}/opening")
    )
    step = Draft(table, referee, state, 0).step(0, "opening", None, None, {})
    return table, step, json.encode(state)
