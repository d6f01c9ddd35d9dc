"""Two tabs of the pad over plain HTTP, where there is no service worker to reload from."""

import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.conftest import QuietHandler
from tests.web.conftest import PLAIN_HOST
from tests.web.pad import KEY, check_standings, play, stepper
from tests.web.phone import Phone

# As a tab that the phone had put to sleep.
MISSES_EVENTS = "addEventListener('storage', (event) => event.stopImmediatePropagation())"


@pytest.fixture
def tabs(window, app):
    """Opens tabs with the same game. Once `answers` is cleared, the server hangs."""
    answers = threading.Event()
    answers.set()

    def gate(environ, start_response):
        answers.wait()
        return app(environ, start_response)

    live = make_server("127.0.0.1", 0, gate, threaded=True, request_handler=QuietHandler)
    threading.Thread(target=live.serve_forever, daemon=True).start()
    address = f"http://{PLAIN_HOST}:{live.port}"
    context = window.context.browser.new_context(base_url=address, viewport=window.viewport_size)
    first, second = Phone(context.new_page(), address), Phone(context.new_page(), address)
    first.open("/score-pad")
    assert first.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    first.seat("Ann", "Bo")
    first.tap("Start scoring")
    yield first, second, answers
    context.close()
    answers.set()
    live.shutdown()
    assert first.faults + second.faults == []


def play_three_rounds(phone):
    for number in (1, 2, 3):
        play(phone, number, {"Ann": (number, number)})


def test_a_tab_catches_up_while_the_server_hangs(tabs):
    first, second, answers = tabs
    second.open("/score-pad")
    answers.clear()
    play_three_rounds(first)
    check_standings(second, {"Ann": 120, "Bo": 60})
    second.tap("Bid by Bo: more")
    expect(stepper(first, "Bid by Bo")).to_have_text("1")
    assert len(first.stored(KEY)["game"]["rounds"]) == 3


def test_a_tab_that_missed_the_news_does_not_write_and_says_so(tabs):
    first, second, answers = tabs
    second.page.add_init_script(MISSES_EVENTS)
    second.open("/score-pad")
    answers.clear()
    play_three_rounds(first)
    second.sees("Round 1")
    second.tap("Bid by Bo: more")
    check_standings(second, {"Ann": 120, "Bo": 60})
    expect(second.page.locator("#storage")).to_contain_text("changed in another tab")
    assert len(first.stored(KEY)["game"]["rounds"]) == 3
    second.tap("Bid by Bo: more")
    expect(second.page.locator("#storage")).to_be_empty()


def test_a_question_about_the_older_game_is_withdrawn(tabs):
    first, second, _ = tabs
    second.open("/score-pad")
    second.tap("Bids are in", "Save round 1")
    second.is_asked("Save it anyway?")
    first.tap("Tricks won by Bo: more", "Save round 1")
    expect(second.page.get_by_role("dialog")).to_have_count(0)
    check_standings(second, {"Ann": 10, "Bo": -10})


def test_a_change_that_was_with_the_server_does_not_write_over_a_newer_game(tabs):
    first, second, _ = tabs
    second.open("/score-pad")
    second.tap("Players and rules")
    second.seat("Anne")
    expect(first.page.get_by_label("Player 1", exact=True)).to_have_value("Anne")
    second.hold_next("**/sheet")
    second.press("Apply to this game")
    first.press("Cancel")
    first.press("Bid by Bo: more")
    expect(stepper(second, "Bid by Bo")).to_have_text("1")
    assert first.stored(KEY)["game"]["names"] == ["Ann", "Bo"]
