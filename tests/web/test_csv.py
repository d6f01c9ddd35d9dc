import csv
import io

from tests.web.pad import check_standings, enter, import_csv, start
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


def test_an_exported_game_comes_back_in(phone):
    start(phone, ASE, "=1+1")
    enter(phone, {ASE: (1, 1), "=1+1": (1, 0)})
    phone.tap("Save round 1")
    exported = phone.download("Export CSV")
    phone.tap("New game")
    phone.seat("Someone", "Else")
    import_csv(phone, exported)
    check_standings(phone, {ASE: 20, "=1+1": -10})
    phone.sees("Round 2")


def test_an_import_loses_nothing_even_through_a_correction(phone):
    phone.open("/score-pad")
    import_csv(phone, SHEET.encode("utf-16"))
    check_standings(phone, {"Bo": 105, ASE: 100, "Cy": -30})
    phone.tap("Correct round 1", "Save round 1")
    phone.reload()
    assert rows(phone.download("Export CSV").decode("utf-8-sig")) == rows(SHEET)


def test_what_the_api_says_of_the_file_is_kept_until_it_is_read(phone):
    phone.open("/score-pad")
    import_csv(phone, b"round,player,bid,won,points\n1,Ann,1,1,25\n1,Bo,0,0,10\n")
    phone.reload()
    phone.sees("The sheet gives Ann 25, and the rules 20")
    phone.tap("Got it")
    assert "The sheet gives" not in phone.page.inner_text("#app")


def test_a_bad_or_unwanted_file_leaves_the_game_alone(phone):
    phone.expect_status(422)
    start(phone, ASE, "Bo")
    enter(phone, {ASE: (1, 1), "Bo": (0, 0)})
    phone.tap("Save round 1")
    import_csv(phone, b"round,player,bid,won\n1,Ann,lots,1\n")
    phone.is_told("lots")
    phone.agrees = False
    import_csv(phone, SHEET.encode())
    check_standings(phone, {ASE: 20, "Bo": 10})
