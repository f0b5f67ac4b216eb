"""The room in which each of the frigate's actions is done. The origin is in the middle of its far wall."""

from functools import cache
from random import Random

from components.black_angel.model import BAY_COLOURS, Bay, Colour
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, ellipse, rect, star, ticks
from generator.art.planets import planet, stars
from generator.art.scene import Group, Outline, Path, Shape
from generator.art.shorthand import both_sides, corners, curves, lines, symmetric
from generator.games.black_angel.scenes import props, ravager_bodies
from generator.games.black_angel.scenes.sketch import (
    AMBER,
    AQUA,
    BLUE,
    BRASS,
    COPPER,
    IRON,
    JADE,
    LIGHT,
    RED,
    ROSE,
    SILVER,
    SLATE,
    Sketch,
)
from generator.games.black_angel.theme import ALARM, GLASS, TONES, VOID

WIDTH, HEIGHT = 83.4, 63.0
# From the top of the picture.
MIDDLE = 25.0
WINDOW = rect(-WIDTH / 2, -MIDDLE, WIDTH, HEIGHT)
# Each people's envoy, and a world of theirs.
ENVOYS = {"orange": (props.melurian, 2), "grey": (props.xhavit, 4), "green": (props.tsoth, 26)}


def _shell(colour: Colour) -> list[Shape]:
    tones = TONES[colour]
    wall = mix(mix(tones.deep, tones.main, 0.3), SLATE, 0.35)
    ribs = lines(both_sides("34 -21, 34 12; 38.5 -24, 38.5 17"))
    boards = lines(
        both_sides("0 10, 0 38; 10 10, 20 38; 20 10, 40 38") + "; -34 14, 34 14; -40 20, 40 20; -42 29, 42 29"
    )
    return [
        Path(WINDOW, mix(wall, VOID, 0.5)),
        Path(chamfered(-31, -19, 62, 32, 4), wall),
        Path(lines("-31 3, 31 3; -16 -19, -16 10; 16 -19, 16 10"), None, mix(wall, VOID, 0.3), 0.3),
        Path(symmetric("31 10, 42 21, 42 38"), mix(IRON, wall, 0.45)),
        Path(boards, None, mix(wall, VOID, 0.2), 0.3),
        Path(ribs, None, mix(wall, IRON, 0.5), 1.4),
        Path(lines(both_sides("31 10, 42 21")), None, tones.main, 0.9),
        Path(corners(both_sides("6 -21, 20 -21, 22 -23, 7 -23")), tones.pale),
        Path(corners(both_sides("6 -21, 20 -21, 28 10, 1 10")), WHITE, opacity=0.07),
    ]


def _view(art: Sketch, window: Outline, *outside: Shape) -> None:
    starlight = Group(stars(art.rng, 60, 34, WHITE, 5), -30, -22)
    art.shapes.append(Group([Path(window, VOID), starlight, *outside], clip=window))


def _laboratory(art: Sketch) -> None:
    art.solid(chamfered(9, -15, 20, 13, 1.5), VOID, 0.1)
    art.stroke(curves("11 -6, 14 -12, 17 -5, 20 -11, 23 -8, 27 -13"), AMBER, 0.6)
    art.rod(lines("-29 -7, -12 -7; -29 2, -12 2"), SILVER, 0.7)
    for x, y, colour in (
        (-26, -7.5, ROSE),
        (-20.5, -7.5, AQUA),
        (-15, -7.5, AMBER),
        (-24, 1.5, JADE),
        (-17, 1.5, ROSE),
    ):
        art.put(Sketch.edged, x, y, outline=symmetric("0.7 -6, 0.7 -3.6, 2.4 0"), colour=colour)
    art.rod(curves("0 -18, -5 -22, -4 -26; 0 -18, 6 -22, 5 -26"), IRON, 1.2)
    art.glow(0, -2, 17, AQUA)
    art.flat(rect(-7, -15, 14, 28), AQUA, 0.4)
    art.put(props.crystal, 0, 7, 2.2, colour=AMBER)
    art.sparkles(0, -2, 9, 7, WHITE)
    art.stroke(lines("-7 -15, -7 13; 7 -15, 7 13; -5 -12, -5 2"), WHITE, 0.4)
    art.solid(chamfered(-8.5, -19, 17, 4.5, 1.2) + chamfered(-10, 12, 20, 6, 1.5), SILVER, 2)
    art.solid(corners("20 9, 33 9, 36 14, 34 23, 21 23, 18 14"), SLATE, 2)
    art.edged(corners("21 10, 32 10, 34 14, 19.6 14"), AQUA)
    art.put(props.robot, -21, 23, 2.3)


