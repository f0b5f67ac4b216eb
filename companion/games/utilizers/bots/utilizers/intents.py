"""What each of the Utilizers' steps is for, read from the board at the end of the plan that it belongs to."""

from collections.abc import Iterator, Sequence

from companion.games.utilizers.bots.intent import Intent
from companion.games.utilizers.bots.utilizers.options import Option
from companion.games.utilizers.bots.weighing.prospects import Prospects
from companion.games.utilizers.tracked.actions import Enter, Go, Load, Place, Scrap, Select, Step
from companion.games.utilizers.tracked.board import Board
from components.utilizers.hexes import (
    BIT,
    BY_NAME,
    NEXT_TO,
    SECTOR_OF,
    SECTORS,
    Cell,
    distance,
    each,
    first,
    has,
    nearest,
)
from components.utilizers.model import Rules


class Intents:
    def __init__(self, rules: Rules, prospects: Prospects, before: Board, after: Board) -> None:
        self._rules = rules
        self._prospects = prospects
        self._before = before
        self._after = after

    def explained(self, options: Sequence[Option]) -> Iterator[Step]:
        start = None
        tows = False
        for step in (step for option in options for step in option.steps):
            match step:
                case Select(cell):
                    start = BY_NAME[cell]
                    tows = False
                case Load(cell):
                    tows |= has(self._before.blocks, BY_NAME[cell])
                case Go(cell) if tows:
                    step = Intent("chain").given_to(step)
                case Go(cell):
                    step = self.of_arrival(BY_NAME[cell], start).given_to(step)
                case Enter(cell):
                    step = self.of_arrival(BY_NAME[cell]).given_to(step)
                case Scrap() | Place():
                    step = Intent("mothership").given_to(step)
            yield step

    def of_arrival(self, cell: Cell, start: Cell | None = None) -> Intent:
        """For a ship that comes to this cell from `start`, or from off the map."""
        if attack := self._attack_from(cell):
            return attack
        if has(self._before.blocks, cell):
            return Intent("harvests", cell)
        if has(self._after.mothership_cells, cell):
            return self._of_mothership(cell, start)
        return self._of_ship(cell, start)

    def _attack_from(self, cell: Cell) -> Intent | None:
        prospects, utilizers = self._prospects, self._after.utilizers
        for target in sorted(each(prospects.targets & NEXT_TO[cell]), key=prospects.prize, reverse=True):
            if prospects.chance(target, (utilizers & NEXT_TO[target]).bit_count(), True):
                return Intent("raids" if has(prospects.planets, target) else "strikes", target)
        return None

    def _of_mothership(self, cell: Cell, start: Cell | None) -> Intent:
        others = self._after.mothership_cells & ~BIT[cell]
        sector = SECTOR_OF.get(cell)
        changes_sector = start is not None and sector != SECTOR_OF.get(start)
        if others and changes_sector and sector is not None and not others & SECTORS[sector]:
            return Intent("posts", cell)
        return self._gathering_at(cell) or Intent("hides")

    def _of_ship(self, cell: Cell, start: Cell | None) -> Intent:
        after = self._after
        if escorted := after.mothership_cells & NEXT_TO[cell]:
            return Intent("escorts", first(escorted))
        if gathering := self._gathering_at(cell):
            return gathering
        if not self._rules.goals and cell in SECTOR_OF and after.ships.bit_count() > self._rules.fleet // 2:
            had = (self._before.ships & SECTORS[SECTOR_OF[cell]]).bit_count()
            if had < self._rules.fleet_per_sector:
                return Intent("spreads", cell)
        block = nearest(BIT[cell], after.blocks)
        if block and distance(cell, first(block)) <= self._rules.move:
            return Intent("tends", first(block))
        return Intent("fleet" if start is None else "shelters")

    def _gathering_at(self, cell: Cell) -> Intent | None:
        _, planet = self._prospects.gathering(self._after.utilizers)
        return Intent("gathers", planet) if planet is not None and has(NEXT_TO[planet], cell) else None
