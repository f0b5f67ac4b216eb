"""The warning that the Utilizers could win in their next turn: where, and what would stop them."""

from typing import NamedTuple

from companion.games.utilizers.bots.utilizers.threat import Threat
from companion.games.utilizers.tracked.board import Board
from components.dice import percent
from components.language import Message
from components.utilizers.goals import EPISODE_GOALS
from components.utilizers.hexes import BIT, NAME, names
from components.utilizers.words import noun


class WinWarning(NamedTuple):
    where: list[Message]
    remedies: list[Message]
    # Those that the remedies name.
    cells: tuple[str, ...]


def warning(found: Threat, board: Board) -> WinWarning:
    return WinWarning(_where(found), _remedies(found, board), names(found.weak_points))


def _where(found: Threat) -> list[Message]:
    if found.goal == "empty-box":
        sentences = [Message("The box would be empty.")]
    elif found.goal not in EPISODE_GOALS:
        cells = names(found.cells_used)
        sentences = [Message("They would come to {cells}.", cells=cells)] if cells else []
    elif found.goal != "fleet":
        cells = names(found.board.mothership_cells)
        sentences = [Message("They would have escorted motherships on {cells}.", cells=cells)]
    elif cells := names(found.cells_used):
        sentences = [Message("Their fleet would be whole, with its last ships on {cells}.", cells=cells)]
    else:
        sentences = [Message("Their whole fleet is on the map.")]
    if found.faces:
        sentences.append(Message("The income die must show {faces, list, or}.", faces=found.faces))
    if found.cards:
        sentence = Message("It takes the card {cards, list, or}, a chance of {chance}.")
        sentences.append(sentence(cards=found.cards, chance=percent(found.chance)))
    elif found.chance < 1:
        sentences.append(Message("Their jumps must succeed, a chance of {chance}.", chance=percent(found.chance)))
    return sentences


def _remedies(found: Threat, board: Board) -> list[Message]:
    remedies = [
        Message("Destroy the {piece} on {cell}.", piece=noun(kind), cell=NAME[cell])
        for kind, cell in board.motherships.items()
        if found.weak_points & BIT[cell]
    ]
    if blocks := names(found.weak_points & board.blocks):
        remedies.append(Message("Fly onto the block on {cells, list, or}.", cells=blocks))
    if ships := names(found.ships_that_matter):
        sentence = Message(
            "Destroy {count, plural, one {# ship} other {# ships}}."
            if found.is_by_ships
            else "Destroy the {count, plural, =1 {escort} other {escorts}} on {cells}."
        )
        remedies.append(sentence(count=len(ships), cells=ships))
    return remedies
