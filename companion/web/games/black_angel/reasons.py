"""Why a bot chose as it did, in words."""

from companion.engine.events import Event
from companion.games.black_angel.events import ChoseSequenceB, DieChosen
from companion.games.black_angel.tracked.events import Played
from companion.games.black_angel.why import Why
from companion.web.games.black_angel.names import dice, name
from components.black_angel.model import Kit
from components.black_angel.words import amounts, text_of
from components.language import Message

PLAIN: dict[Why | None, Message] = {
    "whim": Message("It chooses at random."),
    "no-dice": Message("It has no die, and finds none to buy."),
    "no-resource": Message("It has no die, and cannot pay for an opponent's."),
    "no-bargain": Message("It has no die, and would rather roll than pay for an opponent's."),
}
FOR_A_PIECE: dict[Why | None, Message] = {
    "technology": Message("It wants {piece} for its grid: “{text}”"),
    "advanced": Message("It wants {piece} for the final score: “{text}”"),
    "delegation": Message("With this die, {piece} gives it {goods}."),
}
FOR_GOODS: dict[Why | None, Message] = {
    "repair": Message("Repairs with this die bring it {goods}."),
    "destroy": Message("Destroying Ravagers with this die scores {goods}, and it keeps their cards."),
    "landing": Message("With this die it can lay a delegation, and score {goods} for the flight."),
    "blank": Message("It can spend a 0 only on salvage, and wants {goods}."),
    "salvage": Message("It would rather salvage {goods} than do anything else that this die allows."),
}


def reason(kit: Kit, event: Event) -> Message | None:
    """A script may send any reason with its move. One that does not fit the move's facts is not told."""
    match event:
        case Played() | DieChosen() | ChoseSequenceB() if event.why in PLAIN:
            return PLAIN[event.why]
        case Played(why="combination") if event.tiles:
            return Message("There the card activates {tiles}.", tiles=[name(kit, tile) for tile in event.tiles])
        case ChoseSequenceB(why="poor-dice") if event.left:
            return Message("It would rather roll again than spend a turn on its {dice}.", dice=dice(event.left))
        case DieChosen(aim=str(aim)) if event.why in FOR_A_PIECE and aim in kit.pieces:
            sentence = FOR_A_PIECE[event.why]
            return sentence(piece=name(kit, aim), text=text_of(kit.pieces[aim]), goods=amounts(event.amounts))
        case DieChosen() if event.why in FOR_GOODS and event.amounts:
            return FOR_GOODS[event.why](goods=amounts(event.amounts))
    return None
