"""Printing a game: its PDFs and manifest.json."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from components.errors import InputError
from generator import guide
from generator.cutouts import cutouts
from generator.parts import PLAIN_PAPER, Booklet, Edition, Job, Part
from generator.sheets.imposition import Side, impose

MANIFEST = "manifest.json"


class Placed(msgspec.Struct):
    id: str
    kind: str
    side: Side
    file: str
    page: int
    box_mm: list[float]


class Manifest(msgspec.Struct, kw_only=True):
    version: int = 1
    pieces: list[Placed]


class Printed(NamedTuple):
    file: str
    pdf: bytes
    paper: guide.Count
    pieces: list[Placed]


def print_game(edition: Edition, job: Job, out: Path, only: Sequence[str] = (), kit: Any = None) -> list[Printed]:
    """Write the game's parts, or only some, to out/<game>/. Nothing is written until all of them are made."""
    kit = kit or edition.load_kit()
    parts = edition.parts(kit, job)
    names = [guide.NAME, *(part.name for part in parts)]
    if unknown := [name for name in only if name not in names]:
        raise InputError(
            f"{edition.title} has no part {unknown[0]!r} for these players. Its parts are: {', '.join(names)}."
        )
    wanted = only or names
    # The guide counts the sheets of every part.
    made = [_print_part(edition, part, job) for part in parts if part.name in wanted or guide.NAME in wanted]
    if guide.NAME in wanted:
        first_page = guide.guide(edition, kit, [printed.paper for printed in made], job.printer)
        made.insert(0, _print_part(edition, Part(guide.NAME, guide.TITLE, PLAIN_PAPER, lambda: first_page), job))
    made = [printed for printed in made if printed.paper.part.name in wanted]
    _write(out / edition.id, made)
    return made


def _print_part(edition: Edition, part: Part, job: Job) -> Printed:
    content, printer = part.make(), job.printer
    file, title = f"{part.name}.pdf", f"{edition.title}  ·  {part.title}"
    if isinstance(content, Booklet):
        # Imported here because the typesetter takes longer to load than a deck takes to draw.
        from generator.booklet import booklet

        pdf, pages = booklet(title, content, edition.theme, printer.paper)
        sheets = (pages + 1) // 2 if printer.layout == "duplex" else pages
        return Printed(file, pdf, guide.Count(part, pages, sheets), [])
    face = content[0].front
    layout = impose((face.width, face.height), [piece.back is not None for piece in content], printer)
    placed = [
        Placed(
            content[slot.piece].id,
            content[slot.piece].kind,
            page.side,
            file,
            number,
            [round(float(n), 3) for n in slot.box],
        )
        for number, page in enumerate(layout, 1)
        for slot in page.slots
    ]
    return Printed(
        file, cutouts(title, content, layout, printer.paper), guide.Count(part, len(layout), layout[-1].sheet), placed
    )


def _write(folder: Path, made: Sequence[Printed]) -> None:
    files = {printed.file: printed.pdf for printed in made}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        kept = [
            piece for piece in _earlier_pieces(folder) if piece.file not in files and (folder / piece.file).exists()
        ]
        pieces = sorted([*kept, *(piece for printed in made for piece in printed.pieces)], key=lambda piece: piece.file)
        files[MANIFEST] = msgspec.json.encode(Manifest(pieces=pieces))
        # Each file is whole before any takes its place, so a full disk leaves the earlier kit as it was.
        drafts = {folder / f".{name}.draft": name for name in files}
        try:
            for draft, name in drafts.items():
                draft.write_bytes(files[name])
            for draft, name in drafts.items():
                draft.replace(folder / name)
        finally:
            for draft in drafts:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to {error.filename2 or folder}: {error.strerror}.") from error


def _earlier_pieces(folder: Path) -> list[Placed]:
    """The manifest describes the whole folder, so printing one part keeps the others' entries."""
    try:
        return msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Manifest).pieces
    except (FileNotFoundError, msgspec.DecodeError):
        return []
