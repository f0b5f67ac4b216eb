"""No word reaches a page without going through the catalogue."""

import re
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import pytest

from companion.games.registry import GAMES
from components.language import MADE_UP
from tests.made_up import unmarked
from tests.pages import offered
from tests.playing import any_action
from tests.server import KEY

# With no Latin letter, so that they cannot be taken for our words.
NAMES = ["Юля", "Лідія", "Пилип"]
READ_ALOUD = ("alt", "aria-label", "placeholder", "title", "data-confirm")
TABLES = [
    ("ashes", "tracked", [None, None], {"dice": "real", "cards": "real"}),
    ("ashes", "tracked", [None, "normal", None], {"options": {"advanced": ["long-range", "morale", "pirates"]}}),
    ("ashes", "tracked", [None, None], {"options": {"advanced": ["simultaneous"]}}),
    ("ashes", "tracked", [None], {}),
    ("ashes", "assist", [None, None], {"dice": "real", "options": {"advanced": ["pirates"]}}),
    ("utilizers", "tracked", [None, None], {"dice": "real", "options": {"setup": "by-hand"}}),
    ("utilizers", "tracked", ["normal", None, None], {}),
    ("utilizers", "tracked", ["deck", None], {}),
    ("utilizers", "tracked", ["easy", None], {"cardboard": False, "options": {"mission": 2, "carried": ["outriders"]}}),
    ("utilizers", "assist", [None, None], {"dice": "real"}),
    ("utilizers", "assist", ["deck", None], {}),
    ("black-angel", "tracked", [None, None], {"dice": "real", "cards": "real"}),
    ("black-angel", "tracked", [None, "normal"], {}),
    ("black-angel", "tracked", [None, "deck"], {"cardboard": False}),
    ("black-angel", "assist", [None, "deck"], {}),
    ("black-angel", "assist", [None, None], {"dice": "real"}),
]


class Words(HTMLParser):
    """All that a page shows or reads aloud. Commands and addresses stand in <code>."""

    def __init__(self, page):
        super().__init__()
        self.text, self._inside = [], None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.text += [value for name, value in attributes if name in READ_ALOUD and value]
        if tag in ("script", "style", "code") or ("translate", "no") in attributes:
            self._inside = tag

    def handle_endtag(self, tag):
        if tag == self._inside:
            self._inside = None

    def handle_data(self, data):
        if not self._inside:
            self.text.append(data)


def english_on(client, path, token=KEY, **picks):
    headers = {"Authorization": f"Bearer {token}", "Accept-Language": MADE_UP}
    page = client.http.get(path, query_string=picks or None, headers=headers).text
    return page, {" ".join(text.split()) for text in Words(page).text if unmarked(text)}


def test_the_check_finds_english(client):
    assert any(map(unmarked, Words(client.http.get("/rules/ashes").text).text))


def test_the_pages_around_the_tables(client):
    client.table(NAMES)
    paths = ["/", "/?key=wrong", "/tables/0", "/0"]
    paths += [f"/{page}/{game}" for game in GAMES for page in ("new", "rules", "calculator", "print")]
    found = {path: english_on(client, path)[1] for path in paths}
    assert {path: english for path, english in found.items() if english} == {}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "mode", "bots", "fields"), TABLES)
def test_every_screen_of_a_whole_game(client, game, mode, bots, fields):
    seats = [{"name": name, "bot": bot} for name, bot in zip(NAMES, bots, strict=False)]
    table, rng = client.table(seats, game=game, mode=mode, **fields), Random(1)
    found, met = set(), set()
    while not (turn := table.next_up())[1]["over"]:
        seat, position = turn
        types = frozenset(action["type"] for action in position["actions"])
        if types not in met or rng.random() < 0.03:
            met.add(types)
            found |= english_on(client, table.path, table.tokens[seat])[1]
            found |= english_on(client, f"{table.path}/screen")[1]
            table.send(seat, "place", place=[position["revision"] + 1, 0])
            found |= english_after_picks(client, table, seat, rng)
        action = any_action(position["actions"], rng)
        assert table.send(seat, "actions", prompt=position["prompt"], action=action).status_code == 200
    seat = turn[0]
    table.send(seat, "place", place=[turn[1]["revision"] + 1, 0])
    found |= english_after_picks(client, table, seat, rng)
    table.undo(seat)
    for path in (table.path, f"{table.path}/history"):
        found |= english_on(client, path, table.tokens[seat])[1]
    assert sorted(found) == []


def english_after_picks(client, table, seat, rng):
    """Along a few random ways through the page's choices."""
    found = set()
    for _ in range(2):
        picks = {}
        for _ in range(3):
            page, english = english_on(client, table.path, table.tokens[seat], **picks)
            found |= english
            choice = rng.choice(offered(page, "pick") or [{}])
            picks = {name: value for name, value in (picks | choice).items() if value is not None}
    return found


def test_styles_hold_no_words():
    styles = Path("companion/web").rglob("*.css")
    assert [file.name for file in styles if re.search(r"content: *[\"'][^\"']*[a-z]{2}", file.read_text("utf-8"))] == []
