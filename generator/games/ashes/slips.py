"""Order slips, for playing simultaneous orders without phones."""

from components.ashes.model import Dynasty, Kit
from components.language import Message, tr
from generator.art.outlines import joined, line, rect
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SERIF, SERIF_BOLD, fitted, paragraph
from generator.games.ashes import theme
from generator.games.ashes.theme import BRONZE, INK, OXBLOOD, label
from generator.model import Piece

SIZE = WIDTH, HEIGHT = 94.0, 130.0
MOVES = (Message("Found"), Message("Conquer"), Message("Exchange"), Message("Reorganise"))
ROWS = 12
ROW = 6.0
TOP = 33.0
HELP = Message(
    "Write one line a round, in secret. Name a home planet by its place: left, middle or right. "
    'To reorganise, write the new numbers across the line, as in "17: 4, left: 1".'
)


def slips(kit: Kit, players: int) -> list[Piece]:
    return [
        Piece(f"S{n:02}", "order-slip", slip(dynasty, f"S{n:02}"))
        for n, dynasty in enumerate(kit.dynasties[:players], 1)
    ]


def _heading(name: str, x: float) -> Group:
    """Aslant, since a column is narrower than a word."""
    return Group([Text(0, 0, name, SANS, fitted(name, SANS, 7.5, 18), INK)], x - 2.5, TOP - 1.2, turn=-48)


def slip(dynasty: Dynasty, piece: str) -> Picture:
    bottom = TOP + ROWS * ROW
    columns = {Message("Round"): 10.5, Message("From"): 65.0, Message("To"): 74.5, Message("Ships"): 84.0}
    ticks = {move: 20 + n * 11.4 for n, move in enumerate(MOVES)}
    rules = [line((5.5, TOP + n * ROW), (WIDTH - 5.5, TOP + n * ROW)) for n in range(ROWS + 1)]
    rules += [line((x, TOP), (x, bottom)) for x in (15.5, 60.2, 69.8, 79.2)]
    boxes = [rect(x - 1.6, TOP + (n + 0.5) * ROW - 1.6, 3.2, 3.2, 0.4) for x in ticks.values() for n in range(ROWS)]
    shapes: list[Shape] = [
        Path(rect(3.2, 3.2, WIDTH - 6.4, HEIGHT - 6.4, 1.6), stroke=theme.GOLD, width=0.4),
        theme.arms(dynasty, 12.5, 12.5, 6),
        Text(21, 12.5, tr("Sealed orders"), SERIF_BOLD, 16, INK),
        label(21.2, 17, theme.dynasty_title(dynasty), OXBLOOD, size=7),
        *(_heading(str(name), x) for name, x in (columns | ticks).items()),
        Path(joined(rules + boxes), stroke=BRONZE, width=0.15),
        *paragraph(str(HELP), (6, bottom + 2.5, WIDTH - 12, 17.6), SERIF, 8, INK),
        theme.piece_id(WIDTH - 5.5, HEIGHT - 5, piece),
    ]
    return Picture(*SIZE, shapes)
