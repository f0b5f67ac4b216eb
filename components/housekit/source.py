"""One data file, and the problems found in it."""

from dataclasses import dataclass, field
from pathlib import Path

from components.housekit.migrations.upgrade import Upgrade
from components.housekit.problems import Problem


@dataclass
class Source:
    path: Path
    # As problems name it: ashes/planets.csv.
    name: str
    encoding: str | None = None
    # For an owner's file, which may be from an earlier release.
    upgrade: Upgrade | None = None
    problems: list[Problem] = field(default_factory=list)
    _spoilt: set[tuple[int | None, str | None]] = field(default_factory=set)

    def complain(self, text: str, row: int | None = None, column: str | None = None) -> None:
        """One problem for a cell is enough: later ones would be about the value that stands in for it."""
        if not self.faulty(row, column):
            self.problems.append(Problem(self.name, text, row, column))
            if row:
                self._spoilt.add((row, column))

    def excuse(self, column: str) -> None:
        """Say no more about a column that is missing."""
        self._spoilt.add((None, column))

    def faulty(self, row: int | None, column: str | None) -> bool:
        return not self._spoilt.isdisjoint({(row, column), (row, None), (None, column)})
