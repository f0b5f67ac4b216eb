"""The Tsoths: tents, herds and sails, always on the way to somewhere else."""

from generator.art.colour import WHITE
from generator.art.outlines import circle, ellipse, polar, rect, star, ticks
from generator.art.shorthand import both_sides, corners, curves, lines, points, rounded, symmetric, symmetric_rounded
from generator.games.black_angel.scenes import props
from generator.games.black_angel.scenes.sketch import (
    AMBER,
    AQUA,
    BONE,
    BRASS,
    COPPER,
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
    WOOD,
    Scene,
    Sketch,
    shaded,
)


def caravan(art: Sketch) -> None:
    art.flat(rounded("-24 4, -4 -4, 8 -14, 21 -25, 12 -13, 2 -1, -14 8"), LIGHT, 0.5)
    art.sparkles(8, -14, 12, 10)
    for x, y, scale in ((15.6, -18.6, 0.32), (10, -12.6, 0.5), (2, -5, 0.75), (-10, 3.6, 1.15)):
        art.put(props.pack_beast, x, y, scale, -14)
    art.put(props.tsoth, 1.6, 4.6, 0.7)


def weavers(art: Sketch) -> None:
    art.rod(lines("-10 3, -10 -25; 14 3, 14 -25; -12 -23, 16 -23"), WOOD, 0.8)
    art.stroke(lines("; ".join(f"{x} -10, {x} 1" for x in range(-7, 13, 2))), BONE)
    art.solid(rounded("-8 -22.6, 2 -22.6, 12 -22.6, 13 -15, 12 -8, 2 -6.6, -8 -8, -7 -15"), BONE, 2)
    for y, colour in ((-20.6, RED), (-9.6, JADE)):
        art.stroke(lines(", ".join(f"{x} {y + (x % 4) / 2}" for x in range(-6, 13, 2))), colour, 0.7)
    art.edged(star(2.4, -14.8, 3.8, 1.7, 8), AMBER)
    art.stroke(curves("-13 -3, -8 -5, 2 -4, 10 -5.4"), RED, 0.35)
    art.put(props.tsoth, -14.5, 4.6, 1.1, seated=True)
    art.solid(circle(9, 3, 1.9), RED, 0.6)


def migration(art: Sketch) -> None:
    fleet = ((15, -23, 0.22), (8, -22, 0.3), (16, -16, 0.34), (-2, -20, 0.42), (-14, -19, 0.5), (10, -8, 0.62))
    for x, y, scale in (*fleet, (-7, -3.6, 1.15)):
        art.stroke(lines(f"{x - 8 * scale} {y + scale}, {x - 20 * scale} {y + 3 * scale}"), LIGHT, 0.5 * scale)
        art.put(props.sailing_ship, x, y, scale, -9, sail=art.rng.choice((BONE, AMBER)))


def fishers(art: Sketch) -> None:
    net = rounded("-2 -14, 8 -15, 17 -10, 15 -1, 6 0, 1 -6")
    art.flat(net, AQUA, 0.25)
    art.put(props.scrap, 9.6, -2.4, 0.85, -14)
    art.put(props.crystal, 11, -7, 0.6, 30)
    art.stroke(
        net
        + curves(
            "-2 -14, 8 -9, 16 -5; -2 -14, 5 -6, 11 0; 7 -15, 5 -10, 2 -5; 12 -13, 10 -7, 5 -1; 16 -11, 14 -5, 9 0"
        ),
        BONE,
        0.25,
    )
    art.put(props.sailing_ship, -8, -13, 1.15, 6)
    art.put(props.tsoth, -1.4, -13.6, 0.6, 8, seated=True)


