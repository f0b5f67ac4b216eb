"""The look of the atlas: night blue, parchment and gold leaf, and the ornaments that its pieces share."""

from collections.abc import Sequence
from random import Random

from components.ashes.model import Dynasty
from components.language import kit_text, tr
from generator.art.colour import BLACK, legible_on, mix
from generator.art.icons import icon
from generator.art.outlines import circle, joined, line, polar, polygon, rect, star, ticks
from generator.art.planets import stars
from generator.art.scene import Anchor, Group, Path, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SERIF, SERIF_BOLD, SERIF_ITALIC, SMALLEST, centred, measure
from generator.model import Theme

NIGHT = "#141d38"
PARCHMENT = "#faf2dc"
SAND = "#ecdcb2"
GOLD = "#d6b15e"
BRONZE = "#8a6a2c"
OXBLOOD = "#8c2320"
INK = "#241d18"
STARLIGHT = "#fdf3d3"
FAINT_GOLD = mix(NIGHT, GOLD, 0.45)

# The size of a player aid, and of the other cards of reference.
AID = AID_WIDTH, AID_HEIGHT = 88.0, 126.0

THEME = Theme(INK, OXBLOOD, PARCHMENT, GOLD, SERIF, SERIF_BOLD, SERIF_ITALIC)


def label(
    x: float, y: float, text: str, colour: str = BRONZE, anchor: Anchor = "start", size: float = SMALLEST
) -> Text:
    """Spaced capitals, as on a chart."""
    return Text(x, y, text.upper(), SANS_BOLD, size, colour, anchor, size * 0.03)


def label_in(box: Sequence[float], text: str, colour: str = BRONZE, anchor: Anchor = "start") -> list[Text]:
    """A label where room is short. If its capitals do not fit on one line, it is set in plain small letters."""
    if measure(text.upper(), SANS_BOLD, SMALLEST) <= box[2]:
        return centred(text.upper(), box, SANS_BOLD, SMALLEST, colour, anchor)
    return centred(text, box, SANS, SMALLEST, colour, anchor)


def above_and_below(two_lines: str, x: float, upper: float, lower: float) -> list[Shape]:
    """The words of a card's back, on either side of its emblem."""
    lines = zip((upper, lower), two_lines.upper().splitlines(), strict=False)
    return [Text(x, y, words, SERIF_BOLD, 13, GOLD, "middle", 0.7) for y, words in lines]


def dynasty_title(dynasty: Dynasty) -> str:
    return tr("The {dynasty} Dynasty", dynasty=kit_text(dynasty.name))


def piece_id(x: float, y: float, text: str, colour: str = BRONZE) -> Text:
    return Text(x, y, text, SANS, SMALLEST, colour, "end")


def plate(width: float, height: float, inset: float = 2.2) -> list[Shape]:
    """Parchment in a night-blue border, which hides a cut that is a little off."""
    inner = rect(inset, inset, width - 2 * inset, height - 2 * inset, 1.6)
    return [Path(rect(0, 0, width, height), NIGHT), Path(inner, PARCHMENT, GOLD, 0.35)]


def night_plate(width: float, height: float, seed: str, ground: str = NIGHT) -> list[Shape]:
    """A starry sky in a double gold frame."""
    corners = [star(x, y, 2.3, 0.55) for x in (7.3, width - 7.3) for y in (7.3, height - 7.3)]
    return [
        Path(rect(0, 0, width, height), ground),
        Group(stars(Random(seed), width - 12, height - 12, mix(ground, GOLD, 0.7), 3), 6, 6),
        Path(rect(3.4, 3.4, width - 6.8, height - 6.8, 1.6), stroke=GOLD, width=0.45),
        Path(rect(4.4, 4.4, width - 8.8, height - 8.8, 0.9), stroke=GOLD, width=0.15),
        Path(joined(corners), GOLD),
    ]


def divider(x: float, y: float, width: float, colour: str = GOLD) -> list[Shape]:
    """A rule with a star at its centre, (x, y)."""
    rules = line((x - width / 2, y), (x - 2.2, y)) + line((x + 2.2, y), (x + width / 2, y))
    return [Path(rules, stroke=colour), Path(star(x, y, 1.3, 0.4), colour)]


def dial(x: float, y: float, radius: float, colour: str, width: float = 0.14) -> Path:
    """The graduated ring of an astrolabe."""
    rings = circle(x, y, radius) + circle(x, y, radius * 0.955)
    marks = ticks(x, y, radius * 0.955, radius, 72) + ticks(x, y, radius * 0.91, radius * 1.035, 12)
    return Path(rings + marks, stroke=colour, width=width)


def compass(x: float, y: float, radius: float, ground: str = NIGHT, colour: str = GOLD) -> Group:
    shapes: list[Shape] = [
        dial(0, 0, 20, colour, 0.2),
        Path(circle(0, 0, 12.5) + circle(0, 0, 15.5), stroke=colour, width=0.12),
    ]
    for length, first, step in ((11.5, 22.5, 45), (15, 45, 90), (23.5, 0, 90)):
        for angle in (first + n * step for n in range(360 // step)):
            for side, fill in ((-45, colour), (45, mix(ground, BLACK, 0.15) if colour == GOLD else ground)):
                shapes.append(
                    Path(polygon((0, 0), polar(length, angle), polar(length * 0.17, angle + side)), fill, colour, 0.14)
                )
    shapes += [Path(circle(0, 0, 2.2), ground, colour, 0.3), Path(circle(0, 0, 0.9), colour)]
    return Group(shapes, x, y, radius / 20)


def arms(dynasty: Dynasty, x: float, y: float, radius: float) -> Group:
    """A dynasty's emblem on a round shield of its colour."""
    mark = legible_on(dynasty.colour, INK, STARLIGHT)
    shield = [Path(circle(0, 0, 10), dynasty.colour), Path(circle(0, 0, 9), stroke=mark, width=0.35)]
    return Group([*shield, icon(dynasty.emblem, 0, 0, 12, mark)], x, y, radius / 10)
