"""The faces that the minds show on a console. Each seat has a mask, which takes its mind's colour and emblem."""

from components.black_angel.model import Mind
from generator.art.colour import WHITE, mix
from generator.art.icons import icon
from generator.art.outlines import chamfered, circle, ellipse, joined, polar, rect, star, ticks, traced
from generator.art.scene import Group, Outline, Path, Picture, Shape
from generator.art.shorthand import both_sides, corners, curves, lines, rays, symmetric, symmetric_rounded
from generator.games.black_angel.theme import CYAN, GLASS, MIST, PANEL, STEEL, VOID, hexagon

SIZE = 100.0


def _plate(outline: Outline, colour: str) -> Path:
    return Path(outline, colour, VOID, 0.9)


def _shell(outline: Outline, colour: str = PANEL) -> list[Shape]:
    """Lit from the left."""
    shade = Group([Path(rect(0, -50, 50, 100), mix(colour, STEEL, 0.3))], clip=outline)
    return [Path(outline, colour), shade, Path(outline, None, VOID, 0.9)]


def _shoulders(colour: str) -> list[Shape]:
    return [
        _plate(rect(-8, 18, 16, 18), GLASS),
        Path(lines("-7 26, 7 26; -7 30, 7 30"), None, STEEL, 1),
        *_shell(symmetric("0 37, 13 31, 36 37, 46 51"), MIST),
        _plate(corners(both_sides("23 34, 36 37, 46 51, 30 51")), colour),
    ]


def _watcher(colour: str, light: str) -> list[Shape]:
    """One great lens, between the ears of an owl."""
    return [
        _plate(corners(both_sides("12 -27, 33 -41, 31 -14, 24 -4")), colour),
        _plate(rect(-33, -10, 66, 17, 4), STEEL),
        *_shell(symmetric_rounded("0 -32, 20 -26, 28 -6, 21 15, 0 26")),
        _plate(circle(0, -5, 19), GLASS),
        Path(circle(0, -5, 14.5), colour),
        Path(ticks(0, -5, 8.5, 13, 16), None, light, 1),
        Path(circle(0, -5, 6.5), VOID, CYAN, 1.2),
        Path(circle(-5, -10, 2.8), WHITE),
        _plate(traced("M-21 -13 C-14 -29 14 -29 21 -13 L0 -16 Z"), MIST),
        Path(lines("-5 18, -5 21; 0 18.5, 0 22.5; 5 18, 5 21"), None, GLASS, 1.6),
    ]


def _seer(colour: str, light: str) -> list[Shape]:
    """A calm mask with its eyes shut, under a veil, among orbits."""
    orbits = [Group([Path(ellipse(0, 0, 44, 15), None, light, 0.7)], 0, -8, turn=turn) for turn in (-28, 28)]
    return [
        *orbits,
        Path(joined([circle(x, y, 2.8) for x, y in ((-38, -27), (39, 12), (33, -30))]), CYAN),
        *_shell(traced("M0 -42 C22 -32 27 -8 29 30 L13 24 -13 24 -29 30 C-27 -8 -22 -32 0 -42 Z"), colour),
        *_shell(symmetric_rounded("0 -29, 13 -23, 17.5 -6, 12 14, 0 26")),
        Path(curves(both_sides("4 -3, 8.5 0, 13.5 -4")), None, VOID, 1.7),
        Path(lines(both_sides("9 2, 9 9, 6.5 12")), None, colour, 1),
        Path(curves("-4.5 15.5, 0 17, 4.5 15.5"), None, VOID, 1.3),
        Path(star(0, -15, 9, 2.6), colour),
        Path(circle(0, -15, 1.8), WHITE),
    ]


def _guard(colour: str, light: str) -> list[Shape]:
    """An armoured helm, with a slit to glare through and a grille."""
    return [
        _plate(corners(both_sides("22 -20, 34 -27, 34 8, 22 17")), STEEL),
        *_shell(symmetric("15 -33, 26 -22, 26 10, 14 28")),
        *_shell(symmetric("5 -40, 8 -33, 5 -15, 0 -11"), colour),
        _plate(symmetric("0 -8, 23 -16, 22 -2, 6 3, 0 1"), VOID),
        Path(corners(both_sides("5 -4.5, 19 -10.5, 18 -4.5, 7 -1.5")), light),
        _plate(corners(both_sides("26 2, 26 10, 14 28, 13 9")), colour),
        _plate(symmetric("0 6, 10 9, 10 25"), GLASS),
        Path(lines("-5.5 12, -5.5 22; 0 10, 0 22; 5.5 12, 5.5 22"), None, MIST, 1.7),
    ]


def _lamp(colour: str, light: str) -> list[Shape]:
    """A round and cheerful screen, in a ruff of solar panels."""
    return [
        _plate(rays(0, -6, 26, 44, 16), colour),
        *_shell(circle(0, -6, 28)),
        _plate(rect(-21, -21, 42, 31, 14), VOID),
        Path(ellipse(-9, -9, 4, 6) + ellipse(9, -9, 4, 6), light),
        Path(circle(-10, -11.5, 1.6) + circle(8, -11.5, 1.6), WHITE),
        Path(curves("-7 1, 0 5, 7 1"), None, light, 2.2),
        Path(joined([circle(*polar(22.5, angle, 0, -6), 1.5) for angle in (72, 90, 108)]), colour),
    ]


MASKS = (_watcher, _seer, _guard, _lamp)


def bust(mind: Mind, seat: int) -> list[Shape]:
    """About 90 square, round the origin."""
    return [
        *_shoulders(mind.colour),
        *MASKS[seat % len(MASKS)](mind.colour, mix(mind.colour, WHITE, 0.45)),
        Path(hexagon(0, 42, 8), VOID, mind.colour, 1),
        icon(mind.emblem, 0, 42, 9, WHITE),
    ]


def portrait(mind: Mind, seat: int) -> Picture:
    glow = mix(mind.colour, VOID, 0.55)
    scene: list[Shape] = [
        Path(rect(-50, -50, SIZE, SIZE), VOID),
        Path(hexagon(0, -2, 53), mix(glow, VOID, 0.55)),
        Path(hexagon(0, -2, 43), glow),
        Path(chamfered(-48, -48, 96, 96, 8), None, CYAN, 0.6),
        *bust(mind, seat),
    ]
    return Picture(SIZE, SIZE, [Group(scene, SIZE / 2, SIZE / 2, clip=rect(-50, -50, SIZE, SIZE), role="painting")])
