"""What is picked or typed stays until it is sent, is cancelled or stops being legal, and then its player is told."""

from random import Random
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.phones import heading, seat_at, shows, start_table, tap
from tests.playing import TABLE_IDS, TABLES, any_action

LOST = "no longer fits"
PICKS = (
    '.decision button[data-pick]:enabled:not(.quiet-button):not([data-pick*="show-"]):not([data-pick*="null"])'
    ", .showing .lit[data-pick]"
)
FILL_EVERY_FORM = """() => {
  for (const field of document.querySelectorAll("main [data-key]")) {
    if (field.options) field.selectedIndex = (field.selectedIndex + 1) % field.options.length;
    else if (field.type === "number") field.value = Number(field.value) === 2 ? 1 : 2;
    else if (field.type === "text") field.value = "Zoë";
    else continue;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
}"""
ENTERED = """() => ({
  step: document.querySelector(".decision h2").firstChild.textContent,
  pressed: [...document.querySelectorAll('.decision [aria-pressed="true"]')].map((each) => each.textContent),
  fields: Object.fromEntries(
    [...document.querySelectorAll("main [data-key]")].map((each) => [each.dataset.key, each.value])),
})"""


class Other:
    """Another seat's phone."""

    def __init__(self, server, table, seat):
        self.server, self.path, self.token = server, f"/tables/{table['id']}", table["seats"][seat]["token"]

    def see(self):
        return self.server.call(self.path, token=self.token)[1]

    def send(self, route, **body):
        status, position = self.server.call(f"{self.path}/{route}", {"id": uuid4().hex} | body, self.token)
        assert status == 200, position
        return position["revision"]

    def act(self, action):
        return self.send("actions", prompt=self.see()["prompt"], action=action)

    def undo(self):
        return self.send("undo", revision=self.see()["revision"])


def settled(page, revision=None):
    if revision is not None:
        shows(page, revision)
    page.locator("main:not([data-busy])").wait_for()
    return page


def visit_history_and_go_back(page):
    page.get_by_role("link", name="History").tap()
    page.wait_for_url("**/history")
    page.go_back()


def harmless_correction(game, mode, view):
    """It changes nothing that the seat in turn is choosing among."""
    match game, mode:
        case "ashes", "tracked":
            card, world = next(iter(view["worlds"].items()))
            return {"type": "set-planet", "card": int(card), "ships": world["ships"]}
        case "ashes", "assist":
            return {"type": "set-out", "seat": 1, "out": False}
        case "utilizers", "tracked":
            return {"type": "set-reserve", "ships": view["reserve"]}
        case "utilizers", "assist":
            return {"type": "set-counts", "reserve": view["reserve"]}
        case "black-angel", _:
            return {"type": "set-station", "seat": 1, "colour": "green", "robots": 1}


def decisions_of_each_kind(server, table, rng, moves):
    """Plays on at random, and stops the first time that each set of action types is on offer. Yields its seat."""
    met = set()
    for _ in range(moves):
        positions = [Other(server, table, seat).see() for seat in range(2)]
        if positions[0]["over"]:
            return
        seat = positions[0]["waiting_for"][0]
        types = frozenset(action["type"] for action in positions[seat]["actions"])
        if types not in met:
            met.add(types)
            yield seat
        Other(server, table, seat).act(any_action(Other(server, table, seat).see()["actions"], rng))


def open_corrections(page):
    settled(page).evaluate("document.querySelector('[data-region=corrections]').open = true")
    expect(page.locator("[data-region=corrections] > :not(summary)").first).to_be_attached()


def correct_and_undo(page, other, correction):
    settled(page, other.send("corrections", correction=correction))
    yield
    settled(page, other.undo())
    yield


def switch_dice(page, other, correction):
    """Only the note of it: at a table with no roll waiting, nothing else changes."""
    if {"type": "roll"} not in other.see()["actions"] and not page.locator('[data-act*="roll"]').count():
        for dice in ("app", "real"):
            settled(page, other.send("dice", dice=dice))
            yield


def reload(page, other, correction):
    page.reload()
    open_corrections(page)
    yield


def leave_while_corrected(page, other, correction):
    page.get_by_role("link", name="History").tap()
    page.wait_for_url("**/history")
    other.send("corrections", correction=correction)
    revision = other.undo()
    page.go_back()
    open_corrections(settled(page, revision))
    yield


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_every_form_outlasts_other_seats_reloads_and_back(phone, server, game, mode):
    rng = Random(f"{game}/{mode}")
    table = server.table(game, mode, dice="real")
    page, checked = phone(reduced_motion="reduce"), 0
    for seat in decisions_of_each_kind(server, table, rng, 120):
        own, other = Other(server, table, seat), Other(server, table, 1 - seat)
        own.send("place", place=[own.see()["revision"] + 1, 0])
        # The last round's picks were left unsent, and the table has moved on.
        page.evaluate("localStorage.clear()")
        settled(seat_at(page, server, table, seat))
        picks = page.locator(PICKS).locator("visible=true")
        if not picks.count() and not page.locator(".decision [data-key]").count():
            continue
        for _ in range(rng.choice([1, 2])):
            if picks.count():
                tap(page, picks.nth(rng.randrange(picks.count())))
        open_corrections(page)
        page.evaluate(FILL_EVERY_FORM)
        entered = page.evaluate(ENTERED)
        correction = harmless_correction(game, mode, other.see()["view"])
        for disturb in rng.sample([correct_and_undo, switch_dice, reload, leave_while_corrected], 4):
            for _ in disturb(page, other, correction):
                assert page.evaluate(ENTERED) == entered, disturb.__name__
                assert page.locator("#problem").is_hidden(), disturb.__name__
        checked += 1
    assert checked


