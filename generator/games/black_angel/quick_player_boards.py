"""The quick build's player board, whose tracks take the place of tokens, robots and special dice."""

from components.black_angel.effects import Good
from components.black_angel.model import COLOURS, Kit, Rules
from components.language import Message, tr
from generator.art.colour import WHITE, mix
from generator.art.outlines import rect
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.black_angel import player_boards
from generator.games.black_angel.glyphs import GOOD_COLOURS, glyph, good
from generator.games.black_angel.player_boards import RIGHT, RIGHT_WIDTH, WIDTH
from generator.games.black_angel.theme import CYAN, GLASS, INK, MIST, TONES, label, label_in, piece_id, place_box
from generator.games.black_angel.tokens import TRACK_LENGTH
from generator.model import Piece

HEIGHT = 263.0
LEFT, PITCH, ROW = 4.0, 15.6, 15.0
TRACKS: dict[Good, Message] = {**player_boards.STORES, "robot": Message("Rest area")}
STATIONS_LEFT, STATION = 36.4, 49.8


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
        good(name, x + 5.6, y + 4.6, 6.6),
        Text(x + 10.6, y + 6, f"+{TRACK_LENGTH}", SANS_BOLD, 11, INK),
        *label_in((x + 0.8, y + 8.6, 20.4, 5), str(TRACKS[name]), INK, 7, "middle"),
    ]


def _stations(rules: Rules, y: float) -> list[Shape]:
    shapes: list[Shape] = [*label_in((LEFT, y, 30, ROW - 0.8), tr("Robots on stations"), WHITE, 9)]
    for number, colour in enumerate(COLOURS):
        tones = TONES[colour]
        for robots in range(1, rules.station_limit + 1):
            x = STATIONS_LEFT + number * STATION + (robots - 1) * PITCH
            shapes += [
                place_box(x, y, PITCH - 0.8, ROW - 0.8, tones.main, tones.main),
                Text(x + 4.4, y + 9, str(robots), SANS_BOLD, 14, INK, "middle"),
                glyph(colour, x + 10.4, y + 7.2, 5, INK),
            ]
    return shapes


def _notes(rules: Rules) -> list[Shape]:
    notes = {
        tr("Tracks"): tr("Keep a marker on each. Every counter in its last box adds {count}.", count=TRACK_LENGTH),
        tr("Dice"): tr("Roll an ordinary die, and put a die's counter in the box that shows your roll."),
        tr("Robots"): tr("You have {count}: in the rest area, on stations and in space together.", count=rules.robots),
        tr("In space"): tr("Your robot on a delegation stands for its ship too."),
    }
    shapes: list[Shape] = []
    y = player_boards.place(0, HEIGHT)[1] + 4
    for title, text in notes.items():
        rows = paragraph(text, (RIGHT + 1, y + 2.4, RIGHT_WIDTH - 2, 22), SANS, 9.5, WHITE)
        shapes += [label(RIGHT + 1, y, title, CYAN, 9), *rows]
        y = rows[-1].y + 8
    return shapes


def tracks(kit: Kit, seat: int) -> Picture:
    """The board's upper half."""
    shapes: list[Shape] = [Path(rect(0, 0, WIDTH, HEIGHT), GLASS), *player_boards.name_plate(kit.minds[seat], 8.8, 5.4)]
    for number, name in enumerate(TRACKS):
        shapes += _track(name, 16 + number * ROW)
    shapes += _stations(kit.rules, 18 + len(TRACKS) * ROW)
    shapes += player_boards.dice_zones(kit.rules, kit.minds[seat], HEIGHT)
    return Picture(WIDTH, player_boards.place(0, HEIGHT)[1], shapes)


def quick_player_board(kit: Kit, seat: int) -> Picture:
    shapes = [*tracks(kit, seat).shapes, *player_boards.grid(kit, seat, HEIGHT), *_notes(kit.rules)]
    return Picture(WIDTH, HEIGHT, [*shapes, piece_id(WIDTH - 4, HEIGHT - 3.6, f"B{seat + 1}", MIST)])


def quick_player_boards(kit: Kit, players: int) -> list[Piece]:
    return [Piece(f"B{seat + 1}", "player-board", quick_player_board(kit, seat), edge=GLASS) for seat in range(players)]
