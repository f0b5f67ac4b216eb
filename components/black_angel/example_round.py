"""The rulebook's worked round, which scripts/make_black_angel_example.py recorded from a game between bots."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from components.black_angel.effects import Good
from components.black_angel.grid import Grid, Line
from components.black_angel.model import Colour
from components.language import Message

FILE = Path(__file__).with_name("example_round.json")
NAMES = (Message("Ada"), Message("Ben"), Message("Cleo"), Message("Dev"))
REFILLED = Message("The display is filled again.")

DieFace = tuple[Colour, int]


class Said(Struct, omit_defaults=True):
    """One of the phone's messages. Its English is its id in the catalogue."""

    english: str
    facts: "dict[str, int | str | Said | list[int | str | Said]]" = {}

    def message(self) -> Message:
        return Message(self.english, **{name: _fact(fact) for name, fact in self.facts.items()})


def _fact(fact: object) -> object:
    if isinstance(fact, list):
        return [_fact(item) for item in fact]
    return fact.message() if isinstance(fact, Said) else fact


class Snapshot(Struct):
    """What the pictures show of a position, for the player in turn."""

    goods: dict[Good, int]
    dice: list[DieFace]
    grid: Grid
    strips: list[str]
    # Delegations by hex.
    landings: dict[str, str]
    advances: int


class Turn(Struct, omit_defaults=True):
    seat: int
    steps: list[list[Said]]
    before: Snapshot
    after: Snapshot
    # Sequence A: the card and what it activated, the die, and what was done with it.
    card: str | None = None
    line: Line | None = None
    activated: list[str] = []
    die: DieFace | None = None
    die_from: int | None = None
    installed: list[str] = []
    landed_on: str | None = None
    boarded: list[str] = []
    used: str | None = None
    times: int = 0

    def told(self) -> list[str]:
        """A paragraph for each step."""
        return [" ".join(str(said.message()) for said in step) for step in self.steps]


class Round(Struct):
    seed: str
    number: int
    turns: list[Turn]


@cache
def example_round() -> Round:
    return msgspec.json.decode(FILE.read_bytes(), type=Round)
