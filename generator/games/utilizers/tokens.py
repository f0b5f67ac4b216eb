"""The tokens. All are bright, to show on the dark map, and no two differ in colour alone."""

from collections.abc import Mapping, Sequence

from components.language import Message
from components.utilizers.model import MOST_OPPONENTS, MOTHERSHIPS, TECHNOLOGIES, Kit
from components.utilizers.words import LABELS, SEAT_NAMES
from generator.art.caching import cache_per_language
from generator.art.colour import BLACK, WHITE, legible_on, mix
from generator.art.outlines import chamfered, circle, joined, polygon, rect, traced
from generator.art.scene import Group, Outline, Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD, SMALLEST
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import HAZARD, INK, MOTHERSHIP_COLOURS, PAPER, RUST, SEAT_COLOURS, STEEL
from generator.model import Piece

# Every face is drawn at this size, which leaves a cell's name in sight.
SIZE = 18.0
MIDDLE = SIZE / 2
# Motherships are printed larger to stand out, and a base so that its wall shows all round the marker on top of it.
PRINTED_SIZES = dict.fromkeys(MOTHERSHIPS, 20.0) | {"base": 24.0}
# docs/measurements.md shows how often these suffice.
BLOCKS = 30
# For gifts of planets, and to show whose Civilization card is whose.
SPARE_COLONIES = 3
WHOLE = rect(0, 0, SIZE, SIZE)
PANEL = chamfered(0.9, 0.9, SIZE - 1.8, SIZE - 1.8, 1.6)
HEXAGON = polygon((9, 0.9), (16.4, 5.2), (16.4, 12.8), (9, 17.1), (1.6, 12.8), (1.6, 5.2))
BRACKETS = traced("M0.9 0.9 L5.9 0.9 0.9 3.8 Z M17.1 0.9 L12.1 0.9 17.1 3.8 Z") + traced(
    "M0.9 17.1 L5.9 17.1 0.9 14.2 Z M17.1 17.1 L12.1 17.1 17.1 14.2 Z"
)
# Each seat's pieces have a frame of their own as well as a colour.
FRAMES: tuple[Outline, ...] = (circle(MIDDLE, MIDDLE, 7.9), rect(1.5, 1.5, 15, 15), HEXAGON)
# What is written on a token.
WORDS = {
    "hyperlaser": Message("Laser"),
    "drives": Message("Drives"),
    "logistics": Message("Logistics"),
    "credits": Message("Credits"),
    "role": Message("Role"),
    "round": Message("Round"),
    "attack": Message("Attack"),
    "transport": Message("Transport"),
    "supply": Message("Supply"),
    "universal": Message("Universal"),
}
# Of the tokens with no word on them, by their kind.
NAMES = {
    "ordinary-ship": Message("Ordinary ship"),
    "resource-block": Message("Resource block"),
    "civilization-ship": Message("Civilization ship"),
}
# The quick build has coins and dice for these.
MARKERS_FROM_HOME = ("round-marker", "logistics-marker", "role-marker", "credits-marker")
HULL_METAL, SCRAP, FLAME = "#d3d8dc", "#f08a3c", "#ffd45e"


@cache_per_language
def face(piece: str, colour: int | None = None) -> Picture:
    """A Utilizer piece by its name, or with the index of a seat's colour, a Civilization's."""
    shapes = _utilizer_face(piece) if colour is None else _civilization_face(piece, colour)
    return Picture(SIZE, SIZE, shapes)


@cache_per_language
def printed_face(piece: str, colour: int | None = None) -> Picture:
    if piece not in PRINTED_SIZES:
        return face(piece, colour)
    size = PRINTED_SIZES[piece]
    ground, *rest = face(piece, colour).shapes
    assert isinstance(ground, Path)
    # The ground stays outside the group, where bleed looks for it.
    return Picture(size, size, [Path(rect(0, 0, size, size), ground.fill), Group(rest, scale=size / SIZE)])


def _word(piece: str) -> str:
    return str(WORDS[piece]).upper()


def _worded(name: str, word: str, ink: str) -> list[Shape]:
    return [hull(name, MIDDLE, 7.4, 10.4, ink), Text(MIDDLE, 15.7, word, SANS_BOLD, SMALLEST, ink, "middle")]


def _in_corners(corner: Outline, colour: str) -> list[Shape]:
    """The outline is that of the top left corner, from the token's middle."""
    return [Group([Path(corner, colour)], MIDDLE, MIDDLE, turn=turn) for turn in (0, 90, 180, 270)]


def _utilizer_face(piece: str) -> list[Shape]:
    if piece in MOTHERSHIP_COLOURS:
        return _mothership(piece)
    if piece == "ship":
        return [
            Path(WHOLE, HULL_METAL),
            *_in_corners(polygon((-8.1, -8.1), (-4, -8.1), (-8.1, -4)), HAZARD),
            Path(rect(0.9, 0.9, 16.2, 16.2) + chamfered(0.9, 0.9, 16.2, 16.2, 4.1), stroke=STEEL, width=0.35),
            Path(circle(MIDDLE, MIDDLE + 1.9, 1.6), "#ff5a1f"),
            hull(piece, MIDDLE, MIDDLE, 12.8, INK),
        ]
    if piece == "block":
        return [
            Path(WHOLE, SCRAP),
            Path(PANEL, stroke=RUST, width=0.45),
            *_in_corners(circle(-6.4, -6.4, 0.55), RUST),
            hull(piece, MIDDLE, MIDDLE, 12.6, "#5a2410"),
            # The cube's top catches the light.
            Group([Path(polygon((9, 3.6), (12.9, 5.6), (9, 7.7), (5.1, 5.6)), "#ffe1b3")], role="backdrop"),
        ]
    return [Path(WHOLE, STEEL), Path(PANEL, PAPER), *_worded("marker", _word(piece), STEEL)]


