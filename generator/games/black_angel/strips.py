"""The V-shaped strips of space, drawn pointing up."""

import math
from collections.abc import Sequence
from random import Random

from components.black_angel import space
from components.black_angel.model import COLOURS, Colour, Face, Hex, Kit
from components.black_angel.words import PEOPLES
from components.language import Message, tr
from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, ellipse, joined, line, polar, polygon, ragged, rect
from generator.art.planets import planet, stars
from generator.art.scene import Group, Outline, Path, Picture, Point, Shape, Text
from generator.art.type import SANS, SANS_BOLD
from generator.games.black_angel.glyphs import glyph
from generator.games.black_angel.theme import ALARM, CARD_HEIGHT, CYAN, GLASS, MIST, STEEL, TONES, VOID, label
from generator.model import Piece

# A hex is as deep as a card, and as wide as lets a strip fit Letter paper. So it is a little taller than regular.
HEX = CARD_HEIGHT + 0.5
RADIUS = 32.9
WIDTH, HEIGHT = 8 * RADIUS, 2 * HEX
FIELD_HEIGHT = (space.STRIPS + 1) * HEX
# Planets of each people's colour, by their numbers in the shared art.
WORLDS: dict[Colour, tuple[int, ...]] = {
    "orange": (2, 7, 15, 37, 3, 34),
    "grey": (4, 20, 14),
    "green": (26, 32, 16, 22),
}
SYMBOL, SYMBOL_RADIUS = (0.0, -14.0), 6.6


def centre(cell: space.Cell, rows: int = space.STRIPS) -> Point:
    """In a field of that many rows."""
    return RADIUS * (1 + 1.5 * cell[1]), HEX * (rows - 0.5 - space.forward(cell))


def _corner(number: int, x: float = 0.0, y: float = 0.0, share: float = 1.0) -> Point:
    """Clockwise from the right."""
    across, down = polar(share, 60 * number)
    return x + across * RADIUS, y + down * HEX / math.sqrt(3)


def hex_outline(share: float = 1.0) -> Outline:
    return polygon(*(_corner(number, share=share) for number in range(6)))


def _corners() -> list[Point]:
    """Along the front edge from left to right, and back along the rear."""
    centres = [centre((0, column), 1) for column in range(space.COLUMNS)]
    front = [_corner(number, *at) for at in centres for number in (4, 5)]
    rear = [_corner(number, *at) for at in reversed(centres) for number in (1, 2)]
    return [*front, _corner(0, *centres[-1]), *rear, _corner(3, *centres[0])]


def outline() -> Outline:
    return polygon(*_corners())


def _asteroids(rng: Random) -> list[Shape]:
    shapes: list[Shape] = []
    for n in range(17):
        x, y = polar(5.4 * math.sqrt(n), n * 137.5 + rng.uniform(-12, 12))
        size, rock = rng.uniform(1.4, 4.2), mix("#8a7f78", VOID, rng.uniform(0, 0.45))
        if abs(y) + size > 21 and abs(x) < 12:
            # The hex's id and name go there.
            continue
        body = polygon(*ragged(rng, x, y, size, 1))
        marks = [Path(circle(x + size * 0.9, y + size * 0.9, size * 1.2), mix(rock, VOID, 0.45))]
        marks.append(Path(circle(x - size * 0.25, y - size * 0.2, size * 0.2), mix(rock, VOID, 0.3)))
        shapes += [Path(body, rock), Group(marks, clip=body)]
    return [*shapes, label(0, 25, tr("Asteroids"), MIST, 7, "middle")]


def _lane() -> list[Shape]:
    rails = joined([line((x, -HEX / 2), (x, HEX / 2)) for x in (-13, 13)])
    chevrons = joined([line((-6, y + 4), (0, y - 1), (6, y + 4)) for y in (-12, -2, 8)])
    return [
        Path(rails, stroke=STEEL, width=0.4, dash=(3, 2.7)),
        Path(chevrons, stroke=CYAN, width=0.9),
        label(0, 25.6, tr("Lane"), MIST, 7, "middle"),
    ]


def _world(rng: Random, colour: Colour, crowded: bool, signs_at: Point) -> list[Shape]:
    tones = TONES[colour]
    y = 6.5 if crowded else 0
    radius = rng.uniform(8.5, 10.5) if crowded else rng.uniform(11.5, 13.5)
    orbit = Path(ellipse(0, 0, 20, 7), stroke=mix(tones.deep, tones.main, 0.5))
    return [
        Group([orbit], 0, y, turn=rng.uniform(-25, 25)),
        planet(rng.choice(WORLDS[colour]), 0, y, radius),
        *(glyph(colour, side * signs_at[0], signs_at[1], 5.4, tones.main) for side in (-1, 1)),
        label(0, 25.6, str(PEOPLES[colour]), tones.pale, 7, "middle"),
    ]


def _people(hex_: Hex) -> Colour | None:
    return next((colour for colour in COLOURS if colour == hex_.terrain), None)


