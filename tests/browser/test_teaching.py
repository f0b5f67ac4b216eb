"""What every game's teaching shares: the rulebook's search, the coach, and the lessons that are done."""

from playwright.sync_api import expect

from components.lessons import read_course
from tests.browser.phones import seat_at


def test_the_rulebook_can_be_searched(phone):
    page = phone()
    page.goto(f"{page.url}rules/ashes")
    passages = page.locator(".rulebook :is(p, li):visible")
    every = passages.count()
    page.get_by_label("Search the rules").fill("When does a colony revolt?")
    expect(page.locator("mark:visible", has_text="revolts").first).to_be_visible()
    assert 0 < passages.count() < every / 5
    page.get_by_label("Search the rules").fill("(zeppelin")
    expect(page.get_by_text("No passage has that word")).to_be_visible()
    page.get_by_label("Search the rules").fill("")
    expect(passages).to_have_count(every)


def test_the_coach_explains_a_rule_once_and_can_be_switched_off(phone, server):
    page = seat_at(phone(reduced_motion="reduce"), server, server.table("ashes", cardboard=False), 0)
    tip = page.locator("[data-tip]:visible")
    first = tip.get_attribute("data-tip")
    tip.get_by_role("button").tap()
    page.reload()
    expect(page.locator(f'[data-tip="{first}"]')).to_be_hidden()
    page.evaluate("localStorage.removeItem('tips told')")
    page.reload()
    expect(tip).to_have_count(1)
    page.get_by_text("Seats and settings").tap()
    page.get_by_label("Explain each rule").uncheck()
    expect(tip).to_have_count(0)


def test_the_phone_remembers_which_lessons_are_done(phone):
    page = phone(reduced_motion="reduce")
    course = f"{page.url}learn/ashes"
    page.goto(course)
    page.locator("[data-lesson] button").first.tap()
    page.wait_for_url("**/learn/ashes/*")
    for move in read_course("ashes").lessons[0].solution:
        page.evaluate("async (move) => (await import('/static/js/send.js')).act(move)", move)
    expect(page.get_by_text("Well done")).to_be_visible()
    page.goto(course)
    assert page.locator("[data-lesson]").first.locator(".tag").is_visible()
    expect(page.locator("[data-lesson]").nth(1).locator("button.primary")).to_be_visible()
    assert page.locator(".tag:visible").count() == 1
