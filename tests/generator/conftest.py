from functools import cache

import pytest

from tests.pdfs import parts_of


@pytest.fixture(scope="session")
def decks():
    """The names of a game's decks, the largest first."""

    @cache
    def of(game):
        parts = [part for part in parts_of(game).values() if part.deck]
        return [part.name for part in sorted(parts, key=lambda part: -len(part.make()))]

    return of
