"""Refusals that both modes and the calculators share."""

from companion.engine.protocol import RuleError
from companion.games.ashes.fight import Fight
from companion.games.ashes.options import last_round
from components.ashes.model import Kit
from components.ashes.words import planet_name


def check_card(kit: Kit, seats: int, card: int) -> None:
    cards = kit.cards(seats)
    if card not in cards:
        raise RuleError("There is no planet {card}. The cards run from 1 to {last}.", card=card, last=cards[-1])


def check_seat_count(kit: Kit, seats: int) -> None:
    if not 1 <= seats <= kit.rules.most_players:
        raise RuleError("A table has 1 to {most} seats, not {seats}.", most=kit.rules.most_players, seats=seats)


def check_seat(seats: int, seat: int | None) -> None:
    """None stands for nobody, and passes."""
    if seat is not None and not 0 <= seat < seats:
        raise RuleError("There is no seat {seat} at this table.", seat=seat)


def check_garrison(kit: Kit, card: int, ships: int) -> None:
    if not 1 <= ships <= kit.limit(card):
        raise RuleError(
            "{planet} holds 1 to {most} ships, not {ships}.",
            planet=planet_name(kit, card),
            most=kit.limit(card),
            ships=ships,
        )


def check_round(kit: Kit, seats: int, round_: int) -> None:
    last = last_round(kit, seats)
    if not 1 <= round_ <= last:
        raise RuleError("The rounds run from 1 to {last}, not {round}.", last=last, round=round_)


def check_fight(kit: Kit, seats: int, fight: Fight) -> None:
    check_card(kit, seats, fight.card)
    check_seat(seats, fight.attacker)
    check_seat(seats, fight.defender)
    if fight.defenders:
        check_garrison(kit, fight.card, fight.defenders)
    most = max(kit.rules.largest_attack, kit.rules.pirates_most)
    if not 1 <= fight.attackers <= most:
        raise RuleError("An attack has 1 to {most} ships, not {ships}.", most=most, ships=fight.attackers)
