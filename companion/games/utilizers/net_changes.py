"""How the things on the table that differ between two positions lie in the second, for each mode."""

from companion.engine.events import Event
from companion.games.utilizers.assist.corrections import changed_motherships
from companion.games.utilizers.assist.events import ShipsAre
from companion.games.utilizers.assist.state import Position
from companion.games.utilizers.events import ReserveIs, RoundIs
from companion.games.utilizers.sides import kit_in_play
from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.corrections import nation_as_it_is
from companion.games.utilizers.tracked.events import CellIs
from companion.games.utilizers.tracked.view import View
from components.utilizers.hexes import NAME, Cell, Cells, each
from components.utilizers.model import Kit, Mothership


def differing_cells(one: Board, other: Board) -> Cells:
    first = one.layers()
    second = other.layers()
    differing = 0
    for piece in first | second:
        differing |= first.get(piece, 0) ^ second.get(piece, 0)
    return differing


def cell_as_it_is(board: Board, cell: Cell) -> CellIs:
    pieces = layout.pieces_on(board, cell)
    owner = layout.seat_of(pieces[0]) if pieces else None
    return CellIs(NAME[cell], tuple(pieces), seat=owner)


def _counts(before: View | Position, after: View | Position) -> list[Event]:
    events: list[Event] = []
    if before.reserve != after.reserve:
        events.append(ReserveIs(after.reserve))
    if before.round != after.round:
        events.append(RoundIs(after.round))
    return events


def tracked(kit: Kit, before: View, after: View) -> list[Event]:
    kit = kit_in_play(kit, after.position)
    old = before.position.board
    new = after.position.board
    events: list[Event] = [cell_as_it_is(new, cell) for cell in each(differing_cells(old, new))]
    for earlier, nation in zip(old.nations, new.nations, strict=True):
        if nation_as_it_is(kit, earlier) != nation_as_it_is(kit, nation):
            events.append(nation_as_it_is(kit, nation))
    return events + _counts(before, after)


def _landed(position: Position) -> list[Mothership]:
    """The first mothership is chosen before the roll that puts it on the map."""
    return position.motherships if position.round else []


def assist(kit: Kit, before: Position, after: Position) -> list[Event]:
    """An assist table knows counts, and no cells."""
    events = changed_motherships(_landed(before), _landed(after))
    if before.ships != after.ships:
        events.append(ShipsAre(after.ships))
    return events + _counts(before, after)
