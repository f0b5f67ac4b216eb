"""The map's cells. A cell is a number, and a set of cells is a whole number with that bit set for each.

Rows of 19 and 18 pointed hexes alternate. Numbering them with one gap after each row puts every cell's
neighbours at the same six offsets, so that a few shifts find the neighbours of a whole set at once.
"""

from collections.abc import Iterable
from functools import cache
from typing import Literal, get_args

from components.errors import InputError

Cell = int
Cells = int
# The printed map is three columns of two sheets.
Column = Literal["west", "middle", "east"]
SHEET_COLUMNS: tuple[Column, ...] = get_args(Column)
# How far the seams between them lie from the middle of the map, in half cells.
SEAM = 6.5

COLUMNS = "ABCDEFGHJKLMNPQRSTU"
ROWS = 17
CENTRE_RADIUS = 3
SECTOR_NAMES = ("north-west", "north-east", "south-east", "south-west")

# Each cell's place from the middle of the map, in half cells across and rows down.
PLACE: dict[Cell, tuple[int, int]] = {
    (x + 18 + 39 * (y + 8)) // 2: (x, y) for y in range(-8, 9) for x in range(-18, 19) if (x + y) % 2 == 0
}
NAME = {cell: f"{COLUMNS[(x + 18) // 2]}{y + 9}" for cell, (x, y) in PLACE.items()}
BY_NAME = {name: cell for cell, name in NAME.items()}


# What to add to a cell's number to get its neighbour to the east, south-west and south-east.
EAST, SOUTH_WEST, SOUTH_EAST = 1, 19, 20
# The set that holds only this cell.
BIT = [1 << cell for cell in range(max(PLACE) + 1)]


def cells(members: Iterable[Cell]) -> Cells:
    found = 0
    for cell in members:
        found |= BIT[cell]
    return found


def has(members: Cells, cell: Cell) -> bool:
    return bool(members & BIT[cell])


def first(members: Cells) -> Cell:
    """The first in reading order, of a set that is not empty."""
    lowest_bit = members & -members
    return lowest_bit.bit_length() - 1


def each(members: Cells) -> list[Cell]:
    """In reading order."""
    found = []
    while members:
        last = members.bit_length() - 1
        found.append(last)
        members ^= BIT[last]
    found.reverse()
    return found


ALL = cells(PLACE)


def around(members: Cells) -> Cells:
    """The cells next to any of these. One of these is among them only if it is next to another."""
    east = members << EAST
    west = members >> EAST
    # The two neighbours in the row below lie side by side, and so do the two above.
    below = (members | east) << SOUTH_WEST
    above = (members | east) >> SOUTH_EAST
    return (east | west | below | above) & ALL


NEXT_TO = {cell: around(BIT[cell]) for cell in PLACE}


def within(members: Cells, steps: int) -> Cells:
    """These cells, and those up to this many steps from them, whatever lies between."""
    for _ in range(steps):
        members |= around(members)
    return members


def next_to_at_least(count: int, members: Cells) -> Cells:
    """The cells that have at least this many of these next to them."""
    # At index n, the cells that have n of them on the sides that have been looked at.
    at_least = [ALL] + [0] * count
    for offset in (EAST, SOUTH_WEST, SOUTH_EAST):
        for on_one_side in (members << offset, members >> offset):
            for n in range(count, 0, -1):
                at_least[n] |= at_least[n - 1] & on_one_side
    return at_least[count]


def distance(a: Cell, b: Cell) -> int:
    (ax, ay), (bx, by) = PLACE[a], PLACE[b]
    return max(abs(ay - by), (abs(ax - bx) + abs(ay - by)) // 2)


def nearest(source: Cells, among: Cells) -> Cells:
    """Those of `among` that are fewest steps from the source, whatever lies between."""
    while among and not source & among:
        source |= around(source)
    return source & among


def cell_named(name: str) -> Cell:
    cell = BY_NAME.get(name.strip().upper())
    if cell is None:
        raise InputError(f"There is no cell {name[:10]!r}. A name is a letter and a row, such as K12.")
    return cell


def names(members: Cells) -> tuple[str, ...]:
    return tuple(NAME[cell] for cell in each(members))


MIDDLE = BY_NAME["K9"]
CENTRE = within(BIT[MIDDLE], CENTRE_RADIUS)


def _sector(x: int, y: int) -> int:
    """The cells on the two axes go round like a pinwheel, one half axis to each sector."""
    if x < 0 and y <= 0:
        return SECTOR_NAMES.index("north-west")
    if x >= 0 and y < 0:
        return SECTOR_NAMES.index("north-east")
    if x > 0 and y >= 0:
        return SECTOR_NAMES.index("south-east")
    return SECTOR_NAMES.index("south-west")


SECTORS = tuple(cells(cell for cell in each(ALL & ~CENTRE) if _sector(*PLACE[cell]) == index) for index in range(4))
SECTOR_OF = {cell: sector for sector, members in enumerate(SECTORS) for cell in each(members)}


@cache
def row(number: int) -> Cells:
    return cells(cell for cell, (_, y) in PLACE.items() if y + 9 == number)


@cache
def region_of(sheets: tuple[Column, ...]) -> Cells:
    """The cells that lie wholly on these sheets."""

    def column(x: int) -> Column:
        return "west" if x < -SEAM else "east" if x > SEAM else "middle"

    return cells(cell for cell, (x, _) in PLACE.items() if column(x - 1) in sheets and column(x + 1) in sheets)
