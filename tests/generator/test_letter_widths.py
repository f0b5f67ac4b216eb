import pytest

from generator.art.scene import POINTS_PER_MM
from generator.art.type import FONTS, letter_widths, load_font, measure
from scripts import make_letter_widths


@pytest.mark.parametrize("font", FONTS)
def test_the_recorded_widths_are_those_that_the_pdf_has(font):
    assert letter_widths(font) == make_letter_widths.letter_widths(font)
    text = "Łódź, Їжак and Größe"
    assert measure(text, font, 9) * POINTS_PER_MM == pytest.approx(load_font(font).stringWidth(text, 9))
