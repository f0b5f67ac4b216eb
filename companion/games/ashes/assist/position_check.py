"""Refusing an assist position from a file that no play or correction could have led to."""

from companion.engine.protocol import RuleError
from companion.games.ashes.assist.state import Position
from companion.games.ashes.checks import check_card, check_fight, check_round, check_seat, check_seat_count
from components.ashes.model import Kit


def check_position(kit: Kit, state: Position) -> None:
    check_seat_count(kit, state.seats)
    check_round(kit, state.seats, state.last_round)
    if state.round:
        check_round(kit, state.seats, state.round)
    winners = state.result.winners if state.result else ()
    for seat in [state.turn, *state.owners.values(), *state.out, *state.dispossessed, *state.just_lost, *winners]:
        check_seat(state.seats, seat)
    for card in state.owners:
        check_card(kit, state.seats, card)
    if state.attack:
        check_card(kit, state.seats, state.attack.card)
    if state.fight:
        check_fight(kit, state.seats, state.fight)
    if not state.result and (not state.order or (state.phase == "battle" and state.turn is None)):
        raise RuleError("The game is not over, but it is nobody's turn.")
