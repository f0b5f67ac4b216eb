"""Building motherships from chains of blocks (U22, U23)."""

from collections.abc import Iterator
from functools import lru_cache

from companion.games.utilizers.tracked.board import Board
from components.utilizers.hexes import BIT, NEXT_TO, Cell, Cells, around, each, first
from components.utilizers.model import MOTHERSHIPS, Mothership, Rules


def unbuilt(rules: Rules, board: Board) -> list[Mothership]:
    return [kind for kind in MOTHERSHIPS if kind in rules.box and kind not in board.motherships]


def _connected(blocks: Cells, seeds: Cells, size: int) -> list[Cells]:
    """Every connected group of this many blocks that holds one of the seeds."""
    groups = {BIT[cell] for cell in each(seeds)}
    for _ in range(size - 1):
        groups = {group | BIT[cell] for group in groups for cell in each(around(group) & blocks & ~group)}
    return sorted(groups)


def chains(rules: Rules, board: Board, through: Cell | None = None) -> list[Cells]:
    """The chains that can become a mothership now: all of them, or those through one block."""
    if longest_chain(board.blocks) < rules.chain or not unbuilt(rules, board):
        return []
    tended = around(board.utilizers) & board.blocks
    seeds = tended if through is None else BIT[through]
    return [chain for chain in _connected(board.blocks, seeds, rules.chain) if chain & tended]


def chain_through(cell: Cell, blocks: Cells) -> Cells:
    """This cell, and all the blocks that are connected to it."""
    chain = BIT[cell]
    while more := around(chain) & blocks & ~chain:
        chain |= more
    return chain


# A bot asks this of every board that it weighs, and most of them have the same blocks.
@lru_cache(maxsize=1024)
def longest_chain(blocks: Cells) -> int:
    longest = 0
    while blocks:
        chain = chain_through(first(blocks), blocks)
        longest = max(longest, chain.bit_count())
        blocks &= ~chain
    return longest


def scrap(board: Board, cell: Cell, other: Cell) -> None:
    board.clear(BIT[cell] | BIT[other])
    board.blocks |= BIT[cell]


def scraps(rules: Rules, board: Board) -> Iterator[tuple[Cell, Cell]]:
    """The pairs of ships whose block, on the first one's cell, would complete a chain (U23a)."""
    for cell in each(board.ships & around(board.blocks)):
        if chain_through(cell, board.blocks).bit_count() < rules.chain:
            continue
        for other in each(board.ships & NEXT_TO[cell]):
            after = board.copy()
            scrap(after, cell, other)
            if chains(rules, after, cell):
                yield cell, other


def launch(board: Board, chain: Cells, kind: Mothership, cell: Cell) -> None:
    board.blocks &= ~chain
    board.motherships[kind] = cell
