"""One thing that the Utilizers could do next, with the board that it leads to."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from companion.games.utilizers.tracked import motherships, travel
from companion.games.utilizers.tracked.actions import Build, Enter, Go, Load, Pick, Place, Scrap, Select, Step
from companion.games.utilizers.tracked.board import Board
from components.dice import SIDES
from components.utilizers.hexes import BIT, NAME, NEXT_TO, Cell, Cells, cells, each, names, next_to_at_least
from components.utilizers.model import Mothership, Rules
from components.utilizers.star_map import Terrain

# Further chains and scraps lead to much the same boards.
MOST_CHAINS = 2
MOST_SCRAPS = 6


class Option(NamedTuple):
    """Some actions, their logistics and the board after them; and for a jump, its chance of loss and that board."""

    steps: tuple[Step, ...]
    cost: int
    board: Board
    risk: float = 0.0
    if_lost: Board | None = None

    @property
    def scraps(self) -> bool:
        return isinstance(self.steps[0], Scrap)

    @property
    def interrupts(self) -> bool:
        """Whether a roll or another decision follows it: where cargo goes, or a new mothership's role."""
        return bool(self.risk) or any(isinstance(step, Load | Pick) for step in self.steps)


def best_surrounded(among: Cells, friends: Cells, count: int = 1) -> list[Cell]:
    """The cells with the most friends next to them."""
    if among.bit_count() <= count:
        return each(among)
    # Sorting is dear, so first drop those that cannot be among the best.
    for least in (2, 1):
        better = among & next_to_at_least(least, friends)
        if better.bit_count() >= count:
            among = better
            break
    return sorted(each(among), key=lambda cell: -(NEXT_TO[cell] & friends).bit_count())[:count]


class Planner:
    """Makes options from one board, with this much logistics left."""

    def __init__(self, rules: Rules, terrain: Terrain, board: Board, left: int, scrapped: bool) -> None:
        self.rules = rules
        self.terrain = terrain
        self.board = board
        self.left = left
        self.scrapped = scrapped
        self.ready = board.utilizers & ~board.moved if left else 0
        self._reach: dict[Cell, travel.Reach] = {}

    @property
    def most_moves(self) -> int:
        """With the entries, which cost no logistics."""
        return self.left + self.rules.entries_left(self.board.entered)

    def after(self, option: Option) -> "Planner":
        return Planner(self.rules, self.terrain, option.board, self.left - option.cost, self.scrapped or option.scraps)

    def reach(self, start: Cell) -> travel.Reach:
        if start not in self._reach:
            self._reach[start] = travel.reach(self.rules, self.terrain, self.board, start)
        return self._reach[start]

    def reach_with(self, start: Cell, cargo: Cells) -> travel.Reach:
        return travel.reach(self.rules, self.terrain, self.board, start, None, cargo)

    @cached_property
    def entry_cells(self) -> Cells:
        can_enter = travel.can_enter(self.rules, self.board)
        return travel.entry_cells(self.rules, self.terrain, self.board) if can_enter else 0

    def enter(self, cell: Cell) -> Option:
        after = self.board.copy()
        travel.enter(self.rules, after, cell)
        return Option((Enter(NAME[cell]),), 0, after)

    def move(self, start: Cell, to: Cell) -> Option:
        after = self.board.copy()
        travel.move_utilizer(self.rules, after, start, to)
        option = Option((Select(NAME[start]), Go(NAME[to])), 1, after)
        return self._with_risk(option, self.reach(start), to, BIT[start])

    def haul(self, start: Cell, to: Cell, cargo: Cells, ways: travel.Reach, wanted: Cells = 0) -> Option:
        """A move with cargo. Carried ships are put down on the wanted cells if they can be."""
        after = self.board.copy()
        travel.move_utilizer(self.rules, after, start, to, cargo)
        for _ in each(cargo & self.board.ships):
            room = NEXT_TO[to] & after.empty(self.terrain)
            put_down = cells(best_surrounded(room & wanted or room, after.utilizers))
            after.ships |= put_down
            after.moved |= put_down
        for _ in each(cargo & self.board.blocks):
            after.blocks |= cells(best_surrounded(NEXT_TO[to] & after.empty(self.terrain), after.blocks))
        steps = (Select(NAME[start]), *map(Load, names(cargo)), Go(NAME[to]))
        return self._with_risk(Option(steps, 1, after), ways, to, BIT[start] | cargo)

    def _with_risk(self, option: Option, ways: travel.Reach, to: Cell, at_stake: Cells) -> Option:
        risk = ways.risk(self.rules, to)
        if not risk:
            return option
        lost = self.board.copy()
        lost.clear(at_stake)
        return option._replace(risk=risk / SIDES, if_lost=lost)

    def builds(self, kinds: list[Mothership]) -> Iterator[Option]:
        return self._builds(self.board, kinds, ())

    def scrap_builds(self, kinds: list[Mothership]) -> Iterator[Option]:
        if self.scrapped:
            return
        for cell, other in islice(motherships.scraps(self.rules, self.board), MOST_SCRAPS):
            after = self.board.copy()
            motherships.scrap(after, cell, other)
            yield from self._builds(after, kinds, (Scrap(NAME[cell], NAME[other]),), cell)

    def _builds(
        self, board: Board, kinds: list[Mothership], before: tuple[Step, ...], through: Cell | None = None
    ) -> Iterator[Option]:
        for chain in motherships.chains(self.rules, board, through)[:MOST_CHAINS]:
            for kind in kinds:
                for cell in each(chain):
                    after = board.copy()
                    motherships.launch(after, chain, kind, cell)
                    yield Option((*before, Build(names(chain)), Pick(kind), Place(NAME[cell])), 0, after)
