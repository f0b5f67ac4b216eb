"""Delegation and Ravager cards. A delegation's picture has room for a robot and a ship, clear of its words."""

from collections.abc import Sequence

from msgspec.structs import replace

from components.black_angel.effects import Effect
from components.black_angel.model import BAY_COLOURS, Colour, Delegation, Kit, Ravager
from components.black_angel.words import BAY_NAMES, PEOPLES, text_of
from components.language import Message, kit_text, tr
from generator.art.caching import cache_per_language
from generator.art.colour import WHITE, mix
from generator.art.outlines import chamfered, joined, polygon, rect
from generator.art.photos import own_picture
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST, SMALLEST_FOR_RULES, fitted, measure, paragraph
from generator.games.black_angel.glyphs import formula, glyph, good
from generator.games.black_angel.scenes.choosing import delegation_scene, ravager_scene
from generator.games.black_angel.theme import (
    ALARM,
    BLOOD,
    CARD_HEIGHT,
    INK,
    SQUARE,
    TOKEN,
    TONES,
    VOID,
    hexagon,
    label_in,
    piece_id,
    sky,
)
from generator.model import Piece, naming

MIDDLE, SAFE = SQUARE / 2, 3.2
WIDE = SQUARE - 2 * SAFE
PICTURE_TOP, PICTURE_FOOT = 7.6, 40.0
# From one line of a rule to the next, and how many there may be.
LINE, MOST_LINES = 3.45, 4
WORDS_FOOT = 54.5
BAND = (1.4, 56.2, SQUARE - 2.8, 5.4)
# The top left corners of the robot and the ship, clear of the longest rule.
CREW_TOP = PICTURE_FOOT - (MOST_LINES - 2) * LINE - TOKEN
CREW_PLACES = ((3.0, CREW_TOP), (SQUARE - 3 - TOKEN, CREW_TOP))
# Ravagers on one action overlap, and leave this much of each one's left side in sight.
PENALTY_WIDTH = 10.6
PINK = "#ff8095"


def title(name: str, sign: str, colour: str, ink: str = WHITE, room: float = WIDE - 4.6) -> list[Shape]:
    """`name` is as in the kit. One that is too long for a line takes two, in the smallest type."""
    name = str(kit_text(name))
    mark = glyph(sign, SAFE + 1.8, 5, 3.6, colour)
    if measure(name, SANS_BOLD, SMALLEST) <= room:
        return [mark, Text(SAFE + 4.6, 6, name, SANS_BOLD, fitted(name, SANS_BOLD, 8.5, room), ink)]
    lines = paragraph(name, (SAFE + 4.6, 0, room, 5), SANS_BOLD, SMALLEST, ink, smallest=SMALLEST)
    return [mark, *(replace(line, y=4.5 + 2.2 * number) for number, line in enumerate(lines))]


def words(sentence: str, foot: float) -> list[Text]:
    """Two lines end at `foot`, broken after the colon where that fits. One lies between them, and more reach higher."""
    before, colon, after = sentence.rpartition(": ")
    if colon and _fits(before + colon) and _fits(after) and not _fits(sentence):
        sentence = f"{before}:\n{after}"
    lines = paragraph(sentence, (SAFE, 0, WIDE, MOST_LINES * LINE), SANS, SMALLEST_FOR_RULES, INK, "middle")
    down = foot - lines[-1].y - (0.6 * LINE if len(lines) == 1 else 0)
    return [replace(line, y=line.y + down) for line in lines]


def _fits(text: str) -> bool:
    return measure(text, SANS, SMALLEST_FOR_RULES) <= WIDE


def rise(lines: Sequence[Text]) -> float:
    """How far whatever lies above these words must move up."""
    return max(0, len(lines) - 2) * LINE


def footer(sign: str, text: str, id_: str, colour: str, baseline: float = 37.2) -> list[Shape]:
    return [
        glyph(sign, SAFE + 1.4, baseline - 0.9, 2.6, colour),
        small_print(text, SAFE + 3.5, baseline, id_, colour),
        piece_id(SQUARE - SAFE, baseline, id_, colour),
    ]


def small_print(text: str, x: float, baseline: float, id_: str, colour: str) -> Text:
    """In bold capitals, if there is room for them before the id."""
    room = SQUARE - SAFE - measure(id_, SANS, SMALLEST) - 0.5 - x
    if measure(text.upper(), SANS_BOLD, SMALLEST) <= room:
        return Text(x, baseline, text.upper(), SANS_BOLD, SMALLEST, colour)
    return Text(x, baseline, text, SANS, fitted(text, SANS, SMALLEST, room), colour)


def _picture(scene: Group, card: Delegation | Ravager) -> Group:
    """Our scene, under any picture of the owner's. It ends beneath the frame, or it would show in the bleed."""
    own = Group(own_picture(card.picture, SQUARE, PICTURE_FOOT - PICTURE_TOP), 0, PICTURE_TOP)
    return Group([scene, own], clip=rect(1, PICTURE_TOP - 0.5, SQUARE - 2, PICTURE_FOOT))


