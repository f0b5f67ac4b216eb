"""All of the game's sentences for its events, and the rules that they link to."""

from functools import partial

from companion.engine.events import Event
from companion.games.utilizers import events
from companion.games.utilizers.assist import events as assisted
from companion.games.utilizers.tracked import events as tracked
from companion.web.games.utilizers.wording import assist, changes, deck, play, reasons, rolls, upgrade
from companion.web.narrator import Names, Phrasebook
from components.language import Message, kit_text
from components.utilizers.model import Kit
from components.utilizers.words import noun

ENDINGS = {
    "fleet": Message("The Utilizers' whole fleet is on the map, in every sector."),
    "three-motherships": Message("The Utilizers hold three sectors with escorted motherships."),
    "four-motherships": Message("The Utilizers hold every sector with an escorted mothership."),
    "empty-box": Message("The deck has no ship left in the box, and its reserve pours in."),
    "plunder": Message("The Utilizers have plundered the colonies that they came for."),
    "swarm": Message("There are too many Utilizers to hold back."),
    "mothership": Message("The Utilizers have built their mothership."),
    "convoy-lost": Message("Too little is left of the convoy."),
    "too-late": Message("The Civilizations have run out of time."),
    "convoy": Message("The convoy has got through."),
    "hunt": Message("No mothership is left."),
    "round-limit": Message("The Civilizations have held out to the last round."),
    "routed": Message("The Utilizers are routed: too few of them are left to go on."),
    "wiped-out": Message("The Utilizers have no ship left, and no way to get one."),
}
# By the anchor of a heading in the rulebook, the kinds of event that it explains.
EXPLAINED: dict[str, tuple[type[Event], ...]] = {
    "winning": (events.Ends,),
    "set-up": (tracked.Landing, assisted.Lands),
    "moving-and-jumping": (tracked.Hops, tracked.Jumped, tracked.Lost, assisted.JumpSucceeds, assisted.JumpFails),
    "income": (tracked.Income, assisted.Earns),
    "operations": (tracked.Scraps, tracked.Builds, assisted.Built, assisted.ShipUnpacks),
    "motherships": (events.TakesRole, tracked.SupplyRoll, assisted.Supplies),
    "reinforcement": (tracked.Reinforces, assisted.Arrives),
    "attacks": (assisted.Plunders,),
    "the-map-and-the-die": (tracked.Hits, tracked.Misses, assisted.AttackFails),
    "one-work-order": (tracked.Works, tracked.Researches, tracked.Relocates, tracked.NoOrder),
    "credits": (tracked.Collects,),
    "playing-against-the-deck": (events.DrawsCard, tracked.DeckBuilds, tracked.DeckLoots, *deck.STEPS),
    "attack": (assisted.Destroyed,),
}
RULES = {kind: anchor for anchor, kinds in EXPLAINED.items() for kind in kinds}
# Each gives nothing for an event that is not its own.
CHAPTERS = (
    changes.net_moves,
    play.operations,
    play.upkeep,
    play.work_orders,
    rolls.sentences,
    deck.sentences,
    changes.corrections,
    assist.upkeep,
    assist.outcomes,
    assist.counts,
)


def _sentences(kit: Kit, event: Event, names: Names) -> list[Message]:
    match event:
        case events.TakesRole():
            return [Message("The Universal takes the role of the {piece}.", piece=noun(event.role))]
        case events.DrawsCard(card=card):
            return [
                Message("The Utilizers draw {name} ({card}).", name=kit_text(kit.automa_card(card).name), card=card)
            ]
        case events.Ends():
            return [ENDINGS[event.ending]]
        case events.ReserveIs():
            return [Message("The reserve holds {count, plural, one {# ship} other {# ships}}.", count=event.reserve)]
        case events.RoundIs():
            return [Message("The round marker is on {round}.", round=event.round)]
    chapters = (*CHAPTERS, partial(upgrade.sentences, kit.rules))
    return next(filter(None, (chapter(event, names) for chapter in chapters)))


def _reason(event: Event, names: Names) -> Message | None:
    return reasons.reason(event.why, event.about) if isinstance(event, tracked.Reasoned) else None


def phrasebook(kit: Kit) -> Phrasebook:
    return Phrasebook(partial(_sentences, kit), _reason, RULES)
