"""What to move on the table to get from one position to another, in both modes.

Each event says how one thing lies in the second position, and nothing of the first.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from companion.engine.events import Event
from companion.games.black_angel import clock, dice
from companion.games.black_angel.assist.state import Position as AssistPosition
from companion.games.black_angel.events import RavagerDeckSet
from companion.games.black_angel.tracked.events import (
    DamageSet,
    DisplaySet,
    GoodsSet,
    HandSet,
    Lying,
    PieceLies,
    StripsSet,
)
from companion.games.black_angel.tracked.view import View
from components.black_angel.model import BAYS, COLOURS, Kit


class Whereabouts(NamedTuple):
    """Where a card or tile lies, in the words of the correction move-piece."""

    zone: Lying | Literal["display"]
    seat: int | None = None
    at: str | None = None


HIDDEN = Whereabouts("hidden")
# It differs from every real count, so that even a 0 is told.
UNSET_COUNT = -1


def assist(kit: Kit, before: AssistPosition, after: AssistPosition) -> list[Event]:
    return [*_dice(before.crews, after.crews), *_clock(kit, before.clock, after.clock)]


def tracked(kit: Kit, before: View, after: View) -> list[Event]:
    events = _differences(kit, before, after)
    if _is_laid_out(after) and not _is_laid_out(before):
        events += [event for event in _differences(kit, _bare_table(before), after) if event not in events]
    return events


def _differences(kit: Kit, before: View, after: View) -> list[Event]:
    events: list[Event] = []
    if before.strips != after.strips:
        events.append(StripsSet(list(after.strips)))
    events += _pieces(before, after)
    events += _hands(before, after)
    for bay in BAYS:
        if before.damage[bay] != after.damage[bay]:
            events.append(DamageSet(bay, after.damage[bay]))
    for seat, player in enumerate(after.players):
        for good, count in player.goods.items():
            if before.players[seat].goods[good] != count:
                events.append(GoodsSet(seat, [(good, count)]))
    return [*events, *_dice(before.players, after.players), *_clock(kit, before.clock, after.clock)]


def _is_laid_out(view: View) -> bool:
    """The set-up is told all at once, when its last piece has been drawn and before the first roll."""
    return view.opened or isinstance(view.task, dice.Rolling)


def _bare_table(view: View) -> View:
    """What lies there until then, whatever the app has noted."""
    players = [
        replace(
            player,
            goods=dict.fromkeys(player.goods, UNSET_COUNT),
            stations=dict.fromkeys(COLOURS, UNSET_COUNT),
            grid=[],
        )
        for player in view.players
    ]
    return replace(
        view,
        clock=replace(view.clock, ravager_deck=UNSET_COUNT, advances=UNSET_COUNT),
        players=players,
        damage=dict.fromkeys(BAYS, UNSET_COUNT),
        aboard=[],
        strips=[],
        display=[],
        advanced=[],
        hand=[],
        backs=[[] for _ in players],
    )


def places(view: View) -> dict[str, Whereabouts]:
    """Of each card and tile that lies face up."""
    found = dict.fromkeys(view.discards, Whereabouts("discards"))
    found |= dict.fromkeys(view.aboard, Whereabouts("aboard"))
    found |= dict.fromkeys([*view.display, *view.advanced], Whereabouts("display"))
    found |= {landing.card: Whereabouts("space", landing.owner, hex_) for hex_, landing in view.landings.items()}
    for seat, player in enumerate(view.players):
        found |= dict.fromkeys([*player.kept, *player.pushed_off], Whereabouts("kept", seat))
        found |= {card: Whereabouts("slot", seat, line) for line, card in player.slots.items()}
        found |= {tile: Whereabouts("grid", seat, str(number)) for number, tile in enumerate(player.grid, 1) if tile}
    return found


def _pieces(before: View, after: View) -> Iterator[Event]:
    was = places(before)
    now = places(after)
    for piece in sorted(was.keys() | now.keys()):
        place = now.get(piece, HIDDEN)
        # The display is told as a whole, since its order matters.
        if place != was.get(piece, HIDDEN) and place.zone != "display":
            yield PieceLies(place.seat, piece, place.zone, place.at)
    if (before.display, before.advanced) != (after.display, after.advanced):
        yield DisplaySet(list(after.display), list(after.advanced))


def _hands(before: View, after: View) -> Iterator[Event]:
    for seat, backs in enumerate(after.backs):
        own = seat == after.seat
        if backs != before.backs[seat] or (own and before.hand != after.hand):
            yield HandSet(seat, list(backs), list(after.hand) if own else [])


def _dice(before: Sequence[dice.DiceHolder], after: Sequence[dice.DiceHolder]) -> Iterator[Event]:
    for seat, holder in enumerate(after):
        if sorted(before[seat].dice) != sorted(holder.dice):
            yield dice.dice_event(holder, seat)
        for colour in COLOURS:
            if before[seat].stations[colour] != holder.stations[colour]:
                yield dice.station_event(holder, seat, colour)


def _clock(kit: Kit, before: clock.Clock, after: clock.Clock) -> Iterator[Event]:
    if before.advances != after.advances:
        yield clock.voyage_event(kit.rules, after)
    if before.ravager_deck != after.ravager_deck:
        yield RavagerDeckSet(after.ravager_deck)
