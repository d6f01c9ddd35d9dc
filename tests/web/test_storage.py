"""The files in stored/ are what browsers hold. Add one for a new format; never edit one."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.pad import check_seats, check_standings, open_past_games, start, stepper
from tests.web.phone import ASE

PAD = (Path(__file__).parent / "stored/score-pad-1.json").read_text(encoding="utf-8")


def test_a_score_pad_of_format_1_opens(phone):
    phone.store("referee.score-pad", PAD)
    phone.open("/score-pad")
    check_standings(phone, {"Bo": 10 + 20 + 60 + 5, ASE: 20 + 20 + 10 + 20 - 40})
    phone.sees("A note from an import.")
    phone.tap("Save round 2")
    check_standings(phone, {"Bo": 95, ASE: 70 + 20})
    expect(stepper(phone, f"Bid by {ASE}")).to_have_text("2")
    assert phone.stored("referee.score-pad")["format"] == 1


def test_settings_that_were_left_open_in_format_1_still_apply(phone):
    setup = {"names": ["Ann", "Bo"], "options": json.loads(PAD)["game"]["options"]}
    phone.store("referee.score-pad", json.dumps({**json.loads(PAD), "setup": setup}))
    phone.open("/score-pad")
    phone.tap("Apply to this game")
    check_standings(phone, {"Bo": 95, "Ann": 30})


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(PAD[:200], id="cut-short"),
        pytest.param(PAD.replace('"format": 1', '"format": 2'), id="later-format"),
        pytest.param(PAD.replace('"draft"', '"other"'), id="wrong-shape"),
        pytest.param(PAD.replace('"2021"', '"1999"'), id="unknown-edition"),
    ],
)
def test_what_cannot_be_read_outlives_the_next_game(phone, text):
    phone.store("referee.score-pad", text)
    phone.open("/score-pad")
    phone.seat("Ann")
    phone.reload()
    expect(phone.page.get_by_label("Player 1", exact=True)).to_have_value("Ann")
    assert phone.download("Download it").decode() == text
    phone.tap("Delete it")
    phone.page.get_by_role("dialog").get_by_role("button", name="Delete it").press("Enter")
    expect(phone.page.locator("#storage")).to_be_empty()


def test_a_browser_that_stores_nothing_says_so_and_still_scores(phone):
    phone.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('Full'); }")
    start(phone, ASE, "Bo")
    phone.sees("Round 1")
    expect(phone.page.locator("#storage")).to_contain_text("a reload would lose it")


def test_the_browser_is_asked_to_keep_a_game_for_good(phone):
    phone.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    start(phone, ASE, "Bo")
    assert phone.page.evaluate("window.asked")


def open_as_stored_by(phone, release):
    """These files are what each release's own page left in the browser, in round 3."""
    stored = Path(__file__).parent / f"stored/score-pad-{release}.json"
    phone.store("referee.score-pad", stored.read_text(encoding="utf-8"))
    phone.open("/score-pad")
    expect(phone.page.locator("#storage")).to_be_empty()


def test_a_game_of_the_first_release_plays_on(phone):
    open_as_stored_by(phone, "223ec62")
    check_standings(phone, {"Ann": 40 + 20, "Bo": 10 + 40, "Cy": -10 + 20})
    phone.sees("Bo deals, and Cy leads.")
    phone.tap("Save round 3")
    check_standings(phone, {"Ann": 120, "Bo": 80, "Cy": 40})


def test_a_pad_of_the_second_release_has_its_form_its_past_games_and_its_steps_to_undo(phone):
    open_as_stored_by(phone, "6324888")
    phone.tap("Apply to this game")
    check_seats(phone, ["Ann", "Dee", "Bo"])
    phone.tap("Save round 3")
    check_standings(phone, {"Ann": 120, "Bo": 80, "Dee": 10 + 20 + 30, "Cy": -10})
    phone.press("Undo", 3)
    phone.sees("Undone: tricks won by Ann are 2 again.")
    open_past_games(phone)
    phone.tap("Open")
    check_standings(phone, {"Fay": 20, "Eve": 10})
