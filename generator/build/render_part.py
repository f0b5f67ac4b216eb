"""One part as a finished PDF, with what the guide and the manifest need to know of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from components.errors import InputError
from components.language import Message, tr
from generator.art.faults import DrawingError, naming
from generator.build.effort import Effort, effort_of
from generator.build.manifest import Placed
from generator.build.prepare_pieces import in_low_ink, prepare_pieces
from generator.checks.faces import page_faults, picture_warnings, piece_faults
from generator.documents import sign
from generator.documents.piece_sheets import piece_sheets
from generator.model import Booklet, Edition, Job, Part, Piece
from generator.sheets.imposition import Page, impose, paper_for
from generator.sheets.paper import Printer

# More faults than this are most likely one fault on every card.
MOST_LISTED = 20


class UnprintableError(InputError):
    """The faults of a game's pieces, one to a line."""

    def __init__(self, title: Message, faults: Sequence[str]) -> None:
        super().__init__(title, faults)
        self.title = title
        self.faults = faults

    def __str__(self) -> str:
        lines = [tr("{game} cannot be printed as it is:", game=self.title), *self.faults[:MOST_LISTED]]
        if len(self.faults) > MOST_LISTED:
            lines.append(tr("... and {count} more.", count=len(self.faults) - MOST_LISTED))
        return "\n  ".join(lines)


class RenderedPart(NamedTuple):
    """It holds no pictures, and its part can make none, so it is small enough to send from a worker."""

    part: Part
    pdf: bytes
    pages: int
    effort: Effort
    # A booklet has no layout and no pieces, but headings with their pages.
    layout: Sequence[Page] = ()
    placed: Sequence[Placed] = ()
    headings: Sequence[tuple[str, int]] = ()
    # Of a poster's cells, from the top left of its page.
    cell_centres: Mapping[str, list[float]] = {}
    warnings: Sequence[str] = ()

    @property
    def file(self) -> str:
        return self.part.file

    @property
    def sheets(self) -> int:
        return self.effort.sheets

    @property
    def back_pages(self) -> list[int]:
        """Counting from 1."""
        return [number for number, page in enumerate(self.layout, 1) if page.side == "back"]


def refuse_faults(title: Message, faults: Sequence[DrawingError]) -> None:
    if faults:
        raise UnprintableError(title, [str(fault) for fault in faults])


def lay_out(edition: Edition, part: Part, content: Sequence[Piece], job: Job) -> tuple[list[Piece], list[Page]]:
    """The pieces as this job prints them, once they have passed the checks, and their pages."""
    refuse_faults(edition.title, list(piece_faults(content)))
    pieces = prepare_pieces(content, job)
    has_back = [piece.back is not None for piece in pieces]
    layout = impose([piece.size for piece in pieces], has_back, job.printer, part.mixed)
    refuse_faults(edition.title, list(page_faults(pieces, layout, job.printer.paper)))
    return pieces, layout


def render_part(edition: Edition, part: Part, job: Job) -> RenderedPart:
    content = part.make()
    part = part._replace(make=tuple, in_one_piece=None)
    title = f"{edition.title}  ·  {part.title}"
    if isinstance(content, Booklet):
        return _render_booklet(edition, part, content, title, job)
    if part.poster:
        job = replace(job, printer=Printer(paper_for(content[0].size)))
    printer = job.printer
    pieces, layout = lay_out(edition, part, content, job)
    one_sided = printer.layout in ("single", "fold")
    sheets = len(layout) if one_sided else max(page.sheet for page in layout)
    return RenderedPart(
        part,
        piece_sheets(title, pieces, layout, printer),
        len(layout),
        effort_of(sheets, pieces, layout, printer),
        layout,
        placed=list(_placed(part, pieces, layout)),
        cell_centres=_cell_centres(pieces, layout),
        warnings=[*picture_warnings(content), *key_warnings(content, job)],
    )


def key_warnings(pieces: Sequence[Piece], job: Job) -> list[str]:
    if sign.key_in(job.companion_url) and any(piece.kind == sign.KIND for piece in pieces):
        return [tr("This table sign holds the lobby key, which lets anyone into your lobby. Send it to no print shop.")]
    return []


def sheets_for(pages: int, printer: Printer) -> int:
    """Of a booklet."""
    return (pages + 1) // 2 if printer.layout == "duplex" else pages


def _placed(part: Part, pieces: Sequence[Piece], layout: Sequence[Page]) -> Iterator[Placed]:
    for number, page in enumerate(layout, 1):
        for slot in page.slots:
            piece = pieces[slot.piece]
            x, y, width, height = slot.box
            x, y = page.skew.moved(x + width / 2, y + height / 2)
            box = [round(float(length), 3) for length in (x - width / 2, y - height / 2, width, height)]
            yield Placed(piece.id, piece.kind, slot.side, part.file, number, box, slot.turn, page.skew.degrees)


def _cell_centres(pieces: Sequence[Piece], layout: Sequence[Page]) -> dict[str, list[float]]:
    return {
        name: [round(slot.box.x + x, 3), round(slot.box.y + y, 3)]
        for page in layout
        for slot in page.slots
        for name, (x, y) in (pieces[slot.piece].cells or {}).items()
    }


def _render_booklet(edition: Edition, part: Part, content: Booklet, title: str, job: Job) -> RenderedPart:
    # Imported here because the typesetter takes longer to load than a deck takes to draw.
    from generator.documents.booklet import booklet

    theme = edition.theme
    if job.ink == "low":
        content, theme = in_low_ink(content, theme)
    with naming(part.title):
        pdf, pages, headings = booklet(title, content, theme, job.printer.paper)
    return RenderedPart(part, pdf, pages, Effort(sheets_for(pages, job.printer)), headings=headings)
