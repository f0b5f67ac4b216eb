"""The cells that can be tapped while the map is being corrected. Each tap adds to the draft."""

from typing import Any

from companion.games.utilizers.tracked import layout
from companion.games.utilizers.tracked.state import State
from companion.web.games.utilizers.overlay import Spot
from components.language import Message
from components.utilizers.hexes import BY_NAME, has, names


def _spot(cell: str, label: Message, **correction: Any) -> Spot:
    return Spot(cell, "faint", label(cell=cell), "draft", {"cell": cell, **correction})


def spots(state: State, tool: str, start: str | None) -> list[Spot]:
    """`tool` is "move", "remove", or the piece to put."""
    board = state.board
    terrain = state.terrain
    taken = names(board.utilizers | board.blocks | board.allies | board.settled)
    if tool == "remove":
        return [_spot(cell, Message("Remove from {cell}"), type="remove-piece") for cell in taken]
    if tool == "move" and start in taken:
        room = terrain.planets & ~board.settled if has(terrain.planets, BY_NAME[start]) else board.empty(terrain)
        return [_spot(cell, Message("Move to {cell}"), type="move-piece", start=start) for cell in names(room)]
    if tool == "move":
        return [
            Spot(cell, "faint", Message("The piece on {cell}", cell=cell), "pick", {"show-start": cell})
            for cell in taken
        ]
    room = terrain.planets if layout.kind_of(tool) in layout.ON_PLANETS else terrain.space
    return [_spot(cell, Message("Put on {cell}"), type="put-piece", piece=tool) for cell in names(room)]
