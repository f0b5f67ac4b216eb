"""The Xhavits: markets, workshops and whatever can be bought, mended or sold."""

from generator.art.colour import WHITE
from generator.art.outlines import chamfered, circle, ellipse, joined, rect
from generator.art.shorthand import both_sides, corners, curves, lines, points, rays, rounded, symmetric
from generator.games.black_angel.scenes import props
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
    LIGHT,
    LINE,
    NIGHT,
    RED,
    ROSE,
    SAND,
    SILVER,
    SLATE,
    WOOD,
    Scene,
    Sketch,
)


def _truss(art: Sketch, length: int, colour: str = AMBER) -> None:
    """Upright, and standing on the origin."""
    zigzag = ", ".join(f"{1 if y % 4 else -1} {-y}" for y in range(0, length + 1, 2))
    art.rod(lines(f"-1 0, -1 {-length}; 1 0, 1 {-length}; {zigzag}"), colour, 0.3)


def bazaar(art: Sketch) -> None:
    art.solid(symmetric("13 -8, 6 -3.6, 2 -2.6, 0 3"), IRON, 3)
    art.solid(symmetric("0 -27, 0.6 -22, 3 -20, 2 -8"), SILVER, 1)
    art.stroke(curves(both_sides("0 -23, 7 -19, 15 -18")), BONE)
    art.dots(both_sides("3.4 -20.6, 7 -18.6, 11 -17.8, 14.6 -17.6"), 0.5, LIGHT)
    for x, colour in ((-10.5, RED), (10.5, JADE), (0, AMBER)):
        art.put(props.awning, x, -8, 0.75, colour=colour)
        art.put(props.crystal, x - 2, -10.2, 0.36)
        art.put(props.coin, x + 1.6, -11.4, 0.9)
    art.solid(rect(-17, -8.4, 34, 2, 1), SILVER, 2)
    art.dots("-6 -5, -2 -4.6, 2 -4.6, 6 -5", 0.4, AQUA)
    art.put(props.starship, -12, -1, 0.42, -14, flying=True)


def dock(art: Sketch) -> None:
    for x in (-15, 15):
        art.put(_truss, x, 3, length=26)
    art.put(_truss, -17, -23, turn=90, length=34)
    art.stroke(lines("-6 -22, -7 -13; 6 -22, 6 -13"), LINE, 0.3)
    art.solid(corners("-9 2, -7 -8, -5 -8, -3 2; 3 2, 5 -8, 7 -8, 9 2"), SLATE, 1)
    art.put(props.starship, 0, -11, 1.25)
    art.sparkles(4, -9, 3, 5)
    art.put(props.xhavit, -1, 5, 0.8, arm_raised=True)


def works(art: Sketch) -> None:
    art.solid(corners("-18 -3, -18 -17, -10 -21, -10 -17, -2 -21, -2 -17, 6 -21, 6 -3"), SLATE, 1.5)
    art.flat(joined([rect(x, -15.6, 5, 2.6) for x in (-16.4, -8.8, -1.4)]), LIGHT)
    art.rod(lines("16 0, 17 -14, 10 -22, 8 -16.6"), AMBER, 1.5)
    art.dots("17 -14, 10 -22", 0.7, SLATE)
    art.rod(lines("5.4 -13.6, 6 -16, 10 -16, 10.6 -13.6"), IRON, 0.5)
    for x, y in ((-13, -0.6), (-3, -0.6), (8, -5)):
        art.put(props.robot, x, y, 1.45)
    art.solid(rect(-22, -0.6, 44, 3.2, 1.6), IRON, 0.5)
    art.dots(", ".join(f"{x} 1" for x in range(-18, 20, 4)), 0.9, SILVER)


