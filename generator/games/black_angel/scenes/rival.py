"""The rival at work: a winged eye, aboard the frigate and among the peoples. A scene is 41 wide, from -17 to 4 down."""

from collections.abc import Callable
from functools import partial
from random import Random

from components.black_angel.model import Deed, RivalCard
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, ellipse, joined, line, polar, rect, ticks
from generator.art.planets import planet
from generator.art.scene import Group, Path, Shape, Wash
from generator.art.shorthand import both_sides, corners, curves, lines, rays, rounded, symmetric
from generator.games.black_angel.frigate import frigate
from generator.games.black_angel.scenes import backdrops, props, ravager_bodies
from generator.games.black_angel.scenes.choosing import named_scene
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
    NIGHT,
    PLUM,
    RED,
    ROSE,
    SILVER,
    SLATE,
    Scene,
    Sketch,
)
from generator.games.black_angel.theme import VOID

WIDTH, HEIGHT, TOP = 41.0, 21.0, -17.0
FRAME = rect(-WIDTH / 2, TOP, WIDTH, HEIGHT)
VIOLET = "#b48cff"
CABIN_LIGHTS: dict[Deed, str] = {
    "research": "#d98a3a",
    "advanced": "#2aa7bd",
    "repair": "#7d93b3",
    "destroy": "#2f9a68",
}


def winged_eye(art: Sketch, look: float = 0.0, iris: str = VIOLET) -> None:
    """About 20 wide. It looks to the left or right by `look`, from -1 to 1."""
    for feather in ("2 1, 7.4 3.6, 5.6 0.6", "2 0, 9.4 0.8, 6.4 -1.6", "2 -0.6, 10.6 -3.2, 9 -5.4, 3 -3"):
        art.edged(corners(both_sides(feather)), NIGHT)
    art.stroke(lines(both_sides("3.4 -2.4, 8.8 -4.4; 4 -0.4, 7.8 0.2")), iris, 0.3)
    art.stroke(ellipse(0, -5, 2.4, 0.6), LIGHT, 0.35)
    art.solid(symmetric("1.2 2.6, 0 6"), SLATE, 0.4)
    art.solid(circle(0, 0, 3.6), SILVER, 0.9)
    art.edged(circle(look * 0.8, 0, 2.2), iris)
    art.flat(ellipse(look * 1.1, 0, 0.6, 1.5), NIGHT)
    art.flat(circle(look * 0.8 - 0.8, -0.9, 0.45), WHITE)


def _beam(art: Sketch, outline: str, colour: str = VIOLET) -> None:
    art.flat(corners(outline), colour, 0.45)


def _chip(art: Sketch, colour: str = AMBER) -> None:
    art.stroke(lines(both_sides("0 -1.2, 3 -1.2; 0 0, 3 0; 0 1.2, 3 1.2")), BRASS, 0.4)
    art.solid(chamfered(-2.2, -2.2, 4.4, 4.4, 0.6), colour, 0.6)
    art.edged(rect(-1, -1, 2, 2), NIGHT)


def _bench(art: Sketch, half: float) -> None:
    art.solid(corners(both_sides(f"{half - 3} -1, {half - 1} -1, {half - 1} 5, {half - 3} 5")), SLATE, 0.6)
    art.solid(rect(-half, -2, 2 * half, 1.6, 0.5), SILVER, 1)


def burn(art: Sketch) -> None:
    art.stroke(lines("-20 -13, -8 -13; -4 -15, 9 -15; -18 1, -5 1; 2 2.4, 16 2.4; 10 -11, 19 -11"), AQUA, 0.2)
    art.put(props.fire, -2, -6, 2, -90, outer=VIOLET, inner=WHITE)
    art.shapes.append(frigate(6, -6, 24, 90))
    art.put(winged_eye, -12, -12, 0.6, 14, look=1)


def sling(art: Sketch) -> None:
    art.shapes.append(planet(7, -6, -4, 8))
    art.rod(curves("-20 3, -17 -9, -7 -14.6, 3 -13, 7 -11"), VIOLET, 0.4)
    art.shapes.append(frigate(12, -8, 14, 122))
    art.put(winged_eye, 6, -0.6, 0.55, -10, look=1)


def envoy(art: Sketch) -> None:
    art.put(props.melurian, -14, 3, 1.1)
    art.put(props.melurian, -6, 3.6, 1.2, arms_raised=True)
    art.glow(9, -8, 8)
    art.put(winged_eye, 9, -8, 0.95, look=-1)
    art.put(props.mask, 7.6, -7.4, 1.3, -14)


