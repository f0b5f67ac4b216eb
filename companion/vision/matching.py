"""Which token lies at a place. Every face is tried at every place and turn, and the best few are fitted closely.

What is compared is the slopes of the tones, which a shadow leaves alone, and the colours.
"""

from collections.abc import Mapping
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import SCALE, Array, blurred, middle_of, moved, offsets, patch, slopes, windows
from generator.art.scene import Point

# In millimetres: how far from its cell's centre a token may lie, and how high its face may be.
FURTHEST, HIGHEST = 6.5, 10.0
# The part of a face that is compared in the search, and the part that is fitted.
DISC = 8
HALF_SQUARE = 7.5
TURNS = range(0, 360, 15)
SEARCH_BLUR = 0.6
# At most so many faces are fitted, and none if the best has less than this likeness.
FITTED, LEAST_LIKENESS = 4, 0.45
# The others need this share of the best one's likeness, or more if it fits plainly well.
NEARLY_AS_LIKE, CLOSE_CALL, PLAIN = 0.72, 0.86, 0.92
# The same for other turns of the best face.
RIVAL, MOST_RIVALS = 0.9, 6
COLOUR_WEIGHT = 0.5
MOST_STEPS, SETTLED = 4, 0.15
# A spot that is wrong by more than this many times the usual error is a neighbour, or the edge of a shadow.
OUTLIER = 3.0


class Pose(NamedTuple):
    token: str
    centre: Point
    # Clockwise, in degrees.
    turn: float


class Match(NamedTuple):
    pose: Pose
    # The share of what is seen there that this face does not account for.
    misfit: float
    # Of what is seen, against the face as it was drawn. Sheen lowers it.
    contrast: float
    # Its correlation with the face as it was drawn.
    likeness: float


def _features(image: Array) -> Array:
    """Four numbers for each pixel of some tones."""
    grey, red, blue = cv2.split(image)
    return cv2.merge([*cv2.split(slopes(grey)), COLOUR_WEIGHT * red, COLOUR_WEIGHT * blue])


def _vector(image: Array) -> Array:
    """The features inside a patch's rim, without their means, which a lamp shifts."""
    inside = _features(image)[1:-1, 1:-1]
    return cv2.subtract(inside, cv2.mean(inside)).ravel()  # type: ignore[call-overload,no-any-return]


def _poses(scores: Array, rivals: bool) -> list[tuple[int, int]]:
    """The best turn and place. A round emblem fits other turns nearly as well, and those are its rivals."""
    by_turn = scores.max(axis=1)
    is_peak = (by_turn >= np.roll(by_turn, 1)) & (by_turn >= np.roll(by_turn, -1))
    turns = [turn for turn in np.argsort(-by_turn) if is_peak[turn] and by_turn[turn] >= RIVAL * by_turn.max()]
    turns = turns or [by_turn.argmax()]
    return [(turn, scores[turn].argmax()) for turn in turns[: MOST_RIVALS if rivals else 1]]


