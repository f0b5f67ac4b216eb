"""The whole explanation of a map: the turn that leads to it, what is left to ask, and what breaks a rule."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from msgspec import to_builtins

from companion.engine.protocol import Action
from companion.games.utilizers.explaining import objections
from companion.games.utilizers.explaining.objections import Objection
from companion.games.utilizers.explaining.search import Line, Search
from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.actions import Done, Rally, Research
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.played import Answer, Played
from companion.games.utilizers.tracked.referee import Tracked
from companion.games.utilizers.tracked.state import CIVILIZATIONS_PHASES, State
from components.utilizers.hexes import BIT, BY_NAME, names
from components.utilizers.model import Kit


class Explanation(NamedTuple):
    answers: tuple[tuple[int, Action], ...]
    # For each seat whose work order left no sign on the map, what it may have been other than none.
    unseen_orders: dict[int, list[Rally | Research]]
    objections: list[Objection]
    # The map that the answers lead to, and the map that was seen.
    reached: Board
    seen: Board

    def played(self, overruling: bool = False) -> Played:
        pieces = {piece: names(layer) for piece, layer in self.seen.layers().items() if layer}
        listed = tuple(Answer(seat, to_builtins(action)) for seat, action in self.answers)
        return Played(listed, pieces if overruling else None)


def can_explain(state: State) -> bool:
    return state.phase in CIVILIZATIONS_PHASES and not state.tasks and not state.result


def explain(
    kit: Kit,
    state: State,
    pieces: Mapping[str, Sequence[str]],
    people: Collection[int],
    orders: Mapping[int, Action] = {},
) -> Explanation:
    """The turn of these people's Civilizations, from this position up to where somebody else must play.

    `orders` has the work orders that people have named, by seat.
    """
    seen = state.board.copy()
    layout.set_all(state.terrain, seen, pieces)
    found = objections.misplaced(state.board, seen)
    search = Search(Tracked(kit), _put_back(state, seen, found), people)
    unseen_orders = {}
    moved = set()
    line = Line(state)
    while line.state.phase in ("work", "moves") and line.state.seat in people and not line.state.result:
        seat = line.state.seat
        best = search.best_moves(line, orders.get(seat))
        found += objections.to_moves(search, line, best)
        if seat not in orders and best.answers[len(line.answers) :][:1] == ((seat, Done()),):
            options = [each for each in search.legal(line, seat) if isinstance(each, Rally | Research)]
            if options:
                unseen_orders[seat] = options
        moved.add(seat)
        line = search.after(best, seat, Done())
    attacked = search.best_attacks(line)
    found += objections.to_the_rest(search, line, attacked, moved)
    for seat in people:
        if attacked.state.phase == "counterattacks" and search.legal(attacked, seat):
            attacked = search.after(attacked, seat, Done())
    return Explanation(attacked.answers, unseen_orders, found, attacked.state.board, seen)


def _put_back(state: State, seen: Board, misplaced: Sequence[Objection]) -> Board:
    """The map that was seen, with these pieces where they belong."""
    board = seen.copy()
    for each in misplaced:
        if each.cell:
            board.clear(BIT[BY_NAME[each.cell]])
    for each in misplaced:
        if each.start and not board.piece_at(BY_NAME[each.start]):
            layout.put(state.terrain, board, BY_NAME[each.start], each.piece)
    return board
