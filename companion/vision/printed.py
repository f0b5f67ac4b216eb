"""The board and its tokens as they come out of a printer, drawn by the code that prints them."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from companion.vision.images import SCALE, Array, opponent
from companion.vision.model import Design
from generator.art.lineart import line_art
from generator.art.scene import Picture
from generator.exports.raster import face_images
from generator.model import Ink

# A hairline is drawn a whole pixel wide, so pictures are drawn finer than they are used.
BOARD_FINENESS, TOKEN_FINENESS = 2, 6


class Printed(NamedTuple):
    """In opponent colours."""

    board: Array
    tokens: dict[str, Array]


@lru_cache(maxsize=4)
def printed(design: Design, ink: Ink) -> Printed:
    (board,) = _drawn([design.board], ink, BOARD_FINENESS)
    faces = _drawn(list(design.tokens.values()), ink, TOKEN_FINENESS)
    return Printed(board, dict(zip(design.tokens, faces, strict=True)))


def flat_size(picture: Picture) -> tuple[int, int]:
    return round(picture.width * SCALE), round(picture.height * SCALE)


def _drawn(pictures: list[Picture], ink: Ink, fineness: int) -> list[Array]:
    inked = [line_art(picture) for picture in pictures] if ink == "low" else pictures
    images = face_images(inked, dpi=25.4 * SCALE * fineness)
    return [
        opponent(cv2.resize(np.asarray(image), flat_size(picture), interpolation=cv2.INTER_AREA))
        for picture, image in zip(pictures, images, strict=True)
    ]
