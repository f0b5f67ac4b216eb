"""Faces, hair and dress. The origin is the bridge of the nose, and a face is about 30 by 42."""

from typing import NamedTuple

from generator.art.colour import WHITE, mix
from generator.art.outlines import circle, ellipse, joined, line, polygon, star, traced
from generator.art.scene import Group, Outline, Path, Shape
from generator.art.shorthand import both_sides, corners, curves, lines, points, rounded, symmetric, symmetric_rounded
from generator.games.ashes.theme import GOLD, INK, NIGHT, OXBLOOD, PARCHMENT

FACES = {
    "oval": "0 -22, 11 -19, 14.5 -8, 13.5 5, 7.5 16, 0 19.5",
    "square": "0 -22, 12 -19, 15.5 -8, 15 8, 10 18, 0 21",
    "round": "0 -22, 12 -19, 16 -7, 17.5 7, 11 18, 0 21",
    "gaunt": "0 -23, 11 -20, 14.5 -8, 12 6, 6 18, 0 22",
}
# The right brow, and the mouth.
MOODS = {
    "calm": ("3 -7.5, 7 -9, 11 -7.5", "-4.5 12, 0 12.5, 4.5 12"),
    "stern": ("2.5 -6, 7 -8, 11.5 -9", "-5 13, 0 11.8, 5 13"),
    "sly": ("3 -7, 8 -10, 11.5 -8.5", "-4.5 12.4, 1 12.6, 5.5 10.4"),
    "merry": ("3 -8.5, 7 -10.5, 11 -8.5", "-6 10.5, 0 13.2, 6 10.5"),
    "weary": ("3 -9.5, 7 -8.5, 11.5 -6.5", "-4 12.6, 0 12.2, 4 12.6"),
}
BEARDS = {
    "full": symmetric_rounded("0 8.5, 7 8.5, 14.5 2, 16 13, 10 26, 0 30") + ellipse(0, 13.2, 5.4, 2.4),
    "long": symmetric_rounded("0 8.5, 7 8.5, 14 2, 15 16, 8 31, 0 38"),
    "forked": symmetric("0 8.5, 7 8.5, 15 1, 16 14, 9 35, 3 26, 0 24"),
    "pointed": corners("-9 9, 0 8, 9 9, 3 11, -3 11; -3.5 15.5, 3.5 15.5, 4 20, 0 28, -4 20"),
    "whiskers": rounded(both_sides("0 8, 7 7.5, 14 9, 19 4, 16 12.5, 7 11.5")),
    "chops": rounded(both_sides("14 -8, 17.5 -4, 19 10, 13 17, 8 10, 12.5 3")),
}
PARTED = traced("M-16 2 C-22 -30 22 -30 16 2 C13 -8 5 -12 0 -18 C-5 -12 -13 -8 -16 2 Z")
SWEPT = traced("M-16 1 C-23 -32 23 -32 16 1 C14 -6 12 -12 8 -17 C1 -10 -10 -10 -16 1 Z")
CROPPED = traced("M-15.5 -3 C-21 -32 21 -32 15.5 -3 L12 -15 0 -13.5 -12 -15 Z")
FRINGE = traced("M-16 8 C-24 -34 24 -34 16 8 L12.5 -11.5 -12.5 -11.5 Z")


class Hair(NamedTuple):
    behind: Outline
    in_front: Outline


HAIR = {
    "none": Hair((), ()),
    "cropped": Hair((), CROPPED),
    "long": Hair(symmetric_rounded("0 -26, 16 -20, 20 2, 23 30, 12 32, 0 22"), PARTED),
    "waves": Hair(symmetric_rounded("0 -26, 17 -20, 20 -5, 26 5, 22 15, 28 26, 16 32, 0 22"), SWEPT),
    "bob": Hair(symmetric("0 -24, 16 -18, 21 14, 8 18"), FRINGE),
    "coils": Hair(circle(-19, -2, 8) + circle(19, -2, 8), PARTED),
    "cloud": Hair(star(0, -9, 26, 24, 14), CROPPED),
    "braids": Hair(joined([ellipse(x, y, 3.6, 4) for x in (-17, 17) for y in range(4, 32, 8)]), SWEPT),
    "mane": Hair(symmetric_rounded("0 -26, 16 -21, 20 -4, 22 12, 12 17, 0 12"), CROPPED),
}


