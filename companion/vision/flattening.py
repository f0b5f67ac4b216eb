"""Turning a photo to show the board from straight above, in white light."""

from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import DARKEST, SCALE, Array, blurred, brightness, detail, opponent, patch, pixel_at
from companion.vision.marks import FEWEST_MARKS, find_marks, homography
from companion.vision.model import Design, Mark, UnreadableError
from companion.vision.printed import flat_size
from companion.vision.sharpness import is_blurred, softness
from companion.vision.viewpoint import Viewpoint, viewpoint
from generator.art.scene import Point
from generator.model import Ink

# In millimetres, on a board or a token in low ink.
WIDEST_INK = 11
# A photo that is this soft near the camera may be too soft for the marks that are further off.
HIDES_FAR_MARKS = 0.7


class Flat(NamedTuple):
    """The board in opponent colours, at SCALE."""

    image: Array
    ink: Ink
    viewpoint: Viewpoint
    # The cells that are not wholly in the photo.
    outside: set[str]


def flatten(photo: Array, design: Design) -> Flat:
    photo, found = _unmirrored(photo, design)
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY)
    if not found:
        raise UnreadableError("blurred" if is_blurred(grey) else "no-board")
    are_enough = len(found) >= FEWEST_MARKS and len({mark.centre[1] for mark in found}) > 1
    if softness(grey, found) > (1 if are_enough else HIDES_FAR_MARKS):
        raise UnreadableError("blurred")
    to_photo = homography(found)
    if not are_enough:
        all_in_view = all(_in_photo(mark.centre, to_photo, grey) for mark in design.marks)
        raise UnreadableError("marks-hidden" if all_in_view else "part-missing")
    flat = _warped(photo, to_photo, flat_size(design.board))
    image = opponent(flat, _white_of_marks(flat, list(found)))
    ink = _ink(image)
    if ink == "low":
        image = _without_shade(image)
    outside = {name for name, centre in design.cells.items() if not _in_photo(centre, to_photo, grey)}
    return Flat(image, ink, viewpoint(to_photo, grey.shape), outside)


def _unmirrored(photo: Array, design: Design) -> tuple[Array, dict[Mark, Array]]:
    """A front camera saves a mirror image. Gives the photo the way round in which more marks are found, with those."""
    found = find_marks(cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY), design.marks)
    if len(found) > len(design.marks) / 2:
        return photo, found
    mirrored = cv2.flip(photo, 1)
    found_there = find_marks(cv2.cvtColor(mirrored, cv2.COLOR_RGB2GRAY), design.marks)
    return (mirrored, found_there) if len(found_there) > len(found) else (photo, found)


def _warped(photo: Array, to_photo: Array, size: tuple[int, int]) -> Array:
    """Through twice the size, since picking single pixels out of a finer photo would keep all of its noise."""
    halving = np.array([[0.5, 0, -0.25], [0, 0.5, -0.25], [0, 0, 1]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    large = cv2.warpPerspective(photo, to_photo @ halving, (2 * size[0], 2 * size[1]), flags=flags)
    return cv2.resize(large, size, interpolation=cv2.INTER_AREA)


def _white_of_marks(flat: Array, marks: list[Mark]) -> Array:
    """The colour that white paper has in this light."""
    whites = []
    for mark in marks:
        pixels = patch(flat, mark.centre, 0.65 * mark.size).reshape(-1, 3)
        lightness = pixels.sum(axis=1)
        whites.append(pixels[lightness >= np.percentile(lightness, 80)].mean(axis=0))
    white: Array = np.maximum(np.median(whites, axis=0), 1)
    return white


def _without_shade(image: Array) -> Array:
    """Line art has white paper near every spot, so the light is known all over it."""
    square = np.ones((WIDEST_INK * SCALE + 1,) * 2, np.uint8)
    paper = cv2.morphologyEx(blurred(brightness(image), 0.7), cv2.MORPH_CLOSE, square)
    evened: Array = image / cv2.merge([np.maximum(paper, DARKEST)] * 3)
    return evened


def _in_photo(centre: Point, to_photo: Array, grey: Array) -> bool:
    x, y = cv2.perspectiveTransform(np.array([[pixel_at(centre)]]), to_photo)[0, 0]
    height, width = grey.shape
    return bool(0 <= x < width and 0 <= y < height)


def _ink(image: Array) -> Ink:
    """Line art is dark lines on a light ground, and the colour board the reverse, in any light."""
    height, width, _ = image.shape
    lines = detail(brightness(image[height // 4 : -height // 4, width // 4 : -width // 4]))
    return "low" if np.median(lines) > 0 else "colour"
