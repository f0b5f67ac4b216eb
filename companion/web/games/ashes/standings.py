"""The grid of codes, and who is near to winning."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from companion.games.ashes.victory import needed, standing
from companion.web.screens import Picks
from components.ashes.model import CODES, DIGITS, PLANETS, SECOND_DECK_MARK, Kit, in_second_deck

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


def _missing(kit: Kit, goal: str, colonies: Sequence[int]) -> set[str]:
    return {code for code in CODES if goal in code} - {kit.planet(card).code for card in colonies}


def _grid(
    kit: Kit, owners: Mapping[int, int], neutrals: Sequence[int], homes: Sequence[int], wanted: set[str]
) -> list[GridCell]:
    """Where the two copies of a code differ, a colony shows before a neutral planet, and that before a home."""
    holders: dict[str, list[int]] = {code: [] for code in GRID}
    for card in sorted(owners):
        holders[kit.planet(card).code].append(owners[card])
    shown: dict[str, tuple[int, Kind | None]] = {}
    kinds: dict[Kind, Iterable[int]] = {"held": owners, "neutral": neutrals, "home": homes}
    for kind, cards in kinds.items():
        for card in sorted(cards):
            shown.setdefault(kit.planet(card).code, (card, kind))
    grid = []
    for code in GRID:
        card, looks = shown.get(code) or (kit.by_code[code].number, None)
        grid.append(GridCell(code, card, looks, holders[code], code in wanted))
    return grid


def standings(
    kit: Kit,
    colonies: Mapping[int, Sequence[int]],
    picks: Picks,
    neutrals: Sequence[int] = (),
    homes: Sequence[int] = (),
) -> dict[str, Any]:
    """The variables that the grid, the standings and the distance look-up share."""
    cards = kit.cards(len(colonies))
    owners = {card: seat for seat, held in colonies.items() for card in held}
    lines = [progress(kit, seat, held) for seat, held in sorted(colonies.items())]
    wanted = {code for line in lines if line.near for code in _missing(kit, line.goal, colonies[line.seat])}
    chosen = picks.number("show-planet")
    return {
        "digits": DIGITS,
        "cards": cards,
        "copies": lambda card: cards[kit.planet(card).number - 1 :: PLANETS],
        "owners": owners,
        "progress": lines,
        "grid_cells": _grid(kit, owners, neutrals, homes, wanted),
        "anyone_near": bool(wanted),
        "shown": chosen if chosen in cards else None,
        "mark": lambda card: f" {SECOND_DECK_MARK}" if in_second_deck(card) else "",
    }
