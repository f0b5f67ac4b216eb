"""What a table's page tells people who know only the rulebook, from the set-up to the end."""

import re
from html import unescape

import pytest

NEXT = {"type": "next"}


def words(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", page.partition('class="showing"')[0])).split())


@pytest.mark.parametrize(("mode", "cards"), [("tracked", "app"), ("tracked", "real"), ("assist", "app")])
def test_an_ashes_set_up_names_the_houses_and_the_rules_that_were_drawn(client, mode, cards):
    told = words(client.table(mode=mode, cards=cards, options={"draw": 4}).page(1))
    assert "Ada takes the aid of the Sun dynasty. Bo takes the aid of the Crescent dynasty." in told
    assert re.findall(r"Advanced rule: ([\w ]+)\.", told) == ["Long Range", "Simultaneous Orders", "Pirates", "Morale"]
    assert "Put the round marker on 1." in told
    assert "Ada takes the first-player marker." in told
    assert ("do not shuffle" in told) == ((mode, cards) == ("tracked", "app"))


def test_the_solo_game_states_its_goal_and_ends_with_its_last_turn(client):
    table = client.table(["Ada"], mode="assist")
    assert "by round 15" in words(table.page(0))
    table.send(0, "corrections", correction={"type": "set-turn", "round": 15, "seat": 0})
    table.act(0, {"type": "mark", "card": 1, "owner": 0})
    assert table.act(0, {"type": "end-turn"})["result"]["ending"] == "round-limit"


def test_a_phone_that_leaves_the_tapping_to_another_shows_only_the_latest_steps(client):
    table = client.table(mode="assist")
    table.act(0, NEXT)
    for card in range(1, 20):
        table.act(0, {"type": "mark", "card": card, "owner": None})
    assert 0 < words(table.page(1)).count("is marked as") <= 3


def test_a_newcomer_is_offered_a_seat_before_the_utilizers_steps(client):
    phone = client.phone()
    seats = {"name": ["Ada", "Bo"], "bot": ["", ""], "side": ["utilizers", "chaos"]}
    path = phone.post("/new/utilizers", data=seats).location
    assert re.search(r'aria-live="polite" >\s*<h2>Take a seat', phone.get(path).text)
    phone.post(f"{path}/seats", data={"seat": 1})
    assert "Set out the pieces" in phone.get(path).text


def test_the_utilizers_counts_wait_until_the_map_has_caught_up(client):
    table = client.table([{"name": "Brass", "bot": "easy", "side": "utilizers"}, "Ada"], game="utilizers")
    table.next_up()
    assert "Their goal" not in unescape(table.page(1))
    table.send(1, "place", place=[1, 0])
    assert "Their goal" not in unescape(table.page(1, **{"show-steps": 1}))
    assert "Their goal" in unescape(table.page(1))


def test_the_history_shows_the_winners_own_tokens(client):
    seats = [{"name": name} for name in ("Ada", "Bo", "Cy")] + [{"name": "Di", "side": "utilizers"}]
    table = client.table(seats, game="utilizers", mode="assist")
    while not (position := table.see(0))["over"]:
        table.act(0, NEXT if NEXT in position["actions"] else position["actions"][0])
    at_table, in_history = (
        re.search(r'class="winners">.*?</div>', table.page(0, at), re.S)[0] for at in ("", "/history")
    )
    assert (at_table == in_history, "Ada, Bo and Cy win" in words(table.page(0))) == (True, True)


@pytest.mark.parametrize(("cards", "told"), [("app", "do not shuffle"), ("real", "Put 12 of the Ravager cards in the")])
def test_a_black_angel_set_up_says_what_to_do_with_the_decks(client, cards, told):
    assert told in words(client.table(game="black-angel", cards=cards).page(0))


def test_sequence_b_never_claims_to_cost_more_points_than_there_are(client):
    table = client.table(game="black-angel")
    table.send(0, "corrections", correction={"type": "set-goods", "seat": 0, "good": "point", "count": 0})
    assert "Your unused dice cost 0 points" in words(table.page(0))
