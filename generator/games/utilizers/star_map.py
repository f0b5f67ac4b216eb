"""The map: its cells in deep space, and the whole board with its frame."""

from functools import cache

from components.language import tr
from components.utilizers.hexes import CENTRE, NAME, PLACE, SECTORS, Cells, around, cell_named, each
from components.utilizers.model import Kit
from components.utilizers.star_map import terrain_of
from generator.art.colour import mix
from generator.art.outlines import joined, line, polygon, rect, star
from generator.art.scene import Group, Outline, Path, Picture, Point, Shape, Text, Wash
from generator.art.type import SANS_BOLD
from generator.games.utilizers import backdrop
from generator.games.utilizers.board_frame import frame
from generator.games.utilizers.board_layout import FIELD as FIELD
from generator.games.utilizers.board_layout import HEAD as HEAD
from generator.games.utilizers.board_layout import HEIGHT as HEIGHT
from generator.games.utilizers.board_layout import MIDDLE
from generator.games.utilizers.board_layout import WIDTH as WIDTH
from generator.games.utilizers.cells import BLUE, RADIUS, centre, corners, hexagon, seam_shift, site_picture
from generator.games.utilizers.start_marks import start_marks
from generator.games.utilizers.theme import HAZARD, SPACE

GRID, NAMES, BEACON, RING = "#71839c", "#dfe7f2", "#93a4bd", "#6db4ff"
CENTRE_GLOW = ((0.0, "#33415e"), (0.6, "#1f2940"), (1.0, "#151c30"))
NAME_SIZE = 9.0
# From a cell to the one beyond each of its edges, clockwise from the upper right.
BEYOND = ((1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1))


def map_name(kit: Kit) -> str:
    return tr("Standard map") if kit.map_seed is None else tr("Map {number}", number=kit.map_seed)


def board(kit: Kit) -> Picture:
    cells = Group(_cells(kit, lettered=True, name_size=NAME_SIZE), *MIDDLE)
    whole = rect(0, 0, WIDTH, HEIGHT)
    return Picture(WIDTH, HEIGHT, [Path(whole, SPACE), cells, *frame(map_name(kit))])


def field(kit: Kit, lettered: bool = True, name_size: float = NAME_SIZE) -> Picture:
    """The cells alone, as the phone shows them too, though with larger names."""
    whole = rect(0, 0, *FIELD)
    cells = Group(_cells(kit, lettered, name_size), FIELD[0] / 2, FIELD[1] / 2)
    return Picture(*FIELD, [Path(whole, SPACE), Group([cells], clip=whole)])


def _cells(kit: Kit, lettered: bool, name_size: float) -> list[Shape]:
    """From the middle of the map."""
    terrain = terrain_of(kit.sites)
    shapes = [*_sky(), *_arrival_rings(around(terrain.blue)), *_grid(), *_beacons(terrain.space)]
    for site in kit.sites:
        shapes.append(Group(site_picture(site, lettered, seam_shift(site)), *centre(cell_named(site.cell))))
    if lettered:
        shapes += start_marks(kit)
        for cell, name in NAME.items():
            x, y = centre(cell)
            shapes.append(Text(x, y - 11.2 + name_size * 0.15, name, SANS_BOLD, name_size, NAMES, "middle"))
    return shapes


@cache
def _sky() -> list[Shape]:
    shapes: list[Shape] = []
    for sector, region in enumerate(SECTORS):
        outline = _border(region)
        ground = Path(outline, mix(SPACE, backdrop.NEBULAE[sector].dark, 0.13))
        shapes.append(Group([ground, *backdrop.nebula(sector)], clip=outline, role="backdrop"))
    shapes.append(Group([Wash(_border(CENTRE), (0, 0), 100, CENTRE_GLOW)], role="backdrop"))
    return [*shapes, *backdrop.stars(WIDTH, FIELD[1]), *backdrop.scrap()]


@cache
def _grid() -> list[Shape]:
    shapes: list[Shape] = []
    for region in (CENTRE, *SECTORS):
        # Three edges of each cell, since the other three are its neighbours' or on the border.
        edges = joined([line(*corners(*centre(cell))[:4]) for cell in each(region)])
        shapes.append(Path(edges, stroke=GRID, width=0.35))
    borders = joined([_border(region) for region in (CENTRE, *SECTORS)])
    return [*shapes, Path(borders, stroke=HAZARD, width=0.8)]


def _arrival_rings(ring: Cells) -> list[Shape]:
    shapes: list[Shape] = []
    for cell in each(ring):
        x, y = centre(cell)
        shapes += [
            Group([Path(hexagon(x, y), BLUE, opacity=0.2)], role="backdrop"),
            Path(hexagon(x, y, RADIUS - 1.3), stroke=RING, width=0.4, dash=(1.6, 1.3)),
        ]
    return shapes


def _beacons(space: Cells) -> list[Shape]:
    """A token always covers the middle of its cell, so a camera that sees the beacon there knows the cell is empty."""
    beacon = [Path(star(0, 0, 2.5, 0.8), BEACON)]
    return [Group(beacon, *centre(cell), role="symbol") for cell in each(space)]


@cache
def _border(region: Cells) -> Outline:
    """The region's outline, as one closed line."""
    inside = {PLACE[cell] for cell in each(region)}
    following: dict[Point, Point] = {}
    for cell in each(region):
        x, y = PLACE[cell]
        points = [(round(across, 2), round(down, 2)) for across, down in corners(*centre(cell))]
        for edge, (across, down) in enumerate(BEYOND):
            if (x + across, y + down) not in inside:
                following[points[edge]] = points[(edge + 1) % 6]
    path = [next(iter(following))]
    while following[path[-1]] != path[0]:
        path.append(following[path[-1]])
    return polygon(*path)
