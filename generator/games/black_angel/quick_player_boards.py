"""The quick build's player board, whose tracks take the place of tokens, robots and special dice."""

from components.black_angel.effects import Good
from components.black_angel.model import COLOURS, Colour, Kit, Rules
from components.language import Message, tr
from generator.art.colour import WHITE, mix
from generator.art.icons import die
from generator.art.outlines import rect
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.black_angel import player_boards
from generator.games.black_angel.glyphs import GOOD_COLOURS, glyph, good
from generator.games.black_angel.player_boards import RIGHT, RIGHT_WIDTH, WIDTH
from generator.games.black_angel.theme import CYAN, GLASS, INK, MIST, TONES, label, piece_id, place_box
from generator.model import Piece

HEIGHT = 263.0
LEFT, PITCH, ROW = 4.0, 15.6, 15.0
TRACKS: dict[Good, Message] = {**player_boards.STORES, "robot": Message("Rest area")}
# A track counts from 0 to one less than this, and its last box takes a marker for each further so many.
TRACK_LENGTH = 10
DICE_LEFT, DIE_BOX = 54.0, 32.0


def _track(name: Good, y: float) -> list[Shape]:
    colour = GOOD_COLOURS[name]
    shapes: list[Shape] = []
    for count in range(TRACK_LENGTH):
        x = LEFT + count * PITCH
        shapes.append(place_box(x, y, PITCH - 0.8, ROW - 0.8, mix(colour, WHITE, 0.92 - count * 0.03), colour))
        shapes.append(Text(x + 7.4, y + 9, str(count), SANS_BOLD, 15, INK, "middle"))
    x = LEFT + TRACK_LENGTH * PITCH
    return [
        *shapes,
        place_box(x, y, 22, ROW - 0.8, WHITE, colour),
        good(name, x + 5.6, y + 5.4, 7),
        Text(x + 11, y + 7, f"× {TRACK_LENGTH}", SANS_BOLD, 11, INK),
        label(x + 11, y + 12.4, str(TRACKS[name]), INK, 7, "middle"),
    ]


def _dice_row(rules: Rules, colour: Colour, y: float) -> list[Shape]:
    tones = TONES[colour]
    shapes: list[Shape] = []
    for robots in range(1, rules.station_limit + 1):
        x = LEFT + (robots - 1) * PITCH
        shapes += [
            place_box(x, y, PITCH - 0.8, ROW - 1.4, tones.main, tones.main),
            Text(x + 4.4, y + 8.6, str(robots), SANS_BOLD, 14, INK, "middle"),
            glyph(colour, x + 10.4, y + 6.8, 5, INK),
        ]
    for number, face in enumerate(sorted(set(rules.faces))):
        x = DICE_LEFT + number * DIE_BOX
        shapes += [
            place_box(x, y, DIE_BOX - 1, ROW - 1.4, tones.pale, tones.main),
            Text(x + 5.4, y + 9, str(face), SANS_BOLD, 17, INK, "middle"),
            glyph(colour, x + 11.6, y + 6.8, 4.6, tones.deep),
            glyph("guard", x + 24.6, y + 6.8, 8, mix(tones.main, tones.pale, 0.3)),
        ]
    return shapes


def _dice_headings(rules: Rules, y: float) -> list[Shape]:
    shapes: list[Shape] = [label(LEFT, y + 1.2, tr("Robots on stations"), WHITE, 8)]
    for number, face in enumerate(sorted(set(rules.faces))):
        x = DICE_LEFT + number * DIE_BOX
        rolls = [roll for roll, pips in enumerate(rules.faces, 1) if pips == face]
        shapes.append(Text(x + 1, y + 1.1, tr("Roll"), SANS, 8, WHITE))
        shapes += [die(roll, x + 10 + 5.4 * at, y, 4.6, WHITE, INK) for at, roll in enumerate(rolls)]
    return shapes


def _notes(rules: Rules) -> list[Shape]:
    notes = {
        tr("Tracks"): tr(
            "Keep a marker on each. For every {count} more, put another in its last box.", count=TRACK_LENGTH
        ),
        tr("Dice"): tr(
            "Roll an ordinary die. Move a marker from that colour's supply to the box under your roll. "
            "A guarded die goes on its box's shield."
        ),
        tr("Robots"): tr("You have {count}: in the rest area, on stations and in space together.", count=rules.robots),
        tr("In space"): tr("One marker of your colour on a delegation stands for its ship and its robot."),
    }
    shapes: list[Shape] = []
    y = player_boards.place(0, HEIGHT)[1] + 4
    for title, text in notes.items():
        rows = paragraph(text, (RIGHT + 1, y + 2.4, RIGHT_WIDTH - 2, 30), SANS, 9.5, WHITE)
        shapes += [label(RIGHT + 1, y, title, CYAN, 9), *rows]
        y = rows[-1].y + 9
    return shapes


def tracks(kit: Kit, seat: int) -> Picture:
    """The board's upper half."""
    shapes: list[Shape] = [Path(rect(0, 0, WIDTH, HEIGHT), GLASS), *player_boards.name_plate(kit.minds[seat], 8.8, 5.4)]
    for number, name in enumerate(TRACKS):
        shapes += _track(name, 16 + number * ROW)
    shapes += _dice_headings(kit.rules, 79.4)
    for number, colour in enumerate(COLOURS):
        shapes += _dice_row(kit.rules, colour, 83 + number * (ROW - 0.4))
    return Picture(WIDTH, player_boards.place(0, HEIGHT)[1], shapes)


def quick_player_board(kit: Kit, seat: int) -> Picture:
    shapes = [*tracks(kit, seat).shapes, *player_boards.grid(kit, seat, HEIGHT), *_notes(kit.rules)]
    return Picture(WIDTH, HEIGHT, [*shapes, piece_id(WIDTH - 4, HEIGHT - 3.6, f"B{seat + 1}", MIST)])


def quick_player_boards(kit: Kit, players: int) -> list[Piece]:
    return [Piece(f"B{seat + 1}", "player-board", quick_player_board(kit, seat), edge=GLASS) for seat in range(players)]
