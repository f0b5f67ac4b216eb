"""Finding the board's square marks in a photo."""

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from companion.vision.images import Array, pixel_at
from companion.vision.model import Mark

PATTERN_SIDE = 4
MOST_WRONG_SQUARES = 1
FEWEST_MARKS = 3
MOST_CANDIDATES = 14
# How far a mark may lie from where the others put it, as a share of its size: tiles are glued askew, and folds rise.
MARK_SLACK = 1.0


def find_marks(grey: Array, marks: Sequence[Mark]) -> dict[Mark, Array]:
    """The corners of each mark in the photo, clockwise from its top left."""
    patterns = [[[square == "." for square in row] for row in mark.pattern.split()] for mark in marks]
    codes = [cv2.aruco.Dictionary.getByteListFromBits(np.array(pattern, np.uint8)) for pattern in patterns]
    dictionary = cv2.aruco.Dictionary(np.concatenate(codes), PATTERN_SIDE, MOST_WRONG_SQUARES)
    options = cv2.aruco.DetectorParameters()
    options.errorCorrectionRate = 1.0
    options.adaptiveThreshWinSizeMin, options.adaptiveThreshWinSizeMax, options.adaptiveThreshWinSizeStep = 11, 41, 30
    options.minMarkerPerimeterRate, options.maxMarkerPerimeterRate = 0.025, 0.4
    options.polygonalApproxAccuracyRate = 0.06
    # The light border round a mark is a square too, and must not be merged with it.
    options.minMarkerDistanceRate = 0.05
    options.perspectiveRemovePixelPerCell, options.perspectiveRemoveIgnoredMarginPerCell = 8, 0.25
    options.maxErroneousBitsInBorderRate = 0.15
    corners, numbers, _ = cv2.aruco.ArucoDetector(dictionary, options).detectMarkers(grey)
    if numbers is None:
        return {}
    candidates = [
        (marks[int(number)], square.reshape(4, 2)) for number, square in zip(numbers.ravel(), corners, strict=True)
    ]
    return _agreeing(candidates)


def _agreeing(candidates: list[tuple[Mark, Array]]) -> dict[Mark, Array]:
    """The most marks that one view of the board explains. A token or a table may happen to look like a mark."""
    best: dict[Mark, Array] = {}
    for group in combinations(candidates[:MOST_CANDIDATES], FEWEST_MARKS):
        if len({mark for mark, _ in group}) < FEWEST_MARKS:
            continue
        to_photo = homography(dict(group))
        agreeing = {mark: corners for mark, corners in candidates if _fits(mark, corners, to_photo)}
        best = max(best, agreeing, key=len)
    return best or dict(candidates[:1])


def _corners(mark: Mark) -> Array:
    x, y = mark.centre
    half = mark.size / 2
    corners = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
    return np.array([pixel_at(corner) for corner in corners], np.float32)


def homography(found: dict[Mark, Array]) -> Array:
    on_board = np.concatenate([_corners(mark) for mark in found])
    to_photo, _ = cv2.findHomography(on_board, np.concatenate(list(found.values())))
    return np.eye(3) if to_photo is None else to_photo


def _fits(mark: Mark, corners: Array, to_photo: Array) -> bool:
    expected = cv2.perspectiveTransform(_corners(mark)[None], to_photo)[0]
    side = cv2.arcLength(corners, closed=True) / 4
    return bool(np.linalg.norm(expected - corners, axis=1).max() < MARK_SLACK * side)
