"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from itertools import combinations
from pathlib import Path
from typing import get_args

from msgspec.structs import asdict

from components.ashes.model import CODES, LETTERS, PLANETS, AdvancedId, AdvancedRule, Dynasty, Kit, Planet, Rules
from components.dice import SIDES
from components.housekit.data_files import DataFiles
from components.housekit.settings import Settings
from components.housekit.squares import Square

DATA = Path(__file__).parent / "data"
# What the cards, the chart and the tables of odds have room for.
MOST = {
    "decks": 2,
    "levels": 5,
    "largest_attack": 12,
    "ships_per_population": 12,
    "digit_planets": len(LETTERS),
    "last_round": 60,
    "pirates_need": SIDES,
}


def load(folder: Path = DATA) -> Kit:
    files = DataFiles(folder, DATA)
    settings = files.settings("rules.toml", Rules)
    rules = settings.values
    planets = files.records("planets.csv", Planet)
    distances = files.square("distances.csv", PLANETS)
    dynasties = files.records("houses.csv", Dynasty)
    advanced = files.records("advanced.csv", AdvancedRule)

    _check_rules(settings)
    _check_distances(distances, rules.levels)
    planets.unique("number", range(1, PLANETS + 1))
    planets.unique("code", CODES)
    dynasties.unique("name")
    dynasties.unique("emblem")
    advanced.unique("id", get_args(AdvancedId))
    for rule in advanced:
        # Only to complain of an unknown setting: the kit keeps the text as it can be translated.
        advanced.filled(rule, "text", asdict(rules))
    if len(dynasties.records) < rules.most_players:
        dynasties.complain(
            None, None, f"{rules.most_players} players need as many dynasties, not {len(dynasties.records)}."
        )
    kit = Kit(
        planets=tuple(sorted(planets, key=lambda planet: planet.number)),
        distances=distances.values,
        dynasties=dynasties.records,
        advanced=advanced.records,
        rules=rules,
    )
    return files.checked(kit)


def _check_rules(settings: Settings[Rules]) -> None:
    rules = settings.values
    settings.at_most(MOST)
    least = rules.home_planets
    most = rules.home_planets * rules.ships_per_population
    if not all(least <= ships <= most for ships in rules.start_fleet):
        advice = f"each home planet needs a ship, and room for its share. Start with {least} to {most}."
        settings.complain("start_fleet", advice)
    dealt = rules.players_per_deck * rules.home_planets + rules.neutral_planets
    if dealt > PLANETS:
        settings.complain(
            "home_planets",
            f"a full table would be dealt {dealt} cards of {PLANETS}. Lower this, neutral_planets or players_per_deck.",
        )


def _check_distances(table: Square, levels: int) -> None:
    numbers = range(1, PLANETS + 1)
    for a in numbers:
        if table.sound(a, a) and table.values[a - 1][a - 1]:
            table.complain(a, a, f"planet {a} must be 0 from itself.")
    for a, b in combinations(numbers, 2):
        steps = table.values[a - 1][b - 1]
        back = table.values[b - 1][a - 1]
        if not (table.sound(a, b) and table.sound(b, a)):
            continue
        if steps != back:
            mirror = f"{b} to {a} is {back} (row {table.rows[b]}, column {a})"
            table.complain(a, b, f"{a} to {b} is {steps}, but its mirror {mirror}. Make them the same.")
        elif not 1 <= steps <= levels:
            table.complain(
                a, b, f"{a} to {b} is {steps}; it must be 1 to {levels}. Change it and its mirror, or `levels`."
            )
