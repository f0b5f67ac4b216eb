"""The words for Black Angel's events, and the rule that explains each."""

from companion.engine.events import Event
from companion.games.black_angel import events as shared
from companion.games.black_angel.assist import events as assist
from companion.games.black_angel.tracked import events as tracked
from companion.web.games.black_angel import piece_sentences, rival_sentences, sentences
from companion.web.games.black_angel.reasons import reason
from companion.web.narrator import Names, Phrasebook
from components.black_angel.model import Kit
from components.language import Message

# By the anchor of a heading in the rulebook, the events that it explains.
EXPLAINED: dict[str, tuple[type[Event], ...]] = {
    "set-up": (tracked.StripsSet, shared.RavagerDeckSet),
    "you-may-play-a-card": (tracked.Played,),
    "take-a-die": (shared.TurnedOver, shared.Bought, tracked.Stranded),
    "draw": (tracked.Reshuffled,),
    "the-actions": (tracked.PenaltyPaid,),
    "research-orange": (tracked.Installed, tracked.PushedOff, tracked.Retired),
    "repair-grey": (tracked.Repaired,),
    "destroy-ravagers-green": (tracked.Destroyed,),
    "command-a-ship-any-colour": (
        tracked.Landed,
        tracked.Obsolete,
        tracked.Boarded,
        assist.MustBoard,
        assist.Unnoticed,
    ),
    "use-a-delegation-any-colour": (tracked.Used, tracked.LeftSpace),
    "salvage-any-die-even-a": (tracked.Salvaged,),
    "sequence-b-roll-reset-advance": (
        *(shared.ChoseSequenceB, shared.DiceShort, shared.Guarded, assist.MustLose, assist.MustAdvance),
        *(tracked.DiceReturned, tracked.StripMoved, tracked.Kept),
    ),
    "the-rival-s-rules": (shared.RivalTurnsUp, assist.RivalMust, tracked.RivalLands, tracked.TollPaid),
    "the-way-to-spes": (shared.VoyageSet,),
    "the-end-and-the-score": (
        *(shared.SpesSetsOffEnd, shared.RavagersSetOffEnd, shared.FrigateArrives, shared.FrigateStays),
        shared.Totalled,
    ),
}
RULES = {kind: anchor for anchor, kinds in EXPLAINED.items() for kind in kinds}


def phrasebook(kit: Kit, app_deals: bool = False) -> Phrasebook:
    def told(event: Event, names: Names) -> list[Message]:
        said = (
            sentences.of_both_modes(kit, event, names)
            or piece_sentences.of_tracked(kit, event, names, app_deals)
            or rival_sentences.of_the_rival(kit, event, names, app_deals)
        )
        return said if event.seat is None else [sentence(player=names[event.seat]) for sentence in said]

    return Phrasebook(told, lambda event, names: reason(kit, event), RULES)
