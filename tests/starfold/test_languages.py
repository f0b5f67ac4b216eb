"""Printing in each language, and a house kit's own translations."""

import pytest

from components.housekit.problems import KitError
from components.housekit.translations import read_translations
from components.language import ENGLISH, languages
from generator.games.registry import EDITIONS
from tests.kits import run
from tests.made_up import unmarked
from tests.pdfs import text_of


@pytest.mark.slow
@pytest.mark.parametrize("language", [language for language in languages() if language != ENGLISH])
@pytest.mark.parametrize("build", ["quick", "full"])
def test_every_text_of_every_kit_fits(tmp_path, language, build):
    result = run("print", "--lang", language, "--build", build, "--out", str(tmp_path))
    assert result.exit_code == 0, result.stderr
    assert {folder.name for folder in tmp_path.iterdir()} == set(EDITIONS)


def test_an_owners_text_stays_as_typed_unless_the_kit_translates_it(tmp_path):
    kit = tmp_path / "kit"
    run("kit", "new", str(kit))
    planets = kit / "ashes" / "planets.csv"
    planets.write_text(planets.read_text("utf-8").replace("Avarenne", "Grandma").replace("Belisar", "Grandpa"), "utf-8")
    (kit / "translations.csv").write_text("Text;UK\r\nGrandma;Бабуся\r\n", "utf-8-sig")
    options = ["--only", "planets", "--no-backs", "--lang", "uk", "--kit", str(kit), "--out", str(tmp_path)]
    assert run("print", "ashes", *options).exit_code == 0
    text = text_of(tmp_path / "ashes" / "planets.pdf").upper()
    assert ("БАБУСЯ" in text, unmarked(text, ["STARFOLD"])) == (True, {"GRANDPA"})


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("text,ua\nA,B", "row 1: there is no language 'ua'"),
        ("name,de\nA,B", "there is no column 'text'"),
        ("text,de\nA,B\nA,C", "row 3, column text: row 2 has the same text"),
    ],
)
def test_a_faulty_list_of_translations_is_refused_with_its_row(tmp_path, rows, cause):
    (tmp_path / "translations.csv").write_text(rows, "utf-8")
    with pytest.raises(KitError, match=cause):
        read_translations(tmp_path)
