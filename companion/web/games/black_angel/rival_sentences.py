"""The rival's turn, worded as things to do on the table. `{player}` is the rival."""

from companion.engine.events import Event
from companion.games.black_angel import events as shared
from companion.games.black_angel.assist.events import RivalMust
from companion.games.black_angel.tracked import events as tracked
from companion.web.games.black_angel.names import name_and_id
from companion.web.narrator import Names
from components.black_angel import rival_words
from components.black_angel.model import Kit
from components.black_angel.rival import PIPS_WITH_NO_DIE
from components.black_angel.words import BAY_NAMES, amount, die_name, pips
from components.language import Message, kit_text

BACK_IN_THE_SUPPLY = Message("Put the die back in the supply.")


def of_the_rival(kit: Kit, event: Event, names: Names, app_deals: bool) -> list[Message]:
    return _cards(kit, event, app_deals) or _dice_and_points(event, names) or _deeds(kit, event)


def _cards(kit: Kit, event: Event, app_deals: bool) -> list[Message]:
    match event:
        case tracked.RivalSeated():
            start = Message("{player} is the rival, and starts on {points}.", points=amount("point", event.points))
            on_the_phone = Message("Its cards are on the phone. It needs only discs, robots and a place for its dice.")
            return [start, on_the_phone if app_deals else rival_words.set_up(kit, event.difficulty)]
        case shared.RivalShuffles():
            return [Message("{player}'s cards are shuffled anew.")]
        case shared.RivalTurnsUp():
            return [Message("{player}'s card is {card}.", card=kit_text(kit.rival[event.card].name))]
        case RivalMust():
            count = Message("{player} has {pips}.", pips=pips(event.pips))
            return [count, rival_words.deed(kit.rival[event.card])]
    return []


def _dice_and_points(event: Event, names: Names) -> list[Message]:
    match event:
        case shared.RivalTakes() if event.owner == event.seat:
            return [Message("{player} takes its own {die}.", die=die_name(*event.die)), BACK_IN_THE_SUPPLY]
        case shared.RivalTakes():
            sentence = Message("{player} takes {owner}'s {die}, and {owner} gains {price} from the stock.")
            price = amount("resource", event.price)
            return [sentence(owner=names[event.owner], die=die_name(*event.die), price=price), BACK_IN_THE_SUPPLY]
        case shared.RivalFindsNoDie():
            sentence = Message(
                "{player} finds no {colour, select, orange {orange} grey {grey} other {green}} die to take, "
                "and counts {pips}."
            )
            return [sentence(colour=event.colour, pips=pips(PIPS_WITH_NO_DIE))]
        case shared.RivalReturnsDice():
            sentence = Message("{player} returns {count, plural, one {# die} other {# dice}} to the supply.")
            return [sentence(count=event.count)]
        case shared.RivalScores():
            return [Message("{player} scores {points}.", points=amount("point", event.points))]
        case tracked.TollPaid():
            return [Message("{player} scores {points} for its delegation.", points=amount("point", event.points))]
    return []


def _deeds(kit: Kit, event: Event) -> list[Message]:
    match event:
        case tracked.RivalIdles():
            return [Message("{player} finds nothing for its card to do.")]
        case tracked.RivalRepairs():
            return [Message("{player} removes a cube from {bay}.", bay=BAY_NAMES[event.bay])]
        case tracked.RivalResearches():
            sentence = Message("{player} takes {piece} from the display. Discard it.")
        case tracked.RivalDestroys():
            sentence = Message("{player} destroys {piece} on {bay}. Discard it.", bay=BAY_NAMES[event.bay])
        case tracked.RivalLands():
            sentence = Message("{player} lays {piece} on hex {hex}, with one of its robots.", hex=event.hex)
        case tracked.RivalLeaves():
            sentence = Message("Discard {piece}. {player}'s robot returns.")
        case _:
            return []
    return [sentence(piece=name_and_id(kit, event.piece))]