def _ground(hex_: Hex) -> str:
    colour = _people(hex_)
    if colour:
        return mix(TONES[colour].deep, VOID, 0.3)
    return GLASS if hex_.terrain == "lane" else VOID


def rim(hex_: Hex) -> str:
    colour = _people(hex_)
    return TONES[colour].main if colour else STEEL


def _ravager_symbol(x: float, y: float, radius: float) -> list[Shape]:
    return [Path(circle(x, y, radius), ALARM, WHITE, 0.5), glyph("ravager", x, y, radius * 4 / 3, WHITE)]


def terrain(hex_: Hex, rng: Random, shape: Outline, signs_at: Point) -> list[Shape]:
    """All that a hex shows, within that shape round the origin."""
    colour = _people(hex_)
    starlight = Group(stars(rng, 2 * RADIUS, HEX, MIST, 1.2), -RADIUS, -HEX / 2)
    if colour:
        scene = _world(rng, colour, hex_.ravager, signs_at)
    else:
        scene = _lane() if hex_.terrain == "lane" else _asteroids(rng)
    symbol = _ravager_symbol(*SYMBOL, SYMBOL_RADIUS) if hex_.ravager else []
    return [Path(shape, _ground(hex_)), Group([starlight, *scene], clip=shape), *symbol]


def hex_art(hex_: Hex, id_: str) -> list[Shape]:
    """A card hides the Ravager symbol, and leaves the people's signs in sight."""
    shapes = terrain(hex_, Random(id_), hex_outline(), signs_at=(25, 0))
    if _people(hex_):
        shapes.append(Path(hex_outline(0.94), stroke=rim(hex_), width=1.1))
    return [*shapes, Path(hex_outline(), stroke=MIST, width=0.3), Text(0, -24.6, id_, SANS_BOLD, 8, WHITE, "middle")]


def _hex_sketch(hex_: Hex) -> list[Shape]:
    colour = _people(hex_)
    ground = mix(TONES[colour].deep, TONES[colour].main, 0.3) if colour else _ground(hex_)
    shapes: list[Shape] = [Path(hex_outline(), ground, MIST, 0.8)]
    if colour:
        shapes.append(glyph(colour, 0, 11 if hex_.ravager else 0, 20, TONES[colour].pale))
    elif hex_.terrain == "lane":
        shapes.append(Path(line((-9, 5), (0, -4), (9, 5)), stroke=CYAN, width=2))
    else:
        rocks = ((-13, 4, 6), (3, 17, 7), (14, 2, 5), (-2, -2, 3), (-9, -15, 4), (10, -16, 5))
        shapes.append(Path(joined([polygon(*ragged(Random(x), x, y, size, 0)) for x, y, size in rocks]), "#8a7f78"))
    return [*shapes, *(_ravager_symbol(*SYMBOL, 10) if hex_.ravager else [])]


def strip(face: Face) -> list[Shape]:
    return [
        Group(hex_art(hex_, space.hex_id(face.id, column)), *centre((0, column), 1))
        for column, hex_ in enumerate(face.hexes)
    ]


def field(kit: Kit, faces: Sequence[str]) -> list[Shape]:
    """The strips from the rear to the front, simplified so as to be clear in a small figure."""
    return [
        Group(_hex_sketch(hex_), *centre((row, column), len(faces)))
        for row, face in enumerate(faces)
        for column, hex_ in enumerate(kit.faces[face].hexes)
    ]


def _side(face: Face, is_back: bool) -> Picture:
    """Sideways on the sheet. The back points the other way, so that it lies behind the front."""
    note = tr("Cut along the outer edge of the hexes, looking at side A.")
    shapes = [
        Path(outline(), stroke=VOID, width=3),
        *strip(face),
        Text(WIDTH / 2, HEIGHT - 12, note, SANS, 9, STEEL, "middle"),
    ]
    clip = rect(0, 0, WIDTH, HEIGHT)
    turned = Group(shapes, 0, WIDTH, turn=-90, clip=clip) if is_back else Group(shapes, HEIGHT, 0, turn=90, clip=clip)
    return Picture(HEIGHT, WIDTH, [turned])


def strip_piece(face: str, front: Picture, back: Picture) -> Piece:
    """Phones call a strip by the side that is up."""
    sides = face, space.other_side(face)
    name = Message("Strip {front} and {back}", front=sides[0], back=sides[1])
    aliases: list[Message | str] = [*sides, *(Message("Strip {side}", side=side) for side in sides)]
    return Piece(f"strip-{face[:-1]}", "space-strip", front, back, name=name, aliases=aliases)


def strips(kit: Kit) -> list[Piece]:
    cut = polygon(*((HEIGHT - y, x) for x, y in _corners()))
    return [
        strip_piece(face, _side(kit.faces[face], False), _side(kit.faces[space.other_side(face)], True))._replace(
            cut=cut
        )
        for face in space.FACES[::2]
    ]
