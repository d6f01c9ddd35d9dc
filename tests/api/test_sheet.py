"""`score` and `sheet` over HTTP, as JSON and as CSV."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest
from jsonschema import Draft202012Validator

from referee.skull_king.sheet.warnings import WarningCode
from tests.spreadsheet.workbooks import ODS_TYPE, ods_with, xlsx_with

ROOT = Path(__file__).parents[2]
SCORE, SHEET = "/v1/skull-king/score", "/v1/skull-king/sheet"
ANN, BO = {"name": "Ann", "bid": 1, "won": 1}, {"name": "Bo", "bid": 0, "won": 0}
CSV = "round,player,bid,won\n1,Ann,1,1\n1,Bo,0,0\n"


def test_a_round_is_itemised(client):
    ann = ANN | {"bonus": 5, "captured": {"mermaids": 2}, "wager": 10}
    options = {"edition": "2021", "loot": True, "pirate_abilities": True}
    body = {"cards_dealt": 1, "players": [ann, BO | {"allies": ["Ann"]}], "options": options}
    answer = client.post(SCORE, json=body).json
    fields = ("name", "bid", "won", "bid_points", "bonus_points", "points")
    assert [[line[field] for field in fields] for line in answer["players"]] == [
        ["Ann", 1, 1, 20, 5 + 40 + 10 + 20, 95],
        ["Bo", 0, 0, 10, 20, 30],
    ]
    assert (answer["warnings"], answer["options"]["edition"]) == ([], "2021")


def test_a_finished_sheet(client):
    body = {"rounds": [{"players": [BO, ANN]}], "options": {"schedule": [2], "kraken": True}}
    answer = client.post(SHEET, json=body).json
    assert answer["standings"] == [{"name": name, "total": 20, "rank": 1} for name in ("Bo", "Ann")]
    assert (answer["finished"], answer["winners"], answer["warnings"]) == (True, ["Bo", "Ann"], [])


@pytest.mark.parametrize(
    ("path", "body"),
    [
        (SCORE, {"cards_dealt": 3, "players": [{"bid": 0, "won": 0, "bonus": 10}] * 2}),
        (SHEET, {"rounds": []}),
        (SHEET, {"rounds": [{"players": [{"bid": 1}]}], "players": [{"name": "Ann"}]}),
        (SHEET, {"rounds": [{"players": [ANN | {"captured": {"pirates": 1}}]}], "ended": True}),
        (SHEET, {"rounds": [{"players": [ANN, BO | {"wager": 20}]}, {"players": [ANN]}]}),
    ],
)
def test_an_answer_keeps_to_the_contract(client, path, body):
    contract = client.get("/openapi.json").json
    content = contract["paths"][path]["post"]["responses"]["200"]["content"]
    schema = content["application/json"]["schema"] | {"components": contract["components"]}
    answer = client.post(path, json=body)
    assert answer.status_code == 200
    assert list(Draft202012Validator(schema).iter_errors(answer.json)) == []


@pytest.mark.parametrize(
    ("fields", "status", "pointer"),
    [
        ({"bid": 2}, 409, "bid"),
        ({"name": "Ann"}, 409, "name"),
        ({"allies": ["Cy"]}, 409, "allies/0"),
        ({"bonus": 2**53 - 1}, 409, "bonus"),
        ({"won": -1}, 422, "won"),
        ({"bonus": "10"}, 422, "bonus"),
        ({"wager": 5}, 422, "wager"),
        ({"captured": {"pirate": 1}}, 422, "captured/pirate"),
    ],
)
def test_a_fault_points_at_its_field(client, fields, status, pointer):
    round = {"cards_dealt": 1, "players": [ANN, BO | fields]}
    for path, body, prefix in (SCORE, round, ""), (SHEET, {"rounds": [round]}, "/rounds/0"):
        answer = client.post(path, json=body)
        assert answer.status_code == status
        assert answer.json["errors"][0]["pointer"] == f"{prefix}/players/1/{pointer}"


def test_csv_takes_its_options_from_the_query(client):
    answer = client.post(f"{SHEET}?scoring=rascal&schedule=1,4", data=CSV, content_type="text/csv")
    body = {
        "rounds": [{"players": [ANN, BO]}],
        "options": {"scoring": "rascal", "schedule": [1, 4]},
    }
    assert answer.json | {"layout": None} == client.post(SHEET, json=body).json
    assert [standing["total"] for standing in answer.json["standings"]] == [10, 10]


def test_csv_takes_its_charset_from_the_type(client):
    data = CSV.replace("Ann", "Маша").encode("cp1251")
    answer = client.post(SHEET, data=data, content_type="text/csv; charset=windows-1251")
    assert answer.json["standings"][0]["name"] == "Маша"


def test_the_csv_that_we_answer_reads_back(client):
    body = {"rounds": [{"players": [ANN | {"name": "=1+1"}, BO | {"name": "<b>Åse</b>"}]}]}
    written = client.post(SHEET, json=body, headers={"Accept": "text/csv"})
    assert written.mimetype == "text/csv"
    again = client.post(SHEET, data=written.data, content_type=written.content_type)
    assert again.json | {"layout": None} == client.post(SHEET, json=body).json


@pytest.mark.parametrize(("bid", "status"), [("one", 422), ("2", 409)])
def test_a_csv_fault_names_its_cell(client, bid, status):
    answer = client.post(SHEET, data=CSV.replace("Bo,0", f"Bo,{bid}"), content_type="text/csv")
    assert answer.status_code == status
    assert 'Row 3, column C ("bid")' in answer.json["detail"]
    assert [(each["row"], each["column"]) for each in answer.json["errors"]] == [(3, "C")]


def test_the_examples_in_the_docs_are_one_game(client):
    page = (ROOT / "docs/score-sheets.md").read_text("utf-8")
    (body,) = re.findall(r"```json\n(.*?)```", page, re.DOTALL)
    *layouts, written = re.findall(r"```csv\n(.*?)```", page, re.DOTALL)
    answer = client.post(SHEET, json=json.loads(body), headers={"Accept": "text/csv"})
    assert answer.text.splitlines() == written.splitlines()
    for text in (*layouts, written):
        scored = client.post(SHEET, data=text, content_type="text/csv").json
        assert [(s["name"], s["total"]) for s in scored["standings"]] == [("Bo", 60), ("Ann", 10)]
    assert [code for code in get_args(WarningCode) if f"`{code}`" not in page] == []


def test_an_evening_over_json(client):
    body = {
        "players": [{"name": "Cy", "leaves_after": 1, "starting_score": 30}],
        "rounds": [
            {"players": [ANN | {"adjustment": -5}, BO, BO | {"name": "Cy"}]},
            {"players": [ANN | {"won": None}, {"name": "Bo"}]},
        ],
    }
    answer = client.post(SHEET, json=body).json
    standings = [(each["name"], each["total"]) for each in answer["standings"]]
    assert (standings, answer["left"]) == ([("Ann", 15), ("Bo", 10), ("Cy", 40)], ["Cy"])
    (waiting,) = answer["open_rounds"]
    assert [(line["bid"], line["won"]) for line in waiting["players"]] == [(1, None), (None, None)]
    (warning,) = answer["warnings"]
    assert (warning["code"], warning["params"]) == (
        "round-not-finished",
        {"round": 2, "player": "Bo"},
    )
    body["rounds"][1]["players"], body["players"] = waiting["players"], answer["players"]
    assert client.post(SHEET, json=body).json == answer


@pytest.mark.parametrize(
    ("own", "warned"), [({"kraken": True}, ["option-is-off"]), ({"edition": "2018"}, [])]
)
def test_a_round_that_falls_back_to_the_default_edition_says_so(client, own, warned):
    body = {"rounds": [{"players": [ANN, BO], "options": own}], "options": {"edition": "2021"}}
    answer = client.post(SHEET, json=body).json
    assert answer["rounds"][0]["options"]["edition"] == "2018"
    assert [each["code"] for each in answer["warnings"]] == warned


@pytest.mark.parametrize("kind", [ODS_TYPE, "application/octet-stream", "text/csv"])
@pytest.mark.parametrize("make", [ods_with, xlsx_with])
def test_a_workbook_is_told_by_its_bytes(client, make, kind):
    answer = client.post(SHEET, data=make(), content_type=kind)
    assert [each["total"] for each in answer.json["standings"]] == [30, 10]


def test_long_names_in_many_rounds_get_a_small_answer(client):
    names = [{"name": "\x01" * 62 + f"{number:02}"} for number in range(24)]
    rounds = [{"cards_dealt": 1, "players": [BO]}] * 1000
    answer = client.post(SHEET, json={"players": names[1:], "rounds": rounds})
    assert (len(answer.json["warnings"]), answer.json["warnings_left_out"]) == (100, 22_901)
    assert len(answer.data) < 2 * 2**20


def test_an_answer_that_would_be_enormous_is_refused(client):
    names = [{"name": "\x01" * 62 + f"{number:02}"} for number in range(12)]
    rounds = [{"cards_dealt": 1, "players": [{}] * 12}] * 1000
    answer = client.post(SHEET, json={"players": names, "rounds": rounds})
    assert (answer.status_code, answer.json["code"]) == (413, "too-large")


def test_a_files_enormous_figure_is_quoted_as_text(client):
    text = "round,player,bid,won,points\n1,Ann,1,1,1e20"
    (warning,) = client.post(SHEET, data=text, content_type="text/csv").json["warnings"]
    assert (warning["params"]["given"], warning["params"]["right"]) == ("1e20", 20)


@pytest.mark.parametrize("route", ["score", "sheet"])
def test_an_answers_lines_go_into_a_sheet_as_they_are(client, route):
    """Rascal scoring halves the bonus of a bid that is one off, but not the part that is exact."""
    options = {"edition": "2021", "scoring": "rascal", "expansion": True}
    ann = {"name": "Ann", "bid": 3, "won": 2, "captured": {"fourteens": 1, "extra_eights": 1}}
    round = {"cards_dealt": 4, "players": [ann, {"name": "Bo", "bid": 2, "won": 2}]}
    body = {"options": options} | (round if route == "score" else {"rounds": [round]})
    answer = client.post(f"/v1/skull-king/{route}", json=body).json
    round["players"] = (answer if route == "score" else answer["rounds"][0])["players"]
    again = client.post(SHEET, json={"options": options, "rounds": [round]}).json
    assert [(each["name"], each["total"]) for each in again["standings"]] == [
        ("Bo", 40),
        ("Ann", 20 + 5),
    ]
    assert again["warnings"] == []
