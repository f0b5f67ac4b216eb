"""The solo deck's cards: the portal to look at above, and then the steps of the turn, each as a whole sentence."""

from random import Random

from components.language import kit_text, listed, tr
from components.utilizers.automa import DIFFICULTIES, WITH_NUMBER, AutomaCard, CardStep, Verb
from components.utilizers.automa_words import DIFFICULTY_NAMES, VERB_NAMES, step_text
from components.utilizers.model import PERSONAS, Kit
from components.utilizers.words import PERSONA_LABELS
from generator.art.caching import cache_per_language
from generator.art.colour import WHITE, mix
from generator.art.icons import die
from generator.art.outlines import chamfered, circle, joined, line, rect
from generator.art.planets import planet, stars
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, fitted, measure, paragraph
from generator.games.utilizers import portraits, reading_order, theme
from generator.games.utilizers.cells import BLUE
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, MOTHERSHIP_COLOURS, RUST, SPACE, STEEL, stencil
from generator.model import CARD, Piece, naming

WIDTH, HEIGHT = CARD
LEFT = 4.0
TEXT_WIDTH = WIDTH - 2 * LEFT
SCENE_WIDTH = WIDTH - 4.4
SCENE_TOP = 12.0
PORTAL_BAR = 7.0
FOOT_TOP = 77.8
LOWEST_STEP = 82.4
LEAST_SCENE = 5.0
ICON = 6.0
# A step's silhouette, and the colour of its tile.
STEP_ICONS: dict[Verb, tuple[str, str]] = {
    "arrive": ("ship", "#1d4f8f"),
    "salvage": ("block", "#7a5a1c"),
    "unpack": ("logistics", "#7a5a1c"),
    "build": ("supply", "#2f6f3a"),
    "land": ("supply", "#2f6f3a"),
    "escort": ("base", "#2f6f3a"),
    "raid": ("colony", RUST),
    "ambush": ("fighter", RUST),
    "attack": ("marker", STEEL),
}
# Where each blue portal lies, on every map, as a share of the way from the middle to the edge.
PORTAL_PLACES = ((-0.6, -0.45), (0, -0.62), (0.6, -0.45), (0.6, 0.45), (0, 0.62), (-0.6, 0.45))


def pieces(kit: Kit) -> list[Piece]:
    return [Piece(card.id, "automa", front(kit, card), back(), STEEL) for card in kit.automa]


def front(kit: Kit, card: AutomaCard) -> Picture:
    """The steps take the room that their words need, and the picture has the rest."""
    with naming(f"Solo card {card.id}"):
        steps: list[Shape] = []
        height = 0.0
        for index in range(len(card.steps)):
            step, bottom = _step(kit, card, index)
            steps.append(Group(step, 0, height))
            height += bottom
        # In a longer language the reminder at the foot gives way, since the map and the aid have it too.
        has_foot = FOOT_TOP - height - PORTAL_BAR - SCENE_TOP >= LEAST_SCENE
        top = (FOOT_TOP if has_foot else LOWEST_STEP) - height
        shapes = [
            *theme.plate(*CARD, str(kit_text(card.name)), 12, 10),
            _scene(card, top - PORTAL_BAR - SCENE_TOP),
            Group(_portal_bar(card.portal), 2.2, top - PORTAL_BAR),
            Group(steps, 0, top),
            *(_foot() if has_foot else ()),
            theme.piece_id(WIDTH - 3.6, HEIGHT - 3.6, card.id),
        ]
    return Picture(*CARD, shapes)


def _scene(card: AutomaCard, height: float) -> Group:
    """Ships bearing down on a world, with the card's persona and the decks that it is shuffled into."""
    rng = Random(card.id)
    world = planet(rng.randrange(100, 400), rng.uniform(46, 54), height * rng.uniform(0.75, 1), min(16, height * 0.8))
    flock = [
        hull("ship", rng.uniform(20, 42), rng.uniform(2, height - 5), rng.uniform(2.2, 4), HAZARD, rng.uniform(80, 120))
        for _ in range(round(height / 2))
    ]
    shapes: list[Shape] = [
        Path(rect(0, 0, SCENE_WIDTH, height), SPACE),
        *stars(rng, SCENE_WIDTH, height, WHITE),
        world,
        *flock,
    ]
    side = min(height, 26)
    for persona in PERSONAS:
        if persona == card.persona:
            shapes.append(Group(portraits.portrait(persona).shapes, 0, height - side, side / portraits.SIZE))
    label = _label(card)
    width = measure(label.upper(), SANS_BOLD, 6.5, 0.13) + 4
    shapes += [
        Path(rect(SCENE_WIDTH - width, 0, width, 3.8), HAZARD),
        stencil(SCENE_WIDTH - 2, 2.7, label, 6.5, INK, "end"),
    ]
    return Group(shapes, 2.2, SCENE_TOP, clip=rect(0, 0, SCENE_WIDTH, height))


