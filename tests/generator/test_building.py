"""Mixed sheets, hinged boards, envelopes, and what the guide says of the work."""

import re
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from components.origins import page_from
from components.register import Rule
from generator.build.game_files import make_game
from generator.build.parallel import make_games
from generator.build.render_part import render_part
from generator.documents.tiled_boards import board_tiles
from generator.games.registry import EDITIONS
from generator.model import PLAIN_PAPER, Booklet, Envelope, HouseholdPart, Job, Part
from generator.sheets.imposition import impose
from generator.sheets.marks import crop_marks
from generator.sheets.paper import PAPERS, Printer
from generator.sheets.sleeves import sleeve_for
from generator.sheets.tiling import Seams, tiling
from tests.pdfs import URL, pieces, print_game, text_of
from tests.samples import card, face, print_sample, sample_game

RUNS = st.lists(st.tuples(st.integers(16, 120), st.integers(16, 180), st.integers(1, 14)), min_size=1, max_size=4)


def come_apart_with_straight_cuts(boxes):
    """Some cut from edge to edge misses every piece, and so on in both halves."""
    if len(boxes) < 2:
        return True
    for axis in (0, 1):
        for at in {box[axis] for box in boxes}:
            before = [box for box in boxes if box[axis] + box[axis + 2] <= at + 1e-6]
            after = [box for box in boxes if box[axis] >= at - 1e-6]
            if before and len(before) + len(after) == len(boxes):
                return come_apart_with_straight_cuts(before) and come_apart_with_straight_cuts(after)
    return False


@given(RUNS, st.sampled_from([0, 3]))
@settings(max_examples=25, derandomize=True, deadline=None, database=None)
def test_mixed_sheets_hold_every_piece_once_and_come_apart_with_straight_cuts(runs, bleed):
    sizes = [(width, height) for width, height, count in runs for _ in range(count)]
    pages = impose(sizes, [False] * len(sizes), Printer(bleed=bleed), mixed=True)
    assert sorted(slot.piece for page in pages for slot in page.slots) == list(range(len(sizes)))
    for page in pages:
        boxes = [slot.box for slot in page.slots]
        assert come_apart_with_straight_cuts(boxes)
        for slot in page.slots:
            x, y, width, height = slot.box
            assert (width, height) == pytest.approx(sizes[slot.piece][:: -1 if slot.turn else 1])
            assert min(x, y, 210 - x - width, 297 - y - height) > 7
        for (ax, ay, aw, ah), (bx, by, bw, bh) in combinations(boxes, 2):
            assert max(ax - bx - bw, bx - ax - aw, ay - by - bh, by - ay - ah) > 2 * bleed - 0.01


def test_tokens_fill_the_room_that_cards_leave_and_no_mark_crosses_a_face():
    sizes = [(63, 88)] * 6 + [(18, 18)] * 40
    assert len(impose(sizes, [False] * 46, Printer(PAPERS["letter"]))) == 2
    (page,) = impose(sizes, [False] * 46, Printer(PAPERS["letter"]), mixed=True)
    boxes = [slot.box for slot in page.slots]
    for _, (x, y) in crop_marks(boxes):
        assert not any(left + 0.1 < x < left + w - 0.1 and top + 0.1 < y < top + h - 0.1 for left, top, w, h in boxes)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_board_is_split_only_at_its_seams(paper):
    tiles = tiling(500, 400, PAPERS[paper], Seams([150, 330], [170])).tiles
    assert {tile.window.x for tile in tiles} <= {0, 150, 330}
    assert {tile.window.y for tile in tiles} == {0, 170} or PAPERS[paper].height > 415


def test_hinged_tiles_add_up_to_the_board_and_need_one_strip_of_tape_each():
    tiles = board_tiles("B", face("Board", (400, 300)), PAPERS["a4"], hinged=True)
    assert sum(tile.front.width * tile.front.height for tile in tiles) == pytest.approx(400 * 300)
    assert sum(tile.joints for tile in tiles) == len(tiles) - 1


@pytest.mark.parametrize(
    ("layout", "counts", "minutes"),
    [
        # Four cuts of 189 mm and twelve of 88 mm: 30 + 16 × 4 + 1812 / 15 seconds.
        ("duplex", "16 cuts, 0 folds and 0 glue joints", 4),
        ("single", "16 cuts, 0 folds and 1 glue joint", 6),
    ],
)
def test_the_guide_counts_the_work_of_nine_cards(tmp_path, layout, counts, minutes):
    folder = print_sample(tmp_path, [card(f"C{n}") for n in range(9)], Printer(layout=layout), ("guide", "cards"))
    words = text_of(folder / "guide.pdf")
    assert counts in words
    assert re.search(r"cards.pdf.*?(?:Both sides|Back is page 2) (\d+)", words)[1] == str(minutes)
    assert "9 of the size Standard card game" in words


def test_a_sleeve_is_named_only_for_a_card_that_fits_it():
    names = [sleeve and str(sleeve.name) for sleeve in map(sleeve_for, [(88, 63), (44, 68), (64, 88), (50, 75)])]
    assert names == ["Standard card game", "Mini European", None, None]


@pytest.mark.parametrize("build", ["quick", "full"])
def test_the_guide_lists_household_parts_and_only_the_full_build_has_envelopes(tmp_path, build):
    edition = replace(
        sample_game([card("C")]),
        household=lambda kit, job: [HouseholdPart(18, "dice | *any*", "Fleets")] if job.build == "quick" else [],
        envelopes=lambda kit, job: [Envelope("Blue", "Twelve ships", "#1d5fb8", [face("x", (40, 40))])],
    )
    print_game(edition, Job(Printer(), URL, build=build), tmp_path)
    assert ("18 dice | *any* Fleets" in text_of(tmp_path / "sample/guide.pdf")) == (build == "quick")
    assert len(pieces(tmp_path / "sample", kind="envelope")) == (build == "full")


def test_the_closing_page_has_a_page_to_itself_and_lists_all_that_is_ours(tmp_path):
    rules = [
        Rule("X1", "Ships move three cells.", "original"),
        Rule("X2", "A game has 12 rounds.", "departs", reason="Sixteen took *too* long."),
        Rule("X3", "A long rule that has a short form.", "reading", short="Ties go to the defender."),
        *(Rule(f"Y{n}", f"House rule number {n}, which takes a line or two to put.", "house") for n in range(70)),
    ]
    edition = EDITIONS["ashes"]
    book = Booklet(f"## Playing\n\nPlay.\n\n{page_from(rules)}", {}, lambda width: edition.cover("Rules", width))
    rendered = render_part(edition, Part("rules", "Rules", PLAIN_PAPER, lambda: book), Job(Printer(), URL))
    assert (rendered.pages, rendered.headings[-1]) == (2, ("Where the rules come from", 2))
    words = text_of(rendered.pdf)
    assert "is original: 1 of the 73" in words
    assert "A game has 12 rounds. Why: Sixteen took *too* long." in words
    assert "Ties go to the defender." in words
    assert "not in the description that we worked from" in words
    assert ("House rule number 69" in words, "three cells" in words) == (True, False)


@pytest.mark.slow
def test_games_that_are_shared_among_processes_come_out_as_they_do_alone(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    kits = {game: edition.load_kit() for game, edition in EDITIONS.items()}
    job, only = Job(Printer(), URL), ("guide", "aids", "rulebook")
    alone = [make_game(EDITIONS[game], job, only, kit) for game, kit in kits.items()]
    assert make_games(kits, job, only, lambda share: None) == alone
