"""Research, repair, destroying Ravagers and posting robots (B13, B14, B15, B18)."""

from collections.abc import Sequence

from companion.engine.protocol import Event, RuleError
from companion.games.black_angel.tracked import goods
from companion.games.black_angel.tracked.actions import Install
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
from components.black_angel.model import ABOARD, BAY_NAMES, COLOURS, Bay, Colour, Kit


def strength(kit: Kit, position: Position, bay: Bay, pips: int) -> int:
    """What a die counts there."""
    if kit.rules.is_heavily_damaged(bay, position.damage[bay]):
        return max(0, pips - kit.rules.damage_loss)
    return pips


def prices(kit: Kit, position: Position, old: Sequence[str] | None = None) -> dict[str, int]:
    rules = kit.rules
    old = position.display[: rules.old_tiles] if old is None else old
    ordinary = {tile: rules.old_price if tile in old else rules.new_price for tile in position.display}
    return ordinary | dict.fromkeys(position.advanced, rules.advanced_price)


def why_no_work(kit: Kit, position: Position, colour: Colour, pips: int) -> str | None:
    """Why this die can do nothing aboard, if it cannot."""
    bay = ABOARD[colour]
    power = strength(kit, position, bay, pips)
    if not power:
        return "The die counts 0 there."
    if bay == "research" and not any(price <= power for price in prices(kit, position).values()):
        return "The die pays for no technology on display."
    if bay == "repair" and not any(position.damage.values()):
        return "The frigate has no damage."
    if bay == "destroy" and not position.aboard:
        return "No Ravager is aboard."
    return None


def work(kit: Kit, state: State, die: Spending, events: list[Event]) -> list[Task]:
    if cause := why_no_work(kit, state, die.colour, die.pips):
        raise RuleError(cause)
    bay = ABOARD[die.colour]
    power = strength(kit, state, bay, die.pips)
    events.append(Event("work" if power == die.pips else "work-hampered", die.seat, {"bay": bay, "pips": power}))
    goods.pay_penalties(kit, state, die.seat, bay, events)
    if bay == "research":
        return [Researching(die.seat, power, state.display[: kit.rules.old_tiles]), Routine("refill")]
    return [Repairing(die.seat, power) if bay == "repair" else Destroying(die.seat, power)]


def install(kit: Kit, state: State, task: Researching, chosen: Install, events: list[Event]) -> None:
    price = prices(kit, state, task.old).get(chosen.tile)
    if price is None:
        raise RuleError("“{tile}” is not on display.", tile=chosen.tile[:20])
    if price > task.pips:
        raise RuleError("That tile costs {price} pips, and the die has {pips} left.", price=price, pips=task.pips)
    task.pips -= price
    row = state.advanced if chosen.tile in kit.advanced else state.display
    row.remove(chosen.tile)
    player = state.players[task.seat]
    player.grid, fallen = pushed(player.grid, chosen.line, chosen.tile)
    events.append(Event("install", task.seat, {"piece": chosen.tile, "line": chosen.line}))
    if fallen in kit.advanced:
        player.pushed_off.append(fallen)
        events.append(Event("push-off", task.seat, {"piece": fallen}))
    elif fallen:
        state.discards.append(fallen)
        player.goods["point"] += kit.rules.retire_points
        events.append(Event("retire", task.seat, {"piece": fallen, "points": kit.rules.retire_points}))


def repair(kit: Kit, state: State, task: Repairing, bay: Bay, events: list[Event]) -> None:
    if not state.damage[bay]:
        raise RuleError("{bay} has no damage.", bay=BAY_NAMES[bay])
    task.count -= 1
    state.damage[bay] -= 1
    state.players[task.seat].goods["debris"] += 1
    state.players[task.seat].goods["point"] += kit.rules.repair_points
    events.append(Event("repair", task.seat, {"bay": bay, "points": kit.rules.repair_points}))


def destroy(kit: Kit, state: State, task: Destroying, card: str, events: list[Event]) -> None:
    if card not in state.aboard:
        raise RuleError("“{card}” is not a Ravager aboard.", card=card[:20])
    task.count -= 1
    state.aboard.remove(card)
    state.hands[task.seat].append(card)
    state.players[task.seat].goods["point"] += kit.rules.destroy_points
    facts = {"piece": card, "bay": kit.ravagers[card].bay, "points": kit.rules.destroy_points}
    events.append(Event("destroy", task.seat, facts))


def open_stations(kit: Kit, position: Position, seat: int) -> list[Colour]:
    """Where the seat can post a robot now."""
    player = position.players[seat]
    return [colour for colour in COLOURS if player.goods["robot"] and player.stations[colour] < kit.rules.station_limit]


def post(kit: Kit, state: State, seat: int, colour: Colour, events: list[Event]) -> None:
    if colour not in open_stations(kit, state, seat):
        raise RuleError("A station holds at most {most} of your robots.", most=kit.rules.station_limit)
    state.players[seat].goods["robot"] -= 1
    state.players[seat].stations[colour] += 1
    events.append(Event("post", seat, {"colour": colour}))
