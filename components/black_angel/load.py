"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Literal, TypeVar, get_args

from msgspec import Meta, Struct

from components.black_angel.effects import FORFEITABLE, GOODS, PAYABLE, Effect, read_amounts
from components.black_angel.model import (
    COLOURS,
    Advanced,
    Bay,
    Colour,
    Delegation,
    Face,
    Hex,
    Kit,
    Mind,
    Ravager,
    Rules,
    Technology,
    Terrain,
    turned_over,
)
from components.black_angel.space import FACES, VOYAGES
from components.datafiles import read_records, read_settings
from components.errors import InputError

DATA = Path(__file__).parent / "data"


class Row(Struct):
    id: Annotated[str, Meta(pattern="^[A-Z0-9]{2,4}$")]


class TechnologyRow(Row):
    name: str
    colour: Colour
    pay: str
    gain: str


class DelegationRow(TechnologyRow):
    stay: Literal["permanent", "temporary"]


class RavagerRow(Row):
    name: str
    action: Bay
    penalty: str


class StripRow(Row):
    far_left: str
    left: str
    right: str
    far_right: str


RowT = TypeVar("RowT", bound=Row | Advanced)
T = TypeVar("T")


def load(folder: Path = DATA) -> Kit:
    kit = Kit(
        delegations=_read(folder / "delegations.csv", DelegationRow, _delegation),
        ravagers=_read(folder / "ravagers.csv", RavagerRow, _ravager),
        technologies=_read(folder / "technologies.csv", TechnologyRow, _technology),
        starting=_read(folder / "starting.csv", TechnologyRow, _technology),
        advanced=_read(folder / "advanced.csv", Advanced, lambda tile: tile),
        faces=_read(folder / "strips.csv", StripRow, _face),
        minds=read_records(folder / "minds.csv", Mind),
        rules=read_settings(folder / "rules.toml", Rules),
    )
    if problems := list(_rule_problems(kit.rules)) or list(_piece_problems(kit)):
        raise InputError("\n".join(problems))
    return kit


def _read(path: Path, record: type[RowT], make: Callable[[RowT], T]) -> dict[str, T]:
    made: dict[str, T] = {}
    for row in read_records(path, record):
        if row.id in made:
            raise InputError(f"{path.name}: the id {row.id} is there twice.")
        try:
            made[row.id] = make(row)
        except InputError as error:
            raise InputError(f"{path.name}, {row.id}: {error}") from error
    return made


def _effect(row: TechnologyRow) -> Effect:
    effect = Effect(read_amounts(row.pay, PAYABLE), read_amounts(row.gain, GOODS))
    if not effect.gain:
        raise InputError("it must gain something.")
    if both := [good for good, _ in effect.pay if good in dict(effect.gain)]:
        raise InputError(f"it both pays and gains {both[0]}. Give only the difference.")
    return effect


def _technology(row: TechnologyRow) -> Technology:
    return Technology(row.id, row.name, row.colour, _effect(row))


def _delegation(row: DelegationRow) -> Delegation:
    return Delegation(row.id, row.name, row.colour, row.stay == "permanent", _effect(row))


def _ravager(row: RavagerRow) -> Ravager:
    if not (penalty := read_amounts(row.penalty, FORFEITABLE)):
        raise InputError("it must have a penalty.")
    return Ravager(row.id, row.name, row.action, penalty)


def _face(row: StripRow) -> Face:
    return Face(row.id, (_hex(row.far_left), _hex(row.left), Hex("lane"), _hex(row.right), _hex(row.far_right)))


def _hex(text: str) -> Hex:
    terrains: list[Terrain] = [terrain for terrain in get_args(Terrain) if terrain != "lane"]
    for terrain in terrains:
        if text.split() in ([terrain], [terrain, "ravager"]):
            return Hex(terrain, text.endswith("ravager"))
    raise InputError(f"{text!r} must be one of {', '.join(terrains)}, with or without the word ravager after it.")


def _rule_problems(rules: Rules) -> Iterator[str]:
    if not 2 <= rules.fewest_players <= rules.most_players <= rules.dice:
        yield "rules.toml: the game needs at least 2 players, and a die of each colour for each of them."
    for name, numbers in (("ravagers_boxed", rules.ravagers_boxed), ("voyage", rules.voyage)):
        if len(numbers) != len(rules.players):
            yield f"rules.toml: {name} needs {len(rules.players)} numbers, one for each number of players."
    if any(voyage not in VOYAGES for voyage in rules.voyage):
        yield f"rules.toml: a voyage is {VOYAGES[0]} to {VOYAGES[-1]} advances."
    if Counter(rules.faces) != Counter(map(turned_over, rules.faces)):
        yield "rules.toml: faces needs a 2 opposite each 0, and a 3 opposite each 1."
    if rules.robots < len(COLOURS) + rules.start_robots:
        yield f"rules.toml: set-up needs {len(COLOURS) + rules.start_robots} robots for each player."


def _piece_problems(kit: Kit) -> Iterator[str]:
    rules = kit.rules
    ids = Counter([*kit.delegations, *kit.ravagers, *kit.technologies, *kit.starting, *kit.advanced, *kit.faces])
    yield from (f"The id {id_} is in more than one list." for id_, times in ids.items() if times > 1)
    if sorted(kit.faces) != list(FACES):
        yield f"strips.csv: each face from {FACES[0]} to {FACES[-1]} must be there once."
    if len(kit.minds) < rules.most_players:
        yield f"minds.csv: {rules.most_players} players need as many minds, not {len(kit.minds)}."
    if len(kit.starting) != len(COLOURS) * rules.most_players:
        yield f"starting.csv: {rules.most_players} players need {len(COLOURS)} tiles each."
    for colour in COLOURS:
        if sum(card.colour == colour for card in kit.delegations.values()) < rules.most_players:
            yield f"delegations.csv: set-up needs at least {rules.most_players} {colour} cards."
        if not any(tile.colour == colour for tile in kit.technologies.values()):
            yield f"technologies.csv: set-up needs at least one {colour} tile."
    for players in rules.players:
        if kit.ravager_deck(players) <= players * (1 + rules.start_ravagers):
            yield f"ravagers.csv: set-up for {players} players would empty the deck."
