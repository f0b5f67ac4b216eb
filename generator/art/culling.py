"""Leaving out what lies outside a window, so that each tile of a board holds only its own part of the picture."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from generator.art.placing import Bounds, Placing
from generator.art.scene import Group, Outline, Photo, Shape, Text


def within(shapes: Sequence[Shape], window: Bounds) -> list[Shape]:
    return list(_within(shapes, window, Placing()))


def _within(shapes: Sequence[Shape], window: Bounds, placing: Placing) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Group) and not shape.role and not shape.clip:
            if inner := list(_within(shape.shapes, window, placing.inside(shape))):
                yield replace(shape, shapes=inner)
        elif _shows(shape, window, placing):
            yield shape


def _shows(shape: Shape, window: Bounds, placing: Placing) -> bool:
    match shape:
        case Group(clip=None):
            return any(_shows(each, window, placing.inside(shape)) for each in shape.shapes)
        case Group():
            return _reaches(shape.clip or (), window, placing.inside(shape))
        case Text():
            return window.meets(placing.text_bounds(shape))
        case Photo():
            return True
        case _:
            return _reaches(shape.outline, window, placing)


def _reaches(outline: Outline, window: Bounds, placing: Placing) -> bool:
    """A curve stays inside its control points."""
    numbers = [number for _, segment in outline for number in segment]
    if not numbers:
        return False
    xs, ys = numbers[::2], numbers[1::2]
    return window.meets(placing.bounds((x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))))
