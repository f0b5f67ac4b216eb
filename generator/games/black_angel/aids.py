"""The player aid: the turn on its front, and the icon key on its back."""

from collections.abc import Sequence

from components.black_angel import checklists
from components.black_angel.model import COLOURS, TITLE, Kit, Mind, Rules
from components.black_angel.words import GOOD_NAMES, MEANINGS, PEOPLES
from components.language import Message, tr
from generator.art.colour import WHITE
from generator.art.entries import Style, column
from generator.art.outlines import chamfered, line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, centred, paragraph
from generator.games.black_angel import dice
from generator.games.black_angel.glyphs import emblem, glyph, good
from generator.games.black_angel.theme import ALARM, CYAN, GLASS, INK, MIST, TEAL, TONES, label, piece_id
from generator.model import Piece, naming

WIDTH, HEIGHT = 186.0, 130.0
LEFT, RIGHT, COLUMN = 7.0, 96.0, 83.0
STYLE = Style(SANS, SANS_BOLD, 8.75, INK, INK)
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


def _entries(x: float, top: float, foot: float, marked: Sequence[tuple[Shape, str, str]]) -> list[Shape]:
    """Each has a mark, which is drawn round the origin, a name and a text."""
    blocks = column([(name, text) for _, name, text in marked], (x + 9, top, COLUMN - 9, foot - top), STYLE)
    shapes: list[Shape] = []
    for (mark, _, _), lines in zip(marked, blocks, strict=True):
        shapes += [Group([mark], x + 3.4, lines[0].y + 0.7), *lines]
    return shapes


def _steps(top: float, foot: float, steps: checklists.Steps) -> list[Shape]:
    numbers = [Text(0, 1.6, str(n + 1), SANS_BOLD, 17, TEAL, "middle") for n in range(len(steps))]
    return _entries(LEFT, top, foot, [(number, *step) for number, step in zip(numbers, steps.items(), strict=True)])


def _sign(name: str, colour: str) -> Shape:
    return glyph(name, 0, 0, 6.2, colour)


def _turn(rules: Rules) -> list[Shape]:
    actions = [
        (_sign(*SIGNS[action]), str(checklists.ACTION_NAMES[action]), text)
        for action, text in checklists.actions(rules).items()
    ]
    hazards = [
        (_sign("debris", ALARM), tr("Before research, repair, destroy or a command"), checklists.hazards(rules)),
        (_sign("ravager", ALARM), tr("After laying a delegation"), str(checklists.AFTER_LANDING)),
    ]
    return [
        *_heading(LEFT, 20.5, tr("Either sequence A")),
        *_steps(23.5, 72, checklists.sequence_a(rules)),
        *_heading(LEFT, 77.4, tr("Or sequence B")),
        *_steps(80.4, 124.5, checklists.sequence_b(rules)),
        *_heading(RIGHT, 20.5, tr("The actions")),
        *_entries(RIGHT, 23.5, 92, actions),
        Path(line((RIGHT, 94), (RIGHT + COLUMN, 94)), stroke=MIST, width=0.3),
        *_entries(RIGHT, 96, 123, hazards),
    ]


def _colours() -> list[Shape]:
    shapes: list[Shape] = []
    for n, colour in enumerate(COLOURS):
        x = RIGHT + 28.5 * n
        name = tr("{colour, select, orange {Orange} grey {Grey} other {Green}}", colour=colour)
        shapes += [
            glyph(colour, x + 3.4, 28.5, 6.4, TONES[colour].main),
            *centred(name, (x + 8, 24.6, 20, 3.6), SANS_BOLD, 9, INK, "start"),
            *centred(str(PEOPLES[colour]), (x + 8, 28.4, 20, 3.6), SANS, 8.5, INK, "start"),
        ]
    return shapes


def _key(rules: Rules) -> list[Shape]:
    goods = [(good(name, 0, 0, 6.8), str(GOOD_NAMES[name]), str(meaning)) for name, meaning in MEANINGS.items()]
    advanced = tr(
        "Scores at the end: up to {on_grid} on the grid, up to {kept} if pushed off.",
        on_grid=rules.grid_cap,
        kept=rules.kept_cap,
    )
    kinds = [
        (_sign("permanent", GLASS), tr("Permanent delegation"), tr("Acts for each pip. Kept when its strip leaves.")),
        (_sign("temporary", GLASS), tr("Temporary delegation"), tr("Acts once, for its owner, and is discarded.")),
        (_sign("advanced", TEAL), tr("Advanced technology"), advanced),
    ]
    ending = tr(
        "When the frigate reaches Spes or the Ravager deck is empty, finish the round and play one more. Add your "
        "advanced technologies and, at Spes, (resting robots + ships + resources) ÷ {divisor}, rounded down.",
        divisor=rules.bonus_divisor,
    )
    return [
        *_heading(LEFT, 20.5, tr("Pay these, gain those")),
        *_entries(LEFT, 24.5, 124, goods),
        *_heading(RIGHT, 20.5, tr("Signs")),
        *_colours(),
        *_entries(RIGHT, 35, 65.5, kinds),
        *_heading(RIGHT, 71, tr("Reading an ordinary die")),
        Group(dice.ordinary_table(rules).shapes, RIGHT, 74.4),
        *_heading(RIGHT, 101.5, tr("The end")),
        *paragraph(ending, (RIGHT, 104.6, COLUMN, 18), SANS, 8.5, INK),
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
