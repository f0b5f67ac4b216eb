"""A Civilization's bot. It goes for whatever the Utilizers' own score would miss most."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.utilizers.bots.judgement import Judgement
from companion.games.utilizers.bots.score import WON, Scorer
from companion.games.utilizers.tracked import combat, travel
from companion.games.utilizers.tracked.actions import Attack, Done, Go, Place, Research, Select, Why, Work
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.dice import SIDES
from components.utilizers.hexes import (
    BY_NAME,
    NAME,
    NEXT_TO,
    SECTORS,
    Cell,
    Cells,
    around,
    distance,
    each,
    names,
    nearest,
    within,
)
from components.utilizers.model import Kit, Technology

# What losing a ship costs: its turn of attacks, the work order to rebuild it, and the block that it leaves.
SHIP = 1.6


class Sortie(NamedTuple):
    value: float
    start: Cell
    to: Cell
    why: Why


class Civilization:
    def __init__(self, kit: Kit, state: State, seat: int, judgement: Judgement, rng: Random) -> None:
        self.rules, self.state, self.board, self.judgement, self.rng = kit.rules, state, state.board, judgement, rng
        self.index = next(index for index, nation in enumerate(self.board.nations) if nation.seat == seat)
        self.nation = self.board.nations[self.index]
        self._scorer = Scorer(kit, state, 0)
        self._now = self._strength(self.board)
        self._worth: dict[Cell, float] = {}

    def _strength(self, board: Board) -> float:
        parts = self._scorer.parts(board, attacking=False)
        return sum(parts) - parts.wins * (1 - 10 / WON)

    def worth(self, cell: Cell) -> float:
        """What the Utilizers lose with the ship or block on this cell. An easy bot counts every piece alike."""
        if cell not in self._worth:
            (after := self.board.copy()).clear(1 << cell)
            self._worth[cell] = max(0.3, self._now - self._strength(after)) if self.judgement.combines else 1.0
        return self._worth[cell]

    def decide(self, legal: list[Action]) -> list[Action]:
        match self.state.phase:
            case "set-up":
                return [min((action for action in legal if isinstance(action, Place)), key=self._remoteness)]
            case "work":
                return [self._work(legal)]
            case "moves":
                best = max(self._sorties(), key=lambda one: one.value + self.rng.random() * 1e-6, default=None)
                return (
                    [Select(NAME[best.start]), Go(NAME[best.to], why=best.why)]
                    if best and best.value > 0.02
                    else [Done()]
                )
        attacks = combat.counterattacks(self.rules, self.state.chart, self.board, self.nation)
        target, group, _ = max(attacks, key=lambda one: one[2].chance * self.worth(one[0]) / one[1].bit_count())
        return [Attack(NAME[target], tuple(names(group)))]

    def _remoteness(self, place: Place) -> float:
        """Colonies are best near the blue portals, and spread over the sectors."""
        cell = BY_NAME[place.cell]
        crowd = sum((self.nation.colonies & sector).bit_count() for sector in SECTORS if sector >> cell & 1)
        return min(distance(cell, portal) for portal in self.state.chart.numbered) + 2 * crowd + self.rng.random()

    def _work(self, legal: list[Action]) -> Action:
        nation, works = self.nation, [action for action in legal if isinstance(action, Work)]
        front = self.board.utilizers | self.board.blocks or self.state.chart.blue

        def nearest_front(order: str) -> list[Action]:
            sites = {BY_NAME[work.cell]: work for work in works if work.order == order}
            return [sites[cell] for cell in each(nearest(front, sum(1 << cell for cell in sites)))]

        saving: list[Action] = [Done()] if nation.cruisers.bit_count() < nation.allowance.most_cruisers else []
        useful: tuple[Technology, ...] = (
            ("logistics", "hyperlaser", "drives")
            if nation.fleet.bit_count() > self.rules.civilization_logistics
            else ("hyperlaser", "drives")
        )
        research: list[Action] = [Research(technology) for technology in useful if Research(technology) in legal]
        return [
            *nearest_front("cruiser"),
            *nearest_front("ship"),
            *saving,
            *nearest_front("colony"),
            *research,
            *nearest_front("base"),
            Done(),
        ][0]

    def _expected(self, board: Board) -> float:
        """What all the Civilizations' ships can expect to destroy from where they stand."""
        attacks = [
            attack
            for nation in board.nations
            for attack in combat.counterattacks(self.rules, self.state.chart, board, nation)
        ]
        attacks.sort(key=lambda one: -one[2].chance * self.worth(one[0]) / one[1].bit_count())
        total, used = 0.0, 0
        survives: dict[Cell, float] = {}
        for target, group, need in attacks:
            if not group & used:
                alive = survives.get(target, 1.0)
                total, used = total + alive * need.chance * self.worth(target), used | group
                survives[target] = alive * (1 - need.chance)
        return total

    def _exposure(self, cell: Cell) -> float:
        """Standing among many Utilizers invites being surrounded."""
        crowd = (within(1 << cell, 2) & self.board.utilizers).bit_count()
        return self.judgement.caution * SHIP * 0.04 * min(crowd, 5)

    def _moved(self, board: Board, start: Cell, to: Cell) -> Board:
        travel.move_ally(after := board.copy(), self.index, start, to)
        return after

    def _sorties(self) -> Iterator[Sortie]:
        board = self.board
        ready = self.nation.fleet & ~board.moved if self.state.left else 0
        reach = {start: travel.reach(self.rules, self.state.chart, board, start, self.nation) for start in each(ready)}
        now = self._expected(board)

        def cost(start: Cell, to: Cell, gain: float) -> float:
            return (
                reach[start].risk(self.rules, to) / SIDES * (SHIP + gain) + self._exposure(to) - self._exposure(start)
            )

        for start, ways in reach.items():
            for to, why in self._destinations(start, ways):
                gain = self._expected(self._moved(board, start, to)) - now
                gain += self.worth(to) if why == "wrecks" else 0.1 if why == "nears" else 0.0
                yield Sortie(gain - cost(start, to, gain), start, to, why)
        if self.judgement.combines and self.state.left > 1:
            for cell in board.motherships.values():
                for (first, a), (second, b) in self._pairs(reach, NEXT_TO[cell]):
                    gain = self._expected(self._moved(self._moved(board, first, a), second, b)) - now
                    yield Sortie((gain - cost(first, a, gain) - cost(second, b, gain)) / 2, first, a, "pairs")

    def _destinations(self, start: Cell, ways: travel.Reach) -> Iterator[tuple[Cell, Why]]:
        board, breadth = self.board, self.judgement.breadth
        free = ways.anywhere & ~board.blocks
        safe = free & (ways.flown | ways.safe_jumps)
        lone = board.ships & ~around(board.utilizers)
        laser = "hyperlaser" in self.nation.technologies
        targets = sorted(
            each(board.utilizers & within(free, 1 + laser)),
            key=lambda cell: -self.worth(cell) * (1.3 if lone >> cell & 1 else 1),
        )
        for target in targets[: 2 + 2 * breadth]:
            for among in (safe & NEXT_TO[target] or free & NEXT_TO[target], safe & within(1 << target, 2) * laser):
                if among:
                    yield min(each(among), key=self._exposure), "pairs" if board.heavy >> target & 1 else "hunts"
        for cell in sorted(each(ways.flown & board.blocks), key=lambda cell: -self.worth(cell))[:breadth]:
            yield cell, "wrecks"
        # With nothing in reach, close in, staying beside a planet to jump from if that costs no ground.
        if (
            board.utilizers
            and not within(1 << start, 3) & board.utilizers
            and (closest := nearest(board.utilizers, safe))
        ):
            yield next(each(closest & around(self.nation.planets) or closest)), "nears"

    def _pairs(
        self, reach: dict[Cell, travel.Reach], ring: Cells
    ) -> Iterator[tuple[tuple[Cell, Cell], tuple[Cell, Cell]]]:
        def way_in(start: Cell, free: Cells) -> Cell | None:
            ways = reach[start]
            return next(each((ways.flown | ways.safe_jumps) & free or ways.anywhere & free), None)

        ring &= ~self.board.blocks
        for first, second in permutations(reach, 2):
            if (a := way_in(first, ring)) is not None and (b := way_in(second, ring & ~(1 << a))) is not None:
                yield (first, a), (second, b)
