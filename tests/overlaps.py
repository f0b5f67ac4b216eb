"""Finding words that are printed over one another."""

from itertools import combinations

from generator.art.placing import Placing
from generator.art.scene import Group, Path, Text

# Letters do not fill the corners of their bounds.
SLACK = 0.25


def _in_sight(shapes, placing, texts):
    """Slanted words are left out, as their bounds are far larger than they are."""
    for shape in shapes:
        if isinstance(shape, Text) and shape.text.strip():
            texts.append((shape.text, placing.text_bounds(shape)))
        elif isinstance(shape, Group) and shape.role is None and shape.turn % 90 == 0:
            _in_sight(shape.shapes, placing.inside(shape), texts)
        elif texts and isinstance(shape, Path) and shape.fill and len(shape.outline) == 5:
            # A card that is laid on another hides the words beneath.
            cover = placing.loops(shape.outline)[0]
            texts[:] = [
                (text, box) for text, box in texts if min(cover.width, cover.height) < 30 or not cover.meets(box)
            ]
    return texts


def overlaps(picture):
    return [
        (first, second)
        for (first, a), (second, b) in combinations(_in_sight(picture.shapes, Placing(), []), 2)
        if min(a.right, b.right) - max(a.left, b.left) > SLACK and min(a.bottom, b.bottom) - max(a.top, b.top) > SLACK
    ]
