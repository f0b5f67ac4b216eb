"""Attacks and jumps at a tracked table: what was at stake, and what the die did."""

from companion.engine.events import Event
from companion.games.utilizers.tracked import events
from companion.games.utilizers.tracked.layout import seat_of
from companion.web.games.utilizers.wording.pieces import noun, on_cells, with_owner
from companion.web.narrator import Names
from components.dice import percent
from components.language import Message
from components.utilizers.attacks import Modifiers
from components.utilizers.words import MODIFIER_NAMES

CANNOT_MISS = Message("It cannot miss.")
HIT = Message("The die shows {face}: a hit.")
LOST_ON = Message("It is lost on {risk, plural, =1 {a 1} other {# or less}}.")


def odds(need: int, chance: float) -> Message:
    if chance >= 1:
        return CANNOT_MISS
    return Message("The need is {need}, a chance of {chance}.", need=need, chance=percent(chance))


def working(base: int, modifiers: Modifiers) -> Message:
    """How a need comes about."""
    changes = [
        Message("{amount} for {cause}", amount=f"{amount:+}".replace("-", "−"), cause=MODIFIER_NAMES[cause])
        for cause, amount in modifiers
    ]
    return Message("Normally {base}, with {changes}.", base=base, changes=changes)


def _result(roll: events.Hits | events.Misses | events.Lost) -> list[Message]:
    """Nothing, if no die was seen."""
    if not roll.face:
        return []
    if isinstance(roll, events.Lost):
        return [Message("The die shows {face}: lost in the portal.", face=roll.face)]
    sentence = HIT if isinstance(roll, events.Hits) else Message("The die shows {face}: a miss.")
    return [sentence(face=roll.face)]


def plundered(hit: events.Hits, names: Names) -> list[Message]:
    owner = seat_of(hit.piece)
    if owner is None or hit.income is None:
        return []
    sentence = Message("The marker goes on {player}'s card, and their income is now {income}.")
    return [sentence(player=names[owner], income=hit.income)]


def sentences(event: Event, names: Names) -> list[Message]:
    removal = Message("Remove {pieces}.")
    match event:
        case events.Attacks():
            order = Message("Attack the {piece} on {cell}, from {cells}.")
            return [order(piece=noun(event.piece), cell=event.cell, cells=event.cells), odds(event.need, event.chance)]
        case events.Misses():
            return _result(event)
        case events.Hits():
            return [*_result(event), removal(pieces=on_cells(event.lifted)), *plundered(event, names)]
        case events.Lost():
            result = _result(event) or [Message("It is lost in the portal.")]
            return [*result, removal(pieces=on_cells(event.lifted))]
        case events.AttackIsOff():
            return [Message("The attack on {cell} is no longer possible, and is called off.", cell=event.cell)]
        case events.JumpIsOff():
            return [Message("The jump to {cell} is no longer possible, and its move is given back.", cell=event.cell)]
    return []


def story(roll: events.Roll, names: Names) -> str:
    """A whole roll in one line, among the net moves that tell its effect on the map."""
    if isinstance(roll, events.Fight):
        attempt = Message(
            "{player} attacks {target} from {cells}, and needs {need}.",
            target=with_owner(names, roll.cell, roll.piece),
            cells=roll.cells,
            need=roll.need,
        )
    else:
        attempt = Message(
            "{player} jumps the {piece} on {start} to {cell}.", piece=noun(roll.piece), start=roll.start, cell=roll.cell
        )
    if isinstance(roll, events.Jumped):
        result = [Message("The die shows {face}: it arrives.", face=roll.face)]
    else:
        result = _result(roll) or [CANNOT_MISS]
    return " ".join(map(str, [attempt(player=names[roll.seat]), *result]))
