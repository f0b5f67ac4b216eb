"""A game's rule register: every rule under the id by which code, tests and docs cite it."""

from pathlib import Path
from typing import Literal, get_args

import msgspec

Standing = Literal["original", "reading", "house", "departs"]
STANDINGS: tuple[Standing, ...] = get_args(Standing)


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An id with a letter, such as U17a, is a part of the rule without it that has a standing of its own."""

    id: str
    text: str
    standing: Standing
    # Names in rules.toml, or a CSV file's name.
    settings: tuple[str, ...] = ()
    # Why the rule departs from the game's public description.
    reason: str = ""
    # The rule in a few words, for the rulebook's closing page, where its whole text would take too much room.
    short: str = ""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    rule: tuple[Rule, ...]


def read_register(game_id: str) -> tuple[Rule, ...]:
    path = Path(__file__).parent / game_id.replace("-", "_") / "register.toml"
    return parse_register(path.read_bytes())


def parse_register(toml: bytes) -> tuple[Rule, ...]:
    return msgspec.toml.decode(toml, type=_File).rule
