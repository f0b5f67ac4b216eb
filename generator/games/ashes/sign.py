"""The table sign: fold it into a tent, and the companion's QR code faces both ways."""

from components.ashes.model import TITLE
from components.language import tr
from generator.art.outlines import line, rect
from generator.art.planets import planet
from generator.art.qr import qr_code
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD, SERIF, SERIF_BOLD, SERIF_ITALIC, paragraph
from generator.documents.sign import HEADING, KIND, STEPS, key_words, typed
from generator.documents.sign import TITLE as SIGN_TITLE
from generator.games.ashes import theme
from generator.games.ashes.theme import BRONZE, GOLD, INK, NIGHT, OXBLOOD, STARLIGHT, label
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
        Text(
            WIDTH / 2,
            HEIGHT - 12,
            tr("Fold back along the three dashed lines, and tape the two flaps together underneath."),
            SERIF_ITALIC,
            10,
            INK,
            "middle",
        ),
        theme.piece_id(WIDTH - 4, HEIGHT - 4, "T1"),
    ]
    return [Piece("T1", KIND, Picture(WIDTH, HEIGHT, shapes), name=SIGN_TITLE)]


def _face(url: str) -> list[Shape]:
    steps = [
        text
        for n, step in enumerate(STEPS)
        for text in (
            Text(12, 55.5 + n * 8, str(n + 1), SERIF_BOLD, 17, OXBLOOD),
            Text(19, 55.5 + n * 8, str(step), SERIF, 15, INK),
        )
    ]
    return [
        Path(rect(4, 4, WIDTH - 8, FACE - 8, 2), theme.PARCHMENT, NIGHT, 0.8),
        Group(theme.night_plate(WIDTH - 8, 28, "sign"), 4, 4, clip=rect(0, 0, WIDTH - 8, 28, 2)),
        Text(WIDTH / 2, 21.3, str(TITLE), SERIF_BOLD, 28, STARLIGHT, "middle"),
        planet(1, 27, 18, 7),
        planet(5, WIDTH - 28, 18, 8),
        Text(12, 45, str(HEADING), SERIF_BOLD, 21, NIGHT),
        *steps,
        label(12, 81, tr("or type"), size=7.5),
        *paragraph(typed(url), (12, 83, 100, 8), SANS_BOLD, 14, NIGHT),
        *paragraph(key_words(url), (12, 90.5, 100, 8), SANS_BOLD, 14, NIGHT),
        qr_code(url, 117, 37, 60),
        Path(rect(117, 37, 60, 60), stroke=GOLD, width=0.5),
    ]