def anvil(art: Sketch) -> None:
    art.glow(-1, -12, 12, FLAME)
    art.solid(corners("-16 -10, 11 -10, 11 -6.6, 5 -4.6, 4 -1, 9 3, -8 3, -3.6 -1, -4.6 -5, -10 -6.4"), IRON, 2)
    art.edged(rect(-6, -11.8, 10, 1.8, 0.6), FLAME)
    art.flat(rays(-1, -12, 2.6, 9, 14), LIGHT)
    art.rod(lines("2 -20, 16 -14"), WOOD, 1.2)
    art.solid(corners("0.6 -26, 6 -23.6, 2 -14.6, -3.4 -17"), SILVER, 1.6)
    art.put(props.xhavit, 14.5, 5, 0.9)


def crane(art: Sketch) -> None:
    art.put(_truss, -11, 2, length=26)
    art.put(_truss, -18, -22, turn=88, length=30)
    art.solid(rect(-14.4, -20.6, 6, 4.4, 0.6), RED, 1)
    art.flat(rect(-11, -19.8, 2, 1.8), LIGHT)
    art.stroke(lines("8 -22, 8 -16; 3 -11, 8 -16, 12 -13"), LINE, 0.35)
    art.put(props.starship, 7, -10.4, 0.85, -28, colour=COPPER)
    art.flat(corners("7 -12.6, 9.6 -12, 8.4 -10.8, 9 -9.4, 6.4 -10"), LINE)
    art.put(props.scrap, 9, 4.4, 1.3)
    art.put(props.xhavit, -4, 5, 0.75, arm_raised=True)


def academy(art: Sketch) -> None:
    art.put(props.gear, 0, -17, 0.95)
    art.put(props.gear, 12.4, -12, 0.5, 20, colour=COPPER)
    art.put(props.gear, -12.4, -12.4, 0.5, 10, colour=SILVER)
    art.flat(rect(-10, -10, 20, 10), LIGHT)
    art.solid(symmetric("0 -16.6, 12.4 -11, 12.4 -9.6"), SILVER, 2)
    art.solid(joined([rect(x - 0.9, -9.6, 1.8, 9.6) for x in (-10, -5, 0, 5, 10)]), SILVER, 0.6)
    art.solid(rect(-13, -0.6, 26, 1.8), IRON, 2)
    art.put(props.xhavit, -14, 5.4, 0.85, arm_raised=True)
    for x in (3, 9, 15):
        art.put(props.robot, x, 5.4, 0.75)


def mill(art: Sketch) -> None:
    art.put(props.smoke, -3, -22, 1.1)
    art.solid(chamfered(-9, -22, 14, 25, 2.4), SLATE, 2)
    art.glow(2, -9, 11, FLAME)
    art.rod(curves("-21 -9, -2 -9, 8 -8.6, 14 -5, 20 -4"), FLAME, 1.7)
    art.stroke(curves("-21 -9.3, -2 -9.3, 8 -8.9"), LIGHT, 0.6)
    for y in (-14.8, -3.2):
        art.solid(circle(-2, y, 4.8), SILVER, 1.2)
        art.put(props.gear, -2, y, 0.26)
    art.solid(joined([rect(8 + n % 2, 3.4 - 1.3 * n, 10, 1.1) for n in range(4)]), SILVER, 2)
    art.put(props.xhavit, -15, 5, 0.8)


def tinkers(art: Sketch) -> None:
    for x, top, colour in ((-13, -17, COPPER), (0, -22, BLUE), (13, -15, RED)):
        art.solid(
            corners(f"{x - 6} 1, {x - 5.4} {top}, {x + 1} {top - 3.6}, {x + 5.6} {top + 1}, {x + 6} 1"), colour, 1.5
        )
        art.edged(rect(x - 4, -7, 7, 5), LIGHT)
        art.edged(corners(f"{x - 4.6} -9.4, {x + 3.6} -9.4, {x + 5} -6.6, {x - 6} -6.6"), BONE)
    art.put(props.gear, -13, -13.4, 0.28)
    art.edged(circle(0, -16.6, 3.4), BONE)
    art.stroke(lines("0 -19, 0 -16.6, 1.8 -15.6"), LINE, 0.4)
    art.put(props.smoke, 14, -18.6, 0.7)
    art.put(props.xhavit, -5.6, 5.4, 0.85, arm_raised=True)
    art.put(props.robot, 6, 5.2, 0.95)


