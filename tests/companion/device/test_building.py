"""The parts of the site that need no browser."""

import re
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from markupsafe import Markup
from PIL import Image, ImageDraw

from companion.browser.building import BROWSER, first_page
from companion.browser.building.ready_pdfs import READY, Offer
from companion.browser.building.site import build
from companion.browser.stand_ins.PIL import Image as OurImage
from companion.browser.stand_ins.PIL import ImageDraw as OurDraw
from components.errors import InputError
from components.language import MADE_UP, languages, speaking
from tests.made_up import unmarked


def test_every_word_of_the_first_page_comes_from_the_catalogue():
    offers = [Offer(ready.title, 2, 1.5, {"A4": "a.pdf"}) for ready in READY]
    with speaking(MADE_UP):
        page = first_page.page({"ashes": offers})
    assert page.count("hreflang") == (len(languages()) if len(languages()) > 1 else 0)
    assert not unmarked(Markup(re.sub(r"(?s)<nav.*</nav>", "", page)).striptags())


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Mine")
    with pytest.raises(InputError, match="holds other files"):
        build(tmp_path)
    assert (tmp_path / "index.html").read_text() == "Mine"


def test_every_library_is_pinned_by_version_and_hash_and_by_no_address():
    pins = [line for file in (BROWSER / "pins").glob("*.txt") for line in file.read_text().splitlines()]
    assert pins
    assert all(re.fullmatch(r"[\w-]+==[\d.]+ --hash=sha256:[0-9a-f]{64}", line) for line in pins)
    assert "://" not in (BROWSER / "pins" / "deno.lock").read_text()


def test_the_stand_in_for_opencv_has_every_function_that_the_reader_calls():
    reader = "".join(file.read_text("utf-8") for file in Path("companion/vision").glob("*.py"))
    stand_in = (BROWSER / "stand_ins" / "cv2" / "__init__.py").read_text("utf-8")
    called = set(re.findall(r"cv2\.(\w+)\(", reader))
    assert called
    assert called <= set(re.findall(r"def (\w+)", stand_in))


def test_the_stand_in_for_pillow_cuts_out_and_saves_a_picture_as_pillow_does():
    # Rows of 50 pixels in blue, green and red, with two bytes to spare.
    source = "RGB", (50, 40), np.random.default_rng(1).bytes(152 * 40), "raw", "BGR", 152, 1
    pictures = []
    for images, drawing in ((Image, ImageDraw), (OurImage, OurDraw)):
        image, mask, file = images.frombuffer(*source), images.new("L", (50, 40)), BytesIO()
        drawing.Draw(mask).polygon([(5, 5), (45, 8), (25, 20), (40, 36), (4, 30)], 255)
        image.putalpha(mask)
        image.save(file, "PNG", dpi=(300, 300))
        pictures.append(Image.open(file))
    theirs, ours = map(np.asarray, pictures)
    assert (theirs[..., :3] == ours[..., :3]).all()
    # They round the outline differently, so only pixels on it may differ.
    assert (theirs[..., 3] != ours[..., 3]).sum() < 140 < (ours[..., 3] == 255).sum() / 5
    assert pictures[0].info["dpi"] == pictures[1].info["dpi"]
