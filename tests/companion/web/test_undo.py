"""Undo says what goes before it acts, and afterwards what to put back."""

import pytest

from companion.games.registry import GAMES
from companion.web.games.registry import SCREENS
from companion.web.narrator import Narrator
from tests.pages import step_ids, words
from tests.playing import TABLE_IDS, TABLES, moves, play


def asking(table, seat):
    undo_to = table.client.host.live_table(table.id).now.step.undo_to
    return words(table.page(seat, **{"show-undo": undo_to}))


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_undo_names_whose_step_goes_before_it_acts(client, game, mode):
    table = client.table(game=game, mode=mode, dice="real", cards="real")
    seat, _, action = next(moves(table))
    table.act(seat, action)
    assert "Take back your last step?" in asking(table, seat)
    assert f"Take back {('Ada', 'Bo')[seat]}'s last step?" in asking(table, 1 - seat)
    assert table.see(0)["revision"] == 1


def test_a_step_that_came_while_undo_was_asking_is_not_offered_in_its_place(client):
    table = play(client.table(), 2)
    page = table.page(0, **{"show-undo": 0})
    assert ("Somebody has just played" in page, "data-take-back" in page) == (True, False)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_undo_across_a_bots_turn_tells_everyone_what_to_put_back(client, host, game):
    table = client.table([{"name": "Brass", "bot": "easy"}, "Ada", "Bo"], game=game)
    live = host.live_table(table.id)
    for seat, _, action in moves(table):
        table.act(seat, action)
        table.next_up()
        if live.now.step.kind == "bot":
            break
    assert "All that Brass did after it goes too." in asking(table, 1)
    played = live.now.referee.view(live.now.state, None)
    table.undo(1)
    changes = live.game.net_changes["tracked"](live.kit, played, live.now.referee.view(live.now.state, None))
    say = Narrator(SCREENS[game].phrasebook(live.kit, True), ["Brass", "Ada", "Bo"], live.now.read_event).line
    assert changes
    for seat in (1, 2):
        told = words(table.page(seat))
        for event in changes:
            # Cells that must be empty share a line.
            assert (event.cell if hasattr(event, "cell") and not event.pieces else say(event).text) in told


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_a_second_undo_keeps_the_first_notice(client, game, mode):
    table = play(client.table(game=game, mode=mode), 3)
    table.undo(0)
    table.undo(1)
    for seat in (0, 1):
        told = words(table.page(seat))
        assert told.index("Ada takes back") < told.index("Bo takes back")


def test_steps_that_were_taken_back_are_not_listed(client):
    table = client.table(mode="assist")
    table.act(0, {"type": "mark", "card": 1, "owner": 0})
    table.undo(0)
    assert not [step for step in step_ids(table.page(1)) if step.startswith("step-1-")]


def test_on_a_shared_phone_an_undo_is_put_down_to_whoever_asks(client):
    phone = client.phone()
    path = phone.post("/new/ashes", data={"name": ["Ada", "Bo"], "bot": ["", ""], "mode": "assist"}).location
    phone.post(f"{path}/seats", data={"seat": [0, 1]})
    prompt = phone.get(f"/api/v1{path}").json["prompt"]
    phone.post(f"/api/v1{path}/actions", json={"id": 1, "prompt": prompt, "action": {"type": "next"}})
    assert "Ada takes it back Bo takes it back" in words(phone.get(f"{path}?show-undo=1").text)
    phone.post(f"/api/v1{path}/undo?seat=1", json={"id": 2, "revision": 2})
    assert "Bo takes back Ada's last step" in words(phone.get(path).text)


def test_a_step_that_has_no_caption_is_still_quoted(client):
    seats = [{"name": "Ute", "side": "utilizers"}, "Ada"]
    table = client.table(seats, game="utilizers", options={"mission": 3}, cardboard=False)
    table.act(1, {"type": "done"})
    assert "“Ada gives no work order" in asking(table, 0)
