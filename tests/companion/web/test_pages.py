import re
from html import unescape

import pytest

from companion.web.addresses import ranked
from components.ashes.load import load
from generator.games.registry import EDITIONS
from generator.model import Job
from generator.sheets.paper import Printer
from tests.client import running
from tests.pdfs import print_game, printed, text_of

KIT = load()


def new_table(phone, **fields):
    response = phone.post("/new/ashes", data={"name": ["Ada", "Bo"], "bot": ["", ""], "mode": "tracked"} | fields)
    assert response.status_code == 303
    return response.location


def home_names(host, path, seat):
    return [KIT.planet(card).name for card in host.live_table(path.split("/")[-1]).now.state.players[seat].homes]


def test_the_lobby_needs_the_key_but_the_rules_do_not(app):
    stranger = app.test_client()
    assert "Lobby key" in stranger.get("/").text
    assert "test-key" not in stranger.get("/").text
    assert stranger.get("/?key=wrong").status_code == stranger.get("/new/ashes").status_code == 401
    assert "Ships are dice" in stranger.get("/rules/ashes").text
    assert stranger.get("/art/ashes/figure-set-up.svg").mimetype == "image/svg+xml"
    assert "The defender wins" in stranger.get("/calculator/ashes?attackers=2&defenders=2&attack=7&defence=7").text


def test_the_lobby_offers_the_other_addresses_and_saved_games(client):
    phone = client.phone()
    path = new_table(phone)
    lobby = phone.get("/").text
    assert lobby.index("192.168.1.20") < lobby.index("Not loading? Try <code>http://10.8.0.2")
    assert f'href="{path}"' in lobby


def test_the_likely_address_comes_first():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("vEthernet (WSL) Hyper-V", "192.168.80.1"),
        ("utun3", "100.64.0.9"),
        ("en1", "169.254.3.3"),
        ("wlan0", "10.0.0.7"),
    ]
    assert ranked(interfaces) == ["10.0.0.7", "192.168.80.1", "172.17.0.1", "100.64.0.9"]
    assert ranked([("lo", "127.0.0.1")]) == ["127.0.0.1"]


def test_a_refused_form_keeps_what_was_typed(client):
    response = client.phone().post("/new/ashes", data={"name": ["Ada", "Brass"], "bot": ["", "hard"], "mode": "assist"})
    assert response.status_code == 400
    assert "Bots can only sit" in response.text
    assert 'value="Brass"' in response.text


def test_a_phone_sees_only_its_own_home_planets(client, host):
    ada, bo = client.phone(), client.phone()
    path = new_table(ada)
    ada.post(f"{path}/seats", data={"seat": 0})
    assert bo.post(f"{path}/seats", data={"seat": 0}).status_code == 409
    bo.post(f"{path}/seats", data={"seat": 1})
    for query in ("", "?as=0", "?peek=0", "/history"):
        page = bo.get(path + query).text
        page = page.partition('class="tools"')[0]  # The correction forms list all forty.
        assert all(name in page for name in home_names(host, path, 1))
        assert not any(name in page for name in home_names(host, path, 0))


def test_a_shared_phone_is_passed_before_it_shows_cards(client, host):
    phone = client.phone()
    path = new_table(phone)
    phone.post(f"{path}/seats", data={"seat": [0, 1]})
    for query, shown in (("", []), ("?as=1", []), ("?as=0", [0]), ("?peek=1", [1])):
        page = phone.get(path + query).text.partition('class="tools"')[0]
        assert [seat for seat in (0, 1) if home_names(host, path, seat)[0] in page] == shown
    assert "Pass the phone to Ada" in phone.get(path).text


def test_the_set_up_puts_out_every_home_fleet_a_bots_too(client):
    page = unescape(client.table(["Ada", {"name": "Brass", "bot": "easy"}]).page(0))
    assert page.index("Ada starts with 1, 1") < page.index("Brass starts with 2, 2") < page.index("Round 1 b")


@pytest.mark.parametrize("game", EDITIONS)
@pytest.mark.slow
def test_a_guest_with_no_camera_joins_with_what_the_sign_says(tmp_path, game):
    sign = text_of(printed(tmp_path, game, ["sign"]) / "sign.pdf")
    key = re.search(r"http://192.168.1.20:8740 Lobby key: ([a-z-]+)", sign)[1]
    with running(tmp_path / "data", key="abcd-efgh-jkmn") as client:
        for typed in (key, key.upper().replace("-", " "), key.replace("-", "")):
            guest = client.app.test_client()
            assert "table sign" in guest.get("/").text
            assert f'value="{typed}x"' in guest.get("/", query_string={"key": f"{typed}x"}).text
            assert "Start a table" in guest.get("/", query_string={"key": typed}, follow_redirects=True).text


@pytest.mark.parametrize(
    ("key", "told"),
    [
        ("", "on the laptop's screen"),
        ("W" * 24, "Lobby key: WWW"),
        ("W" * 100, "The code holds"),
        ("星", "The code holds"),
    ],
)
def test_a_sign_that_cannot_show_the_key_says_where_it_is(tmp_path, key, told):
    print_game(EDITIONS["ashes"], Job(Printer(), f"http://laptop/?key={key}"), tmp_path, ["sign"])
    assert told in text_of(tmp_path / "ashes" / "sign.pdf")