def cairn(art: Sketch) -> None:
    art.stroke(curves("2 -22, 11 -17, 21 -16; 2 -22, -8 -15, -21 -13"), BONE)
    for (x, y), colour in zip(
        points("7 -18.8, 12 -16.8, 17 -16, -3 -18, -8 -15, -14 -13.6"), (RED, AMBER, BONE) * 2, strict=True
    ):
        art.edged(corners(f"{x - 1.2} {y}, {x + 1.2} {y}, {x} {y + 3}"), colour)
    for x, y, half in ((2, 0, 8), (1.4, -5, 6.4), (2.6, -9.4, 5), (1.8, -13.2, 3.8), (2.2, -16.2, 2.6)):
        art.solid(ellipse(x, y, half, 1.2 + half / 4), SILVER, half / 3)
    art.glow(2, -22, 6)
    art.flat(star(2, -22, 4.4, 1), WHITE)
    art.stroke(lines("-1.6 -5, 3 -5; 1.4 -6.4, 3 -5, 1.4 -3.6"), RED, 0.6)
    art.put(props.tsoth, -13, 4.8, 1.05)


def story_fire(art: Sketch) -> None:
    art.flat(rect(-21, -35, 42, 42), NIGHT, 0.35)
    art.glow(0, -3, 15, AMBER)
    art.stroke(curves("0 -9, -2.6 -12, 1 -14.6, -1 -17"), BONE, 0.4)
    figure = "-12 -23, -9 -20, -2 -22, 6 -24.6, 11 -21.6, 7 -17.6, -2 -18, -9 -20, -13 -17.6"
    art.stroke(lines(figure), AQUA, 0.25)
    art.dots(figure + ", 7 -21.6", 0.5, WHITE)
    art.rod(lines("-4 3, 4 1; 4 3, -4 1"), WOOD, 1)
    art.put(props.fire, 0, 1.6, 1.3)
    for x, y, scale in ((-8, 1, 0.8), (8, 1, 0.8), (-14, 5, 1.15), (14, 5, 1.15)):
        art.put(props.tsoth, x, y, scale, seated=True)


def village(art: Sketch) -> None:
    art.rod(lines("-5 -9, -8 -4, -6 2; 6 -9, 10 -5, 8 2"), shaded(WOOD), 1)
    art.rod(lines("-9 -10, -16 -7, -14 4; 9 -10, 16 -8, 16 1; 0 -9, 2 -3, 0 4.6"), WOOD, 1.2)
    art.dots("-16 -7, 16 -8, 2 -3", 0.9, BRASS)
    for x, scale, colour in ((-8, 0.68, AMBER), (8, 0.72, RED), (0, 1.02, BONE)):
        art.put(props.tent, x, -12.4, scale, colour=colour)
    art.solid(symmetric("14 -12.6, 11 -9.4, 4 -7.6"), WOOD, 2.4)
    art.dots("-7 -10.6, -2.4 -10.2, 2.4 -10.2, 7 -10.6", 0.55, LIGHT)
    art.put(props.tsoth, -9.6, 5.4, 0.45)


def _palm(art: Sketch) -> None:
    art.rod(curves("0 0, 1.4 -8, 0 -16"), WOOD, 1)
    art.solid(
        rounded(
            both_sides(
                "0 -16, 4 -18, 8 -14, 4 -16.2; 0 -16, 2 -20, 6 -20.4, 3 -18.6; 0 -16, 3.4 -14.6, 4.6 -10.6, 2.4 -13.6"
            )
        ),
        LEAF,
        0.5,
    )
    art.dots("-0.7 -15.2, 0.8 -15", 0.7, AMBER)


def oasis(art: Sketch) -> None:
    art.solid(ellipse(1, 1.6, 16, 3.8), SAND, 1)
    art.edged(ellipse(1, 1.6, 12.6, 2.5), AQUA)
    art.stroke(lines("-5 1, 1 1; 3 2.4, 9 2.4"), WHITE, 0.3)
    art.put(_palm, 6, -1, 0.85, -8)
    art.put(_palm, 12, 0, 1.2, 4)
    art.put(props.pack_beast, -12, 1.6, 1)
    art.put(props.tsoth, -1, -1, 0.75, seated=True)


