"""What the missions' pictures are made of: the Utilizers' ships seen close, lit portals and scaffolds."""

import math
from random import Random

from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, joined, line, polar, rect, star
from generator.art.scene import Group, Path, Point, Shape
from generator.art.shorthand import rays
from generator.games.utilizers.cells import blue_portal
from generator.games.utilizers.silhouettes import HULLS, hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, RUST, STEEL, stripes

FIRE = "#fff0b8"


def glow(x: float, y: float, radius: float, colour: str) -> Group:
    rings = [Path(circle(x, y, radius * share), colour, opacity=0.14) for share in (1, 0.8, 0.62, 0.48)]
    return Group(rings, role="backdrop")


def lit_portal(x: float, y: float, radius: float) -> list[Shape]:
    beams = Group([Path(rays(x, y, radius, 2.1 * radius, 22), "#9fd4ff", opacity=0.35)], role="backdrop")
    return [glow(x, y, 2 * radius, "#6db4ff"), beams, Group(blue_portal(), x, y, radius / 9.4)]


def machine(kind: str, x: float, y: float, size: float, turn: float, paint: str = RUST) -> Group:
    """A Utilizer with its plates, its hazard stripes and one red eye."""
    rng, outline = Random(kind), HULLS[kind]
    plates = [rect(across, down, 1.9, 1.9) for across in range(-10, 10, 2) for down in range(-10, 10, 2)]
    rng.shuffle(plates)
    skin: list[Shape] = [
        Path(joined(plates[:22]), GREY),
        Path(joined(plates[22:40]), mix(paint, HAZARD, 0.35)),
        Path(joined(plates[40:70]), stroke=mix(paint, INK, 0.5), width=0.1),
        stripes(-10, 5.6, 20, 1.2),
        Path(rect(0, -10, 10, 20), INK, opacity=0.25),
    ]
    shapes: list[Shape] = [
        Path(circle(0, 2.5, 3), STEEL),
        Path(outline, paint),
        Group(skin, clip=outline),
        Path(outline, stroke=INK, width=0.28),
        Path(circle(0, 2.5, 1.5), "#ff4a2c", INK, 0.3),
        Path(circle(0, 2.5, 0.6), FIRE),
    ]
    return Group(shapes, x, y, size / 20, turn)


def stream(rng: Random, start: Point, end: Point, count: int, spread: float, largest: float) -> list[Shape]:
    """Small ships that fan out and grow on their way."""
    (x, y), (to_x, to_y) = start, end
    heading = 90 + _angle(start, end)
    ships: list[Shape] = []
    for index in range(count):
        along = (index + rng.random()) / count
        at = polar(rng.gauss(0, spread * (0.25 + along)), heading, x + (to_x - x) * along, y + (to_y - y) * along)
        colour = mix(HAZARD, RUST, rng.uniform(0, 0.5))
        ships.append(hull("ship", *at, largest * (0.35 + 0.65 * along), colour, heading + rng.uniform(-15, 15)))
    return ships


def _angle(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def girder(start: Point, end: Point, width: float = 2.4) -> Group:
    length = math.dist(start, end)
    lattice = line(*((step * width, width * (step % 2)) for step in range(int(length / width) + 1)))
    rails = line((0, 0), (length, 0)) + line((0, width), (length, width))
    beam = [Path(lattice, stroke=mix(HAZARD, INK, 0.25), width=0.3), Path(rails, stroke=HAZARD, width=0.45)]
    return Group(beam, *start, turn=_angle(start, end))


def cable(*points: Point) -> Path:
    return Path(line(*points), stroke=LINE, width=0.25)


def blast(x: float, y: float, radius: float) -> list[Shape]:
    return [
        Path(star(x, y, radius, radius * 0.4, 9), "#ff8a3c"),
        Path(star(x, y, radius * 0.65, radius * 0.3, 7), FIRE),
        Path(circle(x, y, radius * 0.2), WHITE),
    ]
