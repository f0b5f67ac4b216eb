"""What the worker process does. It keeps its last few builds, so previews and the download cost one build."""

from base64 import b64encode
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple
from zipfile import ZipFile

from msgspec import json
from PIL.Image import Image

from companion.games.registry import find_game
from companion.web.printing.form import Order
from components.language import Message, speaking, tr
from generator.art.scene import Group, Picture
from generator.build import lost_pieces, select_parts
from generator.build.effort import duration
from generator.build.game_files import for_one_file, render_parts, warnings_of
from generator.documents import sign
from generator.documents.calibration import calibration
from generator.documents.combined_pdf import CombinedPdf, combine
from generator.documents.guide import effort_to_play, sheets_by_paper
from generator.exports.formats import Exported, export
from generator.exports.raster import face_images, page_image
from generator.exports.targets import Target
from generator.games.registry import find_edition
from generator.model import Export, HouseholdPart, Stock
from generator.sheets.paper import Printer

# The longer side of a piece's picture, in pixels.
THUMBNAIL = 200


class Feed(NamedTuple):
    """How a page goes through the printer."""

    paper: Stock
    # Only for a printer that does not turn sheets itself.
    is_back: bool
    is_turned: bool


class Run(NamedTuple):
    """Pages that go through the printer together."""

    first: int
    last: int
    feed: Feed


class Preview(NamedTuple):
    sheets: dict[Stock, int]
    # The number and caption of each page that is not blank.
    pages: list[tuple[int, str]]
    runs: list[Run]
    megabytes: float
    time_to_build: Message
    household: list[HouseholdPart]
    warnings: list[str]
    has_sign_without_key: bool


class ExportReport(NamedTuple):
    files: int
    left_out: list[str]
    warnings: list[str]


class Built(NamedTuple):
    pdf: bytes
    preview: Preview


class Thumbnail(NamedTuple):
    id: str
    # The one to show comes first.
    names: list[str]
    part: str
    data_url: str


def _kit(order: Order) -> Any:
    return json.decode(order.kit, type=find_game(order.game).kit_type)


@lru_cache(maxsize=4)
def _built(order: Order) -> Built:
    with speaking(order.job.language, order.job.own_texts):
        return _build(order)


def _build(order: Order) -> Built:
    edition = find_edition(order.game)
    kit = _kit(order)
    job = order.job
    rendered = for_one_file(render_parts(edition, job, order.only, kit), order.only)
    combined = combine(edition, kit, rendered, job)
    pages = [
        (number, tr("{part}, backs", part=page.source.part.title) if page.is_back else page.source.part.title)
        for number, page in enumerate(combined.pages, 1)
        if page.number
    ]
    has_sign = any(piece.kind == sign.KIND for piece in combined.placed)
    is_whole_kit = not order.only and not job.pieces
    found = Preview(
        sheets=sheets_by_paper(rendered),
        pages=pages,
        runs=_runs(combined, job.printer),
        megabytes=len(combined.pdf) / 1e6,
        time_to_build=duration(effort_to_play(rendered).minutes),
        household=list(edition.household(kit, job)) if is_whole_kit else [],
        warnings=warnings_of(rendered),
        has_sign_without_key=has_sign and not sign.key_in(job.companion_url),
    )
    return Built(combined.pdf, found)


def _runs(combined: CombinedPdf, printer: Printer) -> list[Run]:
    by_hand = printer.layout == "manual"
    feeds = [
        Feed(page.source.part.paper, by_hand and page.is_back, by_hand and bool(page.source.back_pages))
        for page in combined.pages
    ]
    runs: list[Run] = []
    for feed, same in groupby(feeds):
        done = runs[-1].last if runs else 0
        runs.append(Run(done + 1, done + len(list(same)), feed))
    return runs


def preview(order: Order) -> Preview:
    return _built(order).preview


def download(order: Order) -> bytes:
    return _built(order).pdf


def page(order: Order, number: int, width: int) -> bytes | None:
    built = _built(order)
    if number not in dict(built.preview.pages):
        return None
    return _jpeg(page_image(built.pdf, number, width))


@lru_cache(maxsize=3)
def thumbnails(order: Order) -> list[Thumbnail]:
    """A picture of every different piece, to choose a lost one from."""
    with speaking(order.job.language, order.job.own_texts):
        return _thumbnails(order)


def _thumbnails(order: Order) -> list[Thumbnail]:
    parts = select_parts.all_parts(find_edition(order.game), _kit(order), order.job)
    listed = lost_pieces.different(select_parts.listed_pieces([part for part in parts if not part.poster]))
    images = face_images([_an_inch_long(each.piece.front) for each in listed], dpi=THUMBNAIL)
    return [
        Thumbnail(each.piece.id, each.names, each.part.title, f"data:image/jpeg;base64,{b64encode(jpeg).decode()}")
        for each, jpeg in zip(listed, map(_jpeg, images), strict=True)
    ]


def _an_inch_long(face: Picture) -> Picture:
    scale = 25.4 / max(face.width, face.height)
    return Picture(face.width * scale, face.height * scale, [Group(face.shapes, scale=scale)])


def _jpeg(image: Image) -> bytes:
    file = BytesIO()
    image.save(file, "JPEG", quality=85)
    return file.getvalue()


@lru_cache(maxsize=1)
def _exported(order: Order, form: Export, target: Target) -> Exported:
    return export(find_edition(order.game), order.job, order.only, _kit(order), form, target)


def export_report(order: Order, form: Export, target: Target) -> ExportReport:
    files, left_out, warnings = _exported(order, form, target)
    return ExportReport(len(files), left_out, warnings)


def exported_zip(order: Order, form: Export, target: Target) -> bytes:
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in _exported(order, form, target).files.items():
            archive.writestr(name, data)
    return file.getvalue()


def deck_sheet(order: Order, target: Target, name: str) -> bytes | None:
    return _exported(order, "tts", target).files.get(name)


def calibration_sheet(printer: Printer, language: str) -> bytes:
    with speaking(language):
        return calibration(printer)
