"""The three peoples, and things that several scenes have. Each stands on its origin, or is centred on it."""

from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, cog, ellipse, rect
from generator.art.shorthand import both_sides, corners, curves, lines, rounded, symmetric, symmetric_rounded
from generator.games.black_angel.scenes.sketch import (
    AMBER,
    AQUA,
    BLUE,
    BONE,
    BRASS,
    COPPER,
    FLAME,
    IRON,
    JADE,
    LEAF,
    LIGHT,
    LINE,
    NIGHT,
    PLUM,
    RED,
    ROSE,
    SAND,
    SILVER,
    SLATE,
    WOOD,
    Sketch,
    shaded,
)


def mask(art: Sketch, colour: str = BONE) -> None:
    """No Melurian has been seen without one."""
    art.solid(symmetric_rounded("0 -2.4, 1.5 -1.4, 1.3 0.9, 0 2.8"), colour, 0.5)
    art.flat(corners(both_sides("0.25 0.2, 1.2 -0.6, 0.9 0.35")), NIGHT)
    art.flat(symmetric("0 -1.8, 0.35 -1.2, 0 -0.6"), ROSE)


def melurian(art: Sketch, arms_raised: bool = False) -> None:
    robe = art.rng.choice((PLUM, "#8c2c5a", "#43307e", "#a83a3a"))
    art.stroke(circle(0, -11.6, 2.9), LIGHT, 0.25)
    if arms_raised:
        art.edged(corners(both_sides("1.2 -9, 4.8 -11.6, 3.8 -6.4, 1.4 -6")), robe)
        art.dots(both_sides("5 -12"), 0.45, BONE)
    art.solid(symmetric("0 -15, 1.6 -12.4, 1.4 -9.8, 2.4 -8.8, 1.9 -5, 3.1 0, 0 0.4"), robe, 0.9)
    art.flat(symmetric("0 -9, 1.2 -8.8, 0.35 -6.6, 0.7 0.2"), AMBER)
    art.put(mask, 0, -11.5, 0.68)


def xhavit(art: Sketch, arm_raised: bool = False) -> None:
    apron = art.rng.choice((COPPER, BRASS, BLUE, RED))
    art.rod(lines(both_sides("1.3 -2.5, 1.5 -0.3, 2.2 -0.3")), SLATE, 1)
    art.rod(lines("-2.6 -6.4, -3.9 -4.6, -3.4 -3"), IRON, 0.9)
    art.rod(lines("2.6 -6.4, 4.4 -7, 5 -9.4" if arm_raised else "2.6 -6.4, 3.9 -4.6, 3.4 -3"), IRON, 0.9)
    art.solid(chamfered(-2.8, -7.4, 5.6, 5.4, 1.2), SILVER, 0.9)
    art.edged(symmetric("1.2 -6.4, 1.9 -1.8"), apron)
    art.stroke(lines("1.2 -10, 1.7 -11.8"), SILVER, 0.25)
    art.solid(symmetric_rounded("0 -10.6, 2 -9.6, 2.2 -7.6, 0 -7"), SILVER, 0.7)
    art.edged(circle(-0.5, -8.7, 1.05), BRASS)
    art.dots("-0.5 -8.7, 1.3 -8.5", 0.5, AQUA)


def tsoth(art: Sketch, seated: bool = False) -> None:
    cloak = art.rng.choice((RED, AMBER, BONE, COPPER))
    drop = 3.6 if seated else 0.0
    if not seated:
        art.rod(lines("-0.8 -4, -1.4 -2, -1 0; 0.8 -4, 1.3 -2, 1 0"), LEAF, 0.5)
        art.rod(curves("3.4 0, 3.2 -8, 3.4 -12, 4.4 -12.4"), WOOD, 0.3)
    art.put(_tsoth_above_the_knees, 0, drop, cloak=cloak)


def _tsoth_above_the_knees(art: Sketch, cloak: str) -> None:
    art.solid(symmetric("0.8 -9, 2 -8, 3.2 -4, 0 -3"), cloak, 0.9)
    art.stroke(lines("-2.5 -5.2, -1.2 -5.6, 0 -4.6, 1.2 -5.6, 2.5 -5.2"), JADE, 0.45)
    art.edged(ellipse(0, -9.9, 1.25, 1.5), LEAF)
    art.dots("-0.55 -9.9, 0.55 -9.9", 0.25, LINE)
    art.rod(curves(both_sides("0.7 -11.6, 1.4 -13.4, 2.8 -13.8")), BONE, 0.25)
    art.edged(corners(both_sides("1.1 -10.4, 3.2 -10.6, 1.1 -9.3")), LEAF)
    art.solid(symmetric_rounded("0 -12.4, 1.5 -11.8, 1.6 -10.7, 0 -10.6"), JADE, 0.5)


