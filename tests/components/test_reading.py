"""Files as people save them give the same kit as the clean file, or a message. Never another kit."""

import csv
import datetime
import io
import unicodedata
import zipfile

import pytest
from PIL import Image

from components.ashes.load import load
from components.housekit.problems import KitError
from generator.art.photos import own_picture
from generator.games.registry import EDITIONS
from tests.kits import OURS, as_csv, edited, our_rows, put
from tests.workbooks import workbook

NAME = 'Größe; "a", b'
ROWS = edited("planets.csv", {(2, "name"): NAME, (2, "population"): "7"})


def each_number(rows, form):
    return [rows[0], *([form.format(cell) if cell.isdigit() else cell for cell in row] for row in rows[1:])]


FORMS = {
    "semicolons": lambda rows: as_csv(rows, ";"),
    "tabs": lambda rows: as_csv(rows, "\t"),
    "mark": lambda rows: as_csv(rows).encode("utf-8-sig"),
    "windows": lambda rows: as_csv(rows, ";", "\r\n").encode("utf-8-sig"),
    "old mac line ends": lambda rows: as_csv(rows, ending="\r"),
    "all quoted": lambda rows: as_csv(rows, ";", quoting=csv.QUOTE_ALL),
    "decomposed accents": lambda rows: unicodedata.normalize("NFD", as_csv(rows)),
    "shouted header": lambda rows: as_csv([[f" {cell.upper()} " for cell in rows[0]], *rows[1:]]),
    "columns reversed": lambda rows: as_csv([row[::-1] for row in rows]),
    "stray spaces": lambda rows: as_csv([[f"\xa0{cell} " for cell in row] for row in rows]),
    "empty rows": lambda rows: as_csv([line for row in rows for line in (row, [], [""] * len(row))]),
    "a title": lambda rows: "sep=;\nMy cards, version 2\n\n" + as_csv(rows, ";"),
    "notes": lambda rows: as_csv([[*row, "mine" if n else "Remarks"] for n, row in enumerate(rows)]),
    "3.0": lambda rows: as_csv(each_number(rows, "{}.0")),
    "3,0": lambda rows: as_csv(each_number(rows, "{},0"), ";"),
    "xlsx": lambda rows: workbook(("Notes", [["hello"]]), ("Mine", [["A title"], [], *rows])),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_changed_list_reads_the_same_in_every_form(tmp_path, form):
    kit = load(put(tmp_path, "planets.xlsx" if form == "xlsx" else "planets.csv", FORMS[form](ROWS)))
    read = [[str(p.number), p.name, p.code, str(p.population), str(p.morale)] for p in kit.planets]
    assert read == ROWS[1:]


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("form", ["windows", "columns reversed", "a title", "3,0", "shouted header", "notes", "xlsx"])
@pytest.mark.slow
def test_every_list_of_every_game_survives_a_spreadsheet(tmp_path, game, form):
    for path in OURS[game].glob("*.csv"):
        put(tmp_path, path.stem + (".xlsx" if form == "xlsx" else ".csv"), FORMS[form](our_rows(path.name, game)), game)
    assert EDITIONS[game].load_kit(tmp_path / game) == EDITIONS[game].load_kit()


@pytest.mark.parametrize(
    ("encoding", "name", "row"),
    [("cp1252", "Crème", 4), ("cp1250", "Łódź", 4), ("cp1251", "Їжак", 4), ("utf-16", "Ab", 1), ("utf-16-be", "Ab", 1)],
)
def test_text_that_is_not_utf8_is_refused_at_its_row_with_both_remedies(tmp_path, encoding, name, row):
    folder = put(tmp_path, "planets.csv", as_csv(planets(4, "name", name), ending="\r\n").encode(encoding))
    with pytest.raises(KitError, match=rf"planets.csv, row {row}: .*Save it as UTF-8.*encoding in kit\.toml"):
        load(folder)


@pytest.mark.parametrize("saved_as", ["cp1250", "utf-8", "utf-8-sig"])
def test_text_is_utf8_or_in_the_encoding_that_kit_toml_names(tmp_path, saved_as):
    folder = put(tmp_path, "planets.csv", as_csv(planets(4, "name", "Łódź")).encode(saved_as))
    (tmp_path / "kit.toml").write_text('encoding = "cp1250"')
    assert load(folder).planets[2].name == "Łódź"


def test_a_merged_cell_counts_for_every_row_and_column_that_it_covers(tmp_path):
    load_black_angel = EDITIONS["black-angel"].load_kit
    costs = edited("delegations.csv", {(row, "pay"): "2 ship" for row in (2, 3, 4)}, "black-angel")
    merged = put(tmp_path / "a", "delegations.xlsx", workbook(("a", costs), merged=["E2:E4"]), "black-angel")
    plain = put(tmp_path / "b", "delegations.csv", costs, "black-angel")
    assert load_black_angel(merged) == load_black_angel(plain) != load_black_angel()

    fives = edited("planets.csv", {(row, column): "5" for row in (2, 3) for column in ("population", "morale")})
    read = load(put(tmp_path, "planets.xlsx", workbook(("a", fives), merged=["D2:E3"]))).planets
    assert [(planet.population, planet.morale) for planet in read[:3]] == [(5, 5), (5, 5), (3, 6)]


def test_cells_that_are_merged_only_to_be_wider_or_taller_change_nothing(tmp_path):
    header, first, *others = ([*row[:2], "", *row[2:]] for row in our_rows("planets.csv"))
    rows = [["My planets"], header, first, [], ["# The rest"], *others]
    wide = [f"B{row}:C{row}" for row in (2, *range(6, len(rows) + 1))]
    merged = ["A1:F1", "A5:F5", "B3:C4", *(f"{column}3:{column}4" for column in "ADEF"), *wide]
    assert load(put(tmp_path, "planets.xlsx", workbook(("a", rows), merged=merged))) == load()


def open_document():
    """The least that is an .ods workbook."""
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", '<table:table table:name="a"></table:table>')
    return file.getvalue()


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 30_000_000)
    return file.getvalue()


