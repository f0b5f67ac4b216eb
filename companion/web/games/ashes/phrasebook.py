"""What goes with an event's sentences: a bot's reason for it, and the rule that explains it."""

from functools import partial

from companion.engine.events import Event
from companion.games.ashes import events as shared
from companion.games.ashes.assist import events as assist
from companion.games.ashes.tracked import events as tracked
from companion.games.ashes.tracked.actions import Why
from companion.web.games.ashes.sentences import sentences
from companion.web.narrator import Names, Phrasebook
from components.ashes.model import Kit
from components.language import Message

# Each serves for a bot's move, and for a hint.
REASONS: dict[Why, Message] = {
    "wins": Message("This planet would win the game."),
    "goal": Message("This planet brings a whole letter or digit nearer."),
    "blocks": Message("Taking this planet would set a rival back."),
    "foothold": Message("Another colony builds ships, and brings more planets within reach."),
    "weakens": Message("The attack will probably fail, but even so it thins the defenders."),
    "grows": Message("A colony is a place to attack from, and founding one costs no battle."),
    "searches": Message("The deck may hold a more useful home planet."),
    "masses": Message("This gathers fleets where they can attack."),
    "defends": Message("This spreads the ships to guard the colonies."),
    "waits": Message("No move seems better than letting the fleets grow."),
    "whim": Message("This bot moves at random."),
}
MOVES = (tracked.Founded, tracked.FleetSent, tracked.Exchanged, tracked.Reorganised)
# By the anchor of a heading in the rulebook, the events that it explains.
EXPLAINED: dict[str, tuple[type[Event], ...]] = {
    "set-up": (tracked.StartsWith,),
    "produce": (tracked.Produced,),
    "make-one-move": MOVES,
    "revolts-and-the-battle": (shared.Revolt, tracked.HomeRevolt),
    "battles": (
        *(shared.Battle, shared.MustRetreat, assist.MustReinforce),
        *(tracked.Retreated, tracked.NoHome, tracked.NoRoomAtHome, tracked.Reinforced, tracked.NoNeutralLeft),
    ),
    "winning": (shared.GameEnds, shared.IsOut),
    "simultaneous-orders": (tracked.OrdersShown,),
    "pirates": (shared.PiratesCome, shared.PiratesStay, shared.Sacked, tracked.Raid),
}
RULES = {kind: anchor for anchor, kinds in EXPLAINED.items() for kind in kinds}


def reason(event: Event, names: Names) -> Message | None:
    if isinstance(event, (*MOVES, tracked.Passed)) and event.why:
        return REASONS[event.why]
    return None


def phrasebook(kit: Kit) -> Phrasebook:
    return Phrasebook(partial(sentences, kit), reason, RULES)
