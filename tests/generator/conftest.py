from functools import cache

import pytest

from generator.games.registry import EDITIONS
from generator.parts import Job
from generator.sheets.paper import Printer


@pytest.fixture(scope="session")
def decks():
    """The names of a game's decks, the largest first."""

    @cache
    def of(game):
        edition = EDITIONS[game]
        parts = [part for part in edition.parts(edition.load_kit(), Job(Printer(), "")) if part.deck]
        return [part.name for part in sorted(parts, key=lambda part: -len(part.make()))]

    return of