def guest_tent(art: Sketch) -> None:
    art.put(props.tent, 0, 1, 2.1, colour=RED)
    art.glow(0, -3, 7)
    art.edged(symmetric("4.6 1, 8 6.4"), AMBER)
    art.stroke(symmetric("0 2, 3 3.6, 0 5.2"), RED, 0.5)
    art.put(props.robot, 0, 1, 0.95)
    art.put(props.tsoth, 12, 5, 1)
    art.put(props.lantern, -9, -5.6, 1.1)


def herders(art: Sketch) -> None:
    art.put(props.whale, 11, -22, 0.42, -8, colour=JADE)
    art.put(props.whale, -10, -1.6, 0.5, -10, colour=PLUM)
    art.put(props.whale, 2, -10, 1.3, -8)
    art.edged(corners("1 -16.2, 7 -17.4, 7 -13.4, 2 -12.6"), RED)
    art.put(props.tsoth, 4, -16.6, 0.8, seated=True)
    art.stroke(curves("6 -19, 12 -16, 16 -11"), BONE, 0.25)


def wagons(art: Sketch) -> None:
    for x, y, scale, colour in ((-7, -5, 0.62, AMBER), (7, -5, 0.62, BONE), (-15, -2, 0.8, BONE), (15, -2, 0.8, RED)):
        art.put(props.wagon, x, y, scale, colour=colour)
    art.glow(0, -3, 8, AMBER)
    art.rod(lines("0 -4, 0 -25"), WOOD, 0.4)
    art.edged(corners("0 -25, 8 -24, 5.6 -22.4, 8 -20.4, 0 -20.6"), RED)
    art.stroke(curves(both_sides("0 -19, 6 -13, 15 -10")), BONE)
    art.dots(both_sides("2.6 -15.6, 6 -12.6, 10.4 -10.8"), 0.55, LIGHT)
    art.put(props.fire, 0, -1, 0.6)
    art.put(props.wagon, -10.5, 6, 1.1, colour=RED)
    art.put(props.wagon, 10.5, 6, 1.1, colour=AMBER)


def _kite(art: Sketch, colour: str) -> None:
    art.stroke(curves("0 5, -2 8, -5 8.6, -7 12"), BONE, 0.3)
    art.dots("-2 8, -5 8.6, -7 12", 0.55, colour)
    art.edged(symmetric("0 -5, 6 -1, 0 5"), colour)
    art.flat(corners("0 -4.8, 5.7 -1, 0 -1; 0 4.8, -5.7 -1, 0 -1"), BONE)


def kites(art: Sketch) -> None:
    art.stroke(curves("-12 -3, -2 -8, 7 -18; -12 -3, -12 -12, -10 -20"), BONE)
    art.put(_kite, -10, -21, 0.65, -10, colour=AMBER)
    art.put(_kite, 7, -19, 1.45, 18, colour=RED)
    art.stroke(lines("7 -18, 9 -10"))
    art.put(props.tsoth, 9.6, -4.6, 0.62, -10, seated=True)
    art.put(props.tsoth, -14.5, 5, 0.95)


def _seed_pod(art: Sketch) -> None:
    art.rod(curves("0 -1, 0.6 -5, 0 -9"), LEAF, 0.5)
    art.flat(circle(0, -10, 5.4), WHITE, 0.3)
    art.stroke(ticks(0, -10, 0.6, 5, 18), BONE)
    art.dots(", ".join("{:.1f} {:.1f}".format(*polar(5, angle, 0, -10)) for angle in range(0, 360, 20)), 0.36, WHITE)
    art.solid(rounded("-4 -1, -2.6 -3.6, -0.6 -1.6, 2 -3.8, 4.4 -1"), LEAF, 0.6)
    art.solid(rounded("-8 -2.4, 0 -1.2, 8 -2.4, 4 2.6, -4 2.6"), COPPER, 1.2)
    art.dots("-3 0.6, 0 0.8, 3 0.6", 0.45, LIGHT)


def barges(art: Sketch) -> None:
    for x, y, scale in ((-13, -17, 0.52), (14, -15, 0.62), (-1, -3.6, 1.45)):
        art.put(_seed_pod, x, y, scale, 6)


