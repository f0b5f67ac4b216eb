"""The six actions of the frigate board, each with room for its damage and for five overlapping Ravagers."""

from components.black_angel import checklists
from components.black_angel.model import ABOARD, BAY_COLOURS, Bay, Rules
from components.black_angel.words import BAY_NAMES, amount
from components.language import tr
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, joined, line, rect
from generator.art.scene import Group, Path, Point, Shape, Text
from generator.art.type import SANS, SANS_BOLD, paragraph
from generator.games.black_angel.cards import PENALTY_WIDTH
from generator.games.black_angel.glyphs import glyph
from generator.games.black_angel.theme import (
    ALARM,
    CARD_HEIGHT,
    INK,
    SQUARE,
    TONES,
    VOID,
    label,
    place_box,
)

WIDTH, HEIGHT = 85.4, 92.0
RAVAGER_PLACES = 5
DAMAGE = (53.0, 10.0, 31.0, 17.0)


def ravager_place(number: int) -> Point:
    return 1 + number * PENALTY_WIDTH, HEIGHT - CARD_HEIGHT - 1


def _ravager_places(tint: str) -> list[Shape]:
    left, top = ravager_place(0)
    last = ravager_place(RAVAGER_PLACES - 1)[0]
    edges = [
        line((ravager_place(n)[0], top), (ravager_place(n)[0], top + CARD_HEIGHT)) for n in range(1, RAVAGER_PLACES)
    ]
    ground = mix(tint, WHITE, 0.6)
    faint = mix(tint, VOID, 0.2)
    words = tr("Overlap Ravagers from the left, so that every penalty shows.")
    return [
        Path(chamfered(left, top, last + SQUARE - left, CARD_HEIGHT, 2), ground),
        Path(joined(edges), stroke=faint, width=0.3, dash=(1.5, 1.5)),
        *(
            glyph("ravager", ravager_place(n)[0] + PENALTY_WIDTH / 2, top + 18, 6, faint)
            for n in range(RAVAGER_PLACES - 1)
        ),
        glyph("ravager", last + SQUARE / 2, top + 22, 22, faint),
        *paragraph(words, (last + 4, top + 41, SQUARE - 8, 14), SANS, 9, INK, "middle"),
    ]


def bay_panel(rules: Rules, bay: Bay) -> list[Shape]:
    colour = BAY_COLOURS[bay]
    aboard = bay in ABOARD.values()
    tones = TONES[colour]
    frame = chamfered(0, 0, WIDTH, HEIGHT, 2.4)
    warning = tr("Damage costs\nnothing here")
    if rules.is_heavily_damaged(bay, rules.heavy_damage):
        warning = tr(
            "{cubes} or more cubes:\nlose {points}",
            cubes=rules.heavy_damage,
            points=amount("point", rules.damage_points),
        )
    return [
        Path(frame, tones.pale),
        Group([Path(rect(0, 0, WIDTH, 9), tones.main)], clip=frame),
        glyph(colour, 5.4, 4.6, 5.4, INK),
        label(9.6, 6.2, str(BAY_NAMES[bay]), INK, 12),
        *(
            Text(WIDTH - 3, 3.9 + 3.2 * n, text, SANS_BOLD, 8, INK, "end")
            for n, text in enumerate(warning.splitlines())
        ),
        *paragraph(checklists.actions(rules)[bay if aboard else "command"], (3, 11, 48.5, 16), SANS, 9.5, INK),
        place_box(*DAMAGE, edge=tones.main),
        glyph("debris", 61, 18.5, 9, mix(ALARM, WHITE, 0.6)),
        Text(67, 19.6, tr("Damage"), SANS, 9, INK),
        *_ravager_places(tones.main),
    ]
