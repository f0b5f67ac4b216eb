"""The cells of an .xlsx workbook, as the text that a CSV file would hold."""

import re
from collections.abc import Sequence
from datetime import date
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from components.housekit.cells import PICTURE_IN_CELL, UNCALCULATED
from components.housekit.decoding import LARGEST_FILE, SAVE_AS_UTF8
from components.housekit.problems import UnreadableError

# A workbook is a zip file, so a small one can unpack to any size.
LARGEST_UNPACKED = 2 * LARGEST_FILE
# calamine keeps a place for every cell from A1 to the last one that is filled.
MOST_CELLS = 1_000_000
WORKSHEET = re.compile(r"worksheets/[^/]+\.xml$", re.IGNORECASE)
CELL_NAME = re.compile(r"([A-Za-z]+)(\d+)")
# A row and a column, counted from 0.
Cell = tuple[int, int]


def worksheets(data: bytes) -> list[tuple[str, list[list[str]]]]:
    """The title and rows of each sheet that is not hidden."""
    try:
        with CalamineWorkbook.from_filelike(_prepared(data)) as workbook:
            titles = [
                sheet.name
                for sheet in workbook.sheets_metadata
                if sheet.visible == SheetVisibleEnum.Visible and sheet.typ == SheetTypeEnum.WorkSheet
            ]
            return [(title, _cells(workbook.get_sheet_by_name(title))) for title in titles]
    except UnreadableError:
        raise
    except Exception as error:  # A damaged workbook can raise almost anything from the zip and XML readers.
        raise UnreadableError(f"this is not an .xlsx workbook, or it is damaged. {SAVE_AS_UTF8}.") from error


def _cells(sheet: CalamineSheet) -> list[list[str]]:
    merged = sheet.merged_cell_ranges
    # Another kind of workbook under this name. calamine reads those too, but not their merged cells or their errors.
    if merged is None:
        raise UnreadableError(f"this is not an .xlsx workbook. {SAVE_AS_UTF8}.")
    rows = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    _spread_merged_cells(rows, merged)
    return rows


def _spread_merged_cells(rows: list[list[str]], merged: Sequence[tuple[Cell, Cell]]) -> None:
    """A merged cell counts for each row and column that it covers, unless it only makes a cell wider or taller."""
    covered: dict[Cell, Cell] = {}
    for (top, left), (bottom, right) in merged:
        for row in range(top, min(bottom + 1, len(rows))):
            covered |= {(row, column): (top, left) for column in range(left, min(right + 1, len(rows[row])))}
    # LibreOffice keeps what was in a cell before it was covered.
    for (row, column), corner in covered.items():
        if (row, column) != corner:
            rows[row][column] = ""
    filled_in_row = [sum(map(bool, row)) for row in rows]
    is_column = [any(column) for column in zip(*rows, strict=True)]
    for (row, column), (top, left) in covered.items():
        is_title = row == top and filled_in_row[row] == 1
        if filled_in_row[row] and is_column[column] and not is_title:
            rows[row][column] = rows[top][left]


def _prepared(data: bytes) -> BytesIO:
    """The workbook without its pictures, once it is known to be within the limits."""
    prepared = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(prepared, "w") as copy:
        entries = [entry for entry in archive.infolist() if "/media/" not in entry.filename]
        unpacked = sum(entry.file_size for entry in entries)
        if unpacked > LARGEST_UNPACKED:
            raise UnreadableError(
                f"the workbook unpacks to {unpacked / 1e6:.0f} MB, and the limit is {LARGEST_UNPACKED / 1e6:g} MB."
            )
        for entry in entries:
            content = archive.read(entry)
            copy.writestr(
                entry.filename, _with_errors_as_text(content) if WORKSHEET.search(entry.filename) else content
            )
    prepared.seek(0)
    return prepared


def _with_errors_as_text(sheet: bytes) -> bytes:
    """calamine reads a cell with an error as an empty one, which would let it pass without a word."""
    root = ElementTree.fromstring(sheet)
    filled = [cell for cell in root.iterfind(".//{*}c") if len(cell)]
    _refuse_far_cells([cell.get("r", "") for cell in filled])
    for cell in filled:
        error = _error_in(cell)
        if error:
            cell.set("t", "str")
            cell[:] = []
            ElementTree.SubElement(cell, "v").text = error
    return bytes(ElementTree.tostring(root, encoding="utf-8"))


def _error_in(cell: ElementTree.Element) -> str:
    value = cell.findtext("{*}v", "")
    if cell.get("t") == "e":
        # Excel saves a picture in a cell as this error, with a pointer to the picture.
        return PICTURE_IN_CELL if value == "#VALUE!" and "vm" in cell.attrib else value
    # A formula whose result is the empty text is typed "str"; one that was never worked out is not.
    if cell.find("{*}f") is not None and not value and cell.get("t", "n") == "n":
        return UNCALCULATED
    return ""


def _refuse_far_cells(names: list[str]) -> None:
    places = [found for found in map(CELL_NAME.fullmatch, names) if found]
    last_row = max((int(place[2]) for place in places), default=0)
    last_column = max((place[1].upper() for place in places), key=_column_number, default="A")
    if last_row * _column_number(last_column) > MOST_CELLS:
        raise UnreadableError(
            f"a sheet is filled as far as column {last_column} and row {last_row}, and the limit is {MOST_CELLS:,} "
            "cells. Delete what lies far from the list."
        )


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, date):
        return f"{value:%Y-%m-%d %H:%M:%S}"
    return str(value)
