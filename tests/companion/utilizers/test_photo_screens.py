"""What the phone says of a photographed turn or set-up, and what its buttons enter."""

import html
import json
import re

import pytest

from companion.tables.store import Store
from components.language import MADE_UP
from tests.client import running_on
from tests.made_up import unmarked
from tests.pages import offered, words

BOT = {"name": "Brass", "bot": "easy", "side": "utilizers"}
ADA = {"name": "Ada", "side": "federation"}
BO = {"name": "Bo", "side": "chaos"}
# Out of everything's way.
UTILIZERS = ["A17", "B16", "C17", "D17"]


@pytest.fixture(scope="module")
def client():
    with running_on(Store.in_memory()) as opened:
        yield opened


class Phone:
    """Ada's, with a photo of the app's map in which some pieces have changed."""

    def __init__(self, table, off="", on="", unsure="", seat=1, **picks):
        """Pieces are given as cell:piece."""
        self.table, self.seat = table, seat
        pieces = {piece: list(cells) for piece, cells in table.see(seat)["view"]["pieces"].items()}
        for cell, piece in (each.split(":") for each in off.split()):
            pieces[piece].remove(cell)
        for cell, piece in (each.split(":") for each in on.split()):
            pieces.setdefault(piece, []).append(cell)
        self.picks = {"photo": json.dumps(pieces), "unsure": unsure, **picks}

    @property
    def panel(self):
        page = self.table.page(self.seat, **self.picks)
        return page.partition('<section class="panel stack walk photo"')[2].partition(">")[2].partition("</section>")[0]

    @property
    def text(self):
        return re.sub(r" ([.,;?])", r"\1", words(self.panel))

    @property
    def objections(self):
        wrong = re.findall(r'<li class="wrong">(.*?)</li>', self.panel, re.DOTALL)
        return [re.sub(r" ([.,;?])", r"\1", words(each)).partition(" ")[2] for each in wrong]

    def tap(self, text):
        buttons = re.findall(r"<button[^>]*data-(\w+)='([^']*)'[^>]*>(.*?)</button>", self.panel, re.DOTALL)
        kind, data = next((kind, json.loads(html.unescape(data))) for kind, data, on in buttons if words(on) == text)
        if kind == "pick":
            self.picks |= data
        elif kind == "act":
            self.table.act(self.seat, data)
        else:
            assert self.table.send(self.seat, "corrections", correction=data).status_code == 200
        return self


def quick_start(client, *people, utilizers=(), **own):
    """Round 1, with the set-up carried out and Ada to play. Her ships are on H1, S6, S10 and K11."""
    table = client.table([BOT, ADA, *people], game="utilizers")
    pieces = {piece: cells for piece, cells in table.see(1)["view"]["pieces"].items() if "-" in piece}
    pieces |= {"ship": [*UTILIZERS, *utilizers], "ship-1": ["H1", "S6", "S10", "K11"], "cruiser-1": []}
    pieces |= {piece.replace("_", "-"): cells for piece, cells in own.items()}
    assert table.send(1, "corrections", correction={"type": "set-position", "pieces": pieces}).status_code == 200
    for seat in range(1, len(people) + 2):
        table.send(seat, "place", place=[table.see(seat)["revision"] + 1, 0])
    return table


def told(table, *kinds):
    """The Civilizations' events of these kinds."""
    return [event for step in table.history(1) for event in step["events"] if event["kind"] in kinds and event["seat"]]


def test_a_flight_too_long_is_blamed_and_not_the_cruiser_which_overruling_pays_for(client):
    table = quick_start(client)
    phone = Phone(table, off="H1:ship-1", on="D1:ship-1 L12:cruiser-1")
    assert phone.objections == ["The ship on H1 flew 4 cells; it may fly 3. It is now on D1."]
    assert "The work order costs 6 credits." in phone.tap("Overrule: the table is right").text
    phone.tap("That was our turn")
    (order,) = told(table, "work")
    assert (order["facts"]["piece"], order["facts"]["credits"]) == ("cruiser", 6 - 6)


def test_with_a_base_the_fourth_move_is_blamed(client):
    ships = {"off": "H1:ship-1 S6:ship-1 S10:ship-1 K11:ship-1", "on": "G1:ship-1 S7:ship-1 S9:ship-1 K10:ship-1"}
    phone = Phone(quick_start(client), ships["off"], ships["on"] + " J1:base-1")
    (objection,) = phone.objections
    assert objection.startswith("4 ships have moved; 3 may.")


def test_with_a_new_ship_the_long_flight_is_blamed(client):
    phone = Phone(quick_start(client), off="K11:ship-1", on="K13:ship-1 P11:ship-1")
    # A ship that is built beside S11 can get to P11, and the one on K11 to K13.
    assert "and then move it to P11? The work order costs 3 credits. If not: The ship on K11 flew 5 cells" in phone.text
    assert phone.tap("No").objections == ["The ship on K11 flew 5 cells; it may fly 3. It is now on P11."]


