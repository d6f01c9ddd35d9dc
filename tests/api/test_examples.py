"""The answers that the contract shows, against values worked out from the rules."""

import json
import re

import pytest

from referee.conformance import Case
from referee.conformance.match import differences
from referee.contract.examples import EXAMPLES
from tests.api.contract import DOCUMENT, request_validator, validator

TAX = {"legal": True, "phase": "challenge", "next": [{"player": "Bo"}], "deltas": []}
# 10 for the purple 14, and 30 for the pirate that the Skull King takes.
TRICK = {"winner": "Cy", "winning_card": "skull-king", "bonus": 40}
FOLLOWS = {"type": "play", "player": "Bo", "card": "green-3"}


def seats(field, *values):
    return {"players": [{field: value} for value in values]}


EXPECTED = {
    # The green 8 beats the green 3, so Ann leads her last card.
    "skull-king/host": {
        "awaited": ["Ann"],
        "seats": [{"choices": [{"move": {"card": "yellow-2"}}]}, {"choices": []}],
    },
    # Bo holds a green, so may not trump.
    "skull-king/judge": {"violation": {"code": "must-follow-suit", "params": {"suit": "green"}}},
    "skull-king/new": {"phase": "bid", "state": {"round": 1, **seats("bid", None, None, None)}},
    "skull-king/legal-moves": {"next": [{"player": "Bo", "moves": [FOLLOWS]}]},
    "skull-king/view": {"state": seats("hand", [None], ["green-3", "black-9"])},
    # The green 8 beats the green 3, so Ann leads again.
    "skull-king/replay": {"applied": 2, "state": {"trick": ["yellow-2"], **seats("won", 1, 0)}},
    "skull-king/suggest": {"moves": [FOLLOWS]},
    "skull-king/sample": {"state": {"players": [{}, {"hand": ["green-3", "black-9"]}]}},
    "skull-king/trick": TRICK,
    "skull-king/playable": {
        "lead_suit": "green",
        "playable": ["green-3", "tigress-pirate", "tigress-escape"],
    },
    # Three tricks at 20 and a pirate at 30; and one trick short.
    "skull-king/score": seats("points", 90, -10),
    # Bo: 10 for no trick in round 1, then 40 and the bonus. Ann: 20, then one short.
    "skull-king/sheet": {"standings": [{"name": "Bo", "total": 60}, {"name": "Ann", "total": 10}]},
    "coup/host": {"awaited": ["Bo"], "seats": [{"choices": []}, {"choices": [{}, {}]}]},
    "coup/judge": TAX,
    "coup/new": {"phase": "action", "state": {"turn": "Ann", **seats("coins", 2, 2, 2)}},
    # With 2 coins: income, foreign aid, tax, exchange, and a steal from Bo.
    "coup/legal-moves": {"next": [{"player": "Ann", "moves": [{}] * 5}]},
    "coup/view": {"state": seats("cards", ["captain", "contessa"], [None])},
    # Ann has no Duke, so loses a card and gets no tax.
    "coup/replay": {
        "applied": 3,
        "state": {"turn": "Bo", "players": [{"coins": 2, "revealed": ["captain"]}, {"coins": 2}]},
    },
    "coup/suggest": {"moves": [{"player": "Ann"}]},
    "coup/sample": {"state": {"players": [{}, {"cards": ["duke"], "revealed": ["assassin"]}]}},
    # The same turn as the replay's.
    "coup/turn": {"turn": "Bo", "players": [{"coins": 2, "influence": 1}] * 2},
    "batch": {"responses": [{"body": TRICK}, {"body": TAX}]},
}


def test_every_post_is_here():
    posts = {path for path, item in DOCUMENT["paths"].items() if "post" in item}
    assert posts == {f"/v1/{route}" for route in EXPECTED}


@pytest.mark.parametrize("route", EXPECTED)
def test_an_example_shows_what_the_rules_say(route):
    request_validator(f"/v1/{route}").validate(EXAMPLES[f"/v1/{route}"])
    answers = DOCUMENT["paths"][f"/v1/{route}"]["post"]["responses"]["200"]["content"]
    answer = answers["application/json"]
    case = Case(id=route, rule="", description="", path="", request={}, expect=EXPECTED[route])
    assert differences(case, 200, answer["example"]) == []
    validator(answer["schema"]["$ref"], strict=True).validate(answer["example"])


@pytest.mark.parametrize(
    ("name", "status", "title", "code"),
    [
        ("MalformedBody", 400, "Bad Request", "malformed-body"),
        ("OtherProblem", 405, "Method Not Allowed", "method-not-allowed"),
        ("ImpossibleState", 409, "Conflict", "impossible-state"),
        ("TooLarge", 413, "Content Too Large", "too-large"),
        ("UnsupportedMediaType", 415, "Unsupported Media Type", "unsupported-media-type"),
        ("InvalidRequest", 422, "Unprocessable Content", "invalid-request"),
    ],
)
def test_each_problem_has_an_example_of_its_own_status(name, status, title, code):
    (content,) = DOCUMENT["components"]["responses"][name]["content"].values()
    shown = content["example"]
    assert (shown["status"], shown["title"], shown["code"]) == (status, title, code)


def shown_refusal(path, status):
    name = DOCUMENT["paths"][path]["post"]["responses"][status]["$ref"].split("/")[-1]
    (content,) = DOCUMENT["components"]["responses"][name]["content"].values()
    return content["example"]["detail"]


def test_each_game_shows_a_refusal_of_its_own():
    assert 'Did you mean "tax"?' in shown_refusal("/v1/coup/judge", "422")
    assert 'Did you mean "skull-king"?' in shown_refusal("/v1/skull-king/judge", "422")


@pytest.mark.parametrize("path", [path for path in EXAMPLES if "state" in EXAMPLES[path]])
def test_a_route_takes_the_smallest_state_that_it_describes_and_no_smaller(client, path):
    description = DOCUMENT["paths"][path]["post"]["description"]
    state = json.loads(re.search(r"The smallest `state` is `(.*)`", description)[1])
    assert client.post(path, json=EXAMPLES[path] | {"state": state}).status_code == 200
    for field in state:
        less = {name: value for name, value in state.items() if name != field}
        assert client.post(path, json=EXAMPLES[path] | {"state": less}).status_code == 422
