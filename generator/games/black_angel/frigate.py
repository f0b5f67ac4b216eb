"""The frigate itself, and Spes."""

from generator.art.colour import WHITE, mix
from generator.art.outlines import joined, line, mirrored, polygon, rect
from generator.art.planets import planet
from generator.art.scene import Group, Path, Shape
from generator.games.black_angel.theme import CYAN, GLASS, MIST, STEEL

SIDES = (-1, 1)
HULL = "#080d17"


def frigate(x: float, y: float, length: float, turn: float = 0.0) -> Group:
    """Seen from above, with its bow up and its wings swept back like feathers."""
    feathers = [
        polygon((side * 4, root), (side * reach * 0.7, root + 3), (side * reach, root + sweep), (side * 4, root + 13))
        for root, reach, sweep in ((16, 17, 28), (5, 25, 30), (-6, 32, 30), (-17, 38, 28))
        for side in SIDES
    ]
    edges = [line((side * 8, -15.4), (side * 26.6, -12.9), (side * 36, 7.6)) for side in SIDES]
    windows = [rect(side * 3.2 - 0.7, top, 1.4, 2.4) for side in SIDES for top in range(-14, 26, 5)]
    shapes: list[Shape] = [
        *(Path(mirrored((4.6 * share, 38), (0, 38 + 14 * share)), fill) for share, fill in ((1, CYAN), (0.55, WHITE))),
        *(Path(feather, mix(GLASS, HULL, n // 2 / 4), MIST, 0.45) for n, feather in enumerate(feathers)),
        Path(joined(edges), stroke=CYAN, width=0.7),
        Path(mirrored((0, -50), (3.4, -42), (5, -28), (8, -20), (7, 26), (8.6, 32), (6, 39)), HULL, MIST, 0.55),
        Path(mirrored((0, -43), (2, -37), (2.4, -29), (0, -31)), CYAN),
        Path(line((0, -24), (0, 34)) + line((-7, 28), (7, 28)), stroke=STEEL, width=0.5),
        Path(joined(windows), CYAN),
    ]
    return Group(shapes, x, y, length / 102, turn, role="painting")


def spes(x: float, y: float, radius: float) -> Group:
    return planet(1, x, y, radius)
