"""One export of a game: all that its format can hold, and a list of the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from components.errors import InputError
from components.language import Message, speaking, tr
from generator.build import select_parts
from generator.build.prepare_pieces import inked
from generator.build.render_part import key_warnings, lay_out, refuse_faults
from generator.checks.faces import piece_faults
from generator.documents.guide import TITLE
from generator.exports import cutters
from generator.exports.cards import card_images
from generator.exports.cutlines import cut_lines
from generator.exports.tabletop import deck_sheets
from generator.exports.targets import Target
from generator.model import Edition, Export, Job, Part, Piece

LEFT_OUT = "left-out.txt"
NO_PIECES = Message("{part}: pages to read, with no pieces.")


class Exported(NamedTuple):
    # By their paths inside the export's folder.
    files: dict[str, bytes]
    # A line for each part that is missing, wholly or partly, with the cause.
    left_out: list[str]
    warnings: list[str]


class Sorted(NamedTuple):
    """Of one part: the pieces that the format can hold, and what to say of the others."""

    pieces: Sequence[Piece]
    left_out: Message | None = None


def export(edition: Edition, job: Job, only: Sequence[str], kit: Any, form: Export, target: Target) -> Exported:
    if form == "tts":
        # A card with no back would show its front on both sides.
        job = replace(job, backs=True)
    with speaking(job.language, job.own_texts):
        parts = select_parts.named(edition, select_parts.all_parts(edition, kit, job), only)
        left_out = []
        if job.pieces:
            parts = [select_parts.reprint(edition, parts, job.pieces)]
        elif select_parts.GUIDE in only or (not only and edition.has_guide(kit, job)):
            left_out.append(str(NO_PIECES(part=TITLE)))
        files: dict[str, bytes] = {}
        warnings = []
        for part in parts:
            pieces, missing = _sorted(part, job, form, target, is_named=bool(only))
            if missing:
                left_out.append(str(missing(part=part.title)))
            if pieces:
                made = _files(edition, part, pieces, job, form, target)
                files |= {f"{part.name}/{name}": data for name, data in made}
                warnings += key_warnings(pieces, job)
        if not files:
            raise InputError(" ".join([tr("There is nothing to export."), *left_out]))
        if left_out:
            files[LEFT_OUT] = _as_list(left_out).encode()
    return Exported(files, left_out, warnings)


def _as_list(left_out: Sequence[str]) -> str:
    heading = tr("These are not in this export. The PDF has them.")
    return "".join([f"{heading}\n\n", *(f"- {line}\n" for line in left_out)])


def _sorted(part: Part, job: Job, form: Export, target: Target, is_named: bool) -> Sorted:
    pieces = select_parts.pieces_of(part)
    if not pieces:
        # Boxes have no pieces if no deck is large enough, and then nothing is missing.
        return Sorted((), NO_PIECES if part.make() else None)
    if part.poster and not is_named:
        return Sorted((), Message("{part}: the board once more. To export it, ask for this part by name."))
    if (
        form == "tts"
        and part.name in (select_parts.BOXES, select_parts.LABELS, select_parts.ENVELOPES)
        and not is_named
    ):
        return Sorted((), Message("{part}: only for storing the real pieces."))
    if form == "tts" and part.in_one_piece:
        return Sorted([part.in_one_piece()])
    if form == "svg" and target.cutter != "any":
        return _for_a_cutter(pieces, job, target)
    return Sorted(pieces)


def _for_a_cutter(pieces: Sequence[Piece], job: Job, target: Target) -> Sorted:
    fitting = cutters.that_fit(pieces, job, target.cutter)
    if not fitting:
        return Sorted((), Message("{part}: too large for the machine. Cut by hand."))
    cut = {piece.id for piece in fitting}
    if too_large := [piece.id for piece in pieces if piece.id not in cut]:
        return Sorted(fitting, Message("{part}, only {ids}: too large for the machine. Cut by hand.", ids=too_large))
    return Sorted(fitting)


def _files(
    edition: Edition, part: Part, pieces: Sequence[Piece], job: Job, form: Export, target: Target
) -> Iterator[tuple[str, bytes]]:
    title = tr("{game}: {part}", game=edition.title, part=part.title)
    refuse_faults(edition.title, list(piece_faults(pieces)))
    if form == "png":
        return card_images(inked(pieces, job), target.service, job.printer.bleed)
    if form == "tts":
        return deck_sheets(title, inked(pieces, job), target.address + part.name + target.separator)
    if target.cutter == "silhouette":
        return cutters.for_silhouette(title, pieces, job, part.mixed)
    if target.cutter == "cricut":
        return cutters.for_cricut(pieces, job, part.mixed)
    # Ink moves no cut, and line art takes time.
    return cut_lines(*lay_out(edition, part, pieces, replace(job, ink="colour")), job.printer.paper)