def tea(art: Sketch) -> None:
    art.put(props.sailing_ship, 12, -16, 0.5, -12)
    art.edged(symmetric("13 -1, 18 5.4"), RED)
    art.stroke(symmetric("11.6 0, 15.4 4.4"), AMBER, 0.4)
    art.stroke(curves("5.4 -7, 4 -10, 6 -13, 3.6 -17; -1 -8, -2.4 -12, -0.4 -15, -2.6 -20"), WHITE, 0.5)
    art.rod(curves("2.6 -1, 4.6 -2.6, 5.4 -5.6; -3 -4, -5.6 -3.6, -5 -0.6, -3 0"), BRASS, 0.7)
    art.solid(symmetric_rounded("0 -7, 1 -5.6, 3.4 -3.4, 3.4 1, 0 2"), BRASS, 1.2)
    art.edged(corners(both_sides("4.6 2, 7.4 2, 6.8 4, 5.2 4")), BONE)
    for x in (-12.5, 12.5):
        art.put(props.tsoth, x, 2, 1.45, seated=True)


def _land_yacht(art: Sketch, sail: str) -> None:
    art.put(props.smoke, -7, 2.6, 1.1, -110, colour=SAND)
    art.put(props.sailing_ship, 0, 0, sail=sail)
    art.put(props.wheel, -4, 2.2, 0.9)
    art.put(props.wheel, 5, 2.2, 0.9)


def race(art: Sketch) -> None:
    art.solid(rounded("-26 0, -6 -9, 10 -9, 26 -3, 20 8, -20 8"), SAND, 5)
    art.put(_land_yacht, -9, -11.6, 0.7, -18, sail=AQUA)
    art.solid(rounded("-26 8, -8 2, 10 -1, 26 2, 20 10"), AMBER, 3)
    art.put(_land_yacht, 7, -6, 1.3, -12, sail=BONE)
    art.stroke(lines("-14 -2, -5 -3.6; -17 1, -8 -0.6"), WHITE, 0.35)


def _balloon(art: Sketch, colour: str) -> None:
    art.stroke(lines(both_sides("2 5, 1.2 9")))
    art.solid(symmetric_rounded("0 -6.4, 4.6 -4.6, 5.8 0, 2 5.6, 0 6"), colour, 1.6)
    art.edged(symmetric_rounded("0 -6.4, 2 -3.6, 2.2 0.6, 0 6"), BONE)
    art.dots("0 7", 0.6, LIGHT)
    art.solid(symmetric("1.8 8.6, 1.3 10.8"), WOOD, 0.6)


def balloons(art: Sketch) -> None:
    fleet = ((-16, -10, 0.4, AQUA), (16, -21, 0.45, RED), (-11, -20, 0.7, AMBER), (13, -10, 0.75, PLUM))
    for x, y, scale, colour in (*fleet, (0.6, -16.4, 1.45, RED)):
        art.put(_balloon, x, y, scale, colour=colour)
    art.put(props.tent, -11, 4, 0.55)
    art.put(props.tsoth, 8, 5, 0.55)


def crossing(art: Sketch) -> None:
    art.flat(rect(-21, -3, 42, 10), NIGHT, 0.7)
    art.solid(
        corners("-22 7, -22 -11, -14 -10, -12 -5, -14 -1, -10 7; 22 7, 22 -13, 14 -12, 13 -6, 15 -2, 11 7"), COPPER, 1.6
    )
    art.rod(lines("-15 -10, -15.4 -17; 15 -12, 15.4 -19"), WOOD, 0.7)
    art.stroke(
        curves("-15 -16, -7 -12, 0 -11.4, 7 -13, 15 -18")
        + lines("-10 -13, -10 -8; -5 -11.6, -5 -6.6; 5 -12.4, 5 -7; 10 -14.6, 10 -9"),
        BONE,
        0.3,
    )
    art.put(props.tsoth, 1, -6.6, 1, 5)
    art.put(props.robot, -7, -7.2, 0.75, 12)
    art.rod(curves("-14 -10, -7 -7, 0 -6.2, 7 -7.6, 14 -12"), SAND, 0.7)


