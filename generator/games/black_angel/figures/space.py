"""Pictures of space: its parts, a flight, and the way to Spes."""

from collections.abc import Collection, Mapping, Sequence

from components.black_angel import examples, space
from components.black_angel.model import Kit
from components.language import tr
from generator.art.colour import WHITE
from generator.art.outlines import circle, joined, line, rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.games.black_angel import cards, quick_strips, strips, tokens
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import note, small
from generator.games.black_angel.frigate import frigate, spes
from generator.games.black_angel.glyphs import glyph
from generator.games.black_angel.quick_player_boards import tracks
from generator.games.black_angel.theme import CARD_HEIGHT, CYAN, GOLD, SQUARE, TEAL, VOID, placed, shrunk
from generator.games.black_angel.voyage_track import HEIGHT as TRACK_HEIGHT
from generator.games.black_angel.voyage_track import space_centre, voyage_track
from generator.model import TEXT_WIDTH


def _frigate() -> list[Shape]:
    x, y = strips.centre(space.FRIGATE)
    return [Path(circle(x, y, 27), CYAN), frigate(x, y, 50)]


def _cards_in_space(kit: Kit, faces: Sequence[str], landings: Mapping[str, str]) -> list[Shape]:
    """Plain, to keep the eye on what the picture is about."""
    shapes: list[Shape] = []
    for hex_, card in landings.items():
        x, y = strips.centre(space.cell_of(faces, hex_))
        colour = kit.delegations[card].colour
        shapes.append(
            Path(rect(x - SQUARE / 2, y - CARD_HEIGHT / 2, SQUARE, CARD_HEIGHT, 3), WHITE, cards.edge(colour), 3)
        )
        shapes.append(glyph("card", x, y, 24, cards.edge(colour)))
    return shapes


def with_frigate_and_spes(
    kit: Kit, faces: Sequence[str], landings: Mapping[str, str], voyage: int, advances: int
) -> list[Shape]:
    row = space.FRIGATE[0] + space.hexes_to_spes(kit.rules, voyage - advances)
    x, y = strips.centre((row, space.LANE))
    return [*strips.field(kit, faces), *_cards_in_space(kit, faces, landings), *_frigate(), spes(x, y, 25)]


def strip(kit: Kit) -> Picture:
    scale = 0.4
    return Picture(strips.WIDTH * scale, strips.HEIGHT * scale, [shrunk(strips.strip(kit.faces["1A"]), 0, 0, scale)])


def quick_strip(kit: Kit) -> Picture:
    face, scale = quick_strips.strip(kit.faces["1A"]), 0.4
    return Picture(face.width * scale, face.height * scale, [small(face, 0, 0, scale)])


def flight_over(
    kit: Kit, field: list[Shape], faces: Sequence[str], covered: Collection[str], hex_: str, card: str
) -> list[Shape]:
    """A dot on each hex of the way, the card where it lands, and a ring round each Ravager symbol beside it."""
    way = [strips.centre(cell) for cell in space.route(kit, faces, hex_)]
    x, y = way[-1]
    rings = [
        Path(circle(near_x + strips.SYMBOL[0], near_y + strips.SYMBOL[1], 14), stroke=GOLD, width=3.4)
        for near_x, near_y in map(strips.centre, space.symbols_beside(kit, faces, hex_, covered))
    ]
    crew = zip((tokens.robot(kit.minds[0]), tokens.counter("ship")), cards.CREW_PLACES, strict=True)
    laid = [*front(kit, card).shapes, *(placed(token, *at) for token, at in crew)]
    return [
        *field,
        Path(line(*way), stroke=CYAN, width=4),
        Path(joined([circle(*step, 7) for step in way]), CYAN),
        *_frigate(),
        Group(
            [*laid, Path(rect(0, 0, SQUARE, CARD_HEIGHT), stroke=WHITE, width=1.4)], x - SQUARE / 2, y - CARD_HEIGHT / 2
        ),
        *rings,
    ]


def around(scene: list[Shape], landing: space.Cell, scale: float, height: float) -> Picture:
    """The stretch of the field that has a flight in it."""
    middle = (2 * strips.centre(landing)[1] + strips.centre(space.FRIGATE)[1]) / 3
    top = middle - height / scale / 2
    window = rect(0, top, strips.WIDTH, height / scale)
    return Picture(strips.WIDTH * scale, height, [shrunk(scene, 0, -top * scale, scale, window)])


def flight(kit: Kit) -> Picture:
    shown = examples.flight(kit)
    faces = examples.STRIPS
    scene = flight_over(kit, strips.field(kit, faces), faces, (), shown.hex, shown.card.id)
    return around(scene, space.cell_of(faces, shown.hex), 0.28, 56)


def _lane(hexes: int, x: float, y: float) -> Group:
    """The frigate and the hexes ahead of it, with Spes on one of them."""
    shapes: list[Shape] = []
    for ahead in range(space.AHEAD + 1):
        shapes.append(Group([Path(strips.hex_outline(), VOID, WHITE, 2)], ahead * strips.HEX, 0, turn=90))
    if hexes:
        shapes += [Path(circle(0, 0, 27), CYAN), spes(hexes * strips.HEX, 0, 25)]
    else:
        shapes.append(spes(0, 0, 28))
    return Group([*shapes, frigate(0, 0, 50, 90)], x, y, 0.15)


def voyage(kit: Kit) -> Picture:
    """The track, and under each of its stretches, how the lane then looks."""
    rules = kit.rules
    scale = 0.8
    width = TEXT_WIDTH / scale
    shapes: list[Shape] = [
        shrunk(
            [Path(rect(-0.8, -0.8, width + 0.8, TRACK_HEIGHT + 1.6, 2), VOID), *voyage_track(rules, width)], 0, 1, scale
        )
    ]
    for number, hexes in enumerate(range(space.AHEAD, -1, -1)):
        x = 6 + number * 42
        spaces = [left for left in range(max(rules.voyage) + 1) if space.hexes_to_spes(rules, left) == hexes]
        above = scale * sum(space_centre(rules, width, left) for left in spaces) / len(spaces)
        shapes += [
            Path(line((above, 20), (x + 14.3, 27)), stroke=TEAL, width=0.4),
            _lane(hexes, x, 33),
            note(x + 14.3, 42, tr("{hexes} ahead" if hexes else "Arrived", hexes=hexes)),
        ]
    return Picture(TEXT_WIDTH, 44, shapes)


def quick_build(kit: Kit) -> Picture:
    """Two of its strips, and the tracks of its player board."""
    shapes: list[Shape] = [
        small(quick_strips.strip(kit.faces[face]), 0, 6 + row * quick_strips.HEIGHT * 0.31, 0.31)
        for row, face in enumerate(examples.STRIPS[:2])
    ]
    return Picture(TEXT_WIDTH, 56, [*shapes, small(tracks(kit, 0), 85, 0, 0.435)])
