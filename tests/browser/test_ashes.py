import pytest
from playwright.sync_api import expect

from tests.browser.phones import heading, seat_at, start_table, tap, too_small_or_wide, undo

PEOPLE = [("Ada", ""), ("Bo", "")]


def share_one(phone, *choices):
    page = phone()
    start_table(page, "ashes", PEOPLE, *choices)
    page.get_by_role("button", name="We will pass this phone around").tap()
    expect(page.locator("[data-undo]")).to_be_visible()
    return page


def touch(page, card):
    tap(page, page.locator(f"#planet-{card}"))


def expand(page):
    """Attack with good odds, and otherwise find another planet to attack from."""
    chances = [int(text.strip("<>%")) for text in page.locator(".target .mark").all_inner_texts()]
    homes = page.locator(".world.home")
    if max(chances, default=0) > 60:
        tap(page, page.locator(".world.target").nth(chances.index(max(chances))))
        tap(page, page.locator(".odds .primary"))
    else:
        move = "Found a colony" if homes.count() > 1 else "Exchange"
        tap(page, homes.first)
        tap(page, move)


def test_two_phones_play_the_last_five_rounds(phone, server):
    table = server.table("ashes")
    late = {"id": "late", "correction": {"type": "set-turn", "round": 46}}
    server.call(f"/tables/{table['id']}/corrections", late, table["seats"][0]["token"])
    ada, bo = (seat_at(phone(reduced_motion="reduce"), server, table, seat) for seat in (0, 1))
    assert not ada.evaluate("isSecureContext")
    for _ in range(200):
        revision = max(int(page.locator("main").get_attribute("data-revision")) for page in (ada, bo))
        for page in (ada, bo):
            expect(page.locator("main")).to_have_attribute("data-revision", str(revision))
        if "win" in heading(ada):
            break
        page = bo if heading(ada).startswith("Waiting") else ada
        assert not too_small_or_wide(page)
        if not heading(page).startswith("Your move"):
            tap(page, page.locator(".world.target").first)
        elif page is ada:
            expand(page)
        else:
            tap(page, "Pass")
    assert heading(ada) == heading(bo) == "Ada wins"


def test_an_assist_battle_with_real_dice(phone):
    page = share_one(phone, "mode=assist", "dice=real")
    for words in ("Begin", "on to the move", "Found a colony", "(1, A1)", "End the turn", "Skip to the next turn"):
        tap(page, words)
    for words in ("on to the move", "Conquer", "(3, C1)"):
        tap(page, words)
    tap(page, page.get_by_role("group", name="Attacking ships").get_by_role("button", name="2"))
    expect(page.locator(".chance")).to_have_text("15% to win")
    tap(page, "Roll 2 against 3")
    page.locator('[data-face="6"]').tap()
    tap(page, page.locator('[data-face="5"]'))
    page.locator("[name=total]").fill("19")
    tap(page, "Enter")
    expect(page.locator("#problem")).to_have_text("This roll comes to between 3 and 18, not 19.")
    page.locator("[name=total]").fill("7")
    tap(page, "Enter")
    expect(page.locator(".steps")).to_contain_text("11 against 7. The attack succeeds.")
    expect(page.locator("#planet-3")).to_have_accessible_name("Cindrath (C1) is marked as Ada's colony.")


def test_one_phone_with_the_real_deck_reorganises_corrects_and_undoes(phone):
    page = share_one(phone, "cards=real")
    for name, cards in (("Ada", (1, 2, 3)), ("Bo", (4, 5, 6)), (None, range(11, 19))):
        if name:
            tap(page, f"I am {name}")
        for card in cards:
            touch(page, card)
    tap(page, "I am Ada")
    page.get_by_text("The table and the app differ").tap()
    page.get_by_text("A planet's owner or ships").tap()
    page.locator("[name=card]").first.select_option("21")
    page.locator("[name=owner]").select_option(label="Ada")
    tap(page, "Add to the correction")
    tap(page, "Correct the app")
    tap(page, "Reorganise")
    touch(page, 1)
    tap(page, "One fewer on Avarenne")
    expect(page.locator(".to-place")).to_have_text("Still to place: 1")
    touch(page, 21)
    tap(page, "Gather ships here")
    page.get_by_role("button", name="One more on Altheon").tap(force=True)
    expect(page.locator("#problem")).to_have_text("First take a ship from another planet.")
    tap(page, "Reorganise")
    expect(page.locator(".steps")).to_contain_text("Leave 4 on Altheon (no. 21). The home planets have 1, 1 and 1")
    assert heading(page) == "Pass the phone to Bo"
    undo(page, "Ada takes it back")
    expect(page.locator(".steps")).to_contain_text("Ada's home planets have 2, 2 and 2")


