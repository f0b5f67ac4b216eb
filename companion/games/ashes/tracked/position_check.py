"""Refusing a tracked position from a file that no play or correction could have led to."""

from collections import Counter

from companion.engine.protocol import RuleError
from companion.games.ashes.checks import check_card, check_fight, check_round, check_seat, check_seat_count
from companion.games.ashes.fight import Fight
from companion.games.ashes.tracked.actions import Conquer, Exchange, Found
from companion.games.ashes.tracked.state import Arrival, Draw, Order, Orders, PirateRoll, Player, Routine, State, Task
from components.ashes.model import Kit


def check_position(kit: Kit, state: State) -> None:
    seats = len(state.players)
    check_seat_count(kit, seats)
    if state.round:
        check_round(kit, seats, state.round)
    if bool(state.agenda) == bool(state.result):
        raise RuleError("A game must be either over or waiting for a decision.")
    _check_cards(kit, state)
    for seat in [state.turn, *(state.result.winners if state.result else ())]:
        check_seat(seats, seat)
    for card, world in state.worlds.items():
        check_seat(seats, world.owner)
        _check_ships(world.ships, kit.limit(card))
    for player in state.players:
        _check_player(kit, player)
        if player.order:
            _check_order(kit, state, player, player.order)
    for task in state.agenda:
        _check_task(kit, state, task)


def _check_ships(ships: int, most: int) -> None:
    if not 0 <= ships <= most:
        raise RuleError("A fleet of {ships} ships is where only 0 to {most} can be.", ships=ships, most=most)


def _check_cards(kit: Kit, state: State) -> None:
    """A card may be in play twice, through being misnamed, but is never also in the deck."""
    places = Counter([*state.unseen, *state.under, *set(state.cards_in_play)])
    for card in places:
        check_card(kit, len(state.players), card)
    for card in kit.cards(len(state.players)):
        if places[card] != 1:
            raise RuleError("Card {card} is in {count} places, not 1.", card=card, count=places[card])


def _check_player(kit: Kit, player: Player) -> None:
    if len(set(player.homes)) != len(player.homes):
        raise RuleError("A player holds the same card twice.")
    for home in player.home_row:
        _check_ships(home.ships, kit.largest_garrison)


def _check_order(kit: Kit, state: State, player: Player, order: Order) -> None:
    move = order.move
    for card, ships in order.stations.items():
        check_card(kit, len(state.players), card)
        _check_ships(ships, kit.limit(card))
    if isinstance(move, Conquer):
        _check_face_up(state, move.start)
        _check_face_up(state, move.target)
        _check_ships(move.ships, kit.rules.largest_attack)
    elif isinstance(move, Found | Exchange) and move.card not in player.homes:
        raise RuleError("An order names card {card}, which its player does not hold.", card=move.card)


def _check_face_up(state: State, card: int) -> None:
    if card not in state.worlds:
        raise RuleError("Card {card} is part of an attack, but is not face up.", card=card)


def _check_task(kit: Kit, state: State, task: Task) -> None:
    seats = len(state.players)
    if isinstance(task, Fight):
        _check_face_up(state, task.card)
        check_fight(kit, seats, task)
    elif isinstance(task, Orders | Routine):
        for seat in task.seats:
            check_seat(seats, seat)
    elif not isinstance(task, PirateRoll):
        check_seat(seats, task.seat)
        if isinstance(task, Arrival):
            _check_face_up(state, task.card)
        if not isinstance(task, Draw):
            _check_ships(task.ships, kit.largest_garrison)
