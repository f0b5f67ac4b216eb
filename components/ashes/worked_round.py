"""The round that the rulebook works through. The engine played it, in scripts/make_ashes_example.py."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from components.ashes.load import load
from components.ashes.model import Kit

FILE = Path(__file__).with_name("worked_round.json")
SETTINGS_SHOWN = (
    "home_planets",
    "neutral_planets",
    "production",
    "ships_per_population",
    "largest_attack",
    "pips_per_hit",
    "refill_limit",
)


class Layout(Struct, frozen=True):
    """What both players see: each face-up planet's owner and ships, and each seat's ships on its home planets."""

    worlds: dict[int, tuple[int | None, int]]
    homes: list[list[int]]


class Attack(Struct, frozen=True):
    start: int
    target: int
    attack_dice: tuple[int, ...]
    defence_dice: tuple[int, ...]


class WorkedRound(Struct, frozen=True):
    """The first player takes a neutral planet, and the second takes one of the first player's colonies."""

    round: int
    start: Layout
    first_produced: Layout
    first_attack: Attack
    reinforced: int
    first_done: Layout
    second_produced: Layout
    second_attack: Attack
    retreat_place: int
    end: Layout
    # Since the deal, so that a test can play it again.
    actions: list[dict[str, Any]]


@cache
def _ours() -> Kit:
    return load()


def _what_the_round_shows(kit: Kit) -> list[object]:
    populations = [planet.population for planet in kit.planets]
    return [populations, kit.distances, len(kit.dynasties) > 1, *(getattr(kit.rules, name) for name in SETTINGS_SHOWN)]


def worked_round(kit: Kit) -> WorkedRound | None:
    """None for a house kit in which that round could not have been played."""
    if _what_the_round_shows(kit) != _what_the_round_shows(_ours()):
        return None
    return msgspec.json.decode(FILE.read_bytes(), type=WorkedRound)
