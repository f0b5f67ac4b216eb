"""The Utilizers' three goals (U4), and how near each is."""

from itertools import combinations, product
from typing import NamedTuple

from companion.games.utilizers.sides import GOALS, Goal
from companion.games.utilizers.tracked.board import Board
from components.utilizers.hexes import NEXT_TO, SECTOR_OF, SECTORS, Cell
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
    # Each subset of the group, as the places that it has and the ships that could fill them.
    subsets = [(0, 0)]
    for cell in group:
        near = NEXT_TO[cell] & board.ships
        subsets += [(places + wanted, ships | near) for places, ships in subsets]
    return wanted * len(group) - max([places - ships.bit_count() for places, ships in subsets])


def meters(rules: Rules, board: Board) -> list[Meter]:
    manned = sum([(board.ships & sector).bit_count() >= rules.fleet_per_sector for sector in SECTORS])
    found = [Meter("fleet", board.ships.bit_count(), rules.fleet, manned, len(SECTORS))]
    posted: dict[int, list[Cell]] = {}
    for cell in board.motherships.values():
        if cell in SECTOR_OF:
            posted.setdefault(SECTOR_OF[cell], []).append(cell)
    for goal, (count, wanted) in zip(GOALS[1:], rules.escorted, strict=True):
        have = min(count, len(posted))
        groups = [group for sectors in combinations(posted.values(), have) for group in product(*sectors)]
        found.append(Meter(goal, have, count, max([escorts(board, group, wanted) for group in groups]), count * wanted))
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
