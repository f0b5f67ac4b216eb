"""The Civilization cards."""

from random import Random

from components.language import Message, kit_text, tr
from components.utilizers.model import MOST_OPPONENTS, PURCHASES, Civilization, Kit
from components.utilizers.words import traits
from generator.art.caching import cache_per_language
from generator.art.colour import WHITE, mix
from generator.art.icons import icon
from generator.art.outlines import chamfered, circle, line, rect
from generator.art.photos import own_picture
from generator.art.planets import planet, stars
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SANS_ITALIC, fitted, paragraph
from generator.games.utilizers import theme
from generator.games.utilizers.cells import hexagon
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, RUST, SPACE, STEEL, stencil
from generator.model import CARD, Piece, naming

WIDTH, HEIGHT = CARD
SKY = (WIDTH - 4.4, 15.5)
SKY_TOP = 12.0
PRICES_TOP = 53.0
FLEETS_TOP = 66.5
PRICE_ICONS = {"ship": "fighter", "technology": "hyperlaser"}
PRICE_NAMES = {
    "ship": Message("ship"),
    "cruiser": Message("cruiser"),
    "colony": Message("colony"),
    "base": Message("base"),
    "technology": Message("tech"),
}
HOME_WORLDS = {"federation": 1, "republic": 15, "monarchy": 29, "chaos": 3, "anarchy": 18, "union": 8}


def deck(kit: Kit, opponents: int = MOST_OPPONENTS) -> list[Piece]:
    """Every opponent may take the Federation, so each further one adds a copy of its card."""
    copies = [kit.civilization("federation")] * (opponents - 1)
    return [
        Piece(f"V{n}", "civilization", front(kit, each, f"V{n}"), back(), STEEL)
        for n, each in enumerate([*kit.civilizations, *copies], 1)
    ]


def front(kit: Kit, civilization: Civilization, card: str) -> Picture:
    with naming(f"Civilization card {card}"):
        shapes = [
            *theme.plate(*CARD, str(kit_text(civilization.name)), 14, 10),
            *_picture(civilization),
            *_words(kit, civilization),
        ]
    shapes += _prices(kit, civilization)
    return Picture(*CARD, [*shapes, *_fleets(kit, civilization), *id_tab(card, SKY_TOP)])


def id_tab(card: str, top: float) -> list[Shape]:
    """In the corner of a card's picture."""
    return [Path(rect(WIDTH - 8.6, top, 6.5, 3.2), STEEL), theme.piece_id(WIDTH - 3.6, top + 2.3, card, WHITE)]


def _picture(civilization: Civilization) -> list[Shape]:
    sky: list[Shape] = [
        Path(rect(0, 0, *SKY), SPACE),
        *stars(Random(civilization.id), *SKY, WHITE),
        planet(HOME_WORLDS[civilization.id], 46, 15, 13),
        hull("fighter", 21, 4, 3.6, WHITE, 70),
        hull("fighter", 27, 8, 5, WHITE, 70),
    ]
    middle = SKY_TOP + SKY[1] / 2
    return [
        Group(own_picture(civilization.picture, *SKY) or sky, 2.2, SKY_TOP, clip=rect(0, 0, *SKY)),
        Path(hexagon(10.5, middle, 6.6), STEEL, HAZARD, 0.5),
        icon(civilization.emblem, 10.5, middle, 7.2, HAZARD),
    ]


def _words(kit: Kit, civilization: Civilization) -> list[Shape]:
    motto = str(kit_text(civilization.motto))
    motto_size = fitted(motto, SANS_ITALIC, 8, 54)

    bonuses = paragraph(traits(kit, civilization), (4, 32.4, WIDTH - 8, PRICES_TOP - 39.6), SANS, 8.5, INK, "middle")
    advice = paragraph(
        str(kit_text(civilization.advice)), (4, PRICES_TOP - 7.4, WIDTH - 8, 6.6), SANS_ITALIC, 8, GREY, "middle", 7
    )
    return [Text(WIDTH / 2, 30.6, motto, SANS_ITALIC, motto_size, RUST, "middle"), *bonuses, *advice]


