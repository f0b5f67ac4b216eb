"""The embedded fonts, and fitting text into the room that there is."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from generator.art.faults import fault
from generator.art.hyphenation import SOFT_HYPHEN, with_soft_hyphens
from generator.art.scene import POINTS_PER_MM, Anchor, Text

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

SANS = "SourceSansPro-Regular"
SANS_BOLD = "SourceSansPro-Bold"
SERIF = "SourceSerifPro-Regular"
SERIF_BOLD = "SourceSerifPro-Bold"
# The italics in the font packages have no Cyrillic or Greek, so those of later releases are kept in fonts/.
SANS_ITALIC = "SourceSans3-It"
SERIF_ITALIC = "SourceSerif4-It"
FONTS = (SANS, SANS_BOLD, SERIF, SERIF_BOLD, SANS_ITALIC, SERIF_ITALIC)
# From scripts/make_letter_widths.py, so that a phone's pictures are measured without loading reportlab and Pillow.
WIDTHS = Path(__file__).with_name("fonts") / "widths.json"

SMALLEST = 6.0
SMALLEST_FOR_RULES = 8.0
# As shares of the type's size: from one line to the next, and from the top of a box to the first baseline.
LEADING, FIRST_BASELINE = 1.22, 0.78
# The height of a capital, likewise.
CAPITAL = 0.66
ANCHOR_SHARES = {"start": 0.0, "middle": 0.5, "end": 1.0}


@cache
def load_font(name: str) -> "TTFont":
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    if name in (SANS_ITALIC, SERIF_ITALIC):
        folder = files("generator.art") / "fonts"
    else:
        folder = files("font_source_serif_pro" if "Serif" in name else "font_source_sans_pro") / "files"
    font = TTFont(name, str(folder / f"{name}.ttf"))
    pdfmetrics.registerFont(font)
    return font


@cache
def _all_widths() -> dict[str, dict[str, float]]:
    widths: dict[str, dict[str, float]] = json.loads(WIDTHS.read_bytes())
    return widths


def letter_widths(font: str) -> dict[str, float]:
    """In thousandths of the type's size."""
    return _all_widths()[font]


def one_line(text: str) -> str:
    """As it is drawn where there is no second line to break it onto."""
    return text.replace("\n", " ").replace(SOFT_HYPHEN, "")


@cache
def missing_letter(text: str, font: str) -> str | None:
    """A sentence about the first letter that the font lacks, if there is one."""
    widths = letter_widths(font)
    for letter in one_line(text):
        if letter not in widths:
            return f"The font has no letter {letter!r} (U+{ord(letter):04X}), which {text!r} needs. Use another."
    return None


@cache
def _width_at_one_point(text: str, font: str) -> float:
    widths = letter_widths(font)
    return 0.001 * sum(widths.get(letter, 0) for letter in one_line(text)) / POINTS_PER_MM


def measure(text: str, font: str, size: float, tracking: float = 0.0) -> float:
    """The width in millimetres. A letter that the font lacks is an error, never an empty box."""
    if cause := missing_letter(text, font):
        fault(cause, text)
    width = _width_at_one_point(text, font) * size
    return width + tracking * max(0, len(one_line(text)) - 1) if tracking else width


def left_edge(text: Text) -> float:
    return text.x - ANCHOR_SHARES[text.anchor] * measure(text.text, text.font, text.size, text.tracking)


def fitted(text: str, font: str, size: float, width: float, smallest: float = SMALLEST) -> float:
    """The largest size, up to `size`, at which the line fits."""
    size = min(size, width / max(measure(text, font, 1), 1e-9))
    if size < smallest:
        fault(f"{text!r} does not fit in {width:g} mm, even at {smallest:g} pt. Shorten it.", text)
    return size


def wrap(text: str, font: str, size: float, width: float, indent: float = 0.0) -> list[str]:
    """Lines end where they were typed to, and else at a space or a soft hyphen, or in a word that is too long."""
    lines: list[str] = []

    def fits(line: str) -> bool:
        return measure(line, font, size) <= (width if lines else width - indent)

    for typed in text.splitlines():
        for line in _wrapped(typed, fits):
            lines.append(one_line(line))
    return lines


def _wrapped(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    line = ""
    for word in text.split():
        while word:
            start = f"{line} " if line else ""
            if fits(start + word):
                line, word = start + word, ""
            elif split := _longest_head(start, word, fits):
                yield f"{start}{word[:split]}-"
                line, word = "", word[split + 1 :]
            elif line:
                yield line
                line = ""
            elif (breakable := with_soft_hyphens(word)) != word:
                word = breakable
            else:
                # Too long for any line, which the caller will find.
                line, word = word, ""
    yield line


def _longest_head(start: str, word: str, fits: Callable[[str], bool]) -> int:
    """The place of the word's last soft hyphen at which the line still fits, or 0."""
    places = [place for place, letter in enumerate(word[:-1]) if letter == SOFT_HYPHEN]
    return max((place for place in places if fits(f"{start}{word[:place]}-")), default=0)


def paragraph(
    text: str,
    box: Sequence[float],
    font: str,
    size: float,
    fill: str,
    anchor: Anchor = "start",
    smallest: float = SMALLEST_FOR_RULES,
) -> list[Text]:
    """Text wrapped into the box (x, y, width, height), and shrunk if it must be. Last of all, long words are broken."""
    x, y, width, height = box
    x += ANCHOR_SHARES[anchor] * width
    for words, points in _attempts(text, size, smallest):
        lines = wrap(words, font, points, width)
        em = points / POINTS_PER_MM
        fits_down = (len(lines) - 1) * LEADING * em + em <= height
        if fits_down and all(measure(line, font, points) <= width for line in lines):
            baselines = [y + (FIRST_BASELINE + index * LEADING) * em for index in range(len(lines))]
            return [Text(x, at, line, font, points, fill, anchor) for at, line in zip(baselines, lines, strict=True)]
    fault(f"{text[:40]!r}... does not fit in {width:g} × {height:g} mm, even at {smallest:g} pt. Shorten it.", text)
    # Callers go on below the last line, so there must be one.
    return [Text(x, y + FIRST_BASELINE * smallest / POINTS_PER_MM, "", font, smallest, fill, anchor)]


def _attempts(text: str, size: float, smallest: float) -> Iterator[tuple[str, float]]:
    while size > smallest:
        yield text, size
        size -= 0.25
    yield text, smallest
    yield with_soft_hyphens(text), smallest


def centred(
    text: str,
    box: Sequence[float],
    font: str,
    size: float,
    fill: str,
    anchor: Anchor = "middle",
    smallest: float = SMALLEST,
) -> list[Text]:
    """A name or a caption, on as many lines as the box holds, midway between its top and its foot."""
    lines = paragraph(text, box, font, size, fill, anchor, smallest)
    if not lines:
        return []
    top = lines[0].y - CAPITAL * lines[0].size / POINTS_PER_MM
    down = box[1] + box[3] / 2 - (top + lines[-1].y) / 2
    return [replace(line, y=line.y + down) for line in lines]
