"""What a tap on the map does or says, and what plays out on it when there is no cardboard."""

import re
from html import unescape

from companion.web.games.utilizers import sights
from tests.companion.utilizers.positions import KIT, Position
from tests.pages import offered, words

DONE = {"type": "done"}
NOTHING_LOST = {"type": "set-civilization", "seat": 1, "lost_colonies": 0, "credits": 0}


def at_work(client, round_=1, **pieces):
    """Ada's turn begins, on the screen alone, against a person who only passes."""
    seats = [{"name": "Ute", "side": "utilizers"}, {"name": "Ada", "side": "federation"}]
    table = client.table(seats, game="utilizers", cardboard=False)
    position = {piece.replace("_", "-"): cells.split() for piece, cells in pieces.items()}
    corrections = [
        {"type": "set-position", "pieces": position},
        NOTHING_LOST,
        {"type": "set-turn", "round": round_, "seat": 1},
    ]
    assert table.send(1, "corrections", correction=corrections).status_code == 200
    return table


def said_of_things(page):
    return [unescape(text) for text in re.findall(r'href="#thing"[^>]* data-about="([^"]*)"', page)]


def test_every_piece_planet_and_portal_either_takes_a_tap_or_says_what_it_is(client):
    table = at_work(client, ship_1="A9", colony_1="B8", ship="C10", supply="U17", block="A1")
    page = table.page(1)
    said = said_of_things(page)
    # The colony lies on a site, and is the one thing that gives a work order.
    assert len(said) == len(KIT.sites) + 4 - 1
    assert {"order": "ship", "planet": "B8"} in offered(page, "pick")
    assert any(text.startswith("Give a work order, or skip it. Then your ships move. Ada's ship.") for text in said)
    assert any("3 or more if it is alone, and on 4 or more" in text for text in said)
    assert any(text.startswith("Supply mothership.") and "2 ships" in text for text in said)


def test_an_order_that_cannot_be_given_says_why(client):
    page = at_work(client, ship_1="A9", headquarters_1="B8", ship="C10").page(1)
    reasons = [unescape(text) for text in re.findall(r'aria-disabled="true" data-about="([^"]*)"', page)]
    kit = client.host.kits.get("utilizers")
    price, income = kit.prices_of("federation").technology, kit.fleet("federation", 1).income
    assert any(text.endswith(f"It costs {price} credits, and you have {income}.") for text in reasons)
    assert any(text.endswith("A new colony needs a marker that was plundered earlier.") for text in reasons)


def test_the_ship_in_hand_is_one_that_can_reach_an_enemy_and_a_moved_one_says_so(client):
    table = at_work(client, ship_1="A1 A9", ship="C10")
    table.act(1, DONE)
    page = table.page(1)
    assert "Move the ship on A9" in words(page)
    assert {"ship": "A9", "target": "C10"} in offered(page, "pick")
    assert set(re.findall(r'class="spot fly telling" role="button" aria-label="Fly to (\w+)"', page)) == {"C9", "B10"}
    table.act(1, [{"type": "select", "cell": "A9"}, {"type": "go", "cell": "C9"}])
    assert any(text.startswith("It has had its move in this turn.") for text in said_of_things(table.page(1)))


def test_a_volley_pairs_up_on_a_mothership_and_lets_a_ship_with_a_choice_wait():
    # G4 touches F4 and H4, E4 only F4, and the two on L2 and N2 the Supply between them.
    position = Position(phase="counterattacks", ship="F4 H4", supply="M2", ship_1="E4 G4 L2 N2")
    planned = sights.volley(sights.strikes(KIT, position.state, 1))
    assert [strike.action.ships for strike in planned] == [("L2", "N2"), ("E4",), ("G4",)]


def test_a_flight_and_an_attack_are_beats_on_spots_that_the_page_has(client):
    table = at_work(client, ship_1="A9", ship="C10")
    attack = {"type": "attack", "target": "C10", "ships": ["C9"]}
    table.act(1, [DONE, {"type": "select", "cell": "A9"}, {"type": "go", "cell": "C9"}, DONE, attack])
    page = table.page(1)
    flight, shot, *_ = offered(page, "beat")
    assert [[art.rpartition("/")[2], *cells] for art, *cells in flight["flights"]] == [["token-ship-0.svg", "A9", "C9"]]
    assert shot["shots"] == [["C9", "C10"]]
    assert {"A9", "C9", "C10"} <= set(re.findall(r'data-spot="(\w+)"', page))
    assert "Ada flies the ship on A9 to C9. Ada attacks the Utilizer ship on C10 from C9, and needs 3." in words(page)
    assert "data-camera" not in page


def test_the_form_gives_a_beginner_the_federation_and_an_easy_bot(client):
    page = client.phone().get("/new/utilizers").text
    chosen = re.findall(
        r'<option value="([^"]*)"[^>]* selected', page.partition('class="seat-row"')[2].partition("<details")[0]
    )
    assert chosen[:3] == ["easy", "utilizers", "federation"]
    assert "union" not in chosen
