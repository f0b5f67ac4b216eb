"""Finding pieces to print again, by their ids or by the names that are printed on them."""

from collections.abc import Sequence
from typing import NamedTuple

from components.errors import InputError
from components.housekit.cells import key
from components.housekit.problems import nearest, quoted
from components.language import Message
from generator.art.scene import Text, walk
from generator.art.type import one_line
from generator.model import Part, Piece

# Shorter lettering is a number or a code.
SHORTEST_NAME = 3


class Listed(NamedTuple):
    part: Part
    piece: Piece
    name: str

    @property
    def names(self) -> list[str]:
        return [self.name, *map(str, self.piece.aliases)]


def name_of(piece: Piece) -> str:
    """The name that it is given, or else its largest words."""
    if piece.name:
        return str(piece.name)
    texts = [shape for shape in walk(piece.front.shapes) if isinstance(shape, Text) and _is_words(shape.text)]
    if not texts:
        return piece.id
    largest = max(text.size for text in texts)
    lines = [text.text for text in texts if text.size == largest]
    # A name may take two lines. More in one size are labels.
    name = one_line(" ".join(lines) if len(lines) <= 2 else lines[0])
    return name.capitalize() if name.isupper() else name


def _is_words(text: str) -> bool:
    """A sentence is an instruction, and no name."""
    return sum(letter.isalpha() for letter in text) >= SHORTEST_NAME and not text.endswith(".")


def different(listed: Sequence[Listed]) -> list[Listed]:
    """One of each set of pieces that look alike."""
    first = {id(each.piece.front): each for each in reversed(listed)}
    return [each for each in listed if first[id(each.piece.front)] is each]


def find(title: Message, listed: Sequence[Listed], wanted: str) -> list[Listed]:
    """`wanted` is an id, a name, or several ids with spaces between them."""
    by_id = {each.piece.id.upper(): each for each in listed}
    ids = wanted.upper().split()
    if ids and all(each in by_id for each in ids):
        return [by_id[each] for each in ids]
    named = different([each for each in listed if key(wanted) in map(key, each.names)])
    if len(named) > 1:
        ids = [each.piece.id for each in named[:12]]
        raise InputError(
            Message(
                "{count} pieces are called {name}. Give the id of one, such as: {ids}.",
                count=len(named),
                name=quoted(wanted),
                ids=", ".join(ids),
            )
        )
    if not named:
        known = dict.fromkeys(name for each in listed for name in (each.piece.id, *each.names))
        raise InputError(
            Message(
                "{game} has no piece {name} in this build, for these players. The nearest is {nearest}.",
                game=title,
                name=quoted(wanted),
                nearest=repr(nearest(wanted, list(known), 0)),
            )
        )
    return named
