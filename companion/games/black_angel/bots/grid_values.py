"""A bot's view of its own grid: what a card would bring in, and what a new tile would add."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

from companion.games.black_angel.bots.effect_values import EffectValues, Holdings, after
from companion.games.black_angel.tracked import aboard
from companion.games.black_angel.tracked.actions import Install
from components.black_angel.grid import LINES, pushed
from components.black_angel.model import TILES, Advanced, Measure

# What a seat usually has of these at the end, however few it has now.
USUAL: dict[Measure, float] = {
    "robots": 3, "ships": 3, "resources": 3, "debris": 3, "posted": 4.5, "ravagers": 1.5, "cards": 4.5, "dice": 2,
    "in_space": 1.5, "advanced": 2, "kept_orange": 0.7, "kept_grey": 0.7, "kept_green": 0.7,
    "tiles_orange": 2, "tiles_grey": 2, "tiles_green": 2,
}  # fmt: skip
USUALLY_HELD: Holdings = {"resource": 2, "debris": 2, "ship": 2, "robot": 2, "card": 4}
# The best lines are played in every cycle, and the others seldom.
LINE_USE = (1.0, 0.8, 0.6, 0.3, 0.15, 0.05)
# How much tiles of a line's other colours count, since only a Ravager card activates them too.
MIXED = 0.3
# Each further tile of one research is worth this share of the one before, as they compete for the best places.
FURTHER_TILE = 0.8


def line_value(values: EffectValues, tiles: Sequence[str]) -> float:
    """What activating these tiles now would bring, the free ones first."""
    held = values.held
    total = 0.0
    for effect in sorted((values.kit.tiles[tile].effect for tile in tiles), key=lambda effect: len(effect.pay)):
        if not effect.affordable(held):
            continue
        value = values.trade(effect, 1, held)
        if value > 0:
            total += value
            held = after(held, effect) if values.weights.chains else held
    return total


def pushes_to_leave(grid: Sequence[str | None], place: int) -> int:
    """The fewest new tiles that push this one off: one for each gap behind it and each place from it to the edge."""
    return min(
        len(line) - line.index(place) + sum(not grid[behind] for behind in line[: line.index(place)])
        for line in LINES.values()
        if place in line
    )


class GridValues:
    def __init__(self, values: EffectValues) -> None:
        self.values = values
        self.kit = values.kit
        self._yields: dict[str, float] = {}
        self._lines: dict[tuple[str | None, ...], float] = {}
        self._installs: dict[str, tuple[float, Install]] = {}

    def _yield(self, tile: str) -> float:
        """What one activation usually brings: less if the seat cannot pay for it now."""
        if tile not in self._yields:
            values = self.values
            effect = self.kit.tiles[tile].effect
            value = (values.trade(effect) + values.trade(effect, 1, USUALLY_HELD)) / 2
            self._yields[tile] = max(0.0, value) * (1 if effect.affordable(values.held) else 0.7)
        return self._yields[tile]

    def _line_yield(self, tiles: tuple[str | None, ...]) -> float:
        if tiles not in self._lines:
            by_colour: dict[str, float] = {}
            for name in tiles:
                if tile := self.kit.tiles.get(name or ""):
                    by_colour[tile.colour] = by_colour.get(tile.colour, 0.0) + self._yield(tile.id)
            self._lines[tiles] = (1 - MIXED) * max(by_colour.values(), default=0.0) + MIXED * sum(by_colour.values())
        return self._lines[tiles]

    def _expected_award(self, tile: Advanced, cap: int) -> float:
        values = self.values
        now = values.counts[tile.counts]
        if tile.counts == "advanced":
            now += 1  # It counts itself.
        usual = USUAL[tile.counts]
        # With time left, a low count rises most of the way to the usual one, and a high count sinks a little.
        drift = min(1.0, values.turns / 8) * (usual - now) * (0.9 if now < usual else 0.3)
        return min(cap, tile.points * (now + drift))

    def _grid_value(self, grid: Sequence[str | None]) -> float:
        kit = self.kit
        values = self.values
        lines = sorted([self._line_yield((grid[a], grid[b], grid[c])) for a, b, c in LINES.values()], reverse=True)
        value = values.weights.grid * values.turns * sum(use * line for use, line in zip(LINE_USE, lines, strict=True))
        for place, name in enumerate(grid):
            if name in kit.advanced:
                low = self._expected_award(kit.advanced[name], kit.rules.grid_cap)
                high = self._expected_award(kit.advanced[name], kit.rules.kept_cap)
                value += low + (high - low) * min(0.7, values.turns / (6 * pushes_to_leave(grid, place)))
            elif name:
                value += values.goal(TILES[kit.tiles[name].colour])
        return value

    @cached_property
    def _now(self) -> float:
        return self._grid_value(self.values.player.grid)

    def best_install(self, tile: str) -> tuple[float, Install]:
        if tile not in self._installs:
            options = []
            for line in LINES:
                grid, fallen = pushed(self.values.player.grid, line, tile)
                value = self._grid_value(grid) - self._now
                if fallen in self.kit.advanced:
                    value += self._expected_award(self.kit.advanced[fallen], self.kit.rules.kept_cap)
                options.append((value, Install(tile, line)))
            self._installs[tile] = max(options, key=lambda option: option[0])
        return self._installs[tile]

    def best_research(self, pips: int) -> tuple[float, Install | None]:
        """The worth of the best tiles that these pips buy, and the first to install."""
        prices = aboard.prices(self.kit, self.values.view)
        worths = {tile: self.best_install(tile)[0] for tile, price in prices.items() if price <= pips}
        wanted = sorted((tile for tile in worths if worths[tile] > 0), key=lambda tile: -worths[tile])
        baskets = [
            basket
            for size in range(1, pips + 1)
            for basket in combinations(wanted, size)
            if sum(prices[tile] for tile in basket) <= pips
        ]
        if not baskets:
            return 0.0, None

        def worth(basket: Sequence[str]) -> float:
            return sum(worths[tile] * FURTHER_TILE**number for number, tile in enumerate(basket))

        best = max(baskets, key=worth)
        return worth(best), self.best_install(best[0])[1]
