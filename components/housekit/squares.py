"""A table with the same numbers along its top and down its side, such as the distances between planets."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import inspect

from components.housekit.cells import value_of
from components.housekit.grids import Row, read_grid
from components.housekit.problems import UnreadableError, quoted
from components.housekit.source import Source

WHOLE = inspect.IntType(ge=0)
Values = tuple[tuple[int, ...], ...]


class Square(NamedTuple):
    """Rows and columns count from 1, as their labels do."""

    source: Source
    values: Values
    rows: dict[int, int]

    def sound(self, down: int, across: int) -> bool:
        return down in self.rows and not self.source.faulty(self.rows[down], str(across))

    def complain(self, down: int, across: int, text: str) -> None:
        self.source.complain(text, self.rows[down], str(across))


def _label(text: str) -> int | None:
    try:
        number = int(text) if text.isascii() and text.isdigit() and len(text) < 5 else value_of(text, WHOLE)
    except UnreadableError:
        return None
    return number if isinstance(number, int) else None


def read_square(source: Source, size: int, ours: Values = ()) -> Square:
    """Rows and columns may come in any order, and the diagonal may be left empty."""
    labels = range(1, size + 1)

    def likeness(cells: Sequence[str]) -> int:
        return len(set(map(_label, set(cells))).intersection(labels))

    header, *body = read_grid(source.path, likeness, source.encoding)
    top = [(label, at) for at, label in enumerate(map(_label, header.cells)) if label]
    if sorted(label for label, _ in top) != list(labels):
        lacking = [label for label in labels if label not in dict(top)]
        cause = f"{lacking[0]} is missing" if lacking else "one is repeated or too large"
        raise UnreadableError(f"the top row needs each number from 1 to {size} once, but {cause}.", header.number)
    # Some programs write no corner cell, which leaves the header one place to the left.
    shift = 1 if len(header.cells) == size else 0
    places = {label: at + shift for label, at in top}
    rows = _labelled(source, body, places, len(header.cells) + shift)
    if lacking := [label for label in labels if label not in rows]:
        source.complain(f"there is no row for {', '.join(map(str, lacking))}. Each of 1 to {size} needs one.")

    def value(down: int, across: int) -> int:
        if down in rows:
            text = rows[down].cell(places[across])
            if down == across and text in ("", "-", "–", "x", "X"):
                return 0
            number = _label(text)
            if number is not None:
                return number
            cause = f"{quoted(text)} is not a whole number" if text else "the cell is empty"
            source.complain(f"{cause}. Write the value for {down} and {across}.", rows[down].number, str(across))
        return ours[down - 1][across - 1] if ours else 0

    values = tuple(tuple(value(down, across) for across in labels) for down in labels)
    return Square(source, values, {label: row.number for label, row in rows.items()})


def _labelled(source: Source, body: Sequence[Row], places: dict[int, int], width: int) -> dict[int, Row]:
    # The side's labels are in whichever other column has the most of them: names or notes may stand beside it.
    spare = [at for at in range(width) if at not in places.values()]
    side = max(spare, key=lambda at: sum(_label(row.cell(at)) in places for row in body))
    rows: dict[int, Row] = {}
    for row in body:
        label = _label(row.cell(side))
        if label is None or label not in places:
            source.complain(f"{quoted(row.cell(side))} is not a number from 1 to {len(places)}.", row.number)
        elif rows.setdefault(label, row) is not row:
            source.complain(f"{label} already has row {rows[label].number}. Remove or renumber one.", row.number)
        elif any(row.cells[width:]):
            source.complain("the row has more cells than the header. Remove the extra one.", row.number)
    return rows
