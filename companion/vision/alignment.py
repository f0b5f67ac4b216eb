"""Where the print really lies. Each sheet is a little askew, and its edges curl up."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import SCALE, Array, best_match, blurred, detail, patch
from companion.vision.model import Design
from generator.art.scene import Point

# How far from its cell's centre the lines are compared, and how far they may have moved, in millimetres. The second
# is under half a cell, or the next cell would fit as well.
WINDOW, FURTHEST = 16.0, 10.0
LEAST_SCORE = 0.2
# A sheet bends little over this distance.
NEIGHBOURHOOD = 24.0
# A shift that differs from those around it by much more than this is a mistake.
DISAGREEMENTS = (3.0, 1.5, 0.8, 0.6)
# The shifts are worked out at places this far apart.
GRID = 12
# So near a sheet's edge, the table or another sheet may show.
SEAM = 1.6

Box = tuple[float, float, float, float]


class Alignment(NamedTuple):
    # For each pixel of the flattened photo, the pixel of the drawing that lies there, across and down.
    sources: Array
    seams: Array
    centres: dict[str, Point]

    def laid(self, drawing: Array) -> Array:
        return cv2.remap(
            drawing, self.sources[..., 0], self.sources[..., 1], cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
        )


def align(photo: Array, printed: Array, design: Design) -> Alignment:
    """Both images are the board's brightness."""
    seen, expected = _lines(photo), _lines(printed)
    pixels = cv2.merge(np.meshgrid(*(np.arange(length, dtype=np.float32) for length in photo.shape[::-1])))
    sources, claims = pixels.copy(), np.zeros(photo.shape, np.uint8)
    inside = np.zeros(photo.shape, bool)
    centres: dict[str, Point] = {}
    for sheet in _sheets(design):
        cells = {name: centre for name, centre in design.cells.items() if _depth(np.array(centre), sheet) > 0}
        own = np.zeros_like(expected)
        own[_around(sheet, -SEAM)] = expected[_around(sheet, -SEAM)]
        marks = [mark.centre for mark in design.marks if _depth(np.array(mark.centre), sheet) > 0]
        places = np.array([*cells.values(), *marks])
        matches = [best_match(patch(seen, at, WINDOW + FURTHEST), patch(own, at, WINDOW)) for at in places]
        shifts = np.array([shift for _, shift in matches])
        trust = _trust(places, shifts, np.array([score for score, _ in matches]))
        found = places + _smoothed(places, shifts, trust, places)
        centres |= {name: (float(x), float(y)) for name, (x, y) in zip(cells, found, strict=False)}
        area = _around(sheet, FURTHEST)
        moved_back = pixels[area] - SCALE * _field(found, shifts, trust, pixels[area] / SCALE)
        depth = _depth(moved_back / SCALE, sheet)
        sources[area] = cv2.copyTo(moved_back, (depth > 0).astype(np.uint8), sources[area].copy())
        claims[area] += depth > -SEAM
        inside[area] |= depth > SEAM
    return Alignment(sources, ~inside | (claims > 1), {name: centres[name] for name in design.cells})


def _lines(grey: Array) -> Array:
    """All at one strength, so that a bright token counts for no more than a faint grid line."""
    lines = detail(blurred(grey, 0.4))
    strength = cv2.blur(np.abs(lines), (5 * SCALE + 1,) * 2)
    even: Array = lines / (strength + np.median(strength[::4, ::4]))
    return even


def _sheets(design: Design) -> Iterator[Box]:
    across, down = design.seams
    for top, bottom in pairwise([0, *down, design.board.height]):
        for left, right in pairwise([0, *across, design.board.width]):
            yield left, top, right, bottom


def _depth(places: Array, sheet: Box) -> Array:
    """How far inside the sheet they are."""
    left, top, right, bottom = sheet
    x, y = places[..., 0], places[..., 1]
    depth: Array = np.minimum(np.minimum(x - left, right - x), np.minimum(y - top, bottom - y))
    return depth


def _around(sheet: Box, margin: float) -> tuple[slice, slice]:
    left, top, right, bottom = sheet
    rows, columns = (
        slice(max(0, round((start - margin) * SCALE)), round((end + margin) * SCALE))
        for start, end in ((top, bottom), (left, right))
    )
    return rows, columns


def _trust(places: Array, shifts: Array, scores: Array) -> Array:
    """A weight for each shift. It falls as the shift differs from what the others on its sheet lead one to expect."""
    matched = np.maximum(scores - LEAST_SCORE, 1e-3)
    near = np.linalg.norm(places[:, None] - places, axis=-1) < 2.5 * NEIGHBOURHOOD
    usual = np.array([np.median(shifts[each], axis=0) for each in near])
    for disagreement in DISAGREEMENTS:
        trust: Array = matched / (1 + (np.linalg.norm(shifts - usual, axis=1) / disagreement) ** 4)
        usual = _smoothed(places, shifts, trust, places, without_own=True)
    return trust


def _smoothed(places: Array, shifts: Array, trust: Array, wanted: Array, without_own: bool = False) -> Array:
    """The shifts at the wanted places, each from a plane through those nearby."""
    apart = (places - wanted[:, None]) / NEIGHBOURHOOD
    weights = trust / (1 + (apart**2).sum(axis=-1) / 2) ** 4
    if without_own:
        np.fill_diagonal(weights, 0)
    weights /= weights.sum(axis=1, keepdims=True)
    terms = np.concatenate([np.ones_like(apart[..., :1]), apart], axis=-1)
    weighted = (terms * weights[..., None]).swapaxes(1, 2)
    planes: Array = np.linalg.solve(weighted @ terms + np.diag([0, 0.02, 0.02]), weighted @ shifts)
    return planes[:, 0]


def _field(places: Array, shifts: Array, trust: Array, wanted: Array) -> Array:
    """The same for every pixel of an area."""
    height, width, _ = wanted.shape
    coarse = cv2.resize(wanted, (width // GRID // SCALE, height // GRID // SCALE))
    smoothed = _smoothed(places, shifts, trust, coarse.reshape(-1, 2))
    return cv2.resize(smoothed.reshape(coarse.shape).astype(np.float32), (width, height))
