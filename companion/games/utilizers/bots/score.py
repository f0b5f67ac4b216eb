"""How good a board is for the Utilizers, in ordinary ships. Both sides' bots use it."""

from typing import NamedTuple

from companion.games.utilizers.bots.judgement import Weights
from companion.games.utilizers.bots.reply import Hunters
from companion.games.utilizers.tracked import combat
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.goals import goal_met
from companion.games.utilizers.tracked.state import State
from companion.games.utilizers.tracked.yards import longest_chain
from components.utilizers.hexes import NEXT_TO, SECTOR_OF, SECTORS, Cell, Cells, around, crowded, each, within
from components.utilizers.model import MOTHERSHIPS, Kit, Mothership

WON = 1000.0
# The Universal can be a Supply, but is easier to hit. The other two seldom earn their keep.
SUPPLY_SHARE: dict[Mothership, float] = {"supply": 1.0, "universal": 0.8, "attack": 0.3, "transport": 0.27}


class Score(NamedTuple):
    """Each part is named for the reason that a bot gives when a step raises it most."""

    wins: float
    mothership: float
    fleet: float
    spreads: float
    harvests: float
    chain: float
    tends: float
    posts: float
    strikes: float
    shelters: float


class Scorer:
    """For one decision, during which the Civilizations' pieces stand still. With `hunters` it fears their reply."""

    def __init__(self, kit: Kit, state: State, weights: Weights, hunters: Hunters | None = None) -> None:
        self.rules, self.weights, self.hunters = kit.rules, weights, hunters
        board, rules = state.board, kit.rules
        self._space, self._allies = state.chart.space & ~board.allies, board.allies
        self._unguarded = board.settled & ~around(board.allies)
        self._least = min(prize.attackers for prize in rules.targets.values())
        self._least_for_planets = min(rules.targets[kind].attackers for kind in ("colony", "headquarters"))
        self._ladder = (0.0, weights.first, weights.second, weights.third, weights.fourth)
        still_to_come = 0.3 + 0.7 * (1 - state.round / rules.rounds)
        self._kinds = {kind: weights.supply * still_to_come * share for kind, share in SUPPLY_SHARE.items()}
        self._strike_worth: dict[tuple[Cell, Cells, tuple[Cell, ...]], float] = {}

    def total(self, board: Board) -> float:
        return sum(self.parts(board))

    def parts(self, board: Board, attacking: bool = True) -> Score:
        rules, weights, ships, blocks = self.rules, self.weights, board.ships, board.blocks
        utilizers, afloat, count = board.utilizers, ships.bit_count(), len(board.motherships)
        empty, half = self._space & ~(utilizers | blocks), rules.fleet // 2
        late, late_stock = max(0, afloat - half), max(0, afloat + board.reserve - half)
        manned = sum(min(rules.fleet_per_sector, (ships & sector).bit_count()) for sector in SECTORS) if late else 0
        chain = min(longest_chain(blocks), 4) if blocks and count < len(MOTHERSHIPS) else 0
        motherships, posts = self._motherships(board, empty)
        return Score(
            WON if goal_met(rules, board) else 0.0,
            motherships,
            (1 - weights.reserve) * afloat + weights.late_ship * late * late,
            weights.spread * late * manned,
            weights.reserve * (afloat + board.reserve)
            + weights.late_stock * late_stock**2
            + weights.block * blocks.bit_count(),
            (0, 0, weights.pair, weights.triple, 2 * weights.triple)[chain],
            -weights.stray_block * (blocks & ~within(utilizers, rules.move)).bit_count() if blocks else 0.0,
            posts,
            self._strikes(board, utilizers & ~board.fired) if attacking else 0.0,
            -self.hunters.losses(board, utilizers, empty, self._ladder[count], self._kinds) if self.hunters else 0.0,
        )

    def _motherships(self, board: Board, empty: Cells) -> tuple[float, float]:
        """Their own worth, and that of their places."""
        weights, count = self.weights, len(board.motherships)
        worth, places, escorts, sectors = sum(self._ladder[: count + 1]), 0.0, 0, set()
        for kind, cell in board.motherships.items():
            worth += self._kinds[kind]
            escorts += min(2, (NEXT_TO[cell] & board.ships).bit_count())
            sectors.add(SECTOR_OF.get(cell))
            if kind in ("supply", "universal"):
                places += weights.supply_room * min(2, (NEXT_TO[cell] & empty).bit_count())
        sectors.discard(None)
        if count > 2:
            return worth, places + weights.post * len(sectors) + weights.escort * escorts
        return worth, places + (weights.early_post * len(sectors) + weights.early_escort * escorts) * (0.2, 1)[
            count > 1
        ]

    def _strikes(self, board: Board, ready: Cells) -> float:
        levels = crowded(ready, max(self._least, self._least_for_planets))
        targets = self._allies & levels[self._least] | self._unguarded & levels[self._least_for_planets]
        if not targets:
            return 0.0
        auras, total = tuple(board.acting_as("attack")), 0.0
        for target in each(targets):
            key = target, ready & NEXT_TO[target], auras
            if (worth := self._strike_worth.get(key)) is None:
                nation = board.owner(target)
                assert nation
                need = combat.utilizer_need(self.rules, board, nation, target, key[1])
                worth = self._strike_worth[key] = need.chance * self.prize(board, target)
            if worth:
                total, ready = total + worth, ready & ~NEXT_TO[target]
        return total

    def prize(self, board: Board, target: Cell) -> float:
        nation = board.owner(target)
        assert nation
        kind, weights = combat.target_kind(nation, target), self.weights
        harm = weights.enemy_ship if nation.fleet >> target & 1 else weights.enemy_planet
        return (
            harm * (2 if kind in ("cruiser", "headquarters") else 1) + weights.block * self.rules.targets[kind].blocks
        )
