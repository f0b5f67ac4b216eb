"""The upgrade of one data file, as it is read. Nothing is written: rewriting.py does that."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from components.housekit.grids import Row
from components.housekit.migrations.lists import upgraded_list
from components.housekit.migrations.released import RELEASED_FORMATS, Changes, ListChanges, changes_of, released_text
from components.housekit.migrations.settings import upgraded_settings


@dataclass
class Upgrade:
    game: str
    ours: Path
    # None for a kit that names none. It plays today's rules, but may have been put together from a release's files.
    kit_format: int | None
    notes: list[str] = field(default_factory=list)

    def _released(self, formats: tuple[int, ...]) -> list[str]:
        return [text for each in formats if (text := released_text(each, self.game, self.ours.name))]

    def _origins(self) -> list[str]:
        """Our earlier files that the owner's may be a copy of, the oldest first."""
        return self._released(tuple(each for each in RELEASED_FORMATS if self.kit_format in (None, each)))

    def untouched(self) -> list[bytes]:
        """What the file holds if its owner has not changed it."""
        return [self.ours.read_bytes(), *(text.encode() for text in self._origins())]

    def rows(self, theirs: list[Row]) -> list[Row]:
        today = self.ours.read_text(encoding="utf-8")
        then = next(iter(self._origins()), today)
        if then == today:
            return theirs
        changes = changes_of(self.game).lists.get(self.ours.name, ListChanges())
        rows, self.notes = upgraded_list(theirs, then, today, changes, follow=self.kit_format is not None)
        return rows

    def settings(self, theirs: Mapping[str, Any]) -> dict[str, Any]:
        today = tomllib.loads(self.ours.read_text(encoding="utf-8"))
        origins = self._origins()
        changes = changes_of(self.game)
        released = {name for text in self._released(RELEASED_FORMATS) for name in tomllib.loads(text)}
        retired = released - today.keys() - changes.renamed.keys()
        then = tomllib.loads(origins[0]) if origins and self.kit_format else {}
        # In a kit of today's format, a 0 is a value like any other, and is refused if it will not do.
        applying = changes if origins else Changes(renamed=changes.renamed)
        own, self.notes = upgraded_settings(theirs, then, today, retired, applying)
        return own
