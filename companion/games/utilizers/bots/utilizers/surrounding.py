"""Options that bring ship after ship next to one target: a raid on a planet, or an ambush of a ship."""

from collections.abc import Iterator
from functools import partial

from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.utilizers.cargo import loaded_transports
from companion.games.utilizers.bots.utilizers.options import Option, Planner, best_surrounded
from companion.games.utilizers.bots.weighing.prospects import Prospects
from companion.games.utilizers.tracked.actions import Step
from components.utilizers.hexes import NEXT_TO, Cell, Cells, around, each, first, has

# A raid that can only gather in this turn is weighed after those that can strike.
LATER = 0.1


def surroundings(planner: Planner, prospects: Prospects, targets: Cells, skill: Skill) -> Iterator[Option]:
    """For the most promising of these targets. Each is offered again with every further attacker."""
    reachable = planner.entry_cells
    for start in each(planner.ready):
        reachable |= planner.reach(start).sure
    # A Transport brings more ships than its one point of logistics.
    carried = max((cargo.bit_count() for _, cargo in loaded_transports(planner)), default=0)
    utilizers = planner.board.utilizers
    entries = min(planner.board.reserve, planner.most_moves - planner.left)
    comers = entries + min(planner.left + carried, planner.ready.bit_count())

    def promise(target: Cell) -> float:
        waiting = (NEXT_TO[target] & utilizers).bit_count()
        coming = min(comers, (NEXT_TO[target] & reachable).bit_count())
        now = prospects.chance(target, waiting + coming) - prospects.chance(target, waiting)
        if not now and has(prospects.planets, target):
            now = LATER * prospects.next_raid_chance(target, waiting + coming)
        return now * prospects.prize(target) / (1 + coming)

    promises = {target: promise(target) for target in each(targets & around(reachable))}
    for target in sorted(promises, key=promises.__getitem__, reverse=True)[: skill.breadth]:
        if promises[target] > 0:
            yield from _surround(planner, prospects, target, skill.combines)


def _surround(planner: Planner, prospects: Prospects, target: Cell, makes_way: bool) -> Iterator[Option]:
    ring = NEXT_TO[target]
    in_a_row = partial(_in_a_row, planner, prospects, target, makes_way)
    yield from in_a_row()
    for start in planner.board.acting_as("attack"):
        if has(planner.ready & ~ring, start):
            for to in best_surrounded(planner.reach(start).sure & ring, planner.board.utilizers):
                yield from in_a_row(planner.move(start, to))
    for start, cargo in loaded_transports(planner, leaving=ring):
        ways = planner.reach_with(start, cargo)
        for to in best_surrounded(ways.sure & ring, ring & planner.board.empty(planner.terrain)):
            yield from in_a_row(planner.haul(start, to, cargo, ways, wanted=ring))


def _in_a_row(
    planner: Planner, prospects: Prospects, target: Cell, makes_way: bool, opening: Option | None = None
) -> Iterator[Option]:
    ring = NEXT_TO[target]
    steps: tuple[Step, ...] = ()
    now = planner
    option = opening or _one_more(now, ring, makes_way)
    while option:
        steps += option.steps
        now = now.after(option)
        attackers = (ring & option.board.utilizers).bit_count()
        following = _one_more(now, ring, makes_way)
        if not following or option is opening or prospects.chance(target, attackers):
            yield Option(steps, planner.left - now.left, option.board)
        option = following


def _one_more(planner: Planner, ring: Cells, makes_way: bool) -> Option | None:
    """A ship from the reserve if one can enter there, since that adds to the fleet too."""
    if planner.entry_cells & ring:
        # The far side first, before other ships bar the way to it.
        hardest_to_reach = best_surrounded(planner.entry_cells & ring, ~planner.entry_cells & planner.terrain.space)
        return planner.enter(hardest_to_reach[0])
    if comer := _comer(planner, ring):
        return comer
    # Making way takes two moves.
    return _making_way(planner, ring) if makes_way and planner.left > 1 else None


def _comer(planner: Planner, ring: Cells) -> Option | None:
    """The move of an ordinary ship that can get there with no roll, and if possible of one that is no escort."""
    board = planner.board
    outside = planner.ready & board.ships & ~ring
    escorts = around(board.mothership_cells)
    for start in (*each(outside & ~escorts), *each(outside & escorts)):
        for to in best_surrounded(planner.reach(start).sure & ring, board.utilizers):
            return planner.move(start, to)
    return None


def _making_way(planner: Planner, ring: Cells) -> Option | None:
    """A ship beside the target flies to another side of it, and one that it kept out comes in."""
    for start in each(planner.ready & planner.board.ships & ring):
        if other_sides := planner.reach(start).flown & ring:
            aside = planner.move(start, first(other_sides))
            if comer := _comer(planner.after(aside), ring):
                return Option((*aside.steps, *comer.steps), aside.cost + comer.cost, comer.board)
    return None
