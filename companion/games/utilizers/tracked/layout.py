"""Putting pieces on the map by their public names, wherever they can physically lie and whatever the turn allows."""

from collections.abc import Mapping, Sequence

from companion.engine.protocol import RuleError
from companion.games.utilizers.tracked.board import Board, Nation
from components.utilizers.hexes import ALL, BIT, NAME, Cell, cell_named, has
from components.utilizers.model import MOTHERSHIPS
from components.utilizers.star_map import Terrain
from components.utilizers.words import noun

ON_PLANETS = ("colony", "headquarters", "base")


def kind_of(piece: str) -> str:
    """Without its owner's seat."""
    return piece.partition("-")[0]


def piece_on(board: Board, cell: Cell) -> str:
    """Of a cell that is known to have one."""
    piece = board.piece_at(cell)
    assert piece
    return piece


def seat_of(piece: str) -> int | None:
    """None for a block or a Utilizer."""
    _, _, seat = piece.partition("-")
    return int(seat) if seat else None


def piece_names(board: Board) -> list[str]:
    """Every kind of piece at this table, on the map or not."""
    return list(dict.fromkeys(["ship", "block", *MOTHERSHIPS, *board.layers()]))


def nation_in(board: Board, seat: int) -> Nation:
    if all(nation.seat != seat for nation in board.nations):
        raise RuleError("Seat {seat} is not a Civilization at this table.", seat=seat)
    return board.nation_in(seat)


def _is_base(piece: str) -> bool:
    return kind_of(piece) == "base"


def pieces_on(board: Board, cell: Cell) -> list[str]:
    """A planet's marker comes before its base."""
    return sorted((piece for piece, layer in board.layers().items() if has(layer, cell)), key=_is_base)


def lift(board: Board, cell: Cell) -> list[str]:
    pieces = pieces_on(board, cell)
    if not pieces:
        raise RuleError("There is no piece on {cell}.", cell=NAME[cell])
    board.clear(BIT[cell])
    return pieces


def _check_fits(terrain: Terrain, board: Board, cell: Cell, piece: str) -> None:
    known = piece_names(board)
    if piece not in known:
        raise RuleError("There is no piece “{piece}”. The pieces are: {known}.", piece=piece[:20], known=known)
    if kind_of(piece) not in ON_PLANETS:
        if not has(terrain.space | terrain.planets | terrain.blue | terrain.red, cell):
            raise RuleError("{cell} is not on this mission's map.", cell=NAME[cell])
        if not has(terrain.space, cell):
            raise RuleError("{cell} holds a planet or a portal.", cell=NAME[cell])
    elif not has(terrain.planets, cell):
        raise RuleError("That piece goes on a planet, and {cell} is none.", cell=NAME[cell])


def put(terrain: Terrain, board: Board, cell: Cell, piece: str) -> None:
    """It replaces what is there, except that a base joins its planet."""
    _check_fits(terrain, board, cell, piece)
    seat = seat_of(piece)
    if not _is_base(piece):
        board.clear(BIT[cell])
    if seat is not None:
        _put_civilizations(board.nation_in(seat), cell, kind_of(piece))
    elif piece == "ship":
        board.ships |= BIT[cell]
    elif piece == "block":
        board.blocks |= BIT[cell]
    else:
        board.motherships |= {kind: cell for kind in MOTHERSHIPS if kind == piece}


def _put_civilizations(nation: Nation, cell: Cell, kind: str) -> None:
    match kind:
        case "ship":
            nation.ships |= BIT[cell]
        case "cruiser":
            nation.cruisers |= BIT[cell]
        case "colony":
            nation.colonies |= BIT[cell]
        case "headquarters":
            nation.headquarters |= BIT[cell]
        case _:
            if not has(nation.planets, cell):
                raise RuleError("A base stands on one of its builder's planets, and {cell} is none.", cell=NAME[cell])
            nation.bases |= BIT[cell]


def set_all(terrain: Terrain, board: Board, pieces: Mapping[str, Sequence[str]]) -> None:
    """A ship that stays where it was keeps having moved or attacked."""
    before = board.copy()
    board.clear(ALL)
    for piece in sorted(pieces, key=_is_base):
        cells = {cell_named(name) for name in pieces[piece]}
        if piece in MOTHERSHIPS and len(cells) > 1:
            raise RuleError("There is only one {piece}.", piece=noun(piece))
        for cell in sorted(cells):
            if not _is_base(piece) and board.piece_at(cell):
                raise RuleError("A cell holds one thing, and {cell} has two.", cell=NAME[cell])
            put(terrain, board, cell, piece)
    earlier = before.layers()
    for piece, layer in board.layers().items():
        stayed = layer & earlier.get(piece, 0)
        board.moved |= before.moved & stayed
        board.fired |= before.fired & stayed
