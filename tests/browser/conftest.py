import os
import warnings

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import chromium
from tests.support.browser.screen import Screens
from tests.support.server import Server

NO_BROWSER = (
    "THE BROWSER TESTS DID NOT RUN: no Chromium or Chrome was found. "
    "Install one, or set WAINSCOT_BROWSER to its path."
)

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    # Playwright runs an event loop in this thread, which Django would take for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        path = chromium.find(playwright)
        if path is None:
            if os.environ.get("CI"):
                pytest.fail(NO_BROWSER)
            warnings.warn(NO_BROWSER, stacklevel=1)
            pytest.skip(NO_BROWSER)
        yield playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)


@pytest.fixture(scope="package")
def server(django_db_setup, browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def screens(browser, server, transactional_db):
    """Opens browsers. The test fails if a console or the server complained of anything."""
    opened = Screens(browser, f"http://{chromium.HOST}:{server.port}")
    yield opened
    complaints = opened.close()
    assert complaints == []
    assert server.complaints() == ""


@pytest.fixture
def sheet(screens, player, sorrel):
    """Sorrel's sheet, as her player sees it."""
    return screens.open(player, sorrel.character)


@pytest.fixture
def phone(screens, player, sorrel):
    return screens.open(player, sorrel.character, phone=True)


@pytest.fixture
def gm_sheet(screens, gm, sorrel):
    return screens.open(gm, sorrel.character)
