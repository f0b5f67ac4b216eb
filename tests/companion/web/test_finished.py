"""A finished game's history page, its rematch, and deleting."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from companion.tables.store import Store
from tests.client import GUEST, running_on
from tests.pages import words
from tests.playing import TABLE_IDS, TABLES, play, play_to_the_end
from tests.server import KEY


def delete(client, table, token, source=GUEST):
    headers = {"Authorization": f"Bearer {token}"}
    return client.http.delete(f"/api/v1{table.path}", headers=headers, environ_base=source).status_code


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
@pytest.mark.slow
def test_a_finished_game_has_a_history_a_rematch_and_a_delete(client, host, finished, game, mode):
    table = client.sit_at(client.upload(finished(game, mode)).json["id"])
    lobby = client.phone().get("/").text
    winners = " and ".join(("Ada", "Bo")[seat] for seat in table.see(0)["result"]["winners"])
    assert f'href="{table.path}/history"' in lobby
    assert f"{winners or 'Nobody'} won" in words(lobby)
    assert all(text in table.page(0, "/history") for text in ('class="winners"', "Rematch", "Export", "Delete"))
    assert 'class="winners"' in table.page(0, "/screen")

    first = table.send(0, "rematch").json["id"]
    assert "Join the rematch" in table.page(1)
    assert (table.send(1, "rematch").json["id"], host.table_count()) == (first, 2)
    again, old, new = client.seated_at(first), host.live_table(table.id).now.table, host.live_table(first).now.table
    assert (new.game, new.mode, new.seed != old.seed) == (game, mode, True)
    assert [(seat.name, seat.bot, seat.holder) for seat in new.seats] == [(s.name, s.bot, s.holder) for s in old.seats]

    assert (delete(client, table, KEY), delete(client, table, table.tokens[1])) == (403, 200)
    assert client.get(table.path).status_code == 404
    assert play(again, 1).see(0)["revision"] == 1


def test_a_rematch_keeps_the_options_and_waits_for_the_end(client):
    table = client.table(["Ada"], options={"advanced": ["morale"]})
    assert table.send(0, "rematch").status_code == 409
    view = client.get(f"/tables/{play(table).send(0, 'rematch').json['id']}", table.tokens[0]).json["view"]
    assert view["advanced"] == table.see(0)["view"]["advanced"] != client.table(["Ada"]).see(0)["view"]["advanced"]


def test_a_running_game_is_deleted_only_by_its_one_phone_or_the_laptop(client, host):
    shared, alone = client.table(), client.table(["Ada", {"name": "Brass", "bot": "easy"}])
    assert [delete(client, shared, token) for token in (KEY, *shared.tokens)] == [403] * 3
    with ThreadPoolExecutor(1) as phone:
        poll = phone.submit(shared.see, 1, "?since=0")
        assert delete(client, shared, KEY, {"REMOTE_ADDR": "127.0.0.1"}) == 200
        assert "has been deleted" in poll.result()["error"]
    assert (delete(client, alone, alone.tokens[0]), host.table_count()) == (200, 0)


@pytest.mark.parametrize(("mode", "level"), [("tracked", "random"), ("tracked", "deck"), ("assist", "deck")])
@pytest.mark.slow
def test_a_rematch_is_against_the_enemy_that_was_drawn(monkeypatch, mode, level):
    """Whatever the new table's seed would have drawn."""
    enemy = {"name": "Enemy", "bot": level, "side": "utilizers"}
    with running_on(Store.in_memory()) as client:
        table = client.table([enemy, "Ada"], game="utilizers", mode=mode)
        play_to_the_end(client.host.live_table(table.id))
        personas = set()
        for seed in range(8):
            monkeypatch.setattr("secrets.token_hex", lambda size, seed=seed: f"{seed}{size}")
            again = table.send(1, "rematch").json["id"]
            personas.add(client.get(f"/tables/{again}").json["view"]["persona"])
            client.host.delete(again)
        assert personas == {table.see(1)["view"]["persona"]}
