"""What each move does (A10)."""

from companion.engine.events import Event
from companion.games.ashes.tracked import deck, homes, reorganising
from companion.games.ashes.tracked.actions import Conquer, Exchange, Found, Pass, Reorganise
from companion.games.ashes.tracked.events import Exchanged, ExchangeLapses, FleetSent, Founded, OrderLapses, Passed
from companion.games.ashes.tracked.state import Arrival, Draw, Routine, State, World
from components.ashes.model import Kit


def depart(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    """Carry out a seat's order. A fleet that leaves fights after all have left."""
    player = state.players[seat]
    order = player.order
    player.order = None
    if order is None:
        # A correction came after the orders were shown, and made this one impossible.
        events.append(OrderLapses(seat))
        return
    match order.move:
        case Conquer():
            _set_out(kit, state, seat, order.move, events)
        case Exchange():
            _exchange(kit, state, seat, order.move, events)
        case Found():
            _found(state, seat, order.move, events)
        case Reorganise():
            reorganising.carry_out(state, seat, order, events)
        case Pass(why):
            events.append(Passed(seat, why))


def _set_out(kit: Kit, state: State, seat: int, move: Conquer, events: list[Event]) -> None:
    state.worlds[move.start].ships -= move.ships
    lost = kit.rules.lost_on_the_way(kit.distance(move.start, move.target))
    battles_end = state.agenda.index(Routine("victory"))
    state.agenda.insert(battles_end, Arrival(seat, move.target, move.ships - lost))
    events.append(FleetSent(seat, move.start, move.target, move.ships, lost, move.why))


def _exchange(kit: Kit, state: State, seat: int, move: Exchange, events: list[Event]) -> None:
    if not state.deck:
        # With simultaneous orders, an earlier seat may have drawn the last card.
        events.append(ExchangeLapses(seat))
        return
    player = state.players[seat]
    place = homes.place_of(player, move.card)
    draws = kit.rules.cards_for_exchange(len(player.homes), state.deck)
    homes.lift_card(player, move.card)
    deck.put_back(state, move.card, state.under)
    more = draws - 1
    homes.add_places(player, more)
    events.append(Exchanged(seat, place, more, player.home_ships if more else [], move.why, move.card))
    state.next_do(*[Draw(seat) for _ in range(draws)])


def _found(state: State, seat: int, move: Found, events: list[Event]) -> None:
    if move.card in state.worlds:
        # The card was named twice, and an earlier seat has just turned up the other one.
        events.append(OrderLapses(seat))
        return
    player = state.players[seat]
    events.append(Founded(seat, move.card, move.ships, homes.place_of(player, move.card), move.why))
    homes.remove(player, move.card)
    state.worlds[move.card] = World(seat, move.ships)
