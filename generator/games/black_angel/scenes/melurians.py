"""The Melurians: masks, omens and buildings that should not stand."""

from generator.art.colour import WHITE
from generator.art.outlines import circle, ellipse, rect, star, ticks
from generator.art.shorthand import (
    arch,
    both_sides,
    corners,
    curves,
    lines,
    rays,
    rounded,
    symmetric,
    symmetric_rounded,
)
from generator.games.black_angel.scenes import props
from generator.games.black_angel.scenes.sketch import (
    AMBER,
    AQUA,
    BONE,
    BRASS,
    FLAME,
    JADE,
    LIGHT,
    LINE,
    NIGHT,
    PLUM,
    ROSE,
    SAND,
    SILVER,
    WOOD,
    Scene,
    Sketch,
)


def _eye(art: Sketch, iris: str = AQUA) -> None:
    art.edged(rounded("-5 0, 0 -2.6, 5 0, 0 2.6"), BONE)
    art.edged(circle(0, 0, 2.2), iris)
    art.flat(ellipse(0, 0, 0.6, 1.7), NIGHT)


def _steps(art: Sketch) -> None:
    for half, top in ((13, 1.6), (10.5, -0.2), (8, -2)):
        art.solid(rect(-half, top, 2 * half, 1.9), SAND, 2.5)


def oracle(art: Sketch) -> None:
    art.flat(rays(0, -18, 7, 15, 24), LIGHT, 0.6)
    art.put(_steps, 0, 1)
    art.solid(symmetric_rounded("0 -26, 4.4 -22, 5.4 -13, 10 -2, 0 -1"), PLUM, 2.4)
    art.put(props.mask, 0, -19.5, 1.7)
    art.flat(symmetric("3.6 -19, 5.4 -9, 2.4 -10.4, 0 -8"), ROSE, 0.75)
    art.dots("-3 -18.8, -1.5 -18.4, 0 -18.3, 1.5 -18.4, 3 -18.8", 0.36, AMBER)
    art.glow(0, -5.6, 6, AQUA)
    art.solid(circle(0, -5.6, 2.8), AQUA, 0.8)
    art.dots(both_sides("3.3 -4.6"), 0.9, BONE)
    for x in (-15, 15):
        art.solid(corners(f"{x - 2} -5, {x + 2} -5, {x + 0.5} -3, {x + 1} 3, {x - 1} 3, {x - 0.5} -3"), BRASS, 0.6)
        art.put(props.fire, x, -5, 0.6)


def well(art: Sketch) -> None:
    art.flat(corners("-3 -4, -9 -28, 15 -28, 9 -4"), AQUA, 0.25)
    art.solid(rounded("-5 -4, 3 -5, 11 -4, 11 2, 3 4, -5 2"), SAND, 3)
    art.stroke(curves("-5.4 -0.6, 3 1, 11.4 -0.6") + lines("-1 -2.4, -1 0.4; 6 -2.2, 6 0.7; 2.6 1, 2.6 4"))
    art.edged(ellipse(3, -4, 7, 1.6), AQUA)
    art.stroke(ellipse(3, -7.6, 5, 1) + ellipse(3, -11, 7, 1.3) + ellipse(3, -14.6, 9, 1.6), WHITE, 0.35)
    for x, y, scale, turn in ((-3.6, -20, 1.1, -18), (3, -22, 1.6, 0), (9.6, -20, 1.1, 18)):
        art.put(props.mask, x, y, scale, turn, colour=AQUA)
    art.put(props.melurian, -11, 4, 1.15, 10)


def mirrors(art: Sketch) -> None:
    for x, foot, scale in ((-16, 0, 0.55), (16, 0, 0.55), (-8.6, -1, 0.8), (8.6, -1, 0.8), (0, -2, 1.05)):
        art.edged(arch(x, foot, 5 * scale, 23 * scale), BRASS)
        art.solid(arch(x, foot - 0.7, 4.1 * scale, 21 * scale), AQUA, 1.6 * scale)
        art.put(props.mask, x, foot - 13 * scale, 1.5 * scale)
        art.stroke(lines(f"{x - 2 * scale} {foot - 3 * scale}, {x + 2 * scale} {foot - 8 * scale}"), WHITE, 0.35)
    art.put(props.melurian, -4, 5.4, 0.85, arms_raised=True)