def bank(art: Sketch) -> None:
    art.solid(chamfered(-15, -24, 26, 26, 3), IRON, 1.6)
    art.edged(circle(-2, -11, 9.6), NIGHT)
    art.glow(-2, -9, 9, AQUA)
    for x, scale, turn in ((-6, 1.1, -20), (2, 1.1, 20), (-2, 1.8, 0)):
        art.put(props.crystal, x, -3, scale, turn)
    art.solid(ellipse(11.6, -11, 5, 10), SILVER, 1.4)
    art.rod(ellipse(11, -11, 2, 4) + lines("11 -16.6, 11 -5.4; 8.2 -11, 13.8 -11"), BRASS, 0.45)
    art.dots("-12.6 -21, -12.6 -1, 7 -21.6", 0.55, BRASS)
    art.put(props.xhavit, -14, 5.4, 0.85)


def scales(art: Sketch) -> None:
    art.solid(symmetric("0 -26, 1 -23, 0.8 -2, 5 1.6, 5 3"), BRASS, 0.8)
    art.stroke(lines("-17 -6, -11 -19, -5 -6; 5 -11, 11 -24, 17 -11"), LINE, 0.25)
    art.rod(lines("-11 -19, 11 -24"), BRASS, 0.9)
    art.put(props.gear, 0, -21.5, 0.24, colour=COPPER)
    art.put(props.scrap, -11, -6, 0.9)
    art.put(props.crystal, 11, -11, 0.85)
    art.solid(corners("-17.4 -6, -4.6 -6, -7.6 -3.8, -14.4 -3.8; 4.6 -11, 17.4 -11, 14.4 -8.8, 7.6 -8.8"), BRASS, 1.6)
    art.put(props.xhavit, 11, 5, 0.9, arm_raised=True)


def lift(art: Sketch) -> None:
    art.solid(corners("-21 6, -21 -8, -15 -9, -11 -2, -8 6; 21 6, 21 -20, 15 -18, 13 -7, 9 6"), SLATE, 1.5)
    art.put(_truss, -17, -8, length=8)
    art.put(_truss, 18, -18, length=8)
    art.stroke(lines("-21 -15, 21 -27"), LINE, 0.45)
    art.rod(lines("0 -21, 0 -16; -9.5 -18.3, -9.5 -14"), IRON, 0.5)
    art.put(props.wheel, 0, -21, 0.6)
    art.solid(chamfered(-5, -16.6, 11, 9.6, 1.6), RED, 1.8)
    art.edged(rect(-3.6, -15, 3.4, 3.6) + rect(0.8, -15, 3.4, 3.6), LIGHT)
    art.put(props.crate, -9.5, -10.4, 0.85)
    art.put(props.xhavit, 1, 5, 0.7, arm_raised=True)


def yacht(art: Sketch) -> None:
    art.flat(corners("-19 -28, -15 -28, 8 0, -10 0"), LIGHT, 0.3)
    art.flat(corners("19 -28, 15 -28, -8 0, 10 0"), LIGHT, 0.3)
    art.solid(ellipse(0, 0.6, 13, 2.8), RED, 1.5)
    art.rod(lines("0 0, 0 -9"), SILVER, 1.2)
    art.put(props.starship, 0, -12.4, 1.4, -14, colour=LIGHT)
    art.stroke(curves("-21 -26, 0 -22.6, 21 -26"), BONE)
    art.flat(
        joined(
            [
                corners(f"{x - 1.2} {y}, {x + 1.2} {y}, {x} {y + 2.4}")
                for x, y in points("-15 -24.9, -9 -23.6, -3 -22.7, 3 -22.7, 9 -23.6, 15 -24.9")
            ]
        ),
        RED,
    )
    art.sparkles(4, -14, 9, 5, WHITE)
    art.put(props.xhavit, -15, 5.2, 0.9, arm_raised=True)


