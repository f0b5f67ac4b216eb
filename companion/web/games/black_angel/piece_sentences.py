"""What happened to the cards, tiles and stores of a tracked table, worded as things to do with them.

Each function words some kinds of event, and gives no sentence for the others. `{player}` is the event's own seat,
and `{piece}` its card or tile.
"""

from companion.engine.events import Event
from companion.games.black_angel.tracked import events as tracked
from companion.games.black_angel.tracked.move_piece import PLACES
from companion.web.games.black_angel.names import PILES, backs, name, name_and_id, one_of, station
from companion.web.games.black_angel.sentences import UNUSED_DICE
from companion.web.narrator import Names
from components.black_angel.effects import Good
from components.black_angel.model import Kit
from components.black_angel.words import BAY_NAMES, amount, amounts, pips
from components.language import Message, kit_text

# Cards, postings and repairs are each told by the steps that follow, so telling them here would tell them twice.
TOLD_LATER = ("card", "posting", "repair")
# For a gain of which none is to be had.
NONE_LEFT: dict[Good, Message] = {
    "repair": Message("There is no damage to repair."),
    "robot": Message("They have no spare robot left."),
}
GRID_PLACES = (
    Message("{piece} is on {player}'s grid, at the top left."),
    Message("{piece} is on {player}'s grid, at the top in the middle."),
    Message("{piece} is on {player}'s grid, at the top right."),
    Message("{piece} is on {player}'s grid, in the middle on the left."),
    Message("{piece} is on {player}'s grid, in the centre."),
    Message("{piece} is on {player}'s grid, in the middle on the right."),
    Message("{piece} is on {player}'s grid, at the bottom left."),
    Message("{piece} is on {player}'s grid, at the bottom in the middle."),
    Message("{piece} is on {player}'s grid, at the bottom right."),
)
OWN_CARDS = Message("Only you see this: your cards are {cards}.")


def of_tracked(kit: Kit, event: Event, names: Names, app_deals: bool) -> list[Message]:
    return (
        _set_up(kit, event, names)
        or _hands(kit, event, app_deals)
        or _stores(kit, event)
        or _upkeep(event)
        or _tiles_and_ravagers(kit, event)
        or _delegations(kit, event)
        or _as_it_lies(kit, event, app_deals)
    )


def _line(line: str) -> Message:
    direction, _, number = line.partition("-")
    return Message("row {number}" if direction == "row" else "column {number}", number=number)


def _set_up(kit: Kit, event: Event, names: Names) -> list[Message]:
    match event:
        case tracked.StripsSet():
            return [Message("Lay the strips from the frigate board outwards: {faces}.", faces=event.faces)]
        case tracked.SpesAhead():
            sentence = Message(
                "Stand the frigate on the central hex, and put Spes on the farthest. "
                "Put the voyage marker on {left} on its track."
            )
            return [sentence(left=event.left)]
        case tracked.DisplaySet():
            ordinary = Message("The display holds, from the left: {ids}." if event.tiles else "The display is empty.")
            advanced = Message("The advanced ones are {ids}." if event.advanced else "No advanced one is on display.")
            return [ordinary(ids=event.tiles), advanced(ids=event.advanced)]
        case tracked.StartDamage():
            sentence = Message(
                "Put {count, plural, one {# damage cube} other {# damage cubes}} on each of the six actions."
            )
            return [sentence(count=event.count)]
        case tracked.Equipped():
            stores = Message(
                "Each player takes {goods}. They put a robot on each station, and {robots} in the rest area."
            )
            return [*_boards(kit, names, event.rival), stores(goods=amounts(event.held), robots=event.robots)]
        case tracked.Dealt():
            sentence = Message("{player} starts on {points}, with a delegation of each colour and a Ravager card.")
            return [sentence(points=amount("point", event.points)), *_own_cards(event.pieces)]
    return []


def _boards(kit: Kit, names: Names, rival: int | None) -> list[Message]:
    sentence = Message("{owner} takes the board of {mind}, and lays {tiles} on the diagonal of its grid.")
    return [
        sentence(owner=owner, mind=kit_text(kit.minds[seat].name), tiles=kit.starting_set(seat))
        for seat, owner in enumerate(names)
        if seat != rival
    ]


