"""The voyage, the last round and the final score."""

import pytest

from companion.games.black_angel.tracked import rounds
from companion.games.black_angel.tracked.actions import Command
from tests.companion.black_angel.positions import Position


def last_round(game, arrived):
    game.clock.ending, game.clock.last_round = "ravagers", 1
    game.clock.advances = game.clock.voyage if arrived else 0
    return game.reset(2).state


@pytest.mark.parametrize(("seats", "ahead"), [(2, "32221110"), (3, "3332221110"), (4, "3333332221110")])
def test_b24_b24b_the_frigate_gains_a_hex_on_spes_in_every_three_advances(seats, ahead):
    game = Position(seats=seats).reset(len(ahead) - 1)
    assert not game.clock.arrived
    assert game.reset().clock.arrived
    told = [event for event in game.events if event.kind == "voyage"]
    assert "".join(str(event.hexes) for event in told) == ahead
    assert [event.left for event in told] == list(reversed(range(len(ahead))))


@pytest.mark.parametrize(("advances", "turns"), [(9, 6), (7, 6), (6, 9)])
def test_b25_b25a_b29_at_spes_the_round_is_finished_and_one_more_is_played_while_the_frigate_stays(advances, turns):
    game = Position(seats=3)
    game.clock.advances = advances
    strips = list(game.reset(10 - advances).state.strips)
    assert not game.reset(turns - (10 - advances) - 1).state.result
    assert (game.reset().state.result.ending, game.state.result.rounds) == ("spes", turns // 3)
    assert (game.referee.decisions(game.state), game.state.strips) == ([], strips)


def test_b20b_b25_the_last_ravager_ends_the_game_and_none_is_reshuffled():
    game = Position("grey 1", hand=["grey1"], ship=1, robot=1)
    game.clock.ravager_deck, game.state.discards = 1, ["repair2"]
    game.take().do(Command("grey1", "4A2")).draw("grey-tile1", "repair1", "grey2")
    assert (sum(game.state.damage.values()), game.reset(2).state.result) == (1, None)
    assert (game.reset().state.result.ending, game.state.result.rounds) == ("ravagers", 2)


@pytest.mark.parametrize(("arrived", "total"), [(True, 14), (False, 10)])
def test_b26_b26a_the_bonus_is_half_the_stores_rounded_down_and_only_at_spes(arrived, total):
    game = Position(robot=2, ship=3, resource=4, debris=9, space={"7A1": ("grey1", 0)})
    assert [score.total for score in last_round(game, arrived).scores] == [total, 10]


def test_b26a_arriving_in_the_last_round_earns_the_bonus():
    game = Position(ship=4)
    game.clock.ending, game.clock.last_round, game.clock.advances = "ravagers", 1, 6
    assert game.reset(2).state.scores[0].bonus == 2


@pytest.mark.parametrize(
    ("held", "winners"), [({"point": 9, "ship": 9}, (1,)), ({"ship": 1}, (0,)), ({"debris": 1}, (0, 1))]
)
def test_b26_b26b_the_total_wins_then_the_stores_and_then_it_is_shared(held, winners):
    assert last_round(Position(**held), arrived=False).result.winners == winners


@pytest.mark.parametrize(
    ("tile", "on_grid", "pushed_off"),
    [
        ("A01", 6, 12),  # 3 kept orange, at 6
        ("A02", 6, 6),  # 1 kept grey
        ("A03", 0, 0),  # no kept green
        ("A04", 3, 3),  # 1 in space, at 3
        ("A05", 5, 5),  # 5 posted
        ("A06", 4, 4),  # 4 resting
        ("A07", 6, 7),  # 7 ships
        ("A08", 6, 12),  # 13 resources
        ("A09", 6, 10),  # 5 debris, at 2
        ("A10", 6, 9),  # 3 Ravagers, at 3
        ("A11", 2, 2),  # 2 cards
        ("A12", 4, 4),  # 2 orange tiles, at 2
        ("A13", 2, 2),  # 1 grey tile
        ("A14", 6, 8),  # 4 green tiles
        ("A15", 6, 6),  # 2 dice, at 3
        ("A16", 3, 3),  # itself, at 3
    ],
)
def test_b27_each_advanced_technology_counts_its_own_thing_up_to_six_or_twelve(tile, on_grid, pushed_off):
    game = Position(
        "grey 0, green 1 guarded",
        hand=["grey5", "green5", "repair1", "repair2", "destroy1"],
        grid=["orange-tile1", "S03", "grey-tile1", "green-tile1", "green-tile2", "green-tile3", "S01", tile],
        space={"1A1": ("grey2", 0), "1A2": ("grey3", 1)},
        robot=4,
        ship=7,
        resource=13,
        debris=5,
    )
    game.me.kept, game.me.stations["green"] = ["orange1", "orange2", "orange3", "grey1"], 3
    assert rounds.score(game.kit, game.state, 0, game.state.hands[0]).total == 10 + on_grid
    game.me.grid[7], game.me.pushed_off = None, [tile]
    assert rounds.score(game.kit, game.state, 0, game.state.hands[0]).total == 10 + pushed_off
