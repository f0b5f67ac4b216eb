"""A card for the middle of the table, with the companion's QR code."""

from urllib.parse import urlsplit

from generator.art.qr import qr_code
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.black_angel.console import INK, PANEL, TEAL, chamfered, label, piece_id
from generator.games.black_angel.frigate import banner
from generator.parts import Piece, naming

WIDTH, HEIGHT = 186.0, 120.0
STEPS = ("Join the laptop's Wi-Fi.", "Point your camera at the code.", "Take a seat.")


def sign(url: str) -> list[Piece]:
    address = urlsplit(url)
    typed = f"{address.scheme}://{address.netloc}{address.path.rstrip('/')}"
    with naming("Table sign"):
        shapes: list[Shape] = [
            Path(chamfered(0, 0, WIDTH, HEIGHT, 4), PANEL),
            *banner("Scan to join the table", WIDTH).shapes,
            *(Text(10, 60 + 11 * n, f"{n + 1}   {step}", SANS, 16, INK) for n, step in enumerate(STEPS)),
            label(10, 97, "or type", TEAL, 8),
            *paragraph(typed, (10, 99.5, 100, 12), SANS_BOLD, 14, INK),
            qr_code(url, 116, 49, 62),
            piece_id(WIDTH - 8, HEIGHT - 4, "Q1"),
        ]
    return [Piece("Q1", "table-sign", Picture(WIDTH, HEIGHT, shapes))]