def _label(card: AutomaCard) -> str:
    if card.mission:
        return tr("Mission {number}", number=card.mission)
    levels = listed([DIFFICULTY_NAMES[level] for level in card.difficulties], "or")
    persona = next((str(label) for persona, label in PERSONA_LABELS.items() if persona == card.persona), "")
    if card.difficulties == DIFFICULTIES:
        return persona or tr("Always")
    return tr("{enemy}: {difficulties}", enemy=persona, difficulties=levels) if persona else levels


def _portal_bar(number: int) -> list[Shape]:
    """Where to look: the portal's die, and its place on a tiny map."""
    words = tr("Near portal {number}", number=number)
    middle, x = PORTAL_BAR / 2, SCENE_WIDTH - 6.6
    places = [(x + across * 5, middle + down * 2.8) for across, down in PORTAL_PLACES]
    return [
        Path(rect(0, 0, SCENE_WIDTH, PORTAL_BAR), mix(BLUE, STEEL, 0.45)),
        die(number, 4.8, middle, 5.2, WHITE, INK),
        stencil(9.2, middle + 1.15, words, fitted(words.upper(), SANS_BOLD, 9.5, 32), WHITE),
        Path(rect(x - 4.8, 0.7, 9.6, PORTAL_BAR - 1.4, 0.5), SPACE),
        Path(joined([circle(*place, 0.45) for place in places]), LINE),
        Path(circle(*places[number - 1], 1), HAZARD),
    ]


def step_icon(step: CardStep, x: float, y: float, size: float) -> list[Shape]:
    silhouette, colour = STEP_ICONS[step.verb]
    if step.mothership:
        silhouette, colour = step.mothership, mix(MOTHERSHIP_COLOURS[step.mothership], INK, 0.25)
    tile = chamfered(x, y, size, size, size / 7)
    return [Path(tile, colour), hull(silhouette, x + size / 2, y + size / 2, size * 0.68, WHITE)]


def _step(kit: Kit, card: AutomaCard, index: int) -> tuple[list[Shape], float]:
    """With its height."""
    step = card.steps[index]
    title = f"{index + 1}. {VERB_NAMES[step.verb]}"
    lines = paragraph(step_text(kit, card, index), (LEFT, ICON + 1.3, TEXT_WIDTH, 13.5), SANS, 8, INK)
    bottom = lines[-1].y + 1.4
    shapes = [
        *step_icon(step, LEFT, 0.9, ICON),
        stencil(LEFT + ICON + 1.5, 5.1, title, fitted(title.upper(), SANS_BOLD, 10, 25)),
        *lines,
        Path(line((LEFT, bottom), (WIDTH - LEFT, bottom)), stroke=LINE, width=0.15),
    ]
    return shapes + (_numbers(step) if step.verb in WITH_NUMBER else []), bottom


def people(count: int, x: float, y: float, colour: str) -> Path:
    """A row of small figures, for a number of opponents."""
    places = [x + (index - (count - 1) / 2) * 1.7 for index in range(count)]
    figures = [circle(at, y - 0.55, 0.42) + rect(at - 0.65, y, 1.3, 0.9, 0.4) for at in places]
    return Path(joined(figures), colour)


def _numbers(step: CardStep) -> list[Shape]:
    """A box for each number of opponents, or one for all."""
    width, gap = 6.6, 0.5
    is_one = len(set(step.numbers)) == 1
    numbers = step.numbers[:1] if is_one else step.numbers
    shapes: list[Shape] = []
    for index, number in enumerate(numbers):
        left = WIDTH - LEFT - (len(numbers) - index) * (width + gap) + gap
        middle = left + width / 2
        shapes.append(Path(chamfered(left, 0.7, width, ICON + 0.4, 0.7), mix(WHITE, HAZARD, 0.45)))
        if not is_one:
            shapes.append(people(index + 1, middle, 2.1, STEEL))
        shapes.append(Text(middle, 5.5 if is_one else 6.5, str(number), SANS_BOLD, 13 if is_one else 11, INK, "middle"))
    return shapes


def _foot() -> list[Shape]:
    """The same on every card."""
    words = tr("From the box to empty cells. Order and ties: top row first, left to right.")
    return [
        Group(reading_order.ring(), LEFT + 3.2, FOOT_TOP + 3.3, 0.44),
        *paragraph(words, (LEFT + 7.6, FOOT_TOP + 0.5, 43, 7.2), SANS, 6.5, GREY, smallest=6),
    ]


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
