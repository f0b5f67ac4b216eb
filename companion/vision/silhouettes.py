"""What the tokens hide of the board: their faces, and the sides that are turned to the camera."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import SCALE, Array
from companion.vision.matching import Match, Pose
from companion.vision.scene import Scene
from companion.vision.viewpoint import Viewpoint
from generator.art.scene import Point

CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
# In millimetres: what is added to the thickness in case it is more.
THICKER = 0.7
MOST_THICKNESS = 7.0
# With few tokens their offsets say little, and the thickness stays near this.
USUAL_THICKNESS, LIKING_FOR_USUAL = 1.5, 2.0


class Silhouettes(NamedTuple):
    scene: Scene
    viewpoint: Viewpoint
    thickness: float

    def foot(self, pose: Pose) -> Point:
        x, y = pose.centre - self.viewpoint.lean(pose.centre) * self.thickness
        return x, y

    def height(self, name: str, pose: Pose) -> float:
        """Of a face, if its token stands in the very middle of this cell."""
        lean = self.viewpoint.lean(pose.centre)
        return float(lean @ np.subtract(pose.centre, self.scene.centres[name]) / (lean @ lean + 1e-9))

    def in_sight(self, poses: Iterable[Pose], edge: float) -> Array:
        """1 where the board shows, and 0 at these tokens and at the seams. `edge` is a margin round each."""
        sight = (~self.scene.seams).astype(np.uint8)
        for pose in poses:
            half = len(self.scene.faces[pose.token]) / SCALE / 2 + edge
            top = complex(*pose.centre) + half * CORNERS * np.exp(1j * np.radians(pose.turn))
            foot = top - complex(*self.viewpoint.lean(pose.centre)) * (self.thickness + THICKER)
            corners = np.concatenate([top, foot]) * SCALE - (0.5 + 0.5j)
            outline = np.rint(16 * np.column_stack([corners.real, corners.imag])).astype(np.int32)
            cv2.fillConvexPoly(sight, cv2.convexHull(outline), 0, shift=4)
        return sight.astype(np.float32)


def silhouettes(scene: Scene, viewpoint: Viewpoint, tops: Mapping[str, Match]) -> Silhouettes:
    """People aim at the middles of cells, so the faces' common offset, away from the camera, gives the thickness."""
    leans = np.ravel([viewpoint.lean(match.pose.centre) for match in tops.values()])
    offsets = np.ravel([np.subtract(match.pose.centre, scene.centres[name]) for name, match in tops.items()])
    thickness = (leans @ offsets + LIKING_FOR_USUAL * USUAL_THICKNESS) / (leans @ leans + LIKING_FOR_USUAL)
    return Silhouettes(scene, viewpoint, float(np.clip(thickness, 0, MOST_THICKNESS)))