def camp(art: Sketch) -> None:
    art.put(props.sailing_ship, 13, -20, 0.26, -14)
    art.rod(lines("-15 2, -5 -22; 3 2, -8 -22; -6 0, -6.4 -23"), WOOD, 0.6)
    art.solid(corners("-6.6 -18, -0.4 -6, -3 -7.6, -4 -3.6, -6 -8, -8.4 -5, -9.6 -8.6, -13 -3.6"), BONE, 1.6)
    art.flat(corners("-7 -13, -5.4 -11.6, -6.6 -10, -8 -11"), LINE)
    art.edged(corners("-6.4 -23, 0 -22, -2 -21, 1 -19.6, -6.4 -20.4"), RED)
    art.put(props.wheel, 14, -1.4, 1.8, 25)
    art.put(props.scrap, 11, 4, 0.9)
    art.dots("-1 4, 1 4.8, 3 4.4, 3.6 3.2, -0.4 2.8", 0.8, IRON)
    art.stroke(curves("1.4 3, 2.6 -1, 4.6 -4, 4.4 -8, 7 -12"), SILVER, 0.3)


def feast(art: Sketch) -> None:
    art.glow(0, -15, 16)
    art.solid(circle(0, -15, 10.6), LIGHT, 1)
    art.flat(circle(-4, -19, 2) + circle(3.6, -21, 1.2) + circle(5, -15, 2.4), SAND)
    for x in (-13, -4.6, 4.6, 13):
        art.put(props.tsoth, x, 0.6, 1.05, seated=True)
    art.solid(symmetric("17 0, 18.4 4"), RED, 1.5)
    for x, colour in ((-9, AMBER), (0, ROSE), (9, LEAF)):
        art.dots(f"{x - 1.2} -0.4, {x + 1.2} -0.4, {x} -1.5", 0.95, colour)
        art.edged(corners(f"{x - 3} 0, {x + 3} 0, {x + 1.6} 1.8, {x - 1.6} 1.8"), BONE)


def hatching(art: Sketch) -> None:
    art.glow(0, -10, 14)
    for x, turn in ((-8.6, -16), (8.6, 16)):
        art.put(Sketch.solid, x, -4, 1, turn, outline=symmetric_rounded("0 -6, 3.4 -2, 3.6 2.6, 0 4.6"), colour=AQUA)
    art.dots("-9.6 -6, -7.6 -3.6, -10 -2.6, 8.6 -7, 7.4 -3.6, 9.6 -4", 0.5, JADE)
    art.solid(rounded("-3 -5, -1.6 -12, -3 -17, 0.6 -19.6, 6 -17, 5.4 -15, 2 -14, 3 -5"), SAND, 0.9)
    art.dots("1.6 -17", 0.55, LINE)
    art.solid(corners("-4 -18, -2.6 -22.6, 1 -23.4, 3.4 -20.4, 1.4 -20.6, 0.4 -19, -1.6 -19.8"), BONE, 0.7)
    art.solid(corners("-5.4 -9, -3.4 -7, -1.6 -9.6, 0.6 -7, 2.8 -9.4, 5.4 -7.6, 5 -1, -5 -1"), BONE, 1.5)
    art.solid(rounded("-14 -2.6, 0 -1.6, 14 -2.6, 9 3.6, -9 3.6"), WOOD, 1.6)
    art.stroke(curves("-13 -1, -2 1, 11 -0.6; -9 2, 2 0, 12 1"), SAND, 0.3)
    art.put(props.tsoth, -16, 5.4, 0.85)


ON_LAND: dict[str, Scene] = {
    "weavers": weavers, "cairn": cairn, "fire": story_fire, "village": village, "oasis": oasis, "tent": guest_tent,
    "wagon": wagons, "kite": kites, "tea": tea, "race": race, "balloon": balloons, "crossing": crossing, "camp": camp,
    "feast": feast, "hatching": hatching,
}  # fmt: skip
IN_ORBIT: dict[str, Scene] = {
    "caravan": caravan, "migration": migration, "fishers": fishers, "herders": herders, "barges": barges,
}  # fmt: skip
