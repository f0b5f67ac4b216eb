"""The Print page and its files. The choices travel in the query string, so every address can be reloaded.

Each route imports `worker` for itself, since that loads Pillow and PDFium, which tables do not need.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

from flask import Blueprint, Response, abort, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from itsdangerous import BadSignature, URLSafeSerializer
from msgspec import json
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from companion.games.registry import GAMES
from companion.web import access
from companion.web.games.registry import find_screens
from companion.web.printing import form
from companion.web.printing.file_names import pdf_name, zip_name
from companion.web.worker_queue import WorkerQueue
from components.errors import InputError
from components.language import ENGLISH, current_language, speaking, tr
from generator.build.select_parts import GUIDE, all_parts
from generator.documents import sign
from generator.exports.targets import Target
from generator.games.registry import EDITIONS
from generator.model import STOCK_NAMES, Build, Export, Job
from generator.sheets.paper import PAPERS, Printer

printing = Blueprint("printing", __name__, url_prefix="/print")
EXPORT = f"<any({', '.join(get_args(Export))}):kind>"
WIDTHS = {"small": 340, "large": 1400}


@printing.before_request
def _require_key() -> None:
    """A sign can hold the lobby key, and builds are heavy. A deck's sheet has a signed address instead."""
    if request.endpoint != "printing.deck_sheet":
        access.require_key()


def print_queue() -> WorkerQueue:
    return WorkerQueue(most_waiting=12, seconds=300)


def _queue() -> WorkerQueue:
    found: WorkerQueue = current_app.extensions["print_queue"]
    return found


def _companion_url(with_key: bool = False) -> str:
    """The address by which this browser came, if phones can use it too, and else the likely one."""
    urls: list[str] = current_app.extensions["join_urls"]()
    if not urls:
        return ""
    url = next((url for url in urls if urlsplit(url).netloc == request.host), urls[0])
    return url if with_key else sign.without_key(url)


def _order(game_id: str, fields: "form.Fields") -> form.Order:
    kit = access.host().kits.get(find_screens(game_id).id)
    parts = form.parts_from(fields)
    # Any other file may be sent to a print shop.
    url = _companion_url(with_key=parts == (sign.PART,))
    job = form.job_from(fields, url)
    job = replace(job, own_texts=access.host().kits.own_texts.get(job.language, ()))
    return form.Order(game_id, json.encode(kit), job, parts)


def _query() -> str:
    return request.query_string.decode("latin-1")


