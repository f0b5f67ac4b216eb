"""The Utilizers' turn on one screen or step by step, and the screens of a photo."""

import pytest

from companion.games.utilizers.events import TakesRole
from companion.games.utilizers.tracked import events as told
from companion.web.games.utilizers.net_moves import net_moves
from companion.web.games.utilizers.overlay import OUTLINE
from companion.web.games.utilizers.steps import steps_of
from generator.games.utilizers.cells import RADIUS
from tests.companion.utilizers.positions import SAY
from tests.pages import offered, words

SOLO = [{"name": "Brass", "bot": "easy", "side": "utilizers"}, {"name": "Ada", "side": "federation"}]


def pairs(text):
    return tuple(tuple(each.split(":")) for each in text.split())


def put(placed):
    return told.Puts(0, "block", (), placed=pairs(placed))


def fly(lifted, placed, **facts):
    return told.Flies(
        0, "ship", pairs(lifted)[0][0], pairs(placed)[0][0], lifted=pairs(lifted), placed=pairs(placed), **facts
    )


def brief(events, *rolls):
    return [SAY(each).text if each not in rolls else "roll" for each in net_moves(events, rolls)]


def test_no_block_is_put_down_only_to_be_picked_up():
    income = put("D6:block")
    unpack = fly("E4:ship D6:block", "D6:ship")
    assert brief([income, unpack]) == ["Move the ship from E4 to D6."]


def test_a_block_that_comes_and_is_towed_is_put_where_it_ends():
    tow = fly("E4:ship D6:block", "G4:ship", towed=("D6",))
    turn = [put("D6:block"), tow, put("H4:block")]
    assert brief(turn) == ["Move the ship from E4 to G4.", "Put a block on H4."]


def test_a_ship_that_takes_anothers_cell_keeps_its_own_arrow():
    turn = [fly("E4:ship", "G4:ship"), fly("C4:ship", "E4:ship")]
    assert brief(turn) == ["Move the ship from E4 to G4.", "Move the ship from C4 to E4."]


def test_a_piece_is_not_taken_off_for_its_like_to_be_put_there():
    turn = [
        told.Builds(0, "supply", "E6", (), lifted=pairs("D6:block E6:block"), placed=pairs("E6:supply")),
        put("D6:block F6:block"),
    ]
    assert brief(turn) == [
        "Remove the block from E6.",
        "Put the Supply mothership on E6.",
        "Put a block on F6.",
    ]


def test_a_ship_that_a_roll_destroys_is_removed_after_that_roll_even_if_another_takes_its_cell():
    hits = [told.Hits(1, "ship", cell, ("G4",), 3, 5, lifted=pairs(f"{cell}:ship")) for cell in ("F4", "H4")]
    assert brief([*hits, fly("C4:ship", "F4:ship")], *hits) == [
        "roll",
        "Remove the ship from F4.",
        "roll",
        "Remove the ship from H4.",
        "Move the ship from C4 to F4.",
    ]


def test_an_unchanged_role_gets_no_step():
    turn = [TakesRole(0, "supply")]
    assert (steps_of(turn, role="supply"), len(steps_of(turn, role="attack"))) == ([], 1)


@pytest.fixture
def solo(client):
    """Set out, and with the Utilizers' first turn still to carry out."""
    table = client.table(SOLO, game="utilizers")
    table.next_up()
    table.send(1, "place", place=[table.see(1)["revision"] + 1, 0])
    while table.see(1)["view"]["round"] == 1:
        table.act(1, {"type": "done"})
        table.next_up()
    return table


def tap(table, page, kind):
    sent = offered(page, kind)[0]
    route, body = {"place": ("place", {"place": sent}), "act": ("actions", {"action": sent})}[kind]
    assert table.send(1, route, prompt=table.see(1)["prompt"], **body).status_code == 200


def last_own_step(table):
    return max(step["revision"] for step in table.history(1) if step["seat"] == 1)


def moves_on(page):
    return words(page.partition('<ol class="plain changes">')[2].partition("</ol>")[0])


@pytest.mark.slow
def test_step_3_is_still_step_3_after_a_reload_and_a_correction(solo):
    walking = {"show-steps": last_own_step(solo)}
    for _ in range(2):
        tap(solo, solo.page(1, **walking), "place")
    assert "Step 3 of" in words(solo.page(1, **walking))
    rest = moves_on(solo.page(1))
    solo.send(1, "corrections", correction={"type": "put-piece", "cell": "A17", "piece": "block"})
    assert "Step 3 of" in words(solo.page(1, **walking))
    assert moves_on(solo.page(1)) == rest != ""
    assert "On: the block on A17." in words(solo.page(1))


def test_a_lit_cells_outline_stays_below_the_two_sides_between_which_its_name_is():
    heights = [float(corner.split()[1]) for corner in OUTLINE[1:].split("L")]
    assert (min(heights) > -RADIUS / 2, max(heights) > 0.8 * RADIUS) == (True, True)


def test_against_the_deck_the_set_up_comes_first_and_then_its_landing(client):
    table = client.table([SOLO[0] | {"bot": "deck"}, SOLO[1]], game="utilizers")
    page = table.page(1)
    assert "the credits marker on 0." in words(page)
    assert ("Utilizers' reserve" in words(page), 'data-piece="ship"' in page) == (False, False)
    tap(table, page, "place")
    assert "mothership on" in moves_on(table.page(1))
