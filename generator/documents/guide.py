"""The first pages: what to print on which paper, what else to bring, and how to build it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from components.language import Message, tr
from components.rulebook import literal, table_rows
from generator.build import effort
from generator.build.render_part import RenderedPart, render_part, sheets_for
from generator.build.select_parts import GUIDE
from generator.checks.faces import SMALLEST_CARD
from generator.documents.cutting_order import cutting_order
from generator.model import PLAIN_PAPER, STOCK_NAMES, Booklet, Edition, Job, Part, Stock
from generator.sheets.paper import Printer
from generator.sheets.sleeves import sleeve_for

TITLE = Message("Start here")
# The first guess at its own length, which is right for most whole kits.
USUAL_PAGES = 2

# Given all the parts with the guide first, the pages of each file in the one PDF that holds them all.
PageRanges = Callable[[Sequence[RenderedPart]], Mapping[str, str]]


def sheets_by_paper(rendered: Sequence[RenderedPart]) -> dict[Stock, int]:
    """What comes out of the printer. Every count of a kit's sheets is this one."""
    sheets: Counter[Stock] = Counter()
    for each in rendered:
        if not each.part.poster:
            sheets[each.part.paper] += each.sheets
    return dict(sheets)


def effort_to_play(rendered: Sequence[RenderedPart]) -> effort.Effort:
    """Of the parts that the game cannot do without, or of all if only optional ones are printed."""
    needed = [each for each in rendered if not each.part.optional and each.part.name != GUIDE]
    return effort.total(each.effort for each in needed or rendered)


def render_guide(
    edition: Edition,
    kit: Any,
    others: Sequence[RenderedPart],
    job: Job,
    page_ranges: PageRanges | None = None,
    pages: int = USUAL_PAGES,
) -> RenderedPart:
    """It counts its own sheets too, so it is set again if it is not `pages` long."""
    part = Part(GUIDE, str(TITLE), PLAIN_PAPER, tuple)
    while True:
        itself = RenderedPart(part, b"", pages, effort.Effort(sheets_for(pages, job.printer)))
        rendered = [itself, *others]
        text = _text(edition, kit, rendered, job, page_ranges(rendered) if page_ranges else None)
        figures = {"cuts": partial(cutting_order, edition.theme)}
        make = partial(Booklet, text, figures, partial(edition.cover, part.title))
        guide = render_part(edition, part._replace(make=make), job)
        if guide.pages == pages:
            return guide
        pages = guide.pages


def _text(
    edition: Edition, kit: Any, rendered: Sequence[RenderedPart], job: Job, pages: Mapping[str, str] | None
) -> str:
    companion = tr(
        "The game is complete without it. To use it, you need a laptop on which `{command}` runs, and phones on the "
        "same Wi-Fi. They need no app and no internet: scan the code that the laptop shows.",
        command="starfold serve",
    )
    if not job.companion_url:
        companion = tr(
            "The game is complete without it. It runs on one phone, on the Starfold site that this file came from. "
            "After the first visit it needs no internet."
        )
    sections = {
        tr("What to print"): _what_to_print(rendered, job, pages),
        tr("What else to bring"): _what_to_bring(edition, kit, job),
        tr("How to build it"): _how_to_build(rendered, job, combined=bool(pages)),
    }
    # Whoever prints only what a mission adds has had a guide already.
    if not job.only_new:
        sections[tr("The companion")] = companion
    return "".join(f"### {heading}\n\n{body}\n\n" for heading, body in sections.items()) + f"*{edition.credit}*\n"


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return table_rows([headings, ["---"] * len(headings), *rows])


def _what_to_print(rendered: Sequence[RenderedPart], job: Job, pages: Mapping[str, str] | None) -> str:
    sheets = sheets_by_paper(rendered)
    total = tr(
        "{build, select, quick {This is the quick build.} full {This is the full build.} other {This is one mission.}} "
        "With this guide, it takes "
        "**{total, plural, one {# sheet} other {# sheets}}** of {paper}: "
        "{card, plural, =0 {all of plain paper} other {{plain} of plain paper and # of card}}. "
        'Print at **100% (actual size)**, never "fit to page", and check the ruler on the edge of your first sheet.',
        build="mission" if job.mission else job.build,
        total=sum(sheets.values()),
        paper=job.printer.paper.title,
        plain=sheets["plain"],
        card=sheets.get("card", 0),
    )
    headings = [tr("Pages" if pages else "File"), tr("What it is"), tr("Paper"), tr("Sheets"), tr("How"), tr("Minutes")]
    table = _table(headings, [_row(each, job.printer, pages) for each in rendered])
    return f"{total}\n\n{table}\n\n{_estimate(effort_to_play(rendered))}"


def _estimate(work: effort.Effort) -> str:
    return tr(
        "Without what is optional, there {cuts, plural, one {is # cut} other {are # cuts}}, "
        "{folds, plural, one {# fold} other {# folds}} and {joints, plural, one {# glue joint} other {# glue joints}}: "
        "**about {time}** for one person with scissors. We allow {per_sheet} seconds to print a sheet, {per_cut} to "
        "aim a cut and 1 for each {speed} mm of it, {per_fold} for a fold, and {per_joint} to glue or tape a joint. "
        "Drying comes on top.",
        cuts=work.cuts,
        folds=work.folds,
        joints=work.joints,
        time=effort.duration(work.minutes),
        per_sheet=effort.SECONDS_A_SHEET,
        per_cut=effort.SECONDS_TO_AIM_A_CUT,
        speed=effort.MILLIMETRES_A_SECOND,
        per_fold=effort.SECONDS_A_FOLD,
        per_joint=effort.SECONDS_A_JOINT,
    )


