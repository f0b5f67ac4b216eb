"""What happened, worded as things to do on the table.

Each function words some kinds of event, and gives no sentence for the others. `{player}` is the event's own seat.
"""

from companion.engine.events import Event
from companion.games.ashes import events as shared
from companion.games.ashes.assist import events as assist
from companion.games.ashes.tracked import events as tracked
from companion.web.games.ashes.changed_rules import todays_rule
from companion.web.games.ashes.names import full_name, garrisons, home_place, short_name
from companion.web.narrator import Names
from components.ashes.model import Kit
from components.ashes.words import ships
from components.language import Message

# For the events that have no fact but their seat.
PLAIN: dict[type[Event], Message] = {
    tracked.Sealed: Message("{player} has sealed an order."),
    tracked.OrdersShown: Message("All orders are shown."),
    tracked.OrderWithdrawn: Message("{player} takes their sealed order back, to give it again."),
    tracked.OrderReturned: Message("{player}'s sealed order no longer fits the table, and must be given again."),
    tracked.OrderLapses: Message("{player}'s order no longer fits the table, and does nothing."),
    tracked.ExchangeLapses: Message("{player} meant to exchange, but the deck is empty."),
    tracked.Passed: Message("{player} passes."),
    tracked.HomeRedrawn: Message("{player} had a wrong card as a home planet, and gets the right one."),
    shared.PiratesFindNothing: Message("The pirates find no colony to attack."),
    shared.IsOut: Message("{player} has no planet left, and is out."),
    assist.TurnEnds: Message("{player}'s turn ends."),
    assist.MustShareFleets: Message(
        "Each player lays their home planets in a row, and shares their home fleet evenly among them. "
        "Each planet gets at least 1 ship, and no more than it holds."
    ),
    tracked.MustLayOutRows: Message(
        "Each player lays their home planets in a row, in the order that their phone shows, with these ships."
    ),
    assist.StillIn: Message("{player} still has a home planet."),
}
ENDINGS: dict[shared.Ending, Message] = {
    "conquest": Message("Victory for {winners}, with a whole set of planets."),
    "round-limit": Message("The last round is over. Nearest to a whole set: {winners}."),
    "last-standing": Message("Victory for {winners}: nobody else has a planet left."),
}
HOME_ROW = Message("The home planets have {row}, from left to right.")
NEUTRAL_SHIPS = Message("{count, plural, one {# surviving neutral ship} other {# surviving neutral ships}}")


def sentences(kit: Kit, event: Event, names: Names) -> list[Message]:
    if type(event) in PLAIN:
        said = [PLAIN[type(event)]]
    elif isinstance(event, shared.GameEnds):
        said = [_ending(event, names)]
    elif isinstance(event, shared.RuleChanged):
        said = [todays_rule(kit.rules, event.rule)]
    else:
        topics = (_moves, _battles, _survivors, _arrivals, _planets_as_they_lie, _the_rest_as_it_lies)
        said = next(filter(None, (topic(kit, event) for topic in topics)))
    return said if event.seat is None else [sentence(player=names[event.seat]) for sentence in said]


def _ending(end: shared.GameEnds, names: Names) -> Message:
    if not end.winners:
        return Message("The game is lost: the empire stays in ashes.")
    return ENDINGS[end.ending](winners=[names[seat] for seat in end.winners])


def _moves(kit: Kit, event: Event) -> list[Message]:
    match event:
        case tracked.Produced():
            return _production(kit, event)
        case tracked.Founded():
            return _founding(kit, event)
        case tracked.FleetSent():
            return _conquest(kit, event)
        case tracked.Exchanged():
            return _exchange(kit, event)
        case tracked.Reorganised():
            return _reorganising(kit, event)
    return []


def _production(kit: Kit, event: tracked.Produced) -> list[Message]:
    said = [Message("{player} produces.")]
    each = ships(kit.rules.production)
    if event.cards and event.full:
        full = [short_name(kit, card) for card in event.full]
        said.append(Message("Add {ships} to each colony except {planets}.", ships=each, planets=full))
    elif event.cards:
        said.append(Message("Add {ships} to each colony.", ships=each))
    if event.homes:
        said.append(Message("The home planets now have {row}.", row=event.homes))
    return said


def _founding(kit: Kit, event: tracked.Founded) -> list[Message]:
    planet = full_name(kit, event.card)
    said = [
        Message(
            "{player} founds a colony: lay {planet} face up, with {ships}.", planet=planet, ships=ships(event.ships)
        )
    ]
    if event.place is not None:
        said.append(Message("The card and its ships were their {home}.", home=home_place(event.place)))
    return said


