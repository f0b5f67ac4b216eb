"""What happened, told to players who have nothing to carry out. `{player}` is the event's own seat."""

from companion.engine.events import Event
from companion.games.ashes import events as shared
from companion.games.ashes.tracked import events as tracked
from companion.web.games.ashes.names import coded_name
from companion.web.games.ashes.sentences import NEUTRAL_SHIPS, sentences
from companion.web.narrator import Names
from components.ashes.model import Kit
from components.ashes.words import ships
from components.language import Message

# The chart shows these by itself, and they would push the moves out of the ticker.
UNTOLD = (tracked.Dealt, tracked.StartsWith, tracked.Produced)


def caption(kit: Kit, event: Event, names: Names) -> str:
    if isinstance(event, UNTOLD) or (isinstance(event, tracked.Drew) and event.card is None):
        return ""
    own = _of_a_planet(kit, event) or _of_ships(event)
    if not own:
        # The rest are worded alike with and without cardboard.
        return " ".join(map(str, sentences(kit, event, names)))
    said = [own if event.seat is None else own(player=names[event.seat])]
    if isinstance(event, tracked.FleetSent) and event.lost:
        said.append(Message("The long flight costs {ships}.", ships=ships(event.lost)))
    return " ".join(map(str, said))


def _of_a_planet(kit: Kit, event: Event) -> Message | None:
    match event:
        case tracked.Drew(card=int(card)):
            return Message("You draw {planet}.", planet=coded_name(kit, card))
        case tracked.Reinforced():
            fled = Message("{player} sends {ships} to {planet}.", ships=NEUTRAL_SHIPS(count=event.ships))
            return fled(planet=coded_name(kit, event.card))
        case tracked.NewNeutral():
            sentence = Message("{planet} is neutral, with {ships}.")
        case tracked.Founded():
            sentence = Message("{player} founds a colony on {planet}, with {ships}.")
        case tracked.FleetSent():
            sentence = Message(
                "{player} sends {ships} from {start} against {planet}.", start=coded_name(kit, event.start)
            )
        case tracked.Raid():
            sentence = Message("The pirates send {ships} against {planet}, the weakest colony of the leader, {player}.")
        case shared.Taken():
            sentence = Message("{player} takes {planet}, with {ships}.")
        case shared.Held():
            sentence = Message("{planet} holds, and now has {ships}.")
        case shared.Sacked():
            sentence = Message("The pirates sack {planet}. It turns neutral, with {ships}.")
        case shared.Revolt() | tracked.HomeRevolt():
            sentence = Message("{planet} is empty and revolts against {player}. It turns neutral, with {ships}.")
        case _:
            return None
    return sentence(planet=coded_name(kit, event.card), ships=ships(event.ships))


def _of_ships(event: Event) -> Message | None:
    match event:
        case tracked.Exchanged():
            return Message(
                "{player} exchanges a home planet, and draws {count, plural, one {# card} other {# cards}}.",
                count=event.more + 1,
            )
        case tracked.Reorganised():
            return Message("{player} reorganises.")
        case tracked.Retreated():
            return Message("{player} retreats {ships} to a home planet.", ships=ships(event.ships))
        case tracked.NoNeutralLeft():
            return Message("No other planet is neutral, so the survivors scatter.")
        case tracked.HomeOverfull():
            return Message("{player}'s new home planet has no room for {ships}.", ships=ships(event.lost))
    return None
