"""Where a beaten side's ships go: home (A14, A14c), or to another neutral planet (A15)."""

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.ashes.checks import check_card
from companion.games.ashes.tracked import fleets, homes
from companion.games.ashes.tracked.actions import Choose
from companion.games.ashes.tracked.events import NoHome, NoNeutralLeft, NoRoomAtHome, Reinforced, Retreated
from companion.games.ashes.tracked.state import Flight, Reinforce, Retreat, State
from components.ashes.model import Kit
from components.ashes.words import planet_name


def choices(kit: Kit, state: State, flight: Flight) -> list[Choose]:
    """With none, the ships are lost. With one, nobody is asked."""
    match flight:
        case Reinforce():
            return [Choose(card) for card in state.colonies(None)]
        case Retreat():
            return _retreats(kit, state, flight)


def _retreats(kit: Kit, state: State, flight: Retreat) -> list[Choose]:
    row = state.players[flight.seat].home_row
    rooms = {home.card: homes.room(kit, home) for home in row if home.card and homes.room(kit, home)}
    whole = [Choose(card) for card in rooms]
    if len(rooms) < 2:
        return whole
    parts = [Choose(card, ships) for card, room in rooms.items() for ships in range(1, min(room, flight.ships))]
    return whole + parts


def check_choice(kit: Kit, state: State, flight: Flight, action: Action) -> Choose:
    if not isinstance(action, Choose):
        raise RuleError("Choose the planet that the survivors go to first.")
    check_card(kit, len(state.players), action.card)
    legal = choices(kit, state, flight)
    name = planet_name(kit, action.card)
    if Choose(action.card) not in legal:
        raise RuleError(
            "{planet} is not a neutral planet."
            if isinstance(flight, Reinforce)
            else "{planet} is not a home planet of yours with room for a ship.",
            planet=name,
        )
    if action not in legal:
        raise RuleError("{planet} cannot take just {ships} of these ships.", planet=name, ships=action.ships)
    return action


def land(kit: Kit, state: State, flight: Flight, choice: Choose | None, events: list[Event]) -> None:
    if choice is None:
        events.append(_lost(state, flight))
    elif isinstance(flight, Retreat):
        _land_at_home(kit, state, flight, choice, events)
    else:
        lost = flight.ships - fleets.land(kit, state, choice.card, flight.ships)
        events.append(Reinforced(flight.seat, choice.card, flight.ships, lost, state.worlds[choice.card].ships))


def _lost(state: State, flight: Flight) -> Event:
    if isinstance(flight, Reinforce):
        return NoNeutralLeft(flight.seat, flight.ships)
    if state.players[flight.seat].homes:
        return NoRoomAtHome(flight.seat, flight.ships)
    return NoHome(flight.seat, flight.ships)


def _land_at_home(kit: Kit, state: State, flight: Retreat, choice: Choose, events: list[Event]) -> None:
    player = state.players[flight.seat]
    place = homes.place_of(player, choice.card)
    home = player.home_row[place]
    landed = homes.land(kit, home, choice.ships or flight.ships)
    events.append(Retreated(flight.seat, landed, place, home.ships))
    if landed < flight.ships:
        state.next_do(Retreat(flight.seat, flight.ships - landed))
