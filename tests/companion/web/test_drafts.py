"""Corrections gather in a draft, and land together."""

from random import Random

import pytest

from tests.cardboard import model_of
from tests.client import running
from tests.pages import words
from tests.playing import TABLE_IDS, TABLES, moves, play

every_table = pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)


def fleet(seat, ships):
    return {"type": "set-fleet", "seat": seat, "ships": ships}


def fleets(position):
    return [player["fleet"] for player in position["view"]["players"]]


def draft_something(table, seat, rng):
    """Gives whether one of the corrections that the game's model suggests was taken."""
    live = table.client.host.live_table(table.id)
    view = live.now.referee.view(live.now.state, seat)
    suggest = model_of(live.game.id, live.now.table.mode).correction
    return any(
        table.send(seat, "draft", keep=0, add=[suggest(live.kit, view, rng)]).status_code == 200 for _ in range(9)
    )


@every_table
@pytest.mark.slow
def test_a_draft_can_be_begun_at_any_moment_and_only_its_author_sees_it(client, game, mode):
    table = client.table(game=game, mode=mode, dice="real")
    # Past the set-up.
    play(table, 12 if mode == "tracked" else 3)
    rng = Random(1)
    for _, (seat, position, action) in zip(range(25), moves(table), strict=False):
        others = table.page(1 - seat)
        assert draft_something(table, seat, rng), position["actions"][:3]
        assert "Your correction so far" in table.page(seat)
        assert (table.page(1 - seat), table.see(seat)["view"]) == (others, position["view"])
        table.send(seat, "draft", keep=0)
        table.act(seat, action)


@every_table
@pytest.mark.slow
def test_a_correction_leaves_the_steps_that_were_still_to_do(client, host, game, mode):
    table = play(client.table(game=game, mode=mode), 6)
    live = host.live_table(table.id)
    place = live.now.place_of([0])
    before = live.backlog(live.now, place, 0).instructions
    rng = Random(2)
    while not (draft_something(table, 0, rng) and table.send(0, "corrections").status_code == 200):
        pass
    for _ in ("corrected", "undone"):
        assert live.now.place_of([0]) == place
        assert live.backlog(live.now, place, 0).instructions[: len(before)] == before
        table.undo(0)


def test_a_draft_outlives_a_restart_and_lands_once_as_one_step(tmp_path):
    with running(tmp_path) as client:
        table = client.table()
        before = table.see(0)
        table.send(0, "draft", keep=0, add=[fleet(0, 1)])
        for _ in ("sent", "sent again"):
            table.send(0, "draft", keep=1, add=[fleet(1, 2)])
    with running(tmp_path) as table.client:
        assert (len(table.see(0)["draft"]), table.see(1)["draft"]) == (2, [])
        for _ in ("sent", "sent again"):
            after = table.send(0, "corrections", id="once").json
            assert (fleets(after), after["revision"], after["draft"]) == ([1, 2], 1, [])
        assert "draft is empty" in table.send(0, "corrections").json["error"]
        assert table.undo(1).json["revision"] == 2
        assert table.see(0)["view"] == before["view"]


def test_a_list_of_corrections_stands_or_falls_as_one(client):
    table = client.table()
    before = table.see(0)
    assert table.send(0, "corrections", correction=[fleet(0, 1), fleet(1, 999)]).status_code == 400
    assert table.send(0, "draft", keep=0, add=[fleet(0, 1), fleet(1, 999)]).status_code == 400
    assert table.send(0, "corrections", correction=[fleet(0, 1)] * 201).status_code == 400
    assert table.see(0) == before
    assert fleets(table.send(0, "corrections", correction=[fleet(0, 1), fleet(1, 2)]).json) == [1, 2]


def test_a_draft_that_the_table_has_overtaken_says_so_and_can_be_discarded(client):
    table = client.table()
    gone = {"type": "remove-planet", "card": int(next(iter(table.see(0)["view"]["worlds"])))}
    table.send(0, "draft", keep=0, add=[gone])
    table.send(1, "corrections", correction=gone)
    assert "this no longer fits" in words(table.page(0))
    assert table.send(0, "corrections").status_code == 400
    assert table.send(0, "draft", keep=0).json["draft"] == []


@pytest.mark.parametrize("ships", [7.5, None, "7"])
def test_a_number_that_is_not_whole_gets_a_players_sentence(client, ships):
    error = client.table().send(0, "corrections", correction=fleet(0, ships)).json["error"]
    assert error == "For “ships”, give a whole number."
