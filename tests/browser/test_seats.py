"""Seats and deleting, on phones that have a guest's rights and a slow network."""

from playwright.sync_api import expect

from tests.browser.phones import start_table, tap, too_small_or_wide


def asked(page, accept=True):
    """The questions that the page goes on to ask, each of which gets this answer."""
    questions = []

    def answer(dialog):
        questions.append(dialog.message)
        dialog.accept() if accept else dialog.dismiss()

    page.on("dialog", answer)
    return questions, answer


def open_seats(page):
    page.get_by_text("Seats and dice").tap()
    expect(page.locator("#seat-0")).to_be_visible()


def two_guests(phone):
    ada, bo = phone(slow_guest=True), phone(slow_guest=True)
    start_table(ada, "ashes", [("Ada", ""), ("Bo", "")])
    tap(ada, ada.locator("#sit-0 button"))
    bo.goto(ada.url)
    tap(bo, bo.locator("#sit-1 button"))
    return ada, bo


def test_a_rival_is_asked_before_playing_a_kept_seat_and_its_player_returns(phone):
    ada, bo = two_guests(phone)
    asked(bo)
    open_seats(bo)
    tap(bo, "Free")
    open_seats(ada)
    tap(ada, "Let a bot play it")

    questions, refuse = asked(ada, accept=False)
    ada.get_by_role("button", name="Play it on this phone").tap()
    assert ["You will see its secrets" in question for question in questions] == [True]
    expect(ada.locator("#seat-1")).to_contain_text("kept by a bot")
    ada.remove_listener("dialog", refuse)
    asked(ada)
    tap(ada, "Play it on this phone")

    expect(bo.locator("#seat-1")).to_contain_text("now on another phone")
    assert not too_small_or_wide(bo)
    tap(bo, "Return to my seat")
    expect(bo.locator("main")).to_have_attribute("data-viewer", "1")
    expect(ada.locator("main")).to_contain_text("Bo is back in their seat")


def test_only_the_laptop_deletes_a_shared_game_and_a_guest_brings_it_back(phone):
    ada, bo = two_guests(phone)
    table = bo.url
    ada.goto(f"{table}/history")
    ada.get_by_text("Export or delete this game").tap()
    expect(ada.get_by_text("Until then, do it on the laptop.")).to_be_visible()
    expect(ada.get_by_role("button", name="Delete")).to_have_count(0)
    ada.goto(f"{table}/screen")

    laptop = phone(slow_guest=False)
    questions, _ = asked(laptop)
    laptop.goto(f"{table}/history")
    laptop.get_by_text("Export or delete this game").tap()
    laptop.get_by_role("button", name="Delete").tap()
    expect(laptop.get_by_role("button", name="Bring it back").first).to_be_visible()
    assert "for 7 days" in questions[0]
    for page in (ada, bo):
        expect(page.locator("h1")).to_have_text("This table has been deleted")
    for page in (bo, laptop):
        page.wait_for_load_state()
        assert not too_small_or_wide(page)

    bo.get_by_role("button", name="Bring it back").tap()
    expect(bo.locator("main")).to_have_attribute("data-viewer", "1")
