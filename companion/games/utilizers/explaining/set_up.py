"""What the rules have against a set-up that was made by hand."""

from collections.abc import Iterator

from companion.games.utilizers.explaining import maps
from companion.games.utilizers.explaining.findings import Forbidden, Misplaced, Slip
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.tracked import layout, setup
from companion.games.utilizers.tracked.board import Nation
from companion.games.utilizers.tracked.state import State
from components.language import Message
from components.utilizers.hexes import ALL, NAME, Cell, each, has
from components.utilizers.model import Kit

TOO_MANY = Message("The set-up has {count, plural, =0 {none} other {only #}} of these.")


def slips(kit: Kit, state: State, seen: Map) -> list[Slip]:
    """Pieces that are still to come are no slip, since the set-up then goes on."""
    neutral = [piece for piece in seen if layout.seat_of(piece) is None]
    found: list[Slip] = [*maps.differences({}, seen, neutral)]
    for nation in state.board.nations:
        colonies = seen.get(f"colony-{nation.seat}", 0)
        # Any of its colonies may be the further planet.
        further = each(colonies) if nation.card.extra_planet and colonies else [None]
        fewest = min((list(_against(kit, state, nation.seat, seen, cell)) for cell in further), key=len)
        found += fewest
    return found


def _against(kit: Kit, state: State, seat: int, seen: Map, further: Cell | None) -> Iterator[Slip]:
    """By placing the seat's pieces one by one, on an empty board."""
    empty = state.copy()
    empty.board.clear(ALL)
    nation = empty.board.nation_in(seat)
    for piece, count in _counts(kit, nation).items():
        name = f"{piece}-{seat}"
        placed = sorted(each(seen.get(name, 0)), key=lambda cell: cell == further)
        for number, cell in enumerate(placed, 1):
            if number > count:
                yield Forbidden(name, None, NAME[cell], rule=TOO_MANY(count=count))
                continue
            is_further = cell == further and (number == count or has(state.terrain.top_level, cell))
            for allowed, rule in setup.conditions(kit, empty, nation, "extra" if is_further else piece):
                if not has(allowed, cell):
                    yield Forbidden(name, None, NAME[cell], rule=rule)
            layout.put(empty.terrain, empty.board, cell, name)
    yield from (Misplaced(f"base-{seat}", None, NAME[cell]) for cell in each(seen.get(f"base-{seat}", 0)))


def _counts(kit: Kit, nation: Nation) -> dict[setup.Piece, int]:
    return {
        "headquarters": kit.starting_headquarters(nation.card),
        "colony": kit.starting_colonies(nation.card),
        "cruiser": nation.allowance.cruisers,
        "ship": nation.allowance.ships,
    }
