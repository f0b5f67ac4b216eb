"""A position as the numbers from which the Utilizers' chance of winning is estimated."""

from typing import NamedTuple

from companion.games.utilizers.tracked import treasury
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.motherships import longest_chain, unbuilt
from components.utilizers.hexes import NEXT_TO, SECTOR_OF, SECTORS
from components.utilizers.model import MOST_OPPONENTS, Kit, Rules

# With fewer ships than this and no mothership, the Utilizers seldom recover.
VIABLE_FLEET = 10


class Holdings(NamedTuple):
    """What the Utilizers have. The same record holds the weight of each."""

    ships: float
    reserve: float
    blocks: float
    # Past half of the fleet, each ship is worth more than the last, and so is having them in every sector.
    large_fleet: float
    large_stock: float
    spread: float
    # With no mothership, less than 0 by the ships that they lack for a viable fleet.
    safety: float
    # 1 if the longest chain lacks at most two blocks, one, or none.
    chain_begun: float
    chain_nearly_whole: float
    chain_whole: float
    # 1 if there are at least this many motherships.
    one_mothership: float
    two_motherships: float
    three_motherships: float
    four_motherships: float
    # For each kind that is on the map, the share of the game in which it can still be of use.
    supply: float
    universal: float
    attack: float
    transport: float
    # The sectors that hold a mothership, and the escorts: first with too few motherships to win, then with enough.
    early_posts: float
    early_escorts: float
    posts: float
    escorts: float


class Opposition(NamedTuple):
    """What the Civilizations have, all together."""

    ships: float
    cruisers: float
    # The ships whose Civilization has an attack bonus.
    sharp_ships: float
    credits: float
    # These two are multiplied by the share of the game that is left.
    income: float
    technologies: float


def time_left(rules: Rules, round_: int) -> float:
    """The share of the game's rounds that come after this one."""
    return 1 - round_ / rules.rounds


def holdings(rules: Rules, board: Board, time: float) -> Holdings:
    ships = board.ships.bit_count()
    over_half = max(0, ships - rules.fleet // 2)
    stock_over_half = max(0, ships + board.reserve - rules.fleet // 2)
    lacking = rules.chain - longest_chain(board.blocks) if board.blocks and unbuilt(rules, board) else rules.chain
    motherships = board.motherships
    count = len(motherships)
    posts, escorts = _posts_and_escorts(rules, board) if count > 1 else (0, 0)
    could_win = count >= min(rules.escorted)[0]
    return Holdings(
        ships=ships,
        reserve=board.reserve,
        blocks=board.blocks.bit_count(),
        large_fleet=over_half**2,
        large_stock=stock_over_half**2,
        spread=over_half * _sector_places_filled(rules, board) if over_half else 0,
        safety=0 if motherships else min(0, ships + board.reserve - VIABLE_FLEET),
        chain_begun=lacking <= 2,
        chain_nearly_whole=lacking <= 1,
        chain_whole=lacking <= 0,
        one_mothership=count >= 1,
        two_motherships=count >= 2,
        three_motherships=count >= 3,
        four_motherships=count >= 4,
        supply=time if "supply" in motherships else 0,
        universal=time if "universal" in motherships else 0,
        attack=time if "attack" in motherships else 0,
        transport=time if "transport" in motherships else 0,
        early_posts=0 if could_win else posts,
        early_escorts=0 if could_win else escorts,
        posts=posts if could_win else 0,
        escorts=escorts if could_win else 0,
    )


def _sector_places_filled(rules: Rules, board: Board) -> int:
    return sum(min(rules.fleet_per_sector, (board.ships & sector).bit_count()) for sector in SECTORS)


def _posts_and_escorts(rules: Rules, board: Board) -> tuple[int, int]:
    most_wanted = max(escorts for _, escorts in rules.escorted)
    sectors = {SECTOR_OF[cell] for cell in board.motherships.values() if cell in SECTOR_OF}
    escorts = 0
    for cell in board.motherships.values():
        escorts += min(most_wanted, (NEXT_TO[cell] & board.ships).bit_count())
    return len(sectors), escorts


def opposition(kit: Kit, board: Board, time: float) -> Opposition:
    nations = board.nations
    return Opposition(
        ships=sum(nation.ships.bit_count() for nation in nations),
        cruisers=sum(nation.cruisers.bit_count() for nation in nations),
        sharp_ships=sum(nation.fleet.bit_count() for nation in nations if nation.card.attack > 0),
        credits=sum(nation.credits for nation in nations),
        income=time * sum(treasury.income(kit, nation) for nation in nations),
        technologies=time * sum(len(nation.technologies) for nation in nations),
    )


def situation(opponents: int, time: float) -> list[float]:
    """A constant and the time left, apart for each number of opponents. The last rounds count for more."""
    found: list[float] = []
    for count in range(1, MOST_OPPONENTS + 1):
        found += [1.0, time**0.5] if count == opponents else [0.0, 0.0]
    return found


def all_features(kit: Kit, board: Board, round_: int) -> list[float]:
    time = time_left(kit.rules, round_)
    return [*holdings(kit.rules, board, time), *opposition(kit, board, time), *situation(len(board.nations), time)]
