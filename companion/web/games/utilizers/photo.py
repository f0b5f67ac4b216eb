"""What a phone shows between taking a photo and entering it. The reading travels in the phone's picks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec import DecodeError, json, to_builtins

from companion.engine.events import Event
from companion.engine.protocol import Action
from companion.games.utilizers.explaining import turn
from companion.games.utilizers.explaining.objections import Objection, paired
from companion.games.utilizers.explaining.turn import Explanation
from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.actions import Done, Rally, Research, Work
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.corrections import SetPosition
from companion.games.utilizers.tracked.state import State
from companion.web.games.utilizers.net_moves import Seen, SeenOrder
from companion.web.screens import Moment
from components.errors import InputError
from components.utilizers.hexes import BY_NAME, NAME, has

Pieces = dict[str, tuple[str, ...]]


class Question(NamedTuple):
    """A cell that the photo left in doubt. Each answer is the pieces on it, and the likely ones come first."""

    cell: str
    likely: list[list[str]]
    others: list[list[str]]
    # The cells still in doubt, with this one, and the picks that say of them all that they are as in the app.
    doubtful: list[str]
    unchanged: dict[str, str]


class Choice(NamedTuple):
    """An answer about a work order that left no sign. With no action, another seat is asked next."""

    name: str
    pick: dict[str, str]
    action: Any


class Photo(NamedTuple):
    pieces: Pieces
    question: Question | None = None
    # Why these pieces cannot lie on a map at all.
    problem: str | None = None
    # How the map differs from the app's, as events of the kinds seen-move, seen-put and seen-remove.
    changes: Sequence[Event] = ()
    # Each with the rule against it, or with none if it is a misplaced Utilizer piece.
    objections: Sequence[tuple[Event, str]] = ()
    # Whether the photo is taken as a turn, and not as a correction.
    is_turn: bool = False
    # The seat whose order must be asked, and what enters the turn.
    asking: int | None = None
    choices: Sequence[Choice] = ()
    # The work orders that the turn will pay for.
    orders: Sequence[Event] = ()

    @property
    def correction(self) -> Any:
        return to_builtins(SetPosition(self.pieces))


def _answered(moment: Moment) -> tuple[Pieces, list[str]] | None:
    """The pieces that were read, with the player's answers put in, and the cells that are still in doubt."""
    picks = moment.picks
    try:
        read = json.decode(picks.get("photo", ""), type=Pieces)
    except (DecodeError, UnicodeError):
        return None
    placed = {(cell, piece) for piece, cells in read.items() for cell in cells}
    doubtful = []
    for cell in filter(BY_NAME.__contains__, picks.get("unsure", "").split()):
        if f"on-{cell}" in picks:
            placed = {each for each in placed if each[0] != cell}
            placed |= {(cell, piece) for piece in picks[f"on-{cell}"].split()}
        else:
            doubtful.append(cell)
    known = layout.piece_names(moment.view.position.board)
    pieces: Pieces = {}
    for cell, piece in sorted(placed):
        if cell in BY_NAME and piece in known:
            pieces[piece] = (*pieces.get(piece, ()), cell)
    return pieces, doubtful


def _contents(state: State, cell: str) -> Iterator[list[str]]:
    """All that could be on a cell."""
    is_planet = has(state.terrain.planets, BY_NAME[cell])
    for piece in layout.piece_names(state.board):
        kind = layout.kind_of(piece)
        if kind in ("colony", "headquarters") and is_planet:
            yield [piece]
            yield [piece, f"base-{layout.seat_of(piece)}"]
        elif kind not in layout.ON_PLANETS and not is_planet:
            yield [piece]


def _question(state: State, pieces: Pieces, doubtful: list[str]) -> Question:
    cell = doubtful[0]
    possible = [[], *_contents(state, cell)]
    read = {piece for piece, cells in pieces.items() if cell in cells}
    in_app = set(layout.pieces_on(state.board, BY_NAME[cell]))
    likely = [each for each in possible if set(each) in (read, in_app, set())]
    unchanged = {f"on-{each}": " ".join(layout.pieces_on(state.board, BY_NAME[each])) for each in doubtful}
    return Question(cell, likely, [each for each in possible if each not in likely], doubtful, unchanged)


