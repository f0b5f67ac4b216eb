"""Every game that a release saved or exported keeps its seats, position, history and result, and plays on."""

from contextlib import ExitStack
from functools import cache
from importlib import import_module

import pytest
from msgspec import json, structs

from companion.engine.events import StoredEvent
from companion.games.registry import GAMES
from companion.tables.data_folder import store_to_look_at
from companion.tables.events import RulesChanged
from companion.tables.store import Store
from tests.client import Table, running, running_on
from tests.old_saves import OLD_EXPORTS, OLD_TABLES, exported, put_database, shown
from tests.pages import words
from tests.playing import play_to_the_end

pytestmark = pytest.mark.slow
NOTE = "The rules have changed"


def cases(pairs):
    return pytest.mark.parametrize(("database", "name"), pairs, ids=["/".join(pair) for pair in pairs])


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """A client for each old database. Each is upgraded once, and each test has a table of its own in it."""
    with ExitStack() as servers:

        @cache
        def of(database):
            folder = tmp_path_factory.mktemp(database)
            put_database(database, folder)
            return servers.enter_context(running_on(store_to_look_at(folder)))

        yield of


def expectations(game):
    """What the game says of its own old tables: see tests/companion/<game>/old_tables.py."""
    return import_module(f"tests.companion.{game.replace('-', '_')}.old_tables")


def differences(then, now, path=""):
    """The paths of what the release held and today's position does not. Fields may have been added."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [found for name in then for found in differences(then[name], now.get(name), f"{path}/{name}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return [
            found
            for number, pair in enumerate(zip(then, now, strict=True))
            for found in differences(*pair, f"{path}/{number}")
        ]
    return [] if then == now else [f"{path}: {then!r} became {now!r}"]


def people(old):
    return [seat for seat, token in enumerate(old["tokens"]) if token]


def at(client, old):
    return Table(client, {"id": old["id"], "seats": [{"token": token} for token in old["tokens"]]})


def check_kept(table, old, first_state):
    """`first_state` is the position as the upgrade left it, before any step of today's."""
    live = table.client.host.live_table(table.id)
    game = expectations(old["game"])
    seats = [{"name": seat.name, "bot": seat.bot, "side": seat.side} for seat in live.now.table.seats]
    assert seats == old["seats"]
    state = json.decode(json.encode(json.decode(first_state, type=live.now.referee.state_type)))
    assert differences(game.position_today(old["mode"], old["state"]), state) == []
    for seat in people(old):
        was = old["positions"][str(seat)]
        now = table.see(seat)
        assert (now["over"], now["result"]) == (was["over"], was["result"])
        then = old["histories"][str(seat)]
        history = table.history(seat)[: len(then)]
        assert differences(list(map(outline, then)), list(map(outline, history))) == []
        for old_step, step in zip(then, history, strict=True):
            check_events(live, game, old_step["events"], step["events"])


def check_events(live, game, then, now):
    now = [with_defaults(live, event) for event in now]
    kept = ([event for event in events if is_kept(game, event)] for events in (then, now))
    assert differences(*kept) == []
    if [event["kind"] for event in then] == [event["kind"] for event in now]:
        # An event that the migration changes still has the numbers in the facts that it keeps.
        for old, new in zip(then, now, strict=True):
            numbers = {name: n for name, n in old.get("facts", {}).items() if type(n) is int and name in new["facts"]}
            assert differences(numbers, new["facts"]) == []


def outline(step):
    return {name: step[name] for name in ("revision", "kind", "seat", "taken_back")}


def is_kept(game, event):
    quoted = event.get("facts", {}).get("what", []) if event["kind"] == "undo" else []
    return all(each["kind"] not in game.CHANGED_EVENTS for each in [event, *quoted])


def with_defaults(live, event):
    """As a release stored it: with the facts that today's record leaves out."""
    typed = live.now.read_event(json.decode(json.encode(event), type=StoredEvent), None)
    facts = json.decode(json.encode(structs.asdict(typed)))
    return event | {"facts": facts | event.get("facts", {})}


