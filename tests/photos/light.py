"""A lamp over the table: its colour, the shadow of the phone, and its reflection in the paper."""

import cv2
import numpy as np

GAMMA = 2.2
# What toner reflects, against bare paper.
PAPER_GLOSS = 0.6


def any_lamp(table_size, rng):
    """Its place. Heights count downwards."""
    return np.array([*(table_size / 2 + rng.uniform(-300, 300, 2)), -rng.uniform(600, 1100)])


def lit(picture, xs, ys, heights, lamp, camera, how, rng):
    """Light adds up in proportion to its energy, and so the picture's gamma is taken off first."""
    surface = np.dstack([xs, ys, -heights])
    normals = _unit(np.cross(np.gradient(surface, axis=0), np.gradient(surface, axis=1)))
    to_lamp = lamp - surface
    direct = (_unit(to_lamp) * normals).sum(axis=-1).clip(0) * lamp[2] ** 2 / (to_lamp**2).sum(axis=-1)
    shade = _shadow_of_phone(xs, ys, how, rng)
    light = (0.15 + 0.85 * direct) * (1 - how.shadow * shade)
    sheen = how.sheen * _reflection(surface, normals, camera, rng) * (1 - shade * (how.shadow > 0))
    down, across = np.ogrid[-1 : 1 : xs.shape[0] * 1j, -1 : 1 : xs.shape[1] * 1j]
    exposure = how.exposure * (1 - how.vignette * (across**2 + down**2) / 2)
    colour = _colour(xs, ys, shade, how, rng) * exposure[..., None]

    def enlarged(field):
        return cv2.resize((field[..., None] * colour).astype(np.float32), picture.shape[1::-1])

    paper = cv2.LUT(picture, np.linspace(0, 1, 256, dtype=np.float32) ** GAMMA)
    return paper * enlarged(light - sheen * (1 - PAPER_GLOSS)) + enlarged(sheen)


def _unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def _shadow_of_phone(xs, ys, how, rng):
    """From 0 outside it to 1 inside: an oblong, and an arm that comes from the photographer's side."""
    middle = complex(rng.uniform(150, 420), rng.uniform(150, 370))
    local = (xs + 1j * ys - middle) * np.exp(-1j * np.radians(how.side + rng.uniform(-30, 30)))
    size = rng.uniform(0.8, 1.5)
    phone = np.minimum(78 * size - abs(local.real), 38 * size - abs(local.imag))
    along = (local - 30j * size) * np.exp(1j * rng.uniform(-0.5, 0.5))
    arm = 30 * size - np.hypot(along.real, np.minimum(along.imag, 0))
    inside = np.clip(np.maximum(phone, arm) / how.penumbra + 0.5, 0, 1)
    return inside**2 * (3 - 2 * inside)


def _reflection(surface, normals, camera, rng):
    """Of a light that the camera sees mirrored somewhere on the board. Curled paper bends it."""
    spot = np.array([rng.uniform(60, 510), rng.uniform(60, 460), 0])
    source = spot + (spot - camera.place) * [1, 1, -1]
    halfway = _unit(_unit(source - surface) + _unit(camera.place - surface))
    angles = np.arccos((halfway * normals).sum(axis=-1).clip(-1, 1))
    return np.exp(-((angles / rng.uniform(0.1, 0.3)) ** 2))


def _colour(xs, ys, shade, how, rng):
    """A second lamp is of another colour. It shows most on one side of the table, and in the shadow."""
    angle = rng.uniform(0, 2 * np.pi)
    towards_it = np.clip(((xs - 285) * np.cos(angle) + (ys - 260) * np.sin(angle)) / 280, -1, 1)
    warmth = 0.2 * how.warmth - how.second_lamp * (towards_it + shade * (how.shadow > 0))
    return np.dstack([1 + 0.2 * warmth, 1 - 0.5 * warmth, 1 - 1.5 * warmth]) ** GAMMA
