"""From a request for a new table to its first step."""

import secrets
from collections.abc import Collection
from typing import Any, NamedTuple

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from companion.engine.protocol import Game, Level, Mode, Result, Setup
from companion.tables.names import check_names, is_among, tidy_name
from companion.tables.records import Past, Seat, Source, Table, digest
from companion.tables.working_copy import WorkingCopy
from components.errors import InputError
from components.language import Message, current_own_texts, languages, speaking

NEEDS_CARDBOARD = Message("Without cardboard, the app must track the game, roll the dice and deal the cards.")
NEXT_LEVEL: dict[str, Level] = {"random": "easy", "easy": "normal", "normal": "hard"}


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
    cardboard: bool = True


class Opened(NamedTuple):
    """A table that is ready to be saved, with its history and its position."""

    table: Table
    steps: list[Past]
    state: bytes


def new_id() -> str:
    return secrets.token_hex(5)


def check_table(game: Game[Any], kit: Any, table: Table) -> None:
    game.check_seats(kit, len(table.seats))
    levels = [game.check_level(seat.bot) for seat in table.seats if seat.bot]
    bots = [level for level in levels if level not in game.own_levels]
    if not table.people:
        raise InputError(Message("A table needs at least one person."))
    if bots and table.mode == "assist":
        raise InputError(Message("Bots can only sit at a tracked table, because they need to know the whole position."))
    if not table.cardboard and not table.can_do_without_cardboard:
        raise InputError(NEEDS_CARDBOARD)
    if bots and table.cards == "real":
        raise InputError(Message("With a bot at the table the app must deal, because the bot holds secret cards."))


def new_table(game: Game[Any], kit: Any, wanted: NewTable, tokens: list[str | None]) -> Table:
    """A seat with no token is left free."""
    table = Table(
        id=new_id(),
        game=game.id,
        mode=wanted.mode,
        dice=wanted.dice,
        cards=wanted.cards,
        seed=secrets.token_hex(16) if wanted.seed is None else str(wanted.seed),
        seats=tuple(
            Seat(tidy_name(seat.name), seat.bot, seat.side, token and digest(token))
            for seat, token in zip(wanted.seats, tokens, strict=True)
        ),
        kit=Raw(json.encode(kit)),
        options=wanted.options,
        cardboard=wanted.cardboard,
    )
    check_table(game, kit, table)
    check_names([seat.name for seat in table.seats])
    return table


def played_again(game: Game[Any], table: Table, last_state: Any) -> Table:
    return _next_table(table, game.same_opponents(table.setup, last_state) if game.same_opponents else table.setup)


def played_on(game: Game[Any], kit: Any, table: Table, last_state: Any, choice: str | None) -> Table:
    if not game.sequel:
        raise InputError(Message("No game follows this one."))
    return _next_table(table, game.sequel(kit, table.setup, last_state, choice))


def _next_table(table: Table, setup: Setup) -> Table:
    return replace(
        table,
        id=new_id(),
        seed=secrets.token_hex(16),
        seats=tuple(replace(seat, side=side) for seat, side in zip(table.seats, setup.sides, strict=True)),
        options=setup.options,
        rematch=None,
        untold_changes=[],
    )


def made_harder(game: Game[Any], table: Table, rivals: Collection[int]) -> Table:
    """With the bots on those seats a level up. It is the same table if none can be."""
    seats = tuple(
        replace(seat, bot=NEXT_LEVEL[seat.bot]) if number in rivals and seat.bot in NEXT_LEVEL else seat
        for number, seat in enumerate(table.seats)
    )
    options = table.options
    difficulty = options.get("difficulty") or "normal"
    if any(table.seats[number].bot in game.own_levels for number in rivals) and difficulty in NEXT_LEVEL:
        options = options | {"difficulty": NEXT_LEVEL[difficulty]}
    return replace(table, seats=seats, options=options)


def beaten_bots(table: Table, result: Result) -> list[int]:
    """If a person has won."""
    if not any(seat in result.winners for seat in table.people):
        return []
    bots = [number for number, seat in enumerate(table.seats) if seat.bot and not seat.stand_in]
    return [number for number in bots if number not in result.winners]


def _own_name(game: Game[Any], kit: Any, state: Any, seat: int) -> str | None:
    return game.bot_name(kit, state, seat) if game.bot_name else None


def has_own_name(game: Game[Any], kit: Any, state: Any, seat: int, name: str) -> bool:
    """Whether the game gave a bot this name. It did so in the language of whoever opened the table."""
    for language in languages():
        with speaking(language, current_own_texts()):
            if name == _own_name(game, kit, state, seat):
                return True
    return False


def opened(game: Game[Any], kit: Any, table: Table, unnamed: Collection[int] = ()) -> Opened:
    """With its first step. The bots on the `unnamed` seats take the names that the game has for them."""
    copy = WorkingCopy.at_opening(game, kit, table)
    state = copy.state
    seats = list(table.seats)
    for number in unnamed:
        name = _own_name(game, kit, state, number) if seats[number].bot else None
        if name and not is_among(name, [seat.name for seat in seats]):
            seats[number] = replace(seats[number], name=name)
    table = replace(table, seats=tuple(seats))
    step = copy.step(0, "opening", None, None, {})
    return Opened(table, [Past(step, False)], json.encode(state))
