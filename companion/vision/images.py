"""The small steps on images that the others share. An image is rows of pixels, each red, green and blue."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.vision.limits import open_photo
from companion.vision.model import UnreadableError
from generator.art.scene import Point

Array = NDArray[Any]

# Pixels to the millimetre, in the flattened board and in what it is compared with.
SCALE = 2
# More pixels than this along a photo's longer side add time and nothing else.
LONGEST_SIDE = 2000
# From red, green and blue to brightness, red against green, and blue against yellow.
OPPONENT = np.array([[0.3, 0.55, 0.15], [0.6, -0.6, 0.0], [-0.25, -0.25, 0.5]], np.float32)
WHITE = np.full(3, 255)
# As a share of white. Below this, a picture is mostly noise.
DARKEST = 0.08


def decode(data: bytes) -> Array:
    image = open_photo(data)
    share = min(1, LONGEST_SIDE / max(image.size))
    size = max(1, round(image.width * share)), max(1, round(image.height * share))
    try:
        # A JPEG can be decoded straight at a fraction of its size.
        image.draft("RGB", size)
        pixels = _from_deep_grey(np.asarray(image)) if image.mode.startswith("I") else np.asarray(image.convert("RGB"))
    except (OSError, ValueError, SyntaxError) as error:
        raise UnreadableError("not-a-picture") from error
    return pixels if share == 1 else cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def _from_deep_grey(levels: Array) -> Array:
    """Pillow would cut 16 bits off at 255, which leaves a white picture."""
    grey = (levels * (255 / max(int(levels.max()), 1))).astype(np.uint8)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)


def opponent(image: Array, white: Array = WHITE) -> Array:
    return cv2.transform(image.astype(np.float32), OPPONENT / white)


def brightness(opponent_image: Array) -> Array:
    return np.ascontiguousarray(opponent_image[..., 0])


def blurred(image: Array, millimetres: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), millimetres * SCALE)


def tones(opponent_image: Array) -> Array:
    """The logarithm of the brightness, and the colours as shares of it. A shadow then only lowers the first."""
    grey, red, blue = cv2.split(opponent_image)
    light = np.maximum(grey, 0) + DARKEST
    return cv2.merge([np.log(light), red / light, blue / light])


def slopes(grey: Array) -> Array:
    """The change in a millimetre, across and down. Of tones, this is the same in light and in shade."""
    return cv2.merge([cv2.Sobel(grey, cv2.CV_32F, across, 1 - across, scale=SCALE / 8) for across in (1, 0)])


def dot(one: Array, other: Array) -> Array:
    """Of two images of slopes, pixel by pixel."""
    product = one * other
    summed: Array = product[..., 0] + product[..., 1]
    return summed


def detail(grey: Array) -> Array:
    """Lines, letters and spots, without the slow changes that light and shade make."""
    fine: Array = blurred(grey, 0.4) - blurred(grey, 2.0)
    return fine


def pixel_at(point: Point) -> Point:
    """OpenCV counts from the middle of the first pixel."""
    return point[0] * SCALE - 0.5, point[1] * SCALE - 0.5


def patch(image: Array, centre: Point, reach: float, turn: float = 0.0) -> Array:
    """The square that reaches so many millimetres from the centre, and lies turned clockwise by these degrees."""
    half = round(reach * SCALE)
    x, y = pixel_at(centre)
    placing = cv2.getRotationMatrix2D((half, half), -turn, 1.0)
    placing[:, 2] += np.array([x - half, y - half])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(image, placing, (2 * half + 1,) * 2, flags=flags, borderMode=cv2.BORDER_REPLICATE)


def offsets(reach: float, step: float = 1 / SCALE) -> tuple[Array, Array]:
    """How far right of a patch's centre each of its pixels is, and how far below it, in millimetres."""
    half = round(reach / step)
    down, across = np.mgrid[-half : half + 1, -half : half + 1].astype(np.float32) * step
    return across, down


def best_match(scene: Array, wanted: Array) -> tuple[float, Point]:
    """How well the wanted patch correlates with a part of the scene, and how far that is from the scene's middle."""
    scores = cv2.matchTemplate(scene, wanted, cv2.TM_CCOEFF_NORMED)
    _, score, _, (column, row) = cv2.minMaxLoc(scores)
    middle = len(scores) // 2
    across, down = _peak(scores[row], column), _peak(scores[:, column], row)
    return score, ((across - middle) / SCALE, (down - middle) / SCALE)


def _peak(scores: Array, best: int) -> float:
    """Between pixels, by a parabola."""
    if not 0 < best < len(scores) - 1:
        return best
    before, at, after = map(float, scores[best - 1 : best + 2])
    return best + (after - before) / (2 * (2 * at - before - after) + 1e-9)


def windows(image: Array, shape: Array, places: Array) -> Array:
    """For each place, a row of the pixels under a shape that slides over the image. Both are given as masks."""
    width = image.shape[1]
    starts, steps = (rows * width + columns for rows, columns in (np.nonzero(places), np.nonzero(shape)))
    pixels = image.reshape(len(image) * width, -1)
    under: Array = pixels.take(starts[:, None] + steps, axis=0)
    return under.reshape(len(starts), -1)


def middle_of(image: Array) -> Point:
    return image.shape[1] / SCALE / 2, image.shape[0] / SCALE / 2


def moved(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]
