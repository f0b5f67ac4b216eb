"""Which cells light up for a decision, and what tapping each one sends."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.games.utilizers.tracked import attacks, moves, travel
from companion.games.utilizers.tracked.actions import Attack, Enter, Go, Load, Place, Relocate, Select, Work
from companion.games.utilizers.tracked.state import Moving, State
from companion.web.games.utilizers.overlay import Spot
from companion.web.games.utilizers.wording.pieces import noun
from companion.web.screens import Moment, Picks
from components.dice import SIDES, percent
from components.language import Message
from components.utilizers.attacks import Need
from components.utilizers.hexes import BIT, BY_NAME, NAME, NEXT_TO, around, each, has, names, within
from components.utilizers.model import Kit

WHY_NOT = Message("Why not {cell}?")


class Flight(NamedTuple):
    """A ship in hand, its cargo, what else it could take, and the actions that the table has not had yet."""

    start: str
    piece: str
    cargo: tuple[str, ...]
    loads: list[tuple[str, Message]]
    unsent: list[Action]
    spots: list[Spot]


class Strike(NamedTuple):
    action: Attack
    piece: str
    need: Need


def _act(cell: str, style: str, label: Message, *actions: Action, note: str | Message = "") -> Spot:
    return Spot(cell, style, label(cell=cell), "act", to_builtins(list(actions)), note)


def flight(moment: Moment) -> Flight | None:
    kit, state, picks = moment.kit, moment.view.position, moment.picks
    unsent: list[Action] = []
    if moment.decision and state.tasks and isinstance(state.tasks[0], Moving):
        moving = Moving(state.tasks[0].start, state.tasks[0].cargo)
    elif (chosen := Select(picks.get("ship", ""))) in moment.actions:
        moving, unsent = Moving(BY_NAME[chosen.cell]), [chosen]
    else:
        return None
    for name in picks.get("cargo", "").split()[:SIDES]:
        if name in names(moves.loads(kit, state, moving)):
            moving.cargo |= BIT[BY_NAME[name]]
            unsent.append(Load(name))
    loads = [
        (NAME[cell], Message("Tow {cell}" if has(state.board.blocks, cell) else "Carry {cell}", cell=NAME[cell]))
        for cell in each(moves.loads(kit, state, moving) | moving.cargo)
    ]
    piece = state.board.piece_at(moving.start) or "ship"
    spots = list(_destinations(kit, state, moving, unsent))
    return Flight(NAME[moving.start], piece, names(moving.cargo), loads, unsent, spots)


def _destinations(kit: Kit, state: State, moving: Moving, unsent: list[Action]) -> Iterator[Spot]:
    ways = moves.reach(kit, state, moving.start, moving.cargo)
    # A cell that people might expect to be lit can be tapped too, to be told why it is not.
    jump_planets = travel.jump_planets(state.terrain, state.board, state.mover).departures
    tempting = within(BIT[moving.start], travel.flying_range(kit.rules, state.mover) + 1) | around(jump_planets)
    for name in names(tempting & state.board.empty(state.terrain) & ~ways.anywhere):
        yield _act(name, "unlit", WHY_NOT, *unsent, Go(name))
    for cell in each(ways.anywhere):
        name, risk = NAME[cell], ways.risk(kit.rules, cell)
        if has(ways.flown, cell):
            yield _act(name, "fly", Message("Fly to {cell}"), *unsent, Go(name))
        else:
            chance = percent(1 - risk / SIDES)
            label = Message("Jump to {cell}, {chance} safe", chance=chance)
            yield _act(
                name, "risky" if risk else "jump", label, *unsent, Go(name), note=chance if risk else Message("safe")
            )


def strikes(moment: Moment) -> list[Strike]:
    """The best odds first."""
    if not any(isinstance(action, Attack) for action in moment.actions) or not moment.decision:
        return []
    state = moment.view.position
    found = [
        Strike(Attack(NAME[target], names(group)), state.board.piece_at(target), need)
        for target, group, need in attacks.possible(moment.kit, state, moment.decision.seat or 0)
    ]
    return sorted(found, key=lambda strike: (-strike.need.chance, len(strike.action.ships)))


def best_by_target(possible: list[Strike]) -> dict[str, Strike]:
    return {strike.action.target: strike for strike in reversed(possible)}


def _targets(state: State, seat: int | None, possible: list[Strike]) -> Iterator[Spot]:
    best = best_by_target(possible)
    for name, strike in best.items():
        chance = percent(strike.need.chance)
        label = Message("Aim at the {piece} on {cell}, {chance}", piece=noun(strike.piece), cell=name, chance=chance)
        yield Spot(name, "target", label, "pick", {"target": name}, chance)
    # A neighbour that cannot be attacked can still be tapped, to be told why not.
    board = state.board
    own, foes = (
        (board.utilizers, board.allies | board.settled) if seat == state.utilizers else (board.allies, board.utilizers)
    )
    for cell in each(foes & around(own & ~board.fired)):
        if NAME[cell] not in best:
            attempt = Attack(NAME[cell], names(own & ~board.fired & NEXT_TO[cell]))
            yield _act(NAME[cell], "barred", WHY_NOT, attempt)


def _spot(action: Action, picks: Picks) -> Spot | None:
    match action, picks.get("order"):
        case Place(cell), _:
            return _act(cell, "fly", Message("Put it on {cell}"), action)
        case Select(cell), None if cell != picks.get("ship"):
            return Spot(cell, "ready", Message("The ship on {cell}", cell=cell), "pick", {"ship": cell, "cargo": None})
        case Enter(cell), "enter":
            return _act(cell, "fly", Message("Enter on {cell}"), action)
        case Work(order, cell), chosen if order == chosen:
            return _act(cell, "fly", Message("Build on {cell}"), action)
        case Relocate(start, cell), "relocate" if start == picks.get("start"):
            return _act(cell, "fly", Message("Move it to {cell}"), action)
        case Relocate(start, _), "relocate" if "start" not in picks:
            return Spot(start, "ready", Message("The marker on {cell}", cell=start), "pick", {"start": start})
    return None


def spots(moment: Moment, in_hand: Flight | None, possible: list[Strike]) -> list[Spot]:
    found = [spot for action in moment.actions if (spot := _spot(action, moment.picks))]
    found += in_hand.spots if in_hand else []
    if possible and moment.decision:
        found += _targets(moment.view.position, moment.decision.seat, possible)
    return list({spot.cell: spot for spot in found}.values())
