"""Crop marks, and the straight cuts that they stand for."""

from collections import defaultdict
from collections.abc import Sequence

from generator.sheets.imposition import MARK_ROOM, Line
from generator.sheets.paper import Box

# Between two pieces a mark lies on the cut itself, and is short enough to leave with it.
INNER_ARM = 1.2


def crop_marks(boxes: Sequence[Box], bleed: float = 0.0) -> list[Line]:
    """A cross at every corner, so that no cut takes away the marks for the next. No arm crosses a face."""
    corners = set()
    along_a_piece = set()
    for box in boxes:
        for x, inward in ((box.x, 1), (box.x + box.width, -1)):
            for y, downward in ((box.y, 1), (box.y + box.height, -1)):
                corners.add(corner := (round(x, 3), round(y, 3)))
                along_a_piece |= {(corner, inward, 0), (corner, 0, downward)}
    marks = []
    for x, y in sorted(corners):
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            inner = ((x, y), dx, dy) in along_a_piece
            # In a gutter the outer arms are enough, and they keep off the corner, so a wide cut shows no mark.
            if not (inner and bleed):
                start, end = min(bleed / 2, 0.8), INNER_ARM if inner else MARK_ROOM - 0.3
                marks.append(((x + dx * start, y + dy * start), (x + dx * end, y + dy * end)))
    return marks


def straight_cuts(boxes: Sequence[Box]) -> list[Line]:
    """The boxes' edges, with those that are shared or run on from each other as one cut."""
    spans: defaultdict[tuple[bool, float], list[tuple[float, float]]] = defaultdict(list)
    for x, y, width, height in boxes:
        for at in (y, y + height):
            spans[True, round(at, 3)].append((x, x + width))
        for at in (x, x + width):
            spans[False, round(at, 3)].append((y, y + height))
    cuts = []
    for (level, at), found in sorted(spans.items()):
        runs: list[list[float]] = []
        for start, end in sorted(found):
            if runs and start <= runs[-1][1] + 1e-3:
                runs[-1][1] = max(runs[-1][1], end)
            else:
                runs.append([start, end])
        cuts += [((start, at), (end, at)) if level else ((at, start), (at, end)) for start, end in runs]
    return cuts