def test_drives_are_asked_about_and_without_them_the_flight_is_too_long(client):
    table = quick_start(client)
    table.send(1, "corrections", correction={"type": "set-civilization", "seat": 1, "credits": 7})
    phone = Phone(table, off="H1:ship-1", on="D1:ship-1")
    assert "Did Ada research drives, for 7 credits? Without them, a ship has flown too far." in phone.text
    assert phone.tap("No").objections == ["The ship on H1 flew 4 cells; it may fly 3. It is now on D1."]


def test_a_cruiser_that_is_gone_is_asked_about_and_can_be_put_back(client):
    table = quick_start(client, cruiser_1=["L12"])
    phone = Phone(table, off="L12:cruiser-1")
    assert ("Was it lost in a jump?" in phone.text, offered(phone.panel, "act")) == (True, [])
    assert "knocked off" in phone.tap("No").objections[0]
    phone.tap("I have put it right").tap("That was our turn")
    assert told(table, "lost", "overruled") == []


def test_a_ship_that_is_gone_after_three_moves_is_asked_about_before_the_moves_are_counted(client):
    phone = Phone(
        quick_start(client), "H1:ship-1 S6:ship-1 S10:ship-1 K11:ship-1", "G1:ship-1 S7:ship-1 S9:ship-1 J1:base-1"
    )
    assert ("Was it lost in a jump?" in phone.text, phone.objections) == (True, [])


def test_each_hit_and_jump_is_confirmed_and_all_with_one_tap(client):
    table = quick_start(client, utilizers=["S5"])
    phone = Phone(table, off="S5:ship K11:ship-1", on="E12:ship-1")
    assert "The Utilizer ship on S5 is gone. Did an attack destroy it?" in phone.text
    assert "Did Ada's ship get to E12 through a portal, with a roll of" in phone.text
    assert offered(phone.panel, "act") == []
    phone.tap("Yes to all").tap("That was our turn")
    assert [event["kind"] for event in told(table, "jumped", "hit")] == ["jumped", "hit"]


def test_a_utilizer_that_was_never_put_down_is_named_once_the_hit_is_denied(client):
    phone = Phone(quick_start(client, utilizers=["S5"]), off="S5:ship").tap("No")
    assert "never put down, and belongs on S5" in phone.objections[0]


def test_a_kill_and_a_nudge_are_both_told_and_so_is_the_doubt_about_which_was_which(client):
    table = quick_start(client, utilizers=["S5", "T5"])
    phone = Phone(table, off="S5:ship T5:ship", on="S4:ship")
    (nudge,) = phone.objections
    assert nudge.startswith("The Utilizer ship has gone from T5 to S4. Put it back on T5. If it came from S5")
    assert "The Utilizer ship on S5 is gone. Did an attack destroy it?" in phone.text
    assert "from S5 to S4" in Phone(table, off="S5:ship T5:ship", on="S4:ship").tap("No").objections[0]
    phone.tap("I have put it right").tap("Yes").tap("That was our turn")
    assert [event["facts"]["cell"] for event in told(table, "hit")] == ["S5"]


def test_a_second_civilization_still_plays_and_is_not_told_to_make_the_firsts_moves(client):
    table = quick_start(client, BO)
    phone = Phone(table, off="K11:ship-1", on="K10:ship-1")
    assert "Still to play: Bo." in phone.text
    phone.tap("That was our turn")
    view = table.see(2)["view"]
    assert (view["round"], view["phase"], bool(table.see(2)["actions"])) == (1, "work", True)
    for seat in (1, 2):
        for picks in ({}, {"show-steps": 1}):
            assert "K11 to K10" not in words(table.page(seat, **picks))
        assert "Bo collects 4 credits" in words(table.page(seat))


def test_a_civilization_that_moved_nothing_can_be_said_to_have_played(client):
    table = quick_start(client, BO)
    for seat in (1, 2):
        table.send(1, "corrections", correction={"type": "set-civilization", "seat": seat, "credits": 8})
    phone = Phone(table, off="K11:ship-1", on="K10:ship-1").tap("We have all played").tap("No work order")
    assert "no work order of Bo's" in phone.text
    phone.tap("No work order")
    assert table.see(1)["view"]["round"] == 2


def test_a_base_that_comes_or_goes_without_cause_is_asked_about(client):
    table = quick_start(client, base_1=["J1"])
    assert "Nothing on the map has changed" in Phone(table, off="J1:base-1").tap("It is still there").text
    phone = Phone(table, on="T4:base-1 K13:ship-1").tap("There is no base")
    assert (phone.objections, "new ship on K13" in phone.text) == ([], True)
    assert "Is that so?" in Phone(table, on="T4:base-1", **{"photo-as": "correction"}).text


