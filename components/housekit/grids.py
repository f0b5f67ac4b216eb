"""From a CSV file or a workbook to rows of tidy text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.housekit.cells import key
from components.housekit.decoding import EMPTY, SAVE_AS_UTF8, decode, read_bytes
from components.housekit.problems import UnreadableError

MOST_ROWS = 5000
# How far down a header may be, below titles and notes.
HEADER_WITHIN = 30
# How files of these kinds begin.
ZIP_FILE, OLD_OFFICE_FILE = b"PK\3\4", b"\xd0\xcf\x11\xe0"
DELIMITERS = ",;\t|"
SOFT_HYPHEN = "\xad"
INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200e\u200f\u2060\ufeff"))


class Row(NamedTuple):
    number: int
    # Each on one line.
    cells: list[str]
    # The same, with their line breaks and soft hyphens.
    typed: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def prose(self, column: int) -> str:
        return self.typed[column] if self.cell(column) else ""


# How many of the expected headings these cells hold.
Likeness = Callable[[Sequence[str]], int]


def headings_among(expected: Iterable[str]) -> Likeness:
    wanted = set(map(key, expected))
    return lambda cells: len(wanted.intersection(map(key, cells)))


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(INVISIBLE).replace(SOFT_HYPHEN, "").split())


def _tidy_lines(text: str) -> str:
    lines = unicodedata.normalize("NFC", text).translate(INVISIBLE).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines).strip()


def read_grid(path: Path, likeness: Likeness, encoding: str | None = None) -> list[Row]:
    """The header and the rows below it. The header is known by its headings, and it decides the delimiter."""
    data = read_bytes(path)
    if data.startswith(OLD_OFFICE_FILE):
        raise UnreadableError(f"this is an old .xls workbook, or one with a password. {SAVE_AS_UTF8}.")
    if data.startswith(ZIP_FILE):
        rows = _worksheet(data, path.stem, likeness)
    else:
        rows = _csv(decode(data, encoding), likeness)
    if not rows:
        raise UnreadableError(EMPTY)
    header = max(rows[:HEADER_WITHIN], key=lambda row: likeness(row.cells))
    # Long lists repeat their header on each page, and a lone cell that starts with # is a remark.
    body = [row for row in rows if row.number > header.number and row.cells != header.cells]
    return [header, *(row for row in body if not (row.cells[0].startswith("#") and not any(row.cells[1:])))]


def _filled(lines: Iterable[Sequence[str]]) -> list[Row]:
    rows = []
    for number, cells in enumerate(lines, 1):
        tidied = [tidy(cell) for cell in cells] if any(cells) else []
        if any(tidied):
            rows.append(Row(number, tidied, [_tidy_lines(cell) for cell in cells]))
            if len(rows) > MOST_ROWS + 1:
                raise UnreadableError(f"the file has more than {MOST_ROWS:,} rows, which is the limit.")
    return rows


def _csv(text: str, likeness: Likeness) -> list[Row]:
    top = [line[:10_000] for line in text.split("\n") if line.strip(f" {DELIMITERS}")][:HEADER_WITHIN]

    def best(delimiter: str) -> int:
        return max((likeness([tidy(cell).strip('" ') for cell in line.split(delimiter)]) for line in top), default=0)

    delimiter = max(DELIMITERS, key=best)
    with suppress(UnreadableError):
        return _filled(_split(text, delimiter))
    # Typed by hand, a closing quote may have spaces after it.
    return _filled(_split(re.sub(rf'" +(?=[{delimiter}\n]|\Z)', '"', text), delimiter))


def _split(text: str, delimiter: str) -> Iterator[list[str]]:
    done = 0
    try:
        # Strict, or a quote that is never closed would swallow all the rows after it.
        for cells in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True):
            yield cells
            done += 1
    except csv.Error as error:
        if "limit" in str(error):
            raise UnreadableError("a cell is far too long. Is a closing quote missing?", done + 1) from error
        raise UnreadableError(
            'a cell opens with a quote but does not end with one. Close it, and write a quote inside it as "".',
            done + 1,
        ) from error


def _worksheet(data: bytes, name: str, likeness: Likeness) -> list[Row]:
    # Imported here because few kits have workbooks.
    from components.housekit.workbooks import worksheets

    sheets = {title: _filled(lines) for title, lines in worksheets(data)}
    scores = {
        title: max((likeness(row.cells) for row in rows[:HEADER_WITHIN]), default=0) for title, rows in sheets.items()
    }
    best = [title for title, score in scores.items() if score == max(scores.values())]
    named = [title for title in best if title.strip().lower() == name.lower()]
    if len(best) > 1 and not named and scores[best[0]]:
        raise UnreadableError(f"the sheets {best[0]!r} and {best[1]!r} both fit. Name the right one {name!r}.")
    return sheets[(named or best)[0]] if best else []