def inked(outline: Outline, colour: str) -> Path:
    return Path(outline, colour, INK, 0.6)


def beads(places: str, size: float, colour: str) -> Path:
    dots = [line((x, y), (x + 0.1, y)) for x, y in points(places.replace(";", ","))]
    return Path(joined(dots), stroke=colour, width=size)


def face(shape: str, skin: str) -> list[Shape]:
    outline = symmetric_rounded(FACES[shape])
    shadow = mix(skin, "#4a1c2c", 0.24)
    shade = Path(corners("7 -24, 20 -24, 20 24, 1 24, 9 12, 11 2"), shadow)
    return [
        inked(corners("-7 12, 7 12, 8.5 27, 0 33, -8.5 27"), shadow),
        inked(ellipse(-15, 0, 2.6, 4.4) + ellipse(15, 0, 2.6, 4.4), shadow),
        Path(outline, skin),
        Group([shade], clip=outline),
        Path(outline, None, INK, 0.6),
        Path(corners("0.6 -5, 3.4 6, -1.6 7.2, 1 5"), mix(skin, "#4a1c2c", 0.5)),
    ]


def expression(mood: str, brows: str, has_painted_lips: bool) -> list[Shape]:
    brow, mouth = MOODS[mood]
    left, (_, middle), right = points(mouth)
    bow = polygon(
        left, (-1.5, middle - 2.2), (0, middle - 1.5), (1.5, middle - 2.2), right, (2, middle + 2), (-2, middle + 2)
    )
    return [
        Path(ellipse(-6.6, -2.8, 3.3, 1.7) + ellipse(6.6, -2.8, 3.3, 1.7), WHITE),
        beads("-6.2 -3, 7 -3", 3.1, INK),
        Path(curves(both_sides("3.2 -3, 6.6 -4.5, 10.6 -3")), None, INK, 1),
        Path(curves(both_sides(brow)), None, mix(brows, INK, 0.35), 1 if has_painted_lips else 1.8),
        Path(bow if has_painted_lips else (), "#b02a3c"),
        Path(curves(mouth), None, "#40141c", 0.6 if has_painted_lips else 1),
    ]


def _robe(colour: str) -> Path:
    return inked(traced("M-42 50 C-41 30 -22 27 -8 22 L8 22 C22 27 41 30 42 50 Z"), colour)


def ermine(colour: str) -> list[Shape]:
    return [
        _robe(colour),
        inked(symmetric_rounded("0 25, 12 20, 29 25, 31 34, 14 40, 0 41"), PARCHMENT),
        Path(lines(both_sides("13 30, 13 33; 20 26, 20 29; 25 31, 25 34")), None, INK, 1.4),
    ]


def ruff(colour: str) -> list[Shape]:
    pleats = lines(both_sides("10 18, 24 14; 10 20, 25 21; 9 22, 20 27; 6 24, 12 30"))
    return [_robe(colour), inked(ellipse(0, 19, 26, 12.5), PARCHMENT), Path(pleats, None, GOLD, 0.7)]


def high_collar(colour: str) -> list[Shape]:
    wings = symmetric("0 30, 9 14, 31 -6, 28 16, 15 32")
    return [_robe(colour), Path(wings, mix(colour, NIGHT, 0.35), GOLD, 1.2)]


def uniform(colour: str) -> list[Shape]:
    return [
        _robe(colour),
        inked(corners("-22 27, -14 25, 18 50, 4 50"), OXBLOOD),
        inked(corners(both_sides("20 25, 36 28, 39 39, 24 33")), GOLD),
        inked(symmetric("0 30, 11 16, 13 27, 0 35"), GOLD),
    ]


def armour(colour: str) -> list[Shape]:
    plates = rounded(both_sides("17 26, 31 22, 44 33, 43 46, 24 41"))
    return [
        _robe(colour),
        inked(symmetric("12 16, 16 30, 0 38"), "#aab2c0"),
        inked(plates, "#8992a4"),
        Path(curves(both_sides("21 33, 32 31, 43 39")), None, GOLD, 1.2),
    ]


def gown(colour: str) -> list[Shape]:
    return [
        _robe(colour),
        Path(curves("-17 26, -10 35, 0 39, 10 35, 17 26"), None, GOLD, 3),
        beads(both_sides("23 30, 19 37, 13 42"), 2.6, PARCHMENT),
    ]
