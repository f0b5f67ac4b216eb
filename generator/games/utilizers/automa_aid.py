"""The solo deck's aid: its turn, what holds for all cards, and its attacks. Each step is on its card."""

from components.language import tr
from components.utilizers import summary
from components.utilizers.automa_words import terms
from components.utilizers.model import TARGETS, Kit
from components.utilizers.words import TARGET_NAMES
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, line, polygon
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, fitted, paragraph
from generator.games.utilizers import reading_order, theme
from generator.games.utilizers.automa_cards import people
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, RUST, STEEL, stencil
from generator.model import Piece, naming

SIZE = WIDTH, HEIGHT = 186.0, 126.0
ID = "D0"
LEFT = 5.5
FLOW_TOP = 16.0
FLOW_HEIGHT = 27.0
GAP = 5.0
COLUMN_WIDTH = 85.0
RIGHT = LEFT + COLUMN_WIDTH + GAP
COLUMNS_TOP = 49.0
TARGET_ICONS = {"ship": "fighter", "union-ship": "fighter"}


def aid(kit: Kit) -> Piece:
    with naming("The solo deck's aid"):
        shapes = [*theme.plate(*SIZE, tr("The deck's turn"), 14, 11.5), *_flow_chart(), *_terms(), *_attacks(kit)]
    return Piece(ID, "automa", Picture(*SIZE, [*shapes, theme.piece_id(WIDTH - 4.4, HEIGHT - 3.7, ID)]), edge=STEEL)


def _flow_chart() -> list[Shape]:
    ending = tr(
        "They win when no ship is left in the box, or with their motherships, as usual. They are never routed. A "
        "mission may have other goals."
    )
    boxes = (
        (38, tr("1. Draw a card"), tr("If none is left, shuffle the drawn ones first.")),
        (56, tr("2. Do its steps"), tr("Use the number for the size of your team. Skip what cannot be done.")),
        (71, tr("3. Is it over?"), ending),
    )
    shapes: list[Shape] = []
    x, y = LEFT, FLOW_TOP + FLOW_HEIGHT / 2
    for index, (width, title, text) in enumerate(boxes):
        if index:
            shapes.append(Path(line((x - GAP, y), (x - 2, y)), stroke=STEEL, width=0.7))
            shapes.append(Path(polygon((x - 0.2, y), (x - 2.8, y - 1.6), (x - 2.8, y + 1.6)), STEEL))
        shapes += [
            Path(chamfered(x, FLOW_TOP, width, FLOW_HEIGHT, 1.6), mix(WHITE, HAZARD, 0.2), GREY, 0.3),
            stencil(x + 2, FLOW_TOP + 5.4, title, fitted(title.upper(), SANS_BOLD, 10, width - 7), RUST),
            *paragraph(text, (x + 2, FLOW_TOP + 7.4, width - 4, FLOW_HEIGHT - 8.4), SANS, 9.5, INK),
        ]
        x += width + GAP
    return shapes


def _terms() -> list[Shape]:
    shapes: list[Shape] = [stencil(LEFT, COLUMNS_TOP, tr("On every card"), 10, RUST)]
    y = COLUMNS_TOP + 2.5
    for term, meaning in terms().items():
        lines = paragraph(meaning, (LEFT + 19, y, COLUMN_WIDTH - 19, 18), SANS, 9, INK)
        shapes += [stencil(LEFT, lines[0].y, term, fitted(term.upper(), SANS_BOLD, 8.5, 15.5)), *lines]
        y = lines[-1].y + 2.6
    motherships = tr("Any ship next to a planet guards it, for +1 in all. The deck's Supply yields nothing.")
    return [
        *shapes,
        Group(reading_order.numbered_ring(), RIGHT + 9, 114.5, 1),
        *paragraph(motherships, (RIGHT + 21, 111, COLUMN_WIDTH - 27, 10), SANS_BOLD, 9, INK),
    ]


def _attacks(kit: Kit) -> list[Shape]:
    rules = kit.rules
    attackers, blocks = RIGHT + 50, RIGHT + 74
    shapes: list[Shape] = [
        stencil(RIGHT, COLUMNS_TOP, tr("Attack"), 10, RUST),
        Text(attackers, COLUMNS_TOP, tr("least attackers"), SANS_BOLD, 8, GREY, "middle"),
        Text(blocks, COLUMNS_TOP, tr("loot"), SANS_BOLD, 8, GREY, "middle"),
    ]
    y = COLUMNS_TOP
    for target in TARGETS:
        y += 5.6
        shapes += [
            Path(line((RIGHT, y - 4), (RIGHT + COLUMN_WIDTH, y - 4)), stroke=LINE, width=0.2),
            hull(TARGET_ICONS.get(target, target), RIGHT + 2.4, y - 1.2, 4.2, STEEL),
            Text(RIGHT + 6.5, y, str(TARGET_NAMES[target]), SANS, 9.5, INK),
            Text(attackers, y, str(rules.targets[target].attackers), SANS_BOLD, 11, INK, "middle"),
            Text(blocks, y, str(rules.targets[target].blocks), SANS_BOLD, 11, INK, "middle"),
        ]
    shapes.append(Text(RIGHT, y + 8, tr("Roll this or more:"), SANS_BOLD, 9.5, INK))
    for index, need in enumerate(rules.base_need):
        x = RIGHT + 50 + index * 12
        shapes += [
            Path(chamfered(x - 5.2, y + 2.4, 10.4, 8.6, 0.9), mix(WHITE, HAZARD, 0.45)),
            people(index + 1, x, y + 4.3, STEEL),
            Text(x, y + 9.8, f"{need}+", SANS_BOLD, 12, INK, "middle"),
        ]
    return shapes + paragraph(summary.utilizers_modifiers(rules), (RIGHT, y + 13, COLUMN_WIDTH, 17.5), SANS, 9, INK)
