"""Making the app agree with the table, at any moment of play. A correction changes only what it names."""

from msgspec import UNSET, UnsetType

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.ashes.checks import check_card, check_garrison, check_round, check_seat
from companion.games.ashes.events import RoundSet, TurnSet
from companion.games.ashes.tracked import deck, homes, rounds
from companion.games.ashes.tracked.events import (
    HomeCardSet,
    HomeRedrawn,
    HomesSet,
    OrderWithdrawn,
    PlanetRemoved,
    PlanetSet,
)
from companion.games.ashes.tracked.state import Draw, Orders, Routine, State, World
from components.ashes.model import Kit
from components.ashes.words import planet_name
from components.language import Message


class SetPlanet(Action, frozen=True, tag="set-planet"):
    """The planet lies face up with this owner, None for neutral, and these ships. What is left out stays."""

    card: int
    owner: int | UnsetType | None = UNSET
    ships: int | UnsetType = UNSET

    labels = {"ships": Message("Ships")}


class RemovePlanet(Action, frozen=True, tag="remove-planet"):
    card: int


class SetFleet(Action, frozen=True, tag="set-fleet"):
    """The seat has this many ships at home. Its home planets share them evenly."""

    seat: int
    ships: int


class SetHomeShips(Action, frozen=True, tag="set-home-ships"):
    """The ships on one of a seat's home planets, whose place is counted from 0 on the left."""

    seat: int
    place: int
    ships: int

    labels = {"ships": Message("Ships")}


class SetHome(Action, frozen=True, tag="set-home"):
    """One's own home planet `old` is really `new`. Either may be None, for one card too few or too many."""

    old: int | None = None
    new: int | None = None


class RedrawHome(Action, frozen=True, tag="redraw-home"):
    """One's own home planet also lies face up, so another card is named or dealt in its place."""

    card: int


class WithdrawOrder(Action, frozen=True, tag="withdraw-order"):
    """Take back one's own order, while others are still choosing theirs."""

    is_announced = False


class SetTurn(Action, frozen=True, tag="set-turn"):
    """This seat is about to move in this round, with its production done. With no seat, the turn goes on."""

    round: int | UnsetType = UNSET
    seat: int | UnsetType = UNSET

    labels = {"round": Message("Round")}


CORRECTIONS = (SetPlanet, RemovePlanet, SetFleet, SetHomeShips, SetHome, RedrawHome, WithdrawOrder, SetTurn)


def amend(kit: Kit, state: State, seat: int, correction: Action) -> list[Event]:
    if not state.agenda:
        raise RuleError("The game is over. Undo its last step first.")
    events: list[Event] = []
    match correction:
        case SetPlanet():
            _set_planet(kit, state, correction, events)
        case RemovePlanet(card):
            _remove_planet(kit, state, card, events)
        case SetFleet(owner, ships):
            _set_fleet(kit, state, owner, ships, events)
        case SetHomeShips():
            _set_home_ships(kit, state, correction, events)
        case SetHome(old, new):
            _set_home(kit, state, seat, old, new, events)
        case RedrawHome(card):
            _redraw_home(state, seat, card, events)
        case WithdrawOrder():
            _withdraw_order(state, seat, events)
        case SetTurn():
            _set_turn(kit, state, correction, events)
    return events


def _set_planet(kit: Kit, state: State, correction: SetPlanet, events: list[Event]) -> None:
    card = correction.card
    check_card(kit, len(state.players), card)
    before = state.worlds.get(card, World(None, kit.planet(card).population))
    owner = before.owner if correction.owner is UNSET else correction.owner
    ships = before.ships
    if correction.ships is not UNSET:
        ships = correction.ships
        check_garrison(kit, card, ships)
    if owner is not None:
        check_seat(len(state.players), owner)
        state.players[owner].out = False
    deck.take(state, card)
    state.worlds[card] = World(owner, ships)
    events.append(PlanetSet(owner, card, ships))


