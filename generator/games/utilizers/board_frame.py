"""The steel gantries above and below the cells: the title, the sectors' names, the key and the camera's marks."""

from components.language import Message, tr
from components.utilizers.automa_words import SECTOR_WORDS
from components.utilizers.hexes import SECTOR_NAMES
from components.utilizers.model import Site
from components.utilizers.words import SEAT_NAMES
from generator.art.colour import BLACK, WHITE, mix
from generator.art.outlines import chamfered, circle, joined, line, polygon, rect
from generator.art.scene import Anchor, Group, Path, Shape, Text
from generator.art.type import SANS, SANS_BOLD, centred, fitted, paragraph
from generator.games.utilizers import reading_order, start_marks
from generator.games.utilizers.backdrop import NEBULAE
from generator.games.utilizers.board_layout import CAMERA_MARKS, FOOT, HEAD, HEIGHT, MARK_SIZE, WIDTH, CameraMark
from generator.games.utilizers.cells import site_picture
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, HAZARD, LINE, PAPER, RUST, STEEL, stencil, stripes, title_lines

STRIPE = 2.6
FOOT_TOP = HEIGHT - FOOT + STRIPE
PANEL = mix(STEEL, BLACK, 0.35)
# The left edges of the panels between the marks, and their width.
BAYS, BAY = (32.0, WIDTH - 144.0), 112.0
MIDDLE_BAY = 177.0
KEY = (
    (Site("K9", "rock", 2), Message("Planet"), Message("Its level is on the tag.")),
    (Site("K9", "water", 2), Message("Water planet"), Message("The Union settles only these.")),
    (Site("K9", "purple", 4), Message("Purple planet"), Message("If neutral, Utilizers use it.")),
    (Site("K9", "blue-portal", 3), Message("Blue portal"), Message("Utilizers arrive on its lit ring.")),
    (Site("K9", "red-portal", 0), Message("Red portal"), Message("A riskier jump, and no arrivals.")),
)
SIGNS = {
    "headquarters": Message("Headquarters"),
    "colony": Message("Colony"),
    "extra": Message("Extra planet"),
    "1": Message("Ships, cruisers first"),
}


def _fitted(x: float, y: float, text: str, size: float, room: float, colour: str, anchor: Anchor = "start") -> Text:
    # A stencil's letters are spaced out by about a tenth.
    return stencil(x, y, text, fitted(text.upper(), SANS_BOLD, size, 0.9 * room), colour, anchor)


def frame(map_name: str) -> list[Shape]:
    return [
        *_gantry(0, HEAD - STRIPE),
        *_gantry(FOOT_TOP, FOOT - STRIPE),
        stripes(0, HEAD - STRIPE, WIDTH, STRIPE),
        stripes(0, FOOT_TOP - STRIPE, WIDTH, STRIPE),
        *_title(),
        *_sector_names(),
        Group(_reading_order(), BAYS[0] + BAY - 13, 13.8),
        *_key_to_sites(),
        Group(_key_to_start_marks(), BAYS[0], FOOT_TOP),
        Group(_colophon(map_name), BAYS[1], FOOT_TOP),
        *(_camera_mark(mark) for mark in CAMERA_MARKS),
    ]


def _gantry(top: float, height: float) -> list[Shape]:
    """A lattice girder, with three riveted panels on it."""
    lattice = line(*((x, top + (height if x % 28 else 0)) for x in range(0, int(WIDTH) + 14, 14)))
    shapes: list[Shape] = [
        Path(rect(0, top, WIDTH, height), STEEL),
        Group(
            [Path(lattice, stroke=mix(STEEL, GREY, 0.5), width=1.6)], clip=rect(0, top, WIDTH, height), role="backdrop"
        ),
    ]
    for left, width in ((BAYS[0], BAY), (MIDDLE_BAY, WIDTH - 2 * MIDDLE_BAY), (BAYS[1], BAY)):
        rivets = [circle(x, y, 0.55) for x in (left + 2.6, left + width - 2.6) for y in (top + 5, top + height - 5)]
        shapes += [Path(chamfered(left, top + 2.4, width, height - 4.8), PANEL, GREY, 0.3), Path(joined(rivets), GREY)]
    return shapes


