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
    assert table.act(1, [mark(3, 1), *battle(3, 4, 3, 14, 9)])["view"]["owners"] == {"3": 0}
    page = table.page(1)
    assert "The attacker loses 1 ship, and the defender 2 ships." in page
    assert "put their marker and 3 ships on it" in page
    assert "Bo retreats 1 ship" in page
    assert "one in a turn" in table.attempt(0, battle(4, 1, 1)).json["error"]


def test_the_grid_calls_the_victory(begun):
    table = begun()
    assert not table.act(0, [mark(card, 1) for card in (1, 11, 21)])["over"]
    assert "one more wins" in table.page(0)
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
    table.send(0, "corrections", correction={"type": "set-turn", "round": 40, "seat": 1})
    assert table.act(0, [mark(1, 0), END_TURN])["result"] == {"winners": [0], "ending": "round-limit", "rounds": 40}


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
