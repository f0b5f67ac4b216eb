"""A large board as tiles to glue or hinge together, and the picture that shows how."""

import math

from components.language import Message, tr
from generator.art.colour import BLACK, WHITE
from generator.art.culling import within
from generator.art.outlines import circle, joined, line, rect
from generator.art.placing import Bounds
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST, measure, paragraph
from generator.model import Piece
from generator.sheets.paper import LARGEST_BLEED, Paper
from generator.sheets.tiling import OVERLAP, Seams, Tile, tiling

HOW_TO_GLUE = Message(
    "Cut each tile out along its crop marks. Starting from tile 1, lay each next tile over the striped glue strip "
    "of the one before it or above it, so that the halves of the round marks meet."
)
HOW_TO_HINGE = Message(
    "Lay the tiles face down, edge to edge with a hair's gap, and tape each one to the next in its row. Tape one row "
    "to the next at its first tile only. The board then folds to the size of one sheet."
)

TILE = Message("Board tile")
# How far past its cut a tile may show the board: the bleed, and the width of a line.
REACH = LARGEST_BLEED + 2


def how_to_join() -> str:
    instead = tr("For a board that folds, cut the strips off at the round marks instead.")
    return f"{HOW_TO_GLUE} {instead} {HOW_TO_HINGE}"


def board_tiles(
    board_id: str, board: Picture, paper: Paper, seams: Seams | None = None, hinged: bool = False
) -> list[Piece]:
    """Hinged tiles have no glue strips: they are taped edge to edge."""
    tiles, sideways = tiling(board.width, board.height, paper, seams, 0 if hinged else OVERLAP)
    pieces = []
    for number, tile in enumerate(tiles, 1):
        x, y, width, height = tile.window
        shown = within(board.shapes, Bounds(x - REACH, y - REACH, x + width + REACH, y + height + REACH))
        joins = [] if hinged else _joins(tile, tiles)
        shapes = [Group([Group(shown, -x, -y), *joins], clip=rect(0, 0, width, height))]
        face = Picture(width, height, shapes)
        if sideways:
            face = Picture(height, width, [Group(shapes, height, 0, turn=90)])
        # The board runs on under the cut, so no margin is kept.
        piece = Piece(f"{board_id}-{number}", "board-tile", face, margin=-math.inf, joints=_joints(tile, hinged))
        pieces.append(piece._replace(name=TILE))
    return pieces


def _joints(tile: Tile, hinged: bool) -> int:
    """Those with the tiles before it."""
    if hinged:
        return int(tile.row > 0 or tile.column > 0)
    return int(tile.row > 0) + int(tile.column > 0)


def split(piece_id: str, face: Picture, paper: Paper) -> list[Piece]:
    """A piece that is too large for the paper: a map of its sheets, and then its tiles."""
    sheets = assembly_picture(face, paper, min(140, 180 * face.width / face.height))
    shapes: list[Shape] = [
        Text(5, 10, tr("How the tiles of {piece} go together", piece=piece_id), SANS_BOLD, 14, BLACK),
        *paragraph(str(HOW_TO_GLUE), (5, 14, 140, 14), SANS, 9.5, BLACK),
        Group(sheets.shapes, 5, 30),
    ]
    return [
        Piece(
            f"{piece_id}-map", "assembly-map", Picture(150, sheets.height + 35, shapes), name=Message("Assembly map")
        ),
        *board_tiles(piece_id, face, paper),
    ]


def _joins(tile: Tile, tiles: list[Tile]) -> list[Shape]:
    """Glue strips on the right and at the foot, which the next tiles cover, and marks across every join."""
    _, _, width, height = tile.window
    numbers = {(other.row, other.column): number for number, other in enumerate(tiles, 1)}
    shapes: list[Shape] = []
    marks = [(0.0, height * share) for share in (0.2, 0.8) if tile.column]
    marks += [(width * share, 0.0) for share in (0.2, 0.8) if tile.row]
    if right := numbers.get((tile.row, tile.column + 1)):
        shapes.append(Group(_strip(height, right), width - OVERLAP, height, turn=-90))
        marks += [(width - OVERLAP, height * share) for share in (0.2, 0.8)]
    if below := numbers.get((tile.row + 1, tile.column)):
        shapes.append(Group(_strip(width, below), 0, height - OVERLAP))
        marks += [(width * share, height - OVERLAP) for share in (0.2, 0.8)]
    cross = joined([circle(x, y, 1.3) + line((x - 2, y), (x + 2, y)) + line((x, y - 2), (x, y + 2)) for x, y in marks])
    return [*shapes, Path(cross, stroke=WHITE, width=0.5), Path(cross, stroke=BLACK, width=0.18)]


def _strip(length: float, neighbour: int) -> list[Shape]:
    # The picture runs on a little under the next tile, so that a slightly wide join shows no white.
    top, words = 2.0, tr("Glue: tile {number} goes on top", number=neighbour).upper()
    stripes = joined([line((x, OVERLAP), (x + OVERLAP - top, top)) for x in range(-6, int(length), 3)])
    room = measure(words, SANS_BOLD, SMALLEST + 2) + 6
    return [
        Path(rect(0, top, length, OVERLAP - top), WHITE),
        Path(stripes, stroke="#999999", width=0.15),
        Path(rect((length - room) / 2, top, room, OVERLAP - top), WHITE),
        Text(length / 2, 5.4, words, SANS_BOLD, SMALLEST + 2, BLACK, "middle"),
    ]


def assembly_picture(
    board: Picture, paper: Paper, width: float, sketch: Picture | None = None, seams: Seams | None = None
) -> Picture:
    """The tiles in their places, numbered. `sketch` is the board without the lettering that would be too small."""
    scale = width / board.width
    shapes: list[Shape] = [Group(sketch.shapes, scale=scale)] if sketch else []
    for number, tile in enumerate(tiling(board.width, board.height, paper, seams).tiles, 1):
        x, y, tile_width, tile_height = (scale * part for part in tile.window)
        middle = x + tile_width / 2, y + tile_height / 2
        shapes += [
            Path(rect(x, y, tile_width, tile_height), stroke=BLACK, width=0.3),
            Path(circle(*middle, 3.6), WHITE, BLACK, 0.3),
            Text(middle[0], middle[1] + 1.6, str(number), SANS_BOLD, 13, BLACK, "middle"),
        ]
    return Picture(width, board.height * scale, shapes)
