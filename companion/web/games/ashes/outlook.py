"""What a seat's moves would bring it: their odds, and how near to a whole set."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.ashes.options import morale
from companion.games.ashes.tracked.actions import Conquer
from companion.games.ashes.tracked.view import View
from companion.games.ashes.victory import needed
from companion.web.games.ashes.standings import Progress
from components.ashes.battle import odds
from components.ashes.model import Kit


class Fleet(NamedTuple):
    start: int
    ships: int
    chance: float
    # It takes every ship, so its start revolts (A11a).
    empties: bool
    # If it wins, and after that revolt.
    progress: Progress


class Target(NamedTuple):
    # By their start, the smallest first.
    fleets: dict[int, list[Fleet]]
    # The likeliest of those that leave a ship behind, if any does.
    best: Fleet

    def best_from(self, start: int | None) -> Fleet:
        """Or the best of all, if that colony cannot attack this planet."""
        return _best([self.fleets[start]]) if start in self.fleets else self.best


def progress_with(kit: Kit, seat: int, colonies: Iterable[int], card: int) -> Progress:
    """How the card's better goal would stand, if it joined these colonies."""
    code = kit.planet(card).code
    codes = {kit.planet(colony).code for colony in colonies} | {code}
    lines = [Progress(seat, goal, sum(goal in other for other in codes), needed(kit, goal)) for goal in code]
    return min(lines, key=lambda line: line.needs - line.has)


def targets(kit: Kit, view: View, seat: int, actions: Iterable[Action]) -> dict[int, Target]:
    fleets: dict[int, dict[int, list[Fleet]]] = defaultdict(lambda: defaultdict(list))
    for action in actions:
        if isinstance(action, Conquer):
            fleets[action.target][action.start].append(_fleet(kit, view, seat, action))
    return {card: Target(dict(by_start), _best(by_start.values())) for card, by_start in fleets.items()}


def _fleet(kit: Kit, view: View, seat: int, move: Conquer) -> Fleet:
    arriving = move.ships - kit.rules.lost_on_the_way(kit.distance(move.start, move.target))
    chance = odds(kit.rules, arriving, view.worlds[move.target].ships, morale(kit, move.target, view.advanced)).win
    empties = move.ships == view.worlds[move.start].ships
    kept = [card for card in view.players[seat].colonies if not (empties and card == move.start)]
    return Fleet(move.start, move.ships, chance, empties, progress_with(kit, seat, kept, move.target))


def _best(by_start: Iterable[list[Fleet]]) -> Fleet:
    fleets = [fleet for some in by_start for fleet in some]
    return max(fleets, key=lambda fleet: (not fleet.empties, fleet.progress.complete, fleet.chance))
