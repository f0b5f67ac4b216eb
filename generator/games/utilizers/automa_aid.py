"""The solo deck's aid: its turn as a flow chart, and every step in full."""

from components.language import tr
from components.utilizers.automa import VERBS
from components.utilizers.automa_words import VERB_NAMES, in_full, sector_portals, terms
from components.utilizers.model import Kit
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, line, polygon
from generator.art.scene import Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.utilizers import theme
from generator.games.utilizers.automa_cards import step_icon
from generator.games.utilizers.theme import GREY, HAZARD, INK, RUST, STEEL, stencil
from generator.model import Piece, naming

SIZE = WIDTH, HEIGHT = 186.0, 126.0
ID = "D0"
LEFT = 5.5
FLOW_TOP = 16.0
FLOW_HEIGHT = 20.0
COLUMN_WIDTH = 85.0
COLUMNS_TOP = 41.0


def aid(kit: Kit) -> Piece:
    with naming("The solo deck's aid"):
        shapes = [
            *theme.plate(*SIZE, tr("The Utilizers' deck: house rules"), 14, 11.5),
            *_flow_chart(kit),
            *_steps(kit),
            *_terms(kit),
        ]
    return Piece(ID, "automa", Picture(*SIZE, [*shapes, theme.piece_id(WIDTH - 4.4, HEIGHT - 3.7, ID)]), edge=STEEL)


def _box(x: float, width: float, title: str, text: str, is_question: bool) -> list[Shape]:
    fill = mix(WHITE, HAZARD, 0.3) if is_question else WHITE
    return [
        Path(chamfered(x, FLOW_TOP, width, FLOW_HEIGHT, 3.5 if is_question else 0.8), fill, GREY, 0.3),
        stencil(x + width / 2, FLOW_TOP + 4.4, title, 8.5, RUST, "middle"),
        *paragraph(text, (x + 1.2, FLOW_TOP + 5.8, width - 2.4, 13.8), SANS, 8, INK, "middle"),
    ]


def _flow_chart(kit: Kit) -> list[Shape]:
    rules = kit.rules
    steps = tr("Top to bottom. 2 / 3 / 4 is for one, two or three opponents. Skip what cannot be done.")
    spreading = tr(
        "Then they spread from the fullest sector until each has {count} ships, and win.", count=rules.fleet_per_sector
    )
    # Each box's width and words, and whether it asks a question.
    boxes = (
        (27, tr("Draw"), tr("If no card is left, shuffle the drawn ones first."), False),
        (37, tr("Do its steps"), steps, False),
        (45, tr("Box empty?"), spreading, True),
        (24, tr("A goal met?"), tr("Then the Utilizers have won."), True),
        (22, tr("Your turn"), tr("After round {round}'s card, you have won.", round=rules.rounds), False),
    )
    shapes: list[Shape] = []
    x, y = LEFT, FLOW_TOP + FLOW_HEIGHT / 2
    for index, (width, title, text, is_question) in enumerate(boxes):
        if index:
            shapes.append(Path(line((x - 5, y), (x - 2, y)), stroke=STEEL, width=0.7))
            shapes.append(Path(polygon((x - 0.2, y), (x - 2.8, y - 1.6), (x - 2.8, y + 1.6)), STEEL))
            if boxes[index - 1][-1]:
                shapes.append(Text(x - 2.5, y - 2.4, tr("no"), SANS_BOLD, 8, INK, "middle"))
        shapes += _box(x, width, title, text, is_question)
        x += width + 5
    return shapes


def _steps(kit: Kit) -> list[Shape]:
    """The first seven in the left column, and the others in the right."""
    shapes: list[Shape] = []
    for x, verbs in ((LEFT, VERBS[:7]), (LEFT + COLUMN_WIDTH + 5, VERBS[7:])):
        y = COLUMNS_TOP - 2
        for verb in verbs:
            lines = paragraph(in_full(kit, verb), (x + 8.2, y + 3.2, COLUMN_WIDTH - 8.2, 15), SANS, 8, INK)
            shapes += [*step_icon(verb, x, y + 0.2, 6.6), stencil(x + 8.2, y + 2.4, str(VERB_NAMES[verb]), 8.5), *lines]
            y = lines[-1].y + 2.2
    return shapes


def _terms(kit: Kit) -> list[Shape]:
    entries = terms() | {tr("Portals"): tr("Each sector has one: {portals}.", portals=sector_portals(kit))}
    x, y = LEFT + COLUMN_WIDTH + 5, 58.5
    shapes: list[Shape] = [Path(chamfered(x - 1.5, y - 2, COLUMN_WIDTH + 2, 62.5, 1.2), WHITE, GREY, 0.2)]
    for term, meaning in entries.items():
        lines = paragraph(meaning, (x + 14.5, y, COLUMN_WIDTH - 15, 15), SANS, 8, INK)
        shapes += [stencil(x, lines[0].y, term, 8, RUST), *lines]
        y = lines[-1].y + 2.6
    return shapes
