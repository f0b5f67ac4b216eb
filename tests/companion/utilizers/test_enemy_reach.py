"""What the bots foresee of the Civilizations' moves, against what the referee then offers."""

from random import Random

from companion.engine.simulation import Match, play
from companion.games.utilizers.bots.weighing.enemy_reach import RememberedReach, TracedReach
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tracked import travel
from components.utilizers.hexes import each, names
from tests.companion.utilizers.positions import KIT, Position
from tests.companion.utilizers.test_bots import bot_plays


def foreseen(kind, before, after):
    terrain, board = before.state.terrain, after.board
    paths = kind(KIT, terrain, before.board)
    return set(names(paths.exposure(board.utilizers, board.blocks, board.empty(terrain)).anywhere))


def test_only_tracing_sees_that_a_wall_keeps_a_hunter_out():
    before, after = (Position(phase="moves", ship=ships, ship_1="T15") for ships in ("T17 A17", "T17 T16"))
    assert before.reach("T15") - after.reach("T15") >= {"U17"}
    assert "U17" in foreseen(RememberedReach, before, after)
    assert "U17" not in foreseen(TracedReach, before, after)


def test_tracing_misses_no_cell_that_a_ship_can_get_to():
    rng, checked = Random(1), []

    def check(state, events):
        if state.phase == "operations" and rng.random() < 0.1:
            board, terrain = state.board, state.terrain
            sure, anywhere = TracedReach(KIT, terrain, board).exposure(
                board.utilizers, board.blocks, board.empty(terrain)
            )
            for nation in board.nations:
                for cell in each(nation.fleet):
                    checked.append(ways := travel.reach(KIT.rules, terrain, board, cell, nation))
                    assert not ways.anywhere & ~anywhere
                    assert not ways.sure & ~board.blocks & ~sure

    for opponents in (1, 2, 3):
        play(Match(GAME, KIT, ["random"] * (1 + opponents), {}), "paths", check)
    assert len(checked) > 100


def test_a_hard_bot_takes_its_supply_to_where_its_yield_is_safe():
    position = Position("monarchy", supply="H2", ship="A1 B1", cruiser_1="L2", left=3)
    bot_plays(position, "hard", "work", die=6)
    position.state.phase, position.state.left = "moves", 3
    assert len(position.cells("block")) == 2
    assert not position.cells("block") & position.reach("L2")