def _seen(piece: str, start: str | None, cell: str | None) -> Event:
    lifted = ((start, piece),) if start else ()
    placed = ((cell, piece),) if cell else ()
    return Seen(piece, start, cell, seat=layout.seat_of(piece), lifted=lifted, placed=placed)


def _changes(before: Board, after: Board) -> list[Event]:
    old = before.layers()
    new = after.layers()
    changes = []
    for piece in sorted(old | new, key=lambda piece: layout.seat_of(piece) is None):
        gone = old.get(piece, 0) & ~new.get(piece, 0)
        come = new.get(piece, 0) & ~old.get(piece, 0)
        for start, cell in paired(gone, come):
            changes.append(_seen(piece, None if start is None else NAME[start], None if cell is None else NAME[cell]))
    return changes


def _objected(found: Objection) -> tuple[Event, str]:
    return _seen(found.piece, found.start, found.cell), found.rule


def _order_name(order: Action) -> str:
    return order.technology if isinstance(order, Research) else "rally" if isinstance(order, Rally) else "none"


def _choices(
    moment: Moment, explain: Callable[[Mapping[int, Action]], Explanation], first: Explanation, overruling: bool
) -> tuple[int | None, list[Choice]]:
    """The last question's answers enter the turn, so that asking costs no tap of its own."""
    options: dict[int, list[Action]] = {seat: [Done(), *some] for seat, some in first.unseen_orders.items()}
    named = {
        seat: order
        for seat, orders in options.items()
        for order in orders
        if moment.picks.get(f"order-{seat}") == _order_name(order)
    }
    unasked = [seat for seat in options if seat not in named]
    if not unasked:
        return None, [Choice("", {}, to_builtins((explain(named) if named else first).played(overruling)))]
    seat = unasked[0]
    choices = []
    for order in options[seat]:
        action = None if unasked[1:] else to_builtins(explain(named | {seat: order}).played(overruling))
        choices.append(Choice(_order_name(order), {f"order-{seat}": _order_name(order)}, action))
    return seat, choices


def _orders(explanation: Explanation) -> list[Event]:
    return [
        SeenOrder(action.order if isinstance(action, Work) else "rally", seat=seat)
        for seat, action in explanation.answers
        if isinstance(action, Work | Rally)
    ]


def takes_turn(moment: Moment) -> bool:
    """Whether a photo would now be read as the Civilizations' turn."""
    view = moment.view
    return moment.decision is not None and moment.decision.seat != view.utilizers and turn.can_explain(view.position)


def photo(moment: Moment) -> Photo | None:
    answered = _answered(moment) if moment.seated and not moment.view.result else None
    if not answered:
        return None
    pieces, doubtful = answered
    state = moment.view.position
    if doubtful:
        return Photo(pieces, _question(state, pieces, doubtful))
    seen = state.board.copy()
    try:
        layout.set_all(state.terrain, seen, pieces)
    except InputError as error:
        return Photo(pieces, problem=str(error))
    changes = _changes(state.board, seen)
    if moment.picks.get("photo-as") == "correction" or not takes_turn(moment):
        return Photo(pieces, changes=changes)
    people = [seat for seat, bot in enumerate(moment.bots) if not bot and seat != state.utilizers]
    explain = partial(turn.explain, moment.kit, state, pieces, people)
    explanation = explain()
    settled = moment.picks.get("photo-as")
    if explanation.objections and settled not in ("overruling", "put-right"):
        return Photo(pieces, changes=changes, objections=[*map(_objected, explanation.objections)], is_turn=True)
    overruling = settled == "overruling"
    asking, choices = _choices(moment, explain, explanation, overruling)
    if not overruling:
        changes = _changes(state.board, explanation.reached)
    return Photo(pieces, changes=changes, is_turn=True, asking=asking, choices=choices, orders=_orders(explanation))
