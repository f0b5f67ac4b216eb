"""The frigate board, drawn as the ship's deck. Aft, each colour has its action, its station and its command."""

from components.black_angel.model import ABOARD, BAY_COLOURS, BAYS, COLOURS, TITLE, Bay, Colour, Kit, Rules
from components.black_angel.words import STATION_NAMES
from components.language import tr
from generator.art.colour import WHITE, mix
from generator.art.icons import die
from generator.art.outlines import chamfered, rect
from generator.art.scene import Group, Path, Picture, Point, Shape, Text
from generator.art.shorthand import lines
from generator.art.type import SANS, SANS_BOLD, SMALLEST_FOR_RULES, centred
from generator.games.black_angel import bays, hull
from generator.games.black_angel.glyphs import emblem, glyph
from generator.games.black_angel.theme import (
    CYAN,
    GLASS,
    INK,
    MIST,
    PANEL,
    PLACE,
    STEEL,
    TOKEN,
    TONES,
    VOID,
    label_in,
    place_box,
    sky,
)
from generator.games.black_angel.voyage_track import voyage_track
from generator.model import naming
from generator.sheets.paper import Box

WIDTH, HEIGHT = 540.0, 263.0
AXIS = HEIGHT / 2
TRACK, LAPS = 50, 6
# The hull's upper edge.
PORT_SIDE = ((13, 16), (17, 2.6), (452, 2.6), (497, 30), (526, 74), (537.4, 106))
# The length over which it narrows.
BOW = 90.0
STERN, BAY_PITCH, BAYS_TOP = 18.0, 86.6, 6.0
# Where the fore part of the ship begins.
FORE = 279.0
ROOM_HEIGHT = 3 * TOKEN + 3
STATIONS_TOP, REST_TOP, ADVANCED_TOP, DISPLAY_TOP, SCORE_TOP = AXIS - ROOM_HEIGHT / 2, 6.0, 59.0, 111.5, 179.5
VOYAGE_LEFT, VOYAGE_TOP, VOYAGE_WIDTH = FORE, 155.6, 249.0
SCORE_STEP, LAPS_TOP = (17.0, 15.7), 188.5


def display_place(number: int, advanced: bool = False) -> Point:
    return FORE + (PLACE + 0.5) * number, ADVANCED_TOP if advanced else DISPLAY_TOP


def _column(colour: Colour) -> float:
    return STERN + COLOURS.index(colour) * BAY_PITCH


def bay_box(bay: Bay) -> Box:
    top = BAYS_TOP if bay in ABOARD.values() else HEIGHT - BAYS_TOP - bays.HEIGHT
    return Box(_column(BAY_COLOURS[bay]), top, bays.WIDTH, bays.HEIGHT)


def station_place(colour: Colour, seat: int) -> Point:
    """The top left corner of a mind's column on a station."""
    return _column(colour) + 16.8 + seat * (TOKEN + 1), STATIONS_TOP + 1.5


def rest_place(seat: int) -> Point:
    return FORE + 11 + seat * (2 * TOKEN + 2), REST_TOP + 1.5


def score_space(points: int, x: float, y: float, width: float, height: float) -> list[Shape]:
    return [
        Path(chamfered(x, y, width, height, 1.5), PANEL if points % 5 else CYAN),
        Text(x + width / 2, y + height / 2 + 2, str(points), SANS_BOLD, 16, INK, "middle"),
    ]


def lap_space(lap: int, x: float, y: float, width: float, height: float) -> list[Shape]:
    return [
        Path(chamfered(x, y, width, height, 1.5), GLASS, CYAN, 0.3),
        Text(x + width / 2, y + height / 2 + 1.7, f"+{lap * TRACK}", SANS_BOLD, 13, WHITE, "middle"),
    ]


