"""The Civilization cards: what you earn and own, and what each work order costs."""

from components.language import Message, kit_text, tr
from components.utilizers.model import MOST_OPPONENTS, PURCHASES, Civilization, Fleet, Kit
from components.utilizers.words import LABELS, trait_sentences
from generator.art.colour import WHITE, mix
from generator.art.icons import icon
from generator.art.outlines import chamfered, circle, rect
from generator.art.photos import own_picture
from generator.art.scene import Group, Path, Picture, Shape, without_text
from generator.art.type import SANS, SANS_BOLD, SANS_ITALIC, SMALLEST_FOR_RULES, centred
from generator.games.utilizers import signs, theme
from generator.games.utilizers.automa_cards import people
from generator.games.utilizers.cells import hexagon
from generator.games.utilizers.flagships import HOMES, flagship, home_sky
from generator.games.utilizers.silhouettes import HULLS, hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, PAPER, SPACE, STEEL
from generator.model import Piece, naming

# Six fill a sheet of A4 or Letter, and plundered markers have room on the picture.
SIZE = WIDTH, HEIGHT = 94.0, 88.0
SKY = WIDTH, 27.0
LEFT = 4.0
TRAITS_TOP, FLEETS_TOP, PRICES_TOP = 32.6, 43.6, 69.4
PANEL = Path(chamfered(2.2, TRAITS_TOP, WIDTH - 4.4, PRICES_TOP - TRAITS_TOP - 0.6, 1.4), PAPER)
ROW = 7.0
SHIPS_LEFT = 33.0
PRICE_ICONS = {"ship": "fighter", "technology": "hyperlaser"}


def deck(kit: Kit, federations: int = 1, backs: bool = True) -> list[Piece]:
    """Every opponent may take the Federation, so it may have several cards."""
    copies = [kit.civilization("federation")] * (federations - 1)
    return [
        Piece(
            f"V{number}",
            "civilization",
            front(kit, each, f"V{number}"),
            back(each) if backs else None,
            STEEL,
            name=kit_text(each.name),
        )
        for number, each in enumerate([*kit.civilizations, *copies], 1)
    ]


def front(kit: Kit, civilization: Civilization, card: str) -> Picture:
    words = (LEFT, TRAITS_TOP, WIDTH - 2 * LEFT, FLEETS_TOP - TRAITS_TOP)
    sentences = trait_sentences(kit, civilization)
    traits = ("\n" if len(sentences) == 2 else " ").join(sentences)
    with naming(f"Civilization card {card}"):
        shapes = [
            Path(rect(0, 0, *SIZE), STEEL),
            *_heading(civilization),
            *_plundered_markers(kit),
            PANEL,
            *centred(traits, words, SANS_BOLD, 9.5, INK, smallest=SMALLEST_FOR_RULES),
            *_fleets(kit, civilization),
            *_prices(kit, civilization),
            theme.piece_id(WIDTH - 3.4, 5, card, WHITE),
        ]
    return Picture(*SIZE, shapes)


def sketch(kit: Kit, civilization: Civilization) -> Picture:
    """The front with no words, to be drawn small."""
    shapes: list[Shape] = [
        Path(rect(0, 0, *SIZE), STEEL),
        Group(home_sky(civilization.id, *SKY), clip=rect(0, 0, *SKY)),
        *_emblem(civilization, 9.6, 10.6, 6.2),
        *_plundered_markers(kit),
        PANEL,
        *_fleets(kit, civilization),
        *_prices(kit, civilization),
    ]
    return Picture(*SIZE, without_text(shapes))


def _emblem(civilization: Civilization, x: float, y: float, radius: float) -> list[Shape]:
    return [Path(hexagon(x, y, radius), STEEL, HAZARD, 0.5), icon(civilization.emblem, x, y, radius * 1.1, HAZARD)]


def _heading(civilization: Civilization) -> list[Shape]:
    own = own_picture(civilization.picture, *SKY)
    # An owner's picture may be light behind the name.
    sky = [*own, Path(chamfered(2.2, 3, 55, 22), SPACE, opacity=0.7)] if own else home_sky(civilization.id, *SKY)
    return [
        Group(sky, clip=rect(0, 0, *SKY)),
        *_emblem(civilization, 9.6, 10.6, 6.2),
        *centred(str(kit_text(civilization.name)).upper(), (17, 4, 40, 13.4), SANS_BOLD, 17, WHITE, "start"),
        *centred(str(kit_text(civilization.motto)), (LEFT, 18, 49, 7), SANS_ITALIC, 8.5, HAZARD, "start"),
    ]


def _plundered_markers(kit: Kit) -> list[Shape]:
    words = tr("Plundered markers lie here: −{loss} income each.", loss=kit.rules.income_per_planet)
    return [
        Path(rect(0, SKY[1], WIDTH, 4.8), HAZARD),
        hull("colony", LEFT + 1.8, SKY[1] + 2.5, 3.6, INK),
        *signs.rule(words, (LEFT + 5, SKY[1] + 0.3, WIDTH - 2 * LEFT - 5, 4.2)),
    ]


