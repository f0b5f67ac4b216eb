"""The movement phase (A10, A19): which moves there are, why one is refused, and what one does."""

from functools import cache
from itertools import product

from companion.engine.protocol import Action, Event, RuleError
from companion.games.ashes.checks import check_card
from companion.games.ashes.options import Advanced
from companion.games.ashes.tracked.actions import Conquer, Exchange, Found, Move, Pass, Reorganise, Station
from companion.games.ashes.tracked.state import Arrival, Draw, Order, Routine, State, World
from components.ashes.model import PLANETS, Kit


def fleet_sizes(kit: Kit, advanced: Advanced, steps: int, available: int) -> range:
    """How many ships can set out on a conquest that far: none, if it is out of range."""
    if steps > 1 and "long-range" not in advanced:
        return range(0)
    most = kit.rules.largest_attack
    return range(kit.rules.lost_on_the_way(steps) + 1, (available if available < most else most) + 1)


def _settlers(kit: Kit, state: State, seat: int, card: int) -> range:
    fleet, limit = state.players[seat].fleet, kit.limits[card]
    return range(1, (fleet if fleet < limit else limit) + 1)


# The same few thousand moves are listed turn after turn, so each is made once.
_found, _conquer, _exchange = cache(Found), cache(Conquer), cache(Exchange)


@cache
def _foundings(card: int, stop: int) -> tuple[Found, ...]:
    return tuple(_found(card, ships) for ships in range(1, stop))


@cache
def _conquests(start: int, target: int, least: int, stop: int) -> tuple[Conquer, ...]:
    return tuple(_conquer(start, target, ships) for ships in range(least, stop))


@cache
def _by_target(start: int, near: frozenset[int], decks: int, least: int, stop: int) -> dict[int, tuple[Conquer, ...]]:
    """Lowest target first, and only those of the decks in play."""
    return {target: _conquests(start, target, least, stop) for target in sorted(near) if target <= decks * PLANETS}


def _add_conquests(kit: Kit, state: State, colonies: list[int], moves: list[Action]) -> None:
    worlds, foreign = state.worlds, state.worlds.keys() - colonies
    if "long-range" in state.advanced:
        for start, target in product(colonies, sorted(foreign)):
            sizes = fleet_sizes(kit, state.advanced, kit.distance(start, target), worlds[start].ships)
            moves += _conquests(start, target, sizes.start, sizes.stop)
        return
    decks, most = kit.rules.decks_for(len(state.players)), kit.rules.largest_attack
    full = fleet_sizes(kit, state.advanced, 1, most)
    for start in colonies:
        sizes = full if (ships := worlds[start].ships) >= most else fleet_sizes(kit, state.advanced, 1, ships)
        near = _by_target(start, kit.one_step_from[start], decks, sizes.start, sizes.stop)
        for target in near:
            if target in foreign:
                moves += near[target]


def legal_moves(kit: Kit, state: State, seat: int) -> list[Action]:
    homes, colonies = sorted(state.players[seat].homes), state.colonies(seat)
    moves: list[Action] = []
    for card in homes:
        moves += _foundings(card, _settlers(kit, state, seat, card).stop)
    _add_conquests(kit, state, colonies, moves)
    if state.deck:
        moves += map(_exchange, homes)
    moves += (Reorganise(), Pass()) if colonies else (Pass(),)
    return moves


def check_move(kit: Kit, state: State, seat: int, action: Action) -> Move:
    match action:
        case Conquer():
            _check_conquest(kit, state, seat, action)
        case Found(card, ships):
            _check_home(kit, state, seat, card)
            if ships not in (sizes := _settlers(kit, state, seat, card)):
                sentence = "You can settle {planet} with 1 to {most} ships, not {ships}."
                raise RuleError(sentence, planet=kit.planet(card).name, most=len(sizes), ships=ships)
        case Exchange(card):
            _check_home(kit, state, seat, card)
            if not state.deck:
                raise RuleError("The deck is empty, so there is nothing to exchange with.")
        case Reorganise():
            if not state.colonies(seat):
                raise RuleError("You have no colony to move ships to.")
        case Pass():
            pass
        case _:
            raise RuleError("Choose a move: found a colony, conquer, exchange, reorganise or pass.")
    return action


def _check_home(kit: Kit, state: State, seat: int, card: int) -> None:
    check_card(kit, len(state.players), card)
    if card not in state.players[seat].homes:
        raise RuleError("{planet} is not one of your home planets.", planet=kit.planet(card).name)


