"""The pad shows how a file was read, and the players correct that."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import referee.locale
from referee.spreadsheet.fields import CHOICES
from tests.web.pad import KEY, check_standings, import_file, open_past_games, resume
from tests.web.phone import ASE

# Each file holds this game: Ann makes 1 and misses 1, and Bo makes 0 and 2.
TOTALS = {"Bo": 10 + 40, "Ann": 20 - 10}
WITH_BONUSES = {"Bo": 50 + 10, "Ann": 10 + 20}
SPARE_COLUMN = b"""\
Friday's game
round,player,bid,won,Gold: & more
1,Ann,1,1,20
1,Bo,0,0,
2,Ann,1,0,
2,Bo,2,2,10
"""
DOWN_THE_SIDE = b"""\
round,,1,2,remarks
Ann,bid,1,1,lucky
,won,1,0
,doubloons,20,
Bo,bid,0,2
,won,0,2
,doubloons,,10
"""
NAMES_ABOVE = b",Ann,,Bo,\nround,zig,zag,zig,zag\n1,1,1,0,0\n2,1,0,2,2\n"
LINES = b"1,Ann,1,1\n1,Bo,0,0\n2,Ann,1,0\n2,Bo,2,2\n"


def control(phone, place):
    return phone.page.locator(".headings label", has_text=place).locator("select")


def read_again(phone, fields):
    for place, field in fields.items():
        control(phone, place).select_option(field)
    phone.tap("Read it again")


def test_a_column_that_was_left_out_is_shown_and_can_be_counted(phone):
    phone.open("/score-pad")
    import_file(phone, SPARE_COLUMN)
    check_standings(phone, TOTALS)
    shown = ["Round", "Player", "Bid", "Tricks won", "Not counted"]
    expect(phone.page.locator(".headings option:checked")).to_have_text(shown)
    phone.sees("Not counted: Row 1")
    expect(phone.page.locator(".import")).not_to_contain_text("heading=")
    expect(phone.button("Read it again")).to_be_disabled()
    phone.check_layout()
    read_again(phone, {"Gold": "bonus"})
    check_standings(phone, WITH_BONUSES)
    read_again(phone, {"Gold": "skip"})
    check_standings(phone, TOTALS)
    assert phone.stored(KEY)["past"] == {}


def test_rows_are_shown_where_the_fields_run_down_the_side(phone):
    phone.open("/score-pad")
    import_file(phone, DOWN_THE_SIDE)
    phone.sees("bid Rows 2 and 5 · Ann · Bo")
    phone.sees("Not counted: Column E")
    read_again(phone, {"doubloons": "bonus"})
    check_standings(phone, WITH_BONUSES)


@pytest.mark.parametrize(
    ("file", "fields"),
    [
        pytest.param(NAMES_ABOVE, {"zig": "bid", "zag": "won"}, id="unknown-words"),
        pytest.param(b"round,player,bid,bid\n" + LINES, {"Column D": "won"}, id="a-word-twice"),
        pytest.param(
            b"round,player,D,X\n" + LINES, {"Column C": "bid", "Column D": "won"}, id="letters"
        ),
        pytest.param(LINES, {"Column C": "bid", "Column D": "won"}, id="no-header"),
    ],
)
def test_a_refused_file_is_scored_once_its_columns_are_named(phone, file, fields):
    phone.expect_status(422)
    resume(phone, [ASE, "Cy"], [(1, 1), (0, 0)])
    import_file(phone, file)
    expect(phone.page.get_by_role("heading", name="The file could not be scored")).to_be_focused()
    expect(phone.page.locator(".import")).not_to_contain_text("heading=")
    check_standings(phone, {ASE: 20, "Cy": 10})
    phone.check_layout()
    read_again(phone, fields)
    check_standings(phone, TOTALS)
    open_past_games(phone)
    phone.tap("Open")
    check_standings(phone, {ASE: 20, "Cy": 10})


def test_a_wrong_choice_changes_nothing_and_can_be_taken_back(phone):
    phone.expect_status(422)
    phone.open("/score-pad")
    import_file(phone, SPARE_COLUMN)
    read_again(phone, {"Gold": "bonus", "Column C": "skip"})
    phone.sees("no column for the bid. Nothing has been changed.")
    check_standings(phone, TOTALS)
    read_again(phone, {"Column C": "bid"})
    check_standings(phone, WITH_BONUSES)
    assert phone.stored(KEY)["past"] == {}


def test_a_choice_that_the_reader_cannot_follow_is_not_shown_as_counted(phone):
    phone.open("/score-pad")
    import_file(phone, b"round,Ann bid,Ann won,Bo bid,Bo won,,,zig\n1,1,1,0,0,,,20\n")
    read_again(phone, {"zig": "bonus"})  # Whose bonus?
    expect(control(phone, "zig")).to_have_value("skip")
    check_standings(phone, {"Ann": 20, "Bo": 10})


def test_reading_again_waits_for_the_network_and_keeps_what_was_played_since(phone):
    phone.open("/score-pad")
    import_file(phone, SPARE_COLUMN)
    phone.tap("Bid by Bo: more")
    phone.go_offline()
    read_again(phone, {"Gold": "bonus"})
    phone.is_told("cannot be reached")
    phone.go_online()
    phone.tap("Try again")
    check_standings(phone, WITH_BONUSES)
    [played_on] = phone.stored(KEY)["past"].values()
    assert [line["bid"] for line in played_on["draft"]["players"]] == [0, 1]


def test_a_file_is_read_again_by_the_rules_that_are_chosen_then(phone):
    phone.expect_status(422)
    phone.open("/score-pad")
    import_file(phone, NAMES_ABOVE)
    phone.choose(trick_points="25")
    read_again(phone, {"zig": "bid", "zag": "won"})
    check_standings(phone, {"Bo": 10 + 50, "Ann": 25 - 10})


def test_every_field_of_the_api_is_offered_and_a_heading_stays_text(phone):
    phone.open("/score-pad")
    import_file(phone, f"round,player,bid,won,{ASE}\n1,Ann,1,1,x\n1,Bo,0,0,\n".encode())
    offered = control(phone, ASE).evaluate("select => [...select].map(({ value }) => value)")
    assert sorted(offered) == sorted(CHOICES)
    phone.check_layout()


def test_the_hint_at_heading_is_one_sentence_in_every_language():
    """The pad cuts it off at the full stop before it."""
    for path in Path(referee.locale.__file__).parent.glob("*.po"):
        text = path.read_text(encoding="utf-8").replace('"\n"', "")
        assert not re.findall(r"^msgstr .*\..*heading=.*", text, re.MULTILINE), path.name
