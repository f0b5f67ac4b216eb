"""The names of Black Angel's things, and what its cards and tiles say. Paper and phones share them."""

from collections.abc import Iterable
from typing import NamedTuple

from components.black_angel.effects import Effect, Good
from components.black_angel.grid import Line
from components.black_angel.model import Advanced, Bay, Colour, Measure, Piece, Ravager
from components.language import Message

CREDIT = Message(
    "Black Angel is a game published by Pearl Games. This is an unofficial fan edition, not the publisher's "
    "components: the names and effects of its cards and tiles, its maps and its pictures are Starfold's own."
)
COLOUR_NAMES: dict[Colour, Message] = {"orange": Message("orange"), "grey": Message("grey"), "green": Message("green")}
# Each colour has a people in space (B4).
PEOPLES: dict[Colour, Message] = {
    "orange": Message("Melurians"),
    "grey": Message("Xhavits"),
    "green": Message("Tsoths"),
}
STATION_NAMES: dict[Colour, Message] = {
    "orange": Message("Orange station"),
    "grey": Message("Grey station"),
    "green": Message("Green station"),
}
BAY_NAMES: dict[Bay, Message] = {
    "research": Message("Research"),
    "repair": Message("Repair"),
    "destroy": Message("Destroy Ravagers"),
    "command-orange": Message("Orange command"),
    "command-grey": Message("Grey command"),
    "command-green": Message("Green command"),
}
LINE_NAMES: dict[Line, Message] = {
    "row-1": Message("Row {number}", number=1),
    "row-2": Message("Row {number}", number=2),
    "row-3": Message("Row {number}", number=3),
    "column-1": Message("Column {number}", number=1),
    "column-2": Message("Column {number}", number=2),
    "column-3": Message("Column {number}", number=3),
}
# Each as a heading.
GOOD_NAMES: dict[Good, Message] = {
    "resource": Message("Resource"),
    "debris": Message("Debris"),
    "ship": Message("Ship"),
    "robot": Message("Robot"),
    "posting": Message("Posting"),
    "card": Message("Card"),
    "repair": Message("Repair"),
    "point": Message("Point"),
}
AMOUNTS: dict[Good, Message] = {
    "resource": Message("{count, plural, one {# resource} other {# resources}}"),
    "debris": Message("{count, plural, one {# debris} other {# debris}}"),
    "ship": Message("{count, plural, one {# ship} other {# ships}}"),
    "robot": Message("{count, plural, one {# robot} other {# robots}}"),
    "posting": Message("{count, plural, one {# posting} other {# postings}}"),
    "card": Message("{count, plural, one {# card} other {# cards}}"),
    "repair": Message("{count, plural, one {# repair} other {# repairs}}"),
    "point": Message("{count, plural, one {# point} other {# points}}"),
}
MEANINGS: dict[Good, Message] = {
    "resource": Message("Buys and guards dice."),
    "debris": Message("A cube that you own. Turns a die over."),
    "ship": Message("Carries a delegation."),
    "robot": Message("To gain one, move a spare robot to the rest area. To pay one, move it back."),
    "posting": Message("Move a robot from the rest area to any station that has room."),
    "card": Message(
        "To gain one, draw a delegation of the colour of this card or tile. To pay one, discard any delegation."
    ),
    "repair": Message(
        "Take any damage cube as debris, and score for it. Unlike the Repair action, this has no penalty."
    ),
    "point": Message("Move your disc on the score track."),
}


class Counted(NamedTuple):
    """What an advanced technology can count."""

    # The tile's text, which takes `points`.
    award: Message
    heading: Message


MEASURE_WORDS: dict[Measure, Counted] = {
    "robots": Counted(Message("{points} for each robot in the rest area."), Message("Robots in the rest area")),
    "ships": Counted(Message("{points} for each ship not in space."), Message("Ships not in space")),
    "resources": Counted(Message("{points} for each resource."), Message("Resources")),
    "debris": Counted(Message("{points} for each debris."), Message("Debris")),
    "posted": Counted(Message("{points} for each robot on a station."), Message("Robots on stations")),
    "ravagers": Counted(Message("{points} for each Ravager card in hand."), Message("Ravager cards in hand")),
    "cards": Counted(Message("{points} for each delegation card in hand."), Message("Delegation cards in hand")),
    "dice": Counted(Message("{points} for each die in your compartment."), Message("Dice in the compartment")),
    "in_space": Counted(
        Message("{points} for each delegation of yours in space."), Message("Own delegations in space")
    ),
    "advanced": Counted(Message("{points} for each advanced technology."), Message("Advanced technologies")),
    "kept_orange": Counted(Message("{points} for each kept orange delegation."), Message("Kept orange delegations")),
    "kept_grey": Counted(Message("{points} for each kept grey delegation."), Message("Kept grey delegations")),
    "kept_green": Counted(Message("{points} for each kept green delegation."), Message("Kept green delegations")),
    "tiles_orange": Counted(
        Message("{points} for each orange tile on your grid."), Message("Orange tiles on the grid")
    ),
    "tiles_grey": Counted(Message("{points} for each grey tile on your grid."), Message("Grey tiles on the grid")),
    "tiles_green": Counted(Message("{points} for each green tile on your grid."), Message("Green tiles on the grid")),
}


def amount(good: Good, count: int) -> Message:
    return AMOUNTS[good](count=count)


def amounts(goods: Iterable[tuple[Good, int]]) -> list[Message]:
    return [amount(good, count) for good, count in goods]


def pips(count: int) -> Message:
    return Message("{count, plural, one {# pip} other {# pips}}", count=count)


def die_name(colour: Colour, face: int) -> Message:
    return Message("{colour, select, orange {orange} grey {grey} other {green}} {face}", colour=colour, face=face)


def effect_text(effect: Effect) -> Message:
    if effect.pay:
        return Message("Pay {price}: gain {gain}.", price=amounts(effect.pay), gain=amounts(effect.gain))
    return Message("Gain {gain}.", gain=amounts(effect.gain))


def text_of(piece: Piece) -> Message:
    """What the card or tile says."""
    if isinstance(piece, Ravager):
        return Message("Before you act here: lose {penalty}.", penalty=amounts(piece.penalty))
    if isinstance(piece, Advanced):
        return MEASURE_WORDS[piece.counts].award(points=amount("point", piece.points))
    return effect_text(piece.effect)