def monolith(art: Sketch) -> None:
    art.glow(0, -16, 15)
    art.flat(ellipse(0, 1.5, 7, 1.2), NIGHT, 0.7)
    art.solid(corners("-4.6 -25, 3 -26.4, 5.4 -24.6, 4.4 -3.4, 1.4 -2, -3.8 -3"), "#3a2a58", 2.4)
    art.stroke(
        circle(-0.8, -19.6, 1.7) + lines("-0.8 -17, -0.8 -6; -2.6 -14, -0.8 -12.6, 1 -14; -2.4 -9, 0.8 -9"), AMBER, 0.4
    )
    art.edged(corners("-7 -6, -6 -7.4, -5.4 -5.6; 6.6 -9, 8.2 -10, 7.6 -7.8; 6 -3, 7 -4, 7.4 -2.6"), PLUM)
    for x, y, scale in ((-11, 2, 0.55), (-15.5, 4.6, 0.7), (12.5, 4, 0.65)):
        art.put(props.melurian, x, y, scale)


def garden(art: Sketch) -> None:
    art.glow(4, -9, 14, AQUA)
    beds = ((0, 1.7, -28, ROSE), (9, 1.9, 24, ROSE), (4, 3.1, 2, AQUA), (1.4, 1.2, -48, AQUA), (8, 1.1, 55, AMBER))
    for x, scale, turn, colour in (*beds, (16, 0.9, 12, AQUA), (-17, 0.8, -14, ROSE), (-15, 0.5, 20, AQUA)):
        art.put(props.crystal, x, 3, scale, turn, colour=colour)
    art.put(props.melurian, -9.6, 4.6, 0.95, arms_raised=True)
    art.sparkles(4, -15, 12, 9, WHITE)


def pool(art: Sketch) -> None:
    art.solid(ellipse(0, 1.4, 17, 4), SAND, 1)
    art.edged(ellipse(0, 1, 15, 3), JADE)
    art.stroke(ellipse(0, 1, 10, 1.9) + ellipse(0, 1, 5, 0.9), AQUA, 0.3)
    art.glow(0, -9, 10, AQUA)
    art.put(props.melurian, 8, -7, 1.1, -86)
    for x, y, radius in ((-6, -13, 0.8), (-3.6, -15.6, 1.3), (4, -20.4, 5.6)):
        art.flat(circle(x, y, radius), WHITE, 0.4)
        art.stroke(circle(x, y, radius), WHITE)
    art.put(props.whale, 4.6, -20.4, 0.3, -12)


def _book(art: Sketch, colour: str = ROSE) -> None:
    art.edged(symmetric("0 0, 4.2 -1.4, 4.4 1.8, 0 3"), colour)
    art.edged(symmetric("0 -0.6, 1.6 -2, 3.8 -2.2, 3.8 1, 1.6 1.2, 0 2.4"), BONE)
    art.stroke(lines(both_sides("1 -0.6, 3.1 -1.1; 1 0.5, 3.1 0") + "; 0 -0.6, 0 2.4"), WOOD)


def library(art: Sketch) -> None:
    art.solid(corners("-10 -8, 10 -8, 6 -4.6, 3.6 -4, 0.6 0.6, -3 -3.4, -7 -4.6"), PLUM, 2.4)
    art.solid(arch(0, -8, 7.6, 18), SAND, 1.2)
    art.flat(arch(0, -8.2, 6, 15.4), NIGHT)
    for foot, half in ((-8.6, 5), (-12.6, 5), (-16.6, 3)):
        for shelf_x in range(-half, half + 1):
            spine = lines(f"{shelf_x} {foot - 0.3}, {shelf_x} {foot - art.rng.uniform(1.9, 2.9)}")
            art.stroke(spine, art.rng.choice((ROSE, AMBER, JADE, BONE)), 0.75)
    for x, y, scale, turn in ((-13.5, -18, 0.9, -20), (13.5, -20, 0.7, 18), (14, -10, 1, 12), (-15, -8, 0.6, -8)):
        art.put(_book, x, y, scale, turn)
    art.put(props.melurian, -9, 5, 0.6)


