"""The Utilizers' three goals, each on a tiny map of the four sectors."""

from components.utilizers.model import MOTHERSHIPS, Kit
from generator.art.colour import mix
from generator.art.outlines import polar, polygon, rect
from generator.art.scene import Group, Path, Picture, Shape
from generator.games.utilizers import signs
from generator.games.utilizers.backdrop import NEBULAE
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import HAZARD, SPACE

WIDTH, HEIGHT = 48.0, 26.0
# The middles of the sectors, clockwise from the north-west.
SECTORS = [(WIDTH * across, HEIGHT * down) for across, down in ((0.22, 0.25), (0.78, 0.25), (0.78, 0.75), (0.22, 0.75))]
SWARM = ((-7, -3), (0, -2.6), (7, -3), (-3.6, 2.8), (3.6, 2.8))


def goal_pictures(kit: Kit) -> list[Picture]:
    """In the order of `goal_texts`."""
    swarm: list[Shape] = [hull("ship", x + across, y + down, 5, HAZARD) for x, y in SECTORS for across, down in SWARM]
    scenes = [swarm, *(_escorted(count, escorts) for count, escorts in kit.rules.escorted)]
    return [Picture(WIDTH, HEIGHT, [*_sectors(), Group(scene)]) for scene in scenes]


def _sectors() -> list[Shape]:
    corners = ((0, 0), (WIDTH / 2, 0), (WIDTH / 2, HEIGHT / 2), (0, HEIGHT / 2))
    shapes: list[Shape] = [
        Path(rect(x, y, WIDTH / 2, HEIGHT / 2), mix(SPACE, nebula.dark, 0.45), HAZARD, 0.3)
        for (x, y), nebula in zip(corners, NEBULAE, strict=True)
    ]
    centre = polygon(*(polar(4.6, angle, WIDTH / 2, HEIGHT / 2) for angle in range(0, 360, 60)))
    return [*shapes, Path(centre, SPACE, HAZARD, 0.3)]


def _escorted(count: int, escorts: int) -> list[Shape]:
    shapes: list[Shape] = []
    for kind, (x, y) in list(zip(MOTHERSHIPS, SECTORS, strict=True))[:count]:
        shapes.append(signs.token(kind, None, x, y, 7.6))
        for number in range(escorts):
            down = 0 if escorts <= 2 else 4 * (number // 2 - 1)
            shapes.append(hull("ship", x + (7 if number % 2 else -7), y + down, 5 if escorts <= 2 else 3.6, HAZARD))
    return shapes
