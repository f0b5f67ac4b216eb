"""Where ships come from and where they end up: production, limits, retreats and revolts (A8-A11, A14)."""

from companion.engine.protocol import Event
from companion.games.ashes.tracked.state import Shelter, State, World
from components.ashes.model import Kit


def land(kit: Kit, state: State, card: int, ships: int) -> int:
    """Add ships to a planet. Gives how many were lost over its limit."""
    world = state.worlds[card]
    world.ships += ships
    if (lost := world.ships - kit.limits[card]) <= 0:
        return 0
    world.ships -= lost
    return lost


def join_home_fleet(kit: Kit, state: State, seat: int, ships: int) -> int:
    """Add ships to a home fleet. Gives how many were lost over its limit."""
    player = state.players[seat]
    player.fleet += ships
    if (lost := player.fleet - kit.rules.home_fleet_limit) <= 0:
        return 0
    player.fleet -= lost
    return lost


def produce(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    each = kit.rules.production
    grown = [card for card in state.colonies(seat) if land(kit, state, card, each) < each]
    made = each * len(state.players[seat].homes)
    made -= join_home_fleet(kit, state, seat, made)
    events.append(Event("production", seat, {"cards": grown, "home": made, "fleet": state.players[seat].fleet}))


def retreat(kit: Kit, state: State, seat: int, ships: int, events: list[Event]) -> None:
    if not ships:
        return
    if state.players[seat].homes:
        lost = join_home_fleet(kit, state, seat, ships)
        events.append(Event("retreat", seat, {"ships": ships, "lost": lost, "fleet": state.players[seat].fleet}))
    else:
        state.next_do(Shelter(seat, ships))


def resettle(state: State, seat: int) -> None:
    """A home fleet with no home planet under it has to go to a colony."""
    player = state.players[seat]
    if player.fleet and not player.homes:
        state.next_do(Shelter(seat, player.fleet))
        player.fleet = 0


def turn_neutral(kit: Kit, state: State, card: int) -> int:
    """Make the planet neutral, with ships equal to its population. Gives that number."""
    state.worlds[card] = World(None, kit.planet(card).population)
    return state.worlds[card].ships


def revolts(kit: Kit, state: State, events: list[Event]) -> None:
    for card, world in state.worlds.items():
        if not world.ships:
            events.append(Event("revolt", world.owner, {"card": card, "ships": turn_neutral(kit, state, card)}))
