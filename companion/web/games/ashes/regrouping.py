"""Reorganising on the chart. The ships' new places are a pick, until all are placed and sent as one move."""

from typing import Any, NamedTuple

from msgspec import to_builtins

from companion.games.ashes.tracked.actions import Reorganise, Station
from companion.games.ashes.tracked.view import View
from companion.web.screens import Picks
from components.ashes.model import Kit


class Regrouping(NamedTuple):
    # Both are by card, in the order in which the referee asks.
    placed: dict[int, int]
    limits: dict[int, int]
    # The ships that have been lifted, and not yet put down.
    in_hand: int
    # The planet that was touched last.
    at: int | None

    @property
    def empty(self) -> list[int]:
        return [card for card, count in self.placed.items() if not count]

    @property
    def actions(self) -> Any:
        return to_builtins([Reorganise(), *(Station(card, count) for card, count in self.placed.items())])

    def with_more(self, card: int, more: int) -> dict[str, str]:
        return _as_pick(self.placed | {card: self.placed[card] + more})

    def gathered(self, card: int) -> dict[str, str] | None:
        """As many as it holds, or None if none can come: from the hand, then from the fullest. Each keeps one."""
        placed = dict(self.placed)
        placed[card] = min(self.limits[card], placed[card] + self.in_hand)
        others = [other for other in placed if other != card]
        while placed[card] < self.limits[card] and any(placed[other] > 1 for other in others):
            placed[max(others, key=placed.__getitem__)] -= 1
            placed[card] += 1
        return None if placed == self.placed else _as_pick(placed)


def _as_pick(placed: dict[int, int]) -> dict[str, str]:
    return {"placed": ",".join(f"{card}-{count}" for card, count in placed.items())}


def _from_pick(text: str) -> dict[int, int]:
    try:
        return {int(card): int(count) for card, count in (pair.split("-") for pair in text.split(","))}
    except ValueError:
        return {}


def regrouping(kit: Kit, view: View, seat: int, picks: Picks) -> Regrouping | None:
    """None if the picks no longer fit the seat's planets and ships."""
    colonies = {card: view.worlds[card].ships for card in view.players[seat].colonies}
    homes = {home.card: home.ships for home in view.home_row if home.card is not None and home.card not in colonies}
    limits = {card: kit.limit(card) for card in colonies | homes}
    total = min(sum(colonies.values()) + view.players[seat].fleet, sum(limits.values()))
    placed = {card: min(count, limits[card]) for card, count in (colonies | homes).items()}
    if "placed" in picks:
        placed = _from_pick(picks["placed"])
    in_hand = total - sum(placed.values())
    if list(placed) != list(limits) or in_hand < 0 or any(placed[card] > limits[card] for card in limits):
        return None
    at = picks.number("card")
    return Regrouping(placed, limits, in_hand, at if at in placed else None)
