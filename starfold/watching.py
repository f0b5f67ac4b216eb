"""`starfold print --watch`. It polls: a kit has few files, and editors save in too many ways to listen for."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from components.errors import InputError

PAUSE = 0.25
# What a build writes, in case --out is inside the kit.
OUTPUT = (".pdf", ".json")


def keep_building(kit: Path, build: Callable[[], None]) -> None:
    """Until Ctrl-C. A faulty save is reported, and leaves the last good files in place."""
    with suppress(KeyboardInterrupt):
        while True:
            built = _settled(kit)
            try:
                build()
            except InputError as error:
                click.echo(f"Error: {error}", err=True)
            click.echo(f"Watching {kit}. Press Ctrl-C to stop.")
            while _stamps(kit) == built:
                time.sleep(PAUSE)


def _settled(kit: Path) -> dict[Path, tuple[int, int]]:
    """Wait until a save has finished."""
    before, now = None, _stamps(kit)
    while now != before:
        time.sleep(PAUSE)
        before, now = now, _stamps(kit)
    return now


def _stamps(kit: Path) -> dict[Path, tuple[int, int]]:
    stamps = {}
    # A file may vanish while an editor replaces it. The next look will see that as a change.
    with suppress(OSError):
        for path in kit.rglob("*"):
            hidden = any(part.startswith((".", "~")) for part in path.relative_to(kit).parts)
            if not hidden and path.suffix not in OUTPUT and path.is_file():
                stamps[path] = path.stat().st_mtime_ns, path.stat().st_size
    return stamps
