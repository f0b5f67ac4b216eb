import pdfplumber
import pytest

from components.black_angel.load import load
from generator.games.black_angel.edition import EDITION
from generator.games.black_angel.scenes import rival
from generator.games.black_angel.scenes.choosing import named_scene
from generator.model import Job
from generator.sheets.paper import PAPERS, Printer
from tests.pdfs import URL, pieces, print_game, printed, text_of

KIT = load()


@pytest.mark.parametrize("build", ["quick", "full"])
def test_both_builds_have_sixteen_cards_and_an_aid_on_two_sheets(tmp_path, build):
    print_game(EDITION, Job(Printer(PAPERS["a4"], layout="duplex"), URL, build=build), tmp_path, ["automa"])
    folder = tmp_path / "black-angel"
    fronts = pieces(folder, side="front")
    assert sorted(piece["kind"] for piece in fronts) == ["automa"] * 16 + ["automa-aid"]
    assert len({piece["page"] for piece in fronts}) == 2
    assert "Score 2 points, plus 4 for each pip." in " ".join(text_of(folder / "automa.pdf").split())


def test_each_card_has_a_scene_of_its_own():
    scenes = {named_scene(card.name, rival.SCENES[card.deed]) for card in KIT.rival.values()}
    assert len(scenes - {None}) == 16


def test_the_chapter_takes_two_pages(tmp_path):
    with pdfplumber.open(printed(tmp_path, "black-angel", only=["rulebook"]) / "rulebook.pdf") as document:
        tops = [page.extract_text().splitlines()[0] for page in document.pages]
    first = tops.index("Playing alone: the rival")
    assert tops[first + 1 : first + 3] == ["A turn of the rival", "The game on one page"]