def welders(art: Sketch) -> None:
    art.solid(rounded("-4 -4, -2 -22, 14 -27, 30 -20, 28 4, 6 4"), IRON, 3)
    art.stroke(curves("-3.4 -17, 8 -20, 21 -19; -4.4 -6, 8 -7, 21 -5; 12 -27, 13 -12, 12 4"))
    art.solid(corners("0 -16, 9 -17, 9.6 -9, 0.4 -8.4"), COPPER, 0.8)
    art.dots("1.4 -14.8, 8 -15.6, 8.4 -10.2, 1.6 -9.6, 15 -17, 18 -17, 15 -8, 18 -8", 0.36, LINE)
    art.stroke(curves("-11 -5, -16 -2, -19 -8, -21 -4"), AMBER, 0.45)
    art.put(props.xhavit, -10, -1, 1.35, 14, arm_raised=True)
    art.glow(0, -12, 7, AQUA)
    art.flat(rays(0, -12, 0.8, 5, 12), WHITE)
    art.sparkles(1, -8, 7, 8)


def auction(art: Sketch) -> None:
    art.glow(8, -15, 10)
    art.solid(rect(4, -8, 8, 9) + rect(3, -9.4, 10, 1.4), SILVER, 1.6)
    art.put(props.crystal, 8, -9.4, 1.7, colour=ROSE)
    art.put(props.xhavit, -9, -4, 1.4, arm_raised=True)
    art.rod(lines("-2 -17, -1.4 -21"), WOOD, 0.6)
    art.solid(corners("-4 -23.4, 1.4 -22.6, 1 -20, -4.4 -20.8"), WOOD, 0.8)
    art.solid(corners("-15 -8, -3 -8, -4.4 2, -13.6 2"), WOOD, 2)
    for x, y in points("-16 0, -7 1.6, 1 -1.4, 9 1, 16 -2"):
        art.rod(lines(f"{x} {y}, {x} 7"), SLATE, 0.7)
        art.edged(circle(x, y, 1.9), BONE)
        art.put(props.coin, x, y, 0.9)


def monument(art: Sketch) -> None:
    art.flat(rays(0, -18, 5, 17, 20), LIGHT, 0.5)
    art.put(props.starship, -0.6, -15, 0.95, -88, colour=COPPER)
    art.put(props.gear, -4, -9, 0.42, colour=SILVER)
    art.put(props.gear, 4, -11, 0.32)
    art.put(props.crate, 3, -4, 1, 12, colour=BLUE)
    art.put(props.scrap, 0, -1.4, 1.35)
    art.solid(rect(-10, -1.6, 20, 4.6), SILVER, 2.6)
    art.edged(rect(-3.4, -0.4, 6, 2), BRASS)
    for x in (-15, 14):
        art.put(props.xhavit, x, 5, 0.72, arm_raised=True)


def contract(art: Sketch) -> None:
    art.solid(corners("-8 -24, 8 -24, 8.6 -1, -7.4 -1"), BONE, 1.6)
    art.solid(rect(-9.6, -26, 19, 3, 1.5) + rect(-9, -2, 19, 3, 1.5), SAND, 1.4)
    art.stroke(lines("-5.4 -20, 5 -20; -5.4 -17.6, 5 -17.6; -5.4 -15.2, 2 -15.2; -5.4 -12.8, 4 -12.8"), IRON, 0.5)
    art.stroke(curves("-5.6 -6, -4.4 -9, -3.8 -5.6, -2.4 -7.6, -0.6 -6.4"), BLUE, 0.3)
    art.edged(corners("3 -6, 1.4 2.6, 3 1.6, 4 3, 4.4 -2, 6 2.6, 7 1.2, 8.4 1.6, 5 -6"), RED)
    art.put(props.gear, 4, -7, 0.36, colour=RED)
    art.put(props.xhavit, -15, 5, 1, arm_raised=True)
    art.put(props.robot, 15, 4.6, 1.15)


