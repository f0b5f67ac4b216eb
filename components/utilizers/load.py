"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from pathlib import Path
from typing import get_args

from msgspec import Struct

from components.datafiles import read_records, read_settings
from components.errors import InputError
from components.utilizers.chart import problems
from components.utilizers.model import TARGETS, Civilization, CivilizationId, Count, Fleet, Kit, Rules, Site, SiteKind

DATA = Path(__file__).parent / "data"


class SiteRow(Struct):
    cell: str
    kind: SiteKind
    number: Count


def load(folder: Path = DATA) -> Kit:
    kit = Kit(
        sites=tuple(Site(row.cell.upper(), row.kind, row.number) for row in read_records(folder / "map.csv", SiteRow)),
        civilizations=read_records(folder / "civilizations.csv", Civilization),
        fleets=read_records(folder / "fleets.csv", Fleet),
        rules=read_settings(folder / "rules.toml", Rules),
    )
    found = [f"map.csv: {problem}." for problem in problems(kit.sites)]
    if sorted(civilization.id for civilization in kit.civilizations) != sorted(get_args(CivilizationId)):
        found.append(f"civilizations.csv: each of {', '.join(get_args(CivilizationId))} must be there once.")
    found += [f"rules.toml: [targets] lacks {target}." for target in TARGETS if target not in kit.rules.targets]
    if found:
        raise InputError("\n".join(found))
    return kit
