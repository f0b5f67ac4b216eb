"""Writing files so that a failed or interrupted build leaves the earlier ones whole."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from components.errors import InputError


class ForeignFileError(InputError):
    """Somebody else's file is where one of ours would go."""


class Change(NamedTuple):
    written: Mapping[Path, bytes]
    removed: Sequence[Path] = ()


def is_our_pdf(path: Path) -> bool:
    """Whether it is as Starfold wrote it. A program that edits a PDF adds a second end, or writes a new start."""
    try:
        data = path.read_bytes()
    except OSError:
        return False
    is_a_part = b"ReportLab Generated PDF" in data[:100]
    is_combined = path.stem == path.parent.name and b"/Producer (pypdf)" in data
    has_one_end = data.count(b"\n%%EOF") == 1 and data.endswith(b"%%EOF\n")
    return (is_a_part or is_combined) and has_one_end and b"/Creator (Starfold)" in data


def not_ours(path: Path) -> ForeignFileError:
    return ForeignFileError(
        f"{path} was not written by Starfold, or has been changed since. Move it, or give another folder to --out."
    )


def save(files: Mapping[Path, bytes], removed: Sequence[Path] = ()) -> None:
    """Each file is whole before any takes its place or is removed, so a full disk changes nothing."""

    # The process id keeps apart two builds into one folder.
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.draft") for path in files}
    path = Path()
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                # Windows will not replace a PDF that a viewer has open. Find that out before replacing any.
                path.open("r+b").close()
            draft.write_bytes(files[path])
        for path, draft in drafts.items():
            draft.replace(path)
        for path in removed:
            path.unlink(missing_ok=True)
    except OSError as error:
        hint = " Is it open in a viewer?" if isinstance(error, PermissionError) and path.is_file() else ""
        raise InputError(f"Cannot write to {path}: {error.strerror}.{hint}") from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
