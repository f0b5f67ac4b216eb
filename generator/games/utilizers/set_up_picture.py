"""The table as it stands before round 1, with the numbers of the rulebook's steps."""

from collections.abc import Iterable

from components.utilizers.automa import FIRST_MOTHERSHIP
from components.utilizers.hexes import NEXT_TO, Cell, each
from components.utilizers.model import CivilizationId, Kit
from components.utilizers.quickstart import quick_pieces
from components.utilizers.star_map import terrain_of
from generator.art.colour import WHITE
from generator.art.lighter import lighter
from generator.art.outlines import circle, line, rect
from generator.art.scene import Group, Path, Picture, Point, Shape, without_text
from generator.games.utilizers import cards, mat, signs, star_map, start_marks
from generator.games.utilizers.board_layout import FIELD
from generator.games.utilizers.cells import centre
from generator.games.utilizers.theme import HAZARD, SPACE, STEEL
from generator.model import TEXT_WIDTH

SIDES: tuple[CivilizationId, ...] = ("federation", "chaos")
PORTAL = 1
MAP_LEFT, SCALE = 28.0, 0.2
HEIGHT = FIELD[1] * SCALE
# Larger than life, to be made out at this scale.
TOKEN = 23 * SCALE
SIDE_WIDTH = 26.0


def set_up(kit: Kit, numbered: bool = True) -> Picture:
    field = lighter(star_map.field(kit, lettered=False))
    portal = terrain_of(kit.sites).numbered[PORTAL - 1]
    placed = quick_pieces(kit, SIDES)
    landing = [FIRST_MOTHERSHIP, *["ship"] * kit.rules.start_ships]
    shapes: list[Shape] = [Group(field.shapes, MAP_LEFT, 0, SCALE)]
    for colour, pieces in enumerate(placed):
        shapes += _tokens(pieces, colour)
        shapes.append(Group(_seat(kit, colour), 0, colour * 28))
    (_, headquarters), *_ = placed[0]
    shapes += [
        *_tokens(zip(landing, each(NEXT_TO[portal]), strict=False), None),
        Group(_badges(), 0, 58),
        Group(_mat(kit), TEXT_WIDTH - SIDE_WIDTH - 2, 8),
    ]
    numbers = [
        *signs.step_number(1, 2.6, 2.6),
        *signs.step_number(2, 2.6, 60),
        *_pointing(2, _at(headquarters), -7, 7),
        *_pointing(3, _at(portal), 10, 9),
        *signs.step_number(3, TEXT_WIDTH - 3, 20),
        *signs.step_number(4, TEXT_WIDTH - 3, 36),
    ]
    return Picture(TEXT_WIDTH, HEIGHT, [*shapes, *numbers] if numbered else shapes)


def _at(cell: Cell) -> Point:
    x, y = centre(cell)
    return MAP_LEFT + (x + FIELD[0] / 2) * SCALE, (y + FIELD[1] / 2) * SCALE


def _tokens(pieces: Iterable[tuple[str, Cell]], colour: int | None) -> list[Shape]:
    shapes: list[Shape] = []
    for piece, cell in pieces:
        x, y = _at(cell)
        rim = Path(rect(x - TOKEN / 2, y - TOKEN / 2, TOKEN, TOKEN), stroke=WHITE, width=0.5)
        shapes += [rim, signs.token(piece, colour, x, y, TOKEN)]
    return shapes


def _pointing(step: int, at: Point, across: float, down: float) -> list[Shape]:
    x, y = at
    pointer = line((x + 0.4 * across, y + 0.4 * down), (x + across, y + down))
    return [Path(pointer, stroke=WHITE, width=0.5), *signs.step_number(step, x + across, y + down)]


def _seat(kit: Kit, colour: int) -> list[Shape]:
    card = cards.sketch(kit, kit.civilization(SIDES[colour]))
    scale = SIDE_WIDTH / card.width
    return [
        Group(card.shapes, scale=scale),
        *(signs.token(piece, colour, 14 + 5 * index, 24, TOKEN) for index, piece in enumerate(("ship", "cruiser"))),
    ]


def _badges() -> list[Shape]:
    """Close up: each badge beside the piece that goes there."""
    shapes: list[Shape] = [Path(rect(0, 0, SIDE_WIDTH, HEIGHT - 58, 1.5), SPACE)]
    for row, (sign, piece) in enumerate((("headquarters", "headquarters"), ("colony", "colony"), ("1", "ship"))):
        y = 5.4 + 8.3 * row
        shapes += [
            Group(start_marks.badge(0, sign), 8.6, y, 1.1),
            Path(line((12.6, y), (16, y)) + line((14.8, y - 1.1), (16, y), (14.8, y + 1.1)), stroke=HAZARD, width=0.5),
            signs.token(piece, 0, 20.8, y, 7),
        ]
    return shapes


def _mat(kit: Kit) -> list[Shape]:
    """With its reserve and its round marker."""
    scale = SIDE_WIDTH / mat.WIDTH
    reserve = [signs.token("ship", None, *mat.reserve_place(n)) for n in range(min(10, kit.rules.start_reserve))]
    marker = Path(circle(mat.LEFT + mat.SLOT / 2, mat.TRACK_TOP + mat.SLOT / 2, 9), HAZARD, STEEL, 2)
    return [Group([*without_text(mat.mat(kit).front.shapes), *reserve, marker], scale=scale)]
