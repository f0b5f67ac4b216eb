"""Research, repair, destroying Ravagers and posting robots (B13, B14, B15, B18)."""

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.black_angel.tracked import goods
from companion.games.black_angel.tracked.actions import Install
from companion.games.black_angel.tracked.events import (
    Destroyed,
    Installed,
    Posted,
    PushedOff,
    Repaired,
    Retired,
    Worked,
)
from companion.games.black_angel.tracked.state import (
    Destroying,
    Position,
    Repairing,
    Researching,
    Routine,
    Spending,
    State,
    Task,
)
from components.black_angel.grid import pushed
from components.black_angel.model import ABOARD, COLOURS, Bay, Colour, Kit
from components.black_angel.words import BAY_NAMES
from components.language import Message


def prices(kit: Kit, position: Position) -> dict[str, int]:
    ordinary = dict.fromkeys(position.display, kit.rules.technology_price)
    return ordinary | dict.fromkeys(position.advanced, kit.rules.advanced_price)


def why_no_work(kit: Kit, position: Position, colour: Colour, pips: int) -> Message | None:
    """Why this die can do nothing aboard, if it cannot."""
    bay = ABOARD[colour]
    if not pips:
        return Message("A die that shows 0 does nothing aboard.")
    if bay == "research" and not any(price <= pips for price in prices(kit, position).values()):
        return Message("The die pays for no technology on display.")
    if bay == "repair" and not any(position.damage.values()):
        return Message("The frigate has no damage.")
    if bay == "destroy" and not position.aboard:
        return Message("No Ravager is aboard.")
    return None


def work(kit: Kit, state: State, die: Spending, events: list[Event]) -> list[Task]:
    if cause := why_no_work(kit, state, die.colour, die.pips):
        raise RuleError(cause)
    bay = ABOARD[die.colour]
    events.append(Worked(die.seat, bay, die.pips))
    goods.pay_penalties(kit, state, die.seat, bay, events)
    if bay == "research":
        return [Researching(die.seat, die.pips), Routine("refill")]
    return [Repairing(die.seat, die.pips) if bay == "repair" else Destroying(die.seat, die.pips)]


def install(kit: Kit, state: State, task: Researching, chosen: Install, events: list[Event]) -> None:
    price = prices(kit, state).get(chosen.tile)
    if price is None:
        raise RuleError("“{tile}” is not on display.", tile=chosen.tile[:20])
    if price > task.pips:
        raise RuleError(
            "That tile costs {price, plural, one {# pip} other {# pips}}, and the die has {pips} left.",
            price=price,
            pips=task.pips,
        )
    task.pips -= price
    row = state.advanced if chosen.tile in kit.advanced else state.display
    row.remove(chosen.tile)
    player = state.players[task.seat]
    player.grid, fallen = pushed(player.grid, chosen.line, chosen.tile)
    events.append(Installed(task.seat, chosen.tile, chosen.line))
    if fallen in kit.advanced:
        player.pushed_off.append(fallen)
        events.append(PushedOff(task.seat, fallen))
    elif fallen:
        state.discards.append(fallen)
        events.append(Retired(task.seat, fallen))


def repair(kit: Kit, state: State, task: Repairing, bay: Bay, events: list[Event]) -> None:
    if not state.damage[bay]:
        raise RuleError("{bay} has no damage.", bay=BAY_NAMES[bay])
    task.count -= 1
    state.damage[bay] -= 1
    state.players[task.seat].goods["debris"] += 1
    state.players[task.seat].goods["point"] += kit.rules.repair_points
    events.append(Repaired(task.seat, bay, kit.rules.repair_points))


def destroy(kit: Kit, state: State, task: Destroying, card: str, events: list[Event]) -> None:
    if card not in state.aboard:
        raise RuleError("“{card}” is not a Ravager aboard.", card=card[:20])
    task.count -= 1
    state.aboard.remove(card)
    state.hands[task.seat].append(card)
    state.players[task.seat].goods["point"] += kit.rules.destroy_points
    events.append(Destroyed(task.seat, card, kit.ravagers[card].bay, kit.rules.destroy_points))


def open_stations(kit: Kit, position: Position, seat: int) -> list[Colour]:
    """Where the seat can post a robot now."""
    player = position.players[seat]
    return [colour for colour in COLOURS if player.goods["robot"] and player.stations[colour] < kit.rules.station_limit]


def post(kit: Kit, state: State, seat: int, colour: Colour, events: list[Event]) -> None:
    if colour not in open_stations(kit, state, seat):
        raise RuleError("A station holds at most {most} of your robots.", most=kit.rules.station_limit)
    state.players[seat].goods["robot"] -= 1
    state.players[seat].stations[colour] += 1
    events.append(Posted(seat, colour))
