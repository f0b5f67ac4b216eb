"""What touching each planet does, for each kind of decision."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from companion.web.games.ashes.chart import Star, Touch
from companion.web.games.ashes.outlook import Target
from companion.web.games.ashes.regrouping import Regrouping
from components.ashes.words import ships
from components.dice import percent
from components.language import Message, tr


def _touched(stars: Sequence[Star], touches: Mapping[int, Touch], otherwise: Message) -> list[Star]:
    refusal = Touch(why_not=str(otherwise))
    return [replace(star, touch=touches.get(star.card, refusal)) for star in stars]


def moving(stars: Sequence[Star], targets: Mapping[int, Target], chosen: int | None, start: int | None) -> list[Star]:
    """Every planet can be chosen. `start` is the colony that was chosen, or that attacks the chosen target."""
    return [replace(star, touch=_in_a_move(star, targets, chosen, start)) for star in stars]


def _in_a_move(star: Star, targets: Mapping[int, Target], chosen: int | None, start: int | None) -> Touch:
    card = star.card
    if card in (chosen, start):
        return Touch({"card": card, "start": start if card == chosen else None}, look="chosen")
    if chosen is not None and chosen in targets and card in targets[chosen].fleets:
        return Touch({"start": card}, look="open", tag_in_words=tr("It could attack instead."))
    is_from_one_colony = start is not None and start == chosen
    if card in targets and (start in targets[card].fleets or not is_from_one_colony):
        fleet = targets[card].best_from(start if is_from_one_colony else None)
        chance = percent(fleet.chance)
        return Touch(
            {"card": card, "start": fleet.start},
            look="risky" if fleet.empties else "target",
            tag=chance,
            tag_in_words=tr("Your attack has a chance of {chance}.", chance=chance),
        )
    return Touch({"card": card, "start": None})


def regrouping(stars: Sequence[Star], plan: Regrouping) -> list[Star]:
    touches = {card: Touch({"card": card}, look="chosen" if card == plan.at else "open") for card in plan.placed}
    as_placed = [replace(star, ships=plan.placed.get(star.card, star.ships)) for star in stars]
    return _touched(as_placed, touches, Message("Ships are reorganised only among your own planets."))


def fleeing(stars: Sequence[Star], room: Mapping[int, int], count: int, otherwise: Message) -> list[Star]:
    """`room` has the planets that the survivors may go to."""
    touches = {
        card: Touch(
            action={"type": "choose", "card": card},
            look="target",
            tag=f"+{min(free, count)}",
            tag_in_words=tr("It would gain {ships}.", ships=ships(min(free, count))),
        )
        for card, free in room.items()
    }
    return _touched(stars, touches, otherwise)


def naming_a_card(stars: Sequence[Star], cards: Collection[int]) -> list[Star]:
    shown = {star.card for star in stars}
    every = [*stars, *(Star(card, "unmarked") for card in cards if card not in shown)]
    touches = {card: Touch(action={"type": "choose", "card": card}, look="open") for card in cards}
    return _touched(every, touches, Message("It is not in the deck, so it cannot have been drawn."))


def naming_a_target(stars: Sequence[Star], cards: Collection[int], chosen: int | None) -> list[Star]:
    touches = {card: Touch({"card": card}, look="chosen" if card == chosen else "open") for card in cards}
    return _touched(stars, touches, Message("It cannot be attacked now."))


def marking_a_colony(stars: Sequence[Star], founder: int) -> list[Star]:
    touches = {
        star.card: Touch(action={"type": "mark", "card": star.card, "owner": founder}, look="open")
        for star in stars
        if star.kind == "unmarked"
    }
    return _touched(stars, touches, Message("Only a home planet can be turned up."))
