"""A game that is played on only some of a board's sheets."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from companion.vision.model import Design
from generator.art.scene import Group, Picture, Point


def _span(seams: Sequence[float], length: float, places: Sequence[float]) -> tuple[float, float]:
    """From the edge before the first of these places to the edge after the last."""
    edges = [0, *seams, length]
    return max(edge for edge in edges if edge <= min(places)), min(edge for edge in edges if edge >= max(places))


def part_of(design: Design, cells: Collection[str]) -> Design:
    """The sheets that hold these cells, as a board of their own. What lies on any other cell is not read."""
    xs, ys = zip(*(design.cells[name] for name in cells), strict=True)
    across, down = design.seams
    left, right = _span(across, design.board.width, xs)
    top, bottom = _span(down, design.board.height, ys)

    def moved(place: Point) -> Point:
        return place[0] - left, place[1] - top

    marks = [mark for mark in design.marks if left < mark.centre[0] < right and top < mark.centre[1] < bottom]
    return replace(
        design,
        board=Picture(right - left, bottom - top, [Group(design.board.shapes, -left, -top)]),
        marks=[mark._replace(centre=moved(mark.centre)) for mark in marks],
        seams=([x - left for x in across if left < x < right], [y - top for y in down if top < y < bottom]),
        cells={name: moved(centre) for name, centre in design.cells.items() if name in cells},
        landmarks=design.landmarks.intersection(cells),
    )
