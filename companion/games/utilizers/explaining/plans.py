"""Which ship went where. Ships of a kind are alike, so every pairing is a candidate, and the likeliest come first.

Here the fleet's own ships are never in each other's way, so a plan may cost more when it is played through.
"""

from collections.abc import Collection, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from companion.games.utilizers.explaining import costs
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.explaining.orders import Opening
from companion.games.utilizers.explaining.ways import Ways, ways
from companion.games.utilizers.tracked import work_orders
from companion.games.utilizers.tracked.layout import kind_of
from components.utilizers.hexes import NAME, Cell, each, has

# Partial pairings tried. A legal turn takes a few dozen.
BUDGET = 4000


class Ship(NamedTuple):
    piece: str
    cell: Cell


class Move(NamedTuple):
    """With no cell, the ship is lost in a jump."""

    ship: Ship
    cell: Cell | None
    # Of its way alone.
    cost: float


class Plan(NamedTuple):
    cost: float
    opening: Opening
    moves: list[Move]
    missing: list[Ship]
    appeared: list[Ship]


class Source(NamedTuple):
    """One way to fill a cell: by the ship with this number, or with None, by a piece from nowhere."""

    cost: float
    number: int | None
    move: Move | None


def loss_name(piece: str) -> str:
    return f"loss-{piece}"


def relay_name(cell: Cell) -> str:
    return f"relay-{NAME[cell]}"


def flown_on_name(seat: int) -> str:
    return f"flown-on-{seat}"


