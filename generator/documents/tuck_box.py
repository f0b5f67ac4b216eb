"""A tuck box for any deck, sized from its count and the card's thickness, with the game's cover on its front."""

from collections.abc import Sequence
from typing import NamedTuple

from components.language import Message, tr
from generator.art.bleed import ground
from generator.art.colour import BLACK, WHITE, legible_on, mix
from generator.art.outlines import joined, line, polar, rect
from generator.art.scene import POINTS_PER_MM, Group, Outline, Path, Picture, Point, Shape, Text
from generator.art.type import SANS, SANS_BOLD, SMALLEST, centred, paragraph
from generator.model import Edition, Job, Part, Piece

# Fewer cards need no box.
SMALLEST_DECK = 10
# What a sleeve adds to a card's width, height and thickness.
SLEEVE = (3.5, 3.5, 0.12)
# Room to spare, so that the deck slides in.
EASE = 1.5
THINNEST = 6.0
GLUE_TAB, NOTCH, BORDER, CAPTION = 8.0, 7.0, 0.4, 17.0


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


def inside(deck: Sequence[Piece], job: Job) -> Inside:
    sleeve = SLEEVE if job.boxes.sleeved else (0, 0, 0)
    # A back on a sheet of its own, or folded over, is a second layer.
    layers = 2 if job.backs and deck[0].back and job.printer.layout in ("single", "fold") else 1
    depth = len(deck) * (layers * job.boxes.thickness + sleeve[2]) + EASE
    width, height = deck[0].size
    return Inside(width + sleeve[0] + EASE, height + sleeve[1] + EASE, max(THINNEST, round(depth, 1)))


def tuck_box(edition: Edition, part: Part, deck: Sequence[Piece], job: Job) -> Piece:
    """From left to right: the cover with both lids, a side, a card, a side and the glue tab."""
    size = inside(deck, job)
    name = f"BOX-{part.name}"
    width, height, depth = size
    tuck = min(14.0, height / 4)
    x, y = BORDER, BORDER + tuck + depth
    cut = _cut(size, tuck, x, y)
    folds = _folds(size, x, y)
    card = deck[0].back or deck[0].front
    cover = edition.cover(part.deck or part.title, width, height)
    colour = ground(cover) or deck[0].edge or edition.theme.ink
    whole = 2 * (width + depth + BORDER) + GLUE_TAB, 2 * y + height + CAPTION
    how = tr(
        "{id}: {count} {sleeved, select, true {sleeved} other {unsleeved}} {count, plural, one {card} other {cards}}, "
        "{width} × {height} × {depth} mm inside. Cut on the solid line, score and fold on the dashed ones, and glue "
        "the tab inside the far edge.",
        id=name,
        count=len(deck),
        sleeved=job.boxes.sleeved,
        **size._asdict(),
    )
    shapes: list[Shape] = [
        Path(cut, colour),
        Group([Group(_panels(edition, part, [cover, card], size, colour), x, y)], clip=cut),
        Group(_tab(height), x + 2 * (width + depth), y),
        Path(folds, stroke=mix(colour, legible_on(colour), 0.6), width=0.2, dash=(1.5, 1.2)),
        Path(cut, stroke=BLACK, width=0.25),
        *paragraph(how, (3.5, whole[1] - CAPTION + 1, whole[0] - 7, CAPTION - 4.5), SANS, 8, BLACK),
    ]
    return Piece(
        name, "tuck-box", Picture(*whole, shapes), cut=cut, folds=folds, joints=1, aliases=[Message("Tuck box")]
    )


def _arc(x: float, y: float, radius: float, start: int, end: int) -> list[Point]:
    return [polar(radius, start + (end - start) * n / 12, x, y) for n in range(13)]


def _cut(size: Inside, tuck: float, x: float, y: float) -> Outline:
    width, height, depth = size
    corner = min(tuck, width / 4) * 0.7
    flap = min(width / 2 - 1, max(depth, 10), depth + tuck - 1, 18)
    front = width + depth

    def dust_flap(left: float) -> list[Point]:
        return [(left, 0), (left + 1, -2), (left + depth * 0.25, -flap), (left + depth - 1, -flap), (left + depth, 0)]

    # The top edge, from left to right. The foot is its mirror image, without the notch for a thumb.
    before = [
        (0, -depth),
        (0.6, -depth),
        *_arc(0.6 + corner, -depth - tuck + corner, corner, 180, 270),
        *_arc(width - 0.6 - corner, -depth - tuck + corner, corner, 270, 360),
        (width - 0.6, -depth),
        (width, -depth),
        *dust_flap(width),
    ]
    after = [*dust_flap(front + width), (2 * front + GLUE_TAB, 4)]
    top = [*before, *_arc(front + width / 2, 0, NOTCH, 180, 0), *after]
    foot = [(across, height - down) for across, down in reversed(before + after)]
    return (*line(*((x + across, y + down) for across, down in top + foot)), ("Z", ()))


def _folds(size: Inside, x: float, y: float) -> Outline:
    width, height, depth = size
    front = x + width + depth
    upright = [line((at, y), (at, y + height)) for at in (x + width, front, front + width, front + width + depth)]
    level = [
        line((start, at), (end, at))
        for edge, lid in ((y, y - depth), (y + height, y + height + depth))
        for start, end, at in ((x, front, edge), (front + width, front + width + depth, edge), (x, x + width, lid))
    ]
    return joined(upright + level)


def _panels(edition: Edition, part: Part, faces: Sequence[Picture], size: Inside, colour: str) -> list[Shape]:
    width, height, depth = size

    def label(text: str, length: float, x: float, y: float, turn: int) -> Group:
        font = edition.theme.bold
        tallest = min(13, 0.55 * depth * POINTS_PER_MM)
        box = ((7 - length) / 2, 0.3 - depth / 2, length - 7, depth - 0.6)
        return Group(centred(text, box, font, tallest, legible_on(colour)), x, y, turn=turn)

    name = part.deck or part.title
    return [
        *(
            Group(face.shapes, left + (width - face.width) / 2, (height - face.height) / 2)
            for left, face in zip((0, width + depth), faces, strict=True)
        ),
        label(str(edition.title), height, width + depth / 2, height / 2, -90),
        label(name, height, 2 * width + 1.5 * depth, height / 2, 90),
        label(name, width, width / 2, -depth / 2, 180),
    ]


def _tab(height: float) -> list[Shape]:
    words = Text(0, 0, tr("Glue").upper(), SANS_BOLD, SMALLEST + 1, BLACK, "middle", 0.5)
    return [Path(rect(0.8, 5, GLUE_TAB - 1.6, height - 10, 1), WHITE), Group([words], 2.6, height / 2, turn=90)]