def _row(rendered: RenderedPart, printer: Printer, pages: Mapping[str, str] | None) -> list[object]:
    part = rendered.part
    return [
        pages[rendered.file] if pages else f"`{rendered.file}`",
        tr("{part} *(optional)*", part=part.title) if part.optional else part.title,
        STOCK_NAMES[part.paper],
        "–" if part.poster else _sheets(rendered, printer),
        _sides(rendered, printer, combined=bool(pages)),
        rendered.effort.minutes,
    ]


def _what_to_bring(edition: Edition, kit: Any, job: Job) -> str:
    listed = "\n".join(f"- {thing}" for thing in edition.bring(kit, job))
    rows = [(each.number, literal(each.thing), literal(each.used_for)) for each in edition.household(kit, job)]
    if not rows:
        return listed
    table = _table([tr("How many"), tr("From around the home"), tr("Used for")], rows)
    return f"{table}\n\n{listed}"


def _how_to_build(rendered: Sequence[RenderedPart], job: Job, combined: bool) -> str:
    steps = []
    placed = [piece for each in rendered for piece in each.placed]
    if any(piece.side == "back" for piece in placed):
        steps.append(_backs(job.printer, combined))
    if any(min(piece.size) < SMALLEST_CARD for piece in placed):
        steps.append(_mounting())
    steps.append(_cutting(job.printer))
    steps += [f"**{each.part.title}.** {each.part.how}" for each in rendered if each.part.how]
    steps += _sleeves(rendered)
    listed = "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))
    caption = tr("Cut the sheet into rows first, and then each row into its pieces.")
    return f"{listed}\n\n![{caption}](figure:cuts)"


def _mounting() -> str:
    return tr(
        "**Tokens** are easier to pick up when they are thick. Before you cut, glue their sheet to a cereal box and "
        "let it dry under a book. If they have backs of their own, put the cereal box between the two sheets. The "
        "estimate leaves this out: plain card will do for a first evening."
    )


def _cutting(printer: Printer) -> str:
    return tr(
        "**Cut** along the crop marks, in the order that the picture shows. "
        "{bleed, select, true {A gutter lies between the pieces.} other {Pieces touch, so one cut serves two.}}",
        bleed=bool(printer.bleed),
    )


def _sleeves(rendered: Sequence[RenderedPart]) -> list[str]:
    cards = [piece for each in rendered for piece in each.placed if each.part.deck or each.part.mixed]
    counts = Counter(filter(None, (sleeve_for(card.size) for card in cards if card.side == "front")))
    if not counts:
        return []
    packet = Message("{count} of the size *{name}*, for cards of {width} × {height} mm")
    packets = [packet(count=count, **sleeve._asdict()) for sleeve, count in counts.items()]
    advice = tr(
        "**Sleeves**, if you want them: {packets}. With no card stock, print on plain paper and sleeve each card "
        "with an old playing card behind it.",
        packets=packets,
    )
    return [advice]


def _sheets(rendered: RenderedPart, printer: Printer) -> str:
    backs = len(rendered.back_pages) if printer.layout in ("single", "fold") else 0
    return f"{rendered.sheets - backs} + {backs}" if backs else str(rendered.sheets)


def _sides(rendered: RenderedPart, printer: Printer, combined: bool) -> str:
    backs = rendered.back_pages
    if printer.layout == "duplex" and rendered.pages > rendered.sheets:
        return tr("Both sides" if backs or combined or printer.flip == "long" else "Both, long edge")
    if not backs:
        return tr("Fold and glue" if any(page.fold for page in rendered.layout) else "One side")
    if combined:
        return tr("Fronts, then backs")
    return tr("Back is page {page}" if len(backs) == 1 else "Backs from page {page}", page=backs[0])


def _backs(printer: Printer, combined: bool) -> str:
    calibrate = tr("If they come out beside their fronts, print the calibration sheet.")
    match printer.layout:
        case "duplex":
            how = tr(
                '{combined, select, true {For this whole file} other {For "both sides"}}, set the printer to '
                "two-sided, **flip on the {flip, select, short {short} other {long}} edge**.",
                combined=combined,
                flip=printer.flip,
            )
            return f"{how} {calibrate}"
        case "manual":
            how = tr(
                "**Backs** come after the fronts. Print the fronts, turn the sheets over on their "
                "**{flip, select, short {short} other {long}} edge**, feed them in again, "
                "{reverse, select, true {last} other {first}} sheet first, and print the backs.",
                flip=printer.flip,
                reverse=printer.reverse_backs,
            )
            return f"{how} {calibrate}"
        case "fold":
            return tr(
                "**Fold** each sheet back along its dashed line, glue the halves together, and let it dry under a book "
                "before you cut. Folding doubles the paper, so thin card is enough. A piece that is too large to fold "
                "has its back on a sheet of its own."
            )
        case "single":
            return tr(
                "**Backs** come after the fronts, on sheets of their own: the number after the plus. Glue each sheet "
                "behind its front before you cut, or cut both and put them in a sleeve together."
            )
