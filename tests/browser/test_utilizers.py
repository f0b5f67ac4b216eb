import io
import re

from PIL import Image
from playwright.sync_api import expect

from components.utilizers.hexes import BY_NAME, NEXT_TO, names
from components.utilizers.load import load
from components.utilizers.star_map import terrain_of
from tests.browser.phones import heading, seat_at, start_table, tap, too_small_or_wide
from tests.companion.utilizers.positions import fleet
from tests.photos.camera import photo_of

SPACE = terrain_of(load().sites).space


def status(page):
    return page.locator(".status h1").inner_text()


def cells_of(page, piece):
    return set(
        page.locator(f'[data-piece="{piece}"]:not(.gone)').evaluate_all("all => all.map(one => one.dataset.cell)")
    )


def solo(phone, server, script="", **options):
    """Ada's phone, at the Utilizers' first turn. Gives it with a way to ask for the table's view."""
    seats = [{"name": "Brass", "bot": "easy"}, {"name": "Ada", "side": "federation"}]
    table = server.table("utilizers", seats=seats)
    page = phone(**options)
    page.add_init_script(script)
    tap(seat_at(page, server, table, 1), "They are set out")
    wait_for_their_turn(page)
    return page, lambda: server.call(f"/tables/{table['id']}")[1]["view"]


def wait_for_their_turn(page):
    page.locator(".summary .primary:enabled").wait_for()


def test_a_turn_is_one_screen_whose_numbers_are_on_the_map_and_its_steps_are_a_tap_away(phone, server):
    page, _ = solo(phone, server)
    lines = page.locator(".changes li").count()
    expect(page.locator(".changes")).to_contain_text(re.compile("Put the .* mothership"))
    assert set(page.locator(".numbered").all_text_contents()) <= {str(number + 1) for number in range(lines)}
    assert set(page.locator(".changes b").all_inner_texts()) == set(
        page.locator(".label :last-child").all_text_contents()
    )
    assert page.locator(".label :last-child").first.bounding_box()["height"] >= 12
    assert not too_small_or_wide(page)

    for button in ("Done", "None", "End my moves", "No more attacks"):
        if page.get_by_role("button", name=button).is_visible():
            tap(page, button)
    wait_for_their_turn(page)
    whole_turn = page.locator(".changes").last.inner_text()
    tap(page, "Steps")
    page.get_by_role("button", name="Next").dblclick()
    expect(page.locator(".walk")).to_contain_text("Step 2 of")
    page.locator("main:not([data-busy])").wait_for()
    tap(page, "Next")
    page.get_by_role("link", name="Rules").tap()
    page.wait_for_url("**/rules/*")
    page.go_back()
    page.reload()
    expect(page.locator(".walk")).to_contain_text("Step 3 of")
    tap(page, "The rest on one screen")
    assert len(page.locator(".changes").last.inner_text()) < len(whole_turn)
    page.get_by_role("button", name="Done").dblclick()
    expect(page.locator(".decision")).to_contain_text("One work order")
    page.reload()
    expect(page.locator(".decision")).to_contain_text("One work order")


def test_a_round_by_tapping_ends_with_its_last_move(phone, server):
    page, _ = solo(phone, server)
    tap(page, "Done")
    tap(page, "None")
    while "Move the" in heading(page):
        lit = page.locator(".spot.fly").first
        if lit.bounding_box()["width"] < 32:
            # From afar, the first tap zooms in.
            lit.tap()
        tap(page, lit)
    for button in ("End my moves", "No more attacks"):
        if page.get_by_role("button", name=button).is_visible():
            tap(page, button)
    wait_for_their_turn(page)
    assert status(page).startswith("Round 2 of 16")


