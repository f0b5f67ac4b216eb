"""A table as a file: its history and its last position. docs/architecture.md describes the format.

The file has no seed and no tokens. An import gets new ones, so it tells nothing of the dice to come.
"""

import hashlib
import secrets
import time
from codecs import BOM_UTF8
from typing import Any

from msgspec import DecodeError, Raw, Struct, json
from msgspec.structs import replace

from companion.games.registry import find_game
from companion.tables.errors import TooLargeError
from companion.tables.events import Imported
from companion.tables.migrations.exports import upgraded_export
from companion.tables.names import tidy_name
from companion.tables.opening import Opened, check_table, new_id
from companion.tables.records import Past, Seat, Table
from companion.tables.store import Store
from companion.tables.working_copy import WorkingCopy
from components.errors import InputError
from components.language import Message

FORMAT = "starfold-table"
VERSION = 2
LARGEST_FILE = 5_000_000


class Envelope(Struct):
    """Every version has the first two."""

    format: str
    version: int
    sha256: str = ""
    game: Raw = Raw(b"null")


class Exported(Struct):
    table: Table
    steps: list[Past]
    state: Raw


def _checksum(game: Raw) -> str:
    """Of the JSON without its spacing, which an editor or a mail program may change."""
    return hashlib.sha256(json.format(bytes(game), indent=-1)).hexdigest()


def _freed(seat: Seat) -> Seat:
    return Seat(seat.name, None if seat.stand_in else seat.bot, seat.side)


def exported(store: Store, table_id: str) -> bytes:
    """It holds every seat's cards."""
    table = store.table(table_id)
    last, state = store.step(table_id)
    table = replace(table, seed="", rematch=None, seats=tuple(map(_freed, table.seats)), kit=_portable(table.kit))
    # A running server may have gone on meanwhile.
    steps = [past for past in store.history(table_id, -1) if past.step.revision <= last.revision]
    game = Raw(json.encode(Exported(table, steps, Raw(state))))
    return json.encode(Envelope(FORMAT, VERSION, _checksum(game), game))


def imported(name: str, data: bytes) -> Opened:
    """The file's game as a new table, with every seat free."""
    check_size(name, len(data))
    envelope = _unpacked(name, data.removeprefix(BOM_UTF8))
    try:
        game = bytes(envelope.game)
        if envelope.version < VERSION:
            game = json.encode(upgraded_export(json.decode(game)))
        return _as_new(json.decode(game, type=Exported))
    except InputError as error:
        raise InputError(Message("{file} cannot be imported. {cause}", file=name, cause=str(error))) from error
    except Exception as error:
        # With a true checksum the file can still hold anything, and the rules trust their own positions.
        cause = Message("{file} is damaged: it does not hold a game that can be played on.", file=name)
        raise InputError(cause) from error


def check_size(name: str, size: int) -> None:
    if size > LARGEST_FILE:
        cause = Message("{file} is too large: a table's file has at most {most} MB.")
        raise TooLargeError(cause(file=name, most=LARGEST_FILE // 10**6))


def _unpacked(name: str, data: bytes) -> Envelope:
    try:
        envelope = json.decode(data, type=Envelope)
    except (DecodeError, UnicodeError, RecursionError):
        envelope = None
    if not envelope or envelope.format != FORMAT:
        raise InputError(Message("{file} is damaged, or is not a table exported from Starfold.", file=name))
    if envelope.version > VERSION:
        cause = Message("{file} is from a newer Starfold (version {version}). Upgrade to open it.")
        raise InputError(cause(file=name, version=envelope.version))
    if _checksum(envelope.game) != envelope.sha256:
        raise InputError(Message("{file} is damaged: it has changed since it was exported.", file=name))
    return envelope


def _as_new(old: Exported) -> Opened:
    game = find_game(old.table.game)
    kit = json.decode(_portable(old.table.kit), type=game.kit_type)
    seats = tuple(replace(_freed(seat), name=tidy_name(seat.name)) for seat in old.table.seats)
    table = replace(
        old.table, id=new_id(), seed=secrets.token_hex(16), seats=seats, kit=Raw(json.encode(kit)), rematch=None
    )
    check_table(game, kit, table)
    referee = game.referees[table.mode](kit)
    state = json.decode(old.state, type=referee.state_type)
    if table.mode in game.position_checks:
        game.position_checks[table.mode](kit, state)
    copy = WorkingCopy(game, table, referee, state, 0, [Imported()])
    # Earlier positions are not in the file, so undo stops here.
    steps = [
        Past(replace(step, revision=number, undo_to=None, time=min(step.time, time.time())), taken_back)
        for number, (step, taken_back) in enumerate(old.steps)
    ]
    steps.append(Past(copy.step(len(steps), "note", None, None, {}), False))
    for seat, decision in enumerate(copy.pending()):
        referee.view(state, seat)
        if decision:
            referee.actions(state, decision)
    return Opened(table, steps, json.encode(state))


def _portable(kit: Raw) -> Raw:
    """A house kit's pictures are paths. A file must neither give away this laptop's, nor name any to be read here."""
    return Raw(json.encode(_without_pictures(json.decode(kit))))


def _without_pictures(data: Any) -> Any:
    if isinstance(data, dict):
        return {name: _without_pictures(part) for name, part in data.items() if name != "picture"}
    return [_without_pictures(part) for part in data] if isinstance(data, list) else data
