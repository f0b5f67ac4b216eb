"""The check that every face passes before it is printed."""

from collections.abc import Iterator, Sequence

from components.language import tr
from generator.art.faults import DrawingError
from generator.art.photos import coarse_pictures
from generator.art.placing import Bounds, Placing
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SMALLEST, missing_letter
from generator.model import Piece
from generator.sheets.imposition import Page
from generator.sheets.paper import Paper

# Nothing that matters lies nearer to the cut than this, in millimetres.
CARD_MARGIN, TOKEN_MARGIN = 3.0, 1.5
SMALLEST_CARD = 40.0
# Less than a printer's dot or two.
SLACK = 0.1
# No icon reaches further from its centre, in its own units.
SYMBOL_REACH = 14.2


def margin_of(piece: Piece) -> float:
    if piece.margin is not None:
        return piece.margin
    return CARD_MARGIN if min(piece.front.width, piece.front.height) >= SMALLEST_CARD else TOKEN_MARGIN


def piece_faults(pieces: Sequence[Piece]) -> Iterator[DrawingError]:
    """A face that many pieces share is checked once, under the first one's id."""
    checked, ids = set(), set()
    for piece in pieces:
        if piece.id in ids:
            yield DrawingError(f"{piece.id}: two pieces have this id.")
        ids.add(piece.id)
        for side, face in (("front", piece.front), ("back", piece.back)):
            if face and id(face) not in checked:
                checked.add(id(face))
                yield from face_faults(f"{piece.id} ({piece.kind}, {side})", face, margin_of(piece))
        if piece.back and (piece.back.width, piece.back.height) != (piece.front.width, piece.front.height):
            yield DrawingError(f"{piece.id}: its back is not the size of its front.")


def picture_warnings(pieces: Sequence[Piece]) -> list[str]:
    """Only cards and tiles take an owner's picture, and on their fronts."""
    return coarse_pictures(piece.front for piece in pieces if piece.kind not in ("board-tile", "poster"))


def face_faults(name: str, face: Picture, margin: float) -> Iterator[DrawingError]:
    whole = Bounds(0, 0, face.width, face.height)
    for cause, subject in _faults(face.shapes, Placing(), whole, margin, clipped=False):
        yield DrawingError(f"{name}: {cause}", subject)


def _faults(
    shapes: Sequence[Shape], placing: Placing, whole: Bounds, margin: float, clipped: bool
) -> Iterator[tuple[str, str]]:
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            if cause := _text_fault(shape, placing, whole, margin):
                yield cause, shape.text
        elif isinstance(shape, Group) and shape.role != "painting":
            inner = placing.inside(shape)
            if shape.role not in ("symbol", "code"):
                yield from _faults(shape.shapes, inner, whole, margin, clipped or bool(shape.clip))
            # A symbol inside a frame is part of a picture, and may run off it.
            elif not clipped and (where := _symbol_fault(shape, inner, whole, margin)):
                yield f"a {'symbol' if shape.role == 'symbol' else 'QR code'} {where}", ""


def _text_fault(text: Text, placing: Placing, whole: Bounds, margin: float) -> str | None:
    if cause := missing_letter(text.text, text.font):
        return cause
    size = text.size * placing.scale
    if size < SMALLEST - 0.05:
        return f"{text.text!r} is too small to read: {size:.1f} pt, and the least is {SMALLEST:g} pt."
    where = _place_fault(placing.text_bounds(text), whole, margin)
    return where and f"{text.text!r} {where}"


def _symbol_fault(symbol: Group, placing: Placing, whole: Bounds, margin: float) -> str | None:
    centre, reach = placing.shift, SYMBOL_REACH * placing.scale + margin
    if symbol.role == "symbol" and whole.holds(Bounds(centre.real, centre.imag, centre.real, centre.imag), -reach):
        return None
    loops = [loop for path in symbol.shapes if isinstance(path, Path) for loop in placing.loops(path.outline)]
    return next(filter(None, (_place_fault(loop, whole, margin) for loop in loops)), None)


def _place_fault(bounds: Bounds, whole: Bounds, margin: float) -> str | None:
    if whole.holds(bounds, SLACK - margin):
        return None
    gap = min(bounds.left, bounds.top, whole.right - bounds.right, whole.bottom - bounds.bottom)
    if gap < 0:
        return f"overflows the edge by {-gap:.1f} mm."
    return f"lies in the cut margin: {gap:.1f} mm from the cut, and {margin:g} mm must stay clear."


def page_faults(pieces: Sequence[Piece], pages: Sequence[Page], paper: Paper) -> Iterator[DrawingError]:
    """Only an offset can push a piece off the paper, so one fault tells it."""
    sheet = Bounds(0, 0, paper.width, paper.height)
    for page in pages:
        for slot in page.slots:
            x, y, width, height = page.skew.around(slot.box)
            if not sheet.holds(Bounds(x, y, x + width, y + height), SLACK):
                piece = pieces[slot.piece].id
                yield DrawingError(tr("{piece}: its back runs off the page. Use a smaller offset.", piece=piece))
                return
