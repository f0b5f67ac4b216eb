"""A seat's position as it would be once it had taken a die, to see what the die could do."""

from msgspec.structs import replace

from companion.games.black_angel.dice import Take, price_of
from companion.games.black_angel.tracked.state import Spending
from companion.games.black_angel.tracked.view import View
from components.black_angel.model import Kit


def after_taking(kit: Kit, view: View, take: Take) -> tuple[View, Spending]:
    """Paying for a die can change what it can do."""
    assert view.seat is not None
    player = view.players[view.seat]
    goods = dict(player.goods)
    for good, count in price_of(kit.rules, view.seat, take):
        goods[good] -= count
    dice = list(player.dice)
    if take.owner == view.seat:
        dice.remove(take.die)
    players = list(view.players)
    players[view.seat] = replace(player, goods=goods, dice=dice)
    return replace(view, players=players), Spending(view.seat, take.colour, take.pips)
