"""Commanding ships, using delegations, and the frigate's advance (B16, B17, B19, B24, B33)."""

from collections.abc import Iterator, Sequence

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.black_angel import clock
from companion.games.black_angel.events import FrigateStays
from companion.games.black_angel.rival import is_rival
from companion.games.black_angel.tracked import goods
from companion.games.black_angel.tracked.actions import Command, Use
from companion.games.black_angel.tracked.events import (
    Kept,
    Landed,
    LeftSpace,
    RivalLands,
    RivalLeaves,
    StripMoved,
    TollPaid,
    Used,
)
from companion.games.black_angel.tracked.state import Activating, Draw, Landing, Position, Spending, State, Task
from components.black_angel import space
from components.black_angel.effects import Good
from components.black_angel.model import CARD_DECKS, COMMAND, TILE_DECKS, Colour, Kit
from components.black_angel.rival import landing_site
from components.language import Message, kit_text

CREW: tuple[Good, ...] = ("ship", "robot")


def can_crew(kit: Kit, position: Position, seat: int, colour: Colour) -> bool:
    """Whether a ship and a robot are left once the Ravagers on that command have had their due."""
    lost = goods.penalties(kit, position, seat, COMMAND[colour])
    return all(position.players[seat].goods[good] > lost.get(good, 0) for good in CREW)


def sites(kit: Kit, position: Position, colour: Colour, pips: int) -> dict[str, int]:
    """The free hexes of that colour that the die reaches, and how far each is."""
    flights = space.flights(kit, position.strips, colour)
    return {hex_: far for hex_, far in flights.items() if far <= pips and hex_ not in position.landings}


def cards_of_colour(kit: Kit, hand: Sequence[str], colour: Colour) -> list[str]:
    return [card for card in goods.delegations_in(kit, hand) if kit.delegations[card].colour == colour]


def why_no_flight(kit: Kit, position: Position, hand: Sequence[str], die: Spending) -> Message | None:
    """Why this die can command no ship, if it cannot."""
    if not cards_of_colour(kit, hand, die.colour):
        return Message("You hold no delegation of the die's colour.")
    if not can_crew(kit, position, die.seat, die.colour):
        return Message("A flight needs a ship and a robot from the rest area, after any Ravager penalty.")
    return (
        None if sites(kit, position, die.colour, die.pips) else Message("No free hex of the die's colour is in reach.")
    )


def commands(kit: Kit, position: Position, hand: Sequence[str], die: Spending) -> list[Command]:
    cards = cards_of_colour(kit, hand, die.colour)
    if not cards or not can_crew(kit, position, die.seat, die.colour):
        return []
    return [Command(card, hex_) for hex_ in sites(kit, position, die.colour, die.pips) for card in cards]


def command(kit: Kit, state: State, die: Spending, order: Command, events: list[Event]) -> list[Task]:
    seat = die.seat
    colour = die.colour
    if order.card not in cards_of_colour(kit, state.hands[seat], colour):
        raise RuleError("You hold no delegation “{card}” of the die's colour.", card=order.card[:20])
    if cause := why_no_flight(kit, state, state.hands[seat], die):
        raise RuleError(cause)
    far = sites(kit, state, colour, die.pips).get(order.hex)
    if far is None:
        raise RuleError(
            "“{hex}” is not a free hex of the die's colour within {reach} of the frigate.",
            hex=order.hex[:20],
            reach=die.pips,
        )
    goods.pay_penalties(kit, state, seat, COMMAND[colour], events)
    held = state.players[seat].goods
    points = kit.rules.landing(far)
    for good in CREW:
        held[good] -= 1
    held["point"] += points
    state.hands[seat].remove(order.card)
    state.landings[order.hex] = Landing(order.card, seat)
    events.append(Landed(seat, order.card, order.hex, points))
    return _after_landing(kit, state, order.hex, colour)


def _after_landing(kit: Kit, state: State, hex_: str, colour: Colour) -> list[Task]:
    symbols = space.ravagers_beside(kit, state.strips, hex_, state.landings)
    return [Draw(TILE_DECKS[colour]), *(Draw("ravagers") for _ in range(symbols))]


def rival_site(kit: Kit, state: State, task: Draw) -> str | None:
    colour = next(colour for colour, deck in CARD_DECKS.items() if deck == task.deck)
    return landing_site(kit, state.strips, state.landings, colour, task.strips_ahead)


def land_for_rival(kit: Kit, state: State, task: Draw, card: str) -> list[Event]:
    hex_ = rival_site(kit, state, task)
    assert hex_
    assert state.rival
    state.landings[hex_] = Landing(card, state.rival.seat)
    state.agenda[:0] = _after_landing(kit, state, hex_, kit.delegations[card].colour)
    return [RivalLands(state.rival.seat, card, hex_)]


def uses(kit: Kit, position: Position, hand: Sequence[str], die: Spending) -> Iterator[Use]:
    held = goods.holdings(kit, position, die.seat, hand)
    for hex_, landing in position.landings.items():
        card = kit.delegations[landing.card]
        if card.colour == die.colour and (card.permanent or landing.owner == die.seat):
            most = card.effect.affordable(held, die.pips if card.permanent else min(1, die.pips))
            yield from (Use(hex_, times) for times in range(1, most + 1))


def use(kit: Kit, state: State, die: Spending, chosen: Use, events: list[Event]) -> list[Task]:
    landing = state.landings.get(chosen.hex)
    if not landing:
        raise RuleError("No delegation lies on “{hex}”.", hex=chosen.hex[:20])
    card = kit.delegations[landing.card]
    if card.colour != die.colour or not die.pips:
        raise RuleError("{card} needs a die of its own colour that shows at least 1.", card=kit_text(card.name))
    if not card.permanent and landing.owner != die.seat:
        raise RuleError("Only its owner may use a temporary delegation.")
    clock.check_range(Message("The number of times"), chosen.times, 1, die.pips if card.permanent else 1)
    goods.check_payment(kit, state, die.seat, card.effect.pay, chosen.times)
    events.append(Used(die.seat, card.id, chosen.hex, chosen.times))
    tasks = goods.carry_out(kit, state, die.seat, card.id, chosen.times, events)
    if not card.permanent:
        _leave(kit, state, chosen.hex, events)
    elif is_rival(state.rival, landing.owner):
        state.players[landing.owner].goods["point"] += kit.rules.rival_toll
        events.append(TollPaid(landing.owner, kit.rules.rival_toll))
    elif landing.owner != die.seat:
        tasks.append(Activating(landing.owner, [card.id]))
    return tasks


def _leave(kit: Kit, state: State, hex_: str, events: list[Event]) -> None:
    landing = state.landings.pop(hex_)
    if is_rival(state.rival, landing.owner):
        state.discards.append(landing.card)
        events.append(RivalLeaves(landing.owner, landing.card))
        return
    owner = state.players[landing.owner]
    for good in CREW:
        owner.goods[good] += 1
    if kit.delegations[landing.card].permanent:
        owner.kept.append(landing.card)
        events.append(Kept(landing.owner, landing.card))
    else:
        state.discards.append(landing.card)
        events.append(LeftSpace(landing.owner, landing.card))


def advance(kit: Kit, state: State, events: list[Event]) -> None:
    if state.clock.arrived:
        events.append(FrigateStays())
        return
    rear = state.strips.pop(0)
    for hex_ in [hex_ for hex_ in state.landings if space.face_of(hex_) == rear]:
        _leave(kit, state, hex_, events)
    state.strips.append(space.other_side(rear))
    events.append(StripMoved(state.clock.turn, rear, state.strips[-1]))
    clock.advance(kit.rules, state.clock, events)
