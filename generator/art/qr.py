"""QR codes as vector shapes."""

from itertools import groupby

import qrcode

from components.errors import InputError
from generator.art.colour import BLACK, WHITE
from generator.art.outlines import joined, rect
from generator.art.scene import Group, Path

LONGEST = 500


def qr_modules(text: str) -> list[list[bool]]:
    """The dark squares, row by row, with the quiet border that scanners need."""
    if len(text) > LONGEST:
        raise InputError(f"An address of {len(text)} characters is too long for a QR code. The most is {LONGEST}.")
    code = qrcode.QRCode(border=4)
    code.add_data(text)
    return code.get_matrix()


def qr_code(text: str, x: float, y: float, size: float) -> Group:
    rows = qr_modules(text)
    bars = []
    for top, row in enumerate(rows):
        left = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                bars.append(rect(left, top, length, 1))
            left += length
    return Group(
        [Path(rect(0, 0, len(rows), len(rows)), WHITE), Path(joined(bars), BLACK)], x, y, size / len(rows), role="code"
    )
