"""The part of the frigate that each mind watches over, as a square from -63 to 63 for its board."""

from random import Random

from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, ellipse, joined, line, polar, rect, ticks
from generator.art.planets import planet, stars
from generator.art.scene import Group, Shape, Wash
from generator.art.shorthand import both_sides, corners, curves, lines, rays, rounded, symmetric
from generator.games.black_angel.scenes import props
from generator.games.black_angel.scenes.sketch import (
    AMBER,
    AQUA,
    BONE,
    BRASS,
    IRON,
    JADE,
    LEAF,
    LIGHT,
    ROSE,
    SAND,
    SILVER,
    SLATE,
    WOOD,
    Sketch,
)
from generator.games.black_angel.theme import VOID

HALF = 63.0
WINDOW = rect(-HALF, -HALF, 2 * HALF, 2 * HALF)


def _bridge(art: Sketch, tint: str) -> None:
    art.shapes += [planet(1, 14, -14, 30), planet(4, -34, -34, 6)]
    art.put(props.starship, -26, -2, 0.9, -14, flying=True)
    art.solid(WINDOW + circle(0, -8, 56), SLATE, 3)
    art.rod(circle(0, -8, 56), IRON, 1.6)
    art.stroke(ticks(0, -8, 58, 60, 72), tint, 0.6)
    art.solid(symmetric("0 38, 40 36, 64 50, 64 64"), IRON, 3)
    for x in (-42, -14, 14, 42):
        art.edged(chamfered(x - 11, 43, 22, 13, 2), VOID)
        trace = [(x - 9 + 2 * step, 49.5 + art.rng.uniform(-4, 4)) for step in range(10)]
        art.stroke(line(*trace), tint, 0.6)
    art.put(props.robot, -22, 38, 2.6)


def _chart_room(art: Sketch, tint: str) -> None:
    art.flat(corners("-12 48, -62 -20, 62 -20, 12 48"), tint, 0.2)
    orbits = [ellipse(0, -12, reach, reach * 0.56) for reach in (20, 33, 46, 59)]
    art.stroke(joined(orbits), tint, 0.6)
    art.glow(0, -12, 20, AMBER)
    art.flat(rays(0, -12, 8, 16, 20) + circle(0, -12, 7.6), LIGHT)
    for number, reach, angle, radius in (
        (3, 20, 160, 4),
        (8, 33, 50, 7),
        (5, 46, 215, 11),
        (1, 59, 318, 8),
        (2, 59, 140, 7),
    ):
        x, y = polar(reach, angle)
        art.shapes.append(planet(number, x, -12 + y * 0.56, radius))
    course = "-56 -50, -38 -56, -20 -49, 4 -56, 26 -51, 50 -57"
    art.stroke(lines(course), BONE, 0.3)
    art.dots(course, 1, WHITE)
    art.solid(symmetric("0 46, 16 46, 22 53, 64 56, 64 64"), SLATE, 3)
    art.edged(ellipse(0, 47, 13, 2.6), tint)
    for x in (-36, 38):
        art.put(props.robot, x, 56, 2.4)


def _sleeper(art: Sketch) -> None:
    art.solid(rect(-7, -20, 14, 40, 6.5), SILVER, 2)
    art.edged(rect(-5, -17.6, 10, 27, 5), JADE)
    art.flat(rounded("-3.4 -6, 0 -7.6, 3.4 -6, 3 8, -3 8"), BONE)
    art.edged(ellipse(0, -11, 2.4, 3), art.rng.choice((SAND, WOOD, "#f2b9a0", "#6b432c")))
    art.stroke(lines("-1.5 -11, -0.6 -10.7; 1.5 -11, 0.6 -10.7; -2.6 -2, 2 -4; 2.6 -2, -1 -3.4"))
    art.flat(rect(-5, -17.6, 10, 27, 5), AQUA, 0.35)
    art.dots("-2.6 13, 0 13, 2.6 13", 0.7, ROSE)


def _hall_of_sleepers(art: Sketch, tint: str) -> None:
    art.glow(0, -4, 30, WHITE)
    art.solid(corners("-5 6, 5 6, 64 64, -64 64"), SLATE, 0.5)
    art.stroke(lines(both_sides("1.4 6, 16 64")), tint, 0.9)
    for depth in (0.16, 0.26, 0.42, 0.66, 1.0):
        art.put(
            Sketch.rod,
            0,
            0,
            depth,
            outline=lines("-62 58, -62 -38, -36 -64, 36 -64, 62 -38, 62 58"),
            colour=IRON,
            width=4,
        )
        for side in (-1, 1):
            art.put(_sleeper, side * 47 * depth, 17 * depth, 1.65 * depth)
    art.put(props.robot, 0, 42, 2.8)


def _tree(art: Sketch, fruit: str) -> None:
    art.rod(curves("0 0, 1 -10, 0 -20; 0.6 -10, 6 -17"), WOOD, 2)
    for x, y, radius in ((-7, -20, 7), (8, -21, 7), (0, -27, 8.6)):
        art.solid(circle(x, y, radius), LEAF, 2.4)
    art.dots("-8 -19, -2 -29, 4 -24, 10 -19, -4 -23", 1, fruit)


def _garden(art: Sketch, tint: str) -> None:
    art.stroke(joined([ellipse(0, 60, reach, 122) for reach in (22, 46, 68)]) + circle(0, 120, 150), IRON, 1)
    art.glow(0, -32, 34)
    art.flat(rays(0, -32, 14, 28, 28), tint)
    art.rod(lines("0 -64, 0 -46"), BRASS, 2)
    art.solid(circle(0, -32, 13), LIGHT, 2)
    art.solid(rounded("-80 40, -40 18, 0 27, 44 16, 80 40, 0 80"), JADE, 4)
    for x, y, scale, fruit in ((-16, 26, 0.7, AMBER), (20, 24, 0.8, ROSE), (-44, 36, 1.5, ROSE), (46, 38, 1.4, AMBER)):
        art.put(_tree, x, y, scale, fruit=fruit)
    art.solid(rounded("-80 60, -30 44, 20 47, 80 52, 0 90"), LEAF, 3)
    art.edged(rounded("2 28, 6 36, 2 48, 14 66, -14 66, -8 48, 0 37"), AQUA)
    art.put(props.robot, -24, 56, 2.6)


ROOMS = (_bridge, _chart_room, _hall_of_sleepers, _garden)


def room_scene(seat: int, colour: str) -> Group:
    rng = Random(f"room {seat}")
    stops = ((0.0, mix(colour, WHITE, 0.15)), (0.5, mix(colour, VOID, 0.6)), (1.0, VOID))
    backdrop: list[Shape] = [
        Wash(WINDOW, (0, -10), 88, stops),
        Group(stars(rng, 2 * HALF, 2 * HALF, WHITE, 0.7), -HALF, -HALF),
    ]
    art = Sketch(rng)
    ROOMS[seat % len(ROOMS)](art, mix(colour, WHITE, 0.45))
    return Group([Group(backdrop, role="backdrop"), Group(art.shapes, role="painting")], clip=WINDOW)