def robot(art: Sketch) -> None:
    art.rod(lines("0 -5, 0 -7; -1 -1, -1.2 0; 1 -1, 1.2 0; -2.8 -2, 2.8 -2"), IRON, 0.5)
    art.solid(rect(-1.7, -3, 3.4, 2.2, 0.5), AMBER, 0.6)
    art.solid(rect(-2.2, -6, 4.4, 3, 0.9), SILVER, 0.6)
    art.dots("-0.9 -4.6, 0.8 -4.6, 0 -7.1", 0.45, BLUE)


def crystal(art: Sketch, colour: str = AQUA) -> None:
    art.edged(symmetric("0 -8, 1.9 -5.6, 1.3 0"), colour)
    art.flat(corners("0 -7.8, 1.75 -5.6, 1.2 -0.1, 0.3 -0.1, 0.5 -5.2"), shaded(colour))
    art.flat(corners("0 -7.8, -1.7 -5.6, -0.7 -5.2"), WHITE)


def crate(art: Sketch, colour: str = COPPER) -> None:
    art.solid(rect(-2.5, -4.4, 5, 4.4), colour, 0.9)
    art.stroke(rect(-1.8, -3.7, 3.6, 3) + lines("-1.8 -3.7, 1.8 -0.7"))


def gear(art: Sketch, colour: str = BRASS) -> None:
    art.solid(cog() + circle(0, 0, 2.2), colour, 1.4)
    art.stroke(circle(0, 0, 5), shaded(colour), 0.7)


def coin(art: Sketch) -> None:
    art.edged(circle(0, 0, 1.2), BRASS)
    art.flat(symmetric("0 -0.7, 0.45 0, 0 0.7"), LIGHT)


def lantern(art: Sketch, colour: str = LIGHT) -> None:
    art.flat(circle(0, 0, 2.4), colour, 0.3)
    art.edged(ellipse(0, 0, 1, 1.3), colour)
    art.stroke(lines("-0.5 -1.3, 0.5 -1.3; -0.5 1.3, 0.5 1.3"), RED, 0.4)


def fire(art: Sketch, outer: str = FLAME, inner: str = LIGHT) -> None:
    art.flat(rounded("0 0, -2.8 -1.6, -2.6 -5, -1.4 -4, 0.2 -9, 1.4 -5, 2.6 -6, 2.9 -1.8"), outer)
    art.flat(rounded("0 -0.2, -1.4 -1.4, 0 -5, 1.5 -1.5"), inner)


def smoke(art: Sketch, colour: str = BONE) -> None:
    for x, y, radius in ((0, 0, 1), (1, -1.8, 1.5), (3, -3.6, 2), (6.2, -4.8, 2.5)):
        art.flat(circle(x, y, radius), colour, 0.5)


def scrap(art: Sketch) -> None:
    art.put(gear, -3, -2.6, 0.28, colour=IRON)
    art.solid(corners("-6.5 0, -4 -2.4, -1 -2, 0 0"), COPPER, 0.8)
    art.solid(corners("-1.6 -2, 0.4 -5.6, 3.6 -4, 2.4 0, -1 0"), RED, 0.8)
    art.solid(corners("1.6 0, 3 -2.8, 6.4 -1.6, 6 0"), SILVER, 0.8)


def starship(art: Sketch, colour: str = SILVER, flying: bool = False) -> None:
    """From the side, with its bow on the right."""
    if flying:
        art.put(fire, -9.5, 0, 0.75, -90, outer=AQUA, inner=WHITE)
    art.solid(corners("-9 -1, -10.5 -5.4, -8 -5.4, -3.5 -1.6"), RED, 0.7)
    art.solid(rounded("-10 -1.4, -2 -2.8, 6 -2, 11.5 0.4, 5 2.2, -9.6 1.8"), colour, 1.6)
    art.edged(rounded("3 -2.2, 6.4 -1.8, 8.4 -0.5, 3.6 -0.6"), AQUA)
    art.edged(corners("-6 0.6, 0 0.6, -6 4.4, -8.4 4.4"), RED)
    art.dots("-4 -1, -2 -1.1, 0 -1.2", 0.36, SLATE)


