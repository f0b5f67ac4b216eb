"""The solo deck's one tie-breaker, as the map, the cards and the aid all draw it."""

from generator.art.colour import WHITE
from generator.art.outlines import circle, line, polygon
from generator.art.scene import Path, Shape, Text
from generator.art.type import SANS_BOLD
from generator.games.utilizers.cells import hexagon
from generator.games.utilizers.theme import GREY, HAZARD, INK, RUST

RADIUS = 2.75
# The six cells around another, in half cells across and rows down.
AROUND = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))
PLACES = [(across * RADIUS * 3**0.5 / 2, down * RADIUS * 1.5) for across, down in AROUND]


def ring() -> list[Shape]:
    """Six cells about the origin, with an arrow along each row. It has no words, so it can be drawn small."""
    shapes: list[Shape] = [Path(circle(0, 0, 1.5), GREY), *_cells()]
    for (start, y), (end, _) in zip(PLACES[::2], PLACES[1::2], strict=True):
        shapes.append(Path(line((start - 1, y), (end - 0.5, y)), stroke=RUST, width=0.7))
        shapes.append(Path(polygon((end + 1.8, y), (end - 0.8, y - 1.3), (end - 0.8, y + 1.3)), RUST))
    return shapes


def numbered_ring() -> list[Shape]:
    numbers = [Text(x, y + 1, str(number), SANS_BOLD, 8.5, INK, "middle") for number, (x, y) in enumerate(PLACES, 1)]
    return [Path(circle(0, 0, 1.5), GREY), *_cells(), *numbers]


def _cells() -> list[Shape]:
    return [Path(hexagon(*place, RADIUS), WHITE if index else HAZARD, GREY, 0.2) for index, place in enumerate(PLACES)]
