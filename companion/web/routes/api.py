"""The HTTP interface, which docs/reference.md describes. The phone pages make their moves through it too."""

from typing import Annotated, Any

import msgspec
from flask import Blueprint, Response, abort, request
from msgspec import UNSET, Meta, Struct

from companion.games.registry import GAMES
from companion.tables.keys import new_token
from companion.tables.live_table import LiveTable
from companion.tables.opening import NewTable
from companion.tables.records import Place, Source
from companion.web import access, kits
from companion.web.polling import revision_in, wait_for_news

PREFIX = "/api/v1"
api = Blueprint("api", __name__, url_prefix=PREFIX)

RequestId = Annotated[str, Meta(min_length=1, max_length=100)] | int


class Answer(Struct):
    id: RequestId
    prompt: str | None
    action: Any
    place: Place | None = None


class Undo(Struct):
    id: RequestId
    revision: int


class Correction(Struct):
    id: RequestId
    correction: Any = UNSET


class DraftChange(Struct):
    keep: Annotated[int, Meta(ge=0)]
    add: list[Any] = []


class CarriedOut(Struct):
    place: Place


class DiceChoice(Struct):
    dice: Source


class CardboardChoice(Struct):
    cardboard: bool


def reply(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, mimetype="application/json")


def _position(live: LiveTable, seat: int | None) -> Response:
    now = live.now
    return reply(
        {
            "revision": now.step.revision,
            "prompt": None if seat is None else now.step.prompts[seat],
            "actions": now.actions(seat),
            "view": now.referee.view(now.state, seat),
            "over": now.step.over,
            "result": now.result,
            "waiting_for": now.waiting_for,
            "place": None if seat is None else now.progress[seat].place,
            "draft": [] if seat is None else now.progress[seat].draft,
            "stuck": now.stuck and {"seat": now.stuck.seat, "cause": str(now.stuck.cause)},
        }
    )


@api.post("/tables")
def open_table() -> Response:
    access.require_key()
    wanted = access.body(NewTable)
    tokens = [None if seat.bot else new_token() for seat in wanted.seats]
    live = access.host().open_table(wanted, tokens)
    return reply({"id": live.now.table.id, "seats": [{"token": token} for token in tokens]}, 201)


@api.get("/tables/<table_id>")
def position(table_id: str) -> Response:
    live, seats = access.visit(table_id)
    stuck = live.now.stuck
    wait_for_news(live, seats, lambda: live.now.stuck != stuck)
    # Asked again, because the seat may have been freed while the poll waited.
    live, seats = access.visit(table_id)
    return _position(live, access.seat_among(seats))


@api.get("/tables/<table_id>/history")
def history(table_id: str) -> Response:
    live, seats = access.visit(table_id)
    after = revision_in("after")
    return reply({"steps": live.stored_history(access.seat_among(seats), -1 if after is None else after)})


@api.post("/tables/<table_id>/actions")
def act(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    answer = access.body(Answer)
    live.seen([seat])
    live.act(seat, str(answer.id), answer.prompt, answer.action, answer.place)
    return _position(live, seat)


@api.post("/tables/<table_id>/undo")
def undo(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    asked = access.body(Undo)
    live.undo(seat, str(asked.id), asked.revision)
    return _position(live, seat)


@api.post("/tables/<table_id>/corrections")
def correct(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    asked = access.body(Correction)
    if asked.correction is UNSET:
        live.land_draft(seat, str(asked.id))
    else:
        live.correct(seat, str(asked.id), asked.correction)
    return _position(live, seat)


@api.post("/tables/<table_id>/draft")
def edit_draft(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    change = access.body(DraftChange)
    live.edit_draft(seat, change.keep, change.add)
    return _position(live, seat)


@api.post("/tables/<table_id>/place")
def move_place(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    live.carried_out(seat, access.body(CarriedOut).place)
    return _position(live, seat)


@api.post("/tables/<table_id>/retry")
def retry_bot(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    live.wake_bots()
    return _position(live, seat)


@api.post("/tables/<table_id>/dice")
def choose_dice(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    live.use_dice(seat, access.body(DiceChoice).dice)
    return _position(live, seat)


@api.post("/tables/<table_id>/cardboard")
def choose_cardboard(table_id: str) -> Response:
    live, seat = access.sit(table_id)
    live.use_cardboard(seat, access.body(CardboardChoice).cardboard)
    return _position(live, seat)


@api.post("/calc/<game_id>/<name>")
def calculate(game_id: str, name: str) -> Response:
    if game_id not in GAMES or name not in GAMES[game_id].calculators:
        known = ", ".join(f"{game.id}/{calculator}" for game in GAMES.values() for calculator in game.calculators)
        abort(404, f"There is no calculator at {request.path[:60]}. The calculators are: {known}.")
    return reply(GAMES[game_id].calculators[name](kits.asked_for(game_id), access.raw_body()))
