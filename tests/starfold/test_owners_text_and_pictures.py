"""An owner's text as it was typed, pictures as they were seen, and workbooks as Excel writes them."""

import errno
import io
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageCms

from components.ashes.load import load
from components.housekit.pictures import OwnPicture
from components.housekit.problems import KitError
from components.rulebook import literal
from generator.art import type as fonts
from generator.art.photos import own_picture
from generator.art.scene import Picture, Text
from generator.art.svg import to_svg
from generator.build.render_part import render_part
from generator.checks.house_kit import check_drawing
from generator.games.registry import EDITIONS
from generator.model import CARD_STOCK, PLAIN_PAPER, Booklet, Job, Part, Piece
from generator.sheets.paper import Printer
from tests.kits import edited, our_rows, put, run
from tests.pdfs import URL, lines_of, text_of
from tests.samples import face

FONTS = [fonts.SANS, fonts.SANS_BOLD, fonts.SANS_ITALIC, fonts.SERIF, fonts.SERIF_BOLD, fonts.SERIF_ITALIC]
LETTERS = "àçéñöøßþąčęğıłőřșůžабвгґдеёєжзиіїйљњћўџэюяαάβγδεέζηήθιίϊκλμξοόπρσςτυύφχψωώ"
RED = (200, 60, 50)
JOB = Job(Printer(), URL)


@pytest.mark.parametrize("font", FONTS)
def test_every_font_has_latin_cyrillic_and_greek(font):
    assert fonts.missing_letter(LETTERS + LETTERS.upper(), font) is None


@pytest.mark.slow
def test_a_planet_named_in_cyrillic_and_a_motto_in_greek_are_printed(tmp_path):
    put(tmp_path, "planets.csv", edited("planets.csv", {(row, "name"): f"Заря {row}" for row in range(2, 42)}))
    put(tmp_path, "advanced.csv", edited("advanced.csv", {(2, "motto"): "Μολών λαβέ."}))
    run("print", "ashes", "--only=rulebook", "--only=advanced", "--kit", tmp_path, "--out", tmp_path / "out")
    assert "Заря" in text_of(tmp_path / "out/ashes/rulebook.pdf")
    assert "Μολών λαβέ." in text_of(tmp_path / "out/ashes/advanced.pdf")


def lines(text, width):
    return [line.text for line in fonts.paragraph(text, (0, 0, width, 60), fonts.SANS, 10, "#000000", smallest=10)]


def test_line_breaks_are_kept_in_sentences_and_not_in_names(tmp_path):
    changes = {(2, "text"): " 1. Roll. \r\n2. Move.\n\nOnce.\n", (2, "name"): "Long\nRan\xadge"}
    rule = load(put(tmp_path, "advanced.csv", edited("advanced.csv", changes))).advanced[0]
    assert (rule.name, lines(rule.text, 50)) == ("Long Range", ["1. Roll.", "2. Move.", "", "Once."])


def test_a_line_break_in_a_rulebooks_table_stays_in_its_cell():
    edition = EDITIONS["ashes"]
    text = f"| Card | Text |\n|---|---|\n| Pirates | {literal('Roll.' + chr(10) + 'Move.')} |"
    book = Booklet(text, {}, lambda width: edition.cover("Rules", width))
    pdf = render_part(edition, Part("rules", "Rules", PLAIN_PAPER, lambda: book), JOB).pdf
    assert re.search(r"Pirates Roll.\s*\nMove.", lines_of(pdf))


def test_a_word_breaks_at_a_soft_hyphen_only_where_it_must():
    text = "Die Raum\xadflotten\xadversorgung gilt."
    assert lines(text, 60) == ["Die Raumflottenversorgung gilt."]
    assert lines(text, 27) == ["Die Raumflotten-", "versorgung gilt."]
    assert ">Die Raumflottenversorgung gilt.<" in to_svg(Picture(9, 9, [Text(0, 0, text, fonts.SANS, 9, "#000000")]))


def printed_colour(path):
    (photo,) = own_picture(OwnPicture(str(path), "1"), 20, 10)
    return Image.open(io.BytesIO(photo.jpeg)).getpixel((5, 5))


def profile_with_red_and_blue_swapped():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


@pytest.mark.parametrize(
    ("name", "mode"), [("a.jpg", "RGB"), ("a.png", "RGBA"), ("a.png", "P"), ("a.webp", "RGB"), ("a.tiff", "RGB")]
)
def test_a_colour_profile_is_honoured(tmp_path, name, mode):
    image = Image.new("RGB", (300, 200), RED[::-1]).convert(mode, palette=Image.Palette.ADAPTIVE)
    image.save(tmp_path / name, icc_profile=profile_with_red_and_blue_swapped())
    assert printed_colour(tmp_path / name) == pytest.approx(RED, abs=4)


@pytest.mark.parametrize(("mode", "profile"), [("RGB", b"damaged"), ("CMYK", profile_with_red_and_blue_swapped())])
def test_a_profile_that_does_not_fit_is_passed_over(tmp_path, mode, profile):
    Image.new("RGB", (300, 200), RED).convert(mode).save(tmp_path / "a.jpg", icc_profile=profile)
    assert printed_colour(tmp_path / "a.jpg") == pytest.approx(RED, abs=4)


@pytest.mark.parametrize("name", ["red.avif", "red.heic"])
def test_pictures_from_phones_are_printed(tmp_path, name):
    folder = put(tmp_path, "advanced.csv", edited("advanced.csv", {(2, "picture"): name}))
    Image.new("RGB", (300, 200), RED).save(folder / "red.avif")
    # Plain red, and kept as a file because we have no library that writes HEIC.
    shutil.copy(Path(__file__).parent / "pictures/red.heic", folder)
    assert printed_colour(load(folder).advanced[0].picture.path) == pytest.approx(RED, abs=4)


