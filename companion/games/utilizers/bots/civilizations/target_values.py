"""What the Utilizers would miss most, as a Civilization's bot sees it."""

from functools import cache, cached_property

from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.utilizers.threat import next_turn_win
from companion.games.utilizers.bots.utilizers.win_solver import Win
from companion.games.utilizers.bots.weighing.mission import civilizations_aim
from companion.games.utilizers.bots.weighing.personas import PLAIN
from companion.games.utilizers.bots.weighing.score import Scorer, suppliers
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import BIT, NEXT_TO, Cell, has
from components.utilizers.model import Kit

LEAST_WORTH = 0.3
# For an easy bot, a piece that the mission is about.
WANTED = 4.0
# The fitted worth of a block is that of one which the Civilizations left alone. One that they can reach lies in the
# thick of things, and is about to be unpacked.
BLOCK_EXTRA = 0.8
# How much it makes of a mothership, against the fitted worth.
MOTHERSHIP_SHARE = 1.3
# For a bot that looks ahead, what a piece would do in later turns: a ship beside a planet bars the jump there, and one
# beside a block can build from it. A block may join a chain, and a Supply yields for the rest of the game.
BARS_A_JUMP = 0.6
TENDS_A_BLOCK = 0.4
TOUCHES_A_BLOCK = 0.4
YIELDS_BLOCKS = 1.5
# Putting off a sure win by one turn, in the Utilizers' ships, and the share of that which each kind of loss brings.
REPRIEVE = 6.0
BY_MOTHERSHIP = 1.0
BY_BLOCK = 0.5
BY_SHIP_OF_A_WHOLE_FLEET = 0.2
BY_ANYTHING_ELSE = 0.05


class TargetValues:
    def __init__(self, kit: Kit, state: State, skill: Skill) -> None:
        self._rules = kit.rules
        self._state = state
        self._skill = skill
        # It does not know the persona's tastes, and has no reply of its own to weigh.
        self.scorer = Scorer(kit, state, skill._replace(cautious=False), PLAIN)
        self._now = self.scorer.lasting(state.board)
        self.worth = cache(self._worth)

    @cached_property
    def threat(self) -> Win | None:
        """How the Utilizers would win in their next turn."""
        if not self._skill.cautious:
            return None
        return next_turn_win(self._rules, self._state.terrain, self._state.board, self._skill.win_budget // 4)

    def reprieve(self, cell: Cell) -> float:
        """The worth of upsetting that win on one cell."""
        win, board = self.threat, self._state.board
        if not win:
            return 0.0
        share = BY_ANYTHING_ELSE
        if has(board.blocks & ~win.board.blocks, cell):
            share = BY_BLOCK
        elif win.goal in ("fleet", "swarm") and has(board.ships, cell):
            share = BY_SHIP_OF_A_WHOLE_FLEET
        elif win.goal != "fleet" and has(board.mothership_cells, cell):
            share = BY_MOTHERSHIP
        return REPRIEVE * win.chance * share

    def _worth(self, cell: Cell) -> float:
        """What they lose with the ship or block on this cell. An easy bot counts all alike, but a mission's."""
        if not self._skill.combines:
            goals = self._rules.goals
            return WANTED if goals and has(civilizations_aim(goals, self._state.board), cell) else 1.0
        after = self._state.board.copy()
        after.clear(BIT[cell])
        lost = max(LEAST_WORTH, self._now - self.scorer.lasting(after))
        if has(self._state.board.blocks, cell):
            lost += BLOCK_EXTRA
        elif has(self._state.board.mothership_cells, cell):
            lost *= MOTHERSHIP_SHARE
        if self._skill.looks_ahead:
            lost += self._later_use(cell)
        return lost + self.reprieve(cell)

    def _later_use(self, cell: Cell) -> float:
        board = self._state.board
        is_beside_block = bool(NEXT_TO[cell] & board.blocks)
        if has(board.blocks, cell):
            return TOUCHES_A_BLOCK * is_beside_block
        if has(board.ships, cell):
            is_beside_planet = bool(NEXT_TO[cell] & board.settled)
            return TENDS_A_BLOCK * is_beside_block + BARS_A_JUMP * is_beside_planet
        return YIELDS_BLOCKS * self.scorer.values.time if has(suppliers(board), cell) else 0.0
