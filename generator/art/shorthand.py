"""Short ways to write the outlines of a drawing."""

from functools import cache

from generator.art.outlines import joined, line, mirrored, polar, polygon, smooth
from generator.art.scene import Outline, Point


def points(text: str) -> list[Point]:
    """From "0 -5, 3 2"."""
    return [(float(x), float(y)) for x, y in map(str.split, text.split(","))]


@cache
def corners(text: str) -> Outline:
    """Polygons, with a semicolon between one and the next."""
    return joined([polygon(*points(part)) for part in text.split(";")])


@cache
def rounded(text: str) -> Outline:
    return joined([smooth(points(part), closed=True) for part in text.split(";")])


@cache
def lines(text: str) -> Outline:
    return joined([line(*points(part)) for part in text.split(";")])


@cache
def curves(text: str) -> Outline:
    return joined([smooth(points(part)) for part in text.split(";")])


@cache
def symmetric(text: str) -> Outline:
    """A polygon from its right half."""
    return mirrored(*points(text))


@cache
def symmetric_rounded(text: str) -> Outline:
    """A smooth outline from its right half, whose ends lie on the axis."""
    right = points(text)
    return smooth([*right, *((-x, y) for x, y in reversed(right[1:-1]))], closed=True)


def both_sides(text: str) -> str:
    """The same points, and their mirror image."""
    left = ";".join(",".join(f"{-x} {y}" for x, y in points(part)) for part in text.split(";"))
    return f"{text};{left}"


def arch(x: float, foot: float, half: float, height: float) -> Outline:
    """A pointed doorway."""
    top = foot - height
    spring = top + 1.6 * half
    return (
        ("M", (x - half, foot)),
        ("L", (x - half, spring)),
        ("C", (x - half, top + 0.7 * half, x - 0.4 * half, top + 0.4 * half, x, top)),
        ("C", (x + 0.4 * half, top + 0.4 * half, x + half, top + 0.7 * half, x + half, spring)),
        ("L", (x + half, foot)),
        ("Z", ()),
    )


def rays(x: float, y: float, inner: float, outer: float, count: int) -> Outline:
    """Wedges that point outwards, long and short by turns."""
    wedges = []
    for number in range(count):
        angle = number * 360 / count
        reach = outer if number % 2 else (inner + outer) / 2
        half = 130 / count
        wedges.append(
            polygon(polar(inner, angle - half, x, y), polar(reach, angle, x, y), polar(inner, angle + half, x, y))
        )
    return joined(wedges)
