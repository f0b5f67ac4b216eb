"""The quick build's frigate board: two sheets that lie side by side, with nothing to glue."""

from components.black_angel.model import ABOARD, COLOURS, COMMAND, TITLE, Kit, Rules
from components.language import Message, tr
from generator.art.colour import WHITE, mix
from generator.art.outlines import rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.type import SANS, centred
from generator.games.black_angel import bays, hull
from generator.games.black_angel.frigate_board import LAPS, TRACK, lap_space, score_space
from generator.games.black_angel.glyphs import glyph
from generator.games.black_angel.theme import CYAN, TONES, VOID, label_in, place_box, sky
from generator.games.black_angel.voyage_track import voyage_track
from generator.model import Piece

WIDTH, HEIGHT, MARGIN = 262.0, 188.0, 5.0
PORT_SIDE = ((-6, 2.6), (186, 2.6), (228, 24), (252, 58), (259, 84))


def actions_sheet(rules: Rules) -> Picture:
    shapes: list[Shape] = [Path(rect(0, 0, WIDTH, HEIGHT), VOID)]
    for row, of_colour in enumerate((ABOARD, COMMAND)):
        for column, colour in enumerate(COLOURS):
            x = 1.5 + column * (bays.WIDTH + 1.4)
            shapes.append(Group(bays.bay_panel(rules, of_colour[colour]), x, 1.6 + row * (bays.HEIGHT + 1)))
    return Picture(WIDTH, HEIGHT, shapes)


def _dice_supply() -> list[Shape]:
    shapes: list[Shape] = [*label_in((MARGIN + 1, 146, 150, 5), tr("The supply of dice"), CYAN, 10)]
    for number, colour in enumerate(COLOURS):
        x = MARGIN + number * 58
        tones = TONES[colour]
        shapes += [
            place_box(x, 152, 56, 30, mix(tones.deep, VOID, 0.3), tones.main),
            glyph(colour, x + 28, 167, 16, tones.main),
        ]
    return shapes


def tracks_sheet(rules: Rules) -> Picture:
    """The ship's bow, which lies to the right of the actions."""
    shapes: list[Shape] = [
        sky(WIDTH, HEIGHT, "tracks", per_cm2=1),
        Group(hull.hull(PORT_SIDE, HEIGHT), clip=rect(0, 0, WIDTH, HEIGHT)),
        *label_in((MARGIN + 1, 7, 100, 12), str(TITLE), WHITE, 26),
        hull.sleepers(112, 6.5, 8),
        hull.bridge(229, 82, 23),
        *label_in((MARGIN + 1, 21, 100, 5), tr("Score"), CYAN, 10),
        *label_in((MARGIN + 1, 115.6, 100, 5), tr("Voyage"), CYAN, 10),
        Group(voyage_track(rules, 230), MARGIN, 121.6),
        *_dice_supply(),
        *centred(tr("Lay the display in a row beside this sheet."), (180, 148, 36, 18), SANS, 9, WHITE, "start"),
    ]
    for points in range(TRACK):
        shapes += score_space(points, MARGIN + points % 10 * 17.8, 27 + points // 10 * 17.6, 17, 16.8)
    for lap in range(LAPS):
        shapes += lap_space(lap, 184, 27 + lap * 14.66, 18, 13.9)
    return Picture(WIDTH, HEIGHT, shapes)


def quick_boards(kit: Kit) -> list[Piece]:
    sheets = (actions_sheet(kit.rules), tracks_sheet(kit.rules))
    return [
        Piece(f"frigate-board-{n}", "board-tile", face, edge=VOID, name=Message("Frigate board"))
        for n, face in enumerate(sheets, 1)
    ]
