"""A table with no cardboard: nothing to carry out, what happened is played out, and the game can move to cardboard."""

import json
import re
from html import unescape

import pytest

from companion.games.registry import GAMES
from tests.pages import offered, step_ids, words
from tests.playing import moves, play

BOT_FIRST = [{"name": "Brass", "bot": "easy"}, "Ada"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_has_nothing_to_confirm_and_ends_with_what_decided_it(client, game):
    table = client.table(BOT_FIRST, game=game, cardboard=False)
    flights, tips = 0, set()
    for number, (seat, _, action) in enumerate(moves(table)):
        if number < 40:
            page = table.page(seat)
            assert (offered(page, "place"), step_ids(page)) == ([], [])
            spots = set(map(unescape, re.findall(r'data-spot="([^"]*)"', page)))
            for beat in offered(page, "beat"):
                flights += sum(bool({start, end} & spots) for _, start, end in beat["flights"])
            tips |= set(re.findall(r'data-tip="([^"]*)"', page))
        table.act(seat, action)
    ending = table.page(1).partition('class="plain turning-points"')[2].partition("</ol>")[0]
    assert flights > 3
    assert len(tips) > 3
    assert 2 <= ending.count("<li>") <= 3


@pytest.mark.parametrize("game", GAMES)
def test_the_position_can_be_laid_out_and_the_game_go_on_with_cardboard(client, game):
    table = play(client.table(game=game, cardboard=False), 12)
    sheet = table.page(0, **{"show-layout": "yes"}).partition('role="dialog"')[2].partition("data-cardboard")[0]
    assert len(words(sheet)) > 150
    assert table.send(0, "cardboard", cardboard=True).status_code == 200
    assert [step_ids(table.page(seat)) for seat in (0, 1)] == [[], []]
    assert "Ada has laid the game out" in words(table.page(1))
    assert any(offered(play(table, 2).page(seat), "place") or step_ids(table.page(seat)) for seat in (0, 1))


@pytest.mark.parametrize("needs", [{"mode": "assist"}, {"dice": "real"}, {"cards": "real"}], ids=json.dumps)
def test_what_needs_cardboard_is_refused_without_it(client, needs):
    refused = client.post("/tables", {"game": "ashes", "seats": [{"name": "Ada"}], "cardboard": False} | needs)
    assert (refused.status_code, "Without cardboard" in refused.json["error"]) == (400, True)
    assert client.table(**needs).send(0, "cardboard", cardboard=False).status_code == 400


def test_real_dice_need_cardboard(client):
    assert client.table(cardboard=False).send(0, "dice", dice="real").status_code == 400


def test_a_winner_is_offered_the_next_level(client):
    table = client.table(["Ada", {"name": "Brass", "bot": "easy"}], cardboard=False)
    kit = client.host.kits.get("ashes")
    whole_letter = [planet.number for planet in kit.planets if planet.code.startswith("A")]
    claims = [{"type": "set-planet", "card": card, "owner": 0, "ships": 1} for card in whole_letter]
    table.send(0, "corrections", correction=claims)
    if not table.see(0)["over"]:
        table.act(0, {"type": "pass"})
    assert "Try the next level" in table.page(0)
    headers = {"Authorization": f"Bearer {table.tokens[0]}"}
    address = client.http.post(f"{table.path}/rematch", data={"harder": "yes"}, headers=headers).location
    again = client.host.live_table(address.rpartition("/")[2]).now.table
    assert ([seat.bot for seat in again.seats], again.cardboard) == ([None, "normal"], False)