def planets(row, column, text):
    return edited("planets.csv", {(row, column): text})


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("planets.csv", planets(3, "population", "1.000"), r"row 3, column population.*1 or 1000"),
        ("planets.csv", planets(3, "population", "2.5"), r"row 3, column population.*whole"),
        ("planets.csv", planets(3, "population", "0"), r"row 3, column population.*at least 1"),
        ("planets.csv", planets(3, "name", ""), r"row 3, column name.*empty"),
        ("planets.csv", planets(3, "name", "GrÃ¶ÃŸe"), r"row 3, column name.*'Größe'"),
        ("planets.csv", planets(3, "name", "#REF!"), r"row 3, column name.*formula"),
        ("planets.csv", planets(3, "code", "J1"), r"row 3, column code.*B1"),
        ("planets.csv", planets(3, "pictrue", "a.png"), r"row 1, column pictrue.*'picture'"),
        ("planets.csv", planets(1, "morale", "moral"), r"row 1.*'morale'"),
        ("planets.csv", planets(1, "morale", "Population"), r"two columns"),
        ("planets.csv", our_rows("planets.csv")[:-1], r"40 rows.*K4"),
        ("planets.csv", as_csv(our_rows("planets.csv")).replace("B1,2", "B1,2,0"), r"row 3.*more cells"),
        ("planets.csv", as_csv(our_rows("planets.csv")).replace("Belisar", '"Belisar'), r"row 3.*quote"),
        ("planets.csv", as_csv(our_rows("planets.csv")[1:]), r"no header"),
        ("planets.csv", "", r"empty"),
        ("planets.csv", b"x" * 5_000_001, r"limit is 5 MB"),
        ("planets.csv", our_rows("planets.csv") * 130, r"5,000 rows"),
        ("planets.xlsx", bomb(), r"unpacks to 30 MB"),
        ("planets.xlsx", b"PK\3\4 and no more", r"damaged"),
        ("planets.xlsx", workbook(("a", planets(3, "population", "=1+1"))), r"row 3.*no saved result"),
        ("planets.xlsx", workbook(("a", planets(3, "name", datetime.date(2024, 3, 1)))), r"row 3.*date"),
        ("planets.xlsx", workbook(("old", ROWS), ("new", ROWS)), r"'old' and 'new' both"),
        ("planets.xlsx", open_document(), r"not an \.xlsx workbook\. Save"),
        ("planets.ods", b"PK", r"planets\.ods"),
        ("planet.csv", ROWS, r"planet\.csv"),
        ("distances.csv", edited("distances.csv", {(2, "2"): "3"}), r"row 2, column 2.*mirror.*row 3, column 1"),
        ("distances.csv", edited("distances.csv", {(2, "2"): "", (3, "1"): ""}), r"row 2, column 2.*empty"),
        ("distances.csv", our_rows("distances.csv")[:-1], r"no row for 40"),
        ("rules.toml", "\nlast_rund = 3", r"line 2, setting last_rund.*'last_round'"),
        ("rules.toml", "start_fleet = 3", r"start_fleet.*list"),
        ("rules.toml", "production = true", r"production.*not a number"),
        ("rules.toml", "home_planets = 9", r"home_planets.*80 cards"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
@pytest.mark.slow
def test_what_cannot_be_read_is_refused_with_its_place(tmp_path, name, content, message):
    with pytest.raises(KitError, match=message):
        load(put(tmp_path, name, content))


def test_settings_may_be_few_and_typed_loosely(tmp_path):
    rules = load(
        put(tmp_path, "rules.toml", 'Last_Round = 30.0\r\nproduction = 2,0\r\nsolo_rounds = "9"'.encode("utf-8-sig"))
    ).rules
    assert (rules.last_round, rules.production, rules.solo_rounds, rules.largest_attack) == (30, 2, 9, 6)


def test_a_workbook_saved_beside_the_untouched_copy_counts_but_two_changed_files_clash(tmp_path):
    put(tmp_path, "planets.csv", (OURS["ashes"] / "planets.csv").read_bytes())
    folder = put(tmp_path, "Planets.xlsx", workbook(("a", ROWS)))
    assert load(folder).planets[0].name == NAME
    with pytest.raises(KitError, match="Keep only one"):
        load(put(tmp_path, "planets.csv", ROWS))


@pytest.mark.parametrize("path", ["../../secret.png", "link.png", "ABSOLUTE", "..\\..\\secret.png", "C:\\secret.png"])
def test_a_pictures_path_stays_inside_the_kit(tmp_path, path):
    Image.new("RGB", (9, 9)).save(secret := tmp_path / "secret.png")
    folder = put(tmp_path / "kit", "planets.csv", planets(2, "picture", path.replace("ABSOLUTE", str(secret))))
    (folder / "link.png").symlink_to(secret)
    with pytest.raises(KitError, match=r"row 2, column picture.*outside the kit"):
        load(folder)


def test_a_picture_over_the_limit_or_not_a_picture_is_refused(tmp_path):
    changes = {(2, "picture"): "vast.png", (3, "picture"): "planets.csv", (4, "picture"): "Vast.PNG.png"}
    folder = put(tmp_path, "planets.csv", edited("planets.csv", changes))
    Image.new("1", (20_000, 13_000)).save(folder / "vast.png")
    with pytest.raises(KitError, match=r"(?s)row 2.*250 megapixels.*row 3.*not a picture.*row 4.*no picture"):
        load(folder)


@pytest.mark.parametrize("size", [(8160, 6144), (16_384, 12_288)], ids=["50 MP", "200 MP"])
@pytest.mark.slow
def test_the_largest_photos_of_phones_are_within_the_limit(tmp_path, size):
    folder = put(tmp_path, "planets.csv", planets(2, "picture", "phone.jpg"))
    Image.new("L", size, 128).save(folder / "phone.jpg")
    assert own_picture(load(folder).planets[0].picture, 58, 33)
