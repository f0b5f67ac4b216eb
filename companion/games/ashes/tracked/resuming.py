"""Going on after corrections: orders and battles that were under way are fitted to the corrected position."""

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.ashes.events import BattleOff
from companion.games.ashes.fight import Fight
from companion.games.ashes.tracked import legal_moves, reorganising, rounds
from companion.games.ashes.tracked.actions import Reorganise
from companion.games.ashes.tracked.events import OrderReturned
from companion.games.ashes.tracked.state import Arrival, Order, State
from components.ashes.model import Kit


def resume(kit: Kit, state: State) -> list[Event]:
    events: list[Event] = []
    _refit_battles(state, events)
    for seat, player in enumerate(state.players):
        if player.order and not _still_stands(kit, state, seat, player.order):
            player.order = None
            events.append(OrderReturned(seat))
    rounds.advance(kit, state, events)
    return events


def _still_stands(kit: Kit, state: State, seat: int, order: Order) -> bool:
    try:
        legal_moves.check_move(kit, state, seat, order.move)
    except RuleError:
        return False
    if not isinstance(order.move, Reorganise):
        return True
    left_over = reorganising.ships_to_place(kit, state, seat) - sum(order.stations.values())
    same_planets = list(order.stations) == reorganising.planets(state, seat)
    return same_planets and not left_over


def _refit_battles(state: State, events: list[Event]) -> None:
    for task in list(state.agenda):
        if not isinstance(task, Fight | Arrival):
            continue
        attacker = task.attacker if isinstance(task, Fight) else task.seat
        world = state.worlds.get(task.card)
        if world is None or world.owner == attacker:
            state.agenda.remove(task)
            state.moment += 1
            events.append(BattleOff(attacker, task.card))
        elif isinstance(task, Fight) and (task.defender, task.defenders) != (world.owner, world.ships):
            task.defender = world.owner
            task.defenders = world.ships
            state.moment += 1
