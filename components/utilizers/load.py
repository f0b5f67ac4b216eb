"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from pathlib import Path
from typing import get_args

from msgspec import Struct

from components.datafiles import DataFiles
from components.dice import SIDES
from components.reading.lists import Listed
from components.reading.settings import Settings
from components.utilizers.chart import problems
from components.utilizers.hexes import BY_NAME, SECTORS
from components.utilizers.model import (
    MOST_OPPONENTS,
    MOTHERSHIPS,
    TARGETS,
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
# What the map's planets, the mat and the track have room for.
RANGES = {
    "rounds": (1, 20),
    "fleet": (1, 40),
    "reserve": (1, 10),
    "colonies": (len(SECTORS), 8),
    "union_docks": (len(SECTORS), 7),
    "union_headquarters": (1, 2),
    "move": (1, 6),
    "drives_move": (1, 6),
    "chain": (2, 5),
    "blue_risk": (1, SIDES - 1),
    "red_risk": (1, SIDES - 1),
    "mothership_attackers": (1, SIDES),
}


class SiteRow(Struct):
    cell: str
    kind: SiteKind
    number: Count


def load(folder: Path = DATA) -> Kit:
    files = DataFiles(folder, DATA)
    settings = files.settings("rules.toml", Rules)
    civilizations = files.records("civilizations.csv", Civilization)
    fleets = files.records("fleets.csv", Fleet)
    _check_rules(settings)
    _check_fleets(fleets)
    civilizations.unique("id", get_args(CivilizationId))
    return files.checked(
        Kit(_sites(files.records("map.csv", SiteRow)), civilizations.records, fleets.records, settings.values)
    )


def _sites(rows: Listed[SiteRow]) -> tuple[Site, ...]:
    rows.unique("cell")
    unknown = [row for row in rows if row.cell.upper() not in BY_NAME]
    for row in unknown:
        rows.complain(row, "cell", f"there is no cell {row.cell[:10]!r}. Give a letter and a row, such as K12.")
    sites = tuple(Site(row.cell.upper(), row.kind, row.number) for row in rows if row not in unknown)
    for problem in () if unknown else problems(sites):
        rows.complain(None, None, f"{problem}.")
    return sites


def _check_fleets(fleets: Listed[Fleet]) -> None:
    listed = [(fleet.civilization, fleet.opponents) for fleet in fleets]
    for name in get_args(CivilizationId):
        for opponents in range(1, MOST_OPPONENTS + 1):
            if (count := listed.count((name, opponents))) != 1:
                fleets.complain(None, None, f"{name} with {opponents} opponents needs one row, and has {count}.")


def _check_rules(settings: Settings[Rules]) -> None:
    rules = settings.values
    for name, (least, most) in RANGES.items():
        if not least <= getattr(rules, name) <= most:
            settings.complain(name, f"{getattr(rules, name)} will not do. Make it {least} to {most}.")
    if rules.start_reserve > rules.reserve or rules.start_ships + rules.start_reserve > rules.fleet:
        settings.complain("start_reserve", "the Utilizers would start over their reserve's or their fleet's limit.")
    if not all(1 <= count <= len(MOTHERSHIPS) and escorts for count, escorts in rules.escorted):
        settings.complain("escorted", f"each goal takes 1 to {len(MOTHERSHIPS)} motherships, and at least one escort.")
    for target in TARGETS:
        if target not in rules.targets or not 1 <= rules.targets[target].attackers <= SIDES:
            settings.complain("targets", f"{target} needs a line, with 1 to {SIDES} attackers.")
