"""The rival's cards, and its aid, which folds to their size."""

from components.black_angel import rival_words
from components.black_angel.model import DIFFICULTIES, Deed, Kit, RivalCard, Rules
from components.language import Message, kit_text, tr
from generator.art.caching import cache_per_language
from generator.art.colour import WHITE, mix
from generator.art.entries import Style, column
from generator.art.outlines import chamfered, circle, joined, line, rect
from generator.art.photos import own_picture
from generator.art.scene import POINTS_PER_MM, Group, Path, Picture, Shape, Text
from generator.art.type import LEADING, SANS, SANS_BOLD, SMALLEST, SMALLEST_FOR_RULES, fitted, paragraph, wrap
from generator.games.black_angel.glyphs import GOOD_COLOURS, glyph
from generator.games.black_angel.scenes import rival as scenes
from generator.games.black_angel.theme import INK, MIST, STEEL, TONES, hexagon, label, piece_id, sky
from generator.model import CARD, Piece, naming

WIDTH, HEIGHT = CARD
AID_ID = "V00"
GROUND, DEEP = "#1f1440", "#553a9e"
SAFE = 3.4
PICTURE_TOP, PICTURE_FOOT = 9.4, 39.6
STEPS_FOOT = 80.4
TEXT_LEFT = 12.4
TEXT_WIDTH = WIDTH - TEXT_LEFT - SAFE
DEED_SIGNS: dict[Deed, str] = {
    "research": "research",
    "advanced": "advanced",
    "repair": "repair",
    "destroy": "destroy",
    "delegation": "card",
    "voyage": "ship",
}


def _signs(card: RivalCard) -> list[list[Shape]]:
    """Of its steps, each round the origin."""
    score: list[Shape] = [glyph("point", 0, 0, 6, GOOD_COLOURS["point"])]
    deed: list[Shape] = [glyph(DEED_SIGNS[card.deed], 0, 0, 6, DEEP)]
    if not card.colour:
        return [score, [glyph("dice", 0, 0, 6, DEEP)], deed]
    die: list[Shape] = [
        Path(rect(-3.1, -3.1, 6.2, 6.2, 1), TONES[card.colour].main),
        glyph(card.colour, 0, 0, 4.2, INK),
    ]
    return [die, score, deed]


def _steps(rules: Rules, card: RivalCard) -> list[Shape]:
    """Each row gets the room that its words need, and a share of what is left."""
    texts = list(map(str, rival_words.steps(rules, card)))
    room = STEPS_FOOT - PICTURE_FOOT

    def heights(size: float) -> list[float]:
        return [max(6.4, len(wrap(text, SANS, size, TEXT_WIDTH)) * LEADING * size / POINTS_PER_MM) for text in texts]

    size = next((size for size in (9.0, 8.5) if sum(heights(size)) <= room - 4), SMALLEST_FOR_RULES)
    gap = (room - sum(heights(size))) / len(texts)
    shapes: list[Shape] = []
    top = PICTURE_FOOT
    for text, sign, height in zip(texts, _signs(card), heights(size), strict=True):
        if shapes:
            shapes.append(Path(line((SAFE, top), (WIDTH - SAFE, top)), stroke=MIST, width=0.25))
        words = paragraph(text, (TEXT_LEFT, 0, TEXT_WIDTH, height + min(0, gap)), SANS, size, INK)
        middle = top + (height + gap) / 2
        shapes += [
            Group(sign, 7.2, middle),
            Group(words, 0, middle - len(words) * LEADING * size / POINTS_PER_MM / 2 + 0.3),
        ]
        top += height + gap
    return shapes


def _decks(card: RivalCard) -> list[Shape]:
    """Each difficulty has its own place, so that the cards are sorted at a glance."""
    shapes: list[Shape] = []
    for number, difficulty in enumerate(DIFFICULTIES):
        left = SAFE + 16.6 * number
        if difficulty in card.decks:
            name = str(rival_words.DIFFICULTY_NAMES[difficulty]).upper()
            shapes += [
                Path(chamfered(left, 81.6, 16, 3.6, 0.8), scenes.VIOLET),
                Text(left + 8, 84.2, name, SANS_BOLD, fitted(name, SANS_BOLD, SMALLEST + 0.5, 15.4), GROUND, "middle"),
            ]
    return shapes


