"""The table sign: fold it into a tent, and the companion's QR code faces both ways."""

from components.language import tr
from generator.art.outlines import line, rect
from generator.art.qr import qr_code
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD, SERIF, SERIF_BOLD, SERIF_ITALIC, centred, paragraph
from generator.documents.sign import HEADING, KIND, STEPS, key_words, typed
from generator.documents.sign import TITLE as SIGN_TITLE
from generator.games.ashes import theme
from generator.games.ashes.cover import cover
from generator.games.ashes.theme import BRONZE, GOLD, INK, NIGHT, OXBLOOD, label
from generator.model import Piece, naming

WIDTH = 188.0
FACE = 106.0
FLAP = 25.0
HEIGHT = 2 * (FACE + FLAP)


def sign(url: str) -> list[Piece]:
    with naming("Table sign"):
        face = _face(url)
    shapes: list[Shape] = [
        Group(face, WIDTH, FLAP + FACE, turn=180),
        Group(face, 0, FLAP + FACE),
        *(Path(line((0, y), (WIDTH, y)), stroke=BRONZE, dash=(2, 1.5)) for y in (FLAP, HEIGHT / 2, HEIGHT - FLAP)),
        *centred(
            tr("Fold back along the three dashed lines, and tape the two flaps together underneath."),
            (12, HEIGHT - 19, WIDTH - 24, 12),
            SERIF_ITALIC,
            10,
            INK,
        ),
        theme.piece_id(WIDTH - 4, HEIGHT - 4, "T1"),
    ]
    return [Piece("T1", KIND, Picture(WIDTH, HEIGHT, shapes), name=SIGN_TITLE)]


def _face(url: str) -> list[Shape]:
    top = cover(str(HEADING), WIDTH - 8, 38)
    return [
        Path(rect(4, 4, WIDTH - 8, FACE - 8, 2), theme.PARCHMENT, NIGHT, 0.8),
        Group(top.shapes, 4, 4),
        *(Text(12, 53 + n * 9, str(n + 1), SERIF_BOLD, 17, OXBLOOD) for n in range(len(STEPS))),
        *(
            text
            for n, step in enumerate(STEPS)
            for text in centred(str(step), (19, 47 + n * 9, 102, 8.4), SERIF, 15, INK, "start")
        ),
        label(12, 81, tr("or type"), size=7.5),
        *paragraph(typed(url), (12, 83, 108, 8), SANS_BOLD, 14, NIGHT),
        *paragraph(key_words(url), (12, 90.5, 108, 8), SANS_BOLD, 14, NIGHT),
        qr_code(url, 125, 45, 54),
        Path(rect(125, 45, 54, 54), stroke=GOLD, width=0.5),
    ]