def _mist(art: Sketch) -> None:
    for x, y, reach in ((-10, 0, 13), (11, 1.6, 13), (-3, 3.6, 16)):
        art.flat(ellipse(x, y, reach, 1.5), BONE, 0.4)


def ferry(art: Sketch) -> None:
    art.flat(rect(-21, -3, 42, 10), NIGHT)
    art.stroke(lines("-14 3.6, -4 3.6; 1 4.6, 12 4.6; 8 2.8, 16 2.8"), AQUA, 0.3)
    art.flat(corners("1 -25, 11 -20, 9 -15, 11.6 -12, 8 -10, 9 -6.6, 1 -7"), AQUA, 0.55)
    art.rod(lines("1 -2, 1 -26; -13 -17, -5 4"), BONE, 0.35)
    art.put(props.melurian, -8, -2, 1.05)
    art.put(props.mask, 6, -4.6, 0.9, colour=AQUA)
    art.solid(rounded("-17 -9, -13 -3.6, 0 -2.4, 12 -3.8, 15.6 -12, 16.4 -5, 11 1.2, -11 1.2, -15.6 -3"), PLUM, 1)
    art.put(props.lantern, 14, -13.6, 1.2, colour=AQUA)
    art.put(_mist, 0, 1)


def healing_circle(art: Sketch) -> None:
    art.stroke(ellipse(0, 1, 15, 3.6) + ellipse(0, 1, 11.5, 2.4), LIGHT, 0.4)
    art.flat(corners("-9 1, -7 -27, 7 -27, 9 1"), LIGHT, 0.3)
    art.put(props.melurian, 0, -1.6, 0.55, arms_raised=True)
    art.glow(0, -17, 10)
    art.put(props.starship, 0, -17, 0.95, -14)
    art.stroke(lines("0 -19.6, -1 -18, 0.8 -16.8, 0 -15"), AMBER, 0.55)
    art.sparkles(0, -17, 10, 8)
    for x in (-13, 13):
        art.put(props.melurian, x, 4, 0.95, arms_raised=True)


def tutors(art: Sketch) -> None:
    for x, y, scale, turn, colour in ((-11, -15, 2.3, -18, AMBER), (11, -15, 2.3, 18, AQUA), (0, -18.6, 3, 0, BONE)):
        art.flat(corners(f"{x - 2} {y}, {x + 2} {y}, {x * 0.5 + 3} 2, {x * 0.5 - 3} 2"), LIGHT, 0.3)
        art.flat(rays(x, y, 1.6 * scale, 3.3 * scale, 14), PLUM)
        art.put(props.mask, x, y, scale, turn, colour=colour)
    for x in (-7, 0, 7):
        art.put(props.robot, x, 4.4, 1.05)


def gate(art: Sketch) -> None:
    art.solid(circle(0, -12, 13), SAND, 1.4)
    art.stroke(ticks(0, -12, 10.4, 13, 14))
    art.edged(circle(0, -12, 10.2), NIGHT)
    for radius, colour in ((8.6, PLUM), (6.2, JADE), (3.8, AQUA), (1.7, WHITE)):
        art.flat(circle(-(10 - radius) / 4, -12, radius), colour)
    art.put(props.starship, 7, -11, 0.8, 6, flying=True)
    art.put(_mist, 0, -0.5)
    art.put(props.melurian, -15, 5, 0.75)


def _flight_of_steps(art: Sketch, rising: int) -> None:
    edge = ", ".join(f"{rising * (2 * n - 8)} {-n}, {rising * (2 * n - 8)} {-n - 1}" for n in range(8))
    art.solid(corners(f"{edge}, {rising * 11} -8, {rising * 11} -6.6, {rising * 7} -6, {rising * -5} 0"), BONE, 0.7)


