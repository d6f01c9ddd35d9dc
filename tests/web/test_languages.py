"""The pages in other languages. The catalogues themselves are checked in tests/locale/."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.test_trick import EVERY_CARD

# Polish has more plural forms than English.
MADE_UP = {
    "language": "pl",
    "languages": [{"code": "pl", "name": "Polski"}],
    "messages": {
        "Coup table": "TABLE",
        "{name}'s turn": "TURN OF {name}",
        "{count} coin": {"one": "{count} ONE", "few": "{count} FEW", "other": "{count} OTHER"},
    },
}
NAMES = {
    "de": ("Alexandra", "Maximilian", "Christopher"),
    "ko": ("김민준", "이서연", "남궁지우"),
}
# The names of things, and the command in the curl panel.
NEVER_TRANSLATED = {"Referee", "API", "curl", "Grandpa", "Beck", "Schmidt"}


def test_a_name_is_only_a_value_and_english_fills_the_gaps(phone):
    phone.page.route("**/words.json", lambda route: route.fulfill(json=MADE_UP))
    phone.open("/coup")
    expect(phone.page.locator("h1")).to_have_text("TABLE")
    phone.seat("{name} $& %s", "Bo")
    phone.tap("Start the game")
    phone.sees("TURN OF {name} $& %s")
    expect(phone.page.locator(".seat .coins .unseen")).to_have_text(["1 ONE", "2 FEW"])


def test_the_pages_follow_the_browser_until_the_switch_is_used(phone):
    def as_austrian(route):
        route.continue_(headers=route.request.headers | {"accept-language": "de-AT"})

    html = phone.page.locator("html")
    phone.page.route("**/words.json*", as_austrian)
    phone.open("/trick?cards=green-2,pirate")
    expect(html).to_have_attribute("lang", "de")
    phone.page.locator("#language select").select_option("ko")
    expect(html).to_have_attribute("lang", "ko")
    phone.sees("해적")
    expect(phone.page.locator(".played li")).to_have_count(2)
    phone.open("/coup")
    expect(html).to_have_attribute("lang", "ko")


@pytest.mark.parametrize("path", ["/", "/score-pad", "/coup", "/docs"])
def test_with_no_server_the_page_stays_and_says_why_its_language_does(phone, path):
    phone.expected.append("net::ERR_CONNECTION_REFUSED")
    phone.page.goto(path, wait_until="networkidle")
    switch = phone.page.locator("#language select")
    phone.page.route("**/*", lambda route: route.abort("connectionrefused"))
    switch.select_option("ko")
    phone.is_asked("Changing the language needs the server")
    phone.button("Close").click()
    expect(switch).to_have_value("en")
    assert phone.page.evaluate("localStorage.getItem('referee.language')") is None
    phone.page.unroute("**/*")
    switch.select_option("ko")
    expect(phone.page.locator("html")).to_have_attribute("lang", "ko")


def test_slow_words_give_way_to_the_copy_from_the_last_visit(phone):
    phone.open("/coup?lang=ko")
    phone.hold_next("**/words.json*")
    phone.reload()
    phone.sees("누가 참가하나요?")


def test_a_korean_list_has_only_commas(phone):
    phone.open("/coup?lang=ko")
    phone.sees("누가 참가하나요?")
    listing = "import('/static/lib/words.js').then(({ listed }) => listed(['민수', '지은']))"
    assert phone.page.evaluate(listing) == "민수, 지은"


def test_the_tricks_address_keeps_its_language(phone):
    phone.open("/trick?lang=ko&edition=2021")
    phone.tap("해적")
    assert phone.page.url == f"{phone.server}/trick?cards=pirate&edition=2021&lang=ko"


@pytest.mark.parametrize("language", NAMES)
def test_every_screen_fits_with_large_text_and_is_translated(phone, language):
    page = phone.page

    def check():
        page.evaluate("for (const each of document.querySelectorAll('#app details')) each.open = 1")
        page.evaluate("document.documentElement.style.fontSize = ''")
        phone.check_layout()
        phone.enlarge_text()
        phone.check_layout()
        text = page.inner_text("main")
        assert not re.search(r"\{\w+\}", text)
        if language == "ko":
            assert set(re.findall("[A-Za-z]{3,}", text)) <= NEVER_TRANSLATED

    def tap(selector):
        phone.pause()
        page.locator(selector).first.click()
        phone.wait()
        check()

    phone.store("referee.language", language)
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", language)
    check()
    phone.open("/trick")
    check()
    phone.open(f"/trick?cards=green-14,pirate,skull-king,mermaid,kraken,davy-jones&{EVERY_CARD}")
    page.locator(".facts").wait_for()
    check()

    phone.open("/coup")
    for seat, name in enumerate(NAMES[language]):
        page.fill(f"#seat-{seat}", name)
    phone.choose(reformation=True)
    check()
    for selector in ("form .primary", ".aimed button", ".choice-row button", ".choices .primary"):
        tap(selector)
