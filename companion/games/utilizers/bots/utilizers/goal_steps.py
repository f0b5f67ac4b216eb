"""The steps that bring one goal nearer, for the search for a win in this turn."""

import math
from collections.abc import Iterator
from itertools import islice

from companion.games.utilizers.bots.utilizers import cargo
from companion.games.utilizers.bots.utilizers.options import Option, Planner, best_surrounded
from companion.games.utilizers.tracked import motherships, travel
from companion.games.utilizers.tracked.goals import escorts
from components.utilizers.hexes import ALL, CENTRE, NEXT_TO, SECTORS, Cell, Cells, around, cells, each, first, has
from components.utilizers.turn import allowance

# How many ways of doing the same thing are tried.
FEW = 3
SEVERAL = 8


def _reinforcements(planner: Planner) -> int:
    return allowance(planner.rules, "reinforcement", len(planner.board.nations))


def _unpackings(planner: Planner) -> Iterator[Option]:
    for start in each(planner.ready):
        for to in each(planner.reach(start).flown & planner.board.blocks):
            yield planner.move(start, to)


def _bring(planner: Planner, ships: Cells, region: Cells, stops_each: int = 1) -> Iterator[Option]:
    """Each of these ships into the region, by its safest way."""
    for start in each(planner.ready & ships):
        stops = planner.reach(start).safest(region & ~planner.board.blocks)
        for to in each(stops)[:stops_each]:
            yield planner.move(start, to)


def fleet_steps(planner: Planner) -> Iterator[Option]:
    rules, board = planner.rules, planner.board
    entries = max(0, rules.fleet - board.ships.bit_count() - _reinforcements(planner))
    unpackings = math.ceil(max(0, entries - board.reserve) / max(1, rules.unpacked_ships))
    # A ship can unpack a block as it enters, so unpacking adds nothing to the least cost.
    if entries > rules.entries_left(board.entered) or unpackings > board.blocks.bit_count():
        return
    thin = [sector for sector in SECTORS if (board.ships & sector).bit_count() < rules.fleet_per_sector]
    if unpackings:
        yield from map(planner.enter, each(planner.entry_cells & board.blocks))
    for region in thin or [ALL]:
        stops = planner.entry_cells & region & ~board.blocks
        if stops:
            yield planner.enter(first(stops))
    if unpackings:
        yield from _unpackings(planner)
    if thin:
        crowded = [sector for sector in SECTORS if (board.ships & sector).bit_count() > rules.fleet_per_sector]
        spare = board.ships & (CENTRE | sum(crowded))
        for sector in thin:
            yield from sorted(_bring(planner, spare, sector), key=lambda option: option.risk)[:FEW]
        yield from cargo.carries(planner)


def mission_steps(planner: Planner) -> Iterator[Option]:
    """For the goals of a mission that take no roll."""
    goals, board = planner.rules.goals, planner.board
    assert goals
    if goals.motherships and board.blocks.bit_count() + 1 >= planner.rules.chain:
        yield from _building_steps(planner)
    if goals.swarm and planner.entry_cells:
        yield planner.enter(first(planner.entry_cells & board.blocks or planner.entry_cells))


def mothership_steps(planner: Planner, count: int, wanted: int) -> Iterator[Option]:
    """First building, then a sector for each, then `wanted` escorts for each."""
    board = planner.board
    vacant = [sector for sector in SECTORS if not sector & board.mothership_cells]
    unposted = count - (len(SECTORS) - len(vacant))
    unbuilt = count - len(board.motherships)
    if unbuilt > 0:
        blocks = board.blocks.bit_count() + (0 if planner.scrapped else 1)
        if unposted - unbuilt <= planner.left and blocks >= planner.rules.chain * unbuilt:
            yield from _building_steps(planner)
    elif 0 < unposted <= planner.left:
        shared = [sector for sector in SECTORS if (sector & board.mothership_cells).bit_count() > 1]
        spare = board.mothership_cells & (CENTRE | sum(shared))
        yield from _postings(planner, spare, sum(vacant))
    elif unposted <= 0:
        yield from _escorting_steps(planner, wanted, sum(vacant))


def _escorting_steps(planner: Planner, wanted: int, vacant: Cells) -> Iterator[Option]:
    board = planner.board
    short = [cell for cell in board.motherships.values() if escorts(board, (cell,), wanted) < wanted]
    # If none is short by itself, some of them share an escort.
    short = short or list(board.motherships.values())
    for cell in short:
        yield from map(planner.enter, _escort_entries(planner, cell))
    if not board.reserve and planner.most_moves > 1:
        yield from _unpackings(planner)
    for cell in short:
        own_sector = sum(sector for sector in SECTORS if has(sector, cell))
        yield from _bring(planner, board.ships & ~NEXT_TO[cell], NEXT_TO[cell])
        yield from _postings(planner, cells([cell]), own_sector | vacant)
    beside = around(cells(short))
    yield from (option for option in _unpackings(planner) if option.board.ships & ~board.ships & beside)


def _escort_entries(planner: Planner, mothership: Cell) -> list[Cell]:
    """Onto a block, for the reserve, or where no reinforcement could go."""
    stops = planner.entry_cells & NEXT_TO[mothership]
    kinds = (
        stops & planner.board.blocks,
        stops & ~around(planner.terrain.blue),
        stops,
    )
    return list(dict.fromkeys(first(kind) for kind in kinds if kind))


def _postings(planner: Planner, spare: Cells, region: Cells) -> Iterator[Option]:
    """To cells that have escorts already, or where they can enter or come as reinforcements."""
    board = planner.board
    arrivals = travel.reinforcement_cells(planner.rules, planner.terrain, board) if _reinforcements(planner) else 0
    for start in each(planner.ready & spare):
        ways = planner.reach(start)
        for equally_risky in (ways.sure, ways.blue_jumps, ways.red_jumps):
            among = equally_risky & region
            stops = best_surrounded(among, board.ships, 2)
            stops += best_surrounded(among, planner.entry_cells | board.ships)
            stops += best_surrounded(among & around(arrivals), arrivals | board.ships)
            yield from (planner.move(start, to) for to in dict.fromkeys(stops))
    for option in cargo.carries(planner, arrivals | board.ships):
        if option.board.mothership_cells & ~board.mothership_cells & region:
            yield option


def _building_steps(planner: Planner) -> Iterator[Option]:
    board = planner.board
    any_kind = motherships.unbuilt(planner.rules, board)[:1]
    builds = list(planner.builds(any_kind))
    yield from builds
    yield from planner.scrap_builds(any_kind)
    if builds:
        return

    def chain_after(option: Option) -> int:
        return motherships.longest_chain(option.board.blocks)

    longest = motherships.longest_chain(board.blocks)
    joins = [tow for tow in cargo.tows(planner, FEW, joining=True) if chain_after(tow) > longest]
    yield from sorted(joins, key=chain_after, reverse=True)
    if longest >= planner.rules.chain - 1:
        # A ship to tend the chain, or to be scrapped beside it.
        beside = around(board.blocks & around(board.blocks)) & ~board.blocks
        yield from map(planner.enter, each(planner.entry_cells & beside)[:FEW])
        yield from islice(_bring(planner, board.ships & ~beside, beside, 2), SEVERAL)
