"""What to move on the table to get from one tracked position to another."""

from companion.engine.events import Event
from companion.games.ashes.events import RoundSet
from companion.games.ashes.fight import Fight
from companion.games.ashes.tracked.events import HomesSet, NotFaceUp, OwnHand, PlanetSet, UnderWay
from companion.games.ashes.tracked.view import View
from components.ashes.model import Kit


def net_changes(kit: Kit, before: View, after: View) -> list[Event]:
    events: list[Event] = []
    for card in sorted(before.worlds.keys() | after.worlds.keys()):
        world = after.worlds.get(card)
        if world is None:
            events.append(NotFaceUp(card))
        elif world != before.worlds.get(card):
            events.append(PlanetSet(world.owner, card, world.ships))
    for seat, (was, player) in enumerate(zip(before.players, after.players, strict=True)):
        if was.home_ships != player.home_ships:
            events.append(HomesSet(seat, player.home_ships))
    if _hand(before) != _hand(after):
        events.append(OwnHand(after.seat, _hand(after)))
    if _under_way(before) != _under_way(after):
        events.append(UnderWay(_under_way(after)))
    if before.round != after.round:
        events.append(RoundSet(max(1, after.round)))
    return events


def _hand(view: View) -> list[int]:
    return [home.card for home in view.home_row if home.card is not None]


def _under_way(view: View) -> list[tuple[int, int | None]]:
    fleets: list[tuple[int, int | None]] = [(arrival.ships, arrival.card) for arrival in view.arrivals]
    if isinstance(view.task, Fight):
        fleets.append((view.task.attackers, view.task.card))
    elif view.task:
        fleets.append((view.task.ships, None))
    return fleets
