"""What every game's two builds must be: pieces that hands can hold, and a quick build that is quick."""

from functools import cache

import pytest

from generator.build import select_parts
from generator.build.effort import effort_of, total
from generator.build.render_part import lay_out
from generator.games.registry import EDITIONS
from generator.model import Job
from generator.sheets.paper import PAPERS, Printer
from generator.sheets.sleeves import sleeve_for
from tests.pdfs import URL

# For two players, duplex: the most sheets without the rulebook and the guide, and the most minutes.
QUICK = {"ashes": (7, 60), "utilizers": (13, 60), "black-angel": (18, 90)}
# Allowed for printing the rulebook and the guide.
READING_SHEETS = 8

pytestmark = pytest.mark.slow


def folded(piece):
    """A deck's aid may fold in half, to go with its cards."""
    width, height = piece.size
    return (width / 2, height) if piece.folds else piece.size


@cache
def build_of(game, build, paper="a4"):
    edition = EDITIONS[game]
    job = Job(Printer(PAPERS[paper], "duplex"), URL, players=2, build=build)
    parts = select_parts.all_parts(edition, edition.load_kit(), job)
    return job, [(part, select_parts.pieces_of(part)) for part in parts if part.name != "rulebook"]


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("build", ["quick", "full"])
def test_no_token_is_under_16_mm_and_every_deck_fits_a_sleeve(game, build):
    _, parts = build_of(game, build)
    # A sticker has to fit on a die.
    small = {piece.kind for _, pieces in parts for piece in pieces if min(piece.size) < 16} - {"die-sticker"}
    unsleeved = {piece.kind for part, pieces in parts if part.deck for piece in pieces if not sleeve_for(folded(piece))}
    assert (small, unsleeved) == (set(), set())


@pytest.mark.parametrize("game", EDITIONS)
def test_the_full_build_has_envelopes_for_its_tokens(game):
    assert any(piece.kind == "envelope" for _, pieces in build_of(game, "full")[1] for piece in pieces)


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_quick_build_has_few_sheets_straight_cuts_and_takes_an_evenings_first_hour(game, paper):
    job, parts = build_of(game, "quick", paper)
    # Two people need no rival, where a game's solo deck can be left out.
    parts = [(part, content) for part, content in parts if not (part.name == "automa" and part.optional)]
    efforts = []
    for part, content in parts:
        if content:
            pieces, pages = lay_out(EDITIONS[game], part, content, job)
            assert not any(piece.cut or piece.folds for piece in pieces), part.name
            efforts.append(effort_of(max(page.sheet for page in pages), pieces, pages, job.printer))
    work = total(efforts)
    most_sheets, most_minutes = QUICK[game]
    assert work.sheets <= most_sheets
    assert work._replace(sheets=work.sheets + READING_SHEETS).minutes <= most_minutes