class Pairing:
    """The fleet after one work order, and the cells that it has to fill."""

    def __init__(self, opening: Opening, seen: Map, denied: Collection[str], known: dict[object, Ways]) -> None:
        """`known` is shared between the openings of a turn, most of which leave most ships' ways alone."""
        self.opening = opening
        self._seen = seen
        self._denied = denied
        self._known = known
        self._state = opening.line.state
        self._nation = self._state.board.nations[self._state.nation]
        own = {
            piece: self._nation.layers()[piece]
            for piece in (f"ship-{self._nation.seat}", f"cruiser-{self._nation.seat}")
        }
        self.ships = [Ship(piece, cell) for piece, layer in own.items() for cell in each(layer)]
        wanted = [Ship(piece, cell) for piece in own for cell in each(seen.get(piece, 0))]
        # Those that need a move come first, so that a hopeless pairing shows early.
        self.wanted = sorted(wanted, key=self.ships.__contains__)
        self.sources = [self._sources(ship) for ship in self.wanted]
        self._surplus = [layer.bit_count() - seen.get(piece, 0).bit_count() for piece, layer in own.items()]

    def _ways(self, start: Cell) -> Ways:
        key = start, self._nation.planets, self._nation.technologies
        if key not in self._known:
            board = self._state.board.copy()
            board.clear(self._nation.fleet)
            rules = self.opening.line.referee.kit.rules
            self._known[key] = ways(rules, self._state.terrain, board, self._nation, start)
        return self._known[key]

    def _sources(self, wanted: Ship) -> list[Source]:
        sites = work_orders.sites(self._state, self._nation, "ship" if kind_of(wanted.piece) == "ship" else "cruiser")
        on_site = has(sites, wanted.cell) or wanted.cell == self.opening.built
        found = [Source(costs.EXTRA_ORDER + (0 if on_site else costs.OFF_SITE), None, None)]
        for number, ship in enumerate(self.ships):
            if ship == wanted:
                found.append(Source(0, number, None))
            elif ship.piece == wanted.piece and (leaving := self._cost_of_leaving(ship)) is not None:
                way = self._ways(ship.cell).cost(wanted.cell, self._denied)
                if has(self._state.board.moved, ship.cell):
                    way = costs.EXTRA_MOVE
                found.append(Source(leaving + way, number, Move(ship, wanted.cell, way)))
        return sorted(found, key=lambda source: source.cost)

    def _cost_of_leaving(self, ship: Ship) -> float | None:
        """None if the players have said that it stayed."""
        if ship.cell == self.opening.built:
            return None if flown_on_name(self._nation.seat) in self._denied else costs.FLOWN_ON
        if has(self._seen.get(ship.piece, 0), ship.cell):
            return None if relay_name(ship.cell) in self._denied else costs.RELAY
        return 0

    def least_to_come(self, filled: int, moves: int) -> float:
        """The least that the other cells will cost, with the ships left over and the moves too many."""
        cheapest = [sources[0] for sources in self.sources[filled:]]
        moves += sum(source.move is not None and source.cost < costs.SLIP for source in cheapest)
        to_fill = sum(source.cost for source in cheapest) + costs.EXTRA_MOVE * max(0, moves - self._state.left)
        return to_fill + costs.LOSS * sum(max(0, surplus) for surplus in self._surplus)

    def plan(self, chosen: Sequence[Source]) -> Plan | None:
        """None if a new ship is left over, since then nothing would speak for it."""
        moves = [source.move for source in chosen if source.move]
        cost = self.opening.cost + sum(source.cost for source in chosen)
        used = {source.number for source in chosen}
        missing = []
        for ship in (ship for number, ship in enumerate(self.ships) if number not in used):
            leaving = self._cost_of_leaving(ship)
            if ship.cell == self.opening.built or leaving is None:
                return None
            if self._can_be_lost(ship):
                moves.append(Move(ship, None, costs.LOSS))
                cost += leaving + costs.LOSS
            else:
                missing.append(ship)
                cost += leaving + costs.MISSING_SHIP
        cost += costs.EXTRA_MOVE * max(0, len(moves) - self._state.left)
        appeared = [ship for ship, source in zip(self.wanted, chosen, strict=True) if source.number is None]
        return Plan(cost, self.opening, moves, missing, appeared)

    def _can_be_lost(self, ship: Ship) -> bool:
        may_move = not has(self._state.board.moved, ship.cell)
        return may_move and loss_name(ship.piece) not in self._denied and bool(self._ways(ship.cell).risky)

    def unexplained(self) -> Plan:
        """The plan that can always be played: nothing moved, and every difference is a slip."""
        missing = [ship for ship in self.ships if ship not in self.wanted]
        appeared = [ship for ship in self.wanted if ship not in self.ships]
        cost = self.opening.cost + costs.MISSING_SHIP * len(missing) + costs.ADDED * len(appeared)
        return Plan(cost, self.opening, [], missing, appeared)


def plans(pairings: Sequence[Pairing]) -> Iterator[Plan]:
    """Best first."""
    waiting: list[tuple[float, int, Plan | tuple[Pairing, tuple[Source, ...]]]] = []
    # Of equals, the latest is taken first, which is the nearest to a whole plan.
    ages = count(0, -1)

    def wait(pairing: Pairing, chosen: tuple[Source, ...]) -> None:
        if len(chosen) < len(pairing.wanted):
            so_far = pairing.opening.cost + sum(source.cost for source in chosen)
            to_come = pairing.least_to_come(len(chosen), sum(source.move is not None for source in chosen))
            heappush(waiting, (round(so_far + to_come, 6), next(ages), (pairing, chosen)))
        elif plan := pairing.plan(chosen):
            heappush(waiting, (round(plan.cost, 6), next(ages), plan))

    for pairing in reversed(pairings):
        wait(pairing, ())
    for _ in range(BUDGET):
        if not waiting:
            return
        _, _, best = heappop(waiting)
        if isinstance(best, Plan):
            yield best
            continue
        pairing, chosen = best
        used = {source.number for source in chosen} - {None}
        for source in pairing.sources[len(chosen)]:
            if source.number not in used:
                wait(pairing, (*chosen, source))
    yield from sorted((each for _, _, each in waiting if isinstance(each, Plan)), key=lambda plan: plan.cost)
