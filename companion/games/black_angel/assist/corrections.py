"""Making an assist table agree with the cardboard."""

from msgspec import UNSET

from companion.engine.events import Event
from companion.engine.protocol import Action, RuleError
from companion.games.black_angel import clock, dice, rival
from companion.games.black_angel.assist import phases
from companion.games.black_angel.assist.events import EndedAtSpes, EndedInSpace, ScoreWithdrawn
from companion.games.black_angel.assist.state import CountAgain, EndPlay, Position
from companion.games.black_angel.clock import SetClock
from companion.games.black_angel.dice import SetDie, SetStation
from companion.games.black_angel.events import Totalled
from components.black_angel import scoring
from components.black_angel.model import Kit

CORRECTIONS = (SetDie, SetStation, SetClock, EndPlay, CountAgain)


def amend(kit: Kit, state: Position, correction: Action) -> list[Event]:
    match correction:
        case EndPlay(arrived):
            return _end_play(kit, state, arrived)
        case CountAgain(seat):
            return _count_again(state, seat)
        case _ if state.result:
            raise RuleError("The game is over. You can still count a score again, or say whether Spes was reached.")
        case _ if state.phase == "set-up":
            raise RuleError("Nothing can differ before the first dice are rolled. Finish the set-up first.")
        case SetDie():
            if correction.new and correction.new.guarded:
                rival.refuse_for(state.rival, correction.seat)
            return [dice.set_die(kit.rules, state.crews, correction)]
        case SetStation(seat, colour, robots):
            rival.refuse_for(state.rival, seat)
            return [dice.set_station(kit.rules, state.crews, seat, colour, robots)]
    assert isinstance(correction, SetClock)
    return _set_clock(kit, state, correction)


def resume(kit: Kit, state: Position) -> list[Event]:
    dice.check_compartments(kit.rules, state.crews, state.rolls)
    if state.phase == "score":
        return _rescore(kit, state)
    events: list[Event] = []
    clock.recheck_end(state.clock, events)
    return events


def _set_clock(kit: Kit, state: Position, change: SetClock) -> list[Event]:
    turn = state.clock.turn
    events = clock.set_clock(kit.rules, state.clock, change, len(kit.ravagers))
    back_to_play = state.phase == "score" and change.seat is not UNSET
    if state.clock.turn != turn or back_to_play:
        # The rolls of the set-up come before anyone's turn, and stay.
        if state.phase in ("guard", "rival-roll"):
            state.rolls = []
        phases.start_turn(state)
        state.scores = [None] * len(state.crews)
        # A tap that was made for the old turn must be stale.
        state.moment += 1
    return events


def _end_play(kit: Kit, state: Position, arrived: bool) -> list[Event]:
    time = state.clock
    advances = time.advances
    time.advances = time.voyage if arrived else min(advances, time.voyage - 1)
    # The Ravager deck may have run out first, and Spes still have been reached in the last round.
    if not (arrived and time.ending):
        time.ending = "spes" if arrived else "ravagers"
    time.last_round = time.round
    if state.phase != "score":
        state.score_only = state.phase == "set-up"
        state.phase = "score"
        state.die = None
        state.rolls = []
        state.moment += 1
    events: list[Event] = [EndedAtSpes() if arrived else EndedInSpace()]
    if time.advances != advances and not arrived:
        events.append(clock.voyage_event(kit.rules, time))
    return events


def _count_again(state: Position, seat: int) -> list[Event]:
    dice.check_seat(state.crews, seat)
    if not state.scores[seat]:
        raise RuleError("That score has not been counted yet.")
    state.scores[seat] = None
    state.result = None
    return [ScoreWithdrawn(seat)]


def _rescore(kit: Kit, state: Position) -> list[Event]:
    """The tallies stay when a correction changes whether Spes was reached."""
    events: list[Event] = []
    for seat, counted in enumerate(state.scores):
        if not counted:
            continue
        score = scoring.with_arrival(kit.rules, counted, state.clock.arrived)
        state.scores[seat] = score
        if score != counted:
            events.append(Totalled(seat, score.total))
    return [*events, *phases.name_winners(state)]
