"""Pictures of the cards, the tiles and the boards at work."""

from collections.abc import Iterable, Sequence

from components.black_angel import examples
from components.black_angel.effects import GOODS
from components.black_angel.grid import LINES, Line, pushed
from components.black_angel.model import Kit
from components.black_angel.words import GOOD_NAMES
from components.language import tr
from generator.art.scene import Group, Picture, Shape
from generator.games.black_angel import bays, tokens
from generator.games.black_angel.faces import front
from generator.games.black_angel.figures.common import note, small
from generator.games.black_angel.glyphs import glyph, good
from generator.games.black_angel.theme import CARD_HEIGHT, PANEL, SQUARE, STEEL, TEAL, place_box, placed, shrunk
from generator.model import TEXT_WIDTH


def pieces(kit: Kit) -> Picture:
    piles: dict[str, Iterable[str]] = {
        tr("Delegation"): kit.delegations,
        tr("Ravager"): kit.ravagers,
        tr("Technology"): kit.technologies,
        tr("Advanced technology"): kit.advanced,
    }
    shapes: list[Shape] = []
    for number, (name, pile) in enumerate(piles.items()):
        for piece in list(pile)[:1]:
            face = front(kit, piece)
            x = number * 41.66
            shapes += [
                placed(face, x, CARD_HEIGHT - face.height),
                note(x + SQUARE / 2, CARD_HEIGHT + 4, name),
            ]
    return Picture(TEXT_WIDTH, CARD_HEIGHT + 5, shapes)


def goods() -> Picture:
    shapes: list[Shape] = []
    for n, name in enumerate(GOODS):
        shapes += [good(name, 13 + 20 * n, 5, 9), note(13 + 20 * n, 14.5, str(GOOD_NAMES[name]))]
    return Picture(TEXT_WIDTH, 16, shapes)


def activate(kit: Kit) -> Picture:
    grid = examples.grid(kit)
    card = examples.played(kit)
    scale = 0.86
    size = SQUARE * scale
    on_its_side = Group([small(front(kit, card.id), 0, 0, scale)], 0, size, turn=-90)
    shapes: list[Shape] = [on_its_side, note(CARD_HEIGHT * scale / 2, size + 4.4, tr("the card, at its slot"))]
    for n, place in enumerate(LINES[examples.LINE]):
        tile = kit.tiles[grid[place] or ""]
        x = 59 + n * (size + 0.4)
        words, colour = (tr("acts"), TEAL) if tile.colour == card.colour else (tr("stays idle"), STEEL)
        shapes += [small(front(kit, tile.id), x, 0, scale), note(x + size / 2, size + 4.4, words, colour)]
    return Picture(TEXT_WIDTH, size + 6, shapes)


def _row(kit: Kit, tiles: Sequence[str | None], x: float, y: float) -> list[Shape]:
    return [
        small(front(kit, tile), x + 16 * n, y, 15.5 / SQUARE) if tile else place_box(x + 16 * n, y, 15.5, 15.5, PANEL)
        for n, tile in enumerate(tiles)
    ]


def push(kit: Kit) -> Picture:
    row: Line = "row-1"
    full = examples.grid(kit)
    new = next(tile.id for tile in kit.technologies.values() if tile.colour == "grey")
    shapes: list[Shape] = []
    for y, before in ((0, [full[0], None, *full[2:]]), (18, full)):
        after, fallen = pushed(before, row, new)
        shapes += [
            *_row(kit, [new], 0, y),
            glyph("arrow", 19.5, y + 8, 5, TEAL),
            *_row(kit, before[:3], 23.5, y),
            note(82, y + 9, tr("becomes")),
            *_row(kit, after[:3], 93, y),
        ]
        if fallen:
            shapes += [glyph("arrow", 145, y + 8, 5, STEEL), *_row(kit, [fallen], 150, y)]
    return Picture(TEXT_WIDTH, 34, shapes)


def penalties(kit: Kit) -> Picture:
    bay, ravagers = examples.overrun(kit)
    shapes = bays.bay_panel(kit.rules, bay)
    shapes += [placed(front(kit, card.id), *bays.ravager_place(n)) for n, card in enumerate(ravagers)]
    x, y, _, _ = bays.DAMAGE
    shapes += [placed(tokens.counter("debris"), x + 15 * n, y + 0.5) for n in range(2)]
    scale = 0.52
    return Picture(bays.WIDTH * scale, bays.HEIGHT * scale, [shrunk(shapes, 0, 0, scale)])