def front(rules: Rules, card: RivalCard) -> Picture:
    accent = TONES[card.colour].main if card.colour else scenes.VIOLET
    window = chamfered(1.6, PICTURE_TOP, WIDTH - 3.2, PICTURE_FOOT - PICTURE_TOP + 3, 2)
    scene = Group([scenes.rival_scene(card)], 0, PICTURE_TOP - 1, WIDTH / scenes.WIDTH)
    own = Group(own_picture(card.picture, WIDTH, PICTURE_FOOT - PICTURE_TOP), 0, PICTURE_TOP)
    with naming(f"Rival card {card.id}"):
        name = str(kit_text(card.name))
        shapes: list[Shape] = [
            Path(rect(0, 0, WIDTH, HEIGHT), GROUND),
            Group([scene, own], clip=window),
            Path(window, stroke=accent, width=0.35),
            Path(chamfered(1.6, PICTURE_FOOT, WIDTH - 3.2, STEPS_FOOT - PICTURE_FOOT), WHITE, accent, 0.45),
            glyph(card.colour or "arrow", SAFE + 2.2, 5.7, 4.4, accent),
            Text(SAFE + 6, 7.1, name, SANS_BOLD, fitted(name, SANS_BOLD, 11.5, WIDTH - 2 * SAFE - 6), WHITE),
            *_steps(rules, card),
            *_decks(card),
            piece_id(WIDTH - SAFE, 84.2, card.id, MIST),
        ]
    return Picture(WIDTH, HEIGHT, shapes)


@cache_per_language
def back() -> Picture:
    middle = WIDTH / 2
    shapes: list[Shape] = [
        sky(WIDTH, HEIGHT, "rival", GROUND),
        Path(chamfered(3, 3, WIDTH - 6, HEIGHT - 6, 4), stroke=DEEP, width=0.35),
        Path(hexagon(middle, 38, 24), mix(DEEP, scenes.VIOLET, 0.3)),
        Path(joined([hexagon(middle, 38, radius) for radius in (22, 24)]), stroke=scenes.VIOLET, width=0.4),
        scenes.emblem(middle, 38.4, 40),
        label(middle, 73, tr("The rival"), WHITE, 13, "middle"),
    ]
    return Picture(WIDTH, HEIGHT, shapes)


def _column(left: float, entries: list[tuple[str, str]]) -> list[Shape]:
    box = (left, 12, WIDTH - 2 * SAFE - 1, HEIGHT - SAFE - 12)
    style = Style(SANS, SANS_BOLD, SMALLEST_FOR_RULES, INK, DEEP)
    return [text for lines in column(entries, box, style, widest_gap=2) for text in lines]


def aid(rules: Rules) -> Picture:
    entries = list(rival_words.details(rules).items())
    with naming("The rival's aid"):
        shapes: list[Shape] = [
            Path(rect(0, 0, 2 * WIDTH, HEIGHT), GROUND),
            Path(chamfered(1.6, 10, 2 * WIDTH - 3.2, HEIGHT - 11.6), WHITE),
            Path(circle(9, 5.4, 3.9), DEEP),
            scenes.emblem(9, 5.6, 10.6),
            label(17, 7.2, tr("The rival"), WHITE, 11),
            Path(line((WIDTH, 12), (WIDTH, HEIGHT - 4)), stroke=MIST, dash=(1.5, 1)),
            *_column(SAFE + 0.6, entries[:4]),
            *_column(WIDTH + SAFE - 0.6, entries[4:]),
            piece_id(2 * WIDTH - SAFE, 6.6, AID_ID, mix(STEEL, WHITE, 0.6)),
        ]
    return Picture(2 * WIDTH, HEIGHT, shapes)


def pieces(kit: Kit) -> list[Piece]:
    cards = [Piece(card.id, "automa", front(kit.rules, card), back(), GROUND) for card in kit.rival.values()]
    fold = line((WIDTH, 0), (WIDTH, HEIGHT))
    return [*cards, Piece(AID_ID, "automa-aid", aid(kit.rules), edge=GROUND, folds=fold, name=Message("Rival's aid"))]
