"""The campaign on a phone: from the lobby through its missions, with what is carried along."""

import json
import re
from html import unescape

import pytest

from companion.tables.store import Store
from companion.web.games.utilizers.photo_reading import photo_task
from components.utilizers.hexes import BY_NAME, NEXT_TO, names
from components.utilizers.load import load
from tests.client import running, running_on
from tests.pages import offered, words
from tests.photos.camera import photo_of
from tests.photos.positions import wrong_cells
from tests.playing import play, play_to_the_end

MISSIONS = load().missions
FRIENDS = [{"name": "Ute", "side": "utilizers"}, {"name": "Ada", "side": "monarchy"}]
DONE = {"type": "done"}


def at_mission(client, number, seats=FRIENDS, carried=(), **fields):
    return client.table(seats, game="utilizers", options={"mission": number, "carried": list(carried)}, **fields)


def ended(table, is_won):
    """The first mission: held through its last round, or lost with its colonies."""
    if is_won:
        table.send(1, "corrections", correction={"type": "set-turn", "round": MISSIONS[0].rounds, "seat": 1})
    else:
        colonies = table.see(1)["view"]["pieces"]["colony-1"]
        table.send(1, "corrections", correction=[{"type": "remove-piece", "cell": cell} for cell in colonies])
    while not (turn := table.next_up())[1]["over"]:
        table.act(turn[0], DONE)
    assert table.see(1)["result"]["winners"] == [1 if is_won else 0]
    return table


def go_on(table, choice, seat=1):
    return table.client.post(f"{table.path}/sequel?choice={choice}", {}, table.tokens[seat])


def route_in(lobby):
    route = lobby.partition('class="route"')[2].partition("</section>")[0]
    return re.findall(r'<li class="(\w+)"', route), route.rpartition("</ol>")[2]


def test_play_now_opens_the_first_mission_with_its_story_and_only_its_part_of_the_map(client):
    phone = client.phone()
    assert "Begin the campaign" in route_in(phone.get("/").text)[1]
    page = phone.post("/play/utilizers", follow_redirects=True).text
    first = MISSIONS[0]
    assert all(text in words(page) for text in (first.title, first.story, first.opening, "Colonies plundered: 0 of"))
    assert f"Round 1 of {first.rounds}" in words(page)
    # Six cells of 28 mm, and a margin of 3 mm each side.
    assert re.search(r'data-region="map"[^>]* viewBox="0 0 174 ', page)
    assert "Any ship can jump" not in unescape(page)


def test_the_briefing_is_put_away_by_a_tap_or_by_the_first_move(client):
    table = at_mission(client, 1, cardboard=False)
    assert ("briefing" in table.page(1), "briefing" in table.page(1, **{"show-begun": "yes"})) == (True, False)
    table.act(1, DONE)
    assert ("briefing" in table.page(1), "briefing" in table.page(0)) == (False, True)


@pytest.mark.parametrize("is_won", [True, False])
def test_a_reward_is_chosen_a_loss_leaves_its_mark_and_the_same_players_go_on(client, is_won):
    first, second, *_ = MISSIONS
    table = ended(at_mission(client, 1, cardboard=False), is_won)
    said = words(table.page(1))
    assert (first.won in said, first.lost in said, first.mark.name in said) == (is_won, not is_won, not is_won)
    assert all(reward.name in said for reward in first.rewards)
    assert go_on(table, second.rewards[0].id).status_code == 400
    chosen, other = first.rewards
    following = go_on(table, chosen.id).json["id"]
    assert go_on(table, other.id, seat=0).json["id"] == following
    record = client.host.live_table(following).now.table
    assert record.options == {"mission": 2, "carried": [chosen.id] if is_won else [chosen.id, first.mark.id]}
    assert ([seat.side for seat in record.seats], record.cardboard) == (["utilizers", "monarchy"], False)
    assert record.held_by(table.tokens[1]) == [1]


def test_the_next_enemy_gets_its_name_whatever_language_named_the_last(client):
    phone = client.phone()
    form = {"name": ["", "Ada"], "bot": ["deck", ""], "side": ["utilizers", "federation"], "mission": "1"}
    address = phone.post("/new/utilizers", data=form, headers={"Accept-Language": "de"}).location
    live = client.host.live_table(re.search(r"/tables?/([\w-]+)", address)[1])
    assert live.now.table.seats[0].name == "Kapitän Niete"
    play_to_the_end(live)
    following = client.host.sequel(live, 1, MISSIONS[0].rewards[0].id)
    assert client.host.live_table(following).now.table.seats[0].name == "The Tally"


