"""Net moves, net changes and corrections at a tracked table."""

from companion.engine.events import Event
from companion.games.utilizers.tracked import events
from companion.games.utilizers.tracked.layout import kind_of
from companion.web.games.utilizers.net_moves import CellsAreEmpty, NetMove, NetPut, NetRemoval
from companion.web.games.utilizers.wording.pieces import noun, on_cells
from companion.web.games.utilizers.wording.play import put
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.model import MOTHERSHIPS
from components.utilizers.words import TECHNOLOGY_NAMES


def net_moves(event: Event, names: Names) -> list[Message]:
    """The seat is that of the pieces' owner, or None for the Utilizers' and the blocks."""
    player = None if event.seat is None else names[event.seat]
    match event:
        case NetMove():
            sentence = Message(
                "Move the {piece} from {start} to {cell}."
                if player is None
                else "Move {player}'s {piece} from {start} to {cell}."
            )
            return [sentence(player=player, piece=noun(event.piece), start=event.start, cell=event.cell)]
        case NetPut() if player is None:
            return [put(event.piece, event.cells)]
        case NetPut():
            sentence = Message("Put {player}'s new {piece} on {cells}.")
            return [sentence(player=player, piece=noun(event.piece, len(event.cells)), cells=event.cells)]
        case NetRemoval():
            sentence = Message(
                "Remove the {piece} from {cells}." if player is None else "Remove {player}'s {piece} from {cells}."
            )
            return [sentence(player=player, piece=noun(event.piece, len(event.cells)), cells=event.cells)]
        case CellsAreEmpty():
            return [Message("Leave no piece on {cells}.", cells=event.cells)]
    return []


def _cell_is(event: events.CellIs, names: Names) -> Message:
    kinds = [kind_of(piece) for piece in event.pieces]
    if not kinds:
        return Message("{cell} has no piece.", cell=event.cell)
    if event.seat is None:
        sentence = Message("{cell} has the {piece}." if kinds[0] in MOTHERSHIPS else "{cell} has a {piece}.")
    else:
        sentence = Message(
            "{cell} has {player}'s {piece}, on a base." if "base" in kinds else "{cell} has {player}'s {piece}.",
            player=names[event.seat],
        )
    return sentence(cell=event.cell, piece=noun(kinds[0]))


def _civilization_is(event: events.CivilizationIs, names: Names) -> list[Message]:
    treasury = Message("{player} has {credits, plural, one {# credit} other {# credits}}, and an income of {income}.")
    found = [treasury(player=names[event.seat], credits=event.credits, income=event.income)]
    if event.lost_colonies:
        found.append(Message("Plundered markers in hand: {count}.", count=event.lost_colonies))
    if event.technologies:
        owned = [TECHNOLOGY_NAMES[technology] for technology in event.technologies]
        found.append(Message("Technologies: {technologies}.", technologies=owned))
    return found


def _corrected(event: events.MapCorrected) -> list[Message]:
    changes = ((Message("Off: {pieces}."), event.lifted), (Message("On: {pieces}."), event.placed))
    unchanged = Message("The pieces stay, with {count, plural, one {# ship} other {# ships}} in the reserve.")
    return [sentence(pieces=on_cells(some)) for sentence, some in changes if some] or [unchanged(count=event.reserve)]


def corrections(event: Event, names: Names) -> list[Message]:
    match event:
        case events.CellIs():
            return [_cell_is(event, names)]
        case events.CivilizationIs():
            return _civilization_is(event, names)
        case events.MapCorrected():
            return _corrected(event)
        case events.TurnSet(seat=seat):
            return [Message("It is now {player}'s turn in round {round}.", player=names[seat], round=event.round)]
        case events.TurnPlayed(seat=seat):
            return [Message("{player} enters the turn as it was played on the table.", player=names[seat])]
        case events.Overrules(seat=seat):
            return [Message("{player} overrules the rules: the map stays as it is on the table.", player=names[seat])]
    return []
