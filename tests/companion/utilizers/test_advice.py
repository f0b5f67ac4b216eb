"""What a table tells its players: reasons, hints, the warning, remarks and the lobby's score."""

from random import Random

import pytest
from msgspec.structs import replace

from companion.engine.protocol import Result, Setup
from companion.engine.simulation import Match, play
from companion.games.utilizers.bots.advice import suggestion
from companion.games.utilizers.bots.play import choose
from companion.games.utilizers.bots.utilizers.threat import threat
from companion.games.utilizers.bots.weighing.win_chance import win_chance
from companion.games.utilizers.events import Ends
from companion.games.utilizers.game import GAME
from companion.games.utilizers.tallies import tallies
from companion.games.utilizers.tracked import events as told
from companion.games.utilizers.tracked.actions import Enter, Go, Select
from companion.games.utilizers.tracked.referee import Tracked
from companion.web.games.utilizers.hints import hint
from companion.web.games.utilizers.remarks import remark
from companion.web.games.utilizers.warning import warning
from components.utilizers.hexes import BY_NAME, distance
from tests.companion.utilizers.positions import KIT, REFEREE, Position, fleet

TWO = {"supply": "C4", "attack": "N4", "ship": "B4 D4 M4 P4 M12 N13"}


def plan(position, level="normal"):
    return choose(KIT, REFEREE.view(position.state, position.decision.seat), position.legal, level, Random(1))


def test_a_raid_names_its_planet():
    position = Position(reserve=6, colony_1="R4", ship_1="A17", credits=5)
    position.state.persona = "raider"
    entries = [step for step in plan(position) if isinstance(step, Enter)]
    assert len(entries) == 4
    assert {(step.why, step.about) for step in entries} == {("raids", "R4")}


def test_every_reason_that_names_a_cell_is_true_of_it():
    near = {"raids": 1, "gathers": 1, "strikes": 1, "escorts": 1, "harvests": 0, "wrecks": 0, "pairs": 1, "guards": 1}
    seen = set()

    def watch(state, events):
        for event in events:
            if isinstance(event, told.Move | told.Enters) and event.why in near:
                seen.add(event.why)
                assert distance(BY_NAME[event.cell], BY_NAME[event.about]) == near[event.why]

    short = replace(KIT, rules=replace(KIT.rules, rounds=5))
    play(Match(GAME, short, ["normal"] * 3, {"persona": "raider"}), "reasons", watch)
    assert {"raids", "harvests"} <= seen


def hinted(position):
    seat = position.decision.seat
    steps = suggestion(KIT, REFEREE.view(position.state, seat), position.legal)
    given = hint(KIT, position.state, seat, steps)
    return " ".join(map(str, [given.text, *given.notes])), given.actions


def test_a_hint_gives_one_move_with_its_reason():
    assert hinted(Position(phase="moves", ship="A17 A16", block="H2", ship_1="F2")) == (
        "Take the ship on F2 to H2. The block on H2 would have become ships or a mothership.",
        [Select("F2"), Go("H2")],
    )


@pytest.mark.parametrize(
    ("cell", "risk"),
    [("P12", "lost on a 1. That is a risk of 17%."), ("K6", "lost on 2 or less. That is a risk of 33%.")],
)
def test_a_hint_of_a_jump_through_portals_gives_its_risk(cell, risk):
    given = hint(KIT, Position(phase="moves", ship="A17", ship_1="D4").state, 1, [Select("D4"), Go(cell)])
    assert str(given.text) == f"Jump the ship on D4 to {cell}, through the portals."
    assert risk in " ".join(map(str, given.notes))


def test_hints_to_attack_and_to_do_nothing_have_reasons():
    attack, _ = hinted(Position(phase="counterattacks", ship="F4", ship_1="G4"))
    assert attack.startswith("Attack the ship on F4, from G4. The need is 3, a chance of 67%. A miss costs nothing")
    assert hinted(Position(phase="work", ship="A17"))[0] == "Give no work order. No order is worth its price now."
    assert hinted(Position(phase="moves", ship="A17"))[0].startswith("End your moves. Nothing that is left gains")


