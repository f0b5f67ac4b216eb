"""An owner's list, with today's value in each cell that they left as its release had it."""

import csv
import io
from collections.abc import Sequence
from typing import NamedTuple

from components.housekit.cells import key
from components.housekit.grids import Row, tidy
from components.housekit.migrations.comparing import is_same, plain
from components.housekit.migrations.released import ListChanges

# By the key of each column's heading.
Record = dict[str, str]


class Upgraded(NamedTuple):
    # The header first. Each keeps its number, so that a problem is reported where the owner can find it.
    rows: list[Row]
    notes: list[str]


def headings_of(text: str) -> list[str]:
    return next(csv.reader(io.StringIO(text)))


def _identity(record: Record, columns: Sequence[str]) -> tuple[str, ...]:
    return tuple(key(plain(record.get(column, ""))) for column in columns)


def _by_identity(text: str, columns: Sequence[str]) -> dict[tuple[str, ...], Record]:
    records = [{key(name): cell for name, cell in row.items()} for row in csv.DictReader(io.StringIO(text))]
    return {_identity(record, columns): record for record in records}


def upgraded_list(theirs: Sequence[Row], then: str, today: str, changes: ListChanges, follow: bool) -> Upgraded:
    """Without `follow`, every cell counts as the owner's, and only the columns that are new are added."""
    header, *body = theirs
    width = max(at for at, heading in enumerate(header.cells) if heading) + 1
    written = list(map(key, header.cells[:width]))
    old_columns = list(map(key, headings_of(then)))
    added = [name for name in headings_of(today) if key(name) not in (*written, *old_columns)]
    columns = [*written, *map(key, added)]
    identifying = list(map(key, changes.key)) or old_columns[:1]
    old = _by_identity(then, identifying)
    new = _by_identity(today, identifying)

    rows = [_row(header.number, [*header.typed[:width], *added])]
    followed = 0
    outdated = list(map(key, changes.new_meaning)) if follow else []
    dropped = []
    seen = set()
    for row in body:
        own = {column: row.prose(at) for at, column in enumerate(written)}
        identity = _identity(own, identifying)
        seen.add(identity)
        released = old.get(identity, {}) if follow else {}
        if any(not is_same(own.get(column, ""), released.get(column, "")) for column in outdated):
            dropped.append(str(row.number))
        if outdated and identity not in new:
            continue
        released = released | {column: own[column] for column in outdated if column in own}
        from_today = _from_today(own, released, new.get(identity, {}), changes)
        followed += sum(not is_same(own[column], cell) for column, cell in from_today.items() if column in own)
        cells = [from_today.get(column, row.prose(at) if at < width else "") for at, column in enumerate(columns)]
        rows.append(_row(row.number, [*cells, *row.typed[width:]]))
    if follow:
        for identity in (each for each in new if each not in old and each not in seen):
            rows.append(_row(rows[-1].number + 1, [new[identity].get(column, "") for column in columns]))

    notes = [f"the column {name} is new, and has today's values." for name in added]
    if followed:
        notes.append(f"{followed} of the cells that you had not changed now follow today's values.")
    if dropped:
        notes.append(
            f"{', '.join(changes.new_meaning)} are now written in another way, so your entries there have no effect, "
            f"nor have rows that you added. Write them again: row {', '.join(dropped)}."
        )
    gone = [name for name in headings_of(then) if name not in headings_of(today) and key(name) in written]
    return Upgraded(rows, notes + [f"the column {name} is retired, and has no effect." for name in gone])


def _from_today(own: Record, then: Record, today: Record, changes: ListChanges) -> Record:
    """The cells of one row that take today's value."""
    changed = {column for column in own if column not in then or not is_same(own[column], then[column])}
    together = set(map(key, changes.together))
    if changed & together:
        changed |= together
    cells = {column: cell for column, cell in today.items() if column not in changed}
    for name, floor in changes.at_least.items():
        limit, start = (plain((own | cells).get(key(column), "")) for column in (name, floor))
        if key(name) in cells and isinstance(limit, float) and isinstance(start, float) and limit < start:
            cells[key(name)] = f"{start:g}"
    for name, ceiling in changes.at_most.items():
        start, limit = (plain((own | cells).get(key(column), "")) for column in (name, ceiling))
        if key(name) in cells and isinstance(limit, float) and isinstance(start, float) and limit < start:
            cells[key(name)] = f"{limit:g}"
    return cells


def _row(number: int, typed: list[str]) -> Row:
    return Row(number, [tidy(cell) for cell in typed], typed)
