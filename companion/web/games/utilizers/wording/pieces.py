"""The words for a piece, from its name in the view."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from companion.games.utilizers.events import Placed
from companion.games.utilizers.tracked.layout import kind_of, seat_of
from companion.web.narrator import Names
from components.language import Message, listed, tr
from components.utilizers import words


def noun(piece: str, count: int = 1) -> Message:
    return words.noun(kind_of(piece), count)


def label(piece: str) -> Message:
    return words.LABELS[kind_of(piece)]


def on_cells(pieces: Iterable[Placed]) -> list[Message]:
    return [Message("the {piece} on {cell}", piece=noun(piece), cell=cell) for cell, piece in pieces]


def with_owner(names: Names, cell: str, piece: str) -> Message:
    """For one who cannot see the token's colour."""
    seat = seat_of(piece)
    if seat is not None:
        return Message("{player}'s {piece} on {cell}", player=names[seat], piece=noun(piece), cell=cell)
    if piece == "ship":
        return Message("the Utilizer ship on {cell}", cell=cell)
    return Message("the {piece} on {cell}", piece=noun(piece), cell=cell)


def subsets(choices: Sequence[str]) -> list[tuple[list[str], str]]:
    """Every choice of some of these motherships or technologies, with its words, for a correction's menu."""
    some = (list(chosen) for size in range(len(choices) + 1) for chosen in combinations(choices, size))
    return [(chosen, listed(map(label, chosen)) or tr("None")) for chosen in some]
