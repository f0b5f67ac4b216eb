import re

from playwright.sync_api import expect

from tests.browser.phones import heading, start_table, tap, too_small_or_wide


def status(page):
    return page.locator(".status h1").inner_text()


def cells_of(page, piece):
    return set(
        page.locator(f'[data-piece="{piece}"]:not(.gone)').evaluate_all("all => all.map(one => one.dataset.cell)")
    )


def walk_through(page):
    """Gives each step's words, and whether it had an arrow and a reason."""
    steps = []
    while page.locator(".walk").count():
        expect(page.locator(".walk .primary")).to_be_enabled(timeout=20_000)
        steps.append(
            (page.locator(".walk h2").inner_text(), page.locator(".arrow").count(), page.locator(".why").count())
        )
        assert not too_small_or_wide(page)
        tap(page, page.locator(".walk .primary"))
    return steps


def wait_for_turn(page):
    page.locator(".walk, .decision:visible :is(button, .quiet)").first.wait_for()
    return walk_through(page)


def test_two_rounds_against_the_bot_by_tapping(phone):
    page = phone()
    start_table(page, "utilizers", [("", "normal"), ("Ada", "")])
    steps = wait_for_turn(page)
    assert steps[0][0] == "Set out the pieces"
    assert steps[-1][0] == "Check the table against the map"
    for round in (1, 2):
        assert status(page).startswith(f"Round {round} of 16")
        tap(page, "None")
        if page.locator(".spot.ready").count():
            before = cells_of(page, "ship-1") | cells_of(page, "cruiser-1")
            tap(page, page.locator(".spot.ready").first)
            lit = page.locator(".spot.fly").first
            assert lit.bounding_box()["width"] >= 40
            cell = lit.get_attribute("aria-label").split()[-1]
            tap(page, lit)
            assert (cells_of(page, "ship-1") | cells_of(page, "cruiser-1")) - before == {cell}
        tap(page, "End my moves")
        if page.get_by_role("button", name="No more attacks").is_visible():
            tap(page, "No more attacks")
        page.locator(".walk").wait_for()
        steps += walk_through(page)
    assert status(page).startswith("Round 3 of 16")
    assert all(arrows and reasons for words, arrows, reasons in steps if words.startswith(("Move", "Jump")))
    assert any(re.search(r"ship from the reserve on \w+|Move the ship on \w+ to", words) for words, _, _ in steps)


def test_a_person_plays_the_utilizers_with_real_dice_and_corrections(phone):
    page = phone()
    start_table(page, "utilizers", [("Ute", ""), ("", "easy")], "dice=real", sides=("utilizers", "anarchy"))
    walk_through(page)
    tap(page, "Supply")
    tap(page, "1")
    for cell in ("D5", "D4", "E4", "F5", "E6"):
        tap(page, f"Put it on {cell}")
    tap(page, "1")
    assert (cells_of(page, "ship"), cells_of(page, "block")) == ({"D4", "E4", "F5", "E6"}, {"D6"})

    tap(page, "The ship on E6")
    tap(page, "Tow D6")
    tap(page, "Fly to F6")
    tap(page, "Put it on G5")
    assert cells_of(page, "block") == {"G5"}

    page.get_by_text("The table and the app differ").tap()
    tap(page, "Add, move or remove pieces")
    tap(page, "cruiser of Bot B")
    tap(page, "Put on F4")
    assert "F4" in cells_of(page, "cruiser-1")
    tap(page, "ship of Bot B")
    tap(page, "Put on D3")
    tap(page, "Done")
    tap(page, "The ship on D5")
    tap(page, "Fly to C4")
    tap(page, "End operations")
    tap(page, "Why not F4?")
    assert page.locator("#problem").inner_text() == "A cruiser takes 3 attackers; 2 are next to it."
    tap(page, "D3 from C4, D4")
    assert heading(page).startswith("Roll for the attack on D3")
    tap(page, "6")
    assert "D3" in cells_of(page, "block")


def test_the_map_zooms_and_keeps_its_place(phone):
    page = phone()
    start_table(page, "utilizers", [("Ute", ""), ("", "easy")])
    sheet = page.locator(".chart-sheet")
    whole = sheet.bounding_box()["width"]
    page.get_by_role("button", name="Zoom in").tap()
    zoomed = sheet.bounding_box()["width"]
    assert whole <= 360 < zoomed
    tap(page, page.locator(".walk .primary"))
    assert sheet.bounding_box()["width"] == zoomed

    box = page.locator(".chart-window").bounding_box()
    x, y, touch = box["x"] + box["width"] / 2, min(700, box["y"] + 40), page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60)):
        fingers = [{"x": x + side * gap, "y": y, "id": side + 1} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_function("width => document.querySelector('.chart-sheet').offsetWidth > width", arg=zoomed * 1.8)


def test_two_assisted_rounds_by_tapping(phone):
    page = phone()
    start_table(
        page,
        "utilizers",
        [("Ute", ""), ("Ada", ""), ("Bo", "")],
        "mode=assist",
        "dice=real",
        sides=("utilizers", "anarchy", "union"),
    )
    page.get_by_role("button", name="We will pass this phone around").tap()
    page.get_by_role("heading", name="Set up").wait_for()
    for button in ("Supply", "3"):
        tap(page, button)
    for _ in range(2):
        for button in ("4", "Unpack", "Enter", "End operations", "One arrives", "Cruiser", "2"):
            tap(page, button)
        assert "A cruiser takes 3 attackers; 2 are next to it." in page.locator(".decision").inner_text()
        tap(page, "4")
        assert "Need 4 50%\nNormally 5, −1 for extra attackers" in page.locator(".chance").inner_text()
        assert not too_small_or_wide(page)
        tap(page, page.locator(".decision .primary"))
        tap(page, "4")
        assert "Remove the cruiser, and put 2 blocks" in page.locator(".steps").inner_text()
        for button in ("No more attacks", "5", "Attack", "3", "End round"):
            tap(page, button)
    assert status(page).startswith("Round 3 of 16")
    # Each round brought two ships and lost one, and its block made two and its entry took one.
    assert page.locator(".counts b").all_inner_texts() == ["6/20", "8/10", "6"]
