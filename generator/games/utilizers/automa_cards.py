"""The solo deck's cards: the steps of a turn above, and the tie-breakers below."""

from random import Random

from components.language import kit_text, listed, tr
from components.utilizers.automa import (
    DIFFICULTIES,
    WITHOUT_NUMBER,
    AutomaCard,
    CardStep,
    Verb,
    numbers_of,
    reading_place,
)
from components.utilizers.automa_words import DIFFICULTY_NAMES, VERB_NAMES, on_card
from components.utilizers.hexes import SECTOR_NAMES
from components.utilizers.model import PERSONAS, Kit
from components.utilizers.words import PERSONA_LABELS
from generator.art.caching import cache_per_language
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, circle, line, polar, polygon, rect
from generator.art.planets import planet, stars
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, fitted, measure
from generator.games.utilizers import portraits, theme
from generator.games.utilizers.cards import id_tab
from generator.games.utilizers.cells import hexagon
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, RUST, SPACE, STEEL, stencil
from generator.model import CARD, Piece, naming

WIDTH, HEIGHT = CARD
SCENE_WIDTH = WIDTH - 4.4
SCENE_TOP = 12.0
STEPS_BOTTOM = 65.5
STEP_HEIGHT = 8.3
# A step's silhouette, and the colour of its tile.
STEP_ICONS: dict[Verb, tuple[str, str]] = {
    "salvage": ("block", "#7a5a1c"),
    "unpack": ("logistics", "#7a5a1c"),
    "build": ("supply", "#2f6f3a"),
    "arrive": ("jump", "#1d4f8f"),
    "escort": ("base", "#2f6f3a"),
    "raid": ("colony", RUST),
    "ambush": ("fighter", RUST),
    "attack": ("marker", STEEL),
}


def pieces(kit: Kit) -> list[Piece]:
    return [Piece(card.id, "automa", front(kit, card), back(), STEEL) for card in kit.automa]


def front(kit: Kit, card: AutomaCard) -> Picture:
    steps_top = STEPS_BOTTOM - STEP_HEIGHT * len(card.steps)
    with naming(f"Solo card {card.id}"):
        shapes = [*theme.plate(*CARD, str(kit_text(card.name)), 12, 10), _scene(card, steps_top - SCENE_TOP - 0.6)]
        for index, step in enumerate(card.steps):
            shapes += _step(kit, card, step, steps_top + index * STEP_HEIGHT)
        shapes += [*_tie_breakers(card), *id_tab(card.id, SCENE_TOP)]
    return Picture(*CARD, shapes)


def _scene(card: AutomaCard, height: float) -> Group:
    """Ships bearing down on a world, with the card's persona and the decks that it is shuffled into."""
    rng = Random(card.id)
    world = planet(rng.randrange(100, 400), rng.uniform(46, 54), height * rng.uniform(0.75, 1), min(16, height * 0.8))
    flock = [
        hull("ship", rng.uniform(16, 40), rng.uniform(2, height - 5), rng.uniform(2.2, 4), HAZARD, rng.uniform(80, 120))
        for _ in range(round(height / 2))
    ]
    shapes: list[Shape] = [
        Path(rect(0, 0, SCENE_WIDTH, height), SPACE),
        *stars(rng, SCENE_WIDTH, height, WHITE),
        world,
        *flock,
    ]
    side = min(height, 16)
    for persona in PERSONAS:
        if persona == card.persona:
            shapes.append(Group(portraits.portrait(persona).shapes, 0, 0, side / portraits.SIZE))
    label = _label(card)
    width = measure(label.upper(), SANS_BOLD, 6.5, 0.13) + 3
    left = side if card.persona else 0
    shapes += [Path(rect(left, height - 3.8, width + 1, 3.8), HAZARD), stencil(left + 2, height - 1.1, label, 6.5)]
    return Group(shapes, 2.2, SCENE_TOP, clip=rect(0, 0, SCENE_WIDTH, height))


def _label(card: AutomaCard) -> str:
    levels = listed([DIFFICULTY_NAMES[level] for level in card.difficulties], "or")
    persona = next((str(label) for persona, label in PERSONA_LABELS.items() if persona == card.persona), "")
    if card.difficulties == DIFFICULTIES:
        return persona or tr("Always")
    return tr("{enemy}: {difficulties}", enemy=persona, difficulties=levels) if persona else levels


def step_icon(verb: Verb, x: float, y: float, size: float) -> list[Shape]:
    silhouette, colour = STEP_ICONS[verb]
    tile = chamfered(x, y, size, size, size / 7)
    return [Path(tile, colour), hull(silhouette, x + size / 2, y + size / 2, size * 0.68, WHITE)]


