"""What a game hands over to be printed. Each part becomes one PDF."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from components.errors import InputError
from generator.art.scene import Picture
from generator.sheets.paper import Printer

CARD = (63.0, 88.0)
CARD_STOCK = "Card, 200–300 g/m²"
PLAIN_PAPER = "Plain paper"


class Piece(NamedTuple):
    """Something to cut out. Its `edge` colour runs a little past the cut."""

    id: str
    kind: str
    front: Picture
    back: Picture | None = None
    edge: str | None = None


class Theme(NamedTuple):
    """The look of a game's running text."""

    ink: str
    accent: str
    tint: str
    rule: str
    font: str
    bold: str
    italic: str


class Booklet(NamedTuple):
    """Markdown to read. `banner` draws the top of the first page, for a given width."""

    text: str
    figures: Mapping[str, Callable[[], Picture]]
    banner: Callable[[float], Picture]
    contents: bool = False


class Part(NamedTuple):
    """`make` gives pieces that are all of one size, or a booklet. It runs only if the part is printed."""

    name: str
    title: str
    paper: str
    make: Callable[[], Sequence[Piece] | Booklet]
    optional: bool = False


@dataclass(frozen=True)
class Job:
    """What the user asked for."""

    printer: Printer
    companion_url: str
    # None is the game's usual box.
    players: int | None = None


@dataclass(frozen=True)
class Edition:
    """A game's entry in the registry of printable games."""

    id: str
    title: str
    credit: str
    theme: Theme
    load_kit: Callable[[], Any]
    parts: Callable[[Any, Job], list[Part]]
    rulebook: Callable[[Any], Booklet]
    banner: Callable[[str, float], Picture]
    # What else to bring to the table, as Markdown.
    bring: Callable[[Any], str]


@contextmanager
def naming(piece: str) -> Iterator[None]:
    """Say which piece a fault in its text is on."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{piece}: {error}") from error
