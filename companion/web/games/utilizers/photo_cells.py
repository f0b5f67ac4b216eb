"""What a photo shows on each cell, with the player's answers put in. The reading travels in the phone's picks."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec import DecodeError, json

from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.state import State
from companion.web.screens import Moment
from components.utilizers.hexes import BIT, BY_NAME, has


class Question(NamedTuple):
    """A cell that the photo left in doubt. Each answer is the pieces on it, and the likely ones come first."""

    cell: str
    likely: list[list[str]]
    others: list[list[str]]
    # The cells still in doubt, with this one, and the picks that say of them all that they are as in the app.
    doubtful: list[str]
    unchanged: dict[str, str]


def answered(moment: Moment) -> tuple[Map, list[str]] | None:
    """The map, and the cells that are still in doubt. None if there is no photo."""
    picks = moment.picks
    try:
        read = json.decode(picks.get("photo", ""), type=dict[str, list[str]])
    except (DecodeError, UnicodeError):
        return None
    told = [cell for cell in BY_NAME if f"on-{cell}" in picks]
    placed = [(cell, piece) for piece, cells in read.items() for cell in cells if cell not in told]
    placed += [(cell, piece) for cell in told for piece in picks[f"on-{cell}"].split()]
    seen = dict.fromkeys(layout.piece_names(moment.view.position.board), 0)
    for cell, piece in placed:
        if cell in BY_NAME and piece in seen:
            seen[piece] |= BIT[BY_NAME[cell]]
    return seen, [cell for cell in picks.get("unsure", "").split() if cell in BY_NAME and cell not in told]


def _on(layers: Map, cell: str) -> list[str]:
    return [piece for piece, layer in layers.items() if has(layer, BY_NAME[cell])]


def picks_for(layers: Map, cells: Iterable[str]) -> dict[str, str]:
    """Those that say that these cells are as on this map."""
    return {f"on-{cell}": " ".join(_on(layers, cell)) for cell in cells}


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


def question(state: State, seen: Map, doubtful: list[str]) -> Question:
    cell = doubtful[0]
    in_app = state.board.layers()
    possible = [[], *_contents(state, cell)]
    likely = [each for each in possible if set(each) in (set(_on(seen, cell)), set(_on(in_app, cell)), set())]
    return Question(
        cell, likely, [each for each in possible if each not in likely], doubtful, picks_for(in_app, doubtful)
    )
