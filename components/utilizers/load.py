"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from itertools import product
from pathlib import Path
from typing import Annotated, get_args

from msgspec import Struct

from components.datafiles import DataFiles
from components.errors import InputError
from components.reading.cells import UPPER_CASE
from components.reading.lists import Listed
from components.utilizers.chart import problems
from components.utilizers.hexes import cell_named
from components.utilizers.model import (
    MOST_OPPONENTS,
    Civilization,
    CivilizationId,
    Count,
    Fleet,
    Kit,
    Rules,
    Site,
    SiteKind,
)

DATA = Path(__file__).parent / "data"


class SiteRow(Struct):
    cell: Annotated[str, UPPER_CASE]
    kind: SiteKind
    number: Count


def load(folder: Path = DATA) -> Kit:
    files = DataFiles(folder, DATA)
    sites = files.records("map.csv", SiteRow)
    civilizations = files.records("civilizations.csv", Civilization)
    fleets = files.records("fleets.csv", Fleet)
    settings = files.settings("rules.toml", Rules)
    kit = Kit(
        sites=tuple(Site(row.cell, row.kind, row.number) for row in sites),
        civilizations=civilizations.records,
        fleets=fleets.records,
        rules=settings.values,
    )
    _check_map(sites, kit.sites)
    _check_fleets(fleets)
    civilizations.unique("id", get_args(CivilizationId))
    for name in ("rounds", "fleet", "reserve", "move", "chain"):
        if not getattr(kit.rules, name):
            settings.complain(name, "0 is too small. Make it at least 1.")
    return files.checked(kit)


def _check_map(rows: Listed[SiteRow], sites: tuple[Site, ...]) -> None:
    for row in rows:
        try:
            cell_named(row.cell)
        except InputError as error:
            rows.complain(row, "cell", str(error))
    rows.unique("cell")
    # The map is judged as a whole, which means little while one of its rows is faulty.
    if not rows.source.problems:
        for problem in problems(sites):
            at_fault = next((row for row in rows if problem.startswith(f"{row.cell} ")), None)
            rows.complain(at_fault, "cell" if at_fault else None, f"{problem}.")


def _check_fleets(fleets: Listed[Fleet]) -> None:
    first: dict[tuple[str, int], Fleet] = {}
    for fleet in fleets:
        if (earlier := first.setdefault((fleet.civilization, fleet.opponents), fleet)) is not fleet:
            fleets.complain(fleet, "opponents", f"row {fleets.row(earlier)} is for the same case. Change one.")
    for name, opponents in product(get_args(CivilizationId), range(1, MOST_OPPONENTS + 1)):
        if (name, opponents) not in first:
            fleets.complain(None, None, f"there is no row for {name} with {opponents} opponents. Add one.")
