"""Reading the data folder into a Kit, and refusing one that cannot be played."""

from collections import Counter
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec import Struct

from components.black_angel import examples
from components.black_angel.effects import FORFEITABLE, GOODS, PAYABLE, Amounts, Effect, Good, read_amounts
from components.black_angel.model import (
    COLOURS,
    DIFFICULTIES,
    Advanced,
    Bay,
    Colour,
    Delegation,
    Face,
    Hex,
    Kit,
    Mind,
    PieceId,
    Ravager,
    RivalCard,
    Rules,
    Technology,
    Terrain,
    turned_over,
)
from components.black_angel.space import AHEAD, FACES, LANE, VOYAGES, flights, hexes_to_spes
from components.errors import InputError
from components.housekit.data_files import DataFiles
from components.housekit.lists import Listed
from components.housekit.pictures import OwnPicture
from components.housekit.settings import Settings

DATA = Path(__file__).parent / "data"
# What the boards have room for.
MOST = {"most_players": 4, "display": 6, "advanced_display": 4, "station_limit": 3, "rival_dice": 3}


class Row(Struct):
    id: PieceId


class TechnologyRow(Row):
    name: str
    colour: Colour
    pay: str
    gain: str


class DelegationRow(TechnologyRow):
    stay: Literal["permanent", "temporary"]
    picture: OwnPicture | None = None


class RavagerRow(Row):
    name: str
    action: Bay
    penalty: str
    picture: OwnPicture | None = None


class StripRow(Row):
    far_left: str
    left: str
    right: str
    far_right: str


def load(folder: Path = DATA) -> Kit:
    files = DataFiles(folder, DATA)
    settings = files.settings("rules.toml", Rules)
    delegations = files.records("delegations.csv", DelegationRow)
    ravagers = files.records("ravagers.csv", RavagerRow)
    technologies = files.records("technologies.csv", TechnologyRow)
    starting = files.records("starting.csv", TechnologyRow)
    advanced = files.records("advanced.csv", Advanced)
    strips = files.records("strips.csv", StripRow)
    minds = files.records("minds.csv", Mind)
    rival = files.records("rival.csv", RivalCard)

    rules = settings.values
    _check_rules(settings, len(ravagers.records))
    _check_ids(delegations, ravagers, technologies, starting, advanced, rival)
    _check_rival(rival)
    _check_colours(delegations, rules.most_players)
    _check_colours(technologies, 1)
    strips.unique("id", FACES)
    minds.unique("emblem")
    for listed, each in ((minds, 1), (starting, len(COLOURS))):
        needed = each * rules.most_players
        if len(listed.records) < needed:
            listed.complain(None, None, f"{rules.most_players} players need {needed} rows, not {len(listed.records)}.")
    kit = Kit(
        delegations={
            row.id: Delegation(
                row.id, row.name, row.colour, row.stay == "permanent", _effect(delegations, row), row.picture
            )
            for row in delegations
        },
        ravagers={
            row.id: Ravager(row.id, row.name, row.action, _amounts(ravagers, row, "penalty", FORFEITABLE), row.picture)
            for row in ravagers
        },
        technologies=_tiles(technologies),
        starting=dict(list(_tiles(starting).items())[: len(COLOURS) * rules.most_players]),
        advanced={tile.id: tile for tile in advanced},
        faces={row.id: _face(strips, row) for row in strips},
        minds=minds.records,
        rules=rules,
        rival={card.id: card for card in rival},
    )
    _check_reach(strips, kit)
    return files.checked(kit)


def _amounts(listed: Listed[Any], row: Row, column: str, allowed: tuple[Good, ...]) -> Amounts:
    try:
        return read_amounts(getattr(row, column), allowed)
    except InputError as error:
        listed.complain(row, column, str(error))
        return ()


def _effect(listed: Listed[Any], row: TechnologyRow) -> Effect:
    effect = Effect(_amounts(listed, row, "pay", PAYABLE), _amounts(listed, row, "gain", GOODS))
    if both := [good for good, _ in effect.pay if good in dict(effect.gain)]:
        listed.complain(row, "gain", f"the effect both pays and gains {both[0]}. Give only the difference.")
    return effect


def _tiles(listed: Listed[TechnologyRow]) -> dict[str, Technology]:
    return {row.id: Technology(row.id, row.name, row.colour, _effect(listed, row)) for row in listed}