def test_a_final_score_outlasts_all_that_others_do_and_the_right_player_wins(phone, server):
    table = server.table("black-angel", "assist")
    bo = Other(server, table, 1)
    bo.send("corrections", correction={"type": "end-play", "arrived": False})
    bos_score = {"type": "tally", "seat": 1, "points": 50, "stores": 0}
    bo.act(bos_score)
    page = seat_at(phone(), server, table, 0)
    tap(page, page.locator("#tile-A01"))
    page.get_by_label("Points on the score track").fill("48")
    page.get_by_label("Resting robots").fill("0")
    page.locator('[name="kept_orange"]').fill("1")
    entered = page.evaluate(ENTERED)

    settled(page, bo.undo())
    for arrived in (True, False):
        settled(page, bo.send("corrections", correction={"type": "end-play", "arrived": arrived}))
    tap(page, "Count for another player")
    tap(page, "Bo Not counted yet")
    tap(page, page.locator("#tile-A02"))
    tap(page, page.locator("#tile-A02"))
    tap(page, page.locator("#tile-A02"))
    page.get_by_label("Points on the score track").fill("50")
    page.get_by_label("Resting robots").fill("0")
    tap(page, "Add it up")
    visit_history_and_go_back(page)
    after = settled(page).evaluate(ENTERED)
    assert (after["step"], after["pressed"]) == (entered["step"], entered["pressed"])
    tap(page, "Add it up")
    # A01 gives 6 points for the orange delegation, which lifts Ada from 48 past the 50 of Bo.
    assert bo.see()["result"]["winners"] == [0]


def simultaneous_table(server):
    """Both seats have a colony, and are giving their orders."""
    table = server.table("ashes", options={"advanced": ["simultaneous"]})
    for seat in range(2):
        player = Other(server, table, seat)
        player.act(next(action for action in player.see()["actions"] if action["type"] == "found"))
    return table


def test_a_reorganisation_outlasts_another_seats_change_of_mind(phone, server):
    table = simultaneous_table(server)
    ada, page = Other(server, table, 0), seat_at(phone(), server, table, 1)
    tap(page, "Reorganise")
    tap(page, page.locator(".world.open").first)
    tap(page, "One fewer")
    entered = page.evaluate(ENTERED)
    for change in (
        lambda: ada.act({"type": "pass"}),
        lambda: ada.send("corrections", correction={"type": "withdraw-order"}),
        ada.undo,
        ada.undo,
    ):
        assert settled(page, change()).evaluate(ENTERED) == entered
        expect(page.locator(".to-place")).to_have_text("Still to place: 1")
        assert "corrects the app" not in page.locator("main").inner_text()


def test_a_pick_that_stops_being_legal_is_dropped_and_its_player_is_told(phone, server):
    table = server.table("ashes", "assist")
    ada = Other(server, table, 0)
    for _ in range(2):
        ada.act({"type": "next"})
    page = seat_at(phone(), server, table, 1)
    tap(page, "Found a colony")
    assert heading(page) == "Which planet does Ada turn up?"
    settled(page, ada.act({"type": "end-turn"}))
    expect(page.locator("#problem")).to_contain_text(LOST)
    assert heading(page) == "Bo produces"


def test_a_target_that_is_corrected_away_is_told_even_to_a_phone_that_was_elsewhere(phone, server):
    table = server.table("ashes")
    rng = Random(1)
    while not any(action["type"] == "conquer" for action in Other(server, table, 0).see()["actions"]):
        server.move(table, rng)
    page = seat_at(phone(), server, table, 0)
    target = page.locator(".world:is(.target, .risky)").first
    card = int(target.evaluate("(button) => JSON.parse(button.dataset.pick).card"))
    tap(page, target)
    page.get_by_role("link", name="History").tap()
    page.wait_for_url("**/history")
    Other(server, table, 1).send("corrections", correction={"type": "set-planet", "card": card, "owner": 0})
    page.go_back()
    expect(page.locator("#problem")).to_contain_text(LOST)


def test_on_a_passed_phone_each_seat_keeps_its_own_picks(phone):
    page = phone()
    start_table(page, "ashes", [("Ada", ""), ("Bo", "")])
    tap(page, "We will pass this phone around")
    tap(page, "I am Ada")
    tap(page, page.locator(".world.home").first)
    question = heading(page)
    tap(page, "Show Bo's cards")
    assert heading(page) == "Waiting for Ada"
    tap(page, "Hide Bo's cards")
    page.reload()
    assert heading(settled(page)) == "Pass the phone to Ada"
    tap(page, "I am Ada")
    assert heading(page) == question


def test_the_form_of_a_new_table_is_as_it_was_after_back(phone):
    page = phone()
    seats = [("Ada", ""), ("Bo", ""), ("Cy", "easy"), ("Di", "")]
    start_table(page, "ashes", seats, "dice=real")
    page.go_back()
    rows = page.locator(".seat-row:visible")
    expect(rows).to_have_count(4)
    assert [
        tuple(row.locator(f"[name={name}]").input_value() for name in ("name", "bot")) for row in rows.all()
    ] == seats
    expect(page.locator("[name=dice][value=real]")).to_be_checked()
