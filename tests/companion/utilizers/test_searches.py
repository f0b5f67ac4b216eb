"""A hint and the warning of a win are searched for in requests of their own, and never while a page is drawn."""

import html
import re
import threading

import pytest

from companion.games.utilizers.game import GAME
from companion.tables.store import Store
from components.workers import WorkerError
from tests.client import running_on
from tests.pages import offered, words

SOLO = [{"name": "Brass", "bot": "easy", "side": "utilizers"}, {"name": "Ada", "side": "federation"}]


def lacking(page):
    return [html.unescape(address) for address in re.findall(r'data-search="([^"]*)"', page)]


def ask(table, seat, address):
    return table.client.app.test_client().get(address, headers={"Authorization": f"Bearer {table.tokens[seat]}"})


def searched(table, seat, **picks):
    """The page, once its script has asked for what it lacks."""
    for address in lacking(table.page(seat, **picks)):
        assert ask(table, seat, address).status_code in (204, 205)
    return table.page(seat, **picks)


def at_the_work_order(client, bot="easy"):
    table = client.table([SOLO[0] | {"bot": bot}, SOLO[1]], game="utilizers")
    table.send(1, "place", place=[table.next_up()[1]["revision"] + 1, 0])
    return table


def asking_for_a_hint(table):
    return next(pick for pick in offered(table.page(1), "pick") if "show-hint" in pick)


@pytest.fixture
def inline():
    with running_on(Store.in_memory()) as client:
        yield client


def test_a_page_runs_no_search_and_each_search_runs_once(inline, monkeypatch):
    table, runs = at_the_work_order(inline), []
    for name, search in dict(GAME.searches).items():
        monkeypatch.setitem(GAME.searches, name, lambda *given, n=name, s=search: runs.append(n) or s(*given))
    picks = asking_for_a_hint(table)
    addresses = lacking(table.page(1, **picks))
    assert (len(addresses), runs) == (2, [])
    for address in addresses * 2:
        ask(table, 1, address)
    page = table.page(1, **picks)
    assert (sorted(runs), lacking(page), "Do it" in page) == (["hint", "warning"], [], True)


def test_a_page_is_drawn_while_a_search_is_under_way(inline, monkeypatch):
    table, begun, may_end = at_the_work_order(inline), threading.Event(), threading.Event()

    def slow(*_):
        begun.set()
        may_end.wait(60)

    monkeypatch.setitem(GAME.searches, "warning", slow)
    searching = threading.Thread(target=ask, args=(table, 1, *lacking(table.page(1))))
    searching.start()
    assert begun.wait(60)
    assert "One work order" in table.page(1)
    assert searching.is_alive()
    may_end.set()
    searching.join()


@pytest.mark.slow
def test_a_hint_comes_from_a_worker_process_and_can_be_taken(client):
    table = at_the_work_order(client)
    page = searched(table, 1, **asking_for_a_hint(table))
    table.act(1, offered(page.partition('class="hint option"')[2], "act")[0])
    assert table.see(1)["view"]["phase"] == "moves"


def test_a_search_that_fails_is_said_to(inline, monkeypatch):
    def fails(*_):
        raise WorkerError("It was stopped.")

    table = at_the_work_order(inline)
    monkeypatch.setattr(inline.host.bots, "run", fails)
    said = words(searched(table, 1, **asking_for_a_hint(table)))
    assert "The search for a hint did not finish." in said
    assert "there is no warning this time" in said


def test_a_search_is_only_for_the_askers_own_seat_and_by_a_known_name(inline):
    table = at_the_work_order(inline)
    statuses = [ask(table, 1, f"{table.path}/searches/{end}").status_code for end in ("hint?seat=0", "luck", "hint")]
    assert statuses == [403, 404, 205]


@pytest.mark.parametrize("bot", ["easy", "deck"])
def test_the_warning_is_searched_for_against_a_bot_and_the_deck(inline, bot):
    page = at_the_work_order(inline, bot).page(1)
    assert ('data-setting="warn"' in page, bool(lacking(page))) == (True, True)
