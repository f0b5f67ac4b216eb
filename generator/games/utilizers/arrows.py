"""The arrows of the teaching pictures. A flight is solid, a jump is dashed, and an attack ends in a flash."""

import math
from collections.abc import Sequence

from generator.art.colour import WHITE
from generator.art.outlines import line, polar, polygon, smooth, star
from generator.art.scene import Path, Point, Shape
from generator.games.utilizers.theme import HAZARD, INK, RUST

JUMP_BLUE, FIRE = "#174ea6", "#d21f1f"


def _heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _head(tip: Point, angle: float, colour: str) -> Path:
    return Path(polygon(tip, polar(-8, angle - 28, *tip), polar(-8, angle + 28, *tip)), colour, WHITE, 0.6)


def arrow(points: Sequence[Point], ends_on_piece: bool) -> list[Shape]:
    angle = _heading(*points[-2:])
    tip = polar(-8 if ends_on_piece else -2, angle, *points[-1])
    shaft = line(polar(7.5, _heading(*points[:2]), *points[0]), *points[1:-1], polar(-5, angle, *tip))
    return [Path(shaft, stroke=WHITE, width=3.6), Path(shaft, stroke=RUST, width=2.2), _head(tip, angle, RUST)]


def jump(start: Point, end: Point, rise: float) -> list[Shape]:
    """An arc over whatever lies between."""
    top = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 - rise
    angle = _heading(top, end)
    tip = polar(-7, angle, *end)
    arc = smooth([polar(7.5, _heading(start, top), *start), top, polar(-6, angle, *tip)])
    dashes = Path(arc, stroke=JUMP_BLUE, width=2.2, dash=(3, 4))
    return [Path(arc, stroke=WHITE, width=3.6), dashes, _head(tip, angle, JUMP_BLUE)]


def shot(start: Point, target: Point) -> list[Shape]:
    angle = _heading(start, target)
    hit = polar(-10, angle, *target)
    beam = line(polar(6.5, angle, *start), hit)
    return [
        Path(beam, stroke=WHITE, width=3.6),
        Path(beam, stroke=FIRE, width=2.2),
        Path(star(*hit, 4.8, 2.1, 7), HAZARD, INK, 0.5),
    ]
