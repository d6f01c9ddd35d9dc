"""Bad input gets a problem that names the field and the cause."""

import io
import json
import random
from copy import deepcopy

import pytest
from marshmallow import ValidationError

from referee.api import create_app
from referee.contract.examples import EXAMPLES
from referee.operations import game as games
from referee.operations.registry import OPERATIONS
from schemas.record import instance
from tests.api.contract import check_answer, request_validator

SKULL_KING, COUP = "/v1/skull-king/judge", "/v1/coup/judge"
REMOVED = object()


def changed(path, pointer, value):
    body = place = deepcopy(EXAMPLES[path])
    *steps, last = [int(step) if step.isdigit() else step for step in pointer.split("/")[1:]]
    for step in steps:
        place = place.setdefault(step, {}) if isinstance(place, dict) else place[step]
    if value is REMOVED:
        del place[last]
    else:
        place[last] = value
    return body


def refusal(response, status, code):
    problem = check_answer("", response)
    assert (problem["status"], problem["code"]) == (status, code)
    return problem


@pytest.mark.parametrize(
    ("path", "pointer", "value", "cause"),
    [
        (SKULL_KING, "/state/round", 2.7, "Expected an integer, not 2.7"),
        (SKULL_KING, "/state/round", "2", 'Expected an integer, not "2"'),
        (SKULL_KING, "/state/round", True, "Expected an integer, not true"),
        (SKULL_KING, "/state/round", 10**30, "at most"),
        (SKULL_KING, "/state/round", -(2**63), "at least"),
        (SKULL_KING, "/state/round", None, "cannot be null"),
        (SKULL_KING, "/state/round", REMOVED, "required"),
        (SKULL_KING, "/state/format", 2, "Expected 1, not 2"),
        (SKULL_KING, "/state/finished", "yes", "true or false"),
        (SKULL_KING, "/state/finished", 0, "true or false"),
        (SKULL_KING, "/state/leeder", "Ann", 'Did you mean "leader"?'),
        (SKULL_KING, "/state/players/1/hand/1", "blak-9", 'Did you mean "black-9"?'),
        (SKULL_KING, "/state/players/1/hand/0", ["green-3"], "Expected a card, not a list"),
        (SKULL_KING, "/state/players/1/hand", "green-3", "Expected a list"),
        (SKULL_KING, "/state/players/1", "Bo", "Expected an object"),
        (SKULL_KING, "/state/players", [{"name": "Ann"}], "2 to 9 items, not 1"),
        (SKULL_KING, "/state/players/0/name", "", "1 to 64 characters"),
        (SKULL_KING, "/state/players/0/name", "x" * 65, "1 to 64 characters"),
        (SKULL_KING, "/state/players/0/name", "A\0", "NUL"),
        (SKULL_KING, "/state/trick/0", "tigress", '"tigress-pirate" or "tigress-escape"?'),
        (SKULL_KING, "/state/options/edition", 2018, 'Did you mean "2018"?'),
        (SKULL_KING, "/state/options/kraken", 1, "true or false"),
        (SKULL_KING, "/state/options/cannonball", True, "Rascal"),
        (SKULL_KING, "/state/options/schedule", [], "1 to 30 items"),
        (SKULL_KING, "/move/type", "plya", 'Did you mean "play"?'),
        (SKULL_KING, "/move/type", REMOVED, "required"),
        (SKULL_KING, "/move/type", {}, "not an object"),
        (SKULL_KING, "/move/bid", 1, "The fields are type, player and card."),
        (SKULL_KING, "/move", [], "Expected an object"),
        (COUP, "/state/players/0/cards/1", "Contessa", 'Did you mean "contessa"?'),
        (COUP, "/state/seed", 7, "Expected a string"),
        (COUP, "/move/player", REMOVED, "required"),
        ("/v1/coup/replay", "/moves/2/card", "king", "Expected a character"),
        ("/v1/coup/new", "/deal", "false", "true or false"),
    ],
)
def test_a_broken_schema_is_an_invalid_request(client, path, pointer, value, cause):
    response = client.post(path, json=changed(path, pointer, value))
    (error,) = refusal(response, 422, "invalid-request")["errors"]
    assert error["pointer"] == pointer
    assert cause in error["message"]
    assert pointer in response.json["detail"]


def test_every_bad_field_is_listed_with_an_escaped_pointer(client):
    response = client.post("/v1/coup/new", json={"a/b~": 1, "deal": 0})
    pointers = {error["pointer"] for error in response.json["errors"]}
    assert pointers == {"/a~1b~0", "/deal", "/players"}


@pytest.mark.parametrize(
    ("path", "pointer", "value", "cause"),
    [
        (SKULL_KING, "/state/players/1/hand/0", "green-8", "only 1 of green-8"),
        (SKULL_KING, "/state/players/1/hand/0", "kraken", "option kraken"),
        (SKULL_KING, "/state/players/1/hand", ["green-3"], "Bo must hold 2 cards"),
        (SKULL_KING, "/state/leader", "Cy", "Cy is not one of the players"),
        (COUP, "/state/players/0/cards/0", "inquisitor", "option inquisitor"),
        ("/v1/coup/new", "/players/2", "Ann", "Two players are called Ann"),
        ("/v1/coup/view", "/player", "Cy", "Cy is not one of the players"),
        ("/v1/skull-king/trick", "/cards/0", "mermaid", "option mermaids"),
    ],
)
def test_a_state_that_no_game_gets_to_is_impossible(client, path, pointer, value, cause):
    response = client.post(path, json=changed(path, pointer, value))
    (error,) = refusal(response, 409, "impossible-state")["errors"]
    assert error["pointer"] == pointer
    assert cause in error["message"]


