"""A game's folder of PDFs. It holds one build, and a file in it that Starfold did not write is never touched."""

from collections.abc import Collection
from itertools import count
from pathlib import Path
from typing import NamedTuple

import msgspec

from components.errors import InputError
from generator.build.choices import OF_THE_WHOLE_BUILD, Choices, differences
from generator.build.game_files import GameFiles
from generator.build.manifest import MANIFEST, Manifest, merged, read_manifest
from generator.build.saving import Change, is_our_pdf, not_ours
from generator.build.select_parts import REPRINT

# A manifest without `made_with` names only the files that have pieces on them.
BOOKLETS = ("guide.pdf", "rulebook.pdf", "assembly.pdf")


class Earlier(NamedTuple):
    """What Starfold has written to a folder."""

    manifest: Manifest
    # Each of its PDFs that is still there, unchanged. A release that recorded no choices leaves them empty.
    files: dict[str, Choices]


class Update(NamedTuple):
    change: Change
    # To tell whoever asked.
    note: str = ""


def earlier_in(folder: Path) -> Earlier:
    manifest = read_manifest(folder)
    names = {*manifest.made_with, *(piece.file for piece in (*manifest.pieces, *manifest.copies))}
    if not manifest.made_with:
        names.update(BOOKLETS)
    # Going by what is there keeps a name in the manifest from leading out of the folder.
    ours = [path.name for path in sorted(folder.glob("*.pdf")) if path.name in names and is_our_pdf(path)]
    return Earlier(manifest, {name: manifest.made_with.get(name, {}) for name in ours})


def reason_to_leave(folder: Path, choices: Choices) -> str | None:
    """Why a print that nobody asked for must not replace what is in the folder."""
    try:
        earlier = earlier_in(folder)
    except InputError as error:
        return str(error)
    if not all(earlier.files.values()):
        return f"{folder} was printed by an earlier release, which did not record with which options."
    options = {name: None for made in earlier.files.values() for name in differences(made, choices)}
    if options:
        return f"{folder} was printed with another {', '.join(f'--{name}' for name in options)}."
    return None


def update(out: Path, game: GameFiles, choices: Choices) -> Update:
    """A whole kit replaces the earlier build. Some parts join it, or put it aside if they do not go with it."""
    folder = out / game.game
    for name in game.pdfs:
        if (folder / name).exists() and not is_our_pdf(folder / name):
            raise not_ours(folder / name)
    earlier = earlier_in(folder)
    others = {name: made for name, made in earlier.files.items() if name not in game.pdfs}
    new = msgspec.structs.replace(game.manifest, made_with={name: dict(choices) for name in game.pdfs})

    def written(staying: Collection[str]) -> dict[Path, bytes]:
        files = game.pdfs | {MANIFEST: msgspec.json.encode(merged(earlier.manifest, staying, new))}
        return {folder / name: data for name, data in files.items()}

    if game.is_whole_kit:
        stale = [name for name, made in others.items() if made != choices]
        note = f"Removed, since they were of an earlier build: {', '.join(stale)}." if stale else ""
        return Update(Change(written(others.keys() - stale), [folder / name for name in stale]), note)
    if game.is_reprint or not _is_another_build(others, choices):
        return Update(Change(written(others)))
    aside = next(path for number in count(1) if not (path := out / f"{game.game}-earlier-{number}").exists())
    moved = {aside / name: (folder / name).read_bytes() for name in (*earlier.files, MANIFEST)}
    note = f"The folder held another build, which is now in {aside}."
    return Update(Change(moved | written(()), [folder / name for name in others]), note)


def _is_another_build(files: dict[str, Choices], choices: Choices) -> bool:
    """Replacement pieces stand by themselves. Parts from a release that recorded no choices are taken to fit."""
    recorded = [made for name, made in files.items() if made and name != f"{REPRINT}.pdf"]
    return any(name in OF_THE_WHOLE_BUILD for made in recorded for name in differences(made, choices))