def mission(art: Sketch) -> None:
    for x, y, colour in ((16, 3, COPPER), (11, 3, BLUE), (14, -1.4, RED)):
        art.put(props.crate, x, y, colour=colour)
    art.put(props.xhavit, 3, 3.4, 1.3, arm_raised=True)
    art.put(winged_eye, -10, -9, 0.9, 8, look=1)
    for place in ((-8, -1.6), (-5.4, 0.6), (-8.6, 2)):
        art.put(props.coin, *place)


def guest(art: Sketch) -> None:
    art.put(props.tent, -12, 1, 1.1)
    art.put(props.pack_beast, 13, 3, 0.95)
    art.put(props.tsoth, -3, 3.6, 1.1, seated=True)
    art.put(props.fire, 3, 3.6, 0.6)
    art.put(winged_eye, 3, -10.6, 0.8, look=-0.6)


def secret(art: Sketch) -> None:
    art.solid(circle(8, -6.4, 9.4), IRON, 1.4)
    art.stroke(ticks(8, -6.4, 7.6, 8.8, 24), SILVER, 0.3)
    art.edged(circle(8, -6.4, 6.8), NIGHT)
    art.flat(rays(8, -6.4, 2, 6.6, 16), AQUA, 0.6)
    _beam(art, "-9 -7, 7 -11, 7 -2")
    art.put(props.crystal, 5, -2.6, 1, -20)
    art.put(winged_eye, -10, -7, 0.9, look=1)


def patch(art: Sketch) -> None:
    art.edged(corners("-17 -9, -13 -11, -11 -15, -7 -11, -2 -12, -4 -6, -1 -1, -8 -2, -12 1, -13 -4"), VOID)
    art.dots("-12 -8, -9 -11, -11 -3, -14 -7", 0.16, WHITE)
    art.solid(corners("-9 -12, -1 -13, 0 -1, -8 0"), COPPER, 1)
    art.dots("-8 -11, -2 -11.8, -7.2 -1.2, -1.2 -2", 0.35, SILVER)
    art.rod(lines("9 -6, 4 -3.6, 0.4 -6"), IRON, 0.6)
    art.glow(-0.2, -6.4, 4.4, AQUA)
    art.sparkles(-0.2, -6.4, 4.4, 9)
    art.put(winged_eye, 10.6, -8, 0.85, look=-1)


def sweep(art: Sketch) -> None:
    _beam(art, "-10 -9, 20 -12, 20 4, 6 4", LEAF)
    art.put(ravager_bodies.bug, 9, -3, 0.42, 70, colour=RED)
    art.put(ravager_bodies.bug, 16, -8, 0.28, 50, colour=ROSE)
    art.put(winged_eye, -10, -9, 0.9, 10, look=1, iris=LEAF)


def tinkering(art: Sketch) -> None:
    _bench(art, 15)
    art.put(props.robot, 10, -2, 1.2, 12)
    art.put(props.gear, -11, -4.4, 0.25)
    for x, y, colour in ((-12, -12, AMBER), (4, -4.4, JADE)):
        art.put(_chip, x, y, 0.8, x * 3, colour=colour)
    art.put(winged_eye, -2, -10, 0.75, -16, look=-1)


def shot(art: Sketch) -> None:
    art.put(ravager_bodies.hound, -10, -3, 0.6, colour=ROSE)
    art.rod(lines("10 -9, 0 1.4"), LEAF, 0.5)
    art.flat(rays(0, 1.4, 0.8, 4.4, 12), LIGHT)
    art.put(props.smoke, 0, -1, 0.6)
    art.put(winged_eye, 10.6, -9.4, 0.85, -12, look=-1, iris=LEAF)


def study(art: Sketch) -> None:
    for y, x, colour in ((1.6, -18, PLUM), (-0.6, -17, JADE), (-2.8, -18.4, RED), (1.6, 11, BLUE)):
        art.solid(rect(x, y, 8, 2.2, 0.4), colour, 0.8)
    art.put(props.lantern, 15, -1.4, 1.6)
    art.solid(symmetric("0 0.6, 7.6 -1, 8.6 3, 0 4"), BONE, 0.8)
    art.stroke(lines(both_sides("0 0.6, 0 4; 1.4 1.4, 6.6 0.4; 1.4 2.6, 7 1.7")), COPPER, 0.22)
    _beam(art, "0 -9, -7.6 -1, 7.6 -1", LIGHT)
    art.put(winged_eye, 0, -10, 0.85)


def bolts(art: Sketch) -> None:
    art.rod(lines("-22 -12, -12 -12, -12 -2, -22 -2"), COPPER, 2)
    art.put(props.smoke, -10.6, -7, 0.9)
    for x, y, size, colour in (
        (0, -2, 0.32, BRASS),
        (-4, 1.6, 0.18, IRON),
        (5, 1.4, 0.22, SILVER),
        (17, 0, 0.26, IRON),
    ):
        art.put(props.gear, x, y, size, colour=colour)
    art.put(winged_eye, 9, -9.4, 0.85, 22, look=-1)


