"""The Civilizations' turn as one action, for people who have already played it on the cardboard with real dice."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from companion.engine import dice
from companion.engine.events import Event
from companion.engine.parsing import parse_action
from companion.engine.protocol import Action, Referee, RuleError
from companion.games.utilizers.tracked import corrections, resuming
from companion.games.utilizers.tracked.actions import STEPS
from companion.games.utilizers.tracked.events import Hits, Jumped, Lost, Overrules, TurnPlayed
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES, State
from components.utilizers.model import Kit

# The corrections that may stand among the answers, for what the rules would not allow.
OVERRULING = (corrections.MovePiece, corrections.RemovePiece, corrections.SetPosition, corrections.SetNation)


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    seat: int
    action: dict[str, Any]


class Played(Action, frozen=True, tag="played"):
    """The answers in order, rolls included. A correction among them overrules the rules, and so does `pieces`."""

    answers: tuple[Answer, ...]
    pieces: dict[str, tuple[str, ...]] | None = None


def apply(referee: Referee[State], kit: Kit, state: State, seat: int, played: Played) -> list[Event]:
    after = state.copy()
    events: list[Event] = [TurnPlayed(seat)]
    actions = [parse_action(answer.action, (*STEPS, dice.Sum, *OVERRULING)) for answer in played.answers]
    if not actions:
        raise RuleError("A played turn needs at least one answer.")
    overrules = played.pieces is not None or any(isinstance(action, OVERRULING) for action in actions)
    if overrules:
        events.append(Overrules(seat))
    for answer, action in zip(played.answers, actions, strict=True):
        if after.phase not in CIVILIZATIONS_PHASES or after.result:
            raise RuleError("Only the Civilizations' turn can be entered as played.")
        if isinstance(action, OVERRULING):
            events += corrections.amend(kit, after, action)
            continue
        decision = next((each for each in referee.decisions(after) if each.seat == answer.seat), None)
        if not decision:
            raise RuleError("Seat {seat} has nothing to decide at that point of the turn.", seat=answer.seat)
        events += referee.apply(after, decision, action)
    if played.pieces is not None and not after.result:
        events += corrections.amend(kit, after, corrections.SetPosition(played.pieces))
    if overrules and not after.result:
        events += resuming.resume(kit, after)
    state.become(after)
    return [_as_already_done(event) for event in events]


def _as_already_done(event: Event) -> Event:
    """Nobody has said what the dice showed, only what came of them."""
    if isinstance(event, Jumped | Lost | Hits):
        event = replace(event, face=None)
    return replace(event, on_table=True)