def _check_conquest(kit: Kit, state: State, seat: int, move: Conquer) -> None:
    def refusal(sentence: str, **facts: int) -> RuleError:
        check_card(kit, len(state.players), move.start)
        check_card(kit, len(state.players), move.target)
        return RuleError(sentence, start=kit.planet(move.start).name, target=kit.planet(move.target).name, **facts)

    start, target = state.worlds.get(move.start), state.worlds.get(move.target)
    if start is None or start.owner != seat:
        raise refusal("A conquest starts from one of your colonies, and {start} is not one.")
    if target is None:
        raise refusal("Only a face-up planet can be attacked, and {target} is not face up.")
    if target.owner == seat:
        raise refusal("{target} is already yours.")
    steps = kit.distance(move.start, move.target)
    if not (sizes := fleet_sizes(kit, state.advanced, steps, start.ships)):
        raise refusal("{target} is {steps} steps from {start}: too far for this fleet.", steps=steps)
    if move.ships not in sizes:
        sentence = "{start} can send {least} to {most} ships to {target}, not {ships}."
        raise refusal(sentence, least=sizes[0], most=sizes[-1], ships=move.ships)


def unstationed(state: State, seat: int) -> list[int]:
    """The colonies that the seat's order to reorganise has yet to give a number for."""
    order = state.players[seat].order
    if order is None or not isinstance(order.move, Reorganise):
        return []
    return [card for card in state.colonies(seat) if card not in order.stations]


def legal_stations(kit: Kit, state: State, seat: int, order: Order) -> list[Station]:
    """The numbers for the next colony that leave room somewhere for all the other ships."""
    card, *later = unstationed(state, seat)
    left = state.ships(seat) - sum(order.stations.values())
    room = sum(map(kit.limit, later)) + (kit.rules.home_fleet_limit if state.players[seat].homes else 0)
    return [Station(card, ships) for ships in range(max(0, left - room), min(left, kit.limit(card)) + 1)]


def station(kit: Kit, state: State, seat: int, order: Order, action: Action) -> None:
    legal = legal_stations(kit, state, seat, order)
    name = kit.planet(legal[0].card).name
    if not isinstance(action, Station) or action.card != legal[0].card:
        raise RuleError("Say how many ships stay on {planet} first.", planet=name)
    if action not in legal:
        sentence = "With the ships and the room that are left, {planet} takes {least} to {most}, not {ships}."
        raise RuleError(sentence, planet=name, least=legal[0].ships, most=legal[-1].ships, ships=action.ships)
    order.stations[action.card] = action.ships


def _set_out(kit: Kit, state: State, seat: int, move: Conquer, events: list[Event]) -> None:
    state.worlds[move.start].ships -= move.ships
    lost = kit.rules.lost_on_the_way(kit.distance(move.start, move.target))
    battles_end = state.agenda.index(Routine("victory"))
    state.agenda.insert(battles_end, Arrival(seat, move.target, move.ships - lost))
    facts = {"start": move.start, "card": move.target, "ships": move.ships, "lost": lost, "why": move.why}
    events.append(Event("conquer", seat, facts))


def depart(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    """Carry out a seat's order. A fleet that leaves fights after all have left."""
    player = state.players[seat]
    order, player.order = player.order, None
    assert order
    match order.move:
        case Conquer():
            _set_out(kit, state, seat, order.move, events)
        case Exchange(card) | Found(card) if card not in player.homes:
            # An earlier seat has just drawn this card from the real deck, so the order rested on a misreading.
            events.append(Event("order-lapses", seat))
        case Exchange(card) if state.deck:
            player.homes.remove(card)
            state.under.append(card)
            state.next_do(Draw(seat))
            events.append(Event("exchange", seat, {"why": order.move.why}, {"card": card}))
        case Exchange():
            # With simultaneous orders, an earlier seat may have drawn the last card.
            events.append(Event("exchange-lapses", seat))
        case Found(card, ships, why):
            player.homes.remove(card)
            player.fleet -= ships
            state.worlds[card] = World(seat, ships)
            state.next_do(Draw(seat), Routine("resettle", [seat]))
            events.append(Event("found", seat, {"card": card, "ships": ships, "why": why}))
        case Reorganise(why):
            player.fleet = state.ships(seat) - sum(order.stations.values())
            changed = [(card, ships) for card, ships in order.stations.items() if state.worlds[card].ships != ships]
            for card, ships in changed:
                state.worlds[card].ships = ships
            events.append(Event("reorganise", seat, {"stations": changed, "fleet": player.fleet, "why": why}))
        case Pass(why):
            events.append(Event("pass", seat, {"why": why}))
