"""One combined PDF, lost pieces and tuck boxes."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pdfplumber
import pypdfium2
import pytest

from components.errors import InputError
from generator.build.game_files import parts_to_render
from generator.documents.tuck_box import SMALLEST_DECK
from generator.games.registry import EDITIONS
from generator.model import CARD_STOCK, Boxes, Job, Part, Piece
from generator.sheets.paper import Printer
from tests.pdfs import MM, URL, cut_out, pieces, posters, print_game, render, text_of
from tests.samples import card, face, print_sample, sample_game


def copies(folder):
    return json.loads((folder / "manifest.json").read_text())["copies"]


@pytest.fixture(scope="module", params=EDITIONS)
def bound(request, tmp_path_factory):
    out = tmp_path_factory.mktemp("bound")
    print_game(EDITIONS[request.param], Job(Printer(layout="duplex"), URL, combined=True), out)
    return out / request.param


@pytest.mark.slow
def test_the_combined_pdf_has_a_bookmark_for_each_part_on_a_sheet_of_its_own(bound):
    with pypdfium2.PdfDocument(bound / f"{bound.name}.pdf") as document:
        marks = [(mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc() if mark.level == 0]
        pages = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    assert len(marks) == len(list(bound.glob("*.pdf"))) - 1 - len(posters(bound.name))
    for title, index in marks:
        assert (title in pages[index], index % 2) == (True, 0)
    for (title, index), (_, following) in pairwise(marks[1:]):
        assert f"{index + 1}–{following} {title}" in " ".join(pages[:2])
    assert b"/PrintScaling /None" in (bound / f"{bound.name}.pdf").read_bytes()


@pytest.mark.slow
def test_in_the_combined_pdf_each_back_is_overleaf_and_other_reverses_are_blank(bound):
    listed = copies(bound)
    loose = [piece for piece in pieces(bound) if piece["file"] not in posters(bound.name)]
    assert sorted((p["id"], p["side"]) for p in listed) == sorted((p["id"], p["side"]) for p in loose)
    fronts = {piece["id"]: piece["page"] for piece in listed if piece["side"] == "front"}
    backs = {piece["id"]: piece["page"] for piece in listed if piece["side"] == "back"}
    assert all(page % 2 == 1 and backs.get(name, page + 1) == page + 1 for name, page in fronts.items())
    bare = max(set(fronts.values()) - {page - 1 for page in backs.values()})
    assert render(bound / f"{bound.name}.pdf", bare + 1, 1).getextrema() == ((255, 255),) * 3


def test_a_lost_piece_is_printed_alone_as_it_was(bound, decks, tmp_path):
    lost = pieces(bound, file=f"{decks(bound.name)[0]}.pdf", side="front")[4]
    print_game(EDITIONS[bound.name], Job(Printer(), URL, pieces=(lost["id"].lower(),)), tmp_path)
    front, back = copies(tmp_path / bound.name)
    assert (front["id"], back["id"], back["side"]) == (lost["id"], lost["id"], "back")
    texts = []
    for path, piece in ((bound / lost["file"], lost), (tmp_path / bound.name / "reprint.pdf", front)):
        x, y, width, height = (part * MM for part in piece["box_mm"])
        with pypdfium2.PdfDocument(path) as document:
            page = document[piece["page"] - 1]
            top = page.get_height() - y
            texts.append("".join(page.get_textpage().get_text_bounded(x, top - height, x + width, top).split()))
    assert texts[0] == texts[1] != ""


def test_a_lost_piece_is_found_by_its_name_unless_several_have_that(tmp_path):
    cards = [Piece(name, "card", face(words)) for name, words in (("A", "Red Dwarf"), ("B", "Twin"), ("C", "Twin"))]
    assert [piece["id"] for piece in copies(print_sample(tmp_path, cards, pieces=("red dwarf", "c")))] == ["A", "C"]
    with pytest.raises(InputError, match=r"2 pieces are called 'twin'.*B, C"):
        print_sample(tmp_path, cards, pieces=("twin",))


def test_an_unknown_piece_is_refused_with_the_nearest(tmp_path):
    with pytest.raises(InputError, match=r"'P7'.*'P07'"):
        print_sample(tmp_path, [card("P07")], pieces=("P7",))


@pytest.mark.parametrize("reverse", [False, True])
def test_for_manual_duplex_the_combined_pdf_has_one_stack_of_fronts_and_then_its_backs(tmp_path, reverse):
    job = Job(Printer(layout="manual", reverse_backs=reverse), URL, combined=True)
    decks = {"A": [card(f"A{n}") for n in range(10)], "F": [card("F0", backed=False)], "R": [card("R0")]}
    parts = [Part(name, name, CARD_STOCK, cards.copy) for name, cards in decks.items()]
    print_game(replace(sample_game([]), parts=lambda *_: parts), job, tmp_path, list(decks))
    pages = {(piece["id"], piece["side"]): piece["page"] for piece in copies(tmp_path / "sample")}
    order = [pages[name, side] for side in ("front", "back") for name in ("A0", "A9", "R0")]
    assert (pages["F0", "front"], order) == (1, [2, 3, 4, 7, 6, 5] if reverse else [2, 3, 4, 5, 6, 7])


def panels(folder):
    """The widths between a box's upright folds, and their height."""
    with pdfplumber.open(folder / "boxes.pdf") as document:
        dashed = [line for line in document.pages[0].lines if line["dash"] and line["dash"][0]]
    turned = pieces(folder)[0].get("turn")
    long = [line for line in dashed if (line["height"] if turned else line["width"]) < 0.01]
    places = sorted(line["top" if turned else "x0"] / MM for line in long)
    return [b - a for a, b in pairwise(places)], max(long[0]["width"], long[0]["height"]) / MM


