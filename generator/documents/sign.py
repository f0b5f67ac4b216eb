"""A card for the middle of the table, with the companion's QR code under a game's banner."""

from collections.abc import Callable
from urllib.parse import parse_qs, urlsplit

from components.language import Message, tr
from generator.art.outlines import rect
from generator.art.qr import qr_code
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST, centred, paragraph
from generator.model import Piece, Theme, naming

WIDTH, HEIGHT = 186.0, 120.0
# Longer ones do not fit the line.
LONGEST_KEY = 24
STEPS = (Message("Join the laptop's Wi-Fi."), Message("Point your camera at the code."), Message("Take a seat."))
TITLE = Message("Table sign")
HEADING = Message("Scan to join the table")
# The name of the part, and the kind of its piece.
PART, KIND = "sign", "table-sign"


def typed(url: str) -> str:
    """The address without its key, which the page asks for."""
    address = urlsplit(url)
    return f"{address.scheme}://{address.netloc}{address.path.rstrip('/')}"


def key_in(url: str) -> str:
    return parse_qs(urlsplit(url).query).get("key", [""])[0]


def without_key(url: str) -> str:
    return urlsplit(url)._replace(query="").geturl()


def key_words(url: str) -> str:
    """What to answer. The code beside it holds the same key, so printing it gives nothing more away."""
    key = key_in(url)
    if not key:
        return tr("The lobby key is on the laptop's screen.")
    if len(key) <= LONGEST_KEY and key.isascii() and key.isprintable():
        return tr("Lobby key: {key}", key=key)
    return tr("The code holds the lobby key.")


def sign(url: str, theme: Theme, banner: Callable[[str, float], Picture]) -> list[Piece]:
    with naming("Table sign"):
        shapes: list[Shape] = [
            Path(rect(0, 0, WIDTH, HEIGHT), theme.tint),
            *banner(str(HEADING), WIDTH).shapes,
            *(Text(10, 57 + 10 * n, str(n + 1), SANS_BOLD, 16, theme.accent) for n in range(len(STEPS))),
            *(
                text
                for n, step in enumerate(STEPS)
                for text in centred(str(step), (17, 50.4 + 10 * n, 96, 9.4), SANS, 16, theme.ink, "start")
            ),
            Text(10, 90, tr("or type").upper(), SANS_BOLD, 8, theme.accent),
            *paragraph(typed(url), (10, 92.5, 100, 8), SANS_BOLD, 14, theme.ink),
            *paragraph(key_words(url), (10, 100.5, 100, 8), SANS_BOLD, 14, theme.ink),
            qr_code(url, 116, 49, 62),
            Text(WIDTH - 8, HEIGHT - 4, "Q1", SANS, SMALLEST, theme.ink, "end"),
        ]
    return [Piece("Q1", KIND, Picture(WIDTH, HEIGHT, shapes), name=TITLE)]
