"""The solo deck in words: each step as its card says it, and the few rules that hold for all cards."""

from components.language import Message, tr
from components.utilizers.automa import AutomaCard, Difficulty, Verb
from components.utilizers.model import Kit
from components.utilizers.words import noun

VERB_NAMES: dict[Verb, Message] = {
    "arrive": Message("Arrive"),
    "salvage": Message("Salvage"),
    "unpack": Message("Unpack"),
    "build": Message("Build"),
    "land": Message("Land"),
    "escort": Message("Escort"),
    "raid": Message("Raid"),
    "ambush": Message("Ambush"),
    "attack": Message("Attack"),
}
DIFFICULTY_NAMES: dict[Difficulty, Message] = {
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
}
# By the ids in SECTOR_NAMES, for use inside a sentence.
SECTOR_WORDS = {
    "north-west": Message("north-west"),
    "north-east": Message("north-east"),
    "south-east": Message("south-east"),
    "south-west": Message("south-west"),
}
# "This many" is the number beside the step's name.
_STEPS: dict[Verb, Message] = {
    "arrive": Message("Put this many ships next to portal {portal}."),
    "salvage": Message("Put this many blocks next to portal {portal}."),
    "unpack": Message("Swap every block on the map for a ship."),
    "build": Message(
        "If the {piece} is in the box and the map has {chain, plural, other {# blocks}}, take off the {chain} nearest "
        "portal {portal}, and put it next to the portal."
    ),
    "land": Message("If the {piece} is in the box, put it next to portal {portal}."),
    "escort": Message("Add ships until each mothership has this many next to it."),
    "raid": Message("Put this many ships next to your planet that is nearest portal {portal}."),
    "ambush": Message("Put this many ships next to your ship that is nearest portal {portal}."),
    "attack": Message(
        "With {least} or more Utilizers next to that planet, they all attack it. Their loot is ships for the reserve."
    ),
}
_ATTACK_ON_A_SHIP = Message(
    "With enough Utilizers next to that ship, they all attack it. Their loot is ships for the reserve."
)
READING_ORDER = Message("Every tie goes by reading order: top row first, and left to right.")


def step_text(kit: Kit, card: AutomaCard, index: int) -> str:
    rules, step = kit.rules, card.steps[index]
    if step.verb == "attack" and card.steps[index - 1].verb == "ambush":
        return str(_ATTACK_ON_A_SHIP)
    facts = {"portal": card.portal, "chain": rules.chain, "least": rules.targets["colony"].attackers}
    return str(_STEPS[step.verb](piece=step.mothership and noun(step.mothership), **facts))


def terms() -> dict[str, str]:
    """The words that the steps use, with their meanings."""
    return {
        tr("Next to"): tr(
            "On the empty cells next to it, in reading order. Pieces come from the box, and those with no room stay "
            "there."
        ),
        tr("Nearest"): tr("Count the cells from the portal, whatever lies between."),
        tr("Your"): tr("That of any Civilization. A cruiser is a ship too."),
        tr("Loot"): tr(
            "The deck takes no blocks. For each that the target would leave, a ship goes from the box to the reserve, "
            "while that has room. It stays there."
        ),
        tr("Ties"): str(READING_ORDER),
    }
