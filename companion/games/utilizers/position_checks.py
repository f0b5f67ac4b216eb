"""Refusing a position from a file that no game could have reached."""

from companion.games.utilizers.assist.state import Position
from companion.games.utilizers.refusals import check_fleet, check_round
from companion.games.utilizers.sides import kit_in_play
from companion.games.utilizers.tracked import layout, resuming
from companion.games.utilizers.tracked.state import Drop, State
from components.errors import InputError
from components.language import Message
from components.utilizers.hexes import ALL, NAME, names
from components.utilizers.model import MOST_OPPONENTS, Kit


def _check_counts(kit: Kit, seats: list[int], round_: int, ships: int, reserve: int) -> None:
    if sorted(seats) != list(range(len(seats))):
        raise InputError(Message("Its sides do not match its seats."))
    check_round(kit, round_ or 1)
    check_fleet(kit, ships, reserve)


def _in_play(kit: Kit, state: State | Position) -> Kit:
    if not 1 <= state.opponents <= MOST_OPPONENTS:
        raise InputError(Message("Its sides do not match its seats."))
    return kit_in_play(kit, state)


def tracked(kit: Kit, state: State) -> None:
    board = state.board
    kit = _in_play(kit, state)
    seats = [state.utilizers, *(nation.seat for nation in board.nations)]
    _check_counts(kit, seats, state.round, board.ships.bit_count(), board.reserve)
    if not 0 <= state.nation < state.opponents:
        raise InputError(Message("It is the turn of a Civilization that is not in the game."))
    sources = [task.source for task in state.tasks if isinstance(task, Drop)]
    if any(layer & ~(ALL & state.region) for layer in board.layers().values()) or any(
        cell not in NAME for cell in sources
    ):
        raise InputError(Message("It has a piece on a cell that is not on the map."))
    layout.set_all(state.terrain, board.copy(), {piece: names(layer) for piece, layer in board.layers().items()})
    # On a copy: this raises if what is pending cannot be carried on.
    resuming.resume(kit, state.copy())


def assist(kit: Kit, state: Position) -> None:
    _check_counts(
        _in_play(kit, state), [state.utilizers, *state.civilizations], state.round, state.ships, state.reserve
    )
    if len(set(state.motherships)) < len(state.motherships):
        raise InputError(Message("It has two motherships of one kind."))
