"""Sheets of pieces to cut out, as a PDF."""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from generator.art import pdf
from generator.art.outlines import rect
from generator.art.scene import Group, Path, Picture, Shape, Wash, walk
from generator.documents.canvas import new_canvas, page_size
from generator.documents.sheet_margins import caption_of, margin_shapes, picture_area
from generator.model import Piece
from generator.sheets.imposition import Page, Slot
from generator.sheets.paper import LARGEST_BLEED, Printer

# How far a piece's edge colour runs past the outer cuts when there is no bleed.
RIM = 1.4


def piece_sheets(
    title: str, pieces: Sequence[Piece], pages: Sequence[Page], printer: Printer, machine_marks: Sequence[Shape] = ()
) -> bytes:
    """With a cutting machine's marks, a sheet has nothing else in its margins, which could be taken for them."""
    file = BytesIO()
    size = page_size(printer.paper)
    canvas = new_canvas(file, pagesize=size)
    canvas.setTitle(title)
    if printer.layout == "duplex" and any(page.side == "back" for page in pages):
        canvas.setViewerPreference("Duplex", f"DuplexFlip{printer.flip.title()}Edge")
    forms = _store_repeats(canvas, pieces)
    sheets = max(page.sheet for page in pages)
    for page in pages:
        with pdf.millimetres(canvas, size[1]):
            with pdf.inside(canvas, Group((), clip=picture_area(printer.paper, page))):
                _draw_pieces(canvas, pieces, page, printer, forms)
            if not machine_marks:
                cut_straight = [slot.box for slot in page.slots if not pieces[slot.piece].cut]
                caption = caption_of(title, page, sheets, printer)
                pdf.draw(canvas, margin_shapes(page, cut_straight, caption, printer))
            elif page.side == "front":
                pdf.draw(canvas, machine_marks)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_pieces(canvas: Canvas, pieces: Sequence[Piece], page: Page, printer: Printer, forms: dict[int, str]) -> None:
    degrees, (x, y) = page.skew
    with pdf.inside(canvas, Group((), x, y, turn=degrees)), pdf.inside(canvas, Group((), -x, -y)):
        edges = [(slot.box, pieces[slot.piece].edge) for slot in page.slots if not printer.bleed]
        pdf.draw(canvas, [Path(rect(*box.grown(RIM)), edge) for box, edge in edges if edge])
        for slot in page.slots:
            _place(canvas, pieces[slot.piece].face(slot.side), slot, forms)


def _store_repeats(canvas: Canvas, pieces: Sequence[Piece]) -> dict[int, str]:
    """Store once each face that many pieces share. reportlab's forms cannot hold transparency or washes."""
    faces = [face for piece in pieces for face in (piece.front, piece.back) if face]
    uses = Counter(map(id, faces))
    forms: dict[int, str] = {}
    for key, face in {id(face): face for face in faces}.items():
        if uses[key] > 1 and not any(map(_is_translucent_or_graded, walk(face.shapes))):
            forms[key] = f"face{len(forms)}"
            room = LARGEST_BLEED
            canvas.beginForm(forms[key], -room, -room, face.width + room, face.height + room)
            pdf.draw(canvas, face.shapes)
            canvas.endForm()
    return forms


def _is_translucent_or_graded(shape: Shape) -> bool:
    return isinstance(shape, Wash) or (isinstance(shape, Path) and shape.opacity < 1)


def in_slot(shapes: Sequence[Shape], slot: Slot) -> Group:
    x, y, width, height = slot.box
    top_left_of_face = {0: (x, y), 90: (x + width, y), 180: (x + width, y + height), 270: (x, y + height)}
    return Group(shapes, *top_left_of_face[slot.turn], turn=slot.turn)


def _place(canvas: Canvas, face: Picture, slot: Slot, forms: dict[int, str]) -> None:
    place = in_slot(face.shapes, slot)
    if id(face) in forms:
        with pdf.inside(canvas, place):
            canvas.doForm(forms[id(face)])
    else:
        pdf.draw(canvas, [place])