def test_from_the_round_of_the_rout_the_page_counts_the_utilizers_on_the_map():
    with running_on(Store.in_memory()) as client:
        table = at_mission(client, 5, [FRIENDS[0] | {"bot": "easy"}, FRIENDS[1]], cardboard=False)
        assert "Rout below" not in words(table.page(1))
        table.send(1, "corrections", correction={"type": "set-turn", "round": 8, "seat": 1})
        # The four ships and the mothership that landed.
        assert "Rout below 8: now 5" in words(table.page(1))


def test_no_game_follows_one_that_is_running_or_is_no_mission(client):
    assert go_on(at_mission(client, 1), MISSIONS[0].rewards[0].id).status_code == 409
    assert go_on(play(client.table(mode="assist")), "any").status_code == 400


def test_the_lobby_has_the_campaign_after_a_restart_and_after_an_import(tmp_path):
    with running(tmp_path / "here") as client:
        table = ended(at_mission(client, 1), is_won=False)
        states, button = route_in(client.phone().get("/").text)
        assert (states, table.path in button) == (["lost", *["later"] * 4], True)
        following = go_on(table, MISSIONS[0].rewards[0].id).json["id"]
    with running(tmp_path / "here") as client:
        states, button = route_in(client.phone().get("/").text)
        assert (states[:3], following in button) == (["lost", "playing", "later"], True)
        file = client.host.export_table(following)
    with running(tmp_path / "there") as client:
        imported = client.upload(file).json["id"]
        states, button = route_in(client.phone().get("/").text)
        assert (states[:3], imported in button) == (["lost", "playing", "later"], True)


def test_the_form_starts_the_mission_that_the_route_names(client):
    phone = client.phone()
    assert re.search(r'<option value="3" selected>Mission 3', phone.get("/new/utilizers?mission=3").text)
    form = {"name": ["", "Ada"], "bot": ["easy", ""], "side": ["utilizers", "federation"], "mission": "3"}
    assert "Mother Gantry" in phone.post("/new/utilizers", data=form, follow_redirects=True).text
    assert phone.post("/new/utilizers", data=form | {"mission": "9"}).status_code == 400


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "enemy", "allies", "fields"),
    [
        (1, "deck", 3, {}),
        (1, None, 1, {"mode": "assist"}),
        (2, "deck", 2, {"mode": "assist"}),
        (2, None, 1, {}),
        (3, "deck", 2, {"cardboard": False}),
        (4, "easy", 1, {"cardboard": False}),
    ],
)
def test_the_pages_of_a_mission_are_drawn_from_its_set_up_to_its_ending(number, enemy, allies, fields):
    with running_on(Store.in_memory()) as client:
        seats = [{"name": "Ute", "bot": enemy, "side": "utilizers"}, *("Ada", "Bo", "Cy")[:allies]]
        table = at_mission(client, number, seats, **fields)
        live = client.host.live_table(table.id)
        assert MISSIONS[number - 1].story in words(table.page(1))
        while not live.now.step.over:
            play_to_the_end(live, steps=4, seed=live.now.step.revision)
            table.page(table.next_up()[0], **{"show-goals": "yes", "show-legend": "yes"})
        table.send(1, "place", place=[live.now.step.revision + 1, 0])
        assert table.page(1).count('name="choice"') == 2


@pytest.mark.slow
@pytest.mark.parametrize(("number", "columns"), [(1, (0, 0)), (4, (0, 1))])
def test_a_photo_of_only_the_missions_sheets_is_read_as_a_turn(client, number, columns):
    table = at_mission(client, number)
    table.send(1, "place", place=[1, 0])
    live = client.host.live_table(table.id)
    view = live.now.referee.view(live.now.state, 1)
    taken = {cell for cells in view.pieces.values() for cell in cells}
    start, *others = view.pieces["ship-1"]
    end = next(cell for cell in names(NEXT_TO[BY_NAME[start]] & view.position.terrain.space) if cell not in taken)
    pieces = view.pieces | {"ship-1": (end, *others)}
    answer = photo_task(live.kit, view)(photo_of(pieces, columns=columns))
    assert (wrong_cells(pieces, answer["pieces"]), answer["unsure"]) == (set(), [])
    page = table.page(1, photo=json.dumps(answer["pieces"]))
    assert re.search(f"{start}.* to {end}", words(page))
    assert offered(page, "act") or any("confirmed" in pick for pick in offered(page, "pick"))
