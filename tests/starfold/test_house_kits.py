"""`kit new`, `kit check` and `--kit`, from the files to the paper and the engine."""

import json
import random
import re
import subprocess
import sys

import msgspec
import pdfplumber
import pytest
from PIL import Image, ImageStat

from components.emblems import EMBLEMS
from components.housekit.problems import KitError
from generator.art.icons import ICONS
from generator.games.registry import EDITIONS
from tests.kits import OURS, edited, our_rows, put, run
from tests.pdfs import MM, cut_out, pieces, render, text_of


def test_a_new_kit_is_our_data_with_a_guide_and_is_never_written_over(tmp_path):
    assert run("kit", "new", tmp_path).exit_code == 0
    assert (tmp_path / "ashes" / "planets.csv").read_text().startswith("number,name,code,population,morale\n")
    assert "kit check" in (tmp_path / "README.txt").read_text()
    for game, edition in EDITIONS.items():
        assert {path.name for path in (tmp_path / game).iterdir()} == {path.name for path in OURS[game].glob("*.*")}
        assert edition.load_kit(tmp_path / game) == edition.load_kit()
    assert "no problems" in run("kit", "check", tmp_path).stdout
    put(tmp_path, "planets.csv", "mine")
    assert "not empty" in run("kit", "new", tmp_path).stderr
    assert (tmp_path / "ashes" / "planets.csv").read_text() == "mine"


@pytest.mark.slow
def test_a_changed_number_shows_on_the_cards_in_the_rulebook_and_in_the_engine(tmp_path):
    put(kit := tmp_path / "kit", "rules.toml", "last_round = 2\nships_per_population = 7\npirates_need = 5")
    put(kit, "planets.csv", edited("planets.csv", {(2, "population"): "5", (2, "name"): "<b>{{ x }}"}))
    run("print", "ashes", "--kit", kit, "--out", tmp_path, "--only=planets", "--only=rulebook", "--only=advanced")
    assert "<b>{{x}}5POPULATION35SHIPLIMIT" in text_of(tmp_path / "ashes" / "planets.pdf").replace(" ", "")
    assert "after round 2" in text_of(tmp_path / "ashes" / "rulebook.pdf")
    assert "On 5 or more" in text_of(tmp_path / "ashes" / "advanced.pdf")
    assert json.loads(run("simulate", "ashes", "--kit", kit, "--games", 1, "--json").stdout)["median_rounds"] == 2


@pytest.mark.slow
def test_check_lists_every_problem_at_once_by_file_row_and_column(tmp_path):
    changes = {
        (3, "code"): "A1",
        (4, "name"): "星",
        (5, "population"): "x",
        (6, "name"): "Long " * 20,
        (7, "name"): "Wide " * 20,
    }
    put(tmp_path, "planets.csv", edited("planets.csv", changes))
    put(tmp_path, "distances.csv", edited("distances.csv", {(2, "2"): "3"}))
    put(tmp_path, "advanced.csv", edited("advanced.csv", {(4, "id"): "piratse"}))
    put(tmp_path, "houses.csv", edited("houses.csv", {(17, "emblem"): "montain"}))
    put(tmp_path, "rules.toml", "last_rund = 9\nproduction = one")
    result = run("kit", "check", tmp_path)
    expected = [
        r"advanced.csv, row 4, column id: .*'pirates'",
        r"distances.csv, row 2, column 2: .*mirror",
        r"houses.csv, row 17, column emblem: .*'mountain'",
        r"planets.csv, row 3, column code: .*repeated from row 2.*B1",
        r"planets.csv, row 4, column name: .*P03.*no letter",
        r"planets.csv, row 5, column population: .*not a number",
        r"planets.csv, row 6, column name: .*P05.*Shorten",
        r"planets.csv, row 7, column name: .*P06.*Shorten",
        r"rules.toml, line 1, setting last_rund: .*'last_round'",
        r"rules.toml, line 2: ",
    ]
    assert result.exit_code == 1
    for line, pattern in zip(result.stderr.splitlines()[1:], expected, strict=True):
        assert re.match(f"ashes/{pattern}", line)


