"""The cover: the empire's broken crown on a burning world, and the dynasties who want it."""

from functools import cache
from random import Random

from components.ashes.model import Dynasty
from components.language import tr
from generator.art import covers
from generator.art.colour import mix
from generator.art.covers import Design, Lettering
from generator.art.outlines import circle, joined, polar, polygon, rect, star, traced
from generator.art.planets import planet
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.shorthand import corners, rays, symmetric
from generator.art.type import SANS_BOLD, SERIF_BOLD
from generator.games.ashes.portraits.features import beads, inked
from generator.games.ashes.portraits.sitters import bust
from generator.games.ashes.theme import BRONZE, FAINT_GOLD, GOLD, INK, NIGHT, OXBLOOD, STARLIGHT, dial

SKY = ((0.0, "#ffd98a"), (0.24, "#e8772e"), (0.42, "#8c2a34"), (0.68, "#35204a"), (1.0, NIGHT))
BURNING_WORLD = 3
BRIGHT_GOLD, DULL_GOLD = "#f3cf6e", "#c08f34"


def _crown() -> list[Shape]:
    """One of its points has broken off, and drifts away."""
    body = traced(
        "M-21 2 L-29 -21 -17 -10 -14 -26 -6 -12 0 -30 6 -12 9 -16 10 -10 14 -12 16 -8 29 -21 21 2 C8 -3 -8 -3 -21 2 Z"
    )
    shard = [inked(corners("-4 4, 2 -9, 4 6, 1 4, 0 7"), BRIGHT_GOLD), beads("2 -10", 3.6, STARLIGHT)]
    return [
        inked(body, BRIGHT_GOLD),
        Path(
            corners("0 -30, 6 -12, 0 -3; -14 -26, -6 -12, -11 -2; 29 -21, 21 2, 17 -1; -29 -21, -17 -10, -19 0"),
            DULL_GOLD,
        ),
        inked(traced("M-22.5 -2 C-8 -8 8 -8 22.5 -2 L21 5 C8 0 -8 0 -21 5 Z"), OXBLOOD),
        beads("-17 0, -8.5 -2, 0 -2.6, 8.5 -2, 17 0", 3, "#8fe3ff"),
        beads("-29 -22, -14 -27, 0 -31, 29 -22", 3.8, STARLIGHT),
        Group(shard, 21, -24, turn=28),
        Path(star(-14, -27, 8, 0.9), STARLIGHT),
    ]


def _embers() -> Group:
    rng = Random("embers")
    places = [polar(rng.uniform(30, 95), rng.uniform(170, 370)) for _ in range(90)]
    flakes = [polygon(*(polar(rng.uniform(0.3, 1.1), turn, x, y) for turn in (20, 130, 250))) for x, y in places]
    return Group([Path(joined(flakes[::2]), "#ffb347"), Path(joined(flakes[1::2]), STARLIGHT)], role="backdrop")


def _fleet(side: int) -> list[Shape]:
    warship: list[Shape] = [
        Path(symmetric("1.6 8, 0 30"), STARLIGHT, opacity=0.4),
        Path(symmetric("0 -13, 2 -5, 2.4 1, 7 6, 7.5 11, 3 7.5, 1.6 9.5"), BRIGHT_GOLD, INK, 0.5),
        Path(corners("0 -12.4, 1.8 -5, 2.2 1.2, 6.7 6.2, 7.1 10.2, 3 7.2, 1.5 9.2, 0 9.2"), DULL_GOLD),
        Path(symmetric("0 -5, 1 -1, 0 3"), OXBLOOD),
    ]
    places = ((50, -20, 0.85), (61, -8, 0.5), (44, -35, 0.5), (59, -33, 0.4))
    return [Group(warship, side * x, y, size, -side * 112) for x, y, size in places]


def _heir(emblem: str, colour: str, x: float, scale: float) -> Group:
    return Group(bust(Dynasty("", emblem, colour)), x, 51 - 50 * scale, scale)


@cache
def _scene() -> list[Shape]:
    chart = [
        dial(0, 0, 47, GOLD, 0.3),
        Path(joined([circle(0, 0, r) for r in (60, 84, 118, 160)]), None, FAINT_GOLD, 0.25),
    ]
    further_heirs = [_heir("sword", "#2b2b33", -24, 0.34), _heir("star", "#f2a3bd", 23, 0.34)]
    return [
        Group(chart, role="backdrop"),
        Group([Path(rays(0, 0, 26, 78, 24), mix(GOLD, STARLIGHT, 0.5), opacity=0.3)], role="painting"),
        _embers(),
        planet(BURNING_WORLD, 0, 9, 29),
        Group([Group(_crown(), -4, -14, 0.84, -11), *_fleet(-1), *_fleet(1)], role="painting"),
        Group([Group(further_heirs, role="painting")], role="backdrop"),
        Group([_heir("crown", "#b3261e", -46, 0.56), _heir("crescent", "#1c56a8", 46, 0.56)], role="painting"),
    ]


def _frame(width: float, height: float) -> list[Shape]:
    stars = [star(x, y, 2.2, 0.55) for x in (2.6, width - 2.6) for y in (2.6, height - 2.6)]
    return [
        Path(rect(0, 0, width, height) + rect(2.6, 2.6, width - 5.2, height - 5.2), NIGHT),
        Path(rect(2.6, 2.6, width - 5.2, height - 5.2), None, GOLD, 0.45),
        Path(rect(1.6, 1.6, width - 3.2, height - 3.2), None, BRONZE, 0.15),
        Path(joined(stars), GOLD),
    ]


def cover(subtitle: str, width: float, height: float = 42) -> Picture:
    styles = Lettering(SERIF_BOLD, STARLIGHT), Lettering(SERIF_BOLD, BRIGHT_GOLD)
    title = list(zip(tr("The Ashes\nof Empire").upper().splitlines(), styles, strict=False))
    return covers.cover(Design(title, Lettering(SANS_BOLD, GOLD), SKY, _scene(), _frame), subtitle, width, height)