def _workshop(art: Sketch) -> None:
    breach = corners("-6 -13, 1 -9, 6 -16, 9 -9, 17 -10, 13 -3, 18 3, 9 2, 5 8, 1 1, -8 3, -4 -4")
    _view(art, breach)
    art.rod(breach, ALARM, 0.5)
    art.solid(corners("-11 -14, 2 -15, 3 4, -10 5"), SILVER, 1.2)
    art.dots("-9 -12, 0 -13, 1 2.4, -8 3", 0.6, SLATE)
    art.rod(lines("-31 17, -27 -9, -14 -15, -5 -6"), AMBER, 2.6)
    art.dots("-27 -9, -14 -15, -5 -6", 1.9, SLATE)
    art.solid(corners("-35 15, -27 15, -24 23, -38 23"), SLATE)
    art.put(props.robot, 15, 21, 2.4)
    art.rod(lines("8.4 16, 5 9, 3.4 3"), COPPER, 0.9)
    art.glow(3, 1, 7)
    art.flat(star(3, 1, 6, 0.9, 8), WHITE)
    art.sparkles(3, 1, 9, 9, AMBER)
    art.put(props.gear, 24, -10, 0.45)
    art.put(props.crate, 31, 22, 1.9)
    art.put(props.crate, 31, 13.6, 1.3, colour=BLUE)
    art.put(props.scrap, -11, 23, 1.3)


def _gun_deck(art: Sketch) -> None:
    raiders = Sketch(art.rng)
    for x, y, scale in ((0, -6, 0.72), (-17, -11, 0.3), (18, -3, 0.36)):
        raiders.put(ravager_bodies.flyer, x, y, scale, x, colour=ALARM)
    window = chamfered(-27, -18, 54, 26, 7)
    _view(art, window, *raiders.shapes)
    art.rod(window, SILVER, 1.2)
    art.stroke(circle(0, -7, 9) + ticks(0, -7, 7, 11.5, 4), AQUA, 0.5)
    art.stroke(lines(both_sides("12.5 4, 5 -3")), LIGHT, 0.9)
    art.rod(lines(both_sides("22 14, 13 4.6")), IRON, 1.8)
    art.rod(lines(both_sides("25 17, 19 10.8")), SILVER, 3.6)
    for x in (-26, 26):
        art.solid(circle(x, 18, 4.6), JADE, 1.4)
        art.solid(chamfered(x - 7, 19, 14, 5, 1.5), SLATE)
    art.solid(symmetric("9 11, 13 17, 11 22"), SLATE, 2)
    art.edged(symmetric("8 12, 11 16"), AQUA)
    art.put(props.robot, 0, 25, 2)


def _hangar(art: Sketch, colour: Colour) -> None:
    envoy, world = ENVOYS[colour]
    gate = symmetric("19 -19, 28 -8, 28 10")
    _view(art, gate, planet(world, 11, -5, 11))
    art.rod(gate, TONES[colour].main, 1.2)
    art.flat(ellipse(-8, 19, 23, 4.6), GLASS)
    art.stroke(ellipse(-8, 19, 23, 4.6), TONES[colour].main, 0.6)
    art.rod(lines("-18 13, -21 19; 1 13, 4 19"), IRON, 1)
    art.put(props.starship, -8, 10, 1.9, colour=SILVER)
    art.put(props.robot, 21, 24, 1.6)
    art.put(envoy, 32, 24, 1.55)
    art.put(props.crate, -36, 24, 1.4, colour={"orange": RED, "grey": BRASS, "green": COPPER}[colour])


ABOARD = {"research": _laboratory, "repair": _workshop, "destroy": _gun_deck}


@cache
def bay_scene(bay: Bay) -> Group:
    """With its top left corner on the origin."""
    colour = BAY_COLOURS[bay]
    art = Sketch(Random(bay))
    if bay in ABOARD:
        ABOARD[bay](art)
    else:
        _hangar(art, colour)
    shapes = [Group(_shell(colour), role="backdrop"), Group(art.shapes, role="painting")]
    return Group(shapes, WIDTH / 2, MIDDLE, clip=WINDOW)
