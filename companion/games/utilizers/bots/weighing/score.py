"""How good a board is for the Utilizers, in ordinary ships. Both sides' bots use it."""

from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.weighing.expected_losses import ExpectedLosses
from companion.games.utilizers.bots.weighing.features import holdings
from companion.games.utilizers.bots.weighing.mission import MissionWorth
from companion.games.utilizers.bots.weighing.personas import Taste
from companion.games.utilizers.bots.weighing.prospects import Prospects
from companion.games.utilizers.bots.weighing.values import Values
from companion.games.utilizers.bots.weighing.win_chance import weighted_sum
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.goals import goal_met
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import NEXT_TO, Cells, cells, each, within
from components.utilizers.model import Kit, Mothership

WON = 1000.0
# Too small to outweigh anything, so it only decides among equals.
TIE_BREAK = 1e-6
# An empty cell for a Supply's yield, and how much more it is worth if no enemy can reach it.
SUPPLY_ROOM = 0.3
HIDDEN_SUPPLY_ROOM = 0.4
# A block that no ship on the map can get to.
STRAY_BLOCK = 0.25
# For a cautious bot: a ship in the reserve, where nothing can hit it.
SAFE_IN_RESERVE = 0.15
# What the fit is too coarse to show: the yields of a whole game, which the Universal's thin hull cuts short, and a
# mothership to spare.
YIELDS: dict[Mothership, float] = {"supply": 3.0, "universal": 2.5}
SPARE_MOTHERSHIP = 2.0
# Each ship that they lack on the map, in a round in which they can be routed.
SHORT_OF_A_ROUT = 2.0


def suppliers(board: Board) -> Cells:
    """The motherships that can yield blocks, and so need room beside them."""
    return cells(cell for kind, cell in board.motherships.items() if kind in YIELDS)


class Scorer:
    """For one decision, during which the Civilizations' pieces stand still."""

    def __init__(self, kit: Kit, state: State, skill: Skill, taste: Taste) -> None:
        self.rules = kit.rules
        self.values = Values(kit, state.round, taste)
        self.prospects = Prospects(kit.rules, state, self.values)
        self.losses = ExpectedLosses(kit, state, skill, self.values) if skill.cautious else None
        self._round = state.round
        self.mission = kit.rules.goals and MissionWorth(kit.rules.goals, state.terrain, state.board)
        self._looks_ahead = skill.looks_ahead
        self._space = state.terrain.space & ~state.board.allies
        # Once the Supply has rolled, its blocks matter and not the room for them.
        self._most_yield = 0 if state.phase == "supply" else max(kit.rules.supply)

    def lasting(self, board: Board) -> float:
        """What the Utilizers hold, and the raid that they have gathered."""
        held = weighted_sum(holdings(self.rules, board, self.values.time), self.values.holdings)
        gathered, _ = self.prospects.gathering(board.utilizers)
        return held + gathered + (self.mission.of(board) if self.mission else 0)

    def total(self, board: Board) -> float:
        """With what the rest of this round can be expected to bring."""
        utilizers = board.utilizers
        empty = self._space & ~(utilizers | board.blocks)
        total = self.lasting(board) + self.prospects.attacks(board, utilizers)
        if goal_met(self.rules, board):
            total += WON
        total -= SHORT_OF_A_ROUT * self.rules.short_of_a_rout(self._round, utilizers.bit_count())
        if board.blocks:
            total -= STRAY_BLOCK * (board.blocks & ~within(utilizers, self.rules.move)).bit_count()
        hidden = 0
        if self.losses:
            lost, exposure = self.losses.on(board, utilizers, empty)
            total += SAFE_IN_RESERVE * board.reserve - lost
            hidden = empty & ~exposure.anywhere if self._looks_ahead else 0
        for cell in each(suppliers(board)):
            total += SUPPLY_ROOM * min(self._most_yield, (NEXT_TO[cell] & empty).bit_count())
            total += HIDDEN_SUPPLY_ROOM * min(self._most_yield, (NEXT_TO[cell] & hidden).bit_count())
        total += self.values.time * sum(YIELDS.get(kind, 0) for kind in board.motherships)
        if len(board.motherships) > min(self.rules.escorted)[0]:
            total += SPARE_MOTHERSHIP
        return total
