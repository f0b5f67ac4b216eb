"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from itertools import product
from pathlib import Path
from typing import Annotated, Any, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from components.dice import SIDES
from components.errors import InputError
from components.housekit.cells import UPPER_CASE
from components.housekit.data_files import DataFiles
from components.housekit.lists import Listed
from components.housekit.settings import Settings
from components.utilizers.entries import Count
from components.utilizers.hexes import BY_NAME, SECTORS, cell_named
from components.utilizers.load_automa import AutomaRow, MissionCardRow, automa_cards, with_cards
from components.utilizers.load_missions import Campaign, MissionRow, RewardRow, SetUpRow
from components.utilizers.model import (
    LEAST_INCOME,
    MOST_OPPONENTS,
    MOTHERSHIPS,
    PERSONAS,
    PURCHASES,
    TARGETS,
    Civilization,
    CivilizationId,
    Fleet,
    Kit,
    Numbers,
    Persona,
    Prices,
    Rules,
    Site,
    SiteKind,
)
from components.utilizers.quickstart import BERTHS
from components.utilizers.star_map import problems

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
    "entry_move": (1, 6),
    "most_entries": (1, 40),
    "guard_defence": (1, SIDES),
    "cruiser_defence": (1, SIDES),
    "most_credits": (1, 12),
    "income_per_planet": (1, 6),
    "rout": (1, 20),
    "chain": (2, 5),
    "blue_risk": (1, SIDES - 1),
    "red_risk": (1, SIDES - 1),
    "mothership_attackers": (1, SIDES),
}


class SiteRow(Struct):
    cell: Annotated[str, UPPER_CASE]
    kind: SiteKind
    number: Count


def load(folder: Path = DATA) -> Kit:
    files = DataFiles(folder, DATA)
    sites = files.records("map.csv", SiteRow)
    civilizations = files.records("civilizations.csv", Civilization)
    fleets = files.records("fleets.csv", Fleet)
    prices = files.records("prices.csv", Prices)
    personas = files.records("personas.csv", Persona)
    settings = files.settings("rules.toml", Numbers)
    kit = Kit(
        sites=tuple(Site(row.cell, row.kind, row.number) for row in sites),
        civilizations=civilizations.records,
        fleets=fleets.records,
        rules=Rules(**asdict(settings.values)),
        prices=prices.records,
        personas=personas.records,
        automa=automa_cards(files.records("automa.csv", AutomaRow)),
    )
    _check_map(sites, kit.sites)
    _check_fleets(fleets)
    civilizations.unique("id", get_args(CivilizationId))
    prices.unique("civilization", get_args(CivilizationId))
    personas.unique("id", PERSONAS)
    _check_rules(settings)
    _check_economy(fleets, prices, kit.rules.most_credits)
    return files.checked(_with_campaign(files, kit))


def _with_campaign(files: DataFiles, kit: Kit) -> Kit:
    """Our missions never make a kit faulty: they keep our map if the owner's does not fit."""
    missions = files.records("missions.csv", MissionRow)
    cards = files.records("mission_cards.csv", MissionCardRow)
    set_ups = files.records("set_ups.csv", SetUpRow)
    campaign = Campaign(missions, set_ups, files.records("rewards.csv", RewardRow))
    campaign.check(kit.rules.fleet)
    kit = replace(kit, missions=campaign.missions)
    if any(site.cell not in BY_NAME for site in kit.sites):
        return kit
    if _is_ours(set_ups) and any(campaign.misplaced(kit.sites)):
        ours = DataFiles(DATA, DATA).records("map.csv", SiteRow)
        kit = replace(kit, mission_sites=tuple(Site(row.cell, row.kind, row.number) for row in ours))
    for row, column, problem in campaign.misplaced(kit.mission_sites or kit.sites):
        set_ups.complain(row, column, problem)
    return replace(kit, missions=tuple(with_cards(kit, mission, cards) for mission in kit.missions))


def _is_ours(rows: Listed[Any]) -> bool:
    return rows.source.path.parent == DATA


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
        earlier = first.setdefault((fleet.civilization, fleet.opponents), fleet)
        if earlier is not fleet:
            fleets.complain(fleet, "opponents", f"row {fleets.row(earlier)} is for the same case. Change one.")
    for name, opponents in product(get_args(CivilizationId), range(1, MOST_OPPONENTS + 1)):
        if (name, opponents) not in first:
            fleets.complain(None, None, f"there is no row for {name} with {opponents} opponents. Add one.")


def _check_economy(fleets: Listed[Fleet], prices: Listed[Prices], most_credits: int) -> None:
    for fleet in fleets:
        if fleet.ships > fleet.most_ships:
            fleets.complain(fleet, "ships", f"the fleet would start above its limit of {fleet.most_ships} ships.")
        if fleet.cruisers > fleet.most_cruisers:
            fleets.complain(fleet, "cruisers", f"the fleet would start above its limit of {fleet.most_cruisers}.")
        if fleet.ships + fleet.cruisers > BERTHS:
            fleets.complain(fleet, "ships", f"the quick start has room for {BERTHS} ships and cruisers in all.")
        if not LEAST_INCOME <= fleet.income <= most_credits:
            fleets.complain(fleet, "income", f"{fleet.income} will not do. Make it {LEAST_INCOME} to {most_credits}.")
    for row, purchase in product(prices, PURCHASES):
        if (row.of(purchase) or 0) > most_credits:
            prices.complain(row, purchase, f"nobody can save more than {most_credits} credits. Lower the price.")


def _check_rules(settings: Settings[Numbers]) -> None:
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