@pytest.mark.parametrize("game", EDITIONS)
def test_check_finds_a_spoilt_cell_in_each_list_and_a_misspelt_setting_of_every_game(tmp_path, game):
    expected = []
    for path in OURS[game].glob("*.csv"):
        heading = our_rows(path.name, game)[0][-1]
        put(tmp_path, path.name, edited(path.name, {(2, heading): "#REF!"}, game), game)
        expected.append(f"{game}/{path.name}, row 2, column {heading}:")
    setting = re.search(r"(?m)^(\w{6,}) =", rules := (OURS[game] / "rules.toml").read_text(encoding="utf-8"))[1]
    put(tmp_path, "rules.toml", re.sub(rf"(?m)^{setting} =", f"{setting}x =", rules, count=1), game)
    told = run("kit", "check", tmp_path).stderr
    assert all(each in told for each in [*expected, f"Did you mean '{setting}'?"])
    assert f"has {len(expected) + 1} problems" in told


def renamed(kit, game, deck, name):
    """Rename the deck's first card. A deck has the name of its list."""
    put(kit, f"{deck}.csv", edited(f"{deck}.csv", {(2, "name"): name}, game), game)
    return run("print", game, "--only", deck, "--kit", kit, "--out", kit / "out")


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("name", ["Łódź Їжак", "Größe", "<b>{{ x }}"])
@pytest.mark.slow
def test_a_name_is_printed_as_typed_in_every_game(tmp_path, decks, game, name):
    renamed(tmp_path, game, deck := decks(game)[0], name)
    assert name.upper() in text_of(tmp_path / "out" / game / f"{deck}.pdf").upper()


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize(("name", "cause"), [("星", "no letter '星'"), ("Wide " * 20, "does not fit")])
def test_a_name_that_cannot_be_printed_is_an_error_naming_the_card(tmp_path, decks, game, name, cause):
    told = renamed(tmp_path, game, decks(game)[0], name).stderr
    assert re.search(rf"\b[A-Z]0?1\b.*{cause}", told)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("game", "name"), [("ashes", "houses.csv"), ("utilizers", "civilizations.csv"), ("black-angel", "minds.csv")]
)
def test_an_emblem_is_read_in_any_case_and_an_unknown_one_never_reaches_a_table(tmp_path, game, name):
    def with_emblem(emblem):
        return EDITIONS[game].load_kit(put(tmp_path, name, edited(name, {(2, "emblem"): emblem}, game), game))

    assert with_emblem("Skull") == with_emblem("skull")
    with pytest.raises(KitError, match=r"row 2, column emblem: .*'skull'"):
        with_emblem("skul")


def test_a_table_that_was_saved_with_an_unknown_emblem_still_opens():
    kit = EDITIONS["utilizers"].load_kit()
    saved = msgspec.json.encode(kit).replace(b'"star"', b'"stra"')
    assert msgspec.json.decode(saved, type=type(kit)).civilizations[0].emblem == "stra"


def test_every_emblem_has_a_picture():
    assert set(EMBLEMS) == set(ICONS)


@pytest.mark.parametrize(
    ("name", "cause"), [("W" * 80, "does not fit"), ("Wide " * 390, "longer than a page")], ids=["wide", "long"]
)
def test_a_name_too_large_for_a_table_in_the_rulebook_is_an_error(tmp_path, name, cause):
    rows = edited("civilizations.csv", {(row, "name"): name for row in (2, 3, 4)}, "utilizers")
    put(tmp_path, "civilizations.csv", rows, "utilizers")
    parts = "--only=civilizations", "--only=rulebook"
    assert cause in run("print", "utilizers", *parts, "--kit", tmp_path, "--out", tmp_path / "out").stderr


