"""A card's tie-breakers: which of several things is first, and which cells are filled first."""

from components.utilizers.automa import AutomaCard, Corner, reading_place
from components.utilizers.hexes import BIT, PLACE, SECTOR_NAMES, SECTOR_OF, SECTORS, Cell, Cells, each, nearest


def read_from(corner: Corner, members: Cells) -> list[Cell]:
    return sorted(each(members), key=lambda cell: reading_place(corner, *PLACE[cell]))


def sectors_in_order(card: AutomaCard) -> list[int]:
    """Clockwise from the card's."""
    start = SECTOR_NAMES.index(card.sector)
    return [(start + step) % len(SECTORS) for step in range(len(SECTORS))]


def first_to_last(card: AutomaCard, members: Cells) -> list[Cell]:
    """Sector by sector, with the centre last."""
    regions = [*sectors_in_order(card), None]
    return sorted(read_from(card.corner, members), key=lambda cell: regions.index(SECTOR_OF.get(cell)))


def cells_by(corner: Corner, source: Cell, empty: Cells, count: int) -> list[Cell]:
    """That many of the empty cells, the nearest to the source first."""
    found: list[Cell] = []
    while empty and len(found) < count:
        ring = nearest(BIT[source], empty)
        found += read_from(corner, ring)
        empty &= ~ring
    return found[:count]
