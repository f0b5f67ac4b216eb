from contextlib import closing

from companion.games.ashes.tracked.actions import Pass
from companion.tables.data_folder import open_host
from tests.kits import put

PASS = {"type": "pass"}


def exchange(table, seat):
    return {"type": "exchange", "card": table.see(seat)["view"]["homes"][0]}


def test_undo_steps_back_through_one_shared_history(client):
    table = client.table()
    views = [table.see(0)["view"]]
    for seat in (0, 1, 0):
        table.act(seat, PASS)
        views.append(table.see(0)["view"])
    for view in reversed(views[:-1]):
        table.undo(1)
        assert table.see(0)["view"] == view
    assert table.undo(1).json["error"] == "There is nothing to undo."


def test_undo_names_what_it_takes_back_and_who_asked(client):
    table = client.table()
    table.act(0, exchange(table, 0))
    table.undo(1)
    page = table.page(1)
    assert "Bo takes back Ada&#39;s last step: “Ada puts a home planet" in page
    assert "had already been seen" in page
    assert [step["taken_back"] for step in table.history(0)] == [False, True, False]


def test_undo_cannot_be_used_to_draw_again(client):
    table = client.table()
    first = table.act(0, exchange(table, 0))["view"]
    table.undo(0)
    assert table.act(0, exchange(table, 0))["view"] == first


def test_two_people_undoing_together_undo_once(client):
    table = client.table()
    table.act(0, PASS)
    revision = table.act(1, PASS)["revision"]
    assert [table.send(seat, "undo", revision=revision).status_code for seat in (0, 1)] == [200, 409]
    assert table.see(0)["view"]["turn"] == 1


def test_undo_takes_back_the_bots_answer_too(client):
    table = client.table(["Ada", {"name": "Brass", "bot": "easy"}])
    before = table.see(0)["view"]
    table.act(0, PASS)
    table.next_up()
    assert "<em" in table.page(0), "The bot says why."
    assert table.undo(0).json["view"] == before


def test_a_bots_answer_to_an_outdated_position_is_dropped(client, host):
    table = client.table(["Ada", {"name": "Brass", "bot": "easy"}])
    live = host.live_table(table.id)
    live.bot_acts(1, "1-99", [Pass()])
    assert live.now.step.revision == 0


def test_a_correction_is_in_the_history_and_can_be_undone(client):
    table = client.table()
    before = table.see(0)["view"]
    assert (
        table.send(1, "corrections", correction={"type": "set-fleet", "seat": 0, "ships": 11}).json["view"]["players"][
            0
        ]["fleet"]
        == 11
    )
    assert "Bo corrects the app." in table.page(0, "/history")
    assert table.undo(0).json["view"] == before


def test_switching_to_the_apps_dice_rolls_what_is_waiting(client):
    table = client.table(mode="assist", dice="real")
    colony = {"type": "mark", "card": 1, "owner": 0}
    table.act(0, [{"type": "next"}, colony, {"type": "attack", "card": 3, "ships": 2}, {"type": "defend", "ships": 1}])
    assert table.send(1, "dice", dice="app").json["view"]["fought"]


def test_a_saved_table_keeps_the_data_that_it_began_with(client, tmp_path):
    table = client.table()
    table.act(0, PASS)
    put(tmp_path / "kit", "rules.toml", "last_round = 5")
    with closing(open_host(tmp_path / "data", house_kit=tmp_path / "kit")) as later:
        assert later.kits.get("ashes").rules.last_round == 5
        live = later.live_table(table.id)
        assert (live.kit.rules.last_round, live.now.state.turn) == (50, 1)
