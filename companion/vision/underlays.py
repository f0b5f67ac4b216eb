"""Whether another token shows round the edges of the one that stands on it.

The spots round the upper token have one set of slopes if the lower token is there, and another if the board is bare.
"""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import SCALE, Array, blurred, dot, middle_of, moved, offsets, patch, windows
from companion.vision.matching import Pose
from companion.vision.scene import Scene, smooth_slopes
from generator.art.scene import Point

# In millimetres: over what distance the board's contrast is measured.
NEARBY = 12
# How much darker than the board the shadow along a token's edge is, as a tone.
EDGE_SHADE = 0.25
# What shows of the lower token is taken to be this much fainter than the upper one, since it never fits as exactly.
FAINTER = 0.8
# With less evidence than this, a closer look would change nothing.
HOPELESS = -0.45
HALF_STEPS = ((0.5, 0), (0, 0.5), (0.5, 0.5))


class Surroundings(NamedTuple):
    """Of the whole board: the slopes that are seen, those that it would have if it were bare, and where it shows."""

    seen: Array
    bare: Array
    in_sight: Array


class Method(NamedTuple):
    """In millimetres and degrees."""

    # How far the lower token may lie from the upper one's foot.
    furthest: int
    # How far beyond its edge it is compared.
    rim: float
    turn_step: float
    # How much of it must be in sight.
    least_area: float


class Underlay(NamedTuple):
    pose: Pose
    # From -1 if what is seen is just the bare board, to 1 if it is just this token.
    evidence: float
    # How much more it explains than the bare board does, in square millimetres of a usual face.
    explained: float


def surroundings(scene: Scene, in_sight: Array) -> Surroundings:
    """The bare board gets the contrast that it shows nearby, which sheen lowers."""

    def nearby(products: Array) -> Array:
        weighted = products * in_sight
        small = cv2.resize(weighted, None, fx=1 / 8, fy=1 / 8, interpolation=cv2.INTER_AREA)
        return cv2.GaussianBlur(small, (0, 0), NEARBY * SCALE / 8)

    seen, bare = scene.seen_slopes, scene.bare_slopes
    contrast = np.clip(nearby(dot(seen, bare)) / (nearby(dot(bare, bare)) + 1e-9), 0, 2)
    return Surroundings(seen, bare * cv2.resize(cv2.merge([contrast] * 2), in_sight.shape[::-1]), in_sight)


class Underlays:
    def __init__(self, faces: Mapping[str, Array], scene: Scene, method: Method) -> None:
        self._method = method
        self._face_energy = scene.face_energy
        self._reach = round(max(len(face) for face in faces.values()) / SCALE / 2 * 1.25 + method.rim)
        # A token's border looks much the same after a quarter turn.
        self._turns = [(name, float(turn)) for name in faces for turn in np.arange(0, 90, method.turn_step)]
        ground = float(np.median(scene.bare[::8, ::8, 0]))
        lying = {name: _lying(face[..., 0], ground) for name, face in faces.items()}
        covers = np.array([self._cover(len(faces[name]) / SCALE / 2, turn) for name, turn in self._turns], np.float32)
        turned = [patch(lying[name], middle_of(lying[name]), self._reach, -turn) for name, turn in self._turns]
        sloped = np.array([smooth_slopes(each[..., None])[::SCALE, ::SCALE] for each in turned])
        self._shape: Array = covers.sum(axis=0) > 0
        self._covers = covers[:, self._shape]
        self._drawn = (sloped * covers[..., None])[:, self._shape].reshape(len(covers), -1)
        self._energies = (dot(sloped, sloped) * covers)[:, self._shape]

    def _cover(self, half_side: float, turn: float) -> Array:
        across, down = offsets(self._reach, step=1)
        upright = (across + 1j * down) * np.exp(-1j * np.radians(turn))
        inside: Array = np.maximum(abs(upright.real), abs(upright.imag)) <= half_side + self._method.rim
        return inside

    def likeliest(self, around: Surroundings, foot: Point, contrast: float) -> Underlay | None:
        """To the nearest millimetre. None if too little is in sight. `contrast` is that of the upper token."""
        return self._best(around, foot, self._method.furthest, contrast)

    def refined(self, around: Surroundings, rough: Underlay, contrast: float) -> Underlay:
        if rough.evidence < HOPELESS:
            return rough
        finer = [self._best(around, moved(rough.pose.centre, step), 1, contrast) for step in HALF_STEPS]
        return max([rough, *filter(None, finer)], key=lambda underlay: underlay.explained)

    def _best(self, around: Surroundings, near: Point, furthest: int, contrast: float) -> Underlay | None:
        seen, bare, sight = (patch(image, near, self._reach + furthest)[::SCALE, ::SCALE] for image in around)
        places = np.dstack(offsets(furthest, step=1))
        possible = np.linalg.norm(places, axis=-1) <= furthest + 0.3
        faint = FAINTER * contrast

        def slid(image: Array) -> Array:
            return windows(image, self._shape, possible)

        visible = slid(sight)
        enough = visible @ self._covers.T >= self._method.least_area
        if not enough.any():
            return None
        # By how much the token and the bare board each lower the squared error, for each place and turn.
        by_token = 2 * faint * (slid(seen * sight[..., None]) @ self._drawn.T) - faint**2 * (visible @ self._energies.T)
        by_board = slid(sight * dot(bare, 2 * seen - bare)) @ self._covers.T
        place, best = np.unravel_index(np.where(enough, by_token - by_board, -np.inf).argmax(), enough.shape)
        token, board = float(by_token[place, best]), float(by_board[place, best])
        apart = (faint * self._drawn[best] - slid(bare)[place]).reshape(-1, 2)
        most_lead = dot(apart, apart) @ (visible[place] * self._covers[best])
        name, turn = self._turns[best]
        pose = Pose(name, moved(near, places[possible][place]), turn)
        # A print that lies a little off fits worse than nothing, which does not speak for a token.
        explained = (token - max(board, 0)) / (contrast**2 * self._face_energy)
        return Underlay(pose, (token - board) / (most_lead + 1e-9), explained)


def _lying(face: Array, ground: float) -> Array:
    """On a plain board, with a soft edge."""
    margin = 8 * SCALE
    lying = np.pad(np.pad(face, 1, constant_values=ground - EDGE_SHADE), margin, constant_values=ground)
    inner = np.pad(np.ones_like(face[1:-1, 1:-1], bool), margin + 2)
    return np.where(inner, lying, blurred(lying, 0.5))
