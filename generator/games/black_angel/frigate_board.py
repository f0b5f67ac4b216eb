"""The frigate board: the score track, the display, the voyage, the ship with its stations, and the six actions."""

from components.black_angel.model import (
    ABOARD,
    COLOURS,
    COMMAND,
    TITLE,
    Bay,
    Colour,
    Kit,
    Rules,
)
from components.black_angel.words import STATION_NAMES, pips
from components.language import tr
from generator.art.colour import WHITE
from generator.art.outlines import chamfered, joined, line, mirrored, rect
from generator.art.scene import Group, Path, Picture, Point, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.black_angel import bays
from generator.games.black_angel.frigate import HULL
from generator.games.black_angel.glyphs import emblem, glyph
from generator.games.black_angel.theme import (
    CYAN,
    GLASS,
    INK,
    MIST,
    PANEL,
    PLACE,
    STEEL,
    TEAL,
    TOKEN,
    TONES,
    VOID,
    Tones,
    label,
    place_box,
    sky,
)
from generator.games.black_angel.voyage_track import voyage_track

WIDTH, HEIGHT, MARGIN = 540.0, 263.0, 4.0
TRACK, LAPS = 50, 6
DISPLAY_TOP, VOYAGE_TOP, AXIS, BAYS_TOP = 40.5, 87.0, 138.5, 168.0
VOYAGE_LEFT = 62.0
VOYAGE_WIDTH = WIDTH - MARGIN - VOYAGE_LEFT
BAYS = [bay for colour in COLOURS for bay in (ABOARD[colour], COMMAND[colour])]
ROOM_HEIGHT = 3 * TOKEN + 3
ROOM_TOP = AXIS - ROOM_HEIGHT / 2


def display_place(number: int, advanced: bool = False) -> Point:
    return (352.0 if advanced else 62.0) + 45 * number, DISPLAY_TOP


def bay_corner(bay: Bay) -> Point:
    return MARGIN + BAYS.index(bay) * (bays.WIDTH + 3.9), BAYS_TOP


def station_place(colour: Colour, seat: int) -> Point:
    """The top left corner of a mind's column on a station."""
    return 48 + COLOURS.index(colour) * 81 + seat * (TOKEN + 1), ROOM_TOP + 1.5


def rest_place(seat: int) -> Point:
    return 291 + seat * (2 * TOKEN + 2), ROOM_TOP + 1.5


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


def _track() -> list[Shape]:
    shapes: list[Shape] = []
    for points in range(TRACK):
        shapes += score_space(points, MARGIN + points % 25 * 18.9, 3 + points // 25 * 16.4, 18, 15.6)
    for lap in range(LAPS):
        shapes += lap_space(lap, 479 + lap % 3 * 19.3, 3 + lap // 3 * 16.4, 18.4, 15.6)
    return shapes


def _display(rules: Rules) -> list[Shape]:
    places = [(display_place(n), rules.technology_price, "research") for n in range(rules.display)]
    places += [(display_place(n, True), rules.advanced_price, "advanced") for n in range(rules.advanced_display)]
    how = tr("After research, fill it from the right, colours in turn. A new delegation adds one of its own colour.")
    shapes: list[Shape] = [
        Path(chamfered(MARGIN, DISPLAY_TOP - 2.5, WIDTH - 2 * MARGIN, PLACE + 4.5, 3), GLASS, STEEL, 0.4),
        label(9, 47, tr("Display"), CYAN, 14),
        *paragraph(how, (9, 51, 48, 30), SANS, 10, WHITE),
    ]
    for (x, y), price, sign in places:
        shapes += [
            place_box(x, y, fill=VOID, edge=CYAN if sign == "advanced" else STEEL),
            glyph(sign, x + PLACE / 2, y + 17, 15, STEEL),
            label(x + PLACE / 2, y + 34, str(pips(price)), MIST, 11, "middle"),
        ]
    return shapes


def _voyage(rules: Rules) -> list[Shape]:

    return [
        label(9, VOYAGE_TOP + 6, tr("Voyage"), CYAN, 14),
        *paragraph(
            tr("After each advance, move the marker one space on."), (9, VOYAGE_TOP + 9.5, 48, 12), SANS, 10, WHITE
        ),
        Group(voyage_track(rules, VOYAGE_WIDTH), VOYAGE_LEFT, VOYAGE_TOP),
    ]


def _hull() -> list[Shape]:
    """Drawn with the bow up, and turned to point at the strips."""
    flames = [
        Group([Path(mirrored((7 * share, 0), (0, 28 * share)), fill)], x, 237)
        for x in (-16, 0, 16)
        for share, fill in ((1, CYAN), (0.55, WHITE))
    ]
    plates = [line((-half, y), (0, y - 7), (half, y)) for half, y in ((26, -168), (13, -228))]
    shapes: list[Shape] = [
        *flames,
        Path(mirrored((0, -266), (13, -238), (24, -196), (27.6, -162), (27.6, 232), (24, 238)), HULL, MIST, 0.7),
        Path(joined(plates), stroke=STEEL, width=0.5),
        Path(mirrored((0, -258), (5, -246), (7, -236), (0, -240)), CYAN),
    ]
    return [Group(shapes, WIDTH / 2, AXIS, turn=90), label(472, AXIS + 2, str(TITLE), WHITE, 17, "middle")]


def _room(left: float, width: float, title: str, sign: str, tones: Tones) -> list[Shape]:
    """Its name runs up its left side."""
    heading: list[Shape] = [glyph(sign, -21.2, -1.2, 4.4, tones.deep), label(-16.6, 0, title, tones.deep, 10)]
    return [
        Path(chamfered(left - 9, ROOM_TOP, width + 10, ROOM_HEIGHT, 2.4), tones.pale, tones.main, 0.8),
        Group(heading, left - 3.2, AXIS, turn=-90),
    ]


def _rooms(kit: Kit) -> list[Shape]:
    """A column for each mind, on the stations and in the rest area."""
    minds = kit.minds[: kit.rules.most_players]
    shapes: list[Shape] = []
    for colour in COLOURS:
        shapes += _room(station_place(colour, 0)[0], 4 * (TOKEN + 1), str(STATION_NAMES[colour]), colour, TONES[colour])
        for seat, mind in enumerate(minds):
            x, y = station_place(colour, seat)
            shapes += [place_box(x, y, TOKEN, 3 * TOKEN, WHITE, TONES[colour].main), emblem(mind, x + 8, y + 8, 5)]
    shapes += _room(rest_place(0)[0], 4 * (2 * TOKEN + 2), tr("Rest area"), "robot", Tones(TEAL, CYAN, PANEL))
    for seat, mind in enumerate(minds):
        x, y = rest_place(seat)
        shapes += [place_box(x, y, 2 * TOKEN + 1, 3 * TOKEN), emblem(mind, x + TOKEN + 0.5, y + 24, 7)]
    return shapes


def frigate_board(kit: Kit) -> Picture:
    shapes: list[Shape] = [
        Path(rect(0, 0, WIDTH, HEIGHT), VOID),
        Group([sky(WIDTH, 84, "frigate board", per_cm2=0.8)], 0, 85),
        *_track(),
        *_display(kit.rules),
        *_voyage(kit.rules),
        *_hull(),
        *_rooms(kit),
        *(Group(bays.bay_panel(kit.rules, bay), *bay_corner(bay)) for bay in BAYS),
        Text(WIDTH - 5, 165, tr("The strips begin at this edge"), SANS, 9, MIST, "end"),
    ]
    return Picture(WIDTH, HEIGHT, shapes)
