"""Where the Civilizations' ships can be by their next attack, on a board that the Utilizers have changed."""

from typing import NamedTuple

from companion.games.utilizers.tracked import combat, travel, treasury, work_orders
from companion.games.utilizers.tracked.board import Board, Nation
from components.utilizers.hexes import BIT, Cells, around, each, within
from components.utilizers.model import Kit
from components.utilizers.star_map import Terrain


class Exposure(NamedTuple):
    """The cells that some enemy ship gets to with no roll, and those that one gets to at all, blocks included."""

    sure: Cells
    anywhere: Cells


class Hunter(NamedTuple):
    """One enemy ship, on the map or about to be built."""

    reach: Exposure
    hyperlaser: bool
    bonus: int


def _will_build(kit: Kit, nation: Nation) -> bool:
    price = treasury.price(kit, nation, "ship")
    funds = nation.credits + treasury.income(kit, nation)
    return work_orders.has_room_for(nation, "ship") and price is not None and price <= funds


def hunters(kit: Kit, terrain: Terrain, board: Board) -> list[Hunter]:
    found = []
    for nation in board.nations:
        hyperlaser = "hyperlaser" in nation.technologies
        for cell in each(nation.fleet):
            ways = travel.reach(kit.rules, terrain, board, cell, nation)
            reach = Exposure(ways.sure | BIT[cell], ways.anywhere | BIT[cell])
            found.append(Hunter(reach, hyperlaser, combat.attack_bonus(nation, cell)))
        if _will_build(kit, nation):
            # A new ship appears beside one of its planets, and can move at once.
            near_planets = within(nation.planets, kit.rules.move + 1) & terrain.space
            found.append(Hunter(Exposure(near_planets, near_planets), hyperlaser, nation.card.attack))
    return found


class RememberedReach:
    """Each ship's reach on the board as it stands. A step that bars or opens a way goes unnoticed."""

    def __init__(self, kit: Kit, terrain: Terrain, board: Board) -> None:
        self.hunters = hunters(kit, terrain, board)
        self._allies = board.allies
        self._sure = 0
        self._anywhere = 0
        for hunter in self.hunters:
            self._sure |= hunter.reach.sure
            self._anywhere |= hunter.reach.anywhere

    def exposure(self, utilizers: Cells, blocks: Cells, empty: Cells) -> Exposure:
        open_cells = empty | self._allies | blocks
        return Exposure(self._sure & open_cells, self._anywhere & open_cells)


class TracedReach:
    """The whole fleet's ways, traced anew on each board. So a wall of ships, or one beside a planet, keeps it out."""

    def __init__(self, kit: Kit, terrain: Terrain, board: Board) -> None:
        self._rules = kit.rules
        # With the Utilizers off the board, since they are about to move.
        self.hunters = hunters(kit, terrain, Board(board.nations))
        self._allies = board.allies
        self._with_drives = 0
        self._beside_yards = 0
        self._jump_planets = 0
        self._portal_exits = 0
        for nation in board.nations:
            self._add(kit, terrain, nation)

    def _add(self, kit: Kit, terrain: Terrain, nation: Nation) -> None:
        builds = _will_build(kit, nation)
        touched = within(nation.fleet, travel.flying_range(kit.rules, nation) + 1)
        planets = travel.jump_planets(terrain, Board([nation]), nation).departures
        if "drives" in nation.technologies:
            self._with_drives |= nation.fleet
        if builds:
            self._beside_yards |= around(nation.planets)
        if builds or touched & planets:
            self._jump_planets |= planets
        if terrain.jumps and touched & (terrain.blue | terrain.red):
            self._portal_exits = around(terrain.blue | terrain.red)

    def exposure(self, utilizers: Cells, blocks: Cells, empty: Cells) -> Exposure:
        rules = self._rules
        # One ship's cell may be left by the time that another passes.
        passable = empty | self._allies
        starts = self._allies | self._beside_yards & empty
        if self._with_drives:
            starts |= travel.fly(self._with_drives, rules.drives_move - rules.move, passable, 0).stops
        flown = travel.fly(starts, rules.move, passable, blocks).stops
        jumped = around(travel.open_for_arrival(self._jump_planets, utilizers)) & empty
        sure = starts | flown | jumped
        return Exposure(sure, sure | self._portal_exits & empty)