def _conquest(kit: Kit, event: tracked.FleetSent) -> list[Message]:
    sent = Message("{player} sends {ships} from {start} against {planet}.")
    said = [sent(ships=ships(event.ships), start=full_name(kit, event.start), planet=full_name(kit, event.card))]
    if event.lost:
        said.append(Message("The long flight costs {ships}.", ships=ships(event.lost)))
    return said


def _exchange(kit: Kit, event: tracked.Exchanged) -> list[Message]:
    said = [Message("{player} puts a home planet under the deck.")]
    if event.place is not None:
        said.append(Message("It is their {home}, and its ships stay for the new card.", home=home_place(event.place)))
    if event.card is not None:
        said.append(Message("Only you see this: the old card is {planet}.", planet=full_name(kit, event.card)))
    if event.more:
        more = Message("They draw {count, plural, one {# more card} other {# more cards}}, to fill their row.")
        said += [more(count=event.more), HOME_ROW(row=event.homes)]
    return said


def _reorganising(kit: Kit, event: tracked.Reorganised) -> list[Message]:
    said = [Message("{player} reorganises.")]
    if event.stations:
        said.append(Message("Leave {garrisons}.", garrisons=garrisons(kit, event.stations)))
    if event.homes:
        said.append(HOME_ROW(row=event.homes))
    return said


def _battles(kit: Kit, event: Event) -> list[Message]:
    match event:
        case shared.Battle():
            return _rolls(event)
        case shared.PiratesCome():
            return [Message("The pirates roll {face}, and attack.", face=event.face)]
        case shared.PiratesStay():
            return [Message("The pirates roll {face}, and stay away.", face=event.face)]
        case shared.BattleOff():
            planet = full_name(kit, event.card)
            return [Message("There is no battle for {planet} after all. Take away the attacking ships.", planet=planet)]
        case tracked.Raid():
            sentence = Message("The pirates send {ships} against {planet}, the weakest colony of the leader, {player}.")
        case shared.Taken():
            sentence = Message("{player} takes {planet}: move the card to them, with {ships} on it.")
        case shared.Held():
            sentence = Message("{planet} holds, and now has {ships}.")
        case shared.Sacked():
            sentence = Message("The pirates sack {planet}. It turns neutral, with {ships}.")
        case shared.Revolt():
            sentence = Message("{planet} is empty and revolts against {player}. It turns neutral, with {ships}.")
        case _:
            return []
    return [sentence(planet=full_name(kit, event.card), ships=ships(event.ships))]


def _rolls(battle: shared.Battle) -> list[Message]:
    sums = Message(
        "{attack} against {defence} plus {morale} morale." if battle.morale else "{attack} against {defence}."
    )
    return [
        sums(attack=battle.attack, defence=battle.defence, morale=battle.morale),
        Message("The attack succeeds." if battle.attacker_wins else "The attack fails."),
        Message(
            "The attacker loses {attackers}, and the defender {defenders}.",
            attackers=ships(battle.attacker_losses),
            defenders=ships(battle.defender_losses),
        ),
    ]


def _survivors(kit: Kit, event: Event) -> list[Message]:
    match event:
        case tracked.Retreated():
            sentence = Message("{player} retreats {ships} to their {home}, which now has {now}.")
            return [sentence(ships=ships(event.ships), home=home_place(event.place), now=event.now)]
        case shared.MustRetreat():
            sentence = Message("{player} retreats {ships} to their home planets. Any that find no room there are lost.")
            return [sentence(ships=ships(event.ships))]
        case tracked.NoHome():
            return [Message("{player} has no home planet to retreat to, and loses {ships}.", ships=ships(event.ships))]
        case tracked.NoRoomAtHome():
            sentence = Message("{player}'s home planets are full, so {player} loses {ships} in the retreat.")
            return [sentence(ships=ships(event.ships))]
        case tracked.Reinforced():
            return _reinforcement(kit, event)
        case assist.MustReinforce():
            sentence = Message("{player} moves {ships} to another neutral planet, up to its limit.")
            return [sentence(ships=NEUTRAL_SHIPS(count=event.ships))]
        case tracked.NoNeutralLeft():
            sentence = Message("No other planet is neutral, so remove {ships}.")
            return [sentence(ships=NEUTRAL_SHIPS(count=event.ships))]
    return []


