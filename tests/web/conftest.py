import os
import shutil

import pytest

from tests.web.phone import Phone

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def without_browser(why):
    if os.environ.get("REFEREE_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{why} REFEREE_REQUIRE_BROWSER=1 does not allow a skip.", pytrace=False)
    pytest.skip(f"The pages were not tested. {why}")


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    names = [chosen] if (chosen := os.environ.get("REFEREE_CHROMIUM")) else BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        without_browser(f"Found no {' or '.join(names)}: install Chromium or set REFEREE_CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def phone(browser, server):
    """A fresh phone. A console error, a CSP violation or a call to another host fails the test."""
    context = browser.new_context(
        base_url=server,
        viewport={"width": 375, "height": 740},
        permissions=["clipboard-read", "clipboard-write"],
    )
    phone = Phone(context.new_page(), server)
    yield phone
    context.close()
    assert phone.faults == []
