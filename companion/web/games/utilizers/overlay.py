"""What lies over the map on a phone: pieces, lit cells and arrows, in the printed map's millimetres."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from companion.engine.events import Event
from companion.games.utilizers.events import Placed, changed_cells
from companion.games.utilizers.tracked.events import CellIs
from companion.games.utilizers.tracked.layout import seat_of
from companion.web.games.utilizers.net_moves import CellsAreEmpty
from companion.web.games.utilizers.steps import Step
from components.language import Message
from components.utilizers.hexes import BY_NAME, NEXT_TO, names
from generator.art.scene import Point
from generator.art.svg import path_data
from generator.games.utilizers.cells import ACROSS, RADIUS, centre, hexagon
from generator.games.utilizers.star_map import FIELD

HEXAGON = path_data(hexagon(0, 0, RADIUS - 1.2))
WHOLE_HEXAGON = path_data(hexagon(0, 0, RADIUS + 0.3))


def _open_at_the_top(radius: float) -> str:
    """A cell's outline without its two upper sides, between which its name is printed."""
    angles = [math.radians(degrees) for degrees in (-30, 30, 90, 150, 210)]
    return "M" + "L".join(f"{radius * math.cos(angle):.1f} {radius * math.sin(angle):.1f}" for angle in angles)


OUTLINE = _open_at_the_top(RADIUS - 1.6)


class Spot(NamedTuple):
    """A cell that can be tapped. `tap` is the button's kind (act, pick or draft), and `data` what it sends."""

    cell: str
    style: str
    label: Message
    tap: str
    data: Any
    note: str | Message = ""


class Overlay(NamedTuple):
    pieces: set[Placed]
    spots: Sequence[Spot] = ()
    # Pieces that have just gone, and cells to draw the eye to.
    gone: Sequence[Placed] = ()
    ringed: Sequence[str] = ()
    arrows: Sequence[tuple[str, str, str]] = ()
    spent: Sequence[str] = ()
    # The cells to bring into sight.
    focus: Sequence[str] = ()
    # Cells to name, each with the number of the line that speaks of it, if it ends there.
    labels: Mapping[str, int | None] = {}
    # The cell of the ship that is being moved.
    in_hand: str = ""

    @property
    def stacked(self) -> list[Placed]:
        """Bases first, since they lie under their planets' markers."""
        return sorted(self.pieces, key=lambda placed: (not placed[1].startswith("base"), placed))

    @property
    def tokens(self) -> list[tuple[str, str, str]]:
        """Each with its cell, its piece and its style, the lowest first."""
        gone = [(cell, piece, "gone") for cell, piece in self.gone]
        styles = dict.fromkeys(self.spent, "spent") | {self.in_hand: "in-hand"}
        return gone + [(cell, piece, styles.get(cell, "")) for cell, piece in self.stacked]

    def pieces_of(self, seat: int | None) -> list[Placed]:
        """With None, the Utilizers' and the blocks."""
        return [(cell, piece) for cell, piece in self.stacked if seat_of(piece) == seat]

    def beside(self, cell: str) -> list[Placed]:
        near = names(NEXT_TO[BY_NAME[cell]])
        return sorted([placed for placed in self.pieces if placed[0] in near])

    @property
    def focus_box(self) -> str:
        return box_around(self.focus)


def box_around(cells: Sequence[str]) -> str:
    """Left, top, right and bottom. With no cells, the whole of the map."""
    xs = [point(cell)[0] for cell in cells] or [0, FIELD[0]]
    ys = [point(cell)[1] for cell in cells] or [0, FIELD[1]]
    margin = 0.7 * ACROSS
    return " ".join(f"{edge:.0f}" for edge in (min(xs) - margin, min(ys) - margin, max(xs) + margin, max(ys) + margin))


def point(cell: str) -> Point:
    x, y = centre(BY_NAME[cell])
    return round(x + FIELD[0] / 2, 1), round(y + FIELD[1] / 2, 1)


def arrow(start: str, end: str, kind: str) -> str:
    """Path data that stops short of both tokens. Moves curve, so that they do not hide the cells between."""
    ax, ay = point(start)
    bx, by = point(end)
    bend = 0 if kind == "attack" else 0.22
    mx = (ax + bx) / 2 + (by - ay) * bend
    my = (ay + by) / 2 - (bx - ax) * bend

    def towards_middle(x: float, y: float, gap: float) -> str:
        share = gap / max(gap, math.hypot(mx - x, my - y))
        return f"{x + (mx - x) * share:.1f} {y + (my - y) * share:.1f}"

    return f"M{towards_middle(ax, ay, 5)}Q{mx:.1f} {my:.1f} {towards_middle(bx, by, 12.5)}"


def of_step(step: Step, pieces: set[Placed]) -> Overlay:
    gone = [placed for placed in step.lifted if placed not in pieces]
    ringed = _cells(step.placed)
    ends = [cell for start, end, _ in step.arrows for cell in (start, end)]
    named = [*ringed, *ends, *_cells(gone)]
    return Overlay(pieces, (), gone, ringed, step.arrows, focus=named, labels=dict.fromkeys(named))


def cells_of(change: Event) -> list[str]:
    """Those that a numbered line speaks of."""
    if isinstance(change, CellIs):
        return [change.cell]
    if isinstance(change, CellsAreEmpty):
        return list(change.cells)
    return changed_cells(change)


def piece_of(change: Event) -> str | None:
    """The one that a numbered line shows."""
    if isinstance(change, CellIs):
        return next(iter(change.pieces), None)
    step = Step([change])
    return next((piece for _, piece in step.lifted + step.placed), None)


def of_changes(changes: Sequence[Event], pieces: set[Placed]) -> Overlay:
    """Numbered from 1, over the map as it is after them."""
    gone: list[Placed] = []
    ringed: list[str] = []
    arrows = []
    labels: dict[str, int | None] = {}
    for number, change in enumerate(changes, 1):
        step = Step([change])
        ends = cells_of(change)
        if step.lifted and step.placed:
            start = ends.pop(0)
            arrows.append((start, ends[0], "fly"))
            labels.setdefault(start, None)
        else:
            gone += step.lifted
        ringed += ends
        labels |= dict.fromkeys(ends, number)
    taken = set(_cells(pieces))
    gone = [placed for placed in gone if placed[0] not in taken]
    return Overlay(pieces, (), gone, list(dict.fromkeys(ringed)), arrows, focus=list(labels), labels=labels)


def _cells(pieces: Iterable[Placed]) -> list[str]:
    return [cell for cell, _ in pieces]
