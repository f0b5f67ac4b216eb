"""The six actions of the frigate board, each with room for its damage and for five overlapping Ravagers."""

from collections.abc import Sequence

from components.black_angel import checklists
from components.black_angel.model import ABOARD, BAY_COLOURS, Bay, Colour, Rules
from components.black_angel.words import BAY_NAMES
from generator.art.colour import WHITE, mix
from generator.art.icons import die
from generator.art.outlines import chamfered, rect
from generator.art.scene import Group, Path, Point, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST_FOR_RULES, centred, measure
from generator.games.black_angel.cards import PENALTY_WIDTH
from generator.games.black_angel.glyphs import glyph, good
from generator.games.black_angel.scenes import bays as scenes
from generator.games.black_angel.theme import (
    ALARM,
    CARD_HEIGHT,
    GLASS,
    INK,
    STEEL,
    TEAL,
    TONES,
    VOID,
    hexagon,
    label_in,
    place_box,
)

WIDTH, HEIGHT = 85.4, 92.0
RAVAGER_PLACES = 5
DAMAGE = (53.0, 10.0, 31.0, 17.0)
FORMULA = (1.4, 10.0, 50.4, 17.0)
ICON = 6.8
# In a formula: a number or a sign in writing, or a picture round the origin.
Term = str | Shape


def ravager_place(number: int) -> Point:
    return 1 + number * PENALTY_WIDTH, HEIGHT - CARD_HEIGHT - 1


def _row(terms: Sequence[Term], x: float, y: float, room: float, largest: float = 1.0, ink: str = INK) -> Group:
    """Centred on (x, y)."""
    shapes: list[Shape] = []
    left = 0.0
    for term in terms:
        if isinstance(term, str):
            shapes.append(Text(left, 1.6, term, SANS_BOLD, 14, ink))
            left += measure(term, SANS_BOLD, 14) + 0.5
        else:
            shapes.append(Group([term], left + ICON / 2))
            left += ICON + 0.5
    scale = min(largest, room / left)
    return Group(shapes, x - scale * (left - 0.5) / 2, y, scale)


def _hex(colour: Colour) -> Shape:
    return Group([Path(hexagon(0, 0, 3.7), TONES[colour].deep), glyph(colour, 0, 0, 3.8, WHITE)])


def _formulas(rules: Rules, bay: Bay) -> list[list[Term]]:
    """What so many pips do. A command has a second row, for what it lays and scores."""
    colour = BAY_COLOURS[bay]
    gives = glyph("arrow", 0, 0, 4.4, STEEL)
    point = good("point", 0, 0, 6.2)

    def pips(count: int) -> list[Term]:
        dice = die(1, 0, 0, ICON, TONES[colour].main, INK)
        return [dice, gives] if count == 1 else [str(count), dice, gives]

    match bay:
        case "research":
            tile = Group([Path(chamfered(-3.4, -3.4, ICON, ICON, 0.9), GLASS), glyph("research", 0, 0, 4.8, WHITE)])
            return [
                [*pips(rules.technology_price), tile],
                [*pips(rules.advanced_price), glyph("advanced", 0, 0, ICON, TEAL)],
            ]
        case "repair":
            return [[*pips(1), good("debris", 0, 0, ICON), f" +{rules.repair_points}", point]]
        case "destroy":
            return [[*pips(1), glyph("ravager", 0, 0, ICON, ALARM), f" +{rules.destroy_points}", point]]
    crew = [good("card", 0, 0, 6.2), good("ship", 0, 0, 6.2), good("robot", 0, 0, 6.2)]
    return [[*pips(1), _hex(colour), f" +{rules.points_per_hex}", point], [*crew, f" +{rules.landing_points}", point]]


def _action(rules: Rules, bay: Bay) -> list[Shape]:
    x, y, width, height = FORMULA
    rows = _formulas(rules, bay)
    step = height / len(rows)
    largest = 1.0 if len(rows) > 1 else 1.3
    return [
        place_box(*FORMULA),
        *(_row(row, x + width / 2, y + (number + 0.5) * step, width - 4, largest) for number, row in enumerate(rows)),
    ]


def _damage(rules: Rules, bay: Bay) -> list[Shape]:
    """The price of heavy damage stands above its place, where no cube covers it."""
    x, y, width, height = DAMAGE
    faint = mix(ALARM, WHITE, 0.7)
    shapes: list[Shape] = [
        place_box(*DAMAGE, mix(ALARM, WHITE, 0.93), ALARM),
        *(glyph("debris", x + width / 2 + across, y + height / 2, 10, faint) for across in (-7, 7)),
    ]
    if rules.is_heavily_damaged(bay, rules.heavy_damage):
        cube, point = good("debris", 0, 0, 6), good("point", 0, 0, 6)
        warning: list[Term] = [f"{rules.heavy_damage}+", cube, f": −{rules.damage_points}", point]
        shapes += [
            place_box(x, 1.4, width, 7.4, WHITE, ALARM),
            _row(warning, x + width / 2, 5.1, width - 2, 0.9, ALARM),
        ]
    return shapes


def _room(rules: Rules, bay: Bay) -> list[Shape]:
    """The action in words lies under its Ravagers, and a tab marks where the edge of each one goes."""
    left, top = ravager_place(0)
    words = checklists.actions(rules)[bay if bay in ABOARD.values() else "command"]
    plate = (left, HEIGHT - 13, scenes.WIDTH, 12)
    shapes: list[Shape] = [
        Group([scenes.bay_scene(bay)], left, top),
        Path(rect(*plate), VOID),
        *centred(
            words, (left + 2.4, plate[1] + 0.4, scenes.WIDTH - 4.8, 10.4), SANS, 9, WHITE, smallest=SMALLEST_FOR_RULES
        ),
    ]
    for number in range(RAVAGER_PLACES):
        x = ravager_place(number)[0]
        shapes += [Path(chamfered(x, top - 0.4, 6, 5, 1), ALARM), glyph("ravager", x + 3, top + 2.1, 3.6, WHITE)]
    return shapes


def bay_panel(rules: Rules, bay: Bay, furnished: bool = True) -> list[Shape]:
    """Unfurnished, it has no picture of its room."""
    colour = BAY_COLOURS[bay]
    tones = TONES[colour]
    left, top = ravager_place(0)
    bare = [place_box(left, top, scenes.WIDTH, CARD_HEIGHT, mix(tones.deep, VOID, 0.3), tones.deep)]
    return [
        Path(chamfered(0, 0, WIDTH, HEIGHT, 1.6), tones.main),
        glyph(colour, 5.8, 5.2, 5.4, INK),
        *label_in((10, 1.8, DAMAGE[0] - 11, 7), str(BAY_NAMES[bay]), INK, 12),
        *_action(rules, bay),
        *_damage(rules, bay),
        *(_room(rules, bay) if furnished else bare),
    ]
