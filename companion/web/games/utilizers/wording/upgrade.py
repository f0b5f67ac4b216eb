"""What the players of a table from an earlier release are told, once."""

from msgspec.structs import asdict

from companion.engine.events import Event
from companion.games.utilizers.events import FirstIncomeIs, RuleChanged, TreasuryIs
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.model import Rules

CHANGES = {
    "most_credits": Message(
        "Work orders now cost credits, and a cruiser takes one turn: put the “saved up” markers away."
    ),
    "entry_move": Message(
        "A ship from the reserve flies up to {entry_move, plural, one {# cell} other {# cells}} as it enters, and may "
        "unpack a block."
    ),
    "most_entries": Message(
        "Up to {most_entries, plural, one {# ship enters} other {# ships enter}} in a turn, for no logistics. No move "
        "gets its logistics back, and a new mothership may move at once."
    ),
    "guard_defence": Message("A guarded planet can be attacked. The guard adds {guard_defence} to the need."),
    "cruiser_defence": Message("A cruiser adds {cruiser_defence} to the need of an attack on it."),
    "bases": Message("A Civilization that builds bases may have {bases}."),
    "order": Message("The Civilizations now begin each round, and the Utilizers end it."),
    "work_orders": Message(
        "Ships and cruisers are built next to any of your planets, and a technology works at once. A base defends only "
        "its planet. A plundered headquarters is resettled like a colony. There is no rally."
    ),
    "plunder": Message(
        "A plundered planet costs no credits, and {income_per_planet} of income until it is resettled. There is no "
        "income marker."
    ),
    "fleets": Message(
        "The fleets' limits and incomes have changed: print the Civilization cards again. Until then, this page has "
        "the numbers. No ship leaves the map."
    ),
    "rout": Message(
        "The rout has changed: from round {rout} on, the Utilizers lose if their turn ends with fewer than {rout} of "
        "them on the map."
    ),
    "deck": Message(
        "The solo deck is new: print its cards and its aid again, or let the app draw. Its loot is now ships for its "
        "reserve, and it wins when no ship is left in the box."
    ),
}


def sentences(rules: Rules, event: Event, names: Names) -> list[Message]:
    match event:
        case RuleChanged():
            return [CHANGES[event.rule](**asdict(rules))]
        case TreasuryIs():
            sentence = Message("{player}: your income is {income}. Put your credits marker on {credits}.")
            return [sentence(player=names[event.seat], income=event.income, credits=event.credits)]
        case FirstIncomeIs():
            sentence = Message(
                "{player}: your income is {income}, less {lost} for each planet that you have lost, but at least 1. "
                "Keep your credits. If you had “saved up” instead, take one turn's income."
            )
            return [sentence(player=names[event.seat], income=event.income, lost=rules.income_per_planet)]
    return []