@pytest.mark.parametrize(("pixels", "warned"), [(32, True), (700, False)])
def test_a_picture_with_too_few_pixels_is_printed_with_a_warning(tmp_path, pixels, warned):
    folder = put(tmp_path, "advanced.csv", edited("advanced.csv", {(2, "picture"): "me.png"}))
    Image.new("RGB", (pixels, pixels)).save(folder / "me.png")
    result = run("print", "ashes", "--only=advanced", "--kit", tmp_path, "--out", tmp_path / "out")
    assert (result.exit_code, "'me.png' will print blurred" in result.stderr) == (0, warned)


@pytest.mark.slow
def test_check_gives_the_warning_too(tmp_path):
    folder = put(tmp_path, "advanced.csv", edited("advanced.csv", {(2, "picture"): "me.png"}))
    Image.new("RGB", (32, 32)).save(folder / "me.png")
    result = run("kit", "check", tmp_path)
    assert (result.exit_code, "blurred" in result.stderr, "no problems" in result.stdout) == (0, True, False)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux tells a process its own peak memory")
@pytest.mark.slow
def test_the_largest_picture_is_in_memory_only_once(tmp_path):
    Image.new("RGBA", (7000, 7000), RED).save(tmp_path / "vast.png", compress_level=1)
    code = f"""
from generator.art.photos import OwnPicture, own_picture
assert own_picture(OwnPicture({str(tmp_path / "vast.png")!r}, ""), 58, 33)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])"""
    # Its pixels take 196 MB.
    assert int(subprocess.check_output([sys.executable, "-c", code])) < 290_000


def workbook(rows, change=lambda xml: xml, **cells):
    book, file, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for name, value in cells.items():
        book.active[name] = value
    book.save(file)
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()))
    return changed.getvalue()


def test_a_strict_workbook_is_read(tmp_path):
    def strict(xml):
        xml = xml.replace("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml")
        return xml.replace("schemas.openxmlformats.org/officeDocument/2006", "purl.oclc.org/ooxml/officeDocument")

    rows = edited("planets.csv", {(2, "name"): "Łódź Їжак"})
    assert load(put(tmp_path, "planets.xlsx", workbook(rows, strict))).planets[0].name == "Łódź Їжак"


def test_empty_cells_far_to_the_right_cost_nothing_and_filled_ones_are_refused(tmp_path):
    def widened(xml):
        return xml.replace("</sheetData>", '<row r="900000"><c r="XFD900000" s="0"/></row></sheetData>')

    rows = our_rows("planets.csv")
    assert load(put(tmp_path, "planets.xlsx", workbook(rows, widened))) == load()
    with pytest.raises(KitError, match=r"column XFD and row 900000.*Delete"):
        load(put(tmp_path, "planets.xlsx", workbook(rows, XFD900000="x")))


@pytest.mark.parametrize(("attributes", "cause"), [('t="e" vm="1"', "a file's name is needed"), ('t="e"', "formula")])
def test_a_picture_or_an_error_in_a_cell_is_named(tmp_path, attributes, cause):
    rows = edited("planets.csv", {(2, "picture"): "#VALUE!"})
    content = workbook(rows, lambda xml: xml.replace('t="e"', attributes))
    with pytest.raises(KitError, match=rf"row 2, column picture.*{cause}"):
        load(put(tmp_path, "planets.xlsx", content))


def test_a_value_that_spoils_a_drawing_is_traced_to_its_setting(tmp_path):
    def parts(kit, job):
        number = Text(kit.rules.last_round - 9, 20, "Last round", fonts.SANS, 9, "#000000")
        return [
            Part("track", "Track", CARD_STOCK, lambda: [Piece("T", "track", face("x", (63, 88), "#ffffff", number))])
        ]

    edition = replace(EDITIONS["ashes"], parts=parts)
    folder = put(tmp_path, "rules.toml", "pirates_need = 5\nlast_round = 60")
    (problem,) = check_drawing(edition, load(folder), JOB, folder).problems
    assert re.match(r"ashes/rules.toml, setting last_round: .*'Last round' overflows", str(problem))


@pytest.mark.slow
def test_serve_refuses_a_kit_that_cannot_be_drawn_before_it_listens(tmp_path, monkeypatch):
    monkeypatch.setattr("companion.web.server.listen", lambda *_: pytest.fail("It went on to listen."))
    put(tmp_path / "kit", "planets.csv", edited("planets.csv", {(2, "name"): "Wide " * 20}))
    result = run(
        "serve", "--host", "127.0.0.1", "--port", 0, "--kit", tmp_path / "kit", "--data-dir", tmp_path / "data"
    )
    assert re.search(r"planets.csv, row 2, column name: .*Shorten", result.stderr)


def test_check_says_how_to_upgrade_an_old_kit_and_nothing_of_a_new_one(tmp_path):
    run("kit", "new", tmp_path)
    assert run("kit", "check", tmp_path).stderr == ""
    (tmp_path / "kit.toml").write_text("format = 1")
    assert re.search(r"format 1.*today's rules.*starfold kit upgrade", run("kit", "check", tmp_path).stderr)


def test_a_new_kit_that_fills_the_disk_can_be_made_again(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(shutil, "copyfile", full)
        assert "No space left" in run("kit", "new", tmp_path / "kit").stderr
    assert run("kit", "new", tmp_path / "kit").exit_code == 0
