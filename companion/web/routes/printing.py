"""The Print page and its files. The choices travel in the query string, so every address can be reloaded."""

from dataclasses import replace
from functools import partial
from typing import get_args
from urllib.parse import parse_qsl, urljoin, urlsplit

from flask import Blueprint, Response, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadSignature, URLSafeSerializer
from msgspec import json
from werkzeug.datastructures import MultiDict

from companion.games.registry import GAMES
from companion.web import access
from companion.web.games.registry import find_screens
from companion.web.printing import form, worker
from companion.web.worker_queue import WorkerQueue
from components.errors import InputError
from generator.build.select_parts import GUIDE, all_parts
from generator.documents.calibration import FILE, calibration
from generator.documents.guide import TITLE
from generator.exports.targets import CUTTERS, SERVICES, Target
from generator.games.registry import EDITIONS
from generator.model import Export, Job
from generator.sheets.paper import PAPERS, Printer

printing = Blueprint("printing", __name__, url_prefix="/print")
WIDTHS = {"small": 340, "large": 1400}


@printing.before_request
def _require_key() -> None:
    """The sign's code holds the lobby key, and builds are heavy. A deck's sheet has a signed address instead."""
    if request.endpoint != "printing.deck_sheet":
        access.require_key()


def print_queue() -> WorkerQueue:
    return WorkerQueue(most_waiting=12, seconds=300)


def _queue() -> WorkerQueue:
    found: WorkerQueue = current_app.extensions["print_queue"]
    return found


def _companion_url() -> str:
    """The address by which this browser came, if phones can use it too, and else the likely one."""
    urls: list[str] = current_app.extensions["join_urls"]()
    return next((url for url in urls if urlsplit(url).netloc == request.host), urls[0])


def _order(game_id: str, fields: "form.Fields") -> form.Order:
    kit = access.host().kits.get(find_screens(game_id).id)
    return form.Order(game_id, json.encode(kit), form.job_from(fields, _companion_url()), form.parts_from(fields))


def _query() -> str:
    return request.query_string.decode("latin-1")


def _attachment(data: bytes, kind: str, name: str) -> Response:
    return Response(data, mimetype=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def _box(game_id: str) -> Job:
    """The choices that decide which parts and pieces there are. The page offers the quick build first."""
    seats = GAMES[game_id].seats(access.host().kits.get(game_id))
    players = form.players_from(request.args)
    build = form.build_from(request.args) if "build" in request.args else "quick"
    return Job(Printer(), _companion_url(), players if players in seats else None, build=build)


@printing.get("")
def first_game() -> ResponseReturnValue:
    return redirect(url_for(".page", game_id=next(iter(GAMES))))


@printing.get("/<game_id>")
def page(game_id: str) -> str:
    game = GAMES[find_screens(game_id).id]
    kit = access.host().kits.get(game_id)
    parts = all_parts(EDITIONS[game_id], kit, _box(game_id))
    return render_template(
        "printing/page.html",
        game=game,
        seats=game.seats(kit),
        papers=PAPERS,
        largest_map=form.LARGEST_MAP if hasattr(kit, "map_seed") else None,
        parts={GUIDE: TITLE} | {part.name: part.title for part in parts},
        fields=request.args,
    )


@printing.get("/<game_id>/pieces")
def pieces(game_id: str) -> str:
    kit = access.host().kits.get(find_screens(game_id).id)
    job = replace(_box(game_id), printer=Printer(form.printer_from(request.args).paper))
    thumbnails = _queue().run(worker.thumbnails, form.Order(game_id, json.encode(kit), job, ()))
    return render_template("printing/pieces.html", thumbnails=thumbnails)


@printing.get("/<game_id>/preview")
def preview(game_id: str) -> str:
    """A refusal is part of the preview, since it shows in the same place while choices are still being made."""
    show = partial(render_template, "printing/preview.html", game_id=game_id, query=_query())
    try:
        order = _order(game_id, request.args)
        found = _queue().run(worker.preview, order)
    except InputError as error:
        return show(problem=str(error))
    return show(preview=found, printer=order.job.printer, services=SERVICES, cutters=CUTTERS, problem=None)


@printing.get("/<game_id>/<any(small, large):size>/<int:number>.jpg")
def picture(game_id: str, size: str, number: int) -> Response:
    image = _queue().run(worker.page, _order(game_id, request.args), number, WIDTHS[size])
    return Response(image or abort(404, "There is no such page."), mimetype="image/jpeg")


@printing.get("/<game_id>/kit.pdf")
def download(game_id: str) -> Response:
    order = _order(game_id, request.args)
    job = order.job
    words = [game_id, job.printer.paper.name.lower(), job.printer.layout]
    if job.build == "quick":
        words.append("quick")
    if job.ink == "low":
        words.append("low-ink")
    return _attachment(_queue().run(worker.download, order), "application/pdf", f"{'-'.join(words)}.pdf")


@printing.get(f"/<game_id>/<any({', '.join(get_args(Export))}):kind>.zip")
def export(game_id: str, kind: Export) -> Response:
    order = _order(game_id, request.args)
    target = _deck_target(game_id, _query()) if kind == "tts" else form.target_from(request.args)
    named = next((name for name in (target.service, target.cutter) if name != "any"), kind)
    archive = _queue().run(worker.exported_zip, order, kind, target)
    return _attachment(archive, "application/zip", f"{game_id}-{named}.zip")


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(access.host().key, salt="deck sheets")


def _deck_target(game_id: str, query: str) -> Target:
    """Tabletop Simulator fetches its pictures from this laptop, and can send no key. The address has the choices."""
    path = url_for(".deck_sheet", game_id=game_id, name=_signer().dumps(query), filename="x").removesuffix("x")
    return Target(address=urljoin(_companion_url(), path))


@printing.get("/<game_id>/decks/<name>/<path:filename>")
def deck_sheet(game_id: str, name: str, filename: str) -> Response:
    """`name` is the signed query of the export that it belongs to."""
    try:
        query = _signer().loads(name)
    except BadSignature:
        abort(401, "This address is from another lobby key. Download the decks again from the Print page.")
    order = _order(game_id, MultiDict(parse_qsl(query)))
    is_picture = filename.endswith(".jpg")
    sheet = is_picture and _queue().run(worker.deck_sheet, order, _deck_target(game_id, query), filename)
    return Response(sheet or abort(404, "There is no such sheet."), mimetype="image/jpeg")


@printing.get(f"/{FILE}")
def calibration_sheet() -> Response:
    return _attachment(_queue().run(calibration, form.printer_from(request.args)), "application/pdf", FILE)
