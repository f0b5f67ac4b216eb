"""Filling an outline on a mask."""

import math
from collections.abc import Sequence
from itertools import pairwise

from .Image import Image


class Draw:
    def __init__(self, mask: Image) -> None:
        self._mask = mask

    def polygon(self, corners: Sequence[tuple[float, float]], level: int) -> None:
        width, height = self._mask.size
        crossings: dict[int, list[float]] = {}
        for (x, y), (next_x, next_y) in pairwise([*corners, corners[0]]):
            for row in range(max(0, math.ceil(min(y, next_y))), min(height, math.ceil(max(y, next_y)))):
                crossings.setdefault(row, []).append(x + (row - y) * (next_x - x) / (next_y - y))
        for row, places in crossings.items():
            columns = sorted(min(width, max(0, round(place))) for place in places)
            for left, right in zip(columns[::2], columns[1::2], strict=True):
                self._mask.pixels[row * width + left : row * width + right] = bytes([level]) * (right - left)
