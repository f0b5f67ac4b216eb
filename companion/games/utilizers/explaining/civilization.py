"""The likeliest account of one Civilization's work order, moves and gifts."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from math import inf
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.utilizers.explaining import flights, orders, plans
from companion.games.utilizers.explaining.findings import (
    Finding,
    Flight,
    Forbidden,
    Gift,
    Misplaced,
    Order,
    Researched,
    SecondOrder,
    TooManyMoves,
)
from companion.games.utilizers.explaining.line import Line
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.explaining.orders import Opening
from companion.games.utilizers.explaining.plans import Move, Pairing, Plan
from companion.games.utilizers.explaining.ways import Ways
from companion.games.utilizers.tracked import actions, layout, treasury, work_orders
from companion.games.utilizers.tracked.actions import Done, Relocate, Research, Work
from companion.games.utilizers.tracked.corrections import RemovePiece, SetNation
from components.utilizers.hexes import BY_NAME, NAME, distance, has
from components.utilizers.model import Purchase

# Plans that are played through before the best of them is taken.
MOST_PLANS = 20


class Account(NamedTuple):
    """The line has not ended the moves."""

    line: Line
    findings: list[Finding]
    # If no order shows, those that it may have been other than none.
    unseen_orders: list[Research]


def account(start: Line, seen: Map, named: Action | None, denied: Collection[str]) -> Account:
    seat = start.state.seat
    plan, line, moves = _best_plan(start, seen, named, denied)
    found: list[Finding] = [Misplaced(ship.piece, NAME[ship.cell], None) for ship in plan.missing]
    order = _order(start, plan.opening, moves)
    line, flown = _played(line, plan.opening, moves, seen)
    if isinstance(order, Researched) and not named:
        order = replace(order, assumption=orders.research_name(seat, order.technology))
    found += [*([order] if order else []), *flown, *_too_many(moves, plan.opening.line.state.left)]
    for gift in plan.opening.gifts:
        if rule := line.refusal(seat, gift):
            found.append(Forbidden(f"colony-{gift.seat}", None, gift.cell, rule=rule))
        else:
            line = line.after(seat, gift)
            found.append(Gift(f"colony-{seat}", gift.cell, None, receiver=gift.seat))
    found += [slip for slip in plan.opening.markers if slip.start]
    added = [(ship.piece, NAME[ship.cell]) for ship in plan.appeared]
    added += [(slip.piece, slip.cell) for slip in plan.opening.markers if slip.piece and slip.cell and not slip.start]
    for piece, cell in added:
        line, charged = _paid_anyway(line, piece, cell)
        found += [_against_order(start, order, piece, cell), charged]
    is_open = isinstance(plan.opening.order, Done) and not named and not added
    return Account(line, found, _unseen_orders(start, denied) if is_open else [])


def _best_plan(
    start: Line, seen: Map, named: Action | None, denied: Collection[str]
) -> tuple[Plan, Line, Sequence[Move]]:
    """With the line from which its moves are made, and those in order."""
    known: dict[object, Ways] = {}
    pairings = [Pairing(opening, seen, denied, known) for opening in orders.openings(start, seen, named, denied)]
    plan = pairings[0].unexplained()
    best: tuple[Plan, Line, Sequence[Move]] = plan, _without_missing(plan), ()
    least = plan.cost
    for plan in islice(plans.plans(pairings), MOST_PLANS):
        if plan.cost >= least:
            break
        line = _without_missing(plan)
        more, moves = flights.ordered(line, sorted(plan.moves, key=lambda move: -move.cost), denied)
        if plan.cost + more < least:
            best, least = (plan, line, moves), plan.cost + more
    return best


def _without_missing(plan: Plan) -> Line:
    line = plan.opening.line
    return line.after(line.state.seat, *(RemovePiece(NAME[ship.cell]) for ship in plan.missing))


def _played(line: Line, opening: Opening, moves: Sequence[Move], seen: Map) -> tuple[Line, list[Finding]]:
    found = []
    for move in moves:
        line, finding = flights.played(line, move)
        is_new = move.ship.cell == opening.built
        if isinstance(finding, Flight) and not is_new and has(seen.get(move.ship.piece, 0), move.ship.cell):
            finding = replace(finding, assumption=plans.relay_name(move.ship.cell))
        # The order tells of a new ship's flight, since nobody knows just where that began.
        if not (is_new and isinstance(finding, Flight) and not finding.wrecks):
            found.append(finding)
    return line, found


def _price(line: Line, purchase: Purchase) -> int:
    return treasury.price(line.referee.kit, line.state.board.nations[line.state.nation], purchase) or 0


def _order(start: Line, opening: Opening, moves: Sequence[Move]) -> Order | None:
    seat = start.state.seat
    board = opening.line.state.board
    match opening.order:
        case Work(purchase, cell):
            piece = f"base-{seat}" if purchase == "base" else board.piece_at(BY_NAME[cell])
            order = Order(piece, None, cell, seat=seat, purchase=purchase, price=_price(start, purchase))
            flown_to = next((move.cell for move in moves if move.ship.cell == opening.built), None)
            return (
                order if flown_to is None else replace(order, cell=NAME[flown_to], assumption=plans.flown_on_name(seat))
            )
        case Relocate(origin, cell):
            piece = board.piece_at(BY_NAME[cell])
            return Order(piece, origin, cell, seat=seat, purchase="colony", price=_price(start, "colony"))
        case Research(technology):
            price = _price(start, "technology")
            return Researched(None, None, None, seat=seat, purchase="technology", price=price, technology=technology)
    return None


def _too_many(moves: Sequence[Move], allowed: int) -> Iterator[TooManyMoves]:
    if len(moves) > allowed:
        ship, cell, _ = min(moves, key=lambda move: inf if move.cell is None else distance(move.ship.cell, move.cell))
        cells = tuple(NAME[move.cell] for move in moves if move.cell is not None)
        end = None if cell is None else NAME[cell]
        yield TooManyMoves(ship.piece, NAME[ship.cell], end, moves=len(moves), cells=cells, allowed=allowed)


def _purchase(piece: str) -> actions.Order:
    return next((order for order in work_orders.ORDERS if order == layout.kind_of(piece)), "colony")


def _against_order(start: Line, first: Order | None, piece: str, cell: str) -> Finding:
    if first or start.state.phase != "work":
        return SecondOrder(piece, None, cell, first=first)
    rule = start.refusal(start.state.seat, Work(_purchase(piece), cell))
    return Forbidden(piece, None, cell, rule=rule) if rule else Misplaced(piece, None, cell)


def _paid_anyway(line: Line, piece: str, cell: str) -> tuple[Line, Order]:
    """An order that the table lets stand is paid for, as far as the credits go."""
    nation = line.state.board.nations[line.state.nation]
    price = min(nation.credits, _price(line, _purchase(piece)))
    order = Order(piece, None, cell, seat=nation.seat, purchase=_purchase(piece), price=price)
    return line.after(nation.seat, SetNation(nation.seat, credits=nation.credits - price)), order


def _unseen_orders(start: Line, denied: Collection[str]) -> list[Research]:
    seat = start.state.seat
    possible = [order for order in start.legal(seat) if isinstance(order, Research)]
    return [order for order in possible if orders.research_name(seat, order.technology) not in denied]
