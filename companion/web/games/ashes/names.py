"""How a phone names planets and orders. Every name of a planet has the second deck's mark."""

from collections.abc import Callable, Iterable

from companion.games.ashes.tracked.actions import Conquer, Exchange, Found, Reorganise
from companion.games.ashes.tracked.state import Order
from components.ashes.model import SECOND_DECK_MARK, Kit, in_second_deck
from components.ashes.words import planet_name, ships
from components.language import Message


def marked_code(kit: Kit, card: int) -> str:
    code = kit.planet(card).code
    return f"{code} {SECOND_DECK_MARK}" if in_second_deck(card) else code


def full_name(kit: Kit, card: int) -> Message:
    planet = kit.planet(card)
    return Message("{planet} ({number}, {code})", planet=planet_name(kit, card), number=planet.number, code=planet.code)


def coded_name(kit: Kit, card: int) -> Message:
    """With what finds it on the chart."""
    return Message("{planet} ({code})", planet=planet_name(kit, card), code=kit.planet(card).code)


def short_name(kit: Kit, card: int) -> Message:
    """For a list that has other numbers in it."""
    return Message("{planet} (no. {number})", planet=planet_name(kit, card), number=kit.planet(card).number)


def home_place(place: int) -> Message:
    return Message(
        "{place, selectordinal, =1 {first} =2 {second} =3 {third} one {#st} two {#nd} few {#rd} other {#th}} home "
        "planet",
        place=place + 1,
    )


def garrisons(kit: Kit, stations: Iterable[tuple[int, int]]) -> list[Message]:
    return [Message("{count} on {planet}", count=count, planet=short_name(kit, card)) for card, count in stations]


def sealed_order(kit: Kit, order: Order, name: Callable[[Kit, int], Message] = full_name) -> Message:
    """For its own seat."""
    match order.move:
        case Found(card, count):
            return Message("Found a colony on {planet}, with {ships}.", planet=name(kit, card), ships=ships(count))
        case Conquer(start, target, count):
            return Message(
                "Send {ships} from {start} against {planet}.",
                ships=ships(count),
                start=name(kit, start),
                planet=name(kit, target),
            )
        case Exchange(card):
            return Message("Exchange {planet}.", planet=name(kit, card))
        case Reorganise():
            return Message("Reorganise, leaving {garrisons}.", garrisons=garrisons(kit, order.stations.items()))
    return Message("Pass.")
