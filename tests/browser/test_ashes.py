import json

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


def expand(page):
    """Attack with good odds, and otherwise find another planet to attack from."""
    if page.get_by_role("button", name="Conquer").is_enabled():
        tap(page, "Conquer")
        best = page.locator(".decision button.option").first
        if int(best.locator(".tag").inner_text().strip("<>%")) > 60 and tap_guarded_fleet(page, best):
            return
        tap(page, "Back")
    homes = page.locator("section", has_text="Your home planets").locator(".tile").count()
    move = "Found a colony" if homes > 1 or not page.get_by_role("button", name="Exchange").is_enabled() else "Exchange"
    if page.get_by_role("button", name=move).is_enabled():
        tap(page, move)
        tap(page, page.locator(".decision button.option").first)
    else:
        tap(page, "Pass")


def tap_guarded_fleet(page, target):
    tap(page, target)
    fleets = page.locator(".decision .numbers button:not(.risky)")
    if not fleets.count():
        tap(page, "Back")
        return False
    tap(page, fleets.last)
    return True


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
            tap(page, page.locator(".decision button.option").first)
        elif page is ada:
            expand(page)
        else:
            tap(page, "Pass")
    assert heading(ada) == heading(bo) == "Ada wins"


def test_an_assist_battle_with_real_dice(phone):
    page = share_one(phone, "mode=assist", "dice=real")
    for words in ("Begin", "on to the move", "Found a colony", "1 A1", "End the turn", "Skip to the next turn"):
        tap(page, page.locator(".pad button").first if words == "1 A1" else words)
    for words in ("on to the move", "Conquer", "3 C1"):
        tap(page, page.locator(".pad button").nth(2) if words == "3 C1" else words)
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
    expect(page.locator(".codes .held").last).to_contain_text("C1")


def test_one_phone_with_the_real_deck_reorganises_corrects_and_undoes(phone):
    page = share_one(phone, "cards=real")
    for name, cards in (("Ada", (1, 2, 3)), ("Bo", (4, 5, 6)), (None, range(11, 19))):
        if name:
            tap(page, f"I am {name}")
        for card in cards:
            tap(page, page.locator(f"[data-act='{json.dumps({'card': card, 'type': 'choose'})}']"))
    tap(page, "I am Ada")
    page.get_by_text("The table and the app differ").tap()
    page.get_by_text("A planet's owner or ships").tap()
    page.locator("[name=card]").first.select_option("21")
    page.locator("[name=owner]").select_option(label="Ada")
    tap(page, "Add to the correction")
    tap(page, "Correct the app")
    tap(page, "Reorganise")
    tap(page, "Lift all but 1")
    expect(page.locator(".to-place")).to_have_text("Still to place: 3")
    for _ in range(3):
        page.get_by_role("button", name="One more on Altheon").tap()
    expect(page.get_by_role("button", name="One more on Altheon")).to_be_disabled()
    tap(page, "Reorganise")
    expect(page.locator(".steps")).to_contain_text("Leave 4 on Altheon (no. 21). The home planets have 1, 1 and 1")
    assert heading(page) == "Pass the phone to Bo"
    undo(page, "Ada takes it back")
    expect(page.locator(".steps")).to_contain_text("Ada's home planets have 2, 2 and 2")


def test_changing_only_a_colonys_ships_keeps_its_owner(phone, server):
    table = server.table("ashes")
    page = seat_at(phone(), server, table, 0)
    tap(page, "Found a colony")
    tap(page, page.locator(".decision button.option").first)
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
    tap(ada, "Exchange")
    tap(ada, ada.locator(".decision button.option").first)
    ada.reload()
    expect(ada.locator("section", has_text="Your sealed order")).to_contain_text("Exchange ")
    expect(bo.locator(".steps")).to_contain_text("Ada has sealed an order")
    expect(bo.get_by_text("Your sealed order")).to_have_count(0)
    tap(ada, "Change my order")
    assert heading(ada) == "Your secret order, Ada"


CRAMPED = """() => [
  ...[...document.querySelectorAll("html, .deciding, .showing, .sheet, .codes button")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => `too wide: ${each.outerHTML.slice(0, 80)}`),
  ...[...document.querySelectorAll("main :is(span, small, b, button)")]
    .filter((each) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 11)
    .map((each) => `too small: ${each.outerHTML.slice(0, 80)}`),
]"""
WAYS = {
    "tracked": ["Found a colony", "Back", "Conquer", "A2", "Back", "Back", "Reorganise", "Back"],
    "assist": ["Begin", "on to the move", "Found a colony", "Back", "Conquer", "C1", "Roll 6 against"],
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
        tap(page, page.locator(".decision").get_by_role("button", name=words).first)
        found += page.evaluate(CRAMPED)
    tap(page, page.locator(".codes button").first)
    assert found + page.evaluate(CRAMPED) == []
