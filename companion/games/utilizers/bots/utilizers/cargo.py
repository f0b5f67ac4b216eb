"""Options in which a ship tows blocks, or a Transport carries ships."""

from collections.abc import Iterator
from itertools import combinations

from companion.games.utilizers.bots.utilizers.options import Option, Planner, best_surrounded
from companion.games.utilizers.tracked import travel
from components.utilizers.hexes import (
    ALL,
    BIT,
    NEXT_TO,
    SECTORS,
    Cell,
    Cells,
    around,
    cells,
    each,
    has,
    nearest,
    within,
)

# Of the blocks beside a ship, only so many are weighed as its load.
MOST_LOOKED_AT = 3


def _loads_of_blocks(planner: Planner, start: Cell) -> Iterator[Cells]:
    beside = each(planner.board.blocks & NEXT_TO[start])[:MOST_LOOKED_AT]
    for size in range(1, planner.rules.tow + 1):
        yield from map(cells, combinations(beside, size))


def tows(planner: Planner, breadth: int, joining: bool = False) -> Iterator[Option]:
    """Towards other blocks, or else a Supply. If `joining`, only to where the load can touch another block."""
    board = planner.board
    for start in each(planner.ready & around(board.blocks)):
        # A block is put down next to the ship, and joins one that is next to that.
        in_range = within(BIT[start], planner.rules.move + 2) if joining else ALL
        for cargo in _loads_of_blocks(planner, start):
            others = board.blocks & ~cargo
            depots = (others or cells(board.acting_as("supply"))) & in_range
            if depots:
                ways = planner.reach_with(start, cargo)
                stops = nearest(within(depots, 2), ways.flown & ~others)
                for to in best_surrounded(stops, around(depots), breadth):
                    yield planner.haul(start, to, cargo, ways)


def loaded_transports(planner: Planner, leaving: Cells = 0) -> Iterator[tuple[Cell, Cells]]:
    """Each Transport that can move, with as many ships as it can carry, but not those that it is to leave."""
    board = planner.board
    for start in board.acting_as("transport"):
        if has(planner.ready, start):
            beside = travel.loadable(planner.rules, board, start, 0) & board.ships & ~leaving
            if beside:
                yield start, cells(each(beside)[: planner.rules.carry])


def carries(planner: Planner, towards: Cells = 0) -> Iterator[Option]:
    """To each sector, and there next to some of these cells too."""
    board = planner.board
    for start, cargo in loaded_transports(planner):
        ways = planner.reach_with(start, cargo)
        aims = towards & ~cargo
        for sector in SECTORS:
            stops = best_surrounded(ways.safest(sector), board.blocks | board.utilizers)
            stops += best_surrounded(ways.safest(sector & around(aims)), aims)
            for to in dict.fromkeys(stops):
                yield planner.haul(start, to, cargo, ways)
