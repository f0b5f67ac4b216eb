"""The steps of a turn at an assist table."""

from companion.engine.events import Event
from companion.engine.protocol import Action, Result, RuleError
from companion.games.black_angel import clock, dice, rival, tally
from companion.games.black_angel.assist.events import MustAdvance, MustBoard, MustClear, MustLose, RivalMust, Unnoticed
from companion.games.black_angel.assist.state import Position
from companion.games.black_angel.events import ChoseSequenceB, FrigateStays, GameEnds, RivalScores, Totalled, TurnEnds
from components.black_angel import scoring
from components.black_angel.model import Kit
from components.black_angel.rival import points
from components.language import Message, kit_text

# A hex has six neighbours.
SYMBOLS = range(7)


def begin(state: Position) -> None:
    start_turn(state)
    state.rolls = dice.first_rolls(state.crews)


def start_turn(state: Position) -> None:
    state.phase = "rival-card" if rival.is_rival(state.rival, state.clock.turn) else "turn"
    state.die = None


def take(kit: Kit, state: Position, chosen: dice.Take, events: list[Event]) -> None:
    dice.check_take(state.crews, state.clock.turn, chosen)
    from_rival = rival.is_rival(state.rival, chosen.owner)
    dice.take_die(kit.rules, state.crews, state.clock.turn, chosen, from_rival, events)
    state.phase = "act"
    state.die = dice.Die(chosen.colour, chosen.pips)


def lay(state: Position, symbols: int, events: list[Event]) -> None:
    clock.check_range(Message("Ravager symbols"), symbols, SYMBOLS[0], SYMBOLS[-1])
    if not (state.die and state.die.face):
        raise RuleError("A die that shows 0 flies no ship.")
    time = state.clock
    count = min(symbols, time.ravager_deck)
    time.ravager_deck -= count
    events.append(MustBoard(time.turn, count, time.ravager_deck) if count else Unnoticed(time.turn))
    clock.check_end(time, events)
    end_turn(state, events)


def reset(kit: Kit, state: Position, events: list[Event]) -> None:
    seat = state.clock.turn
    crew = state.crews[seat]
    events.append(ChoseSequenceB(seat))
    if crew.dice:
        events.append(MustLose(seat, dice.unused_pips(crew), len(crew.dice)))
    crew.dice = []
    rolling = dice.start_roll(kit.rules, state.crews, seat, events)
    state.phase = "guard"
    state.rolls = [rolling] if rolling else []


def guard_and_advance(kit: Kit, state: Position, action: Action, events: list[Event]) -> None:
    time = state.clock
    if isinstance(action, dice.Guard):
        dice.guard(kit.rules, state.crews[time.turn], time.turn, action, events)
    state.phase = "advance"
    events.append(MustClear(time.turn))
    has_nothing_to_move = time.arrived
    _advance(kit, state, events)
    if has_nothing_to_move:
        end_turn(state, events)


def rival_turn(kit: Kit, state: Position, action: Action, events: list[Event]) -> None:
    """The app settles the dice. The deed is for people to carry out, as it does not know the pieces."""
    assert state.rival
    seat = state.rival.seat
    card = rival.turn_up(kit, state.rival, action, events)
    pips = rival.take_die(kit.rules, state.crews, seat, card.colour, events)[0] if card.colour else 0
    if scored := points(card, pips):
        events.append(RivalScores(seat, scored))
    if not card.colour:
        rolling = rival.roll_anew(kit.rules, state.crews, seat, events)
        state.phase = "rival-roll"
        state.rolls = [rolling] if rolling else []
        return
    events.append(RivalMust(seat, card.id, pips))
    if card.deed == "delegation":
        state.phase = "rival-lay"
        state.die = dice.Die(card.colour, pips)
    else:
        end_turn(state, events)


def finish_rival_voyage(kit: Kit, state: Position, events: list[Event]) -> None:
    """Once its dice have been rolled."""
    if state.phase == "rival-roll" and not state.rolls:
        _advance(kit, state, events)
        end_turn(state, events)


def _advance(kit: Kit, state: Position, events: list[Event]) -> None:
    if state.clock.arrived:
        events.append(FrigateStays())
    else:
        events.append(MustAdvance(state.clock.turn))
        clock.advance(kit.rules, state.clock, events)


def end_turn(state: Position, events: list[Event]) -> None:
    events.append(TurnEnds(state.clock.turn))
    goes_on = clock.pass_turn(state.clock, events)
    start_turn(state)
    if not goes_on:
        state.phase = "score"


def enter_tally(kit: Kit, state: Position, given: tally.Tally) -> list[Event]:
    """A second tally for a seat replaces the first."""
    dice.check_seat(state.crews, given.seat)
    score = tally.score(kit, given, state.clock.arrived)
    if score.total != score.points or score.stores:
        rival.refuse_for(state.rival, given.seat)
    others = [other for seat, other in enumerate(state.scores) if other and seat != given.seat]
    claimed = {award.tile for other in others for award in other.awards}
    for award in score.awards:
        if award.tile in claimed:
            raise RuleError("Another player has already scored {tile}.", tile=kit_text(kit.advanced[award.tile].name))
    state.scores[given.seat] = score
    state.tallies[given.seat] = given
    return [Totalled(given.seat, score.total), *name_winners(state)]


def name_winners(state: Position) -> list[Event]:
    """Once every seat has counted."""
    scores = [score for score in state.scores if score]
    if len(scores) < len(state.crews):
        return []
    assert state.clock.ending
    state.result = Result(scoring.winners(scores), state.clock.ending, state.clock.round)
    return [GameEnds(state.result.winners)]