def blueprint(art: Sketch) -> None:
    art.rod(lines("-6 3, -4 -6; 12 3, 10 -6"), WOOD, 0.8)
    art.solid(corners("-11 -25, 17 -24, 16.4 -4.6, -11.6 -5.6"), "#2563a8", 0.8)
    art.stroke(lines("-11 -20, 16.6 -19; -11 -10, 16.4 -9; -4 -24.6, -4.6 -5.6; 10 -24, 9.6 -5"), BLUE)
    drawn = (
        symmetric("0 -9, 1.6 -5, 2 -1, 8 4, 8 6, 2 4.6, 1.4 7.6") + circle(0, -3, 0.9) + lines("0 0, 0 9; -10 8, 10 8")
    )
    art.put(Sketch.stroke, 3, -15, outline=drawn, colour=WHITE, width=0.35)
    art.stroke(circle(12.6, -20, 2) + lines("10 -20, 15.4 -20; -9 -22, -5 -22; -9 -20.6, -6 -20.6"), AQUA, 0.25)
    art.put(props.xhavit, -13.5, 5, 1.15, arm_raised=True)


def engine(art: Sketch) -> None:
    art.glow(-12, -12, 10, AQUA)
    art.put(props.fire, -8, -12, 1.5, -90, outer=AQUA, inner=WHITE)
    art.solid(corners("-3 2, 0 -7, 9 -7, 12 2"), SLATE, 1.5)
    art.solid(corners("-9 -18.6, -1 -14.6, -1 -9.4, -9 -5.4"), COPPER, 1)
    art.solid(rounded("-2 -17, 9 -18, 14 -12, 9 -6, -2 -7"), SILVER, 2)
    art.rod(curves("1 -17.6, 2 -21, 7 -21, 8 -18; 1.6 -17, 2.4 -12, 1.6 -7; 5 -17.6, 5.8 -12, 5 -6.4"), BRASS, 0.6)
    art.stroke(lines("11 -15, 14 -19"))
    art.edged(corners("14 -19, 13.4 -22, 16.6 -25.6, 19.4 -23, 17 -19.4"), RED)
    art.put(props.coin, 16.4, -22.2, 1.1)
    art.put(props.xhavit, 14.5, 5.4, 0.8)


def magnet(art: Sketch) -> None:
    art.rod(lines("0 -35, 0 -24"), IRON, 0.7)
    art.flat(corners("-8 -13, -15 3, 15 3, 8 -13"), AQUA, 0.25)
    art.rod(curves("-5.6 -15, -5.4 -20, 0 -24, 5.4 -20, 5.6 -15"), RED, 3.6)
    art.solid(rect(-7.5, -15.6, 3.8, 3) + rect(3.7, -15.6, 3.8, 3), SILVER, 0.8)
    art.stroke(lines(both_sides("8.6 -13, 11 -11, 9.6 -10, 12.4 -7.6")), LIGHT, 0.4)
    art.put(props.gear, -5, -9, 0.3)
    art.put(props.crate, 6, -7, 0.75, 25)
    art.put(props.robot, -9, -0.6, 0.8, -35)
    art.put(props.scrap, 3, 1, 1.1, -8)


def freight(art: Sketch) -> None:
    art.stroke(lines("-20 -22, -6 -24.4; -19 -3, -2 -6; -21 -17, -15 -18; 2 -3, 12 -5"), WHITE, 0.3)
    art.rod(lines("-22 -8, 4 -13"), SLATE, 0.8)
    for x, colour in ((-17, BLUE), (-10.6, AMBER), (-4.2, RED)):
        art.put(props.crate, x, -9.2 - (x + 17) * 0.19, 1.15, -11, colour=colour)
        art.put(props.fire, x - 1.6, -7.8 - (x + 17) * 0.19, 0.4, -101, outer=AQUA, inner=WHITE)
    art.put(props.starship, 9, -15, 0.95, -11, colour=AMBER)


ON_LAND: dict[str, Scene] = {
    "dock": dock, "works": works, "anvil": anvil, "crane": crane, "academy": academy, "mill": mill,
    "tinkers": tinkers, "bank": bank, "scales": scales, "lift": lift, "yacht": yacht, "auction": auction,
    "monument": monument, "contract": contract, "blueprint": blueprint, "engine": engine,
}  # fmt: skip
IN_ORBIT: dict[str, Scene] = {"bazaar": bazaar, "welders": welders, "magnet": magnet, "freight": freight}
