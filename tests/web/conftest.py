import os
import shutil

import pytest

from tests.web.phone import Phone

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
# Unlike loopback's own names, this one is no secure context, as on a home network.
PLAIN_HOST = "referee.test"
FLAGS = ["--disable-gpu", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]


def without_browser(why):
    if os.environ.get("REFEREE_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{why} REFEREE_REQUIRE_BROWSER=1 does not allow a skip.", pytrace=False)
    pytest.skip(f"The pages were not tested. {why}")


@pytest.fixture(scope="session")
def window(server):
    """One browser window for all the tests: opening one takes longer than most of them."""
    from playwright.sync_api import sync_playwright

    names = [chosen] if (chosen := os.environ.get("REFEREE_CHROMIUM")) else BROWSERS
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        without_browser(f"Found no {' or '.join(names)}: install Chromium or set REFEREE_CHROMIUM.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        context = browser.new_context(
            base_url=server,
            viewport={"width": 360, "height": 740},
            service_workers="block",
            permissions=["clipboard-read", "clipboard-write"],
        )
        window = context.new_page()
        window.goto("/")
        yield window


@pytest.fixture
def phone(window, app, server, monkeypatch):
    """A new tab with nothing stored. It fails on a console error, a CSP breach or another host."""
    # No file changes during a run, so the browser need not ask again on every load.
    monkeypatch.setitem(app.config, "SEND_FILE_MAX_AGE_DEFAULT", 3600)
    phone = Phone(window.context.new_page(), server)
    yield phone
    for page in window.context.pages:
        if page is not window:
            page.close()
    window.evaluate("localStorage.clear()")
    assert phone.faults == []
