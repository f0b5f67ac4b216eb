"""Each Ravager at its own mischief, within a square from -15 to 15."""

from generator.art.colour import WHITE
from generator.art.outlines import chamfered, circle, ellipse, joined, polar, rect, star, ticks
from generator.art.shorthand import (
    both_sides,
    corners,
    curves,
    lines,
    points,
    rays,
    rounded,
    symmetric,
    symmetric_rounded,
)
from generator.games.black_angel.scenes import props
from generator.games.black_angel.scenes import ravager_bodies as bodies
from generator.games.black_angel.scenes.sketch import (
    AMBER,
    AQUA,
    BLUE,
    BONE,
    BRASS,
    FLAME,
    IRON,
    JADE,
    LEAF,
    LIGHT,
    LINE,
    RED,
    SAND,
    SILVER,
    SLATE,
    WOOD,
    Scene,
    Sketch,
)

CRIMSON = "#e8485e"
MAGENTA = "#d44fa0"
VIOLET = "#9a62d8"
RUST = "#d9683a"
ACID = "#b6f03c"


def leech(art: Sketch) -> None:
    art.solid(chamfered(-13, 0, 17, 13, 1.2), IRON, 1)
    art.flat(rect(-11.6, 1.4, 13.6, 9.6), "#0c3a48")
    art.stroke(lines("-10 3.4, -4 3.4; -10 5.4, -6 5.4; -10 7.4, -3 7.4; -10 9.4, -7 9.4"), AQUA, 0.6)
    art.put(bodies.worm, 0, 0, spine="12 11, 12 5, 11 -2, 8 -8, 3 -9, -1 -6, -2 -1", colour=MAGENTA, girth=3.8)
    art.dots("-1.6 -6.6, 2.6 -9.4, 7.4 -8, 10.6 -2.6", 0.7, AQUA)
    art.put(bodies.round_mouth, -2, 0, 0.85, colour=MAGENTA, inside=AQUA)


def fog(art: Sketch) -> None:
    for x, y, radius in ((-8, 2, 6), (8, -3, 6.4), (-6, -8, 5), (7, 7, 5), (0, 0, 9)):
        art.flat(circle(x, y, radius), VIOLET, 0.4)
    art.put(bodies.wraith, 0, -2, colour=VIOLET)
    art.put(props.robot, 0, 14, 1.2, 14)
    art.stroke(ellipse(1.6, 5, 4, 1), LIGHT, 0.3)


def eater(art: Sketch) -> None:
    art.put(bodies.jaws, 0, -2, 0.95, colour=MAGENTA)
    art.solid(corners("-1.4 0, 1.6 0, 1.6 5, 6 13, -6 13, -1.4 5"), AQUA, 1.4)
    art.stroke(lines("0 2, -1 7, 1.4 9, 0 13"), WHITE, 0.3)
    art.edged(corners("-9 8, -6 6.6, -7.6 10.6; 8 7, 11.6 8.6, 8.6 10; -12 11, -10 11.6, -11.6 13.4"), AQUA)


def wasp(art: Sketch) -> None:
    art.stroke(lines("-14 12, -7 12, -4 9, 4 9, 7 12, 14 12; -14 8, -9 8; 9 8, 14 8; 0 9, 0 14"), LEAF, 0.6)
    art.flat(rounded(both_sides("2 -3, 8 -12, 14 -12, 11 -5; 3 -2, 13 -3, 12 1")), AQUA, 0.6)
    art.edged(symmetric("0 -15, 1 -9"), BONE)
    art.put(bodies.bug, 0, -1, colour=AMBER, belly=4.6, reach=9)
    art.flat(rays(0, 8, 0.6, 4, 10), LIGHT)


def howler(art: Sketch) -> None:
    for radius in (4, 7, 10):
        zigzag = ", ".join("{:.1f} {:.1f}".format(*polar(radius + n % 2, n * 12 - 125, 5, -4)) for n in range(12))
        art.stroke(lines(zigzag), AQUA, 0.4)
    art.put(bodies.hound, -1.6, 4, colour=VIOLET, muzzle=55)


def maw(art: Sketch) -> None:
    art.put(bodies.jaws, 0, 0, 1.1, colour=RUST)
    art.rod(lines("-14 7, -4 3.4; 4 2, 14 -1"), IRON, 2)
    art.dots("-10 5.6, -6.6 4.2, 8 0.8, -8 -6, 7 8, -3 10, 9 -5", 0.6, WOOD)


