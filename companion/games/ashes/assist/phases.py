"""The order of phases at an assist table, and how its game ends."""

from companion.engine.protocol import Event, Result
from companion.games.ashes.assist.state import Position, SetRound
from companion.games.ashes.checks import check_round, check_seat
from companion.games.ashes.options import pirate_threat
from companion.games.ashes.victory import leaders, standing
from components.ashes.model import Kit


def next_phase(kit: Kit, state: Position, events: list[Event]) -> None:
    match state.phase:
        case "production":
            state.enter("movement", state.turn)
        case "movement":
            state.enter("battle", state.order[0] if state.turn is None else state.turn)
        case "battle":
            end_turn(kit, state, events)
        case _:
            _next_round(kit, state, events)


def end_turn(kit: Kit, state: Position, events: list[Event]) -> None:
    assert state.turn is not None
    events.append(Event("turn-ends", state.turn))
    if later := state.order[state.order.index(state.turn) + 1 :]:
        state.enter("battle" if "simultaneous" in state.advanced else "production", later[0])
    elif not _declare_winners(kit, state, events):
        match pirate_threat(kit, state.seats, state.round, state.advanced):
            case "roll":
                state.enter("pirate-roll", None)
            case "certain":
                _raid(kit, state, events)
            case "none":
                _next_round(kit, state, events)


def roll_for_pirates(kit: Kit, state: Position, face: int, events: list[Event]) -> None:
    come = face >= kit.rules.pirates_need
    events.append(Event("pirates-come" if come else "pirates-stay", None, {"face": face}))
    (_raid if come else _next_round)(kit, state, events)


def _raid(kit: Kit, state: Position, events: list[Event]) -> None:
    if state.owners:
        state.enter("raid", None)
    else:
        events.append(Event("pirates-find-nothing"))
        _next_round(kit, state, events)


def _begin(state: Position, round_: int, seat: int) -> None:
    state.round = round_
    state.enter("production", None if "simultaneous" in state.advanced else seat)


def _next_round(kit: Kit, state: Position, events: list[Event]) -> None:
    if state.round < state.last_round:
        _begin(state, state.round + 1, 0)
        events.append(Event("round", None, {"round": state.round}))
    else:
        _finish(state, leaders(kit, state.colonies()) if state.seats > 1 else [], "round-limit", events)


def set_round(kit: Kit, state: Position, correction: SetRound) -> list[Event]:
    check_seat(state.seats, correction.seat)
    check_round(kit, state.seats, correction.round)
    state.attack = state.fight = state.result = None
    _begin(state, correction.round, correction.seat)
    return [Event("set-turn", correction.seat, {"round": correction.round})]


def call_victory(kit: Kit, state: Position, events: list[Event]) -> None:
    """Call a win at once, except with simultaneous orders, where a later battle may still spoil it."""
    if not state.result and "simultaneous" not in state.advanced:
        _declare_winners(kit, state, events)


def _declare_winners(kit: Kit, state: Position, events: list[Event]) -> bool:
    done = {seat: cards for seat, cards in state.colonies().items() if not standing(kit, cards).lacks}
    if done:
        _finish(state, leaders(kit, done), "conquest", events)
    return bool(done)


def _finish(state: Position, winners: list[int], ending: str, events: list[Event]) -> None:
    state.result = Result(tuple(winners), ending, state.round)
    events.append(Event("end", None, {"winners": winners, "ending": ending}))
