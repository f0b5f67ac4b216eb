"""The printed art, redrawn to be read at a thumb's size: technologies as their sums, and space on its side."""

from collections.abc import Sequence
from random import Random

from components.black_angel import space
from components.black_angel.effects import Effect
from components.black_angel.model import Advanced, Face, Kit, Ravager, Technology
from generator.art.colour import WHITE
from generator.art.outlines import chamfered, circle, line, polygon, rect
from generator.art.scene import Group, Outline, Path, Picture, Point, Shape, Text, without_text
from generator.art.type import SANS_BOLD
from generator.games.black_angel import strips
from generator.games.black_angel.figures.space import with_frigate_and_spes
from generator.games.black_angel.glyphs import formula, glyph, good
from generator.games.black_angel.theme import ALARM, BLOOD, CYAN, GLASS, INK, SQUARE, STEEL, TEAL, TONES
from generator.games.black_angel.tiles import COUNTED

BAND = 10.0
MIDDLE = (SQUARE + BAND - 1.5) / 2


def _frame(colour: str, ground: str, sign: str, ink: str) -> list[Shape]:
    return [
        Path(rect(0, 0, SQUARE, SQUARE, 3), colour),
        Path(chamfered(BAND, 1.5, SQUARE - BAND - 1.5, SQUARE - 3, 2), ground),
        glyph(sign, BAND / 2 + 0.2, SQUARE / 2, 7.6, ink),
    ]


def _technology(tile: Technology) -> list[Shape]:
    terms = [*(Effect((each,), ()) for each in tile.effect.pay), *(Effect((), (each,)) for each in tile.effect.gain)]
    pitch = 36 / len(terms)
    lines = [formula(term, MIDDLE, 2.5 + pitch * (n + 0.5), 26, pitch / 6.6) for n, term in enumerate(terms)]
    return [*_frame(TONES[tile.colour].main, WHITE, tile.colour, INK), *lines]


def _advanced(tile: Advanced) -> list[Shape]:
    signs = COUNTED[tile.counts]
    size = 14 if len(signs) == 1 else 9.4
    return [
        *_frame(GLASS, "#dff6fa", "advanced", CYAN),
        Text(MIDDLE - 7, 16.6, str(tile.points), SANS_BOLD, 40, INK, "middle"),
        good("point", MIDDLE + 5, 11.6, 13),
        Text(MIDDLE - 9.4, 33, "×", SANS_BOLD, 34, TEAL, "middle"),
        *(
            glyph(sign, MIDDLE + 4 + size * (n - (len(signs) - 1) / 2), 29, size, colour)
            for n, (sign, colour) in enumerate(signs)
        ),
    ]


def chip(piece: Technology | Advanced | Ravager) -> Picture:
    if isinstance(piece, Ravager):
        penalty = formula(Effect(piece.penalty, ()), 19.6, 8, 16, 1.3)
        frame: list[Shape] = [Path(rect(0, 0, 29, 16, 3), BLOOD), Path(rect(10.6, 1, 17.6, 14, 2), WHITE)]
        return Picture(29, 16, [*frame, glyph("ravager", 5.6, 8, 8.6, "#ff8095"), penalty])
    return Picture(SQUARE, SQUARE, _technology(piece) if isinstance(piece, Technology) else _advanced(piece))


def centre(cell: space.Cell) -> Point:
    """In a field whose frigate flies to the right, so that its left is at the top."""
    return strips.HEX * (space.forward(cell) + 1.5), strips.centre(cell)[0]


def _hex_on_its_side(share: float) -> Outline:
    return polygon(*((point[1], point[0]) for _, point in strips.hex_outline(share) if point))


def strip_on_its_side(face: Face) -> Picture:
    shapes: list[Shape] = []
    for column, hex_ in enumerate(face.hexes):
        shape = _hex_on_its_side(1)
        drawn: list[Shape]
        if hex_.terrain == "lane":
            drawn = [Path(shape, GLASS), Path(line((-4, -8), (5, 0), (-4, 8)), stroke=STEEL, width=2.4)]
        else:
            rng = Random(space.hex_id(face.id, column))
            drawn = without_text(strips.terrain(hex_, rng, shape, signs_at=(22, 4)))
        drawn.append(Path(_hex_on_its_side(0.95), stroke=strips.rim(hex_), width=1.8))
        if hex_.ravager:
            drawn += [Path(circle(*strips.SYMBOL, 11), ALARM, WHITE, 1), glyph("ravager", *strips.SYMBOL, 15, WHITE)]
        shapes.append(Group(drawn, *centre((0, column))))
    return Picture(strips.HEIGHT, strips.WIDTH, shapes)


def field(kit: Kit, faces: Sequence[str], to_go: int) -> Picture:
    """As it lies on the table, with each strip's name beside it."""
    names = [
        Text(strips.WIDTH + 8, strips.centre((row, 0))[1] + 10, face, SANS_BOLD, 90, STEEL)
        for row, face in enumerate(faces)
    ]
    shapes = [*with_frigate_and_spes(kit, faces, {}, to_go, 0), *names]
    return Picture(strips.WIDTH + 52, strips.FIELD_HEIGHT, shapes)
