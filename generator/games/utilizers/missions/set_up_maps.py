"""A mission's set-up for each number of Civilizations: a sketch of its map, and the cells of each kind of piece."""

from collections.abc import Sequence

from components.language import tr
from components.utilizers.hexes import BY_NAME, each, row
from components.utilizers.missions import Mission, Placed
from components.utilizers.model import Kit, Site
from components.utilizers.words import LABELS
from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, joined
from generator.art.scene import Group, Path, Shape
from generator.art.type import SANS, SANS_BOLD, centred, paragraph
from generator.games.utilizers import signs
from generator.games.utilizers.automa_cards import people
from generator.games.utilizers.cells import ACROSS, BLUE, RADIUS, RED, centre, hexagon
from generator.games.utilizers.missions.pages import Block, foot_of, stacked
from generator.games.utilizers.theme import HAZARD, INK, LINE, STEEL
from generator.games.utilizers.tokens import WORDS
from generator.games.utilizers.worked_examples import PLANET_COLOURS
from generator.model import TEXT_WIDTH

HEAD, GAP = 5.0, 3.0
NARROWEST_LIST = 23.0
ICON = 4.2


def key(mission: Mission) -> Block:
    """The name of each kind of piece in its set-ups."""
    placed = sorted((piece for set_up in mission.set_ups for piece in set_up), key=lambda piece: not piece.side)
    kinds = dict.fromkeys((piece.piece, 0 if piece.side else None) for piece in placed)
    width = min(40, TEXT_WIDTH / len(kinds))
    shapes: list[Shape] = []
    for index, (piece, colour) in enumerate(kinds):
        name = tr("Utilizer") if (piece, colour) == ("ship", None) else str(WORDS.get(piece) or LABELS[piece])
        shapes.append(signs.token(piece, colour, index * width + 3, 3, 6))
        shapes += centred(name, (index * width + 7, 0, width - 7.5, 6), SANS, 9, INK, "start")
    return Block(shapes, 7.5)


def set_up_maps(kits: Sequence[Kit], height: float) -> Block:
    """The kits are those in play, for one Civilization and more."""
    width = (TEXT_WIDTH + GAP) / len(kits)
    slots = [_slot(kit, opponents, width - GAP, height - HEAD) for opponents, kit in enumerate(kits, 1)]
    shapes: list[Shape] = []
    for index, slot in enumerate(slots):
        shapes.append(Group([people(index + 1, 0, 0, STEEL)], index * width + 2 * index + 3, 2.4, 2))
        shapes.append(Group(slot.shapes, index * width, HEAD))
    return Block(shapes, HEAD + max(slot.height for slot in slots))


def _slot(kit: Kit, opponents: int, width: float, height: float) -> Block:
    """The list goes beside the map or under it, whichever leaves the map larger."""
    assert kit.mission
    placed = kit.mission.set_ups[opponents - 1]
    xs, ys = zip(*(centre(cell) for cell in each(kit.region)), strict=True)
    left, top = min(xs) - ACROSS / 2, min(ys) - RADIUS
    across, down = max(xs) + ACROSS / 2 - left, max(ys) + RADIUS - top
    under = _in_two_columns(placed, width)
    scale_above = min(width / across, (height - under.height - 1) / down)
    scale_beside = min((width - NARROWEST_LIST - 1) / across, height / down)
    scale = max(scale_above, scale_beside)
    sketch = Group(_sketch(kit, placed), -left * scale, -top * scale, scale)
    if scale == scale_above:
        return Block([sketch, Group(under.shapes, 0, down * scale + 1)], down * scale + 1 + under.height)
    beside = stacked(_entries(placed, width - across * scale - 1))
    return Block([sketch, Group(beside.shapes, across * scale + 1)], max(down * scale, beside.height))


def _colour(piece: Placed) -> int | None:
    return piece.side - 1 if piece.side else None


def _sketch(kit: Kit, placed: Sequence[Placed]) -> list[Shape]:
    goals = kit.rules.goals
    shapes: list[Shape] = [Path(joined([hexagon(*centre(cell)) for cell in each(kit.region)]), WHITE, LINE, 1)]
    if goals and goals.convoy:
        finish = [hexagon(*centre(cell)) for cell in each(kit.region & row(goals.convoy_row))]
        shapes.append(Path(joined(finish), mix(WHITE, HAZARD, 0.6), STEEL, 1.4))
    shapes += [_site(site) for site in kit.sites]
    return shapes + [signs.token(piece.piece, _colour(piece), *centre(BY_NAME[piece.cell]), 23) for piece in placed]


def _site(site: Site) -> Shape:
    x, y = centre(BY_NAME[site.cell])
    if site.kind in PLANET_COLOURS:
        return Path(circle(x, y, 8), mix(PLANET_COLOURS[site.kind], WHITE, 0.3))
    return Path(circle(x, y, 8.5), WHITE, BLUE if site.kind == "blue-portal" else RED, 4)


def _entries(placed: Sequence[Placed], width: float) -> list[Block]:
    """The Civilizations' pieces first."""
    cells: dict[tuple[str, int | None], list[str]] = {}
    for piece in sorted(placed, key=lambda piece: (not piece.side, piece.side)):
        cells.setdefault((piece.piece, _colour(piece)), []).append(piece.cell)
    entries = []
    for kind, names in cells.items():
        lines = paragraph(" ".join(names), (ICON + 1, 0.8, width - ICON - 1, 60), SANS_BOLD, 8, INK)
        entries.append(Block([signs.token(*kind, ICON / 2, ICON / 2, ICON), *lines], max(ICON + 0.5, foot_of(lines))))
    return entries


def _in_two_columns(placed: Sequence[Placed], width: float) -> Block:
    entries = _entries(placed, width / 2 - 0.5)
    splits = [(stacked(entries[:count]), stacked(entries[count:])) for count in range(1, len(entries) + 1)]
    left, right = min(splits, key=lambda pair: max(pair[0].height, pair[1].height))
    return Block([*left.shapes, Group(right.shapes, width / 2)], max(left.height, right.height))