def on_the_screen_alone(phone, server, pieces, **options):
    """Ada's phone as her turn begins, against a person."""
    seats = [{"name": "Ute", "side": "utilizers"}, {"name": "Ada", "side": "federation"}]
    table = server.table("utilizers", seats=seats, cardboard=False)
    corrections = [{"type": "set-position", "pieces": pieces}, {"type": "set-turn", "round": 1, "seat": 1}]
    path, token = f"/tables/{table['id']}", table["seats"][1]["token"]
    assert server.call(f"{path}/corrections", {"id": "set", "correction": corrections}, token)[0] == 200
    page = seat_at(phone(viewport={"width": 390, "height": 844}, **options), server, table, 1)
    return page, lambda: server.call(path)[1]["view"]


def all_in_sight(page):
    """The whole of the present choice, beneath a map that has a third of the window."""
    choice, chart = (page.locator(part).bounding_box() for part in (".decision", ".chart-window"))
    return choice["y"] + choice["height"] <= 844 and chart["height"] > 844 / 3


def test_a_turn_is_played_by_touching_the_map_and_one_tap_makes_all_attacks(phone, server):
    pieces = {"ship-1": ["A9", "A11", "B9"], "colony-1": ["B8"], "ship": ["C10", "A7"]}
    page, view = on_the_screen_alone(phone, server, pieces, reduced_motion="reduce")
    assert all_in_sight(page)
    page.locator('.things [data-about^="A Utilizer ship"]').first.tap()
    expect(page.locator("#problem")).to_contain_text("It is destroyed on 3 or more")
    tap(page, "at the planet on B8")
    assert all_in_sight(page)
    tap(page, "Back")
    tap(page, "None")
    for start, cell in (("A9", "A8"), ("A11", "B10")):
        tap(page, f"Ship on {start}")
        lit = page.get_by_role("button", name=f"Fly to {cell}")
        assert (all_in_sight(page), lit.bounding_box()["width"] >= 40) == (True, True)
        tap(page, lit)
    page.get_by_role("button", name="All attack").tap()
    expect(page.locator(".ticker :is(.event-hit, .event-miss)")).to_have_count(2)
    assert view()["phase"] == "operations"


def test_a_move_flies_across_the_map_and_leaves_it_as_it_is(phone, server):
    page, _ = on_the_screen_alone(phone, server, {"ship-1": ["A9", "A11"], "ship": ["C10"]})
    page.locator("body:not([data-playing])").wait_for()
    tap(page, "None")
    page.evaluate(
        """new MutationObserver(() => (window.flown ??= document.querySelector(".stage img")?.src))
        .observe(document.querySelector(".stage"), { childList: true })"""
    )
    tap(page, "Fly to B10")
    page.locator("body:not([data-playing])").wait_for()
    assert "token-ship-0" in page.evaluate("flown")
    assert page.locator(".stage > *, .awaited").count() == 0


def read_aloud(page):
    """Each thing that Chromium gives a screen reader, as its role, name and description."""
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    facts = ("role", "name", "description")
    return [tuple(node.get(fact, {}).get("value", "") for fact in facts) for node in nodes if not node["ignored"]]


def press(page, name):
    button = page.locator("main").get_by_role("button", name=name).first
    page.locator("main:not([data-busy])").wait_for()
    drawn = page.locator("main").get_attribute("data-drawn")
    button.press("Enter")
    page.locator(f'main:not([data-drawn="{drawn}"]):not([data-busy])').wait_for()


def test_a_screen_reader_gets_the_pieces_by_name_and_cell_and_can_play_a_turn(phone, server):
    page, view = solo(phone, server)
    press(page, "Done")
    press(page, "None")
    heard, pieces = read_aloud(page), view()["pieces"]
    images = {name for role, name, _ in heard if role == "image"}
    assert "" not in images
    assert {f"Ada's colony on {cell}" for cell in pieces["colony-1"]} <= images
    assert {f"the Utilizer ship on {cell}" for cell in pieces["ship"]} <= images
    assert any("Blue portals 1 to 6 are on E5, K3, Q5, Q13, K15 and E13." in name for name in images)
    assert not any(name.startswith("Why not") for _, name, _ in heard)
    flight = next(name for _, name, near in heard if name.startswith("Fly to") and "Ada's colony on" in near)
    page.get_by_role("button", name="Whole map").press("Enter")
    press(page, re.compile(f"^{flight}$"))
    assert flight.split()[-1] in view()["pieces"]["ship-1"]
    expect(page.locator(".decision")).to_be_focused()
    for button in ("End my moves", "No more attacks"):
        if page.get_by_role("button", name=button).is_visible():
            press(page, button)
    wait_for_their_turn(page)
    assert status(page).startswith("Round 2 of 16")


