"""The numbered lines of a photo's screens."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from companion.games.utilizers.events import Happening
from companion.games.utilizers.explaining import maps
from companion.games.utilizers.explaining.findings import Finding, Forbidden, SecondOrder, Slip, Step
from companion.games.utilizers.explaining.maps import Map
from companion.games.utilizers.tracked.layout import kind_of
from companion.web.games.utilizers import photo_cells
from companion.web.games.utilizers.wording import photo as wording
from companion.web.games.utilizers.wording.photo import Words
from companion.web.narrator import Names
from components.language import Message
from components.utilizers.hexes import BY_NAME, has

# Before the name of an assumption, in the pick that denies it.
DENIED = "not-"


class Seen(Happening, frozen=True):
    """What the map draws for a line."""


class Line(NamedTuple):
    change: Seen
    words: Callable[[Names], Words]
    style: str = ""
    # The picks that say that it is not so, and their button's text.
    denial: Mapping[str, str] = {}
    denial_text: Message = Message("No")


def _seen(findings: Sequence[Finding]) -> Seen:
    lifted = tuple((each.start, each.piece) for each in findings if each.start and each.piece)
    placed = tuple((each.cell, each.piece) for each in findings if each.cell and each.piece)
    return Seen(lifted=lifted, placed=placed)


def _doubting_base(line: Line, finding: Finding, seen: Map) -> Line:
    """Most of a base is under its marker, so the photo may be wrong about one that has come or gone."""
    if not finding.piece or kind_of(finding.piece) != "base":
        return line
    if finding.start and not has(maps.taken(seen), BY_NAME[finding.start]):
        return line
    cells = [cell for cell in (finding.start, finding.cell) if cell]
    as_before = maps.put_right(seen, [finding])
    text = Message("It is still there" if finding.start else "There is no base")
    return line._replace(denial=photo_cells.picks_for(as_before, cells), denial_text=text)


def change(finding: Finding, seen: Map) -> Line:
    line = _doubting_base(Line(_seen([finding]), partial(wording.change, finding)), finding, seen)
    return line._replace(words=partial(wording.doubted_base, finding), style="asked") if line.denial else line


def statement(step: Step, seen: Map) -> Line:
    return _doubting_base(Line(_seen([step]), partial(wording.statement, step)), step, seen)


def question(step: Step, otherwise: Slip | None = None) -> Line:
    return Line(
        _seen([step]), partial(wording.question, step, otherwise), "asked", {f"{DENIED}{step.assumption}": "yes"}
    )


def early_hit(hit: Finding) -> Line:
    return Line(_seen([hit]), partial(wording.early_hit, hit))


def objections(slips: Sequence[Slip], seen: Map) -> list[Line]:
    """Pieces of one kind that break one rule share a line."""
    alike: dict[object, list[Slip]] = {}
    for slip in slips:
        alike.setdefault((slip.piece, slip.rule.english) if isinstance(slip, Forbidden) else slip, []).append(slip)
    lines = []
    for first, *others in alike.values():
        if others and isinstance(first, Forbidden):
            cells = [slip.cell for slip in (first, *others)]
            lines.append(Line(_seen([first, *others]), partial(wording.forbidden_alike, first, cells), "wrong"))
        else:
            line = Line(_seen([first]), partial(wording.objection, first), "wrong")
            if isinstance(first, SecondOrder) and first.first:
                line = _doubting_base(line, first.first, seen)
            lines.append(_doubting_base(line, first, seen))
    return lines
