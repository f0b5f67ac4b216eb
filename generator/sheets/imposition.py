"""Which piece goes where. Without bleed, pieces touch, so that one straight cut serves both neighbours."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from components.errors import InputError
from generator.sheets.packing import pack
from generator.sheets.paper import MARK_ROOM, SIDE_ROOM, UNPRINTABLE, Box, Paper, Printer, Skew

Side = Literal["front", "back"]
Size = tuple[float, float]
Line = tuple[tuple[float, float], tuple[float, float]]


class Slot(NamedTuple):
    piece: int
    box: Box
    side: Side = "front"
    # Clockwise, in degrees.
    turn: int = 0


class Page(NamedTuple):
    """A page with a `fold` has fronts on one half and their backs on the other."""

    sheet: int
    side: Side
    slots: list[Slot]
    fold: Line | None = None
    # The slots' boxes are as they were before this turn.
    skew: Skew = Skew()


class Plan(NamedTuple):
    """One way to fill a sheet."""

    places: list[Box]
    turn: int
    fold: Line | None = None


class Sheet(NamedTuple):
    """The fronts that share a sheet."""

    slots: list[Slot]
    fold: Line | None = None


def usable(paper: Paper) -> Size:
    """The width and height that pieces may take up."""
    side, end = paper.margins
    return paper.width - 2 * side, paper.height - 2 * end


def paper_for(size: Size) -> Paper:
    """The smallest page that holds one piece of this size."""
    return Paper("Poster", size[0] + 2 * (UNPRINTABLE + SIDE_ROOM), size[1] + 2 * (UNPRINTABLE + MARK_ROOM))


def fits(size: Size, paper: Paper) -> bool:
    return bool(grid(paper, *size) or grid(paper, *size[::-1]))


def _starts(size: float, gutter: float, room: float, middle: float, halves: int) -> list[float]:
    """Centred on the middle, so that they mirror onto themselves. With two halves, only those before the middle."""
    count = int((room + gutter) / (size + gutter) + 1e-9) // halves
    first = middle - (halves * count * (size + gutter) - gutter) / 2
    return [first + n * (size + gutter) for n in range(count)]


def grid(paper: Paper, width: float, height: float, gutter: float = 0, halves: tuple[int, int] = (1, 1)) -> list[Box]:
    """As many places as fit, row by row."""
    across, down = usable(paper)
    return [
        Box(x, y, width, height)
        for y in _starts(height, gutter, down, paper.height / 2, halves[1])
        for x in _starts(width, gutter, across, paper.width / 2, halves[0])
    ]


def _plans(size: Size, printer: Printer, folded: bool) -> Iterator[Plan]:
    paper = printer.paper
    x, y = paper.width / 2, paper.height / 2
    # Into how many halves the sheet is divided, across and down, and by which fold.
    divisions: dict[tuple[int, int], Line | None] = {(1, 1): None}
    if folded:
        divisions = {
            (2, 1): ((x, UNPRINTABLE), (x, paper.height - UNPRINTABLE)),
            (1, 2): ((UNPRINTABLE, y), (paper.width - UNPRINTABLE, y)),
        }
    for turn, (width, height) in ((0, size), (90, size[::-1])):
        for halves, fold in divisions.items():
            if places := grid(paper, width, height, 2 * printer.bleed, halves):
                yield Plan(places, turn, fold)


def _best_plan(size: Size, has_back: Sequence[bool], printer: Printer) -> Plan:
    """The fewest sheets, and upright where turning saves none. A piece too large to fold gets a sheet for its back."""
    folded = printer.layout == "fold" and any(has_back)
    plans = list(_plans(size, printer, folded)) or list(_plans(size, printer, folded=False))
    if not plans:
        raise InputError(f"A piece of {size[0]:g} × {size[1]:g} mm does not fit on {printer.paper.name} paper.")
    return min(plans, key=lambda plan: math.ceil(len(has_back) / len(plan.places)))


def _mirrored(slot: Slot, paper: Paper, sideways: bool, offset: Size = (0, 0)) -> Slot:
    """Where a back lies behind its front, the same way up, once the paper is turned over sideways or end over end."""
    x, y, width, height = slot.box
    if sideways:
        x, turn = paper.width - x - width, -slot.turn
    else:
        y, turn = paper.height - y - height, 180 - slot.turn
    return Slot(slot.piece, Box(x + offset[0], y + offset[1], width, height), "back", turn % 360)


def _sheets_by_size(sizes: Sequence[Size], has_back: Sequence[bool], printer: Printer) -> Iterator[Sheet]:
    for size, run in groupby(range(len(sizes)), sizes.__getitem__):
        pieces = list(run)
        plan = _best_plan(size, [has_back[piece] for piece in pieces], printer)
        for first in range(0, len(pieces), len(plan.places)):
            pairs = zip(pieces[first : first + len(plan.places)], plan.places, strict=False)
            yield Sheet([Slot(piece, box, "front", plan.turn) for piece, box in pairs], plan.fold)


def _mixed_sheets(sizes: Sequence[Size], printer: Printer) -> list[Sheet]:
    across, down = usable(printer.paper)
    area = Box((printer.paper.width - across) / 2, (printer.paper.height - down) / 2, across, down)
    return [
        Sheet([Slot(place.piece, place.box, "front", 90 if place.turned else 0) for place in places])
        for places in pack(sizes, area, gutter=2 * printer.bleed)
    ]


def impose(sizes: Sequence[Size], has_back: Sequence[bool], printer: Printer, mixed: bool = False) -> list[Page]:
    """The pages in the order to print them. Each change of size starts a new sheet, unless sizes may be `mixed`."""
    sheets = list(_sheets_by_size(sizes, has_back, printer))
    if mixed and not any(sheet.fold for sheet in sheets):
        sheets = min(sheets, _mixed_sheets(sizes, printer), key=len)
    fronts: list[Page] = []
    backs: list[Page] = []
    right, down = printer.offset
    skew = Skew(printer.skew, (printer.paper.width / 2 + right, printer.paper.height / 2 + down))
    for number, (slots, fold) in enumerate(sheets, 1):
        backed = [slot for slot in slots if has_back[slot.piece]]
        if fold:
            (start_x, _), (end_x, _) = fold
            beside = [_mirrored(slot, printer.paper, sideways=start_x == end_x) for slot in backed]
            fronts.append(Page(number, "front", slots + beside, fold))
            continue
        fronts.append(Page(number, "front", slots))
        behind = [_mirrored(slot, printer.paper, printer.flip == "long", printer.offset) for slot in backed]
        # A sheet with no backs still gets its empty page, or every later back would land on the wrong sheet.
        if behind or printer.layout != "fold":
            backs.append(Page(number, "back", behind, skew=skew))
    if not any(page.slots for page in backs):
        return fronts
    if printer.layout == "duplex":
        return [page for pair in zip(fronts, backs, strict=True) for page in pair]
    return fronts + (backs[::-1] if printer.reverse_backs else backs)
