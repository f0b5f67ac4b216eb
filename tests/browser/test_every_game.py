"""What a browser must do in every game: keep up, stay usable, and animate only if wanted."""

from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from companion.games.registry import GAMES
from tests.browser.phones import heading, seat_at, shows, tap, too_small_or_wide
from tests.playing import TABLE_IDS, TABLES
from tests.server import serving

TABLET = {"width": 820, "height": 1180}


def faults(page):
    """In light and in dark."""
    found = too_small_or_wide(page)
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        violations = Axe().run(page, options={"resultTypes": ["violations"], **options}).response["violations"]
        found += [
            (page.url, scheme, each["id"], each["nodes"][0]["html"])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]
    return found


def test_the_shared_pages_are_accessible(phone):
    page = phone()
    lobby, found = page.url, []
    for path in ("", "tables/none", "?key=wrong"):
        page.goto(lobby + path)
        page.locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")
        found += faults(page)
    assert not found


@pytest.mark.parametrize("game", GAMES)
def test_a_games_own_pages_are_accessible(phone, game):
    page = phone()
    lobby, found = page.url, []
    for path in ("new", "rules", "calculator"):
        page.goto(f"{lobby}{path}/{game}")
        found += faults(page)
    assert not found


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_a_table_is_accessible_on_a_phone_and_on_a_shared_tablet(phone, server, game, mode):
    table, rng = server.table(game, mode), Random(1)
    for _ in range(14):
        position = server.move(table, rng)
    page = seat_at(phone(reduced_motion="reduce"), server, table, position["waiting_for"][0])
    page.locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")
    found, address = faults(page), page.url
    page.goto(f"{address}/history")
    found += faults(page)
    page.set_viewport_size(TABLET)
    page.goto(f"{address}/screen")
    assert not found + faults(page)
    assert page.locator(".decision [data-act], [data-undo], main form").count() == 0
    shows(page, server.move(table, rng)["revision"])


def test_phones_say_when_they_are_cut_off_and_carry_on_after_a_kill(phone, tmp_path):
    with serving(tmp_path) as first:
        tables = [first.table(game) for game in GAMES]
        pages = [seat_at(phone(first), first, table, 1) for table in tables]
        first.process.kill()
    for page in pages:
        expect(page.locator("#offline")).to_be_visible(timeout=20_000)
    with serving(tmp_path, port=first.port) as second:
        for page, table in zip(pages, tables, strict=True):
            shows(page, second.move(table, Random(1))["revision"])
            expect(page.locator("#offline")).to_be_hidden()
            expect(page.locator("[data-undo]")).to_be_enabled()


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_that_slept_is_up_to_date_on_waking_with_no_tap(phone, server, game):
    table, page = server.table(game), phone()
    # As on iOS, a sleeping page's poll never hears anything again, not even an error, and its timers stand still.
    page.add_init_script(
        """window.asleep = true;
        const awake = fetch;
        window.fetch = (address, options) => !asleep ? awake(address, options) :
          new Promise((_, fail) => options.signal.addEventListener("abort", () => fail(options.signal.reason)));
        window.setTimeout = () => {};"""
    )
    seat_at(page, server, table, 1)
    revision = server.move(table, Random(1))["revision"]
    shows(page, 0)
    page.evaluate("asleep = false; document.dispatchEvent(new Event('visibilitychange'))")
    shows(page, revision)


@pytest.mark.parametrize("game", GAMES)
def test_a_roll_tumbles_briefly_unless_motion_is_reduced(phone, server, game):
    table, rng = server.table(game, "assist"), Random(1)
    page = seat_at(phone(), server, table, 0)
    rolled = "document.querySelector('.steps .dice') !== null"
    while not page.evaluate(rolled):
        shows(page, server.move(table, rng)["revision"])
    seconds = """Math.max(...[...document.querySelectorAll('.steps .dice, .steps .dice *')]
        .map((each) => parseFloat(getComputedStyle(each).animationDuration)))"""
    assert 0 < page.evaluate(seconds) < 1
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(seconds) == 0


def test_what_was_folded_away_is_up_to_date_when_it_is_opened(phone, server):
    table = server.table("ashes")
    page = seat_at(phone(), server, table, 1)
    shows(page, server.call(f"/tables/{table['id']}/dice", {"dice": "real"}, table["seats"][0]["token"])[1]["revision"])
    page.get_by_text("Seats and dice").tap()
    expect(page.get_by_role("button", name="Let the app roll from now on")).to_be_visible()


def test_news_for_a_poll_that_began_before_a_tap_keeps_the_half_chosen_move(phone, server):
    table = server.table("ashes")
    page = seat_at(phone(), server, table, 0)
    tap(page, page.locator(".world.home").first)
    question = heading(page)
    shows(page, server.call(f"/tables/{table['id']}/dice", {"dice": "real"}, table["seats"][1]["token"])[1]["revision"])
    assert heading(page) == question


def test_a_game_is_imported_exported_and_deleted_by_taps(phone, finished, tmp_path):
    (file := tmp_path / "game.json").write_bytes(finished("ashes", "assist"))
    page = phone()
    page.get_by_text("Import a game").tap()
    page.get_by_label("An exported table's file").set_input_files(file)
    page.get_by_role("button", name="Import it").tap()
    page.get_by_role("link", name="History").tap()
    page.wait_for_url("**/history")
    assert not faults(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Export to a file").tap()
    assert download.value.path().read_bytes().startswith(b'{"format":"starfold-table"')
    history = page.url
    page.once("dialog", lambda question: question.dismiss())
    page.get_by_role("button", name="Delete").tap()
    assert page.reload().ok
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Delete").tap()
    expect(page.get_by_text("Invite the others")).to_be_visible()
    assert page.goto(history).status == 404


@pytest.mark.parametrize("game", ["ashes", "black-angel"])
def test_done_comes_after_the_last_step_of_a_long_set_up(phone, server, game):
    page = seat_at(phone(), server, server.table(game), 0)
    last, done = page.locator(".steps li").last.bounding_box(), page.locator(".steps > button").bounding_box()
    assert done["y"] >= last["y"] + last["height"] > page.viewport_size["height"]
