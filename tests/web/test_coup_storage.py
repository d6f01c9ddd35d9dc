"""The Coup table's stored game: from a release, with no network, refused, and in two tabs."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.test_coup import check_table, moves_made, resume, start

KEY = "referee.coup"
REPLAY = "**/v1/coup/replay"


def stored(name):
    return (Path(__file__).parent / f"stored/coup-{name}.json").read_text(encoding="utf-8")


def test_a_table_of_format_1_opens(phone):
    phone.store(KEY, stored("1"))
    phone.open("/coup")
    check_table(phone, (3,), (0, "Inquisitor"))
    phone.tap("Income")
    assert phone.stored(KEY)["format"] == 1


@pytest.mark.parametrize("release", ["223ec62", "6324888"])
def test_a_game_that_a_releases_page_stored_opens_whole(phone, release):
    phone.store(KEY, stored(release))
    phone.open("/coup")
    check_table(phone, (1,), (0,), (2, "Contessa"))
    expect(phone.page.locator(".story li")).to_have_count(4)
    before = json.loads(stored(release))
    assert {key: phone.stored(KEY)[key] for key in before} == before
    phone.tap("Bo: Block as Contessa", "No one objects")
    phone.sees("Bo's turn")


def test_a_reload_with_no_network_shows_the_table(phone):
    start(phone, "Ann", "Bo", "Cy")
    phone.tap("Income")
    phone.go_offline()
    phone.reload()
    phone.is_told("cannot be reached")
    check_table(phone, (3,), (2,), (2,))
    phone.go_online()
    phone.tap("Income")
    assert moves_made(phone) == ["income", "income"]


@pytest.mark.parametrize("has_table", [True, False])
def test_one_refused_reload_does_not_cost_the_game(phone, has_table):
    phone.store(KEY, stored("1"))
    if has_table:
        phone.open("/coup")
    phone.expect_status(400)
    phone.page.route(REPLAY, lambda route: route.fulfill(status=400, json={"detail": "No."}))
    phone.open("/coup")
    phone.sees("turn" if has_table else "It is still stored")
    phone.page.unroute(REPLAY)
    if has_table:
        phone.reload()
    else:
        phone.tap("Open it again")
    check_table(phone, (3,), (0, "Inquisitor"))
    expect(phone.page.locator("#storage")).to_be_empty()


def test_a_game_that_is_always_refused_gives_way_and_is_kept(phone):
    text = stored("1").replace('"tax"', '"prove"')
    phone.store(KEY, text)
    phone.open("/coup")
    phone.tap("New game", "Start a new game")
    phone.sees("Who is playing?")
    assert phone.stored(KEY)["last"] == json.loads(text)["game"]


def test_a_second_tab_keeps_up_with_no_network(phone):
    resume(phone, ["Ann", "Bo", "Cy"])
    phone.go_offline()
    other = phone.page.context.new_page()
    other.goto("/coup")
    other.locator("#app[aria-busy=false]").get_by_role("button", name="Income").click()
    check_table(phone, (3,), (2,), (2,))
    phone.sees("Bo's turn")