def _attachment(data: bytes, kind: str, name: str) -> Response:
    return Response(data, mimetype=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


def _file_or_the_page(game_id: str, make: Callable[[], Response]) -> ResponseReturnValue:
    """A browser whose file cannot be made gets the Print page again, with the cause and with its choices."""
    if "text/html" not in request.accept_mimetypes.values():
        return make()
    try:
        return make()
    except InputError as error:
        return page(game_id, str(error)), 400
    except (ServiceUnavailable, TooManyRequests) as error:
        return page(game_id, error.description), error.code or 503


def _box(game_id: str) -> Job:
    """The choices that decide which parts and pieces there are. The page offers the quick build first."""
    kit = access.host().kits.get(game_id)
    players = request.args.get("players", type=int)
    build: Build = "full" if request.args.get("build") == "full" else "quick"
    mission = request.args.get("mission", type=int)
    is_mission = mission in range(1, len(EDITIONS[game_id].missions(kit)) + 1)
    return Job(
        Printer(),
        _companion_url(),
        players if players in GAMES[game_id].seats(kit) else None,
        build=build,
        mission=mission if is_mission else None,
        only_new=is_mission and "only-new" in request.args,
    )


@printing.get("")
def first_game() -> ResponseReturnValue:
    return redirect(url_for(".page", game_id=next(iter(GAMES))))


@printing.get("/<game_id>")
def page(game_id: str, problem: str | None = None) -> str:
    from generator.documents.guide import TITLE

    game = GAMES[find_screens(game_id).id]
    kit = access.host().kits.get(game_id)
    missions, box = EDITIONS[game_id].missions(kit), _box(game_id)
    # An address with choices in it that names no mission is for the whole game.
    if missions and not request.args:
        box = replace(box, mission=1)
    parts = all_parts(EDITIONS[game_id], kit, box)
    return render_template(
        "printing/page.html",
        game=game,
        seats=game.seats(kit),
        papers=PAPERS,
        missions=missions,
        mission=box.mission or 0,
        largest_map=form.LARGEST_MAP if hasattr(kit, "map_seed") else None,
        parts={GUIDE: TITLE} | {part.name: part.title for part in parts},
        fields=request.args,
        problem=problem,
    )


@printing.get("/<game_id>/pieces")
def pieces(game_id: str) -> str:
    from companion.web.printing import worker

    kit = access.host().kits.get(find_screens(game_id).id)
    job = replace(_box(game_id), printer=Printer(form.printer_from(request.args).paper))
    thumbnails = _queue().run(worker.thumbnails, form.Order(game_id, json.encode(kit), job, ()))
    return render_template("printing/pieces.html", thumbnails=thumbnails)


@printing.get("/<game_id>/preview")
def preview(game_id: str) -> str:
    """A refusal is part of the preview, since it shows in the same place while choices are still being made."""
    from companion.web.printing import worker

    show = partial(render_template, "printing/preview.html", game_id=game_id, query=_query())
    try:
        order = _order(game_id, request.args)
        found = _queue().run(worker.preview, order)
    except InputError as error:
        return show(problem=str(error))
    choices = request.args.to_dict() | {"what": "parts", "part": sign.PART}
    sign_link = f"{url_for('.page', game_id=game_id)}?{urlencode(choices)}"
    return show(preview=found, printer=order.job.printer, stocks=STOCK_NAMES, sign_link=sign_link, problem=None)


@printing.get("/<game_id>/<any(small, large):size>/<int:number>.jpg")
def picture(game_id: str, size: str, number: int) -> Response:
    from companion.web.printing import worker

    image = _queue().run(worker.page, _order(game_id, request.args), number, WIDTHS[size])
    return Response(image or abort(404, tr("There is no such page.")), mimetype="image/jpeg")


@printing.get("/<game_id>/kit.pdf")
def download(game_id: str) -> ResponseReturnValue:
    from companion.web.printing import worker

    def make() -> Response:
        order = _order(game_id, request.args)
        return _attachment(_queue().run(worker.download, order), "application/pdf", pdf_name(order))

    return _file_or_the_page(game_id, make)


def _target(game_id: str, kind: Export) -> Target:
    return _deck_target(game_id, _query()) if kind == "tts" else form.target_from(request.args)


@printing.get(f"/<game_id>/{EXPORT}-report")
def export_report(game_id: str, kind: Export) -> str:
    """Makes the export, which its download then finds ready."""
    from companion.web.printing import worker

    show = partial(render_template, "printing/export_report.html")
    try:
        report = _queue().run(worker.export_report, _order(game_id, request.args), kind, _target(game_id, kind))
    except InputError as error:
        return show(problem=str(error))
    return show(report=report, problem=None)


@printing.get(f"/<game_id>/{EXPORT}.zip")
def export(game_id: str, kind: Export) -> ResponseReturnValue:
    from companion.web.printing import worker

    def make() -> Response:
        order, target = _order(game_id, request.args), _target(game_id, kind)
        named = next((name for name in (target.service, target.cutter) if name != "any"), kind)
        archive = _queue().run(worker.exported_zip, order, kind, target)
        return _attachment(archive, "application/zip", zip_name(order, named))

    return _file_or_the_page(game_id, make)


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(access.host().key, salt="deck sheets")


def _deck_target(game_id: str, query: str) -> Target:
    """Tabletop Simulator fetches its pictures from this laptop, and can send no key. The address has the choices."""
    name = _signer().dumps([query, current_language()])
    path = url_for(".deck_sheet", game_id=game_id, name=name, filename="x").removesuffix("x")
    return Target(address=urljoin(_companion_url(), path))


@printing.get("/<game_id>/decks/<name>/<path:filename>")
def deck_sheet(game_id: str, name: str, filename: str) -> Response:
    """`name` is the signed query of the export that it belongs to."""
    from companion.web.printing import worker

    try:
        signed = _signer().loads(name)
    except BadSignature:
        abort(401, "This address is from another lobby key. Download the decks again from the Print page.")
    # Decks that were saved before there were languages have signed the query alone.
    query, language = (signed, ENGLISH) if isinstance(signed, str) else signed
    with speaking(language):
        order, target = _order(game_id, MultiDict(parse_qsl(query))), _deck_target(game_id, query)
    sheet = filename.endswith(".jpg") and _queue().run(worker.deck_sheet, order, target, filename)
    return Response(sheet or abort(404, "There is no such sheet."), mimetype="image/jpeg")


@printing.get("/calibration.pdf")
def calibration_sheet() -> Response:
    from companion.web.printing import worker
    from generator.documents.calibration import FILE

    sheet = _queue().run(worker.calibration_sheet, form.printer_from(request.args), form.language_from(request.args))
    return _attachment(sheet, "application/pdf", FILE)
