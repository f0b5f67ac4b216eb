import pytest

from tests.recorded_games import FOLDER, MATCHES, played


@pytest.mark.slow
@pytest.mark.parametrize("name", MATCHES)
def test_bots_play_a_recorded_game_again_move_for_move(name):
    assert played(name) == (FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
