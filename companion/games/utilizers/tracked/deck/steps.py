"""What each of a card's steps does on the board, apart from the dice. Cells are numbered in reading order."""

from collections.abc import Sequence

from companion.games.utilizers.tracked import combat
from companion.games.utilizers.tracked.events import (
    DeckAmbushes,
    DeckArrives,
    DeckBuilds,
    DeckEscorts,
    DeckRaids,
    DeckSalvages,
    DeckStep,
    DeckUnpacks,
)
from companion.games.utilizers.tracked.state import Log, State
from components.utilizers.automa import AutomaCard, CardStep, Verb
from components.utilizers.hexes import NAME, NEXT_TO, Cell, Cells, cells, distance, each
from components.utilizers.model import Kit, Mothership


def _named(members: Sequence[Cell]) -> tuple[str, ...]:
    return tuple(NAME[cell] for cell in members)


class CardPlayer:
    def __init__(self, kit: Kit, state: State, card: AutomaCard, log: Log) -> None:
        self._rules = kit.rules
        self._state = state
        self._board = state.board
        self._portal = state.terrain.numbered[card.portal - 1]
        self._log = log

    @property
    def _in_box(self) -> int:
        return self._rules.fleet - self._board.ships.bit_count() - self._board.reserve

    def _nearest_first(self, members: Cells) -> list[Cell]:
        return sorted(each(members), key=lambda cell: distance(cell, self._portal))

    def _room_next_to(self, cell: Cell, count: int) -> list[Cell]:
        return each(NEXT_TO[cell] & self._board.empty(self._state.terrain))[: max(0, count)]

    def _tell(self, kind: type[DeckStep], about: Cell, put: Sequence[Cell]) -> None:
        if put:
            self._log.tell(kind(self._state.utilizers, NAME[about], _named(put)))

    def _target(self, verb: Verb) -> Cell | None:
        targets = self._board.settled if verb == "raid" else self._board.allies
        return next(iter(self._nearest_first(targets)), None)

    def play(self, step: CardStep) -> None:
        count = step.number(self._state.opponents)
        match step.verb:
            case "arrive":
                self._ships_next_to(DeckArrives, self._portal, count)
            case "raid" | "ambush" if (target := self._target(step.verb)) is not None:
                self._ships_next_to(DeckRaids if step.verb == "raid" else DeckAmbushes, target, count)
            case "escort":
                self._escort(count)
            case "salvage":
                self._salvage(count)
            case "unpack":
                self._unpack()
            case "build" | "land" if step.mothership:
                self._launch(step.mothership, self._rules.chain if step.verb == "build" else 0)

    def _ships_next_to(self, kind: type[DeckStep], cell: Cell, count: int) -> None:
        put = self._room_next_to(cell, min(count, self._in_box))
        self._board.ships |= cells(put)
        self._tell(kind, cell, put)

    def _escort(self, count: int) -> None:
        for mothership in each(self._board.mothership_cells):
            escorts = NEXT_TO[mothership] & self._board.ships
            self._ships_next_to(DeckEscorts, mothership, count - escorts.bit_count())

    def _salvage(self, count: int) -> None:
        put = self._room_next_to(self._portal, count)
        self._board.blocks |= cells(put)
        self._tell(DeckSalvages, self._portal, put)

    def _unpack(self) -> None:
        swapped = each(self._board.blocks)[: self._in_box]
        self._board.blocks &= ~cells(swapped)
        self._board.ships |= cells(swapped)
        self._tell(DeckUnpacks, self._portal, swapped)

    def _launch(self, kind: Mothership, price: int) -> None:
        board = self._board
        blocks = self._nearest_first(board.blocks)[:price]
        room = each(NEXT_TO[self._portal] & (board.empty(self._state.terrain) | cells(blocks)))
        if room and len(blocks) == price and kind not in board.motherships:
            board.blocks &= ~cells(blocks)
            board.motherships[kind] = room[0]
            self._log.tell(DeckBuilds(self._state.utilizers, kind, NAME[room[0]], _named(blocks)))

    def attack_after(self, verb: Verb) -> combat.PossibleAttack | None:
        """On the target of the raid or the ambush, by all the Utilizers that are next to it."""
        board, target = self._board, self._target(verb)
        if target is None or not (nation := board.owner(target)):
            return None
        attackers = board.utilizers & ~board.fired & NEXT_TO[target]
        need = combat.utilizer_need(self._rules, board, nation, target, attackers)
        return combat.PossibleAttack(target, attackers, need) if need.legal else None
