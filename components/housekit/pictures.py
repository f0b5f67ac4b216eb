"""The `picture` column: an owner's image, named by its path inside the kit."""

import warnings
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from msgspec import Struct

from components.housekit.problems import UnreadableError, nearest, quoted

if TYPE_CHECKING:
    from PIL.Image import Image

# The largest cameras in phones make 16,384 × 12,288 pixels.
LARGEST_PICTURE = 150_000_000
MOST_PIXELS = 250_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")


class OwnPicture(Struct, frozen=True):
    path: str
    # Changes when the file does, so that nothing drawn from the earlier file is used again.
    stamp: str


def find_picture(name: str, folder: Path) -> OwnPicture:
    """`name` is taken from the game's folder, or else from the kit's."""
    kit = folder.resolve().parent
    relative = name.replace("\\", "/")
    try:
        # Resolved, so that neither ".." nor a link leads out.
        places = [(start / relative).resolve() for start in (folder, kit)]
        if PureWindowsPath(name).drive or not places[0].is_relative_to(kit):
            raise UnreadableError(f"{quoted(name)} is outside the kit. Copy the picture into the kit's folder.")
        path = next((place for place in places if place.is_relative_to(kit) and place.is_file()), None)
        if path is None:
            near = nearest(places[0].name, (each.name for each in places[0].parent.glob("*.*")), 0.75)
            fix = f"Did you mean {near!r}?" if near else "Put it beside this file."
            raise UnreadableError(f"there is no picture {quoted(name)}. {fix}")
        status = path.stat()
    except (OSError, ValueError, RuntimeError) as error:
        raise UnreadableError(f"{quoted(name)} cannot be a file's name. Rename the picture.") from error
    if status.st_size > LARGEST_PICTURE:
        raise UnreadableError(
            f"{quoted(name)} has {status.st_size / 1e6:.0f} MB, and the limit is {LARGEST_PICTURE / 1e6:g} MB."
        )
    _check_header(path, name)
    return OwnPicture(str(path), f"{status.st_size}-{status.st_mtime_ns}")


def open_picture(path: Path | str) -> "Image":
    """Reads only the header."""
    # Imported here because they are slow to load, and few kits have pictures.
    from pi_heif import register_heif_opener  # type: ignore[import-untyped]
    from PIL import Image

    register_heif_opener()
    Image.MAX_IMAGE_PIXELS = MOST_PIXELS
    # Pillow warns of a size that we go on to refuse.
    with warnings.catch_warnings(action="ignore"):
        return Image.open(path, formats=FORMATS)


def _check_header(path: Path, name: str) -> None:
    from PIL import Image

    too_large = f"{quoted(name)} has more than {MOST_PIXELS / 1e6:g} megapixels, which is the limit. Scale it down."
    try:
        with open_picture(path) as image:
            pixels = image.width * image.height
    except Image.DecompressionBombError as error:
        raise UnreadableError(too_large) from error
    except (OSError, ValueError, EOFError, RuntimeError) as error:
        raise UnreadableError(f"{quoted(name)} is not a picture that can be read. Save it as JPEG or PNG.") from error
    if pixels > MOST_PIXELS:
        raise UnreadableError(too_large)
