import json

import pytest

from tests.spreadsheet.workbooks import GAME, xlsx

CSV = "round,player,bid,won,bonus\n1,Ann,1,1,10\n1,Bo,0,0,\n2,Ann,1,0,\n2,Bo,2,2,\n"
BODY = {
    "rounds": [
        {"players": [{"name": "Ann", "bid": 1, "won": 1}, {"name": "Bo", "bid": 1, "won": 0}]}
    ]
}
TABLE = """\
Round  Cards  Player  Bid  Won  For bid  Bonus  Points  Total
    1      1  Ann       1    1       20     10      30     30
              Bo        0    0       10      0      10     10
    2      2  Ann       1    0      -10      0     -10     20
              Bo        2    2       40      0      40     50

Rank  Player  Total
   1  Bo         50
   2  Ann        20

Edition 2018, classic scoring. Not finished: 2 of 10 rounds played.
"""


def test_a_sheet_is_a_table(referee):
    result = referee("sheet", "-", stdin=CSV)
    assert (result.code, result.out) == (0, TABLE)


def test_a_finished_sheet_names_its_winner(referee):
    assert referee("sheet", "-", "--option", "schedule=1,2", stdin=CSV).out.endswith(" Bo won.\n")


def test_warnings_are_shown_and_are_no_failure(referee):
    result = referee("sheet", "-", stdin=CSV.replace("1,Bo,0,0", "1,Bo,0,1"))
    (warning,) = [line for line in result.out.splitlines() if line.startswith("Warning (")]
    assert ", round 1): " in warning
    assert result.code == 0


def test_a_sheet_with_no_rounds(referee):
    assert "0 of 10 rounds" in referee("sheet", "-", stdin={"rounds": []}).out


def test_json_is_the_routes_own_answer(referee, client):
    answer = client.post("/v1/skull-king/sheet?edition=2021", data=CSV, content_type="text/csv")
    assert referee("sheet", "-", "--edition", "2021", "--json", stdin=CSV).json == answer.json


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_told_from_csv_by_its_content(referee, client, encoding):
    result = referee("sheet", "-", "--json", stdin=f"\n {json.dumps(BODY)}".encode(encoding))
    assert result.json == client.post("/v1/skull-king/sheet", json=BODY).json


def test_flags_replace_the_files_options_one_by_one(referee):
    body = BODY | {"options": {"edition": "2013", "scoring": "rascal"}}
    flags = ["--edition", "2021", "--option", "cannonball=true", "--json"]
    used = referee("sheet", "-", *flags, stdin=body).json["options"]
    assert (used["edition"], used["scoring"], used["cannonball"]) == ("2021", "rascal", True)


def test_a_charset_can_be_named(referee):
    data = CSV.replace("Ann", "Женя").encode("cp1251")
    assert "Женя" in referee("sheet", "-", "--charset", "windows-1251", stdin=data).out


def test_the_columns_that_are_not_counted_are_listed_and_a_heading_counts_one(referee):
    text = "round,player,bid,won,Notes,Extra\n1,Ann,1,1,close,10"
    assert 'not counted: E ("Notes") and F ("Extra").' in referee("sheet", "-", stdin=text).out
    out = referee("sheet", "-", "--heading", "Extra=bonus", stdin=text).out
    assert out.splitlines()[1].split()[-1] == "30"
    assert out.endswith('not counted: E ("Notes").\n')


def test_a_heading_is_refused_with_json(referee):
    assert "--heading" in referee("sheet", "-", "--heading", "a=bid", stdin=BODY).error


def test_a_bad_cell_is_named(referee):
    assert "row 3" in referee("sheet", "-", stdin=CSV.replace("Bo,0,0", "Bo,x,0")).error.lower()


def test_a_broken_json_file_is_not_read_as_csv(referee, tmp_path):
    (file := tmp_path / "sheet.JSON").write_text("// scores\n{}")
    assert "not JSON" in referee("sheet", file).error


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("山田", 4),
        ("Zoe\u0308", 3),
        ("\u1112\u1161\u11ab", 2),
        ("น้ำ", 2),
        ("🏴\u200d☠\ufe0f", 2),
        ("👍🏽", 2),
        ("❤\ufe0f", 2),
    ],
    ids=ascii,
)
def test_columns_line_up_in_any_script(referee, name, columns):
    padded = name + " " * (6 - columns)
    lines = [[(name, 1, 1, 10), ("Bo", 0, 0, 0)], [(name, 1, 0, 0), ("Bo", 2, 2, 0)]]
    fields = ("name", "bid", "won", "bonus")
    rounds = [{"players": [dict(zip(fields, line, strict=True)) for line in two]} for two in lines]
    result = referee("sheet", "-", stdin={"rounds": rounds})
    assert result.out == TABLE.replace("Ann   ", padded)


def test_a_workbook_is_read(referee, tmp_path):
    (file := tmp_path / "friday.xlsx").write_bytes(xlsx(GAME))
    assert [each["total"] for each in referee("sheet", file, "--json").json["standings"]] == [
        30,
        10,
    ]


def test_an_evening_is_shown_whole(referee):
    ann = {"name": "Ann", "bid": 0, "won": 1, "bid_change": 1, "adjustment": -5}
    body = {
        "rounds": [{"players": [ann, {"name": "Bo", "bid": 0, "won": 0}]}],
        "players": [{"name": "Bo", "leaves_after": 1, "starting_score": 30}],
        "options": {"pirate_abilities": True},
        "ended": True,
    }
    lines = referee("sheet", "-", stdin=body).out.splitlines()
    assert lines[1].split() == ["1", "1", "Ann", "0+1", "1", "20", "0", "-5", "15", "15"]
    assert lines[-2:] == ["Left early: Bo.", "Edition 2018, classic scoring. Ann won."]


def test_a_tie_that_needs_another_round_says_so(referee):
    text = "round,player,bid,won\n1,Ann,1,1\n1,Bo,1,1\n"
    flags = ["--edition", "2024", "--option", "schedule=2"]
    assert "the lead is tied" in referee("sheet", "-", *flags, stdin=text).out


def test_the_warnings_that_are_left_out_are_counted(referee):
    body = {"rounds": [{"cards_dealt": 1, "players": [{"bid": 0, "won": 0}] * 2}] * 102}
    assert referee("sheet", "-", stdin=body).out.endswith("There are 3 more warnings.\n")


@pytest.mark.parametrize("scoring", ["classic", "rascal"])
def test_the_scores_of_a_games_rulings_make_its_sheet(referee, scoring):
    rules = ["loot=true", "pirate_abilities=true", "expansion=true", "schedule=6,8,9"]
    flags = [f"--option={each}" for each in ("edition=2021", f"scoring={scoring}", *rules)]
    steps = referee("simulate", "skull-king", *flags).out.splitlines()
    rulings = [json.loads(step)["ruling"] for step in steps]
    rounds = [{"players": each["scores"]} for each in rulings if each["scores"]]
    sheet = referee("sheet", "-", "--json", *flags, stdin={"rounds": rounds}).json
    assert (sheet["finished"], sheet["warnings"]) == (True, [])
    assert {each["name"]: each["total"] for each in sheet["standings"]} == {
        each["name"]: each["score"] for each in rulings[-1]["state"]["players"]
    }
