"""All of a game's parts in one PDF, with bookmarks, in an order that can go to the printer as it is."""

from collections.abc import Iterator, Sequence
from functools import partial
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from msgspec.structs import replace
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject

from components.language import tr
from generator.build.manifest import Placed
from generator.build.render_part import RenderedPart
from generator.build.select_parts import GUIDE
from generator.documents import guide
from generator.model import PLAIN_PAPER, Edition, Job
from generator.sheets.paper import Printer


class CombinedPage(NamedTuple):
    source: RenderedPart
    # In its part's own PDF, counting from 1. A blank side has none.
    number: int | None

    @property
    def is_back(self) -> bool:
        return self.number in self.source.back_pages


class CombinedPdf(NamedTuple):
    file: str
    pdf: bytes
    pages: list[CombinedPage]
    placed: list[Placed]


def combine(edition: Edition, kit: Any, rendered: Sequence[RenderedPart], job: Job) -> CombinedPdf:
    # Plain paper first, so that the tray is changed once.
    parts = sorted(rendered, key=lambda each: (each.part.paper != PLAIN_PAPER, each.part.paper))
    if parts[0].part.name == GUIDE and len(parts) > 1:
        earlier, *others = parts
        ordered = _by_first_page(others, job.printer)
        parts[0] = guide.render_guide(
            edition, kit, ordered, job, partial(_page_ranges, others, job.printer), earlier.pages
        )
    pages = list(_in_printing_order(parts, job.printer))
    file = f"{edition.id}.pdf"
    numbers = {(page.source.file, page.number): number for number, page in enumerate(pages, 1)}
    placed = [
        replace(piece, file=file, page=numbers[piece.file, piece.page]) for each in parts for piece in each.placed
    ]
    return CombinedPdf(file, _merged(str(edition.title), pages, job.printer), pages, placed)


def _by_first_page(parts: Sequence[RenderedPart], printer: Printer) -> list[RenderedPart]:
    pages = list(_in_printing_order(parts, printer))
    return sorted(parts, key=lambda each: _numbers_of(each, pages))


def _page_ranges(others: Sequence[RenderedPart], printer: Printer, listed: Sequence[RenderedPart]) -> dict[str, str]:
    """`others` follow the guide, which is the first that it lists."""
    pages = list(_in_printing_order([listed[0], *others], printer))
    return {each.file: _as_ranges(_numbers_of(each, pages)) for each in listed}


def _numbers_of(part: RenderedPart, pages: Sequence[CombinedPage]) -> list[int]:
    return [number for number, page in enumerate(pages, 1) if page.source is part]


def _as_ranges(numbers: Sequence[int]) -> str:
    """Such as "3–5, 9"."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    ranges = zip(firsts, lasts, strict=True)
    return ", ".join(str(first) if first == last else f"{first}–{last}" for first, last in ranges)


def _in_printing_order(parts: Sequence[RenderedPart], printer: Printer) -> Iterator[CombinedPage]:
    for _, same_paper in groupby(parts, lambda each: each.part.paper):
        pages = [page for each in same_paper for page in _sides(each, printer)]
        yield from _fronts_then_backs(pages, printer) if printer.layout == "manual" else pages


def _fronts_then_backs(pages: Sequence[CombinedPage], printer: Printer) -> list[CombinedPage]:
    """One stack goes through the printer twice, so its sheets must follow each other."""
    one_sided = [page for page in pages if not page.source.back_pages]
    fronts = [page for page in pages if page.source.back_pages and not page.is_back]
    backs = [page for page in pages if page.is_back]
    if printer.reverse_backs:
        # Each part's own backs are reversed already.
        by_part = [list(part) for _, part in groupby(backs, lambda page: page.source.file)]
        backs = [page for part in reversed(by_part) for page in part]
    return one_sided + fronts + backs


def _sides(rendered: RenderedPart, printer: Printer) -> list[CombinedPage]:
    pages = [CombinedPage(rendered, number) for number in range(1, rendered.pages + 1)]
    if printer.layout != "duplex":
        return pages
    # Blank sides keep every part on sheets of its own, and the reverse of a one-sided piece empty.
    blank = CombinedPage(rendered, None)
    if rendered.layout and not rendered.back_pages:
        return [side for page in pages for side in (page, blank)]
    return [*pages, blank] if len(pages) % 2 else pages


def _merged(title: str, pages: Sequence[CombinedPage], printer: Printer) -> bytes:
    writer = PdfWriter()
    readers = {source.file: PdfReader(BytesIO(source.pdf)) for source, number in pages if number == 1}
    for source, number in pages:
        if number is None:
            writer.add_blank_page()
            continue
        added = writer.add_page(readers[source.file].pages[number - 1])
        # Turned on its short edge, every second page of a booklet would be upside down.
        if printer.layout == "duplex" and printer.flip == "short" and not source.layout and number % 2 == 0:
            added.rotate(180)
    _add_bookmarks(writer, pages)
    writer.add_metadata({"/Title": title, "/Author": "Starfold", "/Creator": "Starfold"})
    writer.page_mode = "/UseOutlines"
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/PrintScaling")] = NameObject("/None")
    if printer.layout == "duplex":
        preferences[NameObject("/Duplex")] = NameObject(f"/DuplexFlip{printer.flip.title()}Edge")
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def _add_bookmarks(writer: PdfWriter, pages: Sequence[CombinedPage]) -> None:
    for source in {page.source.file: page.source for page in pages}.values():
        at = {page.number: index for index, page in enumerate(pages) if page.source is source}
        parent = writer.add_outline_item(title=source.part.title, page_number=at[1], is_open=False)
        backs = [(tr("Backs"), source.back_pages[0])] if source.back_pages else []
        for heading, number in (*source.headings, *backs):
            writer.add_outline_item(title=heading, page_number=at[number], parent=parent)
