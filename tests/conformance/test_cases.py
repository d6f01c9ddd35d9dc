"""Runs the shipped cases against our own API, and checks that they leave nothing out."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from referee.conformance import differences, load_cases
from tests.conformance.shipped import CASES, cases_of

BY_GAME = {game: cases_of(game) for game in ("coup", "skull-king")}
FOLDER = Path(__file__).parents[2] / "referee" / "conformance" / "cases"

each_game = pytest.mark.parametrize("game", BY_GAME)


def fields(value):
    """Every key of a JSON value with what it holds, at any depth."""
    if isinstance(value, dict):
        yield from value.items()
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from fields(item)


def listed(client, game, subject):
    items = client.get(f"/v1/{game}/rules").json[subject]
    assert items
    return items


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.id)
def test_case(client, case):
    answer = client.post(case.path, json=case.request)
    assert differences(case, answer.status_code, answer.json) == [], answer.text


def test_every_case_in_every_file_is_loaded():
    """Counted from the text, so a file or a case that the loader passes over is missed."""
    files = [file for file in FOLDER.rglob("*") if file.is_file()]
    written = [re.findall(r"^[\s-]*id: *(\S+)", file.read_text("utf-8"), re.M) for file in files]
    assert all(written)
    assert sorted(id for ids in written for id in ids) == sorted(case.id for case in CASES)


def test_no_released_case_is_lost():
    """Teams list ids in their known failures, and count on what these cases check."""
    released = (Path(__file__).parent / "released_ids.txt").read_text().split()
    assert set(released) - {case.id for case in CASES} == set()


def test_every_route_has_a_case(client):
    paths = client.get("/openapi.json").json["paths"]
    posted = {path for path, methods in paths.items() if "post" in methods}
    assert {case.path for case in CASES} == posted - {"/v1/batch"}


def test_one_games_cases_can_be_loaded():
    assert load_cases("coup") == BY_GAME["coup"]


def test_ids_are_unique():
    assert [id for id, count in Counter(case.id for case in CASES).items() if count > 1] == []


@each_game
def test_cases_are_well_formed(game):
    for case in BY_GAME[game]:
        assert re.fullmatch(rf"{game}(-[a-z0-9]+)+", case.id)
        assert case.path.startswith(f"/v1/{game}/"), case.id
        assert case.description.strip(), case.id
        assert case.expect, case.id
        # YAML has values that JSON lacks, such as dates and numbers as keys.
        assert json.loads(json.dumps(vars(case))) == vars(case)


def test_no_case_expects_a_wording():
    wordings = {"message", "detail", "title"}
    assert [case.id for case in CASES if wordings & dict(fields(case.expect)).keys()] == []


@each_game
def test_every_rule_has_a_case_and_every_case_a_rule(client, game):
    rules = {rule["id"] for rule in listed(client, game, "rules")}
    assert {case.rule for case in BY_GAME[game]} == rules


@each_game
def test_every_violation_code_has_a_case(client, game):
    expected = {(case.expect.get("violation") or {}).get("code") for case in BY_GAME[game]}
    codes = {item["code"] for item in listed(client, game, "violations")}
    assert codes | {"not-your-move"} == expected - {None}  # That one is the route `host`'s.


@each_game
def test_every_option_has_a_case_for_each_of_its_values(client, game):
    given = {
        (name, json.dumps(value))
        for case in BY_GAME[game]
        if "status" not in case.expect
        for key, options in fields(case.request)
        if key == "options"
        for name, value in options.items()
    }
    options = listed(client, game, "options")
    assert {option["name"] for option in options} == {name for name, _ in given}
    wanted = {
        (option["name"], json.dumps(value))
        for option in options
        for value in (
            [False, True] if type(option["default"]) is bool else option.get("choices", [])
        )
    }
    assert wanted - given == set()
