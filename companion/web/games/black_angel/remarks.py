"""What a bot's mind says at a big moment."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from companion.engine.events import Event
from companion.games.black_angel.events import Bought, RivalScores, RivalTakes, TurnEnds
from companion.games.black_angel.tracked.events import Gained, Traded
from companion.web.screens import Moment
from components.black_angel.model import Kit
from components.language import Message, kit_text

BIG_SCORE = 9
# A round seldom takes more steps for each seat.
STEPS_A_TURN = 6


class Remark(NamedTuple):
    seat: int
    line: Message


def _lines_for(kit: Kit, event: Event) -> Iterator[tuple[int, str]]:
    minds = kit.minds
    match event:
        case Bought() | RivalTakes() if event.owner != event.seat and event.die[1] == max(kit.rules.faces):
            yield event.seat, minds[event.seat].buys
            yield event.owner, minds[event.owner].robbed
        case Gained() | Traded() if dict(event.gained).get("point", 0) >= BIG_SCORE:
            yield event.seat, minds[event.seat].scores
        case RivalScores() if event.points >= BIG_SCORE:
            yield event.seat, minds[event.seat].scores


def _of_the_last_round(moment: Moment) -> Iterator[tuple[int, str]]:
    """The latest first."""
    seats = moment.view.clock.seats
    entries = moment.history(max(-1, moment.revision - STEPS_A_TURN * seats))
    turns = 0
    for event in reversed([event for entry in entries if not entry.taken_back for event in entry.events]):
        turns += isinstance(event, TurnEnds)
        if turns > seats:
            return
        yield from _lines_for(moment.kit, event)


def remarks(moment: Moment) -> Sequence[Remark]:
    """One while the game runs, and every bot's at its end."""
    view = moment.view
    minds = moment.kit.minds
    bots = [seat for seat, level in enumerate(moment.bots) if level]
    if not bots:
        return []
    if view.result:
        last_words = [(seat, minds[seat].wins if seat in view.result.winners else minds[seat].loses) for seat in bots]
        return [Remark(seat, kit_text(line)) for seat, line in last_words if line]
    greetings = [(seat, minds[seat].greeting) for seat in bots if view.clock.round == 1]
    lines = [*_of_the_last_round(moment), *greetings]
    return [Remark(seat, kit_text(line)) for seat, line in lines if seat in bots and line][:1]
