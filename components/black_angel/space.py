"""The field of V-shaped strips, and the voyage across it.

A cell is (row, column). Rows count from the rear strip, and columns from the left, with the lane in the middle.
Each V points at Spes, so a hex lies half a hex further back than its neighbour on the lane's side.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache

from components.black_angel.model import Colour, Hex, Kit, Rules, Terrain

STRIPS = 7
COLUMNS = 5
LANE = COLUMNS // 2
# A strip is laid in front whenever the frigate advances, so it is always on the central hex.
FRIGATE = (STRIPS // 2, LANE)
AHEAD = STRIPS - 1 - FRIGATE[0]
# The voyage track has room for these.
VOYAGES = range(STRIPS + 1, 2 * STRIPS + AHEAD + 1)
FACES = tuple(f"{strip}{side}" for strip in range(1, STRIPS + 1) for side in "AB")

Cell = tuple[int, int]
CELLS = tuple((row, column) for row in range(STRIPS) for column in range(COLUMNS))


def other_side(face: str) -> str:
    return face[:-1] + ("B" if face.endswith("A") else "A")


def hex_id(face: str, column: int) -> str:
    """As printed on the hex: 3A1 to 3A5."""
    return f"{face}{column + 1}"


def face_of(hex_: str) -> str:
    return hex_[:-1]


def hex_at(kit: Kit, hex_: str) -> Hex:
    return kit.faces[face_of(hex_)].hexes[int(hex_[-1]) - 1]


def cell_of(strips: Sequence[str], hex_: str) -> Cell:
    return strips.index(face_of(hex_)), int(hex_[-1]) - 1


def forward(cell: Cell) -> float:
    """How far towards Spes the cell's centre lies, in hexes."""
    return cell[0] - abs(cell[1] - LANE) / 2


def _touch(cell: Cell, other: Cell) -> bool:
    across = abs(other[1] - cell[1])
    along = abs(forward(other) - forward(cell))
    return (across, along) in ((0, 1), (1, 0.5))


@cache
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    return tuple(other for other in CELLS if _touch(cell, other))


def _routes(kit: Kit, strips: Sequence[str]) -> dict[Cell, list[Cell]]:
    """A shortest way from the frigate to each hex that a ship can reach, around the asteroid fields (B6, B16)."""
    routes = {FRIGATE: [FRIGATE]}
    queue = [FRIGATE]
    for cell in queue:
        for near in neighbours(cell):
            if near not in routes and _terrain(kit, strips, near) != "asteroids":
                routes[near] = [*routes[cell], near]
                queue.append(near)
    return routes


def _terrain(kit: Kit, strips: Sequence[str], cell: Cell) -> Terrain:
    return kit.faces[strips[cell[0]]].hexes[cell[1]].terrain


def route(kit: Kit, strips: Sequence[str], hex_: str) -> list[Cell]:
    return _routes(kit, strips)[cell_of(strips, hex_)]


def flights(kit: Kit, strips: Sequence[str], colour: Colour) -> Mapping[str, int]:
    """The fewest hexes from the frigate to each hex of that people."""
    return {
        hex_id(strips[row], column): len(way) - 1
        for (row, column), way in _routes(kit, strips).items()
        if _terrain(kit, strips, (row, column)) == colour
    }


def symbols_beside(kit: Kit, strips: Sequence[str], hex_: str, covered: Collection[str]) -> list[Cell]:
    """The neighbouring hexes with a Ravager symbol that no card covers (B17)."""
    return [
        (row, column)
        for row, column in neighbours(cell_of(strips, hex_))
        if kit.faces[strips[row]].hexes[column].ravager and hex_id(strips[row], column) not in covered
    ]


def ravagers_beside(kit: Kit, strips: Sequence[str], hex_: str, covered: Collection[str]) -> int:
    return len(symbols_beside(kit, strips, hex_, covered))


def hexes_to_spes(rules: Rules, advances_left: int) -> int:
    """How far ahead of the frigate Spes lies, by the voyage track (B24b)."""
    return min(AHEAD, math.ceil(advances_left / rules.advances_per_hex))


def spes_row(rules: Rules, advances_left: int) -> int:
    return FRIGATE[0] + hexes_to_spes(rules, advances_left)