def stair(art: Sketch) -> None:
    art.glow(3, -25, 8)
    for x, y, scale, rising in (
        (3, -22.4, 0.36, 1),
        (4.4, -18, 0.55, -1),
        (0, -11.4, 0.82, 1),
        (3, -3, 1.05, -1),
        (-3, 6, 1.15, 1),
    ):
        art.put(_flight_of_steps, x, y, scale, rising=rising)
    art.put(props.melurian, -7, -11.4, 0.6)
    art.put(props.robot, 1, -1.4, 0.7)


def maze(art: Sketch) -> None:
    for reach, y, gap in ((8, -14, 3), (12, -9.6, -6), (16, -4.6, 7), (21, 1, -3)):
        art.solid(rect(-reach, y, reach + gap - 2, 6) + rect(gap + 2, y, reach - gap - 2, 6), PLUM, 1)
        art.stroke(lines(f"{-reach} {y}, {gap - 2} {y}; {gap + 2} {y}, {reach} {y}"), AMBER, 0.6)
        art.flat(rect(gap - 1.8, y + 0.4, 3.6, 5.4), LIGHT, 0.6)
    for x, y, scale in (
        (0, -20, 2),
        (-9, -18, 1.1),
        (9, -19, 1.2),
        (-14.5, -10, 1.3),
        (15, -11, 1.2),
        (10, -2, 1),
        (-10, -3, 1),
    ):
        art.put(props.lantern, x, y, scale)
    art.put(props.melurian, -3, 6, 0.62)


def eclipse(art: Sketch) -> None:
    art.flat(rect(-21, -35, 42, 42), NIGHT, 0.6)
    art.glow(0, -16.5, 15, AMBER)
    art.flat(rays(0, -16.5, 7, 14, 28), LIGHT)
    art.flat(circle(0, -16.5, 7.9), WHITE)
    art.flat(circle(0.2, -16.3, 7.4), LINE)
    art.flat(star(-5.4, -22, 3.6, 0.6), WHITE)
    for x, y, scale in ((-13, 4, 0.8), (0, 5.4, 0.62), (13, 4, 0.8)):
        art.put(props.melurian, x, y, scale, arms_raised=True)


def comet(art: Sketch) -> None:
    art.flat(rounded("9 -13, -4 -16, -22 -21, -20 -29, -2 -23, 10 -17"), AQUA, 0.4)
    art.flat(rounded("9 -13.6, -16 -23, 10 -16.6"), WHITE, 0.8)
    art.glow(10, -15, 7, AQUA)
    art.flat(circle(10, -15, 2.3), WHITE)
    art.sparkles(-2, -19, 8, 7, WHITE)
    art.solid(corners("-21 7, -21 -1, -12 -2.4, -1 -1.4, -4 2, -2 7"), PLUM, 2)
    art.put(props.melurian, -9, -1.6, 0.9, arms_raised=True)


def gift(art: Sketch) -> None:
    art.flat(corners("-5 -8, -14 -28, 14 -28, 5 -8"), LIGHT, 0.45)
    art.put(_steps, 0, 2)
    for x, turn in ((-3, -22), (3, 22), (0, 0)):
        art.put(props.crystal, x, -6, 1, turn)
    art.solid(rect(-6.4, -8.4, 12.8, 8.4), PLUM, 2.6)
    art.edged(rect(-1, -8.4, 2, 8.4), AMBER)
    art.solid(corners("-7.6 -17, 6 -21, 6.8 -18.4, -6.8 -14.4"), PLUM, 1.6)
    art.rod(rounded("-0.8 -19, -5 -22, -3 -23.6; -0.8 -19, 1.4 -24.6, 3.6 -23"), AMBER, 0.6)
    art.put(_eye, 0, -4.2, 0.6)
    art.sparkles(0, -15, 13, 9)


