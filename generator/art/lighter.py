"""A picture with less detail in its paintings and backdrops, for one that is too large to send to a phone whole."""

import math
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from generator.art.scene import Group, Outline, Path, Picture, Point, Shape

# How far an edge may stray, in the shape's own units, which are about millimetres.
STRAY = 0.5
# A shape that is narrower than this many strays is left out, unless it is a dot at least this wide.
SMALLEST = 6
SMALLEST_DOT = 0.4
# The edge of a fainter shape may stray further, down to this opacity.
FAINTEST = 0.1
# A circle or an ellipse, which is shorter as it is than as corners.
OVAL = "MCCCCZ"


def lighter(picture: Picture) -> Picture:
    """Text, symbols and all else that carries meaning stay exact."""
    return replace(picture, shapes=_shapes(picture.shapes, is_decoration=False))


def _shapes(shapes: Sequence[Shape], is_decoration: bool) -> list[Shape]:
    kept: list[Shape] = []
    for shape in shapes:
        if isinstance(shape, Group):
            inner = _shapes(shape.shapes, is_decoration or shape.role in ("painting", "backdrop"))
            kept += [replace(shape, shapes=inner)] if inner else []
        elif isinstance(shape, Path) and is_decoration:
            outline = tuple(segment for part in _parts(shape.outline) for segment in _part(part, shape))
            kept += [replace(shape, outline=outline)] if outline else []
        else:
            kept.append(shape)
    return kept


def _parts(outline: Outline) -> Iterator[Outline]:
    starts = [at for at, (letter, _) in enumerate(outline) if letter == "M"]
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        yield outline[start:end]


def _part(part: Outline, path: Path) -> Outline:
    points = [(numbers[-2], numbers[-1]) for _, numbers in part if numbers]
    extent = max(math.dist(points[0], point) for point in points)
    if extent < path.width and path.stroke:
        dot = _on_grid(points[0], 1)
        return (("M", dot), ("Z", ())) if path.width >= SMALLEST_DOT else ()
    if extent < SMALLEST * STRAY:
        return ()
    if "".join(letter for letter, _ in part) == OVAL or (path.fill and len(points) <= 6):
        return part
    stray = STRAY / max(path.opacity, FAINTEST)
    first, *others = (_on_grid(point, min(stray, 1)) for point in _corners(points, stray))
    closing = part[-1:] if part[-1][0] == "Z" else ()
    return (("M", first), *(("L", point) for point in others), *closing)


def _on_grid(point: Point, step: float) -> Point:
    """Whole numbers and halves are short to write, and compress well."""
    grid = 1 if step >= 1 else STRAY
    return round(point[0] / grid) * grid, round(point[1] / grid) * grid


def _corners(points: Sequence[Point], stray: float) -> list[Point]:
    """By Douglas and Peucker's method: the ends, and the points without which the line would stray further."""
    start, end = points[0], points[-1]
    length = math.dist(start, end)

    def off_the_line(at: int) -> float:
        x, y = points[at]
        if not length:
            return math.dist(start, (x, y))
        return abs((end[0] - start[0]) * (y - start[1]) - (end[1] - start[1]) * (x - start[0])) / length

    furthest = max(range(len(points)), key=off_the_line)
    if off_the_line(furthest) <= stray:
        return [start, end]
    return _corners(points[: furthest + 1], stray)[:-1] + _corners(points[furthest:], stray)
