"""A phone's photo of the cardboard: the view, the light, the lens, the sensor and the JPEG."""

import cv2
import numpy as np

from tests.photos import cardboard, clutter, counters, light
from tests.photos.cardboard import PIXELS_PER_MM, SURROUND
from tests.photos.conditions import Conditions

# The view and the light change slowly, so they are worked out for one pixel in this many, each way.
COARSE = 4
TABLES = [(150, 105, 65), (200, 140, 80), (225, 220, 210), (45, 40, 38), (60, 105, 70), (190, 160, 120)]


def photo_of(
    pieces, utilizers=0, seed=0, conditions=None, map_seed=None, ink="colour", house_kit=None, astray=(), columns=(0, 2)
):
    """A JPEG of a position. `pieces` is as in a table's view, and `utilizers` is their seat.

    `astray` has further tokens, each as (piece, cell, distance): that far from what is on the cell, and on top of it.
    `columns` are the first and the last column of sheets that are on the table.
    """
    rng, how = np.random.default_rng(seed), conditions or Conditions()
    board, table = cardboard.printed_board(map_seed, ink, house_kit), TABLES[rng.integers(len(TABLES))]
    board = cardboard.columns_of(board, *columns)
    inked = _printer(how, rng)
    scene, centres = cardboard.laid_out(board._replace(board=inked(board.board)), table, how, rng)
    table_size = np.array(scene.shape[1::-1]) / PIXELS_PER_MM
    width = round(np.sqrt(how.megapixels * 1e6 * 4 / 3) / (4 * COARSE)) * 4 * COARSE
    camera, lamp = Camera(table_size, (width, width * 3 // 4), how), light.any_lamp(table_size, rng)
    faces = {name: inked(face) for name, face in cardboard.printed_tokens(ink).items()}
    placed = counters.placed(pieces, astray, centres, how.token_error, rng)
    counters.draw(scene, placed, faces, utilizers, how.thickness, camera.place, lamp, rng)
    if how.die:
        place = rng.uniform(np.min(list(centres.values()), axis=0), np.max(list(centres.values()), axis=0))
        clutter.put_die(scene, place, counters.lean(place, camera.place), rng)
    if how.hand:
        clutter.put_hand(scene, rng)
    xs, ys, heights = camera.table_points(cardboard.heights(board, how, rng))
    picture = light.lit(camera.picture(scene, xs, ys, table), xs, ys, heights, lamp, camera, how, rng)
    return _saved(_through_lens(picture, camera.pixels_per_mm, how, rng), how, rng)


class Camera:
    """Over the table and aimed at the board's middle. Heights count downwards, so its own is negative."""

    def __init__(self, table_size, picture_size, how):
        self.size, self.barrel, self.focal_length = picture_size, how.barrel, how.focal_length
        side, tilt = np.radians([how.side, how.tilt])
        ahead = np.array([np.sin(side), -np.cos(side), 0])
        forward = np.sin(tilt) * ahead + [0, 0, np.cos(tilt)]
        right = np.array([np.cos(side), np.sin(side), 0])
        self.axes = np.array([right, np.cross(forward, right), forward])
        half_width, half_height = table_size / 2 - SURROUND
        corners = [(x, y, 0) for x in (-half_width, half_width) for y in (-half_height, half_height)]
        seen = np.array(corners) @ self.axes.T
        room = how.fill * np.array([1, 0.75]) / 2 / how.focal_length
        distance = (np.abs(seen[:, :2]) / room - seen[:, 2:]).max()
        self.place = np.array([*(table_size / 2), 0]) - distance * forward
        self.pixels_per_mm = how.focal_length * picture_size[0] / distance

    def table_points(self, height_at):
        """For each coarse pixel, the place on the cardboard that it shows, and how high that is."""
        width, height = self.size
        down, across = (np.mgrid[: height // COARSE, : width // COARSE] + 0.5) * COARSE
        across, down = (across - width / 2) / width / self.focal_length, (down - height / 2) / width / self.focal_length
        bend = 1 + self.barrel * (across**2 + down**2) * 2
        rays = np.dstack([across * bend, down * bend, np.ones_like(bend)]) @ self.axes
        lift = 0
        for _ in range(3):
            along = (-lift - self.place[2]) / rays[..., 2]
            xs, ys = self.place[0] + along * rays[..., 0], self.place[1] + along * rays[..., 1]
            lift = height_at(xs, ys)
        return xs.astype(np.float32), ys.astype(np.float32), lift

    def picture(self, scene, xs, ys, table):
        maps = [cv2.resize(places * PIXELS_PER_MM - 0.5, self.size) for places in (xs, ys)]
        if self.pixels_per_mm < 0.8 * PIXELS_PER_MM:
            # A pixel gathers light from an area.
            scene = cv2.GaussianBlur(scene, (0, 0), 0.35 * PIXELS_PER_MM / self.pixels_per_mm)
        return cv2.remap(scene, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_CONSTANT, borderValue=table)


def _printer(how, rng):
    """Inks leak into each other, dots spread, and black is never quite black. White stays white."""
    grey = np.tile([0.3, 0.59, 0.11], (3, 1))
    mixing = how.saturation * np.eye(3) + (1 - how.saturation) * grey
    has_colour = how.saturation > 0
    leaks = how.ink_error * rng.uniform(-0.04, 0.14, (3, 3)) * has_colour
    mixing += leaks - np.diag(leaks.sum(axis=1))
    spread = rng.uniform(-0.2, 0.3) + rng.uniform(-0.07, 0.07, 3) * has_colour
    levels = np.linspace(0, 1, 256)[:, None] ** (1 + how.ink_error * spread)
    black = 0.16 * how.ink_error
    tones = (255 * (black + (1 - black) * levels)).astype(np.uint8)[:, None]
    return lambda image: cv2.LUT(cv2.transform(image, mixing), tones)


def _through_lens(picture, pixels_per_mm, how, rng):
    picture = cv2.GaussianBlur(picture, (0, 0), max(0.4, how.blur * pixels_per_mm))
    if how.fringe:
        height, width, _ = picture.shape
        larger = cv2.getRotationMatrix2D((width / 2, height / 2), 0, 1 + how.fringe * pixels_per_mm / (width / 2))
        picture[..., 0] = cv2.warpAffine(picture[..., 0], larger, (width, height))
    length = how.shake * pixels_per_mm
    if length > 1.5:
        half, angle = int(length / 2) + 1, rng.uniform(0, np.pi)
        streak = np.zeros((2 * half + 1,) * 2, np.float32)
        for along in np.linspace(-length / 2, length / 2, 16):
            streak[round(half + along * np.sin(angle)), round(half + along * np.cos(angle))] += 1 / 16
        picture = cv2.filter2D(picture, -1, streak)
    return cv2.convertScaleAbs(cv2.pow(np.maximum(picture, 1e-6), 1 / light.GAMMA), alpha=255)


def _saved(picture, how, rng):
    height, width, _ = picture.shape
    # One patch of noise, repeated at a size that is no multiple of anything on the board.
    grain = rng.normal(0, 0.8, (397, 401, 1)) + rng.normal(0, 0.6, (397, 401, 3))
    patch = np.rint(how.noise * grain).astype(np.int8)
    noise = np.tile(patch, (height // 397 + 1, width // 401 + 1, 1))[:height, :width]
    picture = cv2.add(picture, noise, dtype=cv2.CV_8U)
    if how.smoothing:
        picture = cv2.medianBlur(picture, 3)
    if how.sharpening:
        picture = cv2.addWeighted(picture, 1 + how.sharpening, cv2.blur(picture, (5, 5)), -how.sharpening, 0)
    if how.contrast:
        levels = np.linspace(0, 1, 256)
        curve = levels + how.contrast * (levels**2 * (3 - 2 * levels) - levels)
        picture = cv2.LUT(picture, np.rint(255 * curve).astype(np.uint8))
    options = [cv2.IMWRITE_JPEG_QUALITY, how.quality]
    return cv2.imencode(".jpg", cv2.cvtColor(picture, cv2.COLOR_RGB2BGR), options)[1].tobytes()
