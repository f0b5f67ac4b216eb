import json

from playwright.sync_api import expect

from tests.browser.phones import heading, start_table, tap, too_small_or_wide

PEOPLE = [("Ada", ""), ("Bo", "")]


def seat_two(phone, *choices, **options):
    ada, bo = phone(**options), phone(**options)
    start_table(ada, "ashes", PEOPLE, *choices)
    ada.get_by_role("button", name="Sit here").first.tap()
    expect(ada.locator("[data-undo]")).to_be_visible()
    bo.reload()
    bo.get_by_role("link", name="Ada, Bo").first.tap()
    bo.get_by_role("button", name="Sit here").tap()
    expect(bo.locator("[data-undo]")).to_be_visible()
    return ada, bo


def share_one(phone, *choices):
    page = phone()
    start_table(page, "ashes", PEOPLE, *choices)
    page.get_by_role("button", name="We will pass this phone around").tap()
    expect(page.locator("[data-undo]")).to_be_visible()
    return page


def expand(page):
    """Found a colony while the deck lasts, and then attack."""
    for move in ("Found a colony", "Conquer"):
        if page.get_by_role("button", name=move).is_enabled():
            tap(page, move)
            tap(page, page.locator(".decision button.option").first)
            sizes = page.locator(".decision .numbers button")
            tap(page, sizes.first if move == "Found a colony" else sizes.last)
            return
    tap(page, "Pass")


def test_two_phones_play_a_game_to_its_end(phone):
    ada, bo = seat_two(phone, reduced_motion="reduce")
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
    for words in ("Begin", "on to the move", "Conquer", "3 C1"):
        tap(page, page.locator(".pad button").nth(2) if words == "3 C1" else words)
    tap(page, page.get_by_role("group", name="attackers").get_by_role("button", name="2"))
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
    expect(page.locator(".codes .held")).to_contain_text("C1")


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
    page.locator("[name=owner]").select_option(label="Ada")
    page.locator("[name=card]").first.select_option("21")
    tap(page, "Correct it")
    tap(page, "Reorganise")
    for _ in range(5):
        page.get_by_role("button", name="One more on Altheon").tap()
    expect(page.get_by_role("button", name="One more on Altheon")).to_be_disabled()
    tap(page, "Reorganise")
    expect(page.locator(".steps")).to_contain_text("leaving 1 ship in the home fleet. Leave 6 on Altheon (no. 21).")
    assert heading(page) == "Pass the phone to Bo"
    tap(page, "Undo")
    expect(page.locator(".steps")).to_contain_text("takes back")
