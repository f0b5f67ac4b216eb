"""What the rival's cards and its aid say. Paper and phones share it."""

from components.black_angel.model import BAYS, Colour, Deed, Difficulty, Kit, RivalCard, Rules
from components.black_angel.rival import PIPS_WITH_NO_DIE, deck_for
from components.black_angel.words import BAY_NAMES, amount, pips
from components.language import Message, tr

DIFFICULTY_NAMES: dict[Difficulty, Message] = {
    "easy": Message("Easy"),
    "normal": Message("Normal"),
    "hard": Message("Hard"),
}
DEEDS: dict[Deed, Message] = {
    "research": Message("For each pip, discard the leftmost technology of the display. Then fill the display."),
    "advanced": Message("Discard the advanced technology on display with the lowest id. Then replace it."),
    "repair": Message("For each pip, remove a cube from the action that then has the most."),
    "destroy": Message("For each pip, discard the Ravager aboard with the lowest id."),
    "delegation": Message(
        "Count a strip ahead of the frigate for each pip. On its leftmost free {colour, select, "
        "orange {orange hex, lay an orange} grey {grey hex, lay a grey} other {green hex, lay a green}}"
        " delegation. Add a technology and Ravagers as usual."
    ),
    "voyage": Message("Advance the frigate, just as a player does in sequence B."),
}


def taking(colour: Colour) -> Message:
    sentence = Message(
        "Take the highest open {colour, select, orange {orange} grey {grey} other {green}} die, anyone's. "
        "With none, count {pips}."
    )
    return sentence(colour=colour, pips=pips(PIPS_WITH_NO_DIE))


def scoring(card: RivalCard) -> Message:
    if not card.per_pip:
        return Message("Score {points}.", points=amount("point", card.points))
    if not card.points:
        return Message("Score {each} for each pip.", each=amount("point", card.per_pip))
    return Message("Score {points}, plus {each} for each pip.", points=amount("point", card.points), each=card.per_pip)


def rolling(rules: Rules) -> Message:
    sentence = Message(
        "Return the rival's dice to the supply. "
        "Roll {count, plural, one {# new die} other {# new dice}} of each colour for it."
    )
    return sentence(count=rules.rival_dice)


def deed(card: RivalCard) -> Message:
    return DEEDS[card.deed](colour=card.colour)


def steps(rules: Rules, card: RivalCard) -> list[Message]:
    if card.colour:
        return [taking(card.colour), scoring(card), deed(card)]
    return [scoring(card), rolling(rules), deed(card)]


def set_up(kit: Kit, difficulty: Difficulty) -> Message:
    sentence = Message(
        "For the rival, shuffle the {count, plural, one {# card} other {# cards}} marked “{difficulty}”. "
        "It needs only discs, robots and a place for its dice."
    )
    return sentence(count=len(deck_for(kit, difficulty)), difficulty=DIFFICULTY_NAMES[difficulty])


def details(rules: Rules) -> dict[str, str]:
    """All that the cards leave unsaid, by title."""
    price = amount("resource", rules.die_price)
    return {
        tr("Its turn"): tr(
            "Turn up a card, and do its three steps as far as you can. It pays no penalty. "
            "With no card left, shuffle them all."
        ),
        tr("Taking a die"): tr(
            "Never a 0 or a guarded die. Of equal dice: its own, or else the next player's clockwise. "
            "A player gains {price} from the stock for theirs. The die goes to the supply.",
            price=price,
        ),
        tr("Equal damage"): tr("Take from the first of: {actions}.", actions=[BAY_NAMES[bay] for bay in BAYS]),
        tr("Buying its dice"): tr("They are all open. Pay {price} to the stock.", price=price),
        tr("Filling the display"): tr("Slide it left, and add on the right: orange, grey, green in turn."),
        tr("Laying a delegation"): tr(
            "Lay the deck's top card, with a robot of the rival's. Left is as the frigate flies. "
            "With no free hex there, try each strip further back."
        ),
        tr("After laying it"): tr(
            "Add a technology of its colour to the display; if that was full, discard the leftmost. "
            "Each uncovered Ravager symbol next to the hex brings a Ravager and a cube."
        ),
        tr("Using its delegations"): tr(
            "Use a permanent one as usual. The rival then scores {toll}, and does not use it. "
            "It keeps none that leaves space.",
            toll=amount("point", rules.rival_toll),
        ),
    }
