"""Where a ship can go, by flying and by jumping (U8, U17-U21, U24, U26, U35, U38), and what it does there."""

from typing import NamedTuple

from companion.games.utilizers.tracked.board import Board, Nation
from components.utilizers.hexes import BIT, NEXT_TO, Cell, Cells, around, has, next_to_at_least
from components.utilizers.model import Rules
from components.utilizers.star_map import Terrain
from components.utilizers.turn import reinforcement_source


class Reach(NamedTuple):
    """Each cell is in the first set that gets a ship there, which is the safest way."""

    flown: Cells
    safe_jumps: Cells = 0
    blue_jumps: Cells = 0
    red_jumps: Cells = 0

    @property
    def sure(self) -> Cells:
        """Those reached with no roll."""
        return self.flown | self.safe_jumps

    @property
    def anywhere(self) -> Cells:
        return self.flown | self.safe_jumps | self.blue_jumps | self.red_jumps

    def risk(self, rules: Rules, cell: Cell) -> int:
        """The highest roll on which a ship going there is lost."""
        if self.red_jumps & BIT[cell]:
            return rules.red_risk
        return rules.blue_risk if self.blue_jumps & BIT[cell] else 0

    def safest(self, among: Cells) -> Cells:
        """Those of these cells that are reached with the least risk."""
        return self.sure & among or self.blue_jumps & among or self.red_jumps & among


class JumpPlanets(NamedTuple):
    """The planets that one side jumps from with no roll, and those of them that it can arrive at."""

    departures: Cells
    arrivals: Cells


class Flight(NamedTuple):
    # The cells on which a ship can stop, and all that it is next to at some point on the way.
    stops: Cells
    touched: Cells


def jump_planets(terrain: Terrain, board: Board, nation: Nation | None = None) -> JumpPlanets:
    """The neutral purple planets for the Utilizers (U19), and its own for a Civilization (U35a)."""
    if not terrain.jumps:
        return JumpPlanets(0, 0)
    if nation:
        planets, enemies = nation.planets, board.utilizers
    else:
        planets, enemies = terrain.purple & ~board.settled, board.allies
    return JumpPlanets(planets, open_for_arrival(planets, enemies))


def open_for_arrival(planets: Cells, enemies: Cells) -> Cells:
    """An enemy ship next to a planet prevents a jump to it."""
    return planets & ~around(enemies)


def flying_range(rules: Rules, nation: Nation | None) -> int:
    return rules.drives_move if nation and "drives" in nation.technologies else rules.move


def fly(starts: Cells, steps: int, empty: Cells, blocks: Cells) -> Flight:
    """Through empty cells only. A block can be entered, which ends the flight."""
    passed = starts
    entered = 0
    for _ in range(steps):
        entered = around(passed)
        passed |= entered & empty
    return Flight(entered & (empty | blocks), around(passed))


def reach(
    rules: Rules, terrain: Terrain, board: Board, start: Cell, nation: Nation | None = None, cargo: Cells = 0
) -> Reach:
    """For a Utilizer, or for a ship of that nation. Cargo is lifted first, and needs room beside the last cell."""
    empty = board.empty(terrain) | cargo
    flight = fly(BIT[start], flying_range(rules, nation), empty, board.blocks)
    if cargo & board.blocks or not terrain.jumps:
        # Blocks never go through a jump (U24a).
        ways = Reach(flight.stops)
    else:
        ways = with_jumps(terrain, flight, empty, jump_planets(terrain, board, nation))
    if not cargo:
        return ways
    roomy = next_to_at_least(cargo.bit_count(), empty | BIT[start])
    return Reach(*(part & roomy for part in ways))


def with_jumps(terrain: Terrain, flight: Flight, empty: Cells, planets: JumpPlanets) -> Reach:
    """A flight may end with one jump, from any portal or suitable planet that it has touched (U18a)."""
    portals = terrain.blue | terrain.red
    left = empty & ~flight.stops
    safe = _beside_another(flight.touched & planets.departures, planets.arrivals) & left
    left &= ~safe
    blue = _beside_another(flight.touched & terrain.blue, terrain.blue) & left
    left &= ~blue
    red = _beside_another(flight.touched & portals, portals) & left
    return Reach(flight.stops, safe, blue, red)


