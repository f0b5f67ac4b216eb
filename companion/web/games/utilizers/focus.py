"""Which cells the map opens on."""

from collections.abc import Sequence

from companion.games.utilizers.tracked.board import Board
from companion.web.games.utilizers.offers import Flight
from companion.web.games.utilizers.overlay import Spot
from components.utilizers.hexes import BY_NAME, NAME, distance, each, names, within

# Cells this near to one another fit on a phone at the size of a thumb.
CLOSE = 3


def the_front(board: Board) -> list[str]:
    """The Utilizers, and what they are close to."""
    return list(names(board.utilizers | within(board.utilizers, 2) & (board.settled | board.allies)))


def round_a_flight(flight: Flight) -> list[str]:
    """Where the ship can fly. If only a jump takes it to an enemy, the ship and that enemy."""
    if flight.aim:
        return [NAME[flight.aim.cell], *names(flight.aim.approaches)]
    best = flight.quarries[0] if flight.quarries else None
    if best and best.takes_a_jump:
        return [flight.start, NAME[best.cell], *names(best.approaches)]
    return [flight.start, *flight.cargo, *(spot.cell for spot in flight.spots if spot.style.startswith("fly"))]


def among_sites(board: Board, spots: Sequence[Spot], planet: str | None) -> list[str]:
    """A work order's sites lie all over the map: those by the planet that was tapped, or else nearest the enemy."""
    sites = [BY_NAME[spot.cell] for spot in spots if spot.tap == "act"]
    enemies = each(board.utilizers)
    if not sites:
        return the_front(board)
    if planet in BY_NAME:
        middle = BY_NAME[planet]
    else:
        middle = min(sites, key=lambda site: min((distance(site, enemy) for enemy in enemies), default=0))
    return [NAME[cell] for cell in (middle, *sites, *enemies) if distance(cell, middle) <= CLOSE]
