"""The reader on an evening's photos, as people really save them, and on boards that a release printed."""

import json
from contextlib import closing
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from companion.vision.model import UnreadableError
from companion.web.games.utilizers.photo_reading import PhotoTask
from components.utilizers.load import load
from components.workers import Pool
from tests.photos.camera import photo_of
from tests.photos.conditions import Conditions, evening
from tests.photos.positions import PIECES, any_position, wrong_cells
from tests.photos.threads import threads_after

pytestmark = pytest.mark.slow

RELEASED = Path(__file__).parents[2] / "photos" / "released"
READ = PhotoTask(load(), None, PIECES)


def mistakes(pieces, photo):
    """The cells that are wrong, and those that are asked about."""
    answer = READ(photo)
    return wrong_cells(pieces, answer["pieces"]), set(answer["unsure"])


@cache
def on_an_evening(seed, ink="colour", greyscale=False, **changes):
    rng = np.random.default_rng(seed)
    conditions = evening(rng, greyscale)._replace(**changes)
    pieces = any_position(load(), 3, rng)
    assert any(pieces[f"base-{seat}"] for seat in (1, 2, 3))
    return pieces, photo_of(pieces, 0, seed, conditions, ink=ink)


def saved(image, form):
    file = BytesIO()
    image.save(file, form)
    return file.getvalue()


@pytest.mark.parametrize(
    ("seed", "ink", "greyscale"), [(0, "colour", False), (1, "colour", True), (2, "low", False), (3, "low", True)]
)
def test_an_evening_with_everything_at_once_is_read_with_its_bases(seed, ink, greyscale):
    assert mistakes(*on_an_evening(seed, ink, greyscale)) == (set(), set())


def test_thick_counters_at_a_steep_tilt_bring_few_questions():
    wrong, asked = mistakes(*on_an_evening(4, thickness=5, tilt=42))
    assert wrong <= asked
    assert len(asked) <= 2


def test_a_mirror_image_is_read():
    pieces, photo = on_an_evening(0)
    assert mistakes(pieces, saved(ImageOps.mirror(Image.open(BytesIO(photo))), "PNG")) == (set(), set())


def test_a_png_of_16_bits_is_read():
    pieces, photo = on_an_evening(1, "colour", True)
    deep = Image.fromarray(np.asarray(Image.open(BytesIO(photo)).convert("L")).astype(np.uint16) * 257)
    assert mistakes(pieces, saved(deep, "PNG")) == (set(), set())


@pytest.mark.parametrize("ink", ["colour", "low"])
def test_a_token_on_another_is_asked_about(ink):
    pieces = {"ship": ["F4", "N12", "J4"], "cruiser-1": ["C9"]}
    on_top = [("block", "F4", 5), ("ship-2", "N12", 5), ("ship", "C9", 5)]
    photo = photo_of(pieces, conditions=Conditions(thickness=1.5, tilt=25), ink=ink, astray=on_top)
    assert mistakes(pieces, photo)[1] == {"F4", "N12", "C9"}


def test_a_token_between_cells_is_asked_about():
    _, asked = mistakes({}, photo_of({}, astray=[("ship", "J4", 14), ("block", "Q11", 14)]))
    assert {"J4", "Q11"} <= asked
    assert len(asked) <= 6


def test_a_board_in_full_view_whose_far_marks_are_covered_is_not_said_to_be_cut_off():
    image = Image.open(BytesIO(photo_of({}, conditions=Conditions(fill=0.8))))
    ImageDraw.Draw(image).rectangle((0, 0, image.width, image.height // 4), "tan")
    with pytest.raises(UnreadableError, match="marks-hidden"):
        READ(saved(image, "JPEG"))


@pytest.mark.parametrize("ink", ["colour", "low"])
def test_a_board_and_tokens_that_a_release_printed_are_read(ink):
    """These simulated photos are of that release's PDFs, and are never made again."""
    pieces = json.loads((RELEASED / "pieces.json").read_text())
    assert mistakes(pieces, (RELEASED / f"e872606-{ink}.jpg").read_bytes()) == (set(), set())


def test_the_worker_keeps_to_one_thread_in_every_library(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    with closing(Pool(1, 300)) as pool:
        threads = pool.run(threads_after, READ, on_an_evening(0)[1])
    assert set(threads) == {1}
