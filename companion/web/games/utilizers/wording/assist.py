"""The events of an assist table."""

from companion.engine.events import Event
from companion.games.utilizers.assist import events
from companion.web.games.utilizers.wording.rolls import HIT
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.model import LEAST_INCOME
from components.utilizers.words import noun

SPENDINGS: dict[type[events.Spending], Message] = {
    events.ShipMoves: Message("One ship moves."),
    events.ShipUnpacks: Message(
        "Remove the block, and add {count, plural, one {# ship} other {# ships}} to the reserve, which makes {reserve}."
    ),
    events.ShipEnters: Message("One ship enters, which leaves {reserve} in the reserve."),
    events.ShipEntersAndUnpacks: Message(
        "One ship enters onto a block. Remove the block, and add {count, plural, one {# ship} other {# ships}} to the "
        "reserve, which makes {reserve}."
    ),
}


def _supplies(event: events.Supplies) -> list[Message]:
    is_universal = event.piece == "universal"
    roll = Message("The Universal rolls {face} as a Supply." if is_universal else "The Supply rolls {face}.")
    blocks = Message(
        "{count, plural, =0 {It yields no blocks.} one {Put # block next to it.} other {Put # blocks next to it.}}"
    )
    return [roll(face=event.face), blocks(count=event.count)]


def upkeep(event: Event, names: Names) -> list[Message]:
    match event:
        case events.Lands():
            sentence = Message(
                "The die shows {face}. Put the {piece} and then {count, plural, one {# ship} other {# ships}} on the "
                "empty cells nearest {cell}."
            )
            return [sentence(face=event.face, piece=noun(event.piece), count=event.count, cell=event.cell)]
        case events.Earns():
            sentence = Message(
                "Income: the die shows {face}. That portal is on {cell}: put a block on the nearest empty cell."
            )
            return [sentence(face=event.face, cell=event.cell)]
        case events.Supplies():
            return _supplies(event)
        case events.Spending():
            return [SPENDINGS[type(event)](count=event.count, reserve=event.reserve)]
        case events.Arrives(from_reserve=True):
            return [Message("Put a ship from the reserve next to a blue portal.")]
        case events.Arrives():
            return [Message("Put a ship from the box next to a blue portal.")]
        case events.Built(scrap=True):
            return [Message("Two ships and the blocks go, and the {piece} is built.", piece=noun(event.piece))]
        case events.Built():
            return [Message("The blocks go, and the {piece} is built.", piece=noun(event.piece))]
    return []


def _hit(outcome: events.Outcome) -> list[Message]:
    """An attack that cannot miss is not rolled."""
    return [HIT(face=outcome.face)] if outcome.face else []


def _plunder(event: events.Plunders) -> list[Message]:
    removal = Message(
        "Remove the {piece}, and put {count, plural, one {# ship} other {# ships}} from the box in the reserve."
        if event.by_deck
        else "Remove the {piece}, and put {count, plural, one {# block} other {# blocks}} on the empty cells nearest "
        "it."
    )
    if not event.count:
        removal = Message("Remove the {piece}.")
    found = [*_hit(event), removal(piece=noun(event.target), count=event.count)]
    if event.income_lost:
        loss = Message("The marker goes on its owner's card, whose income falls by {lost}, but never below {least}.")
        found.append(loss(lost=event.income_lost, least=LEAST_INCOME))
    return found


def outcomes(event: Event, names: Names) -> list[Message]:
    match event:
        case events.JumpSucceeds():
            return [Message("The die shows {face}: the jump succeeds.", face=event.face)]
        case events.JumpFails(carried=0):
            return [Message("The die shows {face}: the ship is lost. Remove it.", face=event.face)]
        case events.JumpFails():
            sentence = Message(
                "The die shows {face}: it is lost, with {count, plural, one {# ship} other {# ships}}. Remove them."
            )
            return [sentence(face=event.face, count=event.carried)]
        case events.AttackFails():
            sentence = Message("The die shows {face}, and the need was {need}: a miss. Nothing is lost.")
            return [sentence(face=event.face, need=event.need)]
        case events.Plunders():
            return _plunder(event)
        case events.Destroyed():
            return [*_hit(event), Message("Put the {piece} back in the box.", piece=noun(event.piece))]
    return []


def counts(event: Event, names: Names) -> list[Message]:
    match event:
        case events.CountsAre():
            sentence = Message(
                "It is round {round}, with {count, plural, one {# ship} other {# ships}} on the map and {reserve} in "
                "the reserve."
            )
            return [sentence(round=event.round, count=event.count, reserve=event.reserve)]
        case events.ShipsAre():
            sentence = Message(
                "The Utilizers have {count, plural, one {# ordinary ship} other {# ordinary ships}} on the map."
            )
            return [sentence(count=event.count)]
        case events.MothershipIs():
            sentence = Message("The {piece} is on the map." if event.on_map else "The {piece} is in the box.")
            return [sentence(piece=noun(event.piece))]
    return []
