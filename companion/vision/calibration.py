"""How this printer and this camera have changed what was drawn, measured on the cells that nothing covers."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import Array, blurred, brightness, slopes, tones

# Gaussian blurs to choose from, in millimetres on the board.
BLURS = (0.2, 0.35, 0.5, 0.65, 0.8, 1.0, 1.25, 1.5, 2.0)
MOST_SAMPLES = 30
# Keeps a colour as it was drawn where the samples say little about it.
CAUTION = 0.01
# A print that keeps this share of its colours is as good as any.
VIVID = 0.6
# How much of white is left in printed black.
BLACK = 0.12
# Evens out noise, in millimetres.
SMOOTHING = 0.3


class Sample(NamedTuple):
    """The same patch of board, in opponent colours."""

    seen: Array
    drawn: Array


class Calibration(NamedTuple):
    blur: float
    # A drawn colour times this matrix is the colour as it is seen. For a greyscale print it has no colour left.
    colours: Array

    def as_seen(self, drawn: Array) -> Array:
        """In tones, to compare with a photo's."""
        printed = cv2.transform(drawn, np.column_stack([(1 - BLACK) * self.colours.T, [BLACK, 0, 0]]))
        return self.weighted(toned(blurred(printed, self.blur)))

    def weighted(self, tones: Array) -> Array:
        """Colour counts for as much as the printer gives of it. In a greyscale print it is only noise."""
        vividness = min(1, float(np.trace(self.colours[1:, 1:])) / 2 / VIVID)
        return cv2.transform(tones, np.diag([1, vividness, vividness]))


def toned(seen: Array) -> Array:
    return tones(blurred(seen, SMOOTHING))


def calibrate(samples: Sequence[Sample]) -> Calibration:
    few = samples[:: 1 + len(samples) // MOST_SAMPLES]
    seen, drawn = (np.vstack([brightness(image) for image in images]) for images in zip(*few, strict=True))
    blur = max(BLURS, key=lambda blur: _likeness(seen, blurred(drawn, blur), len(few)))
    return Calibration(blur, _colours(samples, blur))


def _contrast(image: Array) -> Array:
    """Without the mean, which glare raises."""
    contrast: Array = image - np.array(cv2.mean(image)[:3], np.float32)
    return contrast


def _likeness(seen: Array, drawn: Array, count: int) -> float:
    """The usual correlation of so many patches, which lie one below the other."""
    margin = 4
    one, other = (
        slopes(blurred(image, SMOOTHING)).reshape(count, -1, image.shape[1], 2)[:, margin:-margin].reshape(count, -1)
        for image in (seen, drawn)
    )
    lengths = np.linalg.norm(one, axis=1) * np.linalg.norm(other, axis=1)
    return float(np.median((one * other).sum(axis=1) / (lengths + 1e-9)))


def _colours(samples: Sequence[Sample], blur: float) -> Array:
    """By least squares, with each sample brought to the brightness of the drawing, since the light is uneven."""
    drawn_by_drawn = np.zeros((3, 3))
    drawn_by_seen = np.zeros((3, 3))
    for sample in samples:
        seen = _contrast(blurred(sample.seen, 0.8)).reshape(-1, 3)
        drawn = _contrast(blurred(sample.drawn, float(np.hypot(0.8, blur)))).reshape(-1, 3)
        if np.corrcoef(seen[:, 0], drawn[:, 0])[0, 1] > 0.8:
            light = (seen[:, 0] @ drawn[:, 0]) / (drawn[:, 0] @ drawn[:, 0])
            drawn_by_drawn += drawn.T @ drawn
            drawn_by_seen += drawn.T @ seen / light
    caution = (CAUTION * drawn_by_drawn[1:, 1:].trace() + 1e-6) * np.eye(3)
    return np.linalg.solve(drawn_by_drawn + caution, drawn_by_seen + caution).astype(np.float32)
