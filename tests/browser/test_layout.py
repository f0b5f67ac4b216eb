"""In every game, on every kind of screen, the board and the next thing to do are both in sight."""

from random import Random

import pytest

from tests.browser.phones import seat_at
from tests.playing import TABLE_IDS, TABLES

WINDOWS = {"upright": (360, 740), "on its side": (740, 360), "laptop": (1280, 800)}
# Less of the board than a thumb's width and a half is no board.
LEAST_BOARD = 66
IN_SIGHT = """([least, wantsControl]) => {
  // The height of what the element shows of itself, through every pane that clips it.
  function seen(element) {
    let { top, bottom, left, right } = element.getBoundingClientRect();
    for (let pane = element.parentElement; pane; pane = pane.parentElement) {
      if (getComputedStyle(pane).overflowY === "visible") continue;
      const edge = pane.getBoundingClientRect();
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    const isInWindow = element.checkVisibility() && left >= 0 && right <= innerWidth + 1;
    return isInWindow ? Math.min(bottom, innerHeight) - Math.max(top, 0) : 0;
  }
  const all = (selector) => [...document.querySelectorAll(selector)];
  const board = all('.showing > :not(.tools)').find((part) => part.offsetHeight > 0);
  const task = all(`.deciding :is(h2, li, p${wantsControl ? ", button" : ""})`).find((each) => each.checkVisibility());
  const tooWide = all("html, .deciding, .showing").filter((pane) => pane.scrollWidth > pane.clientWidth + 1);
  return [
    ...(seen(board) >= least ? [] : ["the board is out of sight"]),
    ...(seen(task) >= Math.min(task.offsetHeight, least) - 1 ? [] : ["what to do is out of sight"]),
    ...tooWide.map((pane) => `${pane.className || "the page"} scrolls sideways`),
  ];
}"""
TEXT_SIZES = """() => Object.fromEntries(
  [...document.querySelectorAll("main :is(h1, h2, p, li, small, summary, button)")]
  .filter((each) => each.checkVisibility() && /[a-z]{3}/.test(each.textContent))
  .map((each, index) => [`${index} ${each.outerHTML.slice(0, 80)}`, parseFloat(getComputedStyle(each).fontSize)]))"""


def set_text_size(page, pixels):
    """As the browser's own setting does."""
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


def faults_at_every_size(page, name):
    found = []
    for text in (16, 32):
        set_text_size(page, text)
        for window, (width, height) in WINDOWS.items():
            page.set_viewport_size({"width": width, "height": height})
            found += [(name, window, text, fault) for fault in page.evaluate(IN_SIGHT, [LEAST_BOARD, name != "shared"])]
    return found


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_the_board_and_the_next_action_are_in_sight(phone, server, game, mode):
    table, rng = server.table(game, mode), Random(1)
    page, found = phone(reduced_motion="reduce", is_mobile=False), []
    for moves in (0, 14):
        for _ in range(moves):
            server.move(table, rng)
        seat_at(page, server, table, server.call(f"/tables/{table['id']}")[1]["waiting_for"][0])
        found += faults_at_every_size(page, f"after {moves} moves")
    page.goto(f"{page.url}/screen")
    assert not found + faults_at_every_size(page, "shared")


@pytest.mark.parametrize(("game", "mode"), TABLES, ids=TABLE_IDS)
def test_all_text_follows_the_browsers_size(phone, server, game, mode):
    table, rng = server.table(game, mode), Random(1)
    for _ in range(14):
        position = server.move(table, rng)
    page = seat_at(phone(is_mobile=False), server, table, position["waiting_for"][0])
    usual = page.evaluate(TEXT_SIZES)
    set_text_size(page, 32)
    page.wait_for_function("getComputedStyle(document.documentElement).fontSize === '32px'")
    large = page.evaluate(TEXT_SIZES)
    assert len(usual) > 10
    assert [element for element, size in usual.items() if large[element] < 1.9 * size] == []
