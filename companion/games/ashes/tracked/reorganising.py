"""Reorganising (A10): a seat says how many ships stay on each of its planets, one planet after another."""

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.ashes.tracked.actions import Reorganise, Station
from companion.games.ashes.tracked.events import Reorganised
from companion.games.ashes.tracked.state import Order, State
from components.ashes.model import Kit
from components.ashes.words import planet_name


def planets(state: State, seat: int) -> list[int]:
    """Those that get a number, in the order in which they are asked."""
    colonies = state.colonies(seat)
    return colonies + [card for card in state.players[seat].homes if card not in colonies]


def is_possible(state: State, seat: int) -> bool:
    return bool(state.colonies(seat)) or len(planets(state, seat)) > 1


def unstationed(state: State, seat: int) -> list[int]:
    """The planets that the seat's order to reorganise has yet to give a number for."""
    order = state.players[seat].order
    if order is None or not isinstance(order.move, Reorganise):
        return []
    return [card for card in planets(state, seat) if card not in order.stations]


def ships_to_place(kit: Kit, state: State, seat: int) -> int:
    """A correction can leave a home planet over its secret limit. Ships that fit nowhere are then lost."""
    room = sum(kit.limit(card) for card in planets(state, seat))
    return min(state.ships(seat), room)


def legal_stations(kit: Kit, state: State, seat: int, order: Order) -> list[Station]:
    """The numbers for the next planet that leave room somewhere for all the other ships."""
    card, *later = unstationed(state, seat)
    left = ships_to_place(kit, state, seat) - sum(order.stations.values())
    room_elsewhere = sum(kit.limit(other) for other in later)
    least = max(0, left - room_elsewhere)
    most = min(left, kit.limit(card))
    return [Station(card, ships) for ships in range(least, most + 1)]


def station(kit: Kit, state: State, seat: int, order: Order, action: Action) -> None:
    legal = legal_stations(kit, state, seat, order)
    name = planet_name(kit, legal[0].card)
    if not isinstance(action, Station) or action.card != legal[0].card:
        raise RuleError("Say how many ships stay on {planet} first.", planet=name)
    if action not in legal:
        raise RuleError(
            "With the ships and the room that are left, {planet} takes {least} to {most}, not {ships}.",
            planet=name,
            least=legal[0].ships,
            most=legal[-1].ships,
            ships=action.ships,
        )
    order.stations[action.card] = action.ships


def carry_out(state: State, seat: int, order: Order, events: list[Event]) -> None:
    player = state.players[seat]
    colonies = state.colonies(seat)
    changed = [(card, order.stations[card]) for card in colonies if state.worlds[card].ships != order.stations[card]]
    for card, ships in changed:
        state.worlds[card].ships = ships
    for home in player.home_row:
        if home.card is not None:
            home.ships = 0 if home.card in colonies else order.stations[home.card]
    events.append(Reorganised(seat, changed, player.home_ships, order.move.why))
