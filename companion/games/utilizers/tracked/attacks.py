"""Declaring an attack for either side, and what its roll does."""

from collections.abc import Iterator

from companion.engine.protocol import RuleError
from companion.games.utilizers.refusals import check_attack, check_counterattack
from companion.games.utilizers.tracked import combat, treasury
from companion.games.utilizers.tracked.actions import Attack
from companion.games.utilizers.tracked.events import Attacks, DeckLoots, Hits, Misses
from companion.games.utilizers.tracked.layout import piece_on
from companion.games.utilizers.tracked.state import Drop, Log, Shot, State
from components.utilizers.attacks import Need
from components.utilizers.hexes import BIT, NAME, NEXT_TO, Cell, Cells, cell_named, cells, each, has, names
from components.utilizers.model import Kit


def possible(kit: Kit, state: State, seat: int) -> Iterator[combat.PossibleAttack]:
    if seat == state.utilizers:
        return combat.utilizer_attacks(kit.rules, state.board)
    return combat.counterattacks(kit.rules, state.terrain, state.board, state.board.nation_in(seat))


def _utilizer_need(kit: Kit, state: State, target: Cell, group: Cells) -> Need:
    board = state.board
    nation = board.owner(target)
    if not nation:
        raise RuleError("There is nothing of a Civilization's on {cell}.", cell=NAME[target])
    if group & ~(board.utilizers & NEXT_TO[target]):
        raise RuleError("Attackers are Utilizer ships next to the target.")
    need = combat.utilizer_need(kit.rules, board, nation, target, group)
    check_attack(kit, need, combat.target_kind(nation, target), group.bit_count())
    return need


def _counter_need(kit: Kit, state: State, seat: int, target: Cell, group: Cells) -> Need:
    board = state.board
    if not has(board.utilizers, target):
        raise RuleError("There is no Utilizer ship on {cell}.", cell=NAME[target])
    owners = {cell: nation for cell in each(group) if (nation := board.owner(cell))}
    if group & ~board.allies or seat not in [nation.seat for nation in owners.values()]:
        raise RuleError("Attackers are the Civilizations' ships, and one must be yours.")
    for cell, nation in owners.items():
        if not has(combat.in_sights(state.terrain, board, nation, cell), target):
            raise RuleError(
                "An attacker must be next to the target, or have the hyperlaser and one empty cell between."
            )
    need = combat.counter_need(kit.rules, board, target, group)
    check_counterattack(kit, need)
    if len(owners) != (1 if has(board.ships, target) else kit.rules.mothership_attackers):
        raise RuleError(
            "One ship attacks an ordinary Utilizer, and {count, plural, one {# attacks} other {# attack}} a "
            "mothership.",
            count=kit.rules.mothership_attackers,
        )
    return need


def declare(kit: Kit, state: State, seat: int, action: Attack, log: Log) -> None:
    target, group = cell_named(action.target), cells(map(cell_named, action.ships))
    if spent := group & state.board.fired:
        raise RuleError("The ship on {cell} cannot attack again this turn.", cell=names(spent)[0])
    need = (
        _utilizer_need(kit, state, target, group)
        if seat == state.utilizers
        else _counter_need(kit, state, seat, target, group)
    )
    state.board.fired |= group
    piece = piece_on(state.board, target)
    log.tell(Attacks(seat, piece, NAME[target], names(group), need.need, need.chance, need.base, need.modifiers))
    shot = Shot(seat, target, need.need, group)
    if need.chance < 1:
        state.tasks.insert(0, shot)
    else:
        resolve(kit, state, shot, None, log)


def resolve(kit: Kit, state: State, shot: Shot, face: int | None, log: Log) -> None:
    """With no face, the attack could not fail."""
    board = state.board
    fight = (shot.seat, piece_on(board, shot.target), NAME[shot.target], names(shot.attackers), shot.need)
    if face is not None and face < shot.need:
        log.tell(Misses(*fight, face))
        return
    income = None
    loot = 0
    if nation := board.owner(shot.target):
        is_planet = has(nation.planets, shot.target)
        loot = combat.plunder(kit.rules, board, shot.target)
        if is_planet and "cards" in kit.rules.box:
            income = treasury.income(kit, nation)
    else:
        board.clear(BIT[shot.target])
    log.tell(Hits(*fight, face, income))
    _take_loot(kit, state, loot, shot.target, log)


def _take_loot(kit: Kit, state: State, loot: int, source: Cell, log: Log) -> None:
    """The solo deck takes ships for its reserve in place of blocks (U45)."""
    board = state.board
    if not kit.rules.has_loot(against_deck=bool(state.deck)):
        return
    if loot and not state.deck:
        state.tasks.insert(0, Drop("block", loot, source))
    elif stowed := min(loot, kit.rules.room_in_reserve(board.ships.bit_count(), board.reserve)):
        board.reserve += stowed
        log.tell(DeckLoots(state.utilizers, stowed, board.reserve))
