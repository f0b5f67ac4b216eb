"""A table's page. The phone asks for it again whenever there is news, or its user taps a choice."""

from functools import partial
from ipaddress import ip_address
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from companion.tables.opening import clean_name
from companion.tables.records import Entry
from companion.tables.room import Room, Snapshot
from companion.web import access
from companion.web.api import reply
from companion.web.games.registry import SCREENS
from companion.web.polling import wait_for_news
from companion.web.screens import Moment, Picks
from companion.web.wording import Narrator

table = Blueprint("table", __name__, url_prefix="/tables/<table_id>")

# Enough steps for a whole round of the largest table.
RECENT = 120


def _seats_at_phone(now: Snapshot, held: list[int], picks: Picks) -> tuple[int | None, int | None, int | None]:
    """The seat that this phone acts for, the seat whose secrets it shows, and the seat to pass it to first."""
    waiting = [seat for seat in held if now.pending[seat]]
    actor = next(iter(waiting or held), None)
    if len(held) < 2:
        return actor, actor, None
    if (peeker := picks.number("peek")) in held:
        return peeker, peeker, None
    decision = now.pending[waiting[0]] if waiting else None
    if not decision or decision.seat is None or decision.chance == "dice" or not SCREENS[now.table.game].has_secrets:
        return actor, None, None
    return (actor, actor, None) if picks.number("as") == actor else (actor, None, actor)


def _since_last_step(history: list[Entry], held: list[int]) -> list[Entry]:
    """What this phone's last tap led to, and all that has happened since."""
    entries = [entry for entry in history if not entry.taken_back and entry.kind != "note"]
    starts = [at for at, entry in enumerate(entries) if entry.kind == "undo" or entry.seat in held]
    return entries[starts[-1] if starts else 0 :]


def _host_may_free(room: Room) -> bool:
    """With nobody left to ask, as when all phones have lost their cookies, the laptop itself may free seats."""
    address = request.remote_addr
    return (
        access.has_key() and bool(address and ip_address(address).is_loopback) and room.away() == room.now.table.taken
    )


def _common(room: Room, now: Snapshot) -> dict[str, Any]:
    screens, names = SCREENS[now.table.game], [seat.name for seat in now.table.seats]
    return {
        "game": room.game,
        "kit": room.kit,
        "table": now.table,
        "names": names,
        "badge": partial(screens.badge, room.kit),
        "say": Narrator(screens.phrasebook(room.kit), names).line,
    }


@table.get("")
def page(table_id: str) -> str:
    room, held = access.visit(table_id)
    room.seen(held)
    now, picks = room.now, Picks(request.args.to_dict())
    actor, viewer, pass_to = _seats_at_phone(now, held, picks)
    acting = actor if pass_to is None else None
    prompt = None if actor is None else now.step.prompts[actor]
    if picks.get("prompt", "") != (prompt or ""):
        # These taps were towards an earlier decision.
        picks = Picks({name: value for name, value in picks.items() if name == "peek" or name.startswith("show-")})
    moment = Moment(
        room.kit,
        now.referee.view(now.state, viewer),
        None if acting is None else now.pending[acting],
        now.actions(acting),
        picks,
        partial(room.history, viewer),
        now.step.revision,
    )
    variables = {
        "step": now.step,
        "result": now.result,
        "waiting_for": now.waiting_for,
        "away": room.away(),
        "held": held,
        "actor": actor,
        "viewer": viewer,
        "pass_to": pass_to,
        "unlisted": SCREENS[now.table.game].unlisted,
        "peeking": picks.number("peek") in held,
        "prompt": prompt,
        # A game sets this while something in its `steps` block must come before the decision.
        "covered": False,
        "may_free": bool(held) or _host_may_free(room),
        "recent": _since_last_step(room.history(viewer, now.step.revision - RECENT), held),
    }
    own = SCREENS[now.table.game].pages[now.table.mode](moment)
    return render_template(
        f"{now.table.game}/{now.table.mode}.html", **_common(room, now) | moment._asdict() | variables | dict(own)
    )


@table.get("/news")
def news(table_id: str) -> Response:
    room, held = access.visit(table_id)
    wait_for_news(room, held)
    return reply({"revision": room.now.step.revision, "away": room.away()})


@table.get("/history")
def history(table_id: str) -> str:
    room, held = access.visit(table_id)
    return render_template(
        "history.html", entries=room.history(held[0] if len(held) == 1 else None), **_common(room, room.now)
    )


@table.post("/seats")
def take_seats(table_id: str) -> ResponseReturnValue:
    room, _ = access.visit(table_id)
    if not (token := access.token()):
        abort(403, "This browser keeps no cookies, so it cannot hold a seat. Allow them, and scan the code again.")
    seats, names = room.now.table.seats, {}
    for number in request.form.getlist("seat", type=int):
        usual = seats[number].name if 0 <= number < len(seats) else "?"
        names[number] = clean_name(request.form.get("name", "").strip() or usual)
    if names:
        room.take_seats(names, token)
    return redirect(url_for(".page", table_id=table_id), 303)


@table.post("/seats/<int:seat>/free")
def free_seat(table_id: str, seat: int) -> ResponseReturnValue:
    room, held = access.visit(table_id)
    if not held and not _host_may_free(room):
        abort(403, "Ask somebody who is seated to free that seat. If nobody is, do it on the laptop.")
    room.free_seat(seat, seat if seat in held else next(iter(held), None))
    return redirect(url_for(".page", table_id=table_id), 303)