def _ship(silhouette: str, x: float, y: float, size: float, at_start: bool) -> Shape:
    if at_start:
        return hull(silhouette, x, y, size, STEEL)
    return Group([Path(HULLS[silhouette], WHITE, GREY, 0.8)], x, y, size / 20)


def _fleets(kit: Kit, civilization: Civilization) -> list[Shape]:
    """A row for each number of Civilizations."""

    def heading(words: Message, x: float, width: float) -> list[Shape]:
        return [*centred(str(words), (x, FLEETS_TOP, width, 3.4), SANS, 7.5, GREY, "start")]

    y = FLEETS_TOP + 1.7
    shapes = [
        *heading(Message("Team"), LEFT + 0.6, 13),
        *heading(Message("Income"), 18.4, 14),
        _ship("fighter", SHIPS_LEFT + 2.6, y, 2.9, at_start=True),
        *heading(Message("At the start"), SHIPS_LEFT + 4.8, 21),
        _ship("fighter", SHIPS_LEFT + 28, y, 2.9, at_start=False),
        *heading(Message("Can be built"), SHIPS_LEFT + 30.2, 26),
    ]
    for opponents in range(1, MOST_OPPONENTS + 1):
        shapes += _fleet(kit.fleet(civilization.id, opponents), FLEETS_TOP + 0.2 + opponents * ROW)
    return shapes


def _fleet(fleet: Fleet, y: float) -> list[Shape]:
    ships = [("fighter", number < fleet.ships) for number in range(fleet.most_ships)]
    cruisers = [("cruiser", number < fleet.cruisers) for number in range(fleet.most_cruisers)]
    step = min(6.7, (WIDTH - LEFT - SHIPS_LEFT - 3) / max(1, len(ships + cruisers)))
    shapes: list[Shape] = [
        Path(chamfered(3.4, y - ROW / 2 + 0.25, WIDTH - 6.8, ROW - 0.5, 1), mix(PAPER, LINE, 0.3)),
        Group([people(fleet.opponents, 0, 0, STEEL)], 10, y, 2.1),
        *signs.coin(f"+{fleet.income}", 23, y, 6.3),
    ]
    for index, (silhouette, at_start) in enumerate(ships):
        shapes.append(_ship(silhouette, SHIPS_LEFT + (index + 0.5) * step, y + 0.1, 0.8 * step, at_start))
    for index, (silhouette, at_start) in enumerate(cruisers, len(ships)):
        shapes.append(_ship(silhouette, SHIPS_LEFT + 2.4 + (index + 0.5) * step, y, 0.86 * step, at_start))
    return shapes


def _prices(kit: Kit, civilization: Civilization) -> list[Shape]:
    prices = kit.prices_of(civilization.id)
    offered = [(purchase, price) for purchase in PURCHASES if (price := prices.of(purchase)) is not None]
    step = (WIDTH - 6) / max(1, len(offered))
    shapes: list[Shape] = []
    for index, (purchase, price) in enumerate(offered):
        x, y = 3 + (index + 0.5) * step, PRICES_TOP + 6
        shapes += [
            Path(chamfered(x - step / 2 + 0.3, PRICES_TOP + 0.4, step - 0.6, 15.6, 1.2), mix(STEEL, GREY, 0.4)),
            hull(PRICE_ICONS.get(purchase, purchase), x - 3.7, y, 7.8, WHITE),
            *signs.coin(price, x + 4.4, y + 0.6, 7),
            *centred(str(LABELS[purchase]), (x - step / 2 + 0.4, y + 5, step - 0.8, 4), SANS_BOLD, 8, WHITE),
        ]
    return shapes


def back(civilization: Civilization) -> Picture:
    """The side to choose by."""
    middle, glow = WIDTH / 2, HOMES[civilization.id].glow
    rings = circle(middle, 32, 27) + circle(middle, 32, 33)
    name, advice = (str(kit_text(text)) for text in (civilization.name, civilization.advice))
    with naming(f"The back of the card of {civilization.id}"):
        shapes: list[Shape] = [
            Path(rect(0, 0, *SIZE), STEEL),
            theme.graph_paper(*SIZE, mix(STEEL, LINE, 0.14), 4.5),
            Path(rings, stroke=GREY),
            Path(hexagon(middle, 32, 23), mix(glow, SPACE, 0.45), HAZARD, 0.7),
            flagship(civilization.id, middle, 32, 0.72, 35),
            theme.stripes(4, 4, WIDTH - 8, 2.5),
            theme.stripes(4, HEIGHT - 6.5, WIDTH - 8, 2.5),
            *centred(name.upper(), (6, 58, WIDTH - 12, 8), SANS_BOLD, 17, WHITE),
            *centred(advice, (8, 66.5, WIDTH - 16, 13.5), SANS_ITALIC, 9.5, HAZARD, smallest=7),
        ]
    return Picture(*SIZE, shapes)
