"""What the players of a table from an earlier release are told, once."""

from msgspec.structs import asdict

from companion.engine.events import Event
from companion.games.utilizers.events import FirstIncomeIs, RuleChanged, TreasuryIs
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.model import Rules

CHANGES = {
    "most_credits": Message(
        "Work orders now cost credits, and a cruiser takes one turn: put the “saved up” markers away. A plundered "
        "planet costs its owner all credits, and {income_per_planet} income until it is resettled. There is a rally, "
        "and a lost headquarters can be resettled. Print the Civilization cards, the treasuries and the markers "
        "again. Until then, this page has the prices."
    ),
    "entry_move": Message(
        "A ship from the reserve flies up to {entry_move, plural, one {# cell} other {# cells}} as it enters, and may "
        "unpack a block."
    ),
    "most_entries": Message("At most {most_entries, plural, one {# ship enters} other {# ships enter}} in a turn."),
    "free_approaches": Message(
        "{free_approaches, plural, =1 {Once} =2 {Twice} other {# times}} a turn, a Utilizer that ends its move next "
        "to a Civilization's planet gets its logistics back."
    ),
    "guard_defence": Message("A guarded planet can be attacked. The guard adds {guard_defence} to the need."),
    "cruiser_defence": Message("A cruiser adds {cruiser_defence} to the need of an attack on it."),
    "routed_below": Message(
        "The Civilizations also win if a round ends with no mothership, and fewer than "
        "{routed_below, plural, one {# Utilizer ship} other {# Utilizer ships}} on the map and in reserve."
    ),
    "first_round": Message("The Utilizers make no attack in round 1."),
    "bases": Message("A Civilization that builds bases may have {bases}."),
    "fleets": Message("The fleets' limits have changed, as the new Civilization cards show. No ship leaves the map."),
}


def sentences(rules: Rules, event: Event, names: Names) -> list[Message]:
    match event:
        case RuleChanged():
            return [CHANGES[event.rule](**asdict(rules))]
        case TreasuryIs():
            sentence = Message("{player}: put your income marker on {income}, and your credits marker on {credits}.")
            return [sentence(player=names[event.seat], income=event.income, credits=event.credits)]
        case FirstIncomeIs():
            sentence = Message(
                "{player}: your income is {income}, less {lost} for each planet that you have lost, but at least 1. "
                "Start with no credits, or with one turn's income if you had saved up."
            )
            return [sentence(player=names[event.seat], income=event.income, lost=rules.income_per_planet)]
    return []
