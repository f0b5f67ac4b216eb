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
    "advanced": Message("Discard the advanced technology on display with the lowest number. Then replace it."),
    "repair": Message("Remove a cube for each pip, one at a time, from the action with the most."),
    "destroy": Message("For each pip, discard the Ravager aboard with the lowest number."),
    "delegation": Message(
        "Go a strip ahead of the frigate for each pip. Lay one {colour, select, "
        "orange {orange delegation on that strip's leftmost free orange hex} "
        "grey {grey delegation on that strip's leftmost free grey hex} "
        "other {green delegation on that strip's leftmost free green hex}}. Go on as after any flight."
    ),
    "voyage": Message("Advance the frigate, just as a player does in sequence B."),
}


def taking(colour: Colour) -> Message:
    sentence = Message(
        "Take the highest unguarded {colour, select, orange {orange} grey {grey} other {green}} die, anyone's. "
        "None above 0? Count {pips}."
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
            "Turn up a card, and do its steps as far as you can. Ravagers and damage cost it nothing. "
            "With no card left, shuffle them all."
        ),
        tr("Taking a die"): tr(
            "In a tie it takes its own. Between players, it takes from the next clockwise. "
            "A player who loses a die gains {price}. The die goes to the supply.",
            price=price,
        ),
        tr("A tie for most cubes"): tr("Take from the first of: {actions}.", actions=[BAY_NAMES[bay] for bay in BAYS]),
        tr("Buying its dice"): tr("None is guarded. Pay {price} to the stock.", price=price),
        tr("Filling the display"): tr("Go on from the rightmost tile's colour: orange, grey, green, orange."),
        tr("Laying a delegation"): tr(
            "Lay the top card of that colour, with a rival's robot. Look from the rear to tell left. "
            "If the strip has no such hex free, go back strip by strip, even past the frigate."
        ),
        tr("After laying it"): tr(
            "Add a technology of its colour to the display, as usual. "
            "Each uncovered symbol on the six hexes around it brings a Ravager and a cube."
        ),
        tr("Its delegations"): tr(
            "You may use its permanent ones. The rival then just scores {toll}. Discard any that leaves space.",
            toll=amount("point", rules.rival_toll),
        ),
    }