def test_the_aid_holds_the_odds_of_the_largest_attack_that_a_kit_may_set(tmp_path):
    put(kit := tmp_path / "kit", "rules.toml", "largest_attack = 12")
    run("print", "ashes", "--kit", kit, "--out", tmp_path, "--players=1", "--only=aids", "--only=rulebook")
    assert "1 2 3 4 5 6 7 8 9 10 11 12" in text_of(tmp_path / "ashes" / "aids.pdf")


@pytest.mark.parametrize(
    ("pips", "words"),
    [
        (6, "one enemy falls for every 2 ships"),
        (10, "one enemy falls for every 3 ships"),
        (4, "one enemy falls for every ship"),
        (2, "2 enemies fall for every ship"),
    ],
)
def test_the_aids_rule_of_thumb_follows_the_pips_for_a_hit(tmp_path, pips, words):
    put(kit := tmp_path / "kit", "rules.toml", f"pips_per_hit = {pips}")
    run("print", "ashes", "--kit", kit, "--out", tmp_path, "--players=1", "--only=aids")
    assert words in text_of(tmp_path / "ashes" / "aids.pdf")


def test_the_mats_track_holds_all_the_logistics_that_a_kit_may_set(tmp_path):
    put(kit := tmp_path / "kit", "rules.toml", "logistics = [3, 5, 12]", "utilizers")
    run("print", "utilizers", "--kit", kit, "--out", tmp_path, "--only=mat")
    assert "LEFT0123456789101112M" in text_of(tmp_path / "utilizers" / "mat.pdf").replace(" ", "").upper()
    put(kit, "rules.toml", "logistics = [3, 13, 7]", "utilizers")
    run("print", "utilizers", "--kit", kit, "--out", tmp_path, "--only=mat")
    assert "ABOVE12,ADDASECONDMARKER" in text_of(tmp_path / "utilizers" / "mat.pdf").replace(" ", "").upper()


def test_a_kit_for_one_player_needs_one_house(tmp_path):
    put(tmp_path, "rules.toml", "players_per_deck = 1\ndecks = 1")
    put(tmp_path, "houses.csv", our_rows("houses.csv")[:2])
    assert run("print", "ashes", "--kit", tmp_path, "--out", tmp_path / "out", "--only=rulebook").exit_code == 0


def test_a_picture_is_never_passed_over(tmp_path):
    put(tmp_path, "houses.csv", edited("houses.csv", {(2, "Picture"): "me.jpg"}))
    assert "houses.csv, row 1, column picture: this list takes no pictures" in run("kit", "check", tmp_path).stderr


