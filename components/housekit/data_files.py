"""A game's data files: an owner's where there is one, and ours for the rest.

A loader reads each file through `DataFiles`, adds the problems that only the game can see, and ends with `checked`.
What cannot be read is reported and replaced with ours, so one run finds every problem.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from components.errors import InputError
from components.housekit.decoding import decode, read_bytes
from components.housekit.folder import FORMAT, KitSettings, data_files, our_data, own_file, read_kit_settings
from components.housekit.grids import headings_among, read_grid, tidy
from components.housekit.lists import Listed, read_list
from components.housekit.migrations.lists import headings_of
from components.housekit.migrations.upgrade import Upgrade
from components.housekit.problems import KitError, UnreadableError
from components.housekit.settings import Settings
from components.housekit.source import Source
from components.housekit.squares import Square, read_square

T = TypeVar("T")
Record = TypeVar("Record", bound=msgspec.Struct)
# A cell that shares less than this with a text is not where it came from.
LEAST_OVERLAP = 0.15


class DataFiles:
    def __init__(self, folder: Path, ours: Path) -> None:
        self._folder, self._ours = folder, ours
        self._settings = KitSettings(FORMAT, None) if folder == ours else read_kit_settings(folder.parent)
        self._sources: list[Source] = []

    def records(self, name: str, record: type[Record]) -> Listed[Record]:
        return self._read(name, lambda source, ours: read_list(source, record, ours.records if ours else ()))

    def settings(self, name: str, record: type[T]) -> Settings[T]:
        return self._read(name, lambda source, ours: Settings(source, record, ours.values if ours else None))

    def square(self, name: str, size: int) -> Square:
        return self._read(name, lambda source, ours: read_square(source, size, ours.values if ours else ()))

    def checked(self, kit: T) -> T:
        if problems := [problem for source in self._sources for problem in source.problems]:
            raise KitError(problems, kit)
        return kit

    def _read(self, name: str, read: Callable[[Source, T | None], T]) -> T:
        label = name if self._folder == self._ours else f"{self._folder.name}/{name} (ours)"
        our_path = self._ours / name
        source = Source(our_path, label)
        self._sources.append(source)
        try:
            ours = read(source, None)
        except UnreadableError as error:
            source.complain(str(error), error.row)
        if source.problems:
            raise KitError(source.problems)
        if self._folder == self._ours:
            return ours
        upgrade = Upgrade(self._folder.name, our_path, self._settings.format)
        theirs = Source(self._folder / name, f"{self._folder.name}/{name}", self._settings.encoding, upgrade)
        self._sources.append(theirs)
        try:
            if path := own_file(self._folder, our_path, upgrade.untouched()):
                theirs.path, theirs.name = path, f"{self._folder.name}/{path.name}"
                return read(theirs, ours)
        except UnreadableError as error:
            theirs.complain(str(error), error.row)
        return ours


class CellPlace(NamedTuple):
    file: str
    row: int
    column: str


def locate(folder: Path, text: str) -> CellPlace | None:
    """The cell in a house kit's game folder that this printed text most likely comes from."""
    if not text:
        return None
    scored = [(_overlap(cell.casefold(), tidy(text).casefold()), place) for cell, place in _owners_cells(folder)]
    overlap, place = max(scored, key=lambda pair: pair[0], default=(0, None))
    return place if overlap >= LEAST_OVERLAP else None


def _owners_cells(folder: Path) -> Iterator[tuple[str, CellPlace]]:
    settings = read_kit_settings(folder.parent)
    for ours in (path for path in data_files(our_data()[folder.name]) if path.suffix == ".csv"):
        with suppress(UnreadableError):
            if path := own_file(folder, ours, Upgrade(folder.name, ours, settings.format).untouched()):
                header, *rows = read_grid(path, headings_among(headings_of(read_text(ours))), settings.encoding)
                for row in rows:
                    for at, cell in enumerate(row.cells):
                        yield cell, CellPlace(f"{folder.name}/{path.name}", row.number, header.cell(at))


def _overlap(cell: str, text: str) -> float:
    """1 for the same text. What is printed may be a line of the cell, or the cell in a phrase, or filled in."""
    if cell == text or cell.isdigit():
        return cell == text
    if text in cell or (len(cell) > 30 and cell[:25] == text[:25]):
        return 0.9
    return 0.8 * len(cell) / len(text) if cell in text else 0


def read_text(path: Path) -> str:
    try:
        return decode(read_bytes(path))
    except UnreadableError as error:
        raise InputError(f"{path}: {error}") from error
