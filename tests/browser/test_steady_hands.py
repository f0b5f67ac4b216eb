"""A redraw never touches what is being typed, and a tap acts once on what was under the finger, or not at all."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.phones import heading, seat_at, shows, start_table, tap, undo
from tests.playing import TABLE_IDS, TABLES

near_and_far = pytest.mark.parametrize("slow_guest", [False, True], ids=["laptop", "slow guest"])
PEOPLE = [("", ""), ("", "")]


def position(server, table):
    return server.call(f"/tables/{table['id']}")[1]


def open_correction(page):
    """The first form that has a number field. Gives that field."""
    page.get_by_text("The table and the app differ").tap()
    form = page.locator('[data-region="corrections"] details', has=page.locator("[type=number]")).first
    form.locator("summary").tap()
    return form.locator("[type=number]").first


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_typing_keeps_its_text_focus_and_panel_while_others_move(phone, server, game, mode):
    table = server.table(game, mode)
    rng = Random(1)
    for _ in range(3):
        server.move(table, rng)
    page = seat_at(phone(slow_guest=True), server, table, 1)
    field = open_correction(page)
    field.fill("1")
    shows(page, server.move(table, rng)["revision"])
    page.keyboard.type("2")
    expect(field).to_have_value("12")
    expect(field).to_be_focused()


def test_a_number_that_is_not_one_gets_a_sentence_and_a_draft_lands_whole(phone, server):
    table = server.table("utilizers")
    page = seat_at(phone(), server, table, 1)
    field = open_correction(page)
    add = page.get_by_role("button", name="Add to the correction").first
    for typed, told in (("7.5", "takes a whole number"), ("-3", "cannot be less than 0"), ("", "Type a number")):
        field.fill(typed)
        add.tap()
        expect(page.locator("#problem")).to_contain_text(told)
    field.fill("2")
    tap(page, add)
    page.reload()
    expect(page.locator(".draft")).to_contain_text("The reserve holds 2 ships.")
    assert position(server, table)["revision"] == 0
    tap(page, "Correct the app")
    assert position(server, table)["view"]["reserve"] == 2


@near_and_far
def test_names_outlive_another_phone_sitting_down_and_go_with_a_passed_phone(phone, slow_guest):
    first, second = phone(slow_guest=slow_guest), phone(slow_guest=slow_guest)
    start_table(first, "ashes", [*PEOPLE, ("", "")], "mode=assist")
    first.get_by_label("Name for seat 2").fill("Bea")
    first.get_by_label("Name for seat 3").fill("Cy")
    second.goto(first.url)
    second.evaluate("window.isSamePage = true")
    tap(second, "Sit here")
    assert second.evaluate("window.isSamePage"), "Sitting down loads no page, on which a tap could be lost."
    expect(first.get_by_label("Name for seat 1")).to_have_count(0)
    tap(first, "We will pass this phone around")
    second.get_by_text("Seats and dice").tap()
    expect(second.locator(".seat-row strong")).to_have_text(["Player A", "Bea", "Cy"])


@near_and_far
def test_a_double_tap_moves_on_once(phone, server, slow_guest):
    table = server.table("ashes", "assist")
    page = seat_at(phone(slow_guest=slow_guest), server, table, 0)
    button = page.locator(".decision [data-act]").first
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    # Both taps are made in the page, so that a busy machine cannot stretch the gap between them.
    page.evaluate(
        """async ([x, y]) => {
          document.elementFromPoint(x, y).click();
          await new Promise((resolve) => setTimeout(resolve, 180));
          document.elementFromPoint(x, y).click();
        }""",
        [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2],
    )
    page.locator("main[data-drawn]:not([data-busy])").wait_for()
    assert position(server, table)["revision"] == 1


def test_a_button_that_changes_under_the_finger_does_nothing_and_says_so(phone, server):
    table = server.table("ashes", "assist")
    page = seat_at(phone(has_touch=False, is_mobile=False), server, table, 0)
    page.get_by_role("button", name="Undo").hover()
    shows(page, server.move(table, Random(1))["revision"])
    page.mouse.down()
    shows(page, server.move(table, Random(1))["revision"])
    page.mouse.up()
    expect(page.locator("#problem")).to_contain_text("changed just as you tapped")
    expect(page.locator(".sheet")).to_have_count(0)


def test_a_tap_beside_a_sheet_or_escape_only_closes_it(phone, server):
    table = server.table("ashes", "assist")
    server.move(table, Random(1))
    page = seat_at(phone(), server, table, 0)
    beneath = page.get_by_role("link", name="History").bounding_box()
    for close in (
        lambda: page.touchscreen.tap(beneath["x"] + 9, beneath["y"] + 9),
        lambda: page.keyboard.press("Escape"),
    ):
        tap(page, "Undo")
        expect(page.locator(".sheet")).to_contain_text("last step?")
        expect(page.locator(".settling")).to_have_count(0)
        close()
        expect(page.locator(".sheet")).to_have_count(0)
    assert (position(server, table)["revision"], "/history" in page.url) == (1, False)


def test_undo_on_a_passed_phone_shows_nobodys_cards(phone):
    page = phone()
    start_table(page, "ashes", [("Ada", ""), ("Bo", "")])
    tap(page, "We will pass this phone around")
    tap(page, "I am Ada")
    tap(page, page.locator(".decision [data-act*=pass]"))
    assert heading(page) == "Pass the phone to Bo"
    undo(page, "Bo takes it back")
    assert heading(page) == "Pass the phone to Ada"
    expect(page.locator(".world.home")).to_have_count(0)
    expect(page.locator(".steps")).to_contain_text("Bo takes back Ada's last step")


def test_a_turn_changes_the_title_and_if_wanted_chimes_and_buzzes(phone, server):
    table = server.table("ashes")
    page = phone()
    page.add_init_script(
        """window.alerts = [];
        navigator.vibrate = () => alerts.push("buzz");
        OscillatorNode.prototype.start = () => alerts.push("note");
        OscillatorNode.prototype.stop = () => {};"""
    )
    seat_at(page, server, table, 1)
    page.get_by_text("Seats and dice").tap()
    page.get_by_label("Sound and vibrate").check()
    page.evaluate("alerts.length = 0")
    assert not page.title().startswith("Your turn")
    while 1 not in (moved := server.move(table, Random(1)))["waiting_for"]:
        pass
    shows(page, moved["revision"])
    assert (page.title().startswith("Your turn"), page.evaluate("alerts")) == (True, ["buzz", "note", "note"])


def test_the_rules_keep_a_reader_present_lead_back_and_fit_large_text(phone, server):
    table = server.table("ashes", "assist")
    page = seat_at(phone(), server, table, 0)
    enlarge = "document.documentElement.style.fontSize = document.body.style.fontSize = '26px'"
    page.evaluate(enlarge)
    lines = """(button) => {
      const text = new Range();
      text.selectNodeContents(button);
      return text.getClientRects().length;
    }"""
    assert page.locator("[data-undo]").evaluate(lines) == 1
    with page.expect_response(f"**/api/v1/tables/{table['id']}"):
        page.get_by_role("link", name="Rules", exact=True).tap()
    back = page.get_by_role("link", name="Back to the table")
    expect(back).to_be_in_viewport()
    for game in ("ashes", "utilizers", "black-angel"):
        page.goto(page.url.rpartition("/")[0] + f"/{game}")
        page.evaluate(enlarge)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, game
    back.tap()
    page.wait_for_url(f"**/tables/{table['id']}")


def test_a_file_that_is_too_large_is_refused_before_it_is_sent(phone):
    page = phone()
    page.get_by_text("Import a game").tap()
    chooser = page.get_by_label("An exported table's file")
    chooser.set_input_files({"name": "big.json", "mimeType": "application/json", "buffer": bytes(6_000_000)})
    expect(page.locator("#problem")).to_have_text("big.json is too large: a table's file has at most 5 MB.")
    assert chooser.input_value() == ""