def test_a_hint_and_the_warning_appear_by_themselves_once_they_are_found(phone, server):
    table = server.table("utilizers", seats=[{"name": "Brass", "bot": "easy"}, {"name": "Ada", "side": "federation"}])
    page = seat_at(phone(), server, table, 1)
    tap(page, "They are set out")
    wait_for_their_turn(page)
    tap(page, "Done")
    path, token = f"/tables/{table['id']}", table["seats"][1]["token"]
    whole_fleet = server.call(path)[1]["view"]["pieces"] | {"ship": fleet().split()}
    whole_fleet |= {piece: [] for piece in whole_fleet if piece not in ("ship", "colony-1", "headquarters-1")}
    server.call(
        f"{path}/corrections", {"id": "fleet", "correction": {"type": "set-position", "pieces": whole_fleet}}, token
    )
    expect(page.locator(".threat")).to_contain_text("Their whole fleet is on the map.")
    tap(page, "Hint")
    tap(page, "Do it")
    assert server.call(path)[1]["view"]["phase"] == "moves"


def photograph(page, picture):
    """Gives the size of what the phone sent."""
    page.locator("main:not([data-busy])").wait_for()
    with page.expect_file_chooser() as camera:
        page.locator("[data-camera]:visible").first.tap()
    assert camera.value.element.get_attribute("capture") == "environment"
    with page.expect_response("**/photo?*", timeout=90_000) as answer:
        camera.value.set_files({"name": "board.jpg", "mimeType": "image/jpeg", "buffer": picture})
    return int(answer.value.request.header_value("content-length"))


def moved_on_the_cardboard(pieces):
    """One of Ada's ships goes to an empty cell beside it."""
    taken = {cell for cells in pieces.values() for cell in cells}
    for piece in ("ship-1", "cruiser-1"):
        for start in pieces[piece]:
            for cell in set(names(NEXT_TO[BY_NAME[start]] & SPACE)) - taken:
                return pieces | {piece: [cell if each == start else each for each in pieces[piece]]}, start, cell
    raise AssertionError("No ship can move.")


def test_three_rounds_by_photo_alone(phone, server):
    page, view = solo(phone, server, "addEventListener('pointerdown', () => (window.taps = (window.taps ?? 0) + 1))")
    for round_ in (1, 2, 3):
        assert status(page).startswith(f"Round {round_} of 16")
        page.evaluate("taps = 0")
        tap(page, "Done")
        pieces, start, cell = moved_on_the_cardboard(view()["pieces"])
        photograph(page, photo_of(pieces, seed=round_))
        expect(page.locator(".changes li")).to_have_text([re.compile(f"has gone from {start} to {cell}")])
        assert not too_small_or_wide(page)
        tap(page, page.locator(".photo .primary"))
        wait_for_their_turn(page)
        # The camera's own shutter and "use this photo" make two more.
        assert page.evaluate("taps") == 3
    assert view()["round"] == 4


def test_a_large_picture_is_shrunk_and_one_with_no_board_gets_a_sentence(phone, server):
    page, _ = solo(phone, server)
    tap(page, "Done")
    picture = io.BytesIO()
    Image.effect_noise((4000, 3000), 20).save(picture, "JPEG", quality=90)
    assert photograph(page, picture.getvalue()) < picture.tell() / 4
    expect(page.locator("#problem")).to_contain_text("no board")
    expect(page.locator(".decision")).to_contain_text("One work order")


