"""The client that openapi-python-client generates, against a live server."""

import ast
import io
import json
import sys
from importlib import import_module

import attrs
import pytest

from referee.api.examples import CSV_SHEET, EXAMPLES
from referee.api.operations import OPERATIONS
from referee.conformance import load_cases
from referee.core.chance import draw
from tests.cli.manual import TOOLS, blocks, shell

PLAYERS = ["Ann", "Bo", "Cy"]
ADVANCED = dict.fromkeys(["loot", "kraken", "white_whale", "pirate_abilities"], True)


@pytest.fixture(scope="module")
def package(checkout):
    (command,) = blocks("conformance.md", "sh", "Python")
    assert shell(command, checkout, TOOLS).strip() == "Generating referee_client"
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(checkout)
        yield checkout / "referee_client"
    for name in [name for name in sys.modules if name.startswith("referee_client")]:
        del sys.modules[name]


@pytest.fixture(scope="module")
def models(package):
    return import_module("referee_client.models")


@pytest.fixture(scope="module")
def call(package, server):
    """Calls an operation by its id, and gives the parsed answer."""
    modules = {file.stem: file.parent.name for file in package.glob("api/*/[a-z]*.py")}
    settings = {"raise_on_unexpected_status": True, "httpx_args": {"trust_env": False}}
    with import_module("referee_client").Client(server, **settings) as client:

        def call(id, **arguments):
            operation = import_module(f"referee_client.api.{modules[id]}.{id}")
            return operation.sync(client=client, **arguments)

        call.ids = set(modules)
        yield call


def id_of(path):
    return path.removeprefix("/v1/").replace("/", "_").replace("-", "_")


def is_typed(value):
    """Where an object fits no member of a union, the generated code hands on the bare dict."""
    if attrs.has(type(value)):
        value = [getattr(value, field.name) for field in attrs.fields(type(value))]
    return all(map(is_typed, value)) if isinstance(value, list) else not isinstance(value, dict)


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("SkullKing", {}),
        ("SkullKing", {"edition": "2021", "schedule": [8, 9], **ADVANCED}),
        ("Coup", {}),
        ("Coup", {"inquisitor": True, "reformation": True, "auto_reveal": False}),
    ],
)
def test_it_plays_a_whole_game(call, models, game, options):
    prefix = {"SkullKing": "skull_king", "Coup": "coup"}[game]
    new, judge, replay, chosen = (
        getattr(models, game + name)
        for name in ("NewRequest", "JudgeRequest", "ReplayRequest", "Options")
    )
    start = call(f"{prefix}_new", body=new(PLAYERS, options=chosen(**options), seed="clients"))
    position, moves = start, []
    while position.next_:
        legal = position.next_[0].moves
        (index,) = draw("clients", str(len(moves)), map(str, range(len(legal))), 1)
        moves.append(legal[int(index)])
        position = call(f"{prefix}_judge", body=judge(state=position.state, move=moves[-1]))
        assert position.legal
        assert is_typed(position)
    assert position.phase == "over"
    assert position.events[-1].winners == position.winners != []
    replayed = call(f"{prefix}_replay", body=replay(state=start.state, moves=moves))
    assert (replayed.applied, replayed.state) == (len(moves), position.state)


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
        "health": "/healthz",
        "openapi_json": "/openapi.json",
    }
    texts = {"openapi_yaml": "/openapi.yaml", "docs": "/docs", "home": "/"}
    assert call.ids == {*map(id_of, OPERATIONS), *others, *texts, "metrics"}
    for id, path in others.items():
        assert call(id).to_dict() == client.get(path).json
    for id, path in texts.items():
        assert call(id) == client.get(path, buffered=True).text
    assert "referee_requests_total" in call("metrics")


def test_it_sends_a_csv_sheet_with_options(call, models):
    file = import_module("referee_client.types").File(io.BytesIO(CSV_SHEET.encode()))
    options = models.SkullKingOptions(schedule=[1, 2], kraken=True)
    sheet = call("skull_king_sheet", body=file, options=options)
    assert [(each.name, each.total) for each in sheet.standings] == [("Bo", 60), ("Ann", 10)]
    assert (sheet.winners, sheet.options.kraken) == (["Bo"], True)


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
            assert (type(response.body).__name__, is_typed(response)) == (name, True), case.id


def test_no_field_is_any(package):
    fields = {
        f"{model.name}.{field.target.id}": ast.unparse(field.annotation)
        for file in package.glob("models/*.py")
        for model in ast.parse(file.read_bytes()).body
        if isinstance(model, ast.ClassDef)
        for field in model.body
        if isinstance(field, ast.AnnAssign)
    }
    assert fields["CoupDelta.coins"] == "int"
    assert {name for name, hint in fields.items() if "Any" in hint.replace("AnyCard", "")} == {
        # These are any object on purpose.
        "BatchRequestRequestsItemType1.additional_properties",
        "OpenapiJsonResponse200.additional_properties",
        "OpenapiYamlResponse200Type1.additional_properties",
    }
