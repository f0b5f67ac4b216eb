"""The solo deck's worked turns in the rulebook: turns that the engine played on the standard map, with our own numbers.

scripts/make_utilizers_examples.py records them in examples.json.
"""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from components.language import Message

CARD_TITLE = Message("The map after {card}")
PLAYERS = (Message("The Utilizers"), Message("Blue"))

FILE = Path(__file__).with_name("examples.json")


class Said(Struct, frozen=True):
    """A message of the catalogue's, by its English, with its facts."""

    message: str
    facts: "dict[str, Fact | list[Fact]]"


Fact = int | str | Said | None


def _message(said: Said) -> Message:
    def fact(value: Fact | list[Fact]) -> object:
        if isinstance(value, list):
            return [fact(each) for each in value]
        return _message(value) if isinstance(value, Said) else value

    return Message(said.message, **{name: fact(value) for name, value in said.facts.items()})


class Panel(Struct, frozen=True):
    """Some steps, and the pieces as they stand after them."""

    heading: Said
    # The sentences of each step.
    steps: list[list[Said]]
    pieces: dict[str, list[str]]
    # The cells that the steps changed or aimed at.
    marked: list[str]

    @property
    def title(self) -> str:
        return str(_message(self.heading))

    @property
    def sentences(self) -> list[str]:
        return [" ".join(str(_message(said)) for said in step) for step in self.steps]


class Example(Struct, frozen=True):
    # The saved position that it starts from and the actions that follow, from which a test makes the panels again.
    start: msgspec.Raw
    actions: list[msgspec.Raw]
    panels: list[Panel]
    card: str | None = None


class Examples(Struct, frozen=True):
    cards: list[Example]


@cache
def examples() -> Examples:
    return msgspec.json.decode(FILE.read_bytes(), type=Examples)
