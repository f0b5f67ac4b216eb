"""The variables for the decision in hand, and the cells that it lights up."""

from collections import defaultdict
from typing import Any

from msgspec import to_builtins

from companion.games.utilizers.events import Placed
from companion.games.utilizers.tracked import combat, setup, work_orders
from companion.games.utilizers.tracked.actions import Done, Give, Select
from companion.games.utilizers.tracked.state import Jump, Shot, State
from companion.web.games.utilizers import focus, offers, sights
from companion.web.games.utilizers.offers import Flight
from companion.web.games.utilizers.overlay import Overlay, Spot
from companion.web.games.utilizers.sights import Strike
from companion.web.screens import Moment, Picks
from components.utilizers.attacks import Need
from components.utilizers.hexes import NAME, names
from components.utilizers.model import Kit


def _is_last_to_move(state: State) -> bool:
    return state.phase == "moves" and state.nation == state.opponents - 1


def _ending_the_moves(moment: Moment, spots: list[Spot]) -> list[Spot]:
    """A Civilization has nothing to decide after its last move, so one tap does both, if no roll comes between."""
    state = moment.view.position
    if state.phase != "moves" or any(isinstance(action, Give) for action in moment.actions):
        return spots
    if state.left > 1 and (state.mover.fleet & ~state.board.moved).bit_count() > 1:
        return spots
    done = to_builtins(Done())
    return [
        spot._replace(data=[*spot.data, done]) if spot.style.startswith(("fly", "jump")) else spot for spot in spots
    ]


def _offered_ship(moment: Moment, ready: list[str]) -> str | None:
    """A Civilization moves most of its few ships, so the next is in hand until the player chooses another."""
    state = moment.view.position
    if state.phase != "moves" or not ready or moment.picks.get("ship") in ready:
        return None
    return sights.most_wanted_ship(moment.kit, state, ready)


def _volley(moment: Moment) -> list[Strike]:
    """The attacks that a Civilization's ships would make from where they stand."""
    decision = moment.decision
    if not decision or decision.seat is None or decision.kind not in ("moves", "counterattacks"):
        return []
    return sights.volley(sights.strikes(moment.kit, moment.view.position, decision.seat))


def _shot_need(kit: Kit, state: State) -> Need | None:
    """That of the attack which waits for its roll."""
    shot = state.tasks[0] if state.tasks else None
    if not isinstance(shot, Shot):
        return None
    if nation := state.board.owner(shot.target):
        return combat.utilizer_need(kit.rules, state.board, nation, shot.target, shot.attackers)
    return combat.counter_need(kit.rules, state.board, shot.target, shot.attackers)


def _of_roll(state: State, pieces: set[Placed]) -> Overlay | None:
    """The attack or the jump that waits for its die."""
    match state.tasks:
        case [Shot() as shot, *_]:
            arrows = [(cell, NAME[shot.target], "attack") for cell in names(shot.attackers)]
        case [Jump() as jump, *_]:
            arrows = [(NAME[jump.start], NAME[jump.to], "jump")]
        case _:
            return None
    end = arrows[0][1]
    focus = [end, *(start for start, _, _ in arrows)]
    return Overlay(pieces, ringed=[end], arrows=arrows, focus=focus, labels={end: None})


def _focus(moment: Moment, in_hand: Flight | None, spots: list[Spot], strikes: list[Strike]) -> list[str]:
    state = moment.view.position
    if in_hand:
        return focus.round_a_flight(in_hand)
    if strikes:
        return [cell for strike in strikes for cell in (strike.action.target, *strike.action.ships)]
    if state.phase == "work" and moment.picks.get("order") in work_orders.ORDERS:
        return focus.among_sites(state.board, spots, moment.picks.get("planet"))
    return [spot.cell for spot in spots if spot.style != "yard"] or focus.the_front(state.board)


def variables(moment: Moment, pieces: set[Placed]) -> dict[str, Any]:
    kit, state, decision = moment.kit, moment.view.position, moment.decision
    offered = defaultdict(list)
    for action in moment.actions:
        offered[action.__struct_config__.tag].append(to_builtins(action))
    ready = [action.cell for action in moment.actions if isinstance(action, Select)]
    if offered_ship := _offered_ship(moment, ready):
        moment = moment._replace(picks=Picks(moment.picks | {"ship": offered_ship}))
    in_hand = offers.flight(moment)
    possible = sights.strikes(kit, state, decision.seat or 0) if decision and offered["attack"] else []
    best = sights.best_by_target(possible)
    aimed = [strike for strike in possible if strike.action.target == moment.picks.get("target")]
    volley = _volley(moment)
    spots = _ending_the_moves(moment, offers.spots(moment, in_hand, possible))
    ringed = [in_hand.start, *in_hand.cargo] if in_hand else [strike.action.target for strike in aimed[:1]]
    arrows = [(ship, strike.action.target, "attack") for strike in aimed[:1] or volley for ship in strike.action.ships]
    spent = names(state.board.fired if state.phase.endswith("attacks") else state.board.moved)
    in_sight = _focus(moment, in_hand, spots, aimed or possible)
    labels = dict.fromkeys(ringed[:1] if aimed else ())
    overlay = Overlay(pieces, spots, (), ringed, arrows, spent, in_sight, labels, in_hand.start if in_hand else "")
    return {
        "overlay": _of_roll(state, pieces) or overlay,
        "in_hand": in_hand,
        "strikes": aimed or [strike for strike in possible if best[strike.action.target] is strike],
        "volley": volley,
        "is_last_to_move": _is_last_to_move(state),
        "aimed": bool(aimed),
        "several": {strike.action.target for strike in possible if best[strike.action.target] is not strike},
        "offered": offered,
        "ready": ready,
        "task": state.tasks[0] if state.tasks else None,
        "shot_need": _shot_need(kit, state),
        "obstacles": work_orders.obstacles(kit, state, state.mover) if state.phase == "work" else {},
        "placing": setup.next_piece(kit, state.mover) if state.phase == "set-up" else None,
    }
