"""How good a board is for the Utilizers, in ordinary ships. Both sides' bots use it."""

from typing import NamedTuple

from companion.games.utilizers.tracked import combat, travel
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.goals import goal_met
from companion.games.utilizers.tracked.state import State
from components.utilizers.attacks import counterattack
from components.utilizers.hexes import NEXT_TO, SECTOR_OF, SECTORS, Cell, Cells, around, each, within
from components.utilizers.model import Kit, Mothership

WON = 1000.0
RESERVE, BLOCK = 0.75, 1.0
# By number of motherships: each further one is nearer a goal.
MOTHERSHIPS = (0.0, 4.0, 11.0, 21.0, 29.0)
KINDS: dict[Mothership, float] = {"supply": 3.0, "universal": 2.4, "attack": 0.9, "transport": 0.8}
PRIZES = {"ship": 1.2, "union-ship": 1.2, "cruiser": 2.4, "colony": 0.5, "headquarters": 1.0}


class Score(NamedTuple):
    """Each part is named for the reason that a bot gives when a step raises it most."""

    wins: float
    mothership: float
    fleet: float
    harvests: float
    chain: float
    posts: float
    strikes: float
    shelters: float


class Scorer:
    """Remembers, for one decision, where the Civilizations' ships could be by their next attack."""

    def __init__(self, kit: Kit, state: State, caution: float) -> None:
        self.rules, self.chart, self.caution = kit.rules, state.chart, caution
        self.stands: Cells = 0
        self.shots = 0
        board = state.board
        for nation in board.nations if caution else ():
            for cell in each(nation.fleet):
                self.stands |= 1 << cell | travel.reach(self.rules, self.chart, board, cell, nation).anywhere
            self.shots += min(nation.fleet.bit_count() + 1, self.rules.civilization_logistics)
        self._hits = {
            kind: counterattack(self.rules, kind, self.rules.mothership_attackers).chance
            for kind in ("lone", "grouped", "mothership", "universal")
        }

    def total(self, board: Board) -> float:
        return sum(self.parts(board))

    def parts(self, board: Board, attacking: bool = True) -> Score:
        rules, ships, count = self.rules, board.ships.bit_count(), len(board.motherships)
        stock = ships + board.reserve
        manned = sum(min(rules.fleet_per_sector, (board.ships & sector).bit_count()) for sector in SECTORS)
        late = max(0, ships - rules.fleet // 2)
        return Score(
            wins=WON if goal_met(rules, board) else 0.0,
            mothership=MOTHERSHIPS[count] + sum(KINDS[kind] for kind in board.motherships),
            fleet=(1 - RESERVE) * ships + 0.03 * late * late + 0.025 * late * manned,
            harvests=RESERVE * stock + 0.02 * max(0, stock - rules.fleet // 2) ** 2 + BLOCK * board.blocks.bit_count(),
            chain=self._chain(board),
            posts=self._posts(board),
            strikes=self._strikes(board) if attacking else 0.0,
            shelters=-self.caution * self._losses(board) if self.caution else 0.0,
        )

    def _chain(self, board: Board) -> float:
        blocks = board.blocks
        if not blocks:
            return 0.0
        touching = blocks & around(blocks)
        largest = 1
        while touching:
            group = touching & -touching
            while (grown := group | around(group) & blocks) != group:
                group = grown
            largest, touching = max(largest, group.bit_count()), touching & ~group
        worth = (0, 0, 0.5, 1.3, 2.2)[min(largest, 4)] * (len(board.motherships) < len(KINDS))
        # A block far from every ship takes a move just to reach.
        return worth - 0.3 * (blocks & ~within(board.utilizers, self.rules.move)).bit_count()

    def _posts(self, board: Board) -> float:
        count = len(board.motherships)
        sectors = len({SECTOR_OF[cell] for cell in board.motherships.values() if cell in SECTOR_OF})
        escorts = sum(min(2, (NEXT_TO[cell] & board.ships).bit_count()) for cell in board.motherships.values())
        return (0, 0.1, 1.0, 3.0, 3.0)[count] * sectors + (0, 0.1, 0.25, 1.0, 1.0)[count] * escorts

    def _strikes(self, board: Board) -> float:
        worth, used = 0.0, 0
        for target, group, need in combat.utilizer_attacks(self.rules, board, in_full=True):
            if not group & used:
                worth, used = worth + need.chance * self.prize(board, target), used | group
        return worth

    def prize(self, board: Board, target: Cell) -> float:
        nation = board.owner(target)
        assert nation
        kind = combat.target_kind(nation, target)
        return PRIZES[kind] + BLOCK * self.rules.targets[kind].blocks

    def _losses(self, board: Board) -> float:
        """What the Civilizations can expect to destroy, if each shot goes to the best target left."""
        utilizers, count = board.utilizers, len(board.motherships)
        stands = self.stands & ~utilizers & ~board.blocks
        exposed = around(stands)
        lone = (board.ships & exposed & ~around(utilizers)).bit_count()
        grouped = (board.ships & exposed).bit_count() - lone
        gains = [self._hits["lone"]] * lone + [self._hits["grouped"]] * grouped
        gains += [0.7 * BLOCK] * (board.blocks & self.stands & exposed).bit_count()
        pair = self.rules.mothership_attackers
        for kind, cell in board.motherships.items():
            if (room := (NEXT_TO[cell] & stands).bit_count()) >= pair:
                loss = MOTHERSHIPS[count] - MOTHERSHIPS[count - 1] + KINDS[kind]
                chance = self._hits["universal" if kind == "universal" else "mothership"]
                gains += [loss * chance / pair * (0.4 + 0.1 * room)] * pair
        gains.sort(reverse=True)
        return sum(gains[: self.shots]) + 0.05 * lone
