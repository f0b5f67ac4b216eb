"""The quick build's frigate board: two sheets that lie side by side, with nothing to glue."""

from components.black_angel.model import ABOARD, COLOURS, COMMAND, TITLE, Kit, Rules
from components.black_angel.words import COLOUR_NAMES
from components.language import Message, tr
from generator.art.colour import WHITE
from generator.art.outlines import rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.type import SANS, paragraph
from generator.games.black_angel import bays
from generator.games.black_angel.frigate import frigate
from generator.games.black_angel.frigate_board import LAPS, TRACK, lap_space, score_space
from generator.games.black_angel.glyphs import glyph
from generator.games.black_angel.theme import CYAN, TONES, VOID, label, place_box, sky
from generator.games.black_angel.voyage_track import voyage_track
from generator.model import Piece

WIDTH, HEIGHT, MARGIN = 262.0, 188.0, 5.0


def actions_sheet(rules: Rules) -> Picture:
    shapes: list[Shape] = [Path(rect(0, 0, WIDTH, HEIGHT), VOID)]
    for row, of_colour in enumerate((ABOARD, COMMAND)):
        for column, colour in enumerate(COLOURS):
            x = 1.5 + column * (bays.WIDTH + 1.4)
            shapes.append(Group(bays.bay_panel(rules, of_colour[colour]), x, 1.6 + row * (bays.HEIGHT + 1)))
    return Picture(WIDTH, HEIGHT, shapes)


def _dice_supply(rules: Rules) -> list[Shape]:
    shapes: list[Shape] = []
    for number, colour in enumerate(COLOURS):
        x = MARGIN + number * 63
        tones = TONES[colour]
        shapes += [
            place_box(x, 151, 61, 32, tones.pale, tones.main),
            glyph(colour, x + 6.5, 157, 6, tones.deep),
            label(
                x + 12,
                158.4,
                tr("{count} {colour} dice", count=rules.dice, colour=COLOUR_NAMES[colour]),
                tones.deep,
                10,
            ),
        ]
    how = tr(
        "The supply of dice: start with that many markers in each box. Lay the display in a row beside this sheet."
    )
    return [*shapes, *paragraph(how, (196, 153, 60, 30), SANS, 10, WHITE)]


def tracks_sheet(rules: Rules) -> Picture:
    shapes: list[Shape] = [
        sky(WIDTH, HEIGHT, "tracks", per_cm2=0.6),
        label(MARGIN + 1, 16, str(TITLE), WHITE, 26),
        frigate(228, 13, 30, 90),
        label(MARGIN + 1, 25, tr("Score"), CYAN, 10),
    ]
    for points in range(TRACK):
        shapes += score_space(points, MARGIN + points % 10 * 22.8, 27 + points // 10 * 18, 21.8, 17)
    for lap in range(LAPS):
        shapes += lap_space(lap, 235, 27 + lap * 15, 22, 14)
    shapes.append(label(MARGIN + 1, 122.6, tr("Voyage"), CYAN, 10))
    shapes.append(Group(voyage_track(rules, WIDTH - 2 * MARGIN + 0.8), MARGIN, 125))
    return Picture(WIDTH, HEIGHT, [*shapes, *_dice_supply(rules)])


def quick_boards(kit: Kit) -> list[Piece]:
    sheets = (actions_sheet(kit.rules), tracks_sheet(kit.rules))
    return [
        Piece(f"frigate-board-{n}", "board-tile", face, edge=VOID, name=Message("Frigate board"))
        for n, face in enumerate(sheets, 1)
    ]