def statue(art: Sketch) -> None:
    art.solid(symmetric("0 -27, 3 -23.6, 9 -25, 8 -19, 9.6 -9, 6 1, 12 3.4"), SAND, 3.4)
    art.stroke(lines(both_sides("1.2 -16.4, 7 -17.6") + "; -1 -15, -1.8 -7.6, 1.8 -7.6; -3 -4, 3 -4"), LINE, 0.35)
    art.stroke(lines("-5 -23, -3.6 -20.4, -5 -19; 8.6 -8, 5.6 -6, 6 -3.6"), WOOD, 0.3)
    for x in (-4.2, 4.2):
        art.glow(x, -14, 5, AQUA)
        art.edged(ellipse(x, -14, 2.4, 1.1), WHITE)
    art.put(props.melurian, -14.5, 5, 0.75, arms_raised=True)
    art.put(props.robot, 14.5, 4.6, 0.9)


def _key(art: Sketch, colour: str = BRASS) -> None:
    art.rod(circle(0, -4, 1.7) + lines("0 -2.3, 0 4.6, 2 4.6; 0 2.6, 1.5 2.6"), colour, 0.75)


def keys(art: Sketch) -> None:
    art.solid(arch(0, 2, 8, 25), SAND, 1.4)
    art.solid(arch(0, 2, 6, 21.6), PLUM, 1.6)
    art.glow(0, -9, 6)
    art.flat(circle(0, -11, 2), LIGHT)
    art.flat(symmetric("0.6 -10, 1.8 -4.4"), LIGHT)
    for x, y, turn, colour in (
        (-13, -19, -35, BRASS),
        (13, -20, 30, SILVER),
        (-14, -7, -70, AQUA),
        (14, -8, 65, BRASS),
    ):
        art.put(_key, x, y, 1, turn, colour=colour)
    art.put(props.melurian, -7, 5.6, 0.6, arms_raised=True)


def tower(art: Sketch) -> None:
    art.solid(symmetric("0 -28, 1.6 -24, 4.6 -21.6, 3 -20.6, 3.4 -13, 1 -12, 0 -13"), BONE, 1.6)
    art.flat(arch(-0.4, -15.4, 1, 4), ROSE)
    for row in range(7):
        for column in range(-2, 2):
            if art.rng.random() > row / 9:
                drift = row * art.rng.uniform(0, 1.3)
                art.flat(rect(column * 1.9 + drift, -12 + row * 1.7, 1.6, 1.3), BONE, 0.9 - row / 10)
    art.stroke(lines("-3.6 -12, -5 1, 5 1, 3.6 -12"), LIGHT, 0.15)
    art.put(_mist, 0, 0)
    art.put(props.melurian, -12, 4.6, 0.85, arms_raised=True)


def hourglass(art: Sketch) -> None:
    art.glow(0, -12, 14)
    art.edged(symmetric_rounded("0 -24, 5.4 -23, 5 -17, 0.9 -12, 5 -7, 5.4 -1, 0 0"), "#bfeef0")
    art.flat(symmetric("4.6 -18, 0.3 -12.4, 0.2 -5.6, 5 -1"), FLAME)
    art.stroke(curves("-3.6 -22, -4 -20, -3.6 -18.6"), WHITE, 0.5)
    art.rod(lines(both_sides("7 -24, 7 0")), BRASS, 0.7)
    art.solid(rect(-8.4, -25.6, 16.8, 2, 0.6) + rect(-8.4, -0.6, 16.8, 2.4, 0.6), PLUM, 2)
    for x in (-14, 14):
        art.put(props.melurian, x, 4.6, 0.85, arms_raised=True)


ON_LAND: dict[str, Scene] = {
    "oracle": oracle, "well": well, "mirrors": mirrors, "monolith": monolith, "garden": garden, "pool": pool,
    "library": library, "ferry": ferry, "circle": healing_circle, "tutors": tutors, "gate": gate, "stair": stair,
    "maze": maze, "eclipse": eclipse, "comet": comet, "gift": gift, "statue": statue, "keys": keys, "tower": tower,
    "hourglass": hourglass,
}  # fmt: skip
