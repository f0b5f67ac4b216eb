"""The part of the map that a table plays on."""

from functools import lru_cache
from typing import NamedTuple

from companion.web.games.utilizers.overlay import point
from components.utilizers.hexes import ALL, Cells, names, within
from generator.games.utilizers.cells import ACROSS, RADIUS
from generator.games.utilizers.star_map import FIELD

# Round the outermost cells, as on the whole map.
MARGIN = 3


class Crop(NamedTuple):
    """In the printed map's millimetres."""

    left: int
    top: int
    width: int
    height: int
    # The cells that show at its edges, and are not played on.
    outside: tuple[str, ...]

    @property
    def view_box(self) -> str:
        return f"{self.left} {self.top} {self.width} {self.height}"

    @property
    def picture_style(self) -> str:
        """Places the whole map's picture behind a frame of this size, so that every mission uses the one file."""
        across, down = 100 / self.width, 100 / self.height
        return f"left: {-self.left * across:.2f}%; top: {-self.top * down:.2f}%; width: {FIELD[0] * across:.2f}%"


@lru_cache(maxsize=16)
def crop(played_on: Cells) -> Crop:
    xs, ys = zip(*map(point, names(played_on)), strict=True)
    across, down = ACROSS / 2 + MARGIN, RADIUS + MARGIN
    left, top = round(min(xs) - across), round(min(ys) - down)
    outside = names(ALL & within(played_on, 1) & ~played_on)
    return Crop(left, top, round(max(xs) + across) - left, round(max(ys) + down) - top, outside)
