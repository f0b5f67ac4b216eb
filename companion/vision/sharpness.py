"""Whether a photo is too blurred or shaken to be read."""

from collections.abc import Mapping

import cv2
import numpy as np

from companion.vision.images import SCALE, Array, blurred, offsets, pixel_at
from companion.vision.marks import homography
from companion.vision.model import Mark

# Below this ratio of fine detail to coarse, a picture in which no board is found is taken to be blurred.
SHARP = 0.25
# In millimetres on the board: the blurs and the lengths of shake to choose from, and the most that can be read.
BLURS, USUAL_BLUR, MOST_BLUR = (0.3, 0.6, 0.9, 1.2, 1.5), 0.5, 1.25
SHAKES, MOST_SHAKE = (1.5, 2.25, 3.0, 4.0, 5.5), 2.6
DIRECTIONS = np.arange(8) * np.pi / 8
MOST_MARKS = 3


def is_blurred(grey: Array) -> bool:
    smooth, smoother, smoothest = (cv2.GaussianBlur(grey.astype(np.float32), (0, 0), sigma) for sigma in (1.5, 3, 12))
    return bool(np.std(smooth - smoother) < SHARP * np.std(smoother - smoothest))


def softness(grey: Array, found: Mapping[Mark, Array]) -> float:
    """As a share of the most that can be read. It is what makes the nearest marks' patterns most like the photo."""
    nearest = sorted(found, key=lambda mark: -cv2.contourArea(found[mark]))[:MOST_MARKS]
    seen = [_upright(grey, mark, found[mark]) for mark in nearest]
    drawn = np.hstack([_pattern(mark) for mark in nearest])
    rim = round(nearest[0].size / 6 * SCALE)

    def likeness(picture: Array) -> float:
        pairs = zip(seen, np.hsplit(picture, len(seen)), strict=True)
        return sum(
            cv2.matchTemplate(one, other[rim:-rim, rim:-rim], cv2.TM_CCOEFF_NORMED).max() for one, other in pairs
        )

    streaks = [(0.0, 0.0), *((shake, direction) for shake in SHAKES for direction in DIRECTIONS)]
    shaken = [(shake, cv2.filter2D(drawn, -1, _streak(shake, direction))) for shake, direction in streaks]
    shake, likest = max(shaken, key=lambda each: likeness(blurred(each[1], USUAL_BLUR)))
    blur = max(BLURS, key=lambda blur: likeness(blurred(likest, blur)))
    return max(blur / MOST_BLUR, shake / MOST_SHAKE)


def _upright(grey: Array, mark: Mark, corners: Array) -> Array:
    """The mark with its light border, at SCALE."""
    side = round(mark.size * 8 / 6 * SCALE)
    x, y = np.subtract(pixel_at(mark.centre), (side - 1) / 2)
    to_photo = homography({mark: corners}) @ [[1, 0, x], [0, 1, y], [0, 0, 1]]
    return cv2.warpPerspective(grey, to_photo, (side, side), flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR).astype(
        np.float32
    )


def _pattern(mark: Mark) -> Array:
    squares = np.array([[square == "." for square in row] for row in mark.pattern.split()], np.float32)
    bordered = np.pad(np.pad(squares, 1), 1, constant_values=1)
    side = round(mark.size * 8 / 6 * SCALE)
    return cv2.resize(bordered, (side, side), interpolation=cv2.INTER_NEAREST)


def _streak(length: float, direction: float) -> Array:
    across, down = offsets(max(SHAKES) / 2 + 0.5)
    places = (across + 1j * down) * np.exp(-1j * direction) * SCALE
    weights = (length * SCALE / 2 + 0.5 - abs(places.real)).clip(0, 1) * (1 - abs(places.imag)).clip(0, 1)
    streak: Array = (weights / weights.sum()).astype(np.float32)
    return streak
