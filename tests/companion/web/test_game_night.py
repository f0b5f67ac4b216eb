"""What goes wrong at a table of phones, in every game. The browser tests have what only a browser shows."""

import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice

import pytest

from companion.games.registry import GAMES
from companion.web import polling
from companion.web.games.registry import SCREENS
from companion.web.narrator import Narrator
from tests.client import GUEST
from tests.pages import words
from tests.playing import TABLE_IDS, TABLES, moves, play

every_table = pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
every_game = pytest.mark.parametrize("game", GAMES)
SEED = 987654321987


def together(*requests):
    with ThreadPoolExecutor(len(requests)) as phones:
        return sorted(answer.status_code for answer in phones.map(lambda request: request(), requests))


@pytest.fixture
def asleep(monkeypatch):
    """Call it, and ten minutes pass for every phone."""
    clock = [0.0]
    monkeypatch.setattr("companion.tables.presence.monotonic", lambda: clock[0])
    return lambda: clock.append(clock.pop() + 600)


@every_table
@pytest.mark.slow
def test_a_double_tap_happens_once(client, game, mode):
    table = client.table(game=game, mode=mode)
    for number, (seat, position, action) in enumerate(islice(moves(table), 12)):
        tap = partial(table.send, seat, "actions", prompt=position["prompt"], action=action)
        # The same request sent again, or two taps on the same button.
        requests = (f"a{number}", f"a{number}") if number % 2 else (f"a{number}", f"b{number}")
        assert together(*(partial(tap, id=request) for request in requests)) == [200, 200 if number % 2 else 409]
        assert table.see(seat)["revision"] == position["revision"] + 1


@every_game
def test_two_people_tapping_next_together_move_on_once(client, game):
    table = client.table(game=game, mode="assist")
    onward = table.see(0)["actions"][0]
    taps = [partial(table.send, seat, "actions", prompt=table.see(seat)["prompt"], action=onward) for seat in (0, 1)]
    assert (together(*taps), table.see(0)["revision"]) == ([200, 409], 1)


def test_two_people_giving_independent_orders_together_both_land(client):
    table = client.table(mode="assist")
    marks = [{"type": "mark", "card": 1 + seat, "owner": seat} for seat in (0, 1)]
    taps = [
        partial(table.send, seat, "actions", prompt=table.see(seat)["prompt"], action=marks[seat]) for seat in (0, 1)
    ]
    assert (together(*taps), table.see(0)["view"]["owners"]) == ([200, 200], {"1": 0, "2": 1})


@every_table
@pytest.mark.slow
def test_what_another_phone_does_beside_the_game_leaves_a_prompt_valid(client, game, mode):
    table = client.table(game=game, mode=mode)
    seat, position, action = next(moves(table))
    table.send(1 - seat, "dice", dice="real")
    assert table.send(seat, "actions", prompt=position["prompt"], action=action).status_code == 200
    assert "switches to real dice" in table.page(1 - seat)


@every_table
@pytest.mark.slow
def test_undoing_past_a_roll_or_a_card_is_shown_to_everyone(client, host, game, mode):
    table = client.table(game=game, mode=mode)
    for seat, position, action in moves(table):
        table.act(seat, action)
        if host.live_table(table.id).now.step.reveals:
            table.undo(1 - seat)
            assert table.see(seat)["view"] == position["view"]
            break
    asker, whose = ("Bo", "Ada") if seat == 0 else ("Ada", "Bo")
    for page in (table.page(0), table.page(1), table.page(0, "/screen"), table.page(0, "/history")):
        assert re.search(f"{asker} takes back {whose}'s last step: “.+” .* had already been seen", words(page))


@every_table
@pytest.mark.slow
def test_any_roll_can_be_typed_in(client, host, game, mode):
    table, rolls = client.table(game=game, mode=mode, dice="real", cards="real"), 0
    for seat, position, action in moves(table):
        typed = [each for each in position["actions"] if each["type"] != "roll"]
        table.act(seat, typed[-1] if action["type"] == "roll" else action)
        if (rolls := rolls + (typed != position["actions"])) == 8:
            break
    assert (rolls, host.live_table(table.id).now.step.samples) == (8, 0)


@every_game
@pytest.mark.slow
def test_a_bot_says_why(client, host, game):
    table = play(client.table([{"name": "Brass", "bot": "easy"}, "Ada"], game=game), 25)
    table.next_up()
    live = host.live_table(table.id)
    say = Narrator(SCREENS[game].phrasebook(live.kit, True), ["Brass", "Ada"], live.now.read_event).line
    reasons = {say(event).reason for entry in live.history(1) if entry.kind == "bot" for event in entry.events}
    assert len(reasons - {None}) > 1
    assert all(reason in words(table.page(1, "/history")) for reason in reasons - {None})


@every_game
def test_the_others_see_who_is_away_and_the_seat_moves_to_another_phone(client, asleep, game):
    table, spare = client.table(game=game), client.phone()
    (seat, position), name = table.next_up(), ("Ada", "Bo")[table.next_up()[0]]

    def free(by):
        headers = {"Authorization": f"Bearer {table.tokens[by]}"}
        return client.http.post(f"{table.path}/seats/{seat}/free", headers=headers).status_code

    assert "asleep or offline" not in table.page(1 - seat)
    assert free(1 - seat) == 409, "A connected phone keeps its seat and its cards."
    asleep()
    assert f"{name}'s phone is asleep or offline" in words(table.page(1 - seat))
    assert spare.post(f"{table.path}/seats/{seat}/free").status_code == 403
    assert spare.post(f"{table.path}/seats", data={"seat": seat}).status_code == 409
    assert free(1 - seat) == 303
    spare.post(f"{table.path}/seats", data={"seat": seat})
    assert spare.get(f"/api/v1{table.path}").json["view"] == position["view"]
    # The phone that lost the seat may return to it, and until then sees only what an onlooker does.
    assert client.get(table.path, table.tokens[seat]).json == client.get(table.path).json
    assert f"frees {name}'s seat" in words(table.page(1 - seat))


