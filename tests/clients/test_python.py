"""The client that openapi-python-client generates, against a live server."""

import ast
import io
import json
import re

import attrs
import httpx
import pytest

from referee.api.app import RESOURCES
from referee.conformance import load_cases
from referee.contract.examples import EXAMPLES
from referee.operations.registry import OPERATIONS
from tests.cli.manual import TOOLS, blocks, shell
from tests.clients.generated import GAMES, imported

pytestmark = pytest.mark.xdist_group("python-client")

CSV_SHEET = b"round,player,bid,won,bonus\n1,Ann,1,1,\n1,Bo,0,0,\n2,Ann,1,0,\n2,Bo,2,2,10\n"


@pytest.fixture(scope="module")
def call(checkout, server):
    (command,) = blocks("clients.md", "sh", "Python")
    assert shell(command, checkout, TOOLS).strip() == "Generating referee_client"
    with imported(checkout / "referee_client", server) as generated:
        yield generated


@pytest.fixture(scope="module")
def models(call):
    return call.models


def id_of(path):
    return re.sub(r"\W", "_", path.removeprefix("/").removeprefix("v1/"))


def is_typed(value):
    """Whether all of an answer found its own class, with nothing left over."""
    if attrs.has(type(value)):
        if type(value).__name__.endswith("OtherEvent"):
            return False
        names = [field.name for field in attrs.fields(type(value))]
        if names == ["additional_properties"]:  # A map, such as a warning's params.
            return True
        value = [getattr(value, name) or None for name in names]
    return all(map(is_typed, value)) if isinstance(value, list) else not isinstance(value, dict)


@pytest.mark.parametrize(("game", "options"), GAMES)
def test_it_plays_a_whole_game(call, game, options):
    assert all(map(is_typed, call.play(game, options)))


def from_a_later_release(client, game):
    """A refusal with a field, an event and a code that the contract does not have."""
    body = EXAMPLES[f"/v1/{game}/judge"]
    move = body["move"] | {"player": "Zed"}
    ruling = client.post(f"/v1/{game}/judge", json=body | {"move": move}).json
    state = ruling["state"]
    for part in (ruling, state, state["options"], state["players"][0]):
        part["weather"] = ["fog"]
    ruling["events"] = [{"type": "storm", "message": "A storm breaks.", "force": 9}]
    ruling["violation"]["code"] = "seasick"
    return ruling


@pytest.mark.parametrize(("game", "prefix"), [("skull-king", "SkullKing"), ("coup", "Coup")])
def test_it_survives_a_later_release_and_sends_its_state_back_whole(client, models, game, prefix):
    sent = from_a_later_release(client, game)
    ruling = getattr(models, f"{prefix}Ruling").from_dict(sent)
    assert ruling.violation.code == "seasick"
    assert (ruling.events[0].type_, ruling.events[0].message) == ("storm", "A storm breaks.")
    request = getattr(models, f"{prefix}LegalMovesRequest")
    assert request(state=ruling.state).to_dict() == {"state": sent["state"]}
    assert request.from_dict({"state": sent["state"]}).to_dict() == {"state": sent["state"]}


def test_a_type_checker_lets_a_returned_state_go_back(models):
    assert "CompleteCoupState" in models.CoupJudgeRequest.__annotations__["state"]
    assert models.CoupPosition.__annotations__["state"] == "CompleteCoupState"


@pytest.mark.parametrize("status", [408, 429, 502])
def test_a_proxys_refusal_is_a_typed_problem(call, models, status):
    sent = {"type": "about:blank", "title": "", "status": status, "detail": "", "errors": []}
    proxy = httpx.MockTransport(lambda _: httpx.Response(status, json=sent | {"code": "busy"}))
    client = call.module("client").Client("http://127.0.0.1", httpx_args={"transport": proxy})
    body = models.CoupNewRequest(["Ann", "Bo"])
    assert call.module("api.coup.coup_new").sync(client=client, body=body).code == "busy"


@pytest.mark.parametrize("path", OPERATIONS)
def test_each_post_gives_what_the_route_gives(call, models, client, path):
    operation = OPERATIONS[path]
    body = getattr(models, operation.request.__name__).from_dict(EXAMPLES[path])
    answer = call(id_of(path), body=body)
    assert type(answer).__name__ == operation.answer.__name__
    assert answer.to_dict() == client.post(path, json=EXAMPLES[path]).json


def test_each_get(call, client):
    others = {
        "skull_king_rules": "/v1/skull-king/rules",
        "coup_rules": "/v1/coup/rules",
        "words_json": "/words.json",
        "health": "/healthz",
        "openapi_json": "/openapi.json",
    }
    texts = {"openapi_yaml": "/openapi.yaml", "docs": "/docs", "home": "/"}
    assert call.ids == {*map(id_of, OPERATIONS), *map(id_of, RESOURCES), *others, *texts, "metrics"}
    for id, path in others.items():
        assert call(id).to_dict() == client.get(path).json
    for id, path in texts.items():
        assert call(id) == client.get(path, buffered=True).text
    assert "referee_requests_total" in call("metrics")


def test_it_sends_a_csv_sheet_with_options(call, models):
    file = call.module("types").File(io.BytesIO(CSV_SHEET))
    options = models.SkullKingOptions(schedule=[1, 2], kraken=True)
    sheet = call("skull_king_sheet", body=file, options=options)
    assert [(each.name, each.total) for each in sheet.standings] == [("Bo", 60), ("Ann", 10)]
    assert (sheet.winners, sheet.options.kraken) == (["Bo"], True)


def test_it_asks_for_a_language(call):
    assert call("words_json", lang="de").language == "de"
    assert call("words_json", accept_language="ko-KR").language == "ko"


def test_a_refusal_is_a_typed_problem(call, models):
    problem = call("coup_new", body=models.CoupNewRequest(["Ann"]))
    assert (problem.code, problem.errors[0].pointer) == ("invalid-request", "/players")


def test_a_batch_of_every_case_comes_back_as_the_right_classes(models, client):
    """The generated code takes the first member of a union that fits, so a near miss would pass."""
    cases = load_cases()
    for start in range(0, len(cases), 200):
        some = cases[start:][:200]
        items = [{"path": case.path, "body": case.request} for case in some]
        raw = json.loads(client.post("/v1/batch", json={"requests": items}).data)
        parsed = models.BatchAnswer.from_dict(raw)
        assert parsed.to_dict() == raw
        for case, response in zip(some, parsed.responses, strict=True):
            name = OPERATIONS[case.path].answer.__name__ if response.status == 200 else "Problem"
            if response.body.to_dict() == {"moves": []}:  # The same in both games.
                continue
            assert (type(response.body).__name__, is_typed(response)) == (name, True), case.id


def test_no_field_is_any(call):
    fields = {
        f"{model.name}.{field.target.id}": ast.unparse(field.annotation)
        for file in call.package.glob("models/*.py")
        for model in ast.parse(file.read_bytes()).body
        if isinstance(model, ast.ClassDef)
        for field in model.body
        if isinstance(field, ast.AnnAssign)
    }
    assert fields["CoupDelta.coins"] == "int"
    loose = {name for name, hint in fields.items() if "Any" in hint.replace("AnyCard", "")}
    assert {name.split(".")[1] for name in loose} == {"additional_properties"}