def _score_track() -> list[Shape]:
    across, down = SCORE_STEP
    size = across - 0.8, down - 0.8
    shapes: list[Shape] = []
    for points in range(TRACK):
        shapes += score_space(points, FORE + points % 10 * across, SCORE_TOP + points // 10 * down, *size)
    for lap in range(LAPS):
        shapes += lap_space(lap, FORE + (10.2 + lap % 3) * across, LAPS_TOP + lap // 3 * down, *size)
    return shapes


def _display(rules: Rules) -> list[Shape]:
    places = [(display_place(n), rules.technology_price, "research") for n in range(rules.display)]
    places += [(display_place(n, True), rules.advanced_price, "advanced") for n in range(rules.advanced_display)]
    how = tr("After research, fill it from the right, colours in turn. A new delegation adds one of its own colour.")
    top = ADVANCED_TOP + PLACE + 1
    shapes: list[Shape] = [
        place_box(FORE, top, 248, 8.5, VOID, CYAN),
        *label_in((FORE + 3, top, 40, 8.5), tr("Display"), CYAN, 13),
        *centred(how, (FORE + 44, top, 201, 8.5), SANS, 10, WHITE, "end", SMALLEST_FOR_RULES),
    ]
    for (x, y), price, sign in places:
        light = CYAN if sign == "advanced" else TONES["orange"].main
        shapes += [
            place_box(x, y, fill=VOID, edge=light),
            Path(chamfered(x + 9, y + 5, 24, 22, 4), GLASS, STEEL, 0.3),
            glyph(sign, x + PLACE / 2, y + 16, 14, mix(light, GLASS, 0.3)),
            Text(x + 18.6, y + 36, str(price), SANS_BOLD, 16, WHITE, "end"),
            die(1, x + 23.4, y + 34.1, 6.6, TONES["orange"].main, INK),
        ]
    return shapes


def _room(left: float, top: float, width: float, title: str, colour: str) -> list[Shape]:
    """Its name runs up its left side."""
    name = label_in((2 - ROOM_HEIGHT / 2, -4, ROOM_HEIGHT - 4, 8), title, WHITE, 10, "middle")
    return [
        Path(chamfered(left, top, width, ROOM_HEIGHT, 2.4), mix(colour, VOID, 0.75), colour, 0.8),
        Group(name, left + 5, top + ROOM_HEIGHT / 2, turn=-90),
    ]


def _station(kit: Kit, colour: Colour) -> list[Shape]:
    """A column of berths for each mind, and beside them the die that each robot there brings."""
    tones, left = TONES[colour], _column(colour)
    shapes = [
        *(hull.door(left + bays.WIDTH / 2, AXIS + side * 29.5, tones.main) for side in (-1, 1)),
        *_room(left, STATIONS_TOP, bays.WIDTH, str(STATION_NAMES[colour]), tones.main),
        glyph("robot", left + 12, AXIS - 8, 6, WHITE),
        glyph("arrow", left + 12, AXIS, 4.4, MIST, 90),
        Path(rect(left + 8.8, AXIS + 4.8, 6.4, 6.4, 1), tones.main),
        glyph(colour, left + 12, AXIS + 8, 4.4, INK),
    ]
    for seat, mind in enumerate(kit.minds[: kit.rules.most_players]):
        x, y = station_place(colour, seat)
        for berth in range(kit.rules.station_limit):
            shapes.append(place_box(x, y + berth * TOKEN + 0.4, TOKEN, TOKEN - 0.8, VOID, mix(tones.main, VOID, 0.3)))
            shapes.append(emblem(mind, x + TOKEN / 2, y + (berth + 0.5) * TOKEN, 3 if berth else 5.4))
    return shapes


def _rest_area(kit: Kit) -> list[Shape]:
    shapes = _room(FORE, REST_TOP, 11.5 + 4 * (2 * TOKEN + 2), tr("Rest area"), CYAN)
    for seat, mind in enumerate(kit.minds[: kit.rules.most_players]):
        x, y = rest_place(seat)
        middle = x + TOKEN + 0.5
        shapes += [
            place_box(x, y, 2 * TOKEN + 1, 3 * TOKEN, mix(mind.colour, VOID, 0.75), mix(mind.colour, WHITE, 0.3)),
            emblem(mind, middle, y + 12, 7),
            glyph("robot", middle, y + 33, 17, mix(mind.colour, VOID, 0.3)),
        ]
    return shapes


def _fittings() -> list[Shape]:
    return [
        hull.pipes(lines("18 102, 276 102; 18 161, 276 161")),
        hull.bridge(483, 71, 25),
        hull.sleepers(431, 12, 3),
        hull.sleepers(431, 34, 4),
        hull.sleepers(453, 222, 3),
    ]


def frigate_board(kit: Kit, furnished: bool = True) -> Picture:
    """Unfurnished, it has no pictures of rooms, and is light enough for a phone."""
    with naming("The frigate board"):
        shapes: list[Shape] = [
            Path(rect(0, 0, WIDTH, HEIGHT), VOID),
            Group([sky(BOW, HEIGHT, "frigate board", per_cm2=2 if furnished else 0.3)], WIDTH - BOW),
            *(hull.engine(12, y) for y in (52, AXIS, HEIGHT - 52)),
            *hull.hull(PORT_SIDE, HEIGHT),
            *(_fittings() if furnished else []),
            *(shape for colour in COLOURS for shape in _station(kit, colour)),
            *(Group(bays.bay_panel(kit.rules, bay, furnished), *bay_box(bay)[:2]) for bay in BAYS),
            *_rest_area(kit),
            *_display(kit.rules),
            Group(voyage_track(kit.rules, VOYAGE_WIDTH), VOYAGE_LEFT, VOYAGE_TOP),
            glyph("arrow", 455, 182.6, 4.4, CYAN, -90),
            *label_in((459, 179, 50, 7), tr("Voyage"), CYAN, 13),
            *_score_track(),
            *label_in((484, 4, 51, 10), str(TITLE), WHITE, 18, "end"),
            *centred(tr("The strips begin at this edge"), (480, 247, 46, 10), SANS, 9, MIST, "end"),
            glyph("arrow", 531.5, 252, 6, CYAN),
        ]
    return Picture(WIDTH, HEIGHT, shapes)
