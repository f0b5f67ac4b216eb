import pytest

NEXT, END_TURN = {"type": "next"}, {"type": "end-turn"}


def mark(card, owner):
    return {"type": "mark", "card": card, "owner": owner}


def battle(card, attackers, defenders, *sums):
    return [
        {"type": "attack", "card": card, "ships": attackers},
        {"type": "defend", "ships": defenders},
        *({"type": "sum", "total": total} for total in sums),
    ]


@pytest.fixture
def begun(client):
    def begin(*advanced, seats=("Ada", "Bo")):
        table = client.table(seats, mode="assist", dice="real", options={"advanced": advanced})
        table.act(0, NEXT)
        return table

    return begin


def phases(table, steps):
    views = [table.see(0)["view"], *(table.act(0, NEXT)["view"] for _ in range(steps))]
    return [(view["round"], view["turn"], view["phase"][0]) for view in views]


def test_turns_go_through_their_three_phases(begun):
    assert phases(begun(), 6) == [
        (1, 0, "p"),
        (1, 0, "m"),
        (1, 0, "b"),
        (1, 1, "p"),
        (1, 1, "m"),
        (1, 1, "b"),
        (2, 0, "p"),
    ]


def test_simultaneous_battles_start_from_a_rotating_first_player(begun):
    assert phases(begun("simultaneous"), 7) == [
        (1, None, "p"),
        (1, None, "m"),
        (1, 0, "b"),
        (1, 1, "b"),
        (2, None, "p"),
        (2, None, "m"),
        (2, 1, "b"),
        (2, 0, "b"),
    ]


def test_a_battle_marks_the_grid_and_spells_out_the_losses(begun):
    table = begun()
    assert table.act(1, [mark(1, 0), mark(3, 1), *battle(3, 4, 3, 14, 9)])["view"]["owners"] == {"1": 0, "3": 0}
    page = table.page(1)
    assert "The attacker loses 1 ship, and the defender 2 ships." in page
    assert "move the card to them, with 3 ships on it" in page
    assert "Bo retreats 1 ship" in page
    assert "one in a turn" in table.attempt(0, battle(4, 1, 1)).json["error"]


def test_the_grid_calls_the_victory(begun):
    table = begun()
    assert not table.act(0, [mark(card, 1) for card in (1, 11, 21)])["over"]
    assert "One more wins: A4." in table.page(0)
    assert table.act(0, mark(31, 1))["result"] == {"winners": [1], "ending": "conquest", "rounds": 1}


def test_with_simultaneous_orders_the_victory_waits_for_the_last_battle(begun):
    table = begun("simultaneous")
    assert not table.act(0, [*(mark(card, 1) for card in (1, 11, 21, 31)), NEXT, NEXT, NEXT])["over"]
    assert table.act(0, NEXT)["over"]


def test_the_pirates_attack_the_leader(begun):
    table = begun("pirates")
    table.act(0, [mark(1, 0), mark(2, 1), mark(12, 1), *[END_TURN] * 6])
    actions = table.act(0, {"type": "sum", "total": 4})["actions"]
    assert [(action["card"], action["ships"]) for action in actions if action["type"] == "attack"] == [(2, 3), (12, 3)]
    assert table.act(0, battle(12, 3, 2, 10, 4))["view"]["owners"] == {"1": 0, "2": 1}


def test_the_round_can_be_corrected_and_the_last_ends_the_game(begun):
    table = begun()
    table.send(0, "corrections", correction={"type": "set-turn", "round": 50, "seat": 1})
    assert table.act(0, [mark(1, 0), END_TURN])["result"] == {"winners": [0], "ending": "round-limit", "rounds": 50}


def test_two_people_tapping_next_together_move_on_once(begun):
    table = begun()
    prompt = table.see(1)["prompt"]
    table.act(0, NEXT)
    assert table.attempt(1, NEXT, prompt=prompt).status_code == 409
    assert table.see(0)["view"]["phase"] == "movement"


def test_two_people_marking_together_both_land(begun):
    table = begun()
    prompt = table.see(1)["prompt"]
    table.act(0, mark(1, 0))
    assert table.attempt(1, mark(2, 1), prompt=prompt).json["view"]["owners"] == {"1": 0, "2": 1}


def correct(table, type, **fields):
    response = table.send(0, "corrections", correction={"type": type, **fields})
    assert response.status_code == 200, response.json
    return response.json


def test_a_forgotten_colony_uses_up_no_move(begun):
    table = begun()
    table.act(0, NEXT)
    assert correct(table, "set-owner", card=1, owner=0)["view"]["owners"] == {"1": 0}
    assert "Ada makes one move" in table.page(0)
    assert '"type": "set-owner"' in table.page(0, **{"show-planet": 2})


@pytest.mark.parametrize("start_revolts", [True, False])
def test_a17a_a_conquest_wins_only_after_its_start_planet_has_had_the_chance_to_revolt(begun, start_revolts):
    table = begun()
    assert not table.act(0, [*(mark(card, 0) for card in (1, 11, 21)), NEXT, *battle(31, 6, 2, 30, 2)])["over"]
    assert "A1 is empty" in table.page(0)
    if start_revolts:
        correct(table, "set-owner", card=1, owner=None)
    assert table.act(0, END_TURN)["over"] is not start_revolts


def test_a26_a_player_with_no_planet_is_out_and_the_last_one_left_wins(begun):
    table = begun(seats=("Ada", "Bo", "Cy"))
    table.act(0, [mark(1, 0), mark(3, 1), *battle(3, 6, 1, 30, 1)])
    assert "Bo has no colony left" in table.page(0)
    correct(table, "set-out", seat=1, out=True)
    assert table.act(0, END_TURN)["view"]["turn"] == 2
    assert correct(table, "set-out", seat=2, out=True)["result"] == {
        "winners": [0],
        "ending": "last-standing",
        "rounds": 1,
    }


def test_correcting_the_round_or_a_defender_restarts_nothing(begun):
    table = begun()
    table.act(0, [mark(1, 0), *battle(3, 4, 3, 14)])
    correct(table, "set-turn", round=7)
    view = correct(table, "set-owner", card=3, owner=1)["view"]
    assert (view["round"], view["fight"]["attack"], view["fight"]["defender"]) == (7, 14, 1)


def test_a10c_a_player_with_no_colony_cannot_attack(begun):
    table = begun()
    assert "attack" not in {action["type"] for action in table.act(0, NEXT)["actions"]}
    assert "Needs a colony" in table.page(0)
    assert "starts from a colony" in table.attempt(0, battle(3, 1, 1)).json["error"]


def test_a10c_a_fleet_that_emptied_its_last_colony_still_fights_but_only_in_that_turn(begun):
    table = begun("simultaneous")
    table.act(0, [mark(1, 0), NEXT, mark(1, None), NEXT, *battle(3, 1, 3, 1, 18)])
    table.act(0, [NEXT] * 5)
    assert table.see(0)["view"]["turn"] == 0
    assert "starts from a colony" in table.attempt(0, battle(3, 1, 1)).json["error"]