@pytest.mark.parametrize(
    ("count", "boxes", "layout", "stack"),
    [
        (40, Boxes(0.3), "duplex", (63, 88, 12)),
        (40, Boxes(0.3), "fold", (63, 88, 24)),
        (60, Boxes(0.2), "duplex", (63, 88, 12)),
        (40, Boxes(0.3, sleeved=True), "duplex", (66, 91, 16)),
    ],
)
def test_a_tuck_box_holds_its_deck_with_little_to_spare(tmp_path, count, boxes, layout, stack):
    folder = print_sample(
        tmp_path, [card(f"C{n}") for n in range(count)], Printer(layout=layout), ["boxes"], boxes=boxes
    )
    (side, width, other_side), height = panels(folder)
    assert side == pytest.approx(other_side, abs=0.02)
    assert all(0.9 < inside - deck < 2.6 for inside, deck in zip((width, height, side), stack, strict=True))


def test_a_box_larger_than_the_paper_is_split(tmp_path):
    folder = print_sample(tmp_path, [card(f"C{n}") for n in range(100)], only=["boxes"], boxes=Boxes(0.5))
    assert [piece["kind"] for piece in pieces(folder)][:3] == ["assembly-map", "board-tile", "board-tile"]


def test_each_games_largest_deck_has_a_box_unless_it_is_a_handful(bound, decks):
    deck = decks(bound.name)[0]
    count = len(pieces(bound, file=f"{deck}.pdf", side="front"))
    if count < SMALLEST_DECK:
        assert not (bound / "boxes.pdf").exists()
        return
    assert re.search(rf"BOX-{deck}: {count} unsleeved cards", text_of(bound / "boxes.pdf"))
    box = pieces(bound, id=f"BOX-{deck}")[0]
    assert len(cut_out(render(bound / "boxes.pdf", box["page"], 1), box["box_mm"], 1).getcolors(10**6)) > 100


@pytest.mark.parametrize(
    ("game", "build", "name", "piece"),
    [
        ("black-angel", "full", "4B", "strip-4"),
        ("black-angel", "quick", "strip 4b", "strip-4"),
        ("utilizers", "full", "Teal cruiser", "C2-cruiser-01"),
        ("utilizers", "quick", "Attack mothership", "U-attack"),
        ("utilizers", "quick", "block", "U-block-01"),
        ("utilizers", "quick", "player aid", "A1"),
        ("ashes", "quick", "B1", "P02"),
    ],
)
def test_a_piece_is_found_by_the_name_that_the_phone_uses(game, build, name, piece):
    edition = EDITIONS[game]
    job = Job(Printer(), URL, pieces=(name,), build=build)
    (reprint,) = parts_to_render(edition, job, (), edition.load_kit())
    assert [each.id for each in reprint.make()] == [piece]
