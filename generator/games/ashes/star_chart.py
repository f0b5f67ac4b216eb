"""The star chart: two sheets that lie side by side, with the round track along their foot."""

import math

from components.ashes.model import TITLE, Kit
from components.language import Message, kit_text, tr
from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, joined, line, rect, ticks
from generator.art.planets import planet
from generator.art.scene import Group, Path, Picture, Shape, Text
from generator.art.type import SANS_BOLD, SERIF_BOLD, SERIF_ITALIC, fitted, measure, paragraph
from generator.games.ashes import round_track, theme
from generator.games.ashes.hemispheres import RIM, Hemisphere, hemispheres
from generator.games.ashes.theme import BRONZE, GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, SAND, STARLIGHT, label
from generator.model import Piece, naming

SIZE = WIDTH, HEIGHT = 188.0, 263.0
NAMES = (Message("The Northern Sky"), Message("The Southern Sky"))
RIM_KEY = Message("Planets on the rim lie in the other sky: find them there to travel on.")
MOST_NEIGHBOURS_SHOWN = 11


def charts(kit: Kit) -> list[Piece]:
    return [Piece(f"C{half + 1}", "star-chart", _sheet(kit, half, sky)) for half, sky in enumerate(hemispheres(kit))]


def _sheet(kit: Kit, half: int, sky: Hemisphere) -> Picture:
    return Picture(
        *SIZE,
        [
            Path(rect(2, 2, WIDTH - 4, HEIGHT - 4, 2), WHITE, NIGHT, 0.8),
            Path(rect(3.4, 3.4, WIDTH - 6.8, HEIGHT - 6.8, 1), stroke=GOLD, width=0.3),
            label(WIDTH / 2, 11.5, str(TITLE), anchor="middle", size=8),
            Text(WIDTH / 2, 21, str(NAMES[half]), SERIF_BOLD, 25, NIGHT, "middle"),
            *(theme.compass(x, 24, 11, PARCHMENT, BRONZE) for x in (21, WIDTH - 21)),
            Group(_disc(kit, sky), WIDTH / 2, 116),
            *paragraph(
                " ".join([tr("A line is one step."), _example(kit, sky)]),
                (10, 207.5, WIDTH - 20, 5),
                SERIF_ITALIC,
                9.5,
                INK,
                "middle",
            ),
            *paragraph(str(RIM_KEY), (10, 211.7, WIDTH - 20, 5), SERIF_ITALIC, 9.5, INK, "middle"),
            *_round_track(kit, half),
            theme.piece_id(WIDTH - 6, HEIGHT - 5.6, f"C{half + 1}"),
        ],
    )


def _disc(kit: Kit, sky: Hemisphere) -> list[Shape]:
    at = {number: (place.real, place.imag) for number, place in (sky.own | sky.beyond).items()}
    within = [line(at[a], at[b]) for a, b in sky.links if a in sky.own and b in sky.own]
    across = [line(at[a], at[b]) for a, b in sky.links if a in sky.beyond or b in sky.beyond]
    graticule = joined([circle(0, 0, RIM * n / 4) for n in (1, 2, 3)]) + ticks(0, 0, RIM / 4, RIM, 12)
    shapes: list[Shape] = [
        Path(circle(0, 0, RIM + 5.4), SAND, BRONZE, 0.4),
        Path(ticks(0, 0, RIM + 3.6, RIM + 5.4, 180), stroke=BRONZE, width=0.12),
        Path(circle(0, 0, RIM - 2), PARCHMENT, BRONZE, 0.25),
        Path(graticule, stroke=mix(PARCHMENT, GOLD, 0.4), width=0.12),
        Path(joined(across), stroke=OXBLOOD, width=0.25, dash=(1.2, 0.9)),
        Path(joined(within), stroke=NIGHT, width=0.35),
    ]
    for number in sky.beyond:
        x, y = at[number]
        shapes += [
            Path(circle(x, y, 4.4), WHITE, OXBLOOD, 0.3),
            Text(x, y + 0.4, str(number), SANS_BOLD, 10, INK, "middle"),
            Text(x, y + 3, kit.planet(number).code, SANS_BOLD, 6.5, OXBLOOD, "middle"),
        ]
    return shapes + [Group(_medallion(kit, number), *at[number]) for number in sky.own]


def _medallion(kit: Kit, number: int) -> list[Shape]:
    world = kit.planet(number)
    name = str(kit_text(world.name))
    with naming(f"Star chart, planet {number}"):
        size = fitted(name, SERIF_BOLD, 6.5, 22)
    width = measure(name, SERIF_BOLD, size) + 1.8
    return [
        Path(circle(0, 0, 7), NIGHT, GOLD, 0.35),
        planet(number, 0, -3.3, 2.9),
        Text(0.6, 3, str(number), SANS_BOLD, 10, STARLIGHT, "end"),
        Text(1.3, 3, world.code, SANS_BOLD, 7.5, GOLD),
        Path(rect(-width / 2, 4, width, 3.1, 0.6), WHITE, GOLD, 0.2),
        Text(0, 6.3, name, SERIF_BOLD, size, INK, "middle"),
    ]


def _example(kit: Kit, sky: Hemisphere) -> str:
    """Two links of this sheet, one after the other."""
    within = [(a, b) for a, b in sky.links if a in sky.own and b in sky.own]
    for first, second in within:
        for start, third in within:
            if start == second and kit.distance(first, third) == 2:
                return tr(
                    "So {second} is one step from {first}, and {third} is two steps from {first}, by way of {second}.",
                    first=first,
                    second=second,
                    third=third,
                )
    return ""


def neighbourhood(kit: Kit, number: int) -> list[Shape]:
    """For the rulebook: a planet at (0, 0), and in an oval round it those that are one step away."""
    near = kit.neighbours(number)[:MOST_NEIGHBOURS_SHOWN]
    angles = [2 * math.pi * (at + 0.5) / len(near) for at in range(len(near))]
    places = [(66 * math.cos(angle), 18.5 * math.sin(angle)) for angle in angles]
    return [
        Path(joined([line((0, 0), place) for place in places]), stroke=NIGHT, width=0.35),
        Group(_medallion(kit, number)),
        *(Group(_medallion(kit, other), *place) for other, place in zip(near, places, strict=True)),
    ]


def _round_track(kit: Kit, half: int) -> list[Shape]:
    rules = kit.rules
    per_sheet = math.ceil(rules.last_round / 2)
    rounds = range(half * per_sheet + 1, min(rules.last_round, (half + 1) * per_sheet) + 1)
    columns = math.ceil(per_sheet / 2)
    cell = min(17.2, 172 / columns)
    top = 221.0
    left = (WIDTH - columns * cell) / 2
    return [
        label(left, top - 1.5, tr("Round"), size=7.5),
        label(WIDTH - left, top - 1.5, str(round_track.KEY), anchor="end"),
        Group(round_track.grid(rules, rounds, columns, cell, 17.0), left, top),
    ]
