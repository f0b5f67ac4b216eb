"""From rows under a header to typed records, with a problem for each cell that will not do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar, get_args

import msgspec
from msgspec import inspect

from components.housekit.cells import key, refuse_damage, value_of
from components.housekit.grids import Row, headings_among, read_grid
from components.housekit.pictures import OwnPicture, find_picture
from components.housekit.problems import UnreadableError, nearest, quoted, suggestion
from components.housekit.source import Source

T = TypeVar("T", bound=msgspec.Struct)
OTHER_WORDS = {"picture": ("image", "photo", "art", "img")}


class Column(NamedTuple):
    field: msgspec.structs.FieldInfo
    kind: inspect.Type
    # Only sentences keep their line breaks and soft hyphens: a name or an id is the same with or without them.
    has_sentences: bool


class Listed(Generic[T]):
    """The records of one file. Each knows its row, so that a game's own checks can point at it."""

    def __init__(self, source: Source, rows: Sequence[tuple[int, T]]) -> None:
        self.source = source
        self.records = tuple(record for _, record in rows)
        self._rows = {id(record): number for number, record in rows}

    def __iter__(self) -> Iterator[T]:
        return iter(self.records)

    def row(self, record: T) -> int:
        return self._rows[id(record)]

    def complain(self, record: T | None, column: str | None, text: str) -> None:
        self.source.complain(text, None if record is None else self.row(record), column)

    def filled(self, record: T, column: str, facts: Mapping[str, object]) -> str:
        """The cell's text, with each ${name} replaced by that fact."""

        def fact(found: re.Match[str]) -> str:
            if found[1] not in facts:
                self.complain(record, column, f"there is no setting {quoted(found[1])}. {suggestion(found[1], facts)}")
            return str(facts.get(found[1], found[0]))

        return re.sub(r"\$\{(\w+)\}", fact, getattr(record, column))

    def unique(self, column: str, expected: Sequence[object] | None = None) -> None:
        """No value may be repeated. With `expected`, the column must hold just those."""
        sound = [record for record in self if not self.source.faulty(self.row(record), column)]
        values = [getattr(record, column) for record in sound]
        unused = [str(value) for value in expected or () if value not in values]
        if unused:
            fix = f"Not used yet: {', '.join(unused[:10])}."
        elif expected:
            fix = "Remove the row."
        else:
            fix = "Change one."
        first: dict[object, int] = {}
        for record, value in zip(sound, values, strict=True):
            if value in first:
                self.complain(record, column, f"the {column} {value} is repeated from row {first[value]}. {fix}")
            elif expected is not None and value not in expected:
                self.complain(record, column, f"{quoted(value)} is not a valid {column}. {fix}")
            first.setdefault(value, self.row(record))
        if expected and len(self.records) < len(expected) and not self.source.faulty(None, column):
            self.complain(None, column, f"{len(expected)} rows are needed, and there are {len(self.records)}. {fix}")


def read_list(source: Source, record: type[T], ours: Sequence[T] = ()) -> Listed[T]:
    """A cell that cannot be read is reported and taken from `ours`, so that the other checks can go on."""
    kinds = inspect.type_info(record)
    assert isinstance(kinds, inspect.StructType)
    columns = {
        field.encode_name: Column(field, info.type, any(_is_sentence(getattr(each, field.name)) for each in ours))
        for field, info in zip(msgspec.structs.fields(record), kinds.fields, strict=True)
    }
    grid = read_grid(source.path, headings_among(columns), source.encoding)
    header, *rows = source.upgrade.rows(grid) if source.upgrade else grid
    places = _places(source, header, columns)
    if not rows:
        raise UnreadableError("there are no rows under the header. Add them, or delete the file to use ours.")
    width = max(at for at, heading in enumerate(header.cells) if heading) + 1
    listed = []
    for index, row in enumerate(rows):
        stand_in = ours[min(index, len(ours) - 1)] if ours else None
        if any(row.cells[width:]):
            source.complain(
                "the row has more cells than the header. Put quotes round text that holds a comma or a semicolon.",
                row.number,
            )
        values = {}
        for name, column in columns.items():
            try:
                if name in places or column.field.required:
                    place = places.get(name, -1)
                    text = row.prose(place) if column.has_sentences else row.cell(place)
                    values[column.field.name] = _cell(text, column, ours, source.path.parent)
            except UnreadableError as error:
                source.complain(str(error), row.number, name)
                values[column.field.name] = getattr(stand_in, column.field.name, None)
        listed.append((row.number, record(**values)))
    return Listed(source, listed)


def _is_sentence(value: object) -> bool:
    return isinstance(value, str) and value.endswith((".", "!", "?"))


def _places(source: Source, header: Row, columns: dict[str, Column]) -> dict[str, int]:
    """Where each column is. Columns of the owner's own, such as notes, are left alone."""
    names = {key(name): name for name in columns}
    places: dict[str, int] = {}
    for at, heading in enumerate(header.cells):
        name = names.get(key(heading))
        if name in places:
            source.complain("two columns have this heading. Remove or rename one.", header.number, name)
        elif name:
            places[name] = at
    if not places:
        raise UnreadableError(f"no header was found. The first row should be: {','.join(columns)}")
    others = [heading for heading in header.cells if heading and key(heading) not in names]
    if "picture" in map(key, others):
        source.complain("this list takes no pictures. Remove the column.", header.number, "picture")
    for name, column in columns.items():
        if name in places:
            continue
        meant = nearest(name, others, 0.6 if column.field.required else 0.8)
        meant = meant or next((other for other in others if key(other) in OTHER_WORDS.get(name, ())), None)
        if meant:
            source.complain(f"{quoted(meant)} is not a column. Did you mean {name!r}?", header.number, meant)
        elif column.field.required:
            source.complain(f"the column is missing. Add one with the heading {name!r}.", header.number, name)
        source.excuse(name)
    return places


def _cell(text: str, column: Column, ours: Sequence[msgspec.Struct], folder: Path) -> Any:
    field = column.field
    if text and OwnPicture in get_args(field.type):
        refuse_damage(text)
        return find_picture(text, folder)
    if text:
        return value_of(text, column.kind)
    if not field.required:
        return field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    # A cell may be empty if its type allows that, and our own list has empty cells in that column too.
    if not ours or any(getattr(record, field.name) in ("", None, ()) for record in ours):
        return value_of(text, column.kind)
    raise UnreadableError(f"the cell is empty. Fill it in: our first row has {quoted(getattr(ours[0], field.name))}.")