def breakthrough(art: Sketch) -> None:
    art.flat(rays(0, -7, 5, 22, 28), LIGHT, 0.55)
    art.stroke(ellipse(0, -6, 15, 6), WHITE, 0.25)
    for x, y, colour in ((-15, -6, AMBER), (15, -6, JADE), (-8, -0.8, SILVER), (8, -0.8, AQUA)):
        art.put(_chip, x, y, 1, x * 2, colour=colour)
    art.put(winged_eye, 0, -8, 1.1, iris=AMBER)


def hunt(art: Sketch) -> None:
    art.put(ravager_bodies.crab, 8, -4, 0.62, colour=RED)
    net = [line((-9, -9), polar(30, angle, -9, -9)) for angle in (-12, 0, 12, 24, 36)]
    art.stroke(joined(net) + curves("2 -11.4, 2.4 -6, 0 -2.4; 9 -13, 9 -5, 5.4 1.4; 16 -14.4, 16 -4, 12 4"), LEAF, 0.35)
    art.put(winged_eye, -10.6, -9, 0.9, 16, look=1, iris=LEAF)


def raid(art: Sketch) -> None:
    for x in (-19, -12):
        art.solid(rect(x, -15, 6, 19, 0.4), SLATE, 0.8)
        for y in range(-13, 3, 3):
            art.edged(rect(x + 0.8, y, 4.2, 1.8), art.rng.choice((NIGHT, NIGHT, AMBER, AQUA)))
    art.stroke(curves("-7 -6, -2 -2, 4 -2, 10 -6"), VIOLET, 0.4)
    for across, down, colour in ((-4, -3.4, AMBER), (1.4, -1.6, JADE), (6.6, -3.2, SILVER)):
        art.put(_chip, across, down, 0.85, across * 9, colour=colour)
    art.put(winged_eye, 11, -10, 0.85, 14, look=-1, iris=FLAME)


def swarm(art: Sketch) -> None:
    art.solid(rounded("-26 4, -12 -1, 10 -1.4, 26 4, 0 12"), IRON, 2)
    for x, y, turn in ((-15, -7, 16), (-7, -3.6, -8), (8, -4, 10), (15.6, -8, -18), (-14, -14, 0), (13, -14.4, 8)):
        art.put(winged_eye, x, y, 0.36, turn, iris=AQUA)
    for x in (-13, -5, 6, 14):
        art.sparkles(x, 0, 2.2, 4)
    art.put(winged_eye, 0, -10, 0.85)


SCENES: dict[Deed, dict[str, Scene]] = {
    "voyage": {"burn": burn, "sling": sling},
    "delegation": {"envoy": envoy, "mission": mission, "guest": guest},
    "advanced": {"secret": secret},
    "research": {"tinkering": tinkering, "study": study, "breakthrough": breakthrough, "raid": raid},
    "repair": {"patch": patch, "bolts": bolts, "swarm": swarm},
    "destroy": {"sweep": sweep, "shot": shot, "hunt": hunt},
}


def _cabin(light: str, rng: Random) -> list[Shape]:
    x = rng.uniform(-8, 8)
    ribs = [chamfered(x - half, -6 - half * 0.7, 2 * half, half * 1.4, half / 3) for half in (7, 12, 18, 26)]
    return [
        Wash(FRAME, (x, -6), 30, ((0.0, mix(light, WHITE, 0.45)), (0.4, light), (1.0, mix(light, NIGHT, 0.8)))),
        Path(joined(ribs), stroke=mix(light, NIGHT, 0.45), width=0.35),
    ]


def _open_space(rng: Random) -> list[Shape]:
    stops = ((0.0, "#6a4fc0"), (0.5, "#2c2566"), (1.0, VOID))
    return [Wash(FRAME, (rng.uniform(-10, 10), -4), 30, stops), backdrops.starlight(rng, 4)]


def _backdrop(card: RivalCard) -> Callable[[Random], list[Shape]]:
    if card.deed in CABIN_LIGHTS:
        return partial(_cabin, CABIN_LIGHTS[card.deed])
    return partial(backdrops.land, card.colour) if card.colour else _open_space


def rival_scene(card: RivalCard) -> Group:
    """With its top left corner on the origin."""
    rng = Random(card.name)
    scenes = SCENES[card.deed]
    art = Sketch(rng)
    scenes[named_scene(card.name, scenes) or rng.choice(list(scenes))](art)
    shapes = [Group(_backdrop(card)(rng), role="backdrop"), Group(art.shapes, role="painting")]
    return Group(shapes, WIDTH / 2, -TOP, clip=FRAME)


def emblem(x: float, y: float, width: float) -> Group:
    art = Sketch(Random(0))
    winged_eye(art)
    return Group(art.shapes, x, y, width / 21, role="painting")
