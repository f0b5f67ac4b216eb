"""Every game that a release saved or exported keeps its seats, position, history and result, and plays on."""

from contextlib import ExitStack
from functools import cache
from importlib import import_module

import pytest
from msgspec import json, structs

from companion.engine.events import StoredEvent
from companion.tables.data_folder import store_to_look_at
from companion.tables.events import RulesChanged
from companion.tables.store import Store
from tests.client import Table, running_on
from tests.old_saves import OLD_EXPORTS, OLD_TABLES, exported, put_database, shown
from tests.pages import offered, words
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
            found for at, pair in enumerate(zip(then, now, strict=True)) for found in differences(*pair, f"{path}/{at}")
        ]
    return [] if then == now else [f"{path}: {then!r} became {now!r}"]


def people(old):
    return [seat for seat, token in enumerate(old["tokens"]) if token]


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
        kept = [[event for event in step["events"] if is_kept(game, event)] for step in then]
        for events, step in zip(kept, history, strict=True):
            assert (
                differences(events, [with_defaults(live, each) for each in step["events"] if is_kept(game, each)]) == []
            )


def outline(step):
    return {name: step[name] for name in ("revision", "kind", "seat", "taken_back")}


def is_kept(game, event):
    quoted = event.get("facts", {}).get("what", []) if event["kind"] == "undo" else []
    return all(each["kind"] not in game.CHANGED_EVENTS for each in [event, *quoted])


def with_defaults(live, event):
    """As a release stored it: with the facts that today's record leaves out."""
    typed = live.now.read_event(json.decode(json.encode(event), type=StoredEvent), None)
    facts = json.decode(json.encode(structs.asdict(typed) if not isinstance(typed, StoredEvent) else {}))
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
        page = table.page(seat)
        assert (NOTE in page) == bool(notes)
        table.send(seat, "place", place=next(iter(offered(page, "place")), None) or live.now.end)
        table.send(seat, "place", place=live.now.end)
        assert NOTE not in table.page(seat)
    return bool(notes)


def check_plays_on(table, old, database, name):
    is_over = old["positions"][str(people(old)[0])]["over"]
    was_told = check_told_once(table, old)
    is_first_release = database in ("format-1", "f7a3eb1") or "f7a3eb1" in name
    if is_over:
        assert not was_told
    elif name == "black-angel-tracked-edited-kit-running" and database == "e872606":
        assert not was_told, "It turns a retired setting, but not so as to change a price."
    # The format-2 file was made before the Utilizers could be routed.
    elif is_first_release or "edited-kit" in name or (database, old["game"]) == ("format-2", "utilizers"):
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
    table = Table(client, {"id": old["id"], "seats": [{"token": token} for token in old["tokens"]]})
    states = client.host._store.states(table.id, 0, 10**6)
    check_kept(table, old, states[-1])
    live = client.host.live_table(table.id)
    for saved in states:
        live.now.referee.view(json.decode(saved, type=live.now.referee.state_type), None)
    for seat in people(old):
        was = old["positions"][str(seat)]
        if was.get("draft"):
            assert table.see(seat)["place"][0] == was["place"][0]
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
