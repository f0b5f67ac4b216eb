import pytest

from companion.games.utilizers.bots.finish import winning_line
from companion.games.utilizers.bots.judgement import JUDGEMENTS
from tests.companion.utilizers.brute_force import best_chance, near_win
from tests.companion.utilizers.positions import KIT


def test_the_solvers_agree_with_brute_force():
    chances = []
    for seed in range(24):
        state = near_win(seed).state
        line = winning_line(KIT.rules, state.chart, state.board, state.left, False, JUDGEMENTS["hard"].budget)
        chances.append(best_chance(state))
        assert (line.chance if line else 0) == pytest.approx(chances[-1]), seed
    assert {0, 1} < set(chances)
