"""What print services, cutting machines and Tabletop Simulator are given."""

import io
import json
import re
from pathlib import PurePosixPath, PureWindowsPath
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageOps, ImageStat

from generator.art.outlines import rect
from generator.art.scene import Path
from generator.build.select_parts import all_parts, named
from generator.exports.formats import LEFT_OUT, export
from generator.exports.targets import Target, on_disk
from generator.games.registry import EDITIONS
from generator.model import Job, Piece
from generator.sheets.paper import PAPERS, Printer
from tests.pdfs import URL, cut_out, pieces, printed, render
from tests.samples import card, face, print_sample, sample_game


def exported(edition, form, only=(), printer=None, service="any", cutter="any", **job):
    target = Target(service, cutter, "file:///decks/")
    return export(edition, Job(printer or Printer(), URL, **job), only, edition.load_kit(), form, target).files


@pytest.mark.parametrize("game", EDITIONS)
def test_a_cards_png_is_the_printed_card_at_300_dpi_with_3_mm_of_bleed(tmp_path, decks, game):
    deck = decks(game)[0]
    folder = printed(tmp_path, game, [deck])
    piece = pieces(folder, side="front")[4]
    files = exported(EDITIONS[game], "png", [deck], pieces=(piece["id"],))
    assert len(files) == 2
    image = Image.open(io.BytesIO(files[f"reprint/{piece['id']}-front.png"]))
    on_paper = cut_out(render(folder / piece["file"], piece["page"]), piece["box_mm"]).rotate(
        piece.get("turn", 0), expand=True
    )
    assert image.size == pytest.approx([(side / 4 + 6) / 25.4 * 300 for side in on_paper.size], abs=2)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert image.getpixel((1, 1)) == image.getpixel((38, 38))
    inside = image.crop((35, 35, image.width - 35, image.height - 35))
    assert max(ImageStat.Stat(ImageChops.difference(inside.resize((30, 40)), on_paper.resize((30, 40)))).mean) < 8


def test_a_deck_with_several_backs_has_a_file_for_each():
    assert set(exported(sample_game([card("A"), card("B")]), "png", ["cards"])) == {
        f"cards/{name}-{side}.png" for name in "AB" for side in ("front", "back")
    }


@pytest.mark.parametrize(
    ("service", "size", "pixels"),
    [
        ("makeplayingcards", (63, 88), (822, 1122)),
        ("thegamecrafter", (63, 88), (825, 1125)),
        ("thegamecrafter", (88, 63), (825, 1125)),
        ("thegamecrafter", (41, 63), (600, 825)),
    ],
)
def test_a_named_service_gets_its_own_size_with_the_whole_face_inside_its_cut(service, size, pixels):
    border = Path(rect(0, 0, *size) + rect(1, 1, size[0] - 2, size[1] - 2), "#0000ff")
    files = exported(sample_game([Piece("A", "card", face("x", size, "#ff0000", border))]), "png", service=service)
    image = Image.open(io.BytesIO(files["cards/A-front.png"]))
    left, top, right, bottom = image.getchannel("B").point(lambda blue: blue > 128).getbbox()
    assert (image.size, image.getpixel((0, 0))) == (pixels, (255, 0, 0))
    assert min(left, top, image.width - right, image.height - bottom) in (36, 37, 38)


def layers(svg, width=210, height=297):
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("viewBox")) == (f"{width}mm", f"0 0 {width} {height}")
    assert {path.get("id") for path in root} <= {"cut", "score"}
    return {
        path.get("id"): [[float(n) for n in re.findall(r"[-\d.]+", run)] for run in path.get("d").split("M")[1:]]
        for path in root
    }


@pytest.mark.parametrize("bleed", [0, 3])
def test_cut_lines_run_round_every_piece_once_and_through_none(tmp_path, bleed):
    cards, printer = [card(f"C{n}") for n in range(5)], Printer(bleed=bleed)
    cuts = layers(exported(sample_game(cards), "svg", ["cards"], printer)["cards/sheet-01.svg"])["cut"]

    def cuts_at(x, y):
        return sum(x0 - 0.02 < x < x1 + 0.02 and y0 - 0.02 < y < y1 + 0.02 for x0, y0, x1, y1 in cuts)

    for x, y, width, height in (p["box_mm"] for p in pieces(print_sample(tmp_path, cards, printer), side="front")):
        middles = [(x + width / 2, y), (x + width / 2, y + height), (x, y + height / 2), (x + width, y + height / 2)]
        assert [cuts_at(*middle) for middle in middles] == [1] * 4
        assert not any(
            x1 > x + 0.1 and x0 < x + width - 0.1 and y1 > y + 0.1 and y0 < y + height - 0.1 for x0, y0, x1, y1 in cuts
        )


