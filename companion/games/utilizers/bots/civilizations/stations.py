"""What a Civilization's ship is worth on one cell: its shot, its guard, its outlook and its danger."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from companion.games.utilizers.bots.civilizations.target_values import TargetValues
from companion.games.utilizers.bots.intent import Intent
from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.weighing import mission
from companion.games.utilizers.tracked import combat, travel, treasury, work_orders
from companion.games.utilizers.tracked.board import Board, Nation
from companion.games.utilizers.tracked.state import State
from components.utilizers.attacks import counterattack, utilizer_attack
from components.utilizers.hexes import BIT, NEXT_TO, Cell, Cells, around, cells, each, has, within
from components.utilizers.missions import Goals
from components.utilizers.model import Kit, Target

# The share of the Utilizers' chances that they take: with the ships that are next to a cell, and with one more.
BESIDE_RISK = 0.3
COMER_RISK = 0.08
# The share of a gathered raid that a guard is there for.
GUARD_NEEDED = 0.6
# Being placed for the next turn, in the Utilizers' ships.
NEAR_UTILIZERS = 0.15
BESIDE_PLANET_TO_RESETTLE = 0.25
BESIDE_OWN_PLANET = 0.07
# For a bot that looks ahead: where it can fire in the next turn without a move, and where it keeps ships from entering.
BESIDE_UTILIZER = 0.3
BESIDE_MOTHERSHIP = 0.3
BESIDE_PURPLE_PLANET = 0.25
# Each cell that a cruiser of a convoy gains.
CONVOY_CELL = 1.5


class Use(NamedTuple):
    worth: float
    intent: Intent


class Cover(NamedTuple):
    """What the other ships do: each target's chance to survive them, and who waits beside a mothership."""

    survives: dict[Cell, float]
    # The attack bonus of the ship that lacks a partner there.
    waiting: dict[Cell, int]


