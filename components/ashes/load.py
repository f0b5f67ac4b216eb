"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from string import Template

from msgspec.structs import asdict, replace

from components.ashes.model import CODES, PLANETS, AdvancedRule, House, Kit, Planet, Rules
from components.datafiles import convert, read_records, read_rows, read_settings
from components.errors import InputError

DATA = Path(__file__).parent / "data"


def load(folder: Path = DATA) -> Kit:
    rules = read_settings(folder / "rules.toml", Rules)
    kit = Kit(
        planets=tuple(sorted(read_records(folder / "planets.csv", Planet), key=lambda planet: planet.number)),
        distances=_read_distances(folder / "distances.csv"),
        houses=read_records(folder / "houses.csv", House),
        advanced=tuple(
            replace(rule, text=Template(rule.text).safe_substitute(asdict(rules)))
            for rule in read_records(folder / "advanced.csv", AdvancedRule)
        ),
        rules=rules,
    )
    if problems := [*_planet_problems(kit), *_distance_problems(kit)]:
        raise InputError("\n".join(problems))
    return kit


def _read_distances(path: Path) -> tuple[tuple[int, ...], ...]:
    header, *rows = read_rows(path) or [[]]
    numbers = [str(number) for number in range(1, PLANETS + 1)]
    if header[1:] != numbers or [row[0] for row in rows] != numbers or any(len(row) != len(header) for row in rows):
        raise InputError(f"{path.name}: the table needs the numbers 1 to {PLANETS} along the top and down the side.")
    return tuple(convert(row[1:], tuple[int, ...], f"{path.name}, planet {row[0]}") for row in rows)


def _planet_problems(kit: Kit) -> Iterator[str]:
    if [planet.number for planet in kit.planets] != list(range(1, PLANETS + 1)):
        yield f"planets.csv: each number from 1 to {PLANETS} must be there once."
    used = Counter(planet.code for planet in kit.planets)
    for code in CODES:
        if used[code] != 1:
            yield f"planets.csv: the code {code} must be there once, not {used[code]} times."
    if len(kit.houses) < kit.rules.most_players:
        yield f"houses.csv: {kit.rules.most_players} players need as many houses, not {len(kit.houses)}."


def _distance_problems(kit: Kit) -> Iterator[str]:
    for a, row in enumerate(kit.distances):
        if row[a]:
            yield f"distances.csv: planet {a + 1} must be 0 from itself."
        for b, steps in enumerate(row[:a]):
            if steps != (back := kit.distances[b][a]):
                yield f"distances.csv: {a + 1} to {b + 1} is {steps}, but {b + 1} to {a + 1} is {back}."
            elif not 1 <= steps <= kit.rules.levels:
                yield f"distances.csv: {a + 1} to {b + 1} is {steps}; it must be 1 to {kit.rules.levels}."
