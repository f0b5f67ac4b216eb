"""Which piece goes where. Pieces touch, so that one straight cut serves both neighbours."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from components.errors import InputError
from generator.sheets.paper import UNPRINTABLE, Box, Paper, Printer

Side = Literal["front", "back"]

# Room beside the pieces for crop marks, and at the sides for the ruler and the caption as well.
MARK_ROOM = 2.6
SIDE_ROOM = 5.5


class Slot(NamedTuple):
    piece: int
    box: Box
    upside_down: bool = False


class Page(NamedTuple):
    sheet: int
    side: Side
    slots: list[Slot]


def usable(paper: Paper) -> tuple[float, float]:
    """The width and height that pieces may take up."""
    return paper.width - 2 * (UNPRINTABLE + SIDE_ROOM), paper.height - 2 * (UNPRINTABLE + MARK_ROOM)


def grid(paper: Paper, width: float, height: float) -> list[Box]:
    """As many places as fit, row by row, centred so that they mirror onto themselves."""
    across, down = usable(paper)
    columns, rows = int(across / width + 1e-9), int(down / height + 1e-9)
    if not columns or not rows:
        raise InputError(f"A piece of {width:g} × {height:g} mm does not fit on {paper.name} paper.")
    left, top = (paper.width - columns * width) / 2, (paper.height - rows * height) / 2
    return [
        Box(left + column * width, top + row * height, width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def behind(slot: Slot, printer: Printer) -> Slot:
    """Where the back must be printed to lie behind this front, the same way up."""
    x, y, width, height = slot.box
    if printer.flip == "long":
        x = printer.paper.width - x - width
    else:
        y = printer.paper.height - y - height
    return Slot(slot.piece, Box(x + printer.offset[0], y + printer.offset[1], width, height), printer.flip == "short")


def impose(size: tuple[float, float], has_back: Sequence[bool], printer: Printer) -> list[Page]:
    """The pages for pieces of one size: front and back in turn for duplex, or else all the fronts first."""
    places = grid(printer.paper, *size)
    fronts = [
        Page(sheet, "front", [Slot(*pair) for pair in zip(range(first, len(has_back)), places, strict=False)])
        for sheet, first in enumerate(range(0, len(has_back), len(places)), 1)
    ]
    if not any(has_back):
        return fronts
    # A sheet with no backs still gets its empty page, or every later back would land on the wrong sheet.
    backs = [
        Page(page.sheet, "back", [behind(slot, printer) for slot in page.slots if has_back[slot.piece]])
        for page in fronts
    ]
    if printer.layout == "duplex":
        return [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return fronts + backs
