"""Drawing cards, whether the app deals or players name what they drew from the real deck.

Somebody may name a card that the app believes to be in another seat's hand. Saying so would give that hand away,
so the card is simply in play twice. Once one of the two is face up, the other's holder alone is asked to look again.
"""

from random import Random

from companion.engine.events import Event
from companion.engine.protocol import RuleError
from companion.games.ashes.checks import check_card
from companion.games.ashes.tracked import homes
from companion.games.ashes.tracked.events import Dealt, Drew, HomeOverfull, NewNeutral
from companion.games.ashes.tracked.fleets import turn_neutral
from companion.games.ashes.tracked.state import State
from components.ashes.model import Kit
from components.ashes.words import planet_name


def top_card(state: State, rng: Random) -> int:
    return rng.choice(state.unseen) if state.unseen else state.under[0]


def nameable(kit: Kit, state: State, seat: int | None) -> list[int]:
    """The cards that might be drawn, for all that the seat knows. Leaving out others' would give them away."""
    return [card for card in kit.cards(len(state.players)) if not _is_seen(state, seat, card)]


def _is_seen(state: State, seat: int | None, card: int) -> bool:
    return card in state.worlds or (seat is not None and card in state.players[seat].homes)


def take(state: State, card: int) -> None:
    for pile in (state.unseen, state.under):
        if card in pile:
            pile.remove(card)


def put_back(state: State, card: int, pile: list[int]) -> None:
    """Return a card that has left a hand or the table, unless it is in play a second time."""
    if card not in state.cards_in_play:
        pile.append(card)


def check_draw(kit: Kit, state: State, seat: int | None, card: int) -> None:
    check_card(kit, len(state.players), card)
    if _is_seen(state, seat, card):
        raise RuleError(
            "{planet} is already face up." if card in state.worlds else "You already hold {planet}.",
            planet=planet_name(kit, card),
        )


def draw(kit: Kit, state: State, seat: int | None, card: int, events: list[Event]) -> None:
    take(state, card)
    if seat is None:
        ships = turn_neutral(kit, state, card)
        events.append(NewNeutral(card, ships))
        return
    player = state.players[seat]
    lost = homes.receive(kit, player, card)
    events.append(Drew(seat, card) if state.round else Dealt(seat, card))
    if lost:
        events.append(HomeOverfull(seat, homes.place_of(player, card), lost, player.home_ships))
