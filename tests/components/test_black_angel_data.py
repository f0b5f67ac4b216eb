import math
from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from components.black_angel import space
from components.black_angel.effects import GOODS, Effect, read_amounts
from components.black_angel.load import load
from components.black_angel.model import Face, Hex
from components.black_angel.rulebook import rulebook_text
from components.black_angel.words import effect_text
from components.errors import InputError
from tests.kits import OURS, edited, put

KIT = load()
GAME = "black-angel"
PERMANENT, TEMPORARY = ([card for card in KIT.delegations.values() if card.permanent is stay] for stay in (True, False))


def test_b2_the_colours_have_equal_shares():
    assert Counter(card.colour for card in KIT.delegations.values()) == {"orange": 20, "grey": 20, "green": 20}
    assert Counter(tile.colour for tile in KIT.technologies.values()) == {"orange": 16, "grey": 16, "green": 16}
    assert list(Counter(card.bay for card in KIT.ravagers.values()).values()) == [5] * 6


def test_b3_the_faces_of_a_die():
    assert KIT.rules.faces == (0, 1, 1, 2, 3, 3)


def test_b6a_each_face_has_its_lane_in_the_middle_and_the_peoples_have_even_shares_of_space():
    assert len({face.hexes for face in KIT.faces.values()}) == 14
    for face in KIT.faces.values():
        assert [hex_.terrain == "lane" for hex_ in face.hexes] == [False, False, True, False, False]
    shares = Counter(hex_.terrain for face in KIT.faces.values() for hex_ in face.hexes)
    assert {shares[colour] for colour in ("orange", "grey", "green")} <= {16, 17}


def test_neighbours_are_the_hexes_that_touch_on_a_field_of_vs():
    at = {(row, column): (column * math.sqrt(3) / 2, row - abs(column - 2) / 2) for row, column in space.CELLS}
    for cell in at:
        assert set(space.neighbours(cell)) == {other for other in at if abs(math.dist(at[cell], at[other]) - 1) < 0.01}


def test_b6a_ships_go_round_asteroid_fields():
    def far_left_of_5a(left):
        faces = {
            name: Face(name, (Hex("grey"), Hex("grey"), Hex("lane"), Hex("grey"), Hex("grey"))) for name in KIT.faces
        }
        faces["5A"] = Face("5A", (Hex("grey"), Hex(left), *faces["5A"].hexes[2:]))
        return space.flights(replace(KIT, faces=faces), [f"{n}A" for n in range(1, 8)], "grey")["6A1"]

    assert (far_left_of_5a("grey"), far_left_of_5a("asteroids")) == (2, 3)


def test_b28_about_a_third_of_each_peoples_cards_are_temporary():
    assert Counter(card.colour for card in TEMPORARY) == {"orange": 7, "grey": 7, "green": 7}


@pytest.mark.parametrize(
    ("colour", "good"), [("orange", {"card"}), ("grey", {"resource", "debris"}), ("green", {"ship"})]
)
def test_b4_b28_melurians_deal_in_secrets_xhavits_in_wares_and_scrap_and_tsoths_in_ships(colour, good):
    effects = [card.effect for card in KIT.delegations.values() if card.colour == colour]
    dealt = Counter(word for effect in effects for word, _ in effect.pay + effect.gain if word != "point")
    assert {word for word, _ in dealt.most_common(len(good))} == good


@pytest.mark.parametrize("pieces", [PERMANENT, TEMPORARY, KIT.technologies.values()], ids=len)
def test_b28_no_piece_costs_as_much_as_another_of_its_kind_and_gives_no_more(pieces):
    for worse, better in permutations(pieces, 2):
        dearer = Counter(dict(worse.effect.pay)) >= Counter(dict(better.effect.pay))
        poorer = Counter(dict(worse.effect.gain)) <= Counter(dict(better.effect.gain))
        assert not (dearer and poorer), (worse.id, better.id)


def test_b28_an_entry_reads_as_a_sentence():
    pay, gain = (read_amounts(text, GOODS) for text in ("2 Debris+1  ships", "1 point + 2 point"))
    assert str(effect_text(Effect(pay, gain))) == "Pay 2 debris and 1 ship: gain 3 points."
    assert str(effect_text(Effect((), pay))) == "Gain 2 debris and 1 ship."


def test_the_rulebook_has_the_set_up_the_voyage_and_a_score_that_adds_up():
    text = rulebook_text(KIT)
    assert "| 4 | 13 | 1 | 21 | 5, 8, 11, 14 |" in text
    assert f"**{68 + min(6, 2 * 4) + min(12, 2 * 4) + (3 + 2 + 6) // 2}**" in text
    assert "unofficial fan edition" in text


@pytest.mark.parametrize(
    ("name", "changes", "cause"),
    [
        ("delegations.csv", {(2, "gain"): "3 gold"}, "'3 gold' must be a number from 1 to 20 and one of: resource"),
        ("delegations.csv", {(2, "pay"): "1 repair"}, "'1 repair' must be"),
        ("technologies.csv", {(2, "pay"): "1 resource"}, "both pays and gains resource"),
        ("ravagers.csv", {(2, "penalty"): "1 card"}, "'1 card' must be"),
        ("ravagers.csv", {(2, "id"): "D01"}, "D01 is in another list"),
        ("strips.csv", {(2, "left"): "purple"}, "'purple' must be one of orange"),
        ("rival.csv", {(4, "colour"): ""}, "the deed delegation takes a die"),
        ("rival.csv", {(2, "colour"): "grey"}, "a voyage takes no die"),
        ("rival.csv", {(4, "deed"): "reserch"}, "Did you mean 'research'"),
        ("rival.csv", {(2, "decks"): "easy, normal", (3, "decks"): "Easy"}, "the hard deck has no voyage"),
    ],
)
def test_a_mistake_in_a_house_kit_is_named_with_its_file(tmp_path, name, changes, cause):
    with pytest.raises(InputError, match=f"(?s){name}.*{cause}"):
        load(put(tmp_path, name, edited(name, changes, GAME), GAME))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[8, 10, 13]", "[3, 10, 13]", "8 to 17 advances"),
        ("advances_per_hex = 3", "advances_per_hex = 4", "Spes must start on the farthest hex"),
        ("[6, 4, 3]", "[3, 2]", "needs 3 numbers"),
        ("[12, 7, 1]", "[26, 7, 1]", "use up all 30"),
        ("[0, 1, 1, 2, 3, 3]", "[1, 1, 1, 2, 3, 3]", "2 opposite each 0"),
    ],
)
def test_rules_that_cannot_be_played_are_refused(tmp_path, old, new, cause):
    rules = (OURS[GAME] / "rules.toml").read_text(encoding="utf-8").replace(old, new)
    with pytest.raises(InputError, match=cause):
        load(put(tmp_path, "rules.toml", rules, GAME))


def test_b6_a_lane_that_no_ship_can_leave_is_refused(tmp_path):
    walls = {(row, side): "asteroids" for row in range(2, 16) for side in ("left", "right")}
    with pytest.raises(InputError, match=r"strips\.csv: asteroids wall in"):
        load(put(tmp_path, "strips.csv", edited("strips.csv", walls, GAME), GAME))
