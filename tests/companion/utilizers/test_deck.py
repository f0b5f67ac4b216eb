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
from companion.games.utilizers.bots.utilizers.threat import threat
from companion.games.utilizers.game import GAME
from companion.games.utilizers.pile import Draw, Pile
from companion.games.utilizers.tracked import rounds
from companion.games.utilizers.tracked.state import State
from components.housekit.folder import SETTINGS
from components.housekit.migrations.released import released_text
from components.housekit.migrations.rewriting import upgrade_notes
from components.housekit.problems import KitError
from components.utilizers.automa import DIFFICULTIES, AutomaCard, CardStep, deck_for, read_step
from components.utilizers.load import load
from components.utilizers.model import PERSONAS
from tests.companion.utilizers.positions import KIT, REFEREE, SAY, Position, fleet
from tests.kits import edited, put


def before_the_card(*steps, portal=1, **pieces):
    card = AutomaCard("X1", "Test", None, DIFFICULTIES, portal, tuple(map(read_step, steps)))
    position = Position(kit=replace(KIT, automa=(card,)), **pieces)
    position.state.deck = Pile(None, "normal")
    return position


def played(*steps, **pieces):
    position = before_the_card(*steps, **pieces)
    rounds.begin_utilizers_turn(position.kit, position.state, rounds.Log(position.state))
    return position.do(Draw("X1"))


def cells(text):
    return set(text.split())


def test_u45_ships_and_blocks_go_next_to_the_cards_portal_in_reading_order():
    position = played("arrive 3", "salvage 2")
    assert (position.cells("ship"), position.cells("block")) == (cells("D4 E4 D5"), cells("F5 D6"))


def test_u45_the_numbers_go_by_opponents_and_what_has_no_room_stays_in_the_box():
    position = played("arrive 0/2/3", sides="chaos union", portal=4, ship="P12 Q12 P13 R13 P14")
    assert position.cells("ship") == cells("P12 Q12 P13 R13 P14 Q14")


def test_u45_every_block_is_swapped_for_a_ship():
    position = played("unpack", block="F2 A15")
    assert (position.cells("ship"), position.cells("block")) == (cells("F2 A15"), set())


@pytest.mark.parametrize(("portal", "raiders"), [(3, "R3 S3"), (2, "H1 K1")])
def test_u45_a_raid_goes_to_the_planet_nearest_the_portal(portal, raiders):
    assert played("raid 2", portal=portal, colony_1="J1 R4").cells("ship") == cells(raiders)


def test_u45_an_ambush_takes_the_first_in_reading_order_of_two_ships_that_are_as_near():
    assert played("ambush 2", ship_1="F3 F7 P2").cells("ship") == cells("E2 F2")


def test_u45_escorts_fill_up_only_the_cells_next_to_a_mothership():
    assert played("escort 3", supply="A1", attack="N4", ship="N3").cells("ship") == cells("B1 A2 N3 P3 M4")


def test_u45_the_four_nearest_blocks_become_the_cards_mothership_unless_it_is_on_the_map():
    assert played("build attack", block="F2 P2 A15").cells("attack") == set()
    assert played("build attack", block="F2 P2 A15 K10", attack="A1").cells("attack") == {"A1"}
    position = played("build attack", block="F2 P2 A15 K10 U17")
    assert (position.cells("block"), position.cells("attack")) == ({"U17"}, {"D4"})


def test_u45_a_mothership_lands_for_no_blocks():
    assert played("land supply", portal=3).cells("supply") == {"P4"}


@pytest.mark.parametrize(("reserve", "after"), [(0, 3), (9, 10)])
def test_u45_only_the_cards_target_is_attacked_and_the_loot_is_ships_for_the_reserve(reserve, after):
    position = played("raid 4", "attack", portal=3, reserve=reserve, ship="R5 F1 G1", colony_1="R4", ship_1="F2")
    assert [(event.cell, event.need) for event in position.events if event.kind == "attack"] == [("R4", 4)]
    position.do(4)
    assert (position.cells("block"), position.board.reserve, position.state.phase) == (set(), after, "work")