def _step(kit: Kit, card: AutomaCard, step: CardStep, top: float) -> list[Shape]:
    verb = str(VERB_NAMES[step.verb])
    title = verb if step.verb in WITHOUT_NUMBER else f"{verb} {numbers_of(step).replace('/', ' / ')}"
    sentence = on_card(kit, step.verb, card.sector)
    return [
        *step_icon(step.verb, 4, top + 0.7, 6.9),
        stencil(12.3, top + 3.7, title, 9.5),
        Text(12.3, top + 7.1, sentence, SANS, fitted(sentence, SANS, 8, 47, 8), INK),
        Path(line((4, top + STEP_HEIGHT), (WIDTH - 4, top + STEP_HEIGHT)), stroke=LINE, width=0.15),
    ]


def _tie_breakers(card: AutomaCard) -> list[Shape]:
    y = STEPS_BOTTOM + 8
    corner = tr(
        "{corner, select, top-left {from top left} top-right {from top right} "
        "bottom-left {from bottom left} other {from bottom right}}",
        corner=card.corner,
    )
    return [
        Group(_sectors(card), 12.5, y),
        Group(_reading_arrow(card), 31.5, y),
        Group(_ring(card), 50.5, y),
        stencil(12.5, y + 10.4, tr("sectors"), 6, GREY, "middle"),
        stencil(31.5, y + 10.4, corner, 6, GREY, "middle"),
        stencil(50.5, y + 10.4, tr("cell order"), 6, GREY, "middle"),
    ]


def _sectors(card: AutomaCard) -> list[Shape]:
    corners = ((-7.5, -6.5), (0.2, -6.5), (0.2, 0.2), (-7.5, 0.2))
    start = SECTOR_NAMES.index(card.sector)
    shapes: list[Shape] = []
    for index, (x, y) in enumerate(corners):
        place = (index - start) % len(corners) + 1
        shapes.append(Path(rect(x, y, 7.3, 6.3, 0.6), RUST if place == 1 else WHITE, GREY, 0.15))
        shapes.append(Text(x + 3.65, y + 4.4, str(place), SANS_BOLD, 10, WHITE if place == 1 else INK, "middle"))
    return [*shapes, Path(circle(0, 0, 1.5), LINE, GREY, 0.15)]


def _reading_arrow(card: AutomaCard) -> list[Shape]:
    """Three rows, each an arrow. The boldest is read first, from its dot."""
    down, across = reading_place(card.corner, 1, 1)
    shapes: list[Shape] = []
    for row in range(3):
        y = (row - 1) * 4.4 * down
        colour = RUST if row == 0 else mix(GREY, WHITE, 0.3 * row)
        tip = 7 * across
        shapes.append(Path(line((-tip, y), (tip - 2 * across, y)), stroke=colour, width=1 if row == 0 else 0.6))
        shapes.append(Path(polygon((tip, y), (tip - 2.8 * across, y - 1.5), (tip - 2.8 * across, y + 1.5)), colour))
    return [*shapes, Path(circle(-6.2 * across, -4.4 * down, 1.4), RUST)]


def _ring(card: AutomaCard) -> list[Shape]:
    radius = 2.75
    places = [polar(radius * 3**0.5, angle) for angle in range(0, 360, 60)]
    places.sort(key=lambda place: reading_place(card.corner, place[0], round(place[1], 3)))
    shapes: list[Shape] = [Path(circle(0, 0, 1.5), GREY)]
    for number, (x, y) in enumerate(places, 1):
        shapes.append(Path(hexagon(x, y, radius), RUST if number == 1 else WHITE, GREY, 0.15))
        shapes.append(Text(x, y + 1, str(number), SANS_BOLD, 8.5, WHITE if number == 1 else INK, "middle"))
    return shapes


@cache_per_language
def back() -> Picture:
    middle = WIDTH / 2
    return Picture(
        *CARD,
        [
            Path(rect(0, 0, *CARD), STEEL),
            theme.graph_paper(*CARD, mix(STEEL, LINE, 0.14), 4.5),
            Path(circle(middle, 41, 19), RUST, HAZARD, 0.7),
            hull("ship", middle, 41, 24, STEEL),
            stencil(middle, 73, tr("The Utilizers"), 14, WHITE, "middle"),
            theme.stripes(4, 4, WIDTH - 8, 2.5),
            theme.stripes(4, HEIGHT - 6.5, WIDTH - 8, 2.5),
        ],
    )
