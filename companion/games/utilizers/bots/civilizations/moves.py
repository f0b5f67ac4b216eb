"""A Civilization's moves: each ship goes where it adds most to what the ships already placed will do."""

from collections.abc import Iterator
from itertools import permutations
from random import Random
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.utilizers.bots.civilizations.stations import Stations
from companion.games.utilizers.bots.intent import Intent
from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.weighing.score import TIE_BREAK
from companion.games.utilizers.tracked import combat, travel
from companion.games.utilizers.tracked.actions import Done, Go, Select
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.dice import SIDES
from components.utilizers.hexes import BIT, NAME, NEXT_TO, Cell, Cells, around, each, first, has, nearest, within
from components.utilizers.model import Kit

WORTHWHILE = 0.02


class Move(NamedTuple):
    gain: float
    start: Cell
    to: Cell
    risk: float
    intent: Intent
    # For the first of a pair, whose gain is half of a shot that the second will be credited with in full.
    opens_pair: bool = False


class Approach(NamedTuple):
    """A ship's way to a mothership's side, with all that it gives up and risks by going."""

    to: Cell
    risk: float
    cost: float


def total_gain(moves: list[Move]) -> float:
    return sum(move.gain for move in moves if not move.opens_pair)


class FleetPlanner:
    def __init__(self, kit: Kit, state: State, skill: Skill, rng: Random) -> None:
        self._rules = kit.rules
        self._state = state
        self._skill = skill
        self._rng = rng
        self.stations = Stations(kit, state, skill)
        self._utilizers = state.board.utilizers

    def actions(self) -> list[Action]:
        """Up to the first jump that needs a roll."""
        actions: list[Action] = []
        for move in self.best_moves(self._state.board, self._state.left):
            actions += [Select(NAME[move.start]), move.intent.given_to(Go(NAME[move.to]))]
            if move.risk:
                return actions
        return [*actions, Done()]

    def best_moves(self, board: Board, left: int) -> list[Move]:
        """With several lines in mind, it tries opening with each of the ships that have the best moves."""
        best_of_each_ship = {move.start: move for move in sorted(self._moves(board, left), key=lambda move: move.gain)}
        openings = sorted(best_of_each_ship.values(), key=lambda move: move.gain, reverse=True)
        plans = [self._following(board, left, opening) for opening in openings[: self._skill.lines]]
        return max(plans, key=total_gain, default=[])

    def _following(self, board: Board, left: int, move: Move | None) -> list[Move]:
        taken = []
        while move and move.gain > WORTHWHILE:
            taken.append(move)
            if move.risk and self._skill.lines == 1:
                break
            board = board.copy()
            travel.move_ally(board, self._state.nation, move.start, move.to)
            move = max(self._moves(board, left - len(taken)), key=lambda move: move.gain, default=None)
        return taken

    def _moves(self, board: Board, left: int) -> Iterator[Move]:
        if not left:
            return
        nation, stations = board.nations[self._state.nation], self.stations
        ready = each(nation.fleet & ~board.moved)
        reach = {start: travel.reach(self._rules, self._state.terrain, board, start, nation) for start in ready}
        staying = {}
        for start, ways in reach.items():
            cover = stations.cover(board, BIT[start])
            staying[start] = stations.use(board, start, start, cover).worth
            for to in each(self._destinations(board, ways) | self._of_the_convoy(nation.cruisers & BIT[start], ways)):
                use = stations.use(board, start, to, cover)
                risk = ways.risk(self._rules, to) / SIDES
                at_stake = stations.ship_worth(has(nation.cruisers, start)) + use.worth
                gain = use.worth - staying[start] - risk * at_stake + TIE_BREAK * self._rng.random()
                yield Move(gain, start, to, risk, use.intent)
        if self._skill.combines and left > 1:
            yield from self._pair_openings(board, reach, staying)

    def _destinations(self, board: Board, ways: travel.Reach) -> Cells:
        """The cells that are worth weighing. A risky jump is, only for what cannot be had without one."""
        stations = self.stations
        safe = ways.sure & ~board.blocks
        out_of_safe_range = self._utilizers & ~around(safe)
        found = safe & around(self._utilizers | stations.threatened)
        found |= ways.anywhere & (board.blocks | around(out_of_safe_range | board.mothership_cells))
        if "hyperlaser" in board.nations[self._state.nation].technologies:
            found |= safe & within(self._utilizers if self._skill.looks_ahead else out_of_safe_range, 2)
        if stations.targets.threat:
            found |= ways.anywhere & stations.targets.threat.cells_used
        aims = [self._utilizers or self._state.terrain.blue, stations.to_resettle, stations.aim]
        if self._skill.looks_ahead:
            aims.append(board.mothership_cells)
        for aim in aims:
            if aim and safe:
                found |= BIT[first(nearest(aim, safe))]
        return found

    def _of_the_convoy(self, cruiser: Cells, ways: travel.Reach) -> Cells:
        """The cells that take it furthest, and those that fall short by one."""
        if not (cruiser and self.stations.convoy_ways):
            return 0
        reached = [ring & ways.anywhere for ring in self.stations.convoy_ways if ring & ways.anywhere]
        return reached[:2][-1] if reached else 0

    def _pair_openings(
        self, board: Board, reach: dict[Cell, travel.Reach], staying: dict[Cell, float]
    ) -> Iterator[Move]:
        """The first of two ships that go for a mothership. The riskier goes first, since the other may then stay."""
        nation, stations = board.nations[self._state.nation], self.stations

        def approach(start: Cell, sides: Cells) -> Approach | None:
            is_cruiser = has(nation.cruisers, start)
            stops = each(reach[start].safest(sides))
            if not stops:
                return None
            to = min(stops, key=lambda cell: stations.danger(cell, is_cruiser))
            risk = reach[start].risk(self._rules, to) / SIDES
            cost = staying[start] + stations.danger(to, is_cruiser) + risk * stations.ship_worth(is_cruiser)
            return Approach(to, risk, cost)

        for target in board.motherships.values():
            sides = NEXT_TO[target] & ~board.blocks
            for leader, partner in permutations(reach, 2):
                leads = approach(leader, sides)
                follows = leads and approach(partner, sides & ~BIT[leads.to])
                if not (leads and follows and leads.risk >= follows.risk):
                    continue
                bonus = max(combat.attack_bonus(nation, leader), combat.attack_bonus(nation, partner))
                chance = stations.hit_chance(target, bonus)
                earlier_pairs = (sides & board.allies & ~BIT[leader] & ~BIT[partner]).bit_count() // 2
                both_arrive = (1 - leads.risk) * (1 - follows.risk)
                shot = both_arrive * chance * (1 - chance) ** earlier_pairs * stations.targets.worth(target)
                gain = (shot - leads.cost - follows.cost) / 2
                yield Move(gain, leader, leads.to, leads.risk, Intent("pairs", target), opens_pair=True)
