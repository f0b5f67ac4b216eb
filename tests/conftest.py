from functools import cache

import pytest
from hypothesis import settings

from companion.tables.house import House
from companion.web.app import create_app
from tests.client import Client
from tests.pdfs import parts_of
from tests.server import KEY

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

JOIN_URLS = [f"http://192.168.1.20:8740/?key={KEY}", f"http://10.8.0.2:8740/?key={KEY}"]


@pytest.fixture
def house(tmp_path):
    opened = House(tmp_path / "data", KEY)
    yield opened
    opened.close()


@pytest.fixture
def app(house):
    made = create_app(house, lambda: JOIN_URLS)
    made.testing = True
    yield made
    made.extensions["print_shop"].close()


@pytest.fixture
def client(app):
    return Client(app)


@pytest.fixture(scope="session")
def decks():
    """The names of a game's decks, the largest first."""

    @cache
    def of(game):
        parts = [part for part in parts_of(game).values() if part.deck]
        return [part.name for part in sorted(parts, key=lambda part: -len(part.make()))]

    return of
