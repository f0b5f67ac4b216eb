"""The Utilizers' three goals (U4) or a mission's, and how near each is."""

from itertools import combinations, product
from typing import NamedTuple

from companion.games.utilizers.tracked.board import Board
from components.utilizers.goals import CIVILIZATIONS_GOALS, EPISODE_GOALS, Goal, goal_counts
from components.utilizers.hexes import SECTORS, Cell, around, cells, each, row
from components.utilizers.model import Rules


class Meter(NamedTuple):
    """A goal's two conditions: ships and sectors with enough of them, or motherships and their escorts."""

    goal: Goal
    have: int
    need: int
    placed: int = 0
    to_place: int = 0

    @property
    def met(self) -> bool:
        return self.have >= self.need and self.placed >= self.to_place

    @property
    def share(self) -> float:
        if not self.to_place:
            return min(1, self.have / self.need)
        return 0.75 * min(1, self.have / self.need) + 0.25 * min(1, self.placed / self.to_place)


def escorts(board: Board, group: tuple[Cell, ...], wanted: int) -> int:
    """How many escort places can be filled, with each ship serving one mothership (U4a).

    By Hall's theorem, as many places stay empty as the worst-served subset of the motherships is short of ships.
    """
    shortfall = 0
    for size in range(1, len(group) + 1):
        for subset in combinations(group, size):
            ships = around(cells(subset)) & board.ships
            shortfall = max(shortfall, wanted * size - ships.bit_count())
    return wanted * len(group) - shortfall


def _fleet_meter(rules: Rules, board: Board) -> Meter:
    manned = [sector for sector in SECTORS if (board.ships & sector).bit_count() >= rules.fleet_per_sector]
    return Meter("fleet", board.ships.bit_count(), rules.fleet, len(manned), len(SECTORS))


def _mothership_meter(board: Board, goal: Goal, count: int, wanted: int) -> Meter:
    motherships = board.mothership_cells
    by_sector = [each(motherships & sector) for sector in SECTORS if motherships & sector]
    have = min(count, len(by_sector))
    groups = [group for sectors in combinations(by_sector, have) for group in product(*sectors)]
    return Meter(goal, have, count, max(escorts(board, group, wanted) for group in groups), count * wanted)


def _mission_meters(rules: Rules, board: Board) -> list[Meter]:
    goals = rules.goals
    assert goals
    cruisers = board.cruisers
    have: dict[Goal, int] = {
        "convoy": (cruisers & row(goals.convoy_row)).bit_count(),
        "hunt": goals.hunt - len(board.motherships),
        "plunder": goals.colonies - board.settled.bit_count(),
        "swarm": board.ships.bit_count(),
        "mothership": len(board.motherships),
        "convoy-lost": goals.cruisers - cruisers.bit_count(),
    }
    return [Meter(goal, max(0, have[goal]), need) for goal, need in goal_counts(rules).items()]


def met_by(is_utilizers: bool, progress: list[Meter]) -> Goal | None:
    return next(
        (each.goal for each in progress if each.met and is_utilizers != (each.goal in CIVILIZATIONS_GOALS)), None
    )


def meters(rules: Rules, board: Board, against_deck: bool = False) -> list[Meter]:
    """The solo deck needs no ship in any sector, and counts its reserve (U45)."""
    if rules.goals:
        return _mission_meters(rules, board)
    out_of_box = Meter("empty-box", board.ships.bit_count() + board.reserve, rules.fleet)
    found = [out_of_box if against_deck else _fleet_meter(rules, board)]
    for goal, (count, wanted) in zip(EPISODE_GOALS[1:], rules.escorted, strict=True):
        found.append(_mothership_meter(board, goal, count, wanted))
    return found


def goal_met(rules: Rules, board: Board) -> Goal | None:
    """By the Utilizers."""
    if rules.goals:
        return met_by(True, _mission_meters(rules, board))
    # Bots ask this of every board that they weigh, so most are turned away by counting.
    if board.ships.bit_count() >= rules.fleet and _fleet_meter(rules, board).met:
        return "fleet"
    for goal, (count, wanted) in zip(EPISODE_GOALS[1:], rules.escorted, strict=True):
        if len(board.motherships) < count:
            continue
        enough_escorts = (around(board.mothership_cells) & board.ships).bit_count() >= count * wanted
        if enough_escorts and _mothership_meter(board, goal, count, wanted).met:
            return goal
    return None
