"""Phone-sized windows, and the taps that every game shares."""

from playwright.sync_api import expect

from tests.chromium import LAPTOP_ADDRESS
from tests.server import KEY

# Only a failing test waits this long, so it can be generous to a busy machine.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


def open_phone(browser, server, faults=None, **options):
    options = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True} | options
    context = browser.new_context(**options)
    context.set_default_timeout(PATIENCE_MS)
    page = context.new_page()
    if faults is not None:
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("response", lambda response: response.status >= 500 and faults.append(response.url))
    page.goto(f"http://{LAPTOP_ADDRESS}:{server.port}/?key={KEY}")
    return page


def start_table(page, game, seats, *choices, sides=()):
    """Seats are (name, bot level or ""), and choices the values of radio buttons and switches as "name=value"."""
    page.locator(f'a[href="/new/{game}"]').tap()
    page.wait_for_url(f"**/new/{game}")
    rows = page.locator(".seat-row:visible")
    while rows.count() != len(seats):
        page.locator("#more" if rows.count() < len(seats) else "#fewer").tap()
    for number, (name, bot) in enumerate(seats):
        rows.nth(number).locator("[name=name]").fill(name)
        rows.nth(number).locator("[name=bot]").select_option(bot)
    for number, side in enumerate(sides):
        rows.nth(number).locator("[name=side]").select_option(side)
    page.locator("#more-choices").evaluate("(choices) => (choices.open = true)")
    for name, value in (choice.split("=") for choice in choices):
        page.locator(f'[name="{name}"][value="{value}"]').check()
    page.get_by_role("button", name="Start the table").tap()
    page.wait_for_url("**/tables/*")


def tap(page, target):
    """Tap a button, given by its words or as a locator, and wait until the page has caught up."""
    button = page.locator("main").get_by_role("button", name=target).first if isinstance(target, str) else target
    page.locator("main:not([data-busy])").wait_for()
    drawn = page.locator("main").get_attribute("data-drawn") or "0"
    button.tap()
    page.locator(f'main[data-drawn]:not([data-drawn="{drawn}"]):not([data-busy])').wait_for()


def undo(page, button="Take it back"):
    tap(page, "Undo")
    tap(page, button)


def shows(page, revision):
    expect(page.locator("main")).to_have_attribute("data-revision", str(revision))


def seat_at(page, server, table, seat):
    """Show a table that was opened through the HTTP interface, from that seat."""
    site = f"http://{LAPTOP_ADDRESS}:{server.port}"
    page.context.add_cookies([{"name": "starfold-token", "value": table["seats"][seat]["token"], "url": site}])
    page.goto(f"{site}/tables/{table['id']}")
    return page


def heading(page):
    return page.locator(".decision > h2").first.inner_text()


def too_small_or_wide(page):
    """Targets under 44 px, and anything that makes the page scroll sideways."""
    return page.evaluate(
        """(width) => [
          ...(document.documentElement.scrollWidth > width ? ["the page is too wide"] : []),
          ...[...document.querySelectorAll("button, .button, select, summary, .bar a, .choice")]
            .filter((each) => each.checkVisibility())
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML.slice(0, 120)),
        ]""",
        page.viewport_size["width"],
    )
