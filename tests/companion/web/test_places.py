"""Each seat's place in the steps: no instruction is lost, and none comes twice."""

import sqlite3
from contextlib import closing

import pytest

from companion.tables.data_folder import DATABASE
from companion.tables.records import Place
from companion.web.games.registry import SCREENS
from tests.client import running
from tests.pages import offered, step_ids, words
from tests.playing import TABLE_IDS, TABLES, moves, play

every_table = pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
UNFOLDED = {"show-earlier": "yes"}


def backlog(table, seat):
    live = table.client.host.live_table(table.id)
    return list(live.backlog(live.now, live.now.place_of([seat]), seat).instructions)


def finish(table, seat):
    end = [table.see(seat)["revision"] + 1, 0]
    assert table.send(seat, "place", place=end).json["place"] == end


@every_table
def test_what_another_phone_does_moves_no_place_but_its_own(client, game, mode):
    table = play(client.table(game=game, mode=mode, dice="real"), 4)
    seat, _, action = next(moves(table))
    waiting = backlog(table, 1 - seat)
    table.act(seat, action)
    finish(table, seat)
    table.send(seat, "dice", dice="app")
    assert waiting
    assert backlog(table, 1 - seat)[: len(waiting)] == waiting


@every_table
@pytest.mark.slow
def test_a_place_outlives_a_reload_and_a_restart(tmp_path, game, mode):
    with running(tmp_path) as client:
        table = client.table(game=game, mode=mode)
        for seed in range(100):
            if len(backlog(play(table, 1, seed), 0)) > 1:
                break
        first, *rest = backlog(table, 0)
        assert rest
        table.send(0, "place", place=first.place_after)
        finish(table, 1)
    with running(tmp_path) as table.client:
        assert (backlog(table, 0), backlog(table, 1)) == (rest, [])
        assert not step_ids(table.page(1))


def test_a_late_or_repeated_tap_does_not_move_a_place_back(client):
    table = play(client.table(), 4)
    finish(table, 0)
    assert table.send(0, "place", place=[1, 0]).json["place"] == [5, 0]


@pytest.mark.parametrize("place", [[2, 0], [1, 1], [-1, 0], [0, -1], [0.5, 0], "end"])
def test_a_place_that_is_not_in_the_history_is_refused(client, place):
    table = client.table()
    assert (table.send(0, "place", place=place).status_code, table.see(0)["place"]) == (400, [0, 0])


def test_an_action_vouches_only_for_the_steps_that_its_page_showed(client):
    table = client.table(mode="assist")
    table.act(1, {"type": "mark", "card": 1, "owner": 1})
    table.attempt(0, {"type": "mark", "card": 2, "owner": 0}, place=[1, 0])
    assert {step.split("-")[1] for step in step_ids(table.page(0))} == {"1", "2"}


def test_steps_that_come_while_a_move_is_half_chosen_are_shown(client):
    table = client.table(mode="assist")
    table.act(1, {"type": "mark", "card": 1, "owner": 1})
    picks = {"prompt": table.see(0)["prompt"], "move": "found"}
    assert step_ids(table.page(0, seen=0, **picks)) == ["step-1-0"]
    assert step_ids(table.page(0, seen=1, **picks)) == []


def test_rolls_that_a_switch_of_dice_brings_are_listed(client):
    table = client.table(mode="assist", dice="real")
    colony = {"type": "mark", "card": 1, "owner": 0}
    table.act(0, [{"type": "next"}, colony, {"type": "attack", "card": 3, "ships": 2}, {"type": "defend", "ships": 1}])
    finish(table, 1)
    table.send(0, "dice", dice="app")
    assert step_ids(table.page(1))


def test_an_assist_phone_folds_its_older_steps_and_loses_none(client):
    table = client.table(mode="assist")
    finish(table, 1)
    for card in range(1, 9):
        table.act(0, {"type": "mark", "card": card, "owner": card % 2})
    assert "Show 5 earlier lines" in words(table.page(1))
    assert (len(step_ids(table.page(1))), len(step_ids(table.page(1, **UNFOLDED)))) == (3, 8)


@every_table
@pytest.mark.slow
def test_a_phone_that_is_far_behind_gets_the_net_changes(client, monkeypatch, game, mode):
    monkeypatch.setattr("companion.tables.live_table.LONGEST_BACKLOG", 3)
    table = client.table(game=game, mode=mode)
    live = client.host.live_table(table.id)
    before = live.now.referee.view(live.now.state, 0)
    play(table, 30)
    now = live.now
    found = live.backlog(now, Place(1), 0)
    changes = live.game.net_changes[mode](live.kit, before, now.referee.view(now.state, 0))
    assert changes
    assert [each.event.kind for each in found.instructions] == ["net-changes", *(event.kind for event in changes)]


@every_table
@pytest.mark.slow
def test_a_finished_game_reopens_at_its_result(client, finished, game, mode):
    table = client.sit_at(client.upload(finished(game, mode)).json["id"])
    assert not offered(table.page(0), "place")
    assert 'class="winners"' in table.page(0).partition(" hidden>")[0]


@pytest.mark.slow
def test_a_shared_screen_shows_all_of_a_simultaneous_round(client, host):
    table = client.table(["Ada", "Bo", "Cy", "Di"], options={"advanced": ["simultaneous"]})
    for seat, _, action in moves(table):
        table.act(seat, action)
        events = host.live_table(table.id).now.step.events
        read = host.live_table(table.id).now.read_event
        told = [event for event in events if not isinstance(read(event, None), SCREENS["ashes"].unlisted)]
        if len(told) > 6:
            break
    assert len(step_ids(table.page(0, "/screen"))) == len(told) > 6


@pytest.mark.slow
def test_a_shared_screen_follows_a_rematch(client):
    table = play(client.table(["Ada"]))
    next_id = table.send(0, "rematch").json["id"]
    assert f'data-go-to="/tables/{next_id}/screen"' in table.page(0, "/screen")


def test_a_seat_with_no_saved_place_resumes_at_its_last_action(tmp_path):
    with running(tmp_path) as client:
        table = client.table(mode="assist")
        for seat in (0, 1, 1):
            table.act(seat, {"type": "mark", "card": table.see(0)["revision"] + 1, "owner": seat})
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
        db.executescript("DELETE FROM progress")
    with running(tmp_path) as table.client:
        assert [table.see(seat)["place"] for seat in (0, 1)] == [[1, 0], [3, 0]]
