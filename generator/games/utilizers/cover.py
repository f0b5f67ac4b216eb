"""The cover: a salvage claw closes on a living world, and three Civilizations fly at it."""

from functools import cache
from random import Random

from generator.art import covers
from generator.art.colour import WHITE, mix
from generator.art.covers import Design, Lettering
from generator.art.outlines import circle, joined, polar, polygon, ragged, rect, star, ticks
from generator.art.planets import planet
from generator.art.scene import Group, Outline, Path, Picture, Shape
from generator.art.shorthand import both_sides, corners, lines, points, rays, symmetric
from generator.art.type import SANS_BOLD
from generator.games.utilizers.silhouettes import hull
from generator.games.utilizers.theme import (
    GREY,
    HAZARD,
    INK,
    LINE,
    PAPER,
    RUST,
    SEAT_COLOURS,
    SPACE,
    STEEL,
    stripes,
    title_lines,
)

SKY = ((0.0, "#fff0b8"), (0.24, "#f0a030"), (0.44, "#9a3a1a"), (0.72, "#33222a"), (1.0, SPACE))
LIVING_WORLD = 17
LASER = "#9ff4ff"


def _steel(outline: Outline, colour: str) -> Path:
    return Path(outline, colour, INK, 0.8)


def _bolts(places: str, radius: float) -> list[Shape]:
    centres = points(places.replace(";", ","))
    return [
        _steel(joined([circle(x, y, radius) for x, y in centres]), LINE),
        Path(joined([circle(x, y, radius * 0.4) for x, y in centres]), INK),
    ]


def claw() -> list[Shape]:
    """It hangs from above, round a planet on the origin."""
    lattice = lines(", ".join(f"{10 if n % 2 else -10} {-64 - 11 * n}" for n in range(7)))
    cracks = lines("0 4, -4 10, -2 16, -7 23; 0 4, 7 8, 9 15, 15 18; -4 10, -13 9, -19 14; 7 8, 16 3, 22 5")
    return [
        Path(lattice, None, HAZARD, 2.2),
        _steel(corners(both_sides("9 -135, 14 -135, 14 -60, 9 -60")), GREY),
        Path(cracks, None, RUST, 2.2),
        Path(cracks, None, "#ffe9a0", 0.9),
        Path(lines(both_sides("10 -38, 33 -14")), None, INK, 4),
        Path(lines(both_sides("10 -38, 33 -14")), None, LINE, 2.4),
        _steel(corners(both_sides("12 -46, 21 -57, 36 -45, 47 -22, 35 -14")), RUST),
        Path(corners(both_sides("21 -56, 35.4 -44.6, 45 -24, 33 -41")), mix(RUST, HAZARD, 0.5)),
        _steel(corners(both_sides("33 -22, 47 -22, 47 6, 33 27, 12 31, 26 19, 25 14, 31 11, 29 5, 34 2")), GREY),
        Path(corners(both_sides("46.4 -18, 46.4 6, 32.6 26.4, 15 30, 30 22, 41 5")), LINE),
        _steel(corners(both_sides("34 -9, 47 -13, 47 -8, 34 -4")), HAZARD),
        _steel(symmetric("8 -36, 9 -16, 5 -6, 0 6"), GREY),
        Path(corners("-7.4 -30, -8.4 -16, -4.6 -6, 0 4.6, -2 -16"), LINE),
        _steel(symmetric("16 -70, 25 -56, 19 -37, 9 -28"), STEEL),
        Group([stripes(-15, -69, 30, 6)]),
        *_bolts(both_sides("40 -20"), 4.6),
        *_bolts(both_sides("18 -55, 13 -38"), 1.7),
        _steel(circle(0, -47, 11), GREY),
        Path(circle(0, -47, 8), "#ff4a2c", INK, 1.4),
        Path(circle(0, -47, 3.8), "#fff0b8"),
        Path(star(0, -47, 19, 1.1), WHITE, opacity=0.4),
    ]


def fighter(colour: str) -> list[Shape]:
    """With its bow up, firing."""
    return [
        Path(symmetric("2.6 8, 0 52"), LASER, opacity=0.4),
        Path(symmetric("1.8 8, 0 22"), WHITE),
        Path(lines(both_sides("7 -6, 6.6 -17; 6.3 -23, 6 -32")), None, LASER, 1),
        Path(symmetric("2 -4, 6 1, 7 -4, 8 2, 12 8, 12 11, 3 8"), mix(colour, WHITE, 0.15), INK, 0.5),
        Path(symmetric("0 -14, 2.6 -6, 3.2 6, 2 10"), PAPER, INK, 0.5),
        Path(symmetric("0 -7, 1.4 -3, 1.2 1"), colour),
    ]


def _scrap(rng: Random, count: int, largest: float) -> Path:
    places = [polar(rng.uniform(30, 80), rng.uniform(0, 360), -6, 10) for _ in range(count)]
    return Path(joined([polygon(*ragged(rng, x, y, rng.uniform(0.6, largest), 0)) for x, y in places]), STEEL)


@cache
def _scene() -> list[Shape]:
    rng = Random("cover")
    radar = joined([circle(-6, 10, radius) for radius in (56, 84, 120, 165)]) + ticks(-6, 10, 53, 56, 72)
    swarm = ((-22, -34, 9), (-36, -27, 7), (-35, -42, 5), (-50, -34, 5), (52, 22, 11), (44, 39, 8), (62, 37, 6))
    fighters = zip(SEAT_COLOURS, ((-44, 33, 1.05, 62), (-51, 7, 0.72, 88), (-52, -17, 0.55, 108)), strict=True)
    return [
        Group([Path(radar, None, HAZARD, 0.3, 0.45), _scrap(rng, 70, 1.5)], role="backdrop"),
        Group([Path(rays(-2, 10, 20, 85, 18), "#fff0b8", opacity=0.2), _scrap(rng, 14, 3)], role="painting"),
        planet(LIVING_WORLD, -2, 10, 24),
        Group(
            [
                Group(claw(), -2, 10, 0.88, 56),
                *(hull("ship", x, y, size, HAZARD, 140 if x < 0 else -65) for x, y, size in swarm),
                *(Group(fighter(colour), *place) for colour, place in fighters),
            ],
            role="painting",
        ),
    ]


def _frame(width: float, height: float) -> list[Shape]:
    return [stripes(0, 0, width, 2.5), stripes(0, height - 2.5, width, 2.5), Path(rect(0, 2.5, width, 0.4), INK)]


def cover(subtitle: str, width: float, height: float = 42) -> Picture:
    small, large = title_lines()
    title = [(small.upper(), Lettering(SANS_BOLD, PAPER, 0.5)), (large.upper(), Lettering(SANS_BOLD, HAZARD))]
    return covers.cover(Design(title, Lettering(SANS_BOLD, LINE), SKY, _scene(), _frame), subtitle, width, height)
