"""A game's cover in any shape: a band with the title on its left, or a poster with the title on top."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from generator.art.outlines import rect
from generator.art.planets import stars
from generator.art.scene import POINTS_PER_MM, Anchor, Group, Path, Picture, Point, Shape, Text, Wash
from generator.art.type import CAPITAL, SMALLEST, centred, fitted, measure

# A cover at least this many times as wide as it is high is a band.
BAND_FROM = 2.0
# Between the title's lines, as a share of the type's size.
GAP = 0.24
# What matters in a scene lies within this many of its units on either side of its origin, and above and below.
SCENE_HALF_WIDTH, SCENE_HALF_HEIGHT = 66.0, 50.0


class Lettering(NamedTuple):
    font: str
    colour: str
    # Beside the largest line of the title.
    share: float = 1.0


class Design(NamedTuple):
    """The scene's foot lies on the cover's. A backdrop in it is fine detail, which phones and low ink leave out."""

    title: Sequence[tuple[str, Lettering]]
    subtitle: Lettering
    # From behind the middle of the scene outwards.
    sky: tuple[tuple[float, str], ...]
    scene: Sequence[Shape]
    # The frame, for a width and a height.
    trim: Callable[[float, float], list[Shape]]

    @property
    def ground(self) -> str:
        return self.sky[-1][1]


def cover(design: Design, subtitle: str, width: float, height: float) -> Picture:
    lay_out = _band if width >= BAND_FROM * height else _poster
    return Picture(width, height, [*lay_out(design, subtitle, width, height), *design.trim(width, height)])


def thinned(picture: Picture) -> Picture:
    """For a phone."""
    return replace(picture, shapes=_without_backdrops(picture.shapes))


def _without_backdrops(shapes: Sequence[Shape]) -> list[Shape]:
    return [
        replace(shape, shapes=_without_backdrops(shape.shapes)) if isinstance(shape, Group) else shape
        for shape in shapes
        if not (isinstance(shape, Group) and shape.role == "backdrop")
    ]


def _band(design: Design, subtitle: str, width: float, height: float) -> list[Shape]:
    unit = height / (2 * SCENE_HALF_HEIGHT)
    middle = width - (SCENE_HALF_WIDTH + 12) * unit
    left = 9.0
    room = middle - (SCENE_HALF_WIDTH + 8) * unit - left
    title = _title(design, (left, 0.17 * height, room, 0.48 * height), "start")
    box = (left, title[-1].y + 0.04 * height, room, 0.19 * height)
    return [
        *_scene(design, width, height, (middle, height / 2), unit),
        *title,
        *_subtitle(design, subtitle, box, "start"),
    ]


def _poster(design: Design, subtitle: str, width: float, height: float) -> list[Shape]:
    margin = max(4.5, 0.08 * width)
    room = width - 2 * margin
    foot = height - max(11.0, 0.11 * height)
    unit = min(width / (2 * SCENE_HALF_WIDTH - 8), foot / 142)
    above = foot - 2 * SCENE_HALF_HEIGHT * unit
    top = max(6.5, 0.06 * height)
    return [
        Path(rect(0, 0, width, height), design.ground),
        *_scene(design, width, foot, (width / 2, foot - SCENE_HALF_HEIGHT * unit), unit),
        Path(rect(0, foot, width, 0.005 * height), design.subtitle.colour),
        *_title(design, (margin, top, room, 0.92 * (above - top)), "middle"),
        *_subtitle(design, subtitle, (margin, foot + 1, room, height - foot - 5), "middle"),
    ]


def _scene(design: Design, width: float, height: float, origin: Point, unit: float) -> list[Shape]:
    window = rect(0, 0, width, height)
    return [
        Wash(window, origin, 135 * unit, design.sky),
        *stars(Random("cover"), width, height, "#ffffff", min(5, 1.2 / unit)),
        Group([Group(design.scene, *origin, unit)], clip=window),
    ]


def _title(design: Design, box: Sequence[float], anchor: Anchor) -> list[Text]:
    """As large as the box allows."""
    x, y, width, height = box
    tall = sum(style.share * CAPITAL + GAP for _, style in design.title) - GAP
    wide = max(measure(words, style.font, style.share) for words, style in design.title)
    size = min(height / tall * POINTS_PER_MM, width / wide)
    em = size / POINTS_PER_MM
    x += width / 2 if anchor == "middle" else 0
    y += (height - tall * em) / 2
    lines = []
    for words, style in design.title:
        y += style.share * CAPITAL * em
        points = fitted(words, style.font, max(SMALLEST, size * style.share), width)
        lines.append(Text(x, y, words, style.font, points, style.colour, anchor))
        y += GAP * em
    return lines


def _subtitle(design: Design, words: str, box: Sequence[float], anchor: Anchor) -> list[Text]:
    size = max(10, round(1.15 * box[3]))
    return centred(words.upper(), box, design.subtitle.font, size, design.subtitle.colour, anchor)
