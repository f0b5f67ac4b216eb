"""The rulebook's picture of what is in the box."""

from collections import Counter
from collections.abc import Sequence

from components.language import Message, tr
from components.utilizers.model import Kit
from generator.art.scene import Group, Picture, Shape
from generator.art.type import SANS, paragraph
from generator.games.utilizers import tokens
from generator.games.utilizers.theme import INK
from generator.model import TEXT_WIDTH, Build, Piece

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
        "{cards} cards with its aid, and {build, select, quick {an aid for the players to share. "
        "Coins and dice serve as markers} other {for each player an aid and a treasury track}}.",
        civilizations=len(kit.civilizations),
        cards=len(kit.automa),
        build=build,
    )
    return Picture(TEXT_WIDTH, 63, [*shapes, *paragraph(others, (0, 54.5, TEXT_WIDTH, 8), SANS, 9, INK, "middle")])
