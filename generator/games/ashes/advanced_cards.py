"""A card for each advanced rule, to lay beside the board or to draw at random."""

from random import Random

from components.ashes.model import AdvancedRule, Kit
from components.language import kit_text, tr
from generator.art.caching import cache_per_language
from generator.art.icons import icon
from generator.art.outlines import circle, polar, rect, smooth
from generator.art.photos import own_picture
from generator.art.planets import planet, stars
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SERIF, SERIF_BOLD, SERIF_ITALIC, fitted, paragraph
from generator.games.ashes import theme
from generator.games.ashes.theme import GOLD, INK, NIGHT, OXBLOOD, STARLIGHT
from generator.model import CARD, Piece, naming

WINE = "#4a1418"
CENTRE = CARD[0] / 2
SKY = (CARD[0] - 4.4, 33.2)


def deck(kit: Kit) -> list[Piece]:
    return [
        Piece(f"R{n}", "advanced-rule", front(kit, rule, f"R{n}"), back(), NIGHT)
        for n, rule in enumerate(kit.advanced, 1)
    ]


def front(kit: Kit, rule: AdvancedRule, card: str) -> Picture:
    name, motto = str(kit_text(rule.name)), str(kit_text(rule.motto))
    sky = [Path(rect(0, 0, *SKY), NIGHT), *stars(Random(rule.id), *SKY, STARLIGHT), *_scene(rule)]
    with naming(f"Advanced rule card {card}"):
        sky = own_picture(rule.picture, *SKY) or sky
        words = [
            Text(CENTRE, 42.5, name, SERIF_BOLD, fitted(name, SERIF_BOLD, 15, 53), INK, "middle"),
            Text(CENTRE, 47.2, motto, SERIF_ITALIC, fitted(motto, SERIF_ITALIC, 8.5, 53), OXBLOOD, "middle"),
            *paragraph(rule.words(kit.rules), (5.5, 53.5, 52, 27.5), SERIF, 10, INK, "middle"),
        ]
    return Picture(
        *CARD,
        [
            *theme.plate(*CARD),
            Group(sky, 2.2, 2.2, clip=rect(0, 0, *SKY, 1.6)),
            Path(rect(2.2, 2.2, *SKY, 1.6), stroke=GOLD, width=0.35),
            *words,
            *theme.divider(CENTRE, 50.6, 40),
            theme.label(4.2, 84.3, tr("advanced rule")),
            theme.piece_id(59.2, 84.3, card),
        ],
    )


def _scene(rule: AdvancedRule) -> list[Shape]:
    x = SKY[0] / 2
    y = SKY[1] / 2
    match rule.id:
        case "long-range":
            course = Path(smooth([(15, 20), (24, 11), (36, 8), (46, 11)]), stroke=GOLD, width=0.25, dash=(0.9, 0.9))
            ships = [
                icon("corvette", left, top, size, STARLIGHT, turn)
                for (left, top), size, turn in (((23, 12), 5, 55), ((31, 8.5), 6.5, 78), ((39, 8.3), 5, 100))
            ]
            return [course, planet(9, 8, 29, 13), planet(29, 50, 15, 5), planet(12, 33, 24, 2.2), *ships]
        case "simultaneous":
            ships = [
                icon(
                    ("frigate", "corvette")[n % 2],
                    *polar(13 + 8 * (n % 3 == 0), n * 60, x, y),
                    6,
                    STARLIGHT,
                    n * 60 + 90,
                )
                for n in range(6)
            ]
            return [theme.dial(x, y, 8.5, GOLD), icon("seal", x, y, 9, GOLD), *ships]
        case "pirates":
            ships = [
                icon("corvette", *at, size, GOLD, 105) for at, size in (((29, 11), 5), ((33, 18), 6.5), ((27, 23), 4.5))
            ]
            return [
                planet(11, 52, 24, 14),
                Path(circle(13, y, 9.5), WINE, GOLD, 0.3),
                icon("skull", 13, y, 12, STARLIGHT),
                *ships,
            ]
        case "morale":
            flags = [
                icon("banner", *polar(31.5 + size / 2, angle, x + size * 0.33, 51), size, GOLD, angle + 90)
                for angle, size in ((-118, 7), (-90, 11), (-62, 7))
            ]
            return [*flags, planet(17, x, 51, 32)]


@cache_per_language
def back() -> Picture:
    return Picture(
        *CARD,
        [
            Path(rect(0, 0, *CARD), NIGHT),
            Group(theme.night_plate(*CARD, "rule back", WINE), clip=rect(3.4, 3.4, CARD[0] - 6.8, CARD[1] - 6.8, 1.6)),
            theme.dial(CENTRE, 44, 17, GOLD, 0.2),
            icon("crown", CENTRE, 43.5, 19, GOLD),
            *theme.above_and_below(tr("Advanced\nrule"), CENTRE, 18, 73.5),
        ],
    )
