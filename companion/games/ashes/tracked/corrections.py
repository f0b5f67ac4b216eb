"""Making the app agree with the table."""

from companion.engine.protocol import Action, Event, RuleError
from companion.games.ashes.checks import check_card, check_garrison, check_round, check_seat
from companion.games.ashes.tracked import deck, rounds
from companion.games.ashes.tracked.state import Orders, Routine, State, World
from components.ashes.model import Kit


class SetPlanet(Action, frozen=True, tag="set-planet"):
    """The planet lies face up with this owner, None for neutral, and these ships."""

    card: int
    owner: int | None
    ships: int


class RemovePlanet(Action, frozen=True, tag="remove-planet"):
    card: int


class SetFleet(Action, frozen=True, tag="set-fleet"):
    seat: int
    ships: int


class SetHome(Action, frozen=True, tag="set-home"):
    """One's own home planet `old` is really `new`. Either may be None, for one card too few or too many."""

    old: int | None
    new: int | None


class SetTurn(Action, frozen=True, tag="set-turn"):
    """This seat is about to move in this round, with its production done."""

    round: int
    seat: int


CORRECTIONS = (SetPlanet, RemovePlanet, SetFleet, SetHome, SetTurn)


def correct(kit: Kit, state: State, seat: int, correction: Action) -> list[Event]:
    if not state.agenda or not isinstance(state.agenda[0], Orders):
        raise RuleError("Corrections are made while a move is being chosen. Finish this step first, or undo it.")
    events: list[Event] = []
    match correction:
        case SetPlanet():
            _set_planet(kit, state, correction, events)
        case RemovePlanet(card):
            _remove_planet(kit, state, card, events)
        case SetFleet(owner, ships):
            _set_fleet(kit, state, owner, ships, events)
        case SetHome(old, new):
            _set_home(kit, state, seat, old, new, events)
        case SetTurn(round_, mover):
            _set_turn(kit, state, round_, mover, events)
    # Sealed orders were written for the wrong position, and may be impossible in the right one.
    if any(player.order for player in state.players):
        events.append(Event("orders-returned"))
    for player in state.players:
        player.order = None
    rounds.advance(kit, state, events)
    return events


def _set_planet(kit: Kit, state: State, correction: SetPlanet, events: list[Event]) -> None:
    card, owner, ships = correction.card, correction.owner, correction.ships
    check_card(kit, len(state.players), card)
    check_garrison(kit, card, ships)
    if owner is not None:
        check_seat(len(state.players), owner)
        state.players[owner].out = False
    events.append(Event("set-planet", owner, {"card": card, "ships": ships}))
    if card not in state.worlds:
        deck.take(state, card, events)
    state.worlds[card] = World(owner, ships)


def _remove_planet(kit: Kit, state: State, card: int, events: list[Event]) -> None:
    check_card(kit, len(state.players), card)
    if card not in state.worlds:
        raise RuleError("{planet} is not face up.", planet=kit.planet(card).name)
    del state.worlds[card]
    state.unseen.append(card)
    events.append(Event("remove-planet", None, {"card": card}))


def _set_fleet(kit: Kit, state: State, seat: int, ships: int, events: list[Event]) -> None:
    check_seat(len(state.players), seat)
    if ships and not state.players[seat].homes:
        raise RuleError("A player with no home planet has no home fleet.")
    if not 0 <= ships <= kit.rules.home_fleet_limit:
        raise RuleError(
            "A home fleet holds 0 to {most} ships, not {ships}.", most=kit.rules.home_fleet_limit, ships=ships
        )
    state.players[seat].fleet = ships
    events.append(Event("set-fleet", seat, {"ships": ships}))


def _set_home(kit: Kit, state: State, seat: int, old: int | None, new: int | None, events: list[Event]) -> None:
    player = state.players[seat]
    if old is None and (new is None or len(player.homes) >= kit.rules.home_planets):
        raise RuleError("Say which of your home planets is wrong.")
    if old is not None and old not in player.homes:
        raise RuleError("Card {card} is not one of your home planets.", card=old)
    if new is not None:
        deck.check_draw(kit, state, seat, new)
    events.append(Event("set-home", seat))
    if new is not None:
        deck.take(state, new, events)
        player.homes.append(new)
        player.out = False
    if old is not None:
        player.homes.remove(old)
        state.unseen.append(old)
        state.next_do(Routine("resettle", [seat]))


def _set_turn(kit: Kit, state: State, round_: int, seat: int, events: list[Event]) -> None:
    check_seat(len(state.players), seat)
    check_round(kit, len(state.players), round_)
    if state.players[seat].out:
        raise RuleError("That player is out of the game.")
    state.round = round_
    turn, *later = rounds.rest_of_round(state, seat)
    assert isinstance(turn, Routine)
    movers = [mover for mover in turn.seats if not state.players[mover].out]
    state.agenda = [*rounds.moves_and_battles(state, movers), *later]
    events.append(Event("set-turn", seat, {"round": round_}))
