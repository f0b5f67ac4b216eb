"""The few kinds of body that Ravagers have, each centred on the origin and about 24 across."""

import math
from itertools import pairwise

from generator.art.outlines import circle, ellipse, joined, polar, polygon, star
from generator.art.shorthand import both_sides, corners, curves, lines, points, rounded, symmetric, symmetric_rounded
from generator.games.black_angel.scenes.sketch import BONE, LIGHT, LINE, Sketch, shaded

GORE = "#4a0a1c"


def eyes(art: Sketch, places: str, radius: float = 0.6) -> None:
    art.dots(places, radius + 0.22, LINE)
    art.dots(places, radius, LIGHT)


def round_mouth(art: Sketch, colour: str, inside: str = GORE) -> None:
    art.solid(circle(0, 0, 5), colour, 0.8)
    art.edged(circle(0, 0, 3.8), inside)
    teeth = [polygon(polar(3.8, angle - 15), polar(1.5, angle), polar(3.8, angle + 15)) for angle in range(0, 360, 36)]
    art.flat(joined(teeth), BONE)


def worm(art: Sketch, spine: str, colour: str, girth: float = 3.0) -> None:
    """From its tail to its head, which is left for the scene to draw."""
    joints = points(spine)
    for number, ((x, y), (next_x, next_y)) in enumerate(pairwise(joints)):
        for share in (0, 0.5):
            radius = girth * (0.35 + 0.65 * (number + share) / (len(joints) - 1))
            art.solid(circle(x + (next_x - x) * share, y + (next_y - y) * share, radius), colour, radius / 2.5)


def legs(art: Sketch, colour: str, pairs: int, reach: float) -> None:
    bends = [f"2 {n - 1}, {reach * 0.7} {3.4 * n - 6}, {reach - n * 0.6} {3.6 * n}" for n in range(pairs)]
    art.rod(lines(both_sides("; ".join(bends))), shaded(colour), 0.7)


def head(art: Sketch, colour: str) -> None:
    art.edged(corners(both_sides("1 2, 3 1.4, 3 4.4, 0.8 6.6, 1.8 4")), BONE)
    art.solid(symmetric("0 -2.6, 2.2 -3, 4.6 -6, 3.8 -1.4, 3.6 1.4, 0 3.6"), colour, 1)
    art.edged(corners(both_sides("0.6 0.6, 3 -1.4, 2.5 0.9")), LIGHT)
    art.dots(both_sides("1 -1.4"), 0.36, LIGHT)


def bug(art: Sketch, colour: str, belly: float = 6, reach: float = 12) -> None:
    legs(art, colour, 3, reach)
    art.solid(ellipse(0, -belly * 0.8, belly, belly * 1.05), colour, 2)
    bands = [f"{-belly * 0.8} {y}, 0 {y - 1.4}, {belly * 0.8} {y}" for y in (-belly * 1.2, -belly * 0.7)]
    art.stroke(curves("; ".join(bands)), GORE, 0.8)
    art.put(head, 0, 1.6, colour=colour)


def claw(art: Sketch, colour: str) -> None:
    art.solid(
        corners("0 2, -3 -1, -2.8 -6, -0.6 -9, -1 -4, 0.2 -2.4, 1.4 -4, 1.2 -7.6, 3.2 -4.6, 2.8 -0.6"), colour, 0.9
    )


def crab(art: Sketch, colour: str, spread: float = 20) -> None:
    legs(art, colour, 3, 11)
    art.rod(lines(both_sides("4 0, 8 -1, 8.4 -4")), colour, 1.4)
    for side in (-1, 1):
        art.put(claw, 8.4 * side, -4, 1, spread * side, colour=colour)
    art.solid(symmetric("0 -4.4, 2 -3.4, 4 -4.8, 4.6 -2.6, 7 -1, 5.4 3, 0 4.6"), colour, 1.6)
    eyes(art, both_sides("1.2 -1, 3.2 -1.6"))
    art.edged(symmetric("3 1.4, 2.2 3.4, 1.4 1.9, 0.7 3.6, 0 2"), BONE)


