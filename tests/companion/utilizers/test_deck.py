"""U45: the solo deck. Each test plays one card of its own on a small position, as the aid tells people to."""

from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from companion.engine.dice import Sum
from companion.engine.protocol import RuleError, Setup
from companion.engine.simulation import Match, play
from companion.games.utilizers.assist import state as assist
from companion.games.utilizers.assist.referee import Assist
from companion.games.utilizers.game import GAME
from companion.games.utilizers.pile import Draw, Pile
from companion.games.utilizers.tracked import rounds
from companion.games.utilizers.tracked.state import State
from components.housekit.problems import KitError
from components.utilizers.automa import DIFFICULTIES, AutomaCard, CardStep, deck_for, read_step
from components.utilizers.load import load
from components.utilizers.model import PERSONAS
from tests.companion.utilizers.positions import KIT, REFEREE, SAY, WHOLE_KIT, Position, fleet
from tests.kits import edited, put


def played(*steps, sector="north-west", corner="top-left", round_=2, **pieces):
    card = AutomaCard("X1", "Test", None, DIFFICULTIES, sector, corner, tuple(map(read_step, steps)))
    position = Position(kit=replace(WHOLE_KIT, automa=(card,)), **pieces)
    position.state.deck = Pile(None, "normal")
    rounds.begin_round(position.kit, position.state, round_, rounds.Log(position.state))
    return position.do(Draw("X1"))


def cells(text):
    return set(text.split())


@pytest.mark.parametrize(
    ("corner", "first_three"),
    [("top-left", "D4 E4 D5"), ("top-right", "E4 D4 F5"), ("bottom-left", "D6 E6 D5"), ("bottom-right", "E6 D6 F5")],
)
def test_u45_ships_arrive_by_the_cards_portal_read_from_its_corner(corner, first_three):
    assert played("arrive 3", corner=corner).cells("ship") == cells(first_three)


def test_u45_a_full_ring_sends_them_two_away_and_the_numbers_go_by_opponents():
    position = played("arrive 0/2/3", sides="chaos union", sector="south-east", ship="P12 Q12 P13 R13 P14")
    assert position.cells("ship") == cells("P12 Q12 P13 R13 P14 Q14 P11")


@pytest.mark.parametrize(
    ("sector", "corner", "taken"),
    [
        ("north-west", "top-left", "F2"),
        ("north-west", "bottom-left", "A8"),
        ("north-east", "top-left", "A15"),
        ("south-west", "top-right", "A15"),
    ],
)
def test_u45_the_first_block_is_found_clockwise_from_the_cards_sector_with_the_centre_last(sector, corner, taken):
    position = played("unpack 1", sector=sector, corner=corner, block="F2 H2 A8 A15 K10")
    assert cells("F2 H2 A8 A15 K10") - position.cells("block") == {taken}
    assert taken in position.cells("ship")
    assert len(position.cells("ship")) == 2


def test_u45_a_raid_goes_on_where_ships_wait_and_takes_idle_ships_before_the_box():
    position = played("raid 4", colony_1="J1 R4", ship="S5 A17 B2", supply="A2")
    assert position.cells("ship") == cells("S5 B2 R3 S3 Q4")


def test_u45_a_raid_otherwise_takes_the_first_planet_and_the_transport_adds_a_ship():
    assert played("raid 2", sector="north-east", colony_1="J1 R4", transport="A17").cells("ship") == cells("R3 S3 Q4")


def test_u45_escorts_fill_up_only_the_cells_next_to_a_mothership():
    assert played("escort 3", supply="A1", attack="N4", ship="N3").cells("ship") == cells("B1 A2 N3 P3 M4")


def test_u45_an_ambush_surrounds_the_first_ship():
    assert played("ambush 2", ship_1="P2 F2").cells("ship") == cells("F1 G1")


def test_u45_any_four_blocks_become_the_next_mothership_in_a_sector_without_one():
    assert played("build", block="F2 P2 A15").cells("block") == cells("F2 P2 A15")
    position = played("build", block="F2 P2 A15 K10 U17", supply="A1")
    assert (position.cells("block"), position.cells("attack")) == ({"K10"}, {"P4"})


def test_u45_planets_are_attacked_first_by_all_that_can_and_the_plunder_is_placed_unasked():
    position = played("attack", ship="Q4 S4 R3 S3 R5 T3", colony_1="R4", ship_1="T5")
    assert [(event.cell, event.need) for event in position.events if event.kind == "attack"] == [("R4", 4)]
    position.do(4)
    assert position.cells("block") == cells("S5 R2 S2")
    assert position.state.phase == "work"


def test_u45_salvage_adds_blocks_and_both_suppliers_roll():
    position = played("salvage 1", supply="N2", universal="F2").do(3, 5)
    assert position.cells("block") == cells("D4 N1 F1 G1")


