"""A map's planets and portals as sets of cells, and what makes a map legal (U6, U7)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from components.dice import SIDES
from components.utilizers.hexes import (
    ALL,
    CENTRE,
    NAME,
    NEXT_TO,
    SECTOR_NAMES,
    SECTORS,
    Cell,
    Cells,
    cell_named,
    cells,
    each,
    next_to_at_least,
)
from components.utilizers.model import TOP_LEVEL, Site

LEAST_NEIGHBOURS = 4


class Terrain(NamedTuple):
    planets: Cells
    water: Cells
    purple: Cells
    level: dict[Cell, int]
    top_level: Cells
    # The blue portals, by die face from 1. On a part of the map, a face takes the portal with the nearest number.
    numbered: tuple[Cell, ...]
    blue: Cells
    red: Cells
    # Where ships and blocks can be.
    space: Cells
    # Whether the rule of jumps is in play.
    jumps: bool


@lru_cache(maxsize=32)
def terrain_of(sites: tuple[Site, ...], region: Cells = ALL, jumps: bool = True) -> Terrain:
    def of(*kinds: str) -> Cells:
        return cells(cell_named(site.cell) for site in sites if site.kind in kinds)

    planets, blue, red = of("rock", "water", "purple"), of("blue-portal"), of("red-portal")
    number = {cell_named(site.cell): site.number for site in sites}
    portals = sorted(each(blue), key=number.__getitem__)

    def portal_for(face: int) -> Cell:
        return min(portals, key=lambda cell: abs(number[cell] - face))

    return Terrain(
        planets=planets,
        water=of("water"),
        purple=of("purple"),
        level={cell: number[cell] for cell in each(planets)},
        top_level=cells(cell for cell in each(planets) if number[cell] == TOP_LEVEL),
        numbered=tuple(map(portal_for, range(1, SIDES + 1))) if blue else (),
        blue=blue,
        red=red,
        space=region & ~(planets | blue | red),
        jumps=jumps,
    )


def portal_numbers(sites: tuple[Site, ...]) -> list[int]:
    """By die face from 1, the number of the blue portal that it means. Empty if these sites have none."""
    number = {cell_named(site.cell): site.number for site in sites}
    return [number[cell] for cell in terrain_of(sites).numbered]


@lru_cache(maxsize=8)
def dead_ends(sites: tuple[Site, ...], region: Cells) -> Cells:
    """The cells with one open side or none, where two ships could never attack a mothership."""
    space = terrain_of(sites).space & region
    open_cells = space
    # Closing one cell may leave its neighbour with a single open side.
    while closing := open_cells & ~next_to_at_least(2, open_cells):
        open_cells &= ~closing
    return space & ~open_cells


def problems(sites: tuple[Site, ...]) -> Iterator[str]:
    terrain = terrain_of(sites)
    taken = ALL & ~terrain.space
    if taken.bit_count() != len(sites):
        yield "a cell is listed twice"
    if sorted(site.number for site in sites if site.kind == "blue-portal") != list(range(1, SIDES + 1)):
        yield f"the blue portals must be numbered 1 to {SIDES}, once each"
    if terrain.purple & ~terrain.top_level or not all(1 <= level <= TOP_LEVEL for level in terrain.level.values()):
        yield f"planets have levels 1 to {TOP_LEVEL}, and purple ones level {TOP_LEVEL}"
    for cell in each(taken):
        if NEXT_TO[cell] & taken or NEXT_TO[cell].bit_count() < LEAST_NEIGHBOURS:
            yield f"{NAME[cell]} needs at least {LEAST_NEIGHBOURS} cells around it, and no planet or portal among them"
    layers = {
        "planets": terrain.planets,
        "water planets": terrain.water,
        "level-4 planets": terrain.top_level,
        "purple planets": terrain.purple,
        "red portals": terrain.red,
    }
    regions = [("the centre", CENTRE, (8, 3, 0, 0, 3))]
    regions += [
        (f"the {name} sector", sector, (10, 3, 3, 2, 0)) for name, sector in zip(SECTOR_NAMES, SECTORS, strict=True)
    ]
    for name, region, counts in regions:
        for (what, layer), count in zip(layers.items(), counts, strict=True):
            if (found := (layer & region).bit_count()) != count:
                yield f"{name} must have {count} {what}, not {found}"
        if region != CENTRE and not terrain.blue & region:
            yield f"{name} must have a blue portal"
