"""One cell of the map: its outline, and the planet or portal in it."""

import math
from functools import cache
from random import Random

from components.utilizers.hexes import PLACE, Cell, cell_named
from components.utilizers.model import Site
from generator.art import planets, surfaces
from generator.art.colour import WHITE, mix
from generator.art.icons import die
from generator.art.outlines import circle, joined, polar, polygon, rect, smooth, star, ticks
from generator.art.scene import Group, Outline, Path, Point, Shape, Text, Wash
from generator.art.type import SANS_BOLD
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import INK, PAPER, SPACE

ACROSS = 28.0
RADIUS = ACROSS / math.sqrt(3)
# Where the board is split, from its middle. The level seam runs between two rows. An upright one has to run through
# cells, a quarter of a cell from their centres, so a planet or a portal in such a cell is drawn to one side.
UPRIGHT_SEAMS = (-3.25 * ACROSS, 3.25 * ACROSS)
LEVEL_SEAM = 0.75 * RADIUS
CLEAR_OF_SEAM = 0.5

WATER, PURPLE, BLUE, RED = "#1878b4", "#7443b0", "#2f86f6", "#e8402f"
PORTAL_RADIUS = 9.4
ATMOSPHERE = 0.7
# The top and the height of the tag at a cell's foot, which a token leaves in sight.
TAG_TOP, TAG_HEIGHT = 8.0, 3.9

# Each kind's surfaces, with three colours for each. No rock is blue or purple, since those colours have rules.
SURFACES = {
    "rock": (
        (surfaces.cratered, ("#c2a585", "#7d5c45", "#eedbbd")),
        (surfaces.desert, ("#dd7f45", "#843d23", "#f5bb80")),
        (surfaces.bands, ("#e0a96d", "#a14d27", "#fbecce")),
        (surfaces.lava, ("#6b4038", "#ff7a1a", "#fff0a8")),
        (surfaces.cratered, ("#bdb8b0", "#726e6b", "#ece8de")),
        (surfaces.desert, ("#e6bf69", "#a06a2c", "#fae3a3")),
        (surfaces.stormy_bands, ("#e0826b", "#8f2a35", "#fbd9b5")),
        (surfaces.bands, ("#b9bd7a", "#66702f", "#f1efc4")),
    ),
    "water": (
        (surfaces.ocean, ("#1c78d0", "#46c0e0", "#e9d796")),
        (surfaces.continents, ("#2380d4", "#5fb06a", "#d9d2a0")),
        (surfaces.ocean, ("#1b8fc4", "#5fd8dc", "#7cc05c")),
    ),
    "purple": (
        (surfaces.stormy_bands, ("#a866e2", "#54268f", "#f0dcff")),
        (surfaces.bands, ("#b06ad9", "#5e2a94", "#f7d9f5")),
    ),
}


def centre(cell: Cell) -> Point:
    """From the middle of the map."""
    x, y = PLACE[cell]
    return x * ACROSS / 2, y * RADIUS * 1.5


def corners(x: float, y: float, radius: float = RADIUS) -> list[Point]:
    """Clockwise from the top."""
    return [polar(radius, angle - 90, x, y) for angle in range(0, 360, 60)]


def hexagon(x: float, y: float, radius: float = RADIUS) -> Outline:
    return polygon(*corners(x, y, radius))


def site_radius(site: Site) -> float:
    """All that is drawn of it, but for its tag. A planet grows with its level."""
    if site.kind in SURFACES:
        return 6.5 + 0.55 * site.number + ATMOSPHERE
    return PORTAL_RADIUS


def seam_shift(site: Site) -> float:
    """How far to the right of its cell's centre the site is drawn, so that no seam runs through it."""
    x, _ = centre(cell_named(site.cell))
    for seam in UPRIGHT_SEAMS:
        lacking = site_radius(site) + CLEAR_OF_SEAM - abs(x - seam)
        if lacking > 0:
            return math.copysign(lacking, x - seam)
    return 0.0


