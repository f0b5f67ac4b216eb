"""Who can attack what on the board, and at what need (U25, U30-U33, U37, U39-U41)."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from companion.games.utilizers.tracked.board import Board, Nation
from components.utilizers.attacks import BONUS, Need, counterattack, utilizer_attack
from components.utilizers.hexes import BIT, NEXT_TO, Cell, Cells, around, cells, each, has, within
from components.utilizers.model import CounterTarget, Rules, Target
from components.utilizers.star_map import Terrain


class PossibleAttack(NamedTuple):
    target: Cell
    attackers: Cells
    need: Need


def target_kind(nation: Nation, cell: Cell) -> Target:
    if has(nation.ships, cell):
        return "union-ship" if nation.card.is_union else "ship"
    if has(nation.cruisers, cell):
        return "cruiser"
    return "colony" if has(nation.colonies, cell) else "headquarters"


def defence(nation: Nation, target: Cell) -> int:
    """A ship has its Civilization's, and a planet that of its base (U39, U39a)."""
    if has(nation.fleet, target):
        return nation.card.defence
    return BONUS if has(nation.bases, target) else 0


def attack_aura(rules: Rules, board: Board) -> Cells:
    """The cells in range of an Attack mothership (U25)."""
    return within(cells(board.acting_as("attack")), rules.attack_range)


def utilizer_need(rules: Rules, board: Board, nation: Nation, target: Cell, attackers: Cells) -> Need:
    return utilizer_attack(
        rules,
        len(board.nations),
        target_kind(nation, target),
        attackers.bit_count(),
        attack_mothership=bool(attack_aura(rules, board) & attackers),
        defence=defence(nation, target),
        guarded=bool(board.allies & NEXT_TO[target]),
    )


def utilizer_attacks(rules: Rules, board: Board) -> Iterator[PossibleAttack]:
    """Each target with each group that may attack it, largest first."""
    ready = board.utilizers & ~board.fired
    for nation in board.nations:
        for target in each((nation.fleet | nation.planets) & around(ready)):
            beside = each(ready & NEXT_TO[target])
            least = rules.targets[target_kind(nation, target)].attackers
            for size in range(len(beside), least - 1, -1):
                for group in map(cells, combinations(beside, size)):
                    need = utilizer_need(rules, board, nation, target, group)
                    if need.legal:
                        yield PossibleAttack(target, group, need)


def plunder(rules: Rules, board: Board, target: Cell) -> int:
    """Remove a beaten target (U33). Gives the blocks that it leaves."""
    nation = board.owner(target)
    assert nation
    kind = target_kind(nation, target)
    if kind == "colony":
        nation.lost_colonies += 1
    board.clear(BIT[target])
    return rules.targets[kind].blocks


def counter_kind(board: Board, target: Cell) -> CounterTarget:
    if has(board.ships, target):
        return "grouped" if board.utilizers & NEXT_TO[target] else "lone"
    return "universal" if board.mothership_at(target) == "universal" else "mothership"


def attack_bonus(nation: Nation, cell: Cell) -> int:
    """That of its Civilization, and a cruiser's own (U40)."""
    return nation.card.attack + (BONUS if has(nation.cruisers, cell) else 0)


def counter_need(rules: Rules, board: Board, target: Cell, attackers: Cells) -> Need:
    """Only the best attacker's bonus counts (U41a)."""
    bonuses = [attack_bonus(nation, cell) for nation in board.nations for cell in each(nation.fleet & attackers)]
    from_afar = bool(attackers & ~NEXT_TO[target])
    kind = counter_kind(board, target)
    return counterattack(rules, kind, attackers.bit_count(), max(bonuses, default=0), hyperlaser=from_afar)


def in_sights(terrain: Terrain, board: Board, nation: Nation, cell: Cell) -> Cells:
    """The cells that a ship can fire at: those next to it, and with the hyperlaser those across an empty one."""
    beside = NEXT_TO[cell]
    if "hyperlaser" in nation.technologies:
        return beside | around(beside & board.empty(terrain))
    return beside


def counterattacks(rules: Rules, terrain: Terrain, board: Board, nation: Nation) -> Iterator[PossibleAttack]:
    """The attacks that at least one ship of this nation takes part in."""
    own = nation.fleet & ~board.fired
    groups = [
        (target, BIT[cell])
        for cell in each(own)
        for target in each(in_sights(terrain, board, nation, cell) & board.ships)
    ]
    for target in each(board.mothership_cells & around(own)):
        beside = each(board.allies & ~board.fired & NEXT_TO[target])
        pairs = map(cells, combinations(beside, rules.mothership_attackers))
        groups += [(target, pair) for pair in pairs if pair & own]
    for target, group in groups:
        need = counter_need(rules, board, target, group)
        if need.legal:
            yield PossibleAttack(target, group, need)
