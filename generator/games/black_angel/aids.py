"""The player aid: the turn on its front, and the icon key on its back."""

from components.black_angel import checklists
from components.black_angel.model import COLOURS, TITLE, Kit, Mind, Rules
from components.black_angel.words import GOOD_NAMES, MEANINGS, PEOPLES
from components.language import Message, tr
from generator.art.colour import WHITE
from generator.art.outlines import chamfered, line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.black_angel import dice
from generator.games.black_angel.glyphs import emblem, glyph, good
from generator.games.black_angel.theme import ALARM, CYAN, GLASS, INK, MIST, TEAL, TONES, label, piece_id
from generator.model import Piece, naming

WIDTH, HEIGHT = 186.0, 130.0
LEFT, RIGHT, COLUMN = 7.0, 96.0, 83.0
SIGNS = {
    "research": ("research", TONES["orange"].main),
    "repair": ("repair", TONES["grey"].deep),
    "destroy": ("destroy", TONES["green"].main),
    "command": ("ship", GLASS),
    "use": ("card", GLASS),
    "salvage": ("resource", GLASS),
}


def _frame(mind: Mind, title: str, id_: str) -> list[Shape]:
    return [
        Path(rect(0, 0, WIDTH, HEIGHT), GLASS),
        Path(chamfered(2.5, 14, WIDTH - 5, HEIGHT - 16.5, 3), WHITE),
        emblem(mind, 11, 8, 4.4),
        label(18, 10, title, WHITE, 13),
        label(WIDTH - 7, 9.6, str(TITLE), CYAN, 9, "end"),
        piece_id(WIDTH - 6, HEIGHT - 4.6, id_),
    ]


def _heading(x: float, y: float, text: str) -> list[Shape]:
    return [label(x, y, text, TEAL, 9), Path(line((x, y + 1.6), (x + COLUMN, y + 1.6)), stroke=MIST, width=0.3)]


def _entry(x: float, y: float, mark: Shape, name: str, text: str) -> list[Shape]:
    words = paragraph(text, (x + 9, y + 3.8, COLUMN - 9, 7.4), SANS, 8.5, INK)
    return [Group([mark], x + 3.4, y + 4), Text(x + 9, y + 2.8, name, SANS_BOLD, 9, INK), *words]


def _steps(y: float, steps: checklists.Steps, pitch: float) -> list[Shape]:
    return [
        shape
        for n, (name, text) in enumerate(steps.items())
        for shape in _entry(LEFT, y + n * pitch, Text(0, 1.6, str(n + 1), SANS_BOLD, 17, TEAL, "middle"), name, text)
    ]


def _turn(rules: Rules) -> list[Shape]:
    shapes = [
        *_heading(LEFT, 20.5, tr("Either sequence A")),
        *_steps(23.5, checklists.sequence_a(rules), 12),
        *_heading(LEFT, 75.4, tr("Or sequence B")),
        *_steps(78.4, checklists.sequence_b(rules), 11.4),
        *_heading(RIGHT, 20.5, tr("The actions")),
    ]
    for n, (action, text) in enumerate(checklists.actions(rules).items()):
        sign, colour = SIGNS[action]
        shapes += _entry(
            RIGHT, 23.5 + n * 12.2, glyph(sign, 0, 0, 6.4, colour), str(checklists.ACTION_NAMES[action]), text
        )
    return [
        *shapes,
        Path(line((RIGHT, 95), (RIGHT + COLUMN, 95)), stroke=MIST, width=0.3),
        *_entry(
            RIGHT,
            110,
            glyph("ravager", 0, 0, 6.4, ALARM),
            tr("After laying a delegation"),
            str(checklists.AFTER_LANDING),
        ),
        *_entry(
            RIGHT,
            97,
            glyph("debris", 0, 0, 6.4, ALARM),
            tr("Before research, repair, destroy or a command"),
            checklists.hazards(rules),
        ),
    ]


def _key(rules: Rules) -> list[Shape]:
    shapes = [*_heading(LEFT, 20.5, tr("Pay these, gain those")), *_heading(RIGHT, 20.5, tr("Signs"))]
    for n, (name, meaning) in enumerate(MEANINGS.items()):
        shapes += _entry(LEFT, 24.5 + n * 12.4, good(name, 0, 0, 6.8), str(GOOD_NAMES[name]), str(meaning))
    for n, colour in enumerate(COLOURS):
        x = RIGHT + 28.5 * n
        shapes += [
            glyph(colour, x + 3.4, 28.5, 6.4, TONES[colour].main),
            Text(
                x + 9,
                27.6,
                tr("{colour, select, orange {Orange} grey {Grey} other {Green}}", colour=colour),
                SANS_BOLD,
                9,
                INK,
            ),
            Text(x + 9, 31.2, str(PEOPLES[colour]), SANS, 8.5, INK),
        ]
    advanced = tr(
        "Scores at the end: up to {on_grid} on the grid, up to {kept} if pushed off.",
        on_grid=rules.grid_cap,
        kept=rules.kept_cap,
    )
    ending = tr(
        "When the frigate reaches Spes or the Ravager deck is empty, finish the round and play one more. Add your "
        "advanced technologies and, at Spes, (resting robots + ships + resources) ÷ {divisor}, rounded down.",
        divisor=rules.bonus_divisor,
    )
    return [
        *shapes,
        *_entry(
            RIGHT,
            35,
            glyph("permanent", 0, 0, 6.4, GLASS),
            tr("Permanent delegation"),
            tr("Acts for each pip. Kept when its strip leaves."),
        ),
        *_entry(
            RIGHT,
            45,
            glyph("temporary", 0, 0, 6.4, GLASS),
            tr("Temporary delegation"),
            tr("Acts once, for its owner, and is discarded."),
        ),
        *_entry(RIGHT, 55, glyph("advanced", 0, 0, 6.4, TEAL), tr("Advanced technology"), advanced),
        *_heading(RIGHT, 71, tr("Reading an ordinary die")),
        Group(dice.ordinary_table(rules).shapes, RIGHT, 75),
        *_heading(RIGHT, 104, tr("The end")),
        *paragraph(ending, (RIGHT, 107.5, COLUMN, 15), SANS, 8.5, INK),
    ]


def aids(kit: Kit, players: int) -> list[Piece]:
    with naming("The player aid"):
        turn, key = _turn(kit.rules), _key(kit.rules)
    return [
        Piece(
            f"H{seat}",
            "player-aid",
            Picture(WIDTH, HEIGHT, [*_frame(mind, tr("Your turn"), f"H{seat}"), *turn]),
            Picture(WIDTH, HEIGHT, [*_frame(mind, tr("Icon key"), f"H{seat}"), *key]),
            GLASS,
            name=Message("Player aid"),
            aliases=[Message("Your turn")],
        )
        for seat, mind in enumerate(kit.minds[:players], 1)
    ]


def quick_aids(kit: Kit, players: int) -> list[Piece]:
    """Both sides on one sheet, for two players to share."""
    pieces = []
    for aid in aids(kit, players)[::2]:
        both = [*aid.front.shapes, Group(aid.face("back").shapes, 0, HEIGHT)]
        pieces.append(aid._replace(front=Picture(WIDTH, 2 * HEIGHT, both), back=None))
    return pieces
