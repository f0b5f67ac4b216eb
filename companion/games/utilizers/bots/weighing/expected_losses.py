"""What the Civilizations can expect to destroy in their next turn, from the cells that they can reach."""

from statistics import fmean

from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.weighing.enemy_reach import Exposure, RememberedReach, TracedReach
from companion.games.utilizers.bots.weighing.values import Values
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.dice import SIDES
from components.utilizers.attacks import counterattack
from components.utilizers.hexes import NEXT_TO, Cells, around
from components.utilizers.model import COUNTER_TARGETS, Kit

# The share of its possible shots that the enemy takes, since its moves are few and its ships have other work.
SHIP_RISK = 0.5
BLOCK_RISK = 1.0
# What is lost besides, if a block that touches another is within the enemy's reach.
CHAIN_RISK = 1.1
# For a bot that looks ahead: an enemy ship next to a Utilizer fires without taking one of its side's moves.
FREE_SHOT = 0.25
MOTHERSHIP_RISK = 0.2
# Each further open side of a mothership adds this to its risk, and a second pair of attackers this share again.
OPEN_SIDE_RISK = 0.09
SECOND_PAIR_RISK = 0.3
# A ship that touches no other is easier to hit in later turns too.
LONELINESS = 0.12


class ExpectedLosses:
    def __init__(self, kit: Kit, state: State, skill: Skill, values: Values) -> None:
        self.reach = (TracedReach if skill.looks_ahead else RememberedReach)(kit, state.terrain, state.board)
        self._values = values
        self._looks_ahead = skill.looks_ahead
        self._hunters = self.reach.hunters
        self._pair = kit.rules.mothership_attackers
        self._jump_succeeds = 1 - kit.rules.blue_risk / SIDES
        self._laser_posts = 0
        for hunter in self._hunters:
            if hunter.hyperlaser:
                self._laser_posts |= hunter.reach.sure
        bonuses = [hunter.bonus for hunter in self._hunters] or [0]
        self._hit = {
            kind: fmean(counterattack(kit.rules, kind, self._pair, bonus).chance for bonus in bonuses)
            for kind in COUNTER_TARGETS
        }

    def on(self, board: Board, utilizers: Cells, empty: Cells) -> tuple[float, Exposure]:
        """Each enemy ship has one shot, and takes the best that is left."""
        exposure = self.reach.exposure(utilizers, board.blocks, empty)
        lone = board.ships & ~around(utilizers)
        shots = self._shots_at_ships(board, lone, empty, exposure)
        shots += [BLOCK_RISK * self._values.block] * (board.blocks & exposure.sure).bit_count()
        for kind, cell in board.motherships.items():
            open_sides = NEXT_TO[cell] & exposure.anywhere & ~board.blocks
            if open_sides.bit_count() >= self._pair:
                hit = self._hit["universal" if kind == "universal" else "mothership"]
                loss = hit * self._values.mothership(kind, len(board.motherships))
                shots += self._shots_at_mothership(open_sides, exposure, loss)
        shots.sort(reverse=True)
        lost = sum(shots[: len(self._hunters)]) + LONELINESS * lone.bit_count()
        if self._looks_ahead:
            lost += FREE_SHOT * (board.allies & around(utilizers)).bit_count()
        if board.blocks & around(board.blocks) & exposure.sure:
            lost += CHAIN_RISK
        return lost, exposure

    def _shots_at_ships(self, board: Board, lone: Cells, empty: Cells, exposure: Exposure) -> list[float]:
        near = around(exposure.sure & ~board.blocks)
        # These are hit only after a risky jump, or by a hyperlaser.
        far = around(exposure.anywhere & ~board.blocks)
        if self._laser_posts:
            far |= around(around(self._laser_posts & exposure.sure) & empty)
        shots = [SHIP_RISK * self._hit["lone"]] * (lone & near).bit_count()
        shots += [SHIP_RISK * self._hit["grouped"]] * (board.ships & ~lone & near).bit_count()
        shots += [SHIP_RISK * self._jump_succeeds * self._hit["grouped"]] * (board.ships & far & ~near).bit_count()
        return shots

    def _shots_at_mothership(self, open_sides: Cells, exposure: Exposure, loss: float) -> list[float]:
        """Each attacker's share of the loss, which is that of an attack that is sure to be made."""
        pair = self._pair
        comers = [hunter for hunter in self._hunters if hunter.reach.anywhere & open_sides]
        if len(comers) < pair:
            return []
        unrolled = len([hunter for hunter in comers if hunter.reach.sure & open_sides & exposure.sure])
        all_arrive = self._jump_succeeds ** max(0, pair - unrolled)
        sides = open_sides.bit_count()
        share = loss * all_arrive * (MOTHERSHIP_RISK + OPEN_SIDE_RISK * sides) / pair
        shots = [share] * pair
        if min(sides, len(comers)) >= 2 * pair:
            shots += [share * SECOND_PAIR_RISK] * pair
        return shots