def test_a_waiting_phone_hears_when_another_comes_back(client, host):
    table = client.table()
    with ThreadPoolExecutor(1) as phone:
        news = phone.submit(table.page, 0, since=0, away="1")
        while host.live_table(table.id).away() != [1]:
            assert not news.done()
        table.see(1)
        assert 'data-revision="0" data-away=""' in news.result()


def test_a_poll_gets_the_next_page_or_nothing(client, monkeypatch):
    table, onlooker = client.table(), client.phone()
    with ThreadPoolExecutor(1) as phone:
        news = phone.submit(table.page, 0, since=0, away="1")
        table.send(0, "dice", dice="real")
        assert news.result().split("<main")[1] == table.page(0).split("<main")[1]
    monkeypatch.setattr(polling, "LONGEST_WAIT", 0)
    assert onlooker.get(f"{table.path}/screen?since=1&away=1").status_code == 204


def test_a_poll_shows_nothing_of_a_seat_that_was_freed_while_it_waited(client, host):
    table = client.table()
    live, headers = host.live_table(table.id), {"Authorization": f"Bearer {table.tokens[0]}"}
    with ThreadPoolExecutor(1) as phone:
        news = phone.submit(client.http.get, f"{table.path}?since=0&away=1", headers=headers)
        while live.away() != [1]:
            assert not news.done()
        live.free_seat(0, 0)
        assert news.result().status_code == 401


def test_taking_a_second_seat_is_told_to_the_table(client):
    ada, bo = client.phone(), client.phone()
    path = ada.post("/new/ashes", data={"name": ["Ada", "Bo", "Cy"], "bot": [""] * 3}).location
    for phone, seat in ((ada, 0), (bo, 1), (bo, 2)):
        phone.post(f"{path}/seats", data={"seat": seat})
    assert "Cy now plays on Bo's phone." in words(ada.get(path).text)


@pytest.mark.parametrize(("source", "status"), [({}, 303), (GUEST, 403)], ids=["laptop", "guest"])
def test_with_everyone_away_only_the_laptop_frees_seats(client, source, status):
    assert client.phone().post(f"{client.table().path}/seats/0/free", environ_base=source).status_code == status


@pytest.mark.parametrize("game", [game for game in GAMES if SCREENS[game].has_secrets])
@pytest.mark.slow
def test_whichever_card_a_seat_draws_the_others_are_sent_the_same(client, host, game):
    twins = [client.table(game=game, cards="real", dice="real") for _ in range(2)]

    def sent_to_others(table, other):
        pages = [table.page(other, path) for path in ("", "/history")] + [table.page(1 - other, "/screen")]
        answers = [
            client.get(table.path + path, token).text
            for path in ("", "/history")
            for token in (table.tokens[other], host.key)
        ]
        return [text.replace(table.id, "") for text in pages + answers]

    for seat, position, action in islice(moves(twins[0]), 100):
        twins[0].act(seat, action)
        if any(event.secret for event in host.live_table(twins[0].id).now.step.events):
            twins[1].act(seat, next(other for other in position["actions"] if other != action))
            assert twins[0].see(seat)["view"] != twins[1].see(seat)["view"]
            assert sent_to_others(twins[0], 1 - seat) == sent_to_others(twins[1], 1 - seat)
            return
        twins[1].act(seat, action)
    pytest.fail("No secret card was drawn.")


@every_table
@pytest.mark.slow
def test_the_seed_is_sent_to_nobody(client, game, mode):
    table = play(client.table(game=game, mode=mode, seed=SEED), 10)
    sent = [table.page(0, path) for path in ("", "/history", "/screen")] + [client.phone().get("/").text]
    sent += [client.get(table.path + path, table.tokens[0]).text for path in ("", "/history", "/export")]
    assert not any(str(SEED) in text for text in sent)


@every_table
@pytest.mark.slow
def test_names_stay_text(client, game, mode):
    table = play(client.table(["<b>{{ 7*7 }}{seat}", "'\"><q>"], game=game, mode=mode), 10)
    table.undo(1)
    pages = [table.page(seat, path) for seat in (0, 1) for path in ("", "/history", "/screen")]
    for page in (*pages, client.phone().get("/").text):
        assert ("<b>{{" in page, "<q>" in page) == (False, False)
    assert "&lt;b&gt;{{ 7*7 }}{seat}" in pages[0]


@every_game
def test_each_link_to_a_rule_leads_to_a_heading(client, host, game):
    headings = set(re.findall(r'<h\d id="([^"]*)"', client.http.get(f"/rules/{game}").text))
    assert set(SCREENS[game].phrasebook(host.kits.get(game), True).rules.values()) <= headings


def test_a_result_links_to_its_rule(client):
    table = client.table(mode="assist")
    colony = {"type": "mark", "card": 1, "owner": 0}
    table.act(0, [{"type": "next"}, colony, {"type": "attack", "card": 3, "ships": 2}, {"type": "defend", "ships": 1}])
    assert 'href="/rules/ashes#battles"' in table.page(1)
