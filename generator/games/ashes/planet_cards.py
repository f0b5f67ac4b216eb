"""The planet cards."""

from functools import cache
from random import Random

from components.ashes.model import CODES, DIGITS, LETTERS, PLANETS, SECOND_DECK_MARK, Kit, card_id, in_second_deck
from components.ashes.words import planet_name
from components.language import kit_text, tr
from generator.art import planets
from generator.art.caching import cache_per_language
from generator.art.colour import WHITE, mix
from generator.art.icons import icon
from generator.art.outlines import circle, ellipse, joined, line, polar, rect, traced
from generator.art.photos import own_picture
from generator.art.scene import Group, Outline, Path, Picture, Shape, Text, Wash
from generator.art.type import SANS, SANS_BOLD, SERIF_BOLD, SERIF_ITALIC, SMALLEST, centred, fitted, measure
from generator.games.ashes import theme
from generator.games.ashes.theme import BRONZE, FAINT_GOLD, GOLD, INK, NIGHT, OXBLOOD, SAND, STARLIGHT, label_in
from generator.model import CARD, Piece, naming

WIDTH, HEIGHT = CARD
CENTRE = WIDTH / 2
SKY = (WIDTH - 4.4, 33.2)
TABLE_LEFT = 6.0
TABLE_TOP = 55.6
CELL_WIDTH = 5.3
CELL_HEIGHT = 6.4


def deck(kit: Kit, second: bool = False) -> list[Piece]:
    cards = range(PLANETS + 1, 2 * PLANETS + 1) if second else range(1, PLANETS + 1)
    return [
        Piece(
            card_id(card),
            "planet",
            front(kit, card),
            back(),
            NIGHT,
            name=kit_text(kit.planet(card).name),
            aliases=[planet_name(kit, card), kit.planet(card).code],
        )
        for card in cards
    ]


def front(kit: Kit, card: int) -> Picture:
    planet = kit.planet(card)
    with naming(f"Planet card {card_id(card)}"):
        words = str(kit_text(planet.name))
        name = Text(CENTRE, 41.9, words, SERIF_BOLD, fitted(words, SERIF_BOLD, 15, 54), INK, "middle")
        sky = own_picture(planet.picture, *SKY) or portrait(planet.number, *SKY)
    shapes: list[Shape] = [
        *theme.plate(*CARD),
        Group(sky, 2.2, 2.2, clip=rect(0, 0, *SKY, 1.6)),
        Path(rect(2.2, 2.2, *SKY, 1.6), stroke=GOLD, width=0.35),
        Path(circle(9.4, 9.4, 5.3), theme.PARCHMENT, GOLD, 0.5),
        Path(circle(9.4, 9.4, 4.55), stroke=BRONZE, width=0.12),
        Text(9.4, 11.35, str(planet.number), SANS_BOLD, 17, INK, "middle"),
        Path(traced("M48.4 2.2 L58.6 2.2 58.6 14.8 53.5 12.6 48.4 14.8 Z"), OXBLOOD, GOLD, 0.35),
        Text(53.5, 10.2, planet.code, SANS_BOLD, 17, WHITE, "middle"),
        name,
        *_figures(kit, card),
        *_distance_table(kit, card),
        theme.piece_id(59.2, 84.3, card_id(card)),
    ]
    if in_second_deck(card):
        shapes += [Path(rect(5.9, 16, 7, 5, 1), GOLD), Text(9.4, 19.8, SECOND_DECK_MARK, SERIF_BOLD, 11, INK, "middle")]
    return Picture(*CARD, shapes)


def portrait(number: int, width: float, height: float) -> list[Shape]:
    """The planet in its patch of sky, as the card and the phone both show it."""
    rng = Random(f"sky {number}")
    x = width / 2
    y = height / 2
    radius = height * 0.39
    haze = mix(NIGHT, planets.colours_of(number)[1], 0.42)
    orbit = Group(
        [Path(ellipse(0, 0, radius * 2, radius * 0.8), stroke=FAINT_GOLD, width=0.14, dash=(0.8, 0.7))],
        x,
        y,
        turn=rng.uniform(-25, 25),
    )
    moons = [
        planets.moon(
            rng,
            *polar(radius * rng.uniform(1.55, 1.85), angle + rng.uniform(-9, 9), x, y),
            radius * rng.uniform(0.09, 0.19),
        )
        for angle in rng.sample((20, 160), rng.choice((0, 1, 1, 2)))
    ]
    return [
        Wash(
            rect(0, 0, width, height),
            (x - radius * 0.3, y - radius * 0.2),
            radius * 2.5,
            ((0, haze), (0.4, haze), (1, NIGHT)),
        ),
        *planets.stars(rng, width, height, STARLIGHT),
        orbit,
        Group([_dial()], x, y, radius / 13),
        planets.planet(number, x, y, radius),
        *moons,
    ]


