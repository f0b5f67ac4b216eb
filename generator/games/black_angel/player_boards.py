"""A mind's board. Cards are played beside it, at the slots on its left and bottom edges."""

from components.black_angel.effects import Good
from components.black_angel.grid import DIAGONAL, LINES, SIDE, Line
from components.black_angel.model import Kit, Mind, Rules
from components.black_angel.words import LINE_NAMES
from components.language import Message, kit_text, tr
from generator.art.colour import WHITE, legible_on, mix
from generator.art.outlines import chamfered, joined, line, rect
from generator.art.scene import Group, Path, Picture, Point, Shape, Text
from generator.art.type import SANS_BOLD, fitted
from generator.games.black_angel import compartment
from generator.games.black_angel.frigate import frigate, spes
from generator.games.black_angel.glyphs import emblem, glyph, good
from generator.games.black_angel.scenes.rooms import room_scene
from generator.games.black_angel.theme import (
    GLASS,
    INK,
    MIST,
    PLACE,
    SQUARE,
    VOID,
    label_in,
    piece_id,
    sky,
)
from generator.model import Piece, naming

STORES: dict[Good, Message] = {"resource": Message("Resources"), "debris": Message("Debris"), "ship": Message("Ships")}
WIDTH, HEIGHT = 186.0, 204.0
# The grid lies this far from the left and bottom edges.
RIM = 9.0
GRID = SIDE * PLACE
# The column beside the grid.
RIGHT, RIGHT_WIDTH = RIM + GRID + 3, 44.0


def place(number: int, height: float = HEIGHT) -> Point:
    return RIM + number % SIDE * PLACE, height - RIM - GRID + number // SIDE * PLACE


def _slot(name: Line, mind: Mind, height: float) -> Group:
    ink = legible_on(mind.colour, INK, WHITE)
    tab: list[Shape] = [
        Path(chamfered(-19, -3.6, 38, 7.8, 1.6), mind.colour),
        *label_in((-13.6, -3.6, 27.2, 4.8), tr("{line} slot", line=LINE_NAMES[name]), ink, 8.5, "middle"),
        *(glyph("arrow", x, -0.7, 3.4, ink, -90) for x in (-15.6, 15.6)),
    ]
    x, y = place(LINES[name][0], height)
    if name.startswith("row"):
        return Group(tab, 4.4, y + PLACE / 2, turn=90)
    return Group(tab, x + PLACE / 2, height - 4.4)


def grid(kit: Kit, seat: int, height: float) -> list[Shape]:
    mind = kit.minds[seat]
    left, top = place(0, height)
    places = joined(
        [chamfered(x + 0.5, y + 0.5, SQUARE, SQUARE, 2) for x, y in (place(n, height) for n in range(SIDE**2))]
    )
    shapes: list[Shape] = [
        Group([room_scene(seat, mind.colour)], left + GRID / 2, top + GRID / 2),
        Path(places, stroke=VOID, width=1.1),
        Path(places, stroke=WHITE, width=0.5),
        *(_slot(name, mind, height) for name in LINES),
    ]
    for number, tile in zip(DIAGONAL, kit.starting_set(seat), strict=True):
        x, y = place(number, height)
        shapes.append(Path(chamfered(x + 2, y + 2, 23, 5, 1), VOID, WHITE))
        shapes += label_in((x + 3, y + 2, 21, 5), tr("Start: {tile}", tile=tile), WHITE, 7, "middle")
    return shapes


def name_plate(mind: Mind, y: float, size: float) -> list[Shape]:
    name = str(kit_text(mind.name)).upper()
    with naming(f"The board of {mind.name}"):
        points = fitted(name, SANS_BOLD, 2.8 * size, 100)
    return [emblem(mind, 4 + size, y, size), Text(8 + 2 * size, y + points / 8.5, name, SANS_BOLD, points, WHITE)]


def dice_zones(rules: Rules, mind: Mind, height: float) -> list[Shape]:
    top = place(0, height)[1] - compartment.HEIGHT - 1.5
    return [
        *compartment.open_zone(rules, mind, RIM, top, GRID),
        *compartment.guarded_zone(rules, mind, RIGHT, top, RIGHT_WIDTH),
    ]


def _stores(mind: Mind) -> list[Shape]:
    shapes: list[Shape] = []
    for number, (name, title) in enumerate(STORES.items()):
        top = place(number * SIDE)[1]
        shapes.append(compartment.panel(mind, RIGHT, top + 0.5, RIGHT_WIDTH, SQUARE))
        shapes += label_in((RIGHT + 3, top + 1.5, RIGHT_WIDTH - 6, 7), str(title), WHITE, 9)
        shapes.append(Path(chamfered(RIGHT + 12, top + 13, 20, 20, 5), mix(mind.colour, WHITE, 0.85)))
        shapes.append(good(name, RIGHT + 22, top + 23, 14))
    return shapes


def player_board(kit: Kit, seat: int) -> Picture:
    mind = kit.minds[seat]
    header = [
        sky(WIDTH, 34, mind.name),
        Group([spes(176, 27, 17), frigate(140, 16, 34, 96)], clip=rect(0, 0, WIDTH, 34)),
    ]
    shapes: list[Shape] = [
        Path(rect(0, 0, WIDTH, HEIGHT), GLASS),
        *header,
        Path(line((0, 34), (WIDTH, 34)), stroke=mind.colour, width=1.2),
        *name_plate(mind, 17, 12),
        *dice_zones(kit.rules, mind, HEIGHT),
        *grid(kit, seat, HEIGHT),
        *_stores(mind),
        piece_id(WIDTH - 4, HEIGHT - 3.6, f"B{seat + 1}", MIST),
    ]
    return Picture(WIDTH, HEIGHT, shapes)


def player_boards(kit: Kit, players: int) -> list[Piece]:
    return [Piece(f"B{seat + 1}", "player-board", player_board(kit, seat), edge=GLASS) for seat in range(players)]
