"""Who is asking. Scripts send a bearer token; browsers keep the lobby key and their own token in cookies."""

from ipaddress import ip_address
from typing import TypeVar

import msgspec
from flask import Response, abort, current_app, request

from companion.engine.parsing import parse
from companion.tables.host import Host
from companion.tables.live_table import LiveTable
from components.errors import InputError
from components.language import tr

T = TypeVar("T")
KEY_COOKIE = "starfold-key"
TOKEN_COOKIE = "starfold-token"
# The table that this browser last opened, which other pages lead back to.
TABLE_COOKIE = "starfold-table"
YEAR = 365 * 24 * 3600


def host() -> Host:
    found: Host = current_app.extensions["host"]
    return found


def _bearer() -> str | None:
    scheme, _, credential = request.headers.get("Authorization", "").partition(" ")
    return credential.strip() if scheme.lower() == "bearer" else None


def token() -> str | None:
    """Never the lobby key: everyone has that, so a seat that it held would have no secrets."""
    offered = _bearer() or request.cookies.get(TOKEN_COOKIE)
    return None if host().is_key(offered) else offered


def has_key() -> bool:
    return host().is_key(_bearer() or request.cookies.get(KEY_COOKIE))


def at_laptop() -> bool:
    """Whether the asker sits at the laptop, and so could read or remove the data folder anyway."""
    return has_key() and bool(request.remote_addr and ip_address(request.remote_addr).is_loopback)


def on_one_device() -> bool:
    """Whether the app runs inside the asker's own browser, as on the site, where no other phone can reach it."""
    return bool(current_app.config["ON_ONE_DEVICE"])


def require_key() -> None:
    if not has_key():
        abort(401, tr("This needs the lobby key. Scan the join code on the laptop, or send the key as a bearer token."))


def visit(table_id: str) -> tuple[LiveTable, list[int]]:
    """The table and the asker's seats at it. The lobby key makes an onlooker, as does a seat that was lost."""
    offered = token()
    if not offered:
        require_key()
    live = host().live_table(table_id)
    seats = live.now.table.held_by(offered)
    if not (seats or has_key() or live.now.table.claimed_by(offered)):
        abort(401, tr("This needs the token of a seat at this table, or the lobby key."))
    return live, seats


def seat_among(seats: list[int]) -> int | None:
    """The one that ?seat= names, or else the first."""
    wanted = request.args.get("seat")
    seat = next((seat for seat in seats if wanted in (None, str(seat))), None)
    if seat is None and wanted is not None:
        abort(403, tr("Only the holder of that seat can do this. Take a seat first."))
    return seat


def sit(table_id: str) -> tuple[LiveTable, int]:
    """The table and the seat to act for. A phone that holds several says which with ?seat=."""
    live, seats = visit(table_id)
    seat = seat_among(seats)
    if seat is None:
        abort(403, tr("Only the holder of a seat can do this. Take a seat first."))
    return live, seat


def last_table() -> str | None:
    """The id of the table that this browser came from, if it is still there."""
    live = host().live_table_if_loaded(request.cookies.get(TABLE_COOKIE, ""))
    if live and (has_key() or live.now.table.held_by(token())):
        return live.now.table.id
    return None


def remember(response: Response, cookie: str, value: str) -> None:
    # Lax, because a camera app opens the page as a visit from elsewhere.
    response.set_cookie(cookie, value, max_age=YEAR, httponly=True, samesite="Lax")


def refuse_other_origins() -> None:
    origin = request.headers.get("Origin")
    if request.method not in ("GET", "HEAD") and origin is not None and origin.partition("://")[2] != request.host:
        abort(403, tr("Another website may not change anything here."))


def raw_body() -> object:
    try:
        return msgspec.json.decode(request.get_data())
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"The body is not valid JSON: {str(error).removeprefix('JSON is malformed: ')}.") from error


def body(record: type[T]) -> T:
    return parse(raw_body(), record)
