"""Crop marks."""

from collections.abc import Sequence

from generator.sheets.imposition import MARK_ROOM
from generator.sheets.paper import Box

Point = tuple[float, float]
# Between two pieces a mark lies on the cut itself, and is short enough to leave with it.
INNER_ARM = 1.2


def crop_marks(boxes: Sequence[Box]) -> list[tuple[Point, Point]]:
    """A cross at every corner, so that no cut takes away the marks for the next. No arm crosses a face."""
    corners = {
        (round(x, 3), round(y, 3))
        for box in boxes
        for x in (box.x, box.x + box.width)
        for y in (box.y, box.y + box.height)
    }
    marks = []
    for x, y in sorted(corners):
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            beside_piece = any(
                box.x - 0.01 <= x + dx <= box.x + box.width + 0.01
                and box.y - 0.01 <= y + dy <= box.y + box.height + 0.01
                for box in boxes
            )
            arm = INNER_ARM if beside_piece else MARK_ROOM - 0.3
            marks.append(((x, y), (x + dx * arm, y + dy * arm)))
    return marks