def site_picture(site: Site, lettered: bool = True, shift: float = 0.0) -> list[Shape]:
    """Around (0, 0). Blue portals are round, with their number, and red ones are spiked."""
    if site.kind == "red-portal":
        return [Group(_red_portal(), shift)]
    if site.kind == "blue-portal":
        number = Text(0, 3.5, str(site.number), SANS_BOLD, 30, INK, "middle")
        face = number if lettered else die(site.number, 0, 0, 7.2, WHITE, INK)
        return [Group([*blue_portal(), face], shift)]
    planet = Group(_planet(site), shift)
    return [planet, *_level_tag(site)] if lettered else [planet]


@cache
def _planet(site: Site) -> list[Shape]:
    rng = Random(site.cell)
    surface, colours = rng.choice(SURFACES[site.kind])
    radius = site_radius(site) - ATMOSPHERE
    air = mix(colours[1] if surface is surfaces.lava else colours[0], WHITE, 0.3)
    glow = [Path(circle(0, 0, radius + ATMOSPHERE * share), air, opacity=0.22) for share in (1, 0.5)]
    return [Group(glow, role="backdrop"), planets.globe(surface, colours, rng, 0, 0, radius)]


def _level_tag(site: Site) -> list[Shape]:
    colour, sign = {"water": (WATER, "drop"), "purple": (PURPLE, "jump")}.get(site.kind, (PAPER, None))
    baseline = TAG_TOP + 3.15
    if not sign:
        plate = Path(rect(-2.7, TAG_TOP, 5.4, TAG_HEIGHT, 1), colour, INK, 0.2)
        return [plate, Text(0, baseline, str(site.number), SANS_BOLD, 10.5, INK, "middle")]
    return [
        Path(rect(-4.5, TAG_TOP, 9, TAG_HEIGHT, 1), colour, WHITE, 0.2),
        hull(sign, -1.9, TAG_TOP + TAG_HEIGHT / 2, 3.1, WHITE),
        Text(1.9, baseline, str(site.number), SANS_BOLD, 10.5, WHITE, "middle"),
    ]


def _spiral(inner: float, outer: float, arms: int) -> Outline:
    steps = 5
    return joined(
        [
            smooth([polar(inner + (outer - inner) * n / steps, arm * 360 / arms + n * 22) for n in range(steps + 1)])
            for arm in range(arms)
        ]
    )


@cache
def blue_portal() -> list[Shape]:
    """A built gate: a steel ring with lamps, round a whirl of light."""
    light = ((0.0, WHITE), (0.55, "#9fd4ff"), (0.8, BLUE), (1.0, "#123f96"))
    return [
        Path(circle(0, 0, PORTAL_RADIUS - 0.2), "#2b3a52", "#8fc4ff", 0.4),
        Path(ticks(0, 0, 8.4, 8.75, 18), stroke="#d6ecff", width=0.6),
        Wash(circle(0, 0, 7.9), (0, 0), 7.9, light),
        Path(_spiral(5.2, 7.6, 12), stroke="#e3f2ff", width=0.3),
        Path(circle(0, 0, 5.1), WHITE, BLUE, 0.3),
    ]


@cache
def _red_portal() -> list[Shape]:
    """A tear in space, with nothing built round it."""
    fire = ((0.0, SPACE), (0.3, "#3a0d14"), (0.42, "#ffd9a0"), (0.6, RED), (1.0, "#7d1420"))
    return [
        Path(star(0, 0, PORTAL_RADIUS - 0.2, 6.9, 13), "#b3202a", "#ff8a66", 0.3),
        Wash(circle(0, 0, 7), (0, 0), 7, fire),
        Path(_spiral(3.2, 6.8, 9), stroke="#ffc59a", width=0.32),
        Path(circle(0, 0, 2.2), SPACE),
    ]
