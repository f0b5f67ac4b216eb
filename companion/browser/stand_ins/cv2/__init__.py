"""OpenCV's Python interface over OpenCV.js, as far as the photo reader uses it. What only moves pixels is NumPy's."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from . import aruco as aruco
from .mats import Array, call, cv, draw, filtered, freed, returned, to_array

Size = Sequence[int]


def __getattr__(name: str) -> Any:
    """The constants have the same names in both."""
    if not name.isupper():
        raise AttributeError(f"The site's stand-in for OpenCV has no {name}.")
    return getattr(cv, name)


def _size(size: Size) -> Any:
    return cv.Size.new(*map(int, size))


def _point(point: Sequence[float]) -> Any:
    return cv.Point.new(*map(float, point))


def setNumThreads(count: int) -> None:
    """It has one."""


def split(image: Array) -> list[Array]:
    return [image[..., channel].copy() for channel in range(image.shape[2])]


def merge(channels: Sequence[Array]) -> Array:
    return np.dstack(channels)


def copyTo(image: Array, mask: Array, onto: Array) -> Array:
    onto[mask != 0] = image[mask != 0]
    return onto


def mean(image: Array) -> tuple[float, ...]:
    return tuple(call(cv.mean, image))


def subtract(image: Array, levels: Sequence[float]) -> Array:
    """Of floats, where nothing saturates."""
    difference: Array = image - np.array(levels[: np.atleast_3d(image).shape[2]], image.dtype)
    return difference


def minMaxLoc(image: Array) -> tuple[float, float, tuple[int, int], tuple[int, int]]:
    least_y, least_x = divmod(int(image.argmin()), image.shape[1])
    most_y, most_x = divmod(int(image.argmax()), image.shape[1])
    return float(image[least_y, least_x]), float(image[most_y, most_x]), (least_x, least_y), (most_x, most_y)


def flip(image: Array, axis: int) -> Array:
    return filtered(cv.flip, image, axis)


def cvtColor(image: Array, code: int) -> Array:
    return filtered(cv.cvtColor, image, code)


def transform(image: Array, matrix: Array) -> Array:
    return filtered(cv.transform, image, matrix)


def perspectiveTransform(points: Array, matrix: Array) -> Array:
    return filtered(cv.perspectiveTransform, points, matrix)


def resize(
    image: Array, size: Size | None, fx: float = 0, fy: float = 0, interpolation: int = cv.INTER_LINEAR
) -> Array:
    return filtered(cv.resize, image, _size(size or (0, 0)), fx, fy, interpolation)


def remap(image: Array, across: Array, down: Array, interpolation: int, borderMode: int) -> Array:
    return filtered(cv.remap, image, across, down, interpolation, borderMode)


def warpAffine(image: Array, matrix: Array, size: Size, flags: int, borderMode: int) -> Array:
    return filtered(cv.warpAffine, image, matrix, _size(size), flags, borderMode)


def warpPerspective(image: Array, matrix: Array, size: Size, flags: int) -> Array:
    return filtered(cv.warpPerspective, image, matrix, _size(size), flags)


def blur(image: Array, size: Size) -> Array:
    return filtered(cv.blur, image, _size(size))


def GaussianBlur(image: Array, size: Size, sigma: float) -> Array:
    return filtered(cv.GaussianBlur, image, _size(size), float(sigma))


def Sobel(image: Array, depth: int, across: int, down: int, scale: float) -> Array:
    return filtered(cv.Sobel, image, depth, across, down, 3, scale)


def filter2D(image: Array, depth: int, kernel: Array) -> Array:
    return filtered(cv.filter2D, image, depth, kernel)


def dilate(image: Array, kernel: Array) -> Array:
    return filtered(cv.dilate, image, kernel)


def morphologyEx(image: Array, operation: int, kernel: Array) -> Array:
    return filtered(cv.morphologyEx, image, operation, kernel)


def convexHull(points: Array) -> Array:
    return filtered(cv.convexHull, points)


def matchTemplate(scene: Array, wanted: Array, method: int) -> Array:
    with freed(cv.Mat.new()) as (scores,):
        call(cv.matchTemplate, scene, wanted, scores, method)
        return to_array(scores)


def getRotationMatrix2D(centre: Sequence[float], degrees: float, scale: float) -> Array:
    return returned(cv.getRotationMatrix2D, _point(centre), float(degrees), scale)


def findHomography(points: Array, images: Array) -> tuple[Array | None, None]:
    matrix = returned(cv.findHomography, points, images)
    return matrix if matrix.size else None, None


def arcLength(points: Array, closed: bool) -> float:
    return float(call(cv.arcLength, points, closed))


def contourArea(points: Array) -> float:
    return float(call(cv.contourArea, points))


def circle(image: Array, centre: Sequence[int], radius: int, level: float, thickness: int) -> None:
    draw(cv.circle, image, _point(centre), radius, cv.Scalar.new(level), thickness)


def fillConvexPoly(image: Array, points: Array, level: float, shift: int) -> None:
    draw(cv.fillConvexPoly, image, points, cv.Scalar.new(level), cv.LINE_8, shift)
