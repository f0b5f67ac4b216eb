import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phones import open_phone
from tests.chromium import launch
from tests.server import serving


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def phone(browser, server):
    """Opens phones that have scanned the join code. A script error or a crashed page fails the test."""
    faults, pages = [], []

    def another(at=server, **options):
        pages.append(open_phone(browser, at, faults, **options))
        return pages[-1]

    yield another
    for page in pages:
        page.context.close()
    assert not faults
