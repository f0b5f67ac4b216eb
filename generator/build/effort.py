"""How much work a printed part is, counted from its pages. The rates are assumed, and the guide states them."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from components.language import Message
from generator.art.scene import Outline
from generator.model import Piece
from generator.sheets.imposition import Page
from generator.sheets.marks import scissor_cuts
from generator.sheets.paper import Printer

SECONDS_A_SHEET = 30
SECONDS_TO_AIM_A_CUT = 4
MILLIMETRES_A_SECOND = 15
SECONDS_A_FOLD = 20
SECONDS_A_JOINT = 60
# A shorter stretch of an outline is part of a curve, and no cut of its own.
SHORTEST_CUT = 3.0


class Effort(NamedTuple):
    sheets: int = 0
    cuts: int = 0
    cut_millimetres: float = 0.0
    folds: int = 0
    # Places to glue or tape. Gluing a sheet of backs to its fronts is one.
    joints: int = 0

    @property
    def minutes(self) -> int:
        seconds = (
            self.sheets * SECONDS_A_SHEET
            + self.cuts * SECONDS_TO_AIM_A_CUT
            + self.cut_millimetres / MILLIMETRES_A_SECOND
            + self.folds * SECONDS_A_FOLD
            + self.joints * SECONDS_A_JOINT
        )
        return math.ceil(seconds / 60)


def total(efforts: Iterable[Effort]) -> Effort:
    return Effort(*map(sum, zip(*efforts, strict=True)))


def effort_of(sheets: int, pieces: Sequence[Piece], pages: Sequence[Page], printer: Printer) -> Effort:
    return total([Effort(sheets), *(_page_effort(page, pieces, printer) for page in pages)])


def _page_effort(page: Page, pieces: Sequence[Piece], printer: Printer) -> Effort:
    if page.side == "back":
        glued_on = printer.layout in ("single", "fold") and bool(page.slots)
        return Effort(joints=int(glued_on))
    fronts = [slot for slot in page.slots if slot.side == "front"]
    on_page = [pieces[slot.piece] for slot in fronts]
    straight = scissor_cuts([slot.box for slot in fronts if not pieces[slot.piece].cut])
    shaped = [length for piece in on_page for length in _stretches(piece.cut or ())]
    folded_sheet = int(page.fold is not None)
    return Effort(
        cuts=len(straight) + sum(length >= SHORTEST_CUT for length in shaped),
        cut_millimetres=sum(math.dist(*cut) for cut in straight) + sum(shaped),
        folds=folded_sheet + sum(len(_stretches(piece.folds or ())) for piece in on_page),
        joints=folded_sheet + sum(piece.joints for piece in on_page),
    )


def _stretches(outline: Outline) -> list[float]:
    """The length of each line of the outline. A curve counts by its ends."""
    ends = [(letter, numbers[-2:]) for letter, numbers in outline if numbers]
    return [math.dist(start, end) for (_, start), (letter, end) in pairwise(ends) if letter != "M"]


def duration(minutes: int) -> Message:
    """An estimate is no finer than five minutes."""
    hours, rest = divmod(5 * math.ceil(minutes / 5), 60)
    if hours < 2:
        return Message("{minutes} minutes", minutes=60 * hours + rest)
    return Message("{hours} hours {minutes} minutes" if rest else "{hours} hours", hours=hours, minutes=rest)