def _mothership(kind: str) -> list[Shape]:
    fill = MOTHERSHIP_COLOURS[kind]
    ink = legible_on(fill, INK)
    return [
        Path(WHOLE, WHITE),
        Path(chamfered(0.9, 0.9, SIZE - 1.8, SIZE - 1.8, 1.2), fill, mix(fill, BLACK, 0.45), 0.3),
        Group([Path(circle(MIDDLE, 7.6, 5.9), mix(fill, legible_on(ink), 0.25))], role="backdrop"),
        hull(kind, MIDDLE, 7.5, 11.4, ink),
        Text(MIDDLE, 15.9, _word(kind), SANS_BOLD, SMALLEST, ink, "middle"),
    ]


def _civilization_face(piece: str, colour: int) -> list[Shape]:
    """Ships are light on the seat's colour, and what stands on a planet is in that colour on white."""
    fill = SEAT_COLOURS[colour]
    if piece in WORDS:
        return [Path(WHOLE, fill), Path(PANEL, WHITE), *_worded(piece, _word(piece), fill)]
    if piece == "base":
        wall = joined([rect(x, -8.8, 2.2, 2.0) for x in (-8.8, -4.9, -1.1, 2.7)])
        return [Path(WHOLE, fill), *_in_corners(wall, FLAME), hull(piece, MIDDLE, MIDDLE, 10.5, WHITE)]
    # A hexagon alone is too like a circle, in grey and from afar.
    brackets = [Path(BRACKETS, WHITE)] if FRAMES[colour] is HEXAGON else []
    ground = [Path(WHOLE, mix(fill, WHITE, 0.12)), *brackets]
    if piece in ("colony", "headquarters"):
        building = hull(piece, MIDDLE, MIDDLE - 0.4, 10.4, fill)
        return [*ground, Path(FRAMES[colour], WHITE, mix(fill, BLACK, 0.3), 0.6), building]
    frame = Path(FRAMES[colour], fill, WHITE, 0.6)
    if piece == "ship":
        exhaust = Path(polygon((8.2, 12.6), (9.8, 12.6), (9, 15.6)), FLAME)
        return [*ground, frame, exhaust, hull("fighter", MIDDLE, MIDDLE - 0.9, 10, WHITE)]
    return [*ground, frame, hull(piece, MIDDLE, MIDDLE - 0.5, 11.4, WHITE)]


def token(piece: str, colour: int | None = None, number: int = 1) -> Piece:
    """Phones call it by its label, after its colour if it has one."""
    label = LABELS.get(piece) or WORDS[piece]
    alias = label if colour is None else Message("{colour} {piece}", colour=SEAT_NAMES[colour], piece=label)
    owner = "U" if colour is None else f"C{colour + 1}"
    # There is one of each token that bears a word.
    id_ = f"{owner}-{piece}" if piece in WORDS else f"{owner}-{piece}-{number:02}"
    kind = _kind(piece, colour)
    return Piece(
        id_, kind, printed_face(piece, colour), name=NAMES.get(kind) or WORDS.get(piece, label), aliases=[alias]
    )


def _kind(piece: str, colour: int | None) -> str:
    """As the manifest has it."""
    if piece in MOTHERSHIPS:
        return "mothership"
    if piece in WORDS:
        return "technology-marker" if colour is not None and piece in TECHNOLOGIES else f"{piece}-marker"
    if piece == "ship":
        return "ordinary-ship" if colour is None else "civilization-ship"
    return "resource-block" if piece == "block" else piece


def _tokens(counts: Mapping[str, int], colour: int | None = None) -> list[Piece]:
    return [token(piece, colour, number) for piece, count in counts.items() for number in range(1, count + 1)]


def for_the_quick_build(tokens: Sequence[Piece]) -> list[Piece]:
    return [token for token in tokens if token.kind not in MARKERS_FROM_HOME]


def all_tokens(kit: Kit, opponents: int) -> list[Piece]:
    return utilizer_tokens(kit) + civilization_tokens(kit, opponents)


def utilizer_tokens(kit: Kit) -> list[Piece]:
    one_of_each = dict.fromkeys((*MOTHERSHIPS, "role", "logistics", "round"), 1)
    return _tokens({"ship": kit.rules.fleet, **one_of_each, "block": BLOCKS})


def counts_for_a_colour(kit: Kit) -> dict[str, int]:
    """Of the tokens that stand on the map."""
    rules = kit.rules
    return {
        "ship": max(max(fleet.most_ships, fleet.ships) for fleet in kit.fleets),
        "cruiser": max(max(fleet.most_cruisers, fleet.cruisers) for fleet in kit.fleets),
        "colony": max(rules.colonies + 1, rules.union_docks) + SPARE_COLONIES,
        "headquarters": rules.union_headquarters,
        "base": rules.bases,
    }


def civilization_tokens(kit: Kit, opponents: int = MOST_OPPONENTS) -> list[Piece]:
    counts = counts_for_a_colour(kit) | dict.fromkeys((*TECHNOLOGIES, "credits"), 1)
    return [piece for colour in range(opponents) for piece in _tokens(counts, colour)]