def test_the_moves_are_spoken_in_order_and_only_once(phone, server):
    listening = """window.spoken = [];
        speechSynthesis.speak = (line) => { if (line.text) spoken.push(line); };
        const later = setTimeout;
        window.setTimeout = (what, wait) => later(what, wait === 1500 ? 0 : wait);"""
    page, _ = solo(phone, server, listening)
    page.get_by_label("The pace of speech").select_option("quick")
    page.get_by_label("Speak the moves").check()
    lines = [line.strip() for line in page.locator("[data-say]").all_text_contents()]
    for number in range(len(lines)):
        page.wait_for_function("(number) => spoken.length === number + 1", arg=number)
        page.evaluate("spoken.at(-1).dispatchEvent(new Event('end'))")
    assert page.evaluate("spoken.map((line) => line.text)") == lines
    page.reload()
    expect(page.get_by_label("Speak the moves")).to_be_checked()
    assert page.evaluate("spoken.length") == 0


def skip_to_turn(page, player):
    page.get_by_text("The table and the app differ").tap()
    page.get_by_text("Set the round and whose turn begins").tap()
    page.get_by_label("Whose turn").select_option(label=player)
    tap(page, "Add to the correction")
    tap(page, "Correct the app")
    # This folds the corrections away again.
    page.reload()


def test_a_person_plays_the_utilizers_with_real_dice_and_corrections(phone, server):
    seats = [{"name": "Ute", "side": "utilizers"}, {"name": "Bo", "side": "anarchy"}]
    page = seat_at(phone(), server, server.table("utilizers", seats=seats, dice="real"), 0)
    tap(page, "They are set out")
    tap(page, "Supply")
    tap(page, "1")
    for cell in ("D5", "D4", "E4", "F5", "E6"):
        tap(page, f"Put it on {cell}")
    skip_to_turn(page, "Ute")
    tap(page, "1")
    assert (cells_of(page, "ship"), cells_of(page, "block")) == ({"D4", "E4", "F5", "E6"}, {"D6"})

    tap(page, "The ship on E6")
    tap(page, "Tow D6")
    tap(page, "Fly to F6")
    tap(page, "Put it on G5")
    assert cells_of(page, "block") == {"G5"}

    page.get_by_text("The table and the app differ").tap()
    tap(page, "Add, move or remove pieces")
    tap(page, "Bo's cruiser")
    tap(page, "Put on F4")
    assert "F4" in cells_of(page, "cruiser-1")
    tap(page, "Bo's ship")
    tap(page, "Put on D3")
    tap(page, "Correct the app")
    tap(page, "The ship on D5")
    tap(page, "Fly to C4")
    tap(page, "End operations")
    tap(page, "Why not F4?")
    assert page.locator("#problem").inner_text() == "A cruiser takes 3 attackers; 2 are next to it."
    tap(page, "D3 from C4 and D4")
    assert heading(page).startswith("Roll for the attack on Bo's ship on D3")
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
    our_turn = ("Attack", "3", "End our turn")
    upkeep = ("4", "Unpack", "Enter", "End operations", "One arrives")
    supply = ("No more attacks", "5")
    for button in (*our_turn, *upkeep, *supply, *our_turn, *upkeep, "Cruiser", "2"):
        tap(page, button)
    assert "A cruiser takes 3 attackers; 2 are next to it." in page.locator(".decision").inner_text()
    tap(page, "4")
    assert "Need 5 33%\nNormally 5, with −1 for extra attackers and +1" in page.locator(".chance").inner_text()
    assert not too_small_or_wide(page)
    tap(page, page.locator(".decision .primary"))
    tap(page, "5")
    assert "Remove the cruiser, and put 2 blocks" in page.locator(".steps").inner_text()
    for button in supply:
        tap(page, button)
    assert status(page).startswith("Round 3 of 16")
    # Each round brought two ships and lost one, and its block made two and its entry took one.
    assert page.locator(".counts b").all_inner_texts() == ["6/20", "8/10", "6"]
