"""What decided a finished game: the winner's best turn, a lead that lasted or a costly turn, and the final count."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from markupsafe import Markup

from companion.engine.events import Event, RoundBegins
from companion.games.black_angel import events as shared
from companion.games.black_angel.assist.state import Position
from companion.games.black_angel.tracked import events as tracked
from companion.web.games.black_angel.art import image
from companion.web.games.black_angel.event_pictures import art_of
from companion.web.games.black_angel.names import name
from companion.web.narrator import Names
from companion.web.screens import Moment
from companion.web.teaching import TurningPoint
from components.black_angel.model import Kit
from components.black_angel.scoring import Score
from components.black_angel.words import amount
from components.language import Message, kit_text

SCORING = (
    *(tracked.Landed, tracked.Repaired, tracked.Destroyed, tracked.TollPaid, shared.RivalScores),
    *(tracked.Dealt, tracked.RivalSeated),
)


class Turn(NamedTuple):
    round: int
    seat: int
    events: list[Event]
    # What it brought its own seat, and every seat's score after it.
    points: int
    scores: Counter[int]


def points_of(event: Event) -> int:
    """For the event's own seat."""
    if isinstance(event, tracked.DiceReturned):
        return -event.points
    if isinstance(event, SCORING):
        return event.points
    gained, paid = (dict(getattr(event, side, ())).get("point", 0) for side in ("gained", "paid"))
    return int(gained - paid)


def turns_of(events: Iterable[Event]) -> Iterator[Turn]:
    number = 0
    scores: Counter[int] = Counter()
    told: list[Event] = []
    for event in events:
        told.append(event)
        if event.seat is not None:
            scores[event.seat] += points_of(event)
        match event:
            case RoundBegins() | shared.LastRoundBegins():
                number = event.round
                told = []
            case tracked.GoodsSet(seat, held) if "point" in dict(held):
                scores[seat] = dict(held)["point"]
            case shared.TurnEnds(seat):
                yield Turn(
                    number, seat, told, sum(points_of(each) for each in told if each.seat == seat), scores.copy()
                )
                told = []


def _source(kit: Kit, turn: Turn) -> tuple[Message, Markup] | None:
    """The card or tile that scored most in it."""
    for event in sorted(turn.events, key=points_of, reverse=True):
        if isinstance(event, shared.RivalTurnsUp):
            return kit_text(kit.rival[event.card].name), image(f"rival-{event.card}")
        if event.seat == turn.seat and isinstance(event, tracked.Gained | tracked.Traded | tracked.Landed):
            return name(kit, event.piece), image(art_of(kit, event.piece))
    return None


def _best_turn(kit: Kit, turn: Turn, names: Names) -> TurningPoint:
    facts = {"player": names[turn.seat], "points": amount("point", turn.points)}
    if source := _source(kit, turn):
        sentence = Message("{player}'s best turn brought {points}, with {piece}.", piece=source[0], **facts)
        return TurningPoint(turn.round, sentence, source[1])
    return TurningPoint(turn.round, Message("{player}'s best turn brought {points}.", **facts))


def _lasting_lead(turns: list[Turn], winner: int, second: int, names: Names) -> TurningPoint | None:
    behind = [number for number, turn in enumerate(turns) if turn.scores[winner] <= turn.scores[second]]
    if not behind or behind[-1] == len(turns) - 1:
        return None
    turn = turns[behind[-1] + 1]
    sentence = Message("{player} passed {other} for good, {ahead} to {behind}.")
    scores = {"ahead": turn.scores[winner], "behind": turn.scores[second]}
    told = sentence(player=names[winner], other=names[second], **scores)
    return TurningPoint(turn.round, told, image(f"portrait-{winner}"))


def _final_count(scores: list[Score], winner: int, second: int, names: Names, rounds: int) -> TurningPoint:
    sentence = Message(
        "Before the final count, {player} had {own} and {other} had {theirs}. "
        "Advanced technologies and the arrival bonus added {added} for {player}, and {other_added} for {other}."
    )
    own, theirs = scores[winner], scores[second]
    told = sentence(
        player=names[winner],
        other=names[second],
        own=own.points,
        theirs=theirs.points,
        added=own.total - own.points,
        other_added=theirs.total - theirs.points,
    )
    return TurningPoint(rounds, told, image("planet"))


def turning_points(moment: Moment, names: Names) -> list[TurningPoint]:
    view = moment.view
    scores: list[Score] = view.scores
    winner = view.result.winners[0]
    second = max((seat for seat in range(len(scores)) if seat != winner), key=lambda seat: scores[seat].total)
    final = _final_count(scores, winner, second, names, view.result.rounds)
    if isinstance(view, Position):
        return [] if view.score_only else [final]
    turns = list(turns_of(event for entry in moment.history(-1) if not entry.taken_back for event in entry.events))
    best = [
        _best_turn(moment.kit, max(own, key=lambda turn: turn.points), names)
        for seat in (winner, second)
        if (own := [turn for turn in turns if turn.seat == seat])
    ]
    lead = _lasting_lead(turns, winner, second, names)
    return [*sorted([*best[:1], lead] if lead else best, key=lambda point: point.round), final]