class Stations:
    """For one Civilization's moves, during which the Utilizers stand still."""

    def __init__(self, kit: Kit, state: State, skill: Skill) -> None:
        self._kit = kit
        self._state = state
        self._skill = skill
        self._nation = state.board.nations[state.nation]
        self.targets = TargetValues(kit, state, skill)
        self._utilizers = state.board.utilizers
        self.hit_chance = cache(self._hit_chance)
        self.danger = cache(self._danger)
        self._outlook = cache(self._outlook_at)
        self._guard_worth = self._planets_at_risk() if skill.cautious else {}
        self.threatened = cells(self._guard_worth)
        self.to_resettle = self._planets_to_resettle() if skill.combines else 0
        self._regions = self._useful_regions()
        goals = kit.rules.goals or Goals()
        # Where a mission wants the ships, and the rings of cells that lead there.
        self.aim = mission.civilizations_aim(goals, state.board)
        self._pull = mission.rings(self.aim, state.terrain.space, mission.PULL_RANGE) if self.aim else []
        self.convoy_ways = mission.ways_of_the_convoy(goals, state.terrain, state.board) if goals.convoy else []

    def _planets_at_risk(self) -> dict[Cell, float]:
        """What a guard would save of each planet that has Utilizers next to it."""
        prospects = self.targets.scorer.prospects
        found = {}
        for planet in each(self._state.board.settled & around(self._utilizers)):
            waiting = (self._utilizers & NEXT_TO[planet]).bit_count()
            saved = prospects.next_raid_chance(planet, waiting) - prospects.next_raid_chance(planet, waiting, True)
            found[planet] = GUARD_NEEDED * saved * prospects.prize(planet)
        return found

    def _planets_to_resettle(self) -> Cells:
        nation, terrain = self._nation, self._state.terrain
        suitable = terrain.water if nation.card.is_union else terrain.planets
        return suitable & ~self._state.board.settled if treasury.lost_planets(self._kit, nation) else 0

    def _useful_regions(self) -> list[tuple[Cells, float]]:
        move = travel.flying_range(self._kit.rules, self._nation)
        regions = [
            (within(self._utilizers, move), NEAR_UTILIZERS),
            (around(self._nation.planets), BESIDE_OWN_PLANET),
        ]
        if not work_orders.settleable(self._state, self._nation) & self.to_resettle:
            regions.append((around(self.to_resettle), BESIDE_PLANET_TO_RESETTLE))
        if self._skill.looks_ahead:
            board = self._state.board
            regions += [
                (around(self._utilizers), BESIDE_UTILIZER),
                (around(board.mothership_cells), BESIDE_MOTHERSHIP),
                (around(self._state.terrain.purple & ~board.settled), BESIDE_PURPLE_PLANET),
            ]
        return regions

    def _outlook_at(self, cell: Cell) -> float:
        return sum(worth for region, worth in self._regions if has(region, cell))

    def _hit_chance(self, target: Cell, bonus: int, from_afar: bool = False) -> float:
        """For a mothership, that of a pair."""
        rules = self._kit.rules
        kind = combat.counter_kind(self._state.board, target)
        return counterattack(rules, kind, rules.mothership_attackers, bonus, hyperlaser=from_afar).chance

    def ship_worth(self, is_cruiser: bool) -> float:
        harm = self.targets.scorer.values.harm
        sharp = harm.sharp_ships if self._nation.card.attack > 0 else 0
        convoy = mission.CRUISER if self.convoy_ways else 0
        return sharp + (harm.cruisers + convoy if is_cruiser else harm.ships)

    def _danger(self, cell: Cell, is_cruiser: bool) -> float:
        """What a ship can expect to lose here, to the Utilizers next to it and to one more."""
        beside = (NEXT_TO[cell] & self._utilizers).bit_count()
        if not (self._skill.cautious and beside):
            return 0.0
        kind: Target = "cruiser" if is_cruiser else "union-ship" if self._nation.card.is_union else "ship"
        defence = self._nation.card.defence

        def chance(attackers: int) -> float:
            return utilizer_attack(self._kit.rules, self._state.opponents, kind, attackers, defence=defence).chance

        return self.ship_worth(is_cruiser) * (BESIDE_RISK * chance(beside) + COMER_RISK * chance(beside + 1))

    def _shots(self, board: Board, nation: Nation, cell: Cell, bonus: int) -> Iterator[tuple[Cell, float]]:
        """The ordinary ships that can be fired at from a cell, with the chance of a hit."""
        for target in each(combat.in_sights(self._state.terrain, board, nation, cell) & board.ships):
            yield target, self.hit_chance(target, bonus, not has(NEXT_TO[cell], target))

    def cover(self, board: Board, without: Cells) -> Cover:
        cover = Cover(dict.fromkeys(each(self._utilizers), 1.0), {})
        ready = board.allies & ~board.fired & ~without & within(self._utilizers, 2)
        owners = {cell: nation for nation in board.nations for cell in each(nation.fleet & ready)}
        bonuses = {cell: combat.attack_bonus(nation, cell) for cell, nation in owners.items()}
        for target in each(board.mothership_cells & around(ready)):
            beside = each(ready & NEXT_TO[target])
            while len(beside) >= 2:
                pair = (beside.pop(), beside.pop())
                cover.survives[target] *= 1 - self.hit_chance(target, max(bonuses[cell] for cell in pair))
                ready &= ~cells(pair)
            if beside:
                cover.waiting[target] = bonuses[beside[0]]
        for cell in each(ready):
            shots = list(self._shots(board, owners[cell], cell, bonuses[cell]))
            if shots:
                target, chance = max(shots, key=lambda shot: self._gain(cover, *shot))
                cover.survives[target] *= 1 - chance
        return cover

    def _gain(self, cover: Cover, target: Cell, chance: float) -> float:
        return chance * cover.survives[target] * self.targets.worth(target)

    def _best_attack(self, board: Board, start: Cell, to: Cell, cover: Cover) -> Use:
        if has(board.blocks, to):
            return Use(self.targets.worth(to), Intent("wrecks", to))
        nation = board.nations[self._state.nation]
        bonus = combat.attack_bonus(nation, start)
        uses = [Use(0.0, Intent("nears"))]
        for target, chance in self._shots(board, nation, to, bonus):
            uses.append(Use(self._gain(cover, target, chance), Intent("hunts", target)))
        for target, partner_bonus in cover.waiting.items():
            if has(NEXT_TO[target], to):
                chance = self.hit_chance(target, max(bonus, partner_bonus))
                uses.append(Use(self._gain(cover, target, chance), Intent("pairs", target)))
        return max(uses, key=lambda use: use.worth)

    def use(self, board: Board, start: Cell, to: Cell, cover: Cover) -> Use:
        """What the ship from `start` is worth on `to`, and the greatest part of that."""
        uses = [self._best_attack(board, start, to, cover)]
        if planets := NEXT_TO[to] & self.threatened:
            unguarded = planets & ~around(board.allies & ~BIT[start])
            uses += [Use(self._guard_worth[planet], Intent("guards", planet)) for planet in each(unguarded)]
        win = self.targets.threat
        if win and to != start and has(win.cells_used, to):
            uses.append(Use(self.targets.reprieve(to), Intent("blocks", to)))
        is_cruiser = has(board.nations[self._state.nation].cruisers, start)
        danger = self.danger(to, is_cruiser)
        worth = sum(use.worth for use in uses) + self._outlook(to) - danger
        if is_cruiser and self.convoy_ways:
            return Use(worth + CONVOY_CELL * mission.nearness(BIT[to], self.convoy_ways), Intent("convoys"))
        worth += mission.PULL * mission.nearness(BIT[to], self._pull)
        return Use(worth, max(uses, key=lambda use: use.worth).intent)
