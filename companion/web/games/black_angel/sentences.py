"""What happened to the dice, the voyage and the score, worded as things to do on the table.

Each function words some kinds of event, and gives no sentence for the others. `{player}` is the event's own seat.
"""

from companion.engine.events import Event
from companion.games.black_angel import events as shared
from companion.games.black_angel.assist import events as assist
from companion.web.games.black_angel.names import dice, station
from companion.web.games.black_angel.rival_sentences import BACK_IN_THE_SUPPLY
from companion.web.narrator import Names
from components.black_angel.model import Kit, Rules
from components.black_angel.words import amount, die_name, pips
from components.language import Message

# For the events that have no fact but their seat.
PLAIN: dict[type[Event], Message] = {
    shared.ChoseSequenceB: Message("{player} chooses sequence B."),
    shared.FrigateStays: Message("The frigate stays at Spes."),
    shared.FrigateArrives: Message("The frigate reaches Spes, so the arrival bonus counts."),
    shared.EndWithdrawn: Message("The end has not been set off after all."),
    shared.TurnEnds: Message("{player}'s turn ends."),
    assist.MustClear: Message("{player} discards the cards in their slots."),
    assist.MustAdvance: Message(
        "Move the frigate one hex. On the rear strip, owners keep permanent delegations and discard temporary ones, "
        "and ships and robots return. Turn that strip over, and lay it in front."
    ),
    assist.Unnoticed: Message("{player} adds a tile of that colour to the display. No Ravager boards."),
    assist.EndedAtSpes: Message("Play is over, with the frigate at Spes."),
    assist.EndedInSpace: Message("Play is over, and the frigate has not reached Spes."),
    assist.ScoreWithdrawn: Message("{player}'s score is to be counted again."),
}
# What the players of an older table are told, for each rule that has changed since they began.
TODAYS_RULES: dict[shared.ChangedRule, Message] = {
    "prices": Message("Every ordinary technology now takes {price}, whatever your frigate board shows."),
    "pushing-off": Message("An ordinary technology that is pushed off the grid no longer scores."),
    "damage": Message("Acting where {cubes} or more cubes lie now costs {loss}, and the die counts in full."),
    "voyage": Message(
        "The Spes marker no longer goes round: put it away, and use the planet. "
        "After each advance the phone says how far ahead it lies. "
        "If your frigate board has no voyage track, the phone keeps that count."
    ),
}
UNUSED_DICE = Message("{count, plural, one {# unused die} other {# unused dice}}")


def of_both_modes(kit: Kit, event: Event, names: Names) -> list[Message]:
    """With the few that only an assist table has."""
    if type(event) in PLAIN:
        return [PLAIN[type(event)]]
    return _dice(event, names) or _voyage(event) or _the_end(event, names) or _changed_rule(kit.rules, event)


def _dice(event: Event, names: Names) -> list[Message]:
    match event:
        case shared.Rolled():
            return [Message("{player} rolls into the open zone: {dice}.", dice=dice(event.dice))]
        case shared.DiceShort():
            sentence = Message("The supply is {count, plural, one {# die} other {# dice}} short for {player}.")
            return [sentence(count=event.count)]
        case shared.DieChosen():
            guarded = [Message("It is the guarded one.")] if event.guarded else []
            return [choice(event, names), *guarded, BACK_IN_THE_SUPPLY]
        case shared.Guarded():
            price = amount("resource", event.price)
            return [Message("{player} pays {price} to guard their {die}.", price=price, die=die_name(*event.die))]
        case assist.MustLose():
            sentence = Message("{player} returns {dice}, and loses {points}, to no less than 0.")
            return [sentence(dice=UNUSED_DICE(count=event.count), points=amount("point", event.points))]
        case shared.DiceSet(dice=[]):
            return [Message("{player} has no dice.")]
        case shared.DiceSet():
            guarded = [Message("The {die} is guarded.", die=die) for die in dice(event.guarded)]
            return [Message("{player}'s dice are: {dice}.", dice=dice(event.dice)), *guarded]
        case shared.StationSet():
            robots = amount("robot", event.count)
            return [Message("{player} has {robots} on the {station}.", robots=robots, station=station(event.colour))]
    return []


def choice(event: shared.DieChosen, names: Names) -> Message:
    return _choice(event, names)(die=die_name(*event.die))


def _choice(event: shared.DieChosen, names: Names) -> Message:
    match event:
        case shared.TurnedOver():
            sentence = Message("{player} pays {price} to turn their {die} over to a {face}.")
            return sentence(price=amount("debris", event.price), face=event.pips)
        case shared.Bought():
            sentence = Message(
                "{player} pays {price} to the stock, and takes {owner}'s {die}."
                if event.from_rival
                else "{player} pays {owner} {price}, and takes {owner}'s {die}."
            )
            return sentence(owner=names[event.owner], price=amount("resource", event.price))
    return Message("{player} takes their {die}.")


def _voyage(event: Event) -> list[Message]:
    match event:
        case shared.VoyageSet(left=0):
            sentence = Message("Put the voyage marker on the last space, and the frigate on Spes.")
        case shared.VoyageSet():
            sentence = Message(
                "Put the voyage marker on {left}, and Spes {hexes, plural, one {# hex} other {# hexes}} ahead of the "
                "frigate.",
                left=event.left,
                hexes=event.hexes,
            )
        case assist.MustBoard():
            sentence = Message(
                "{player} adds a tile of that colour to the display, "
                "and turns up {count, plural, one {# Ravager card} other {# Ravager cards}}. "
                "Each goes on the action that it names, with a damage cube. The deck has {deck} left.",
                count=event.count,
                deck=event.deck,
            )
        case shared.RavagerDeckSet():
            cards = amount("card", event.count)
            sentence = Message("The Ravager deck has {cards} left to draw. Any others take no part.", cards=cards)
        case shared.ClockSet():
            sentence = Message(
                "It is {player}'s turn in round {round}. Advances to go: {left}. Ravager deck: {deck}.",
                round=event.round,
                left=event.left,
                deck=event.deck,
            )
        case _:
            return []
    return [sentence]


def _the_end(event: Event, names: Names) -> list[Message]:
    match event:
        case shared.SpesSetsOffEnd():
            return [Message("The frigate reaches Spes! Finish this round; round {last} is the last.", last=event.round)]
        case shared.RavagersSetOffEnd():
            return [
                Message("The Ravager deck is empty! Finish this round; round {last} is the last.", last=event.round)
            ]
        case shared.LastRoundBegins():
            return [Message("Round {round}, the last, begins.", round=event.round)]
        case shared.Totalled():
            return [Message("{player} has {points} in all.", points=amount("point", event.points))]
        case shared.GameEnds():
            winners = [names[seat] for seat in event.winners]
            return [Message("The game is over. Victory goes to {winners}.", winners=winners)]
    return []


def _changed_rule(rules: Rules, event: Event) -> list[Message]:
    if not isinstance(event, shared.RuleChanged):
        return []
    loss = amount("point", rules.damage_points)
    return [TODAYS_RULES[event.rule](price=pips(rules.technology_price), cubes=rules.heavy_damage, loss=loss)]
