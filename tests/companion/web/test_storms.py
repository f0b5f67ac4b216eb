"""The cardboard keeps up with the app through a storm. storms.py has the method, and benchmarks/storms.py runs more."""

import pytest

from companion.games.registry import GAMES
from tests.playing import TABLE_IDS, TABLES
from tests.storms import storm


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
@pytest.mark.slow
def test_two_phones(tmp_path, game, mode):
    happened = storm(tmp_path, game, mode, seed=1)
    assert {"double tap", "undo", "correction", "restart", "read_on"} <= happened


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_two_phones_and_a_bot(tmp_path, game):
    happened = storm(tmp_path, game, "tracked", seed=2, seats=[{"name": "Brass", "bot": "easy"}, "Ada", "Bo"])
    assert {"double tap", "undo", "correction", "restart", "read_on"} <= happened


@pytest.mark.parametrize(
    ("game", "mode", "level"), [(game, mode, level) for game, mode in TABLES for level in GAMES[game].own_levels]
)
@pytest.mark.slow
def test_a_bot_that_the_referee_plays(tmp_path, game, mode, level):
    happened = storm(tmp_path, game, mode, seed=3, moves=40, seats=[{"name": "Brass", "bot": level}, "Ada"])
    assert {"undo", "correction"} <= happened
