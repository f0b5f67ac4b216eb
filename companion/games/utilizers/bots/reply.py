"""The Civilizations' likely reply: where each of their ships can be by its next attack, and what it would hit."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.games.utilizers.bots.judgement import Weights
from companion.games.utilizers.tracked import combat, travel
from companion.games.utilizers.tracked.board import Board
from components.dice import SIDES
from components.utilizers.attacks import counterattack
from components.utilizers.chart import Chart
from components.utilizers.hexes import NEXT_TO, Cells, around, each
from components.utilizers.model import COUNTER_TARGETS, CounterTarget, Mothership, Rules


class Hunter(NamedTuple):
    # The cells that it reaches with no roll, and those that it reaches at all.
    sure: Cells
    stands: Cells
    hyperlaser: bool
    hits: Mapping[CounterTarget, float]


class Hunters:
    def __init__(self, rules: Rules, chart: Chart, board: Board, weights: Weights) -> None:
        self._weights, self._pair, self._gamble = weights, rules.mothership_attackers, 1 - rules.blue_risk / SIDES
        self._hunters: list[Hunter] = []
        for nation in board.nations:
            laser = "hyperlaser" in (*nation.technologies, nation.researching)
            found = []
            for cell in each(nation.fleet):
                ways = travel.reach(rules, chart, board, cell, nation)
                sure = 1 << cell | ways.sure
                found.append((sure, sure | ways.anywhere, combat.attack_bonus(nation, cell)))
            if nation.ships.bit_count() < nation.allowance.most_ships:
                # A new ship appears beside one of its planets, and can move at once.
                sure = around(around(nation.planets)) & chart.space
                found.append((sure, sure, nation.card.attack))
            for sure, stands, bonus in found:
                hits = {kind: counterattack(rules, kind, self._pair, bonus).chance for kind in COUNTER_TARGETS}
                self._hunters.append(Hunter(sure, stands, laser, hits))
        self._anywhere = self._surely = self._lasers = 0
        for hunter in self._hunters:
            self._anywhere |= hunter.stands
            self._surely |= hunter.sure
            self._lasers |= hunter.sure * hunter.hyperlaser
        self._shots = len(self._hunters)
        self._hits = {
            kind: sum(hunter.hits[kind] for hunter in self._hunters) / max(1, self._shots) for kind in COUNTER_TARGETS
        }
        self._allies = board.allies

    def losses(
        self, board: Board, utilizers: Cells, empty: Cells, step: float, kinds: Mapping[Mothership, float]
    ) -> float:
        """What they can expect to destroy, if each shot goes to the best target left.

        Any mothership costs the Utilizers `step`, and its kind's worth besides.
        """
        weights, hits, ships, room = self._weights, self._hits, board.ships, empty | self._allies
        stands = self._anywhere & room
        sure, lone = around(self._surely & room), ships & ~around(utilizers)
        doubtful = (around(stands) | around(around(self._lasers & room) & empty)) & ~sure
        gains = [weights.ship_risk * hits["lone"]] * (lone & sure).bit_count()
        gains += [weights.ship_risk * hits["grouped"]] * (ships & ~lone & sure).bit_count()
        gains += [weights.ship_risk * self._gamble * hits["grouped"]] * (ships & doubtful).bit_count()
        gains += [weights.block_risk * weights.block] * (board.blocks & self._anywhere & (sure | doubtful)).bit_count()
        for kind, cell in board.motherships.items():
            ring = NEXT_TO[cell] & stands
            if (sides := ring.bit_count()) >= self._pair:
                comers = sorted(
                    (1.0 if one.sure & ring else self._gamble for one in self._hunters if one.stands & ring),
                    reverse=True,
                )
                if len(comers) >= self._pair:
                    chance = (
                        hits["universal" if kind == "universal" else "mothership"] * comers[0] * comers[self._pair - 1]
                    )
                    fear = weights.mothership_risk + weights.open_side * sides
                    gains += [(step + kinds[kind]) * chance * fear / self._pair] * self._pair
        gains.sort(reverse=True)
        return sum(gains[: self._shots]) + weights.loneliness * lone.bit_count()
