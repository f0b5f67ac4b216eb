"""Where the camera was. The top of a thick token is seen beside its foot, further from the camera."""

from typing import NamedTuple

import numpy as np

from companion.vision.images import SCALE, Array
from generator.art.scene import Point

# Focal lengths to choose from, as shares of the photo's longer side, and that of a phone's usual lens.
FOCAL_LENGTHS = np.geomspace(0.4, 2.5, 60)
USUAL = 0.78
# From straight above every lens fits, and this settles it.
LIKING_FOR_USUAL = 0.02
MOST_LEAN = 1.4


class Viewpoint(NamedTuple):
    """In millimetres: the place on the board's plane that is under the camera, and how high above it that is."""

    foot: Point
    height: float

    def lean(self, place: Point) -> Array:
        """How far aside something is seen that is a millimetre above this place."""
        lean = np.subtract(place, self.foot) / self.height
        limited: Array = lean / max(1, np.hypot(*lean) / MOST_LEAN)
        return limited


def viewpoint(to_photo: Array, photo_shape: tuple[int, ...]) -> Viewpoint:
    """By the lens for which the board's two directions are at right angles, and equally long."""
    height, width = photo_shape

    def pose(focal_length: float) -> Array:
        pixels = focal_length * max(photo_shape)
        return np.linalg.solve(np.array([[pixels, 0, width / 2], [0, pixels, height / 2], [0, 0, 1]]), to_photo)

    def misfit(focal_length: float) -> float:
        longer, shorter = np.linalg.svd(pose(focal_length)[:, :2], compute_uv=False)
        return float(np.log(longer / shorter) ** 2 + (LIKING_FOR_USUAL * np.log(focal_length / USUAL)) ** 2)

    across, down, origin = pose(min(FOCAL_LENGTHS, key=misfit)).T
    normal = np.cross(across, down) / np.linalg.norm(across)
    x, y, depth = np.linalg.solve(np.column_stack([across, down, normal]), -origin) / SCALE
    return Viewpoint((x, y), abs(depth))
