"""How one of a Civilization's ships can have got to a cell, and how likely that is."""

from collections.abc import Collection
from typing import NamedTuple

from companion.games.utilizers.explaining import costs
from companion.games.utilizers.tracked import travel
from companion.games.utilizers.tracked.board import Board, Nation
from companion.games.utilizers.tracked.travel import Reach
from components.utilizers.hexes import BIT, NAME, Cell, Cells, distance, has
from components.utilizers.model import Rules
from components.utilizers.star_map import Terrain

# No flight on the map is longer.
LONGEST_FLIGHT = 40
# By how many cells a flight is commonly too long.
MISCOUNT = 2


def jump_name(cell: Cell) -> str:
    return f"jump-{NAME[cell]}"


class Ways(NamedTuple):
    """Of one ship. `allowed` is its flying range, and `overshot` where a flight that is a little too long ends."""

    start: Cell
    reach: Reach
    allowed: int
    overshot: Cells

    @property
    def risky(self) -> Cells:
        return self.reach.anywhere & ~self.reach.sure

    def cost(self, cell: Cell, denied: Collection[str]) -> float:
        """With no legal way, it is the cost of a flight that is too long."""
        reach = self.reach
        apart = distance(self.start, cell)
        if has(reach.flown, cell):
            return costs.FLIGHT + costs.EACH_CELL * apart
        if has(reach.anywhere, cell) and jump_name(cell) not in denied:
            by_portal = costs.BLUE_JUMP if has(reach.blue_jumps, cell) else costs.RED_JUMP
            return (costs.HOP if has(reach.sure, cell) else by_portal) + costs.EACH_CELL * apart
        too_far = max(apart - self.allowed, 1 if has(self.overshot, cell) else MISCOUNT + 2)
        return costs.LONG_FLIGHT + min(costs.TOO_FAR * too_far**2, costs.FURTHEST)


def ways(rules: Rules, terrain: Terrain, board: Board, nation: Nation, start: Cell) -> Ways:
    allowed = travel.flying_range(rules, nation)
    overshot = travel.fly(BIT[start], allowed + MISCOUNT, board.empty(terrain), board.blocks).stops
    return Ways(start, travel.reach(rules, terrain, board, start, nation), allowed, overshot)


def flight_length(terrain: Terrain, board: Board, start: Cell, cell: Cell) -> int | None:
    """Round all that is in the way. None if nothing leads there."""
    empty = board.empty(terrain)
    lengths = range(distance(start, cell), LONGEST_FLIGHT)
    return next(
        (steps for steps in lengths if has(travel.fly(BIT[start], steps, empty, board.blocks).stops, cell)), None
    )
