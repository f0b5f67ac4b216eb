"""Where ships come from and where they end up: production, limits and revolts (A8, A9, A11)."""

from companion.engine.events import Event
from companion.games.ashes.events import Revolt
from companion.games.ashes.tracked import homes
from companion.games.ashes.tracked.events import HomeRevolt, Produced, UnknownHomeRevolt
from companion.games.ashes.tracked.state import State, World
from components.ashes.model import Kit


def land(kit: Kit, state: State, card: int, ships: int) -> int:
    """Add as many of the ships as the face-up planet has room for, and give that number."""
    world = state.worlds[card]
    landed = min(ships, kit.limit(card) - world.ships)
    world.ships += landed
    return landed


def produce(kit: Kit, state: State, seat: int, events: list[Event]) -> None:
    each = kit.rules.production
    player = state.players[seat]
    grown = []
    for card in state.colonies(seat):
        if land(kit, state, card, each):
            grown.append(card)
    for home in player.home_row:
        homes.land(kit, home, each)
    full = [card for card in state.colonies(seat) if card not in grown]
    events.append(Produced(seat, grown, full, player.home_ships))


def turn_neutral(kit: Kit, state: State, card: int) -> int:
    """Make the planet neutral, with ships equal to its population (A15a). Gives that number."""
    state.worlds[card] = World(None, kit.planet(card).population)
    return state.worlds[card].ships


def revolts(kit: Kit, state: State, events: list[Event]) -> None:
    for card, world in state.worlds.items():
        if world.owner is not None and not world.ships:
            ships = turn_neutral(kit, state, card)
            events.append(Revolt(world.owner, card, ships))
    for seat, player in enumerate(state.players):
        for home in list(player.home_row):
            if home.card is not None and not home.ships:
                _home_revolts(kit, state, seat, home.card, events)


def _home_revolts(kit: Kit, state: State, seat: int, card: int, events: list[Event]) -> None:
    player = state.players[seat]
    place = homes.place_of(player, card)
    homes.remove(player, card)
    if card in state.worlds:
        events.append(UnknownHomeRevolt(seat, place))
    else:
        ships = turn_neutral(kit, state, card)
        events.append(HomeRevolt(seat, card, ships, place))
