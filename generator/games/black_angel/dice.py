"""The special dice: nets to fold, stickers, and the table for an ordinary die (B3)."""

import math
from functools import cache

from components.black_angel.model import COLOURS, Colour, Rules, turned_over
from components.black_angel.words import COLOUR_NAMES, die_name
from components.language import Message
from generator.art.colour import WHITE
from generator.art.icons import die
from generator.art.outlines import joined, line, polar, polygon, rect
from generator.art.scene import Group, Outline, Path, Picture, Point, Shape, Text
from generator.art.type import SANS_BOLD
from generator.checks.faces import TOKEN_MARGIN
from generator.games.black_angel.glyphs import glyph
from generator.games.black_angel.theme import GLASS, INK, MIST, PANEL, STEEL, TONES
from generator.model import Piece

EDGE, TAB, STICKER = 15.0, 4.5, 13.0
NET_WIDTH, NET_HEIGHT = 3 * EDGE + 2 * TAB + 3, 4 * EDGE + TAB + 1.5
# Seven tabs close a cube: three on each wing, and one at the end of the long row.
TABS = {(0, 1): (0, 180, 270), (2, 1): (0, 90, 180), (1, 3): (180,)}
# The sides of the faces on which another face hangs.
HINGES = {(1, 1): (0, 90, 180, 270), (1, 2): (180,)}


def face(colour: Colour, pips: int, x: float, y: float, size: float, corner: float = 3.2) -> Group:
    """Centred on (x, y): the number, and the colour's sign once for each pip, or hollow for none."""
    signs = [glyph(colour, (n - (pips - 1) / 2) * 5.1, 5, 4.7, INK) for n in range(pips)]
    hollow = [] if pips else [glyph(colour, 0, 5, 4.7, WHITE)]
    shapes: list[Shape] = [
        Path(rect(-10, -10, 20, 20, corner), TONES[colour].main),
        Text(0, 1, str(pips), SANS_BOLD, 34, INK, "middle"),
        *signs,
        *hollow,
    ]
    return Group(shapes, x, y, size / 20)


def net_faces(rules: Rules) -> dict[tuple[int, int], int]:
    """By column and row of the cross. Faces two apart in a line fold to opposite sides."""
    wing, first, second = sorted(pips for pips in rules.faces if pips < turned_over(pips))
    near = {(0, 1): wing, (1, 0): first, (1, 1): second}
    return near | {(2, 1): turned_over(wing), (1, 2): turned_over(first), (1, 3): turned_over(second)}


def _face_centre(column: int, row: int) -> Point:
    return NET_WIDTH / 2 + (column - 1) * EDGE, 0.75 + (row + 0.5) * EDGE


def _folds() -> Outline:
    reach = EDGE / math.sqrt(2)
    sides = [(_face_centre(*at), turn) for at, turns in (TABS | HINGES).items() for turn in turns]
    return joined([line(polar(reach, turn - 135, *at), polar(reach, turn - 45, *at)) for at, turn in sides])


@cache
def net(rules: Rules, colour: Colour) -> Picture:
    half = EDGE / 2
    tab = Path(polygon((-half, -half), (TAB - half, -half - TAB), (half - TAB, -half - TAB), (half, -half)), PANEL, INK)
    shapes: list[Shape] = []
    for (column, row), pips in net_faces(rules).items():
        x, y = _face_centre(column, row)
        shapes += [Group([tab], x, y, turn=turn) for turn in TABS.get((column, row), ())]
        shapes += [face(colour, pips, x, y, EDGE, 0), Path(rect(x - half, y - half, EDGE, EDGE), stroke=INK)]
    return Picture(NET_WIDTH, NET_HEIGHT, shapes)


def nets(rules: Rules) -> list[Piece]:
    return [
        Piece(
            f"die-{colour}-{n + 1}",
            "die",
            net(rules, colour),
            margin=TOKEN_MARGIN,
            folds=_folds(),
            joints=sum(map(len, TABS.values())),
            name=Message("Die"),
            aliases=[Message("{colour} die", colour=COLOUR_NAMES[colour])],
        )
        for colour in COLOURS
        for n in range(rules.dice)
    ]


@cache
def _sticker(colour: Colour, pips: int) -> Picture:
    return Picture(STICKER, STICKER, [face(colour, pips, STICKER / 2, STICKER / 2, STICKER, 0)])


def stickers(rules: Rules) -> list[Piece]:
    return [
        Piece(
            f"sticker-{colour}-{n + 1}-{side}",
            "die-sticker",
            _sticker(colour, pips),
            name=Message("Die sticker"),
            aliases=[die_name(colour, pips)],
        )
        for colour in COLOURS
        for n in range(rules.dice)
        for side, pips in enumerate(rules.faces, 1)
    ]


def ordinary_table(rules: Rules) -> Picture:
    shapes: list[Shape] = []
    for n, pips in enumerate(rules.faces):
        x = 7 + 14 * n
        shapes += [
            die(n + 1, x, 5, 9, GLASS, WHITE),
            glyph("arrow", x, 12.2, 3.4, STEEL, 90),
            Text(x, 20.5, str(pips), SANS_BOLD, 18, INK, "middle"),
            *([Path(line((x - 7, 1), (x - 7, 21)), stroke=MIST)] if n else []),
        ]
    return Picture(84, 22, shapes)
