"""The Utilizers' next steps that are worth weighing. They are made by purpose, since a turn has too many to list."""

from collections.abc import Iterator

from companion.games.utilizers.bots.levels import Skill
from companion.games.utilizers.bots.utilizers import cargo
from companion.games.utilizers.bots.utilizers.options import Option, Planner, best_surrounded
from companion.games.utilizers.bots.utilizers.surrounding import surroundings
from companion.games.utilizers.bots.weighing.prospects import Prospects
from companion.games.utilizers.tracked.motherships import unbuilt
from components.utilizers.hexes import ALL, BIT, NEXT_TO, SECTORS, Cell, Cells, around, each, has, nearest


def candidates(planner: Planner, skill: Skill, prospects: Prospects, exposed: Cells | None) -> Iterator[Option]:
    """Given the cells that the enemy can get to, it looks for hiding places too."""
    kinds = unbuilt(planner.rules, planner.board)
    yield from planner.builds(kinds)
    if skill.combines:
        yield from planner.scrap_builds(kinds)
    if not (planner.left or planner.entry_cells):
        return
    yield from map(planner.enter, dict.fromkeys(_entries(planner, skill.breadth, exposed)))
    for start in each(planner.ready):
        if has(planner.board.ships, start):
            stops = _ship_stops(planner, start, skill.breadth, exposed)
        else:
            stops = _mothership_stops(planner, start, skill.breadth, exposed)
        yield from (planner.move(start, to) for to in dict.fromkeys(stops))
    yield from surroundings(planner, prospects, prospects.planets, skill)
    if skill.combines:
        yield from surroundings(planner, prospects, planner.board.allies, skill)
        yield from cargo.tows(planner, skill.breadth)
        yield from cargo.carries(planner)


def approaches(planner: Planner, aim: Cells) -> Iterator[Option]:
    """Each ship's way towards where a mission wants it."""
    board = planner.board
    for cell in best_surrounded(nearest(aim, planner.entry_cells & ~board.blocks), board.utilizers, 2) if aim else ():
        yield planner.enter(cell)
    for start in each(planner.ready & board.ships) if aim else ():
        for to in best_surrounded(nearest(aim, planner.reach(start).sure & ~board.blocks), board.utilizers, 2):
            yield planner.move(start, to)


def _thin_sectors(planner: Planner) -> list[Cells]:
    """Those that lack ships for the fleet's goal, once the fleet is large enough for that to matter."""
    ships, rules = planner.board.ships, planner.rules
    if rules.goals or ships.bit_count() <= rules.fleet // 2:
        return []
    return [sector for sector in SECTORS if (ships & sector).bit_count() < rules.fleet_per_sector]


def _entries(planner: Planner, breadth: int, exposed: Cells | None) -> list[Cell]:
    board = planner.board
    empty = planner.entry_cells & ~board.blocks
    found = best_surrounded(planner.entry_cells & board.blocks, board.utilizers, breadth + 1)
    found += best_surrounded(empty, board.utilizers, breadth)
    found += best_surrounded(empty & around(board.blocks), board.blocks, breadth)
    for cell in board.motherships.values():
        found += best_surrounded(empty & NEXT_TO[cell], exposed or board.utilizers, breadth)
    found += best_surrounded(empty & around(board.settled), board.utilizers, breadth)
    for sector in _thin_sectors(planner):
        found += best_surrounded(empty & sector, board.utilizers)
    if exposed is not None:
        found += best_surrounded(empty & ~around(exposed), board.utilizers, breadth)
    return found


def _ship_stops(planner: Planner, start: Cell, breadth: int, exposed: Cells | None) -> list[Cell]:
    board, ways = planner.board, planner.reach(start)
    friends = board.utilizers & ~BIT[start]
    safe = ways.sure & ~board.blocks
    found = best_surrounded(ways.flown & board.blocks, friends, breadth)
    if not NEXT_TO[start] & friends:
        found += best_surrounded(safe & around(friends), friends)
    if board.blocks and not planner.entry_cells:
        found += best_surrounded(nearest(board.blocks, ways.anywhere & ~board.blocks), friends | board.blocks)
    for cell in each(board.mothership_cells & ~NEXT_TO[start]):
        found += best_surrounded(ways.safest(NEXT_TO[cell] & ~board.blocks), friends)
    for sector in _thin_sectors(planner):
        if not has(sector, start):
            found += best_surrounded(ways.safest(sector & ~board.blocks), friends)
    if exposed is not None and NEXT_TO[start] & exposed:
        found += best_surrounded(safe & ~around(exposed), friends)
    return found


def _mothership_stops(planner: Planner, start: Cell, breadth: int, exposed: Cells | None) -> list[Cell]:
    board, ways = planner.board, planner.reach(start)
    friends = board.utilizers & ~BIT[start]
    safe = ways.sure & ~board.blocks
    shelter = friends | ALL & ~planner.terrain.space
    found = best_surrounded(ways.flown & board.blocks, friends, breadth)
    found += best_surrounded(safe & around(friends), shelter, breadth)
    if board.blocks:
        found += best_surrounded(nearest(board.blocks, ways.anywhere & ~board.blocks), friends | board.blocks)
    for sector in SECTORS:
        found += best_surrounded(safe & sector, shelter)
        if not has(sector, start):
            found += best_surrounded(ways.blue_jumps & sector, friends)
    if exposed is not None:
        for sector in SECTORS:
            found += best_surrounded(safe & sector & ~around(exposed), friends)
        found += best_surrounded(safe, ALL & ~exposed | board.blocks, breadth)
    return found
