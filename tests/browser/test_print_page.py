"""From the lobby to the right file, by taps alone."""

import pypdfium2
import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.browser.phones import too_small_or_wide
from tests.pdfs import MM, text_of


def settle(page):
    page.locator('#preview[aria-busy="false"]').wait_for(timeout=90_000)


def test_choose_preview_and_download(phone):
    page = phone(locale="en-GB")
    page.locator('a[href="/print/ashes"]').tap()
    assert page.get_by_label("Quick: play tonight").is_checked()
    page.get_by_label("Full: a game to keep").check()
    page.get_by_label("Some parts").check()
    page.get_by_label("Players").select_option("12")
    page.get_by_label("The second deck").wait_for(timeout=90_000)
    for label in ("Advanced-rule cards", "Letter", "I turn the sheets over", "Low ink"):
        page.get_by_label(label).check()
    page.get_by_text("Backs not behind their fronts?").tap()
    page.get_by_label("X, in mm").fill("1.5")
    page.get_by_label("X, in mm").blur()
    settle(page)
    assert page.locator("#preview h2").inner_text() == "1 sheet of Letter"
    page.locator(".pages img").first.scroll_into_view_if_needed()
    page.locator(".pages img").first.evaluate("image => image.decode()")
    assert too_small_or_wide(page) == []
    assert Axe().run(page).response["violations"] == []

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").tap()
    assert download.value.suggested_filename == "ashes-advanced-letter-manual-low-ink.pdf"
    pdf = download.value.path().read_bytes()
    with pypdfium2.PdfDocument(pdf) as document:
        assert (len(document), document[0].get_width() / MM) == (2, pytest.approx(215.9))
    assert "moved by 1.5,0 mm" in text_of(pdf)

    page.goto(page.url.partition("?")[0] + "?what=parts")
    assert (page.get_by_label("Letter").is_checked(), page.get_by_label("X, in mm").input_value()) == (True, "1.5")


def test_choices_are_kept_from_game_to_game_and_a_lost_card_is_picked_from_pictures(phone):
    page = phone(locale="en-GB")
    page.goto(page.url.partition("/?")[0].rstrip("/") + "/print/utilizers?what=parts")
    page.get_by_label("Players").select_option("2")
    page.get_by_label("I turn the sheets over").check()
    page.get_by_label("The last sheet goes in first").check()
    page.get_by_role("link", name="The Ashes of Empire").tap()
    page.wait_for_url("**/print/ashes?*")
    assert page.get_by_label("Players").input_value() == "2"
    assert page.get_by_label("The last sheet goes in first").is_checked()

    page.get_by_label("A lost piece").check()
    page.get_by_label("Find it by name").fill("belis")
    page.get_by_label("Belisar").check(timeout=90_000)
    assert page.locator("#pieces label:visible").count() == 1
    button = page.get_by_role("button", name="Download the PDF")
    assert button.bounding_box()["y"] < page.viewport_size["height"] - 44
    # The preview is still being drawn, and this first tap must count.
    with page.expect_download(timeout=90_000) as download:
        button.tap()
    assert "Belisar" in text_of(download.value.path().read_bytes())
    page.reload()
    settle(page)
    assert page.get_by_label("Belisar").is_checked()

    page.locator(".pages a").first.tap()
    page.wait_for_url("**/large/1.jpg?*")
    page.go_back()
    settle(page)
    assert [box.get_attribute("value") for box in page.locator("#pieces input:checked").all()] == ["P02"]
    assert page.get_by_label("The last sheet goes in first").is_checked()


def test_an_export_says_under_its_button_what_it_lacks_or_why_it_fails(phone):
    page = phone(locale="en-GB")
    page.goto(page.url.partition("/?")[0].rstrip("/") + "/print/ashes?build=full&paper=a4&what=parts&part=chart")
    settle(page)
    page.get_by_text("Files for other machines").tap()
    page.get_by_role("link", name="Cut lines for a Cricut").tap()
    page.locator(".export-report .problem", has_text="too large for the machine").wait_for(timeout=90_000)
    assert page.get_by_label("Star chart and round track").is_checked()

    page.get_by_label("Advanced-rule cards").check()
    page.locator(".export-report").wait_for(state="detached", timeout=90_000)
    page.get_by_text("Files for other machines").tap()
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("link", name="Cut lines for a Cricut").tap()
    assert download.value.suggested_filename == "ashes-chart-advanced-cricut.zip"
    assert page.locator(".export-report li").all_inner_texts() == [
        "Star chart and round track: too large for the machine. Cut by hand."
    ]
    assert too_small_or_wide(page) == []

    page.goto(page.url.partition("?")[0] + "/svg.zip?build=full&paper=legal&what=parts&part=chart&cutter=cricut")
    assert "too large for the machine" in page.locator("#refused").inner_text()
    settle(page)
    assert (page.get_by_label("Legal").is_checked(), "/print/ashes?" in page.url) == (True, True)


def test_a_choice_that_is_made_before_the_script_has_come_still_brings_its_parts(phone):
    page = phone()
    held = []
    page.route("**/js/printing.js", lambda request: held.append(request))
    page.goto(page.url.removesuffix("/") + "/print/ashes", wait_until="commit")
    page.get_by_label("Full: a game to keep").check()
    page.get_by_label("Some parts").check()
    page.get_by_label("Players").select_option("12")
    held[0].continue_()
    page.get_by_label("The second deck").wait_for()


def test_the_first_mission_comes_first_and_a_later_one_offers_only_what_is_new(phone):
    page = phone(locale="en-GB")
    page.locator('a[href="/print/utilizers"]').tap()
    settle(page)
    only_new = page.get_by_label("Only what is new")
    assert (page.locator("#preview h2").inner_text(), only_new.is_visible()) == ("6 sheets of A4", False)
    assert too_small_or_wide(page) == []
    page.get_by_label("Mission 4").check()
    only_new.check()
    settle(page)
    page.reload()
    settle(page)
    assert only_new.is_checked()
    assert page.locator(".pages li", has_text="The map").count() == 0
