"""Printing a game: its PDFs and manifest.json."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from components.errors import InputError
from components.language import Message, speaking
from generator.art.faults import DrawingError
from generator.build import select_parts
from generator.build.garbage import without_garbage_collection
from generator.build.manifest import Manifest
from generator.build.render_part import RenderedPart, UnprintableError, render_part
from generator.documents import guide
from generator.model import Edition, Job, Part, Stock


class Attempt(NamedTuple):
    """What came of one part. One with no pieces, as when no deck is large enough for a box, has neither."""

    rendered: RenderedPart | None = None
    faults: Sequence[str] = ()


class GameFiles(NamedTuple):
    """A game's files, not yet written."""

    game: str
    pdfs: dict[str, bytes]
    manifest: Manifest
    # How many sheets of each kind of paper.
    sheets: dict[Stock, int]
    # The guide's estimate of the time to build it.
    minutes: int
    warnings: list[str]

    is_whole_kit: bool
    is_reprint: bool


def make_game(edition: Edition, job: Job, only: Sequence[str], kit: Any) -> GameFiles:
    return game_files(edition, job, only, kit, render_parts(edition, job, only, kit))


def game_files(
    edition: Edition, job: Job, only: Sequence[str], kit: Any, rendered: Sequence[RenderedPart]
) -> GameFiles:
    placed = [piece for each in rendered for piece in each.placed]
    manifest = Manifest(pieces=[], copies=placed) if job.pieces else Manifest(pieces=placed)
    for each in rendered:
        manifest.cells_mm |= each.cell_centres
    pdfs = {each.file: each.pdf for each in rendered}
    if job.combined:
        # Imported here because pypdf takes as long to load as a deck takes to draw.
        from generator.documents.combined_pdf import combine

        with speaking(job.language, job.own_texts):
            combined = combine(edition, kit, for_one_file(rendered, only), job)
        pdfs = {combined.file: combined.pdf} | pdfs
        manifest.copies = manifest.copies + combined.placed
    minutes = guide.effort_to_play(rendered).minutes
    return GameFiles(
        edition.id,
        pdfs,
        manifest,
        guide.sheets_by_paper(rendered),
        minutes,
        warnings_of(rendered),
        is_whole_kit=not only and not job.pieces,
        is_reprint=bool(job.pieces),
    )


def render_parts(edition: Edition, job: Job, only: Sequence[str], kit: Any) -> list[RenderedPart]:
    attempts = [attempt(edition, part, job) for part in parts_to_render(edition, job, only, kit)]
    return with_guide(edition, job, only, kit, attempts)


def parts_to_render(edition: Edition, job: Job, only: Sequence[str], kit: Any) -> list[Part]:
    with speaking(job.language, job.own_texts):
        parts = select_parts.all_parts(edition, kit, job)
        wanted = select_parts.named(edition, parts, only)
        if job.pieces:
            return [select_parts.reprint(edition, wanted, job.pieces)]
    # The guide counts the sheets of the parts that come with it, or by itself, of all.
    return wanted or parts


@without_garbage_collection()
def attempt(edition: Edition, part: Part, job: Job) -> Attempt:
    """Faults are kept for later, so that one in this part does not hide those in the next."""
    try:
        with speaking(job.language, job.own_texts):
            return Attempt(render_part(edition, part, job)) if part.make() else Attempt()
    except UnprintableError as error:
        return Attempt(faults=error.faults)
    except DrawingError as error:
        return Attempt(faults=[str(error)])


def with_guide(
    edition: Edition, job: Job, only: Sequence[str], kit: Any, attempts: Sequence[Attempt]
) -> list[RenderedPart]:
    """The parts that were asked for, after the guide if that was too. Raises an error that lists all their faults."""
    if faults := [fault for each in attempts for fault in each.faults]:
        raise UnprintableError(edition.title, list(dict.fromkeys(faults)))
    rendered = [each.rendered for each in attempts if each.rendered]
    if not rendered:
        empty = [repr(name) for name in only if name != select_parts.GUIDE]
        raise InputError(
            Message("{game} has nothing to print in {parts}. Choose another part.", game=edition.title, parts=empty)
        )
    wants_guide = select_parts.GUIDE in only if only else edition.has_guide(kit, job)
    if job.pieces or not wants_guide:
        return rendered
    with speaking(job.language, job.own_texts):
        first = guide.render_guide(edition, kit, rendered, job)
    return [first] if set(only) == {select_parts.GUIDE} else [first, *rendered]


def warnings_of(rendered: Sequence[RenderedPart]) -> list[str]:
    return list(dict.fromkeys(warning for each in rendered for warning in each.warnings))


def for_one_file(rendered: Sequence[RenderedPart], only: Sequence[str]) -> list[RenderedPart]:
    """A poster would stall a home printer in the middle of the kit, so it is bound in only when asked for by name."""
    return [each for each in rendered if not each.part.poster or each.part.name in only]
