"""A word that is too long for its place is broken by its language's rules, and only then."""

import pytest

from components.language import speaking
from generator.art import hyphenation
from generator.art.faults import DrawingError
from generator.art.scene import Picture
from generator.art.type import SANS, paragraph
from generator.documents.booklet import booklet
from generator.games.registry import EDITIONS
from generator.model import Booklet
from generator.sheets.paper import PAPERS
from tests.pdfs import text_of


def lines(text, width, height=12):
    return [line.text for line in paragraph(text, (0, 0, width, height), SANS, 8, "#000000")]


@pytest.mark.parametrize(
    ("language", "word", "broken"),
    [
        ("de", "Forschungsstation", ["Forschungs-", "station"]),
        ("ru", "исследование", ["исследова-", "ние"]),
        ("uk", "цивілізаціями", ["цивілізаці-", "ями"]),
    ],
)
def test_a_word_wider_than_its_box_breaks_between_syllables(language, word, broken):
    with speaking(language):
        assert lines(word, 15.5) == broken


def test_words_are_broken_to_save_a_line_only_if_the_text_would_not_fit_otherwise():
    with speaking("de"):
        assert lines("Die Forschungsstation ruht", 23) == ["Die", "Forschungsstation", "ruht"]
        assert lines("Die Forschungsstation ruht", 23, 7) == ["Die Forschungssta-", "tion ruht"]


def test_english_and_words_that_fit_need_no_patterns(monkeypatch):
    monkeypatch.delattr(hyphenation, "_hyphenated")
    with pytest.raises(DrawingError, match="does not fit"):
        lines("Internationalisation", 15)
    with speaking("de"):
        assert lines("Forschungsstation", 40) == ["Forschungsstation"]


def test_a_booklets_narrow_columns_break_their_words():
    table = "|" + "Forschungsstation|" * 7 + "\n" + "|---" * 7 + "|\n" + "|1" * 7 + "|"
    with speaking("de"):
        pdf, _, _ = booklet(
            "", Booklet(table, {}, lambda width: Picture(1, 1, [])), EDITIONS["ashes"].theme, PAPERS["a4"]
        )
    assert text_of(pdf).count("station") == 7
    assert "Forschungss" not in text_of(pdf)