@pytest.mark.parametrize(
    "steps", [lambda a, b: random.Random(a * b + a + b).randint(1, 4), lambda a, b: 2], ids=["random", "no neighbours"]
)
@pytest.mark.slow
def test_a_symmetric_table_unlike_ours_is_accepted(tmp_path, steps):
    numbers = range(1, 41)
    put(
        tmp_path, "distances.csv", [["", *numbers], *([a, *(steps(a, b) * (a != b) for b in numbers)] for a in numbers)]
    )
    assert "no problems" in run("kit", "check", tmp_path).stdout


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda kit: None, "no kit folder"),
        (lambda kit: put(kit, "planets.csv", "x", game="ashs"), "'ashes'"),
        (lambda kit: put(kit, "planets.csv", "x", game="."), "Move it"),
        (lambda kit: put(kit, "kit.toml", "format = 4", game="."), "Update Starfold"),
    ],
)
def test_a_kit_that_would_be_passed_over_is_refused(tmp_path, make, cause):
    make(tmp_path / "kit")
    result = run("print", "ashes", "--kit", tmp_path / "kit", "--out", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert cause in result.stderr


def test_a_civilization_card_takes_a_picture(tmp_path):
    header, first, *others = our_rows("civilizations.csv", "utilizers")
    folder = put(tmp_path, "civilizations.csv", [[*header, "picture"], [*first, "me.png"], *others], "utilizers")
    Image.new("RGB", (800, 300), "lime").save(folder / "me.png")
    run("print", "utilizers", "--only", "civilizations", "--kit", tmp_path, "--out", out := tmp_path / "out")
    x, y, *_ = pieces(out / "utilizers", id="V1")[0]["box_mm"]
    sky = cut_out(render(out / "utilizers" / "civilizations.pdf", 1), (x + 60, y + 10, 25, 10))
    assert ImageStat.Stat(sky).mean == pytest.approx([0, 255, 0], abs=5)


@pytest.mark.slow
def test_a_20_megapixel_photo_is_upright_cropped_at_300_dpi_and_stored_once(tmp_path):
    folder = put(
        tmp_path, "advanced.csv", edited("advanced.csv", {(n, "picture"): "photos\\me.jpg" for n in (2, 3, 4)})
    )
    # Taken on its side: the left half, which is red, is the top.
    photo, exif = Image.new("RGB", (5472, 3648), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 2736, 3648))
    exif[0x0112] = 6
    (folder / "photos").mkdir()
    photo.save(folder / "photos" / "me.jpg", exif=exif)
    skies = []
    for ink in ("low", "colour"):
        run("print", "ashes", "--only", "advanced", "--ink", ink, "--kit", tmp_path, "--out", out := tmp_path / "out")
        x, y, *_ = pieces(out / "ashes", id="R2")[0]["box_mm"]
        skies.append(cut_out(render(out / "ashes" / "advanced.pdf", 1), (x + 5, y + 4, 53, 29)))
    assert min(ImageStat.Stat(skies[0]).mean) > 235
    assert skies[1].getpixel((100, 5)) == pytest.approx((255, 0, 0), abs=5)
    assert skies[1].getpixel((100, 110)) == pytest.approx((0, 0, 255), abs=5)
    with pdfplumber.open(out / "ashes" / "advanced.pdf") as document:
        images = document.pages[0].images
        assert (len(images), len({image["stream"].objid for image in images})) == (3, 1)
        dpi = [
            pixels / (images[0][side] / MM / 25.4)
            for pixels, side in zip(images[0]["srcsize"], ("width", "height"), strict=True)
        ]
    assert dpi == pytest.approx([300, 300], abs=1)


@pytest.mark.slow
def test_watch_rebuilds_on_save_and_outlives_a_faulty_one(tmp_path):
    put(kit := tmp_path / "kit", "rules.toml", "pirates_need = 2")
    command = [
        sys.executable,
        "-u",
        "-m",
        "starfold",
        "print",
        "ashes",
        "--only",
        "advanced",
        "--watch",
        "--kit",
        kit,
        "--out",
        kit / "out",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:

        def next_build():
            told = ""
            while "Watching" not in told:
                told += (line := watcher.stdout.readline())
                assert line, told
            return told, re.search(r"On (\d) or more", text_of(kit / "out" / "ashes" / "advanced.pdf"))[1]

        try:
            assert next_build()[1] == "2"
            put(kit, "rules.toml", "pirates_need = 70")
            told, need = next_build()
            assert ("at most 6" in told, need) == (True, "2")
            put(kit, "rules.toml", "pirates_need = 3")
            assert next_build()[1] == "3"
        finally:
            watcher.terminate()


def test_export_and_calibrate_write_their_files(tmp_path):
    run("export", "ashes", "--format", "tts", "--only", "advanced", "--out", tmp_path)
    deck = json.loads((tmp_path / "ashes" / "tts" / "advanced" / "deck.json").read_text())
    sheet = tmp_path / "ashes" / "tts" / "advanced" / "fronts-1.jpg"
    (entry,) = deck["ObjectStates"][0]["CustomDeck"].values()
    assert (entry["FaceURL"], sheet.exists()) == (f"file:///{sheet}", True)
    run("calibrate", "--flip", "short", "--out", tmp_path)
    assert "short edge" in text_of(tmp_path / "calibration.pdf")
