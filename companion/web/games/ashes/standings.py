"""The grid of codes, and who is near to winning."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.games.ashes.victory import needed, standing, winning_codes
from companion.web.games.ashes.names import marked_code
from companion.web.screens import Picks
from components.ashes.fleet_dice import as_dice
from components.ashes.model import CODES, DIGITS, PLANETS, Kit
from components.ashes.words import planet_name, ships
from components.language import Message
from generator.art.colour import BLACK, WHITE, legible_on

Kind = Literal["held", "neutral", "home"]
# Letters run down, so that every cell is wide enough for a thumb.
GRID = sorted(CODES)


class Progress(NamedTuple):
    seat: int
    goal: str
    has: int
    needs: int

    @property
    def near(self) -> bool:
        return self.needs - self.has == 1

    @property
    def complete(self) -> bool:
        return self.has >= self.needs

    @property
    def words(self) -> Message:
        sentence = Message(
            "{has} of {needs} in digit {goal}" if self.goal in DIGITS else "{has} of {needs} in letter {goal}"
        )
        return sentence(has=self.has, needs=self.needs, goal=self.goal)


class GridCell(Struct, frozen=True):
    code: str
    # The one of its copies that a tap looks up.
    card: int
    kind: Kind | None
    holders: list[int]
    # Whether it would win somebody the game.
    wanted: bool


def progress(kit: Kit, seat: int, colonies: Sequence[int]) -> Progress:
    lacks, goal = standing(kit, colonies)
    needs = needed(kit, goal)
    return Progress(seat, goal, needs - lacks, needs)


def _grid(kit: Kit, owners: Mapping[int, int], neutrals: Sequence[int], wanted: set[str]) -> dict[str, GridCell]:
    grid = {}
    for code in GRID:
        both = copies(kit, kit.rules.most_players, kit.by_code[code].number)
        held = [card for card in both if card in owners]
        neutral = [card for card in both if card in neutrals]
        kind: Kind | None = None
        if held:
            kind = "held"
        elif neutral:
            kind = "neutral"
        grid[code] = GridCell(code, [*held, *neutral, *both][0], kind, [owners[card] for card in held], code in wanted)
    return grid


def with_homes(kit: Kit, grid: dict[str, GridCell], homes: Sequence[int]) -> dict[str, GridCell]:
    """The public grid as one seat sees it. Its home planets show where no copy of their code is face up."""
    own = {kit.planet(card).code: card for card in sorted(homes, reverse=True)}
    return grid | {
        code: replace(grid[code], card=card, kind="home") for code, card in own.items() if not grid[code].kind
    }


def copies(kit: Kit, seats: int, card: int) -> range:
    """The cards with this one's code, one from each deck."""
    return kit.cards(seats)[kit.planet(card).number - 1 :: PLANETS]


def _dice_colours(kit: Kit, seat: int) -> str:
    """As a style attribute."""
    colour = kit.dynasties[seat].colour
    return f"--die:{colour};--pip:{legible_on(colour, BLACK, WHITE)}"


def standings(kit: Kit, colonies: Mapping[int, Sequence[int]], neutrals: Sequence[int] = ()) -> dict[str, Any]:
    """The variables that the grid, the standings and the distance look-up share. All are public."""
    owners = {card: seat for seat, held in colonies.items() for card in held}
    lines = [progress(kit, seat, held) for seat, held in sorted(colonies.items())]
    wanted = {code for line in lines if line.near for code in winning_codes(kit, colonies[line.seat])}
    return {
        "digits": DIGITS,
        "cards": kit.cards(len(colonies)),
        "copies": partial(copies, kit, len(colonies)),
        "owners": owners,
        "progress": lines,
        "grid_cells": _grid(kit, owners, neutrals, wanted),
        "anyone_near": bool(wanted),
        "as_dice": as_dice,
        "dice_colours": partial(_dice_colours, kit),
        "planet_name": partial(planet_name, kit),
        "marked_code": partial(marked_code, kit),
        "ships": ships,
    }


def looked_up(kit: Kit, seats: int, picks: Picks) -> int | None:
    card = picks.number("show-planet")
    return card if card in kit.cards(seats) else None
