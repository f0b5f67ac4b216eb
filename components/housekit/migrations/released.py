"""What earlier releases put into a new kit, and what has become of their settings and columns since."""

import json
import tomllib
from functools import cache
from pathlib import Path

from msgspec import Struct, convert

RELEASED = Path(__file__).with_name("values")
CHANGES = Path(__file__).with_name("changes")
RELEASED_FORMATS = (1, 2)


class ListChanges(Struct, forbid_unknown_fields=True):
    # The columns that tell its rows apart, if the first does not.
    key: list[str] = []
    # Columns that only make sense together. If an owner has changed one, all stay theirs.
    together: list[str] = []
    # For a column that follows today's value, the column of its row that it may not be below.
    at_least: dict[str, str] = {}
    # Likewise, the column that it may not be above.
    at_most: dict[str, str] = {}
    # Columns that are now written in another way. What an owner wrote there goes, and so do rows of their own.
    new_meaning: list[str] = []


class Changes(Struct, forbid_unknown_fields=True):
    """Of one game. Settings that are simply gone, and values that have changed, are found by comparing."""

    renamed: dict[str, str] = {}
    # Settings whose 0 stood for a rule that is gone.
    never_zero: list[str] = []
    lists: dict[str, ListChanges] = {}


@cache
def changes_of(game: str) -> Changes:
    path = CHANGES / f"{game}.toml"
    return convert(tomllib.loads(path.read_text(encoding="utf-8")), Changes) if path.exists() else Changes()


@cache
def _files(kit_format: int) -> dict[str, list[str]]:
    files: dict[str, list[str]] = json.loads((RELEASED / f"{kit_format}.json").read_bytes())
    return files


def released_text(kit_format: int, game: str, name: str) -> str | None:
    """None if that release had no such file."""
    lines = _files(kit_format).get(f"{game}/{name}")
    return None if lines is None else "".join(f"{line}\n" for line in lines)
