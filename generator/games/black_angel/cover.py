"""The cover: the frigate spreads its wings over the dawn of Spes, with Ravagers on its tail."""

from functools import cache
from random import Random

from components.black_angel.model import TITLE
from generator.art import covers
from generator.art.colour import WHITE, mix
from generator.art.covers import Design, Lettering
from generator.art.outlines import chamfered, circle, joined, rect, ticks
from generator.art.scene import Group, Path, Picture, Shape
from generator.art.shorthand import both_sides, corners, lines, rays, symmetric
from generator.art.type import SANS_BOLD
from generator.games.black_angel.frigate import HULL, SIDES, spes
from generator.games.black_angel.scenes import props, ravager_bodies
from generator.games.black_angel.scenes.sketch import Sketch
from generator.games.black_angel.theme import ALARM, CYAN, GLASS, MIST, STEEL, VOID, hexagon

SKY = ((0.0, "#f2ffff"), (0.2, "#8be9f2"), (0.42, "#1c86a8"), (0.7, "#143459"), (1.0, VOID))
# Along a wing from the body outwards: where each feather is rooted, how far it is spread, and its size.
FEATHERS = (
    (9, -6, 6, 0.7),
    (14, -12, 16, 0.8),
    (19, -18, 28, 0.9),
    (24, -23, 42, 1),
    (28, -27, 58, 1.05),
    (31, -30, 76, 1.05),
    (32, -32, 96, 0.95),
)


def _wings() -> list[Shape]:
    blade = symmetric("0 0, 3.4 5, 4.6 28, 0 42")
    feather: list[Shape] = [
        Path(blade, HULL, MIST, 0.3),
        Path(corners("0 0, -3.2 5, -4.4 28, 0 41"), GLASS),
        Path(lines("0 27, 0 37"), None, CYAN, 0.9),
    ]
    covert: list[Shape] = [Path(blade, mix(GLASS, STEEL, 0.3), MIST, 0.6)]
    return [
        *(
            Group(shapes, side * x, y, size * share, -side * spread)
            for shapes, share in ((feather, 1), (covert, 0.48))
            for x, y, spread, size in FEATHERS
            for side in SIDES
        ),
        Path(corners(both_sides("4 -14, 20 -29, 33 -37, 46 -37, 32 -28, 21 -17, 5 0")), HULL, MIST, 0.4),
        Path(lines(both_sides("8 -12, 21 -24, 33 -32.5")), None, CYAN, 1),
    ]


def _frigate() -> list[Shape]:
    flames = [
        Group(
            [Path(symmetric("3.2 0, 4 6, 0 46"), CYAN, opacity=0.8), Path(symmetric("2 0, 0 28"), WHITE)], x, 36, size
        )
        for x, size in ((-6.5, 0.7), (6.5, 0.7), (0, 1.1))
    ]
    windows = lines(both_sides("; ".join(f"4 {y}, 4 {y + 1.4}" for y in range(-12, 22, 4))))
    return [
        *flames,
        *_wings(),
        Path(corners(both_sides("5 16, 15 32, 16 43, 9 37, 4 37")), GLASS, MIST, 0.4),
        Path(symmetric("0 -54, 3.4 -45, 4.6 -30, 8.5 -19, 6.5 22, 8 30, 4 38"), HULL, MIST, 0.45),
        Path(corners("0 -53, -3.2 -45, -4.4 -30, -8.2 -19, -6.2 22, -7.6 30, -4 37.6, 0 37.6"), mix(GLASS, STEEL, 0.2)),
        Path(symmetric("0 -46, 1.9 -40, 2.3 -32, 0 -34"), CYAN),
        Path(windows, None, "#ffe9a8", 1),
        Path(hexagon(0, -20, 3.6), WHITE, CYAN, 1),
    ]


def _company() -> list[Shape]:
    art = Sketch(Random("cover"))
    for x, y, scale, turn in ((-58, 2, 0.55, 25), (-14, 43, 0.7, -12), (-46, 31, 1.5, 14)):
        art.put(ravager_bodies.flyer, x, y, scale, turn, colour=ALARM)
    for x, y, scale in ((44, -30, 0.6), (55, -24, 0.42)):
        art.put(props.starship, x, y, scale, -48, flying=True)
    return art.shapes


@cache
def _scene() -> list[Shape]:
    console = joined([hexagon(0, 0, radius) for radius in (74, 112, 165)]) + ticks(0, -2, 49, 52, 90)
    air = [Path(circle(44, 96, 76 + reach), WHITE, opacity=0.22) for reach in (1, 2.6, 5)]
    return [
        Group([Path(console, None, CYAN, 0.3, 0.5)], role="backdrop"),
        Group([Path(rays(0, -2, 14, 92, 20), WHITE, opacity=0.16), *air], role="painting"),
        spes(44, 96, 76),
        Group(
            [Path(circle(0, -2, 45), None, WHITE, 1.2), Group(_frigate(), 2, 3, 0.79, 22), *_company()], role="painting"
        ),
    ]


def _frame(width: float, height: float) -> list[Shape]:
    window = chamfered(2, 2, width - 4, height - 4, 3)
    return [Path(rect(0, 0, width, height) + window, VOID), Path(window, None, CYAN, 0.35)]


def cover(subtitle: str, width: float, height: float = 42) -> Picture:
    title = [(word, Lettering(SANS_BOLD, WHITE)) for word in str(TITLE).upper().split(maxsplit=1)]
    return covers.cover(Design(title, Lettering(SANS_BOLD, CYAN), SKY, _scene(), _frame), subtitle, width, height)
