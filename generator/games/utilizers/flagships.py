"""Each Civilization's flagship over its home world, for its card. A ship is drawn with its bow up."""

from collections.abc import Callable
from functools import cache
from random import Random
from typing import NamedTuple

from components.utilizers.model import CivilizationId
from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, ellipse, joined, rect, ticks
from generator.art.planets import planet, stars
from generator.art.scene import Group, Outline, Path, Shape, Wash
from generator.art.shorthand import both_sides, corners, curves, lines, symmetric, symmetric_rounded
from generator.games.utilizers.theme import GREY, HAZARD, INK, LINE, PAPER, RUST, SPACE, STEEL

GLASS = "#9ff4ff"
GOLD = "#e3b23c"


def _plate(outline: Outline, colour: str) -> Path:
    return Path(outline, colour, INK, 0.45)


def _federation() -> list[Shape]:
    """A flying wall."""
    return [
        _plate(symmetric("0 -21, 5 -15, 6 -5, 13 -1, 14 12, 8 15, 5 12, 3.4 17"), PAPER),
        Path(corners("0 -20.4, 4.7 -14.8, 5.7 -4.8, 12.7 -0.8, 13.7 11.8, 8 14.6, 5 11.6, 3.1 16.7, 0 16.7"), LINE),
        _plate(corners(both_sides("7.4 -1, 11.6 1, 12.2 10, 8.2 12")), "#2f6fd0"),
        _plate(symmetric("0 -15, 2.4 -10, 2.8 9, 1.4 12"), GREY),
        Path(lines(both_sides("9 -3, 9 -10; 11.4 -2, 11.4 -7")), None, PAPER, 0.9),
        Path(symmetric("0 -11, 1.3 -8, 1.3 -3"), GLASS),
    ]


def _republic() -> list[Shape]:
    """A senate's ring round a spire."""
    return [
        Path(lines(both_sides("0 4, 9 -1; 0 4, 9 9")), None, LINE, 1.2),
        _plate(circle(0, 4, 13) + circle(0, 4, 9.4), PAPER),
        Path(ticks(0, 4, 10.4, 12, 28), None, "#b9791e", 0.8),
        _plate(symmetric("0 -25, 2 -15, 3.6 -2, 3.6 14, 2 18"), PAPER),
        Path(corners("0 -24, 1.8 -15, 3.3 -2, 3.3 14, 1.8 17.7, 0 17.7"), LINE),
        _plate(circle(0, 4, 4.6), GOLD),
        Path(circle(0, 4, 2.4), GLASS),
    ]


def _monarchy() -> list[Shape]:
    """A crown with engines."""
    return [
        _plate(symmetric("0 -23, 3 -12, 7 -19, 8 -8, 13 -13, 11.5 6, 9 15, 4 17"), GOLD),
        _plate(symmetric("0 -13, 2.6 -6, 9.4 -3, 8.6 6, 6.6 12"), "#5b2a86"),
        Path(lines("-9 1, 9 1; -8 7, 8 7"), None, GOLD, 1),
        _plate(symmetric("0 -8, 2.6 -2, 2.6 14"), PAPER),
        _plate(joined([circle(x, y, 1.5) for x, y in ((0, -22), (7, -18), (-7, -18), (13, -13), (-13, -13))]), WHITE),
        Path(ellipse(0, 1, 1.3, 3), "#d21f1f"),
    ]


def _chaos() -> list[Shape]:
    """All blades."""
    return [
        _plate(symmetric("0 -9, 2.5 -3, 6 -6, 6.5 -25, 11 -6, 16 -13, 13.5 6, 6 9, 8 18, 2 13"), "#d9362b"),
        Path(corners(both_sides("7 -19, 10.6 -4, 14.4 -8, 12.6 5, 7 6.6")), STEEL),
        _plate(symmetric("0 -6, 4 2, 2.4 12"), STEEL),
        Path(symmetric("0 -2, 1.8 2, 0 7"), HAZARD),
        Path(lines(both_sides("9 -2, 11 2; 8.4 1, 10 4")), None, HAZARD, 0.7),
    ]


def _anarchy() -> list[Shape]:
    """Three ships that have been welded into one."""
    return [
        Path(lines("-10 2, 10 -2; -10 9, 10 7; 2 -12, 7 -20"), None, LINE, 1.2),
        _plate(corners("-10 -12, -6.5 -6, -6.5 14, -13 14, -13.6 -4"), "#3fa66b"),
        _plate(rect(6.5, -8, 7, 20, 3), "#e0619a"),
        _plate(corners("-1 -22, 4 -14, 4.6 16, -4.6 16, -4 -10"), HAZARD),
        Path(corners("-4 0, 4.2 -4, 4.3 0, -4.1 4; -4.2 8, 4.3 4, 4.4 8, -4.3 12"), STEEL),
        _plate(rect(-12, 0, 4, 5) + rect(8, 2, 4, 4), RUST),
        _plate(circle(0, -11, 2.2) + circle(10, -4, 1.5), GLASS),
    ]


def _union() -> list[Shape]:
    """A ray, with a sea inside."""
    return [
        _plate(symmetric_rounded("0 -16, 4 -15, 7 -8, 17 2, 16 6, 7 5, 3 11, 1 19, 0 24"), "#58d0d6"),
        Path(curves(both_sides("5 -6, 10 -1, 14 3; 5 -1, 8 1, 11 3")), None, "#136a86", 0.9),
        _plate(corners(both_sides("2.4 -15, 3.4 -22, 5.4 -13")), PAPER),
        _plate(ellipse(0, -3, 3.6, 8), "#1557a8"),
        Path(ellipse(-1, -6, 1.1, 2.8), WHITE, opacity=0.7),
    ]


class Home(NamedTuple):
    ship: Callable[[], list[Shape]]
    world: int
    glow: str


HOMES: dict[CivilizationId, Home] = {
    "federation": Home(_federation, 1, "#3f7fe0"),
    "republic": Home(_republic, 15, "#c98a3a"),
    "monarchy": Home(_monarchy, 29, "#8a55c8"),
    "chaos": Home(_chaos, 3, "#e2622a"),
    "anarchy": Home(_anarchy, 18, "#4f9a4a"),
    "union": Home(_union, 8, "#1f9ab0"),
}


def flagship(civilization: CivilizationId, x: float, y: float, scale: float, turn: float) -> Group:
    wake = [Path(symmetric("3.4 14, 0 50"), GLASS, opacity=0.35), Path(symmetric("2 14, 0 28"), WHITE)]
    return Group([*wake, *HOMES[civilization].ship()], x, y, scale, turn, role="painting")


@cache
def home_sky(civilization: CivilizationId, width: float, height: float) -> list[Shape]:
    """The left half stays dark, for words."""
    home = HOMES[civilization]
    world = width - 0.2 * height, 0.9 * height
    light = ((0.0, mix(home.glow, WHITE, 0.5)), (0.35, home.glow), (0.7, mix(home.glow, SPACE, 0.75)), (1.0, SPACE))
    return [
        Path(rect(0, 0, width, height), SPACE),
        Group([Wash(rect(0, 0, width, height), world, 0.7 * width, light)], role="backdrop"),
        *stars(Random(civilization), width, height, WHITE, 3),
        planet(home.world, *world, 0.66 * height),
        flagship(civilization, width - 0.86 * height, 0.5 * height, height / 48, 52),
    ]
