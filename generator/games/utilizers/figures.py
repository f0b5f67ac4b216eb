"""The rulebook's diagrams, drawn with the real tokens on small patches of map."""

# ruff: noqa: E501 (a patch reads best on one line)

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from components.language import Message, tr
from components.utilizers.model import Kit, Site
from generator.art.colour import WHITE
from generator.art.outlines import joined, rect
from generator.art.scene import Group, Path, Picture, Point, Shape
from generator.art.type import SANS, paragraph
from generator.games.utilizers import tokens, worked_examples
from generator.games.utilizers.arrows import arrow
from generator.games.utilizers.cells import ACROSS, RADIUS, hexagon, site_picture
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import INK, LINE, MOTHERSHIP_COLOURS, PAPER
from generator.model import TEXT_WIDTH, Build, Piece

# A patch is written row by row, a letter to a cell, with every second row indented.
PIECES = {"u": ("ship", None), "b": ("block", None), "s": ("ship", 0), "c": ("colony", 0)}
MOTHERS = {"A": "attack", "T": "transport", "S": "supply"}
SITES = {
    "c": Site("A1", "rock", 4),
    "p": Site("A1", "rock", 2),
    "1": Site("A1", "blue-portal", 1),
    "4": Site("A1", "blue-portal", 4),
}
Spot = tuple[int, int]
Patch = tuple[Message, Sequence[str], Sequence[Sequence[Spot]]]

DIAGRAMS: dict[str, Sequence[Patch]] = {
    "moving": (
        (Message("Fly up to three cells, round whatever is in the way."), (". . . . .", " u p . .", ". . . . ."), [[(1, 1), (2, 0), (4, 0), (5, 1)]]),
        (Message("Or fly up to a portal, and jump from there."), (". . . . .", " u . 1 .", ". . . . ."), [[(1, 1), (3, 1)]]),
    ),
    "unpacking": (
        (Message("The ship flies onto the block."), (". . . .", " u . b", ". . . ."), [[(1, 1), (5, 1)]]),
        (Message("The block goes, and two ships join the reserve."), (". . . .", " . . u", ". . . ."), []),
    ),
    "towing": (
        (Message("It picks up two blocks that are next to it, and flies."), ("b . . . .", " u . . .", "b . . . b"), [[(1, 1), (5, 1)]]),
        (Message("It puts them down next to where it stops."), (". . . . .", " . . u b", ". . . b b"), []),
    ),
    "carrying": (
        (Message("The Transport takes ships that are next to it."), ("u u . . .", " T . . .", "u . . . ."), [[(1, 1), (7, 1)]]),
        (Message("They end next to it. All this costs one logistics."), (". . . u u", " . . . T", ". . . . u"), []),
    ),
    "building": (
        (Message("Four connected blocks, with a ship next to one."), (". b b .", " u b b", ". . . ."), []),
        (Message("They become a mothership, on any of their cells."), (". . . .", " u S .", ". . . ."), []),
    ),
    "scrapping": (
        (Message("Three blocks: the two ships below become the fourth."), ("u b b .", " . b .", ". u u ."), [[(4, 2), (2, 2)]]),
        (Message("The chain is built at once. A third ship is next to it."), ("u A . .", " . . .", ". . . ."), []),
    ),
    "surrounding": (
        (Message("Three attack a ship that takes two: the need is 1 lower."), (". u u .", " . s .", ". . u ."), [[(2, 0), (3, 1)], [(4, 0), (3, 1)], [(4, 2), (3, 1)]]),
        (Message("Four are enough for a colony, but its ship guards it."), (". u u .", " u c s", ". u . ."), []),
    ),
    "hunting": (
        (Message("The left Utilizer is alone, and easier to hit than the two that touch."), ("u . . u u", " s . s .", ". . . . ."), [[(1, 1), (0, 0)], [(5, 1), (6, 0)]]),
        (Message("A mothership takes two ships, in one attack."), (". . . .", " s A s", ". . . ."), [[(1, 1), (3, 1)], [(5, 1), (3, 1)]]),
    ),
}  # fmt: skip


# By the kind of token.
COUNTED = {
    "ordinary-ship": Message("{count, plural, one {# ordinary ship} other {# ordinary ships}}"),
    "mothership": Message("{count, plural, one {# mothership} other {# motherships}}"),
    "role-marker": Message("{count} role marker"),
    "logistics-marker": Message("{count} logistics marker"),
    "round-marker": Message("{count} round marker"),
    "resource-block": Message("{count, plural, one {# resource block} other {# resource blocks}}"),
    "civilization-ship": Message("{count, plural, one {# ship} other {# ships}}"),
    "cruiser": Message("{count, plural, one {# cruiser} other {# cruisers}}"),
    "colony": Message("{count, plural, one {# colony} other {# colonies}}"),
    "headquarters": Message("{count, plural, one {# headquarters} other {# headquarters}}"),
    "base": Message("{count, plural, one {# base} other {# bases}}"),
    "technology-marker": Message("{count, plural, one {# technology marker} other {# technology markers}}"),
    "credits-marker": Message("{count} credits marker"),
}


