"""The Utilizers' three goals (U4), and how near each is."""

from itertools import combinations
from typing import NamedTuple

from companion.games.utilizers.sides import GOALS, Goal
from companion.games.utilizers.tracked.board import Board
from components.utilizers.hexes import NEXT_TO, SECTOR_OF, SECTORS, Cell, around, cells
from components.utilizers.model import Rules


class Meter(NamedTuple):
    """A goal's two conditions: ships and sectors with enough of them, or motherships and their escorts."""

    goal: Goal
    have: int
    need: int
    placed: int
    to_place: int

    @property
    def met(self) -> bool:
        return self.have >= self.need and self.placed >= self.to_place

    @property
    def share(self) -> float:
        return 0.75 * min(1, self.have / self.need) + 0.25 * min(1, self.placed / self.to_place)


def escorts(board: Board, group: tuple[Cell, ...], wanted: int) -> int:
    """How many escort places can be filled, with each ship serving one mothership. This is Hall's theorem."""
    shortfall = max(
        wanted * size - (around(cells(some)) & board.ships).bit_count()
        for size in range(len(group) + 1)
        for some in combinations(group, size)
    )
    return wanted * len(group) - shortfall


def meters(rules: Rules, board: Board) -> list[Meter]:
    manned = sum((board.ships & sector).bit_count() >= rules.fleet_per_sector for sector in SECTORS)
    found = [Meter("fleet", board.ships.bit_count(), rules.fleet, manned, len(SECTORS))]
    posted = [cell for cell in board.motherships.values() if cell in SECTOR_OF]
    sectors = len({SECTOR_OF[cell] for cell in posted})
    for goal, (count, wanted) in zip(GOALS[1:], rules.escorted, strict=True):
        have = min(count, sectors)
        groups = (group for group in combinations(posted, have) if len({SECTOR_OF[cell] for cell in group}) == have)
        found.append(Meter(goal, have, count, max(escorts(board, group, wanted) for group in groups), count * wanted))
    return found


def goal_met(rules: Rules, board: Board) -> Goal | None:
    # Bots ask this of every board that they weigh, so most are turned away by counting.
    if board.ships.bit_count() < rules.fleet:
        posted = {
            SECTOR_OF[cell] for cell in board.motherships.values() if cell in SECTOR_OF and NEXT_TO[cell] & board.ships
        }
        if len(posted) < min(rules.escorted)[0]:
            return None
    return next((meter.goal for meter in meters(rules, board) if meter.met), None)
