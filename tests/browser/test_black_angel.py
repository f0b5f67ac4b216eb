import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.phones import heading, seat_at, start_table, tap, too_small_or_wide, undo

GAME = "black-angel"
PEOPLE = [("Ada", ""), ("Bo", "")]


def set_clock(page, **numbers):
    page.get_by_text("The table and the app differ").tap()
    form = page.locator("details details", has_text="The turn, the voyage")
    form.locator("summary").tap()
    for name, number in numbers.items():
        form.locator(f"[name={name}]").fill(str(number))
    tap(page, form.get_by_role("button"))
    tap(page, "Correct the app")


def count(page, **numbers):
    for name, number in numbers.items():
        page.locator(f".decision [name={name}]").fill(str(number))
    assert not too_small_or_wide(page)
    tap(page, "Add it up")


def totals(page):
    return page.locator(".decision .total td").all_inner_texts()


def serious_faults(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


def test_an_assist_game_on_one_phone_goes_through_both_sequences_to_a_tie_break(phone):
    page = phone(reduced_motion="reduce")
    start_table(page, GAME, PEOPLE, "mode=assist", "dice=real")
    page.get_by_role("button", name="We will pass this phone around").tap()
    tap(page, "Ready")
    for face in "312222":
        tap(page, page.locator(".decision").get_by_role("button", name=face, exact=True))
    set_clock(page, to_go=1)
    for words in ("Take orange 3", "I laid a delegation", "2", "Sequence B"):
        tap(page, words)
    expect(page.locator(".steps")).to_contain_text("Bo returns 3 unused dice, and loses 6 points")
    for words in (*["Let the app roll"] * 3, "Guard none", "End the turn", "Take grey 1", "End the turn"):
        tap(page, words)
    for words in ("Buy Ada's green 2", "End the turn", "Crew Doctrine"):
        tap(page, words)
    assert heading(page) == "Ada's final score"
    expect(page.locator("[name=posted]")).to_have_value("3")
    count(page, points=50, stores=4)
    assert heading(page) == "Bo's final score"
    for _ in range(2):
        tap(page, "Colony Girders")
    count(page, points=45, stores=5, debris=4)
    assert (heading(page), totals(page)) == ("Bo wins", [str(50 + 3 + 2), str(45 + 8 + 2)])
    expect(page.locator(".decision")).to_contain_text("The tie on 55 points goes to the most robots")
    undo(page, "Bo takes it back")
    assert heading(page) == "Bo's final score"


def test_owners_of_the_published_game_score_on_a_phone_each_at_the_same_time(phone):
    ada, bo = phone(), phone()
    start_table(ada, GAME, PEOPLE, "mode=assist")
    # Nobody has sat down yet.
    ada.get_by_role("button", name="We did not reach Spes").tap()
    expect(ada.locator(".decision > h2")).to_have_text("Ada's final score")
    bo.goto(ada.url)
    bo.get_by_role("button", name="Sit here").tap()
    expect(bo.locator(".decision > h2")).to_have_text("Bo's final score")
    for page in (ada, bo):
        tap(page, "Published game?")
    bo.locator(".decision [name=points]").fill("30")
    count(ada, points=41, stores=9, advanced_points=6)
    expect(bo.locator("[data-region=board]")).to_contain_text("47")
    count(bo, stores=0, advanced_points=12)
    expect(ada.locator(".decision > h2")).to_have_text("Ada wins")
    assert totals(ada) == totals(bo) == ["47", "42"]


def test_typed_points_survive_quick_taps_on_a_technology_and_a_score_can_be_counted_again(phone):
    page = phone(slow_guest=True)
    start_table(page, GAME, PEOPLE, "mode=assist")
    page.get_by_role("button", name="We will pass this phone around").tap()
    expect(page.locator("[data-undo]")).to_be_visible()
    tap(page, "We reached Spes")
    page.locator(".decision [name=points]").fill("70")
    for _ in range(2):
        page.locator("#tile-A09").tap()
    expect(page.locator("#tile-A09")).to_contain_text("Pushed off")
    count(page, stores=2, debris=5)
    count(page, points=85, stores=0)
    assert (heading(page), totals(page)) == ("Bo wins", [str(70 + 10 + 1), "85"])
    tap(page, "Count Ada's score again")
    count(page, stores=12)
    assert (heading(page), totals(page)) == ("Ada wins", [str(70 + 10 + 6), "85"])


def test_the_calculator_adds_up_what_its_fields_show(phone):
    page = phone()
    page.goto(f"{page.url}calculator/{GAME}")
    page.locator("[name=points]").fill("70")
    page.locator("[name=stores]").fill("8")
    page.get_by_role("button", name="Add it up").tap()
    expect(page.locator(".total td")).to_have_text("74")
    page.locator("[name=points]").fill("90")
    page.get_by_role("button", name="Did not").tap()
    expect(page.locator(".total td")).to_have_text("90")


def test_a_tracked_game_against_a_bot_goes_to_the_final_score(phone):
    page = phone(reduced_motion="reduce")
    start_table(page, GAME, [("Ada", ""), ("Brass", "normal")])
    expect(page.locator(".field .strip")).to_have_count(7)
    set_clock(page, ravager_deck=0)
    tap(page, page.locator(".hand button").last)
    tap(page, "Row 1")
    expect(page.locator(".steps")).to_contain_text("Ada gains 1 ship from Hangar.")
    tap(page, "Take grey")
    tap(page, "Salvage 1 resource")
    ready = page.locator(".decision > h2", has_not_text="Waiting")
    for _ in range(20):
        expect(ready).to_be_visible(timeout=20_000)
        assert not too_small_or_wide(page)
        if "win" in heading(page):
            break
        if heading(page).startswith("Your turn"):
            expect(page.locator(".steps")).to_contain_text("Brass")
            tap(page, "Take")
        elif page.locator(".decision [data-act]").count():
            tap(page, page.locator(".decision [data-act]").last)
        else:
            tap(page, page.locator(".console .lit").first)
    assert totals(page)[0] == "5"
    expect(page.locator(".decision")).to_contain_text("The Ravager deck ran out before Spes.")


OUT_OF_SIGHT = """() => {
  const outside = (pane, selector) => [...pane.querySelectorAll(selector)].filter((each) => {
    const [box, edge] = [each.getBoundingClientRect(), pane.getBoundingClientRect()];
    return each.checkVisibility() && (box.top < edge.top - 1 || box.bottom > edge.bottom + 1);
  });
  return [
    ...outside(document.querySelector(".showing"), ".lit, .tabs"),
    ...outside(document.querySelector(".deciding"), ".decision :is(h2, button)"),
  ].map((each) => each.outerHTML.slice(0, 120));
}"""


def on_the_screen_alone(phone, server, bot, **options):
    table = server.table(GAME, seats=[{"name": "Ada"}, {"name": "Brass", "bot": bot}], cardboard=False)
    return seat_at(phone(viewport={"width": 390, "height": 844}, **options), server, table, 0)


def test_turns_are_played_by_touching_the_board_with_every_choice_in_sight(phone, server):
    page = on_the_screen_alone(phone, server, "easy", reduced_motion="reduce")
    page.locator('[data-spot="station-0-grey"]').tap()
    expect(page.locator("#problem")).to_contain_text("gives you a die of its colour")
    touches = ["Play Cable Lift", "Row 2", "Take orange 3", "hex 6B5", "‹ Back", "^Research"]
    for words in [*touches, "Take Twin Assembler", "Row 2", "No more", "Take grey 3", "^Repair", "Take a cube"]:
        assert page.evaluate(OUT_OF_SIGHT) + too_small_or_wide(page) == [], words
        tap(page, page.locator("main").get_by_role("button", name=re.compile(words)).first)
    tap(page, "Hint")
    tap(page, "Do it")
    assert heading(page).split("\n") == ["Repair damage", "Touch an action to take a cube: 1 more."]


def test_the_rivals_turn_plays_out_on_its_parts_of_the_board_and_ends_on_the_players_own(phone, server):
    page = on_the_screen_alone(phone, server, "deck")
    page.locator("body:not([data-playing])").wait_for()
    assert page.evaluate(OUT_OF_SIGHT) == []
    tap(page, "Take green")
    tap(page, "Salvage 1 ship")
    page.locator('.stage img[src*="rival-V"]').wait_for(state="attached")
    expect(page.locator(".last-card")).to_be_visible()
    page.keyboard.press("Shift")
    expect(page.locator(".hand")).to_be_visible()
    expect(page.locator(".last-card")).to_be_hidden()


def test_axe_finds_nothing_serious_in_the_first_turn_or_a_filled_calculator(phone):
    page = phone(color_scheme="dark")
    lobby = page.url
    start_table(page, GAME, [("Ada", ""), ("Brass", "easy")])
    for url in (page.url, f"{lobby}calculator/{GAME}?A09=off&points=50&stores=7&debris=5"):
        page.goto(url)
        assert not serious_faults(page)
        assert not too_small_or_wide(page)
