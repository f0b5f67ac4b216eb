"""Taking a seat, freeing one for another phone, and giving one to a bot."""

from flask import Blueprint, abort, redirect, request, url_for
from flask.typing import ResponseReturnValue

from companion.engine.protocol import LEVELS
from companion.tables.live_table import LiveTable
from companion.tables.names import tidy_name
from companion.tables.records import Table
from companion.web import access
from components.errors import InputError
from components.language import tr

seating = Blueprint("seating", __name__, url_prefix="/tables/<table_id>/seats")


def may_free(live: LiveTable, held: list[int]) -> list[int]:
    """A phone's own seats, and those whose phones are away. With nobody left to ask, the laptop stands in."""
    away = live.away()
    if held:
        return held + away
    return away if away == live.now.table.taken and access.at_laptop() else []


@seating.app_template_global()
def claimed_seats(table: Table) -> list[int]:
    """Those that this phone has lost, and may return to."""
    return table.claimed_by(access.token())


@seating.post("")
def take(table_id: str) -> ResponseReturnValue:
    live, _ = access.visit(table_id)
    token = access.token()
    if not token:
        abort(403, tr("This browser keeps no cookies, so it cannot hold a seat. Allow them, and scan the code again."))
    seats = live.now.table.seats
    names = {}
    for number in request.form.getlist("seat", type=int):
        usual = seats[number].name if 0 <= number < len(seats) else "?"
        typed = request.form.get(f"name-{number}") or request.form.get("name", "")
        names[number] = tidy_name(typed.strip() or usual)
    if names:
        live.take_seats(names, token)
    return redirect(url_for("table.page", table_id=table_id), 303)


@seating.post("/<int:seat>/free")
def free(table_id: str, seat: int) -> ResponseReturnValue:
    live, held = access.visit(table_id)
    if not held and not may_free(live, held):
        abort(403, tr("Ask somebody who is seated to free that seat. If nobody is, do it on the laptop."))
    live.free_seat(seat, seat if seat in held else next(iter(held), None))
    return redirect(url_for("table.page", table_id=table_id), 303)


@seating.post("/<int:seat>/bot")
def give_to_bot(table_id: str, seat: int) -> ResponseReturnValue:
    live, held = access.visit(table_id)
    if not held and not access.at_laptop():
        abort(403, tr("Ask somebody who is seated to give that seat to a bot."))
    level = live.game.check_level(request.form.get("level", "normal"))
    if level not in LEVELS:
        raise InputError(tr("That bot cannot join a game that has begun."))
    live.give_to_bot(seat, level)
    return redirect(url_for("table.page", table_id=table_id), 303)