class TokenMatcher:
    def __init__(self, faces: Mapping[str, Array], photo: Array) -> None:
        """The faces are as this camera sees them. All are tones."""
        self._names = list(faces)
        self._photo = photo
        self._coarse = _features(blurred(photo, SEARCH_BLUR))
        self._disc = np.hypot(*offsets(DISC, step=1)) <= DISC + 0.3
        softened = [blurred(face, SEARCH_BLUR) for face in faces.values()]
        turned = np.vstack([patch(face, middle_of(face), DISC + 1, -turn) for face in softened for turn in TURNS])
        side = turned.shape[1]
        pixels = _features(turned).reshape(-1, side, side, 4)[:, SCALE:-SCALE:SCALE, SCALE:-SCALE:SCALE][:, self._disc]
        vectors = (pixels - pixels.mean(axis=1, keepdims=True)).reshape(len(pixels), -1)
        self._turned = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
        self._means = np.tile(np.eye(4, dtype=np.float32), int(self._disc.sum())).T / float(self._disc.sum()) ** 0.5
        self._looks = {name: _ways_to_look(face) for name, face in faces.items()}

    def matches(self, centre: Point, lean: Array) -> list[Match]:
        """The likeliest faces of a token that stands near this place, the best first."""
        rise = lean * HIGHEST / 2
        reach = round(FURTHEST + abs(rise).max())
        places = np.dstack(offsets(reach, step=1))
        along = np.clip(places @ rise / (rise @ rise + 1e-9), -1, 1)
        possible = np.linalg.norm(places - along[..., None] * rise, axis=-1) <= FURTHEST
        middle = moved(centre, (rise[0], rise[1]))
        around = patch(self._coarse, middle, DISC + reach)[::SCALE, ::SCALE]
        seen = windows(around, self._disc, possible)
        spreads = np.sqrt(abs(np.einsum("ij,ij->i", seen, seen) - ((seen @ self._means) ** 2).sum(axis=1)) + 1e-9)
        scores = (self._turned @ seen.T / spreads).reshape(len(self._names), len(TURNS), -1)
        best = scores.max(axis=(1, 2))
        if best.max() < LEAST_LIKENESS:
            return []

        def fitted(face: int, rivals: bool) -> Match:
            poses = [(moved(middle, places[possible][at]), TURNS[turn]) for turn, at in _poses(scores[face], rivals)]
            return min((self._fitted(self._names[face], *pose) for pose in poses), key=lambda match: match.misfit)

        first, *others = np.argsort(-best)[:FITTED]
        found = [fitted(first, rivals=True)]
        least = best[first] * (CLOSE_CALL if found[0].likeness > PLAIN else NEARLY_AS_LIKE)
        found += [fitted(face, rivals=False) for face in others if best[face] > least]
        return sorted(found, key=lambda match: match.misfit)

    def _fitted(self, token: str, centre: Point, turn: float) -> Match:
        """Moved and turned until it fits best."""
        looks, unmixing = self._looks[token]
        for step in range(MOST_STEPS):
            seen = _vector(patch(self._photo, centre, HALF_SQUARE + 0.5, turn))
            mixture = unmixing @ seen
            contrast = float(seen @ looks[0] / (looks[0] @ looks[0]))
            across, down, turning = np.clip(-mixture[1:4] / max(contrast, 0.1), -1, 1)
            if step == MOST_STEPS - 1 or max(abs(across), abs(down), abs(turning)) < SETTLED:
                break
            shift = complex(across, down) * np.exp(1j * np.radians(turn))
            centre, turn = moved(centre, (shift.real, shift.imag)), turn + np.degrees(turning / DISC)
        errors = (seen - mixture @ looks).reshape(-1, 4) ** 2 @ np.ones(4, np.float32)
        usual = OUTLIER * np.median(errors[::5]) + 1e-9
        error = (usual * np.log1p(errors / usual)).sum()
        likeness = contrast * np.linalg.norm(looks[0]) / (np.linalg.norm(seen) + 1e-9)
        explained = max(contrast, 0) ** 2 * (looks[0] @ looks[0])
        return Match(Pose(token, centre, float(turn)), float(error / (error + explained)), contrast, float(likeness))


def _ways_to_look(face: Array) -> tuple[Array, Array]:
    """The face, and how a move, a turn, a tilt, blur, sheen and shade would change it. Then what unmixes them."""
    drawn = patch(face, middle_of(face), HALF_SQUARE + 0.5)
    across, down = (offset[..., None] for offset in offsets(HALF_SQUARE + 0.5))
    by_down, by_across = np.gradient(drawn, 1 / SCALE, axis=(0, 1))
    moves = [by_across, by_down, (by_down * across - by_across * down) / DISC]
    stretches = [by_across * across, by_down * down, by_across * down + by_down * across]
    blurs = [np.gradient(by_across, axis=1), np.gradient(by_across, axis=0), np.gradient(by_down, axis=0)]
    grey = np.array([1, 0, 0], np.float32)
    sheen = np.exp(drawn) * grey
    shades = [shade * grey for shade in (across**2, across * down, down**2)]
    images = [drawn, *moves, *stretches, *blurs, sheen, *shades]
    looks = np.array([_vector(image.astype(np.float32)) for image in images])
    return looks, np.linalg.solve(looks @ looks.T, looks)
