"""The variables for the decision in hand, and the cells that it lights up."""

from collections import defaultdict
from typing import Any

from msgspec import to_builtins

from companion.games.utilizers.events import Placed
from companion.games.utilizers.tracked import attacks, combat, setup, work_orders
from companion.games.utilizers.tracked.actions import Attack, Done, Select
from companion.games.utilizers.tracked.state import Jump, Shot, State
from companion.web.games.utilizers import offers
from companion.web.games.utilizers.overlay import Overlay, Spot
from companion.web.screens import Moment, Picks
from components.utilizers.attacks import Need
from components.utilizers.hexes import NAME, names
from components.utilizers.model import Kit


def _is_last_to_move(state: State) -> bool:
    return state.phase == "moves" and state.nation == state.opponents - 1


def _ending_the_moves(state: State, spot: Spot) -> Spot:
    """A lone Civilization has nothing to decide after its last move, so one tap does both, if no roll comes between."""
    is_last_move = state.phase == "moves" and state.left == 1 and state.opponents == 1
    if is_last_move and spot.tap == "act" and spot.style in ("fly", "jump"):
        return spot._replace(data=[*spot.data, to_builtins(Done())])
    return spot


def _early_strikes(moment: Moment) -> list[offers.Strike]:
    """The best attack on each target, for a tap that ends the moves and makes it."""
    state = moment.view.position
    if not (_is_last_to_move(state) and moment.decision and moment.decision.kind == "moves"):
        return []
    possible = sorted(attacks.possible(moment.kit, state, state.seat), key=lambda attack: -attack.need.chance)
    strikes = [
        offers.Strike(Attack(NAME[target], names(attackers)), state.board.piece_at(target), need)
        for target, attackers, need in possible
    ]
    return list(offers.best_by_target(strikes).values())


def _offered_ship(moment: Moment) -> str | None:
    """A lone Civilization moves most of its few ships, so the next is in hand until the player chooses another."""
    state = moment.view.position
    ready = [action.cell for action in moment.actions if isinstance(action, Select)]
    is_lone = state.phase == "moves" and state.opponents == 1
    return ready[0] if is_lone and ready and "ship" not in moment.picks else None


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


def variables(moment: Moment, pieces: set[Placed]) -> dict[str, Any]:
    state = moment.view.position
    offered_ship = _offered_ship(moment)
    if offered_ship:
        moment = moment._replace(picks=Picks(moment.picks | {"ship": offered_ship}))
    in_hand = offers.flight(moment)
    possible = offers.strikes(moment)
    spots = [_ending_the_moves(state, spot) for spot in offers.spots(moment, in_hand, possible)]
    aimed = [strike for strike in possible if strike.action.target == moment.picks.get("target")]
    best = offers.best_by_target(possible)
    ringed = [in_hand.start, *in_hand.cargo] if in_hand else [strike.action.target for strike in aimed[:1]]
    near = [spot.cell for spot in spots if spot.style == "fly"] if in_hand else []
    focus = [*ringed, *near] or [spot.cell for spot in spots if spot.style not in ("unlit", "barred")]
    arrows = [(ship, strike.action.target, "attack") for strike in aimed[:1] for ship in strike.action.ships]
    spent = names(state.board.fired if state.phase.endswith("attacks") else state.board.moved)
    offered = defaultdict(list)
    for action in moment.actions:
        offered[action.__struct_config__.tag].append(to_builtins(action))
    return {
        "overlay": _of_roll(state, pieces)
        or Overlay(pieces, spots, (), ringed, arrows, spent, focus, dict.fromkeys(ringed)),
        "in_hand": in_hand,
        "strikes": aimed or [strike for strike in possible if best[strike.action.target] is strike],
        "offered_ship": offered_ship,
        "early_strikes": [] if in_hand and not offered_ship else _early_strikes(moment),
        "aimed": bool(aimed),
        "several": {strike.action.target for strike in possible if best[strike.action.target] is not strike},
        "offered": offered,
        "ready": [action.cell for action in moment.actions if isinstance(action, Select)],
        "task": state.tasks[0] if state.tasks else None,
        "shot_need": _shot_need(moment.kit, state),
        "obstacles": work_orders.obstacles(moment.kit, state, state.mover) if state.phase == "work" else {},
        "placing": setup.next_piece(moment.kit, state.mover) if state.phase == "set-up" else None,
    }
