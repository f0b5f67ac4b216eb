"""A Civilization's work order: the one that is worth most for its price."""

from collections.abc import Iterator
from functools import cached_property
from random import Random
from typing import NamedTuple

from companion.engine.protocol import Action
from companion.games.utilizers.bots.civilizations.moves import FleetPlanner, total_gain
from companion.games.utilizers.bots.intent import Intent
from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.weighing.prospects import FOLLOW_THROUGH
from companion.games.utilizers.tracked import treasury, work_orders
from companion.games.utilizers.tracked.actions import Done, Relocate, Research, Step, Work
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import (
    BIT,
    BY_NAME,
    NEXT_TO,
    Cell,
    Cells,
    around,
    cells,
    distance,
    each,
    first,
    has,
    nearest,
)
from components.utilizers.model import Kit, Purchase, Technology

# All in the Utilizers' ships. A credit that is kept, and what each technology brings in a turn.
CREDIT = 0.08
TECHNOLOGY_EACH_TURN: dict[Technology, float] = {"drives": 0.25, "hyperlaser": 0.27, "logistics": 0.27}
# A ship's worth for each turn that it can expect to fight, and the share of that if it has no move of its own.
SHIP_EACH_TURN = 0.75
CRUISER_EACH_TURN = 1.3
SHIP_TURNS = 4
CRUISER_TURNS = 6
WITHOUT_A_MOVE = 0.8
# No game is expected to go on for longer than this.
HORIZON = 8
# A base on a planet that nobody threatens yet.
QUIET_BASE = 0.15
# A credit of income, for each turn.
INCOME_EACH_TURN = 0.18
# What is left of a new colony's worth for each Utilizer that is next to it, and what it adds on a purple planet.
BESIEGED_SHARE = 0.6
CLOSES_AN_ENTRY = 0.3


class Wish(NamedTuple):
    worth: float
    purchase: Purchase
    order: Step