def _beside_another(entrances: Cells, exits: Cells) -> Cells:
    """The cells next to an exit, for a ship that may use any entrance except that exit itself."""
    if not entrances:
        return 0
    if entrances.bit_count() == 1:
        return around(exits & ~entrances)
    return around(exits)


def entry_points(terrain: Terrain, board: Board) -> Cells:
    """The portals and planets that ships come in by from the reserve (U20)."""
    return terrain.blue | jump_planets(terrain, board).arrivals


def can_enter(rules: Rules, board: Board) -> bool:
    return board.reserve > 0 and rules.entries_left(board.entered) > 0


def entry_cells(rules: Rules, terrain: Terrain, board: Board) -> Cells:
    """Where a ship from the reserve can end its entry (U20a)."""
    points, empty = entry_points(terrain, board), board.empty(terrain)
    return fly(points, rules.entry_move, empty, board.blocks).stops


def loadable(rules: Rules, board: Board, start: Cell, cargo: Cells) -> Cells:
    """The blocks that this Utilizer could still tow (U24), and the ships that it could still carry (U26)."""
    found = 0
    if (cargo & board.blocks).bit_count() < rules.tow:
        found |= board.blocks
    if start in board.acting_as("transport") and (cargo & board.ships).bit_count() < rules.carry:
        found |= board.ships & ~board.moved
    return found & NEXT_TO[start] & ~cargo


def move_utilizer(rules: Rules, board: Board, start: Cell, to: Cell, cargo: Cells = 0) -> int | None:
    """Lifts the cargo too. If the ship unpacks a block, gives the number of ships that join the reserve."""
    on_map = board.ships.bit_count()
    board.ships &= ~cargo
    board.blocks &= ~cargo
    if board.ships & BIT[start]:
        board.ships = board.ships & ~BIT[start] | BIT[to]
    elif kind := board.mothership_at(start):
        board.motherships[kind] = to
    board.moved |= BIT[to]
    return _unpack(rules, board, to, on_map)


def enter(rules: Rules, board: Board, cell: Cell) -> int | None:
    """If the ship unpacks a block, gives the number of ships that join the reserve."""
    board.reserve -= 1
    board.entered += 1
    board.ships |= BIT[cell]
    board.moved |= BIT[cell]
    return _unpack(rules, board, cell, board.ships.bit_count())


def _unpack(rules: Rules, board: Board, cell: Cell, on_map: int) -> int | None:
    """U21."""
    if not board.blocks & BIT[cell]:
        return None
    board.blocks &= ~BIT[cell]
    built = rules.ships_from_a_block(on_map, board.reserve)
    board.reserve += built
    return built


def reinforcement_cells(rules: Rules, terrain: Terrain, board: Board) -> Cells:
    """U29."""
    if not reinforcement_source(rules, board.ships.bit_count(), board.reserve):
        return 0
    return around(terrain.blue) & board.empty(terrain)


def reinforce(rules: Rules, board: Board, cell: Cell) -> bool:
    """Gives whether the ship came from the reserve."""
    from_reserve = reinforcement_source(rules, board.ships.bit_count(), board.reserve) == "reserve"
    if from_reserve:
        board.reserve -= 1
    board.ships |= BIT[cell]
    return from_reserve


def move_ally(board: Board, index: int, start: Cell, to: Cell) -> bool:
    """Gives whether the ship destroyed a block, which ends its turn (U38)."""
    nation = board.nations[index]
    if has(nation.ships, start):
        nation.ships = nation.ships & ~BIT[start] | BIT[to]
    else:
        nation.cruisers = nation.cruisers & ~BIT[start] | BIT[to]
    board.moved |= BIT[to]
    wrecked = has(board.blocks, to)
    if wrecked:
        board.blocks &= ~BIT[to]
        board.fired |= BIT[to]
    return wrecked
