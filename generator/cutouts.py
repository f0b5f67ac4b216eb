"""Sheets of pieces to cut out, as a PDF."""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from generator.art import pdf
from generator.art.colour import BLACK, WHITE
from generator.art.outlines import joined, line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text, Wash, walk
from generator.art.type import SANS, SMALLEST
from generator.document import new_canvas, page_size
from generator.parts import Piece
from generator.sheets.imposition import Page, Slot
from generator.sheets.marks import crop_marks
from generator.sheets.paper import UNPRINTABLE, Paper

BLEED = 1.4
RULER = 100


def cutouts(title: str, pieces: Sequence[Piece], pages: Sequence[Page], paper: Paper) -> bytes:
    file, size = BytesIO(), page_size(paper)
    canvas = new_canvas(file, pagesize=size)
    canvas.setTitle(title)
    forms = _store_repeats(canvas, pieces)
    for page in pages:
        with pdf.millimetres(canvas, size[1]):
            pdf.draw(
                canvas,
                [
                    Path(rect(*slot.box.grown(BLEED)), pieces[slot.piece].edge)
                    for slot in page.slots
                    if pieces[slot.piece].edge
                ],
            )
            for slot in page.slots:
                piece = pieces[slot.piece]
                _place(canvas, piece.back if page.side == "back" and piece.back else piece.front, slot, forms)
            caption = f"{title}  ·  sheet {page.sheet} of {pages[-1].sheet}, {page.side}  ·  {paper.name}"
            pdf.draw(canvas, [*_marks(page), _ruler(paper), _caption(paper, caption)])
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _store_repeats(canvas: Canvas, pieces: Sequence[Piece]) -> dict[int, str]:
    """Store once each face that many pieces share. reportlab's forms cannot hold transparency or washes."""
    faces = [face for piece in pieces for face in (piece.front, piece.back) if face]
    uses = Counter(map(id, faces))
    forms: dict[int, str] = {}
    for face in faces:
        if uses[id(face)] > 1 and id(face) not in forms and not any(map(_needs_page, walk(face.shapes))):
            forms[id(face)] = f"face{len(forms)}"
            canvas.beginForm(forms[id(face)], 0, 0, face.width, face.height)
            pdf.draw(canvas, face.shapes)
            canvas.endForm()
    return forms


def _needs_page(shape: Shape) -> bool:
    return isinstance(shape, Wash) or (isinstance(shape, Path) and shape.opacity < 1)


def _place(canvas: Canvas, face: Picture, slot: Slot, forms: dict[int, str]) -> None:
    x, y, width, height = slot.box
    canvas.saveState()
    canvas.transform(*((-1, 0, 0, -1, x + width, y + height) if slot.upside_down else (1, 0, 0, 1, x, y)))
    if id(face) in forms:
        canvas.doForm(forms[id(face)])
    else:
        pdf.draw(canvas, face.shapes)
    canvas.restoreState()


def _marks(page: Page) -> list[Shape]:
    marks = joined([line(*mark) for mark in crop_marks([slot.box for slot in page.slots])])
    # Light under dark, so that a mark shows on any border.
    return [Path(marks, stroke=WHITE, width=0.3), Path(marks, stroke=BLACK, width=0.12)]


def _ruler(paper: Paper) -> Shape:
    scale = [line((n, 0), (n, 2.2 if n % 10 == 0 else 1.4 if n % 5 == 0 else 0.7)) for n in range(RULER + 1)]
    shapes: list[Shape] = [
        Path(joined([line((0, 0), (RULER, 0)), *scale]), stroke=BLACK, width=0.12),
        Text(
            RULER + 2,
            1.8,
            f"This ruler must be {RULER} mm long. If it is not, print at 100% (actual size).",
            SANS,
            SMALLEST,
            BLACK,
        ),
    ]
    return Group(shapes, UNPRINTABLE + 0.3, paper.height / 2 + 85, turn=-90)


def _caption(paper: Paper, text: str) -> Shape:
    return Group(
        [Text(0, 0, text, SANS, SMALLEST, BLACK, "middle")], paper.width - UNPRINTABLE - 1.9, paper.height / 2, turn=90
    )
