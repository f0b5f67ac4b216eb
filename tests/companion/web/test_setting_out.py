"""What a table's page tells people who know only the rulebook, from the set-up to the end."""

import re
from html import unescape

import pytest

from tests.server import KEY

NEXT = {"type": "next"}


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", page.partition('class="showing"')[0])).split())


@pytest.mark.parametrize(("mode", "cards"), [("tracked", "app"), ("tracked", "real"), ("assist", "app")])
def test_an_ashes_set_up_names_the_houses_and_the_rules_that_were_drawn(client, mode, cards):
    told = words(client.table(mode=mode, cards=cards, options={"draw": 4}).page(1))
    assert "the Sun for Ada, the Moon for Bo. Put the round marker on 1." in told
    assert "Long Range, Simultaneous Orders, Pirates, Morale. Ada takes the first-player marker." in told
    assert ("do not shuffle" in told) == ((mode, cards) == ("tracked", "app"))


def test_the_solo_game_states_its_goal_and_ends_with_its_last_turn(client):
    table = client.table(["Ada"], mode="assist")
    assert "by round 15" in words(table.page(0))
    table.send(0, "corrections", correction={"type": "set-turn", "round": 15, "seat": 0})
    table.act(0, {"type": "mark", "card": 1, "owner": 0})
    assert table.act(0, {"type": "end-turn"})["result"]["ending"] == "round-limit"
