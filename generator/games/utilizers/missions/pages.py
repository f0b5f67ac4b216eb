"""Pages that are drawn, and not typeset, so that their type can shrink until a page holds what it must."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.art.scene import Group, Picture, Shape, Text
from generator.games.utilizers.aid_layout import BAR, Column
from generator.model import TEXT_WIDTH, Booklet

# What a booklet's page holds on Letter, the shortest paper.
PAGE_HEIGHT = 237.0
WHOLE_WIDTH = Column(0, TEXT_WIDTH)


class Block(NamedTuple):
    """A part of a page, from its own top."""

    shapes: Sequence[Shape]
    height: float


def heading(title: str) -> Block:
    return Block(WHOLE_WIDTH.bar(1.5, title), BAR + 3)


def foot_of(lines: Sequence[Text]) -> float:
    return lines[-1].y + 1.2 if lines else 0.0


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


def stacked(blocks: Sequence[Block]) -> Block:
    return Block(
        [Group(block.shapes, 0, height_of(blocks[:index])) for index, block in enumerate(blocks)], height_of(blocks)
    )


def paginated(blocks: Sequence[Block]) -> list[Picture]:
    pages: list[list[Block]] = [[]]
    for block in blocks:
        if pages[-1] and height_of([*pages[-1], block]) > PAGE_HEIGHT + 1e-6:
            pages.append([])
        pages[-1].append(block)
    return [Picture(TEXT_WIDTH, height_of(page), stacked(page).shapes) for page in pages]


def booklet_of(pages: Sequence[Picture]) -> Booklet:
    first, *others = pages
    figures = {f"page-{number}": (lambda page=page: page) for number, page in enumerate(others, 2)}
    text = "".join(f"---\n\n![](figure:{name})\n\n" for name in figures)
    return Booklet(text, figures, lambda width: first)