def _prices(kit: Kit, civilization: Civilization) -> list[Shape]:
    prices = kit.prices_of(civilization.id)
    offered = [(purchase, price) for purchase in PURCHASES if (price := prices.of(purchase)) is not None]
    step = (WIDTH - 8) / len(offered)
    shapes: list[Shape] = [Path(chamfered(3.4, PRICES_TOP, WIDTH - 6.8, 10, 1), STEEL)]
    for index, (purchase, price) in enumerate(offered):
        x = 4 + (index + 0.5) * step
        shapes += [
            hull(PRICE_ICONS.get(purchase, purchase), x - 2.3, PRICES_TOP + 3.6, 3.4, WHITE),
            Path(circle(x + 2, PRICES_TOP + 3.6, 2.2), HAZARD),
            Text(x + 2, PRICES_TOP + 4.65, str(price), SANS_BOLD, 8.5, INK, "middle"),
            Text(x, PRICES_TOP + 8.6, str(PRICE_NAMES[purchase]), SANS, 6.5, WHITE, "middle"),
        ]
    return shapes


def _fleets(kit: Kit, civilization: Civilization) -> list[Shape]:
    """A row for each number of opponents."""
    headings = {9.5: tr("opponents"), 23.5: tr("start with"), 39: tr("at most"), 53.5: tr("income")}
    shapes: list[Shape] = [
        Text(x, FLEETS_TOP - 0.6, text, SANS_BOLD, 6.5, GREY, "middle") for x, text in headings.items()
    ]
    for opponents in range(1, MOST_OPPONENTS + 1):
        fleet = kit.fleet(civilization.id, opponents)
        y = FLEETS_TOP + opponents * 4.5 - 2
        shapes += [
            Path(line((4, y - 2.25), (WIDTH - 4, y - 2.25)), stroke=LINE),
            Text(9.5, y + 1.15, str(opponents), SANS_BOLD, 10, RUST, "middle"),
            *_ships(23.5, y, fleet.ships, fleet.cruisers),
            *_ships(39, y, fleet.most_ships, fleet.most_cruisers),
            Text(53.5, y + 1.15, str(fleet.income), SANS_BOLD, 10, INK, "middle"),
        ]
    return [
        *shapes,
        hull("fighter", 20, 83, 2.4, GREY),
        Text(21.8, 83.8, str(PRICE_NAMES["ship"]), SANS, 6.5, GREY),
        hull("cruiser", 31, 83, 2.6, GREY),
        Text(33, 83.8, str(PRICE_NAMES["cruiser"]), SANS, 6.5, GREY),
    ]


def _ships(x: float, y: float, ships: int, cruisers: int) -> list[Shape]:
    shapes: list[Shape] = []
    for at, silhouette, count in ((x - 3.4, "fighter", ships), (x + 3.2, "cruiser", cruisers)):
        shapes.append(Text(at - 0.5, y + 1.15, str(count), SANS_BOLD, 10, INK, "end"))
        shapes.append(hull(silhouette, at + 1.5, y, 3.3, INK if count else LINE))
    return shapes


@cache_per_language
def back() -> Picture:
    rings = circle(WIDTH / 2, 41, 17) + circle(WIDTH / 2, 41, 23)
    return Picture(
        *CARD,
        [
            Path(rect(0, 0, *CARD), STEEL),
            theme.graph_paper(*CARD, mix(STEEL, LINE, 0.14), 4.5),
            Path(rings, stroke=GREY),
            Path(hexagon(WIDTH / 2, 41, 14), STEEL, HAZARD, 0.7),
            hull("headquarters", WIDTH / 2, 40, 14, HAZARD),
            stencil(WIDTH / 2, 73, tr("Civilization"), 14, WHITE, "middle"),
            theme.stripes(4, 4, WIDTH - 8, 2.5),
            theme.stripes(4, HEIGHT - 6.5, WIDTH - 8, 2.5),
        ],
    )
