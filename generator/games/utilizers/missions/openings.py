"""Each mission's opening picture. Its goal chooses the scene, and its title the worlds and the swarms in it.

The left third stays dark, for a title, and paper leaves out a little of the top and the foot.
"""

from collections.abc import Callable
from random import Random

from components.utilizers.missions import Mission
from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, rect
from generator.art.planets import planet, stars
from generator.art.scene import Group, Path, Picture, Shape, Wash
from generator.games.utilizers.cover import claw, fighter
from generator.games.utilizers.flagships import flagship
from generator.games.utilizers.missions.machines import FIRE, blast, cable, girder, glow, lit_portal, machine, stream
from generator.games.utilizers.silhouettes import HULLS, hull
from generator.games.utilizers.theme import HAZARD, SEAT_COLOURS, SPACE, STEEL

WIDTH, HEIGHT = 166.0, 60.0
# Numbers of planets that look lived on.
LIVING_WORLDS = (1, 8, 9, 16, 17, 24, 25)
BLUE, TEAL, PINK = SEAT_COLOURS


def _raid(rng: Random) -> list[Shape]:
    """Four small worlds between two portals."""
    places = ((103, 39, 12), (122, 20, 6.5), (126, 47, 5), (91, 17, 4))
    worlds = [planet(number, *place) for number, place in zip(rng.sample(LIVING_WORLDS, 4), places, strict=True)]
    return [
        *lit_portal(70, 43, 6),
        *lit_portal(152, 22, 11),
        *worlds,
        *stream(rng, (73, 41), (90, 29), 6, 2.5, 4.5),
        *stream(rng, (148, 24), (131, 33), 8, 4, 5),
        machine("ship", 142, 43, 19, -72),
        Group(fighter(BLUE), 117, 32, 0.4, 100),
        Group(fighter(TEAL), 106, 19, 0.28, 105),
    ]


def _convoy(rng: Random) -> list[Shape]:
    """Cruisers run between two walls of ships."""
    return [
        planet(rng.choice(LIVING_WORLDS), 160, 42, 13),
        *stream(rng, (68, 2), (165, 15), 60, 4.5, 5.5),
        *stream(rng, (62, 52), (142, 60), 50, 4.5, 6.5),
        flagship("federation", 83, 22, 0.36, 100),
        flagship("federation", 118, 32, 0.8, 100),
        Group(fighter(TEAL), 88, 38, 0.4, 100),
        machine("ship", 146, 22, 12, -115),
        *blast(140, 44, 4),
    ]


def _yard(rng: Random) -> list[Shape]:
    """A mothership in its scaffold, with half of its plates on."""
    x, y, size = 122, 31, 40
    ribs = Group([Path(HULLS["attack"], STEEL, HAZARD, 0.22, 0.9, (0.7, 0.4))], x, y, size / 20)
    blocks = [hull("block", 150 + rng.uniform(-3, 10), down, rng.uniform(5, 7), "#f08a3c") for down in (29, 37, 45)]
    return [
        *(girder((across, 60), (across, 0)) for across in (96, 146)),
        *(girder((88, down), (166, down)) for down in (7.5, 51)),
        ribs,
        Group([machine("attack", x, y, size, 0)], clip=rect(0, 0, x + 3, HEIGHT)),
        cable((136, 10), (136, 17)),
        hull("block", 136, 19, 6, "#f08a3c"),
        *blocks,
        machine("ship", 157, 19, 9, -130),
        *(shape for spark in ((125, 24, 2.4), (125.5, 41, 3)) for shape in blast(*spark)),
        Group(fighter(BLUE), 80, 31, 0.36, 82),
        planet(4, 72, 47, 13),
    ]


def _hunt(rng: Random) -> list[Shape]:
    """Fighters dive at a flagship, in front of a sun."""
    return [
        glow(130, 28, 44, FIRE),
        Path(circle(130, 28, 23), FIRE),
        *stream(rng, (166, 58), (146, 44), 8, 4, 5),
        machine("supply", 156, 16, 13, -70, "#3f8a45"),
        machine("attack", 127, 31, 43, -78, "#b3261e"),
        *blast(115, 18, 5),
        *blast(121, 42, 3.5),
        Group(fighter(BLUE), 90, 41, 0.62, 84),
        Group(fighter(TEAL), 92, 16, 0.46, 96),
        Group(fighter(PINK), 76, 29, 0.32, 90),
    ]


def _everybody(rng: Random) -> list[Shape]:
    """Every portal is alight, and three flagships stand over the last world."""
    gates = ((68, 22, 2.6), (82, 13, 3.2), (100, 10, 3.4), (142, 11, 3.6), (157, 21, 4), (160, 42, 3.4))
    shapes: list[Shape] = []
    for x, y, radius in gates:
        shapes += [*lit_portal(x, y, radius), *stream(rng, (x, y), ((x + 118) / 2, (y + 46) / 2), 9, 2.2, 3.6)]
    return [
        *shapes,
        planet(7, 120, 25, 7.2),
        Group(claw(), 120, 25, 0.3),
        planet(rng.choice(LIVING_WORLDS), 118, 78, 32),
        flagship("monarchy", 96, 44, 0.36, -28),
        flagship("union", 141, 44, 0.36, 28),
        flagship("federation", 119, 46, 0.44, 0),
    ]


def _scene(mission: Mission) -> tuple[Callable[[Random], list[Shape]], str]:
    """With the colour of its sky."""
    if not mission.goals:
        return _everybody, "#c2571c"
    goals = mission.goals[0]
    if goals.convoy:
        return _convoy, "#17847f"
    if goals.hunt:
        return _hunt, "#e0452a"
    return (_yard, "#7443b0") if goals.motherships else (_raid, "#2a5fb0")


def opening(mission: Mission) -> Picture:
    scene, colour = _scene(mission)
    rng, whole = Random(mission.title), rect(0, 0, WIDTH, HEIGHT)
    light = ((0.0, mix(colour, WHITE, 0.2)), (0.3, colour), (0.7, mix(colour, SPACE, 0.75)), (1.0, SPACE))
    shapes = [
        Wash(whole, (122, 32), 88, light),
        *stars(rng, WIDTH, HEIGHT, WHITE, 2),
        Group(scene(rng), clip=whole, role="painting"),
    ]
    return Picture(WIDTH, HEIGHT, shapes)
