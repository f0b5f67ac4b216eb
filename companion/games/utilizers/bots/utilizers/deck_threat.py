"""Whether the solo deck could win with its next card: each card that is left is played on a copy."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from companion.games.utilizers.pile import Draw
from companion.games.utilizers.tracked import attacks, rounds
from companion.games.utilizers.tracked.board import Board
from companion.games.utilizers.tracked.deck import turn as deck_turn
from companion.games.utilizers.tracked.state import Log, Shot, State
from components.dice import SIDES
from components.utilizers.model import Kit


class WinningCard(NamedTuple):
    card: str
    # That it is drawn, and that its dice fall so.
    chance: float
    goal: str
    board: Board


def winning_cards(kit: Kit, state: State, board: Board) -> list[WinningCard]:
    """If the Civilizations' turn ended with this board."""
    assert state.deck
    undrawn = state.deck.undrawn(kit)
    found = []
    for card in undrawn:
        trial = replace(state.copy(), board=board.copy(), tasks=[], deck=replace(state.deck))
        rounds.begin_utilizers_turn(kit, trial, Log(trial))
        deck_turn.draw(kit, trial, Draw(card.id), Log(trial))
        for chance, end in _ends(kit, trial, 1 / len(undrawn)):
            if end.result and end.utilizers in end.result.winners and end.result.ending != "too-late":
                found.append(WinningCard(card.id, chance, end.result.ending, end.board))
    return found


def _ends(kit: Kit, state: State, chance: float) -> Iterator[tuple[float, State]]:
    rounds.advance(kit, state, Log(state))
    shot = state.tasks[0] if state.tasks else None
    if not isinstance(shot, Shot):
        yield chance, state
        return
    misses = (shot.need - 1) / SIDES
    for face, share in ((1, misses), (SIDES, 1 - misses)):
        rolled = state.copy()
        del rolled.tasks[0]
        attacks.resolve(kit, rolled, shot, face, Log(rolled))
        yield from _ends(kit, rolled, chance * share)
