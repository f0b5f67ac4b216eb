"""Crop marks, and the straight cuts that they stand for."""

from collections import defaultdict
from collections.abc import Sequence

from generator.sheets.imposition import Line
from generator.sheets.paper import MARK_ROOM, Box

# Between two pieces a mark lies on the cut itself, and is short enough to leave with it.
INNER_ARM = 1.2
OUTER_ARM = MARK_ROOM - 0.3
TOLERANCE = 0.005

# Where a straight edge lies across its direction, and where it starts and ends along it.
Edge = tuple[float, float, float]


def crop_marks(boxes: Sequence[Box], bleed: float = 0.0, faces: Sequence[Box] = ()) -> list[Line]:
    """A cross at every corner, so that no cut takes away the marks for the next. No arm crosses a face.

    `faces` are those of all the pieces on the page, if some get no marks.
    """
    corners = {(round(x, 3), round(y, 3)) for box in boxes for x, y in box.corners}
    # In a gutter the arms keep off the corner, so that a wide cut shows no mark.
    start = min(bleed / 2, 0.8)
    marks = []
    for x, y in sorted(corners):
        near = [box for box in faces or boxes if box.holds(x, y, OUTER_ARM)]
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            tip = x + across * OUTER_ARM, y + down * OUTER_ARM
            if any(box.holds(*tip, -TOLERANCE) for box in near):
                continue
            on_a_cut = any(box.holds(x + across * INNER_ARM, y + down * INNER_ARM, TOLERANCE) for box in near)
            # In a gutter the outer arms are enough.
            if not (on_a_cut and bleed):
                end = INNER_ARM if on_a_cut else OUTER_ARM
                marks.append(((x + across * start, y + down * start), (x + across * end, y + down * end)))
    return marks


def straight_cuts(boxes: Sequence[Box]) -> list[Line]:
    """The boxes' edges, with those that are shared or run on from each other as one cut."""
    return _upright_cuts(boxes) + _level_cuts(boxes)


def scissor_cuts(boxes: Sequence[Box]) -> list[Line]:
    """Scissors first cut a sheet into its rows, and then each row into its pieces."""
    rows: defaultdict[float, list[Box]] = defaultdict(list)
    for box in boxes:
        rows[round(box.y, 3)].append(box)
    return _level_cuts(boxes) + [cut for row in rows.values() for cut in _upright_cuts(row)]


def _level_cuts(boxes: Sequence[Box]) -> list[Line]:
    edges = [(at, x, x + width) for x, y, width, height in boxes for at in (y, y + height)]
    return [((start, at), (end, at)) for at, start, end in _merged(edges)]


def _upright_cuts(boxes: Sequence[Box]) -> list[Line]:
    edges = [(at, y, y + height) for x, y, width, height in boxes for at in (x, x + width)]
    return [((at, start), (at, end)) for at, start, end in _merged(edges)]


def _merged(edges: Sequence[Edge]) -> list[Edge]:
    merged: list[Edge] = []
    for at, start, end in sorted((round(at, 3), start, end) for at, start, end in edges):
        if merged:
            last_at, last_start, last_end = merged[-1]
            if at == last_at and start <= last_end + TOLERANCE:
                merged[-1] = at, last_start, max(last_end, end)
                continue
        merged.append((at, start, end))
    return merged
