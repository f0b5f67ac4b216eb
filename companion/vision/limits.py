"""Opening an uploaded picture, if it is one and is within the limits."""

import warnings
from io import BytesIO
from typing import TYPE_CHECKING

from companion.tables.errors import TooLargeError
from companion.vision.model import UnreadableError
from components.language import Message

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_BYTES = 20_000_000
MOST_PIXELS = 25_000_000
FORMATS = ("JPEG", "PNG")
TOO_MANY_PIXELS = Message(
    "A photo may have at most {most} megapixels. Set the camera to a smaller size.", most=MOST_PIXELS // 10**6
)


def open_photo(data: bytes) -> "Image":
    """Reads only the header, so that a refusal is immediate."""
    from PIL import Image

    try:
        # Pillow warns of sizes that are refused below.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=FORMATS)
    except Image.DecompressionBombError as error:
        raise TooLargeError(TOO_MANY_PIXELS) from error
    except (OSError, ValueError) as error:
        raise UnreadableError("not-a-picture") from error
    if image.width * image.height > MOST_PIXELS:
        raise TooLargeError(TOO_MANY_PIXELS)
    return image