def ripper(art: Sketch) -> None:
    art.solid(corners("-15 4, -6 2, -8 6, -3 8, -5 15, -15 15; 15 4, 6 2, 8 6, 3 8, 5 15, 15 15"), SILVER, 1.4)
    art.flat(corners("-6 2, 6 2, 8 6, 3 8, 5 15, -5 15, -3 8, -8 6"), LINE)
    art.dots(both_sides("9 8, 7 11, 12 6"), 0.45, SLATE)
    art.put(bodies.crab, 0, -4, colour=CRIMSON, spread=150)


def thief(art: Sketch) -> None:
    art.rod(lines("8 1, 9.6 -9"), SILVER, 1.3)
    art.rod(curves("7.6 -13, 7.8 -10, 9.8 -9, 11.6 -10.4, 11.6 -13"), SILVER, 1.1)
    art.rod(lines("-8 1, -9.6 -10"), WOOD, 0.9)
    art.solid(rect(-13, -13, 6.6, 3), SILVER, 1)
    art.put(bodies.crab, 0, 5, 0.95, colour=MAGENTA, spread=6)


def spitter(art: Sketch) -> None:
    art.flat(ellipse(7, 12, 7, 1.8), ACID)
    art.put(bodies.worm, 0, 0, spine="-2 12, -8 11, -11 6, -10 0, -7 -5, -3 -7", colour=CRIMSON, girth=4)
    art.put(bodies.round_mouth, -2, -7, colour=CRIMSON, inside=ACID)
    art.rod(curves("-2 -7, 5 -7, 9 -1, 9 6"), ACID, 1.2)
    art.put(props.robot, 8, 12, 0.9, 20)
    art.dots("12 -3, 5 0, 13 3, 6 4, 11 -8", 0.6, ACID)


def borer(art: Sketch) -> None:
    art.solid(chamfered(-14, -13, 18, 20, 2), IRON, 1)
    art.edged(star(-5, -4, 7.4, 5, 9), LINE)
    art.put(bodies.worm, 0, 0, spine="-6 -5, -4 -4, -1 -2, 2 0, 5 3", colour=RUST, girth=5)
    art.solid(corners("7.6 -1.4, 14 12, 0.4 6.6"), SILVER, 1.6)
    art.stroke(lines("8.8 1.4, 4 8; 10.4 4.6, 7.4 9.4; 12 8, 10.6 10.6"), LINE, 0.35)
    bodies.eyes(art, "4.4 -1, 1.4 2.4")
    art.sparkles(10, 10, 5, 5)


def guard(art: Sketch) -> None:
    art.put(bodies.brute, 0, -2, colour=CRIMSON)
    for x, y in points("-7 10, 7 10, -2.6 11.4, 2.6 11.6"):
        art.solid(ellipse(x, y, 2.4, 3), ACID, 0.8)
        art.stroke(
            lines(f"{x - 2} {y}, {x - 1} {y - 1}, {x} {y + 0.4}, {x + 1} {y - 1}, {x + 2} {y}"), bodies.GORE, 0.3
        )


def hulk(art: Sketch) -> None:
    art.edged(rays(0, -1, 7, 16, 22), BONE)
    art.put(bodies.brute, 0, 1, 1.1, colour=RUST)
    art.edged(corners(both_sides("6 -6, 9 -12, 9 -5; 11 2, 15 1, 12 5")), BONE)


def shell(art: Sketch) -> None:
    art.put(bodies.legs, 0, 4, colour=CRIMSON, pairs=3, reach=14)
    art.edged(rays(0, -1, 9, 14, 14), BONE)
    art.solid(symmetric_rounded("0 -11, 8 -8, 11.6 3, 0 6"), JADE, 2.6)
    art.stroke(
        symmetric("2.4 -7, 4.4 -3, 2.4 1") + lines(both_sides("2.4 -7, 4 -10; 4.4 -3, 10.4 -3; 2.4 1, 4.6 5.4")),
        LINE,
        0.4,
    )
    art.put(bodies.head, 0, 6.6, colour=CRIMSON)