def sailing_ship(art: Sketch, sail: str = BONE) -> None:
    art.rod(lines("0 0, 0 -11"), WOOD, 0.3)
    art.solid(rounded("0.4 -11, 5.4 -7.4, 7 -2.6, 0.6 -2, 1.6 -6"), sail, 1)
    art.solid(corners("-0.5 -9.6, -0.5 -2, -6 -2"), RED, 0.8)
    art.solid(rounded("-8 -2, -3 -0.8, 4 -0.8, 9 -2.4, 5 1.8, -4.4 1.8"), WOOD, 1)
    art.dots("-3 0.5, 0 0.6, 3 0.5", 0.36, LIGHT)


def tent(art: Sketch, colour: str = BONE, inside: str = LIGHT) -> None:
    art.stroke(lines("0 -10, 0 -13; -6 -4, -9.6 0; 6 -4, 9.6 0"))
    art.flat(corners("0 -13, 2.8 -12.2, 0 -11.4"), RED)
    art.solid(symmetric("0 -10.6, 2.4 -7, 6.6 -4.4, 7.2 0"), colour, 1.8)
    art.stroke(lines("-6.3 -4, -4.5 -3, -3 -4.4; 6.3 -4, 4.5 -3, 3 -4.4; -2.2 -7, 0 -6.2, 2.2 -7"), JADE, 0.55)
    art.edged(symmetric("0 -5.4, 1 -2.4, 2.4 0"), inside)


def pack_beast(art: Sketch, laden: bool = True) -> None:
    art.rod(lines("-3.6 -7, -5 -3.6, -4.4 0; 2.6 -7, 3.8 -3.8, 3.4 0"), shaded(SAND), 0.7)
    art.rod(lines("-2.6 -7, -2 -3.6, -2.6 0; 1.6 -7, 0.8 -3.6, 1.2 0; -4.6 -9, -6.4 -7"), SAND, 0.7)
    art.solid(rounded("-5 -8.6, -1 -11, 3 -10, 4.6 -14.6, 8.4 -14.2, 8 -13, 6 -12.8, 4.4 -7.4, -2 -6.2"), SAND, 0.9)
    art.stroke(curves("5.4 -14.8, 4.6 -16.4, 3 -16.6"), BONE, 0.4)
    art.dots("6.4 -14", 0.25, LINE)
    if laden:
        art.edged(corners("-3.4 -10.4, 1.8 -10.6, 1.6 -7, -3.2 -7"), RED)
        art.solid(rounded("-3.8 -10.6, -3 -13.4, 1 -13.6, 2 -10.6"), JADE, 0.7)
        art.stroke(lines("-2 -13.7, -2 -7; 0.3 -13.8, 0.3 -7"), BONE, 0.25)


def whale(art: Sketch, colour: str = BLUE) -> None:
    art.solid(corners("-11 -1, -16 -5.6, -14.4 -1.4, -16.4 2"), colour, 0.6)
    art.solid(rounded("-13 -1.4, -5 -2.6, 4 -5.4, 11 -3.4, 11.6 1.6, 4 4.4, -5 2.6"), colour, 1)
    art.flat(rounded("-4 2, 3 1.2, 11 0.8, 8.6 3, 3 4"), mix(colour, WHITE, 0.7))
    art.edged(corners("0 1.6, 3.4 2, -2 7"), shaded(colour))
    art.dots("7 -0.8", 0.42, LINE)
    art.dots("-5 -1.2, -2.4 -2, 0.2 -2.8, 2.8 -3.4, 5.4 -3.6", 0.36, LIGHT)


def wheel(art: Sketch) -> None:
    art.rod(circle(0, 0, 2) + lines("-2 0, 2 0; 0 -2, 0 2"), BRASS, 0.3)


def wagon(art: Sketch, colour: str = BONE) -> None:
    art.solid(rounded("-5.4 -4, -5.2 -8.8, 0 -9.6, 5.2 -8.8, 5.4 -4"), colour, 1.3)
    art.stroke(curves("-2.2 -9.4, -2.6 -4; 2.2 -9.4, 2.6 -4"), JADE, 0.5)
    art.solid(rect(-6, -4.6, 12, 2.4), WOOD, 0.8)
    art.put(wheel, -3.4, -2)
    art.put(wheel, 3.4, -2)


def awning(art: Sketch, colour: str = RED) -> None:
    """A market stall."""
    art.rod(lines(both_sides("5 0, 5 -9")), IRON, 0.4)
    art.solid(rect(-5.4, -3, 10.8, 3), WOOD, 0.9)
    art.edged(symmetric("4.6 -11.4, 6.6 -8"), BONE)
    art.flat(
        corners(both_sides("2.8 -11.3, 4.5 -11.3, 6.4 -8.1, 4 -8.1") + "; -0.9 -11.3, 0.9 -11.3, 1.3 -8.1, -1.3 -8.1"),
        colour,
    )
