"""Backs, bleed and oversize pieces, read from the PDFs."""

import cmath
import math
import re

import pdfplumber
import pypdfium2
import pytest
from PIL import ImageChops, ImageFilter, ImageOps

from generator.art.outlines import rect
from generator.art.scene import Group, Path, Text
from generator.art.type import SANS
from generator.documents.calibration import calibration
from generator.games.registry import EDITIONS
from generator.model import Piece
from generator.sheets.paper import PAPERS, Printer
from tests.pdfs import MM, cut_out, letters_in, pieces, printed, render, text_of
from tests.samples import card, face, print_sample

SIZES = {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420)}


def seen(document, piece):
    """The piece's words, its centre, and the direction in which its top points on the page."""
    letters = letters_in(document.pages[piece["page"] - 1], piece["box_mm"])
    x, y, width, height = piece["box_mm"]
    _, _, right, up, *_ = letters[0]["matrix"]
    length = (right**2 + up**2) ** 0.5
    return "".join(char["text"] for char in letters), (x + width / 2, y + height / 2), (right / length, up / length)


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(
    ("layout", "flip", "bleed"),
    [
        ("duplex", "long", 3),
        ("duplex", "short", 3),
        ("duplex", "short", 0),
        ("manual", "long", 0),
        ("fold", "long", 0),
        ("fold", "long", 2),
    ],
)
@pytest.mark.parametrize("size", [(63, 88), (41, 41), (120, 70)])
@pytest.mark.slow
def test_each_back_ends_up_behind_its_own_front_the_same_way_up(tmp_path, paper, layout, flip, bleed, size):
    cards = [card(f"C{n}", size, backed=n % 4 != 1) for n in range(11)]
    folder = print_sample(tmp_path, cards, Printer(PAPERS[paper], layout, flip, bleed=bleed))
    fronts, backs = ({piece["id"]: piece for piece in pieces(folder, side=side)} for side in ("front", "back"))
    assert (len(fronts), set(backs)) == (11, {f"C{n}" for n in (0, 2, 3, 4, 6, 7, 8, 10)})
    width, height = SIZES[paper]
    with pdfplumber.open(folder / "cards.pdf") as document:
        later = {"duplex": 1, "manual": len(document.pages) // 2, "fold": 0}[layout]
        for name, back in backs.items():
            (words, (x, y), (right, up)), behind = seen(document, fronts[name]), seen(document, back)
            sideways = flip == "long" if layout != "fold" else abs(behind[1][1] - y) < 0.01
            assert (words, behind[0], back["page"]) == (f"{name}front", f"{name}back", fronts[name]["page"] + later)
            assert behind[1] == pytest.approx((width - x, y) if sideways else (x, height - y), abs=0.01)
            assert behind[2] == pytest.approx((-right, up) if sideways else (right, -up), abs=0.01)


def test_backs_can_come_last_sheet_first_or_not_at_all(tmp_path):
    cards = [card(f"C{n}") for n in range(20)]
    folder = print_sample(tmp_path, cards, Printer(layout="manual", reverse_backs=True))
    with pypdfium2.PdfDocument(folder / "cards.pdf") as document:
        firsts = [
            min(re.findall(r"C(\d+)(\w+)", page.get_textpage().get_text_range()), key=lambda found: int(found[0]))
            for page in document
        ]
    assert list(map("".join, firsts)) == ["0front", "9front", "18front", "18back", "9back", "0back"]
    assert "back" not in text_of(print_sample(tmp_path, cards, backs=False) / "cards.pdf")


def test_a_piece_too_large_to_fold_gets_a_sheet_for_its_back(tmp_path):
    folder = print_sample(tmp_path, [card("B", (180, 250))], Printer(layout="fold"))
    assert [(piece["side"], piece["page"]) for piece in pieces(folder)] == [("front", 1), ("back", 2)]


def test_bleed_runs_each_colour_on_into_its_own_half_of_the_gutter(tmp_path):
    band = Path(rect(0, 30, 63, 20), "#00ff00")
    cards = [
        Piece(f"C{n}", "card", face("x", (63, 88), colour, band)) for n, colour in enumerate(["#ff0000", "#0000ff"])
    ]
    folder = print_sample(tmp_path, cards, Printer(bleed=3))
    (x, y, width, _), (second, *_) = (piece["box_mm"] for piece in pieces(folder))
    assert (width, second - x - width) == pytest.approx((63, 6))
    page = render(folder / "cards.pdf", 1)

    def colour(across, down):
        return page.getpixel((round(4 * (x + across)), round(4 * (y + down))))

    assert [colour(65.5, 20), colour(66.5, 20), colour(-2.5, 20)] == [(255, 0, 0), (0, 0, 255), (255, 0, 0)]
    assert [colour(65.5, 40), colour(-3.5, 20)] == [(0, 255, 0), (255, 255, 255)]


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize(
    "printer",
    [
        {"paper": "letter", "layout": "duplex", "bleed": 5},
        {"paper": "a3", "layout": "fold"},
        {"layout": "manual", "offset": (3, -3)},
    ],
    ids=["bleed", "fold", "offset"],
)
@pytest.mark.slow
def test_a_deck_keeps_out_of_the_unprintable_margin_and_has_a_ruler(tmp_path, decks, game, printer):
    name = decks(game)[0]
    folder = printed(tmp_path, game, [name], **printer)
    last = max(piece["page"] for piece in pieces(folder))
    assert text_of(folder / f"{name}.pdf").count("This ruler must be 100 mm") == last
    for number in {1, min(2, last), last}:
        image = render(folder / f"{name}.pdf", number, 2)
        assert (image.width / 2, image.height / 2) == pytest.approx(SIZES[printer.get("paper", "a4")], abs=0.6)
        left, top, right, bottom = ImageOps.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 2 * 4.5


def test_a_piece_larger_than_the_paper_is_split_with_tabs_and_a_map(tmp_path):
    spots = {(10, 20): "#ff0000", (380, 20): "#00ff00", (10, 280): "#0000ff", (380, 280): "#ff00ff"}
    marks = [Path(rect(x, y, 10, 10), colour) for (x, y), colour in spots.items()]
    folder = print_sample(tmp_path, [Piece("B", "board", face("Board", (400, 300), "#ffffff", *marks))])
    tiles = pieces(folder, kind="board-tile")
    assert (len(tiles), len(pieces(folder, kind="assembly-map"))) == (4, 1)
    assert "GLUE: TILE 4 GOES ON TOP" in text_of(folder / "cards.pdf")
    areas = {}
    for tile in tiles:
        for count, colour in cut_out(render(folder / "cards.pdf", tile["page"]), tile["box_mm"]).getcolors(10**6):
            areas[f"#{bytes(colour).hex()}"] = areas.get(f"#{bytes(colour).hex()}", 0) + count / 16
    assert [areas[colour] for colour in spots.values()] == pytest.approx([100] * 4, rel=0.08)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("degrees", [0, -1.5])
def test_the_offset_read_from_the_calibration_sheet_brings_the_backs_home(tmp_path, flip, degrees):
    """A printer puts every back 4 mm too far right and 2 mm too high, and perhaps askew. Places are complex numbers."""
    middle = complex(105, 148.5)

    def as_printed(place):
        return middle + (place - middle) * cmath.rect(1, math.radians(degrees)) + complex(4, -2)

    def overleaf(place):
        return complex(210 - place.real, place.imag) if flip == "long" else complex(place.real, 297 - place.imag)

    (tmp_path / "sheet.pdf").write_bytes(calibration(Printer(flip=flip)))
    with pdfplumber.open(tmp_path / "sheet.pdf") as document:
        front, back = document.pages
        cross = [line for line in front.lines if 120 < max(line["width"], line["height"]) / MM < 140]
        upright, level = sorted(cross, key=lambda line: line["width"])
        crossing = overleaf(complex(upright["x0"], level["top"]) / MM)
        words = back.extract_words(x_tolerance=0.5, y_tolerance=0.5)
    numbers = [
        (int(word["text"]), complex(word["x0"] + word["x1"], word["top"] + word["bottom"]) / 2 / MM)
        for word in words
        if word["text"] in ("-10", "10") and 80 < word["top"] / MM < 218
    ]

    def reading(direction, along):
        """Of the scale that lies in this direction from the middle, where the front's line crosses it."""
        ends = {number: at for number, at in numbers if ((at - middle) / direction).real > 45}
        # These two numbers stand 6.2 mm to the left of an upright scale, or above a level one, or else opposite.
        beside = round((((ends[10] - middle) / direction).real - 57.3) / 6.2) * 6.2 * direction
        first, last = ((as_printed(ends[number] - beside) / along).real for number in (-10, 10))
        return -10 + 20 * ((crossing / along).real - first) / (last - first)

    top, bottom, left, right = reading(-1j, 1), reading(1j, 1), reading(-1, 1j), reading(1, 1j)
    printer = Printer(
        layout="duplex", flip=flip, offset=((top + bottom) / 2, (left + right) / 2), skew=(top - bottom) / 2
    )
    folder = print_sample(
        tmp_path, [Piece("C", "card", face("", colour="#ff0000"), face("", colour="#ff0000"))], printer
    )
    front, back = (red_corners(render(folder / "cards.pdf", page, 10)) for page in (1, 2))
    for corner in front:
        assert min(abs(as_printed(other) - overleaf(corner)) for other in back) < 0.45


def red_corners(page):
    red = ImageChops.subtract(page.getchannel("R"), page.getchannel("G")).point(lambda level: 255 * (level > 128))
    edge = red.filter(ImageFilter.FIND_EDGES)
    places = [
        complex(*reversed(divmod(found.start(), edge.width))) / 10 for found in re.finditer(b"\xff", edge.tobytes())
    ]
    return [max(places, key=lambda place: (place / way).real) for way in (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("x", "y", "degrees"), [(-4, 0, 0), (-2.9, 3, 0), (4, 0, 0), (10, 0, 0), (-10, -5, 0), (-3, 0, 1.5), (0, 0, -2)]
)
def test_no_margin_mark_falls_on_a_back_at_any_offset(tmp_path, paper, x, y, degrees):
    plain = face("", colour="#ff0000")
    printer = Printer(PAPERS[paper], "duplex", offset=(x, y), skew=degrees)
    folder = print_sample(tmp_path, [Piece(f"C{n}", "card", plain, plain) for n in range(9)], printer)
    page = render(folder / "cards.pdf", 2, 6)
    for piece in pieces(folder, side="back", page=2):
        left, top, width, height = piece["box_mm"]
        upright = page.rotate(piece.get("skew", 0), center=(6 * left + 3 * width, 6 * top + 3 * height))
        inside = cut_out(upright, (left + 0.5, top + 0.5, width - 1, height - 1), 6)
        assert [colour for _, colour in inside.getcolors()] == [(255, 0, 0)], piece["id"]
    if not degrees:
        assert text_of(folder / "cards.pdf").count("This ruler must be") == 2


def test_a_tile_holds_only_its_own_part_of_the_board(tmp_path):
    far = Text(370, 290, "Far", SANS, 9, "#000000")
    folder = print_sample(tmp_path, [Piece("B", "board", face("Near", (400, 300), "#ffffff", Group([far])))])
    words = text_of(folder / "cards.pdf")
    assert (words.count("Near"), words.count("Far")) == (1, 1)
