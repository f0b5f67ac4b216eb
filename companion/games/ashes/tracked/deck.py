"""Drawing cards, whether the app deals or players name what they drew from the real deck."""

from random import Random

from companion.engine.protocol import Event, RuleError
from companion.games.ashes.checks import check_card
from companion.games.ashes.tracked.fleets import turn_neutral
from companion.games.ashes.tracked.state import Draw, Routine, State
from components.ashes.model import Kit


def top_card(state: State, rng: Random) -> int:
    return rng.choice(state.unseen) if state.unseen else state.under[0]


def nameable(kit: Kit, state: State, seat: int | None) -> list[int]:
    """The cards that might be drawn, for all that the seat knows. Leaving out others' would give them away."""
    return [card for card in kit.cards(len(state.players)) if not _is_seen(state, seat, card)]


def _is_seen(state: State, seat: int | None, card: int) -> bool:
    return card in state.worlds or (seat is not None and card in state.players[seat].homes)


def take(state: State, card: int, events: list[Event]) -> None:
    """Take a card that is not face up from wherever the app believed it to be.

    If that was a hand, somebody misread a card. The card in front of people is the truth, so the seat that
    was thought to hold it names a home planet again.
    """
    for pile in (state.unseen, state.under):
        if card in pile:
            pile.remove(card)
            return
    seat = next(seat for seat, player in enumerate(state.players) if card in player.homes)
    state.players[seat].homes.remove(card)
    state.next_do(Draw(seat), Routine("resettle", [seat]))
    events.append(Event("misread", seat, secret={"card": card}))


def check_draw(kit: Kit, state: State, seat: int | None, card: int) -> None:
    check_card(kit, len(state.players), card)
    if _is_seen(state, seat, card):
        sentence = "{planet} is already face up." if card in state.worlds else "You already hold {planet}."
        raise RuleError(sentence, planet=kit.planet(card).name)


def draw(kit: Kit, state: State, seat: int | None, card: int, events: list[Event]) -> None:
    take(state, card, events)
    if seat is None:
        events.append(Event("new-neutral", None, {"card": card, "ships": turn_neutral(kit, state, card)}))
    else:
        state.players[seat].homes.append(card)
        events.append(Event("draw", seat, secret={"card": card}))
