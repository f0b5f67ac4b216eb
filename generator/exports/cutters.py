"""Sheets for machines that find their place on a print by registration marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PIL import Image, ImageDraw

from generator.art.colour import BLACK
from generator.art.outlines import polygon, rect
from generator.art.placing import Placing
from generator.art.scene import Path, Picture, Shape
from generator.build.prepare_pieces import inked, with_bleed
from generator.documents.piece_sheets import in_slot, piece_sheets
from generator.exports.cutlines import cut_lines
from generator.exports.raster import face_images, pixels, png
from generator.exports.targets import Cutter
from generator.model import Job, Piece
from generator.sheets.imposition import Page, Slot, fits, impose
from generator.sheets.paper import Paper, Printer

# Silhouette Studio's marks of type 1, in millimetres: a square at the top left, and brackets at the top right and the
# bottom left.
INSET, SQUARE, ARM, THICKNESS = 10.0, 5.0, 20.0, 0.5
# Its sensor needs bare paper round each mark.
CLEARANCE = 2.5
# Cricut Design Space prints its own marks, round a picture of at most 6.75 × 9.25 inches.
CRICUT_AREA = Paper("Cricut", 171.4, 234.9, margins=(0, 0))
# It cuts round each opaque shape, so pieces must not touch.
CRICUT_GAP = 3.0
# A machine cuts a little beside the line, so every piece gets at least this much bleed.
LEAST_BLEED = 1.0


def for_silhouette(title: str, pieces: Sequence[Piece], job: Job, mixed: bool) -> Iterator[tuple[str, bytes]]:
    """sheets.pdf to print, and the cut lines of each of its sheets."""
    bleed = max(job.printer.bleed, LEAST_BLEED)
    paper = _inside_the_marks(job)
    # A sheet that is folded would lose its marks.
    layout = "single" if job.printer.layout == "fold" else job.printer.layout
    printer = replace(job.printer, paper=paper, layout=layout, bleed=bleed)
    pieces = with_bleed(inked(pieces, job), bleed)
    pages = _imposed(pieces, printer, mixed)
    yield "sheets.pdf", piece_sheets(title, pieces, pages, printer, _registration_marks(paper))
    yield from cut_lines(pieces, pages, paper)


def _inside_the_marks(job: Job) -> Paper:
    bleed = max(job.printer.bleed, LEAST_BLEED)
    margins = INSET + THICKNESS + CLEARANCE + bleed, INSET + SQUARE + CLEARANCE + bleed
    return job.printer.paper._replace(margins=margins)


def for_cricut(pieces: Sequence[Piece], job: Job, mixed: bool) -> Iterator[tuple[str, bytes]]:
    """A picture of each sheet, clear between the pieces, and its cut lines. Backs have sheets of their own."""
    pieces = inked(pieces, job)
    pages = _imposed(pieces, Printer(CRICUT_AREA, bleed=CRICUT_GAP / 2), mixed)
    for page in pages:
        if page.slots:
            yield f"sheet-{page.sheet:02}-{page.side}.png", png(_cut_out(pieces, page))
    yield from cut_lines(pieces, pages, CRICUT_AREA)


def that_fit(pieces: Sequence[Piece], job: Job, cutter: Cutter) -> list[Piece]:
    area = CRICUT_AREA if cutter == "cricut" else _inside_the_marks(job)
    return [piece for piece in pieces if fits(piece.size, area)]


def _imposed(pieces: Sequence[Piece], printer: Printer, mixed: bool) -> list[Page]:
    return impose([piece.size for piece in pieces], [piece.back is not None for piece in pieces], printer, mixed)


def _registration_marks(paper: Paper) -> list[Shape]:
    def bracket(x: float, y: float, across: int, down: int) -> Path:
        corners = (0, 0), (ARM, 0), (ARM, THICKNESS), (THICKNESS, THICKNESS), (THICKNESS, ARM), (0, ARM)
        return Path(polygon(*((x + across * right, y + down * below) for right, below in corners)), BLACK)

    square = Path(rect(INSET, INSET, SQUARE, SQUARE), BLACK)
    return [square, bracket(paper.width - INSET, INSET, -1, 1), bracket(INSET, paper.height - INSET, 1, -1)]


def _cut_out(pieces: Sequence[Piece], page: Page) -> Image.Image:
    faces = [in_slot(pieces[slot.piece].face(slot.side).shapes, slot) for slot in page.slots]
    (image,) = face_images([Picture(CRICUT_AREA.width, CRICUT_AREA.height, faces)])
    opaque = Image.new("L", image.size)
    for slot in page.slots:
        ImageDraw.Draw(opaque).polygon(_outline_in_pixels(pieces[slot.piece], slot), 255)
    image.putalpha(opaque)
    return image


def _outline_in_pixels(piece: Piece, slot: Slot) -> list[tuple[int, int]]:
    outline = Placing().inside(in_slot((), slot)).outline(piece.cut or rect(0, 0, *piece.size))
    return [(pixels(numbers[-2]), pixels(numbers[-1])) for _, numbers in outline if numbers]
