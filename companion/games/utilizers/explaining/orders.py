"""The work orders that a Civilization may have given, and the markers and bases that each leaves unexplained."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.utilizers.explaining import costs, maps
from companion.games.utilizers.explaining.findings import Misplaced
from companion.games.utilizers.explaining.line import Line
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.tracked.actions import Done, Give, Relocate, Research, Work
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.layout import ON_PLANETS
from components.utilizers.hexes import BY_NAME, Cell, Cells, cells, has, names
from components.utilizers.model import Technology


class Opening(NamedTuple):
    """A turn up to its moves. The order is None if it was given before the photo."""

    order: Action | None
    line: Line
    # Whether the rules allow them or not.
    gifts: list[Give]
    markers: list[Misplaced]

    @property
    def built(self) -> Cell | None:
        """Where the new ship or cruiser is."""
        if isinstance(self.order, Work) and self.order.order in ("ship", "cruiser"):
            return BY_NAME[self.order.cell]
        return None

    @property
    def cost(self) -> float:
        own = costs.RESEARCH if isinstance(self.order, Research) else 0 if isinstance(self.order, Done) else costs.ORDER
        return own + sum(maps.cost_of(slip) if slip.start else costs.EXTRA_ORDER for slip in self.markers)


def research_name(seat: int, technology: Technology) -> str:
    return f"{technology}-{seat}"


def openings(start: Line, seen: Map, named: Action | None, denied: Collection[str]) -> Iterator[Opening]:
    """`named` is the order, if the players have said what it was. The first opening is the plainest."""
    seat = start.state.seat
    if start.state.phase != "work":
        yield _opening(None, start, seen)
        return
    nation = start.state.board.nation_in(seat)
    possible = [order for order in start.legal(seat) if _may_show(order, nation, seen, denied)]
    for order in [named] if named else [Done(), *possible]:
        yield _opening(order, start.after(seat, order), seen)


def _may_show(order: Action, nation: Nation, seen: Map, denied: Collection[str]) -> bool:
    planets = seen.get(f"colony-{nation.seat}", 0) | seen.get(f"headquarters-{nation.seat}", 0)
    match order:
        case Work("ship" | "cruiser" as kind):
            piece = f"{kind}-{nation.seat}"
            return bool(seen.get(piece, 0) & ~nation.layers()[piece])
        case Work("colony", cell):
            # It may bring back a headquarters, or have been given away since.
            return has(maps.taken(seen), BY_NAME[cell])
        case Work("base", cell):
            return has(seen.get(f"base-{nation.seat}", 0), BY_NAME[cell])
        case Relocate(start, cell):
            return has(maps.taken(seen), BY_NAME[cell]) and not has(planets, BY_NAME[start])
        case Research("drives" | "logistics" as technology):
            return research_name(nation.seat, technology) not in denied
    return False


def _opening(order: Action | None, line: Line, seen: Map) -> Opening:
    nation = line.state.board.nations[line.state.nation]
    allies = [ally for ally in line.state.board.nations if ally is not nation]
    gifts = [
        Give(cell, ally.seat) for ally in allies for cell in names(nation.colonies & seen.get(f"colony-{ally.seat}", 0))
    ]
    # A colony that an ally still holds will be that ally's gift.
    changing_hands: Cells = cells(BY_NAME[gift.cell] for gift in gifts)
    for ally in allies:
        changing_hands |= ally.colonies & seen.get(f"colony-{nation.seat}", 0)
    pieces = [f"{kind}-{nation.seat}" for kind in ON_PLANETS]
    own, wanted = (
        {piece: layers.get(piece, 0) & ~changing_hands for piece in pieces} for layers in (nation.layers(), seen)
    )
    return Opening(order, line, gifts, maps.differences(own, wanted, pieces))