@cache
def _dial() -> Shape:
    return theme.dial(0, 0, 15.7, mix(NIGHT, GOLD, 0.7), 0.11)


def _figures(kit: Kit, card: int) -> list[Shape]:
    planet = kit.planet(card)
    shapes: list[Shape] = [Path(line((4, 52.2), (59, 52.2)), stroke=GOLD)]
    for x, symbol, number, name in (
        (13.0, "person", planet.population, tr("population")),
        (CENTRE, "corvette", kit.limit(card), tr("ship limit")),
        (50.0, "banner", planet.morale, tr("morale")),
    ):
        left = x - (4.6 + measure(str(number), SANS_BOLD, 14)) / 2
        shapes += [
            icon(symbol, left + 1.8, 46.25, 3.6, OXBLOOD),
            Text(left + 4.6, 47.9, str(number), SANS_BOLD, 14, INK),
            *label_in((x - 9, 48.6, 18, 2.8), name, anchor="middle"),
        ]
    return shapes


def _distance_table(kit: Kit, card: int) -> list[Shape]:
    """Each planet keeps its place on every card, so the eye knows where to look. Dark is one step away."""
    own = kit.planet(card).number
    tints = {1: NIGHT, 2: SAND}
    cells: dict[str, list[Outline]] = {}
    pips: dict[str, list[Outline]] = {}
    texts: list[Shape] = []
    for index, steps in enumerate(kit.distances[own - 1]):
        row, column = divmod(index, len(LETTERS))
        left = TABLE_LEFT + column * CELL_WIDTH
        top = TABLE_TOP + row * CELL_HEIGHT
        x = left + CELL_WIDTH / 2
        if not steps:
            texts.append(icon("target", x, top + CELL_HEIGHT / 2, 4, OXBLOOD))
            continue
        cells.setdefault(tints.get(steps, theme.PARCHMENT), []).append(
            rect(left + 0.2, top + 0.2, CELL_WIDTH - 0.4, CELL_HEIGHT - 0.4)
        )
        near = steps == 1
        texts.append(
            Text(
                x,
                top + 3.7,
                str(index + 1),
                SANS_BOLD if near else SANS,
                10 if near else 8,
                WHITE if near else INK,
                "middle",
            )
        )
        dots = [x + (n - (steps - 1) / 2) * 0.98 for n in range(steps)]
        pips.setdefault(GOLD if near else INK, []).extend(
            line((dot, top + 5.05), (dot + 0.02, top + 5.05)) for dot in dots
        )
    return [
        *(Path(joined(boxes), colour, mix(colour, BRONZE, 0.35), 0.1) for colour, boxes in cells.items()),
        *texts,
        *(Path(joined(dots), stroke=colour, width=0.64) for colour, dots in pips.items()),
        *_table_headings(kit),
        *centred(tr("Dark: one step away. Each dot is a step."), (4, 82, 49.5, 3), SERIF_ITALIC, 6.5, INK),
    ]


def _table_headings(kit: Kit) -> list[Shape]:
    """Where numbers run in the order of the codes, the table shows each neighbour's code as well."""
    if tuple(planet.code for planet in kit.planets) != CODES:
        return []
    letters = [(TABLE_LEFT + (n + 0.5) * CELL_WIDTH, TABLE_TOP - 0.6, letter) for n, letter in enumerate(LETTERS)]
    digits = [(TABLE_LEFT - 1.4, TABLE_TOP + (n + 0.62) * CELL_HEIGHT, digit) for n, digit in enumerate(DIGITS)]
    return [Text(x, y, text, SANS_BOLD, SMALLEST + 0.5, OXBLOOD, "middle") for x, y, text in letters + digits]


@cache_per_language
def back() -> Picture:
    return Picture(
        *CARD,
        [
            *theme.night_plate(*CARD, "planet back"),
            theme.compass(CENTRE, HEIGHT / 2, 20),
            *theme.above_and_below(tr("The Ashes\nof Empire"), CENTRE, 15.6, 75.6),
        ],
    )
