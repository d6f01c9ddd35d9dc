"""A server that is away or slow, and the curl command that each page shows."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.web.pad import check_standings, enter, import_csv, start, stepper
from tests.web.phone import ASE

needs_curl = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed.")
AWKWARD = """O'Neil "$HOME" `id` \\ !"""


def test_the_score_pad_keeps_what_was_entered_while_the_server_is_away(phone):
    start(phone, ASE, "Bo")
    phone.go_offline()
    enter(phone, {ASE: (1, 1), "Bo": (0, 0)})
    phone.is_told("cannot be reached")
    phone.tap("Save round 1")
    phone.is_told("cannot be reached")
    expect(stepper(phone, f"Tricks won by {ASE}")).to_have_text("1")
    phone.go_online()
    phone.tap("Try again")
    check_standings(phone, {ASE: 20, "Bo": 10})
    expect(phone.page.locator("#trouble")).to_be_empty()


def test_coup_tries_the_same_move_again_and_survives_a_load_with_no_server(phone):
    phone.open("/coup")
    phone.seat(ASE, "Bo")
    phone.tap("Start the game")
    phone.go_offline()
    phone.tap("Income")
    phone.is_told("cannot be reached")
    phone.go_online()
    phone.tap("Try again")
    phone.sees("Bo's turn")
    phone.go_offline()
    phone.reload()
    phone.is_told("cannot be reached")
    phone.go_online()
    phone.tap("Try again")
    phone.sees("Bo's turn")


def test_a_proxys_error_page_counts_as_no_server(phone):
    phone.open("/trick?cards=green-2")
    phone.sees("Card 1 wins")
    phone.expect_status(502)
    phone.page.route("**/v1/**", lambda route: route.fulfill(status=502, body="<h1>Bad</h1>"))
    phone.tap("Pirate")
    phone.is_told("cannot be reached")
    expect(phone.page.locator(".verdict")).to_be_empty()
    phone.go_online()
    phone.tap("Try again")
    phone.sees("Card 2 wins")


def test_a_late_verdict_does_not_replace_a_newer_one(phone):
    phone.open("/trick")
    release = phone.hold_next("**/v1/skull-king/trick")
    phone.tap("Green 2", "Pirate")
    phone.sees("Card 2 wins")
    release()
    assert "Card 2 wins" in phone.page.inner_text(".verdict")


def test_a_late_score_does_not_replace_a_newer_one(phone):
    start(phone, ASE, "Bo")
    release = phone.hold_next("**/v1/skull-king/score")
    enter(phone, {ASE: (1, 1), "Bo": (0, 0)})
    phone.sees("Nothing looks wrong")
    release()
    assert "Nothing looks wrong" in phone.page.inner_text(".checks")


def test_a_second_tap_on_a_slow_server_is_not_a_second_move(phone):
    phone.open("/coup")
    phone.seat(ASE, "Bo")
    phone.tap("Start the game")
    release = phone.hold_next("**/v1/coup/replay")
    phone.button("Income").click()
    phone.button("Tax").click()
    release()
    phone.sees("Bo's turn")
    assert phone.stored("referee.coup")["game"]["steps"] == [[{"type": "income", "player": ASE}]]


@needs_curl
def test_each_pages_curl_command_runs(phone):
    start(phone, ASE, AWKWARD)
    enter(phone, {ASE: (1, 1)})
    phone.tap("Save round 1")
    totals = {each["name"]: each["total"] for each in phone.run_curl()["standings"]}
    assert totals == {ASE: 20, AWKWARD: 10}

    phone.open("/trick?cards=green-2,black-1")
    phone.sees("Card 2 wins")
    assert phone.run_curl()["winning_card"] == "black-1"

    phone.open("/coup")
    phone.seat(AWKWARD, ASE)
    phone.tap("Start the game", "Tax")
    assert phone.run_curl()["events"][0]["player"] == AWKWARD


@needs_curl
def test_an_imports_curl_command_sends_the_file(phone, tmp_path):
    file = tmp_path / "Bo's sheet.csv"
    file.write_text("round,player,bid,won\n1,Ann,1,1\n1,Bo,0,0\n")
    phone.open("/score-pad")
    phone.choose(scoring="rascal", schedule="1, 1")
    import_csv(phone, file.read_bytes(), file.name)
    assert [each["total"] for each in phone.run_curl(tmp_path)["standings"]] == [10, 10]
