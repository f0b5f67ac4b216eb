"""Which of the Utilizers that are gone from the map were destroyed, and which were only mislaid."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.games.utilizers.explaining import costs, maps
from companion.games.utilizers.explaining.findings import Hit, Misplaced
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.tracked import combat, layout
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import BIT, NAME, Cells, has, names
from components.utilizers.model import MOTHERSHIPS, Kit

UTILIZERS = ("ship", *MOTHERSHIPS)
# Positions tried. A turn with three hits takes a few dozen.
BUDGET = 400


class Outcome(NamedTuple):
    hits: tuple[Hit, ...]
    slips: list[Misplaced]

    @property
    def cost(self) -> float:
        return costs.HIT * len(self.hits) + sum(map(maps.cost_of, self.slips))


def likeliest_hits(kit: Kit, state: State, seen: Map, seats: Collection[int], denied: Collection[str]) -> Outcome:
    """By these seats' ships, from where they now stand. A miss leaves no sign."""
    before = state.board.layers()

    def outcome(hits: tuple[Hit, ...], destroyed: Cells) -> Outcome:
        survivors = {piece: layer & ~destroyed for piece, layer in before.items()}
        return Outcome(hits, maps.differences(survivors, seen, UTILIZERS))

    start, targets = _before_the_attacks(state, seen)
    outcomes: list[Outcome] = []
    waiting: list[tuple[Board, tuple[Hit, ...]]] = [(start, ())]
    tried: set[tuple[Cells, Cells]] = set()
    while waiting and len(tried) < BUDGET:
        board, hits = waiting.pop()
        if (board.utilizers, board.fired) not in tried:
            tried.add((board.utilizers, board.fired))
            outcomes.append(outcome(hits, targets & ~board.utilizers))
            if not outcomes[-1].slips:
                return outcomes[-1]
            further = [(after, (*hits, hit)) for after, hit in _hits(kit, state, board, targets, seats)]
            waiting += [(after, more) for after, more in reversed(further) if more[-1].assumption not in denied]
    best = min(outcomes, key=lambda one: one.cost)
    rivals = [slip for one in outcomes if one.cost == best.cost for slip in one.slips]
    return best._replace(slips=[_with_rival(slip, rivals) for slip in best.slips])


def _with_rival(slip: Misplaced, rivals: list[Misplaced]) -> Misplaced:
    others = (rival.start for rival in rivals if slip.cell and rival.cell == slip.cell and rival.start != slip.start)
    return replace(slip, other_start=next(others, None))


def _before_the_attacks(state: State, seen: Map) -> tuple[Board, Cells]:
    """The map that was seen, with the Utilizers that are gone back on it. Also gives their cells."""
    board = state.board.copy()
    layers = dict(seen)
    targets = 0
    for piece in UTILIZERS:
        if piece == "ship" or not seen.get(piece):
            gone = state.board.layers().get(piece, 0) & ~maps.taken(seen)
            layers[piece] = layers.get(piece, 0) | gone
            targets |= gone
    layout.set_all(state.terrain, board, maps.position(layers).pieces)
    board.fired |= board.allies & state.board.blocks
    return board, targets


def _hits(kit: Kit, state: State, board: Board, targets: Cells, seats: Collection[int]) -> Iterator[tuple[Board, Hit]]:
    for seat in seats:
        for attack in combat.counterattacks(kit.rules, state.terrain, board, board.nation_in(seat)):
            if has(targets, attack.target):
                after = board.copy()
                after.fired |= attack.attackers
                after.clear(BIT[attack.target])
                cell = NAME[attack.target]
                piece = board.piece_at(attack.target)
                yield (
                    after,
                    Hit(piece, cell, None, seat=seat, attackers=names(attack.attackers), assumption=f"hit-{cell}"),
                )
