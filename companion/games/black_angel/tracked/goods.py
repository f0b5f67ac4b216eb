"""Paying and gaining: the engine's half of the effect vocabulary (B28)."""

from collections import Counter
from collections.abc import Sequence

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.black_angel.rival import is_rival
from companion.games.black_angel.tracked.events import Gained, Goods, Paid, PenaltyPaid, Traded
from companion.games.black_angel.tracked.state import Discarding, Draw, Position, Posting, Repairing, State, Task
from components.black_angel.effects import Amounts, Good
from components.black_angel.model import CARD_DECKS, Bay, Delegation, Kit, Technology
from components.black_angel.words import amount


def delegations_in(kit: Kit, hand: Sequence[str]) -> list[str]:
    return [card for card in hand if card in kit.delegations]


def holdings(kit: Kit, position: Position, seat: int, hand: Sequence[str]) -> dict[Good, int]:
    """All that the seat can pay with."""
    return position.players[seat].goods | {"card": len(delegations_in(kit, hand))}


def in_space(position: Position, seat: int) -> int:
    return sum(landing.owner == seat for landing in position.landings.values())


def spare_robots(kit: Kit, position: Position, seat: int) -> int:
    if is_rival(position.rival, seat):
        return 0
    player = position.players[seat]
    return kit.rules.robots - player.goods["robot"] - sum(player.stations.values()) - in_space(position, seat)


def piece_with_effect(kit: Kit, piece: str) -> Technology | Delegation:
    return kit.tiles.get(piece) or kit.delegations[piece]


def check_payment(kit: Kit, state: State, seat: int, price: Amounts, times: int = 1) -> None:
    held = holdings(kit, state, seat, state.hands[seat])
    for good, count in price:
        if held[good] < count * times:
            raise RuleError(
                "That costs {price}, and you have {held}.", price=amount(good, count * times), held=held[good]
            )


def _available(kit: Kit, position: Position, seat: int, good: Good, wanted: int) -> int:
    """As much of a gain as is to be had (B28a)."""
    if good == "robot":
        return min(wanted, spare_robots(kit, position, seat))
    if good == "repair":
        return min(wanted, sum(position.damage.values()))
    return wanted


def gains(kit: Kit, position: Position, seat: int, piece: str, times: int) -> Goods:
    effect = piece_with_effect(kit, piece).effect
    return [(good, _available(kit, position, seat, good, each * times)) for good, each in effect.gain]


def carry_out(kit: Kit, state: State, seat: int, piece: str, times: int, events: list[Event]) -> list[Task]:
    """Pay, and then gain. Whatever needs a choice or a draw comes back as tasks."""
    price = {good: count * times for good, count in piece_with_effect(kit, piece).effect.pay}
    cards = price.pop("card", 0)
    for good, count in price.items():
        state.players[seat].goods[good] -= count
    paid = list(price.items())
    if not cards:
        return gain(kit, state, seat, piece, times, events, paid)
    if paid:
        events.append(Paid(seat, piece, paid))
    return [Discarding(seat, cards, piece, times)]


def gain(
    kit: Kit, state: State, seat: int, piece: str, times: int, events: list[Event], paid: Goods | None = None
) -> list[Task]:
    """`paid` is a price that has not been told yet."""
    gained = gains(kit, state, seat, piece, times)
    tasks: list[Task] = []
    for good, count in gained:
        if good == "card":
            tasks += [Draw(CARD_DECKS[piece_with_effect(kit, piece).colour], seat) for _ in range(count)]
        elif good == "posting":
            tasks.append(Posting(seat, count))
        elif good == "repair":
            tasks.append(Repairing(seat, count))
        else:
            state.players[seat].goods[good] += count
    events.append(Traded(seat, piece, paid, gained) if paid else Gained(seat, piece, gained))
    return tasks


def penalties(kit: Kit, position: Position, seat: int, bay: Bay) -> dict[Good, int]:
    """What the Ravagers and the damage there would take from the seat, as far as it can pay (B18, B18a)."""
    owed: Counter[Good] = Counter()
    for card in position.aboard:
        if kit.ravagers[card].bay == bay:
            owed.update(dict(kit.ravagers[card].penalty))
    if kit.rules.is_heavily_damaged(bay, position.damage[bay]):
        owed["point"] += kit.rules.damage_points
    held = position.players[seat].goods
    return {good: min(count, held[good]) for good, count in owed.items() if count and held[good]}


def pay_penalties(kit: Kit, state: State, seat: int, bay: Bay, events: list[Event]) -> None:
    if lost := penalties(kit, state, seat, bay):
        for good, count in lost.items():
            state.players[seat].goods[good] -= count
        events.append(PenaltyPaid(seat, bay, list(lost.items())))
