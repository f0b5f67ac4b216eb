"""What the players of an older table are told, for each rule that has changed since they began."""

from companion.games.ashes.events import ChangedRule
from components.ashes.model import Rules
from components.language import Message

TODAY: dict[ChangedRule, Message] = {
    "home-ships": Message(
        "There is no home fleet any more. "
        "Each home planet has its own ships, becomes a colony with them, and revolts if it is left empty."
    ),
    "founding": Message("Founding a colony no longer draws a new card."),
    "exchange": Message(
        "After an exchange, you now draw until you have {homes, plural, one {# home planet} other {# home planets}}."
    ),
    "retreat": Message("With no home planet, your beaten ships are now lost."),
    "refill": Message(
        "A conquest now brings a new neutral planet when {neutrals, plural, =1 {none is} other {fewer than # are}} "
        "left."
    ),
    "last-round": Message("The last round is now {last}. If your round track ends sooner, go round it again."),
    "solo-pirates": Message("Alone, you now roll for the pirates too. They attack on {face} or more."),
}


def todays_rule(rules: Rules, rule: ChangedRule) -> Message:
    return TODAY[rule](
        homes=rules.home_planets, neutrals=rules.neutrals_kept, last=rules.last_round, face=rules.pirates_need
    )