def test_u45_with_the_box_empty_they_spread_and_win():
    assert played("arrive 1", ship=fleet(12, 6, 0, 0)).ending is None
    assert played("arrive 2", ship=fleet(12, 6, 0, 0)).ending == "fleet"


@pytest.mark.parametrize("persona", PERSONAS)
@pytest.mark.parametrize(("difficulty", "size"), [("easy", 7), ("normal", 8), ("hard", 8)])
def test_each_card_of_a_deck_is_drawn_once_before_a_shuffle(persona, difficulty, size):
    pile, rng = Pile(persona, difficulty), Random(1)
    drawn = [pile.take(KIT, rng.choice(pile.draws(KIT))).id for _ in range(2 * size)]
    ids = sorted(card.id for card in deck_for(KIT.automa, persona, difficulty))
    assert (sorted(drawn[:size]), sorted(drawn[size:])) == (ids, ids)


def test_the_deck_takes_only_the_utilizers_seat():
    with pytest.raises(RuleError, match="only the Utilizers"):
        REFEREE.opening(Setup((None, None), {}, ("normal", "deck")), Random(1))


@pytest.mark.parametrize(("opponents", "difficulty"), [(1, "easy"), (2, "hard"), (3, "normal")])
def test_whole_games_ask_nothing_of_the_deck_but_draws_and_rolls(opponents, difficulty):
    def watch(state, events):
        assert all(SAY(event).text for event in events)
        assert all(decision.chance for decision in REFEREE.decisions(state) if decision.seat == 0)
        assert state.board.ships.bit_count() <= 20
        assert json.decode(json.encode(state), type=State) == state

    match = Match(GAME, KIT, ["deck"] + ["easy"] * opponents, {"difficulty": difficulty})
    assert play(match, "deck", watch).result


@pytest.mark.parametrize(("round_", "asked"), [(1, "work"), (2, "shot")])
def test_u30b_the_deck_attacks_from_the_second_round(round_, asked):
    assert played("raid 4", "attack", round_=round_, colony_1="R4").decision.kind == asked


def test_u30b_an_assist_table_refuses_the_decks_attack_in_round_1():
    referee = Assist(WHOLE_KIT)
    state = referee.opening(Setup((None, None), {"persona": "swarm"}, ("deck", None)), Random(1))
    for action in (assist.Next(), Sum(2), Draw("D6")):
        referee.apply(state, referee.decisions(state)[0], action)
    with pytest.raises(RuleError, match="no attack in round 1"):
        referee.apply(state, referee.decisions(state)[0], assist.Attack("colony", 5))


def test_an_assist_table_draws_and_rolls_for_the_deck_without_counting_ships():
    referee = Assist(KIT)
    state = referee.opening(Setup((None, None), {"persona": "swarm"}, ("deck", None)), Random(1))

    def do(*actions):
        told = [referee.apply(state, referee.decisions(state)[0], action) for action in actions]
        return " ".join(SAY(event).text for event in told[-1])

    assert "Put the Supply mothership and then 4 ships" in do(assist.Next(), Sum(2))
    with pytest.raises(RuleError, match="Draw one of"):
        do(Draw("D1"))
    assert "Locusts" in do(Draw("D6"))
    do(assist.Next(), assist.Next(), Draw("D8"))
    assert "put 3 blocks" in do(assist.Attack("colony", 5), Sum(4))
    assert "Put 2 blocks" in do(assist.RollSupply(), Sum(6))
    assert "back in the box" in do(assist.Next(), assist.Counterattack("universal"), Sum(6))
    do(assist.Next(), Draw("D5"), assist.Claim("fleet"))
    assert (state.result.winners, state.result.rounds) == ((0,), 3)


@pytest.mark.parametrize("text", ["Raid 3/4/5", " raid  3 / 4 / 5 ", "RAID 3, 4, 5."])
def test_an_owner_can_edit_a_step(tmp_path, text):
    folder = put(tmp_path, "automa.csv", edited("automa.csv", {(2, "step1"): text}, "utilizers"), "utilizers")
    assert load(folder).automa[0].steps[0] == CardStep("raid", (3, 4, 5))


@pytest.mark.parametrize(
    ("column", "text", "words"),
    [
        ("step2", "pillage 2", "begins with one of"),
        ("step2", "raid", "one number, or three"),
        ("step2", "raid 9", "from 0 to 6"),
        ("step2", "attack 2", "takes no number"),
        ("difficulties", "brutal", "easy, normal, hard"),
    ],
)
def test_a_faulty_card_is_named(tmp_path, column, text, words):
    folder = put(tmp_path, "automa.csv", edited("automa.csv", {(3, column): text}, "utilizers"), "utilizers")
    with pytest.raises(KitError, match=f"row 3, column {column}: .*{words}"):
        load(folder)
