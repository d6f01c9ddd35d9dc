"""`layout` shows how a file was read, and `heading` corrects it."""

import pytest

from referee.spreadsheet.reading import score_file
from tests.spreadsheet.workbooks import GAME, xlsx

LONG = "round,player,bid,won"
NAMES_ABOVE = ",Ann,,Bo,\nRound,Bid,Won,Bid,Won"


def post(client, data, *headings):
    query = {"heading": headings}
    return client.post(
        "/v1/skull-king/sheet", query_string=query, data=data, content_type="text/csv"
    )


def totals(answer):
    return {each["name"]: each["total"] for each in answer.json["standings"]}


def listed(items):
    return [tuple(item.values()) for item in items]


def test_the_layout_has_every_column_that_holds_anything(client):
    layout = post(client, f"Friday\n{NAMES_ABOVE},,Notes\n1,1,1,0,0,,close\nBye").json["layout"]
    assert listed(layout.pop("columns")) == [
        ("A", "Round", None, "round"),
        ("B", "Bid", "Ann", "bid"),
        ("C", "Won", "Ann", "won"),
        ("D", "Bid", "Bo", "bid"),
        ("E", "Won", "Bo", "won"),
        ("G", "Notes", None, None),
    ]
    assert layout == {"encoding": "utf-8", "tab": None, "skipped_rows": [1, 5], "rows": []}


def test_the_layout_has_rows_where_the_fields_run_down_the_side(client):
    layout = post(client, "Round,,Ann,Bo\n1,Bid,1,0\n,Won,1,0\n,Mood,glad,grim").json["layout"]
    assert [each["field"] for each in layout["rows"]] == ["player", "bid", "won", None]
    assert listed(layout["columns"][2:]) == [
        (*each, "figures") for each in (("C", "Ann", "Ann"), ("D", "Bo", "Bo"))
    ]


def test_the_layout_names_the_tab_or_the_encoding():
    assert score_file(xlsx([["Notes"]], GAME)).layout.tab == "Tab 2"
    sheet = score_file(f"{LONG}\n1,민수,1,1\n1,지영,0,0".encode("cp949"))
    assert (sheet.layout.encoding, sheet.standings[0].name) == ("cp949", "민수")


def test_a_refusal_has_the_layout_and_the_way_out(client):
    text = "Round,Player,Hope,Won\n1,Ann,1,1"
    refusal = post(client, text).json
    assert listed(refusal["layout"]["columns"])[2] == ("C", "Hope", None, None)
    assert "heading=TEXT:bid" in refusal["detail"]
    assert totals(post(client, text, "hope:bid")) == {"Ann": 20}


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("Go,Pal,Hope,Luck\n1,Ann,1,1\n1,Bo,0,0", "Go:round Pal:player Hope:bid Luck:won"),
        ("Round,Ann hope,Ann luck,Bo hope,Bo luck\n1,1,1,0,0", "hope:bid luck:won"),
        (",Ann,,Bo,\nRound,Hope,Luck,Hope,Luck\n1,1,1,0,0", "Hope:bid Luck:won"),
        ("Round,,Ann,Bo\n1,Hope,1,0\n,Luck,1,0", "Hope:bid Luck:won"),
        ("Round,,Ann,Bo\n1,Bid,1,0\n,Luck,1,0", "3:won"),
        ("1,Ann,1,1\n1,Bo,0,0", "A:round B:player C:bid D:won"),
        ("Round,Ann,,Bo,\n1,1,1,0,0", "B:bid C:won D:bid E:won"),
        ("Round,Player,Tricks,Bid,Made\n1,Ann,1,1,1\n1,Bo,1,0,0", "Tricks:cards"),
        ("Cards,Ann,,Bo,\n,Bid,Won,Bid,Won\n1,1,1,0,0", "Cards:round"),
        (f"{LONG},bonus\n1,Ann,1,1,30\n1,Bo,0,0", "bonus:skip"),
        (f"{LONG},at:21\n1,Ann,1,1,3\n1,Bo,0,0", "at:21:skip"),
        (f"{LONG}\n1,Ann,1,1\n1,Bo,0,0\n1,Ghost,0,0", "Ghost:skip"),
    ],
)
def test_a_heading_says_what_a_column_or_a_row_is(client, text, headings):
    answer = post(client, text, *headings.split())
    assert (totals(answer), answer.json["warnings"]) == ({"Ann": 20, "Bo": 10}, [])


