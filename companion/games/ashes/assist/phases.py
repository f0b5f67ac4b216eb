"""The order of phases at an assist table, and how its game ends."""

from companion.engine.events import Event, RoundBegins
from companion.engine.protocol import Result
from companion.games.ashes.assist.events import TurnEnds
from companion.games.ashes.assist.state import Position
from companion.games.ashes.events import Ending, GameEnds, PiratesCome, PiratesFindNothing, PiratesStay
from companion.games.ashes.options import pirates_may_come, turn_order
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
    """Only now is a conquest a win: the planet that its fleet left may first have to revolt (A17a)."""
    assert state.turn is not None
    events.append(TurnEnds(state.turn))
    simultaneous = "simultaneous" in state.advanced
    order = turn_order(state.seats, state.round, state.advanced)
    later = [seat for seat in order[order.index(state.turn) + 1 :] if seat not in state.out]
    if simultaneous and later:
        state.enter("battle", later[0])
    elif declare_winners(kit, state, events):
        return
    elif later:
        state.enter("production", later[0])
    else:
        _end_round(kit, state, events)


def _end_round(kit: Kit, state: Position, events: list[Event]) -> None:
    if pirates_may_come(kit, state.seats, state.round, state.advanced):
        state.enter("pirate-roll", None)
    else:
        _next_round(kit, state, events)


def roll_for_pirates(kit: Kit, state: Position, face: int, events: list[Event]) -> None:
    if face >= kit.rules.pirates_need:
        events.append(PiratesCome(face))
        _raid(kit, state, events)
    else:
        events.append(PiratesStay(face))
        _next_round(kit, state, events)


def _raid(kit: Kit, state: Position, events: list[Event]) -> None:
    if state.owners:
        state.enter("raid", None)
    else:
        events.append(PiratesFindNothing())
        _next_round(kit, state, events)


def begin_turn(state: Position, seat: int) -> None:
    state.enter("production", None if "simultaneous" in state.advanced else seat)


def _next_round(kit: Kit, state: Position, events: list[Event]) -> None:
    if state.round < state.last_round:
        state.round += 1
        begin_turn(state, state.order[0])
        events.append(RoundBegins(state.round))
    else:
        _finish(state, leaders(kit, state.colonies()) if state.seats > 1 else [], "round-limit", events)


def declare_winners(kit: Kit, state: Position, events: list[Event]) -> bool:
    complete = {seat: cards for seat, cards in state.colonies().items() if not standing(kit, cards).lacks}
    if complete:
        _finish(state, leaders(kit, complete), "conquest", events)
    return bool(complete)


def pass_over_those_out(kit: Kit, state: Position, events: list[Event]) -> None:
    """A seat that is out has no turn, and the last one left wins (A26)."""
    if len(state.order) < min(2, state.seats):
        _finish(state, state.order, "last-standing", events)
    elif state.turn in state.out:
        state.attack = None
        state.fight = None
        end_turn(kit, state, events)


def _finish(state: Position, winners: list[int], ending: Ending, events: list[Event]) -> None:
    state.result = Result(tuple(winners), ending, state.round)
    events.append(GameEnds(winners, ending))
