"""A column of short texts, each under its name. Where room is short, a text begins on its name's line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.art.faults import fault
from generator.art.hyphenation import with_soft_hyphens
from generator.art.scene import POINTS_PER_MM, Text
from generator.art.type import FIRST_BASELINE, LEADING, SMALLEST_FOR_RULES, measure, wrap

# In millimetres: after a name on the same line, and the least between two entries.
AFTER_NAME, LEAST_GAP = 1.4, 0.7

Entry = tuple[str, str]


class Style(NamedTuple):
    font: str
    bold: str
    size: float
    ink: str
    name_ink: str


class Line(NamedTuple):
    name: str
    indent: float
    words: str


def column(entries: Sequence[Entry], box: Sequence[float], style: Style, widest_gap: float = 5) -> list[list[Text]]:
    """The lines of each entry, spread down the box."""
    x, y, width, height = box
    for size, blocks in _attempts(entries, width, style):
        step = LEADING * size / POINTS_PER_MM
        spare = height - step * sum(map(len, blocks))
        fits_across = all(
            line.indent + measure(line.words, style.font, size) <= width for block in blocks for line in block
        )
        if fits_across and spare >= LEAST_GAP * (len(blocks) - 1):
            break
    else:
        longest = max((text for _, text in entries), key=len)
        fault(
            f"{longest[:40]!r}... and the texts beside it do not fit in {width:g} × {height:g} mm. Shorten them.",
            longest,
        )
    y += FIRST_BASELINE * size / POINTS_PER_MM
    set_blocks = []
    for block in blocks:
        texts = []
        for line in block:
            texts += [Text(x, y, line.name, style.bold, size, style.name_ink)] if line.name else []
            texts += [Text(x + line.indent, y, line.words, style.font, size, style.ink)] if line.words else []
            y += step
        set_blocks.append(texts)
        y += min(widest_gap, spare / max(1, len(blocks) - 1))
    return set_blocks


def _attempts(entries: Sequence[Entry], width: float, style: Style) -> Iterator[tuple[float, list[list[Line]]]]:
    least = SMALLEST_FOR_RULES
    for size in (style.size, least):
        yield size, [_stacked(name, text, width, style, size) for name, text in entries]
    yield least, [_run_in(name, text, width, style) for name, text in entries]
    yield least, [_run_in(name, with_soft_hyphens(text), width, style) for name, text in entries]


def _stacked(name: str, text: str, width: float, style: Style, size: float) -> list[Line]:
    names = [Line(part, 0, "") for part in wrap(name, style.bold, size, width)]
    return names + [Line("", 0, words) for words in wrap(text, style.font, size, width)]


def _run_in(name: str, text: str, width: float, style: Style) -> list[Line]:
    size = SMALLEST_FOR_RULES
    indent = measure(name, style.bold, size) + AFTER_NAME
    if indent + measure(text.partition(" ")[0], style.font, size) > width:
        return _stacked(name, text, width, style, size)
    first, *others = wrap(text, style.font, size, width, indent)
    return [Line(name, indent, first), *(Line("", 0, words) for words in others)]
