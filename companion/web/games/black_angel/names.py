"""How a phone names pieces, piles and dice."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from companion.games.black_angel.events import DieFace
from components.black_angel.effects import Good
from components.black_angel.model import Colour, Deck, Kit
from components.black_angel.words import die_name
from components.language import Message, kit_text


class Pile(NamedTuple):
    # All of its pieces, and `count` of them.
    whole: Message
    some: Message


PILES: dict[Deck, Pile] = {
    "orange-cards": Pile(
        Message("orange delegations"),
        Message("{count, plural, =1 {an orange delegation} other {# orange delegations}}"),
    ),
    "grey-cards": Pile(
        Message("grey delegations"), Message("{count, plural, =1 {a grey delegation} other {# grey delegations}}")
    ),
    "green-cards": Pile(
        Message("green delegations"), Message("{count, plural, =1 {a green delegation} other {# green delegations}}")
    ),
    "orange-tiles": Pile(
        Message("orange technologies"),
        Message("{count, plural, =1 {an orange technology} other {# orange technologies}}"),
    ),
    "grey-tiles": Pile(
        Message("grey technologies"), Message("{count, plural, =1 {a grey technology} other {# grey technologies}}")
    ),
    "green-tiles": Pile(
        Message("green technologies"), Message("{count, plural, =1 {a green technology} other {# green technologies}}")
    ),
    "advanced": Pile(
        Message("advanced technologies"),
        Message("{count, plural, =1 {an advanced technology} other {# advanced technologies}}"),
    ),
    "ravagers": Pile(Message("Ravager cards"), Message("{count, plural, =1 {a Ravager card} other {# Ravager cards}}")),
    "strips": Pile(Message("strips"), Message("{count, plural, =1 {a strip} other {# strips}}")),
}
# Under the number in a seat's stores.
STORE_LABELS: dict[Good, Message] = {
    "point": Message("{count, plural, one {point} other {points}}"),
    "resource": Message("{count, plural, one {resource} other {resources}}"),
    "debris": Message("{count, plural, one {debris} other {debris}}"),
    "ship": Message("{count, plural, one {ship} other {ships}}"),
    "robot": Message("{count, plural, one {robot} other {robots}}"),
}


def name(kit: Kit, piece: str) -> Message:
    return kit_text(kit.pieces[piece].name)


def name_and_id(kit: Kit, piece: str) -> Message:
    return Message("{piece} ({id})", piece=name(kit, piece), id=piece)


def one_of(deck: Deck) -> Message:
    return PILES[deck].some(count=1)


def backs(decks: Sequence[Deck]) -> list[Message]:
    """A hand, as the others see it."""
    return [PILES[deck].some(count=count) for deck, count in Counter(decks).items()]


def dice(faces: Iterable[DieFace]) -> list[Message]:
    return [die_name(*face) for face in faces]


def lying_die(colour: Colour, face: int, guarded: bool) -> Message:
    die = die_name(colour, face)
    return Message("{die}, guarded", die=die) if guarded else die


def station(colour: Colour) -> Message:
    return Message("{colour, select, orange {orange} grey {grey} other {green}} station", colour=colour)