def check_pages(table, old):
    for seat in people(old):
        history = words(table.page(seat, "/history"))
        # The Utilizers' assist table names nobody, since anyone may tap for all.
        assert old["seats"][seat]["name"] in history or "Round 1 begins" in history
        table.page(seat, **{"show-undo": "yes", "show-earlier": "yes"})
        table.page(seat, **{"show-net": "yes"})
    table.page(people(old)[0], "/screen")


def check_told_once(table, old):
    live = table.client.host.live_table(table.id)
    notes = [event for step in live.history(None) for event in step.events if isinstance(event, RulesChanged)]
    assert len(notes) <= 1
    for seat in people(old):
        assert [NOTE in table.page(seat) for _ in range(2)] == [bool(notes)] * 2
        table.send(seat, "place", place=live.now.end)
        assert NOTE not in table.page(seat)
    return bool(notes)


def is_from_the_first_release(database, name):
    return database in ("format-1", "f7a3eb1") or "f7a3eb1" in name


def check_plays_on(table, old, database, name):
    is_over = old["positions"][str(people(old)[0])]["over"]
    was_told = check_told_once(table, old)
    if is_over:
        assert not was_told
    elif name == "black-angel-tracked-edited-kit-running" and database == "e872606":
        assert not was_told, "It turns a retired setting, but not so as to change a price."
    elif is_from_the_first_release(database, name) or "edited-kit" in name or old["game"] == "utilizers":
        assert was_told, "Its rules have changed."
    else:
        assert not was_told, "Its rules are today's."
    if not is_over:
        play_to_the_end(table.client.host.live_table(table.id))
        table.page(people(old)[0])
        table.page(people(old)[0], "/history")


@cases(OLD_TABLES)
def test_a_table_in_an_old_database(upgraded, database, name):
    old = shown(database)[name]
    client = upgraded(database)
    table = at(client, old)
    states = client.host._store.states(table.id, 0, 10**6)
    check_kept(table, old, states[-1])
    live = client.host.live_table(table.id)
    for saved in states:
        live.now.referee.view(json.decode(saved, type=live.now.referee.state_type), None)
    for seat in people(old):
        was = old["positions"][str(seat)]
        if "place" in was:
            assert table.see(seat)["place"][0] == was["place"][0]
        if was.get("draft") and not is_from_the_first_release(database, name):
            assert table.see(seat)["draft"] == was["draft"]
    check_pages(table, old)
    check_plays_on(table, old, database, name)


@pytest.mark.parametrize("database", ["f7a3eb1", "e872606"])
def test_an_old_game_can_be_undone_to_its_start_and_played_from_there(tmp_path, database):
    put_database(database, tmp_path)
    with running_on(store_to_look_at(tmp_path)) as client:
        for name, old in shown(database).items():
            if not name.endswith(("assist-running", "tracked-running", "advanced-running")):
                continue
            live = client.host.live_table(old["id"])
            while live.now.step.undo_to is not None:
                live.undo(0, f"back-from-{live.now.step.revision}", live.now.step.revision)
                assert any(live.now.actions(seat) for seat in people(old)), name
            play_to_the_end(live, 10)


@cases(OLD_EXPORTS)
def test_an_old_export(database, name):
    old = shown(database)[name]
    with running_on(Store.in_memory()) as client:
        response = client.upload(exported(database, name))
        assert response.status_code == 201, response.json
        (first_state, *_) = client.host._store.states(response.json["id"], 0, 1)
        table = client.sit_at(response.json["id"])
        check_kept(table, old, first_state)
        is_over = table.see(people(old)[0])["over"]
        check_told_once(table, old)
        if not is_over:
            play_to_the_end(client.host.live_table(table.id), 10)


@pytest.mark.parametrize("game", GAMES)
def test_the_note_is_one_step_however_often_the_server_starts_and_an_undo_brings_it_to_a_finished_game(tmp_path, game):
    put_database("f7a3eb1", tmp_path)
    running_game, finished = (shown("f7a3eb1")[f"{game}-assist-{state}"] for state in ("running", "finished"))
    for _ in range(2):
        with running(tmp_path) as client:
            table = at(client, running_game)
            assert table.see(0)["revision"] == running_game["positions"]["0"]["revision"] + 1
            assert NOTE in table.page(0)
    with running(tmp_path) as client:
        table = at(client, finished)
        table.undo(0)
        assert NOTE in table.page(0)
