"""What a mission's goals add to the worth of things, for both sides' bots. All is in the Utilizers' ships."""

from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.motherships import longest_chain
from components.utilizers.hexes import Cells, around, row
from components.utilizers.missions import Goals
from components.utilizers.star_map import Terrain

# A colony, a cruiser of the convoy and a mothership, where the mission is about them.
COLONY = 16.0
CRUISER = 12.0
QUARRY = 14.0
# A ship beside a hunted mothership, which takes a side from the hunters.
SHIELD = 0.7
# Towards a mothership: a block, and each block of the longest chain after the first.
BLOCK = 2.0
LINK = 2.5
# Each cell that the convoy still has to fly.
CELL_TO_GO = 0.6
# Each cell that a ship is nearer to where it is wanted, from as far as so many.
PULL = 0.08
PULL_RANGE = 9
# A way that is barred counts as this long.
LONGEST_WAY = 22


def rings(centre: Cells, passable: Cells, count: int) -> list[Cells]:
    """At index n, the cells within n steps, and those that a further step ends on."""
    found = [centre]
    for _ in range(count):
        found.append(found[-1] | around(found[-1] & (passable | centre)))
    return found


def nearness(members: Cells, to: list[Cells]) -> int:
    """The sum of the steps by which each is nearer than the last ring."""
    return sum((members & ring).bit_count() for ring in to)


def ways_of_the_convoy(goals: Goals, terrain: Terrain, board: Board) -> list[Cells]:
    """Rings round the free cells of its row. Its own side's ships can make way."""
    passable = terrain.space & ~(board.utilizers | board.blocks)
    return rings(row(goals.convoy_row) & passable, passable, LONGEST_WAY)


def utilizers_aim(goals: Goals, terrain: Terrain, board: Board) -> Cells:
    """Where their ships are wanted: at the colonies, or a move ahead of the convoy."""
    aim = board.settled if goals.plunder and not goals.hunt else 0
    if goals.convoy and board.cruisers:
        ahead = rings(board.cruisers, terrain.space, 3)[-1]
        aim |= next((ring & ahead for ring in ways_of_the_convoy(goals, terrain, Board([])) if ring & ahead), 0)
    return aim


def civilizations_aim(goals: Goals, board: Board) -> Cells:
    """Where the ships that are not of the convoy are wanted."""
    aim = board.mothership_cells if goals.hunt else 0
    aim |= board.blocks if goals.motherships else 0
    return aim | (board.cruisers if goals.convoy else 0)


class MissionWorth:
    """For one decision, during which the Civilizations' pieces stand still."""

    def __init__(self, goals: Goals, terrain: Terrain, board: Board) -> None:
        self._goals = goals
        self._terrain = terrain
        self.aim = utilizers_aim(goals, terrain, board)
        self._pull = rings(self.aim, terrain.space, PULL_RANGE)

    def of(self, board: Board) -> float:
        goals = self._goals
        worth = PULL * nearness(board.ships, self._pull)
        if goals.hunt:
            worth += (
                QUARRY * len(board.motherships) + SHIELD * (around(board.mothership_cells) & board.ships).bit_count()
            )
        if goals.motherships:
            worth += BLOCK * board.blocks.bit_count() + LINK * max(0, longest_chain(board.blocks) - 1)
        if goals.convoy:
            worth -= CELL_TO_GO * nearness(board.cruisers, ways_of_the_convoy(goals, self._terrain, board))
        return worth