def test_a_piece_nudged_onto_a_planet_is_named_and_can_be_put_back(client):
    phone = Phone(quick_start(client, utilizers=["K2"]), off="K2:ship", on="K3:ship")
    assert phone.objections == ["The Utilizer ship on K3 is on a planet or a portal. The app has it on K2."]
    assert "Nothing on the map has changed" in phone.tap("I have put it right").text


def test_overruling_one_slip_does_not_overrule_the_next(client):
    phone = Phone(quick_start(client, utilizers=["S5"]), off="A17:ship S5:ship").tap("Overrule: the table is right")
    assert len(phone.tap("No").objections) == 2


def by_hand(client):
    table = client.table([BOT, ADA], game="utilizers", options={"setup": "by-hand"})
    table.send(1, "place", place=[1, 0])
    return table


def on(piece, cells):
    return " ".join(f"{cell}:{piece}" for cell in cells.split())


def test_a_set_up_that_breaks_the_rules_has_them_named(client):
    phone = Phone(by_hand(client), on="J1:headquarters-1 " + on("colony-1", "T1 B3 G3 M3 D7 T10 F12 B13"))
    assert "A headquarters goes on a planet in the centre." in phone.objections[0]
    assert "At most one colony may be on a level-4 planet." in phone.objections[1]
    assert offered(phone.panel, "correct") == []
    assert offered(phone.tap("Overrule: the table is right").panel, "correct")


def test_a_photo_enters_a_set_up_by_hand(client):
    table = by_hand(client)
    assert "Photograph the set-up" in table.page(1)
    colonies = "J1 T4 R6 B8 D9 S11 C15 F15"
    Phone(
        table, on=f"K12:headquarters-1 {on('colony-1', colonies)} {on('ship-1', 'H1 S6 S10 K11 B9')} L12:cruiser-1"
    ).tap("That is our set-up")
    view = table.see(1)["view"]
    assert (view["round"], view["pieces"]["colony-1"], view["civilizations"][0]["lost_colonies"]) == (
        1,
        colonies.split(),
        0,
    )


def test_a_photo_asks_only_about_its_unsure_cells(client):
    table = quick_start(client)
    phone = Phone(table, on="A1:block", unsure="A1")
    assert "What is on A1?" in phone.text
    assert "Take it off A1." in phone.tap("Block").objections[0]
    Phone(table, on="A1:block", unsure="A1").tap("Nothing").tap("That was our turn")
    assert table.see(1)["view"]["round"] == 2


@pytest.mark.parametrize(
    "photo",
    ["[", '{"ship": 3}', '{"ship": ["Z9"], "dragon": ["A17"]}', '{"ship": ["J1"]}', '{"base-1": ["J1"]}', "{}"],
)
def test_a_reading_that_makes_no_sense_breaks_no_page(client, photo):
    table = quick_start(client)
    assert "Round 1" in table.page(1, photo=photo, unsure="Z9 é", **{"on-A1": "dragon"})


def test_a_photo_enters_a_game_that_was_begun_without_the_app(client):
    table = quick_start(client)
    phone = Phone(table, off=on("ship", " ".join(UTILIZERS)), on="F4:ship G4:ship", **{"photo-as": "correction"})
    (correction,) = offered(phone.panel, "draft")
    table.send(1, "draft", keep=0, add=[correction, {"type": "set-turn", "round": 9, "seat": 1}])
    view = table.send(1, "corrections").json["view"]
    assert (view["round"], view["phase"], view["pieces"]["ship"]) == (9, "work", ["F4", "G4"])


@pytest.mark.parametrize(
    "photo",
    [
        {"unsure": "A1 J1"},
        {"off": "H1:ship-1 S5:ship T5:ship A17:ship", "on": "D1:ship-1 L12:cruiser-1 S4:ship T4:base-1 A1:block"},
        {"off": "S5:ship K11:ship-1 S10:ship-1", "on": "E12:ship-1"},
        {"off": "H1:ship-1", "on": "D1:ship-1"},
        {"off": "S5:ship", "on": "K3:ship"},
        {"on": "T4:base-1", "photo-as": "correction"},
    ],
)
def test_every_word_of_the_screens_is_in_the_catalogue(client, monkeypatch, photo):
    phone = Phone(quick_start(client, utilizers=["S5", "T5"]), **photo)
    monkeypatch.setitem(client.http.environ_base, "HTTP_ACCEPT_LANGUAGE", MADE_UP)
    assert phone.text
    assert not unmarked(re.sub(r"\b[A-U]\d+\b", "", phone.text), ["Ada"])
