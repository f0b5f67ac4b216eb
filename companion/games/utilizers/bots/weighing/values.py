"""What things are worth to the Utilizers at this point of a game, in ordinary ships on the map."""

from companion.games.utilizers.bots.weighing import fitted_weights, mission
from companion.games.utilizers.bots.weighing.features import Holdings, Opposition, time_left
from companion.games.utilizers.bots.weighing.personas import Taste
from companion.games.utilizers.tracked import combat, treasury
from companion.games.utilizers.tracked.board import Board
from components.utilizers.attacks import PLANET_TARGETS
from components.utilizers.hexes import Cell
from components.utilizers.missions import Goals
from components.utilizers.model import Kit, Mothership

FLEET_FEATURES = ("large_fleet", "large_stock", "spread")
MOTHERSHIP_FEATURES = (
    "chain_begun",
    "chain_nearly_whole",
    "chain_whole",
    "two_motherships",
    "three_motherships",
    "four_motherships",
    "early_posts",
    "early_escorts",
)


class Values:
    def __init__(self, kit: Kit, round_: int, taste: Taste) -> None:
        self._kit = kit
        self._taste = taste
        self._goals = kit.rules.goals or Goals()
        self.time = time_left(kit.rules, round_)
        one_ship = fitted_weights.HOLDINGS.ships
        liking = dict.fromkeys(FLEET_FEATURES, taste.fleet) | dict.fromkeys(MOTHERSHIP_FEATURES, taste.motherships)
        weights = fitted_weights.HOLDINGS._asdict()
        self.holdings = Holdings(**{name: weight * liking.get(name, 1) / one_ship for name, weight in weights.items()})
        # What the Utilizers gain when the Civilizations lose one of each.
        self.harm = Opposition(*(-weight / one_ship for weight in fitted_weights.OPPOSITION))
        self.block = self.holdings.blocks + (mission.BLOCK if self._goals.motherships else 0)
        if "blocks" not in kit.rules.box:
            self.block = 0

    def mothership(self, kind: Mothership, count: int) -> float:
        """What is lost with this one, out of so many."""
        weights = self.holdings
        by_count = (
            weights.one_mothership,
            weights.two_motherships,
            weights.three_motherships,
            weights.four_motherships,
        )
        own_use: float = getattr(weights, kind) * self.time
        could_win = count >= min(self._kit.rules.escorted)[0]
        # It takes its own sector with it, and much of the worth of another's.
        own_post = weights.posts if could_win else weights.early_posts
        hunted = mission.QUARRY if self._goals.hunt else 0
        return hunted + by_count[count - 1] + own_use + (2 * own_post if count > 1 else 0)

    def prize(self, board: Board, target: Cell) -> float:
        """What beating this piece of a Civilization's is worth: its blocks, and the harm to its owner."""
        nation = board.owner(target)
        assert nation
        kind = combat.target_kind(nation, target)
        blocks = self.block * self._kit.rules.targets[kind].blocks
        if kind not in PLANET_TARGETS:
            harm = self.harm.cruisers if kind == "cruiser" else self.harm.ships
            harm += mission.CRUISER if kind == "cruiser" and self._goals.convoy else 0
            return blocks + harm + (self.harm.sharp_ships if nation.card.attack > 0 else 0)
        harm = self.harm.income * self.time * treasury.income_at_stake(self._kit, nation)
        return self._taste.planets * (blocks + harm) + (mission.COLONY if self._goals.plunder else 0)
