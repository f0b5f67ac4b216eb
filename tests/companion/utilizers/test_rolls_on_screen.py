"""What the screen says of a roll, before it and after it."""

import re

import pytest

from companion.engine.parsing import parse_action
from companion.games.utilizers.game import GAME
from companion.tables.store import Store
from tests.client import running_on
from tests.pages import offered, words

BOT = {"name": "Brass", "bot": "easy", "side": "utilizers"}
FAR_AWAY = {"supply": ["A17"], "headquarters-1": ["K12"]}


@pytest.fixture
def inline():
    with running_on(Store.in_memory()) as client:
        yield client


def set_up(client, pieces, turn, utilizers=BOT, dice="real"):
    """Ada's Federation in seat 1, in round 2, with everything carried out."""
    seats = [utilizers, {"name": "Ada", "side": "federation"}]
    table = client.table(seats, game="utilizers", dice=dice, options={"persona": "raider"})
    while not table.see(1)["view"]["round"]:
        seat, position = table.next_up()
        table.act(seat, position["actions"][0])
    draft = [
        {"type": "set-position", "pieces": FAR_AWAY | pieces},
        {"type": "set-reserve", "ships": 0},
        {"type": "set-turn", "round": 2, "seat": turn},
    ]
    assert table.send(1, "corrections", correction=draft).status_code == 200
    table.send(1, "place", place=[table.see(1)["revision"] + 1, 0])
    return table


def scripted(monkeypatch, *plans):
    """The bot takes these lists of actions, and then ends each phase."""
    waiting = list(plans)

    def bot(kit, view, legal, level, rng):
        if view.position.tasks or not waiting:
            return legal[-1:]
        return [parse_action(action, GAME.referees["tracked"](kit).action_types) for action in waiting.pop(0)]

    monkeypatch.setitem(GAME.__dict__, "bot", bot)


def die(face):
    return {"type": "dice", "faces": [face]}


def summary_of(page):
    return words(re.search(r'<section class="panel stack walk summary".*?</section>', page, re.DOTALL)[0])


def prompt_of(page):
    return words(page.partition('data-region="decision"')[2].partition("</section>")[0])


DONE = {"type": "done"}
RAIDERS = ["J12", "L12", "K11", "L11"]
RAID = [DONE, {"type": "attack", "target": "K12", "ships": RAIDERS}]
JUMP = [{"type": "select", "cell": "D4"}, {"type": "go", "cell": "P12"}]


@pytest.mark.parametrize(("face", "result"), [(5, "a hit. 1 Remove the ship from F4."), (2, "a miss.")])
def test_the_attack_that_ends_a_round_is_told_first_with_its_die(inline, face, result):
    table = set_up(inline, {"ship": ["F4"], "ship-1": ["G4"]}, turn=1)
    table.act(1, [DONE, DONE, {"type": "attack", "target": "F4", "ships": ["G4"]}])
    table.act(1, [die(face), die(1)])
    page = table.page(1)
    attack = "Ada attacks the Utilizer ship on F4 from G4 , and needs 3."
    assert summary_of(page).startswith(
        f"Your result {attack} The die shows {face}: {result}".replace("F4.", "F4 .") + " What"
    )
    assert re.search(r'class="plain changes own">\s*<li class="roll"><span class="dice one">', page)


def test_a_bots_attack_stands_before_what_it_removes(inline, monkeypatch):
    table = set_up(inline, {"ship": RAIDERS}, turn=0)
    scripted(monkeypatch, RAID)
    table.act(1, die(1))
    asked = prompt_of(table.page(1))
    assert "Brass's roll. Roll the die for it. Roll for the attack on Ada's headquarters on K12: need 5" in asked
    assert "Brass attacks from K11, L11, J12 and L12." in asked
    table.act(1, die(6))
    said = summary_of(table.page(1)).replace(" ,", ",").replace(" .", ".")
    assert said.startswith(
        "Brass attacks Ada's headquarters on K12 from K11, L11, J12 and L12, and needs 5. The die shows 6: a hit. "
        "1 Remove Ada's headquarters from K12."
    )


def test_a_bots_lost_jump_is_told_with_its_die(inline, monkeypatch):
    table = set_up(inline, {"ship": ["D4"]}, turn=0)
    scripted(monkeypatch, JUMP)
    table.act(1, die(6))
    asked = prompt_of(table.page(1))
    assert "Roll for the jump of the Utilizer ship on D4 to P12: need 2 It goes through blue portals." in asked
    table.act(1, die(1))
    said = summary_of(table.page(1)).replace(" .", ".")
    assert "Brass jumps the ship on D4 to P12. The die shows 1: lost in the portal. 1 Remove the ship from D4." in said


def test_a_persons_roll_is_called_theirs_and_says_why_it_needs_what_it_does(inline):
    table = set_up(inline, {"ship": ["F4"], "cruiser-1": ["G4"]}, turn=1)
    table.act(1, [DONE, DONE, {"type": "attack", "target": "F4", "ships": ["G4"]}])
    asked = prompt_of(table.page(1))
    assert "Your roll, Ada Roll for the attack on the Utilizer ship on F4: need 2" in asked
    assert "Normally 3, with −1 for attack bonus." in asked


def test_at_an_assist_table_the_utilizers_player_is_cued_for_their_roll(inline):
    seats = [{"name": "Ute", "side": "utilizers"}, {"name": "Ada"}]
    table = inline.table(seats, game="utilizers", mode="assist", dice="real")
    table.act(0, {"type": "build", "mothership": "supply"})
    own, other = table.page(0), table.page(1)
    assert ("Your roll, Ute" in words(own), 'data-own-turn="yes"' in own) == (True, True)
    assert ("Ute's roll" in words(other), 'data-own-turn="yes"' in other) == (True, False)


def test_one_ship_is_in_hand_and_the_others_are_a_tap_away(inline):
    table = set_up(inline, {"ship-1": ["M4", "G4"]}, turn=1)
    table.act(1, DONE)
    page = table.page(1)
    assert "Move the ship on G4 Ships to move: 3. Tap a lit cell. Hint G4 M4 End my moves" in prompt_of(page)
    assert {"ship": "M4"} in offered(page, "pick")
