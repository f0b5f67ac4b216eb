"""The quick build's strips: plain rectangles, on which lines join the hexes that would touch on a V."""

from random import Random

from components.black_angel import space
from components.black_angel.model import Face, Kit
from generator.art.colour import WHITE
from generator.art.outlines import chamfered, joined, line, rect
from generator.art.scene import Group, Outline, Path, Picture, Point, Shape, Text
from generator.art.type import SANS_BOLD
from generator.games.black_angel import strips
from generator.games.black_angel.theme import CARD_HEIGHT, CYAN, VOID
from generator.model import Piece

CELL = 52.0
WIDTH, HEIGHT = space.COLUMNS * CELL, CARD_HEIGHT
# A line between two columns shows in the gap between their cards.
GAP = 9.0


def _link(cell: space.Cell, other: space.Cell) -> tuple[Point, Point]:
    """From a cell of this strip to a neighbour, whose end of the line may lie on the next strip."""
    across = other[1] - cell[1]
    ahead = other[0] - cell[0]
    x = (cell[1] + 0.5 + across / 2) * CELL
    y = HEIGHT / 2 - ahead * HEIGHT / 2
    reach_x = across * GAP * 0.7
    reach_y = -ahead * GAP * 1.4
    return (x - reach_x, y - reach_y), (x + reach_x, y + reach_y)


def links() -> list[tuple[Point, Point]]:
    """Every strip has the same, so they meet in whatever order the strips lie."""
    row = space.FRIGATE[0]
    cells = [(row, column) for column in range(space.COLUMNS)]
    return [_link(cell, other) for cell in cells for other in space.neighbours(cell)]


def _panel() -> Outline:
    return chamfered((GAP - CELL) / 2, 2.4 - HEIGHT / 2, CELL - GAP, HEIGHT - 4.8, 4)


def strip(face: Face) -> Picture:
    shapes: list[Shape] = [
        Path(rect(0, 0, WIDTH, HEIGHT), VOID),
        Group(
            [Path(joined([line(*ends) for ends in links()]), stroke=CYAN, width=1.4)], clip=rect(0, 0, WIDTH, HEIGHT)
        ),
    ]
    for column, hex_ in enumerate(face.hexes):
        id_ = space.hex_id(face.id, column)
        cell = [
            *strips.terrain(hex_, Random(id_), _panel(), signs_at=(15.5, 19)),
            Path(_panel(), stroke=strips.rim(hex_), width=0.8),
            Text(0, -24, id_, SANS_BOLD, 8, WHITE, "middle"),
        ]
        shapes.append(Group(cell, (column + 0.5) * CELL, HEIGHT / 2))
    return Picture(WIDTH, HEIGHT, shapes)


def quick_strips(kit: Kit) -> list[Piece]:
    return [
        strips.strip_piece(face, strip(kit.faces[face]), strip(kit.faces[space.other_side(face)]))._replace(edge=VOID)
        for face in space.FACES[::2]
    ]
