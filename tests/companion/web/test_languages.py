"""Each phone has its own language, and nothing but words changes with it."""

import re

import pytest

from companion.games.registry import GAMES
from components.language import languages
from tests.made_up import unmarked
from tests.pages import words
from tests.playing import play


def language_of(response):
    return re.search(r'<html lang="([\w-]+)"', response.text)[1]


@pytest.mark.parametrize(
    ("browser", "spoken"),
    [("uk-UA,ru;q=0.9", "uk"), ("fr-FR,de-AT;q=0.8,en;q=0.5", "de"), ("fr", "en"), ("ru;q=0", "en"), ("", "en")],
)
def test_a_phone_begins_in_its_browsers_language(client, browser, spoken):
    assert language_of(client.http.get("/", headers={"Accept-Language": browser})) == spoken


def test_the_switch_names_each_language_in_itself_and_leads_back(client):
    phone = client.phone()
    assert {"English", "Deutsch", "Українська", "Русский"} <= set(words(phone.get("/").text).split())
    switched = phone.post("/language", data={"language": "uk", "back": "/rules/ashes?"})
    assert switched.location == "/rules/ashes"
    assert language_of(phone.get("/", headers={"Accept-Language": "ru"})) == "uk"


@pytest.mark.parametrize("back", ["//elsewhere.test/x", "https://elsewhere.test/x", "/\\elsewhere.test/x", "http://["])
def test_the_switch_leads_to_no_other_site(client, back):
    assert client.phone().post("/language", data={"language": "de", "back": back}).location == "/"


def test_four_phones_read_one_game_in_four_languages_and_get_the_same_json(client):
    table = play(client.table(), 6)

    def read(path):
        asked = [{"Authorization": f"Bearer {table.tokens[0]}", "Accept-Language": each} for each in languages()]
        return [client.http.get(path, headers=headers).text for headers in asked]

    for path in (table.path, f"{table.path}/history"):
        assert len({words(page.partition("<main")[2]) for page in read(path)}) == len(languages())
    for path in (table.path, f"{table.path}/history"):
        assert len(set(read(f"/api/v1{path}"))) == 1


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_is_named_in_the_language_of_whoever_opens_its_table(client, game):
    client.phone().post(f"/play/{game}", headers={"Accept-Language": "uk"})
    ((table, _),) = client.host.tables()
    assert unmarked(" ".join(seat.name for seat in table.seats)) == set()