def _face(listed: Listed[StripRow], row: StripRow) -> Face:
    terrains: list[Terrain] = [terrain for terrain in get_args(Terrain) if terrain != "lane"]
    kinds: dict[str, Hex] = {terrain: Hex(terrain) for terrain in terrains}
    kinds |= {f"{terrain} ravager": Hex(terrain, ravager=True) for terrain in terrains}
    hexes = []
    for column in ("far_left", "left", "right", "far_right"):
        text = " ".join(getattr(row, column).lower().split())
        if text not in kinds:
            listed.complain(
                row, column, f"{text!r} must be one of {', '.join(terrains)}, with or without 'ravager' after it."
            )
        hexes.append(kinds.get(text, Hex("asteroids")))
    return Face(row.id, (*hexes[:LANE], Hex("lane"), *hexes[LANE:]))


def _check_ids(*lists: Listed[Any]) -> None:
    earlier: set[str] = set()
    for listed in lists:
        listed.unique("id")
        for row in listed:
            if row.id in earlier:
                listed.complain(row, "id", f"the id {row.id} is in another list too. Change one.")
        earlier.update(row.id for row in listed)


def _check_colours(listed: Listed[Any], least: int) -> None:
    for colour in COLOURS:
        if sum(row.colour == colour for row in listed) < least:
            listed.complain(None, "colour", f"set-up needs at least {least} of the colour {colour}. Add some.")


def _check_rival(cards: Listed[RivalCard]) -> None:
    for card in cards:
        if card.deed != "voyage" and not card.colour:
            cards.complain(card, "colour", f"the deed {card.deed} takes a die. Give its colour: {', '.join(COLOURS)}.")
        if card.deed == "voyage" and card.colour:
            cards.complain(card, "colour", "a voyage takes no die. Leave the cell empty.")
        if card.deed == "voyage" and card.per_pip:
            cards.complain(card, "per_pip", "a voyage takes no die, so it has no pips. Make it 0.")
    for difficulty in DIFFICULTIES:
        if not any(card.deed == "voyage" and difficulty in card.decks for card in cards):
            cards.complain(None, "decks", f"the {difficulty} deck has no voyage, so the rival never rolls. Add one.")


def _check_reach(strips: Listed[StripRow], kit: Kit) -> None:
    """The rulebook's example needs one flight."""
    if not strips.source.problems and not any(flights(kit, examples.STRIPS, colour) for colour in COLOURS):
        sides = ", ".join(sorted(examples.STRIPS))
        strips.complain(None, None, f"asteroids wall in the whole lane on {sides}. Put a people beside it.")


def _check_rules(settings: Settings[Rules], ravagers: int) -> None:
    rules = settings.values
    settings.at_most(MOST)
    if not 2 <= rules.fewest_players <= rules.most_players:
        settings.complain("fewest_players", "it must be from 2 to most_players.")
    if rules.dice < rules.most_players:
        settings.complain("dice", f"set-up needs {rules.most_players} of each colour, one for each player.")
    elif rules.dice < rules.most_players - 1 + rules.rival_dice:
        settings.complain("rival_dice", f"set-up would need more than the {rules.dice} dice of a colour. Give fewer.")
    for name in ("head_start", "ravagers_boxed", "voyage"):
        if len(getattr(rules, name)) != len(rules.players):
            settings.complain(name, f"it needs {len(rules.players)} numbers, one for each number of players.")
    if any(voyage not in VOYAGES for voyage in rules.voyage):
        settings.complain("voyage", f"a voyage is {VOYAGES[0]} to {VOYAGES[-1]} advances.")
    elif any(hexes_to_spes(rules, voyage) < AHEAD for voyage in rules.voyage):
        settings.complain("advances_per_hex", "the voyage is too short for it. Spes must start on the farthest hex.")
    if Counter(rules.faces) != Counter(map(turned_over, rules.faces)):
        settings.complain("faces", "a die needs a 2 opposite each 0, and a 3 opposite each 1.")
    needed = len(COLOURS) + rules.start_robots
    if rules.robots < needed:
        settings.complain("robots", f"set-up needs {needed} for each player.")
    dealt = (rules.dealt_ravagers(players) for players in rules.players)
    if any(boxed + count >= ravagers for boxed, count in zip(rules.ravagers_boxed, dealt, strict=False)):
        settings.complain(
            "ravagers_boxed", f"set-up would use up all {ravagers} Ravager cards. Box fewer, or add some."
        )
