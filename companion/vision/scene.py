"""A flattened photo beside what the bare board and the tokens would look like in it."""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.alignment import align
from companion.vision.calibration import Sample, calibrate, toned
from companion.vision.flattening import Flat
from companion.vision.images import DARKEST, SCALE, Array, best_match, blurred, brightness, dot, patch, slopes
from companion.vision.model import Design, UnreadableError
from companion.vision.printed import printed
from companion.vision.sharpness import MOST_BLUR
from generator.art.scene import Point

# In millimetres: the middle of a cell, which any token on it covers, and how far it may lie from where it is sought.
MIDDLE, PLAY = 5.0, 1.5
# Half the side of the part of a cell that any token on it would fill.
WIDE_MIDDLE = 7
SMOOTHING, FINE = 0.45, 1.2
SAMPLE_REACH = 11.0
FEWEST_SAMPLES = 8
# Correlations with the empty cell: enough to calibrate on, and enough to look for no token.
LIKELY_EMPTY, PLAINLY_EMPTY = 0.65, 0.8


class Scene(NamedTuple):
    # Tones.
    seen: Array
    bare: Array
    faces: dict[str, Array]
    # The slopes of the first two.
    seen_slopes: Array
    bare_slopes: Array
    # The mean squared slope of a face.
    face_energy: float
    seams: Array
    centres: Mapping[str, Point]

    def plainly_empty(self) -> list[str]:
        return _correlating(self.seen_slopes, self.bare_slopes, self.centres, PLAINLY_EMPTY)


def smooth_slopes(tones: Array) -> Array:
    return slopes(blurred(brightness(tones), SMOOTHING))


def scene_of(flat: Flat, design: Design) -> Scene:
    drawn = printed(design, flat.ink)
    seen = toned(flat.image)
    alignment = align(brightness(seen), brightness(drawn.board), design)
    laid = alignment.laid(drawn.board)
    seen_slopes = smooth_slopes(seen)
    roughly = slopes(np.log(blurred(brightness(laid), 0.75) + 2 * DARKEST))
    empty = _correlating(seen_slopes, roughly, alignment.centres, LIKELY_EMPTY)
    if not empty:
        raise UnreadableError("hidden")
    # Landmarks, since they have the colours. Without them, as on another map, any empty cells.
    landmarks = [name for name in empty if name in design.landmarks]
    places = [alignment.centres[name] for name in (landmarks if len(landmarks) >= FEWEST_SAMPLES else empty)]
    calibration = calibrate(
        [Sample(patch(flat.image, at, SAMPLE_REACH), patch(laid, at, SAMPLE_REACH)) for at in places]
    )
    if calibration.blur > MOST_BLUR:
        raise UnreadableError("blurred")
    bare = calibration.as_seen(laid)
    faces = {name: calibration.as_seen(face) for name, face in drawn.tokens.items()}
    energy = float(np.mean([(smooth_slopes(face) ** 2).sum(axis=-1).mean() for face in faces.values()]))
    seen = calibration.weighted(seen)
    return Scene(seen, bare, faces, seen_slopes, smooth_slopes(bare), energy, alignment.seams, alignment.centres)


def _correlating(seen: Array, bare: Array, centres: Mapping[str, Point], least: float) -> list[str]:
    """The cells in which these two images of slopes are at least so alike."""
    box = (2 * WIDE_MIDDLE * SCALE + 1,) * 2
    both, first, second = (cv2.blur(dot(*pair), box) for pair in ((seen, bare), (seen, seen), (bare, bare)))
    alike = both > least * np.sqrt(abs(first * second))
    return [name for name, (x, y) in centres.items() if alike[int(y * SCALE), int(x * SCALE)]]


def bareness(seen_slopes: Array, bare_slopes: Array, centre: Point) -> float:
    """How well what is seen round a cell's centre correlates with what is printed there."""
    seen, bare = patch(seen_slopes, centre, MIDDLE + PLAY), patch(bare_slopes, centre, MIDDLE)
    # The edge of a shadow is steep, but coarser than the print.
    fine_seen, fine_bare = (image - blurred(image, FINE) for image in (seen, bare))
    return max(best_match(seen, bare)[0], best_match(fine_seen, fine_bare)[0])