@pytest.mark.parametrize(
    ("headings", "cause"),
    [
        (["bonus"], "TEXT:FIELD"),
        (["won:luck"], '"luck" is not a field'),
        (["Extra:bonus"], 'no heading "Extra"'),
        (["won:bid", "won:skip"], "two fields"),
    ],
)
def test_a_bad_heading_is_refused(client, headings, cause):
    answer = post(client, f"{LONG}\n1,Ann,1,1", *headings)
    assert answer.status_code == 422
    assert cause in answer.json["detail"]


def test_a_heading_is_refused_with_json(client):
    answer = client.post("/v1/skull-king/sheet?heading=a:bid", json={"rounds": []})
    assert (answer.status_code, "is for a file" in answer.json["detail"]) == (422, True)


@pytest.mark.parametrize(
    ("text", "heading", "reason", "left_out", "counted"),
    [
        (f"{LONG},bonus,14s\n1,Ann,1,1,10,1", "14s:fourteens", "repeats-bonus", 30, 40),
        (f"{LONG},penalty\n1,Ann,1,0,-10", "penalty:penalty", "repeats-loss", -10, -20),
        (f"{LONG},Extra\n1,Ann,1,1,10", "Extra:bonus", "column-skipped", 20, 30),
        (f"{LONG},bonsu\n1,Ann,1,1,10", "bonsu:bonus", "column-skipped", 20, 30),
        ("round,Ann bid,Ann won,Ann bouns\n1,1,1,10", "Ann bouns:bonus", "column-skipped", 20, 30),
    ],
)
def test_a_column_that_is_left_out_counts_with_the_heading_in_its_warning(
    client, text, heading, reason, left_out, counted
):
    answer = post(client, text)
    (warning,) = answer.json["warnings"]
    assert (totals(answer), warning["reason"]) == ({"Ann": left_out}, reason)
    assert warning["message"].endswith(f"heading={heading}.")
    assert totals(post(client, text, heading)) == {"Ann": counted}


@pytest.mark.parametrize(
    ("text", "total", "reasons"),
    [
        (f"{LONG},starting score\n1,Ann,1,1,0\n2,Ann,1,1,20", 40, ["repeats-total"]),
        (f"{LONG},starting score\n1,Ann,1,1,20\n2,Ann,1,1,", 60, []),
        (f"{LONG},bonus,14s\n1,Ann,1,1,10,1\n2,Ann,1,1,30,1", 100, []),
        (f"{LONG},penalty\n1,Ann,1,0,10\n2,Ann,1,0,", -30, []),
    ],
)
def test_a_column_only_repeats_others_if_every_line_fits(client, text, total, reasons):
    answer = post(client, text)
    assert totals(answer) == {"Ann": total}
    assert [each["reason"] for each in answer.json["warnings"]] == reasons


def merged_names(book):
    book.active.merge_cells("B1:C1")
    book.active.merge_cells("D1:E1")


@pytest.mark.parametrize(
    ("data", "column"),
    [
        (f"{NAMES_ABOVE},,Card,Bonus\n1,0,0,1,1,,Black,20", "H"),
        (f"{NAMES_ABOVE},Bonus,For\n1,0,0,1,1,20,Ann", "F"),
        (
            xlsx(
                [
                    [None, "Ann", None, "Bo"],
                    ["Round", *["Bid", "Won"] * 2, "Bonus"],
                    [1, 0, 0, 1, 1, 20],
                ],
                change=merged_names,
            ),
            "F",
        ),
        (f"{LONG},mode\n1,Ann,0,0,RASCAL\n1,Bo,1,1,RASCAL", "E"),
        (f"{LONG},Cannon fired\n1,Ann,0,0,x\n1,Bo,1,1,", "E"),
        (f"{LONG},canonball\n1,Ann,0,0,no\n1,Bo,1,1,yes", "E"),
        (f"{LONG},Partner\n1,Ann,0,0,Bo\n1,Bo,1,1,", "E"),
    ],
    ids=["legend", "shared bonus", "past a merged name", "rules", "ticks", "misspelt", "names"],
)
def test_a_column_in_doubt_is_left_out_with_a_code_that_the_first_clients_know(
    client, data, column
):
    answer = post(client, data)
    assert totals(answer) == {"Ann": 10, "Bo": 20}
    assert column in [each["column"] for each in answer.json["warnings"]]
    assert {each["code"] for each in answer.json["warnings"]} <= {"points-differ", "option-is-off"}


def test_a_mistyped_heading_is_named_though_the_file_needs_it(client):
    url = "/v1/skull-king/sheet?heading=Hop:bid"
    answer = client.post(url, data="round,player,Hope,won\n1,Ann,1,1", content_type="text/csv")
    assert (answer.status_code, answer.json["detail"]) == (422, 'The file has no heading "Hop".')
    assert [each["field"] for each in answer.json["layout"]["columns"]].count(None) == 1
