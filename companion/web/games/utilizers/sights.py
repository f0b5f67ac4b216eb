"""What a Civilization's ships could go for, and in what order they would attack."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from companion.games.utilizers.tracked import attacks, moves
from companion.games.utilizers.tracked.actions import Attack
from companion.games.utilizers.tracked.layout import piece_on
from companion.games.utilizers.tracked.state import State
from components.utilizers.attacks import Need
from components.utilizers.hexes import (
    BY_NAME,
    NAME,
    NEXT_TO,
    Cell,
    Cells,
    around,
    distance,
    each,
    first,
    has,
    names,
    row,
)
from components.utilizers.model import MOTHERSHIPS, Kit


class Strike(NamedTuple):
    action: Attack
    piece: str
    need: Need


class Quarry(NamedTuple):
    """A Utilizer that a ship can get next to in this turn, and on which cells."""

    risk: int
    is_beside_the_point: bool
    takes_a_jump: bool
    distance: int
    cell: Cell
    approaches: Cells


def quarries(kit: Kit, state: State, start: Cell) -> list[Quarry]:
    """The safest and nearest first. In a hunt for motherships, those come before the nearest."""
    ways = moves.reach(kit, state, start)
    # A ship that ends on a block does not attack.
    stops = ways.anywhere & ~state.board.blocks
    is_a_hunt = bool(kit.rules.goals and kit.rules.goals.hunt)
    found = []
    for cell in each(state.board.utilizers & around(stops)):
        approaches = stops & NEXT_TO[cell]
        risk = ways.risk(kit.rules, first(ways.safest(approaches)))
        is_beside_the_point = is_a_hunt and has(state.board.ships, cell)
        found.append(
            Quarry(risk, is_beside_the_point, not approaches & ways.flown, distance(start, cell), cell, approaches)
        )
    return sorted(found)


def most_wanted_ship(kit: Kit, state: State, ready: Sequence[str]) -> str:
    """A convoy comes first, and then a ship with an enemy to go for. One next to an enemy comes last."""

    convoy = state.board.cruisers & ~row(goals.convoy_row) if (goals := kit.rules.goals) and goals.convoy else 0

    def rank(name: str) -> tuple[bool, bool, bool, list[Quarry]]:
        best = quarries(kit, state, BY_NAME[name])[:1]
        return not has(convoy, BY_NAME[name]), has(around(state.board.utilizers), BY_NAME[name]), not best, best

    return min(ready, key=rank)


def strikes(kit: Kit, state: State, seat: int) -> list[Strike]:
    """The best odds first."""
    found = [
        Strike(Attack(NAME[target], names(group)), piece_on(state.board, target), need)
        for target, group, need in attacks.possible(kit, state, seat)
    ]
    return sorted(found, key=lambda strike: (-strike.need.chance, len(strike.action.ships)))


def best_by_target(possible: Sequence[Strike]) -> dict[str, Strike]:
    return {strike.action.target: strike for strike in reversed(possible)}


def volley(possible: Sequence[Strike]) -> list[Strike]:
    """One attack for each ship. Motherships come first, and a ship with a choice waits to see what is left."""
    choices = Counter(ship for strike in possible for ship in strike.action.ships)

    def rank(strike: Strike) -> tuple[bool, int]:
        return strike.piece not in MOTHERSHIPS, min(choices[ship] for ship in strike.action.ships)

    chosen = []
    spent: set[str] = set()
    for strike in sorted(possible, key=rank):
        if spent.isdisjoint(strike.action.ships):
            chosen.append(strike)
            spent.update(strike.action.ships)
    return chosen