class OrderChooser:
    def __init__(self, kit: Kit, state: State, skill: Skill, rng: Random) -> None:
        self._kit = kit
        self._state = state
        self._skill = skill
        self._nation = state.board.nations[state.nation]
        # One line of play is enough to compare orders by.
        self._planner = FleetPlanner(kit, state, skill._replace(lines=1), rng)
        self._turns = min(HORIZON, kit.rules.rounds - state.round + 1)
        self._moves = work_orders.moves_allowed(kit, self._nation)

    def choose(self, legal: list[Action]) -> Step:
        best = max(self._wishes(legal), key=self._net, default=None)
        return best.order if best and self._net(best) > 0 else Done(why="saves")

    def _price(self, purchase: Purchase) -> int:
        return treasury.price(self._kit, self._nation, purchase) or 0

    def _net(self, wish: Wish) -> float:
        """Credits that would not fit on the track in the next turn cost nothing to spend."""
        nation = self._nation
        overflow = max(0, nation.credits + treasury.income(self._kit, nation) - self._kit.rules.most_credits)
        return wish.worth - CREDIT * min(1, self._turns / 3) * max(0, self._price(wish.purchase) - overflow)

    def _wishes(self, legal: list[Action]) -> Iterator[Wish]:
        yield from self._fleet_wishes(legal)
        yield from self._technology_wishes(legal)
        works = [action for action in legal if isinstance(action, Work)]
        yield from (self._colony_wish(work) for work in works if work.order == "colony")
        yield from (self._base_wish(work) for work in works if work.order == "base")
        yield from (self._relocation_wish(action) for action in legal if isinstance(action, Relocate))

    def _fleet_wishes(self, legal: list[Action]) -> Iterator[Wish]:
        share = 1 if self._nation.fleet.bit_count() < self._moves else WITHOUT_A_MOVE
        worths: dict[Purchase, float] = {
            "ship": SHIP_EACH_TURN * min(SHIP_TURNS, self._turns),
            "cruiser": CRUISER_EACH_TURN * min(CRUISER_TURNS, self._turns),
        }
        for hull, worth in worths.items():
            sites = {BY_NAME[work.cell]: work for work in legal if isinstance(work, Work) and work.order == hull}
            if sites:
                site, at_once = self._best_site(hull, cells(sites))
                yield Wish(share * worth + at_once, hull, Intent("rebuilds").given_to(sites[site]))

    def _best_site(self, hull: Purchase, sites: Cells) -> tuple[Cell, float]:
        """Where to build a ship, and what it adds to this turn, for a bot that works that out."""
        board = self._state.board
        front = board.utilizers | board.blocks or self._state.terrain.blue
        if not self._skill.looks_ahead:
            return first(nearest(front, sites)), 0.0
        promising = {first(nearest(aim or front, sites)) for aim in (board.mothership_cells, board.blocks)}
        promising.add(self._best_station(nearest(front, sites) | sites & around(board.utilizers)))
        gains = {site: self._gain_with_new_ship(hull, site) for site in promising}
        best = max(gains, key=gains.__getitem__)
        return best, gains[best]

    def _best_station(self, among: Cells) -> Cell:
        board, stations = self._state.board, self._planner.stations
        cover = stations.cover(board, 0)
        return max(each(among), key=lambda cell: stations.use(board, cell, cell, cover).worth)

    def _gain_with_new_ship(self, hull: Purchase, site: Cell) -> float:
        """A ship that is built next to a target fires without taking one of the moves."""
        board = self._state.board.copy()
        nation = board.nations[self._state.nation]
        if hull == "cruiser":
            nation.cruisers |= BIT[site]
        else:
            nation.ships |= BIT[site]
        stations = self._planner.stations
        standing = stations.use(board, site, site, stations.cover(board, BIT[site])).worth
        return standing + self._gain_of_moves(board) - self._usual_gain

    def _gain_of_moves(self, board: Board) -> float:
        moves = work_orders.moves_allowed(self._kit, board.nations[self._state.nation])
        return total_gain(self._planner.best_moves(board, moves))

    @cached_property
    def _usual_gain(self) -> float:
        return self._gain_of_moves(self._state.board)

    def _technology_wishes(self, legal: list[Action]) -> Iterator[Wish]:
        for technology in (action.technology for action in legal if isinstance(action, Research)):
            worth = TECHNOLOGY_EACH_TURN[technology] * self._turns * self._technology_use(technology)
            yield Wish(worth, "technology", Research(technology, why="invests"))

    def _technology_use(self, technology: Technology) -> float:
        """How much of its usual worth it has for this fleet."""
        fleet = self._nation.fleet.bit_count()
        if technology == "logistics":
            return min(1, max(0, fleet - self._moves))
        if technology == "hyperlaser":
            # It lets ships fire that have not moved, and does most against a large swarm.
            return min(1.2, self._state.board.ships.bit_count() / (self._kit.rules.fleet / 2))
        # Drives do most in the hunt for motherships.
        return min(1.2, 0.4 + 0.4 * len(self._state.board.motherships))

    def _raid_chance(self, planet: Cell) -> float:
        """That of a raid in the next turn, which is likelier where Utilizers are waiting."""
        waiting = (self._state.board.utilizers & NEXT_TO[planet]).bit_count()
        prospects = self._planner.stations.targets.scorer.prospects
        return FOLLOW_THROUGH * prospects.next_raid_chance(planet, waiting) if waiting else 0.0

    def _planet_worth(self, planet: Cell) -> float:
        return self._planner.stations.targets.scorer.prospects.prize(planet)

    def _colony_wish(self, work: Work) -> Wish:
        planet = BY_NAME[work.cell]
        besiegers = (self._state.board.utilizers & NEXT_TO[planet]).bit_count()
        income = self._kit.rules.income_per_planet * (self._turns - 1)
        worth = INCOME_EACH_TURN * income * BESIEGED_SHARE**besiegers
        if has(self._state.terrain.purple, planet):
            worth += CLOSES_AN_ENTRY
        return Wish(worth, "colony", Intent("resettles", planet).given_to(work))

    def _base_wish(self, work: Work) -> Wish:
        planet = BY_NAME[work.cell]
        closeness = 1 / (1 + distance(planet, first(nearest(BIT[planet], self._state.terrain.blue))))
        worth = QUIET_BASE * (1 + closeness) + self._raid_chance(planet) * self._planet_worth(planet) / 2
        return Wish(worth, "base", Intent("fortifies", planet).given_to(work))

    def _relocation_wish(self, relocation: Relocate) -> Wish:
        start, planet = BY_NAME[relocation.start], BY_NAME[relocation.cell]
        is_quiet = not self._state.board.utilizers & NEXT_TO[planet]
        worth = self._raid_chance(start) * self._planet_worth(start) if is_quiet else 0.0
        return Wish(worth, "colony", Intent("evacuates", start).given_to(relocation))
