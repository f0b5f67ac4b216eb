"""Remakes docs/pictures/hero.png from a real kit and a real table. Run it after scripts/test has set up .venv:

.venv/bin/python -m scripts.make_pictures
"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

from tests.browser.phones import open_phone
from tests.chromium import launch
from tests.pdfs import cut_out, pieces, printed, render
from tests.server import serving

HERO = Path(__file__).parent.parent / "docs" / "pictures" / "hero.png"
SIZE, PIXELS_PER_MM = (3200, 1400), 9
# Game, part, kind, which of that kind, and where its middle goes with its tilt.
CARDS = (
    ("ashes", "planets", "planet", 4, (340, 740, 7)),
    ("ashes", "planets", "planet", 22, (830, 660, 1)),
    ("utilizers", "civilizations", "civilization", 2, (1530, 430, 2)),
    ("utilizers", "automa", "automa", 0, (2180, 430, -3)),
    ("black-angel", "delegations", "delegation", 49, (1570, 1085, -3)),
    ("black-angel", "ravagers", "ravager", 3, (2050, 1085, 3)),
)


def card(folder: Path, game: str, part: str, kind: str, index: int) -> Image.Image:
    kit = printed(folder, game, [part])
    piece = pieces(kit, kind=kind, side="front")[index]
    return cut_out(render(kit / piece["file"], piece["page"], PIXELS_PER_MM), piece["box_mm"], PIXELS_PER_MM)


def phone_screen(folder: Path) -> Image.Image:
    """A first game of the Utilizers, on the screen alone."""
    with serving(folder) as server, sync_playwright() as playwright:
        page = open_phone(launch(playwright), server, device_scale_factor=1.7, reduced_motion="reduce")
        page.locator('[action="/play/utilizers"] button').first.tap()
        page.wait_for_url("**/tables/*")
        page.wait_for_timeout(500)
        return Image.open(io.BytesIO(page.screenshot()))


def lay(table: Image.Image, picture: Image.Image, x: int, y: int, tilt: float, frame: int = 0) -> None:
    piece = Image.new("RGBA", (picture.width + 2 * frame, picture.height + 2 * frame), "#0c0e12")
    piece.paste(picture, (frame, frame))
    rounded = Image.new("L", piece.size)
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, *piece.size), 24 + 2 * frame, 255)
    piece.putalpha(rounded)
    piece = piece.rotate(tilt, Image.Resampling.BICUBIC, expand=True)
    corner = x - piece.width // 2, y - piece.height // 2
    shadow = Image.new("L", table.size)
    shadow.paste(piece.getchannel("A").point(lambda value: value // 2), (corner[0] + 8, corner[1] + 16))
    table.paste("#000000", mask=shadow.filter(ImageFilter.GaussianBlur(18)))
    table.paste(piece, corner, piece)


def main() -> None:
    table = Image.new("RGB", SIZE, "#d9d2c0")
    with tempfile.TemporaryDirectory() as folder:
        for *which, place in CARDS:
            lay(table, card(Path(folder), *which), *place)
        lay(table, phone_screen(Path(folder) / "data"), 2830, 700, 0, frame=20)
    table.reduce(2).save(HERO, optimize=True)


if __name__ == "__main__":
    main()