def _remove_planet(kit: Kit, state: State, card: int, events: list[Event]) -> None:
    check_card(kit, len(state.players), card)
    if card not in state.worlds:
        raise RuleError("{planet} is not face up.", planet=planet_name(kit, card))
    del state.worlds[card]
    deck.put_back(state, card, state.unseen)
    events.append(PlanetRemoved(card))


def _set_fleet(kit: Kit, state: State, seat: int, ships: int, events: list[Event]) -> None:
    check_seat(len(state.players), seat)
    player = state.players[seat]
    count = len(player.home_row)
    if not count:
        raise RuleError("That player has no home planet.")
    most = count * kit.largest_garrison
    if not 0 <= ships <= most:
        raise RuleError("These home planets hold 0 to {most} ships, not {ships}.", most=most, ships=ships)
    for home, share in zip(player.home_row, kit.rules.share_among_homes(ships, count), strict=True):
        home.ships = share
    events.append(HomesSet(seat, player.home_ships))


def _set_home_ships(kit: Kit, state: State, correction: SetHomeShips, events: list[Event]) -> None:
    check_seat(len(state.players), correction.seat)
    player = state.players[correction.seat]
    if not 0 <= correction.place < len(player.home_row):
        raise RuleError("That player has no home planet in that place.")
    # Refusing by the card's own limit would tell its population to anyone who tried.
    if not 1 <= correction.ships <= kit.largest_garrison:
        raise RuleError(
            "A home planet holds 1 to {most} ships, not {ships}.", most=kit.largest_garrison, ships=correction.ships
        )
    player.home_row[correction.place].ships = correction.ships
    events.append(HomesSet(correction.seat, player.home_ships))


def _set_home(kit: Kit, state: State, seat: int, old: int | None, new: int | None, events: list[Event]) -> None:
    player = state.players[seat]
    held = len(player.homes) + state.agenda.count(Draw(seat))
    if old is None and (new is None or held >= kit.rules.home_planets):
        raise RuleError("Say which of your home planets is wrong.")
    if old is not None and old not in player.homes:
        raise RuleError("Card {card} is not one of your home planets.", card=old)
    if new is not None:
        deck.check_draw(kit, state, seat, new)
        deck.take(state, new)
        player.out = False
    homes.rename(player, old, new)
    if old is not None:
        deck.put_back(state, old, state.unseen)
    events.append(HomeCardSet(seat, player.home_ships))


def _redraw_home(state: State, seat: int, card: int, events: list[Event]) -> None:
    player = state.players[seat]
    if card not in player.homes or card not in state.worlds:
        raise RuleError("Only a home planet of yours that also lies face up can be drawn again.")
    homes.lift_card(player, card)
    state.next_do(Draw(seat))
    events.append(HomeRedrawn(seat))


def _withdraw_order(state: State, seat: int, events: list[Event]) -> None:
    player = state.players[seat]
    if not player.order or not isinstance(state.agenda[0], Orders):
        raise RuleError("You have no sealed order to take back.")
    player.order = None
    events.append(OrderWithdrawn(seat))


def _set_turn(kit: Kit, state: State, correction: SetTurn, events: list[Event]) -> None:
    round_ = state.round if correction.round is UNSET else correction.round
    if not state.round:
        raise RuleError("Finish the set-up first.")
    check_round(kit, len(state.players), round_)
    seat = correction.seat
    if seat is UNSET:
        state.round = round_
        events.append(RoundSet(round_))
        return
    check_seat(len(state.players), seat)
    if state.players[seat].out:
        raise RuleError("That player is out of the game.")
    state.round = round_
    state.moment += 1
    for player in state.players:
        player.order = None
    draws = [task for task in state.agenda if isinstance(task, Draw)]
    turn, *later = rounds.rest_of_round(state, seat)
    assert isinstance(turn, Routine)
    movers = [mover for mover in turn.seats if not state.players[mover].out]
    # A colony that a fleet has just left empty cannot wait for the end of a turn that is given up.
    state.agenda = [*draws, Routine("revolts"), *rounds.moves_and_battles(state, movers), *later]
    events.append(TurnSet(seat, round_))
