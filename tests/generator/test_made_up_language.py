"""In the made-up language, no unmarked word reaches any page of any game."""

import re

import pytest

from components.language import MADE_UP, speaking
from components.rulebook import HEADING
from generator.art.faults import gathering
from generator.art.scene import Picture, Text
from generator.art.type import SANS
from generator.build.game_files import make_game
from generator.build.select_parts import all_parts
from generator.documents.calibration import calibration
from generator.exports.formats import LEFT_OUT, export
from generator.exports.targets import Target
from generator.games.registry import EDITIONS
from generator.model import Booklet, Job
from generator.sheets.paper import PAPERS, Printer
from tests.made_up import unmarked
from tests.overlaps import overlaps
from tests.pdfs import URL, text_of

# What is typed or looked up as it stands.
VERBATIM = re.compile(
    r"[\w-]+\.pdf|starfold\s+(?:serve|print\s+--map-seed)|--players|--offset\s+X,Y,DEGREES|http://\S+|abcd-efgh-jkmn"
)
PRINTERS = {
    "quick": Printer(PAPERS["letter"], "manual", offset=(1, 1), skew=0.5),
    "full": Printer(PAPERS["a4"], "fold"),
}


@pytest.fixture
def any_length(monkeypatch):
    """Texts that are too long for their place are drawn all the same."""
    monkeypatch.setattr("generator.build.render_part.piece_faults", lambda pieces: ())
    monkeypatch.setattr("generator.exports.formats.piece_faults", lambda pieces: ())
    with gathering() as faults:
        yield faults


def left_in_english(made):
    ids = {piece.id for piece in made.manifest.pieces}
    names = {*ids, *(id_.rpartition("-")[0] for id_ in ids if id_.startswith("BOX"))} - {""}
    an_id = re.compile(
        "|".join(rf"\b{re.escape(name)}\b" for name in sorted(names, key=len, reverse=True) if "-" in name)
    )
    words = {name: unmarked(an_id.sub(" ", VERBATIM.sub(" ", text_of(pdf)))) for name, pdf in made.pdfs.items()}
    return {name: found for name, found in words.items() if found}


@pytest.mark.slow
@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("build", PRINTERS)
def test_every_text_fits_and_no_unmarked_word_is_printed(game, build):
    """A kit is refused if any text does not fit."""
    edition = EDITIONS[game]
    # The job alone carries the language, as it must into a worker. The largest table has every part.
    job = Job(PRINTERS[build], URL, players=16, build=build, language=MADE_UP)
    made = make_game(edition, job, (), edition.load_kit())
    assert {"guide.pdf", "rulebook.pdf"} < set(made.pdfs)
    assert left_in_english(made) == {}


@pytest.mark.slow
@pytest.mark.parametrize("game", EDITIONS)
def test_no_word_is_printed_over_another(game):
    edition = EDITIONS[game]
    with speaking(MADE_UP):
        made = [part.make() for part in all_parts(edition, edition.load_kit(), Job(Printer(), URL, players=2))]
        figures = [draw() for each in made if isinstance(each, Booklet) for draw in each.figures.values()]
    one_of_each = {piece.kind: piece for each in made if not isinstance(each, Booklet) for piece in each}
    faces = [piece.face(side) for piece in one_of_each.values() for side in ("front", "back")]
    assert [found for picture in (*faces, *figures) for found in overlaps(picture)] == []


def test_words_over_one_another_are_noticed():
    words = [Text(x, 5, "Frigate", SANS, 10, "#000000") for x in (0, 5, 40)]
    assert overlaps(Picture(60, 10, words)) == [("Frigate", "Frigate")]


def test_the_calibration_sheet_and_an_exports_list_are_marked_too():
    with speaking(MADE_UP):
        sheet = text_of(calibration(Printer()))
    edition = EDITIONS["ashes"]
    job = Job(Printer(), URL, players=1, language=MADE_UP)
    made = export(edition, job, ("advanced", "rulebook", "chart"), edition.load_kit(), "svg", Target(cutter="cricut"))
    assert len(made.left_out) == 2
    assert unmarked(VERBATIM.sub(" ", sheet) + made.files[LEFT_OUT].decode()) == set()


def test_a_face_that_was_kept_in_one_language_is_not_used_for_another():
    edition = EDITIONS["ashes"]
    jobs = [Job(Printer(), URL, language=language) for language in ("en", MADE_UP, "en")]
    backs = [text_of(make_game(edition, job, ["advanced"], edition.load_kit()).pdfs["advanced.pdf"]) for job in jobs]
    assert [back.count("ADVANCED") for back in backs] == [8, 0, 8]


@pytest.mark.parametrize("game", EDITIONS)
def test_a_rulebook_has_the_same_headings_and_pictures_in_every_language(game):
    edition = EDITIONS[game]

    def outline():
        text = edition.rulebook(edition.load_kit(), None).text
        return [level for level, _ in HEADING.findall(text)], re.findall(r"\(figure:.*\)", text)

    english = outline()
    with speaking(MADE_UP):
        assert outline() == english


@pytest.mark.slow
@pytest.mark.parametrize("mission", range(1, 6))
@pytest.mark.parametrize("build", PRINTERS)
def test_all_that_a_mission_adds_fits_and_is_marked(mission, build):
    edition = EDITIONS["utilizers"]
    job = Job(PRINTERS[build], URL, build=build, language=MADE_UP, mission=mission, only_new=True)
    assert left_in_english(make_game(edition, job, (), edition.load_kit())) == {}
