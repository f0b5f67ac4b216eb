"""QR codes as vector shapes."""

from itertools import groupby

from components.errors import InputError
from generator.art.colour import BLACK, WHITE
from generator.art.outlines import joined, rect
from generator.art.scene import Group, Path

LONGEST = 500


def qr_modules(text: str) -> list[list[bool]]:
    """The dark squares, row by row, with the quiet border that scanners need."""
    import segno  # Only the sign and the lobby need it.

    if len(text) > LONGEST:
        raise InputError(f"An address of {len(text)} characters is too long for a QR code. The most is {LONGEST}.")
    code = segno.make_qr(text, error="m", boost_error=False)
    return [[bool(module) for module in row] for row in code.matrix_iter(border=4)]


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
