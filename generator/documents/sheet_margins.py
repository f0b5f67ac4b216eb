"""What a sheet has besides its pieces: crop marks, the fold, a ruler and a caption."""

from collections.abc import Sequence
from functools import lru_cache

from components.language import tr
from generator.art.colour import BLACK, WHITE
from generator.art.outlines import joined, line, rect
from generator.art.scene import Group, Outline, Path, Shape, Text
from generator.art.type import SANS, SMALLEST
from generator.sheets.imposition import Line, Page
from generator.sheets.marks import crop_marks
from generator.sheets.paper import UNPRINTABLE, Box, Paper, Printer

RULER = 100
# The ruler and the caption each take a strip of this width, inside the unprintable margin.
STRIP = 2.8


def _reach(page: Page) -> list[Box]:
    return [page.skew.around(slot.box) for slot in page.slots]


def _strips(paper: Paper, page: Page) -> list[float | None]:
    """The left edges of the ruler's strip and the caption's.

    Backs that are moved onto one strip leave room beside the other. What finds no room is left out.
    """
    left, right = UNPRINTABLE, paper.width - UNPRINTABLE - STRIP
    boxes = _reach(page)

    def first_clear(*places: float) -> float | None:
        return next((x for x in places if all(x + STRIP <= box.x or box.x + box.width <= x for box in boxes)), None)

    return [first_clear(left, right - STRIP), first_clear(right, left + STRIP)]


def picture_area(paper: Paper, page: Page) -> Outline:
    """Bleed ends where the printer stops, or the ruler begins. A piece itself is never cut short."""
    taken = [x for x in _strips(paper, page) if x is not None]
    left = max([UNPRINTABLE, *(x + STRIP for x in taken if x < paper.width / 2)])
    right = min([paper.width - UNPRINTABLE, *(x for x in taken if x > paper.width / 2)])
    boxes = [Box(left, UNPRINTABLE, right - left, paper.height - 2 * UNPRINTABLE), *_reach(page)]
    return rect(*Box.around([corner for box in boxes for corner in box.corners]))


def _askew(page: Page, shapes: Sequence[Shape]) -> Group:
    """Turned with the page's pieces."""
    degrees, (x, y) = page.skew
    return Group([Group(shapes, -x, -y)], x, y, turn=degrees)


# All the full sheets of a deck have the same.
@lru_cache(maxsize=8)
def _crop_marks(boxes: tuple[Box, ...], bleed: float, faces: tuple[Box, ...]) -> Outline:
    return joined([line(*mark) for mark in crop_marks(boxes, bleed, faces)])


def margin_shapes(page: Page, boxes: Sequence[Box], caption: str, printer: Printer) -> list[Shape]:
    """`boxes` are those of the pieces that are cut along crop marks."""
    paper = printer.paper
    marks = _crop_marks(tuple(boxes), printer.bleed, tuple(slot.box for slot in page.slots))
    # Light under dark, so that a mark shows on any border.
    shapes: list[Shape] = [
        Path(marks, stroke=WHITE, width=0.5 if printer.bleed else 0.3),
        Path(marks, stroke=BLACK, width=0.12),
    ]
    if page.fold:
        shapes.append(_fold(page.fold, page))
    printable = rect(*Box(0, 0, paper.width, paper.height).grown(-UNPRINTABLE))
    margin: list[Shape] = [Group([_askew(page, shapes)], clip=printable)]
    ruler_at, caption_at = _strips(paper, page)
    if ruler_at is not None:
        margin.append(ruler(paper, ruler_at))
    if caption_at is not None:
        words = Text(0, 0, caption, SANS, SMALLEST, BLACK, "middle")
        margin.append(Group([words], caption_at + 0.9, paper.height / 2, turn=90))
    return margin


def caption_of(title: str, page: Page, sheets: int, printer: Printer) -> str:
    x, y = printer.offset
    side: str = page.side
    if page.fold:
        side = "folded"
    elif page.side == "back" and printer.skew:
        side = "turned"
    elif page.side == "back" and (x or y):
        side = "moved"
    sheet = tr(
        "sheet {sheet} of {sheets}, {side, select, folded {fold back along the dashed line, glue, then cut} "
        "turned {back, moved by {offset} mm and turned by {degrees}°} moved {back, moved by {offset} mm} "
        "back {back} other {front}}",
        sheet=page.sheet,
        sheets=sheets,
        side=side,
        offset=f"{x:g},{y:g}",
        degrees=printer.skew,
    )
    return f"{title}  ·  {sheet}  ·  {printer.paper.title}"


def _fold(fold: Line, page: Page) -> Shape:
    """Dashed up to the pieces from both ends, since between them it would lie on their edges."""
    (left, top), (right, bottom) = fold
    boxes = [slot.box for slot in page.slots]
    if left == right:
        stops = (left, min(box.y for box in boxes)), (left, max(box.y + box.height for box in boxes))
    else:
        stops = (min(box.x for box in boxes), top), (max(box.x + box.width for box in boxes), top)
    return Path(line((left, top), stops[0]) + line((right, bottom), stops[1]), stroke=BLACK, width=0.25, dash=(1.5, 1))


def ruler(paper: Paper, left: float = UNPRINTABLE) -> Shape:
    scale = [line((n, 0), (n, 2.2 if n % 10 == 0 else 1.4 if n % 5 == 0 else 0.7)) for n in range(RULER + 1)]
    words = tr("This ruler must be {length} mm long. If it is not, print at 100% (actual size).", length=RULER)
    shapes: list[Shape] = [
        Path(joined([line((0, 0), (RULER, 0)), *scale]), stroke=BLACK, width=0.12),
        Text(RULER + 2, 1.8, words, SANS, SMALLEST, BLACK),
    ]
    return Group(shapes, left + 0.3, paper.height / 2 + 85, turn=-90)
