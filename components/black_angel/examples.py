"""The examples of the rulebook, so that its words and its pictures agree with the cards."""

from typing import NamedTuple

from components.black_angel import rival, scoring, space
from components.black_angel.grid import Grid, Line, starting_grid
from components.black_angel.model import MEASURES, Bay, Colour, Delegation, Kit, Measure, Ravager, RivalCard

STRIPS = ("1A", "4B", "6A", "2B", "3A", "7B", "5A")
LINE: Line = "row-1"
POINTS = 68
COUNTS: dict[Measure, int] = dict.fromkeys(MEASURES, 4) | {"robots": 3, "ships": 2, "resources": 6}


class Flight(NamedTuple):
    card: Delegation
    hex: str
    far: int
    ravagers: int


class RivalTurn(NamedTuple):
    card: RivalCard
    colour: Colour
    # The faces of that colour: Ada's guarded die, her open one, which it takes, and its own.
    guarded: int
    pips: int
    own: int
    points: int
    delegation: str
    hex: str
    ravagers: int


def rival_turn(kit: Kit) -> RivalTurn:
    """For our own kit."""
    card = next(card for card in kit.rival.values() if card.deed == "delegation")
    assert card.colour
    pips = 2
    hex_ = rival.landing_site(kit, STRIPS, (), card.colour, pips)
    assert hex_
    laid = next(each.id for each in kit.delegations.values() if each.colour == card.colour)
    ravagers = space.ravagers_beside(kit, STRIPS, hex_, ())
    return RivalTurn(card, card.colour, 3, pips, 1, rival.points(card, pips), laid, hex_, ravagers)


def grid(kit: Kit) -> Grid:
    """A starting grid, with a second tile of the first row's colour in that row, and one of another colour."""
    tiles = starting_grid(kit, 0)
    colour = kit.starting[kit.starting_set(0)[0]].colour
    by_price = sorted(kit.technologies.values(), key=lambda tile: tile.effect.pay != (("ship", 1),))
    tiles[1] = next(tile.id for tile in by_price if tile.colour == colour)
    tiles[2] = next(tile.id for tile in kit.technologies.values() if tile.colour != colour)
    return tiles


def played(kit: Kit) -> Delegation:
    colour = kit.starting[kit.starting_set(0)[0]].colour
    return next(card for card in kit.delegations.values() if card.colour == colour)


def overrun(kit: Kit) -> tuple[Bay, list[Ravager]]:
    """An action with up to three Ravagers on it. It is not Repair, so that damage counts there."""
    bay: Bay = "research"
    return bay, [card for card in kit.ravagers.values() if card.bay == bay][:3]


def _straight(hex_: str) -> bool:
    """Whether it lies two hexes ahead in a straight line, which is the clearest flight to draw."""
    row, column = space.cell_of(STRIPS, hex_)
    return (row - space.FRIGATE[0], abs(column - space.LANE)) == (2, 2)


def flight(kit: Kit) -> Flight:
    """Two hexes ahead, beside two Ravager symbols, or as near to that as the strips allow."""
    flights = [
        Flight(card, hex_, far, space.ravagers_beside(kit, STRIPS, hex_, ()))
        for card in kit.delegations.values()
        for hex_, far in space.flights(kit, STRIPS, card.colour).items()
    ]
    return min(flights, key=lambda one: (abs(one.far - 2), abs(one.ravagers - 2), not _straight(one.hex)))


def final_score(kit: Kit) -> scoring.Score:
    """Two advanced technologies that count well: one still on the grid, and one pushed off."""
    tiles = sorted(kit.advanced.values(), key=lambda tile: (abs(tile.points - 2), tile.counts == "advanced"))
    ids = [tile.id for tile in tiles]
    return scoring.score(kit, POINTS, COUNTS, True, ids[:1], ids[1:2])