def _own_cards(cards: list[str]) -> list[Message]:
    return [OWN_CARDS(cards=cards)] if cards else []


def _hands(kit: Kit, event: Event, app_deals: bool) -> list[Message]:
    """Where the app deals, a hand is on the phone alone."""
    match event:
        case tracked.Drew():
            said = [Message("{player} draws {card}.", card=one_of(event.deck))]
            if event.piece:
                said.append(Message("Only you see this: it is {piece}.", piece=name_and_id(kit, event.piece)))
            return said
        case tracked.Reshuffled():
            sentence = Message(
                "The {pile} have run out. Sort their discards back into the box."
                if app_deals
                else "The {pile} have run out. Shuffle their discards, as the new pile."
            )
            return [sentence(pile=PILES[event.deck].whole)]
        case tracked.Discarded():
            on_the_phone = [Message("The card was only on the phone, so nothing moves.")] if app_deals else []
            return [_discard(kit, event), *on_the_phone]
        case tracked.Destroyed():
            sentence = Message(
                "{player} destroys {piece} on {bay}, and scores {points}. "
                "The card joins their hand on the phone, so put it back in the box."
                if app_deals
                else "{player} takes {piece} from {bay} into their hand, and scores {points}."
            )
            return [sentence(piece=name_and_id(kit, event.piece), bay=BAY_NAMES[event.bay], points=event.points)]
        case tracked.HandSet(backs=[]):
            return [Message("{player}'s hand is empty.")]
        case tracked.HandSet():
            return [Message("{player}'s hand holds {cards}.", cards=backs(event.backs)), *_own_cards(event.pieces)]
    return []


def _discard(kit: Kit, event: tracked.Discarded) -> Message:
    card = name_and_id(kit, event.piece)
    if event.price_of:
        return Message("{player} discards {card} to pay for {piece}.", card=card, piece=name(kit, event.price_of))
    return Message("{player} discards {card}.", card=card)


def _stores(kit: Kit, event: Event) -> list[Message]:
    match event:
        case tracked.Paid():
            return _effect(name(kit, event.piece), event.paid, [])
        case tracked.Gained():
            return _effect(name(kit, event.piece), [], event.gained)
        case tracked.Traded():
            return _effect(name(kit, event.piece), event.paid, event.gained)
        case tracked.Salvaged():
            return [Message("{player} salvages {goods}.", goods=amounts(event.gained))]
        case tracked.PenaltyPaid():
            sentence = Message("The penalties on {bay} cost {player} {goods}.")
            return [sentence(bay=BAY_NAMES[event.bay], goods=amounts(event.paid))]
        case tracked.Repaired():
            sentence = Message("{player} takes a cube from {bay} as debris, and scores {points}.")
            return [sentence(bay=BAY_NAMES[event.bay], points=event.points)]
        case tracked.Posted():
            sentence = Message("{player} moves a robot from the rest area to the {station}.")
            return [sentence(station=station(event.colour))]
    return []


def _effect(piece: Message, paid: tracked.Goods, gained: tracked.Goods) -> list[Message]:
    price = _in_stores(paid)
    gain = _in_stores(gained)
    if price and gain:
        sentence = Message("{player} pays {price}, and gains {gain} from {piece}.")
    elif price:
        sentence = Message("{player} pays {price} for {piece}.")
    elif gain:
        sentence = Message("{player} gains {gain} from {piece}.")
    else:
        sentence = Message("{piece} acts for {player}.")
    return [sentence(piece=piece, price=price, gain=gain), *(NONE_LEFT[good] for good, count in gained if not count)]


def _in_stores(goods: tracked.Goods) -> list[Message]:
    return amounts((good, count) for good, count in goods if count and good not in TOLD_LATER)