def test_a_broken_move_is_reported_before_an_impossible_state(client):
    body = changed(SKULL_KING, "/state/round", 99) | {"move": {}}
    assert client.post(SKULL_KING, json=body).status_code == 422


def test_graybeard_with_three_players_is_a_conflict_of_options(client):
    body = {"players": ["Ann", "Bo", "Cy"], "options": {"graybeard": True}}
    problem = refusal(client.post("/v1/skull-king/new", json=body), 422, "invalid-request")
    assert problem["errors"][0]["pointer"] == "/options/graybeard"


def test_options_that_were_read_before_do_not_let_a_lookalike_in(client):
    statuses = [
        client.post(SKULL_KING, json=changed(SKULL_KING, "/state/options/loot", value)).status_code
        for value in (True, 1, 1.0)
    ]
    assert statuses == [200, 422, 422]


def test_a_whole_number_with_a_point_is_an_integer(client):
    response = client.post(SKULL_KING, json=changed(SKULL_KING, "/state/round", 2.0))
    assert b'"round":2,' in response.data


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"{'state': 1}", "line 1, column 2"),
        (b'{"state": NaN}', "not JSON"),
        (b'{"state": -Infinity}', "not JSON"),
        (b'{"state": 1e999}', "not JSON"),
        (b'{"state": ' + b"9" * 5000 + b"}", "not JSON"),
        (b'{"state": "\\ud800"}', "surrogate"),
        (b'{"state": "\xe5"}', "not UTF-8"),
        (b"\xff\xfe{", "UTF-16"),
        (b"[" * 100_000, "not JSON"),
        (b"[" * 33 + b"]" * 33, "32 levels"),
        (b'{"state": {"options": ' + b"[" * 900 + b"]" * 900 + b"}}", "32 levels"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_not_json_is_a_malformed_body(client, data, cause):
    assert cause in refusal(client.post(COUP, data=data), 400, "malformed-body")["detail"]


@pytest.mark.parametrize(
    "kind",
    [None, "text/plain", "application/x-www-form-urlencoded", "Application/JSON; charset=utf-8"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_is_read_however_it_is_sent(client, kind, encoding):
    data = json.dumps(EXAMPLES[COUP]).encode(encoding)
    assert client.post(COUP, data=data, content_type=kind).json["legal"] is True


@pytest.mark.parametrize("kind", ["application/xml", "text/csv", "multipart/form-data; boundary=x"])
def test_other_types_are_refused(client, kind):
    refusal(client.post(COUP, data="{}", content_type=kind), 415, "unsupported-media-type")


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(("size", "status"), [(2**20, 200), (2**20 + 1, 413)])
def test_a_body_is_at_most_a_mebibyte(client, chunked, size, status):
    stream = io.BytesIO(json.dumps(EXAMPLES[COUP]).encode().ljust(size))
    environ = {"CONTENT_LENGTH": "", "wsgi.input_terminated": True} if chunked else {}
    assert client.post(COUP, input_stream=stream, environ_overrides=environ).status_code == status


@pytest.mark.parametrize(("count", "status"), [(5000, 200), (5001, 413)])
def test_a_replay_is_at_most_5000_moves(client, count, status):
    moves = [{"type": "deal", "player": "Ann", "cards": []}] * count
    response = client.post("/v1/coup/replay", json=changed("/v1/coup/replay", "/moves", moves))
    assert response.status_code == status
    assert response.json.get("applied", count) == count


@pytest.mark.parametrize("path", ["/v1/coup/jugde", "/v1//coup/judge", "/static/../app.py", "/%00"])
def test_an_unknown_path_is_a_problem(client, path):
    refusal(client.get(path), 404, "not-found")


def test_a_mistyped_path_gets_a_suggestion(client):
    assert '"/v1/skull-king/new"' in client.post("/v1/skullking/new").json["detail"]


def test_a_wrong_method_is_a_problem(client):
    response = client.get(COUP)
    assert "POST" in refusal(response, 405, "method-not-allowed")["detail"]
    assert "POST" in response.allow


def test_our_own_fault_is_a_problem_that_tells_no_secret(monkeypatch):
    def fail(*args):
        raise RuntimeError("Ann holds the contessa")

    monkeypatch.setattr(games.answers, "write_ruling", fail)
    response = create_app().test_client().post(COUP, json=EXAMPLES[COUP])
    assert "contessa" not in str(refusal(response, 500, "internal-error"))


def pointers(value, prefix=""):
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield f"{prefix}/{step}"
            yield from pointers(value[step], f"{prefix}/{step}")


def outcome(read, body):
    try:
        return read(body)
    except ValidationError:
        return "refused"


@pytest.mark.parametrize("path", sorted(OPERATIONS))
def test_the_quick_reader_marshmallow_and_the_contract_agree(client, path):
    schema, rng = instance(OPERATIONS[path].request), random.Random(path)
    values = [REMOVED, None, True, 0, -1, 2.5, 2**60, "", "Bo", "duke", "pirate", [], [None], {}]
    for pointer in pointers(EXAMPLES[path]):
        for value in rng.sample(values, 8):
            body = changed(path, pointer, value)
            loaded = outcome(schema.read, body)
            assert loaded == outcome(schema.load, body)
            assert (loaded != "refused") == request_validator(path).is_valid(body), (pointer, value)
            response = client.post(path, json=body)
            assert response.status_code in ((422,) if loaded == "refused" else (200, 409))
