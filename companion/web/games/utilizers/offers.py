"""Which cells light up for a decision, and what tapping each one sends."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.games.utilizers.tracked import moves, travel
from companion.games.utilizers.tracked.actions import Attack, Enter, Go, Load, Place, Relocate, Select, Work
from companion.games.utilizers.tracked.layout import piece_on
from companion.games.utilizers.tracked.state import Moving, State
from companion.web.games.utilizers import sights
from companion.web.games.utilizers.overlay import Spot
from companion.web.games.utilizers.sights import Quarry, Strike
from companion.web.games.utilizers.wording.pieces import label, noun
from companion.web.screens import Moment, Picks
from components.dice import SIDES, percent
from components.language import Message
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
    # For a Civilization's ship: whom it can go for, and the one of them that has been tapped.
    quarries: list[Quarry]
    aim: Quarry | None


def _act(cell: str, style: str, words: Message, *actions: Action, note: str | Message = "") -> Spot:
    return Spot(cell, style, words(cell=cell), "act", to_builtins(list(actions)), note)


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
    quarries = sights.quarries(kit, state, moving.start) if state.mover else []
    aim = next((quarry for quarry in quarries if NAME[quarry.cell] == picks.get("target")), None)
    spots = [*_destinations(kit, state, moving, unsent), *_quarries(state, moving, quarries)]
    piece = piece_on(state.board, moving.start)
    return Flight(NAME[moving.start], piece, names(moving.cargo), loads, unsent, spots, quarries, aim)


def _destinations(kit: Kit, state: State, moving: Moving, unsent: list[Action]) -> Iterator[Spot]:
    board = state.board
    ways = moves.reach(kit, state, moving.start, moving.cargo)
    # A cell that people might expect to be lit can be tapped too, to be told why it is not.
    jump_planets = travel.jump_planets(state.terrain, board, state.mover).departures
    tempting = within(BIT[moving.start], travel.flying_range(kit.rules, state.mover) + 1) | around(jump_planets)
    for name in names(tempting & board.empty(state.terrain) & ~ways.anywhere):
        yield _act(name, "unlit", WHY_NOT, *unsent, Go(name))
    foes = board.utilizers if state.mover else board.allies | board.settled
    telling = around(foes) | board.blocks
    for cell in each(ways.anywhere):
        risk = ways.risk(kit.rules, cell)
        chance = percent(1 - risk / SIDES)
        if has(ways.flown, cell):
            style, words = "fly", Message("Fly to {cell}")
        else:
            style, words = "risky" if risk else "jump", Message("Jump to {cell}, {chance} safe", chance=chance)
        style += " telling" if has(telling, cell) else " plain"
        yield _act(NAME[cell], style, words, *unsent, Go(NAME[cell]), note=chance if risk else "")


def _quarries(state: State, moving: Moving, quarries: Sequence[Quarry]) -> Iterator[Spot]:
    for quarry in quarries:
        name = NAME[quarry.cell]
        words = Message("Go for the {piece} on {cell}", piece=noun(piece_on(state.board, quarry.cell)), cell=name)
        yield Spot(name, "quarry", words, "pick", {"ship": NAME[moving.start], "target": name})


def _targets(state: State, seat: int | None, possible: Sequence[Strike]) -> Iterator[Spot]:
    best = sights.best_by_target(possible)
    for name, strike in best.items():
        chance = percent(strike.need.chance)
        words = Message("Attack the {piece} on {cell}, {chance}", piece=noun(strike.piece), chance=chance)
        yield _act(name, "target", words, strike.action, note=chance)
    # A neighbour that cannot be attacked can still be tapped, to be told why not.
    board = state.board
    own, foes = (
        (board.utilizers, board.allies | board.settled) if seat == state.utilizers else (board.allies, board.utilizers)
    )
    for cell in each(foes & around(own & ~board.fired)):
        if NAME[cell] not in best:
            attempt = Attack(NAME[cell], names(own & ~board.fired & NEXT_TO[cell]))
            yield _act(NAME[cell], "barred", WHY_NOT, attempt)


def _planets_with_work(state: State, actions: Sequence[Action]) -> Iterator[Spot]:
    """A tap on a planet takes up the first order that it can give."""
    for action in reversed(actions):
        if isinstance(action, Work) and state.mover:
            site = BY_NAME[action.cell]
            for planet in names(BIT[site] & state.terrain.planets or NEXT_TO[site] & state.mover.planets):
                words = Message("{order}, at the planet on {cell}", order=label(action.order), cell=planet)
                yield Spot(planet, "yard", words, "pick", {"order": action.order, "planet": planet})


def _spot(action: Action, picks: Picks) -> Spot | None:
    match action, picks.get("order"):
        case Place(cell), _:
            return _act(cell, "fly", Message("Put it on {cell}"), action)
        case Select(cell), None if cell != picks.get("ship"):
            in_hand = {"ship": cell, "cargo": None, "target": None}
            return Spot(cell, "ready", Message("The ship on {cell}", cell=cell), "pick", in_hand)
        case Enter(cell), "enter":
            return _act(cell, "fly", Message("Enter on {cell}"), action)
        case Work(order, cell), chosen if order == chosen:
            return _act(cell, "fly telling", Message("Build on {cell}"), action)
        case Relocate(start, cell), "relocate" if start == picks.get("start"):
            return _act(cell, "fly", Message("Move it to {cell}"), action)
        case Relocate(start, _), "relocate" if "start" not in picks:
            return Spot(start, "ready", Message("The marker on {cell}", cell=start), "pick", {"start": start})
    return None


def spots(moment: Moment, in_hand: Flight | None, possible: Sequence[Strike]) -> list[Spot]:
    state = moment.view.position
    found = list(_planets_with_work(state, moment.actions))
    found += [spot for action in moment.actions if (spot := _spot(action, moment.picks))]
    found += in_hand.spots if in_hand else []
    if possible and moment.decision:
        found += _targets(state, moment.decision.seat, possible)
    return list({spot.cell: spot for spot in found}.values())
