"""What each of a card's steps does on the board, apart from the dice."""

from collections.abc import Sequence

from companion.games.utilizers.tracked import combat
from companion.games.utilizers.tracked.deck.order import cells_by, first_to_last, read_from, sectors_in_order
from companion.games.utilizers.tracked.events import (
    DeckAmbushes,
    DeckArrives,
    DeckBuilds,
    DeckEscorts,
    DeckRaids,
    DeckSalvages,
    DeckSpreads,
    DeckStep,
    DeckUnpacks,
)
from companion.games.utilizers.tracked.state import Log, State
from components.utilizers.automa import AutomaCard
from components.utilizers.hexes import BIT, NAME, NEXT_TO, SECTOR_NAMES, SECTORS, Cell, around, cells
from components.utilizers.model import BUILD_ORDER, Kit
from components.utilizers.star_map import sector_portal


def _in_order(members: Sequence[Cell]) -> tuple[str, ...]:
    return tuple(NAME[cell] for cell in members)


class CardPlayer:
    def __init__(self, kit: Kit, state: State, card: AutomaCard, log: Log) -> None:
        self._rules = kit.rules
        self._state = state
        self._board = state.board
        self._card = card
        self._log = log

    @property
    def _portal(self) -> Cell:
        return sector_portal(self._state.terrain, SECTOR_NAMES.index(self._card.sector))

    @property
    def _in_box(self) -> int:
        return self._rules.fleet - self._board.ships.bit_count()

    def _cells_by(self, source: Cell, count: int) -> list[Cell]:
        return cells_by(self._card.corner, source, self._board.empty(self._state.terrain), count)

    def _tell(self, kind: type[DeckStep], about: Cell, put: Sequence[Cell], taken: Sequence[Cell] = ()) -> None:
        if put:
            self._log.tell(kind(self._state.utilizers, NAME[about], _in_order(put), _in_order(taken)))

    def _ships_by(self, kind: type[DeckStep], source: Cell, count: int) -> None:
        put = self._cells_by(source, min(count, self._in_box))
        self._board.ships |= cells(put)
        self._tell(kind, source, put)

    def salvage(self, count: int) -> None:
        put = self._cells_by(self._portal, count)
        self._board.blocks |= cells(put)
        self._tell(DeckSalvages, self._portal, put)

    def unpack(self, count: int) -> None:
        for block in first_to_last(self._card, self._board.blocks)[:count]:
            if self._in_box:
                self._board.blocks &= ~BIT[block]
                self._ships_by(DeckUnpacks, block, self._rules.unpacked_ships)

    def build(self) -> None:
        board = self._board
        blocks = first_to_last(self._card, board.blocks)[: self._rules.chain]
        missing = [kind for kind in BUILD_ORDER if kind not in board.motherships]
        if len(blocks) < self._rules.chain or not missing:
            return
        board.blocks &= ~cells(blocks)
        sector = next(sector for sector in sectors_in_order(self._card) if not SECTORS[sector] & board.mothership_cells)
        portal = sector_portal(self._state.terrain, sector)
        put = self._cells_by(portal, 1)
        board.motherships[missing[0]] = put[0]
        self._log.tell(DeckBuilds(self._state.utilizers, missing[0], NAME[put[0]], _in_order(blocks)))

    def arrive(self, count: int) -> None:
        self._ships_by(DeckArrives, self._portal, count)

    def _fill_up(self, kind: type[DeckStep], target: Cell, count: int) -> None:
        """Idle ships come first, and then those in the box."""
        board = self._board
        ring = NEXT_TO[target]
        lacking = max(0, count - (ring & board.ships).bit_count())
        room = read_from(self._card.corner, ring & board.empty(self._state.terrain))[:lacking]
        idle = board.ships & ~around(board.mothership_cells | board.allies | board.settled)
        taken = first_to_last(self._card, idle)[: len(room)]
        put = room[: len(taken) + self._in_box]
        board.ships = board.ships & ~cells(taken) | cells(put)
        self._tell(kind, target, put, taken)

    def escort(self, count: int) -> None:
        for mothership in first_to_last(self._card, self._board.mothership_cells):
            self._fill_up(DeckEscorts, mothership, count)

    def raid(self, count: int) -> None:
        board = self._board
        besieged = board.settled & around(board.utilizers)
        carried = 1 if "transport" in board.motherships else 0
        for planet in first_to_last(self._card, besieged or board.settled)[:1]:
            self._fill_up(DeckRaids, planet, count + carried)

    def ambush(self, count: int) -> None:
        for ship in first_to_last(self._card, self._board.allies)[:1]:
            self._fill_up(DeckAmbushes, ship, count)

    def next_attack(self) -> combat.PossibleAttack | None:
        """With all the ships that are next to the target and have not attacked."""
        board = self._board
        for target in first_to_last(self._card, board.settled) + first_to_last(self._card, board.allies):
            attackers = board.utilizers & ~board.fired & NEXT_TO[target]
            nation = board.owner(target) if attackers else None
            if nation and (need := combat.utilizer_need(self._rules, board, nation, target, attackers)).legal:
                return combat.PossibleAttack(target, attackers, need)
        return None

    def spread(self) -> None:
        """With the box empty, each sector that is short gets ships from the fullest."""
        board = self._board
        if self._in_box:
            return
        in_order = sectors_in_order(self._card)
        for sector in in_order:
            lacking = self._rules.fleet_per_sector - (board.ships & SECTORS[sector]).bit_count()
            if lacking > 0:
                fullest = max(in_order, key=lambda other: (board.ships & SECTORS[other]).bit_count())
                taken = read_from(self._card.corner, board.ships & SECTORS[fullest])[:lacking]
                board.ships &= ~cells(taken)
                portal = sector_portal(self._state.terrain, sector)
                put = self._cells_by(portal, len(taken))
                board.ships |= cells(put)
                self._tell(DeckSpreads, portal, put, taken)
