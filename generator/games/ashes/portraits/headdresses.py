"""What the sitters wear on their heads, each made for a dynasty's colour."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.art.colour import WHITE, mix
from generator.art.icons import ICONS
from generator.art.outlines import circle, ellipse, joined, rect, star, traced
from generator.art.scene import Group, Path, Shape
from generator.art.shorthand import both_sides, corners, curves, lines, rays, rounded, symmetric, symmetric_rounded
from generator.games.ashes.portraits.features import beads, inked
from generator.games.ashes.theme import BRONZE, GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, STARLIGHT

STEEL = "#aab2c0"
BAND = traced("M-16 -17 C-6 -21 6 -21 16 -17 L16 -13 C6 -17 -6 -17 -16 -13 Z")
HOOD = symmetric_rounded("0 -35, 15 -27, 24 -4, 25 20, 12 32, 0 33")
HOODS_RIM = traced("M-19 6 C-23 -38 23 -38 19 6 C14 -8 8 -15 0 -19 C-8 -15 -14 -8 -19 6 Z")


class Headdress(NamedTuple):
    in_front: Sequence[Shape]
    behind: Sequence[Shape] = ()


def sunburst(colour: str) -> Headdress:
    halo = [Path(rays(0, -8, 22, 38, 20), GOLD), inked(circle(0, -8, 24), mix(GOLD, STARLIGHT, 0.4))]
    return Headdress([inked(BAND, GOLD), beads("0 -18", 5, colour)], halo)


def moon_horns(colour: str) -> Headdress:
    horns = traced("M-15 -38 C-20 -14 20 -14 15 -38 C10 -24 -10 -24 -15 -38 Z")
    return Headdress([inked(BAND, STEEL), inked(horns, STARLIGHT), beads("0 -13, -16 8, 16 8", 3.4, STARLIGHT)])


def crown(colour: str) -> Headdress:
    return Headdress(
        [
            inked(ellipse(0, -23, 16, 11), OXBLOOD),
            inked(symmetric("0 -36, 5 -23, 11 -32, 13 -22, 21 -31, 17 -14"), GOLD),
            inked(rect(-18, -18, 36, 5.5, 2.5), PARCHMENT),
            beads("0 -36, -11 -32, 11 -32, -21 -31, 21 -31", 3, STARLIGHT),
            beads("0 -23", 4, colour),
        ]
    )


def wreath(colour: str) -> Headdress:
    leaf, green = traced("M0 0 C-5 -4 -3 -9 0 -12 C3 -9 5 -4 0 0 Z"), "#6fae4e"
    leaves = [
        Group([inked(leaf, tone)], side * x, y, turn=side * turn)
        for x, y, turn, tone in (
            (16, -9, 55, green),
            (14, -16, 25, GOLD),
            (10, -20, -5, green),
            (8, -20, -50, GOLD),
        )
        for side in (-1, 1)
    ]
    return Headdress([*leaves, beads(both_sides("15 -12, 10 -19"), 3, OXBLOOD)])


def battlements(colour: str) -> Headdress:
    wall = symmetric("3 -36, 3 -31, 7.5 -31, 7.5 -36, 12.5 -36, 12.5 -31, 15 -31, 15 -36, 19 -36, 16.5 -13")
    joints = lines("-17 -25, 17 -25; -17 -19, 17 -19; -8 -25, -8 -19; 8 -25, 8 -19; 0 -31, 0 -25")
    return Headdress([inked(wall, "#cfc6b0"), Path(joints, None, BRONZE, 0.6), inked(rect(-17, -16, 34, 3.5), GOLD)])


def flames(colour: str) -> Headdress:
    fire = traced(
        "M-17 8 C-34 -4 -24 -16 -29 -27 L-19 -21 C-20 -30 -13 -31 -14 -39 L-6 -30 C-5 -35 2 -36 3 -43 "
        "C9 -37 10 -33 9 -29 L19 -37 C17 -29 22 -26 20 -19 L30 -24 C24 -12 33 -2 17 8 Z"
    )
    behind: list[Shape] = [inked(fire, "#d9451f"), Group([Path(fire, "#fbb03b")], 0, -2, 0.78)]
    return Headdress([inked(corners("0 -20, 2.6 -15, 0 -11, -2.6 -15"), GOLD)], behind)


def shell(colour: str) -> Headdress:
    fan = traced("M-11 -20 L-20 -29 C-14 -41 14 -41 20 -29 L11 -20 Z")
    ribs = lines(both_sides("2 -22, 4 -37; 6 -22, 12 -35"))
    pearls = beads(both_sides("0 -20, 5 -19.5, 10 -18, 14 -15, 17 -11"), 3.6, WHITE)
    return Headdress([pearls], [inked(fan, "#f7d9cf"), Path(ribs, None, "#c98a80", 0.8)])


def closed_helm(colour: str) -> Headdress:
    plume = traced("M-3 -24 C-8 -44 24 -44 31 -16 C22 -27 14 -28 4 -22 Z")
    return Headdress(
        [
            inked(traced("M-18 14 L-18 -8 C-18 -33 18 -33 18 -8 L18 14 0 26 Z"), STEEL),
            Path(traced("M0 -26.5 C10 -26.5 18 -20 18 -8 L18 14 0 26 Z"), "#7a8496"),
            Path(symmetric("0 -4, 15 -8, 15 -2, 3 1.5, 2.5 17"), INK),
            beads("-8 -3.4, 8 -3.4", 2.4, "#8fe3ff"),
            Path(lines("0 -26, 0 -8; -18 -12, 0 -8, 18 -12"), None, GOLD, 1.8),
        ],
        [inked(plume, "#c8352c")],
    )


def diadem(colour: str) -> Headdress:
    places = ((0, -33, 7), (-14, -29, 4.5), (14, -29, 4.5), (-24, -19, 3.5), (24, -19, 3.5))
    return Headdress([inked(BAND, GOLD), inked(joined([star(x, y, r, r * 0.42, 5) for x, y, r in places]), STARLIGHT)])


def chancellors_cap(colour: str) -> Headdress:
    return Headdress(
        [
            inked(rounded("-16 -15, -26 -21, -14 -31, 10 -32, 25 -23, 16 -14"), colour),
            inked(rounded("8 -20, 16 -33, 30 -37, 22 -25"), PARCHMENT),
            inked(BAND, GOLD),
            Path(circle(-6.8, -2.6, 5.2) + circle(6.8, -2.6, 5.2) + lines("-1.6 -3, 1.6 -3"), None, GOLD, 1.1),
        ]
    )


def seers_hood(colour: str) -> Headdress:
    third_eye = Group([Path(ICONS["eye"], STARLIGHT)], 0, -13, 0.42)
    return Headdress([Path(HOODS_RIM, colour, GOLD, 1), third_eye], [inked(HOOD, mix(colour, NIGHT, 0.4))])


def winged_helm(colour: str) -> Headdress:
    wings = corners(both_sides("15 -10, 17 -24, 34 -36, 26 -24, 33 -25, 24 -15, 29 -15"))
    return Headdress(
        [
            inked(wings, STARLIGHT),
            inked(traced("M-17 4 C-23 -38 23 -38 17 4 L12.5 -11 0 -13 -12.5 -11 Z"), "#5670c0"),
            Group([Path(ICONS["bolt"], GOLD)], 0, -21, 0.62),
        ]
    )


def jewelled_fan(colour: str) -> Headdress:
    fan = traced("M-21 4 C-36 -18 -14 -30 0 -40 C14 -30 36 -18 21 4 Z")
    jewels = beads(both_sides("0 -32, 10 -27, 18 -20, 22 -11"), 4, "#8fe3ff")
    strings = beads(both_sides("18 6, 18 10, 18 14, 18 18"), 2.8, WHITE)
    return Headdress([inked(BAND, GOLD), strings], [Path(fan, colour, GOLD, 1.6), jewels])


def bicorne(colour: str) -> Headdress:
    hat = traced("M-36 -11 C-20 -17 -18 -36 0 -36 C18 -36 20 -17 36 -11 C14 -16 -14 -16 -36 -11 Z")
    return Headdress([Path(hat, "#1c2030", GOLD, 1.5), beads("7 -25", 9, PARCHMENT), beads("7 -25", 5.5, colour)])


def veil(colour: str) -> Headdress:
    cap = symmetric("14 -37, 9 -27, 16 -14")
    cloth = symmetric("14 -36, 23 -12, 31 28, 10 30")
    wrinkles = Path(curves(both_sides("4.5 6, 7 9, 7.5 13; 5 1, 8 1.4, 10.5 0")), None, "#8a5c4a", 0.5)
    return Headdress([wrinkles, inked(cap, "#4a4660"), inked(BAND, GOLD)], [inked(cloth, mix(colour, WHITE, 0.5))])


def fur_cap(colour: str) -> Headdress:
    fur = corners("-21 -10, -23 -16, -20 -23, -12 -22, -7 -25, 0 -23, 7 -25, 12 -22, 20 -23, 23 -16, 21 -10, 0 -13")
    peak = symmetric("0 -40, 16 -21")
    return Headdress(
        [inked(peak, colour), Path(corners("0 -40, 6 -33, 2 -34, 0 -31, -3 -34, -6 -33"), WHITE), inked(fur, "#7d5a3c")]
    )


def turban(colour: str) -> Headdress:
    folds = curves("-19 -16, -4 -22, 12 -32; 19 -16, 8 -20, 0 -24; -19 -23, -8 -27, 2 -33")
    cloth = symmetric_rounded("0 -34, 15 -31, 21 -20, 16 -10, 0 -15")
    return Headdress([inked(cloth, PARCHMENT), Path(folds, None, BRONZE, 0.7), beads("0 -20", 7, colour)])


def eye_patch(colour: str) -> Headdress:
    scarf = traced("M-16 -9 C-20 -32 20 -32 16 -10 L27 -2 20 1 14 -12 C4 -16 -6 -15 -16 -9 Z")
    return Headdress([Path(lines("-14 3, 11 -14"), None, INK, 1.2), beads("-6.6 -2.6", 9, INK), inked(scarf, colour)])


def peaked_cap(colour: str) -> Headdress:
    return Headdress(
        [
            inked(symmetric("0 -33, 23 -27, 16 -16"), colour),
            inked(traced("M-16 -18 L16 -18 17 -12 C6 -8 -6 -8 -17 -12 Z"), "#1c2030"),
            Path(lines("-16 -17, 16 -17"), None, GOLD, 1.6),
            Path(star(0, -25, 4.5, 1.9, 5), GOLD),
        ]
    )
