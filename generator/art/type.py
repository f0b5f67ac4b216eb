"""The embedded fonts, and fitting text into the room that there is."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.art.faults import fault
from generator.art.scene import POINTS_PER_MM, Anchor, Text

SANS = "SourceSansPro-Regular"
SANS_BOLD = "SourceSansPro-Bold"
SERIF = "SourceSerifPro-Regular"
SERIF_BOLD = "SourceSerifPro-Bold"
SERIF_ITALIC = "SourceSerifPro-It"

SMALLEST = 6.0
SMALLEST_FOR_RULES = 8.0


@cache
def load_font(name: str) -> TTFont:
    package = "font_source_serif_pro" if "Serif" in name else "font_source_sans_pro"
    font = TTFont(name, str(files(package) / "files" / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


@cache
def missing_letter(text: str, font: str) -> str | None:
    """A sentence about the first letter that the font lacks, if there is one."""
    glyphs = load_font(font).face.charToGlyph
    for letter in text:
        if ord(letter) not in glyphs:
            return f"The font has no letter {letter!r} (U+{ord(letter):04X}), which {text!r} needs. Use another."
    return None


@cache
def _width_at_one_point(text: str, font: str) -> float:
    return load_font(font).stringWidth(text, 1) / POINTS_PER_MM


def measure(text: str, font: str, size: float, tracking: float = 0.0) -> float:
    """The width in millimetres. A letter that the font lacks is an error, never an empty box."""
    if cause := missing_letter(text, font):
        fault(cause, text)
    return _width_at_one_point(text, font) * size + tracking * max(0, len(text) - 1)


def left_edge(text: Text) -> float:
    share = {"start": 0.0, "middle": 0.5, "end": 1.0}[text.anchor]
    return text.x - share * measure(text.text, text.font, text.size, text.tracking)


def fitted(text: str, font: str, size: float, width: float, smallest: float = SMALLEST) -> float:
    """The largest size, up to `size`, at which the line fits."""
    size = min(size, width / max(measure(text, font, 1), 1e-9))
    if size < smallest:
        fault(f"{text!r} does not fit in {width:g} mm, even at {smallest:g} pt. Shorten it.", text)
    return size


def wrap(text: str, font: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and measure(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def paragraph(
    text: str,
    box: Sequence[float],
    font: str,
    size: float,
    fill: str,
    anchor: Anchor = "start",
    smallest: float = SMALLEST_FOR_RULES,
) -> list[Text]:
    """Text wrapped into the box (x, y, width, height), and shrunk if it must be."""
    x, y, width, height = box
    x += {"start": 0, "middle": width / 2, "end": width}[anchor]
    while size >= smallest:
        lines, em = wrap(text, font, size, width), size / POINTS_PER_MM
        leading = 1.22 * em
        if (len(lines) - 1) * leading + em <= height and all(measure(row, font, size) <= width for row in lines):
            return [Text(x, y + 0.78 * em + n * leading, row, font, size, fill, anchor) for n, row in enumerate(lines)]
        size -= 0.25
    fault(f"{text[:40]!r}... does not fit in {width:g} × {height:g} mm, even at {smallest:g} pt. Shorten it.", text)
    return []