def _upkeep(event: Event) -> list[Message]:
    match event:
        case tracked.Stranded():
            return [Message("{player} can take no die, and the turn ends.")]
        case tracked.Worked():
            return [Message("{player} spends {pips} on {bay}.", pips=pips(event.pips), bay=BAY_NAMES[event.bay])]
        case tracked.DiceReturned():
            sentence = Message("{player} returns {dice}, and loses {points}.")
            return [sentence(dice=UNUSED_DICE(count=event.count), points=amount("point", event.points))]
        case tracked.SlotsCleared():
            return [Message("{player} discards {cards} from their slots.", cards=amount("card", event.count))]
        case tracked.StripMoved():
            sentence = Message("Move the frigate one hex. Turn strip {rear} over, and lay it in front as {front}.")
            return [sentence(rear=event.rear, front=event.front)]
    return []


def _tiles_and_ravagers(kit: Kit, event: Event) -> list[Message]:
    match event:
        case tracked.Offered():
            sentence = Message("Close any gap in the display to the left, and add {piece} on the right.")
        case tracked.OfferedAdvanced():
            sentence = Message("Add {piece} to the advanced display.")
        case tracked.Obsolete():
            sentence = Message("Discard {piece} from the display.")
        case tracked.Installed():
            sentence = Message("{player} pushes {piece} into {line}.", line=_line(event.line))
        case tracked.PushedOff():
            sentence = Message("{piece} is pushed off the grid, and {player} keeps it.")
        case tracked.Retired():
            sentence = Message("{piece} is pushed off the grid, and {player} discards it.")
        case tracked.Lurks():
            sentence = Message("Lay {piece} on {bay}.", bay=BAY_NAMES[event.bay])
        case tracked.Boarded():
            sentence = Message("A Ravager boards: lay {piece} and a damage cube on {bay}.", bay=BAY_NAMES[event.bay])
        case _:
            return []
    return [sentence(piece=name_and_id(kit, event.piece))]


def _delegations(kit: Kit, event: Event) -> list[Message]:
    match event:
        case tracked.Played():
            sentence = Message("{player} plays {piece} into the slot of {line}.", line=_line(event.line))
        case tracked.Landed():
            sentence = Message("{player} lays {piece} on hex {hex} with a ship and a robot, and scores {points}.")
            sentence = sentence(hex=event.hex, points=event.points)
        case tracked.Used():
            sentence = Message(
                "{player} uses {piece} {times, plural, =1 {once} =2 {twice} other {# times}}, on hex {hex}."
            )
            sentence = sentence(times=event.times, hex=event.hex)
        case tracked.LeftSpace():
            sentence = Message("Discard {piece}. {player}'s ship and robot return.")
        case tracked.Kept():
            sentence = Message("{player} keeps {piece} beside their board. Its ship and robot return.")
        case _:
            return []
    return [sentence(piece=name_and_id(kit, event.piece))]


def _as_it_lies(kit: Kit, event: Event, app_deals: bool) -> list[Message]:
    """After a correction, and among net changes."""
    match event:
        case tracked.GoodsSet():
            return [Message("{player} has {goods}.", goods=amounts(event.held))]
        case tracked.DamageSet():
            sentence = Message("{bay} has {count, plural, other {# damage}}.")
            return [sentence(bay=BAY_NAMES[event.bay], count=event.count)]
        case tracked.PieceLies():
            return [_whereabouts(kit, event, app_deals)(piece=name_and_id(kit, event.piece))]
    return []


def _whereabouts(kit: Kit, event: tracked.PieceLies, app_deals: bool) -> Message:
    at = event.at or ""
    match event.zone:
        case "hidden":
            return Message("{piece} does not lie face up: it is in its pile or in a hand.")
        case "discards" if app_deals:
            return Message("{piece} is discarded, if it lies on the table at all.")
        case "discards":
            return Message("{piece} is among the discards.")
        case "aboard":
            return Message("{piece} is aboard the frigate, on {bay}.", bay=BAY_NAMES[kit.ravagers[event.piece].bay])
        case "space":
            return Message("{piece} is on hex {hex}, with {player}'s ship and robot.", hex=at)
        case "kept":
            return Message("{piece} is kept beside {player}'s board.")
        case "slot":
            return Message("{piece} is in {player}'s slot of {line}.", line=_line(at))
        case "grid":
            return GRID_PLACES[PLACES.index(at)]