def mite(art: Sketch) -> None:
    art.glow(6, -11, 6, AMBER)
    art.stroke(curves("0 -7, 1.6 -11, 6 -11"), SAND, 0.6)
    art.flat(rays(6, -11, 0.6, 4, 12), LIGHT)
    art.put(bodies.bug, 0, 5, colour=IRON, belly=6.6, reach=11)
    art.put(bodies.bug, -10.6, -7, 0.32, -30, colour=CRIMSON)


def flinger(art: Sketch) -> None:
    art.put(bodies.brute, -2, 3, 0.9, -8, colour=VIOLET, arm_raised=True)
    for x, y, scale, turn in ((6, -6, 0.9, 10), (-1, -11, 0.6, -70), (-8, -10, 0.5, -100), (10, 0, 0.55, 60)):
        art.put(props.crystal, x, y, scale, turn)


def fang(art: Sketch) -> None:
    art.put(bodies.head, 0, -4, 1.9, colour=CRIMSON)
    art.rod(lines("-14 9, 14 6"), BONE, 1.8)
    art.stroke(lines("-11 8.7, -9 8.5; -4 7.9, -2 7.7; 3 7.2, 5 7; 10 6.4, 12 6.2"), RED, 1.6)
    for x, y in points("-6 12.6, 0 12, 5.6 12.4"):
        art.put(props.coin, x, y, 1.4)


def tick(art: Sketch) -> None:
    art.put(props.crate, 0, 14, 3, colour=BLUE)
    art.put(bodies.bug, 0, 0, colour=MAGENTA, belly=7.4, reach=11)


def beacon(art: Sketch) -> None:
    art.put(bodies.jaws, -3.6, 4, 0.85, 14, colour=SLATE)
    art.rod(curves("-3 -5, -1 -12, 6 -13, 9 -9"), IRON, 0.5)
    art.glow(9, -7, 7)
    art.put(props.lantern, 9, -7, 1.5)
    art.put(props.starship, 11, 4, 0.36, -100, flying=True)


def cutter(art: Sketch) -> None:
    art.put(bodies.crab, -1, -3, 0.95, colour=AMBER, spread=35)
    art.solid(symmetric_rounded("0 3, 2.4 2.4, 1.6 4.6, 5 9, 3.4 12.6, 0 13"), WOOD, 1.4)
    art.stroke(lines("-2 4.6, 2 4.6; 1 9, 4.4 10.4"), LINE, 0.5)
    art.put(props.crystal, 7, 13, 0.55, 50)
    art.put(props.coin, 11, 8, 1.2)


def stalker(art: Sketch) -> None:
    art.glow(0, -3, 14, AMBER)
    art.put(props.starship, 9, -10, 0.42, -14, flying=True)
    art.put(bodies.hound, -1, 4, 1.05, 8, colour=AMBER, muzzle=8)
    art.stroke(lines("-6 1, -6.6 3.6; -3 0.4, -3.4 3.4; 0 0, -0.2 4"), bodies.GORE, 0.6)


def jackal(art: Sketch) -> None:
    art.put(props.scrap, 0, 14, 2.1)
    art.put(props.gear, 10.6, -3, 0.34)
    art.put(bodies.hound, -2, -3, 0.95, colour=RUST, muzzle=-12)


def grinder(art: Sketch) -> None:
    art.put(props.gear, -6, 8, 0.62)
    art.put(props.gear, 5.6, 9, 0.55, 22, colour=SILVER)
    art.put(bodies.jaws, 0, -4, 0.85, colour=CRIMSON)
    art.put(props.gear, 0, -1, 0.3, colour=SILVER)
    art.sparkles(0, 5, 7, 8)


def lurker(art: Sketch) -> None:
    art.solid(chamfered(-12, -13, 24, 26, 4), IRON, 1)
    art.edged(chamfered(-9.6, -10.6, 19.2, 21, 3), LINE)
    art.put(bodies.wraith, 0, 1, colour=SLATE)
    art.rod(curves(both_sides("4 0, 9 -3, 12.6 -1, 11 2; 5 5, 10 6, 12 9")), MAGENTA, 1)
    art.stroke(lines("-8 -11.8, -6 -11.8; -3 -11.8, -1 -11.8; 2 -11.8, 4 -11.8; 6.4 -11.8, 8 -11.8"), AMBER, 1)