def _frame(ground: str, line_colour: str, panel: str, up: float) -> list[Shape]:
    """What lies over the picture: its frame, and the panel for the rules."""
    window = chamfered(1.4, 7.6, SQUARE - 2.8, PICTURE_FOOT - 4.6, 1.6)
    return [
        Path(rect(0, 0, SQUARE, CARD_HEIGHT) + window, ground),
        Path(window, stroke=line_colour, width=0.3),
        Path(chamfered(1.4, PICTURE_FOOT - up, SQUARE - 2.8, 21.6 + up), panel, line_colour, 0.4),
    ]


def delegation_front(card: Delegation) -> Picture:
    tones = TONES[card.colour]
    ground = edge(card.colour)
    with naming(f"Delegation {card.id}"):
        rule = words(str(text_of(card)), WORDS_FOOT)
        if card.permanent:
            stay = footer("permanent", tr("Permanent: each pip"), card.id, tones.deep, 59.55)
        else:
            # On a band, as the pale panel alone is hard to tell from white.
            stay = [
                Path(chamfered(*BAND), tones.main),
                *footer("temporary", tr("Temporary: once"), card.id, VOID, 59.55),
            ]
        shapes: list[Shape] = [
            Path(rect(0, 0, SQUARE, CARD_HEIGHT), ground),
            _picture(delegation_scene(card.colour, card.name), card),
            *_frame(ground, tones.main, WHITE if card.permanent else tones.pale, rise(rule)),
            *title(card.name, card.colour, tones.main),
            formula(card.effect, MIDDLE, 44.6 - rise(rule), WIDE, 1.1),
            *rule,
            *stay,
        ]
    return Picture(SQUARE, CARD_HEIGHT, shapes)


def _penalty_tab(card: Ravager) -> list[Shape]:
    """The penalty again, where the next Ravager does not cover it."""
    scale = min(1.0, 2 / max(1, len(card.penalty)))
    height = 2 + 13 * scale * len(card.penalty)
    tab = polygon(
        (1.4, 10),
        (PENALTY_WIDTH - 2, 10),
        (PENALTY_WIDTH, 12),
        (PENALTY_WIDTH, 8 + height),
        (PENALTY_WIDTH - 2, 10 + height),
        (1.4, 10 + height),
    )
    shapes: list[Shape] = [Path(tab, WHITE, ALARM, 0.4)]
    for number, (name, count) in enumerate(card.penalty):
        cost = f"−{count}"
        term: list[Shape] = [
            Text(0, 4.6, cost, SANS_BOLD, fitted(cost, SANS_BOLD, 15, 6.6), ALARM, "middle"),
            good(name, 0, 9, 6.2),
        ]
        shapes.append(Group(term, 6.5, 11 + 13 * scale * number, scale))
    return shapes


def ravager_front(card: Ravager) -> Picture:
    colour = BAY_COLOURS[card.bay]
    with naming(f"Ravager {card.id}"):
        rule = words(str(text_of(card)), WORDS_FOOT)
        shapes: list[Shape] = [
            Path(rect(0, 0, SQUARE, CARD_HEIGHT), BLOOD),
            _picture(ravager_scene(card.name), card),
            *_frame(BLOOD, ALARM, WHITE, rise(rule)),
            *_penalty_tab(card),
            Path(chamfered(*BAND), TONES[colour].main),
            *title(card.name, "ravager", PINK),
            formula(Effect(card.penalty, ()), MIDDLE, 44.6 - rise(rule), WIDE, 1.1),
            *rule,
            *footer(colour, str(BAY_NAMES[card.bay]), card.id, VOID, 59.55),
        ]
    return Picture(SQUARE, CARD_HEIGHT, shapes)


def back(sign: str, name: Message, ground: str, colour: str) -> Picture:
    """A card's back is a hex among stars."""
    middle = 28.0
    rings = joined([hexagon(MIDDLE, middle, radius) for radius in (13, 14.4)])
    shapes: list[Shape] = [
        sky(SQUARE, CARD_HEIGHT, name.english, ground),
        Path(chamfered(3, 3, SQUARE - 6, CARD_HEIGHT - 6, 3), stroke=mix(ground, colour, 0.5), width=0.3),
        Path(hexagon(MIDDLE, middle, 14.4), ground),
        Path(rings, stroke=colour, width=0.35),
        glyph(sign, MIDDLE, middle - 0.3, 15, colour),
        *label_in((4.5, 44.6, SQUARE - 9, 8.4), str(name), WHITE, 10, "middle"),
    ]
    return Picture(SQUARE, CARD_HEIGHT, shapes)


def edge(colour: Colour) -> str:
    return mix(TONES[colour].deep, VOID, 0.35)


@cache_per_language
def delegation_back(colour: Colour) -> Picture:
    return back(colour, PEOPLES[colour], edge(colour), TONES[colour].main)


@cache_per_language
def ravager_back() -> Picture:
    return back("ravager", Message("Ravagers"), BLOOD, PINK)


def delegations(kit: Kit) -> list[Piece]:
    return [
        Piece(card.id, "delegation", delegation_front(card), delegation_back(card.colour), edge(card.colour))
        for card in kit.delegations.values()
    ]


def ravagers(kit: Kit) -> list[Piece]:
    return [Piece(card.id, "ravager", ravager_front(card), ravager_back(), BLOOD) for card in kit.ravagers.values()]