def _title() -> list[Shape]:
    middle = WIDTH / 2
    small, large = title_lines()
    shapes: list[Shape] = [
        _fitted(middle, 9.8, small, 13, 106, PAPER, "middle"),
        _fitted(middle, 21.6, large, 38, 108, HAZARD, "middle"),
    ]
    for side in (-1, 1):
        heading = -90 * side
        shapes.append(hull("attack", middle + side * 63, 13.8, 15, RUST, heading))
        shapes += [hull("ship", middle + side * 78, y, 6.4, HAZARD, heading) for y in (9.2, 18.4)]
    return shapes


def _sector_names() -> list[Shape]:
    colours = [mix(cloud.bright, WHITE, 0.25) for cloud in NEBULAE]
    names = [str(SECTOR_WORDS[sector]) for sector in SECTOR_NAMES]
    north_west, north_east, south_east, south_west = zip(names, colours, strict=True)
    left, right = BAYS[0] + 7, BAYS[1] + BAY - 7
    return [
        _fitted(left, 16.6, north_west[0], 23, 56, north_west[1]),
        _fitted(right, 16.6, north_east[0], 23, 56, north_east[1], "end"),
        _fitted(right, FOOT_TOP + 12, south_east[0], 23, 56, south_east[1], "end"),
        _fitted(left, FOOT_TOP + 12, south_west[0], 23, 56, south_west[1]),
        Group(_north_arrow(), BAYS[1] + 15, 13.8),
    ]


def _north_arrow() -> list[Shape]:
    arrow = polygon((0, -8.4), (4.6, 1.6), (0, -0.8), (-4.6, 1.6))
    return [Path(arrow, PAPER), stencil(0, 7.4, tr("North"), 10, PAPER, "middle")]


def _reading_order() -> list[Shape]:
    """On the sheet that every mission uses."""
    words = tr("Reading order: top row first, left to right.")
    return [
        Group(reading_order.numbered_ring(), 0, 0, 1.2),
        *paragraph(words, (-34, -6.4, 24, 16), SANS, 9, PAPER, "end"),
    ]


def _key_to_sites() -> list[Shape]:
    """In two rows, which start clear of the seam."""
    shapes: list[Shape] = []
    for index, (site, title, text) in enumerate(KEY):
        row, column = divmod(index, 3)
        x, y = MIDDLE_BAY + 15 + column * 59, FOOT_TOP + 11 + row * 15
        shapes += [
            Group(site_picture(site), x, y - 0.4, 0.6),
            _fitted(x + 8, y - 2.4, str(title), 9.5, 42, PAPER),
            *paragraph(str(text), (x + 8, y - 1, 42, 7.2), SANS, 9, LINE),
        ]
    return shapes


def _key_to_start_marks() -> list[Shape]:
    shapes: list[Shape] = [_fitted(BAY - 7, 11.6, tr("Quick start"), 9.5, 39, PAPER, "end")]
    owners = [(owner, "colony", name) for owner, name in enumerate((*SEAT_NAMES, Message("Union")))]
    for y, row in ((19, owners), (27.4, [(0, sign, name) for sign, name in SIGNS.items()])):
        for column, (owner, sign, name) in enumerate(row):
            x = 8.5 + column * 26
            shapes.append(Group(start_marks.badge(owner, sign), x, y))
            shapes += centred(str(name), (x + 3.4, y - 3.6, 19.4, 7.2), SANS, 8.5, LINE, "start")
    return shapes


def _colophon(map_name: str) -> list[Shape]:
    advice = tr("To let a phone read the board, take one photo of all of it, with the square marks on both gantries.")
    return [
        _fitted(7, 11.6, map_name, 12, 40, HAZARD),
        *paragraph(advice, (7, 16, BAY - 14, 11), SANS, 9, LINE),
        stencil(7, 30.4, tr("Unofficial fan edition"), 8, LINE),
    ]


def _camera_mark(mark: CameraMark) -> Group:
    """A cargo label. Its light border, as wide as one of its squares, is what sets it apart for a camera."""
    square = MARK_SIZE / 6
    white = [
        rect((column - 2) * square, (row - 2) * square, square, square)
        for row, letters in enumerate(mark.pattern.split())
        for column, letter in enumerate(letters)
        if letter == "."
    ]
    shapes = [
        Path(chamfered(-4 * square, -4 * square, 8 * square, 8 * square, 1.6), WHITE),
        Path(rect(-3 * square, -3 * square, MARK_SIZE, MARK_SIZE), BLACK),
        Path(joined(white), WHITE),
    ]
    return Group(shapes, mark.x, mark.y, role="code")
