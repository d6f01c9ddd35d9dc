"""The service worker, in a browser of its own, against a server that can be stopped or upgraded."""

import shutil
import threading

import pytest
from flask import Flask
from playwright.sync_api import expect
from werkzeug.exceptions import BadGateway, NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from referee.api import offline, pages
from tests.web.pad import check_standings, play
from tests.web.phone import Phone

PREFIX = "/games/referee"
IS_INSTALLED = "navigator.serviceWorker.controller !== null"


class Host:
    """Serves the app under a path prefix, as a proxy would."""

    def __init__(self, app):
        self.server = make_server("127.0.0.1", 0, None, threaded=True)
        self.serve(app)
        self.address = f"http://127.0.0.1:{self.server.port}{PREFIX}"
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def serve(self, app):
        self.server.app = DispatcherMiddleware(NotFound(), {PREFIX: app})


@pytest.fixture
def host(app):
    host = Host(app)
    yield host
    host.server.shutdown()
    host.server.server_close()


@pytest.fixture
def phone(window, host):
    context = window.context.browser.new_context()
    yield Phone(context.new_page(), host.address)
    context.close()


def until(phone, script, value=None):
    """`wait_for_function` takes a promise for a yes, and the pages' policy forbids its `eval`."""
    for _ in range(300):
        if phone.page.evaluate(script, value):
            return
        phone.page.wait_for_timeout(50)
    pytest.fail(f"Never true: {script}")


def test_after_a_visit_to_the_front_page_the_pages_load_with_no_network(phone, host):
    phone.page.goto(f"{host.address}/")
    until(phone, IS_INSTALLED)
    session = phone.page.context.new_cdp_session(phone.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{host.address}/score-pad"

    host.server.shutdown()
    host.server.server_close()
    phone.page.context.set_offline(True)
    phone.open(f"{host.address}/score-pad/")
    phone.seat("Ann", "Bo")
    phone.tap("Start scoring")
    play(phone, 1, {"Ann": (1, 1)})
    phone.reload()
    check_standings(phone, {"Ann": 20, "Bo": 10})
    for page, heading in [("/trick?cards=green-2", "trick"), ("/coup", "Coup"), ("/", "")]:
        phone.page.goto(host.address + page)
        expect(phone.page.locator("h1")).to_contain_text(heading)
    assert [fault for fault in phone.faults if "Failed to load resource" not in fault] == []


def test_with_no_server_the_language_changes_if_the_copy_has_it(phone, host):
    phone.open(f"{host.address}/score-pad")
    until(phone, IS_INSTALLED)
    host.serve(BadGateway())
    switch = phone.page.locator("#language select")
    switch.select_option("ko")
    phone.sees("누가 참가하나요?")
    assert "Loot" not in phone.page.text_content("#app")  # The rules' titles are Korean too.

    forget = """async (url) => {
        const [name] = await caches.keys();
        return (await caches.open(name)).delete(url, { ignoreVary: true });
    }"""
    assert phone.page.evaluate(forget, f"{host.address}/words.json?lang=de")
    switch.select_option("de")
    expect(phone.page.get_by_role("dialog")).to_be_visible()
    expect(switch).to_have_value("ko")


def test_slow_words_give_way_to_the_workers_copy(phone, host, app):
    answered = threading.Event()

    def slow_words(environ, start_response):
        if environ["PATH_INFO"] == "/words.json":
            answered.wait(20)
        return app(environ, start_response)

    phone.open(f"{host.address}/coup")
    until(phone, IS_INSTALLED)
    host.serve(slow_words)
    phone.open(f"{host.address}/coup?lang=ko")
    answered.set()
    phone.sees("누가 참가하나요?")


def upgraded_pages(folder, monkeypatch):
    """The pages alone, where one script has changed: it leaves a mark on the page."""
    web = shutil.copytree(pages.WEB, folder / "web")
    with (web / "static/pad/main.js").open("a") as script:
        script.write("document.body.id = 'upgraded';")
    monkeypatch.setattr(pages, "WEB", web)
    monkeypatch.setattr(offline, "WEB", web)
    monkeypatch.setattr(offline, "_script", offline._script.__wrapped__)
    app = Flask("upgraded", static_folder=None)
    pages.install(app)
    offline.install(app)
    return app


def test_an_upgrade_shows_at_once_and_replaces_the_copy(phone, host, tmp_path, monkeypatch):
    phone.open(f"{host.address}/score-pad")
    until(phone, IS_INSTALLED)
    [old] = phone.page.evaluate("caches.keys()")

    host.serve(upgraded_pages(tmp_path, monkeypatch))
    phone.page.reload()
    expect(phone.page.locator("#upgraded")).to_be_visible()
    # A browser looks for a new worker by itself, but only a while after the page has loaded.
    phone.page.evaluate("navigator.serviceWorker.ready.then((each) => void each.update())")
    until(phone, "async (old) => !(await caches.has(old))", old)

    host.serve(BadGateway())
    phone.reload()
    expect(phone.page.locator("#upgraded")).to_contain_text("Who is playing?")