def _reinforcement(kit: Kit, event: tracked.Reinforced) -> list[Message]:
    sent = Message("{player} sends {ships} to {planet}, which now has {now}.")
    said = [sent(ships=NEUTRAL_SHIPS(count=event.ships), planet=full_name(kit, event.card), now=event.now)]
    if event.lost:
        said.append(Message("That is after losing {ships} over the limit.", ships=ships(event.lost)))
    return said


def _arrivals(kit: Kit, event: Event) -> list[Message]:
    """Cards that come into a row, or onto the table."""
    match event:
        case tracked.Dealt() | tracked.Drew():
            said = [Message("{player} draws a home planet.")]
            if event.card is not None:
                said.append(Message("Only you see this: it is {planet}.", planet=full_name(kit, event.card)))
            return said
        case tracked.StartsWith():
            return [Message("{player} starts with {row} ships on their home planets: a die for each.", row=event.homes)]
        case tracked.HomeOverfull():
            sentence = Message("The new card has no room for {ships}. {player}'s home planets have {row}.")
            return [sentence(ships=ships(event.lost), row=event.homes)]
        case tracked.NewNeutral():
            sentence = Message("Lay out {planet} as a neutral planet. It has {ships}.")
            return [sentence(planet=full_name(kit, event.card), ships=ships(event.ships))]
        case assist.MustRefill():
            sentence = Message(
                "If {count, plural, =1 {no neutral planet is} other {fewer than # neutral planets are}} left, "
                "lay out a new one from the deck."
            )
            return [sentence(count=event.neutrals)]
        case tracked.HomeRevolt():
            sentence = Message(
                "{player}'s {home} is empty and revolts. Lay it out: it is {planet}, now neutral with {ships}."
            )
            return [sentence(home=home_place(event.place), planet=full_name(kit, event.card), ships=ships(event.ships))]
        case tracked.UnknownHomeRevolt():
            sentence = Message(
                "{player}'s {home} is empty and revolts. "
                "The app had its card wrong: lay it out as a neutral planet, and add it with a correction."
            )
            return [sentence(home=home_place(event.place))]
    return []


def _planets_as_they_lie(kit: Kit, event: Event) -> list[Message]:
    """After a correction, and among net changes."""
    match event:
        case tracked.PlanetSet(seat=None):
            sentence = Message("{planet} is neutral, with {ships}.", ships=ships(event.ships))
        case tracked.PlanetSet():
            sentence = Message("{planet} is {player}'s colony, with {ships}.", ships=ships(event.ships))
        case assist.Marked(seat=None):
            sentence = Message("{planet} is marked as nobody's colony.")
        case assist.Marked():
            sentence = Message("{planet} is marked as {player}'s colony.")
        case tracked.PlanetRemoved():
            sentence = Message("{planet} is back in the deck.")
        case tracked.NotFaceUp():
            sentence = Message("{planet} is not face up: it is in a hand or in the deck.")
        case _:
            return []
    return [sentence(planet=full_name(kit, event.card))]


def _the_rest_as_it_lies(kit: Kit, event: Event) -> list[Message]:
    match event:
        case tracked.HomesSet(homes=[]) | tracked.HomeCardSet(homes=[]):
            return [Message("{player} has no home planet.")]
        case tracked.HomesSet():
            return [Message("{player}'s home planets have {row}, from left to right.", row=event.homes)]
        case tracked.HomeCardSet():
            return [Message("{player}'s home planets are changed."), HOME_ROW(row=event.homes)]
        case tracked.OwnHand(cards=[]):
            return [Message("Only you see this: you have no home planet.")]
        case tracked.OwnHand():
            planets = [full_name(kit, card) for card in event.cards]
            return [Message("Only you see this: your home planets are {planets}.", planets=planets)]
        case tracked.UnderWay(fleets=[]):
            return [Message("No fleet is between planets.")]
        case tracked.UnderWay():
            fleets = [_fleet(kit, count, target) for count, target in event.fleets]
            return [Message("Ships that are on no planet: {fleets}.", fleets=fleets)]
        case shared.RoundSet():
            return [Message("The round marker is on {round}.", round=event.round)]
        case shared.TurnSet():
            return [Message("It is {player}'s turn in round {round}.", round=event.round)]
    return []


def _fleet(kit: Kit, count: int, target: int | None) -> Message:
    if target is None:
        return Message("{count, plural, other {# fleeing}}", count=count)
    return Message("{count, plural, other {# attacking}} {planet}", count=count, planet=short_name(kit, target))
