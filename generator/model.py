"""What a game hands over to be printed. Each part becomes one PDF."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from components.language import Message, OwnTexts, current_language, current_own_texts
from generator.art.faults import naming as naming
from generator.art.scene import Outline, Picture, Point
from generator.sheets.imposition import Side, Size
from generator.sheets.paper import Printer

CARD = (63.0, 88.0)
# Of a booklet's text, and so the most for its figures.
TEXT_WIDTH = 166.0
# What a part is printed on.
Stock = Literal["plain", "card", "poster"]
CARD_STOCK: Stock = "card"
PLAIN_PAPER: Stock = "plain"
STOCK_NAMES: dict[Stock, Message] = {
    "plain": Message("Plain paper"),
    "card": Message("Card, 200–300 g/m²"),
    "poster": Message("Poster, at a print shop"),
}

# A quick build has few sheets and straight cuts, and uses household parts where it can.
Build = Literal["quick", "full"]
Ink = Literal["colour", "low"]
Export = Literal["png", "svg", "tts"]


class Piece(NamedTuple):
    """Something to cut out. Its `edge` colour runs a little past the cut."""

    id: str
    kind: str
    front: Picture
    back: Picture | None = None
    edge: str | None = None
    # How far text and symbols must keep from the cut, if not as on any card or token of this size.
    margin: float | None = None
    # For cutting machines: the outline, if it is not the whole rectangle, and the lines to score.
    cut: Outline | None = None
    folds: Outline | None = None
    # The places to glue or tape on this piece, which the guide counts.
    joints: int = 0
    # On a poster, the centre of each named cell of the board, for the manifest.
    cells: Mapping[str, Point] | None = None
    # What to call it, if not its largest lettering. And other names by which players know it, as from their phones.
    name: Message | None = None
    aliases: Sequence[Message | str] = ()

    @property
    def size(self) -> Size:
        return self.front.width, self.front.height

    def face(self, side: Side) -> Picture:
        return self.back if side == "back" and self.back else self.front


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
    """`make` gives pieces, or a booklet. It runs only if the part is printed."""

    name: str
    title: str
    paper: Stock
    make: Callable[[], Sequence[Piece] | Booklet]
    optional: bool = False
    # Printed only if it is asked for by name.
    on_request: bool = False
    # Of a deck, the short name for its tuck box. A deck has a size for which sleeves are sold.
    deck: str = ""
    # One piece on a page of its own size, whatever the printer.
    poster: bool = False
    # Pieces of different sizes share sheets. Otherwise each size starts a new one.
    mixed: bool = False
    # What to do with the part beyond cutting it out, as Markdown for the guide.
    how: str = ""
    # For a board that is printed as tiles: all of it, for a screen.
    in_one_piece: Callable[[], Piece] | None = None

    @property
    def file(self) -> str:
        return f"{self.name}.pdf"


class HouseholdPart(NamedTuple):
    """Something that a home already has: 18, "ordinary dice of one colour", "The first player's fleets"."""

    number: int
    thing: str
    used_for: str
    # The kind of piece that it stands in for, by which a test can count it.
    kind: str = ""


class Envelope(NamedTuple):
    """A paper pocket for tokens, with some of their faces shown on it."""

    label: str
    contents: str
    colour: str
    faces: Sequence[Picture] = ()


class Boxes(NamedTuple):
    """What a tuck box must hold: cards cut from sheets of this thickness, in millimetres."""

    thickness: float = 0.3
    sleeved: bool = False


@dataclass(frozen=True)
class Job:
    """What the user asked for."""

    printer: Printer
    # Empty where there is no laptop to join, and then no table sign is printed.
    companion_url: str
    # None is the game's usual box.
    players: int | None = None
    ink: Ink = "colour"
    backs: bool = True
    boxes: Boxes = Boxes()  # noqa: RUF009 (a tuple cannot change)
    # The ids or names of the only pieces to print.
    pieces: tuple[str, ...] = ()
    # Whether to bind the parts into one PDF as well.
    combined: bool = False
    # For games whose map can be made from a number. None is the standard map.
    map_seed: int | None = None
    # For games with a campaign: the mission to print, from 1. None is the whole game.
    mission: int | None = None
    # Whether to leave out the pieces that earlier missions have had.
    only_new: bool = False
    build: Build = "full"
    language: str = field(default_factory=current_language)
    own_texts: OwnTexts = field(default_factory=current_own_texts)


class Cover(Protocol):
    """A game's picture with its title. Unless a height is given, it is a band for the top of a page."""

    def __call__(self, subtitle: str, width: float, height: float = ...) -> Picture: ...


def _nothing(kit: Any, job: Job) -> tuple[()]:
    return ()


@dataclass(frozen=True)
class Edition:
    """A game's entry in the registry of printable games."""

    id: str
    title: Message
    credit: Message
    theme: Theme
    # Takes the game's folder in a house kit, or nothing for our own data.
    load_kit: Callable[..., Any]
    parts: Callable[[Any, Job], list[Part]]
    # For one build, or with None for a reader who may have either.
    rulebook: Callable[[Any, Build | None], Booklet]
    cover: Cover
    # What else to bring to the table, each as Markdown.
    bring: Callable[[Any, Job], Sequence[str]]
    # The cover's subtitle, on the game's box and in the lobby.
    tagline: Callable[[Any], str]
    most_players: Callable[[Any], int]
    household: Callable[[Any, Job], Sequence[HouseholdPart]] = _nothing
    # Only the full build has them.
    envelopes: Callable[[Any, Job], Sequence[Envelope]] = _nothing
    # The title of each mission of its campaign.
    missions: Callable[[Any], Sequence[str]] = lambda kit: ()
    # Not where a kit is so small that its own first page says how to build it.
    has_guide: Callable[[Any, Job], bool] = lambda kit, job: True