@pytest.mark.slow
def test_a_game_can_be_played_by_hints_alone():
    kit = replace(KIT, rules=replace(KIT.rules, rounds=4))
    referee, rng = Tracked(kit), Random(3)
    state = referee.opening(Setup((None, "union", "chaos"), {"setup": "by-hand"}), rng)
    while decisions := referee.decisions(state):
        seat = decisions[0].seat
        if decisions[0].chance:
            actions = [referee.sample(state, decisions[0], rng)]
        else:
            steps = suggestion(kit, referee.view(state, seat), referee.actions(state, decisions[0]))
            given = hint(kit, state, seat, steps)
            assert all(str(sentence).endswith(".") for sentence in (given.text, *given.notes))
            actions = given.actions
        for action in actions:
            referee.apply(state, referee.decisions(state)[0], action)
    assert state.result.rounds == 4


def warned(position):
    said = warning(threat(KIT, position.state), position.board)
    return said._make([*map(str, sentences)] for sentences in said)


def test_the_warning_says_where_the_win_would_come_and_what_stops_it():
    said = warned(Position(**TWO, block="N12 P12 Q12 R12"))
    assert said.where[0].startswith("They would have escorted motherships on C4, N4 and ")
    assert "Destroy the Supply mothership on C4." in said.remedies
    assert "Destroy the Attack mothership on N4." in said.remedies
    whole = warned(Position(ship=fleet(5, 5, 5, 4), reserve=1))
    assert whole.remedies == ["Destroy 1 ship."]


@pytest.mark.parametrize(
    ("events", "result", "threatens", "line"),
    [
        ([told.Landing(0, 1, "E5", 6)], None, False, "greeting"),
        ([told.Builds(0, "attack", "F4", ()), told.Hits(0, "colony-1", "F4", (), 5)], None, False, "plunders"),
        ([told.Hits(1, "supply", "F4", (), 5)], None, False, "loses_mothership"),
        ([told.Builds(0, "attack", "F4", ())], None, True, "threatens"),
        ([], Result((1,), "round-limit", 16), False, "loses"),
    ],
)
def test_a_persona_speaks_of_the_biggest_moment(events, result, threatens, line):
    persona = KIT.persona("builder")
    assert remark(persona, 0, events, result, threatens) == getattr(persona, line)
    assert remark(persona, 0, [told.Hits(1, "ship", "F4", (), 5)], None, False) == ""


def test_the_chance_of_winning_rises_with_each_mothership():
    motherships = [{}, {"supply": "C4"}, {"supply": "C4", "attack": "N4"}]
    boards = [Position(ship=TWO["ship"], ship_1="A17 B16 C17", **some).board for some in motherships]
    none, one, two = (win_chance(KIT, board, 8) for board in boards)
    assert 0 < none < one < two < 1


def test_the_bot_has_its_personas_name_and_the_lobby_keeps_the_score(client):
    phone = client.phone()
    form = {"name": ["", "Ada"], "bot": ["easy", ""], "side": ["utilizers", "chaos"], "persona": "builder"}
    address = phone.post("/new/utilizers", data=form | {"mode": "tracked", "dice": "app"}).location
    live = client.host.live_table(address.rpartition("/")[2])
    table = client.seated_at(live.now.table.id)
    table.tokens[1] = phone.get_cookie("starfold-token").value
    assert live.now.table.seats[0].name == "Mother Gantry"
    table.next_up()
    table.send(1, "corrections", correction={"type": "set-turn", "round": 16, "seat": 0})
    assert table.next_up()[1]["over"]
    assert "Mother Gantry, easy" in phone.get("/").text


def test_tallies_count_plunder_growth_and_the_first_mothership():
    events = [
        told.Puts(0, "attack", ("F4",)),
        told.RoundStarts(1, 10, 1),
        *(told.Hits(0, piece, "F4", (), 5) for piece in ("colony-1", "headquarters-2", "cruiser-1", "ship")),
        Ends("routed", 9, 1),
    ]
    counted = tallies(KIT, events)
    assert (counted["planets_plundered"], counted["games_with_plunder"], counted["ships_destroyed"]) == (2, 1, 1)
    assert (counted["first_attack"], counted["first_supply"], counted["games_without_growth"]) == (1, 0, 1)
    assert tallies(KIT, [*events, told.RoundStarts(1, 11, 0)])["games_without_growth"] == 0


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_search_ends_however_many_reinforcements_and_logistics_a_house_kit_gives(level):
    rules = replace(KIT.rules, reinforcement=(16, 16, 16), logistics=(60, 60, 60), fleet_per_sector=5, rounds=2)
    assert play(Match(GAME, replace(KIT, rules=rules), [level, "normal"], {}), "budget").result
