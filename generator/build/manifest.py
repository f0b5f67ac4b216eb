"""manifest.json: where each piece is in a game's folder."""

from collections.abc import Collection, Sequence
from pathlib import Path

import msgspec

from components.errors import InputError
from generator.build.saving import not_ours
from generator.sheets.imposition import Side, Size

MANIFEST = "manifest.json"
VERSION = 1


class Placed(msgspec.Struct, omit_defaults=True):
    id: str
    kind: str
    side: Side
    file: str
    page: int
    box_mm: list[float]
    turn: int = 0
    # Degrees by which it is turned further, clockwise about the middle of its box.
    skew: float = 0.0

    @property
    def size(self) -> Size:
        """As it lies on the page."""
        _, _, width, height = self.box_mm
        return width, height


class Manifest(msgspec.Struct, kw_only=True):
    version: int = VERSION
    pieces: list[Placed]
    # The same pieces again, in the combined PDF or in a reprint.
    copies: list[Placed] = []
    # The centre of each named cell of the board, from the top left of the poster's page.
    cells_mm: dict[str, list[float]] = {}
    # For each PDF, the options that it was printed with.
    made_with: dict[str, dict[str, str]] = {}


def read_manifest(folder: Path) -> Manifest:
    """An empty one if there is none, or if ours was cut short."""
    path = folder / MANIFEST
    try:
        data = path.read_bytes()
    except OSError:
        return Manifest(pieces=[])
    try:
        manifest = msgspec.json.decode(data, type=Manifest)
    except msgspec.DecodeError as error:
        opening = b'{"version":1,"pieces":['
        if opening.startswith(data[: len(opening)]):
            return Manifest(pieces=[])
        raise not_ours(path) from error
    if manifest.version > VERSION:
        raise InputError(f"{folder} was printed by a newer Starfold. Give another folder to --out.")
    return manifest


def merged(old: Manifest, staying: Collection[str], new: Manifest) -> Manifest:
    """The manifest describes the whole folder, so it keeps the entries of the files that stay."""

    def both(earlier: Sequence[Placed], later: Sequence[Placed]) -> list[Placed]:
        return sorted([*(piece for piece in earlier if piece.file in staying), *later], key=lambda piece: piece.file)

    pieces = both(old.pieces, new.pieces)
    has_poster = any(piece.kind == "poster" for piece in pieces)
    return Manifest(
        pieces=pieces,
        copies=both(old.copies, new.copies),
        cells_mm=new.cells_mm or (old.cells_mm if has_poster else {}),
        # No choices stand for a file of a release that recorded none.
        made_with={name: old.made_with.get(name, {}) for name in sorted(staying)} | new.made_with,
    )
