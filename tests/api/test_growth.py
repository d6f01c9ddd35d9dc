"""The contract leaves room for later releases in its answers, and none in its requests."""

import pytest

from referee.contract.examples import EXAMPLES
from tests.api.contract import DOCUMENT, request_validator, validator

SCHEMAS = DOCUMENT["components"]["schemas"]
LATER = {
    "a field": lambda ruling: ruling.update(weather="fog"),
    "a state's field": lambda ruling: ruling["state"].update(weather="fog"),
    "a player's field": lambda ruling: ruling["state"]["players"][0].update(hat=True),
    "an option": lambda ruling: ruling["state"]["options"].update(storms=True),
    "an event": lambda ruling: ruling["events"].append({"type": "storm", "message": "A storm."}),
    "a code": lambda ruling: ruling["violation"].update(code="seasick"),
}
RULING = "#/components/schemas/SkullKingRuling"


@pytest.fixture
def ruling(client):
    return client.post("/v1/skull-king/judge", json=EXAMPLES["/v1/skull-king/judge"]).json


@pytest.mark.parametrize("addition", LATER)
def test_an_answer_may_gain(ruling, addition):
    validator(RULING, strict=True).validate(ruling)
    LATER[addition](ruling)
    validator(RULING).validate(ruling)
    assert not validator(RULING, strict=True).is_valid(ruling)


def test_a_known_event_is_still_held_to_its_fields(ruling):
    ruling["events"].append({"type": "game-won", "message": "No winners are named."})
    assert not validator(RULING).is_valid(ruling)


@pytest.mark.parametrize("addition", ["a state's field", "a player's field", "an option"])
def test_a_request_may_not(client, ruling, addition):
    path = "/v1/skull-king/legal-moves"
    assert request_validator(path).is_valid({"state": ruling["state"]})
    LATER[addition](ruling)
    assert not request_validator(path).is_valid({"state": ruling["state"]})
    assert client.post(path, json={"state": ruling["state"]}).status_code == 422


def test_every_operation_has_a_default_problem():
    for path in DOCUMENT["paths"].values():
        for operation in path.values():
            assert operation["responses"]["default"]["$ref"].endswith("/OtherProblem")


def closed_lists(schema, at):
    """Where a schema lists the values that it may have, but for the options of an edition."""
    if isinstance(schema, dict):
        if "enum" in schema:
            yield at
        if (name := schema.get("$ref", "").rpartition("/")[2]) and not name.endswith("Options"):
            yield from closed_lists(SCHEMAS[name], name)
        for key, inner in schema.items():
            yield from closed_lists(inner, f"{at}/{key}")
    elif isinstance(schema, list):
        for inner in schema:
            yield from closed_lists(inner, at)


@pytest.mark.parametrize("name", ["SkullKingRules", "CoupRules"])
def test_the_rules_may_list_new_cards(name):
    """They list every card whatever the options, so an enum would break on the next one."""
    assert list(closed_lists(SCHEMAS[name], name)) == []


def test_every_code_may_gain_values():
    codes = [
        each["properties"] for each in SCHEMAS.values() if "code" in each.get("properties", ())
    ]
    assert len(codes) >= 4
    assert [each["code"] for each in codes if "enum" in each["code"]] == []