def test_u45_u5b_it_wins_with_the_box_empty_and_is_never_routed():
    assert played("arrive 1", ship=fleet(8, 0, 0, 0), reserve=10).ending is None
    assert played("arrive 2", ship=fleet(8, 0, 0, 0), reserve=10).ending == "empty-box"
    assert played("arrive 1", round=9).ending is None


def test_the_warning_gives_the_cards_that_could_win_their_chance_and_a_remedy():
    position = before_the_card("raid 4", "attack", portal=3, ship=fleet(6, 0, 0, 0), reserve=7, colony_1="R4")
    found = threat(position.kit, position.state)
    # Four raiders make 17 ships, and a roll of 5 or 6 brings the last three as loot.
    assert (found.cards, found.chance, found.ships_that_matter.bit_count()) == (("X1",), pytest.approx(1 / 3), 1)
    position.board.reserve = 6
    assert (threat(position.kit, position.state), position.state.deck.drawn) == (None, [])


def test_our_cards_have_at_most_three_steps_whose_numbers_never_fall_and_touch_no_piece_twice():
    assert len(KIT.automa) <= 27
    for card in KIT.automa:
        verbs = [step.verb for step in card.steps]
        assert len(verbs) <= 3
        assert all(list(step.numbers) == sorted(step.numbers) for step in card.steps)
        # Only these take pieces off the map, and so they come before anything is put on it.
        assert not {"unpack", "build"} & set(verbs[1:])


@pytest.mark.parametrize("persona", PERSONAS)
@pytest.mark.parametrize(("difficulty", "size"), [("easy", 14), ("normal", 12), ("hard", 13)])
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


def test_an_assist_table_draws_and_rolls_for_the_deck_without_counting_ships():
    referee = Assist(KIT)
    state = referee.opening(Setup((None, None), {"persona": "swarm"}, ("deck", None)), Random(1))

    def do(*actions):
        told = [referee.apply(state, referee.decisions(state)[0], action) for action in actions]
        return " ".join(SAY(event).text for event in told[-1])

    assert "Put the Supply mothership and then 4 ships" in do(assist.Next(), Sum(2))
    do(assist.Next())
    with pytest.raises(RuleError, match="Draw one of"):
        do(Draw("D1"))
    assert "Locusts" in do(Draw("D6"))
    assert "put 3 ships from the box in the reserve" in do(assist.Attack("colony", 5), Sum(4))
    assert "back in the box" in do(assist.Next(), assist.Counterattack("universal"), Sum(6))
    do(assist.Next(), Draw("D5"), assist.Claim("empty-box"))
    assert (state.result.winners, state.result.rounds) == ((0,), 2)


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
        ("step2", "land barge", "one of: attack, transport"),
        ("step1", "attack", "right after a raid"),
        ("difficulties", "brutal", "easy, normal, hard"),
    ],
)
def test_a_faulty_card_is_named(tmp_path, column, text, words):
    folder = put(tmp_path, "automa.csv", edited("automa.csv", {(3, column): text}, "utilizers"), "utilizers")
    with pytest.raises(KitError, match=f"row 3, column {column}: .*{words}"):
        load(folder)


def test_an_old_house_kit_keeps_its_cards_names_and_is_told_that_its_steps_are_gone(tmp_path):
    old = released_text(2, "utilizers", "automa.csv").replace("Smash and Grab", "Boo").replace("arrive 3/5/4", "raid 1")
    old = (
        old.replace("unpack 2,raid 5,attack,raid 1", "unpack 1,raid 5,attack,raid 1")
        + "X9,Mine,,,north-west,top-left,attack,,,,\n"
    )
    folder = put(tmp_path, "automa.csv", old, "utilizers")
    (tmp_path / SETTINGS).write_text("format = 2\n")
    assert load(folder).automa == (replace(KIT.automa[0], name="Boo"), *KIT.automa[1:])
    assert any("Write them again: row 2, 20." in note for note in upgrade_notes(tmp_path))
