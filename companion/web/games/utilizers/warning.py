"""The warning that the Utilizers could win in their next turn: where, and what would stop them."""

from typing import NamedTuple

from companion.games.utilizers.bots.utilizers.threat import Threat, threat
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.state import State
from companion.web.games.utilizers.sentences import noun
from companion.web.wording import listed
from components.dice import percent
from components.utilizers.hexes import BIT, NAME, names
from components.utilizers.model import Kit


class WinWarning(NamedTuple):
    where: list[str]
    remedies: list[str]


def warning(kit: Kit, state: State) -> WinWarning | None:
    found = threat(kit, state)
    return WinWarning(_where(found), _remedies(found, state.board)) if found else None


def _either(words: list[str]) -> str:
    return " or ".join(words)


def _where(found: Threat) -> list[str]:
    if found.goal != "fleet":
        sentences = [f"They would have escorted motherships on {listed(names(found.board.mothership_cells))}."]
    elif found.cells_used:
        sentences = [f"Their fleet would be whole, with its last ships on {listed(names(found.cells_used))}."]
    else:
        sentences = ["Their whole fleet is on the map."]
    if found.faces:
        sentences.append(f"The income die must show {_either([str(face) for face in found.faces])}.")
    if found.chance < 1:
        sentences.append(f"Their jumps must succeed, a chance of {percent(found.chance)}.")
    return sentences


def _remedies(found: Threat, board: Board) -> list[str]:
    remedies = []
    for kind, cell in board.motherships.items():
        if found.weak_points & BIT[cell]:
            remedies.append(f"Destroy the {noun(kind)} on {NAME[cell]}.")
    if blocks := names(found.weak_points & board.blocks):
        remedies.append(f"Fly onto the block on {_either(list(blocks))}.")
    count = found.ships_that_matter.bit_count()
    if count and found.goal == "fleet":
        remedies.append("Destroy 1 ship." if count == 1 else f"Destroy {count} ships.")
    elif count:
        escorts = listed(names(found.ships_that_matter))
        remedies.append(f"Destroy the escort on {escorts}." if count == 1 else f"Destroy the escorts on {escorts}.")
    return remedies
