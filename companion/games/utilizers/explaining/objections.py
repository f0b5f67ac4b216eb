"""What no legal turn explains: which piece it is, and which rule stands against it."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.engine.protocol import Action, RuleError
from companion.games.utilizers.explaining.search import Line, Search
from companion.games.utilizers.tracked import layout, work_orders
from companion.games.utilizers.tracked.actions import Attack, Go, Select, Work
from companion.games.utilizers.tracked.board import Board
from components.utilizers.hexes import BIT, BY_NAME, NAME, NEXT_TO, Cell, Cells, distance, each, has, names


class Objection(NamedTuple):
    """A piece that has gone from `start`, come to `cell`, or both."""

    piece: str
    start: str | None
    cell: str | None
    rule: str = ""

    @property
    def is_misplaced(self) -> bool:
        """Whether it is a Utilizer piece or a block, which can only have been put down on the wrong cell."""
        return layout.seat_of(self.piece) is None and self.cell is not None


def paired(gone: Cells, come: Cells) -> Iterator[tuple[Cell | None, Cell | None]]:
    """Each piece that has come with the nearest that has gone, and then those that are left over."""
    while gone and come:
        start, cell = min(((a, b) for a in each(gone) for b in each(come)), key=lambda pair: distance(*pair))
        gone &= ~BIT[start]
        come &= ~BIT[cell]
        yield start, cell
    yield from ((start, None) for start in each(gone))
    yield from ((None, cell) for cell in each(come))


def _differences(piece: str, expected: Board, seen: Board) -> Iterator[Objection]:
    own = expected.layers().get(piece, 0)
    found = seen.layers().get(piece, 0)
    for start, cell in paired(own & ~found, found & ~own):
        yield Objection(piece, None if start is None else NAME[start], None if cell is None else NAME[cell])


def _neutral_differences(expected: Board, seen: Board) -> Iterator[Objection]:
    for piece in layout.piece_names(expected):
        if layout.seat_of(piece) is None:
            yield from _differences(piece, expected, seen)


def misplaced(before: Board, seen: Board) -> list[Objection]:
    """The Civilizations' turn never moves or adds a Utilizer piece or a block."""
    return [each for each in _neutral_differences(before, seen) if each.is_misplaced]


def _refusal(search: Search, line: Line, seat: int, *actions: Action) -> str | None:
    try:
        search.after(line, seat, *actions)
    except RuleError as error:
        return str(error)
    return None


def to_moves(search: Search, start: Line, best: Line) -> Iterator[Objection]:
    """`start` is where the Civilization's turn began, and `best` the nearest that it can come to the map."""
    seat = best.state.seat
    for piece in best.state.board.nation_in(seat).layers():
        for found in _differences(piece, best.state.board, search.wanted_after_moves(start)):
            yield found._replace(rule=_rule_against(search, start, best, found))


def _rule_against(search: Search, start: Line, best: Line, found: Objection) -> str:
    seat = best.state.seat
    kind = layout.kind_of(found.piece)
    flies = kind in ("ship", "cruiser")
    if found.cell is None:
        if flies:
            return "A ship leaves the map in its own turn only by a failed jump, and it had none to make."
        return "Nothing in a Civilization's turn takes this piece off the map."
    if found.start and flies:
        refusal = _refusal(search, best, seat, Select(found.start), Go(found.cell))
        return refusal or "No order of the moves leads there."
    if kind == "headquarters" and not found.start:
        return "A lost headquarters comes back only by a colony order, on a planet in the centre next to your ship."
    if found.start or kind == "headquarters":
        return "Only the Union moves a marker, as its work order, to a neutral water planet next to its ship."
    order = next(order for order in work_orders.ORDERS if order == kind)
    refusal = _refusal(search, start, seat, Work(order, found.cell)) if start.state.phase == "work" else None
    return refusal or "A Civilization gives one work order in a turn, before it moves."


def to_the_rest(search: Search, start: Line, end: Line, explained: set[int]) -> Iterator[Objection]:
    """`start` is where the attacks began. `explained` are the seats whose moves have been looked at."""
    board = end.state.board
    for found in _neutral_differences(board, search.wanted):
        if found.piece == "block":
            yield found._replace(rule="A block is destroyed only by a ship that stops on it.")
        elif found.start:
            yield found._replace(rule=_rule_against_kill(search, start, found.start))
    for nation in board.nations:
        for piece in nation.layers() if nation.seat not in explained else ():
            for found in _differences(piece, board, search.wanted):
                yield found._replace(rule="It is not that Civilization's time to build or move.")


def _rule_against_kill(search: Search, start: Line, target: str) -> str:
    board = start.state.board
    beside = board.allies & ~board.fired & NEXT_TO[BY_NAME[target]]
    if not beside:
        return "No ship that can still attack is within range of it."
    owner = board.owner(each(beside)[0])
    is_ordinary = has(board.ships, BY_NAME[target])
    attack = Attack(target, names(beside)[:1] if is_ordinary else names(beside))
    refusal = None
    if owner and start.state.phase == "counterattacks" and search.legal(start, owner.seat):
        refusal = _refusal(search, start, owner.seat, attack)
    return refusal or "A ship attacks once in a turn, after all the moves, and a mothership takes several ships."
