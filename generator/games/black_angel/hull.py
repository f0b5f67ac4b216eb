"""The frigate with its roof off, bow to the right: plating, engines and the bridge, round what a board puts on deck."""

from collections.abc import Sequence
from random import Random

from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, joined, line, polygon, rect, ticks
from generator.art.scene import Group, Outline, Path, Point, Shape
from generator.art.shorthand import corners, lines, symmetric
from generator.games.black_angel.frigate import HULL, spes
from generator.games.black_angel.scenes import props
from generator.games.black_angel.scenes.sketch import IRON, SILVER, SLATE, Sketch
from generator.games.black_angel.theme import CYAN, GLASS, GOLD, MIST, STEEL, VOID

DECK = "#2a3a52"
PLATE = 12


def hull(port_side: Sequence[Point], height: float) -> list[Shape]:
    """`port_side` is its upper edge, from the stern to the bow."""
    outline = polygon(*port_side, *((x, height - y) for x, y in reversed(port_side)))
    length = port_side[-1][0]
    seams = [line((x, 0), (x, height)) for x in range(0, int(length), PLATE)]
    seams += [line((0, y), (length, y)) for y in range(0, int(height), PLATE)]
    return [
        Path(outline, DECK),
        Group([Path(joined(seams), None, mix(DECK, VOID, 0.4), 0.35)], clip=outline, role="backdrop"),
        Path(outline, None, MIST, 4.2),
        Path(outline, None, HULL, 3.2),
        Group([Path(outline, None, CYAN, 0.8, dash=(3, 9))], role="backdrop"),
    ]


def engine(x: float, y: float) -> Group:
    """It juts out to the left of (x, y)."""
    shapes: list[Shape] = [
        Path(symmetric("19 7, 22 14, 0 44"), CYAN, opacity=0.75),
        Path(symmetric("13 7, 0 26"), WHITE),
        Path(symmetric("15 0, 17 3, 22 8"), STEEL, MIST, 0.5),
        Path(lines("-16 3, 16 3; -8 3, -10 8; 0 3, 0 8; 8 3, 10 8"), None, HULL, 0.6),
    ]
    return Group(shapes, x, y, turn=90, role="painting")


def pipes(route: Outline) -> Group:
    return Group(
        [Path(route, None, HULL, 2.6), Path(route, None, STEEL, 1.6), Path(route, None, GOLD, 1.6, dash=(0.1, 14))],
        role="backdrop",
    )


def door(x: float, y: float, colour: str) -> Group:
    """Between a room and the one below it, centred on (x, y)."""
    leaves = [
        Path(rect(-11, -3.5, 22, 7), HULL, colour, 0.5),
        Path(lines("-7 0, -2 0, 0 -2, 2 0, 7 0"), None, colour, 0.8),
    ]
    return Group(leaves, x, y)


def bridge(x: float, y: float, radius: float) -> Group:
    """A round chart table that shows Spes, with robots at its consoles."""
    art = Sketch(Random("bridge"))
    art.solid(circle(0, 0, 21), SLATE, 1.5)
    art.flat(circle(0, 0, 17), VOID)
    art.stroke(circle(0, 0, 13.5) + ticks(0, 0, 15, 17, 36), CYAN, 0.35)
    art.glow(0, 0, 14, CYAN)
    art.shapes.append(spes(0, 0, 8))
    for turn in range(30, 360, 60):
        art.put(_console, 0, 0, 1, turn)
    for across in (-21, 21):
        art.put(props.robot, across, 22, 1.5)
    return Group(art.shapes, x, y, radius / 25, role="painting")


def _console(art: Sketch) -> None:
    art.edged(corners("-7 -23, 7 -23, 5.4 -18, -5.4 -18"), SILVER)
    art.flat(rect(-4.4, -22, 8.8, 2.6), CYAN)


def sleepers(x: float, y: float, count: int) -> Group:
    """A row of the berths in which the last humans lie, each 8 wide and 18 long."""
    berth: list[Shape] = [
        Path(rect(0, 0, 7, 18, 3.2), SILVER, HULL, 0.4),
        Path(rect(1.1, 1.2, 4.8, 12.6, 2.4), mix(CYAN, GLASS, 0.45)),
        Path(circle(3.5, 4.2, 1.4) + chamfered(1.9, 6, 3.2, 7, 1), WHITE),
        Path(lines("2.4 15.6, 4.6 15.6"), None, IRON, 0.8),
    ]
    return Group([Group(berth, 8 * number) for number in range(count)], x, y, role="painting")
