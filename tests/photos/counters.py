"""Tokens of some thickness, drawn where the camera sees them: a top that leans away, sides and a shadow."""

from typing import NamedTuple

import cv2
import numpy as np

from tests.photos.cardboard import PIXELS_PER_MM, within

# What tokens are glued to: greyboard, brown card, and white foam.
CORES = [(165, 158, 145), (160, 125, 90), (230, 228, 220)]
CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
# Round a token, in millimetres, for its lean and its shadow.
ROOM = 32


class Counter(NamedTuple):
    piece: str
    place: np.ndarray
    turn: float
    # How many lie under it.
    level: int


def token_id(piece, utilizers):
    """The Civilizations take the sets of tokens in seat order."""
    kind, _, seat = piece.partition("-")
    if not seat:
        return f"U-{kind}"
    return f"C{int(seat) + 1 if int(seat) < utilizers else int(seat)}-{kind}"


def lean(place, eye):
    """How far aside something that is a millimetre high is seen from there."""
    return (place - eye[:2]) / -eye[2]


def placed(pieces, astray, centres, error, rng):
    """The counters of each cell, from the bottom up."""
    stacks = {}
    for piece, cells in sorted(pieces.items(), key=lambda item: not item[0].startswith("base")):
        for cell in cells:
            stack = stacks.setdefault(cell, [])
            place = stack[-1].place + within(rng, error / 2) if stack else centres[cell] + within(rng, error)
            # People often square a marker up with its base.
            squared = stack and rng.uniform() < 0.4
            turn = stack[-1].turn + 90 * rng.integers(4) + rng.uniform(-8, 8) if squared else rng.uniform(0, 360)
            stack.append(Counter(piece, place, turn, len(stack)))
    for piece, cell, distance in astray:
        stack = stacks.setdefault(cell, [])
        angle = rng.uniform(0, 2 * np.pi)
        place = (stack[-1].place if stack else centres[cell]) + distance * np.array([np.cos(angle), np.sin(angle)])
        stack.append(Counter(piece, place, rng.uniform(0, 360), len(stack)))
    return list(stacks.values())


def draw(image, stacks, faces, utilizers, thickness, eye, lamp, rng):
    core = np.array(CORES[rng.integers(len(CORES))])
    for stack in sorted(stacks, key=lambda stack: -np.linalg.norm(stack[0].place - eye[:2])):
        for counter in stack:
            _put(image, counter, faces[token_id(counter.piece, utilizers)], core, thickness, eye, lamp)


def _put(image, counter, face, core, thickness, eye, lamp):
    left, top = np.maximum(0, np.rint((counter.place - ROOM) * PIXELS_PER_MM)).astype(int)
    area = image[top : top + 2 * ROOM * PIXELS_PER_MM, left : left + 2 * ROOM * PIXELS_PER_MM]
    rise, away_from_lamp = (complex(*lean(counter.place, at)) * thickness * PIXELS_PER_MM for at in (eye, lamp))
    middle = complex(*(counter.place * PIXELS_PER_MM - [left, top])) + counter.level * rise
    foot = middle + CORNERS * len(face) / 2 * np.exp(-1j * np.radians(counter.turn))
    shadow = np.zeros(area.shape[:2], np.uint8)
    _fill(shadow, np.concatenate([foot, foot + away_from_lamp + 1 + 1j]), 255)
    area[:] = area * (1 - 0.45 / 255 * cv2.GaussianBlur(shadow, (0, 0), 2))[..., None]
    for start, end in zip(foot, np.roll(foot, -1), strict=True):
        outward = (start + end) / 2 - middle
        if (outward * rise.conjugate()).real < 0:
            facing_lamp = -np.cos(np.angle(outward) - np.angle(away_from_lamp))
            _fill(area, np.array([start, end, end + rise, start + rise]), (core * (0.7 + 0.2 * facing_lamp)).tolist())
    half = (len(face) - 1) / 2
    placing = cv2.getRotationMatrix2D((half, half), counter.turn, 1)
    placing[:, 2] += [(middle + rise).real - half, (middle + rise).imag - half]
    size = area.shape[1::-1]
    cover = cv2.warpAffine(np.ones(face.shape[:2], np.float32), placing, size)[..., None]
    area[:] = area * (1 - cover) + cv2.warpAffine(face, placing, size, borderMode=cv2.BORDER_REPLICATE) * cover


def _fill(image, points, colour):
    sixteenths = np.rint(16 * np.column_stack([points.real, points.imag])).astype(np.int32)
    cv2.fillConvexPoly(image, cv2.convexHull(sixteenths), colour, cv2.LINE_AA, shift=4)
