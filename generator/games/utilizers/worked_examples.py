"""The pictures of the solo deck's worked turns: a window on the standard map, with the cells' names."""

from collections.abc import Callable
from functools import cache, partial

from components.utilizers.examples import Example, Panel, examples
from components.utilizers.hexes import BY_NAME, CENTRE, NAME, PLACE, SECTOR_OF, Cell, has
from components.utilizers.load import load
from components.utilizers.model import Kit, Site
from components.utilizers.star_map import terrain_of
from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, joined
from generator.art.scene import Group, Path, Picture, Point, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.utilizers import automa_cards, tokens
from generator.games.utilizers.cells import ACROSS, RADIUS, hexagon, site_picture
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, MOTHERSHIP_COLOURS, PAPER, RUST
from generator.model import TEXT_WIDTH

# The map is 19 cells wide.
SCALE = TEXT_WIDTH / (19 * ACROSS)
TITLE_HEIGHT = 5.0
TOKEN_SCALE = 0.9
BELOW_NAME = 3.5
PLANET_COLOURS = {"rock": "#c9a27a", "water": "#6fb1dc", "purple": "#9a6fd0"}

_standard_kit = cache(load)


def figures() -> dict[str, Callable[[], Picture]]:
    found: dict[str, Callable[[], Picture]] = {}
    for number, example in enumerate(examples().cards, 1):
        found[f"card-{number}"] = partial(_card_turn, example)
    return found


def _tint(cell: Cell) -> str:
    """Neighbouring sectors differ, and the centre is darker."""
    if has(CENTRE, cell):
        return mix(PAPER, GREY, 0.22)
    return PAPER if SECTOR_OF[cell] % 2 else mix(WHITE, "#1d5fb8", 0.09)


def _token(piece: str) -> list[Shape]:
    kind, _, seat = piece.partition("-")
    if kind in MOTHERSHIP_COLOURS:
        # Without its word, which would be too small to read.
        return [Path(hexagon(0, 0, 9.5), MOTHERSHIP_COLOURS[kind], INK, 0.8), hull(kind, 0, 0, 11.5, WHITE)]
    face = tokens.face(kind, int(seat) - 1 if seat else None)
    return [Group(face.shapes, -tokens.MIDDLE * TOKEN_SCALE, -tokens.MIDDLE * TOKEN_SCALE, TOKEN_SCALE)]


def _site(site: Site) -> list[Shape]:
    """Plainer than on the map, since it is small here."""
    if "portal" in site.kind:
        return site_picture(site, lettered=False)
    return [Path(circle(0, 0, 7.5), PLANET_COLOURS[site.kind], GREY, 0.5)]


def map_picture(kit: Kit, panel: Panel, rows: range, columns: range = range(-18, 19)) -> Picture:
    """A window on the map. Its columns are counted in half cells."""

    def at(cell: Cell) -> Point:
        x, y = PLACE[cell]
        return (x + 1 - columns[0]) * ACROSS / 2, RADIUS + (y - rows[0]) * RADIUS * 1.5

    window = [cell for cell, (x, y) in PLACE.items() if y in rows and x in columns]
    shown = {NAME[cell]: at(cell) for cell in window}
    scene: list[Shape] = []
    for tint in sorted({_tint(cell) for cell in window}):
        scene.append(Path(joined([hexagon(*at(cell)) for cell in window if _tint(cell) == tint]), tint, LINE, 0.5))
    if panel.marked:
        scene.append(
            Path(joined([hexagon(*shown[name]) for name in panel.marked]), mix(WHITE, HAZARD, 0.45), RUST, 0.7)
        )
    for site in (site for site in kit.sites if site.cell in shown):
        x, y = shown[site.cell]
        scene.append(Group(_site(site), x, y + BELOW_NAME))
    for piece in sorted(panel.pieces, key=lambda piece: not piece.startswith("base")):
        size = 1.25 if piece.startswith("base") else 1
        places = [shown[name] for name in panel.pieces[piece] if name in shown]
        scene += [Group(_token(piece), x, y + BELOW_NAME, size) for x, y in places]
    names = [
        Text(
            x * SCALE,
            TITLE_HEIGHT + (y - 6.5) * SCALE,
            name,
            SANS_BOLD if name in panel.marked else SANS,
            6,
            INK,
            "middle",
        )
        for name, (x, y) in shown.items()
    ]
    height = TITLE_HEIGHT + (len(rows) * 1.5 + 0.5) * RADIUS * SCALE
    return Picture(
        TEXT_WIDTH,
        height,
        [Text(0, 3.2, panel.title, SANS_BOLD, 9, RUST), Group(scene, 0, TITLE_HEIGHT, SCALE), *names],
    )


def _around(panel: Panel, portal: Cell) -> Picture:
    """The card's portal, and all that the turn touched."""
    xs, ys = zip(*(PLACE[cell] for cell in (portal, *map(BY_NAME.__getitem__, panel.marked))), strict=True)
    middle = (min(xs) + max(xs)) // 2
    rows = range(max(min(ys) - 1, -8), min(max(ys) + 1, 8) + 1)
    return map_picture(_standard_kit(), panel, rows, range(max(middle - 9, -18), middle + 10))


def _card_turn(example: Example) -> Picture:
    """The card beside what it led to."""
    assert example.card
    kit, (panel,) = _standard_kit(), example.panels
    drawn = kit.automa_card(example.card)
    card = automa_cards.front(kit, drawn)
    shapes: list[Shape] = [Group(card.shapes)]
    left, y = card.width + 6, 2.0
    for sentence in panel.sentences:
        lines = paragraph(sentence, (left, y, TEXT_WIDTH - left, 20), SANS, 9.5, INK)
        shapes += lines
        y = lines[-1].y + 3
    window = _around(panel, terrain_of(kit.sites).numbered[drawn.portal - 1])
    return Picture(TEXT_WIDTH, max(card.height, y + 1 + window.height), [*shapes, Group(window.shapes, left, y + 1)])
