"""The map's cells. A cell is a number, and a set of cells is a whole number with that bit set for each.

Rows of 19 and 18 pointed hexes alternate. Numbering them with one gap after each row puts every cell's
neighbours at the same six offsets, so that a few shifts find the neighbours of a whole set at once.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import TypeVar

from components.errors import InputError

T = TypeVar("T")
Cell = int
Cells = int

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


def cells(members: Iterable[Cell]) -> Cells:
    found = 0
    for cell in members:
        found |= 1 << cell
    return found


BIT = [1 << cell for cell in range(max(PLACE) + 1)]
_BYTES = (len(BIT) + 7) // 8
# Above this many members, a step for each byte is quicker than a step for each member.
_MANY = 14


def lister(make: Callable[[Cell], T]) -> Callable[[Cells], list[T]]:
    """A function that gives `make(cell)` for each cell of a set, in reading order. Each is made only once."""
    made = {cell: make(cell) for cell in PLACE}
    by_byte: list[list[tuple[T, ...]]] = [[()] for _ in range(_BYTES)]
    for cell in range(8 * _BYTES):
        # Each further bit doubles its byte's table.
        table, more = by_byte[cell // 8], (made[cell],) if cell in made else ()
        table += [earlier + more for earlier in table]

    def listed(members: Cells) -> list[T]:
        found: list[T] = []
        if not members:
            return found
        if members.bit_count() > _MANY:
            for table, byte in zip(by_byte, members.to_bytes(_BYTES, "little"), strict=False):
                if byte:
                    found += table[byte]
            return found
        while members:
            found.append(made[last := members.bit_length() - 1])
            members ^= BIT[last]
        found.reverse()
        return found

    return listed


each = lister(Cell)
ALL = cells(PLACE)


def around(members: Cells) -> Cells:
    """The cells next to any of these. One of these is among them only if it is next to another."""
    pairs = members | (east := members << 1)
    return (east | members >> 1 | pairs << 19 | pairs >> 20) & ALL


NEXT_TO = {cell: around(1 << cell) for cell in PLACE}
# For what stands still over many actions, such as planets, blocks and the side that is not in turn.
around_still = lru_cache(maxsize=1024)(around)


def within(members: Cells, steps: int) -> Cells:
    for _ in range(steps):
        members |= around(members)
    return members


def crowded(members: Cells, most: int) -> list[Cells]:
    """At index n, up to `most`, the cells with at least n of these next to them."""
    levels = [ALL] + [0] * most
    for side in (members << 1, members >> 1, members << 19, members >> 19, members << 20, members >> 20):
        for n in range(most, 0, -1):
            levels[n] |= levels[n - 1] & side
    return levels


def distance(a: Cell, b: Cell) -> int:
    (ax, ay), (bx, by) = PLACE[a], PLACE[b]
    return max(abs(ay - by), (abs(ax - bx) + abs(ay - by)) // 2)


def nearest(source: Cells, among: Cells) -> Cells:
    """Those of `among` that are fewest steps from the source, whatever lies between."""
    while among and not source & among:
        source |= around(source)
    return source & among


def cell_named(name: str) -> Cell:
    if (cell := BY_NAME.get(name) or BY_NAME.get(name.strip().upper())) is None:
        raise InputError(f"There is no cell {name[:10]!r}. A name is a letter and a row, such as K12.")
    return cell


# Most kinds of piece stand still from one action to the next.
@lru_cache(maxsize=4096)
def names(members: Cells) -> tuple[str, ...]:
    return tuple(map(NAME.__getitem__, each(members)))


MIDDLE = BY_NAME["K9"]
CENTRE = within(1 << MIDDLE, CENTRE_RADIUS)


def _sector(x: int, y: int) -> int:
    """The cells on the two axes go round like a pinwheel, one half axis to each sector."""
    return [x < 0 and y <= 0, x >= 0 and y < 0, x > 0 and y >= 0, x <= 0 and y > 0].index(True)


SECTORS = tuple(cells(cell for cell in each(ALL & ~CENTRE) if _sector(*PLACE[cell]) == index) for index in range(4))
SECTOR_OF = {cell: sector for sector, members in enumerate(SECTORS) for cell in each(members)}
