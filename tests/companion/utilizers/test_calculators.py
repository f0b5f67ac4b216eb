"""Every cell of both attack tables, against the rules' own numbers."""

from fractions import Fraction
from itertools import product

import pytest

from companion.games.utilizers.calculators import attack, counter
from tests.companion.utilizers.positions import KIT

BASE_NEED = {1: 5, 2: 5, 3: 4}
LEAST_AND_BLOCKS = {"ship": (2, 1), "cruiser": (3, 2), "union-ship": (3, 2), "colony": (4, 3), "headquarters": (4, 5)}
COUNTER_NEED = {"lone": 3, "grouped": 4, "mothership": 5, "universal": 4}


def check(reply, legal, need):
    assert reply["legal"] == (legal and need <= 6)
    if reply["legal"]:
        assert reply["need"] == need
    assert reply["chance"] == pytest.approx(Fraction(sum(legal and face >= need for face in range(1, 7)), 6))


@pytest.mark.parametrize("target", LEAST_AND_BLOCKS)
def test_the_utilizers_table(target):
    least, blocks = LEAST_AND_BLOCKS[target]
    for opponents, attackers, aura, defence, guarded in product(
        BASE_NEED, range(7), (False, True), range(3), (False, True)
    ):
        asked = {"attackers": attackers, "opponents": opponents, "attack_mothership": aura, "defence": defence}
        reply = attack(KIT, {"target": target, "guard": guarded, **asked})
        guard = guarded and target in ("colony", "headquarters")
        need = BASE_NEED[opponents] - (attackers - least) - aura + defence + guard + (target == "cruiser")
        check(reply, attackers >= least, need)
        assert reply["blocks"] == blocks


@pytest.mark.parametrize(
    ("asked", "need"), [({}, 5), ({"cruiser_defence": True}, 5), ({"cruiser_defence": False, "defence": 1}, 5)]
)
def test_a_cruiser_has_its_defence_once(asked, need):
    check(attack(KIT, {"target": "cruiser", "attackers": 4, "opponents": 1, **asked}), True, need)


@pytest.mark.parametrize("target", COUNTER_NEED)
def test_the_civilizations_table(target):
    heavy = target in ("mothership", "universal")
    for attackers, bonus, laser in product(range(4), range(3), (False, True)):
        reply = counter(KIT, {"target": target, "attackers": attackers, "bonus": bonus, "hyperlaser": laser})
        check(reply, attackers > heavy and not (heavy and laser), COUNTER_NEED[target] - bonus + laser)


@pytest.mark.parametrize(("opponents", "logistics", "reinforcements"), [(1, 3, 0), (2, 5, 1), (3, 7, 2)])
def test_upkeep_over_http(client, opponents, logistics, reinforcements):
    reply = client.post("/calc/utilizers/upkeep", {"opponents": opponents, "supply_rolls": [2, 3, 6]}, token="")
    assert reply.json == {"logistics": logistics, "reinforcements": reinforcements, "supply_blocks": 3}


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("upkeep", {"opponents": 4}, "opponents"),
        ("upkeep", {"opponents": 1, "supply_rolls": [7]}, "1 to 6"),
        ("attack", {"target": "moon", "attackers": 2, "opponents": 1}, "target"),
        ("attack", {"target": "colony", "attackers": 4, "opponents": 1, "guarded": True}, "guarded"),
        ("counterattack", {"target": "lone", "attackers": -1}, "attackers"),
    ],
)
def test_bad_questions(client, name, body, words):
    reply = client.post(f"/calc/utilizers/{name}", body)
    assert reply.status_code == 400
    assert words in reply.json["error"]
