"""A Civilization's player starts after four pages, and has the rest on a card and the aid."""

import pytest

from companion.web.games.utilizers.wording.phrasebook import EXPLAINED
from components.rulebook import anchors
from components.utilizers.load import load
from generator.art.scene import Group, Text, walk
from generator.build.game_files import render_parts
from generator.games.utilizers import cards, patches
from generator.games.utilizers.edition import EDITION
from generator.games.utilizers.figures import hunting, surrounding
from generator.games.utilizers.silhouettes import HULLS
from generator.games.utilizers.theme import STEEL
from generator.model import Job
from generator.sheets.paper import PAPERS, Printer

KIT = load()


def words_on(picture):
    return " ".join(shape.text for shape in walk(picture.shapes) if isinstance(shape, Text))


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "build"), [("a4", "full"), ("letter", "quick")])
def test_a_civilization_reads_four_pages_and_the_decks_chapter_takes_two(paper, build):
    (book,) = render_parts(EDITION, Job(Printer(PAPERS[paper]), "", build=build), ["rulebook"], KIT)
    page = dict(book.headings)
    assert list(page)[:4] == ["Winning", "Set-up", "Your turn", "What the enemy can do to you"]
    assert book.headings[4] == ("A round in pictures", 5)
    assert page["Where the rules come from"] - page["Playing against the deck"] == 2


def test_each_heading_that_a_phone_links_to_is_there_once():
    headings = anchors(EDITION.rulebook(KIT, None).text)
    assert {headings.count(anchor) for anchor in EXPLAINED} == {1}


def test_the_quick_build_has_the_whole_aid_on_a_front():
    parts = {part.name: part for part in EDITION.parts(KIT, Job(Printer(), "", players=2, build="quick"))}
    (aid,) = (piece for piece in parts["aids"].make() if piece.kind == "player-aid")
    assert aid.back is None
    for rule in ("YOUR TURN", "You can hold 12", "lost on 1", "Hyperlaser", "THEY SURROUND YOU", "after round 16"):
        assert rule in words_on(aid.front)


@pytest.mark.parametrize("civilization", KIT.civilizations, ids=lambda each: each.id)
def test_a_card_shows_each_ship_that_its_civilization_starts_with_and_may_build(civilization):
    card = cards.front(KIT, civilization, "V1")
    for opponents in (1, 2, 3):
        y = cards.FLEETS_TOP + opponents * cards.ROW
        row = [shape.shapes[0] for shape in card.shapes if isinstance(shape, Group) and abs(shape.y - y) < 1]
        ships, cruisers = ([path for path in row if path.outline == HULLS[kind]] for kind in ("fighter", "cruiser"))
        fleet = KIT.fleet(civilization.id, opponents)
        assert (len(ships), len(cruisers)) == (fleet.most_ships, fleet.most_cruisers)
        assert [sum(path.fill == STEEL for path in kind) for kind in (ships, cruisers)] == [fleet.ships, fleet.cruisers]


def test_the_diagrams_show_the_original_needs():
    assert [panel.need for panel in hunting(KIT)] == [3, 4, 5, 4]
    assert [(len(panel.patch.attackers), panel.need) for panel in surrounding(KIT)] == [(2, 5), (3, 4), (4, 6)]
    assert len(patches.HUNTS["mothership"].attackers) == 2
