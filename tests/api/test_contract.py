"""openapi.yaml is current, valid, complete, and true of real games."""

import random

import pytest
from openapi_spec_validator import validate

from referee.conformance import load_cases
from referee.contract import document as contract
from schemas.answers import write_move
from tests.api.contract import DOCUMENT, FILE, check_answer, request_validator
from tests.cli.manual import FULL_CHECKS
from tests.play.probes import probes
from tests.play.tables import SEATINGS, Table

OPERATIONS = [(path, *each) for path, item in DOCUMENT["paths"].items() for each in item.items()]


def test_the_file_is_not_stale():
    fresh = FILE.read_text(encoding="utf-8") == contract.as_yaml()
    assert fresh, "Run: .venv/bin/python -m referee.contract"


def test_a_routes_query_has_the_options_of_its_own_game():
    options, *_ = DOCUMENT["paths"]["/v1/coup/turn"]["post"]["parameters"]
    assert options["schema"] == {"$ref": "#/components/schemas/CoupQueryOptions"}


def test_it_is_valid_openapi_3_1():
    validate(DOCUMENT)
    assert DOCUMENT["openapi"] == "3.1.0"


def test_it_is_served_in_both_forms(client):
    assert client.get("/openapi.yaml").data == FILE.read_bytes()
    assert client.get("/openapi.json").json == DOCUMENT


def test_it_has_every_api_route(app):
    routes = {rule.rule for rule in app.url_map.iter_rules() if rule.rule.startswith("/v1/")}
    assert routes == {path for path in DOCUMENT["paths"] if path.startswith("/v1/")}


@pytest.mark.parametrize(("path", "method", "operation"), OPERATIONS, ids=lambda x: str(x)[:30])
def test_every_operation_has_an_id_a_description_and_a_working_example(
    client, path, method, operation
):
    assert operation["operationId"]
    assert operation["description"]
    answers = operation["responses"]["200"]["content"]
    assert all("example" in answer for answer in answers.values())
    if method == "get":
        with client.get(path) as response:
            assert (response.status_code, response.mimetype) == (200, *answers)
        return
    for kind, request in operation["requestBody"]["content"].items():
        if "example" not in request:  # A workbook is not text, so it has none.
            continue
        body = {"json" if kind == "application/json" else "data": request["example"]}
        response = client.post(path, content_type=kind, **body)
        assert response.status_code == 200
        check_answer(path, response)


@pytest.mark.parametrize("name", ["SkullKingMove", "SkullKingEvent", "CoupMove", "CoupEvent"])
def test_moves_and_events_are_unions_with_a_discriminator(name):
    union = DOCUMENT["components"]["schemas"][name]
    members = [member["$ref"] for member in union["oneOf"]]
    others = [f"#/components/schemas/{name[:-5]}OtherEvent"] if name.endswith("Event") else []
    assert members == [*union["discriminator"]["mapping"].values(), *others]


@pytest.mark.parametrize("deal", [True, False])
@pytest.mark.parametrize(("name", "count"), SEATINGS if FULL_CHECKS else SEATINGS[::4])
def test_played_games_keep_to_the_contract(client, name, count, deal):
    table = Table(name, count, random.Random(f"{name}{count}{deal}"))

    def ask(route, **body):
        path = f"/v1/{name}/{route}"
        response = client.post(path, json=body)
        assert response.status_code == 200, response.json
        return check_answer(path, response)

    start, moves = table.start(deal), []
    for state, move, ruling in table.play(start, host_moves=True):
        data = table.as_json(state)
        moves.append(write_move(move))
        assert ask("judge", state=data, move=moves[-1])["state"] == table.as_json(ruling.state)
        for probe in probes(table, state, 2):
            ask("judge", state=data, move=write_move(probe))
        ask("view", state=data, player=table.rng.choice(table.names))
    assert ask("replay", state=table.as_json(start), moves=moves)["phase"] == "over"


def test_conformance_cases_keep_to_the_contract(client):
    for case in load_cases():
        response = client.post(case.path, json=case.request)
        check_answer(case.path, response)
        # Only the rules can say whether the plank has a choice.
        if not response.json.get("detail", "").startswith("/plank_index"):
            valid = request_validator(case.path).is_valid(case.request)
            assert valid == (response.status_code != 422), case.id