def test_a_fold_and_a_boxs_creases_are_scored_not_cut():
    files = exported(sample_game([card(f"C{n}") for n in range(12)]), "svg", printer=Printer(layout="fold"))
    sheet, box = layers(files["cards/sheet-01.svg"]), layers(files["boxes/sheet-01.svg"])
    assert sheet["score"] == [[105, 5, 105, 292]]
    assert not any(x0 == x1 == 105 for x0, _, x1, _ in sheet["cut"])
    assert (len(box["cut"]), len(box["score"])) == (1, 10)


def test_tabletop_sheets_hold_each_card_where_the_saved_deck_looks_for_it():
    back = face("b", (20, 28), "#0000ff")
    cards = [Piece(f"C{n}", "card", face("f", (20, 28), f"#{3 * n:02x}8000"), back) for n in range(75)]
    files = exported(sample_game(cards), "tts", ["cards"])
    deck = json.loads(files["cards/deck.json"])["ObjectStates"][0]
    sheets = {name: Image.open(io.BytesIO(data)) for name, data in files.items() if name.endswith(".jpg")}

    def colour(sheet, place):
        image, columns, rows = (
            sheets[sheet["FaceURL"].removeprefix("file:///decks/")],
            sheet["NumWidth"],
            sheet["NumHeight"],
        )
        assert (2 <= columns <= 10, 2 <= rows <= 7, max(image.size) <= 4096) == (True,) * 3
        row, column = divmod(place % (columns * rows), columns)
        return image.getpixel(((column + 0.5) * image.width / columns, (row + 0.7) * image.height / rows))

    assert len(deck["DeckIDs"]) == 75
    for n, number in enumerate(deck["DeckIDs"]):
        sheet = deck["CustomDeck"][str(number // 100)]
        assert colour(sheet, number % 100) == pytest.approx((3 * n, 128, 0), abs=1.5)
        assert colour(sheet, -1) == pytest.approx((0, 0, 255), abs=2)


def test_a_tabletop_deck_keeps_its_backs_since_no_sleeve_hides_them():
    game = sample_game([card("A"), card("B")])
    assert exported(game, "tts", backs=False) == exported(game, "tts")


def test_every_tabletop_sheet_has_an_id_of_its_own_and_one_card_is_no_deck():
    def saved(*names):
        files = exported(sample_game([card(name, (20, 28)) for name in names]), "tts")
        return json.loads(files["cards/deck.json"])["ObjectStates"][0]

    first, second, lone = saved("A", "B"), saved("C", "D"), saved("E")
    assert len({*first["CustomDeck"], *second["CustomDeck"], *lone["CustomDeck"]}) == 3
    assert (first["Name"], lone["Name"]) == ("DeckCustom", "Card")
    assert list(lone["CustomDeck"]) == [str(lone["CardID"] // 100)]


def red_cards(count):
    return sample_game([Piece(f"C{n}", "card", face("", (63, 88), "#ff0000")) for n in range(count)])


def bounds_of(cuts):
    xs, ys = ([cut[axis + end] for cut in cuts for end in (0, 2)] for axis in (0, 1))
    return min(xs), min(ys), max(xs), max(ys)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_silhouette_finds_three_marks_with_bare_paper_round_them_and_cuts_inside_the_print(paper):
    files = exported(red_cards(9), "svg", ["cards"], Printer(PAPERS[paper]), cutter="silhouette")
    _, width, height, _ = PAPERS[paper]
    page = render(files["cards/sheets.pdf"], 1)

    def inked(*box):
        found = (
            ImageOps.invert(page.convert("L")).crop([4 * edge for edge in box]).point(lambda ink: ink > 60).getbbox()
        )
        return [edge / 4 + box[index % 2] for index, edge in enumerate(found)]

    assert inked(0, 0, 17, 17) == pytest.approx([10, 10, 15, 15], abs=0.3)
    assert inked(width - 40, 0, width - 1, 12) == pytest.approx([width - 30, 10, width - 10, 12], abs=0.5)
    assert inked(0, height - 40, 12, height - 1) == pytest.approx([10, height - 30, 12, height - 10], abs=0.5)
    red = ImageChops.subtract(page.getchannel("R"), page.getchannel("G")).point(lambda red: red > 128).getbbox()
    left, top, right, bottom = bounds_of(layers(files["cards/sheet-01.svg"], width, height)["cut"])
    assert [edge / 4 for edge in red] == pytest.approx([left - 1, top - 1, right + 1, bottom + 1], abs=0.4)


def test_a_cricut_gets_pictures_within_its_area_that_are_clear_between_the_cards():
    files = exported(red_cards(4), "svg", ["cards"], cutter="cricut")
    image = Image.open(io.BytesIO(files["cards/sheet-01-front.png"]))
    assert (image.width <= 6.75 * 300, image.height <= 9.25 * 300) == (True, True)
    opaque = image.getchannel("A")
    assert opaque.histogram()[255] / (300 / 25.4) ** 2 == pytest.approx(4 * 63 * 88, rel=0.01)
    assert opaque.getpixel((image.width // 2, image.height // 3)) == 0
    cuts = layers(files["cards/sheet-01.svg"], 171.4, 234.9)["cut"]
    assert [edge * 25.4 / 300 for edge in opaque.getbbox()] == pytest.approx(bounds_of(cuts), abs=0.2)


@pytest.mark.parametrize("service", ["any", "thegamecrafter"])
def test_no_scenery_shows_beyond_the_frame_of_a_black_angel_card(service):
    files = exported(EDITIONS["black-angel"], "png", service=service, pieces=("D05", "D27", "D33", "D55", "R01"))
    fronts = [Image.open(io.BytesIO(data)) for name, data in files.items() if name.endswith("front.png")]
    assert len(fronts) == 5
    for image in fronts:
        # 3 mm of bleed, and the frame's first millimetre.
        for left in (0, image.width - 46):
            assert len(image.crop((left, 0, left + 46, image.height)).getcolors(10**6)) == 1


@pytest.mark.slow
@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize(("form", "cutter"), [("png", "any"), ("tts", "any"), ("svg", "cricut"), ("svg", "silhouette")])
def test_every_part_of_a_whole_kit_is_exported_or_listed(monkeypatch, game, form, cutter):
    def specks(faces, *_, **__):
        return [Image.new("RGB", (2, 2)) for _ in faces]

    # Other tests look at the pixels, which take nearly all the time.
    for module in ("cards", "tabletop", "cutters"):
        monkeypatch.setattr(f"generator.exports.{module}.face_images", specks)
    edition, job = EDITIONS[game], Job(Printer(), URL, players=2, build="quick" if form == "tts" else "full")
    made = export(edition, job, (), edition.load_kit(), form, Target(cutter=cutter))
    listed = made.files[LEFT_OUT].decode()
    assert all(line in listed for line in made.left_out)
    for part in named(edition, all_parts(edition, edition.load_kit(), job), ()):
        is_there = any(name.startswith(f"{part.name}/") for name in made.files)
        assert is_there != (f"- {part.title}:" in listed), part.name
        if form != "svg":
            assert is_there == (part.name not in ("rulebook", "assembly", "poster"))


def test_a_cutter_lists_the_pieces_of_a_part_that_are_too_large_for_it():
    game = sample_game([card("Small"), card("Large", (180, 240))])
    files = exported(game, "svg", ["cards"], cutter="cricut")
    assert ("only Large: too large" in files[LEFT_OUT].decode(), "cards/sheet-01.svg" in files) == (True, True)


def test_tabletop_simulator_gets_a_pile_for_each_size_side_by_side():
    game = sample_game([card("A", (44, 44)), card("B", (44, 44)), card("C")])
    small, large = json.loads(exported(game, "tts", ["cards"])["cards/deck.json"])["ObjectStates"]
    assert (len(small["DeckIDs"]), small["Transform"]["scaleX"], large["Transform"]["scaleX"]) == (2, 0.5, 1)
    assert small["Transform"]["posX"] < large["Transform"]["posX"]
    assert len({sheet["FaceURL"] for pile in (small, large) for sheet in pile["CustomDeck"].values()}) == 2


@pytest.mark.parametrize(
    ("folder", "address"),
    [
        (PureWindowsPath("D:/My Games/Łódź"), r"file:///D:\My Games\Łódź\cards\fronts-1.jpg"),
        (PurePosixPath("/Users/José/My Games"), "file:////Users/José/My Games/cards/fronts-1.jpg"),
    ],
)
def test_a_tabletop_deck_names_its_pictures_by_their_raw_paths(folder, address):
    game = sample_game([card("A", (20, 28))])
    made = export(game, Job(Printer(), URL), ["cards"], game.load_kit(), "tts", on_disk(folder))
    (sheet,) = json.loads(made.files["cards/deck.json"])["ObjectStates"][0]["CustomDeck"].values()
    assert sheet["FaceURL"] == address
