"""The score pad with a server that is away or slow, and the curl command that it shows."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.web.pad import bonus, check_standings, enter, import_file, play, resume, start
from tests.web.phone import ASE

needs_curl = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed.")
AWKWARD = """O'Neil "$HOME" `id` \\ !"""
AWAY = "No connection"


def come_back(phone):
    phone.go_online()
    phone.page.evaluate("dispatchEvent(new Event('online'))")


def test_a_whole_game_is_scored_with_no_network_and_checked_when_it_returns(phone):
    phone.open("/score-pad")
    phone.go_offline()
    start(phone, ASE, "Bo", schedule="1, 2")
    phone.sees(AWAY)
    enter(phone, {ASE: (1, 1)})
    bonus(phone, ASE, "Black 14: more")
    phone.sees("+40 this round")
    phone.tap("Save round 1")
    phone.reload()
    play(phone, 2, {ASE: (1, 0), "Bo": (1, 1)})
    phone.tap("Save anyway")
    phone.sees(f"{ASE} and Bo share the win")
    check_standings(phone, {ASE: 30, "Bo": 30})
    expect(phone.page.locator("#trouble")).to_be_empty()
    come_back(phone)
    expect(phone.page.locator(".doubted")).to_have_count(1)
    expect(phone.page.locator("#app")).not_to_contain_text(AWAY)


def test_the_apis_figures_are_the_ones_shown(phone):
    def one_more_point(route):
        sheet = route.fetch().json()
        sheet["standings"][0]["total"] += 1
        route.fulfill(json=sheet)

    phone.page.route("**/sheet", one_more_point)
    resume(phone, ["Ann", "Bo"], [(1, 1), (0, 0)])
    check_standings(phone, {"Ann": 21, "Bo": 10})


def test_a_slow_server_holds_nothing_up_and_its_late_answer_is_dropped(phone):
    resume(phone, ["Ann", "Bo"], [(1, 1), (0, 0)])
    enter(phone, {"Ann": (2, 2)})
    release = phone.hold_next("**/v1/skull-king/sheet")
    phone.tap("Save round 2")
    check_standings(phone, {"Ann": 60, "Bo": 30})
    play(phone, 3, {"Bo": (3, 3)})
    release()
    assert phone.page.locator(".standings .total").all_inner_texts() == ["90", "90"]


def test_a_late_score_does_not_replace_a_newer_one(phone):
    resume(phone, ["Ann", "Bo"])
    release = phone.hold_next("**/v1/skull-king/score")
    enter(phone, {"Ann": (1, 1)})
    release()
    assert "Bid 1 +20" in phone.page.inner_text(".lines")


def test_a_correction_with_no_network_leaves_nothing_to_try_again(phone):
    resume(phone, ["Ann", "Bo"], [(1, 1), (0, 0)], [(0, 0), (2, 2)])
    phone.go_offline()
    phone.tap("Export CSV")
    phone.is_told("cannot be reached")
    phone.tap("Correct round 1", "Tricks won by Ann: less", "Tricks won by Bo: more")
    phone.tap("Save round 1")
    expect(phone.button("Try again")).to_have_count(0)
    come_back(phone)
    check_standings(phone, {"Bo": 30, "Ann": 10})
    phone.sees("After round 2")


def test_a_game_that_the_server_refuses_later_is_kept_and_can_be_mended(phone):
    phone.expect_status(422)
    resume(phone, ["Ann", "Bo"], [(1, 1), (0, 0)], cannonball=True)
    phone.sees("The server refuses this game")
    check_standings(phone, {"Ann": 20, "Bo": 10})
    phone.tap("Players and rules")
    phone.choose(cannonball=False)
    phone.tap("Apply to this game", "All rounds, the saved ones too")
    expect(phone.page.locator(".note")).to_have_count(0)


@needs_curl
def test_the_curl_command_runs(phone):
    resume(phone, [ASE, AWKWARD], [(1, 1), (0, 0)])
    totals = {each["name"]: each["total"] for each in phone.run_curl()["standings"]}
    assert totals == {ASE: 20, AWKWARD: 10}


@needs_curl
def test_a_refused_imports_curl_command_sends_the_file(phone, tmp_path):
    phone.expect_status(422)
    file = tmp_path / "Bo's sheet.csv"
    file.write_text("round,player,bid,won\n1,Ann,lots,1\n")
    phone.open("/score-pad")
    import_file(phone, file.read_bytes(), file.name)
    phone.sees("lots")
    assert "lots" in phone.run_curl(tmp_path)["detail"]
