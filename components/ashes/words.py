"""The words of The Ashes of Empire that paper and phones share."""

from components.ashes.model import SECOND_DECK_MARK, Kit, in_second_deck
from components.language import Message, kit_text

CREDIT = Message(
    "The Ashes of Empire is a game by Harald Topf, published by CSPP and UGG. This is an unofficial fan edition, "
    "not the publisher's components: its names, card values and pictures are Starfold's own."
)
SHIPS = Message("{count, plural, one {# ship} other {# ships}}")


def ships(count: int) -> Message:
    return SHIPS(count=count)


def planet_name(kit: Kit, card: int) -> Message:
    """With the second deck's mark, which alone tells two copies apart."""
    name = kit_text(kit.planet(card).name)
    return Message("{planet} {mark}", planet=name, mark=SECOND_DECK_MARK) if in_second_deck(card) else name
