"""A map as the cells of each kind of piece, whether or not they could lie so, and how two such maps differ."""

from collections.abc import Iterable, Iterator, Mapping

from companion.games.utilizers.explaining import costs
from companion.games.utilizers.explaining.findings import CannotLie, Finding, Misplaced
from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.corrections import SetPosition
from companion.games.utilizers.tracked.state import State
from components.utilizers.hexes import BIT, BY_NAME, NAME, NEXT_TO, Cell, Cells, cells, distance, each, names

Map = Mapping[str, Cells]


def position(layers: Map) -> SetPosition:
    return SetPosition({piece: names(layer) for piece, layer in layers.items() if layer})


def taken(layers: Map) -> Cells:
    return cells(cell for layer in layers.values() for cell in each(layer))


def paired(gone: Cells, come: Cells) -> Iterator[tuple[Cell | None, Cell | None]]:
    """Each piece that has come with the nearest that has gone, and then those that are left over."""
    while gone and come:
        start, cell = min(((a, b) for a in each(gone) for b in each(come)), key=lambda pair: distance(*pair))
        gone &= ~BIT[start]
        come &= ~BIT[cell]
        yield start, cell
    yield from ((start, None) for start in each(gone))
    yield from ((None, cell) for cell in each(come))


def differences(before: Map, after: Map, pieces: Iterable[str]) -> list[Misplaced]:
    found = []
    for piece in pieces:
        old = before.get(piece, 0)
        new = after.get(piece, 0)
        for start, cell in paired(old & ~new, new & ~old):
            found.append(Misplaced(piece, None if start is None else NAME[start], None if cell is None else NAME[cell]))
    return found


def cost_of(slip: Finding) -> float:
    if slip.start and slip.cell:
        return costs.NUDGED + costs.EACH_CELL_NUDGED * distance(BY_NAME[slip.start], BY_NAME[slip.cell])
    return costs.MISSING if slip.start else costs.ADDED


def put_right(seen: Map, slips: Iterable[Finding]) -> dict[str, Cells]:
    """With each of these pieces back where it came from."""
    layers = dict(seen)
    for slip in slips:
        assert slip.piece
        start, cell = (BIT[BY_NAME[name]] if name else 0 for name in (slip.start, slip.cell))
        layers[slip.piece] = layers.get(slip.piece, 0) & ~cell | start
    return layers


def on_wrong_ground(state: State, seen: Map) -> list[CannotLie]:
    """Ships and blocks on planets and portals, and markers in space."""
    found = []
    for piece, layer in seen.items():
        ground = state.terrain.planets if layout.kind_of(piece) in layout.ON_PLANETS else state.terrain.space
        gone = state.board.layers().get(piece, 0) & ~layer
        for cell in each(layer & ~ground):
            found.append(CannotLie(piece, next(iter(names(gone & NEXT_TO[cell])), None), NAME[cell]))
    return found
