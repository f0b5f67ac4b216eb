"""The first page: what to print on which paper, and what else to bring."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from generator.parts import Booklet, Edition, Part
from generator.sheets.paper import Printer

NAME = "guide"
TITLE = "Start here"


class Count(NamedTuple):
    """How much paper a part takes."""

    part: Part
    pages: int
    sheets: int


def guide(edition: Edition, kit: Any, counts: Sequence[Count], printer: Printer) -> Booklet:
    rows = "\n".join(
        f"| `{count.part.name}.pdf` | {count.part.title}{' *(optional)*' * count.part.optional} "
        f"| {count.part.paper} | {count.sheets} | {_sides(count, printer)} |"
        for count in counts
    )
    papers = dict.fromkeys(count.part.paper for count in counts)
    totals = " and ".join(
        f"**{sum(count.sheets for count in counts if count.part.paper == paper)} sheets** of {paper.lower()}"
        for paper in papers
    )
    text = f"""
### What to print

Everything takes {totals}, all {printer.paper.name}. Print at **100% (actual size)**, never "fit to page", and
check the ruler on the edge of your first sheet.

| File | What it is | Paper | Sheets | How |
|---|---|---|---|---|
{rows}

{_backs(printer)} Cut along the crop marks: pieces touch, so one straight cut serves two. With no card stock,
print on plain paper and sleeve each card with an old playing card behind it.

### What else to bring

{edition.bring(kit)}

*{edition.credit}*
"""
    return Booklet(text, {}, partial(edition.banner, TITLE))


def _sides(count: Count, printer: Printer) -> str:
    if count.pages == count.sheets:
        return "One side"
    if printer.layout == "duplex":
        return "Both sides"
    return "Back is page 2" if count.sheets == 1 else f"Backs from page {count.sheets + 1}"


def _backs(printer: Printer) -> str:
    if printer.layout == "duplex":
        return f'For "both sides", set the printer to two-sided, **flip on the {printer.flip} edge**.'
    return (
        "**Backs** come after the fronts, and you can play without them. To add them, print the fronts, turn the "
        f"sheets over on their {printer.flip} edge, feed them in again in the same order and print the rest."
    )
