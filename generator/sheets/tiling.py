"""Splitting a board that is larger than the paper into overlapping windows."""

import math
from typing import NamedTuple

from generator.sheets.imposition import usable
from generator.sheets.paper import Box, Paper

OVERLAP = 8.0


class Tile(NamedTuple):
    row: int
    column: int
    # The part of the board that it shows. All of a board's windows have one size.
    window: Box


class Tiling(NamedTuple):
    tiles: list[Tile]
    # Whether each window is turned a quarter to fit the paper.
    sideways: bool


def _windows(length: float, room: float) -> list[tuple[float, float]]:
    count = max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))
    size = (length + (count - 1) * OVERLAP) / count
    return [(n * (size - OVERLAP), size) for n in range(count)]


def tiling(width: float, height: float, paper: Paper) -> Tiling:
    """Row by row, on as few sheets as will do."""
    across, down = usable(paper)
    options = [
        Tiling(
            [
                Tile(row, column, Box(x, y, tile_width, tile_height))
                for row, (y, tile_height) in enumerate(_windows(height, across if sideways else down))
                for column, (x, tile_width) in enumerate(_windows(width, down if sideways else across))
            ],
            sideways,
        )
        for sideways in (False, True)
    ]
    return min(options, key=lambda option: len(option.tiles))
