"""What has happened at a tracked table, told to somebody who has nothing to carry out."""

from collections.abc import Sequence

from companion.engine.events import Event
from companion.games.utilizers.tracked import events
from companion.games.utilizers.tracked.layout import kind_of
from companion.web.games.utilizers.wording import rolls
from companion.web.games.utilizers.wording.phrasebook import phrasebook
from companion.web.games.utilizers.wording.pieces import noun
from companion.web.games.utilizers.wording.play import cargo
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.attacks import PLANET_TARGETS
from components.utilizers.model import MOTHERSHIPS, Kit

# A roll tells of its attack or its jump, and the end of a phase shows in what comes next.
UNTOLD = (events.Attacks, events.Jumps, events.PhaseEnds, events.GoalsChecked, events.NoOrder, events.TurnPlayed)
APPEARS = Message("{count, plural, =1 {A {piece} appears on {cells}.} other {New {piece} appear on {cells}.}}")


def _unpacked(built: int | None) -> list[Message]:
    sentence = Message("It unpacks the block there into {count, plural, one {# ship} other {# ships}} for the reserve.")
    return [] if built is None else [sentence(count=built)]


def _appears(piece: str, cells: Sequence[str]) -> Message:
    if piece in MOTHERSHIPS:
        return Message("The {piece} arrives on {cells}.", piece=noun(piece), cells=cells)
    return APPEARS(count=len(cells), piece=noun(piece, len(cells)), cells=cells)


def _arrival(move: events.Arrival, names: Names) -> list[Message | str]:
    if isinstance(move, events.Jumped):
        lead: Message | str = rolls.story(move, names)
    else:
        lead = Message(
            "{player} flies the {piece} on {start} to {cell}."
            if isinstance(move, events.Flies)
            else "{player} jumps the {piece} on {start} to {cell}."
        )(player=names[move.seat], piece=noun(move.piece), start=move.start, cell=move.cell)
    effect = [Message("It destroys the block there.")] if move.wrecked else _unpacked(move.built)
    return [lead, *cargo(move.towed, move.carried), *effect]


def _move_or_roll(event: Event, names: Names) -> Sequence[Message | str]:
    match event:
        case events.Arrival():
            return _arrival(event, names)
        case events.Hits() if kind_of(event.piece) in PLANET_TARGETS:
            return [rolls.story(event, names), Message("The planet is plundered."), *rolls.plundered(event, names)]
        case events.Hits() | events.Misses() | events.Lost():
            return [rolls.story(event, names)]
    return []


def _new_piece(event: Event, names: Names) -> Sequence[Message]:
    match event:
        case events.Income():
            return [Message("Scrap drifts in through the portal on {cell}.", cell=event.cell)]
        case events.Puts():
            return [_appears(event.piece, event.cells)]
        case events.Enters():
            return [
                Message("A Utilizer comes in from the reserve, to {cell}.", cell=event.cell),
                *_unpacked(event.built),
            ]
        case events.Reinforces():
            return [Message("A reinforcement arrives on {cell}.", cell=event.cell)]
        case events.Scraps(cell=cell, other=other):
            return [Message("The ships on {cell} and {other} are scrapped for a block.", cell=cell, other=other)]
        case events.Builds() | events.DeckBuilds():
            sentence = Message("The Utilizers build the {piece} on {cell}.")
            return [sentence(piece=noun(event.mothership), cell=event.cell)]
        case events.Works():
            sentence = Message("{player} builds a {piece} on {cell}.")
            return [sentence(player=names[event.seat], piece=noun(event.piece), cell=event.cell)]
        case events.Relocates():
            sentence = Message("{player} moves a marker from {start} to {cell}.")
            return [sentence(player=names[event.seat], start=event.start, cell=event.cell)]
    return []


def _of_the_deck(event: Event) -> Sequence[Message]:
    match event:
        case events.DeckStep():
            return [_appears("block" if isinstance(event, events.DeckSalvages) else "ship", event.cells)]
        case events.DeckLoots():
            sentence = Message("The loot makes {count, plural, one {# ship} other {# ships}} for their reserve.")
            return [sentence(count=event.count)]
    return []


def caption(kit: Kit, event: Event, names: Names) -> Sequence[Message | str]:
    """The usual sentences serve where they ask for nothing to be moved."""
    if isinstance(event, UNTOLD):
        return []
    told = _move_or_roll(event, names) or _new_piece(event, names) or _of_the_deck(event)
    return told or phrasebook(kit).sentences(event, names)
