"""Workbooks to test with."""

import io

import openpyxl


def workbook(*sheets, merged=()):
    """Each sheet is a title and its rows. `merged` holds ranges of the last one, such as "B2:B4"."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets:
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([float(cell) if str(cell).isdigit() else cell for cell in row])
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(file)
    return file.getvalue()