def figures(kit: Kit, build: Build | None) -> dict[str, Callable[[], Picture]]:
    diagrams = {name: partial(diagram, patches) for name, patches in DIAGRAMS.items()}
    return {**diagrams, "contents": partial(contents, kit, build), **worked_examples.figures()}


def _counted(pieces: Sequence[Piece]) -> list[tuple[Picture, str]]:
    """One of each kind of piece, with how many there are. Motherships all differ, so each is shown."""
    counts = Counter(piece.kind for piece in pieces)
    shown = {piece.id if piece.kind == "mothership" else piece.kind: piece for piece in reversed(pieces)}
    counts["mothership"] = 1
    return [(piece.front, str(COUNTED[piece.kind](count=counts[piece.kind]))) for piece in reversed(shown.values())]


def contents(kit: Kit, build: Build | None) -> Picture:
    shapes: list[Shape] = []
    for row, pieces in enumerate((tokens.utilizer_tokens(kit), tokens.civilization_tokens(kit, 1))):
        counted = _counted(tokens.for_the_quick_build(pieces) if build == "quick" else pieces)
        for column, (face, label) in enumerate(counted):
            x, y = (column + 0.5) * TEXT_WIDTH / (6 if build == "quick" else 9), row * 26.5
            # At their own size, since some bear a word. A base is larger than its place, and has none.
            scale = min(1, 18 / face.width) if face.width > 20 else 1
            width = face.width * scale
            shapes.append(Group(face.shapes, x - width / 2, y + (20 - width) / 2, scale))
            shapes += paragraph(label, (x - 9, y + 20.4, 18, 5.6), SANS, 7, INK, "middle", 6)
    others = tr(
        "The map, the Utilizers' mat with the round track, {civilizations} Civilizations on cards, the solo deck of "
        "{cards} cards with its aid, and {build, select, quick {on the back of that an aid for the players to share. "
        "Coins and dice serve as markers} other {for each player an aid and a treasury track}}.",
        civilizations=len(kit.civilizations),
        cards=len(kit.automa),
        build=build,
    )
    return Picture(TEXT_WIDTH, 63, [*shapes, *paragraph(others, (0, 54.5, TEXT_WIDTH, 8), SANS, 9, INK, "middle")])


def _at(spot: Spot) -> Point:
    return (spot[0] + 1) * ACROSS / 2, RADIUS + spot[1] * RADIUS * 1.5


def _token(letter: str, x: float, y: float) -> Shape:
    if letter in MOTHERS:
        # Without its word, which would be too small to read here.
        return Group(
            [
                Path(rect(-9, -9, 18, 18, 1), MOTHERSHIP_COLOURS[MOTHERS[letter]], INK, 0.8),
                hull(MOTHERS[letter], 0, 0, 13, INK if letter == "T" else WHITE),
            ],
            x,
            y,
        )
    return Group(tokens.face(*PIECES[letter]).shapes, x - tokens.MIDDLE, y - tokens.MIDDLE)


def diagram(patches: Sequence[Patch]) -> Picture:
    scale, shapes = 0.47, list[Shape]()
    for index, (caption, rows, arrows) in enumerate(patches):
        letters = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row) if letter != " "}
        patch: list[Shape] = [Path(joined([hexagon(*_at(spot)) for spot in letters]), PAPER, LINE, 0.5)]
        patch += [
            Group(site_picture(SITES[letter], lettered=False), *_at(spot), 1.3)
            for spot, letter in letters.items()
            if letter in SITES
        ]
        patch += [_token(letter, *_at(spot)) for spot, letter in letters.items() if letter in PIECES | MOTHERS]
        for spots in arrows:
            patch += arrow([_at(spot) for spot in spots], ends_on_piece=letters.get(spots[-1], ".") != ".")
        middle, width = TEXT_WIDTH * (0.25 + index / 2), (len(rows[0]) + 1) * ACROSS / 2 * scale
        shapes += [
            Group(patch, middle - width / 2, 0.5, scale),
            *paragraph(str(caption), (middle - 39, 40.5, 78, 8), SANS, 9, INK, "middle"),
        ]
    return Picture(TEXT_WIDTH, 48, shapes)