def jaws(art: Sketch, colour: str, inside: str = GORE) -> None:
    art.solid(star(0, 0, 12, 9.4, 11), colour, 2)
    art.edged(symmetric_rounded("0 -2.6, 7 -3.4, 6 4, 0 7.4"), inside)
    art.edged(symmetric("0 -2.8, 6.8 -3.6, 5.6 0.6, 4.4 -2.4, 3.2 1.4, 2 -2.2, 1 0.6, 0 -2"), BONE)
    art.edged(symmetric("0 6, 1.2 3.6, 2.2 6, 3.6 2.8, 4.6 5.4, 0 7.4"), BONE)
    eyes(art, both_sides("1.6 -5.6, 4.4 -6.2"), 0.8)


def hound(art: Sketch, colour: str, muzzle: float = 0) -> None:
    """From the side. Its head is turned up by that many degrees."""
    art.rod(lines("-6 1, -8 5, -6.6 9; 3 1, 5 5, 7 8.6"), shaded(colour), 1)
    art.rod(curves("-8 -1, -11.4 -4, -10 -9") + lines("-5 1, -3.6 5, -4.6 9.4; 2 1, 1.6 5.6, 3 9.4"), colour, 1.1)
    art.edged(corners("-7 -2, -6.4 -6, -4 -3, -2.6 -7.6, -0.6 -4, 1.4 -8.6, 3 -3"), BONE)
    art.solid(rounded("-9 -1, -4 -3.4, 2 -5, 5.6 -2, 3 3, -3 1.4, -7 2.6"), colour, 1.2)
    art.put(_hound_head, 5, -3, 1, -muzzle, colour=colour)


def _hound_head(art: Sketch, colour: str) -> None:
    art.edged(corners("1 0, 7.4 0, 6.6 1.8, 5.6 0.6, 4.8 2.2, 3.8 0.8, 3 2.4"), BONE)
    art.solid(corners("-2 2, -2.6 -2, -3 -6.4, 0.4 -3, 3 -2.6, 8.4 -0.8, 7.8 0.2, 1.6 0.6, 6 3.8, 1 3.6"), colour, 0.7)
    art.edged(corners("1 -1.8, 3.4 -1.2, 1.6 -0.6"), LIGHT)


def brute(art: Sketch, colour: str, arm_raised: bool = False) -> None:
    art.rod(lines(both_sides("3 5, 4.6 8, 4 11")), shaded(colour), 2.6)
    art.rod(
        lines("-7 -3, -10.6 2, -9.6 7; " + ("7 -3, 11 -5, 10 -10" if arm_raised else "7 -3, 10.6 2, 9.6 7")), colour, 3
    )
    art.solid(symmetric("0 -7, 5 -8, 9.4 -5, 7 0, 4 6.4, 0 7.4"), colour, 2)
    art.stroke(curves("-4 2, 0 3.4, 4 2; -3 4.4, 0 5.4, 3 4.4"), GORE, 0.4)
    art.put(head, 0, -4.4, 0.9, colour=colour)


def wraith(art: Sketch, colour: str) -> None:
    tendrils = [
        ", ".join(f"{x * (1 + n / 4) + 1.3 * math.sin(n * 1.9 + x):.1f} {3 * n}" for n in range(5))
        for x in (-4, -2, 0, 2, 4)
    ]
    art.rod(curves("; ".join(tendrils)), shaded(colour), 0.8)
    art.solid(symmetric_rounded("0 -11, 4.4 -7.6, 6.6 0, 3 1.6, 0 3"), colour, 1.8)
    art.flat(symmetric_rounded("0 -7.6, 3 -4.6, 2.4 -0.6, 0 1"), LINE)
    eyes(art, "-1.3 -3.4, 1.3 -3.4, 0 -5.4")


def flyer(art: Sketch, colour: str) -> None:
    art.solid(corners(both_sides("1 -2, 6 -9, 14 -10, 11.6 -5, 13 0, 9 -1, 8 4, 5 1.6, 1 4")), colour, 1.2)
    art.stroke(lines(both_sides("6 -9, 11.6 -5; 6 -9, 9 -1; 6 -9, 5 1.6")), GORE, 0.3)
    art.rod(lines(both_sides("1 4, 2.6 8, 1.6 9.6; 2.6 8, 4 9.4")), BONE, 0.4)
    art.solid(ellipse(0, 1, 2.4, 5), colour, 0.9)
    art.put(head, 0, -3.4, 0.75, colour=colour)
