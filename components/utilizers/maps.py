"""Other fair maps, each made from a number.

Printed maps carry only that number, so the map that a number gives must never change. Only Random.random is
used, since it alone is promised to stay the same across Python versions.
"""

from collections.abc import Iterable
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from components.errors import InputError
from components.language import Message
from components.utilizers.hexes import (
    BIT,
    CENTRE,
    MIDDLE,
    NAME,
    NEXT_TO,
    PLACE,
    SECTORS,
    Cell,
    Cells,
    cells,
    distance,
    each,
)
from components.utilizers.model import Kit, Site, SiteKind
from components.utilizers.star_map import LEAST_NEIGHBOURS

LARGEST_SEED = 999_999
CENTRE_SITES: list[tuple[SiteKind, int]] = [
    ("red-portal", 0),
    ("red-portal", 0),
    ("red-portal", 0),
    ("water", 1),
    ("water", 2),
    ("water", 3),
    ("rock", 1),
    ("rock", 2),
    ("rock", 2),
    ("rock", 3),
    ("rock", 3),
]
SECTOR_SITES: list[tuple[SiteKind, int]] = [
    ("purple", 4),
    ("purple", 4),
    ("rock", 4),
    ("water", 1),
    ("water", 2),
    ("water", 3),
    ("rock", 1),
    ("rock", 2),
    ("rock", 2),
    ("rock", 3),
]
ROOMY = cells(cell for cell in PLACE if NEXT_TO[cell].bit_count() >= LEAST_NEIGHBOURS)
# Every sector's planets lie this far in all from the middle, and from the nearest blue portal, give or take 2.
FROM_MIDDLE, FROM_PORTALS = 78, 31
TRIES = 600


def with_map(kit: Kit, seed: int | None) -> Kit:
    if seed is None:
        return kit
    if not 0 <= seed <= LARGEST_SEED:
        raise InputError(Message("A map's number is 0 to {most}, not {number}.", most=LARGEST_SEED, number=seed))
    return replace(kit, sites=fair_map(seed), map_seed=seed)


def _shuffled(members: Iterable[Cell], rng: Random) -> list[Cell]:
    return sorted(members, key=lambda _: rng.random())


def _scatter(region: Cells, count: int, taken: Cells, rng: Random) -> list[Cell]:
    """Up to that many cells that touch neither each other nor what is taken."""
    found: list[Cell] = []
    for cell in _shuffled(each(region & ROOMY), rng):
        if len(found) < count and not (NEXT_TO[cell] | BIT[cell]) & taken:
            found.append(cell)
            taken |= BIT[cell]
    return found


def _blue_portals(rng: Random) -> list[Cell]:
    """One in each sector, as mirror images, and two on the border between east and west. Clockwise."""
    at = {place: cell for cell, place in PLACE.items()}
    x, y = PLACE[_shuffled((cell for cell, (x, y) in PLACE.items() if 10 <= x <= 14 and 3 <= y <= 5), rng)[0]]
    return [at[place] for place in ((-x, -y), (0, -6), (x, -y), (x, y), (0, 6), (-x, y))]


def _is_fair(planets: list[Cell], portals: list[Cell]) -> bool:
    to_portal = [min(distance(planet, portal) for portal in portals) for planet in planets]
    return (
        len(planets) == len(SECTOR_SITES)
        and abs(sum(distance(planet, MIDDLE) for planet in planets) - FROM_MIDDLE) <= 2
        and abs(sum(to_portal) - FROM_PORTALS) <= 2
        # The two purple jump points serve different parts of the sector.
        and distance(planets[0], planets[1]) >= 4
    )


def _places(region: Cells, count: int, taken: Cells, portals: list[Cell], rng: Random) -> list[Cell] | None:
    """For the sites of the centre, or fair ones for a sector's, if any of the tries finds them."""
    for _ in range(TRIES):
        found = _scatter(region, count, taken, rng)
        if len(found) == count and (region == CENTRE or _is_fair(found, portals)):
            return found
    return None


@lru_cache(maxsize=8)
def fair_map(seed: int) -> tuple[Site, ...]:
    rng = Random(seed)
    while True:
        portals = _blue_portals(rng)
        sites = [Site(NAME[cell], "blue-portal", face) for face, cell in enumerate(portals, 1)]
        taken = cells(portals)
        for region, wanted in ((CENTRE, CENTRE_SITES), *((sector, SECTOR_SITES) for sector in SECTORS)):
            found = _places(region, len(wanted), taken, portals, rng)
            if not found:
                break
            sites += [Site(NAME[cell], *site) for cell, site in zip(found, wanted, strict=True)]
            taken |= cells(found)
        else:
            return tuple(sites)
