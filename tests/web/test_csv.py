import csv
import io

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.web.pad import (
    add_player,
    bonus,
    check_seats,
    check_standings,
    enter,
    import_file,
    open_past_games,
    resume,
    stepper,
)
from tests.web.phone import ASE

# Cy sits out the second round, and neither round deals what the schedule says.
SHEET = f"""\
round,player,bid,won,bonus,cards,wager,cannonball,allies,points,total
1,{ASE},2,2,30,3,20,false,,110,110
1,Bo,0,0,0,3,0,true,{ASE},50,50
1,Cy,0,1,0,3,0,false,,-30,-30
2,{ASE},1,2,0,5,0,false,,-10,100
2,Bo,3,3,-5,5,0,false,,55,105
"""


def rows(text):
    return list(csv.reader(io.StringIO(text)))


def test_an_export_brings_its_rules_players_and_open_round_to_another_phone(phone):
    rascal = {"scoring": "rascal", "schedule": [2, 3, 4]}
    resume(phone, [ASE, "=1+1", "Cy"], [(1, 1), (0, 1), (2, 0)], **rascal)
    phone.tap("Correct round 1")
    bonus(phone, ASE, "Black 14: more")
    phone.tap("Save round 1", "Players and rules", "Remove player 3", "Add a player")
    phone.page.get_by_label("Player 3", exact=True).fill("Dee")
    phone.tap("Starting score: +10", "Move player 3 up", "Apply to this game")
    enter(phone, {"Dee": (2, 1)})
    exported = phone.download("Export CSV")

    phone.page.evaluate("localStorage.clear()")
    phone.reload()
    import_file(phone, exported)
    check_standings(phone, {ASE: 20 + 20, "Dee": 10, "=1+1": 10, "Cy": 0})
    check_seats(phone, [ASE, "Dee", "=1+1"])
    phone.sees("Round 23 cards each")
    phone.sees("DeeBid 2")
    expect(stepper(phone, "Tricks won by Dee")).to_have_text("1")
    assert phone.download("Export CSV") == exported


@pytest.mark.parametrize(
    ("taps", "seats", "cards"),
    [
        (["Players and rules", "Move player 3 up", "Apply to this game"], ["Ann", "Cy", "Bo"], 2),
        (["2 cards each", "Cards dealt to each player: more"], ["Ann", "Bo", "Cy"], 3),
    ],
)
def test_an_export_between_rounds_keeps_the_next_rounds_seats_and_cards(phone, taps, seats, cards):
    resume(phone, ["Ann", "Bo", "Cy"], [(1, 1), (0, 0), (1, 0)])
    phone.tap(*taps)
    exported = phone.download("Export CSV")
    phone.page.keyboard.press("Escape")  # With other seats, it says who deals.
    phone.tap("New game")
    import_file(phone, exported)
    check_seats(phone, seats)
    phone.sees(f"Round 2{cards} cards each")
    expect(phone.button("Bids are in")).to_be_visible()
    check_standings(phone, {"Ann": 20, "Bo": 10, "Cy": -10})

    # An open round would leave the file of a finished game without a winner.
    phone.tap("End early", "End the game")
    assert [row[0] for row in rows(phone.download("Export CSV").decode())[1:]] == ["1"] * 3


def test_what_a_file_cannot_carry_is_said_at_export_and_at_import(phone):
    resume(phone, ["Ann", "Bo", "Cy"], schedule=[4])
    phone.tap("Players and rules")
    phone.page.get_by_label("Dealer of this round").select_option(label="Ann")
    phone.tap("Apply to this game")
    enter(phone, {"Ann": (1, 1), "Bo": (1, 1), "Cy": (1, 2)})
    exported = phone.download("Export CSV")
    phone.is_asked("The file does not say that Ann deals.")
    phone.is_asked("leaves out the tricks won by Cy (2).")
    phone.tap("Got it")
    import_file(phone, exported)
    phone.sees("Check the tricks won by Cy in round 1")
    phone.sees("The pad has chosen Cy.")


def test_an_export_keeps_a_guest_waiting_and_each_rounds_rules(phone):
    resume(phone, ["Ann", "Bo"], [(0, 0), (0, 0)], graybeard=True)
    enter(phone, {"Ann": (1, 1)})
    add_player(phone, 3, "Cy")
    phone.choose(graybeard=False)
    phone.tap("Apply to this game", "In the next round")
    import_file(phone, phone.download("Export CSV"))
    check_seats(phone, ["Ann", "Bo"])
    phone.sees("Cy joins in the next round.")
    phone.sees("Rounds 1 and 2 have other rules.")
    phone.tap("Save round 2")  # Graybeard took the other trick, so nothing is asked.
    check_seats(phone, ["Ann", "Bo", "Cy"])
    check_standings(phone, {"Ann": 30, "Bo": 30, "Cy": 0})


def test_a_files_own_rules_win_and_the_pads_stand_in_for_none(phone):
    resume(phone, ["Ann", "Bo"], [(1, 1), (1, 0)])
    classic = phone.download("Export CSV")
    phone.tap("New game")
    phone.choose(scoring="rascal")
    import_file(phone, b"round,player,bid,won\n1,Ann,1,1\n1,Bo,1,0\n")
    check_standings(phone, {"Ann": 10, "Bo": 5})
    import_file(phone, classic)
    check_standings(phone, {"Ann": 20, "Bo": -10})


def test_a_gap_in_an_imported_workbook_can_be_filled(phone):
    resume(phone, ["Ann", "Bo"], schedule=[1, 2])
    book, file = Workbook(), io.BytesIO()
    for row in rows("round,player,bid,won\n1,Ann,1\n1,Bo,0\n2,Ann,2,2\n2,Bo,0,0"):
        book.active.append(row)
    book.save(file)
    import_file(phone, file.getvalue(), "sheet.xlsx")
    phone.tap("Finish round 1", "Tricks won by Ann: more", "Save round 1")
    phone.sees("Ann wins")
    check_standings(phone, {"Ann": 60, "Bo": 30})


def test_an_import_loses_nothing_even_through_a_correction(phone):
    phone.open("/score-pad")
    import_file(phone, SHEET.encode("utf-16"))
    check_standings(phone, {"Bo": 105, ASE: 100, "Cy": -30})
    phone.tap("Correct round 1", "Save round 1")
    phone.reload()
    exported = rows(phone.download("Export CSV").decode("utf-8-sig"))
    assert [row[:11] for row in exported] == rows(SHEET)


def test_what_the_api_says_of_the_file_is_kept_until_it_is_read(phone):
    phone.open("/score-pad")
    import_file(phone, b"round,player,bid,won,points\n1,Ann,1,1,25\n1,Bo,0,0,10\n")
    phone.reload()
    phone.sees("The sheet gives Ann 25, and the rules 20")
    phone.tap("Got it")
    assert "The sheet gives" not in phone.page.inner_text("#app")


def test_a_bad_file_leaves_the_game_alone_and_a_good_one_puts_it_away(phone):
    phone.expect_status(422)
    resume(phone, [ASE, "Bo"], [(1, 1), (0, 0)])
    import_file(phone, b"round,player,bid,won\n1,Ann,lots,1\n")
    phone.sees("lots")
    check_standings(phone, {ASE: 20, "Bo": 10})
    import_file(phone, SHEET.encode())
    open_past_games(phone)
    phone.tap("Open")
    check_standings(phone, {ASE: 20, "Bo": 10})