def test_changing_only_a_colonys_ships_keeps_its_owner(phone, server):
    table = server.table("ashes")
    page = seat_at(phone(), server, table, 0)
    tap(page, page.locator(".world.home").first)
    tap(page, "Found a colony")
    token = table["seats"][0]["token"]
    [colony] = server.call(f"/tables/{table['id']}", token=token)[1]["view"]["players"][0]["colonies"]
    page.get_by_text("The table and the app differ").tap()
    page.get_by_text("A planet's owner or ships").tap()
    page.locator("[name=card]").first.select_option(str(colony))
    page.locator("[name=ships]").first.fill("5")
    tap(page, "Add to the correction")
    tap(page, "Correct the app")
    view = server.call(f"/tables/{table['id']}", token=token)[1]["view"]
    assert view["worlds"][str(colony)] == {"owner": 0, "ships": 5}


def test_a_sealed_order_is_shown_to_its_seat_and_can_be_changed(phone, server):
    table = server.table("ashes", options={"advanced": ["simultaneous"]})
    ada, bo = (seat_at(phone(), server, table, seat) for seat in (0, 1))
    tap(ada, ada.locator(".world.home").first)
    tap(ada, "Exchange")
    ada.reload()
    expect(ada.locator("section", has_text="Your sealed order")).to_contain_text("Exchange ")
    expect(bo.locator(".steps")).to_contain_text("Ada has sealed an order")
    expect(bo.get_by_text("Your sealed order")).to_have_count(0)
    tap(ada, "Change my order")
    assert heading(ada).startswith("Your secret order, Ada")


OUT_OF_SIGHT = """() => {
  const [chart, pane, task] = [".atlas", ".showing", ".deciding"].map((each) => document.querySelector(each));
  return Math.max(chart.offsetHeight - pane.clientHeight, task.scrollHeight - task.clientHeight);
}"""


def test_the_whole_chart_and_each_common_choice_are_in_sight_beside_the_coach(phone, server):
    table = server.table("ashes", cardboard=False)
    planets = [(1, 0, 6), (21, 0, 2), (3, None, 18), (29, None, 3)]
    claims = [{"type": "set-planet", "card": card, "owner": seat, "ships": count} for card, seat, count in planets]
    server.call(f"/tables/{table['id']}/corrections", {"id": "a", "correction": claims}, table["seats"][0]["token"])
    page = seat_at(phone(viewport={"width": 390, "height": 844}, reduced_motion="reduce"), server, table, 0)
    hidden = {"opening": page.evaluate(OUT_OF_SIGHT)}
    for words in ("your home planet", "Back", "Reorganise", "(A1)", "Gather", "Back", "(A1)", "(C1)", "5 ships, with"):
        tap(page, words)
        hidden[words] = page.evaluate(OUT_OF_SIGHT)
    assert heading(page).startswith("Waiting for Bo") or "retreat" in heading(page)
    assert {words: pixels for words, pixels in hidden.items() if pixels > 1} == {}


def test_a_move_is_made_by_keyboard_and_a_hint_by_one_tap(phone, server):
    table = server.table("ashes", seats=[{"name": "Ada"}], cardboard=False)
    page = seat_at(phone(reduced_motion="reduce"), server, table, 0)
    page.locator(".world.home").first.press("Enter")
    expect(page.locator(".decision")).to_be_focused()
    expect(page.locator(".settling")).to_have_count(0)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".world.colony")).to_have_count(1)
    tap(page, "Hint")
    tap(page, "Do it")
    expect(page.locator("h1")).to_contain_text("Round 3")


CRAMPED = """() => [
  ...[...document.querySelectorAll("html, .deciding, .showing, .sheet, .decision button")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => `too wide: ${each.outerHTML.slice(0, 80)}`),
  ...[...document.querySelectorAll("main :is(span, small, b, button)")]
    .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 11)
    .map((each) => `too small: ${each.outerHTML.slice(0, 80)}`),
]"""
WAYS = {
    "tracked": ["your home planet", "(A2)", "(A1)", "Back", "Reorganise", "(A1)", "One fewer", "Back", "(A1)"],
    "assist": ["Begin", "on to the move", "Found a colony", "Back", "Conquer", "C1)", "Roll 6 against"],
}


@pytest.mark.parametrize("width", [320, 180], ids=["a small phone", "zoomed to twice the size"])
@pytest.mark.parametrize("mode", WAYS)
def test_a_narrow_window_neither_scrolls_sideways_nor_has_tiny_text(phone, server, mode, width):
    table = server.table("ashes", mode, dice="real")
    colonies = [{"type": "set-owner", "card": 1, "owner": 0}]
    if mode == "tracked":
        colonies = [
            {"type": "set-planet", "card": card, "owner": seat, "ships": 12} for card, seat in ((1, 0), (11, 1))
        ]
    server.call(f"/tables/{table['id']}/corrections", {"id": "a", "correction": colonies}, table["seats"][0]["token"])
    page = seat_at(phone(viewport={"width": width, "height": 900}, reduced_motion="reduce"), server, table, 0)
    found = page.evaluate(CRAMPED)
    for words in WAYS[mode]:
        tap(page, words)
        found += page.evaluate(CRAMPED)
    tap(page, "Its card" if mode == "tracked" else "(A1)")
    assert found + page.evaluate(CRAMPED) == []