def slag_worm(art: Sketch) -> None:
    art.glow(0, 10, 13, FLAME)
    art.flat(ellipse(0, 12, 14, 3), FLAME)
    art.put(bodies.worm, 0, 0, spine="-11 11, -10 4, -5 3, -2 9, 4 9, 7 3, 5 -3, 2 -6", colour=SLATE, girth=4.4)
    art.stroke(lines("5 2, 7 3.4, 6.4 5.6; -3 8, -1 9.6; 3 9, 5 8; -10 3, -8 3.6"), AMBER, 0.5)
    art.put(bodies.round_mouth, 1, -7, 1.2, colour=SLATE, inside=FLAME)


def sucker(art: Sketch) -> None:
    art.solid(rect(2, 2, 10, 12, 1.4), RED, 2)
    art.stroke(lines("2 5, 12 5; 2 11, 12 11"), LINE, 0.35)
    art.put(props.fire, 6.6, 10.4, 0.55)
    art.rod(curves("-3 -3, 3 -6, 7 -3, 7 2"), MAGENTA, 1)
    art.put(bodies.wraith, -5, -1, 0.95, -10, colour=MAGENTA)
    art.dots("1 -5.6, 5 -5.2, 7 -1", 0.8, AMBER)


def shredder(art: Sketch) -> None:
    art.put(props.starship, 0, 9.6, 1.05, 10)
    art.stroke(lines("-3 6, -4.6 11; -1 6.4, -2.6 11.4; 1 6.8, -0.6 11.8"), LINE, 0.5)
    art.edged(corners("-12 2, -9 1, -10 4; 9 4, 12 3, 11.6 6"), RED)
    art.put(bodies.flyer, 0, -3, colour=CRIMSON)


def shrike(art: Sketch) -> None:
    art.glow(0, 0, 15, VIOLET)
    art.edged(circle(0, 0, 9), LINE)
    art.stroke(circle(0, 0, 9.3), LIGHT, 0.4)
    art.put(bodies.flyer, 0, 1, 1.05, -24, colour=VIOLET)
    art.sparkles(0, 0, 14, 7, WHITE)


def biter(art: Sketch) -> None:
    for x, y, radius in ((-9, 8, 4), (9, 7, 4.6), (0, 11, 3.4)):
        art.rod(lines(f"{x} {y}, {x} 15"), BONE, 1.2)
        art.solid(ellipse(x, y, radius, radius * 0.6), LEAF, 1)
    art.put(bodies.bug, 0, -1, 0.95, 15, colour=CRIMSON, belly=5.4)
    art.dots("-11 1, -8 -9, 11 -8, 12 0, -12 -5, 7 -12, -4 7, 4 6", 0.55, ACID)


def spinner(art: Sketch) -> None:
    art.stroke(
        ticks(0, 0, 1, 18, 12) + joined([star(0, 0, radius, radius * 0.9, 12) for radius in (6, 10, 14)]), SILVER
    )
    art.flat(joined([rect(*polar(art.rng.uniform(9, 14), angle), 1.6, 0.8) for angle in range(0, 360, 33)]), AQUA)
    art.put(bodies.legs, 0, -1, colour=IRON, pairs=4, reach=12)
    art.put(bodies.bug, 0, 1, 0.8, colour=VIOLET, belly=5.4, reach=8)


def herald(art: Sketch) -> None:
    art.flat(rays(0, -6, 5, 16, 20), FLAME, 0.7)
    art.rod(lines("10 14, 10 -13"), BONE, 0.5)
    art.edged(corners("10 -12.6, 15 -12, 15 -2, 12.6 -4, 10 -2"), LINE)
    art.edged(symmetric("0 -15, 1.4 -11, 4.4 -13.6, 3.6 -8"), BRASS)
    art.put(bodies.wraith, 0, 1, 1.05, colour=CRIMSON)


SCENES: dict[str, Scene] = {
    "leech": leech, "fog": fog, "eater": eater, "wasp": wasp, "howler": howler, "maw": maw, "ripper": ripper,
    "thief": thief, "spitter": spitter, "borer": borer, "guard": guard, "hulk": hulk, "shell": shell, "mite": mite,
    "flinger": flinger, "fang": fang, "tick": tick, "beacon": beacon, "cutter": cutter, "stalker": stalker,
    "jackal": jackal, "grinder": grinder, "lurker": lurker, "worm": slag_worm, "sucker": sucker,
    "shredder": shredder, "shrike": shrike, "biter": biter, "spinner": spinner, "herald": herald,
}  # fmt: skip
